//! Starting the REPL: interactively, or on a script from `--execute` or standard input.

use super::exit_code::{EXIT_FAILURE, EXIT_INVALID_INPUT, EXIT_SUCCESS, ExitResult, to_exit_code};
use crate::app::AppInput;
use crate::command::{Command, FileCommand, MAX_LINE_BYTES};
use crate::i18n::{Diagnostic, msg};
use crate::store::files::MAX_FILE_BYTES;
use crate::terminal::{InputOutcome, ScriptReader, TerminalHost};

pub(super) fn build_file_input(command: FileCommand) -> AppInput {
    AppInput::Command(Command::File(command))
}

/// Executes `input` without reading further lines, and returns the exit code.
pub(super) fn execute_input(host: &mut TerminalHost, input: AppInput) -> u8 {
    to_exit_code(host.process_input(input, || None), EXIT_INVALID_INPUT)
}

/// Starts the REPL with `input` in a terminal. Otherwise executes only `input`, which then prints
/// all its output at once.
pub(super) fn run_input_or_repl(host: &mut TerminalHost, input: AppInput) -> ExitResult {
    if host.query_screen().is_interactive {
        run_repl(host, Vec::new(), Some(input))
    } else {
        Ok(execute_input(host, input))
    }
}

/// Executes `initial_input`, and then `commands`. If there are none, reads commands from the
/// terminal or from a pipe.
pub(super) fn run_repl(
    host: &mut TerminalHost,
    commands: Vec<String>,
    initial_input: Option<AppInput>,
) -> ExitResult {
    let typeahead = host.console.detect_unicode_support();
    if commands.is_empty() && host.enable_interactive_mode(&typeahead) {
        return Ok(run_interactive_repl(host, initial_input));
    }
    if let Some(input) = initial_input {
        let exit_code = execute_input(host, input);
        if exit_code != EXIT_SUCCESS {
            return Ok(exit_code);
        }
    }
    run_script(host, &commands)
}

/// Prints the start-up `error`, runs the interactive REPL anyway, and returns the exit code.
pub(super) fn run_repl_after_error(host: &mut TerminalHost, error: &Diagnostic) -> u8 {
    let typeahead = host.console.detect_unicode_support();
    host.enable_interactive_mode(&typeahead);
    host.print_error(error);
    run_repl_after_load_failure(host)
}

/// Runs the interactive REPL after a file has failed to load, and returns the exit code. If the
/// file was dropped onto the executable, exiting would close the window and hide the error.
fn run_repl_after_load_failure(host: &mut TerminalHost) -> u8 {
    host.show_message(msg!("startup-load-failed"));
    host.run_repl();
    EXIT_INVALID_INPUT
}

/// Executes `initial_input` or else shows the banner, runs the REPL, and returns the exit code.
fn run_interactive_repl(host: &mut TerminalHost, initial_input: Option<AppInput>) -> u8 {
    if let Some(input) = initial_input {
        let is_load = matches!(input, AppInput::Command(Command::File(FileCommand::Load(_))));
        match execute_input(host, input) {
            EXIT_SUCCESS => {}
            // The student can fix the file and `reload` it, or use `call`.
            EXIT_INVALID_INPUT if host.app.is_program_rejected() => {}
            EXIT_INVALID_INPUT if is_load => return run_repl_after_load_failure(host),
            exit_code => return exit_code,
        }
    } else {
        host.show_banner();
    }
    host.run_repl();
    EXIT_SUCCESS
}

/// Executes `commands`, or the lines of standard input if there are none, until one fails or quits.
fn run_script(host: &mut TerminalHost, commands: &[String]) -> ExitResult {
    let mut script = if commands.is_empty() {
        ScriptReader::from_stdin()?
    } else {
        ScriptReader::from_text(commands.join("\n"))
    };
    // Opening standard input blocks, so with `--execute` it is opened only on demand.
    let mut stdin_reader: Option<ScriptReader> = None;
    while let Some(line) = script.read_line(MAX_LINE_BYTES) {
        // In a script, a blank line does not repeat the last move as Enter does.
        if line.trim().is_empty() && line.len() <= MAX_LINE_BYTES {
            continue;
        }
        // Pasted text always comes from standard input, such as the board for `-e check`.
        let read_pasted_line = || {
            if commands.is_empty() {
                return script.read_line(MAX_FILE_BYTES);
            }
            if stdin_reader.is_none() {
                stdin_reader = ScriptReader::from_stdin().ok();
            }
            stdin_reader.as_mut()?.read_line(MAX_FILE_BYTES)
        };
        match host.process_input(AppInput::Line(line), read_pasted_line) {
            InputOutcome::Done => {}
            outcome => return Ok(to_exit_code(outcome, EXIT_FAILURE)),
        }
    }
    Ok(EXIT_SUCCESS)
}
