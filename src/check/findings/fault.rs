//! Faults: the errors in a student's work. Any fault prevents a pass.

use std::rc::Rc;

use strum::IntoStaticStr;

use crate::analysis::{SourceFile, Violation, ViolationKind};
use crate::interpreter::{Certainty, LoadError};
use crate::tiler::{Args, Cell, Quadrant};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub detail: FaultDetail,
    /// The cells to highlight. They may be outside the board.
    pub cells: Vec<Cell>,
}

/// The data of a fault. A `label` is the text of a cell as it was printed, and a `line` is 1-based.
#[derive(Clone, Debug, PartialEq)]
pub enum FaultDetail {
    /// The cells with `label` cannot be partitioned into L-shaped tiles.
    NotAnL { label: String },
    /// Cells other than the special square are uncovered.
    Uncovered,
    /// Several cells are uncovered, and it is unknown which is the special square.
    SeveralBlanks,
    /// Every cell is covered, and the special square is unknown.
    NoSpecial,
    /// The tile with `label` covers the special square.
    SpecialCovered { label: String },
    /// A tile list covers cells more than once.
    Overlap,
    /// A tile list covers cells outside the board.
    OffBoard,
    /// `count` lines of a tile list denote no tile. The first of them has `first_numbers`.
    MalformedLines { count: usize, first_numbers: Vec<i32> },
    /// The board's side is not the expected one.
    WrongSize { expected: i64, actual: i64 },
    /// The tiling is around another special square. `cause` is `None` if no common error explains it.
    WrongSquare { expected: Cell, actual: Cell, cause: Option<CoordinateError> },

    /// A logged call follows a call on a single cell and has a size below 1.
    /// `call_number` is its 1-based position in the log.
    CallBelowBaseCase { call_number: usize, actual: Args },
    /// A logged call follows the last call of a correct run.
    ExtraCall { call_number: usize, actual: Args },
    /// A logged call is correct for an outer caller, so the expected call was skipped.
    SkippedCall(CallMismatch),
    /// A logged call has wrong arguments.
    WrongCall(CallMismatch),

    /// The first wrong step of a program's run.
    Violation(Box<ViolationDetail>),
    /// A line that led to the first wrong step.
    RelatedLine { line: usize },
    /// A line where a change improves the runs without making all of them pass.
    PartialRepair { line: usize },
    /// A syntax error that did not prevent the function from running.
    Syntax { source: Rc<SourceFile>, cause: LoadError, certainty: Certainty },
    /// The program's own first call, at `line`, was replaced by another one for the tests.
    OverriddenFirstCall { line: usize },
}

/// A common misinterpretation of the special square's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoordinateError {
    /// The row and the column are swapped.
    Swapped,
    /// Both coordinates are too high by 1.
    NotDecremented,
    /// Both coordinates are too low by 1.
    Decremented,
    /// Rows are counted from the bottom.
    RowsFromBottom,
    /// The coordinates are interpreted as x and y, with y counted from the bottom.
    Cartesian,
}

/// A logged call that differs from the expected one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallMismatch {
    /// The 1-based position of the call in the log.
    pub call_number: usize,
    pub actual: Args,
    pub expected: Args,
    pub caller: Args,
    /// The quadrant of `caller` that `expected` covers.
    pub quadrant: Quadrant,
}

/// A violation, with its values expressed in the names of the student's program.
#[derive(Clone, Debug, PartialEq)]
pub struct ViolationDetail {
    pub violation: Violation,
    pub board_side: i64,
    /// The source text of the expression that crashed, if the run crashed.
    pub crash_snippet: String,
    /// The call in which the step occurs, or `None` if the violation is not specific to one call.
    pub enclosing_call: Option<UserCall>,
    /// The arguments that differ from the expected ones, if the step is a wrong call.
    pub wrong_arguments: Vec<WrongArgument>,
}

/// A call of the student's recursive function.
#[derive(Clone, Debug, PartialEq)]
pub struct UserCall {
    pub function_name: String,
    /// The name and the value of each parameter.
    pub arguments: Vec<(String, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrongArgument {
    pub name: String,
    pub actual: i64,
    pub expected: i64,
}

/// The category of a fault. The names appear in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum FaultKind {
    NotAnL,
    Uncovered,
    SeveralBlanks,
    NoSpecial,
    SpecialCovered,
    Overlap,
    OffBoard,
    WrongSize,
    WrongSquare,
    WrongCall,
    NoBaseCase,
    // The remaining kinds occur only for a source file.
    WrongMark,
    WrongLabel,
    #[strum(to_string = "lead")]
    RelatedLine,
    MissingMark,
    MissingCall,
    SharedRows,
    Crash,
    Syntax,
}

impl Fault {
    pub fn new(detail: FaultDetail, cells: Vec<Cell>) -> Self {
        Self { detail, cells }
    }

    pub fn without_cells(detail: FaultDetail) -> Self {
        Self::new(detail, Vec::new())
    }

