//! Renders a board as text. `layout.rs` selects the display mode and the viewport, and a
//! `BoardRenderer` draws the rulers, the outlines and the cells.

mod canvas;
mod cells;
mod layout;
mod legend;
mod outlines;
mod renderer;
mod rulers;

pub(super) use layout::{BoardDisplayMode, BoardTextLayout, BoardZoom};
pub(super) use legend::{LegendKind, render_legend};

use super::screen::Screen;
use crate::i18n::{List, Message, msg};
use crate::notation::ViewMode;
use crate::view::{BoardCellContent, BoardCellView, BoardView, Localizer, StyledLine};
use renderer::BoardRenderer;

/// The minimum height at which a board with its rulers is useful.
pub(super) const MIN_BOARD_ROWS: usize = 10;

/// The side of the viewport that is described to a screen reader.
const MAX_DESCRIBED_SIDE: i64 = 8;

/// Renders `board_view` in `layout`. A partial viewport is preceded by the position of its origin.
pub(super) fn render_board(
    board_view: &BoardView,
    layout: BoardTextLayout,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut renderer = BoardRenderer::new(board_view, layout);
    renderer.draw_column_ruler();
    renderer.draw_row_ruler();
    if layout.mode == BoardDisplayMode::Outlined {
        renderer.draw_outlines();
    }
    renderer.draw_cells(screen);
    let mut lines = renderer.canvas.into_lines();
    if !layout.is_whole_board {
        lines.insert(0, localizer.format_dim(msg!("viewport-origin", cell = layout.top_left)));
    }
    lines
}

/// Renders `board_view` without a sidebar, as large as fits `screen` minus `reserved_rows`.
pub(super) fn render_standalone_board(
    board_view: &BoardView,
    reserved_rows: usize,
    zoom: BoardZoom,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    if screen.view == ViewMode::Plain {
        return describe_board_rows(board_view, localizer);
    }
    let max_rows = screen.height.saturating_sub(reserved_rows);
    let layout =
        BoardTextLayout::select_best_fit(board_view, screen.layout_width(), max_rows, zoom);
    render_board(board_view, layout, localizer, screen)
}

/// Describes `board_view` for a screen reader, with one sentence for each row of the viewport.
fn describe_board_rows(board_view: &BoardView, localizer: &Localizer) -> Vec<StyledLine> {
    let side = board_view.side.min(MAX_DESCRIBED_SIDE);
    let origin = board_view.compute_viewport_origin(side, side);
    let mut lines = Vec::new();
    for row_offset in 0..side {
        let start = origin.offset_by(row_offset, 0);
        let cell_views = (0..side).map(|col| board_view.get_cell(start.offset_by(0, col)));
        let cells = List(cell_views.map(describe_cell));
        let message = msg!("screen-reader-row", row = start.row, col = start.col, cells);
        lines.push(localizer.format_plain(message));
    }
    lines
}

fn describe_cell(cell_view: BoardCellView) -> Message {
    if !cell_view.label.is_empty() {
        msg!("verbatim", text = cell_view.label)
    } else if cell_view.content == BoardCellContent::Special {
        msg!("screen-reader-special")
    } else {
        msg!("screen-reader-empty")
    }
}
