//! A debugging session: its initial configuration, its cursor, and the journal between them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{
    ActionResult, Cursor, JournalEntry, Note, Position, RunKey, SessionConfig, sort_by_run_and_step,
};
use crate::command::{Action, ConfigChange};
use crate::i18n::{Message, msg};
use crate::job;

/// Stops an endless script before its journal exhausts the memory.
const MAX_JOURNAL_ENTRIES: usize = 1_500_000;

/// The limit on the total size of notes and source texts. A trace file cannot hold more.
const MAX_TEXT_MIB: usize = 32;

/// The journal's capacity doubles within these bounds on the increment. Doubling a long journal
/// would exceed the memory that [`MAX_JOURNAL_ENTRIES`] allows for.
const MIN_JOURNAL_GROWTH_ENTRIES: usize = 16;
const MAX_JOURNAL_GROWTH_ENTRIES: usize = 1 << 16;

/// A cursor with the history of actions that led to it.
pub struct Session {
    /// The configuration before the first journal entry.
    pub initial_config: SessionConfig,
    pub cursor: Cursor,
    pub journal: Vec<JournalEntry>,
    /// The total size of the notes and source texts in the journal.
    text_byte_count: usize,
    /// An index of `notes`, so that a move does not search the journal.
    notes_by_step: BTreeMap<u64, Vec<Rc<Note>>>,
    /// In creation order.
    notes: Vec<Rc<Note>>,
}

impl Session {
    /// Starts a session at step 0 with `config`, without its bugs and its user program. Those must
    /// be applied as actions, so that the journal records them.
    pub fn new(mut config: SessionConfig) -> Self {
        config.program = config.program.without_bugs();
        config.source = None;
        Self {
            cursor: Position::new(config.clone(), 0).to_cursor(),
            initial_config: config,
            journal: Vec::new(),
            text_byte_count: 0,
            notes_by_step: BTreeMap::new(),
            notes: Vec::new(),
        }
    }

    /// Applies and records `action`, and returns a notice for the user, if any. On error the
    /// session is unchanged.
    pub async fn apply_action(&mut self, action: &Action) -> Result<Option<Message>, Message> {
        let ActionResult { cursor, notice } = self.cursor.apply_action(action).await?;
        self.record_action(action, cursor)?;
        Ok(notice)
    }

    /// Moves to `cursor`, the result of `action`. An action without effect adds no journal entry.
    /// Fails if the journal is full.
    pub fn record_action(&mut self, action: &Action, cursor: Cursor) -> Result<(), Message> {
        let entry = JournalEntry::new(action, &cursor);
        let text_byte_count = self.text_byte_count + entry.text_byte_count();
        if self.journal.len() >= MAX_JOURNAL_ENTRIES {
            return Err(msg!("session-too-long", limit = MAX_JOURNAL_ENTRIES));
        }
        if text_byte_count > MAX_TEXT_MIB << 20 {
            return Err(msg!("notes-too-long", limit = MAX_TEXT_MIB));
        }
        if let Some(text) = entry.note_text() {
            let run = RunKey::from_config(&cursor.config);
            let note = Rc::new(Note { step: entry.step, text: text.clone(), run });
            self.notes_by_step.entry(entry.step).or_default().push(note.clone());
            self.notes.push(note);
        } else if self.is_at_cursor(&cursor) {
            return Ok(());
        }
        if self.journal.len() == self.journal.capacity() {
            let additional_capacity =
                self.journal.len().clamp(MIN_JOURNAL_GROWTH_ENTRIES, MAX_JOURNAL_GROWTH_ENTRIES);
            self.journal.reserve_exact(additional_capacity);
        }
        self.journal.push(entry);
        self.cursor = cursor;
        self.text_byte_count = text_byte_count;
        Ok(())
    }

