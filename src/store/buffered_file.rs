//! A file that is buffered in memory and stored in one write, for a store without streams.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{AppendLog, AtomicWriter};

/// Passes its whole content to a callback at each commit or append.
pub struct BufferedFile<F> {
    path: PathBuf,
    bytes: Vec<u8>,
    write_callback: F,
}

impl<F: Fn(&Path, &[u8]) -> io::Result<()>> BufferedFile<F> {
    /// Creates an empty buffer. `write_callback` receives `path` and the content to store there.
    pub fn new(path: PathBuf, write_callback: F) -> Box<Self> {
        Box::new(Self { path, bytes: Vec::new(), write_callback })
    }
}

impl<F> Write for BufferedFile<F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.try_reserve(bytes.len()).map_err(|_| ErrorKind::StorageFull)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<F: Fn(&Path, &[u8]) -> io::Result<()>> AtomicWriter for BufferedFile<F> {
    fn commit(self: Box<Self>) -> io::Result<()> {
        (self.write_callback)(&self.path, &self.bytes)
    }
}

impl<F: Fn(&Path, &[u8]) -> io::Result<()>> AppendLog for BufferedFile<F> {
    fn path(&self) -> &Path {
        &self.path
    }

    fn truncate_and_append(&mut self, length: u64, text: &str) -> io::Result<()> {
        if length as usize == self.bytes.len() && text.is_empty() {
            return Ok(());
        }
        self.bytes.truncate(length as usize);
        self.bytes.extend(text.as_bytes());
        (self.write_callback)(&self.path, &self.bytes)
    }
}
