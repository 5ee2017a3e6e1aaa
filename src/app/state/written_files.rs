//! The content hashes of the files that this process has written or loaded.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::app::sessions::SessionId;
use crate::command::ExportSubject;
use crate::store::{ContentHash, Store};

/// Identifies the document that a file contains.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum DocumentKey {
    Trace(SessionId),
    Export { session_id: SessionId, export_subject: ExportSubject },
    Submission { lesson_name: String, fingerprint: String, account_key: String },
}

#[derive(PartialEq, Eq, Hash)]
struct WrittenFileKey {
    canonical_path: PathBuf,
    document_key: DocumentKey,
}

#[derive(Default)]
pub struct WrittenFiles {
    hashes: HashMap<WrittenFileKey, ContentHash>,
}

impl WrittenFiles {
    /// Records that the file at `path` contains the document `document_key` with `content_hash`.
    pub fn record_file(
        &mut self,
        store: &dyn Store,
        path: &Path,
        document_key: DocumentKey,
        content_hash: ContentHash,
    ) {
        let key = WrittenFileKey { canonical_path: store.canonicalize_path(path), document_key };
        self.hashes.insert(key, content_hash);
    }

    /// Returns the hash with which `document_key` was last written to or loaded from `path`.
    pub fn find_content_hash(
        &self,
        store: &dyn Store,
        path: &Path,
        document_key: DocumentKey,
    ) -> Option<ContentHash> {
        let key = WrittenFileKey { canonical_path: store.canonicalize_path(path), document_key };
        self.hashes.get(&key).copied()
    }

    /// Removes the records of submissions, so that replacing one needs confirmation.
    pub fn remove_submissions(&mut self) {
        self.hashes.retain(|key, _| !matches!(key.document_key, DocumentKey::Submission { .. }));
    }
}
