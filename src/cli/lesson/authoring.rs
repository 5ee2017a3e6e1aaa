//! `tromino lesson new`, `lesson check` and `lesson present`.

use std::path::{Path, PathBuf};

use super::inputs::load_lesson;
use crate::app::AppInput;
use crate::cli::arguments::{NewLessonArgs, OutputArgs};
use crate::cli::exit_code::{EXIT_FAILURE, EXIT_INVALID_INPUT, EXIT_SUCCESS, ExitResult};
use crate::cli::file_io::{read_file, write_output};
use crate::cli::paths::expand_paths;
use crate::cli::repl::run_input_or_repl;
use crate::i18n::{Diagnostic, msg};
use crate::lesson::{self, Lesson, ValidatedLesson};
use crate::ron_file::RonDocument;
use crate::terminal::TerminalHost;
use crate::view::{self, ViewBlock, ViewOutput};

/// Writes a copy of a built-in lesson, or of the starter lesson, under a new name.
pub fn run_new(host: &mut TerminalHost, arguments: NewLessonArgs) -> ExitResult {
    let NewLessonArgs { output_path, template_name, force } = arguments;
    let template = match template_name {
        Some(name) => lesson::find_built_in_lesson(&name)?,
        None => lesson::get_starter_lesson(host.app.create_localizer().lang),
    };
    let file_stem = output_path.as_deref().and_then(Path::file_stem).unwrap_or("lesson".as_ref());
    let text = lesson::copy_lesson(template, &file_stem.to_string_lossy(), fastrand::u64(..));
    write_output(host, &OutputArgs { out: output_path, force }, &text)?;
    Ok(EXIT_SUCCESS)
}

/// Validates each lesson that `paths` match, and returns the highest exit code.
pub fn run_check(host: &mut TerminalHost, paths: Vec<PathBuf>) -> ExitResult {
    let mut exit_code = EXIT_SUCCESS;
    for path in expand_paths(paths) {
        exit_code = exit_code.max(check_lesson(host, &path)?);
    }
    Ok(exit_code)
}

/// Validates the lesson at `path`, and prints the result. Fails only if it is interrupted.
fn check_lesson(host: &mut TerminalHost, path: &Path) -> ExitResult {
    let name = path.display().to_string();
    let text = match read_lesson_text(host, path) {
        Ok(text) => text,
        Err(error) => {
            host.print_error(&error);
            return Ok(EXIT_INVALID_INPUT);
        }
    };
    match host.console.run_job(Lesson::validate(RonDocument { name: &name, text: &text }))? {
        Ok(ValidatedLesson { lesson, mut warnings, shared_answer_ratio }) => {
            let page_count = lesson.pages.len();
            let question_count = lesson.iter_questions().count();
            host.show_message(msg!("lesson-valid", name, pages = page_count, question_count));
            if let Some(ratio) = shared_answer_ratio {
                let percent = format!("{:.0}", 100.0 * ratio);
                warnings.push(msg!("lesson-answer-overlap", percent));
            }
            host.print_warnings(warnings);
            Ok(EXIT_SUCCESS)
        }
        Err(errors) => {
            for error in &errors {
                host.print_error(error);
            }
            Ok(EXIT_FAILURE)
        }
    }
}

/// Returns the text at `path` or, if nothing exists there, that of the built-in lesson of that name.
fn read_lesson_text(host: &TerminalHost, path: &Path) -> Result<String, Diagnostic> {
    if let Ok(document) = lesson::find_built_in_lesson(&path.display().to_string())
        && !path.exists()
    {
        return Ok(document.text.to_owned());
    }
    read_file(host, path)
}

/// Presents the lesson at `path`.
pub fn run_present(host: &mut TerminalHost, path: &Path) -> ExitResult {
    let lesson = load_lesson(host, path)?;
    run_input_or_repl(host, AppInput::Present(Box::new(lesson)))
}

/// Prints the speaker notes of the lesson at `path`.
pub fn print_speaker_notes(host: &mut TerminalHost, path: &Path) -> ExitResult {
    let lesson = load_lesson(host, path)?;
    let lines = view::lesson::format_speaker_notes(&lesson, &host.app.create_localizer());
    host.show_view(ViewOutput::from_blocks(ViewBlock::from_lines(lines)));
    Ok(EXIT_SUCCESS)
}
