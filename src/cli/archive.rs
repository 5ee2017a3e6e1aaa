//! Listing an LMS's `.zip`, with the students' own archives nested in it, within limits.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::io::{Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::read::{Config, OwnedZipFileEntry};
use zip::unstable::format::flags::ZipFlags;
use zip::unstable::read::ZipIterable;

use super::archive_reader::{ArchiveReader, ArchiveSource, ArchivedFile};
use super::lms::has_upload_name;
use super::paths::{has_extension, is_document, is_ignored_file};
use crate::i18n::{Message, msg};
use crate::store::files::{self, MAX_FILE_BYTES, MIB};

/// Limits on the files that are unpacked. Ignored files do not count, but a directory with
/// no file to read counts as one file, since it may produce an output row.
struct UnpackLimit {
    file_count: usize,
    bytes: usize,
}

const CLASS_LIMIT: UnpackLimit = UnpackLimit { file_count: 50_000, bytes: 1024 * MIB };
/// For one entry of the outermost archive, with all the archives nested in it.
const STUDENT_LIMIT: UnpackLimit = UnpackLimit { file_count: 1000, bytes: 64 * MIB };

/// An entry of at least this size is large.
const MIN_LARGE_ENTRY_BYTES: usize = MIB;

/// Large entries have their own budget, so that a few of them cannot exhaust `CLASS_LIMIT`.
const MAX_LARGE_ENTRIES_BYTES: usize = CLASS_LIMIT.bytes / 2;

/// The entries of one archive, including directories and ignored files.
const MAX_ENTRY_COUNT: usize = 4 * CLASS_LIMIT.file_count;

/// Includes the outermost archive. Without a limit, an archive that contains itself would recurse.
const MAX_NESTING_DEPTH: usize = 5;

/// One file in an [`ArchiveListing`].
pub(super) struct ListedFile {
    pub path: PathBuf,
    /// The entry, or the reason why it cannot be read.
    pub entry: Result<ArchivedFile, Message>,
}

/// The contents of an archive and of the archives nested in it.
#[derive(Default)]
pub(super) struct ArchiveListing {
    pub files: Vec<ListedFile>,
    /// Nested archives and directory entries.
    pub directories: Vec<PathBuf>,
    pub ignored_files: Vec<PathBuf>,
    /// The directories with no file to read, and the ignored files that are named as uploads.
    empty_path_count: usize,
}

/// The size of an [`ArchiveListing`] at one point, for `roll_back`.
#[derive(Clone, Copy)]
struct ListingCheckpoint {
    file_count: usize,
    directory_count: usize,
    ignored_count: usize,
    empty_path_count: usize,
}

impl ArchiveListing {
    fn exceeds_class_limit(&self) -> bool {
        self.files.len() + self.empty_path_count > CLASS_LIMIT.file_count
    }

    fn create_checkpoint(&self) -> ListingCheckpoint {
        ListingCheckpoint {
            file_count: self.files.len(),
            directory_count: self.directories.len(),
            ignored_count: self.ignored_files.len(),
            empty_path_count: self.empty_path_count,
        }
    }

    /// Removes everything that was added after `checkpoint`.
    fn roll_back(&mut self, checkpoint: ListingCheckpoint) {
        self.files.truncate(checkpoint.file_count);
        self.directories.truncate(checkpoint.directory_count);
        self.ignored_files.truncate(checkpoint.ignored_count);
        self.empty_path_count = checkpoint.empty_path_count;
    }

    /// Counts the directories and ignored uploads added after `checkpoint` that contain none of
    /// `entries`.
    fn count_empty_paths(&self, checkpoint: ListingCheckpoint, entries: &[PendingEntry]) -> usize {
        let directories = &self.directories[checkpoint.directory_count..];
        let mut empty_paths: HashSet<&Path> = directories.iter().map(PathBuf::as_path).collect();
        for path in &self.ignored_files[checkpoint.ignored_count..] {
            if has_upload_name(path) {
                empty_paths.insert(path);
            } else {
                empty_paths.extend(path.parent());
            }
        }
        for directory in entries.iter().flat_map(|entry| entry.file.path.ancestors()) {
            empty_paths.remove(directory);
        }
        empty_paths.len()
    }
}

/// A file entry that is not ignored, before it is charged to a budget.
struct PendingEntry {
    file: ArchivedFile,
    /// The bytes charged to the budget, or the reason why it is never unpacked.
    cost_bytes: Result<usize, Message>,
}

/// The byte and file usage of one entry of the outermost archive.
struct EntryBudget {
    max_bytes: usize,
    used_bytes: usize,
    file_count: usize,
}

struct LimitExceeded;

impl EntryBudget {
    fn charge_files(&mut self, file_count: usize) -> Result<(), LimitExceeded> {
        self.file_count += file_count;
        // The count includes the student's archive itself.
        if self.file_count > STUDENT_LIMIT.file_count + 1 {
            return Err(LimitExceeded);
        }
        Ok(())
    }

