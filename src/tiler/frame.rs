//! The stack frame of one call.

use super::{Args, Branch, Cell, LineId, Program};

/// The statement that a frame executes next. In a suspended frame, this is the return address.
///
/// The numbers are slots: indexes into the program's quadrant order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ResumePoint {
    /// Return in the base case, and otherwise assign the tile number.
    Entry,
    /// Test whether the special square is in the quadrant.
    Test(u8),
    /// Write the tile number to the quadrant's cell at the center.
    Mark(u8),
    /// Make the recursive call for the quadrant.
    Call(u8),
    /// Return to the caller.
    Return,
}

/// A call that has not returned yet: its arguments, its locals and its resume point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The arguments of the call.
    pub args: Args,
    /// The local `t`, or `None` until this call has been assigned a tile number.
    pub tile: Option<u64>,
    pub(super) resume_point: ResumePoint,
    /// The result of each quadrant's test, indexed by slot. It is `false` until the test has run.
    pub(super) test_results: [bool; 4],
    /// The number of cells that this call has marked.
    pub(crate) mark_count: u8,
    /// The number of calls that this call has made directly.
    pub(crate) call_count: u8,
    /// The step that pushed this frame.
    pub(crate) call_step: u64,
}

impl Frame {
    /// Creates the frame that `call_step` pushes for a call with `args`.
    pub(super) fn new(args: Args, call_step: u64) -> Self {
        Self {
            args,
            tile: None,
            resume_point: ResumePoint::Entry,
            test_results: [false; 4],
            mark_count: 0,
            call_count: 0,
            call_step,
        }
    }

    /// Returns the branch that the test of the quadrant at `slot` selected.
    pub(super) fn get_branch(&self, slot: u8) -> Branch {
        if self.test_results[usize::from(slot)] { Branch::Then } else { Branch::Else }
    }

    /// Returns the line of this frame's latest call in `program`, or `None` before its first call.
    pub(crate) fn get_call_site(&self, program: &Program) -> Option<LineId> {
        let slot = self.call_count.checked_sub(1)?;
        Some(LineId::Call(program.order.get_quadrant(slot), self.get_branch(slot)))
    }

    /// Returns the line of `program` that this frame executes next.
    pub(crate) fn get_next_line(&self, program: &Program) -> LineId {
        let order = program.order;
        match self.resume_point {
            ResumePoint::Entry if program.is_base_case(self.args) => LineId::BaseCase,
            ResumePoint::Entry => LineId::Tile,
            ResumePoint::Test(slot) => LineId::Test(order.get_quadrant(slot)),
            ResumePoint::Mark(slot) => LineId::Mark(order.get_quadrant(slot)),
            ResumePoint::Call(slot) => {
                LineId::Call(order.get_quadrant(slot), self.get_branch(slot))
            }
            ResumePoint::Return => LineId::End,
        }
    }

    /// Iterates over the cells that this frame has yet to mark under `program`. The iterator is
    /// empty until the frame has a tile number.
    pub(crate) fn iter_pending_cells(&self, program: &Program) -> impl Iterator<Item = Cell> {
        let args = self.args;
        let has_tile = self.tile.is_some();
        let arms = program.order.quadrants().map(|quadrant| *program.get_arm(quadrant));
        arms.into_iter()
            .filter(move |arm| has_tile && !arm.test.evaluate(args))
            .filter_map(move |arm| Some(arm.mark?.evaluate_cell(args)))
            .skip(usize::from(self.mark_count))
    }
}
