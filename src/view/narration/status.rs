//! Describes where the cursor is: its step, the progress of the run, and the selected frame.

use crate::debugger::Cursor;
use crate::i18n::{Message, msg};
use crate::view::stack::describe_call_site;

pub fn describe_position(cursor: &Cursor) -> Message {
    msg!("position", step = cursor.step(), total = cursor.timeline.last_step())
}

/// Describes the position together with the stack depth and the progress of the tiling.
pub fn describe_status(cursor: &Cursor) -> Message {
    let position = describe_position(cursor);
    let depth = cursor.snapshot.stack.len();
    // The tile counts are omitted: a finished tile of such a run can leave a cell uncovered.
    if cursor.has_diverged() {
        return msg!("status-diverged", position, depth);
    }
    let (Some(problem), Some(board)) = (cursor.timeline.problem(), cursor.snapshot.board) else {
        return position;
    };
    msg!(
        "status",
        position,
        depth,
        tile_count = board.tile_count,
        finished = board.finished_tile_count,
        tiles = problem.tiles()
    )
}

/// Describes the selected frame, or returns `None` if it is the top frame.
pub fn describe_selected_frame(cursor: &Cursor) -> Option<Message> {
    let frame_number = cursor.selected_frame_index;
    if frame_number == 0 {
        return None;
    }
    let frame = cursor.selected_frame()?;
    let call_site = describe_call_site(frame.call_site?);
    let Some(args) = frame.standard_args() else {
        let call = frame.format_call();
        return Some(msg!("user-program-frame", number = frame_number, call, state = call_site));
    };
    Some(msg!(
        "narration-frame",
        number = frame_number,
        side = args.size,
        origin = args.origin(),
        special = args.special(),
        state = call_site
    ))
}
