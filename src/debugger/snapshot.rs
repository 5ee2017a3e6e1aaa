//! One step of a run as plain data: its event, and the program state after it.

use std::rc::Rc;

use super::{CallSite, StackFrame, StepEvent, VariableSnapshot};
use crate::tiler::{Cell, EventKind};

/// The state of a run after one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub step: u64,
    /// `None` at step 0.
    pub event: Option<StepEvent>,
    /// The current listing line. `None` at step 0.
    pub line: Option<usize>,
    /// The source text that the step executed. `None` at step 0, and if the program is not
    /// executed from source text.
    pub statement: Option<ExecutedStatement>,
    /// The call stack, outermost frame first.
    pub stack: Vec<Rc<StackFrame>>,
    /// The variables outside all frames that the run modifies. `None` if the program has no
    /// shared state apart from [`BoardProgress::tile_counter`].
    pub globals: Option<Vec<VariableSnapshot>>,
    /// The number of call steps up to and including this step.
    pub call_count: u64,
    /// The number of return steps up to and including this step.
    pub return_count: u64,
    /// `None` if the program has no board.
    pub board: Option<BoardProgress>,
}

/// The source text of one step.
#[derive(Clone, Debug, PartialEq)]
pub struct ExecutedStatement {
    /// The statement or condition as it is written. Empty for a call step.
    pub code: String,
    /// `code` with each numeric variable replaced by the value that was read.
    pub substituted_code: String,
    /// The variables that the step assigned, with their new values.
    pub assignments: Vec<VariableSnapshot>,
}

/// The state of the tiling after one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardProgress {
    /// The value of the shared tile counter. A user program may keep it one ahead of the latest
    /// label.
    pub tile_counter: i64,
    /// The number of tiles that have been allocated.
    pub tile_count: u64,
    /// The number of tiles whose three cells are marked.
    pub finished_tile_count: u64,
    pub mark_count: u64,
}

impl Snapshot {
    pub fn top_frame(&self) -> Option<&StackFrame> {
        self.get_frame(0)
    }

    /// Returns the frame with `frame_number`, where 0 is the top frame and 1 is its caller.
    pub fn get_frame(&self, frame_number: usize) -> Option<&StackFrame> {
        self.stack.iter().nth_back(frame_number).map(Rc::as_ref)
    }

    /// Iterates over the frames of the recursive function, innermost first.
    pub fn iter_recursive_frames(&self) -> impl DoubleEndedIterator<Item = &StackFrame> {
        self.stack.iter().rev().map(Rc::as_ref).filter(|frame| frame.is_recursive)
    }

    /// Returns the innermost frame of the recursive function, skipping helper functions.
    pub fn find_innermost_recursive_frame(&self) -> Option<&StackFrame> {
        self.iter_recursive_frames().next()
    }

    /// Returns the call site that created the top frame, or `None` for the first call.
    pub fn caller_call_site(&self) -> Option<CallSite> {
        self.get_frame(1)?.call_site
    }

    /// Returns the number of steps of `kind` up to and including this step.
    pub fn step_count(&self, kind: EventKind) -> u64 {
        match kind {
            EventKind::Call => self.call_count,
            EventKind::Return => self.return_count,
            EventKind::Tile => self.board.map_or(0, |board| board.tile_count),
            EventKind::Mark => self.board.map_or(0, |board| board.mark_count),
        }
    }

    /// Returns the value of the shared tile counter, or `None` if the program has no board.
    pub fn tile_counter(&self) -> Option<i64> {
        self.board.map(|board| board.tile_counter)
    }

    pub fn is_crash(&self) -> bool {
        matches!(self.event, Some(StepEvent::Crash(_)))
    }

    /// Returns the cell that this step wrote, if it is a mark step.
    pub fn written_cell(&self) -> Option<Cell> {
        match self.event {
            Some(StepEvent::Mark { cell, .. }) => Some(cell),
            _ => None,
        }
    }
}
