//! Unpacking single files from a `.zip`, which may be nested in other archives.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil;
use jiff::tz::TimeZone;
use tempfile::SpooledTempFile;
use zip::read::OwnedZipFileEntry;
use zip::{ExtraField, ZipReadOptions};

use crate::i18n::{Message, msg};
use crate::store::files::{self, MIB};

/// A larger nested archive is unpacked to an anonymous temporary file.
const MAX_IN_MEMORY_BYTES: usize = 16 * MIB;

pub(super) trait SeekableReader: Read + Seek {}

impl<T: Read + Seek> SeekableReader for T {}

/// The location of an archive.
#[derive(Clone)]
pub(super) enum ArchiveSource {
    Disk(Rc<Path>),
    Nested(Rc<ArchivedFile>),
}

impl ArchiveSource {
    fn is_same_archive(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Disk(left), Self::Disk(right)) => left == right,
            (Self::Nested(left), Self::Nested(right)) => Rc::ptr_eq(left, right),
            _ => false,
        }
    }

    /// Returns the number of archives that enclose this one.
    pub fn get_depth(&self) -> usize {
        match self {
            Self::Disk(_) => 0,
            Self::Nested(file) => file.container.get_depth() + 1,
        }
    }
}

/// A file entry in an archive.
pub(super) struct ArchivedFile {
    /// The path of the archive, followed by the entry's name. It is unique.
    pub path: PathBuf,
    pub container: ArchiveSource,
    pub entry: OwnedZipFileEntry,
}

struct OpenArchive {
    source: ArchiveSource,
    reader: Box<dyn SeekableReader>,
}

/// Reads entries. It keeps the last archive open at each depth, since files are read in order.
#[derive(Default)]
pub(super) struct ArchiveReader {
    /// Indexed by depth.
    open_archives: Vec<OpenArchive>,
}

impl ArchiveReader {
    /// Copies the content of `file` to `output`. Returns its modification time in milliseconds
    /// since the Unix epoch, if the archive records a valid one.
    pub fn unpack_file(
        &mut self,
        file: &ArchivedFile,
        output: &mut impl io::Write,
    ) -> Result<Option<u64>, Message> {
        let build_corruption_error = || msg!("archive-entry-damaged", name = file.path.display());
        let archive = self.open_archive(&file.container)?;
        let mut content = (file.entry.as_ref())
            .with_reader(archive, ZipReadOptions::new())
            .map_err(|_| build_corruption_error())?;
        let unix_seconds = content.extra_data_fields().find_map(|field| match field {
            ExtraField::ExtendedTimestamp(timestamp) => timestamp.mod_time(),
            _ => None,
        });
        // The limits rely on the declared sizes, so no entry may be longer than declared.
        let declared_bytes = file.entry.size();
        match io::copy(&mut (&mut content).take(declared_bytes.saturating_add(1)), output) {
            Ok(copied_bytes) if copied_bytes <= declared_bytes => {}
            _ => return Err(build_corruption_error()),
        }
        Ok(match unix_seconds {
            Some(seconds) => Some(u64::from(seconds) * 1000),
            None => file.entry.last_modified().and_then(convert_local_time),
        })
    }

    /// Returns a reader for the bytes of the archive at `source`, which is opened if needed.
    pub fn open_archive(
        &mut self,
        source: &ArchiveSource,
    ) -> Result<&mut Box<dyn SeekableReader>, Message> {
        let depth = source.get_depth();
        let is_open = self
            .open_archives
            .get(depth)
            .is_some_and(|archive| archive.source.is_same_archive(source));
        if !is_open {
            self.open_archives.truncate(depth);
            let reader: Box<dyn SeekableReader> = match source {
                ArchiveSource::Disk(path) => {
                    let file =
                        File::open(path).map_err(|error| files::build_read_error(path, &error))?;
                    Box::new(BufReader::new(file))
                }
                ArchiveSource::Nested(file) => {
                    let mut temporary_file = SpooledTempFile::new(MAX_IN_MEMORY_BYTES);
                    self.unpack_file(file, &mut temporary_file)?;
                    Box::new(temporary_file)
                }
            };
            self.open_archives.push(OpenArchive { source: source.clone(), reader });
        }
        Ok(&mut self.open_archives[depth].reader)
    }
}

/// Converts `time`, taken to be in the system's time zone, to milliseconds since the Unix epoch.
fn convert_local_time(time: zip::DateTime) -> Option<u64> {
    let local_time = civil::DateTime::try_from(time).ok()?;
    let timestamp = TimeZone::system().to_timestamp(local_time).ok()?;
    timestamp.as_millisecond().try_into().ok()
}
