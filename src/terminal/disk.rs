//! The file system implementation of [`Store`].

use std::any::Any;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use super::signals::SignalGuard;
use crate::store::{AppendLog, AtomicWriter, Store};

/// The same limit as Linux has for a chain of symbolic links.
const MAX_SYMLINK_DEPTH: usize = 40;

/// The back-off between attempts on a locked file. The total is about two seconds.
const RETRY_DELAYS_MS: [u64; 7] = [10, 20, 50, 100, 200, 500, 1000];

const WRITE_BUFFER_BYTES: usize = 1 << 16;

pub struct DiskStore {
    state_directory: PathBuf,
}

impl DiskStore {
    /// Creates a store whose state directory is `TROMINO_HOME`, or by default `tromino` in the
    /// platform's data directory.
    pub fn from_environment() -> Self {
        let state_directory = if let Some(path) = std::env::var_os("TROMINO_HOME")
            && !path.is_empty()
        {
            PathBuf::from(path)
        } else if let Ok(base_directories) = etcetera::choose_base_strategy() {
            base_directories.data_dir().join("tromino")
        } else {
            PathBuf::from(".tromino")
        };
        Self { state_directory }
    }

    /// Returns the path of the file that is locked while the log at `log_path` is in use.
    /// Locking the log itself would block its readers on Windows.
    fn get_lock_path(&self, log_path: &Path) -> PathBuf {
        self.state_directory.join("open").join(log_path.file_name().unwrap_or_default())
    }
}

/// Returns the directory that contains `path`, which is `.` for a bare file name.
fn get_parent_directory(path: &Path) -> &Path {
    match path.parent() {
        Some(directory) if !directory.as_os_str().is_empty() => directory,
        _ => Path::new("."),
    }
}

/// Opens or creates the file at `path`, and blocks until it holds an exclusive lock on it.
fn open_locked_file(path: &Path) -> io::Result<File> {
    fs::create_dir_all(get_parent_directory(path))?;
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    // Some network drives do not support locks. Writes there are still atomic.
    let _ = file.lock();
    Ok(file)
}

/// Returns whether `error` may mean that another process has the file open. On Windows, virus
/// scanners and indexers open each new file, which blocks a rename until they close it.
fn is_file_locked_error(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Runs `operation`, and retries it after each of [`RETRY_DELAYS_MS`] for as long as it fails
/// with an error that satisfies `is_transient`.
fn retry_transient_errors(
    is_transient: fn(&io::Error) -> bool,
    mut operation: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for delay_ms in RETRY_DELAYS_MS {
        match operation() {
            Err(error) if is_transient(&error) => {
                std::thread::sleep(Duration::from_millis(delay_ms));
            }
            result => return result,
        }
    }
    operation()
}

/// Renames `temp_file` to `target_path`. If that fails, `temp_file` is deleted.
fn persist_temp_file(temp_file: NamedTempFile, target_path: &Path) -> io::Result<()> {
    let mut temp_path = temp_file.into_temp_path();
    retry_transient_errors(is_file_locked_error, || fs::rename(&temp_path, target_path))?;
    temp_path.disable_cleanup(true);
    Ok(())
}

/// Fails unless `metadata` describes a writable regular file.
fn ensure_writable_file(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else if !metadata.is_file() {
        Err(ErrorKind::Unsupported.into())
    } else if metadata.permissions().readonly() {
        Err(ErrorKind::PermissionDenied.into())
    } else {
        Ok(())
    }
}

impl Store for DiskStore {
    fn state_directory(&self) -> &Path {
        &self.state_directory
    }

    /// Resolves symbolic links, including dangling ones, so that a write never replaces a link.
    fn canonicalize_path(&self, path: &Path) -> PathBuf {
        let mut path = path.to_owned();
        for _ in 0..MAX_SYMLINK_DEPTH {
            if let Ok(canonical_path) = fs::canonicalize(&path) {
                return canonical_path;
            }
            let Ok(link_target) = fs::read_link(&path) else { break };
            path = get_parent_directory(&path).join(link_target);
        }
        // The suffix test excludes `name/` and `name/.`, which cannot refer to a regular file.
        if let Ok(directory) = fs::canonicalize(get_parent_directory(&path))
            && let Some(file_name) = path.file_name()
            && path.as_os_str().as_encoded_bytes().ends_with(file_name.as_encoded_bytes())
        {
            return directory.join(file_name);
        }
        path
    }

    fn resolve_display_path(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
    }

    fn exists(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        if path.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        Ok(Box::new(File::open(path)?))
    }

    /// Creates a temporary file in the directory of `path`, which the commit renames to `path`.
    fn create_atomic_writer(&self, path: &Path) -> io::Result<Box<dyn AtomicWriter>> {
        let target_path = self.canonicalize_path(path);
        let existing_metadata = fs::symlink_metadata(&target_path).ok();
        if let Some(metadata) = &existing_metadata {
            ensure_writable_file(metadata)?;
        }
        let signal_guard = SignalGuard::new();
        let temp_file = tempfile::Builder::new()
            .prefix(".tromino-")
            .make_in(get_parent_directory(&target_path), |temp_path| File::create_new(temp_path))?;
        if let Some(metadata) = existing_metadata {
            temp_file.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Box::new(DiskAtomicWriter {
            writer: BufWriter::with_capacity(WRITE_BUFFER_BYTES, temp_file),
            target_path,
            _signal_guard: signal_guard,
        }))
    }

    fn rename(&self, source: &Path, destination: &Path) -> io::Result<()> {
        retry_transient_errors(is_file_locked_error, || fs::rename(source, destination))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list_files(&self, directory: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(directory) else { return Vec::new() };
        let mut files: Vec<(SystemTime, PathBuf)> = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            if let Ok(metadata) = fs::metadata(&path)
                && let Ok(modified_time) = metadata.modified()
            {
                files.push((modified_time, path));
            }
        }
        files.sort();
        files.into_iter().rev().map(|(_, path)| path).collect()
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(open_locked_file(&self.state_directory.join("lock"))?))
    }

    fn create_log(
        &self,
        directory: &Path,
        extension: &str,
        initial_text: &str,
    ) -> io::Result<Box<dyn AppendLog>> {
        fs::create_dir_all(directory)?;
        let timestamp_micros = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let process_id = std::process::id();
        let path = directory.join(format!("{timestamp_micros}-{process_id}.{extension}"));
        // The lock is acquired first, so that no other process can see the log unlocked.
        let lock_path = self.get_lock_path(&path);
        let lock_file = open_locked_file(&lock_path)?;

        let _signal_guard = SignalGuard::new();
        let mut temp_file = NamedTempFile::new_in(directory)?;
        temp_file.write_all(initial_text.as_bytes())?;
        persist_temp_file(temp_file, &path)?;
        let file = File::options().write(true).open(&path)?;
        Ok(Box::new(DiskLog { path, file, lock_path, _lock_file: lock_file }))
    }

    fn is_in_use(&self, path: &Path) -> bool {
        let lock_path = self.get_lock_path(path);
        let Ok(lock_file) = File::options().write(true).open(&lock_path) else { return false };
        if let Err(TryLockError::WouldBlock) = lock_file.try_lock() {
            return true;
        }
        // The lock file is stale: the process that created it was killed.
        let _ = fs::remove_file(lock_path);
        false
    }
}

