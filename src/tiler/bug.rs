//! Bugs that students commonly write, as edits of the textbook program.

use std::collections::HashSet;

use strum::{IntoStaticStr, VariantArray};

use super::mutations::generate_line_mutations;
use super::program::QuadrantArm;
use super::{
    Branch, CoordinateExpression, CoordinateVariable, MarkStatement, Program, ProgramEdit,
    Quadrant, QuadrantTest, Relation,
};
use Quadrant::{BottomLeft, BottomRight, TopLeft, TopRight};

/// One bug, which may change several lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    SingleLine(ProgramEdit),
    /// Every use of the first relation is replaced by the second.
    ReplacedRelation(Relation, Relation),
    /// The tests of two quadrants are swapped.
    SwappedTests(Quadrant, Quadrant),
    /// The `else` branches of two quadrants are swapped.
    SwappedCases(Quadrant, Quadrant),
    /// Every mark writes the shared counter instead of the local `t`.
    SharedCounter,
    /// The caller's special square is passed to every quadrant.
    StaleSpecial,
}

/// The bugs that `bug NAME` injects. Their names are public text, and are stored in traces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NamedBug {
    SharedCounter,
    StaleSpecial,
    Strict,
    WrongCorner,
    DForT,
    MissingMark,
    SwappedCases,
    EarlyReturn,
    NoBaseCase,
}

impl NamedBug {
    /// Returns the argument of the `bug` command that selects this bug.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn to_bug(self) -> Bug {
        match self {
            Self::SharedCounter => Bug::SharedCounter,
            Self::StaleSpecial => Bug::StaleSpecial,
            Self::Strict => Bug::ReplacedRelation(Relation::GreaterOrEqual, Relation::Greater),
            Self::WrongCorner => {
                let top_left_mark = Program::TEXTBOOK.get_arm(TopLeft).mark;
                Bug::SingleLine(ProgramEdit::Mark(TopRight, top_left_mark))
            }
            Self::DForT => {
                // cover(tr+s, tc+s, dr+s, dc+s, s)
                let arguments = CoordinateVariable::ALL.map(CoordinateExpression::plus_half_size);
                Bug::SingleLine(ProgramEdit::Call(BottomRight, Branch::Else, arguments))
            }
            Self::MissingMark => Bug::SingleLine(ProgramEdit::Mark(BottomLeft, None)),
            Self::SwappedCases => Bug::SwappedTests(TopRight, BottomLeft),
            Self::EarlyReturn => Bug::SingleLine(ProgramEdit::BaseCase(Some(2))),
            Self::NoBaseCase => Bug::SingleLine(ProgramEdit::BaseCase(None)),
        }
    }
}

impl Bug {
    /// Returns the new content of each line that this bug changes in the textbook program.
    pub fn to_edits(self) -> Vec<ProgramEdit> {
        let mut edits: Vec<ProgramEdit> = Vec::new();
        for line in Program::TEXTBOOK.iter_editable_lines() {
            let mutated_line = self.apply_to_line(line);
            if mutated_line != line {
                edits.push(mutated_line);
            }
        }
        edits
    }

    /// Returns `line` of the textbook program with this bug applied.
    fn apply_to_line(self, line: ProgramEdit) -> ProgramEdit {
        match (self, line) {
            (Self::SingleLine(edit), _) if edit.line_id() == line.line_id() => edit,
            (Self::ReplacedRelation(original, replacement), ProgramEdit::Test(quadrant, test)) => {
                let replace_relation =
                    |relation: Relation| if relation == original { replacement } else { relation };
                let row_relation = replace_relation(test.row_relation);
                let column_relation = replace_relation(test.column_relation);
                ProgramEdit::Test(quadrant, QuadrantTest { row_relation, column_relation })
            }
            (
                Self::SwappedTests(first_quadrant, second_quadrant),
                ProgramEdit::Test(quadrant, _),
            ) => ProgramEdit::Test(
                quadrant,
                get_swapped_arm(quadrant, first_quadrant, second_quadrant).test,
            ),
            (
                Self::SwappedCases(first_quadrant, second_quadrant),
                ProgramEdit::Mark(quadrant, _),
            ) => ProgramEdit::Mark(
                quadrant,
                get_swapped_arm(quadrant, first_quadrant, second_quadrant).mark,
            ),
            (
                Self::SwappedCases(first_quadrant, second_quadrant),
                ProgramEdit::Call(quadrant, Branch::Else, _),
            ) => {
                let arm = get_swapped_arm(quadrant, first_quadrant, second_quadrant);
                ProgramEdit::Call(quadrant, Branch::Else, arm.get_call_arguments(Branch::Else))
            }
            (Self::SharedCounter, ProgramEdit::Mark(quadrant, Some(mark))) => {
                let mark = MarkStatement { has_shared_counter: true, ..mark };
                ProgramEdit::Mark(quadrant, Some(mark))
            }
            (Self::StaleSpecial, ProgramEdit::Call(quadrant, Branch::Else, _)) => {
                let arguments =
                    Program::TEXTBOOK.get_arm(quadrant).get_call_arguments(Branch::Then);
                ProgramEdit::Call(quadrant, Branch::Else, arguments)
            }
            _ => line,
        }
    }

    /// Returns every bug that `check` searches for, without duplicates, most likely first.
    pub fn build_catalog() -> Vec<Self> {
        let mut bugs: Vec<Self> = NamedBug::VARIANTS.iter().map(|bug| bug.to_bug()).collect();
        for original in [Relation::Less, Relation::GreaterOrEqual] {
            for replacement in Relation::ORDERINGS {
                bugs.push(Self::ReplacedRelation(original, replacement));
            }
        }
        for first_quadrant in Quadrant::ALL {
            for second_quadrant in Quadrant::ALL {
                bugs.extend([
                    Self::SwappedTests(first_quadrant, second_quadrant),
                    Self::SwappedCases(first_quadrant, second_quadrant),
                ]);
            }
        }
        for line in Program::TEXTBOOK.iter_editable_lines() {
            bugs.extend(generate_line_mutations(line).into_iter().map(Self::SingleLine));
        }
        // Some candidates change nothing, and some produce the same edits as an earlier one.
        let mut seen_edits: HashSet<Vec<ProgramEdit>> = HashSet::new();
        bugs.retain(|bug| {
            let edits = bug.to_edits();
            !edits.is_empty() && seen_edits.insert(edits)
        });
        bugs
    }
}

/// Returns the arm of `quadrant` after the textbook arms of `first_quadrant` and
/// `second_quadrant` are swapped.
fn get_swapped_arm(
    quadrant: Quadrant,
    first_quadrant: Quadrant,
    second_quadrant: Quadrant,
) -> QuadrantArm {
    let source_quadrant = if quadrant == first_quadrant {
        second_quadrant
    } else if quadrant == second_quadrant {
        first_quadrant
    } else {
        quadrant
    };
    *Program::TEXTBOOK.get_arm(source_quadrant)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_bug_names_are_stable() {
        let names: Vec<&str> = NamedBug::VARIANTS.iter().map(|bug| bug.name()).collect();
        let expected = [
            "shared-counter",
            "stale-special",
            "strict",
            "wrong-corner",
            "d-for-t",
            "missing-mark",
            "swapped-cases",
            "early-return",
            "no-base-case",
        ];
        assert_eq!(names, expected);
    }
}
