//! Draws the lines between tiles, which show each tile's shape without colour.
//!
//! Each cell draws its top-left corner, its top edge and its left edge. An additional row and
//! column beyond the viewport draw its bottom and right edges.

use super::canvas::BoxJunction;
use super::renderer::BoardRenderer;
use crate::tiler::Cell;
use crate::view::SpanStyle;

/// The character that a corner or an edge is drawn with.
struct OutlineGlyph {
    symbol: &'static str,
    style: SpanStyle,
}

impl OutlineGlyph {
    const HORIZONTAL_SPLIT: Self = Self { symbol: "╌", style: SpanStyle::Current };
    const VERTICAL_SPLIT: Self = Self { symbol: "╎", style: SpanStyle::Current };
    const SPLIT_CENTER: Self = Self { symbol: "┼", style: SpanStyle::Current };
}

impl BoardRenderer<'_> {
    pub fn draw_outlines(&mut self) {
        let layout = self.layout;
        for row in 0..=layout.row_count {
            for col in 0..=layout.column_count {
                let cell = Cell::new(row, col);
                // The column ruler takes the first row.
                let y = 1 + layout.cell_height() * row as usize;
                let x = layout.compute_cell_x(col);
                let corner = self.select_corner(cell);
                self.canvas.draw_text(y, x, corner.symbol, corner.style);
                if col < layout.column_count {
                    let edge = self.select_top_edge(cell);
                    let text = edge.symbol.repeat(layout.cell_width() - 1);
                    self.canvas.draw_text(y, x + 1, &text, edge.style);
                }
                if row < layout.row_count {
                    let edge = self.select_left_edge(cell);
                    for edge_y in y + 1..y + layout.cell_height() {
                        self.canvas.draw_text(edge_y, x, edge.symbol, edge.style);
                    }
                }
            }
        }
    }

    fn select_top_edge(&self, cell: Cell) -> OutlineGlyph {
        let upper_cell = cell.offset_by(-1, 0);
        if self.has_border_between(upper_cell, cell) {
            OutlineGlyph { symbol: "─", style: self.select_border_style(&[upper_cell, cell]) }
        } else if self.has_split_above(cell) && !self.has_tile(cell) {
            OutlineGlyph::HORIZONTAL_SPLIT
        } else {
            OutlineGlyph { symbol: " ", style: self.select_fill_style(cell) }
        }
    }

    fn select_left_edge(&self, cell: Cell) -> OutlineGlyph {
        let left_cell = cell.offset_by(0, -1);
        if self.has_border_between(left_cell, cell) {
            OutlineGlyph { symbol: "│", style: self.select_border_style(&[left_cell, cell]) }
        } else if self.has_split_on_left(cell) && !self.has_tile(cell) {
            OutlineGlyph::VERTICAL_SPLIT
        } else {
            OutlineGlyph { symbol: " ", style: self.select_fill_style(cell) }
        }
    }

    /// Returns the glyph at the top-left corner of `cell`.
    fn select_corner(&self, cell: Cell) -> OutlineGlyph {
        let upper_cell = cell.offset_by(-1, 0);
        let left_cell = cell.offset_by(0, -1);
        let diagonal_cell = cell.offset_by(-1, -1);
        let junction = BoxJunction {
            up: cell.row > 0 && self.has_border_between(diagonal_cell, upper_cell),
            down: cell.row < self.layout.row_count && self.has_border_between(left_cell, cell),
            left: cell.col > 0 && self.has_border_between(diagonal_cell, left_cell),
            right: cell.col < self.layout.column_count && self.has_border_between(upper_cell, cell),
        };
        if junction.is_empty() {
            let has_horizontal_split = self.has_split_above(cell);
            let has_vertical_split = self.has_split_on_left(cell);
            if has_horizontal_split && has_vertical_split {
                return OutlineGlyph::SPLIT_CENTER;
            } else if has_horizontal_split {
                return OutlineGlyph::HORIZONTAL_SPLIT;
            } else if has_vertical_split {
                return OutlineGlyph::VERTICAL_SPLIT;
            }
        }
        let style = self.select_border_style(&[diagonal_cell, upper_cell, left_cell, cell]);
        OutlineGlyph { symbol: junction.to_symbol(), style }
    }

    /// Returns whether an outline separates `cell` from `neighbor`. The board's edge is outlined.
    fn has_border_between(&self, cell: Cell, neighbor: Cell) -> bool {
        match (self.get_cell_view(cell), self.get_cell_view(neighbor)) {
            (Some(cell_view), Some(neighbor_view)) => cell_view.has_border_with(neighbor_view),
            (None, None) => false,
            _ => true,
        }
    }

    /// Returns the style of an outline, which is dim unless one of `adjacent_cells` is in the
    /// selected call.
    fn select_border_style(&self, adjacent_cells: &[Cell]) -> SpanStyle {
        if adjacent_cells.iter().any(|&cell| self.is_in_selected_call(cell)) {
            SpanStyle::Plain
        } else {
            SpanStyle::Dim
        }
    }

    fn has_tile(&self, cell: Cell) -> bool {
        self.get_cell_view(cell).is_some_and(|cell_view| cell_view.tile_id().is_some())
    }

    /// Returns the style of an edge of `cell` that has no outline. Inside a tile it has the tile's
    /// colour.
    fn select_fill_style(&self, cell: Cell) -> SpanStyle {
        if self.has_tile(cell) { self.select_style(cell) } else { SpanStyle::Plain }
    }

    /// Returns the first cell of the selected call's bottom-right quadrant, or `None` unless that
    /// call has just split its sub-board and contains `cell`.
    fn find_split_center(&self, cell: Cell) -> Option<Cell> {
        let sub_board = self.board_view.active_sub_board?;
        if !self.board_view.is_split || !self.is_in_selected_call(cell) {
            return None;
        }
        let origin = self.layout.top_left;
        Some(sub_board.split_cell().offset_by(-origin.row, -origin.col))
    }

    fn has_split_above(&self, cell: Cell) -> bool {
        self.find_split_center(cell).is_some_and(|center| center.row == cell.row)
    }

    fn has_split_on_left(&self, cell: Cell) -> bool {
        self.find_split_center(cell).is_some_and(|center| center.col == cell.col)
    }
}
