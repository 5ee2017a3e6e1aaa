//! Detecting whether a file has changed since it was last read or written.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read, Write};
use std::path::Path;

use super::Store;

/// A hash of a file's whole content. A timestamp and a size may not change after a one-character edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContentHash(u64);

impl ContentHash {
    /// Hashes all remaining bytes of `reader`.
    pub fn from_reader(mut reader: impl Read) -> io::Result<Self> {
        let mut writer = HashingWriter::new(io::sink());
        io::copy(&mut reader, &mut writer)?;
        let (_, hash) = writer.finish();
        Ok(hash)
    }

    /// Returns whether the file at `path` is readable and has this hash.
    pub fn matches_file(self, store: &dyn Store, path: &Path) -> bool {
        store.open(path).and_then(Self::from_reader).is_ok_and(|hash| hash == self)
    }
}

/// A writer that hashes the bytes that it forwards to an inner writer.
pub struct HashingWriter<W> {
    inner: W,
    hasher: DefaultHasher,
}

impl<W> HashingWriter<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, hasher: DefaultHasher::new() }
    }

    /// Returns the inner writer, and the hash of all bytes written.
    pub fn finish(self) -> (W, ContentHash) {
        (self.inner, ContentHash(self.hasher.finish()))
    }
}

impl<W: Write> Write for HashingWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let byte_count = self.inner.write(bytes)?;
        self.hasher.write(&bytes[..byte_count]);
        Ok(byte_count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
