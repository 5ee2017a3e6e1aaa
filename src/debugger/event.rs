//! What one step did, as both engines report it.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use super::StackFrame;
use crate::interpreter::{RuntimeError, ValueSnapshot};
use crate::tiler::{Cell, Quadrant, Relation};

/// The effect of one step.
#[derive(Clone, Debug, PartialEq)]
pub enum StepEvent {
    /// The top frame was pushed.
    Call,
    /// `frame` was popped. `value` is `None` if the function returned nothing.
    Return {
        frame: Rc<StackFrame>,
        value: Option<ValueSnapshot>,
    },
    /// A condition was evaluated. `comparison` is set if the condition is known to be the test of
    /// one quadrant for the special square.
    Test {
        is_true: bool,
        comparison: Option<QuadrantComparison>,
    },
    /// A `switch` statement evaluated its operand to this value.
    Switch(ValueSnapshot),
    /// A statement ran that is none of the other events.
    Statement,
    /// A tile label was allocated. It is `None` if the label is never written to the board.
    Tile(Option<i64>),
    /// `label` was written to `cell`.
    Mark {
        cell: Cell,
        label: i64,
        /// The quadrant whose branch contains the statement, if that is known.
        quadrant: Option<Quadrant>,
        /// Whether the row of `cell` is the same array object as another row.
        is_row_aliased: bool,
    },
    Crash(CrashCause),
}

/// Why a run ended before its first call returned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrashCause {
    /// A mark addressed this cell, which is outside the board.
    OffBoard(Cell),
    /// The recursion did not terminate.
    StackOverflow,
    /// The statement raised this error.
    Runtime(RuntimeError),
}

/// The test of one quadrant for the special square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuadrantComparison {
    pub quadrant: Quadrant,
    pub row: EvaluatedComparison,
    pub column: EvaluatedComparison,
}

/// A comparison with the values of both operands, displayed as `3 < 4`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EvaluatedComparison {
    pub left: i64,
    pub relation: Relation,
    pub right: i64,
}

impl Display for EvaluatedComparison {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {} {}", self.left, self.relation.symbol(), self.right)
    }
}
