//! The legend, which explains the symbols of each display mode.

use super::layout::BoardDisplayMode;
use crate::i18n::{Message, msg};
use crate::render::screen::Screen;
use crate::view::{CellShade, Localizer, SpanStyle, StyledLine};

/// The symbol of the special square, which has the same colour in the legend as on the board.
const SPECIAL_SYMBOL: &str = "███";
const ENTRY_SEPARATOR: &str = "  ";
const CONTINUATION_INDENT: usize = 4;

/// Whether a legend explains reserved cells.
#[derive(Clone, Copy, PartialEq)]
pub enum LegendKind {
    Basic,
    WithReservedCells,
}

/// Renders the legend for `mode`, with as many entries on each line as fit in `width` columns.
pub fn render_legend(
    mode: BoardDisplayMode,
    legend_kind: LegendKind,
    width: usize,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut lines: Vec<StyledLine> = Vec::new();
    for message in list_legend_entries(mode, legend_kind, screen) {
        let text = localizer.format_message(&message);
        let symbol_len = if text.starts_with(SPECIAL_SYMBOL) { SPECIAL_SYMBOL.len() } else { 0 };
        let (symbol, description) = text.split_at(symbol_len);
        let entry = StyledLine::new(symbol, SpanStyle::Filled(CellShade::Special))
            .append_span(description, SpanStyle::Dim);
        let added_width = ENTRY_SEPARATOR.len() + entry.width();
        match lines.pop_if(|line| line.width() + added_width <= width) {
            Some(line) => {
                lines.push(line.append_span(ENTRY_SEPARATOR, SpanStyle::Dim).append_line(entry));
            }
            None => lines.extend(entry.with_hanging_indent(CONTINUATION_INDENT).wrap(width)),
        }
    }
    lines
}

fn list_legend_entries(
    mode: BoardDisplayMode,
    legend_kind: LegendKind,
    screen: Screen,
) -> Vec<Message> {
    let has_reserved_cells = legend_kind == LegendKind::WithReservedCells;
    match mode {
        BoardDisplayMode::Outlined | BoardDisplayMode::Numbers => {
            let mut entries = vec![
                msg!("legend-special"),
                msg!("legend-last-write"),
                msg!("legend-sub-board"),
                msg!("legend-local-special"),
            ];
            if has_reserved_cells {
                entries.push(msg!("legend-reserved"));
            }
            entries
        }
        BoardDisplayMode::Strokes => {
            let mut entries = list_dense_entries();
            entries.push(msg!("legend-tile-outline"));
            if has_reserved_cells {
                entries.push(msg!("legend-reserved-outline"));
            }
            entries
        }
        BoardDisplayMode::HalfBlocks if screen.has_colored_half_blocks() => {
            vec![msg!("legend-sub-board")]
        }
        BoardDisplayMode::HalfBlocks => {
            let mut entries = list_dense_entries();
            entries.push(msg!("legend-half-blocks"));
            entries
        }
    }
}

/// Returns the entries that the display modes without labels have in common.
fn list_dense_entries() -> Vec<Message> {
    vec![
        msg!("legend-dense-special"),
        msg!("legend-dense-last-write"),
        msg!("legend-sub-board"),
        msg!("legend-dense-local-special"),
    ]
}
