//! Classifies the lines of a text as tiles, malformed tiles, echoed input or unrelated output.

use std::ops::Range;

use super::tokenizer::scan_tokens;
use crate::check::output::special_square::is_side_or_exponent;
use crate::check::tiling::{Board, CellLabel, TILE_CELL_COUNT};
use crate::tiler::Cell;

/// The number of orientations of an L-shaped tile.
pub const ORIENTATION_COUNT: i64 = 4;

/// A line with this many numbers is too long to be a tile, even a malformed one.
const MAX_LINE_NUMBERS: usize = 8;

/// The fewest numbers that denote a tile: a row, a column and a shape.
const MIN_TILE_NUMBERS: usize = 3;

/// 1.5 times the tile count of the largest board.
const MAX_LINE_COUNT: usize = Board::MAX_SIDE * Board::MAX_SIDE / 2;

/// One tile of a list, in the list's own coordinates.
#[derive(Clone, Copy)]
pub enum ListedTile {
    /// The corner cell of the L-shaped tile, and a number for its orientation.
    CornerAndShape { corner: Cell, shape: i64 },
    /// The three cells of the L-shaped tile.
    Cells([Cell; TILE_CELL_COUNT]),
}

/// A line that has at least two numbers.
pub struct NumberLine {
    /// The first [`MAX_LINE_NUMBERS`] numbers.
    pub numbers: Vec<i32>,
    /// The number of other tokens.
    word_count: usize,
}

/// Returns the number of tiles on a board of `side`.
pub fn count_tiles(side: i64) -> usize {
    (side * side) as usize / TILE_CELL_COUNT
}

fn build_cell(row: i32, col: i32) -> Cell {
    Cell::new(row.into(), col.into())
}

impl NumberLine {
    fn parse(line: &str) -> Option<Self> {
        let mut numbers: Vec<i32> = Vec::new();
        let mut word_count = 0;
        scan_tokens(line, |token| match token.map(|token| token.label) {
            Some(CellLabel::Number(number)) if numbers.len() < MAX_LINE_NUMBERS => {
                numbers.push(number)
            }
            _ => word_count += 1,
        });
        if numbers.len() > 1 { Some(Self { numbers, word_count }) } else { None }
    }

    /// Parses a row, a column and a 0-based or 1-based shape, optionally after a tile number.
    fn parse_corner_and_shape(&self) -> Option<ListedTile> {
        let ([row, col, shape] | [_, row, col, shape]) = self.numbers[..] else {
            return None;
        };
        let shape = i64::from(shape);
        if !(0..=ORIENTATION_COUNT).contains(&shape) {
            return None;
        }
        Some(ListedTile::CornerAndShape { corner: build_cell(row, col), shape })
    }

    /// Parses three pairs of a row and a column, optionally after a tile number.
    fn parse_cells(&self) -> Option<ListedTile> {
        let ([row1, col1, row2, col2, row3, col3] | [_, row1, col1, row2, col2, row3, col3]) =
            self.numbers[..]
        else {
            return None;
        };
        Some(ListedTile::Cells([
            build_cell(row1, col1),
            build_cell(row2, col2),
            build_cell(row3, col3),
        ]))
    }

    /// Returns whether the numbers are the cell `special`, 0-based or 1-based, either alone or next
    /// to the size of a board of `side`.
    pub fn matches_input(&self, side: i64, special: Cell) -> bool {
        let is_special =
            |row: i32, col: i32| [special, special.offset_by(1, 1)].contains(&build_cell(row, col));
        if let [row, col] = self.numbers[..] {
            return is_special(row, col);
        }
        let is_size = |number: i32| is_side_or_exponent(number.into(), side);
        self.numbers.array_windows().any(|&[first_number, second_number, third_number]| {
            (is_size(first_number) && is_special(second_number, third_number))
                || (is_special(first_number, second_number) && is_size(third_number))
        })
    }
}

/// The lines of a text, grouped by their role in its tile list.
pub struct TileList {
    /// The side of the board whose tile count is closest to that of the list.
    pub side: i64,
    pub tiles: Vec<ListedTile>,
    /// The number of the first shape: 0 or 1.
    pub first_shape: i64,
    /// The lines of the list that denote no tile.
    pub malformed_lines: Vec<NumberLine>,
    /// The lines next to the list that resemble a tile, but may be the echoed input.
    pub input_lines: Vec<NumberLine>,
    /// The number of lines outside the list that have enough numbers for a tile.
    pub other_line_count: usize,
}

/// The position of a list among the number lines, and the form of its last tile line.
struct TileListLayout {
    side: i64,
    /// The indexes from the first tile line through the last.
    tile_range: Range<usize>,
    word_count: usize,
    number_count: usize,
}

/// The role of a line that does not parse as a tile.
enum NonTileLine {
    PossibleInput,
    Malformed,
    Unrelated,
}

