//! The files in the state directory, which the program reads and writes automatically.

use std::any::Any;
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::Serialize;

use super::Store;
use super::files::{self, MAX_FILE_BYTES};
use crate::i18n::{Diagnostic, Message, msg};
use crate::ron_file::{self, RonDocument};

/// Locks the state directory against other instances until the returned guard is dropped.
pub(super) fn lock_state_directory(store: &dyn Store) -> Result<Box<dyn Any>, Message> {
    store.lock().map_err(|error| files::build_write_error(store.state_directory(), &error))
}

/// The description of one RON file in the state directory.
pub(super) struct StateFile {
    pub file_name: &'static str,
    /// The identifier that the file starts with. It must equal the serde name of the stored type.
    pub struct_name: &'static str,
    /// The current format version.
    pub version: u32,
    /// Values that are nested deeper than this are written on one line.
    pub pretty_depth: usize,
}

impl StateFile {
    pub fn get_path(&self, store: &dyn Store) -> PathBuf {
        store.state_directory().join(self.file_name)
    }

    /// Reads the file with `parse`. A missing file gives the default value. So does a corrupt one,
    /// which is renamed and reported in `warnings`.
    ///
    /// Fails if the file is unreadable or from a newer version. It must then not be overwritten.
    pub fn read<T: Default>(
        &self,
        store: &dyn Store,
        warnings: &mut Vec<Message>,
        parse: impl FnOnce(RonDocument) -> Result<T, Diagnostic>,
    ) -> Result<T, Message> {
        let path = self.get_path(store);
        let reader = match store.open(&path) {
            Ok(reader) => reader,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(T::default());
            }
            Err(error) => return Err(files::build_read_error(&path, &error)),
        };
        let text = files::decode_text(&files::read_with_limit(reader, &path, MAX_FILE_BYTES)?);
        let document = RonDocument { name: &path.display().to_string(), text: &text };
        if document.find_newer_version(self.version).is_some() {
            return Err(msg!("state-version-newer", name = document.name));
        }
        let Ok(value) = parse(document) else {
            warnings.push(files::quarantine_file(store, &path));
            return Ok(T::default());
        };
        Ok(value)
    }

    /// Replaces the file's content with `value`, atomically.
    pub fn write(&self, store: &dyn Store, value: &impl Serialize) -> Result<(), Message> {
        let fields = ron_file::serialize_pretty(value, self.pretty_depth);
        let text = format!("{}{fields}\n", self.struct_name);
        files::write_atomically(store, &self.get_path(store), &text)
    }
}
