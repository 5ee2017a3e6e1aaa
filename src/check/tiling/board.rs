//! A board of labels, parsed from output or copied from a run.

use std::collections::HashMap;

use super::labels::{self, CellLabel, TILE_CELL_COUNT};
use crate::tiler::Cell;

/// On a board of letters, a higher tile number cannot come from a one-byte character.
const MAX_LETTER_TILE_NUMBER: i32 = 199;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub side: i64,
    /// In row-major order.
    cells: Vec<CellLabel>,
    /// On a board of letters, the letter that denotes tile 1.
    first_letter: Option<char>,
    /// The lowest number that denotes a tile: 0 or 1 on a printed board, `i32::MIN` after a run.
    min_tile_number: i32,
    /// The symbols that label tiles, such as hexadecimal digits or box corners.
    tile_symbols: Vec<char>,
    /// The printed text of each label that was a word, or a symbol after the digit 9.
    label_texts: HashMap<CellLabel, String>,
    /// Whether the numbers are only the ranks of words in sorted order.
    has_ranked_labels: bool,
    /// A number that is known to be the fill value, and so does not denote a tile.
    fill_label: Option<i32>,
}

impl Board {
    pub const MAX_SIDE: usize = 1024;

    /// Returns the board with the printed `cells`, in row-major order. Letters and symbols that
    /// denote tiles are decoded.
    pub fn new(side: usize, mut cells: Vec<CellLabel>) -> Self {
        let mut first_letter = labels::detect_first_letter(&cells);
        let mut label_texts: HashMap<CellLabel, String> = HashMap::new();
        if let Some(tenth_symbol) = labels::find_tenth_symbol(&cells, first_letter) {
            first_letter = None;
            label_texts = labels::decode_symbols_after_digits(&mut cells, tenth_symbol);
        } else if let Some(letter) = first_letter {
            labels::decode_letters(&mut cells, letter);
        }
        let tile_symbols = labels::find_tile_symbols(&cells);
        let mut board = Self {
            first_letter,
            tile_symbols,
            label_texts,
            ..Self::from_cells(side as i64, cells)
        };
        if board.is_zero_tile_label() {
            board.min_tile_number = 0;
        }
        board
    }

    /// Returns the final board of a run, on which every label denotes a tile. `get_label` returns
    /// `None` for a cell that was never written.
    pub fn from_marks(side: i64, get_label: impl Fn(Cell) -> Option<i64>) -> Self {
        let to_cell_label = |cell: Cell| match get_label(cell) {
            Some(label) => CellLabel::Number(label as i32),
            None => CellLabel::UNWRITTEN,
        };
        let cells = Cell::iter_board(side).map(to_cell_label).collect();
        Self { min_tile_number: i32::MIN, ..Self::from_cells(side, cells) }
    }

    fn from_cells(side: i64, cells: Vec<CellLabel>) -> Self {
        Self {
            side,
            cells,
            first_letter: None,
            min_tile_number: 1,
            tile_symbols: Vec::new(),
            label_texts: HashMap::new(),
            has_ranked_labels: false,
            fill_label: None,
        }
    }

    /// Returns this board with `label_texts` as the printed form of its labels.
    pub(in crate::check) fn with_label_texts(
        mut self,
        label_texts: HashMap<CellLabel, String>,
    ) -> Self {
        self.label_texts.extend(label_texts);
        self
    }

    /// Returns this board with its numbers declared to be ranks, whose values have no meaning.
    pub(in crate::check) fn with_ranked_labels(self) -> Self {
        Self { has_ranked_labels: true, ..self }
    }

    /// Returns a copy on which the cells with `label` are uncovered.
    pub(super) fn with_fill_label(&self, label: i32) -> Self {
        Self { fill_label: Some(label), ..self.clone() }
    }

    /// Returns a copy on which the cells with label 0 are uncovered.
    pub(super) fn with_zero_as_uncovered(&self) -> Self {
        Self { min_tile_number: self.min_tile_number.max(1), ..self.clone() }
    }

    /// Returns whether the board was parsed from text. Only then can an uncovered cell have a
    /// label that resembles a tile's.
    pub(super) fn is_printed(&self) -> bool {
        self.min_tile_number > i32::MIN
    }

    /// Returns whether `label` was printed as a number or a letter, so that its value is meaningful.
    pub(super) fn is_numeric(&self, label: i32) -> bool {
        !self.has_ranked_labels && !self.tile_symbols.iter().any(|&symbol| symbol as i32 == label)
    }

    fn count_cells_with_number(&self, number: i32) -> usize {
        self.cells.iter().filter(|&&label| label == CellLabel::Number(number)).count()
    }

