//! Draws one step: the board, the stack, the code and the narration.

use super::drawing::{MARGIN, SvgDrawing};
use super::grid::{BOARD_SIZE, MAX_LABELED_SIDE, MAX_SIDE, draw_board, get_visible_side};
use super::sidebar::draw_sidebar;
use super::style::{ACCENT_COLOR, TextStyle};
use crate::debugger::Note;
use crate::i18n::{Message, msg};
use crate::tiler::Cell;
use crate::view::{
    BoardCellContent, BoardCellView, BoardView, CellHighlight, ExportHeading, Localizer, StepPanel,
};

const MAX_VISIBLE_NOTES: usize = 8;
/// The top of the board and the sidebar, below the heading and the column ruler.
const BODY_TOP: f32 = 108.0;
/// The left edge of the board, after the row ruler.
const BOARD_LEFT: f32 = MARGIN + 24.0;
const SIDEBAR_LEFT: f32 = BOARD_LEFT + BOARD_SIZE + 36.0;
const GAP_ABOVE_NARRATION: f32 = 14.0;
const GAP_BELOW_NARRATION: f32 = 4.0;

/// Draws `panel` below `heading`, followed by the `notes` that were written at its step.
pub fn draw_step(
    panel: &StepPanel,
    heading: ExportHeading,
    notes: &[Note],
    localizer: &Localizer,
) -> SvgDrawing {
    let ExportHeading { title, mut remarks } = heading;
    let status = localizer.format_unquoted(&panel.status);
    let mut drawing = SvgDrawing::default();
    drawing.draw_heading(&title, &status);
    if let Some(board_view) = &panel.board_view {
        let origin = draw_board(&mut drawing, board_view, (BOARD_LEFT, BODY_TOP), BOARD_SIZE);
        if board_view.side > MAX_SIDE {
            remarks.insert(0, localizer.format_unquoted(&msg!("viewport-origin", cell = origin)));
        }
        remarks.push(localizer.format_unquoted(&build_legend(board_view, origin)));
    }
    let sidebar_bounds = draw_sidebar(&mut drawing, panel, SIDEBAR_LEFT, BODY_TOP, localizer);
    let content_right = (sidebar_bounds.x + sidebar_bounds.width)
        .max(MARGIN + TextStyle::TITLE.measure_width(&title))
        .max(MARGIN + TextStyle::SMALL.measure_width(&status));
    drawing.width = content_right + MARGIN;

    let narration = localizer.format_unquoted(&panel.narration);
    let mut y = BODY_TOP + sidebar_bounds.height.max(BOARD_SIZE) + GAP_ABOVE_NARRATION;
    y = drawing.draw_paragraph(y, &narration, TextStyle::BODY) + GAP_BELOW_NARRATION;
    for note in notes.iter().take(MAX_VISIBLE_NOTES) {
        y = drawing.draw_paragraph(y, &note.text, TextStyle::BODY.with_color(ACCENT_COLOR));
    }
    for remark in &remarks {
        y = drawing.draw_paragraph(y, remark, TextStyle::SMALL);
    }
    SvgDrawing { title, height: y + MARGIN, ..drawing }
}

/// Returns the legend of the symbols that occur in the viewport of `board_view` at `origin`.
fn build_legend(board_view: &BoardView, origin: Cell) -> Message {
    let visible_side = get_visible_side(board_view);
    let cell_views: Vec<BoardCellView> = Cell::iter_board(visible_side)
        .map(|offset| board_view.get_cell(origin.offset_by(offset.row, offset.col)))
        .collect();
    let has_highlight = |highlight: CellHighlight| {
        cell_views.iter().any(|cell_view| cell_view.highlight == Some(highlight))
    };
    let has_reserved_cells = cell_views
        .iter()
        .any(|cell_view| matches!(cell_view.content, BoardCellContent::Pending { .. }));

    let mut entries = Vec::new();
    if cell_views.iter().any(|cell_view| cell_view.content == BoardCellContent::Special) {
        entries.push(msg!("export-legend-special"));
    }
    if board_view.active_sub_board.is_some() {
        entries.push(msg!("export-legend-sub-board"));
    }
    if has_highlight(CellHighlight::LocalSpecial) {
        entries.push(msg!("export-legend-local-special"));
    }
    if has_reserved_cells && visible_side <= MAX_LABELED_SIDE {
        entries.push(msg!("export-legend-reserved"));
    } else if has_reserved_cells {
        entries.push(msg!("export-legend-reserved-ring"));
    }
    if has_highlight(CellHighlight::Active) {
        entries.push(msg!("export-legend-last-write"));
    }
    entries
        .into_iter()
        .reduce(|legend, entry| msg!("user-program-sentence-pair", first = legend, second = entry))
        .unwrap_or_else(|| msg!("verbatim", text = ""))
}
