//! The current session, and the sessions that it replaced, for `undo`.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use crate::command::Action;
use crate::debugger::Session;
use crate::i18n::Message;
use crate::store::{Autosaver, Store};
use crate::tiler::Problem;

/// The number of replaced sessions that `undo` can restore.
const MAX_REPLACED_SESSIONS: usize = 3;

/// The oldest replaced sessions are dropped while their total size exceeds this.
const MAX_REPLACED_SESSION_BYTES: usize = 48 << 20;

/// Identifies a session within this process. Ids are never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SessionId(u64);

/// A point in the history of a session. `undo` returns to an earlier revision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SessionRevision {
    pub session_id: SessionId,
    pub journal_length: usize,
}

/// The session and board that a quiz or a manual tiling belongs to.
#[derive(Clone, Copy, PartialEq)]
pub struct ModeScope {
    session_id: SessionId,
    problem: Problem,
}

struct ReplacedSession {
    session: Session,
    id: SessionId,
    autosaver: Autosaver,
    /// The journal length of the replacing session when it was loaded.
    replacement_journal_length: usize,
}

pub struct SessionHistory {
    pub current: Session,
    pub current_id: SessionId,
    last_assigned_id: SessionId,
    /// Oldest first.
    replaced: VecDeque<ReplacedSession>,
    autosaver: Autosaver,
}

impl SessionHistory {
    pub fn new(current: Session) -> Self {
        Self {
            current,
            current_id: SessionId(0),
            last_assigned_id: SessionId(0),
            replaced: VecDeque::new(),
            autosaver: Autosaver::default(),
        }
    }

    pub fn current_revision(&self) -> SessionRevision {
        SessionRevision { session_id: self.current_id, journal_length: self.current.journal.len() }
    }

    pub fn current_scope(&self) -> ModeScope {
        ModeScope { session_id: self.current_id, problem: self.current.cursor.config.problem }
    }

    /// Makes `session` the current one, and retains the previous one for `undo`.
    pub fn replace_current(&mut self, session: Session) {
        let replacement_journal_length = session.journal.len();
        self.replaced.push_back(ReplacedSession {
            session: std::mem::replace(&mut self.current, session),
            id: self.current_id,
            autosaver: std::mem::take(&mut self.autosaver),
            replacement_journal_length,
        });
        while self.replaced.len() > MAX_REPLACED_SESSIONS
            || (self.replaced.len() > 1
                && self.estimate_replaced_bytes() > MAX_REPLACED_SESSION_BYTES)
        {
            self.replaced.pop_front();
        }
        self.last_assigned_id.0 += 1;
        self.current_id = self.last_assigned_id;
    }

    fn estimate_replaced_bytes(&self) -> usize {
        self.replaced.iter().map(|replaced| replaced.session.estimate_memory_bytes()).sum()
    }

    /// Restores the session that was replaced last.
    pub fn restore_previous(&mut self) {
        if let Some(previous) = self.replaced.pop_back() {
            self.current = previous.session;
            self.current_id = previous.id;
            self.autosaver = previous.autosaver;
        }
    }

    /// Returns whether the current session replaced another and has recorded no action since.
    pub fn is_just_loaded(&self) -> bool {
        let Some(previous) = self.replaced.back() else { return false };
        self.current.journal.len() <= previous.replacement_journal_length
    }

    /// Removes the last action from the current session, and returns it.
    pub fn undo_action(&mut self) -> Option<Action> {
        let action = self.current.undo_action()?;
        self.autosaver.truncate_entries(self.current.journal.len());
        Some(action)
    }

    /// Discards all sessions and starts with `session`. Modes of the old sessions become stale.
    pub fn reset_history(&mut self, session: Session) {
        self.replace_current(session);
        self.replaced.clear();
    }

    pub fn autosave_current(
        &mut self,
        store: &dyn Store,
        work_directory: &Path,
    ) -> Result<(), Message> {
        self.autosaver.save_session(store, work_directory, &self.current)
    }

    /// Records that the current session was just read from an autosave, and needs no new one.
    pub fn set_autosaved(&mut self) {
        self.autosaver.set_saved(&self.current);
    }

    /// Moves the autosaves of all these sessions into `work_directory`.
    pub fn move_autosaves(
        &mut self,
        store: &dyn Store,
        work_directory: &Path,
    ) -> Result<(), Message> {
        for replaced in &mut self.replaced {
            replaced.autosaver.move_to_directory(store, work_directory, &replaced.session)?;
        }
        self.autosaver.move_to_directory(store, work_directory, &self.current)
    }

    /// Lists the autosaves in `work_directory` other than the current session's, newest first.
    pub fn list_autosaves(&self, store: &dyn Store, work_directory: &Path) -> Vec<PathBuf> {
        self.autosaver.list_other_autosaves(store, work_directory)
    }
}
