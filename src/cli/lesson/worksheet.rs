//! `tromino lesson worksheet`: writes printable worksheets and their answer key.

use std::path::{Path, PathBuf};

use super::inputs::{get_effective_settings, load_lesson, load_roster};
use crate::cli::arguments::{OutputArgs, WorksheetArgs};
use crate::cli::exit_code::{EXIT_SUCCESS, ExitResult};
use crate::cli::file_io::check_overwrite;
use crate::export::{WorksheetHtml, generate_worksheets};
use crate::i18n::{Diagnostic, Message, msg};
use crate::lesson::Student;
use crate::store::{AtomicWriter, files};
use crate::terminal::TerminalHost;

pub fn run_worksheet(host: &mut TerminalHost, arguments: WorksheetArgs) -> ExitResult {
    let students = collect_students(host, &arguments)?;
    let lesson = load_lesson(host, &arguments.lesson)?;
    let settings = get_effective_settings(host);
    let worksheet_path = resolve_worksheet_path(&arguments);
    let key_path = worksheet_path.with_file_name(append_to_stem(&worksheet_path, "-key.html"));
    // Worksheets with another run's key would be wrong, so neither file is committed until both
    // are complete.
    let mut worksheet_file = PendingFile::create(host, worksheet_path, &arguments.output)?;
    let mut key_file = PendingFile::create(host, key_path, &arguments.output)?;
    let append_html = |html: WorksheetHtml| {
        worksheet_file.append_text(&html.handout)?;
        key_file.append_text(&html.answer_key)
    };
    let warnings =
        host.console.run_job(generate_worksheets(&lesson, &students, &settings, append_html))??;
    worksheet_file.commit(host)?;
    key_file.commit(host)?;
    host.print_warnings(warnings);
    Ok(EXIT_SUCCESS)
}

/// Returns the students in the roster and on the command line, or else one anonymous student.
fn collect_students(
    host: &mut TerminalHost,
    arguments: &WorksheetArgs,
) -> Result<Vec<Student>, Diagnostic> {
    let mut students = load_roster(host, arguments.roster.as_deref())?.unwrap_or_default();
    for id_list in &arguments.student_ids {
        students.extend(id_list.split(',').map(|id| Student::new(id, "")));
    }
    if students.is_empty() {
        students.push(Student::default());
    }
    Ok(students)
}

/// Returns the path of `--out`. If that is absent or a directory, the lesson names the file.
fn resolve_worksheet_path(arguments: &WorksheetArgs) -> PathBuf {
    let default_name = append_to_stem(&arguments.lesson, "-worksheet.html");
    match &arguments.output.out {
        Some(directory) if directory.is_dir() => directory.join(default_name),
        Some(path) => path.clone(),
        None => PathBuf::from(default_name),
    }
}

/// Returns the file stem of `path`, followed by `suffix`.
fn append_to_stem(path: &Path, suffix: &str) -> String {
    format!("{}{suffix}", path.file_stem().unwrap_or_default().display())
}

/// An output file that does not replace `path` until it is committed.
struct PendingFile {
    path: PathBuf,
    writer: Box<dyn AtomicWriter>,
}

impl PendingFile {
    /// Fails if `path` exists and `output` lacks `--force`.
    fn create(host: &TerminalHost, path: PathBuf, output: &OutputArgs) -> Result<Self, Diagnostic> {
        check_overwrite(host, &path, output.force)?;
        let writer = host
            .store
            .create_atomic_writer(&path)
            .map_err(|error| files::build_write_error(&path, &error))?;
        Ok(Self { path, writer })
    }

    fn append_text(&mut self, text: &str) -> Result<(), Message> {
        let result = self.writer.write_all(text.as_bytes());
        result.map_err(|error| files::build_write_error(&self.path, &error))
    }

    /// Replaces the file at `path`, and reports that to the user.
    fn commit(self, host: &mut TerminalHost) -> Result<(), Message> {
        self.writer.commit().map_err(|error| files::build_write_error(&self.path, &error))?;
        host.show_message(msg!("exported", name = host.app.format_output_path(&self.path)));
        Ok(())
    }
}
