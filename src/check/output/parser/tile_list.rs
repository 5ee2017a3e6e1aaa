//! Builds a board from a tile list. Each line has three cells, or a corner and a shape as online
//! judges require.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::parsed_board::{BoardFormat, ParsedBoard, TilingMatch};
use super::tile_lines::{ListedTile, NumberLine, ORIENTATION_COUNT, TileList, count_tiles};
use crate::check::findings::{CheckNote, Fault, FaultDetail};
use crate::check::options::iter_coordinate_bases;
use crate::check::tiling::{Board, CellLabel, TILE_CELL_COUNT};
use crate::tiler::{Cell, QuadrantOrder};

/// The number of tiles at each end of a list from which its convention is inferred.
const MAX_SAMPLED_TILES: usize = 2000;

/// A text with more unrelated lines of three or more numbers is not a tile list.
const MAX_OTHER_LINES: usize = 4;

/// How a list numbers its coordinates and shapes.
#[derive(Clone, Copy)]
struct TileListConvention {
    coordinate_base: i64,
    first_shape: i64,
    /// For each shape, the cell of its 2 × 2 square that it leaves uncovered.
    shape_order: QuadrantOrder,
}

impl TileListConvention {
    /// Returns the convention under which the tiles of `list` cover the most cells. The most common
    /// convention is selected in a tie. `known_base` restricts the coordinate base.
    fn infer(list: &TileList, known_base: Option<i64>) -> Option<Self> {
        let first_shape = list.first_shape;
        let conventions = QuadrantOrder::iter_permutations().flat_map(|shape_order| {
            iter_coordinate_bases(known_base).map(move |coordinate_base| Self {
                coordinate_base,
                first_shape,
                shape_order,
            })
        });
        conventions.min_by_key(|convention| Reverse(convention.count_sampled_cells(list)))
    }

    /// Returns the number of distinct board cells that a sample of the tiles of `list` covers.
    fn count_sampled_cells(self, list: &TileList) -> usize {
        // The first and the last tiles together touch opposite edges of the board.
        let first_tiles = list.tiles.iter().take(MAX_SAMPLED_TILES);
        let last_tiles = list.tiles.iter().rev().take(MAX_SAMPLED_TILES);
        let cells = first_tiles.chain(last_tiles).flat_map(|&tile| self.compute_tile_cells(tile));
        let indexes: HashSet<usize> = cells.filter_map(|cell| cell.to_index(list.side)).collect();
        indexes.len()
    }

    /// Returns the 0-based cells of `tile`.
    fn compute_tile_cells(self, tile: ListedTile) -> [Cell; TILE_CELL_COUNT] {
        let cells = match tile {
            ListedTile::Cells(cells) => cells,
            ListedTile::CornerAndShape { corner, shape } => {
                let shape_index = (shape - self.first_shape).rem_euclid(ORIENTATION_COUNT);
                let missing_quadrant = self.shape_order.get_quadrant(shape_index as u8);
                // The direction towards the missing cell: an offset of 0 or 1 becomes -1 or 1.
                let row_direction = 2 * missing_quadrant.row_offset() - 1;
                let column_direction = 2 * missing_quadrant.column_offset() - 1;
                [corner, corner.offset_by(row_direction, 0), corner.offset_by(0, column_direction)]
            }
        };
        cells.map(|cell| cell.offset_by(-self.coordinate_base, -self.coordinate_base))
    }

    /// Returns the notes on how `tiles` were interpreted, or `None` if there is no tile.
    fn build_notes(self, tiles: &[ListedTile]) -> Option<Vec<CheckNote>> {
        let Self { coordinate_base, first_shape, shape_order } = self;
        let tile_count = tiles.len();
        if let ListedTile::Cells(_) = tiles.first()? {
            return Some(vec![CheckNote::CellTripleList { tile_count, coordinate_base }]);
        }
        let mut notes = vec![CheckNote::CornerShapeList { tile_count, coordinate_base }];
        if first_shape != 1 || shape_order != QuadrantOrder::TEXTBOOK {
            notes.push(CheckNote::NonstandardShapes { first_shape, shape_order });
        }
        Some(notes)
    }
}

/// The result of placing the tiles of a list on an empty board.
struct TileListCoverage {
    side: i64,
    /// In row-major order, the 1-based list position of the first tile on each cell.
    cells: Vec<CellLabel>,
    overlapping_cells: Vec<Cell>,
    off_board_cells: Vec<Cell>,
    /// The number of tiles that are L-shaped tiles and lie on the board.
    valid_tile_count: usize,
}