    /// Returns whether `cursor` has the session's current step, selected frame and configuration.
    fn is_at_cursor(&self, cursor: &Cursor) -> bool {
        let current_cursor = &self.cursor;
        current_cursor.step() == cursor.step()
            && current_cursor.selected_frame_index == cursor.selected_frame_index
            && (Rc::ptr_eq(&current_cursor.config, &cursor.config)
                || current_cursor.config == cursor.config)
    }

    /// Removes the last journal entry and its note, without moving the cursor.
    fn pop_entry(&mut self) -> Option<JournalEntry> {
        let entry = self.journal.pop()?;
        self.text_byte_count -= entry.text_byte_count();
        if entry.note_text().is_some() {
            self.notes.pop();
            self.notes_by_step.entry(entry.step).or_default().pop();
        }
        Some(entry)
    }

    /// Truncates the journal to `length` entries. `cursor` must be the result of those entries.
    pub fn truncate_journal(&mut self, length: usize, cursor: Cursor) {
        while self.journal.len() > length {
            self.pop_entry();
        }
        self.cursor = cursor;
    }

    /// Undoes the last journal entry and returns its action, or `None` if the journal is empty.
    pub fn undo_action(&mut self) -> Option<Action> {
        let undone_entry = self.pop_entry()?;
        let previous_entry = self.journal.last();
        self.cursor = match undone_entry.action {
            Action::Move(_) => self.cursor.with_step(previous_entry.map_or(0, |entry| entry.step)),
            // A configuration change has no inverse, so the remaining journal is replayed.
            Action::Change(_) => {
                let mut position = Position::new(self.initial_config.clone(), 0);
                for entry in &self.journal {
                    position.replay_entry(entry);
                }
                position.to_cursor()
            }
        };
        self.cursor.selected_frame_index =
            previous_entry.map_or(0, |entry| entry.selected_frame_index.into());
        Some(undone_entry.action)
    }

    /// Moves to `position` through ordinary actions, so that a trace can replay them.
    pub fn restore_position(&mut self, position: &Position) {
        for action in &position.build_script_from(&self.cursor.config) {
            // An action fails only at the breakpoint limit or the journal limit, and is skipped.
            let _ = job::run_to_completion(self.apply_action(action));
        }
    }

    /// Applies every setting of `config`, including the user and terminal settings that
    /// [`Self::restore_position`] does not change.
    pub fn apply_settings(&mut self, config: &SessionConfig) {
        for setting in config.collect_settings() {
            if !self.cursor.config.collect_settings().contains(&setting) {
                let action = ConfigChange::Set(setting).into();
                // The action fails only at the journal limit, and is skipped.
                let _ = job::run_to_completion(self.apply_action(&action));
            }
        }
    }

    /// Flags the journal entries from `start_index` on as issued by a lesson or a quiz.
    pub fn flag_entries_as_scripted(&mut self, start_index: usize) {
        for entry in self.journal.iter_mut().skip(start_index) {
            entry.is_scripted = true;
        }
    }

    /// Iterates over the notes at the current step of the current run, newest first.
    pub fn iter_current_notes(&self) -> impl Iterator<Item = &str> {
        let notes = self.notes_by_step.get(&self.cursor.step()).into_iter().flatten().rev();
        let run_key = RunKey::from_config(&self.cursor.config);
        notes.filter(move |note| note.run == run_key).map(|note| &*note.text)
    }

    /// Returns the approximate heap size of the journal in bytes.
    pub fn estimate_memory_bytes(&self) -> usize {
        self.journal.capacity() * size_of::<JournalEntry>() + self.text_byte_count
    }

    /// Returns every note, sorted by run and then by step.
    pub fn list_sorted_notes(&self) -> Vec<Note> {
        let mut notes: Vec<Note> = self.notes.iter().map(|note| Note::clone(note)).collect();
        sort_by_run_and_step(&mut notes, |note| (note.run, note.step));
        notes
    }

    pub fn has_notes_on_current_run(&self) -> bool {
        let run_key = RunKey::from_config(&self.cursor.config);
        self.notes.iter().any(|note| note.run == run_key)
    }
}