/// Writes a temporary file that replaces `target_path` on commit.
struct DiskAtomicWriter {
    writer: BufWriter<NamedTempFile>,
    target_path: PathBuf,
    /// Declared last, so that the temporary file is deleted before a deferred signal is raised.
    _signal_guard: SignalGuard,
}

impl Write for DiskAtomicWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl AtomicWriter for DiskAtomicWriter {
    fn commit(self: Box<Self>) -> io::Result<()> {
        let temp_file = self.writer.into_inner()?;
        temp_file.as_file().sync_all()?;
        persist_temp_file(temp_file, &self.target_path)
    }
}

/// An open log, which holds the lock on `lock_path` until it is dropped.
struct DiskLog {
    path: PathBuf,
    file: File,
    lock_path: PathBuf,
    _lock_file: File,
}

impl AppendLog for DiskLog {
    fn path(&self) -> &Path {
        &self.path
    }

    fn truncate_and_append(&mut self, length: u64, text: &str) -> io::Result<()> {
        if self.file.metadata()?.len() != length {
            self.file.set_len(length)?;
        }
        self.file.seek(SeekFrom::Start(length))?;
        self.file.write_all(text.as_bytes())
    }
}

impl Drop for DiskLog {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.lock_path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::files;

    /// Retries an operation that fails once with each of `error_kinds`, and then succeeds.
    fn retry_failing_operation(mut error_kinds: Vec<ErrorKind>) -> io::Result<()> {
        let is_transient = |error: &io::Error| error.kind() == ErrorKind::ResourceBusy;
        retry_transient_errors(is_transient, || match error_kinds.pop() {
            Some(kind) => Err(kind.into()),
            None => Ok(()),
        })
    }

    #[test]
    fn dropped_atomic_writer_preserves_target_and_removes_temp_file() {
        let directory = tempfile::tempdir().unwrap();
        let store = DiskStore { state_directory: directory.path().into() };
        let path = directory.path().join("trace.ron");
        files::write_atomically(&store, &path, "old").unwrap();
        store.create_atomic_writer(&path).unwrap().write_all(&[b'x'; 1 << 20]).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(store.list_files(directory.path()), [path]);
    }

    #[test]
    fn retry_applies_only_to_transient_errors() {
        assert!(retry_failing_operation(vec![ErrorKind::ResourceBusy; 3]).is_ok());
        assert!(retry_failing_operation(vec![ErrorKind::NotFound]).is_err());
    }

    #[test]
    fn log_is_locked_until_dropped() {
        let directory = tempfile::tempdir().unwrap();
        let store = DiskStore { state_directory: directory.path().into() };
        let log = store.create_log(&directory.path().join("logs"), "log", "").unwrap();
        let path = log.path().to_owned();
        assert!(store.is_in_use(&path));
        drop(log);
        assert!(!store.is_in_use(&path));
    }
}
