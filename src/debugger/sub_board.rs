//! The geometry of the sub-board that a call covers.

pub use crate::analysis::SubBoard;
use crate::tiler::{Args, Cell, Quadrant};

/// How the external formats encode an unknown row or column.
const ENCODED_UNKNOWN_COORDINATE: i64 = -1;

/// How the external formats encode an unknown size.
const ENCODED_UNKNOWN_SIZE: i64 = 0;

impl SubBoard {
    /// Returns the five textbook arguments, or `None` if the special square is unknown.
    pub fn to_standard_args(self) -> Option<Args> {
        let special = self.special?;
        let Cell { row: tr, col: tc } = self.origin;
        Some(Args { tr, tc, dr: special.row, dc: special.col, size: self.size })
    }

    pub fn spans_row(self, row: i64) -> bool {
        (self.origin.row..self.origin.row + self.size).contains(&row)
    }

    pub fn spans_column(self, column: i64) -> bool {
        (self.origin.col..self.origin.col + self.size).contains(&column)
    }

    pub fn bottom_right_cell(self) -> Cell {
        self.origin.offset_by(self.size - 1, self.size - 1)
    }

    /// Returns the top-left cell of the bottom-right quadrant, where the two split lines cross.
    pub fn split_cell(self) -> Cell {
        self.origin.offset_by(self.size / 2, self.size / 2)
    }

    /// Returns the quadrant that is on the same side of both split lines as `cell`.
    pub fn classify_cell(self, cell: Cell) -> Quadrant {
        let split_cell = self.split_cell();
        Quadrant::from_halves(cell.row >= split_cell.row, cell.col >= split_cell.col)
    }

    /// Returns the square that `quadrant` occupies, without a special square.
    pub fn compute_quadrant_bounds(self, quadrant: Quadrant) -> Self {
        let size = self.size / 2;
        let row_offset = quadrant.row_offset() * size;
        let column_offset = quadrant.column_offset() * size;
        Self { origin: self.origin.offset_by(row_offset, column_offset), size, special: None }
    }
}

/// Encodes `sub_board` as five integers, for the formats that cannot express an absent value:
/// stored traces, the data of the exported player, and the answer keys of worksheets.
///
/// The result is for serialisation and equality tests only. Do not compute with it.
pub fn encode_sub_board(sub_board: Option<SubBoard>) -> Args {
    let unknown_cell = Cell::new(ENCODED_UNKNOWN_COORDINATE, ENCODED_UNKNOWN_COORDINATE);
    let origin = sub_board.map_or(unknown_cell, |sub_board| sub_board.origin);
    let special = sub_board.and_then(|sub_board| sub_board.special).unwrap_or(unknown_cell);
    let size = sub_board.map_or(ENCODED_UNKNOWN_SIZE, |sub_board| sub_board.size);
    Args { tr: origin.row, tc: origin.col, dr: special.row, dc: special.col, size }
}
