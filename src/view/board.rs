//! The contents of a board, cell by cell, before it is drawn as text or as an image.

use std::collections::{HashMap, HashSet};

use super::board_cell::compute_tile_color;
use super::{BoardCellContent, BoardCellView, CellHighlight};
use crate::check::{Board, CheckReport};
use crate::debugger::{BoardWrite, Cursor, StepEvent, SubBoard};
use crate::lesson::Puzzle;
use crate::tiler::{Cell, Problem};

/// The size of the smallest sub-board that has a tile.
const MIN_TILED_SIZE: i64 = 2;

/// The number of tile colours.
const COLOR_COUNT: usize = 3;

/// A board whose cells are computed on demand, since it may have 2^60 of them.
pub struct BoardView {
    pub side: i64,
    /// The sub-board of the selected call.
    pub active_sub_board: Option<SubBoard>,
    /// Whether the lines that split `active_sub_board` into quadrants are drawn.
    pub is_split: bool,
    /// The cell that a viewport must contain. With `None` it is centred on `active_sub_board`.
    pub focus: Option<Cell>,
    /// The cells that are dimmed regardless of `active_sub_board`.
    dimmed_cells: HashSet<Cell>,
    build_cell: Box<dyn Fn(Cell) -> BoardCellView>,
}

impl BoardView {
    fn from_fn(
        side: i64,
        focus: Option<Cell>,
        build_cell: impl Fn(Cell) -> BoardCellView + 'static,
    ) -> Self {
        Self {
            side,
            active_sub_board: None,
            is_split: false,
            focus,
            dimmed_cells: HashSet::new(),
            build_cell: Box::new(build_cell),
        }
    }

    /// Returns the session's board at the step of `cursor`. `queried_cell` is highlighted instead
    /// of the cell that the step marked.
    pub fn from_cursor(cursor: &Cursor, queried_cell: Option<Cell>) -> Self {
        let timeline = cursor.timeline.clone();
        let step = cursor.step();
        let problem = cursor.config.problem;
        let label_scheme = cursor.config.label_scheme();
        let active_sub_board = cursor.selected_frame().and_then(|frame| frame.drawable_sub_board());
        let local_special = active_sub_board.and_then(|sub_board| sub_board.special);
        let active_cell = queried_cell.or(cursor.snapshot.written_cell());
        let pending_cells = collect_pending_cells(cursor);
        let build_cell = move |cell: Cell| {
            let mut cell_view = match timeline.find_last_write(cell, step) {
                Some(write) => BoardCellView::from_write(write, label_scheme),
                None if cell != problem.special()
                    && let Some(&content) = pending_cells.get(&cell) =>
                {
                    BoardCellView::from_content(content)
                }
                None => build_unwritten_cell(problem, cell),
            };
            cell_view.highlight = if active_cell == Some(cell) {
                Some(CellHighlight::Active)
            } else if cell == problem.special() && cell_view.content != BoardCellContent::Special {
                Some(CellHighlight::Error)
            } else if local_special == Some(cell) {
                Some(CellHighlight::LocalSpecial)
            } else {
                None
            };
            cell_view
        };

        let default_focus = if active_sub_board.is_none() { Some(problem.special()) } else { None };
        let is_split = cursor.selected_frame_index == 0
            && matches!(cursor.snapshot.event, Some(StepEvent::Tile(_)));
        let board_view = Self::from_fn(problem.side(), queried_cell.or(default_focus), build_cell);
        Self { active_sub_board, is_split, ..board_view }
    }

