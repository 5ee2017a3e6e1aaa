//! The command line: parsing it, and dispatching to the REPL or to a subcommand.

mod archive;
mod archive_reader;
mod arguments;
mod attachments;
mod batch;
mod check;
mod class_files;
mod code;
mod conventions;
mod empty_paths;
mod exit_code;
mod export;
mod feedback;
mod file_io;
mod grade;
mod grader;
mod help;
mod lesson;
mod lms;
mod note_names;
mod paths;
mod regrade;
mod repl;
mod solve;
mod threaded_writer;
mod workbook;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::error::ErrorKind;

use crate::app::{AppInput, SettingOverrides};
use crate::command::{Command, FileCommand, LessonCommand};
use crate::debugger::SessionConfig;
use crate::i18n::{LICENSE_NOTICES, Lang, msg, normalize_text};
use crate::notation::KeywordEnum;
use crate::terminal::{InputOutcome, TerminalHost};
use arguments::{Cli, CliSubcommand, LessonSubcommand};
use exit_code::{EXIT_INVALID_INPUT, EXIT_SUCCESS, ExitResult, to_exit_code};
use repl::build_file_input;

/// Runs the `tromino` program with this process's arguments.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let parse_result = Cli::parse_arguments(&arguments);
    let overrides = match &parse_result {
        Ok(cli) => {
            SettingOverrides { lang: cli.lang, color: cli.color, is_ascii_forced: cli.ascii }
        }
        Err(_) => SettingOverrides {
            lang: find_language_argument(&arguments),
            ..SettingOverrides::default()
        },
    };
    let mut config = SessionConfig::default();
    config.settings.lang = detect_system_language();
    config.settings.origin = parse_result.as_ref().ok().and_then(|cli| cli.origin).unwrap_or(0);
    let mut host = TerminalHost::new(config, overrides);
    let exit_result = match parse_result {
        Ok(cli) => run_cli(&mut host, cli),
        Err(error) => handle_clap_error(&mut host, &error, &arguments),
    };
    match exit_result {
        Ok(exit_code) => ExitCode::from(exit_code),
        Err(error) => {
            host.print_error(&error);
            ExitCode::from(to_exit_code(InputOutcome::Failed(error.kind), EXIT_INVALID_INPUT))
        }
    }
}

/// Returns the language of the locale. The POSIX variables take precedence over the system's
/// setting, so that they also work in a Unix shell on Windows.
fn detect_system_language() -> Lang {
    for variable in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        if let Ok(locale) = std::env::var(variable)
            && !locale.is_empty()
        {
            return Lang::from_locale(&locale);
        }
    }
    sys_locale::get_locale().map_or(Lang::En, |locale| Lang::from_locale(&locale))
}

/// Returns the value of the first `--lang` in `arguments`, which clap has rejected.
fn find_language_argument(arguments: &[OsString]) -> Option<Lang> {
    let arguments = clap_lex::RawArgs::new(arguments);
    let mut cursor = arguments.cursor();
    while let Some(argument) = arguments.next(&mut cursor) {
        if let Some((Ok("lang"), attached_value)) = argument.to_long() {
            let value = attached_value.or_else(|| arguments.next_os(&mut cursor))?;
            return Lang::from_keyword(&normalize_text(value.to_str()?));
        }
    }
    None
}

/// Handles clap's `error` for `arguments`. clap also reports `--help` and `--version` as errors.
fn handle_clap_error(
    host: &mut TerminalHost,
    error: &clap::Error,
    arguments: &[OsString],
) -> ExitResult {
    let has_only_files = || arguments[1..].iter().all(|argument| Path::new(argument).is_file());
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let command = help::build_localized_command(&host.app.create_localizer());
            let localized_error = command.try_get_matches_from(arguments).err();
            host.console.write_stdout(&localized_error.map_or_default(|error| error.to_string()));
            Ok(EXIT_SUCCESS)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            Err(msg!("usage-lesson").into())
        }
        // Several files were dropped onto the executable together.
        _ if has_only_files() && host.console.is_interactive() => {
            Ok(repl::run_repl_after_error(host, &help::describe_usage_error(error).into()))
        }
        _ => Err(help::describe_usage_error(error).into()),
    }
}

/// Runs the subcommand in `cli`, or the REPL if there is none.
fn run_cli(host: &mut TerminalHost, cli: Cli) -> ExitResult {
    let Some(subcommand) = cli.subcommand else {
        let load_command = match (cli.file, cli.call) {
            (None, _) => None,
            (Some(path), None) => Some(FileCommand::Load(path)),
            (file, call) => Some(FileCommand::LoadSource { file, call }),
        };
        return repl::run_repl(host, cli.execute, load_command.map(build_file_input));
    };
    match subcommand {
        CliSubcommand::Replay { trace } => {
            repl::run_input_or_repl(host, build_file_input(FileCommand::Replay(trace)))
        }
        CliSubcommand::Solve(arguments) => solve::run_solve(host, arguments),
        CliSubcommand::Check(arguments) => check::run_check(host, arguments, cli.origin),
        CliSubcommand::Lesson(subcommand) => run_lesson_command(host, subcommand),
        CliSubcommand::Code(arguments) => code::run_code(host, arguments),
        CliSubcommand::Export(arguments) => export::run_export(host, arguments),
        CliSubcommand::Licenses => {
            host.console.write_stdout(LICENSE_NOTICES);
            Ok(EXIT_SUCCESS)
        }
        CliSubcommand::Completions { shell } => {
            let mut command = help::build_localized_command(&host.app.create_localizer());
            let mut script: Vec<u8> = Vec::new();
            clap_complete::generate(shell, &mut command, "tromino", &mut script);
            host.console.write_stdout(&String::from_utf8_lossy(&script));
            Ok(EXIT_SUCCESS)
        }
    }
}

fn run_lesson_command(host: &mut TerminalHost, subcommand: LessonSubcommand) -> ExitResult {
    match subcommand {
        LessonSubcommand::List => {
            Ok(repl::execute_input(host, AppInput::Command(Command::Lesson(LessonCommand::List))))
        }
        LessonSubcommand::New(arguments) => lesson::run_new(host, arguments),
        LessonSubcommand::Check { lessons } => lesson::run_check(host, lessons),
        LessonSubcommand::Present { lesson, notes: false } => lesson::run_present(host, &lesson),
        LessonSubcommand::Present { lesson, notes: true } => {
            lesson::print_speaker_notes(host, &lesson)
        }
        LessonSubcommand::Worksheet(arguments) => lesson::run_worksheet(host, arguments),
        LessonSubcommand::Grade(arguments) => {
            grade::run_grade(host, arguments)?;
            Ok(EXIT_SUCCESS)
        }
    }
}
