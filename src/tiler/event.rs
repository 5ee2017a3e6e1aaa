//! The events that steps produce.

use super::{Cell, Crash, Frame, Quadrant};

/// The effect of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A frame was pushed.
    Call,
    /// The top frame was assigned this tile number.
    Tile(u64),
    /// One quadrant was tested for the special square.
    Test {
        /// The quadrant tested.
        quadrant: Quadrant,
        /// Whether the special square is in it.
        holds: bool,
    },
    /// One cell was written.
    Mark {
        /// The quadrant whose mark statement wrote it.
        quadrant: Quadrant,
        /// The cell written.
        cell: Cell,
        /// The tile number written.
        tile: u64,
    },
    /// This frame was popped.
    Return(Frame),
    /// A program with a bug crashed, which ends the run.
    Crash(Crash),
}

/// The kinds of event that the debugger can count and step between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Call,
    Tile,
    Mark,
    Return,
}