    /// Returns the final board with only the tiles of calls whose size is at least `level_size`,
    /// and the number of tiles of exactly that level. The tiles of larger calls are dimmed.
    pub fn from_level(cursor: &Cursor, level_size: i64) -> (Self, usize) {
        let problem = cursor.config.problem;
        let label_scheme = cursor.config.label_scheme();
        let mut dimmed_cells = HashSet::new();
        let mut level_tile_ids = HashSet::new();
        let mut cell_views = Vec::new();
        for cell in Cell::iter_board(problem.side()) {
            let mut writes = cursor.timeline.list_writes(cell).into_iter();
            let Some(write) = writes.rfind(|write| get_level_size(write) >= level_size) else {
                cell_views.push(build_unwritten_cell(problem, cell));
                continue;
            };
            if get_level_size(&write) > level_size {
                dimmed_cells.insert(cell);
            } else {
                level_tile_ids.insert(write.tile_id);
            }
            cell_views.push(BoardCellView::from_write(write, label_scheme));
        }
        let board_view = Self::from_cells(problem.side(), cell_views);
        (board_view.with_dimmed_cells(dimmed_cells), level_tile_ids.len())
    }

    /// Returns the board of `cell_views` in row-major order, focused on the first highlighted cell.
    pub(super) fn from_cells(side: i64, cell_views: Vec<BoardCellView>) -> Self {
        let highlighted_index = cell_views.iter().position(|view| view.highlight.is_some());
        let focus_index = highlighted_index.unwrap_or(0) as i64;
        let focus = Cell::new(focus_index / side, focus_index % side);
        Self::from_fn(side, Some(focus), move |cell| {
            cell_views[(cell.row * side + cell.col) as usize].clone()
        })
    }

    /// Returns the board of `puzzle`. `preview_cells` is where the next tile would be placed.
    pub fn from_puzzle(puzzle: &Puzzle, preview_cells: Option<[Cell; 3]>) -> Self {
        let side = puzzle.problem.side();
        let build_cell = |cell: Cell| {
            let is_previewed = preview_cells.is_some_and(|cells| cells.contains(&cell));
            let mut cell_view = build_puzzle_cell(puzzle, cell);
            if is_previewed && !puzzle.is_free(cell) {
                cell_view.highlight = Some(CellHighlight::Error);
            }
            if is_previewed && cell_view.content == BoardCellContent::Empty {
                let tile_index = puzzle.tiles.len();
                cell_view.content = BoardCellContent::Pending {
                    id: tile_index as u64,
                    color: (tile_index % COLOR_COUNT) as u8,
                    label: tile_index as i64 + 1,
                    is_selected_frame: true,
                };
            }
            cell_view
        };
        let focus = match preview_cells.or(puzzle.tiles.last().copied()) {
            Some(cells) => cells[0],
            None => puzzle.problem.special(),
        };
        let cell_views = Cell::iter_board(side).map(build_cell).collect();
        Self { focus: Some(focus), ..Self::from_cells(side, cell_views) }
    }

    /// Returns the parsed `board`, with the faulty cells of `report` highlighted.
    pub fn from_report(board: &Board, report: &CheckReport) -> Self {
        let board = board.clone();
        let special = report.special;
        let fault_cells = report.faults.iter().flat_map(|fault| &fault.cells);
        let mut reported_cells = fault_cells.chain(&report.highlighted_cells).copied();
        let faulty_cells: HashSet<Cell> = reported_cells.clone().collect();
        let first_faulty_cell = reported_cells.find(|cell| cell.to_index(board.side).is_some());
        let focus = first_faulty_cell.or(special).unwrap_or(Cell::new(0, 0));
        Self::from_fn(board.side, Some(focus), move |cell| {
            let is_faulty = faulty_cells.contains(&cell);
            if special == Some(cell) && !is_faulty {
                return BoardCellView::from_content(BoardCellContent::Special);
            }
            let content = match board.get_tile_number(cell) {
                Some(tile) => BoardCellContent::Tile { id: tile as u64, color: (tile % 3) as u8 },
                None => BoardCellContent::Empty,
            };
            let highlight = if is_faulty { Some(CellHighlight::Error) } else { None };
            BoardCellView { content, label: board.format_cell(cell), highlight }
        })
    }

    pub(super) fn with_dimmed_cells(self, dimmed_cells: HashSet<Cell>) -> Self {
        Self { dimmed_cells, ..self }
    }

    /// Returns only the written cells, without the highlights of the step and the selected call.
    pub fn without_annotations(self) -> Self {
        let side = self.side;
        let focus = self.focus.or(self.active_sub_board.map(|sub_board| sub_board.origin));
        let build_cell = self.without_pending_cells().build_cell;
        Self::from_fn(side, focus, move |cell| BoardCellView {
            highlight: None,
            ..build_cell(cell)
        })
    }