    /// Adds `bytes` to `used_bytes`, unless that would exceed `max_bytes`.
    fn charge_bytes(&mut self, bytes: usize) -> Result<(), LimitExceeded> {
        let used_bytes = self.used_bytes.saturating_add(bytes);
        if used_bytes > self.max_bytes {
            return Err(LimitExceeded);
        }
        self.used_bytes = used_bytes;
        Ok(())
    }
}

/// Lists the archive at `path`. An entry that exceeds its limit is listed with an error.
///
/// Fails if the archive is corrupt or exceeds the limit for a class.
pub(super) fn list_archive(path: &Path) -> Result<ArchiveListing, Message> {
    let mut reader = ArchiveReader::default();
    let mut listing = ArchiveListing::default();
    let mut total_bytes = 0;
    let mut large_entry_bytes = 0;
    let entries = list_entries(&mut reader, &ArchiveSource::Disk(path.into()), path, &mut listing)?;
    if listing.exceeds_class_limit() {
        return Err(build_limit_error(path, &CLASS_LIMIT));
    }
    for entry in entries {
        let entry_path = entry.file.path.clone();
        // A small entry always fits, even when the budget for large ones is exhausted.
        let max_bytes = MAX_LARGE_ENTRIES_BYTES
            .saturating_sub(large_entry_bytes)
            .clamp(MIN_LARGE_ENTRY_BYTES - 1, STUDENT_LIMIT.bytes);
        let mut budget = EntryBudget { max_bytes, used_bytes: 0, file_count: 0 };
        let checkpoint = listing.create_checkpoint();
        if add_entry(&mut reader, entry, &mut budget, &mut listing).is_err() {
            let error = if max_bytes < STUDENT_LIMIT.bytes {
                msg!("archive-too-many-large-files", name = entry_path.display())
            } else {
                build_limit_error(&entry_path, &STUDENT_LIMIT)
            };
            listing.roll_back(checkpoint);
            listing.files.push(ListedFile { path: entry_path, entry: Err(error) });
        }
        total_bytes += budget.used_bytes;
        if budget.used_bytes >= MIN_LARGE_ENTRY_BYTES {
            large_entry_bytes += budget.used_bytes;
        }
        if listing.exceeds_class_limit() || total_bytes > CLASS_LIMIT.bytes {
            return Err(build_limit_error(path, &CLASS_LIMIT));
        }
    }
    Ok(listing)
}

fn build_limit_error(path: &Path, limit: &UnpackLimit) -> Message {
    let file_count = limit.file_count;
    msg!("archive-too-large", name = path.display(), files = file_count, limit = limit.bytes / MIB)
}

/// Adds `entry` to `listing` or, if it is an archive, its contents, and charges them to `budget`.
fn add_entry(
    reader: &mut ArchiveReader,
    entry: PendingEntry,
    budget: &mut EntryBudget,
    listing: &mut ArchiveListing,
) -> Result<(), LimitExceeded> {
    let PendingEntry { file, cost_bytes } = entry;
    let path = file.path.clone();
    budget.charge_files(1)?;
    match cost_bytes {
        Ok(bytes) => budget.charge_bytes(bytes)?,
        Err(error) => {
            listing.files.push(ListedFile { path, entry: Err(error) });
            return Ok(());
        }
    }
    if !has_extension(&path, "zip") {
        listing.files.push(ListedFile { path, entry: Ok(file) });
        return Ok(());
    }
    let old_empty_path_count = listing.empty_path_count;
    match list_entries(reader, &ArchiveSource::Nested(Rc::new(file)), &path, listing) {
        Ok(nested_entries) => {
            budget.charge_files(listing.empty_path_count - old_empty_path_count)?;
            listing.directories.push(path);
            for nested_entry in nested_entries {
                add_entry(reader, nested_entry, budget, listing)?;
            }
        }
        Err(error) => listing.files.push(ListedFile { path, entry: Err(error) }),
    }
    Ok(())
}

