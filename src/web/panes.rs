//! Converts board, stack and code views to the contents of the page's panes.

use super::protocol::{
    BoardCellJson, BoardPaneJson, CodePaneJson, PanesJson, StackPaneJson, StackRowJson,
};
use crate::i18n::msg;
use crate::tiler::Cell;
use crate::view::{
    BoardCellContent, BoardView, CellHighlight, CodeView, Localizer, StackView, StepPanel,
    StyledLine, build_cell_aria_labels,
};

/// A board with a larger side is shown through a viewport of [`VIEWPORT_SIDE`].
const MAX_FULL_BOARD_SIDE: i64 = 32;
const VIEWPORT_SIDE: i64 = 16;
/// A longer label does not fit in a cell, and is abbreviated.
const MAX_LABEL_CHARS: usize = 4;
const MAX_CODE_LINES: usize = 400;
const MAX_STACK_FRAMES: usize = 60;

/// Returns the panes that the visibility of `panel` permits.
pub(super) fn build_step_panes(panel: &StepPanel, localizer: &Localizer) -> PanesJson {
    let board = panel.visible_board().map(|board_view| build_board_pane(board_view, localizer));
    let mut panes = PanesJson { board, ..Default::default() };
    if panel.visibility.has_stack {
        panes.stack = Some(build_stack_pane(&panel.stack, localizer));
    }
    if panel.visibility.has_code {
        let mut code_pane = build_code_pane(&panel.code_view);
        // The values belong to the line of the top frame.
        if panel.stack.selected_frame_index == 0
            && let Some(values) = &panel.line_values
        {
            code_pane.values = Some(localizer.format_plain(values.clone()).to_plain_text());
        }
        panes.code = Some(code_pane);
    }
    panes
}

/// Returns at most [`MAX_STACK_FRAMES`] rows of `stack`, including the selected one.
fn build_stack_pane(stack: &StackView, localizer: &Localizer) -> StackPaneJson {
    let first_index = (stack.selected_frame_index + 1).saturating_sub(MAX_STACK_FRAMES);
    let mut rows = Vec::new();
    for (index, row) in stack.rows.iter().enumerate().skip(first_index).take(MAX_STACK_FRAMES) {
        rows.push(StackRowJson {
            index,
            text: sanitize_text(&row.to_text()),
            arguments: row.arguments.clone(),
            call_site: row.describe_call_site().map(|message| localizer.format_unquoted(&message)),
            is_selected: index == stack.selected_frame_index,
        });
    }
    StackPaneJson { title: localizer.format_message(&stack.title), rows }
}

/// Returns an excerpt of at most [`MAX_CODE_LINES`] lines of `code_view`, without values.
pub(super) fn build_code_pane(code_view: &CodeView) -> CodePaneJson {
    let mut lines = Vec::new();
    for line in code_view.select_excerpt(MAX_CODE_LINES) {
        lines.push((line.number, sanitize_text(&line.to_indented_text())));
    }
    CodePaneJson {
        lines,
        current_line: code_view.current_line,
        flagged_lines: code_view.flagged_lines.clone(),
        values: None,
    }
}

/// Returns all of `board_view`, or a viewport if its side exceeds [`MAX_FULL_BOARD_SIDE`].
pub(super) fn build_board_pane(board_view: &BoardView, localizer: &Localizer) -> BoardPaneJson {
    let is_partial = board_view.side > MAX_FULL_BOARD_SIDE;
    let cells_per_side = if is_partial { VIEWPORT_SIDE } else { board_view.side };
    let origin = board_view.compute_viewport_origin(cells_per_side, cells_per_side);
    let caption = if is_partial {
        Some(localizer.format_message(&msg!("viewport-origin", cell = origin)))
    } else {
        None
    };
    let cells = Cell::iter_board(cells_per_side)
        .map(|offset| build_board_cell(board_view, origin.offset_by(offset.row, offset.col)))
        .collect();
    let active_sub_board = board_view
        .active_sub_board
        .map(|sub_board| [sub_board.origin.row, sub_board.origin.col, sub_board.size]);
    BoardPaneJson {
        cells_per_side,
        origin: [origin.row, origin.col],
        caption,
        cells,
        active_sub_board,
        is_split: board_view.is_split,
        aria_labels: build_cell_aria_labels(localizer),
    }
}

/// Returns `cell` of `board_view`, with the classes that `web/panes.css` styles.
fn build_board_cell(board_view: &BoardView, cell: Cell) -> BoardCellJson {
    let cell_view = board_view.get_cell(cell);
    let mut classes = match cell_view.content {
        BoardCellContent::Empty => String::new(),
        BoardCellContent::Special => "special".to_owned(),
        BoardCellContent::Tile { color, .. } => format!("tile color{}", color + 1),
        BoardCellContent::Pending { is_selected_frame: false, .. } => "promised".to_owned(),
        BoardCellContent::Pending { .. } => "promised selected-frame".to_owned(),
    };
    let region_id = match cell_view.tile_id() {
        Some(tile_id) => tile_id.to_string(),
        None => classes.clone(),
    };
    classes.push_str(match cell_view.highlight {
        Some(CellHighlight::Active) => " last-write",
        Some(CellHighlight::LocalSpecial) => " own",
        Some(CellHighlight::Error) => " fault",
        None => "",
    });
    // If there is an active sub-board, the shadow of its outline dims the other cells instead.
    if board_view.active_sub_board.is_none() && !board_view.is_active(cell) {
        classes.push_str(" inactive");
    }
    let label = sanitize_text(&cell_view.format_short_label(MAX_LABEL_CHARS));
    BoardCellJson { classes, label, region_id }
}

/// Replaces the control characters in `text`, which may come from a student's file.
fn sanitize_text(text: &str) -> String {
    StyledLine::from_plain_text(text).to_plain_text()
}
