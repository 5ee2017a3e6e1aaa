//! The errors that prevent a check from producing a report.

use std::rc::Rc;

use crate::analysis::SourceFile;
use crate::interpreter::LoadError;
use crate::tiler::{Args, Cell};

#[derive(Clone, Debug, PartialEq)]
pub enum CheckError {
    /// The output contains no board, tile list or call log.
    NoBoard(BoardParseError),
    /// The output contains a crash message and no complete board.
    CrashWithoutBoard,
    /// The input has no board and contains a NUL byte.
    BinaryInput,
    /// The expected special square is outside the board that was parsed.
    SpecialOutsideBoard { special: Cell, side: i64 },
    /// The first call of a call log does not cover a whole board.
    InvalidFirstCall(Args),
    /// The options exclude every board that a program could be tested on.
    NoTestBoards,
    /// The file does not parse, and its extension is that of an unsupported format.
    UnsupportedFileType { file_name: String },
    /// The source file cannot be loaded or run.
    Load { source: Rc<SourceFile>, error: LoadError },
}

/// The reason why no board was parsed from a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardParseError {
    NotFound,
    /// The largest table in the text is not a square whose side is a power of two.
    InvalidDimensions {
        row_count: usize,
        column_count: usize,
    },
    TooLarge,
}
