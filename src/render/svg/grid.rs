//! Draws one board: its cells, outlines, highlights and rulers.

use std::fmt::Write;

use super::drawing::{BoundingBox, SvgDrawing};
use super::style::{
    ACCENT_COLOR, BACKGROUND_COLOR, BRIGHT_TILE_COLORS, FOREGROUND_COLOR, GRID_COLOR, MUTED_COLOR,
    PALE_TILE_COLORS, StrokeStyle, TextStyle,
};
use crate::tiler::Cell;
use crate::view::{BoardCellContent, BoardCellView, BoardView, CellHighlight};

/// A board with a larger side is drawn through a viewport.
pub const MAX_SIDE: i64 = 64;
/// The default width and height of a board.
pub(super) const BOARD_SIZE: f32 = 448.0;
/// With more cells per row, a cell is too small for a label.
pub(super) const MAX_LABELED_SIDE: i64 = 16;

const VIEWPORT_SIDE: i64 = 8;
/// The background of an empty cell outside the selected call.
const INACTIVE_CELL_COLOR: &str = "#f1f2f5";
/// Adjacent cells overlap by this much, or antialiasing would leave visible gaps inside each tile.
const CELL_OVERLAP: f32 = 0.4;
const MAX_LABEL_CHARS: usize = 4;
const MAX_LABEL_FONT_SIZE: f32 = 19.0;
/// The distance from the middle of a digit to its baseline, as a fraction of the font size.
const BASELINE_OFFSET_RATIO: f32 = 0.36;
/// Ruler labels that are closer than this overlap.
const MIN_RULER_SPACING: f32 = 22.0;
/// The distance between the board and its ruler labels.
const RULER_GAP: f32 = 9.0;

/// Draws one viewport of a board. Every `Cell` argument is in board coordinates.
struct SvgBoardRenderer<'a> {
    board_view: &'a BoardView,
    /// The top-left cell of the viewport.
    origin: Cell,
    visible_side: i64,
    bounds: BoundingBox,
    cell_size: f32,
}

/// Returns the number of cells in each row of the viewport of `board_view`.
pub(super) fn get_visible_side(board_view: &BoardView) -> i64 {
    if board_view.side <= MAX_SIDE { board_view.side } else { VIEWPORT_SIDE }
}

/// Draws `board_view` in a square of `board_size` pixels at (`left`, `top`), with the rulers
/// outside that square. Returns the top-left cell of the viewport.
pub fn draw_board(
    drawing: &mut SvgDrawing,
    board_view: &BoardView,
    (left, top): (f32, f32),
    board_size: f32,
) -> Cell {
    let visible_side = get_visible_side(board_view);
    let renderer = SvgBoardRenderer {
        board_view,
        origin: board_view.compute_viewport_origin(visible_side, visible_side),
        visible_side,
        bounds: BoundingBox::new_square(left, top, board_size),
        cell_size: board_size / visible_side as f32,
    };
    // Labels and highlights are painted above all lines.
    let mut overlay = SvgDrawing::default();
    renderer.draw_cells(drawing, &mut overlay);
    drawing.stroke_rectangle(renderer.bounds, 0.0, StrokeStyle::new(FOREGROUND_COLOR, 2.0));
    renderer.draw_active_sub_board(drawing);
    drawing.shapes.append(&mut overlay.shapes);
    renderer.draw_rulers(drawing);
    renderer.origin
}

