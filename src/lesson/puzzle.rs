//! A board that the user tiles manually.

use crate::i18n::{Message, msg};
use crate::tiler::{Args, Cell, Problem, Program, Quadrant, RecursionNode};

/// The largest board side that can be tiled manually.
const MAX_PUZZLE_SIDE: i64 = 16;

/// A board and the tiles that are placed on it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub problem: Problem,
    /// The tiles in placement order, each with its cells sorted.
    pub tiles: Vec<[Cell; 3]>,
}

impl Puzzle {
    /// Creates an empty board for `problem`. Fails unless its side is from 2 to `MAX_PUZZLE_SIDE`.
    pub fn new(problem: Problem) -> Result<Self, Message> {
        if !(2..=MAX_PUZZLE_SIDE).contains(&problem.side()) {
            return Err(msg!("puzzle-size", side = problem.side(), limit = MAX_PUZZLE_SIDE));
        }
        Ok(Self { problem, tiles: Vec::new() })
    }

    /// Returns the index of the tile that covers `cell`, or `None` if there is none.
    pub fn find_tile_index(&self, cell: Cell) -> Option<usize> {
        self.tiles.iter().position(|tile| tile.contains(&cell))
    }

    /// Returns whether every cell except the special square is covered.
    pub fn is_complete(&self) -> bool {
        self.tiles.len() as u64 == self.problem.tiles()
    }

    /// Returns whether `cell` is on the board, and is neither the special square nor covered.
    pub fn is_free(&self, cell: Cell) -> bool {
        cell.to_index(self.problem.side()).is_some()
            && cell != self.problem.special()
            && self.find_tile_index(cell).is_none()
    }

    /// Places a tile on `cells`. Fails unless they are free and form an L-shaped tile.
    pub fn place_tile(&mut self, mut cells: [Cell; 3]) -> Result<(), Message> {
        let side = self.problem.side();
        if let Some(cell) = cells.iter().find(|cell| cell.to_index(side).is_none()) {
            return Err(msg!("off-board", cell, side, last = side - 1));
        }
        if !Cell::is_l_shape(cells) {
            return Err(msg!("puzzle-not-an-l"));
        }
        if cells.contains(&self.problem.special()) {
            return Err(msg!("puzzle-on-special", cell = self.problem.special()));
        }
        if let Some(Cell { row, col }) = self.find_covered_cell(cells) {
            return Err(msg!("puzzle-overlap", row, col));
        }
        cells.sort_unstable();
        self.tiles.push(cells);
        Ok(())
    }

    /// Returns the first of `cells` that a tile covers.
    fn find_covered_cell(&self, cells: [Cell; 3]) -> Option<Cell> {
        cells.into_iter().find(|&cell| self.find_tile_index(cell).is_some())
    }

    /// Returns the only corner that is not free in the 2 × 2 square with the top-left cell `origin`.
    /// Returns `None` if there are none or several.
    pub fn find_unique_gap(&self, origin: Cell) -> Option<Quadrant> {
        let mut occupied_corners = Quadrant::ALL
            .into_iter()
            .filter(|&corner| !self.is_free(get_corner_cell(origin, corner)));
        let first_corner = occupied_corners.next()?;
        if occupied_corners.next().is_some() {
            return None;
        }
        Some(first_corner)
    }

    /// Returns the cells of the 2 × 2 square with the top-left cell `origin`, except `missing_corner`.
    pub fn compute_tile_cells(origin: Cell, missing_corner: Quadrant) -> [Cell; 3] {
        let special = get_corner_cell(origin, missing_corner);
        Args { tr: origin.row, tc: origin.col, dr: special.row, dc: special.col, size: 2 }
            .tile_cells()
    }

    /// Places a tile in the 2 × 2 square with the top-left cell `origin`. If `missing_corner` is
    /// `None`, exactly one corner of that square must be occupied.
    pub fn place_tile_in_square(
        &mut self,
        origin: Cell,
        missing_corner: Option<Quadrant>,
    ) -> Result<(), Message> {
        let side = self.problem.side();
        if origin.to_index(side - 1).is_none() {
            return Err(msg!("puzzle-no-square", cell = origin, last = side - 2));
        }
        let Some(missing_corner) = missing_corner.or_else(|| self.find_unique_gap(origin)) else {
            return Err(msg!("puzzle-omitted-corner-required", row = origin.row, col = origin.col));
        };
        self.place_tile(Self::compute_tile_cells(origin, missing_corner))
    }

    /// Removes the tile that covers `cell`. Fails if there is none.
    pub fn remove_tile(&mut self, cell: Cell) -> Result<(), Message> {
        let Some(tile_index) = self.find_tile_index(cell) else {
            return Err(msg!("puzzle-no-tile-at-cell", cell));
        };
        self.tiles.remove(tile_index);
        Ok(())
    }

    /// Compares the placed tiles with those of `program`: all of them if the board is complete, and
    /// otherwise the last one. Returns `None` if the comparison produces no feedback.
    pub fn compare_with_program(&self, program: &Program) -> Option<Message> {
        let program_tiles: Vec<[Cell; 3]> = RecursionNode::new_root(self.problem, program)
            .iter_tile_nodes(program)
            .map(|node| node.args.tile_cells())
            .collect();
        let program_indexes: Vec<Option<usize>> = self
            .tiles
            .iter()
            .map(|tile| program_tiles.iter().position(|program_tile| program_tile == tile))
            .collect();
        if self.is_complete() {
            Some(describe_complete_tiling(&program_indexes))
        } else {
            describe_last_tile(&program_indexes)
        }
    }

