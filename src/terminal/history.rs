//! Persistence of the line editor's command history.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::rc::Rc;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;

use super::completion::EditorHelper;
use crate::store::{Store, files};

pub(super) const MAX_HISTORY_LINES: usize = 2000;
const MAX_HISTORY_LINE_BYTES: usize = 1000;

pub(super) type RustylineEditor = rustyline::Editor<EditorHelper, FileHistory>;

/// Returns whether `error` reports input that is not valid UTF-8.
pub(super) fn is_invalid_data_error(error: &ReadlineError) -> bool {
    matches!(error, ReadlineError::Io(io_error) if io_error.kind() == ErrorKind::InvalidData)
}

/// The file `history` in the state directory, which concurrent processes share.
pub(super) struct HistoryFile {
    store: Rc<dyn Store>,
    path: PathBuf,
}

impl HistoryFile {
    pub fn new(store: Rc<dyn Store>) -> Self {
        let path = store.state_directory().join("history");
        Self { store, path }
    }

    /// Loads the file into `editor`. An oversized or undecodable file is quarantined instead.
    pub fn load_entries(&self, editor: &mut RustylineEditor) {
        if !self.path.is_file() {
            return;
        }
        let is_oversized = self
            .path
            .metadata()
            .is_ok_and(|metadata| metadata.len() > files::MAX_FILE_BYTES as u64);
        if is_oversized
            || editor.load_history(&self.path).is_err_and(|error| is_invalid_data_error(&error))
        {
            files::quarantine_file(&*self.store, &self.path);
        }
    }

    /// Adds `line` to `editor` and to the file, unless it is too long or has control characters.
    pub fn append_entry(&self, editor: &mut RustylineEditor, line: &str) {
        if line.len() > MAX_HISTORY_LINE_BYTES || line.contains(char::is_control) {
            return;
        }
        let was_added = editor.add_history_entry(line).unwrap_or(false);
        if was_added && let Ok(_lock) = self.store.lock() {
            // Saving the whole history on exit would overwrite the entries of other processes.
            let _ = editor.append_history(&self.path);
        }
    }

    /// Clears the history of `editor` and deletes the file. A missing file is not an error.
    pub fn erase_entries(&self, editor: &mut RustylineEditor) {
        let _lock = self.store.lock();
        let _ = editor.clear_history();
        let _ = self.store.remove(&self.path);
    }
}
