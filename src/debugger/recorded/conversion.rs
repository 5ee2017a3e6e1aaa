//! Converts the steps of a recording to the step model.

use std::rc::Rc;

use crate::analysis::{
    CallFrameSnapshot, ExecutedAction, MarkRecord, Recording, StepDetails, TileRecord,
};
use crate::debugger::{
    BoardProgress, BoardWrite, CallSite, CrashCause, ExecutedStatement, Snapshot, StackFrame,
    StepEvent, SubBoard, VariableSnapshot,
};
use crate::interpreter::ValueSnapshot;
use crate::tiler::Quadrant;

/// The maximum number of callees that are reported for one call. A buggy call may make any number.
pub(super) const MAX_CALLEES: usize = 12;

/// The number of recent tiles that are searched for a label, since a tile may have none.
const MAX_TILE_LOOKBACK: usize = 12;

/// Returns the state of `recording` after `step`, which is clamped to the last step.
pub(super) fn build_snapshot(recording: &Recording, step: u64) -> Snapshot {
    let step = step.min(recording.last_step);
    let StepDetails {
        action,
        line,
        call_stack,
        code,
        substituted_code,
        assignments,
        shared_variables,
    } = recording.inspect_step(step);
    let stack = convert_call_stack(recording, call_stack, step);
    let globals = convert_variables(shared_variables);
    let is_past = |event_step: u32| u64::from(event_step) <= step;
    let mut snapshot = Snapshot {
        step,
        event: None,
        line: None,
        statement: None,
        stack,
        call_count: recording.calls.partition_point(|call| is_past(call.start_step)) as u64,
        return_count: recording.return_steps.partition_point(|&step| is_past(step)) as u64,
        board: Some(compute_board_progress(recording, &globals, step)),
        globals: Some(globals),
    };
    let Some(action) = action else { return snapshot };
    let event = convert_action(recording, action, &snapshot);
    snapshot.line = Some(match (&event, snapshot.top_frame()) {
        // After a return, control is in the caller and not at the `return` statement.
        (StepEvent::Return { .. }, Some(caller)) => caller.next_line,
        _ => line,
    });
    snapshot.event = Some(event);
    snapshot.statement = Some(ExecutedStatement {
        code,
        substituted_code,
        assignments: convert_variables(assignments),
    });
    snapshot
}

/// Counts the tiles and marks up to `step`. `globals` are the shared variables at that step.
fn compute_board_progress(
    recording: &Recording,
    globals: &[VariableSnapshot],
    step: u64,
) -> BoardProgress {
    let is_past = |event_step: u32| u64::from(event_step) <= step;
    let tile_count = recording.tiles.partition_point(|tile| is_past(tile.step));
    let tile_counter = match globals {
        // A program's only shared integer is its counter.
        [VariableSnapshot { value: ValueSnapshot::Int(counter), .. }] => *counter,
        _ => {
            let mut recent_tiles =
                recording.tiles[..tile_count].iter().rev().take(MAX_TILE_LOOKBACK);
            recent_tiles.find_map(|tile| tile.label).unwrap_or(0)
        }
    };
    let finished_tile_count =
        recording.tile_completion_steps.partition_point(|&step| is_past(step));
    BoardProgress {
        tile_counter,
        tile_count: tile_count as u64,
        finished_tile_count: finished_tile_count as u64,
        mark_count: recording.marks.partition_point(|mark| is_past(mark.step)) as u64,
    }
}

/// Converts `action`, which led to the stack of `snapshot`.
fn convert_action(recording: &Recording, action: ExecutedAction, snapshot: &Snapshot) -> StepEvent {
    match action {
        ExecutedAction::Call => StepEvent::Call,
        ExecutedAction::Return(frame, value) => StepEvent::Return {
            frame: convert_frame(recording, *frame, None, snapshot.step),
            value: if value == ValueSnapshot::Null { None } else { Some(value) },
        },
        ExecutedAction::Condition(is_true) => StepEvent::Test { is_true, comparison: None },
        ExecutedAction::Switch(value) => StepEvent::Switch(value),
        ExecutedAction::Statement { is_tile_allocation: true } => {
            let frame = snapshot.find_innermost_recursive_frame();
            StepEvent::Tile(frame.and_then(|frame| frame.tile_label))
        }
        ExecutedAction::Statement { is_tile_allocation: false } => StepEvent::Statement,
        ExecutedAction::Mark { cell, label } => {
            let is_on_board = cell.to_index(recording.problem.side()).is_some();
            let is_row_aliased = is_on_board && recording.is_row_aliased(cell.row);
            StepEvent::Mark { cell, label, quadrant: None, is_row_aliased }
        }
        ExecutedAction::Crash(error) => StepEvent::Crash(CrashCause::Runtime(error)),
    }
}

