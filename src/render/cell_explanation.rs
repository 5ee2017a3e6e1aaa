//! Renders the output of `why`: the writes to a cell and the calls that led to them.

use super::board::{self, BoardZoom, MIN_BOARD_ROWS};
use super::screen::{PROMPT_ROWS, Screen};
use super::text_layout::measure_height;
use crate::i18n::msg;
use crate::notation::ViewMode;
use crate::view::{CellExplanation, Localizer, StyledLine};

/// Renders `explanation`, below its board if `screen` shows full panels.
pub(super) fn render_cell_explanation(
    explanation: &CellExplanation,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let has_board = screen.is_interactive && screen.view == ViewMode::Full;
    let mut call_chain = explanation.call_chain.clone();
    if screen.is_interactive {
        let board_rows = if has_board { MIN_BOARD_ROWS } else { 0 };
        // The footer takes one row.
        let text_rows = measure_height(&explanation.description, screen.width) + 1;
        let max_rows = screen.height.saturating_sub(board_rows + text_rows + PROMPT_ROWS);
        collapse_call_chain(&mut call_chain, max_rows, screen.width, localizer);
    }
    let text_lines =
        [explanation.description.clone(), call_chain, vec![explanation.footer.clone()]].concat();
    if !has_board {
        return text_lines;
    }
    let mut lines = board::render_standalone_board(
        &explanation.board_view,
        measure_height(&text_lines, screen.width) + 1,
        BoardZoom::Zoomed,
        localizer,
        screen,
    );
    lines.extend(text_lines);
    lines
}

/// Replaces calls in the middle of `call_chain` with a count, to fit `max_rows` rows of `width`
/// columns. The first call and the last ones are the most informative, so they are kept.
fn collapse_call_chain(
    call_chain: &mut Vec<StyledLine>,
    max_rows: usize,
    width: usize,
    localizer: &Localizer,
) {
    let max_collapsed_count = call_chain.len().saturating_sub(2);
    let mut collapsed_count = 0;
    while collapsed_count < max_collapsed_count {
        let placeholder_rows = usize::from(collapsed_count > 0);
        if measure_height(&call_chain[collapsed_count..], width) + placeholder_rows <= max_rows {
            break;
        }
        collapsed_count += 1;
    }
    // The placeholder takes a row itself, so collapsing a single call saves no row.
    if collapsed_count >= 2 {
        let placeholder = localizer.format_dim(msg!("why-folded", count = collapsed_count));
        call_chain.splice(1..=collapsed_count, [placeholder.with_indent(2)]);
    }
}
