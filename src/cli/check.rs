//! `tromino check`: checks the files of one student or of a whole class.

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::arguments::CheckArgs;
use super::batch::{BatchChecker, FileCheckResult, SubmittedText};
use super::class_files::ClassFiles;
use super::exit_code::{EXIT_INVALID_INPUT, EXIT_SUCCESS, ExitResult};
use super::feedback;
use super::file_io::{check_overwrite, write_output, write_table_output};
use super::lms::StudentPrefixes;
use super::note_names::is_program;
use super::paths::is_document;
use crate::check::{CheckOptions, RepairEffort};
use crate::command;
use crate::export::TextTable;
use crate::i18n::{Diagnostic, msg};
use crate::notation::{TokenStream, format_log_statement};
use crate::store::files::{self, MAX_FILE_BYTES};
use crate::terminal::TerminalHost;
use crate::tiler::Cell;
use crate::view::{SpanStyle, StyledLine};

/// The path that denotes standard input.
const STDIN_PATH: &str = "-";

/// Runs the subcommand and returns its exit code. `coordinate_base` is the value of `--origin`.
pub(super) fn run_check(
    host: &mut TerminalHost,
    arguments: CheckArgs,
    coordinate_base: Option<i64>,
) -> ExitResult {
    if let Some(language) = arguments.how {
        let statement = format_log_statement(language, &host.app.config().settings.names);
        host.print_warnings([msg!("call-log-instructions")]);
        host.console.write_stdout(&(statement + "\n"));
        return Ok(EXIT_SUCCESS);
    }
    if let Some(output_path) = &arguments.output.out {
        check_overwrite(host, output_path, arguments.output.force)?;
    }
    let mut class_files =
        ClassFiles::collect_files(&arguments.outputs, arguments.feedback.as_deref());
    let paths = select_input_paths(host, std::mem::take(&mut class_files.paths), &arguments)?;

    let mut options = build_check_options(host, &arguments, coordinate_base)?;
    options.effort = if paths.len() > 1 { RepairEffort::Batch } else { RepairEffort::Full };
    let mut checker = BatchChecker::new(options, host);
    if let Some(language) = arguments.code {
        checker.formatter.listing_language = language;
    }
    checker.formatter.should_reveal_repair = arguments.reveal;
    let results = checker.check_files(host, &paths, |host, path| {
        let text = if path == STDIN_PATH {
            read_stdin(host)?
        } else {
            class_files.read_file(&*host.store, path)?.text
        };
        Ok(SubmittedText { text, call: arguments.call.clone() })
    })?;

    print_results(host, &paths, &results, &arguments);
    write_results(host, &paths, &results, &arguments)?;
    // Writing a table or feedback notes is a success, regardless of the verdicts.
    if is_table_requested(&arguments) || arguments.feedback.is_some() {
        return Ok(EXIT_SUCCESS);
    }
    Ok(results.iter().map(|result| result.exit_code).max().unwrap_or(EXIT_SUCCESS))
}

fn is_table_requested(arguments: &CheckArgs) -> bool {
    arguments.csv || (arguments.output.out.is_some() && !arguments.json)
}

/// Returns those of `paths` that are to be checked, or [`STDIN_PATH`] if `arguments` name no file.
fn select_input_paths(
    host: &mut TerminalHost,
    mut paths: Vec<PathBuf>,
    arguments: &CheckArgs,
) -> Result<Vec<PathBuf>, Diagnostic> {
    // An earlier run may have written its output among the students' files.
    if let Some(output_path) = &arguments.output.out
        && let Ok(output_path) = output_path.canonicalize()
    {
        paths.retain(|path| {
            arguments.outputs.contains(path)
                || !path.canonicalize().is_ok_and(|path| path == output_path)
        });
    }
    remove_attached_documents(&mut paths);
    if let Some(feedback_directory) = &arguments.feedback {
        feedback::exclude_previous_notes(host, &mut paths, feedback_directory)?;
    }
    if arguments.outputs.is_empty() {
        paths.push(PathBuf::from(STDIN_PATH));
    }
    Ok(paths)
}

