//! The sidebar beside the board: the stack, the code and the legend.

use super::board::{self, BoardDisplayMode, LegendKind};
use super::screen::Screen;
use super::text_layout::{GUTTER_WIDTH, join_horizontally, pad_first_line, wrap_lines};
use super::{code, stack};
use crate::i18n::Message;
use crate::view::{CodeView, Localizer, SpanStyle, StackView, StepPanel, StyledLine};

/// The width of a frame with its locals, on a small board.
pub(super) const MIN_STACK_WIDTH: usize = 38;
/// The maximum width of the stack when the code is beside it.
const MAX_STACK_WIDTH: usize = 90;
/// The code has its own column if that column can be this wide.
const MIN_CODE_WIDTH: usize = 41;
/// The height of a title and four frames with their call sites.
const STACK_ROWS: usize = 8;
/// The height below which text in the sidebar may not shrink the stack.
const MIN_STACK_ROWS: usize = 6;
/// The height of a blank line, five lines of code and the values of the current line.
const CODE_ROWS: usize = 7;
/// The same with only one line of code.
const MIN_CODE_ROWS: usize = 3;
/// The height of the code when it lists all eight recursive calls.
const CALL_LINES_ROWS: usize = 10;
/// The values of the current line are truncated to this height.
const MAX_VALUE_ROWS: usize = 2;
/// The rows between the stack and the legend: the values, with a blank line on each side.
const LEGEND_OFFSET_ROWS: usize = 3;

/// The contents of the sidebar. A field that is `None` is not shown.
#[derive(Default)]
pub(super) struct Sidebar<'a> {
    stack_view: Option<&'a StackView>,
    code_view: Option<&'a CodeView>,
    line_values: Option<LineValues<'a>>,
    legend_kind: Option<LegendKind>,
}

/// The current line with its values substituted.
#[derive(Clone, Copy)]
struct LineValues<'a> {
    message: &'a Message,
    style: SpanStyle,
}

impl<'a> Sidebar<'a> {
    /// Returns the sidebar with the visible parts of `panel`.
    pub fn from_panel(panel: &'a StepPanel) -> Self {
        let visibility = panel.visibility;
        let mut sidebar = Self::default();
        if visibility.has_stack {
            sidebar.stack_view = Some(&panel.stack);
        }
        if visibility.has_code {
            sidebar.code_view = Some(&panel.code_view);
        }
        // The values belong to the top frame.
        if panel.stack.selected_frame_index == 0
            && let Some(message) = &panel.line_values
        {
            let style = if panel.has_crashed { SpanStyle::Error } else { SpanStyle::Strong };
            sidebar.line_values = Some(LineValues { message, style });
        }
        sidebar.legend_kind = if visibility.has_pending_marks && panel.has_reserved_cells {
            Some(LegendKind::WithReservedCells)
        } else {
            Some(LegendKind::Basic)
        };
        sidebar
    }

    /// Returns a sidebar that shows only `code_view`, and is empty if that is `None`.
    pub fn from_code(code_view: Option<&'a CodeView>) -> Self {
        Self { code_view, ..Self::default() }
    }

    pub fn has_stack_or_code(&self) -> bool {
        self.stack_view.is_some() || self.code_view.is_some()
    }

    /// Returns the number of rows that text in the sidebar must leave for the other contents.
    pub fn min_row_count(&self) -> usize {
        if self.stack_view.is_some() { MIN_STACK_ROWS } else { 0 }
    }

    /// Renders the legend of a board in `mode` in `width` columns, or nothing if there is none.
    pub fn render_legend(
        &self,
        mode: BoardDisplayMode,
        width: usize,
        localizer: &Localizer,
        screen: Screen,
    ) -> Vec<StyledLine> {
        match self.legend_kind {
            Some(legend_kind) => board::render_legend(mode, legend_kind, width, localizer, screen),
            None => Vec::new(),
        }
    }

