//! Renders the call stack, top frame first.

use std::ops::Range;

use super::screen::Screen;
use super::text_layout::{GUTTER_WIDTH, wrap_lines};
use crate::i18n::msg;
use crate::view::{Localizer, SpanStyle, StackView, StyledLine};

/// The width of the margin that marks the selected frame.
pub(super) const FRAME_MARKER_WIDTH: usize = 2;
/// The indentation of a line that belongs to the frame above it, in the full stack.
const FULL_DETAIL_INDENT: usize = 7;
/// The same in the collapsed stack, which has no frame numbers.
const COLLAPSED_DETAIL_INDENT: usize = 4;

/// The frames whose call sites are shown.
#[derive(Clone, Copy, PartialEq)]
enum CallSiteFilter {
    All,
    /// The selected frame, or its caller if the top frame is selected.
    Selected,
}

/// Renders every frame of `stack_view` with its number, for `show stack`.
pub(super) fn render_full_stack(
    stack_view: &StackView,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    if stack_view.rows.is_empty() {
        return vec![localizer.format_plain(msg!("stack-empty"))];
    }
    let mut lines = Vec::new();
    for (frame_index, row) in stack_view.rows.iter().enumerate() {
        let line = render_frame(stack_view, frame_index, &format!("#{frame_index} "));
        match row.describe_call_site().map(|message| localizer.format_dim(message)) {
            Some(call_site) if line.width() + GUTTER_WIDTH + call_site.width() <= screen.width => {
                let gutter = " ".repeat(GUTTER_WIDTH);
                lines.push(line.append_span(gutter, SpanStyle::Plain).append_line(call_site));
            }
            Some(call_site) => lines.extend([line, call_site.with_indent(FULL_DETAIL_INDENT)]),
            None => lines.push(line),
        }
        if let Some(arguments) = &row.standard_arguments {
            let arguments_line = StyledLine::new(format!("({arguments})"), SpanStyle::Dim);
            lines.push(arguments_line.with_indent(FULL_DETAIL_INDENT));
        }
    }
    lines
}

/// Renders `stack_view` in `width` columns and `max_rows` rows, collapsing the frames farthest from
/// the selected one. The selected frame is shown even if it exceeds `max_rows`.
pub(super) fn render_collapsed_stack(
    stack_view: &StackView,
    width: usize,
    max_rows: usize,
    localizer: &Localizer,
) -> Vec<StyledLine> {
    let depth = stack_view.rows.len();
    let title = localizer.format_line(&stack_view.title, SpanStyle::Dim);
    if depth == 0 {
        let mut lines = title.wrap(width);
        lines.push(localizer.format_dim(msg!("stack-empty")).with_indent(FRAME_MARKER_WIDTH));
        return lines;
    }
    let render_with_title = |frame_range: Range<usize>, filter: CallSiteFilter| {
        let mut lines = vec![title.clone()];
        lines.extend(render_frame_range(stack_view, frame_range, filter, localizer));
        wrap_lines(&lines, width)
    };
    if depth < max_rows {
        let lines = render_with_title(0..depth, CallSiteFilter::All);
        if lines.len() <= max_rows {
            return lines;
        }
    }
    let render_around_selection = |frame_count: usize| {
        let centered_start = stack_view.selected_frame_index.saturating_sub((frame_count - 1) / 2);
        let start = centered_start.min(depth - frame_count);
        render_with_title(start..start + frame_count, CallSiteFilter::Selected)
    };
    let mut fitting_lines = None;
    for frame_count in 2..=depth {
        let lines = render_around_selection(frame_count);
        if lines.len() > max_rows {
            break;
        }
        fitting_lines = Some(lines);
    }
    fitting_lines.unwrap_or_else(|| render_around_selection(1))
}

/// Renders the frames in `frame_range`, with the number of omitted frames on each side.
fn render_frame_range(
    stack_view: &StackView,
    frame_range: Range<usize>,
    filter: CallSiteFilter,
    localizer: &Localizer,
) -> Vec<StyledLine> {
    let newer_count = frame_range.start;
    let older_count = stack_view.rows.len() - frame_range.end;
    let mut lines = Vec::new();
    if newer_count > 0 {
        let placeholder = localizer.format_dim(msg!("stack-newer", count = newer_count));
        lines.push(placeholder.with_indent(FRAME_MARKER_WIDTH));
    }
    for frame_index in frame_range {
        lines.push(render_frame(stack_view, frame_index, ""));
        if (filter == CallSiteFilter::All || frame_index == stack_view.selected_frame_index.max(1))
            && let Some(call_site) = stack_view.rows[frame_index].describe_call_site()
        {
            lines.push(localizer.format_dim(call_site).with_indent(COLLAPSED_DETAIL_INDENT));
        }
    }
    if older_count > 0 {
        let placeholder = localizer.format_dim(msg!("stack-older", count = older_count));
        lines.push(placeholder.with_indent(FRAME_MARKER_WIDTH));
    }
    lines
}

/// Renders the frame at `frame_index`, with `prefix` between its marker and its arguments.
fn render_frame(stack_view: &StackView, frame_index: usize, prefix: &str) -> StyledLine {
    let row = &stack_view.rows[frame_index];
    let is_selected = frame_index == stack_view.selected_frame_index;
    let marker = if is_selected { "> " } else { "  " };
    let style = if is_selected { SpanStyle::Strong } else { SpanStyle::Plain };
    // Wrapping preserves leading spaces, so a blank marker already indents continuation lines.
    let hanging_indent = if is_selected { FRAME_MARKER_WIDTH + 2 } else { 2 };
    StyledLine::new(marker, SpanStyle::Current)
        .append_span(prefix, SpanStyle::Dim)
        .append_span(&row.arguments, style)
        .append_span(&row.locals, SpanStyle::Plain)
        .with_hanging_indent(hanging_indent)
}
