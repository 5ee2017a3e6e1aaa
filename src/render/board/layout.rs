//! Selects the most detailed display mode of a board that fits the available space.

use crate::tiler::Cell;
use crate::view::BoardView;

/// The rows of an outlined cell, including its top edge.
const DEFAULT_CELL_HEIGHT: usize = 2;
/// The same at the largest scale of a slide.
const MAX_CELL_HEIGHT: usize = 10;
/// A larger board is always shown through a viewport.
const MAX_WHOLE_BOARD_SIDE: i64 = 32;
/// Up to this side, labels have two digits.
const MAX_TWO_DIGIT_LABEL_SIDE: i64 = 16;
/// Up to this side, row numbers have one digit.
const MAX_ONE_DIGIT_RULER_SIDE: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardDisplayMode {
    /// Labels, with an outline around each tile.
    Outlined,
    /// Labels only.
    Numbers,
    /// Each tile as an L-shaped line.
    Strokes,
    /// Two rows of cells on each line.
    HalfBlocks,
}

/// The display priority when a board is too large to show whole with its labels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardZoom {
    /// The whole board, without labels.
    Overview,
    /// The labels, in a viewport.
    Zoomed,
}

impl BoardZoom {
    pub fn from_flag(is_zoomed: bool) -> Self {
        if is_zoomed { Self::Zoomed } else { Self::Overview }
    }
}

/// A display mode, and the viewport of the board that is drawn in it.
#[derive(Clone, Copy, Debug)]
pub struct BoardTextLayout {
    pub mode: BoardDisplayMode,
    /// The origin of the viewport, in board coordinates.
    pub top_left: Cell,
    pub row_count: i64,
    pub column_count: i64,
    pub is_whole_board: bool,
    /// The rows of an outlined cell, including its top edge.
    outlined_cell_height: usize,
}

impl BoardTextLayout {
    /// Returns a layout in `mode` of at most `max_row_count` × `max_column_count` cells.
    fn new(
        board_view: &BoardView,
        mode: BoardDisplayMode,
        max_row_count: i64,
        max_column_count: i64,
    ) -> Self {
        let side = board_view.side;
        let row_count = max_row_count.min(side);
        let column_count = max_column_count.min(side);
        Self {
            mode,
            top_left: board_view.compute_viewport_origin(row_count, column_count),
            row_count,
            column_count,
            is_whole_board: row_count == side && column_count == side,
            outlined_cell_height: DEFAULT_CELL_HEIGHT,
        }
    }

    /// Returns the best layout of `board_view` that fits in `max_width` columns and `max_height`
    /// rows, or the smallest layout if none fits.
    pub fn select_best_fit(
        board_view: &BoardView,
        max_width: usize,
        max_height: usize,
        zoom: BoardZoom,
    ) -> Self {
        use BoardDisplayMode::{HalfBlocks, Numbers, Outlined, Strokes};

        let side = board_view.side;
        if side <= MAX_WHOLE_BOARD_SIDE {
            let modes: &[BoardDisplayMode] = match zoom {
                BoardZoom::Overview => &[Outlined, Numbers, Strokes, HalfBlocks],
                BoardZoom::Zoomed => &[Outlined, Numbers],
            };
            for &mode in modes {
                let layout = Self::new(board_view, mode, side, side);
                if layout.fits_within(max_width, max_height) {
                    return layout;
                }
            }
        }
        let viewports = [(Outlined, 8, 8), (Outlined, 6, 8), (Numbers, 8, 8)];
        for (mode, row_count, column_count) in viewports {
            let layout = Self::new(board_view, mode, row_count, column_count);
            if layout.fits_within(max_width, max_height) {
                return layout;
            }
        }
        Self::new(board_view, Numbers, 4, 4)
    }

    pub fn fits_within(self, max_width: usize, max_height: usize) -> bool {
        self.width() <= max_width && self.height() <= max_height
    }

    /// Returns this layout at each cell size, from the largest to the default. Only outlined cells
    /// can be scaled.
    pub fn iter_scaled_layouts(self) -> impl Iterator<Item = Self> {
        let max_cell_height = match self.mode {
            BoardDisplayMode::Outlined => MAX_CELL_HEIGHT,
            _ => DEFAULT_CELL_HEIGHT,
        };
        (DEFAULT_CELL_HEIGHT..=max_cell_height)
            .rev()
            .map(move |outlined_cell_height| Self { outlined_cell_height, ..self })
    }

    /// Returns the number of columns by which a label moves right to stay centred in a scaled cell.
    pub fn label_offset_x(self) -> usize {
        self.outlined_cell_height - DEFAULT_CELL_HEIGHT
    }

    /// Returns the number of rows by which a label moves down to stay centred in a scaled cell.
    pub fn label_offset_y(self) -> usize {
        (self.outlined_cell_height - DEFAULT_CELL_HEIGHT) / 2
    }

    /// Returns the canvas column at which the cells of viewport column `col` start.
    pub fn compute_cell_x(self, col: i64) -> usize {
        self.left_margin() + self.cell_width() * col as usize
    }

    /// Returns the canvas row of the labels in viewport row `row`.
    pub fn compute_label_y(self, row: i64) -> usize {
        // The column ruler takes the first row, and the top edge of an outlined cell the next.
        let top_margin = if self.mode == BoardDisplayMode::Outlined { 2 } else { 1 };
        let line_index = row as usize / self.rows_per_line();
        top_margin + self.cell_height() * line_index + self.label_offset_y()
    }

    /// Returns the width of one cell in columns.
    pub fn cell_width(self) -> usize {
        let has_short_labels = self.is_whole_board && self.column_count <= MAX_TWO_DIGIT_LABEL_SIDE;
        match self.mode {
            BoardDisplayMode::Outlined => 2 * self.outlined_cell_height,
            BoardDisplayMode::Numbers if has_short_labels => 3,
            BoardDisplayMode::Numbers => 4,
            BoardDisplayMode::Strokes => 2,
            BoardDisplayMode::HalfBlocks => 1,
        }
    }

    /// Returns the height of one cell in lines, rounded up.
    pub fn cell_height(self) -> usize {
        if self.mode == BoardDisplayMode::Outlined { self.outlined_cell_height } else { 1 }
    }

    /// Returns the number of board rows that share one line of text.
    pub fn rows_per_line(self) -> usize {
        if self.mode == BoardDisplayMode::HalfBlocks { 2 } else { 1 }
    }

    pub fn has_labels(self) -> bool {
        matches!(self.mode, BoardDisplayMode::Outlined | BoardDisplayMode::Numbers)
    }

    /// Returns the width of the row ruler.
    pub fn left_margin(self) -> usize {
        if self.is_whole_board && self.row_count <= MAX_ONE_DIGIT_RULER_SIDE { 2 } else { 3 }
    }

    /// Returns the total width in columns, including the row ruler and the right edge.
    pub fn width(self) -> usize {
        self.compute_cell_x(self.column_count) + usize::from(self.has_labels())
    }

    /// Returns the total height in rows, including the column ruler and a viewport's caption.
    pub fn height(self) -> usize {
        let row_count = self.row_count as usize;
        let grid_height = match self.mode {
            BoardDisplayMode::Outlined => self.outlined_cell_height * row_count + 1,
            _ => row_count.div_ceil(self.rows_per_line()),
        };
        1 + grid_height + usize::from(!self.is_whole_board)
    }
}
