//! `--feedback`: a directory with one feedback note for each student.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::arguments::OutputArgs;
use super::batch::FileCheckResult;
use super::file_io::{check_overwrite, read_file};
use super::note_names::assign_note_names;
use super::paths::has_extension;
use crate::export::is_feedback_note;
use crate::i18n::{Diagnostic, msg, sanitize_char};
use crate::store::files;
use crate::terminal::TerminalHost;

/// A student's id and name are truncated to this length in a file name.
const MAX_FILE_STEM_CHARS: usize = 60;

/// The report on one checked file.
struct FileFeedback<'a> {
    path: &'a Path,
    report: &'a str,
}

/// Returns whether `path` is a note that an earlier run has written into `directory`. Both paths
/// are canonical. A student's file can have a note's name, so the content is checked too.
pub(super) fn is_previous_note(host: &TerminalHost, path: &Path, directory: &Path) -> bool {
    path.parent() == Some(directory)
        && has_extension(path, "txt")
        && read_file(host, path).is_ok_and(|text| is_feedback_note(&text))
}

/// Removes the notes of an earlier run in `directory` from `paths`.
///
/// Fails if any other of `paths` is in `directory`. It could be a student's work, which must be
/// neither skipped nor overwritten.
pub(super) fn exclude_previous_notes(
    host: &TerminalHost,
    paths: &mut Vec<PathBuf>,
    directory: &Path,
) -> Result<(), Diagnostic> {
    let Ok(directory) = directory.canonicalize() else { return Ok(()) };
    paths.retain(|path| {
        !path.canonicalize().is_ok_and(|path| is_previous_note(host, &path, &directory))
    });
    for path in paths {
        if path.canonicalize().is_ok_and(|path| path.parent() == Some(&directory)) {
            return Err(build_input_collision_error(path));
        }
    }
    Ok(())
}

fn build_input_collision_error(input_path: &Path) -> Diagnostic {
    msg!("feedback-directory-contains-input", name = input_path.display()).into()
}

/// Writes the notes of `tromino check` into `directory`. `results` has one entry for each of
/// `paths`. The files of one student share a note.
pub(super) fn write_check_feedback(
    host: &mut TerminalHost,
    directory: &Path,
    paths: &[PathBuf],
    results: &[FileCheckResult],
    output: &OutputArgs,
) -> Result<(), Diagnostic> {
    let mut files_by_note: BTreeMap<PathBuf, Vec<FileFeedback>> = BTreeMap::new();
    for ((note_name, path), result) in assign_note_names(paths).iter().zip(paths).zip(results) {
        let feedback = FileFeedback { path, report: &result.feedback_note };
        files_by_note.entry(directory.join(note_name)).or_default().push(feedback);
    }
    let (note_paths, file_groups): (Vec<PathBuf>, Vec<Vec<FileFeedback>>) =
        files_by_note.into_iter().unzip();
    let title = host.app.create_localizer().format_message(&msg!("check-feedback-title"));
    FeedbackWriter { directory, note_paths }.write_notes(host, output, |index| {
        Ok(format!("{title}\n\n{}", format_note_body(&file_groups[index])))
    })
}

/// Returns the reports on `files`. If there are several, each is headed by its file's name.
fn format_note_body(files: &[FileFeedback]) -> String {
    if let [file] = files {
        return file.report.to_owned();
    }
    let mut body = String::new();
    for FileFeedback { path, report } in files {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        let file_name: String = file_name.chars().map(sanitize_char).collect();
        body += &format!("== {file_name} ==\n{report}\n");
    }
    body
}

/// Writes a fixed list of notes into one directory.
pub(super) struct FeedbackWriter<'a> {
    directory: &'a Path,
    note_paths: Vec<PathBuf>,
}

impl<'a> FeedbackWriter<'a> {
    /// Assigns a unique file in `directory` to each of `owners`. An owner is the id and name that a
    /// student has entered, and so may contain any character.
    pub fn from_owners(directory: &'a Path, owners: impl Iterator<Item = String>) -> Self {
        // The keys are in lower case, since a file system may ignore case.
        let mut stem_counts: BTreeMap<String, usize> = BTreeMap::new();
        let mut note_paths: Vec<PathBuf> = Vec::new();
        for owner in owners {
            let stem = sanitize_file_stem(&owner);
            let occurrence_count = stem_counts.entry(stem.to_lowercase()).or_default();
            *occurrence_count += 1;
            let file_name = if *occurrence_count == 1 {
                format!("{stem}.txt")
            } else {
                format!("{stem}-{occurrence_count}.txt")
            };
            note_paths.push(directory.join(file_name));
        }
        Self { directory, note_paths }
    }

    /// Fails if a note would replace one of `student_files`.
    pub fn check_collisions(&self, student_files: &[PathBuf]) -> Result<(), Diagnostic> {
        let existing_notes: BTreeSet<PathBuf> =
            self.note_paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
        if existing_notes.is_empty() {
            return Ok(());
        }
        for path in student_files {
            if path.canonicalize().is_ok_and(|path| existing_notes.contains(&path)) {
                return Err(build_input_collision_error(path));
            }
        }
        Ok(())
    }

    /// Writes each note with the text that `format_note` returns for its index.
    ///
    /// Without `--force`, nothing is written if a note or the file of `--out` already exists.
    pub fn write_notes(
        &self,
        host: &mut TerminalHost,
        output: &OutputArgs,
        format_note: impl Fn(usize) -> Result<String, Diagnostic>,
    ) -> Result<(), Diagnostic> {
        for path in self.note_paths.iter().chain(&output.out) {
            check_overwrite(host, path, output.force)?;
        }
        // If this fails, writing the first note fails too and reports the cause.
        let _ = std::fs::create_dir_all(self.directory);
        let note_count = self.note_paths.len();
        for (index, path) in self.note_paths.iter().enumerate() {
            host.console.report_progress(index as f64 / note_count as f64)?;
            files::write_atomically(&*host.store, path, &format_note(index)?)?;
        }
        let name = host.app.format_output_path(self.directory);
        host.print_warnings([msg!("feedback-written", count = note_count, name)]);
        Ok(())
    }
}

/// Returns `text`, trimmed and truncated, with `_` for each character that is not alphanumeric.
fn sanitize_file_stem(text: &str) -> String {
    let characters = text.trim().chars().take(MAX_FILE_STEM_CHARS);
    characters.map(|character| if character.is_alphanumeric() { character } else { '_' }).collect()
}
