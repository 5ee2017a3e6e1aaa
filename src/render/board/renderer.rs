//! The state that is shared by the passes that draw a board.

use std::collections::HashMap;

use super::canvas::TextCanvas;
use super::layout::BoardTextLayout;
use crate::tiler::Cell;
use crate::view::{
    BoardCellContent, BoardCellView, BoardView, CellHighlight, CellShade, SpanStyle,
};

/// Draws one viewport of a board. Every `Cell` argument is relative to the viewport's origin.
pub(super) struct BoardRenderer<'a> {
    pub board_view: &'a BoardView,
    pub layout: BoardTextLayout,
    pub canvas: TextCanvas,
    /// The viewport and a border of one cell, which the outlines need. Cells outside the board are
    /// absent.
    cell_views: HashMap<Cell, BoardCellView>,
}

impl<'a> BoardRenderer<'a> {
    pub fn new(board_view: &'a BoardView, layout: BoardTextLayout) -> Self {
        let mut cell_views = HashMap::new();
        for row in -1..=layout.row_count {
            for col in -1..=layout.column_count {
                let board_cell = layout.top_left.offset_by(row, col);
                if board_cell.to_index(board_view.side).is_some() {
                    cell_views.insert(Cell::new(row, col), board_view.get_cell(board_cell));
                }
            }
        }
        Self { board_view, layout, canvas: TextCanvas::default(), cell_views }
    }

    /// Returns the view of `cell`, or `None` if it is outside the board.
    pub fn get_cell_view(&self, cell: Cell) -> Option<&BoardCellView> {
        self.cell_views.get(&cell)
    }

    pub fn is_in_selected_call(&self, cell: Cell) -> bool {
        self.board_view.is_active(self.layout.top_left.offset_by(cell.row, cell.col))
    }

    /// Returns the background of `cell`.
    pub fn select_shade(&self, cell: Cell) -> CellShade {
        let is_active = self.is_in_selected_call(cell);
        let Some(cell_view) = self.get_cell_view(cell) else { return CellShade::Empty(is_active) };
        match (cell_view.highlight, cell_view.content) {
            (Some(CellHighlight::Error), _) => CellShade::Error,
            (_, BoardCellContent::Special) => CellShade::Special,
            (Some(CellHighlight::Active), _) if !self.layout.has_labels() => CellShade::Active,
            (_, BoardCellContent::Tile { color, .. }) => CellShade::Tile(color, is_active),
            (_, BoardCellContent::Pending { color, .. }) => CellShade::Pending(color),
            (_, BoardCellContent::Empty) => CellShade::Empty(is_active),
        }
    }

    /// Returns the style of the text in `cell`.
    pub fn select_style(&self, cell: Cell) -> SpanStyle {
        match self.select_shade(cell) {
            CellShade::Empty(true) => SpanStyle::Plain,
            CellShade::Empty(false) => SpanStyle::Dim,
            // Only the selected frame's reserved tile is filled, to distinguish it from the others.
            CellShade::Pending(_) if self.is_reserved_by_other_frame(cell) => SpanStyle::Current,
            shade => SpanStyle::Filled(shade),
        }
    }

    fn is_reserved_by_other_frame(&self, cell: Cell) -> bool {
        self.get_cell_view(cell).is_some_and(|cell_view| {
            matches!(cell_view.content, BoardCellContent::Pending { is_selected_frame: false, .. })
        })
    }
}