impl TileListLayout {
    /// Classifies `line`, which is at `index` among the number lines and does not parse as a tile.
    fn classify_line(&self, line: &NumberLine, index: usize) -> NonTileLine {
        let is_between_tiles = self.tile_range.contains(&index);
        if line.word_count != self.word_count {
            let has_word_for_number =
                line.word_count + line.numbers.len() == self.word_count + self.number_count;
            if is_between_tiles && has_word_for_number {
                return NonTileLine::Malformed;
            }
            return NonTileLine::Unrelated;
        }
        let is_short = line.numbers.len() < MIN_TILE_NUMBERS;
        let may_be_input = index < self.tile_range.start
            && line.numbers.iter().any(|&number| is_side_or_exponent(number.into(), self.side));
        let is_truncated_last_line = is_short && index == self.tile_range.end;
        if (may_be_input && line.numbers.len() == self.number_count) || is_truncated_last_line {
            return NonTileLine::PossibleInput;
        }
        let is_in_list = is_between_tiles || !(is_short || may_be_input);
        if is_in_list && line.numbers.len() < MAX_LINE_NUMBERS {
            return NonTileLine::Malformed;
        }
        NonTileLine::Unrelated
    }
}

impl TileList {
    /// Parses the list in `text`, in the more frequent of the two line formats. Returns `None` if
    /// `text` has no tile or too many lines.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lines: Vec<NumberLine> =
            text.lines().filter_map(NumberLine::parse).take(MAX_LINE_COUNT + 1).collect();
        if lines.len() > MAX_LINE_COUNT {
            return None;
        }
        let corner_count = lines.iter().filter_map(NumberLine::parse_corner_and_shape).count();
        let triple_count = lines.iter().filter_map(NumberLine::parse_cells).count();
        let parse_tile = if corner_count > triple_count {
            NumberLine::parse_corner_and_shape
        } else {
            NumberLine::parse_cells
        };
        let is_tile = |line: &NumberLine| parse_tile(line).is_some();
        let tile_count = corner_count.max(triple_count);
        let side = (1..=Board::MAX_SIDE.ilog2())
            .map(|exponent| 1_i64 << exponent)
            .min_by_key(|&side| count_tiles(side).abs_diff(tile_count))?;

        let mut first_index = lines.iter().position(is_tile)?;
        let mut input_lines: Vec<NumberLine> = Vec::new();
        // The echoed input, a size and a cell, also parses as a corner and a shape.
        if let Some(ListedTile::CornerAndShape { corner, .. }) = parse_tile(&lines[first_index])
            && tile_count == count_tiles(side) + 1
            && is_side_or_exponent(corner.row, side)
        {
            input_lines.push(lines.remove(first_index));
            first_index = lines.iter().position(is_tile)?;
        }
        let last_index = lines.iter().rposition(is_tile)?;
        let layout = TileListLayout {
            side,
            tile_range: first_index..last_index + 1,
            word_count: lines[last_index].word_count,
            number_count: lines[last_index].numbers.len(),
        };
        // A line with a prompt cannot be mistaken for a tile.
        input_lines.retain(|line| line.word_count == layout.word_count);

        let mut list = Self {
            side,
            tiles: Vec::new(),
            first_shape: infer_first_shape(lines.iter().filter_map(parse_tile)),
            malformed_lines: Vec::new(),
            input_lines,
            other_line_count: 0,
        };
        for (index, line) in lines.into_iter().enumerate() {
            match parse_tile(&line) {
                Some(tile) if list.has_valid_shape(tile) => list.tiles.push(tile),
                Some(_) => list.malformed_lines.push(line),
                None => list.add_non_tile_line(layout.classify_line(&line, index), line),
            }
        }
        Some(list)
    }

    fn has_valid_shape(&self, tile: ListedTile) -> bool {
        match tile {
            ListedTile::CornerAndShape { shape, .. } => {
                (self.first_shape..self.first_shape + ORIENTATION_COUNT).contains(&shape)
            }
            ListedTile::Cells(_) => true,
        }
    }

    fn add_non_tile_line(&mut self, role: NonTileLine, line: NumberLine) {
        match role {
            NonTileLine::PossibleInput => self.input_lines.push(line),
            NonTileLine::Malformed => self.malformed_lines.push(line),
            NonTileLine::Unrelated if line.numbers.len() >= MIN_TILE_NUMBERS => {
                self.other_line_count += 1
            }
            NonTileLine::Unrelated => {}
        }
    }
}

/// Returns 0 if more `tiles` have shape 0 than shape 4, and otherwise 1.
fn infer_first_shape(tiles: impl Iterator<Item = ListedTile>) -> i64 {
    let mut zero_count = 0;
    let mut four_count = 0;
    for tile in tiles {
        match tile {
            ListedTile::CornerAndShape { shape: 0, .. } => zero_count += 1,
            ListedTile::CornerAndShape { shape: ORIENTATION_COUNT, .. } => four_count += 1,
            _ => {}
        }
    }
    if zero_count > four_count { 0 } else { 1 }
}
