//! The messages for the errors that prevent a check.

use crate::check::{Board, BoardParseError, CheckError};
use crate::debugger;
use crate::i18n::{Diagnostic, List, Message, msg};
use crate::tiler::Args;

/// Returns the diagnostic for `error`. That of a load error points at its source line.
pub fn build_check_diagnostic(error: CheckError) -> Diagnostic {
    let message = match error {
        CheckError::Load { source, error } => {
            return debugger::build_load_diagnostic(&source, &error);
        }
        CheckError::NoBoard(error) => describe_board_parse_error(error),
        CheckError::CrashWithoutBoard => msg!("crashed-no-board"),
        CheckError::BinaryInput => msg!("file-not-text"),
        CheckError::SpecialOutsideBoard { special, side } => {
            msg!("special-outside-parsed-board", cell = special, side)
        }
        CheckError::InvalidFirstCall(args) => describe_invalid_first_call(args),
        CheckError::NoTestBoards => msg!("program-no-boards"),
        CheckError::UnsupportedFileType { file_name } => {
            msg!("source-not-a-program", name = file_name)
        }
    };
    message.into()
}

pub(super) fn describe_board_parse_error(error: BoardParseError) -> Message {
    match error {
        BoardParseError::NotFound => msg!("board-not-found"),
        BoardParseError::InvalidDimensions { row_count, column_count } => {
            msg!("board-invalid-dimensions", rows = row_count, cols = column_count)
        }
        BoardParseError::TooLarge => msg!("board-too-large", limit = Board::MAX_SIDE),
    }
}

/// Returns the message for a call log whose first call has `args`, which are not a whole board.
pub(super) fn describe_invalid_first_call(args: Args) -> Message {
    msg!("log-invalid-first-call", values = List(args.to_array()))
}
