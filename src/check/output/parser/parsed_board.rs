//! The result of one board parser.

use crate::check::findings::{CheckNote, Fault};
use crate::check::tiling::Board;

/// How a board was printed. The variants are ordered from the strictest format to the most
/// permissive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BoardFormat {
    /// One line for each row, with separators between the labels.
    Rows,
    /// Like `Rows`, but one row has one label too few, which is parsed as a blank cell.
    RowsWithBlank,
    /// The line breaks are not at the ends of the rows.
    Stream,
    /// Some labels are words.
    Words,
    /// Fields of a fixed width, possibly with no separator.
    Packed,
    /// Several cells are blank.
    Sparse,
    /// A board of side 2.
    TwoByTwo,
    /// One line for each tile.
    List,
}

impl BoardFormat {
    /// Returns whether the format accepts cells that are words or blanks, which others skip.
    pub(super) fn is_free_form(self) -> bool {
        matches!(self, Self::Words | Self::Sparse)
    }
}

/// How closely a board resembles a tiling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TilingMatch {
    Weak,
    /// At least half of the cells could be in tiles.
    Partial,
    Complete,
}

pub struct ParsedBoard {
    pub board: Board,
    pub format: BoardFormat,
    pub tiling_match: TilingMatch,
    /// The exclusive end of the board among the nonblank lines, if the parser tracks it.
    pub end_row_index: Option<usize>,
    /// The assumptions that the parser made.
    pub notes: Vec<CheckNote>,
    /// The faults of a tile list that `board` cannot represent, such as overlapping tiles.
    pub faults: Vec<Fault>,
}

impl ParsedBoard {
    pub(super) fn new(board: Board, format: BoardFormat, tiling_match: TilingMatch) -> Self {
        Self {
            board,
            format,
            tiling_match,
            end_row_index: None,
            notes: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.board.side.pow(2) as usize
    }
}
