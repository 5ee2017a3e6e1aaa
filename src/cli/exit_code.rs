//! The exit codes of the process.

use crate::i18n::{Diagnostic, DiagnosticKind};
use crate::terminal::{INTERRUPTED_EXIT_CODE, InputOutcome};

pub(super) const EXIT_SUCCESS: u8 = 0;

/// A command failed, or a checked file did not pass.
pub(super) const EXIT_FAILURE: u8 = 1;

/// The arguments are invalid, or a file cannot be read.
pub(super) const EXIT_INVALID_INPUT: u8 = 2;

/// A subcommand's exit code, or an error that `main` has yet to print.
pub(super) type ExitResult = Result<u8, Diagnostic>;

/// Returns the exit code for `outcome`. An ordinary error gives `error_exit_code`.
pub(super) fn to_exit_code(outcome: InputOutcome, error_exit_code: u8) -> u8 {
    match outcome {
        InputOutcome::Done | InputOutcome::Quit => EXIT_SUCCESS,
        InputOutcome::Failed(DiagnosticKind::Error) => error_exit_code,
        InputOutcome::Failed(DiagnosticKind::CheckFailed) => EXIT_FAILURE,
        InputOutcome::Failed(DiagnosticKind::Interrupted) => INTERRUPTED_EXIT_CODE,
    }
}
