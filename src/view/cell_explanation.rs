//! The history of one cell, for the `why` command.

use super::{BoardView, Localizer, SpanStyle, StyledLine};
use crate::debugger::{BoardWrite, Cursor, Snapshot, StepEvent};
use crate::i18n::{List, Message, msg};
use crate::tiler::{Cell, Quadrant};

/// The number of most recent writes that are listed. A buggy program may write a cell many times.
const MAX_WRITES_SHOWN: usize = 4;

/// The writes to one cell, and the calls that led to the last of them.
pub struct CellExplanation {
    pub board_view: BoardView,
    pub description: Vec<StyledLine>,
    /// The call stack at the last write, outermost call first.
    pub call_chain: Vec<StyledLine>,
    pub footer: StyledLine,
}

impl CellExplanation {
    /// Explains `cell` in the run of `cursor`, or returns `None` if the run never writes it.
    pub(super) fn new(cursor: &Cursor, cell: Cell, localizer: &Localizer) -> Option<Self> {
        let writes = cursor.timeline.list_writes(cell);
        let last_write_snapshot = cursor.timeline.get_snapshot(writes.last()?.step);
        let mut description = Vec::new();
        for write in &writes[writes.len().saturating_sub(MAX_WRITES_SHOWN)..] {
            description.push(localizer.format_strong(describe_write(cursor, cell, write)));
        }
        if cursor.timeline.is_correct()
            && let Some(reason) = describe_mark_reason(&last_write_snapshot)
        {
            description.push(localizer.format_plain(reason));
        }
        description.push(localizer.format_dim(msg!("why-call-chain")));
        Some(Self {
            board_view: BoardView::from_cursor(cursor, Some(cell)),
            description,
            call_chain: format_call_chain(&last_write_snapshot, localizer),
            footer: localizer.format_dim(msg!("why-goto", row = cell.row, col = cell.col)),
        })
    }
}

/// Describes `write` to `cell` as past or future, relative to the step of `cursor`.
fn describe_write(cursor: &Cursor, cell: Cell, write: &BoardWrite) -> Message {
    let step = write.step;
    let line = cursor.timeline.get_snapshot(step).line.expect("a mark step has a line");
    if step <= cursor.step() {
        msg!("why-past", cell, tile = write.value, step, line)
    } else {
        msg!("why-future", cell, tile = write.value, step, line)
    }
}

/// Describes why the algorithm makes the mark of `snapshot`, if its quadrant is known.
fn describe_mark_reason(snapshot: &Snapshot) -> Option<Message> {
    let Some(StepEvent::Mark { quadrant: Some(quadrant), .. }) = snapshot.event else {
        return None;
    };
    let args = snapshot.top_frame()?.standard_args()?;
    Some(msg!(
        "why-reason",
        quadrant,
        side = args.size,
        origin = args.origin(),
        special = args.special()
    ))
}

/// Formats one line for each frame of `snapshot`, with the quadrant that it covers.
fn format_call_chain(snapshot: &Snapshot, localizer: &Localizer) -> Vec<StyledLine> {
    let mut lines = Vec::new();
    let mut quadrant: Option<Quadrant> = None;
    for frame in &snapshot.stack {
        let quadrant_name = localizer.format_message(&msg!("verbatim", text = List(quadrant)));
        let line = StyledLine::from_plain_text(frame.format_call())
            .append_span(format!("  {quadrant_name}"), SpanStyle::Dim);
        lines.push(line.with_hanging_indent(2).with_indent(2));
        quadrant = frame.call_site.and_then(|call_site| call_site.quadrant);
    }
    lines
}