/// Removes from `paths` each document whose LMS file name belongs to a student with exactly one program.
fn remove_attached_documents(paths: &mut Vec<PathBuf>) {
    let prefixes = StudentPrefixes::new(&*paths);
    let mut program_counts: HashMap<PathBuf, usize> = HashMap::new();
    for program_path in paths.iter().filter(|path| is_program(path)) {
        if let Some(prefix) = prefixes.find_prefix(program_path) {
            *program_counts.entry(prefix).or_default() += 1;
        }
    }
    paths.retain(|path| {
        !is_document(path)
            || prefixes
                .find_prefix(path)
                .is_none_or(|prefix| program_counts.get(&prefix) != Some(&1))
    });
}

/// Prints the reports and errors in `results` that no other requested output replaces.
fn print_results(
    host: &mut TerminalHost,
    paths: &[PathBuf],
    results: &[FileCheckResult],
    arguments: &CheckArgs,
) {
    if is_table_requested(arguments) {
        return;
    }
    for (path, result) in paths.iter().zip(results) {
        if result.exit_code == EXIT_INVALID_INPUT {
            host.console.write_stderr(&result.terminal_text);
        } else if !arguments.json && arguments.feedback.is_none() {
            if paths.len() > 1 {
                host.show_view(StyledLine::new(path.display().to_string(), SpanStyle::Strong));
            }
            host.console.write_stdout(&result.terminal_text);
        }
    }
}

/// Writes the feedback notes, and the table or the JSON lines, that `arguments` request.
fn write_results(
    host: &mut TerminalHost,
    paths: &[PathBuf],
    results: &[FileCheckResult],
    arguments: &CheckArgs,
) -> Result<(), Diagnostic> {
    if let Some(feedback_directory) = &arguments.feedback {
        feedback::write_check_feedback(
            host,
            feedback_directory,
            paths,
            results,
            &arguments.output,
        )?;
    }
    if is_table_requested(arguments) {
        let build_table = || {
            TextTable::from_check_rows(
                results.iter().map(|result| result.table_row.clone()).collect(),
            )
        };
        write_table_output(
            host,
            &arguments.output,
            || build_table().to_csv(),
            || vec![build_table().into_workbook_sheet("check")],
        )?;
    } else if arguments.json {
        let json_lines: String =
            results.iter().map(|result| format!("{}\n", result.json)).collect();
        write_output(host, &arguments.output, json_lines.as_str())?;
    }
    Ok(())
}

fn read_stdin(host: &mut TerminalHost) -> Result<String, Diagnostic> {
    if io::stdin().is_terminal() {
        host.print_warnings([msg!("paste-until-eof")]);
    }
    let bytes = files::read_with_limit(io::stdin().lock(), STDIN_PATH.as_ref(), MAX_FILE_BYTES)?;
    Ok(files::decode_text(&bytes))
}

/// Parses `--special` and `--size`. Returns an error if either is malformed, or if the square is
/// outside the board.
fn build_check_options(
    host: &TerminalHost,
    arguments: &CheckArgs,
    coordinate_base: Option<i64>,
) -> Result<CheckOptions, Diagnostic> {
    let context = host.app.config().to_command_context(0);
    let mut entered_special: Option<Cell> = None;
    if let Some(coordinate_tokens) = &arguments.special {
        entered_special = Some(command::parse_cell(&mut TokenStream::new(
            &coordinate_tokens.join(" "),
            &context,
        ))?);
    }
    let mut side: Option<i64> = None;
    if let Some(size) = &arguments.size {
        side = Some(TokenStream::new(size, &context).parse_all(command::parse_side)?);
    }
    if let Some(side) = side
        && let Some(special) = entered_special
    {
        command::build_problem(side, special, context.parse_origin)?;
    }
    let offset = -coordinate_base.unwrap_or(0);
    let special = entered_special.map(|cell| cell.offset_by(offset, offset));
    Ok(CheckOptions { special, side, coordinate_base, ..CheckOptions::default() })
}