    /// Returns the fault for a tiling around `actual` in place of `expected`, on a board of `side`.
    pub fn from_wrong_square(expected: Cell, actual: Cell, side: i64) -> Self {
        let cause = CoordinateError::detect(expected, actual, side);
        Self::new(FaultDetail::WrongSquare { expected, actual, cause }, vec![expected, actual])
    }

    pub fn kind(&self) -> FaultKind {
        match &self.detail {
            FaultDetail::NotAnL { .. } | FaultDetail::MalformedLines { .. } => FaultKind::NotAnL,
            FaultDetail::Uncovered => FaultKind::Uncovered,
            FaultDetail::SeveralBlanks => FaultKind::SeveralBlanks,
            FaultDetail::NoSpecial => FaultKind::NoSpecial,
            FaultDetail::SpecialCovered { .. } => FaultKind::SpecialCovered,
            FaultDetail::Overlap => FaultKind::Overlap,
            FaultDetail::OffBoard => FaultKind::OffBoard,
            FaultDetail::WrongSize { .. } => FaultKind::WrongSize,
            FaultDetail::WrongSquare { .. } => FaultKind::WrongSquare,
            FaultDetail::CallBelowBaseCase { .. } => FaultKind::NoBaseCase,
            FaultDetail::ExtraCall { .. }
            | FaultDetail::SkippedCall(_)
            | FaultDetail::WrongCall(_)
            | FaultDetail::OverriddenFirstCall { .. } => FaultKind::WrongCall,
            FaultDetail::Violation(detail) => classify_violation(detail.violation.kind),
            FaultDetail::RelatedLine { .. } | FaultDetail::PartialRepair { .. } => {
                FaultKind::RelatedLine
            }
            FaultDetail::Syntax { .. } => FaultKind::Syntax,
        }
    }

    /// Returns the 1-based source line of the fault, or `None` if it is not in a source file.
    pub fn line(&self) -> Option<usize> {
        match &self.detail {
            FaultDetail::Violation(detail) => Some(detail.violation.line),
            FaultDetail::Syntax { cause, .. } => Some(cause.line),
            FaultDetail::RelatedLine { line }
            | FaultDetail::PartialRepair { line }
            | FaultDetail::OverriddenFirstCall { line } => Some(*line),
            _ => None,
        }
    }

    /// Returns whether the fault by itself proves that the work is incorrect.
    pub fn is_conclusive(&self) -> bool {
        match &self.detail {
            FaultDetail::Syntax { certainty, .. } => *certainty == Certainty::Certain,
            // These locate a `RunFailure`, which determines whether the result is conclusive.
            FaultDetail::Violation(_)
            | FaultDetail::RelatedLine { .. }
            | FaultDetail::PartialRepair { .. } => false,
            FaultDetail::OverriddenFirstCall { .. } => false,
            _ => true,
        }
    }
}

fn classify_violation(kind: ViolationKind) -> FaultKind {
    match kind {
        ViolationKind::Crash(_) | ViolationKind::BoardTooSmall(_) => FaultKind::Crash,
        ViolationKind::AliasedRow(_) => FaultKind::SharedRows,
        ViolationKind::SpecialSquareOverwritten(_)
        | ViolationKind::MisplacedWrite { .. }
        | ViolationKind::ExtraWrite(_) => FaultKind::WrongMark,
        ViolationKind::InconsistentLabel { .. } | ViolationKind::DuplicateLabel { .. } => {
            FaultKind::WrongLabel
        }
        ViolationKind::WrongSubBoard { .. }
        | ViolationKind::WrongSpecialSquare { .. }
        | ViolationKind::DuplicateCall(_) => FaultKind::WrongCall,
        ViolationKind::MissingBaseCase => FaultKind::NoBaseCase,
        ViolationKind::MissingWrite(_) => FaultKind::MissingMark,
        ViolationKind::MissingCall(_) => FaultKind::MissingCall,
    }
}

impl CoordinateError {
    /// Returns the first error that maps `expected` to `actual` on a board of `side`, if any does.
    pub fn detect(expected: Cell, actual: Cell, side: i64) -> Option<Self> {
        let errors = [
            Self::Swapped,
            Self::NotDecremented,
            Self::Decremented,
            Self::RowsFromBottom,
            Self::Cartesian,
        ];
        errors.into_iter().find(|error| error.map_cell(expected, side) == actual)
    }

    /// Returns the cell that a program with this error uses when its input is `cell`.
    fn map_cell(self, cell: Cell, side: i64) -> Cell {
        match self {
            Self::Swapped => Cell::new(cell.col, cell.row),
            Self::NotDecremented => cell.offset_by(1, 1),
            Self::Decremented => cell.offset_by(-1, -1),
            Self::RowsFromBottom => Cell::new(side - 1 - cell.row, cell.col),
            Self::Cartesian => Cell::new(side - 1 - cell.col, cell.row),
        }
    }
}