impl SvgBoardRenderer<'_> {
    /// Returns the x and y of the top-left corner of `cell`, clamped to the viewport.
    fn compute_position(&self, cell: Cell) -> (f32, f32) {
        let col = (cell.col - self.origin.col).clamp(0, self.visible_side);
        let row = (cell.row - self.origin.row).clamp(0, self.visible_side);
        (self.bounds.x + col as f32 * self.cell_size, self.bounds.y + row as f32 * self.cell_size)
    }

    /// Draws the backgrounds, grid lines and tile outlines on `drawing`, and the highlights and
    /// labels on `overlay`.
    fn draw_cells(&self, drawing: &mut SvgDrawing, overlay: &mut SvgDrawing) {
        let cell_size = self.cell_size;
        let mut grid_path = String::new();
        let mut outline_path = String::new();
        for offset in Cell::iter_board(self.visible_side) {
            let cell = self.origin.offset_by(offset.row, offset.col);
            let cell_view = self.board_view.get_cell(cell);
            let (x, y) = self.compute_position(cell);
            let bounds = BoundingBox::new_square(x, y, cell_size + CELL_OVERLAP);
            drawing.fill_rectangle(bounds, 0.0, self.select_fill(cell, &cell_view));

            // Each cell draws its left edge and its top edge.
            for (neighbor, command) in [(cell.offset_by(0, -1), 'v'), (cell.offset_by(-1, 0), 'h')]
            {
                let path = if self.has_border(&cell_view, neighbor) {
                    &mut outline_path
                } else if cell_view.label.is_empty() && cell_view.tile_id().is_none() {
                    &mut grid_path
                } else {
                    continue;
                };
                // Writing to a `String` cannot fail.
                let _ = write!(path, "M{x} {y}{command}{cell_size}");
            }
            self.draw_marker(overlay, cell, &cell_view);
            if self.visible_side <= MAX_LABELED_SIDE {
                self.draw_label(overlay, cell, &cell_view);
            }
        }
        let grid_stroke = StrokeStyle::new(GRID_COLOR, (cell_size / 20.0).min(0.8));
        drawing.draw_path(grid_path, grid_stroke);
        let outline_stroke = StrokeStyle::new(FOREGROUND_COLOR, (cell_size / 14.0).min(2.0));
        drawing.draw_path(outline_path, outline_stroke);
    }

    /// Returns whether `neighbor` is on the board and an outline separates it from `cell_view`.
    fn has_border(&self, cell_view: &BoardCellView, neighbor: Cell) -> bool {
        neighbor.to_index(self.board_view.side).is_some()
            && cell_view.has_border_with(&self.board_view.get_cell(neighbor))
    }

    fn select_fill(&self, cell: Cell, cell_view: &BoardCellView) -> &'static str {
        let is_active = self.board_view.is_active(cell);
        match cell_view.content {
            BoardCellContent::Tile { color, .. } if is_active => {
                BRIGHT_TILE_COLORS[usize::from(color)]
            }
            BoardCellContent::Tile { color, .. }
            | BoardCellContent::Pending { color, is_selected_frame: true, .. } => {
                PALE_TILE_COLORS[usize::from(color)]
            }
            BoardCellContent::Special => FOREGROUND_COLOR,
            _ if is_active => BACKGROUND_COLOR,
            _ => INACTIVE_CELL_COLOR,
        }
    }

    /// Draws a circle or a square in `cell` if it is highlighted, or reserved and unlabelled.
    fn draw_marker(&self, overlay: &mut SvgDrawing, cell: Cell, cell_view: &BoardCellView) {
        // SVG clamps the corner radius to half the side, which gives a circle.
        let circle_radius = self.cell_size;
        let create_stroke = |color: &'static str, max_width: f32| {
            StrokeStyle::new(color, max_width.min(self.cell_size / 8.0))
        };
        match (cell_view.highlight, cell_view.content) {
            (Some(CellHighlight::LocalSpecial), content) => {
                let is_dark = content == BoardCellContent::Special;
                let color = if is_dark { BACKGROUND_COLOR } else { FOREGROUND_COLOR };
                let bounds = self.compute_inset_bounds(cell, 0.13);
                overlay.stroke_rectangle(bounds, circle_radius, create_stroke(color, 1.6));
            }
            (Some(CellHighlight::Active | CellHighlight::Error), _) => {
                let bounds = self.compute_inset_bounds(cell, 0.1);
                overlay.stroke_rectangle(bounds, 3.0, create_stroke(ACCENT_COLOR, 3.0));
            }
            (None, BoardCellContent::Pending { .. }) if self.visible_side > MAX_LABELED_SIDE => {
                let bounds = self.compute_inset_bounds(cell, 0.39);
                overlay.stroke_rectangle(bounds, circle_radius, create_stroke(ACCENT_COLOR, 2.0));
            }
            (None, _) => {}
        }
    }

    /// Returns the bounds of `cell`, shrunk on each side by `inset_ratio` times the cell size.
    fn compute_inset_bounds(&self, cell: Cell, inset_ratio: f32) -> BoundingBox {
        let (x, y) = self.compute_position(cell);
        let inset = self.cell_size * inset_ratio;
        BoundingBox::new_square(x + inset, y + inset, self.cell_size * (1.0 - 2.0 * inset_ratio))
    }

    fn draw_label(&self, overlay: &mut SvgDrawing, cell: Cell, cell_view: &BoardCellView) {
        let label = cell_view.format_short_label(MAX_LABEL_CHARS);
        if label.is_empty() {
            return;
        }
        let font_size_ratio = if label.chars().count() < MAX_LABEL_CHARS { 0.4 } else { 0.26 };
        let size = (self.cell_size * font_size_ratio).min(MAX_LABEL_FONT_SIZE);
        let color = match cell_view.content {
            BoardCellContent::Pending { .. } => ACCENT_COLOR,
            _ if self.board_view.is_active(cell) => FOREGROUND_COLOR,
            _ => MUTED_COLOR,
        };
        let style = TextStyle { size, color, anchor: "middle", ..TextStyle::BODY };
        let (x, y) = self.compute_position(cell);
        let baseline = y + self.cell_size / 2.0 + size * BASELINE_OFFSET_RATIO;
        overlay.draw_text(x + self.cell_size / 2.0, baseline, &label, style);
    }

    /// Outlines the sub-board of the selected call, and its quadrants if it has just been split.
    fn draw_active_sub_board(&self, drawing: &mut SvgDrawing) {
        let Some(sub_board) = self.board_view.active_sub_board else { return };
        let (left, top) = self.compute_position(sub_board.origin);
        let (right, bottom) = self.compute_position(sub_board.bottom_right_cell().offset_by(1, 1));
        let bounds = BoundingBox::new(left, top, right - left, bottom - top);
        let stroke = StrokeStyle::new(ACCENT_COLOR, (self.cell_size / 4.0).min(4.5));
        drawing.stroke_rectangle(bounds, 0.0, stroke);
        if self.board_view.is_split {
            let (center_x, center_y) = self.compute_position(sub_board.split_cell());
            let split_path = format!("M{center_x} {top}V{bottom}M{left} {center_y}H{right}");
            drawing.draw_dashed_path(split_path, StrokeStyle::ACCENT);
        }
    }

    /// Draws the row and column numbers. In a partial viewport they are offsets, such as `+3`.
    fn draw_rulers(&self, drawing: &mut SvgDrawing) {
        /// The distance from the middle of a row to the baseline of its number.
        const BASELINE_OFFSET: f32 = 4.5;
        let BoundingBox { x: left, y: top, .. } = self.bounds;
        let column_style = TextStyle { anchor: "middle", ..TextStyle::SMALL };
        let row_style = TextStyle { anchor: "end", ..TextStyle::SMALL };
        let is_whole_board = self.visible_side == self.board_view.side;
        let interval = ((MIN_RULER_SPACING / self.cell_size).ceil() as usize).next_power_of_two();
        for index in (0..self.visible_side).step_by(interval) {
            let label = if is_whole_board { index.to_string() } else { format!("+{index}") };
            let offset = (index as f32 + 0.5) * self.cell_size;
            drawing.draw_text(left + offset, top - RULER_GAP, &label, column_style);
            drawing.draw_text(left - RULER_GAP, top + offset + BASELINE_OFFSET, &label, row_style);
        }
    }
}
