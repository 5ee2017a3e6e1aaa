//! The entries of a session's journal.

use std::rc::Rc;

use super::Cursor;
use crate::command::{Action, ConfigChange};
use crate::tiler::Args;

/// One action that changed the session, with the state that it led to.
#[derive(Clone, Debug, PartialEq)]
pub struct JournalEntry {
    pub action: Action,
    pub step: u64,
    /// [`Cursor::top_args`] in 32 bits: a side is at most 2^30, and a journal may have over a
    /// million entries.
    top_args: Option<[i32; 5]>,
    pub selected_frame_index: u8,
    /// Whether a lesson or a quiz issued the action to set up a page.
    pub is_scripted: bool,
}

impl JournalEntry {
    /// Creates the entry for `action`, which led to `cursor`.
    pub(super) fn new(action: &Action, cursor: &Cursor) -> Self {
        Self {
            action: action.clone(),
            step: cursor.step(),
            top_args: cursor.top_args().map(|args| args.to_array().map(|value| value as i32)),
            selected_frame_index: cursor.selected_frame_index as u8,
            is_scripted: false,
        }
    }

    /// Returns the value of [`Cursor::top_args`] after the action.
    pub fn top_args(&self) -> Option<Args> {
        self.top_args.map(|values| Args::from_array(values.map(i64::from)))
    }

    /// Returns the length in bytes of the note or the source text that the action contains.
    pub(super) fn text_byte_count(&self) -> usize {
        match &self.action {
            Action::Change(ConfigChange::Note(text)) => text.len(),
            Action::Change(ConfigChange::Program(Some(source))) => source.text.len(),
            _ => 0,
        }
    }

    /// Returns the text of a `note` command.
    pub fn note_text(&self) -> Option<&Rc<str>> {
        let Action::Change(ConfigChange::Note(text)) = &self.action else { return None };
        Some(text)
    }
}
