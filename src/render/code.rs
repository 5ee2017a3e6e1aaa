//! Renders a listing, with the current line marked.

use super::screen::Screen;
use super::text_layout::{GUTTER_WIDTH, join_horizontally, measure_max_width, wrap_lines};
use crate::i18n::msg;
use crate::view::{CodeLine, CodeView, Localizer, SpanStyle, StyledLine};

const MIN_LINE_NUMBER_WIDTH: usize = 2;
/// The current line of a student's file is truncated to this height.
const MAX_CURRENT_LINE_ROWS: usize = 3;
/// The estimated height of a wrapped line. An excerpt that is too tall shrinks by one line for this
/// many excess rows, so that it rarely shrinks more than necessary.
const ESTIMATED_ROWS_PER_LINE: usize = 3;

/// How much horizontal space the margin and the indentation take.
#[derive(Clone, Copy, PartialEq)]
enum CodeSpacing {
    /// Two spaces for each level of indentation.
    Normal,
    /// One space for each level, and no flag column unless a line is flagged.
    Compact,
}

/// Renders `code_lines` of `code_view`, without wrapping.
pub(super) fn render_excerpt(code_view: &CodeView, code_lines: &[CodeLine]) -> Vec<StyledLine> {
    render_code_lines(code_view, code_lines, CodeSpacing::Normal)
}

fn render_code_lines(
    code_view: &CodeView,
    code_lines: &[CodeLine],
    spacing: CodeSpacing,
) -> Vec<StyledLine> {
    let is_compact = spacing == CodeSpacing::Compact;
    let indent_unit = if is_compact { " " } else { "  " };
    let blank_flag = if is_compact && code_view.flagged_lines.is_empty() { "" } else { " " };
    // The indentation that all lines have in common is removed.
    let common_indent = code_lines.iter().map(|line| line.indent).min().unwrap_or(0);
    let digit_count = code_lines.last().map_or(0, |line| line.number.to_string().len());
    let number_width = digit_count.max(MIN_LINE_NUMBER_WIDTH);

    let mut lines = Vec::with_capacity(code_lines.len());
    for &CodeLine { number, indent, text } in code_lines {
        let flag = if code_view.flagged_lines.contains(&number) { "!" } else { blank_flag };
        let is_current = number == code_view.current_line;
        let marker = if is_current { ">" } else { " " };
        let style = if is_current { SpanStyle::Current } else { SpanStyle::Plain };
        let indentation = indent_unit.repeat(indent - common_indent);
        // Wrapping preserves the leading space of a one-digit line number.
        let hanging_indent = if number < 10 { 8 } else { 9 };
        let line = StyledLine::new(format!("{number:>number_width$}"), SpanStyle::Dim)
            .append_span(flag, SpanStyle::Error)
            .append_span(marker, SpanStyle::Current)
            .append_span(format!(" {indentation}{text}"), style)
            .with_hanging_indent(hanging_indent);
        lines.push(line);
    }
    lines
}

/// Renders the lines around the current one that fit in `max_rows` rows of `width` columns.
pub(super) fn render_fitted_excerpt(
    code_view: &CodeView,
    max_rows: usize,
    width: usize,
) -> Vec<StyledLine> {
    let mut max_line_count = max_rows;
    loop {
        let code_lines = code_view.select_excerpt(max_line_count);
        let line_count = code_lines.len();
        let mut lines = render_wrapped_excerpt(code_view, &code_lines, width);
        if lines.len() <= max_rows || line_count <= 1 {
            lines.truncate(max_rows);
            return lines;
        }
        let excess_rows = lines.len() - max_rows;
        let removed_count = excess_rows.div_ceil(ESTIMATED_ROWS_PER_LINE).min(line_count - 1);
        max_line_count = line_count - removed_count;
    }
}

/// Renders `code_lines` in `width` columns. Long lines of a student's file are truncated.
fn render_wrapped_excerpt(
    code_view: &CodeView,
    code_lines: &[CodeLine],
    width: usize,
) -> Vec<StyledLine> {
    let mut lines = Vec::new();
    for (line, code_line) in render_excerpt(code_view, code_lines).into_iter().zip(code_lines) {
        if !code_view.has_unbounded_lines {
            lines.extend(line.wrap(width));
        } else if code_line.number == code_view.current_line {
            lines.extend(line.wrap(width).into_iter().take(MAX_CURRENT_LINE_ROWS));
        } else {
            lines.push(line.truncate_to_width(width));
        }
    }
    lines
}

/// Renders every line of `code_view`, for `show code`.
pub(super) fn render_full_listing(
    code_view: &CodeView,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut legend = Vec::new();
    if !code_view.flagged_lines.is_empty() {
        legend.push(localizer.format_dim(msg!("code-flagged")));
    }
    // The prompt takes one row.
    let max_rows = screen.height.saturating_sub(1 + legend.len());
    let mut lines = if screen.is_interactive
        && let Some(fitted_lines) = try_fit_listing(code_view, max_rows, screen.layout_width())
    {
        fitted_lines
    } else {
        render_excerpt(code_view, &code_view.list_all_lines())
    };
    lines.extend(legend);
    lines
}

/// Renders all of `code_view` in `max_rows` rows of `width` columns: as one column, or otherwise as
/// two. Returns `None` if neither fits.
pub(super) fn try_fit_listing(
    code_view: &CodeView,
    max_rows: usize,
    width: usize,
) -> Option<Vec<StyledLine>> {
    // One line more than two columns can hold is enough to detect that the listing is too long.
    let code_lines = code_view.select_excerpt(2 * max_rows + 1);
    let mut lines = render_excerpt(code_view, &code_lines);
    let single_column = wrap_lines(&lines, width);
    if single_column.len() <= max_rows {
        return Some(single_column);
    }
    let column_width = width.saturating_sub(GUTTER_WIDTH) / 2;
    // The first line is the signature, which wraps with either spacing.
    if measure_max_width(lines.get(1..)?) > column_width {
        lines = render_code_lines(code_view, &code_lines, CodeSpacing::Compact);
    }
    let middle_index = lines.len().div_ceil(2);
    for split_index in [middle_index, middle_index - 1] {
        let left_column = wrap_lines(&lines[..split_index], column_width);
        let right_column = wrap_lines(&lines[split_index..], column_width);
        let joined_lines = join_horizontally(left_column, right_column);
        if joined_lines.len() <= max_rows {
            return Some(joined_lines);
        }
    }
    None
}
