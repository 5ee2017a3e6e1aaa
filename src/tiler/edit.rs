//! Single-line edits of the program.

use super::{
    BaseCaseSize, Branch, CoordinateExpression, LineId, MarkStatement, Program, Quadrant,
    QuadrantTest,
};

/// The content of one editable line of the program. `None` means that the line is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProgramEdit {
    BaseCase(BaseCaseSize),
    Test(Quadrant, QuadrantTest),
    Mark(Quadrant, Option<MarkStatement>),
    Call(Quadrant, Branch, [CoordinateExpression; 4]),
}

impl ProgramEdit {
    /// Returns the line that this edit replaces.
    pub fn line_id(self) -> LineId {
        match self {
            Self::BaseCase(_) => LineId::BaseCase,
            Self::Test(quadrant, _) => LineId::Test(quadrant),
            Self::Mark(quadrant, _) => LineId::Mark(quadrant),
            Self::Call(quadrant, branch, _) => LineId::Call(quadrant, branch),
        }
    }
}

impl Program {
    /// Returns this program with `edits` applied in order.
    pub fn with_edits(mut self, edits: impl IntoIterator<Item = ProgramEdit>) -> Self {
        for edit in edits {
            match edit {
                ProgramEdit::BaseCase(size) => self.base_case_size = size,
                ProgramEdit::Test(quadrant, test) => self.arms[quadrant as usize].test = test,
                ProgramEdit::Mark(quadrant, mark) => self.arms[quadrant as usize].mark = mark,
                ProgramEdit::Call(quadrant, branch, arguments) => {
                    self.arms[quadrant as usize].call_arguments[branch as usize] = arguments;
                }
            }
        }
        self
    }

    /// Iterates over the current content of each editable line.
    pub fn iter_editable_lines(&self) -> impl Iterator<Item = ProgramEdit> + use<> {
        let mut lines = vec![ProgramEdit::BaseCase(self.base_case_size)];
        for quadrant in self.order.quadrants() {
            let arm = self.get_arm(quadrant);
            lines.extend([
                ProgramEdit::Test(quadrant, arm.test),
                ProgramEdit::Call(quadrant, Branch::Then, arm.get_call_arguments(Branch::Then)),
                ProgramEdit::Mark(quadrant, arm.mark),
                ProgramEdit::Call(quadrant, Branch::Else, arm.get_call_arguments(Branch::Else)),
            ]);
        }
        lines.into_iter()
    }

    /// Returns `(actual, expected)` for each line that differs from the correct program.
    pub fn find_incorrect_lines(&self) -> Vec<(ProgramEdit, ProgramEdit)> {
        self.iter_editable_lines()
            .zip(self.without_bugs().iter_editable_lines())
            .filter(|(actual, expected)| actual != expected)
            .collect()
    }
}