    /// Returns the same board with its pending cells shown as empty.
    pub fn without_pending_cells(self) -> Self {
        let build_original_cell = self.build_cell;
        let build_cell = move |cell: Cell| {
            let mut cell_view = build_original_cell(cell);
            if let BoardCellContent::Pending { .. } = cell_view.content {
                cell_view.content = BoardCellContent::Empty;
            }
            cell_view
        };
        Self { build_cell: Box::new(build_cell), ..self }
    }

    pub fn get_cell(&self, cell: Cell) -> BoardCellView {
        (self.build_cell)(cell)
    }

    /// Returns whether `cell` is drawn at full intensity.
    pub fn is_active(&self, cell: Cell) -> bool {
        self.active_sub_board.is_none_or(|sub_board| sub_board.contains(cell))
            && !self.dimmed_cells.contains(&cell)
    }

    /// Returns the top-left cell of a viewport of `row_count` × `column_count` cells that follows
    /// the focus or the selected call.
    pub fn compute_viewport_origin(&self, row_count: i64, column_count: i64) -> Cell {
        // All calls within one aligned block share a viewport, so that it rarely moves.
        let block_size = 1 << row_count.min(column_count).ilog2();
        let (target, target_size) = match (self.focus, self.active_sub_board) {
            (None, Some(sub_board)) => (sub_board.origin, sub_board.size.max(block_size)),
            (focus, _) => (focus.unwrap_or(Cell::new(0, 0)), block_size),
        };
        let compute_start = |coordinate: i64, length: i64| {
            let center = coordinate - coordinate % block_size + target_size / 2;
            (center - length / 2).clamp(0, self.side - length)
        };
        Cell::new(compute_start(target.row, row_count), compute_start(target.col, column_count))
    }
}

/// Returns the cells that the frames of `cursor` have reserved and not marked yet.
fn collect_pending_cells(cursor: &Cursor) -> HashMap<Cell, BoardCellContent> {
    let stack = &cursor.snapshot.stack;
    let label_scheme = cursor.config.label_scheme();
    let mut pending_cells = HashMap::new();
    for (stack_index, frame) in stack.iter().enumerate() {
        let (Some(tile), Some(args)) = (&frame.reserved_tile, frame.standard_args()) else {
            continue;
        };
        let frame_number = stack.len() - 1 - stack_index;
        let content = BoardCellContent::Pending {
            id: tile.number,
            color: compute_tile_color(tile.number, args),
            label: label_scheme.compute_label(tile.number, args) as i64,
            is_selected_frame: frame_number == cursor.selected_frame_index,
        };
        pending_cells.extend(tile.pending_cells.iter().map(|&cell| (cell, content)));
    }
    pending_cells
}

/// Returns the size of the call that made `write`. A smaller or unknown size counts as the lowest
/// level.
fn get_level_size(write: &BoardWrite) -> i64 {
    write.sub_board.map_or(MIN_TILED_SIZE, |sub_board| sub_board.size.max(MIN_TILED_SIZE))
}

/// Returns `cell` as it is on the initial board of `problem`.
fn build_unwritten_cell(problem: Problem, cell: Cell) -> BoardCellView {
    if cell == problem.special() {
        BoardCellView::from_content(BoardCellContent::Special)
    } else {
        BoardCellView::from_content(BoardCellContent::Empty)
    }
}

/// Returns `cell` of `puzzle`, whose tiles are numbered from 1 in placement order.
fn build_puzzle_cell(puzzle: &Puzzle, cell: Cell) -> BoardCellView {
    let Some(tile_index) = puzzle.find_tile_index(cell) else {
        return build_unwritten_cell(puzzle.problem, cell);
    };
    let color = (tile_index % COLOR_COUNT) as u8;
    BoardCellView {
        content: BoardCellContent::Tile { id: tile_index as u64, color },
        label: (tile_index + 1).to_string(),
        highlight: None,
    }
}
