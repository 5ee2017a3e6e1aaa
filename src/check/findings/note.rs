//! Notes, which explain how the input was parsed and qualify the verdict, and advice.

use crate::check::error::BoardParseError;
use crate::tiler::{Args, Cell, Problem, Quadrant, QuadrantOrder};

/// A `label` is the text of a cell as it was printed, and a `line` is 1-based.
#[derive(Clone, Debug, PartialEq)]
pub enum CheckNote {
    // Parsing.
    /// The text has `board_count` boards, of which the last was checked.
    LastBoardUsed { board_count: usize },
    /// A row has one label too few, so this cell was parsed as a blank.
    BlankInserted(Cell),
    /// `label` was parsed as the initial value of uncovered cells.
    FillValue { label: String },
    /// The label 0 was parsed as a tile.
    ZeroIsTile,
    /// The text is a list with three cells for each tile.
    CellTripleList { tile_count: usize, coordinate_base: i64 },
    /// The text is a list with a corner cell and a shape number for each tile.
    CornerShapeList { tile_count: usize, coordinate_base: i64 },
    /// The shape numbers of a list are not 1 to 4 in the textbook's quadrant order.
    NonstandardShapes { first_shape: i64, shape_order: QuadrantOrder },

    // The special square.
    /// Of the `candidates`, only `special` gives the algorithm's tiling.
    SpecialInferred { special: Cell, candidates: Vec<Cell> },
    /// Any of the `candidates` can be the special square.
    SpecialAmbiguous { candidates: Vec<Cell> },
    /// The special square was taken from the program's input, `entered`.
    SpecialFromInput { entered: Cell, coordinate_base: i64 },
    /// The square that the student `entered` does not resolve the ambiguity.
    SpecialUnresolved { entered: Cell },
    /// The numbers before the board resemble input for another board.
    InputMismatch { size: i64, row: i64, col: i64 },

    // Labels.
    /// All tiles have the same label.
    SingleLabel,
    /// Adjacent tiles with one label can be partitioned into L-shaped tiles in several ways.
    MultiplePartitions,
    /// The cells with `label` may be a tile or may be uncovered.
    AmbiguousLabel { label: String },
    /// The tiles are correct, but their numbers follow no convention.
    IrregularNumbering(NumberingAnomaly),
    /// Tiles are labelled by recursion depth, so many of them have the same label.
    LabelsByDepth,
    /// Some adjacent tiles have the same label.
    SharedLabels,

    // Call logs.
    /// The text has a log of `call_count` calls.
    LogParsed { call_count: usize },
    /// The log's coordinates were converted from 1-based to 0-based.
    LogOneBased,
    /// The log does not start with a call on a whole board, so only the board was checked.
    LogIgnored { first_call: Args },
    /// The log is a correct prefix of the `total_call_count` calls of a run.
    LogTruncated { call_count: usize, total_call_count: u64 },
    /// A truncated log ends at its first call on a single cell.
    LogEndsAtBaseCase,
    /// The next step after a truncated log is to mark `cell`.
    LogEndsBeforeMark { quadrant: Quadrant, cell: Cell },
    /// The log has no calls of size 1.
    LogOmitsSingleCells,
    /// All calls are correct, and visit their quadrants in one order.
    LogComplete,
    /// All calls are correct, but they visit their quadrants in different orders.
    LogPerCallOrder,
    /// The text has no board, so only the calls were checked.
    LogWithoutBoard,
    /// The text beside a correct log has a table that is not a board.
    LogBoardInvalid(BoardParseError),
    /// The text beside a correct log has rows of the expected length, but was not parsed.
    LogBoardUnparsed,
    /// The calls are correct, but the board is not.
    LogCorrectBoardIncorrect,

    // Crash messages in the output.
    /// The output has a board and a crash message.
    CrashWithBoard,
    /// The output has only a log. A write may have crashed after the last logged call.
    CrashWithLogOnly,

    // Programs.
    /// A `note` about the run on `problem`.
    OnBoard { problem: Problem, note: Box<CheckNote> },
    /// The instruction budget was exhausted before any board failed.
    TooSlow { tested_board_count: usize },
    /// Not all of the planned boards were tested.
    FewerBoards { tested_board_count: usize },
    /// The calls to functions outside the file at `lines` were skipped.
    SkippedForeignCalls { lines: Vec<usize> },
    /// The program writes to `cell`, which is outside the board.
    OffBoardWrite { cell: Cell, line: usize },
    /// The function takes the column before the row.
    ColumnFirst,
    /// Only the recursive function was checked, not the program's input and output.
    FunctionOnly,
    /// The file has no first call of the recursive function.
    NoFirstCall,
    /// The arguments of the first call, at `line`, were not checked.
    FirstCallUnchecked { line: usize },
}

impl CheckNote {
    /// Returns whether the note prevents a passing verdict.
    pub fn prevents_pass(&self) -> bool {
        matches!(
            self,
            Self::SpecialAmbiguous { .. }
                | Self::SingleLabel
                | Self::MultiplePartitions
                | Self::AmbiguousLabel { .. }
                | Self::LogBoardInvalid(_)
                | Self::LogBoardUnparsed
                | Self::CrashWithLogOnly
                | Self::TooSlow { .. }
        )
    }
}

/// How the tile numbers of a correct tiling deviate from call order.
#[derive(Clone, Debug, PartialEq)]
pub enum NumberingAnomaly {
    /// Two tiles have each other's numbers, and all other tiles are in order.
    Swapped(LabeledCell, LabeledCell),
    /// The numbers increase in call order, but skip values after `previous_label`.
    Gap { previous_label: String, next: LabeledCell, cause: LabelGapCause },
    /// `tile` is the first whose number is not the one that call order gives.
    OutOfOrder { tile: LabeledCell, expected: i64 },
}

/// The first cell of a tile, with its label as it was printed.
#[derive(Clone, Debug, PartialEq)]
pub struct LabeledCell {
    pub cell: Cell,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelGapCause {
    /// Calls on single cells increment the counter too.
    IncrementBeforeBaseCase,
    /// The counter is incremented more than once for a tile.
    RepeatedIncrement,
}

/// What the student can try next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The board passes, but is too small to expose some bugs.
    TryLargerBoard,
    /// No bug in the catalog reproduces the board.
    NoMatchingBug,
    /// The bug search was skipped, because the board's side exceeds `max_side`.
    BoardTooLargeForBugSearch { max_side: i64 },
    /// The output does not identify the bug, but the source file may.
    SubmitSource,
}
