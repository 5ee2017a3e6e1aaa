//! Run-time errors of a program with a bug. A correct program never crashes.

use super::frame::ResumePoint;
use super::{Cell, Frame, Program};

/// A correct run needs at most 31 frames, so a recursion that exceeds this depth is infinite.
const MAX_STACK_DEPTH: usize = 64;

/// A run-time error that ends the run of a program with a bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Crash {
    /// The program wrote to this cell, which is outside the board.
    OffBoard(Cell),
    /// The recursion is infinite and overflowed the stack.
    Overflow,
}

/// Returns the crash that the next statement of the top frame of `stack` would cause, if any.
/// `side` is the side of the whole board.
#[inline]
pub(super) fn detect_crash(stack: &[Frame], program: &Program, side: i64) -> Option<Crash> {
    let frame = stack.last()?;
    match frame.resume_point {
        ResumePoint::Mark(slot) => {
            let mark = program.get_arm(program.order.get_quadrant(slot)).mark?;
            let cell = mark.evaluate_cell(frame.args);
            match cell.to_index(side) {
                Some(_) => None,
                None => Some(Crash::OffBoard(cell)),
            }
        }
        ResumePoint::Call(_) if stack.len() == MAX_STACK_DEPTH => Some(Crash::Overflow),
        _ => None,
    }
}
