//! The interface through which the debugger, the views, the lessons and the exports read a run.

use std::ops::Range;

use super::{
    ArgumentValues, BoardWrite, CallTreeNode, CalleeSummary, PlacedTile, ResumeLines, Snapshot,
    StackFrame,
};
use crate::i18n::{Message, msg};
use crate::interpreter::{Language, ValueSnapshot};
use crate::job::Job;
use crate::notation::Listing;
use crate::tiler::{Breakpoint, Cell, Direction, EventKind, Problem, Quadrant};

/// A finished run with random access to its steps. Step 0 is before the first call.
///
/// The methods about the board have defaults that are correct for a program without one.
pub trait Timeline {
    // The program.

    fn listing(&self) -> &Listing;

    /// Returns the language in whose syntax values are formatted.
    fn language(&self) -> Language;

    /// Returns the listing line at which the recursive function is defined.
    fn function_line(&self) -> usize;

    /// Describes how the program was prepared for this run, if that had to be inferred.
    fn describe_setup(&self) -> Option<SetupDescription> {
        None
    }

    // Steps.

    fn last_step(&self) -> u64;

    fn compute_totals(&self) -> RunTotals;

    /// Returns the state after `step`. A step past the end is clamped to the last step.
    fn get_snapshot(&self, step: u64) -> Snapshot;

    /// Returns whether [`Self::get_snapshot`] is slow enough that a loop over it must yield.
    fn has_slow_seek(&self) -> bool {
        false
    }

    /// Returns the step of `kind` with the 1-based position `ordinal`.
    fn find_nth_step(&self, kind: EventKind, ordinal: u64) -> Option<u64>;

    /// Evaluates `expression` at `snapshot` in the frame with `frame_number`, where 0 is the top
    /// frame. The error is the message for the user.
    fn evaluate_expression(
        &self,
        snapshot: &Snapshot,
        frame_number: usize,
        expression: &str,
    ) -> Result<ValueSnapshot, Message>;

    // Breakpoints.

    /// Returns the first step in `steps` that hits `breakpoint`, or the last one if `direction` is
    /// backward.
    fn find_breakpoint_hit<'a>(
        &'a self,
        breakpoint: &'a Breakpoint,
        steps: Range<u64>,
        direction: Direction,
    ) -> Job<'a, Option<u64>>;

    fn is_breakpoint_hit(&self, breakpoint: &Breakpoint, step: u64) -> bool;

    /// Returns an error if `breakpoint` names a line or a variable that the program lacks.
    fn validate_breakpoint(&self, _breakpoint: &Breakpoint) -> Result<(), Message> {
        Ok(())
    }

    // Calls.

    /// Returns the step that ends the call at `stack_index` of the stack at `step`: its return, or
    /// a crash. Index 0 is the outermost frame.
    fn find_call_end(&self, step: u64, stack_index: usize) -> u64;

    /// Returns the first step after `step` that calls the recursive function.
    fn find_next_recursive_call(&self, step: u64) -> Option<u64>;

    /// Returns the arguments with which the recursive call `frame` was entered.
    fn read_arguments(&self, frame: &StackFrame) -> ArgumentValues;

    /// Returns where the caller continues after the innermost recursive call of `snapshot`
    /// returns, or an error if there is no such call or caller.
    fn find_resume_lines(&self, snapshot: &Snapshot) -> Result<ResumeLines, Message>;

    /// Returns the call tree node of the recursive call `frame`, or the root for `None`.
    fn get_tree_node(&self, frame: Option<&StackFrame>) -> CallTreeNode;

    /// Returns the recursive calls that `node` makes, in call order.
    fn list_callees(&self, node: &CallTreeNode) -> Vec<CallTreeNode>;

    // The board.

    /// Returns the board that the run covers, or `None` if the program has no board.
    fn problem(&self) -> Option<Problem> {
        None
    }

    /// Returns every write to `cell`, earliest first.
    fn list_writes(&self, _cell: Cell) -> Vec<BoardWrite> {
        Vec::new()
    }

    /// Returns the latest write to `cell` at or before `step`.
    fn find_last_write(&self, cell: Cell, step: u64) -> Option<BoardWrite> {
        self.list_writes(cell).into_iter().rfind(|write| write.step <= step)
    }

    /// Returns the step that allocates the label `tile`.
    fn find_tile_step(&self, _tile: u64) -> Option<u64> {
        None
    }

    /// Describes why [`Self::find_tile_step`] returns `None` for `tile`.
    fn describe_missing_tile(&self, tile: u64) -> Message {
        msg!("no-such-label", tile)
    }

    /// Returns the label that the recursive call `frame` has allocated or will allocate, or an
    /// error if it never has one.
    fn find_tile_label(&self, _frame: &StackFrame) -> Result<i64, Message> {
        Err(msg!("query-needs-frame"))
    }

    /// Returns the tile that the recursive call `frame` places during its whole execution.
    fn find_placed_tile(&self, _frame: &StackFrame) -> Option<PlacedTile> {
        None
    }

    /// Returns the call that the recursive call `frame` makes for `quadrant`.
    fn find_callee(&self, _frame: &StackFrame, _quadrant: Quadrant) -> Option<CalleeSummary> {
        None
    }

    /// Returns the quadrant that `caller` handles after its running `callee` returns.
    fn find_next_quadrant(&self, _caller: &StackFrame, _callee: &StackFrame) -> Option<Quadrant> {
        None
    }

    // Correctness.

    /// Returns whether the program is known to be correct on every board.
    fn is_correct(&self) -> bool {
        false
    }

    /// Returns the listing lines that differ from the reference program, if there is one.
    fn list_buggy_lines(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Returns the first step that violates the algorithm.
    fn find_first_wrong_step(&self) -> Option<u64> {
        None
    }

    /// Returns the notice that accompanies [`Self::find_first_wrong_step`]: why there is no wrong
    /// step, or what is wrong with it if the step itself does not show that.
    fn describe_divergence(&self) -> Option<Message> {
        None
    }

    /// Returns the state of the reference program after `step`, if there is a reference program.
    fn get_expected_snapshot(&self, _step: u64) -> Option<Snapshot> {
        None
    }

    /// Returns whether the final board differs from that of the reference program.
    fn has_incorrect_board(&self) -> bool {
        false
    }
}

/// The counts of a whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunTotals {
    pub step_count: u64,
    /// The number of calls, including those of helper functions.
    pub call_count: u64,
    pub recursive_call_count: u64,
    /// The number of tiles that are allocated.
    pub tile_count: u64,
    /// The number of tiles whose three cells are marked.
    pub finished_tile_count: u64,
    pub mark_count: u64,
    /// The maximum number of frames on the stack.
    pub max_depth: usize,
    /// Whether the counts come from the closed forms of the textbook algorithm, which ignore any
    /// injected bug. Otherwise they are measured.
    pub is_closed_form: bool,
}

/// How a program was prepared for a run.
pub struct SetupDescription {
    /// The inferred function, parameter roles and board.
    pub summary: Message,
    /// One message for each of the first statements that were skipped.
    pub skipped_statements: Vec<Message>,
}
