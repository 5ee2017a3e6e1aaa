//! Saving the session automatically, for `resume`.
//!
//! Each instance appends to its own file, which is a trace without the closing brackets. So a
//! command costs one short write however long the session is, killing the process can truncate
//! only the last line, and two instances never share a file.

use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::trace::{self, FOOTER, LoadedTrace, MOVES_PER_SLICE, MoveRecord, RecordedMove, VERSION};
use super::{AppendLog, Store, files};
use crate::debugger::{Session, SessionConfig};
use crate::i18n::{Diagnostic, Message};
use crate::job;
use crate::ron_file::RonDocument;

pub(super) const AUTOSAVE_DIRECTORY: &str = "studies";
const AUTOSAVE_EXTENSION: &str = "study";

/// Includes the new autosave. One that another instance is still writing does not count.
const MAX_AUTOSAVES: usize = 10;

/// Longer than any line that is written, even a program in which every character is escaped.
const MAX_LINE_BYTES: u64 = 8 << 20;

/// Longer than any header that is written.
const MAX_HEADER_BYTES: usize = 1 << 16;

/// The last line of the header, without its indentation.
const LAST_HEADER_LINE: &str = "moves: [";

/// Writes one session's journal to its autosave file.
#[derive(Default)]
pub struct Autosaver {
    /// `None` until the first journal entry is saved.
    log: Option<Box<dyn AppendLog>>,
    /// The byte offset of the end of the header, and then of the end of each saved entry.
    end_offsets: Vec<u64>,
    /// The journal length of a resumed session, which needs no new file until that length changes.
    resumed_length: Option<usize>,
}

fn has_autosave_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == AUTOSAVE_EXTENSION)
}

/// Returns whether `path` is an autosave in the state directory, and so has no closing brackets.
pub fn is_autosave(store: &dyn Store, path: &Path) -> bool {
    has_autosave_extension(path)
        && store
            .canonicalize_path(path)
            .starts_with(store.canonicalize_path(store.state_directory()))
}

/// The details that identify an autosave in a list.
#[derive(Default)]
pub struct AutosaveSummary {
    pub command_count: usize,
    pub note_count: usize,
    /// The last command that the user typed, other than one that loaded a program.
    pub last_command: Option<String>,
    pub last_note: Option<String>,
    /// The name of the last program that was loaded.
    pub program_name: Option<String>,
}

impl AutosaveSummary {
    /// Summarises the autosave at `path` without running its commands. Invalid lines are skipped.
    pub async fn from_file(store: &dyn Store, path: &Path) -> Self {
        let mut summary = Self::default();
        let Ok(file) = store.open(path) else { return summary };
        let mut reader = BufReader::new(file);
        while let Ok(Some(line)) = read_complete_line(&mut reader) {
            let text = line.trim().trim_end_matches(',');
            let document = RonDocument { name: "", text };
            let Ok(record) = document.parse_fragment::<MoveRecord>(text) else { continue };
            summary.add_move(record);
            if summary.command_count % MOVES_PER_SLICE == 0 {
                job::yield_progress(0.0).await;
            }
        }
        summary
    }

    fn add_move(&mut self, record: MoveRecord) {
        self.command_count += 1;
        if let Some(note) = record.command.strip_prefix("note ") {
            self.note_count += 1;
            self.last_note = Some(note.to_owned());
        }
        if let Some(source) = record.source {
            self.program_name = Some(source.name);
        } else if !record.is_scripted {
            self.last_command = Some(record.command);
        }
    }
}

impl Autosaver {
    /// Lists the autosaves in `work_directory` other than this one, newest first.
    pub fn list_other_autosaves(&self, store: &dyn Store, work_directory: &Path) -> Vec<PathBuf> {
        let mut paths = store.list_files(&work_directory.join(AUTOSAVE_DIRECTORY));
        paths.retain(|path| has_autosave_extension(path));
        if let Some(log) = &self.log {
            paths.retain(|path| path != log.path());
        }
        paths
    }

    /// Records that another file already holds `session`, so that browsing autosaves evicts none.
    pub fn set_saved(&mut self, session: &Session) {
        self.resumed_length = Some(session.journal.len());
    }

    /// Moves this autosave of `session`, if it has a file, into `work_directory`.
    pub fn move_to_directory(
        &mut self,
        store: &dyn Store,
        work_directory: &Path,
        session: &Session,
    ) -> Result<(), Message> {
        let Some(old_log) = self.log.take() else { return Ok(()) };
        let old_path = old_log.path().to_owned();
        drop(old_log);
        self.save_session(store, work_directory, session)?;
        store.remove(&old_path).map_err(|error| files::build_write_error(&old_path, &error))
    }

    /// Records that the journal was truncated to `entry_count` entries. The next save truncates
    /// the file.
    pub fn truncate_entries(&mut self, entry_count: usize) {
        self.end_offsets.truncate(entry_count + 1);
    }