/// Returns the files of `container`, sorted by their paths below `archive_path`. Its directories
/// and ignored files are added to `listing`.
fn list_entries(
    reader: &mut ArchiveReader,
    container: &ArchiveSource,
    archive_path: &Path,
    listing: &mut ArchiveListing,
) -> Result<Vec<PendingEntry>, Message> {
    let build_corruption_error = || msg!("archive-damaged", name = archive_path.display());
    let archive = reader.open_archive(container)?;
    let mut unclaimed_bytes =
        archive.seek(SeekFrom::End(0)).map_err(|_| build_corruption_error())?;
    // Unlike `ZipArchive`, this keeps entries that share a name.
    let mut central_directory =
        ZipIterable::try_new(archive, Config::default()).map_err(|_| build_corruption_error())?;
    if central_directory.len() > MAX_ENTRY_COUNT {
        return Err(build_limit_error(archive_path, &CLASS_LIMIT));
    }
    let mut zip_entries: Vec<OwnedZipFileEntry> = Vec::new();
    for entry in central_directory.files().map_err(|_| build_corruption_error())? {
        zip_entries.push(entry.map_err(|_| build_corruption_error())?.into());
    }

    let checkpoint = listing.create_checkpoint();
    let build_path = |parts: &[&str]| archive_path.join(parts.join("/").replace(':', "_"));
    let mut pending_entries: Vec<PendingEntry> = Vec::new();
    let mut name_counts: HashMap<PathBuf, usize> = HashMap::new();
    for (name, entry) in decode_names(&zip_entries).iter().zip(zip_entries) {
        let parts: Vec<&str> =
            name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part)).collect();
        if let Some(index) = parts.iter().position(|part| is_ignored_file(OsStr::new(part))) {
            let path = build_path(&parts[..=index]);
            if listing.ignored_files.last() != Some(&path) {
                listing.ignored_files.push(path);
            }
        } else if name.ends_with(['/', '\\']) || parts.is_empty() {
            listing.directories.push(build_path(&parts));
        } else {
            let path = generate_unique_path(build_path(&parts), &mut name_counts);
            // Entries that overlap cannot claim the same bytes of the archive twice.
            let stored_bytes = entry.compressed_size().min(unclaimed_bytes);
            unclaimed_bytes -= stored_bytes;
            let file = ArchivedFile { path, container: container.clone(), entry };
            let cost_bytes = compute_cost(&file, stored_bytes);
            pending_entries.push(PendingEntry { file, cost_bytes });
        }
    }
    pending_entries.sort_by(|left, right| left.file.path.cmp(&right.file.path));
    listing.empty_path_count += listing.count_empty_paths(checkpoint, &pending_entries);
    Ok(pending_entries)
}

/// Returns the bytes that `file`, which occupies `stored_bytes` of its archive, counts against the
/// limits. Fails if it is never unpacked.
fn compute_cost(file: &ArchivedFile, stored_bytes: u64) -> Result<usize, Message> {
    let size = file.entry.size();
    let name = file.path.display();
    if has_extension(&file.path, "zip") {
        if file.container.get_depth() + 1 >= MAX_NESTING_DEPTH {
            return Err(msg!("archive-too-deep", name, limit = MAX_NESTING_DEPTH));
        }
        // Its files are charged individually, so the archive itself costs only its expansion.
        return Ok(size.saturating_sub(stored_bytes).try_into().unwrap_or(usize::MAX));
    }
    if size > MAX_FILE_BYTES as u64 {
        return Err(files::build_size_limit_error(&file.path, MAX_FILE_BYTES));
    }
    // A small document may be a submission that was renamed to pass an LMS's upload filter.
    if size >= MIN_LARGE_ENTRY_BYTES as u64 && is_document(&file.path) {
        return Err(msg!("archive-document-skipped", name));
    }
    Ok(size as usize)
}

/// Returns `path`, or `NAME (2).EXT` and so on if `name_counts` has it already.
fn generate_unique_path(path: PathBuf, name_counts: &mut HashMap<PathBuf, usize>) -> PathBuf {
    let mut unique_path = path.clone();
    while name_counts.contains_key(&unique_path) {
        let occurrence_count = name_counts.entry(path.clone()).or_default();
        *occurrence_count += 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({occurrence_count})"));
        unique_path =
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    }
    name_counts.insert(unique_path.clone(), 1);
    unique_path
}

/// Returns the name of each of `entries`, with `_` for each control character.
fn decode_names(entries: &[OwnedZipFileEntry]) -> Vec<String> {
    let is_utf8 = |entry: &OwnedZipFileEntry| entry.flags().matching(ZipFlags::LanguageEncoding);
    let get_raw_name = |entry: &OwnedZipFileEntry| -> Vec<u8> {
        entry.name_raw().iter().map(|&byte| if byte < b' ' { b'_' } else { byte }).collect()
    };
    // One short name is insufficient to detect GBK, so the names without the flag are decoded together.
    let legacy_names: Vec<Vec<u8>> =
        entries.iter().filter(|entry| !is_utf8(entry)).map(get_raw_name).collect();
    let decoded_text = files::decode_text(&legacy_names.join(&b'\n'));
    let mut decoded_names = decoded_text.split('\n');
    let decode_name = |entry: &OwnedZipFileEntry| {
        if is_utf8(entry) {
            String::from_utf8_lossy(&get_raw_name(entry)).into_owned()
        } else {
            decoded_names.next().unwrap_or("_").to_owned()
        }
    };
    entries.iter().map(decode_name).collect()
}
