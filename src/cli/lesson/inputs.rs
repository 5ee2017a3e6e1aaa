//! Loading the lesson, the roster and the settings that several subcommands need.

use std::path::Path;

use crate::cli::file_io::read_file;
use crate::cli::workbook;
use crate::grading::roster::{Roster, RosterSheet, parse_rows};
use crate::i18n::{Diagnostic, Message};
use crate::lesson::{self, Lesson, Student};
use crate::notation::Settings;
use crate::ron_file::RonDocument;
use crate::store::files::{self, MAX_FILE_BYTES};
use crate::terminal::TerminalHost;

/// Loads the lesson file at `path` or, if there is none, the built-in lesson of that name.
pub fn load_lesson(host: &TerminalHost, path: &Path) -> Result<Lesson, Diagnostic> {
    let name = path.display().to_string();
    if let Ok(document) = lesson::find_built_in_lesson(&name)
        && !path.is_file()
    {
        return Lesson::parse(document);
    }
    Lesson::parse(RonDocument { name: &name, text: &read_file(host, path)? })
}

/// Returns the students in the roster at `path`, and prints its warnings. Returns `None` if `path`
/// is `None`.
pub fn load_roster(
    host: &mut TerminalHost,
    path: Option<&Path>,
) -> Result<Option<Vec<Student>>, Diagnostic> {
    let Some(path) = path else { return Ok(None) };
    let bytes = files::read_bytes(&*host.store, path, MAX_FILE_BYTES)?;
    let Roster { students, warnings } = parse_roster(&bytes)
        .map_err(|error| Diagnostic::from(error).with_file_name(&path.display().to_string()))?;
    host.print_warnings(warnings);
    Ok(Some(students))
}

/// Parses `bytes`, which are a workbook or text.
fn parse_roster(bytes: &[u8]) -> Result<Roster, Message> {
    let sheets = if workbook::is_workbook(bytes) {
        workbook::read_roster_sheets(bytes)?
    } else {
        vec![RosterSheet { name: None, rows: parse_rows(&files::decode_text(bytes))? }]
    };
    Roster::from_sheets(sheets)
}

/// Returns the teacher's settings, with the language that `--lang` may have overridden.
pub fn get_effective_settings(host: &TerminalHost) -> Settings {
    Settings { lang: host.app.create_localizer().lang, ..host.app.config().settings.clone() }
}
