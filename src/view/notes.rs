//! The notes of a session.

use super::{Localizer, SpanStyle, StyledLine, ViewBlock};
use crate::debugger::{Note, RunKey, Session};
use crate::i18n::{Message, msg};

/// The maximum number of notes that are shown with a step.
const MAX_NOTES_SHOWN: usize = 3;

/// The maximum length of a note that is shown with a step.
const MAX_NOTE_CHARS: usize = 160;

/// Builds the table of all notes in `session`, for `show notes`.
pub(super) fn build_note_table(session: &Session, localizer: &Localizer) -> ViewBlock {
    let notes = session.list_sorted_notes();
    if notes.is_empty() {
        return localizer.format_plain(msg!("no-notes")).into();
    }
    let current_run = RunKey::from_config(&session.cursor.config);
    let rows = notes.iter().map(|note| {
        let position = localizer.format_dim(describe_note_position(note, current_run));
        [position, StyledLine::from_plain_text(&*note.text)]
    });
    ViewBlock::from_rows(rows, 0)
}

/// Returns the step of `note`, with its board and program if those are not of `current_run`.
pub fn describe_note_position(note: &Note, current_run: RunKey) -> Message {
    let step = note.step;
    let side = note.run.problem.side();
    let cell = note.run.problem.special();
    if note.run == current_run {
        msg!("at-step", step)
    } else if note.run.has_user_program {
        msg!("at-step-user-program", step, side, cell)
    } else {
        msg!("at-step-built-in", step, side, cell)
    }
}

/// Formats the most recent notes of the current step, oldest first. A final line indicates if any
/// note was omitted or shortened.
pub fn format_current_notes(session: &Session, localizer: &Localizer) -> Vec<StyledLine> {
    let mut notes: Vec<&str> = session.iter_current_notes().take(MAX_NOTES_SHOWN + 1).collect();
    let mut is_truncated = notes.len() > MAX_NOTES_SHOWN;
    notes.truncate(MAX_NOTES_SHOWN);
    let mut lines = Vec::new();
    for note in notes.into_iter().rev() {
        let mut text: String = note.chars().take(MAX_NOTE_CHARS).collect();
        if text.len() < note.len() {
            text.push('…');
            is_truncated = true;
        }
        let label = localizer.format_line(&msg!("note-label"), SpanStyle::Current);
        lines.push(label.append_sentence(StyledLine::from_plain_text(text)));
    }
    if is_truncated {
        lines.push(localizer.format_dim(msg!("notes-truncated")));
    }
    lines
}
