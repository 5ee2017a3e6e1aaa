//! A square of labels that may be a board, and measures of how much it resembles a tiling.

use super::parsed_board::{BoardFormat, ParsedBoard, TilingMatch};
use super::words::WordTable;
use crate::check::findings::CheckNote;
use crate::check::tiling::{CellLabel, TILE_CELL_COUNT};
use crate::tiler::Cell;

pub struct GridCandidate {
    pub side: usize,
    /// In row-major order.
    pub cells: Vec<CellLabel>,
    /// The number of cells that have a neighbour with the same label.
    pub adjacency_score: usize,
    /// The cell at which a blank was inserted into a short row.
    pub inserted_blank: Option<Cell>,
    /// The number of boards in the text, of which this is the last.
    pub board_count: usize,
}

impl GridCandidate {
    pub fn new(side: usize, cells: Vec<CellLabel>) -> Self {
        let has_equal_neighbor = |&index: &usize| {
            let label = cells[index];
            let column = index % side;
            (column > 0 && cells[index - 1] == label)
                || (column + 1 < side && cells.get(index + 1) == Some(&label))
                || (index >= side && cells[index - side] == label)
                || cells.get(index + side) == Some(&label)
        };
        let adjacency_score = (0..cells.len()).filter(has_equal_neighbor).count();
        Self { side, cells, adjacency_score, inserted_blank: None, board_count: 1 }
    }

    /// Returns whether at most one cell has no neighbour with the same label, as in any tiling.
    pub fn is_plausible_tiling(&self) -> bool {
        self.adjacency_score + 1 >= self.cells.len()
    }

    /// Returns whether exactly three cells have a neighbour with the same label.
    pub fn is_single_tile(&self) -> bool {
        self.adjacency_score == TILE_CELL_COUNT
    }

    fn compute_tiling_match(&self, format: BoardFormat) -> TilingMatch {
        if self.is_plausible_tiling() {
            return TilingMatch::Complete;
        }
        let cell_count = self.cells.len();
        let is_half_tiled = self.adjacency_score >= cell_count.div_ceil(2);
        // Fields of the wrong width merge several labels into a number above the cell count.
        let is_too_large = |label: &CellLabel| matches!(*label, CellLabel::Number(number) if number > cell_count as i32);
        if !is_half_tiled || (format == BoardFormat::Packed && self.cells.iter().any(is_too_large))
        {
            return TilingMatch::Weak;
        }
        TilingMatch::Partial
    }

    /// Converts a grid that has no word labels.
    pub fn into_parsed_board(self, format: BoardFormat) -> ParsedBoard {
        self.into_parsed_board_with_words(format, &WordTable::default())
    }

    /// Converts a grid whose word labels are indexes into `words`.
    pub fn into_parsed_board_with_words(
        self,
        format: BoardFormat,
        words: &WordTable,
    ) -> ParsedBoard {
        let tiling_match = self.compute_tiling_match(format);
        let board = words.build_board(self.side, self.cells);
        let mut parsed_board = ParsedBoard::new(board, format, tiling_match);
        if self.board_count > 1 {
            parsed_board.notes.push(CheckNote::LastBoardUsed { board_count: self.board_count });
        }
        parsed_board.notes.extend(self.inserted_blank.map(CheckNote::BlankInserted));
        parsed_board
    }
}

/// Returns the number of 2 × 2 squares of `cells` that contain an L-shaped tile with a label other
/// than `ignored_label`. Unlike the adjacency score, it decreases when the rows are split at the
/// wrong offset.
pub fn count_l_shapes(side: usize, cells: &[CellLabel], ignored_label: Option<CellLabel>) -> usize {
    let contains_l = |&index: &usize| {
        let square = [index, index + 1, index + side, index + side + 1].map(|index| cells[index]);
        // Every L-shaped tile includes a cell of the top row.
        square[..2].iter().any(|&label| {
            let cell_count = square.iter().filter(|&&other_label| other_label == label).count();
            Some(label) != ignored_label && cell_count >= TILE_CELL_COUNT
        })
    };
    (0..cells.len() - side).filter(|index| index % side + 1 < side).filter(contains_l).count()
}