    /// Updates the file to match `session`. No file is created for a session without commands.
    pub fn save_session(
        &mut self,
        store: &dyn Store,
        work_directory: &Path,
        session: &Session,
    ) -> Result<(), Message> {
        if self.log.is_none() && session.journal.len() == self.resumed_length.unwrap_or(0) {
            return Ok(());
        }
        self.append_entries(store, work_directory, session).map_err(|error| {
            files::build_write_error(&work_directory.join(AUTOSAVE_DIRECTORY), &error)
        })
    }

    /// Writes the unsaved entries of `session` after the last saved one.
    fn append_entries(
        &mut self,
        store: &dyn Store,
        work_directory: &Path,
        session: &Session,
    ) -> io::Result<()> {
        if self.log.is_none() {
            self.create_log(store, work_directory, session)?;
        }
        let Some(log) = &mut self.log else { return Ok(()) };
        let Some(mut end_offset) = self.end_offsets.last().copied() else { return Ok(()) };
        let saved_entry_count = (self.end_offsets.len() - 1).min(session.journal.len());
        let unsaved_entries = &session.journal[saved_entry_count..];
        if unsaved_entries.is_empty() {
            return log.truncate_and_append(end_offset, "");
        }
        for entries in unsaved_entries.chunks(MOVES_PER_SLICE) {
            let lines: Vec<String> = entries.iter().map(trace::format_entry).collect();
            log.truncate_and_append(end_offset, &lines.concat())?;
            for line in lines {
                end_offset += line.len() as u64;
                self.end_offsets.push(end_offset);
            }
        }
        Ok(())
    }

    /// Creates the file with the header of `session`, and evicts the oldest autosaves.
    fn create_log(
        &mut self,
        store: &dyn Store,
        work_directory: &Path,
        session: &Session,
    ) -> io::Result<()> {
        let header = trace::format_header(session);
        let directory = work_directory.join(AUTOSAVE_DIRECTORY);
        self.log = Some(store.create_log(&directory, AUTOSAVE_EXTENSION, &header)?);
        self.end_offsets = vec![header.len() as u64];
        let other_paths = self.list_other_autosaves(store, work_directory);
        let closed_paths = other_paths.iter().filter(|path| !store.is_in_use(path));
        for path in closed_paths.skip(MAX_AUTOSAVES - 1) {
            // The error is ignored: the next eviction retries the removal.
            let _ = store.remove(path);
        }
        Ok(())
    }

    /// Replays the autosave at `path`, with the terminal settings of `local_config`. The file is
    /// read line by line, since it may exceed the size limit of a trace.
    ///
    /// A corrupt file is renamed. One that is too long, or from a newer version, is not.
    pub async fn load_autosave(
        store: &dyn Store,
        path: &Path,
        local_config: &SessionConfig,
    ) -> Result<LoadedTrace, Diagnostic> {
        let name = &path.display().to_string();
        let to_read_error = |error: io::Error| files::build_read_error(path, &error);
        let quarantine_file = || files::quarantine_file(store, path);
        let mut reader = BufReader::new(store.open(path).map_err(to_read_error)?);
        let header = read_header(&mut reader).map_err(to_read_error)?;
        let empty_trace = RonDocument { name, text: &(header + FOOTER) };
        let mut trace = match trace::load_trace(empty_trace, local_config, drop).await {
            Ok(trace) => trace,
            Err(error) if empty_trace.find_newer_version(VERSION).is_some() => return Err(error),
            Err(_) => return Err(quarantine_file().into()),
        };
        for move_number in 1.. {
            if trace.should_yield_before(move_number) {
                job::yield_progress(0.0).await;
            }
            let Some(line) = read_complete_line(&mut reader).map_err(to_read_error)? else { break };
            let text = line.trim_end().trim_end_matches(',');
            let cursor = &trace.session.cursor;
            let recorded_move =
                RecordedMove::parse(RonDocument { name, text }, text, &cursor.config)
                    .map_err(|_| quarantine_file())?;
            let new_cursor = recorded_move.replay_move(cursor).map_err(|_| quarantine_file())?;
            trace
                .add_move(&recorded_move, new_cursor)
                .map_err(|error| Diagnostic::from(error).with_file_name(name))?;
        }
        Ok(trace)
    }
}

/// Reads the lines up to the first move. Stops early after [`MAX_HEADER_BYTES`].
fn read_header(reader: &mut impl BufRead) -> io::Result<String> {
    let mut header = String::new();
    while let Some(line) = read_complete_line(reader)? {
        header += &line;
        if line.trim() == LAST_HEADER_LINE || header.len() > MAX_HEADER_BYTES {
            break;
        }
    }
    Ok(header)
}

/// Reads the next line that is not blank. Returns `None` at the end of the file, and for a last
/// line without a line ending, which an interrupted write has truncated.
fn read_complete_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        let mut bytes: Vec<u8> = Vec::new();
        let byte_count = Read::take(&mut *reader, MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if !bytes.ends_with(b"\n") && (byte_count as u64) < MAX_LINE_BYTES {
            return Ok(None);
        }
        if !bytes.trim_ascii().is_empty() {
            return Ok(Some(String::from_utf8_lossy(&bytes).into_owned()));
        }
    }
}