/// Converts `frames`, the call stack after `step` with the outermost frame first.
fn convert_call_stack(
    recording: &Recording,
    frames: Vec<CallFrameSnapshot>,
    step: u64,
) -> Vec<Rc<StackFrame>> {
    let mut stack = Vec::with_capacity(frames.len());
    let mut frames = frames.into_iter().peekable();
    while let Some(frame) = frames.next() {
        let callee_index = frames.peek().map(|callee| callee.call_index);
        stack.push(convert_frame(recording, frame, callee_index, step));
    }
    stack
}

/// Converts `frame` as it is after `step`. `callee_index` is the call that it is suspended on.
fn convert_frame(
    recording: &Recording,
    frame: CallFrameSnapshot,
    callee_index: Option<usize>,
    step: u64,
) -> Rc<StackFrame> {
    let call_index = frame.call_index;
    let (sub_board, is_recursive) = recording.get_call_sub_board(call_index);
    let call_count =
        if is_recursive { count_started_callees(recording, call_index, step) } else { 0 };
    let quadrant = callee_index.and_then(|index| find_callee_quadrant(recording, sub_board, index));
    let tile_label = match find_tile_record(recording, call_index) {
        Some(tile) if u64::from(tile.step) <= step => tile.label,
        _ => None,
    };
    let side = recording.problem.side();
    Rc::new(StackFrame {
        function_name: frame.function_name.into(),
        parameters: convert_variables(frame.parameters),
        locals: convert_variables(frame.locals),
        language: recording.model.language,
        is_recursive,
        is_expandable: call_count > 0 || sub_board.is_some_and(|sub_board| sub_board.size > 1),
        call_step: recording.calls[call_index].start_step.into(),
        call_count,
        call_site: Some(CallSite { line: frame.line, quadrant }),
        next_line: frame.line,
        sub_board,
        is_sub_board_drawable: sub_board.is_some_and(|sub_board| is_within_board(sub_board, side)),
        tile_label,
        reserved_tile: None,
    })
}

fn convert_variables(variables: Vec<(String, ValueSnapshot)>) -> Vec<VariableSnapshot> {
    variables
        .into_iter()
        .map(|(name, value)| VariableSnapshot { name: name.into(), value })
        .collect()
}

/// Returns whether `sub_board` is non-empty and lies entirely on a board of `side`.
fn is_within_board(sub_board: SubBoard, side: i64) -> bool {
    sub_board.size > 0
        && sub_board.origin.to_index(side).is_some()
        && sub_board.bottom_right_cell().to_index(side).is_some()
}

/// Returns how many recursive calls the call at `call_index` has started by `step`, up to
/// [`MAX_CALLEES`].
fn count_started_callees(recording: &Recording, call_index: usize, step: u64) -> u8 {
    let has_started =
        |callee_index: &usize| u64::from(recording.calls[*callee_index].start_step) <= step;
    recording.iter_callees(call_index).take(MAX_CALLEES).take_while(has_started).count() as u8
}

/// Returns the quadrant of `caller_sub_board` that the call at `callee_index` covers, or `None` if
/// that call is of a helper function or covers another square.
pub(super) fn find_callee_quadrant(
    recording: &Recording,
    caller_sub_board: Option<SubBoard>,
    callee_index: usize,
) -> Option<Quadrant> {
    caller_sub_board?.find_quadrant(find_recursive_sub_board(recording, callee_index)?)
}

/// Returns the sub-board of the call at `call_index`, or `None` for a helper function.
pub(super) fn find_recursive_sub_board(
    recording: &Recording,
    call_index: usize,
) -> Option<SubBoard> {
    let (sub_board, is_recursive) = recording.get_call_sub_board(call_index);
    if is_recursive { sub_board } else { None }
}

/// Returns the tile allocation of the recursive call at `call_index`.
pub(super) fn find_tile_record(recording: &Recording, call_index: usize) -> Option<&TileRecord> {
    let call = recording.calls[call_index];
    let start_index = recording.tiles.partition_point(|tile| tile.step < call.start_step);
    let end_index = recording.tiles.partition_point(|tile| tile.step <= call.end_step);
    // A call allocates its tile either before or after all of its callees do.
    [start_index, end_index.saturating_sub(1)]
        .into_iter()
        .filter_map(|tile_index| recording.tiles.get(tile_index))
        .find(|tile| tile.call_index as usize == call_index)
}

pub(super) fn convert_mark(recording: &Recording, mark: &MarkRecord) -> BoardWrite {
    // Cells belong to one tile if the same call wrote the same label to them.
    let call_index = recording.get_mark_call_index(mark) as u64;
    BoardWrite {
        step: mark.step.into(),
        tile_id: call_index << 32 | u64::from(mark.label as u32),
        value: mark.label,
        sub_board: recording.get_mark_sub_board(mark),
    }
}
