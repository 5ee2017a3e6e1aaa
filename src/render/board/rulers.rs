//! Draws the row and column numbers, with arrows at those of the selected call.

use super::renderer::BoardRenderer;
use crate::view::SpanStyle;

/// In the display modes without labels, cells are too narrow to number every column.
const DENSE_RULER_INTERVAL: i64 = 4;

impl BoardRenderer<'_> {
    pub fn draw_column_ruler(&mut self) {
        let layout = self.layout;
        for col in 0..layout.column_count {
            let is_active = self
                .board_view
                .active_sub_board
                .is_some_and(|sub_board| sub_board.spans_column(layout.top_left.col + col));
            let arrow = if is_active { "▾" } else { "" };
            let style = if is_active { SpanStyle::Current } else { SpanStyle::Dim };
            let x = layout.compute_cell_x(col);
            let label = self.format_ruler_label(col);
            if layout.has_labels() {
                let text = format!("{label:>2}{arrow}");
                self.canvas.draw_text(0, x + 1 + layout.label_offset_x(), &text, style);
            } else if is_active {
                self.canvas.draw_text(0, x, arrow, style);
            } else if col % DENSE_RULER_INTERVAL == 0 {
                self.canvas.draw_text(0, x, &label, style);
            }
        }
    }

    pub fn draw_row_ruler(&mut self) {
        let layout = self.layout;
        // The arrow takes one column.
        let label_width = layout.left_margin() - 1;
        for row in (0..layout.row_count).step_by(layout.rows_per_line()) {
            let first_row = layout.top_left.row + row;
            let last_row = first_row + layout.rows_per_line() as i64 - 1;
            let is_active = self.board_view.active_sub_board.is_some_and(|sub_board| {
                sub_board.spans_row(first_row) || sub_board.spans_row(last_row)
            });
            let arrow = if is_active { "▸" } else { " " };
            let style = if is_active { SpanStyle::Current } else { SpanStyle::Dim };
            let text = format!("{:>label_width$}{arrow}", self.format_ruler_label(row));
            self.canvas.draw_text(layout.compute_label_y(row), 0, &text, style);
        }
    }

    /// Formats the row or column `index`. In a partial viewport it is an offset, such as `+3`.
    fn format_ruler_label(&self, index: i64) -> String {
        if self.layout.is_whole_board { index.to_string() } else { format!("+{index}") }
    }
}
