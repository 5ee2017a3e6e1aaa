//! Reading files with size limits and encoding detection, writing them atomically, and describing
//! I/O errors.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::Store;
use crate::i18n::{Message, msg};

pub const MIB: usize = 1 << 20;

/// The size limit for a lesson, a submission, a roster or a program's output.
pub const MAX_FILE_BYTES: usize = 16 * MIB;

/// The top-level domain that biases encoding detection. Without it, short GBK text is misdetected.
const ENCODING_HINT: &[u8] = b"cn";

/// Decodes `bytes` in their detected encoding, and converts all line endings to `\n`.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let is_last_chunk = true;
    detector.feed(bytes, is_last_chunk);
    let encoding = detector.guess(Some(ENCODING_HINT), Utf8Detection::Allow);
    let (mut text, ..) = encoding.decode(bytes);
    if text.contains("\r\n") {
        text = text.replace("\r\n", "\n").into();
    }
    text.replace('\r', "\n")
}

/// Reads and decodes the file at `path`. Fails if it is larger than `max_bytes`.
pub fn read_text(store: &dyn Store, path: &Path, max_bytes: usize) -> Result<String, Message> {
    Ok(decode_text(&read_bytes(store, path, max_bytes)?))
}

/// Reads the file at `path`. Fails if it is larger than `max_bytes`.
pub fn read_bytes(store: &dyn Store, path: &Path, max_bytes: usize) -> Result<Vec<u8>, Message> {
    let reader = store.open(path).map_err(|error| build_read_error(path, &error))?;
    read_with_limit(reader, path, max_bytes)
}

/// Reads `reader` to its end. Fails after more than `max_bytes`. `path` is used only in errors.
pub fn read_with_limit(
    reader: impl Read,
    path: &Path,
    max_bytes: usize,
) -> Result<Vec<u8>, Message> {
    let mut bytes: Vec<u8> = Vec::new();
    reader
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| build_read_error(path, &error))?;
    if bytes.len() > max_bytes {
        return Err(build_size_limit_error(path, max_bytes));
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// Replaces the file at `path` with `content`. On failure the file is unchanged.
pub fn write_atomically(
    store: &dyn Store,
    path: &Path,
    content: &(impl AsRef<[u8]> + ?Sized),
) -> Result<(), Message> {
    let to_message = |error: io::Error| build_write_error(path, &error);
    let mut writer = store.create_atomic_writer(path).map_err(to_message)?;
    writer.write_all(content.as_ref()).map_err(to_message)?;
    writer.commit().map_err(to_message)
}

/// Renames the corrupt file at `path` to `PATH.damaged-N`, so that it is neither read nor
/// overwritten. Returns the warning for the user, or the error if renaming failed.
pub fn quarantine_file(store: &dyn Store, path: &Path) -> Message {
    let mut candidates = (1_u32..)
        .map(|suffix_number| path.with_added_extension(format!("damaged-{suffix_number}")));
    let new_path = candidates.find(|candidate| !store.exists(candidate)).unwrap_or_default();
    match store.rename(path, &new_path) {
        Ok(()) => {
            msg!("corrupt-file-renamed", name = path.display(), new_name = new_path.display())
        }
        Err(error) => build_write_error(path, &error),
    }
}

/// Returns the error for a file at `path` that is larger than `max_bytes`.
pub fn build_size_limit_error(path: &Path, max_bytes: usize) -> Message {
    msg!("file-too-large", name = path.display(), limit = max_bytes / MIB)
}

pub fn build_read_error(path: &Path, error: &io::Error) -> Message {
    msg!("cannot-read", name = path.display(), reason = describe_io_error(error))
}

pub fn build_write_error(path: &Path, error: &io::Error) -> Message {
    msg!("cannot-write", name = path.display(), reason = describe_io_error(error))
}

/// Returns a localizable message for a common `error`, and the system's own text for any other.
fn describe_io_error(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-permission-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            msg!("io-storage-full")
        }
        ErrorKind::IsADirectory => msg!("io-is-directory"),
        ErrorKind::Unsupported | ErrorKind::AlreadyExists => msg!("io-not-a-file"),
        _ => msg!("verbatim", text = error),
    }
}