    /// Returns the first free cell that no further tile can cover.
    pub fn find_uncoverable_cell(&self) -> Option<Cell> {
        Cell::iter_board(self.problem.side())
            .find(|&cell| self.is_free(cell) && !self.can_cover_cell(cell))
    }

    /// Returns whether a 2 × 2 square that contains the free `cell` has at least 3 free cells.
    fn can_cover_cell(&self, cell: Cell) -> bool {
        Cell::iter_board(2).any(|offset| {
            let origin = cell.offset_by(-offset.row, -offset.col);
            self.count_free_corners(origin) >= 3
        })
    }

    /// Returns the number of free cells in the 2 × 2 square with the top-left cell `origin`.
    fn count_free_corners(&self, origin: Cell) -> usize {
        let corner_cells = Quadrant::ALL.map(|corner| get_corner_cell(origin, corner));
        corner_cells.into_iter().filter(|&cell| self.is_free(cell)).count()
    }

    /// Iterates over the calls of the textbook program that place a tile, in call order.
    fn iter_reference_tiles(&self) -> impl Iterator<Item = RecursionNode> + use<> {
        RecursionNode::new_root(self.problem, &Program::TEXTBOOK)
            .iter_tile_nodes(&Program::TEXTBOOK)
    }

    /// Returns a hint that names the first missing tile of the textbook program, or a tile that
    /// overlaps it. Returns `None` if no such tile is missing.
    pub fn build_hint(&self) -> Option<Message> {
        let missing_node = self
            .iter_reference_tiles()
            .find(|node| !self.tiles.contains(&node.args.tile_cells()))?;
        let args = missing_node.args;
        let cells = args.tile_cells();
        if let Some(Cell { row, col }) = self.find_covered_cell(cells) {
            return Some(msg!("puzzle-hint-remove", row, col));
        }
        Some(msg!(
            "puzzle-hint",
            side = args.size,
            origin = args.origin(),
            special = args.special(),
            cells = format_tile(&cells)
        ))
    }

    /// Replaces the placed tiles with the tiling of the textbook program.
    pub fn solve(&mut self) {
        self.tiles = self.iter_reference_tiles().map(|node| node.args.tile_cells()).collect();
    }

    /// Returns the stored form of the tiling: the cells of each tile, with `;` between tiles.
    pub fn serialize_tiles(&self) -> String {
        self.tiles.iter().map(format_tile).collect::<Vec<String>>().join("; ")
    }

    /// Places the tiles in `stored_tiles`, the output of [`Self::serialize_tiles`]. Stops and returns
    /// `false` at the first tile that is malformed or cannot be placed.
    pub fn restore_tiles(&mut self, stored_tiles: &str) -> bool {
        for tile_text in stored_tiles.split(';') {
            let Some(cells) = parse_tile(tile_text) else { return false };
            if self.place_tile(cells).is_err() {
                return false;
            }
        }
        true
    }
}

/// Returns the cell at `corner` of the 2 × 2 square with the top-left cell `origin`.
fn get_corner_cell(origin: Cell, corner: Quadrant) -> Cell {
    origin.offset_by(corner.row_offset(), corner.column_offset())
}

/// Describes how a complete tiling differs from the program's. `program_indexes` has, for each
/// placed tile, its index in the program's order, or `None` if the program has no such tile.
fn describe_complete_tiling(program_indexes: &[Option<usize>]) -> Message {
    if program_indexes.contains(&None) {
        return msg!("puzzle-other-tiling");
    }
    if let Some(tile_index) = find_first_mismatch(program_indexes)
        && let Some(program_index) = program_indexes[tile_index]
    {
        return msg!(
            "puzzle-other-order",
            user_tile = tile_index + 1,
            program_tile = program_index + 1
        );
    }
    msg!("puzzle-same-order")
}

/// Describes how the last tile differs from the program's, or returns `None` if there is no new
/// difference. `program_indexes` is as for [`describe_complete_tiling`].
fn describe_last_tile(program_indexes: &[Option<usize>]) -> Option<Message> {
    let Some(program_index) = program_indexes.last()? else {
        return Some(msg!("puzzle-tile-not-in-reference"));
    };
    // Only the first mismatch is reported, since it also shifts every later tile.
    if find_first_mismatch(program_indexes) != Some(program_indexes.len() - 1) {
        return None;
    }
    Some(msg!("puzzle-tile-out-of-order", program_tile = program_index + 1))
}

/// Returns the first index at which `program_indexes` does not contain that same index.
fn find_first_mismatch(program_indexes: &[Option<usize>]) -> Option<usize> {
    (0..program_indexes.len()).find(|&tile_index| program_indexes[tile_index] != Some(tile_index))
}

/// Formats `cells` as three pairs of row and column, as the `place` command accepts them.
fn format_tile(cells: &[Cell; 3]) -> String {
    cells.map(|cell| format!("{} {}", cell.row, cell.col)).join("  ")
}

/// Parses the output of [`format_tile`]. Returns `None` unless `text` starts with exactly 6 integers.
fn parse_tile(text: &str) -> Option<[Cell; 3]> {
    let mut numbers = text.split_whitespace().map_while(|word| word.parse::<i64>().ok());
    let mut parse_cell = || Some(Cell::new(numbers.next()?, numbers.next()?));
    let cells = [parse_cell()?, parse_cell()?, parse_cell()?];
    if numbers.next().is_some() {
        return None;
    }
    Some(cells)
}
