//! The ways in which a step can violate the algorithm.

use crate::analysis::inference::SubBoard;
use crate::interpreter::RuntimeError;
use crate::tiler::{Args, Cell, Quadrant};

/// A wrong step of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Violation {
    pub step: u64,
    pub line: usize,
    /// Another relevant line: a condition or a call that led here, or where a step is missing.
    pub related_line: Option<usize>,
    /// The correct arguments of the call that contains the violation.
    pub call_args: Args,
    pub kind: ViolationKind,
}

/// What is wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViolationKind {
    Crash(RuntimeError),
    /// This index is on the board, but is out of range for the board array.
    BoardTooSmall(i64),
    /// The row of the written cell is the same list object as another row.
    AliasedRow(Cell),
    /// The written cell is the special square of the call.
    SpecialSquareOverwritten(Cell),
    /// `cell` was written instead of the center cell of `quadrant`.
    MisplacedWrite {
        cell: Cell,
        quadrant: Quadrant,
    },
    /// The written cell is in addition to the three cells of the call's tile.
    ExtraWrite(Cell),
    /// `cell` was assigned `label`, although the first write of the same tile had `expected`.
    InconsistentLabel {
        cell: Cell,
        label: i64,
        expected: i64,
    },
    /// `cell` was assigned `label`, which an adjacent tile has too.
    DuplicateLabel {
        cell: Cell,
        label: i64,
    },
    /// A callee received the sub-board `actual`, which is most similar to `quadrant` but is not it.
    WrongSubBoard {
        actual: Option<SubBoard>,
        quadrant: Quadrant,
    },
    /// The callee for `quadrant` received the wrong special square `actual`.
    WrongSpecialSquare {
        actual: Cell,
        quadrant: Quadrant,
    },
    DuplicateCall(Quadrant),
    /// A call on a single cell recursed, wrote another cell or indexed off the board.
    MissingBaseCase,
    MissingWrite(Quadrant),
    MissingCall(Quadrant),
}

impl ViolationKind {
    /// Returns whether the cause may be on another line, such as that of a wrong condition.
    pub(super) fn can_have_related_line(self) -> bool {
        matches!(
            self,
            Self::SpecialSquareOverwritten(_)
                | Self::WrongSpecialSquare { .. }
                | Self::MissingBaseCase
                | Self::MissingWrite(_)
                | Self::MissingCall(_)
                | Self::Crash(_)
                | Self::ExtraWrite(_)
        )
    }
}