    /// Returns whether 0 denotes a tile. It usually denotes an unwritten cell, unless the other
    /// numbers leave a tile unaccounted for.
    fn is_zero_tile_label(&self) -> bool {
        /// Labels that repeat by design, such as shapes and colours, have one digit.
        const MAX_REPEATING_LABEL: i32 = 9;
        /// If this fraction of the cells is 0, the board is mostly unwritten.
        const MAX_ZERO_FRACTION: f64 = 5.0 / 8.0;

        let tile_count = self.cells.len() / TILE_CELL_COUNT;
        // A numbering from 1 uses this label. A single cell with it may be the special square.
        if self.count_cells_with_number(tile_count as i32) > 1 {
            return false;
        }
        let zero_count = self.count_cells_with_number(0);
        if zero_count < TILE_CELL_COUNT {
            return false;
        }
        // One tile, and possibly the special square.
        if zero_count <= TILE_CELL_COUNT + 1 {
            return true;
        }
        let max_label = self.iter_tile_numbers().max().unwrap_or(0);
        let has_repeating_labels =
            max_label <= MAX_REPEATING_LABEL && tile_count > max_label as usize + 1;
        has_repeating_labels && (zero_count as f64) < MAX_ZERO_FRACTION * self.cells.len() as f64
    }

    /// Returns a tile label that may instead denote unwritten cells: 0, or the label that `special`
    /// shares with other cells. Returns `None` for the board of a run, which has no such ambiguity.
    pub fn find_background_label(&self, special: Cell) -> Option<i32> {
        if !self.is_printed() {
            return None;
        }
        let is_on_other_cell = |&label: &i32| {
            Cell::iter_board(self.side)
                .any(|cell| cell != special && self.get_tile_number(cell) == Some(label))
        };
        [0].into_iter().chain(self.get_tile_number(special)).find(is_on_other_cell)
    }

    /// Returns the label of `cell`, or `None` if it is outside the board.
    pub fn get_label(&self, cell: Cell) -> Option<CellLabel> {
        cell.to_index(self.side).map(|index| self.cells[index])
    }

    /// Returns the number of the tile that covers `cell`, or `None` if it is uncovered.
    pub fn get_tile_number(&self, cell: Cell) -> Option<i32> {
        let number = match self.get_label(cell)? {
            CellLabel::Number(number) if number >= self.min_tile_number => number,
            CellLabel::Symbol(symbol) if self.tile_symbols.contains(&symbol) => symbol as i32,
            _ => return None,
        };
        if self.fill_label == Some(number) { None } else { Some(number) }
    }

    /// Returns the tile number of each covered cell, in row-major order.
    pub(super) fn iter_tile_numbers(&self) -> impl Iterator<Item = i32> {
        Cell::iter_board(self.side).filter_map(|cell| self.get_tile_number(cell))
    }

    pub fn list_uncovered_cells(&self) -> Vec<Cell> {
        Cell::iter_board(self.side).filter(|&cell| self.get_tile_number(cell).is_none()).collect()
    }

    /// Returns the only uncovered cell, or the one whose label differs from that of the others.
    pub fn find_distinct_uncovered_cell(&self) -> Option<Cell> {
        let uncovered_cells = self.list_uncovered_cells();
        let first_label = self.get_label(*uncovered_cells.first()?);
        let (matching_cells, other_cells): (Vec<Cell>, Vec<Cell>) =
            uncovered_cells.iter().partition(|&&cell| self.get_label(cell) == first_label);
        match (&matching_cells[..], &other_cells[..]) {
            // Of two cells, the first is chosen unless it has 0, the usual label of an unwritten cell.
            (&[cell], &[_]) if first_label != Some(CellLabel::Number(0)) => Some(cell),
            (_, &[cell]) | (&[cell], _) => Some(cell),
            _ => None,
        }
    }

    /// Returns the label of `cell` as it was printed.
    pub fn format_cell(&self, cell: Cell) -> String {
        let Some(label) = self.get_label(cell) else {
            return String::new();
        };
        if let Some(text) = self.label_texts.get(&label) {
            return text.clone();
        }
        match label {
            CellLabel::Number(number @ 1..=MAX_LETTER_TILE_NUMBER)
                if let Some(first_letter) = self.first_letter =>
            {
                char::from_u32(first_letter as u32 + number as u32 - 1).into_iter().collect()
            }
            CellLabel::Number(number) => number.to_string(),
            CellLabel::Symbol(symbol) => symbol.to_string(),
            CellLabel::Word(_) => String::new(),
        }
    }
}
