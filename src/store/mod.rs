//! The stored formats, each with its version, and the [`Store`] that holds their files.
//!
//! Each format has its own serde types, and their serde names are public. A change to one needs a
//! new version and a new directory in `tests/frozen`. Older versions must still load: see
//! `migrations/`.

mod accounts;
mod autosave;
mod backend;
#[cfg(any(test, target_arch = "wasm32"))]
pub mod buffered_file;
mod content_hash;
pub mod files;
mod lesson_progress;
#[cfg(test)]
pub mod memory;
mod migrations;
mod page_record;
mod progress;
mod quiz_history;
pub mod settings;
mod state;
mod stored_answer;
pub mod submission;
#[cfg(test)]
mod tests;
pub mod trace;

pub use accounts::{
    Account, AccountLookup, Accounts, delete_anonymous_work, get_work_directory,
    list_anonymous_work,
};
pub use autosave::{AutosaveSummary, Autosaver, is_autosave};
pub use backend::{AppendLog, AtomicWriter, Store};
pub use content_hash::{ContentHash, HashingWriter};
pub use lesson_progress::{LessonProgress, ResumeStatus};
pub use progress::Progress;
pub use quiz_history::QuizHistory;
