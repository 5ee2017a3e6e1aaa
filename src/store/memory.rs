//! An in-memory [`Store`] for tests.

use std::any::Any;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::buffered_file::BufferedFile;
use super::{AppendLog, AtomicWriter, Store};

/// Clones share their files, like several instances of the program on one disk.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<MemoryStoreState>>);

#[derive(Default)]
struct MemoryStoreState {
    /// A logical clock, which each write increments.
    clock: u64,
    files: BTreeMap<PathBuf, MemoryFile>,
    open_logs: BTreeSet<PathBuf>,
}

struct MemoryFile {
    /// The value of the store's clock at the last write.
    modified_at: u64,
    bytes: Vec<u8>,
}

impl MemoryStore {
    /// Creates or replaces the file at `path`.
    pub fn insert_file(&self, path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) {
        let mut state = self.0.borrow_mut();
        state.clock += 1;
        let file = MemoryFile { modified_at: state.clock, bytes: bytes.into() };
        state.files.insert(path.as_ref().to_owned(), file);
    }

    /// Returns the content of every file as text, by path.
    pub fn read_all_files(&self) -> BTreeMap<PathBuf, String> {
        let mut texts: BTreeMap<PathBuf, String> = BTreeMap::new();
        for (path, file) in &self.0.borrow().files {
            texts.insert(path.clone(), String::from_utf8_lossy(&file.bytes).into_owned());
        }
        texts
    }

    /// Returns the content of the file at `path`. Panics if there is none.
    pub fn read_text(&self, path: &str) -> String {
        self.read_all_files()[Path::new(path)].clone()
    }

    fn read_bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.0.borrow().files.get(path).ok_or(ErrorKind::NotFound)?.bytes.clone())
    }
}

/// Keeps the log at `path` in use until it is dropped.
struct OpenLogGuard {
    store: MemoryStore,
    path: PathBuf,
}

impl OpenLogGuard {
    fn write_bytes(&self, bytes: &[u8]) -> io::Result<()> {
        self.store.insert_file(&self.path, bytes);
        Ok(())
    }
}

impl Drop for OpenLogGuard {
    fn drop(&mut self) {
        self.store.0.borrow_mut().open_logs.remove(&self.path);
    }
}

impl Store for MemoryStore {
    fn state_directory(&self) -> &Path {
        Path::new("home")
    }

    fn canonicalize_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.borrow().files.contains_key(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(io::Cursor::new(self.read_bytes(path)?)))
    }

    fn create_atomic_writer(&self, path: &Path) -> io::Result<Box<dyn AtomicWriter>> {
        let store = self.clone();
        Ok(BufferedFile::new(path.to_owned(), move |path: &Path, bytes: &[u8]| {
            store.insert_file(path, bytes);
            Ok(())
        }))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.insert_file(to, self.read_bytes(from)?);
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.borrow_mut().files.remove(path);
        Ok(())
    }

    fn list_files(&self, directory: &Path) -> Vec<PathBuf> {
        let files = &self.0.borrow().files;
        let mut paths: Vec<PathBuf> =
            files.keys().filter(|path| path.parent() == Some(directory)).cloned().collect();
        paths.sort_by_key(|path| Reverse(files[path].modified_at));
        paths
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn create_log(
        &self,
        directory: &Path,
        extension: &str,
        header: &str,
    ) -> io::Result<Box<dyn AppendLog>> {
        let path = directory.join(format!("{}.{extension}", self.0.borrow().clock));
        self.0.borrow_mut().open_logs.insert(path.clone());
        let guard = OpenLogGuard { store: self.clone(), path: path.clone() };
        let mut log =
            BufferedFile::new(path, move |_: &Path, bytes: &[u8]| guard.write_bytes(bytes));
        log.truncate_and_append(0, header)?;
        Ok(log)
    }

    fn is_in_use(&self, path: &Path) -> bool {
        self.0.borrow().open_logs.contains(path)
    }
}
