//! The file operations that a host provides.

use std::any::Any;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A file system: the disk in a terminal, the browser's storage in the page, or memory in a test.
pub trait Store {
    /// Returns the directory for history, progress, settings and autosaves.
    fn state_directory(&self) -> &Path;

    /// Returns the canonical form of `path`. The file need not exist.
    fn canonicalize_path(&self, path: &Path) -> PathBuf;

    /// Returns `path` in the form to show to a user who may not know the working directory.
    fn resolve_display_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn exists(&self, path: &Path) -> bool;

    /// Opens the file at `path` for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Returns a writer for `path`. The file keeps its old content until the writer is committed.
    fn create_atomic_writer(&self, path: &Path) -> io::Result<Box<dyn AtomicWriter>>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Lists the files in `directory`, most recently modified first.
    fn list_files(&self, directory: &Path) -> Vec<PathBuf>;

    /// Locks the state directory against other instances until the returned guard is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    /// Creates a file in `directory` with a unique name that ends in `extension`, and writes
    /// `header` to it. The file is in use until the returned log is dropped.
    fn create_log(
        &self,
        directory: &Path,
        extension: &str,
        header: &str,
    ) -> io::Result<Box<dyn AppendLog>>;

    /// Returns whether any instance of the program has an open [`AppendLog`] for `path`.
    fn is_in_use(&self, path: &Path) -> bool;
}

/// A writer that replaces a file atomically. Dropping it without a commit changes nothing.
pub trait AtomicWriter: Write {
    /// Replaces the file's content with the bytes written so far.
    fn commit(self: Box<Self>) -> io::Result<()>;
}

/// A file that changes only at its end.
pub trait AppendLog {
    fn path(&self) -> &Path;

    /// Truncates the file to `length` bytes, and appends `text`.
    fn truncate_and_append(&mut self, length: u64, text: &str) -> io::Result<()>;
}