    /// Renders the sidebar in `width` columns and `max_rows` rows, with `text` at its end. If the
    /// contents do not fit, `legend` is omitted first, and then the code.
    pub fn render(
        &self,
        width: usize,
        max_rows: usize,
        text: &[StyledLine],
        legend: &[StyledLine],
        localizer: &Localizer,
    ) -> Vec<StyledLine> {
        let mut text_lines = wrap_lines(text, width);
        if !text_lines.is_empty() && text_lines.len() + self.min_row_count() < max_rows {
            let separator_width = if self.stack_view.is_some() { width } else { 0 };
            text_lines.insert(0, StyledLine::new("─".repeat(separator_width), SpanStyle::Dim));
        }
        let content_rows = max_rows.saturating_sub(text_lines.len());
        let mut lines = if let Some(stack_view) = self.stack_view
            && let Some(code_view) = self.code_view
            && width >= MIN_STACK_WIDTH + GUTTER_WIDTH + MIN_CODE_WIDTH
        {
            self.render_two_columns(stack_view, code_view, width, content_rows, legend, localizer)
        } else {
            self.render_one_column(width, content_rows, legend, localizer)
        };
        lines.truncate(content_rows);
        lines.extend(text_lines);
        lines
    }

    /// Renders the stack, the code and `legend` from top to bottom.
    fn render_one_column(
        &self,
        width: usize,
        max_rows: usize,
        legend: &[StyledLine],
        localizer: &Localizer,
    ) -> Vec<StyledLine> {
        let mut lines = Vec::new();
        if let Some(stack_view) = self.stack_view {
            let stack_rows = self.allocate_stack_rows(max_rows);
            lines = self.render_stack(stack_view, width, stack_rows, localizer);
        }
        let remaining_rows = max_rows.saturating_sub(lines.len());
        let rows_above_legend = match self.code_view {
            // All eight calls must be visible, since the open question's answer is one of them.
            Some(code_view) if code_view.is_call_lines_only => CALL_LINES_ROWS,
            Some(_) => CODE_ROWS,
            None => 1,
        };
        let legend = if remaining_rows >= rows_above_legend + legend.len() { legend } else { &[] };
        if let Some(code_view) = self.code_view
            && remaining_rows >= MIN_CODE_ROWS
        {
            let mut code_rows = remaining_rows - legend.len();
            if !lines.is_empty() {
                lines.push(StyledLine::default());
                code_rows -= 1;
            }
            lines.extend(self.render_code_with_values(code_view, width, code_rows, localizer));
        } else if !legend.is_empty() {
            lines.push(StyledLine::default());
        }
        lines.extend_from_slice(legend);
        lines
    }

    /// Returns how many of `max_rows` the stack may use when the code is below it.
    fn allocate_stack_rows(&self, max_rows: usize) -> usize {
        if self.code_view.is_none() || max_rows < MIN_STACK_ROWS + MIN_CODE_ROWS {
            return max_rows;
        }
        let guaranteed_rows = STACK_ROWS.min(max_rows - MIN_CODE_ROWS);
        max_rows.saturating_sub(CALL_LINES_ROWS).max(guaranteed_rows)
    }

    /// Renders an excerpt of `code_view` above the current line's values, in `max_rows` rows.
    fn render_code_with_values(
        &self,
        code_view: &CodeView,
        width: usize,
        max_rows: usize,
        localizer: &Localizer,
    ) -> Vec<StyledLine> {
        let value_lines = if code_view.is_call_lines_only {
            Vec::new()
        } else {
            self.render_values(width, localizer)
        };
        let excerpt_rows = max_rows.saturating_sub(value_lines.len()).max(1);
        let mut lines = code::render_fitted_excerpt(code_view, excerpt_rows, width);
        // The padding keeps the values in the same row when wrapping shortens the excerpt.
        let padded_height = code_view.select_excerpt(excerpt_rows).len().max(lines.len());
        lines.resize(padded_height.min(excerpt_rows), StyledLine::default());
        lines.extend(value_lines);
        lines
    }

