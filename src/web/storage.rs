//! A [`Store`] that is backed by the file store of `web/storage.js`.

use std::any::Any;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::imports;
use crate::store::buffered_file::BufferedFile;
use crate::store::{AppendLog, AtomicWriter, Store};

/// Files in this directory persist across reloads. A write to any other path starts a download.
const PERSISTENT_DIRECTORY: &str = "/home";

pub(super) struct BrowserStore;

/// Writes `bytes` to `path` in memory only, without starting a download.
pub(super) fn store_temporary_file(path: &Path, bytes: &[u8]) {
    imports::write_to_memory(&path.to_string_lossy(), bytes);
}

/// Persists `bytes` if `path` is in [`PERSISTENT_DIRECTORY`], and otherwise downloads them.
fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path_text = path.to_string_lossy();
    if !path.starts_with(PERSISTENT_DIRECTORY) {
        imports::download_file(&path_text, bytes);
    } else if !imports::persist_bytes(&path_text, bytes) {
        return Err(ErrorKind::StorageFull.into());
    }
    Ok(())
}

impl Store for BrowserStore {
    fn state_directory(&self) -> &Path {
        Path::new(PERSISTENT_DIRECTORY)
    }

    fn canonicalize_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn exists(&self, path: &Path) -> bool {
        self.open(path).is_ok()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes = imports::read_bytes(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn create_atomic_writer(&self, path: &Path) -> io::Result<Box<dyn AtomicWriter>> {
        Ok(BufferedFile::new(path.to_owned(), write_file))
    }

    fn rename(&self, source: &Path, destination: &Path) -> io::Result<()> {
        if !self.exists(source) {
            return Err(ErrorKind::NotFound.into());
        }
        if !imports::rename_file(&source.to_string_lossy(), &destination.to_string_lossy()) {
            return Err(ErrorKind::StorageFull.into());
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        imports::remove_file(&path.to_string_lossy());
        Ok(())
    }

    fn list_files(&self, directory: &Path) -> Vec<PathBuf> {
        let paths = imports::list_paths().into_iter().map(PathBuf::from);
        paths.filter(|path| path.parent() == Some(directory)).collect()
    }

    /// Returns a dummy guard: each read, merge and write completes within one event loop task.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn create_log(
        &self,
        directory: &Path,
        extension: &str,
        header: &str,
    ) -> io::Result<Box<dyn AppendLog>> {
        let random_id = imports::generate_random_fraction().to_bits();
        let path = directory.join(format!("{random_id:x}.{extension}"));
        imports::lock_file(&path.to_string_lossy());
        let mut log = LockedLog(BufferedFile::new(path, write_file));
        log.truncate_and_append(0, header)?;
        Ok(Box::new(log))
    }

    fn is_in_use(&self, path: &Path) -> bool {
        imports::is_locked(&path.to_string_lossy())
    }
}

/// A log whose file is locked until the log is dropped.
struct LockedLog(Box<dyn AppendLog>);

impl AppendLog for LockedLog {
    fn path(&self) -> &Path {
        self.0.path()
    }

    fn truncate_and_append(&mut self, length: u64, text: &str) -> io::Result<()> {
        self.0.truncate_and_append(length, text)
    }
}

impl Drop for LockedLog {
    fn drop(&mut self) {
        imports::unlock_file(&self.path().to_string_lossy());
    }
}
