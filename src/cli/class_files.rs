//! The files of a class: those on disk, and those in an LMS's `.zip`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::archive::{ListedFile, list_archive};
use super::archive_reader::{ArchiveReader, ArchivedFile};
use super::empty_paths::find_empty_paths;
use super::lms::{StudentPrefixes, is_lms_index, is_lms_metadata};
use super::paths::{DirectoryScan, has_extension, scan_path};
use crate::i18n::{Message, msg};
use crate::store::Store;
use crate::store::files::{self, MAX_FILE_BYTES};

/// A Java project has its source files several directories deep.
const MAX_DIRECTORY_DEPTH: usize = 16;

/// The paths that the command-line arguments match, and the state for reading them.
#[derive(Default)]
pub(super) struct ClassFiles {
    /// Each file, and each student's directory or archive that has none. An archived file's path
    /// is the archive's, followed by its name there.
    pub paths: Vec<PathBuf>,
    /// For each path that is not a file on disk, its entry or the reason why it cannot be read.
    entries: HashMap<PathBuf, Result<ArchivedFile, Message>>,
    reader: ArchiveReader,
}

/// The decoded content of one file.
pub(super) struct ClassFile {
    pub text: String,
    /// In milliseconds since the Unix epoch.
    pub modified_at_ms: Option<u64>,
}

impl ClassFiles {
    /// Lists the files that `arguments` match. The notes in `feedback_directory` are listed
    /// like other files, but the directory itself is never treated as a student's.
    pub fn collect_files(arguments: &[PathBuf], feedback_directory: Option<&Path>) -> Self {
        let mut class_files = Self::default();
        let feedback_directory = feedback_directory.and_then(|path| path.canonicalize().ok());
        for argument in arguments {
            class_files.add_argument(argument, feedback_directory.as_deref());
        }
        let mut seen_paths: HashSet<PathBuf> = HashSet::new();
        class_files.paths.retain(|path| seen_paths.insert(path.clone()));
        class_files
    }

    /// Adds the paths that `argument` matches, in sorted order. `feedback_directory` is canonical.
    fn add_argument(&mut self, argument: &Path, feedback_directory: Option<&Path>) {
        let mut scan = scan_path(argument, MAX_DIRECTORY_DEPTH);
        if let Some(feedback_directory) = feedback_directory {
            scan.directories
                .retain(|path| !path.canonicalize().is_ok_and(|path| path == feedback_directory));
        }
        self.expand_archives(&mut scan);
        let prefixes = StudentPrefixes::new(scan.files.iter().chain(&scan.ignored_files));
        remove_lms_files(&mut scan, argument, &prefixes);
        let mut empty_paths = find_empty_paths(&scan, argument, &prefixes);
        if scan.files.is_empty() && empty_paths.is_empty() {
            if argument.exists() {
                empty_paths.push(argument.to_owned());
            } else {
                // Reading it reports the cause.
                scan.files.push(argument.to_owned());
            }
        }
        for path in empty_paths {
            let error = msg!("class-no-files", name = path.display(), depth = MAX_DIRECTORY_DEPTH);
            self.entries.insert(path.clone(), Err(error));
            scan.files.push(path);
        }
        scan.files.sort();
        self.paths.extend(scan.files);
    }

    /// Replaces each archive in `scan` with its contents.
    fn expand_archives(&mut self, scan: &mut DirectoryScan) {
        let is_zip = |path: &mut PathBuf| has_extension(path, "zip");
        for path in scan.files.extract_if(.., is_zip).collect::<Vec<PathBuf>>() {
            let files = match list_archive(&path) {
                Ok(listing) => {
                    scan.directories.push(path);
                    scan.directories.extend(listing.directories);
                    scan.ignored_files.extend(listing.ignored_files);
                    listing.files
                }
                Err(error) => vec![ListedFile { path, entry: Err(error) }],
            };
            for ListedFile { path, entry } in files {
                scan.files.push(path.clone());
                self.entries.insert(path, entry);
            }
        }
    }

    /// Reads the file at `path`, from its archive or from `store`.
    pub fn read_file(&mut self, store: &dyn Store, path: &Path) -> Result<ClassFile, Message> {
        if has_extension(path, "rar") || has_extension(path, "7z") {
            return Err(msg!("archive-unsupported-format", name = path.display()));
        }
        match self.entries.get(path) {
            Some(Ok(file)) => {
                let mut bytes: Vec<u8> = Vec::new();
                let modified_at_ms = self.reader.unpack_file(file, &mut bytes)?;
                Ok(ClassFile { text: files::decode_text(&bytes), modified_at_ms })
            }
            Some(Err(error)) => Err(error.clone()),
            None => Ok(ClassFile {
                text: files::read_text(store, path, MAX_FILE_BYTES)?,
                modified_at_ms: read_modification_time(path),
            }),
        }
    }
}

/// Returns the modification time of `path`, in milliseconds since the Unix epoch.
fn read_modification_time(path: &Path) -> Option<u64> {
    let modified_at = path.metadata().ok()?.modified().ok()?;
    modified_at.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok()
}

/// Moves an LMS's own files to `scan.ignored_files`, except `argument` itself. Metadata
/// stays if the student has no other file, so that the student has a row.
fn remove_lms_files(scan: &mut DirectoryScan, argument: &Path, prefixes: &StudentPrefixes) {
    let uploads = scan.files.iter().filter(|path| !is_lms_metadata(path));
    let prefixes_with_upload: HashSet<PathBuf> =
        uploads.filter_map(|path| prefixes.find_prefix(path)).collect();
    let is_lms_file = |path: &mut PathBuf| {
        let has_upload = || {
            prefixes.find_prefix(path).is_some_and(|prefix| prefixes_with_upload.contains(&prefix))
        };
        path != argument && (is_lms_index(path) || (is_lms_metadata(path) && has_upload()))
    };
    scan.ignored_files.extend(scan.files.extract_if(.., is_lms_file));
}
