//! Draws the contents of the cells in each display mode.

use super::canvas::BoxJunction;
use super::layout::BoardDisplayMode;
use super::renderer::BoardRenderer;
use crate::render::screen::Screen;
use crate::tiler::Cell;
use crate::view::{BoardCellContent, BoardCellView, CellHighlight, CellShade, SpanStyle};

/// The width of a reserved cell's `∘` with two digits.
const MIN_PENDING_LABEL_WIDTH: usize = 3;

impl BoardRenderer<'_> {
    pub fn draw_cells(&mut self, screen: Screen) {
        let mut cells = Vec::new();
        for row in 0..self.layout.row_count {
            for col in 0..self.layout.column_count {
                let cell = Cell::new(row, col);
                if let Some(cell_view) = self.get_cell_view(cell) {
                    cells.push((cell, cell_view.clone()));
                }
            }
        }
        // Brackets extend into the adjacent cell, so highlighted cells are drawn last.
        cells.sort_by_key(|(_, cell_view)| cell_view.highlight.is_some());
        for (cell, cell_view) in cells {
            match self.layout.mode {
                BoardDisplayMode::Outlined | BoardDisplayMode::Numbers => {
                    self.draw_label_cell(cell, &cell_view);
                }
                BoardDisplayMode::Strokes => self.draw_stroke_cell(cell, &cell_view),
                BoardDisplayMode::HalfBlocks => self.draw_half_block_cell(cell, screen),
            }
        }
    }

    /// Draws the background of `cell`, its label and the markers of its highlight.
    fn draw_label_cell(&mut self, cell: Cell, cell_view: &BoardCellView) {
        let layout = self.layout;
        let x = layout.compute_cell_x(cell.col);
        let y = layout.compute_label_y(cell.row);
        let style = self.select_style(cell);
        let inner_width = layout.cell_width() - 1;
        let is_solid =
            cell_view.content == BoardCellContent::Special && cell_view.highlight.is_none();
        let label =
            if is_solid { "█".repeat(inner_width) } else { format_label(cell_view, inner_width) };

        let is_outlined = layout.mode == BoardDisplayMode::Outlined;
        let background = " ".repeat(if is_outlined { inner_width } else { layout.cell_width() });
        let inner_height = (layout.cell_height() - 1).max(1);
        let top_y = y - layout.label_offset_y();
        for fill_y in top_y..top_y + inner_height {
            self.canvas.draw_text(fill_y, x + 1, &background, style);
            if is_solid {
                self.canvas.draw_text(fill_y, x + 1, &label, style);
            }
        }

        let label_width = label.chars().count();
        let label_x = if layout.label_offset_x() > 0 {
            x + layout.label_offset_x() + 2 - label_width / 2
        } else {
            x + 1 + usize::from(label_width == 1)
        };
        self.canvas.draw_text(y, label_x, &label, style);

        let (prefix, suffix) = match cell_view.highlight {
            None => return,
            Some(CellHighlight::Active) => ("[", "]"),
            Some(CellHighlight::LocalSpecial) => ("(", ")"),
            // After two digits, the marker fits inside the cell.
            Some(CellHighlight::Error) if label_width == 2 && inner_width == 3 => ("", "!"),
            Some(CellHighlight::Error) => ("!", ""),
        };
        let marker_style = match style {
            // These styles have too little contrast for a marker.
            SpanStyle::Filled(CellShade::Special) | SpanStyle::Dim => SpanStyle::Current,
            _ => style,
        };
        self.canvas.draw_text(y, label_x - 1, prefix, marker_style);
        self.canvas.draw_text(y, label_x + label_width, suffix, marker_style);
    }

    /// Draws `cell` as line segments toward each neighbour in the same tile.
    fn draw_stroke_cell(&mut self, cell: Cell, cell_view: &BoardCellView) {
        let is_in_same_tile = |neighbor: Cell| {
            cell_view.tile_id().is_some()
                && self
                    .get_cell_view(neighbor)
                    .is_some_and(|neighbor_view| !cell_view.has_border_with(neighbor_view))
        };
        let [up, left, right, down] = cell.neighbors().map(is_in_same_tile);
        let junction = BoxJunction { up, down, left, right };
        let is_pending = matches!(cell_view.content, BoardCellContent::Pending { .. });
        let mut style = self.select_style(cell);
        let symbol = if let Some(symbol) = select_cell_symbol(cell_view) {
            if style == SpanStyle::Filled(CellShade::Special) {
                style = SpanStyle::Error;
            }
            symbol
        } else if cell_view.content == BoardCellContent::Empty {
            "·"
        } else if is_pending {
            junction.to_double_line_symbol()
        } else if junction.is_empty() {
            "+"
        } else {
            junction.to_symbol()
        };
        let connector = if !junction.right {
            " "
        } else if is_pending {
            "═"
        } else {
            "─"
        };
        self.draw_unlabeled_cell(cell, &format!("{symbol}{connector}"), style);
    }

    /// Draws the character that `cell` shares with the cell above or below it.
    fn draw_half_block_cell(&mut self, cell: Cell, screen: Screen) {
        let upper_cell = Cell::new(cell.row - cell.row % 2, cell.col);
        let lower_cell = upper_cell.offset_by(1, 0);
        if screen.has_colored_half_blocks() {
            let style =
                SpanStyle::HalfBlocks(self.select_shade(upper_cell), self.select_shade(lower_cell));
            self.draw_unlabeled_cell(cell, "▀", style);
            return;
        }
        for half_cell in [upper_cell, lower_cell] {
            if let Some(symbol) = self.get_cell_view(half_cell).and_then(select_cell_symbol) {
                self.draw_unlabeled_cell(cell, symbol, SpanStyle::Current);
                return;
            }
        }
        let symbol = match (self.is_covered(upper_cell), self.is_covered(lower_cell)) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => "·",
        };
        self.draw_unlabeled_cell(cell, symbol, SpanStyle::Plain);
    }

    /// Draws `text` at the start of `cell`, in a display mode without labels.
    fn draw_unlabeled_cell(&mut self, cell: Cell, text: &str, style: SpanStyle) {
        let x = self.layout.compute_cell_x(cell.col);
        let y = self.layout.compute_label_y(cell.row);
        self.canvas.draw_text(y, x, text, style);
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.get_cell_view(cell)
            .is_some_and(|cell_view| matches!(cell_view.content, BoardCellContent::Tile { .. }))
    }
}

/// Formats the label of `cell_view` for a cell whose interior is `inner_width` columns wide.
fn format_label(cell_view: &BoardCellView, inner_width: usize) -> String {
    match cell_view.content {
        BoardCellContent::Special => "█".to_owned(),
        // The `∘` may extend into the gap between two cells.
        BoardCellContent::Pending { .. } => {
            cell_view.format_short_label(inner_width.max(MIN_PENDING_LABEL_WIDTH))
        }
        _ if cell_view.label.is_empty() => "·".to_owned(),
        _ => cell_view.format_short_label(inner_width),
    }
}

/// Returns the symbol of a special or highlighted `cell_view` in the display modes that have no
/// space for brackets, or `None` for any other cell.
fn select_cell_symbol(cell_view: &BoardCellView) -> Option<&'static str> {
    match (cell_view.highlight, cell_view.content) {
        (Some(CellHighlight::Error), _) => Some("!"),
        (Some(CellHighlight::Active), _) => Some("*"),
        (_, BoardCellContent::Special) => Some("X"),
        (Some(CellHighlight::LocalSpecial), _) => Some("@"),
        (None, _) => None,
    }
}
