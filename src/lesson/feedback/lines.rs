//! Explains a wrong line number.

use crate::debugger::Cursor;
use crate::i18n::{Message, msg};
use crate::lesson::{Answer, Query};
use crate::tiler::LineId;

/// Explains an `answer` that is the current line of some frame other than the caller, whose line
/// `query` asks for. Returns `None` for any other answer or query.
pub(super) fn explain_other_frame_line(
    query: &Query,
    answer: Answer,
    cursor: &Cursor,
) -> Option<Message> {
    let (Query::ResumeLine, Answer::Line(Some(line_id))) = (query, answer) else { return None };
    let line = cursor.timeline.listing().find_line_number(line_id);
    if cursor.snapshot.line == Some(line) && !matches!(line_id, LineId::Entry | LineId::End) {
        return Some(msg!("answer-feedback-top-frame-line", line));
    }
    let mut frames_below_caller = cursor.snapshot.stack.iter().rev().skip(2);
    let frame = frames_below_caller
        .find(|frame| frame.call_site.is_some_and(|call_site| call_site.line == line))?;
    Some(msg!("answer-feedback-other-call-site", line, call = frame.format_call()))
}

/// Describes the line with `line_id`, which is `None` for a line without a statement.
pub(super) fn explain_wrong_line(
    query: &Query,
    line_id: Option<LineId>,
    cursor: &Cursor,
) -> Message {
    let listing = cursor.timeline.listing();
    let Some(line_id) = line_id else {
        return msg!("answer-feedback-no-statement", last = listing.lines.len());
    };
    let line = listing.find_line_number(line_id);
    let code = listing.find_line_text(line_id);
    match (query, line_id) {
        (Query::BugLine, _) => msg!("answer-feedback-line-correct", line, code),
        (_, LineId::Call(quadrant, _)) => msg!("answer-feedback-other-call", line, quadrant),
        (_, LineId::Test(quadrant)) => msg!("answer-feedback-test-line", line, quadrant),
        (_, LineId::Mark(quadrant)) => msg!("answer-feedback-mark-line", line, quadrant),
        _ => msg!("answer-feedback-other-line", line, code),
    }
}