    /// Renders `stack_view`, the values and `legend` on the left, and `code_view` on the right.
    fn render_two_columns(
        &self,
        stack_view: &StackView,
        code_view: &CodeView,
        width: usize,
        max_rows: usize,
        legend: &[StyledLine],
        localizer: &Localizer,
    ) -> Vec<StyledLine> {
        // The width does not depend on the current frames, so the listing has a constant x offset.
        let preferred_width = if code_view.has_unbounded_lines {
            width / 3
        } else {
            stack_view.built_in_row_width + stack::FRAME_MARKER_WIDTH
        };
        let max_stack_width = (width - GUTTER_WIDTH - MIN_CODE_WIDTH).min(MAX_STACK_WIDTH);
        let stack_width = preferred_width.clamp(MIN_STACK_WIDTH, max_stack_width);

        let mut footer_lines = vec![StyledLine::default()];
        footer_lines.extend(self.render_values(stack_width, localizer));
        if !legend.is_empty() && max_rows >= STACK_ROWS + LEGEND_OFFSET_ROWS + legend.len() {
            footer_lines.push(StyledLine::default());
            footer_lines.extend(wrap_lines(legend, stack_width));
        }
        let stack_rows = max_rows.saturating_sub(footer_lines.len());
        let mut stack_column = self.render_stack(stack_view, stack_width, stack_rows, localizer);
        stack_column.extend(footer_lines);
        pad_first_line(&mut stack_column, stack_width);

        let code_width = width - GUTTER_WIDTH - stack_width;
        join_horizontally(stack_column, render_code_column(code_view, code_width, max_rows))
    }

    /// Renders `stack_view`, padded to the height of the run's deepest stack but at most `max_rows`.
    fn render_stack(
        &self,
        stack_view: &StackView,
        width: usize,
        max_rows: usize,
        localizer: &Localizer,
    ) -> Vec<StyledLine> {
        let can_wrap = stack_view.built_in_row_width + stack::FRAME_MARKER_WIDTH > width
            || self.code_view.is_some_and(|code_view| code_view.has_unbounded_lines);
        let rows_per_frame = 1 + usize::from(can_wrap) + usize::from(stack_view.has_call_sites);
        // The top frame has no call site, so with call sites the title needs no additional row.
        let title_rows = usize::from(!stack_view.has_call_sites);
        // An empty stack takes two rows: the title and a placeholder.
        let full_height = (stack_view.max_depth * rows_per_frame + title_rows).max(2);
        let padded_height = full_height.min(max_rows);
        let row_limit =
            if stack_view.rows.len() > stack_view.max_depth { max_rows } else { padded_height };
        let mut lines = stack::render_collapsed_stack(stack_view, width, row_limit, localizer);
        lines.resize(lines.len().max(padded_height), StyledLine::default());
        lines
    }

    /// Renders the current line with its values substituted, or a blank line if there is none.
    fn render_values(&self, width: usize, localizer: &Localizer) -> Vec<StyledLine> {
        let Some(LineValues { message, style }) = self.line_values else {
            return vec![StyledLine::default()];
        };
        let line = StyledLine::new(localizer.format_message(message), style);
        let mut lines = line.with_hanging_indent(2).wrap(width);
        lines.truncate(MAX_VALUE_ROWS);
        lines
    }
}

/// Renders as much of `code_view` as fits in `width` columns and `max_rows` rows.
fn render_code_column(code_view: &CodeView, width: usize, max_rows: usize) -> Vec<StyledLine> {
    if !code_view.has_unbounded_lines && width >= 2 * MIN_CODE_WIDTH {
        return code::try_fit_listing(code_view, max_rows, width)
            .unwrap_or_else(|| code::render_fitted_excerpt(code_view, max_rows, width));
    }
    let mut lines = code::render_fitted_excerpt(code_view, max_rows, width);
    let padded_height = lines.len().max(code_view.select_excerpt(max_rows).len());
    lines.resize(padded_height, StyledLine::default());
    lines
}