impl TileListCoverage {
    fn new(list: &TileList, convention: TileListConvention) -> Self {
        let side = list.side;
        let mut coverage = Self {
            side,
            cells: vec![CellLabel::UNWRITTEN; (side * side) as usize],
            overlapping_cells: Vec::new(),
            off_board_cells: Vec::new(),
            valid_tile_count: 0,
        };
        for (&tile, tile_number) in list.tiles.iter().zip(1..) {
            coverage.place_tile(convention.compute_tile_cells(tile), tile_number);
        }
        coverage
    }

    fn place_tile(&mut self, tile_cells: [Cell; TILE_CELL_COUNT], tile_number: i32) {
        let is_on_board = tile_cells.iter().all(|cell| cell.to_index(self.side).is_some());
        if is_on_board && Cell::is_l_shape(tile_cells) {
            self.valid_tile_count += 1;
        }
        for cell in tile_cells {
            match cell.to_index(self.side) {
                Some(index) if self.cells[index] == CellLabel::UNWRITTEN => {
                    self.cells[index] = CellLabel::Number(tile_number);
                }
                Some(_) => self.overlapping_cells.push(cell),
                None => self.off_board_cells.push(cell),
            }
        }
    }

    /// Returns the uncovered cell, or `None` unless there is exactly one.
    fn find_only_uncovered_cell(&self) -> Option<Cell> {
        let mut uncovered_cells = Cell::iter_board(self.side)
            .zip(&self.cells)
            .filter(|&(_, &label)| label == CellLabel::UNWRITTEN);
        let (cell, _) = uncovered_cells.next()?;
        if uncovered_cells.next().is_none() { Some(cell) } else { None }
    }

    /// Returns the `TilingMatch` of a list of `line_count` lines, including the malformed ones.
    fn compute_tiling_match(&self, line_count: usize) -> TilingMatch {
        let expected_count = count_tiles(self.side);
        if self.valid_tile_count == expected_count
            && line_count == expected_count
            && self.overlapping_cells.is_empty()
        {
            return TilingMatch::Complete;
        }
        let is_mostly_valid = self.valid_tile_count > expected_count.max(line_count) / 2;
        if is_mostly_valid { TilingMatch::Partial } else { TilingMatch::Weak }
    }
}

/// Returns the board of the tile list in `text`, with each tile labelled by its list position.
/// `coordinate_base` is the index of the first row and column, or `None` to infer it.
pub fn parse_tile_list(text: &str, coordinate_base: Option<i64>) -> Option<ParsedBoard> {
    let list = TileList::parse(text)?;
    if list.other_line_count > MAX_OTHER_LINES || list.other_line_count >= count_tiles(list.side) {
        return None;
    }
    let convention = TileListConvention::infer(&list, coordinate_base)?;
    let notes = convention.build_notes(&list.tiles)?;
    let coverage = TileListCoverage::new(&list, convention);

    let mut malformed_lines: Vec<&NumberLine> = Vec::new();
    // A line that resembles a tile is the echoed input only if it names the uncovered cell.
    if let Some(special) = coverage.find_only_uncovered_cell() {
        malformed_lines
            .extend(list.input_lines.iter().filter(|line| !line.matches_input(list.side, special)));
    }
    malformed_lines.extend(&list.malformed_lines);
    let tiling_match = coverage.compute_tiling_match(list.tiles.len() + malformed_lines.len());

    let mut faults: Vec<Fault> = Vec::new();
    if let Some(first_line) = malformed_lines.first() {
        faults.push(Fault::without_cells(FaultDetail::MalformedLines {
            count: malformed_lines.len(),
            first_numbers: first_line.numbers.clone(),
        }));
    }
    if !coverage.overlapping_cells.is_empty() {
        faults.push(Fault::new(FaultDetail::Overlap, coverage.overlapping_cells));
    }
    if !coverage.off_board_cells.is_empty() {
        faults.push(Fault::new(FaultDetail::OffBoard, coverage.off_board_cells));
    }
    let board = Board::new(list.side as usize, coverage.cells);
    Some(ParsedBoard { notes, faults, ..ParsedBoard::new(board, BoardFormat::List, tiling_match) })
}
