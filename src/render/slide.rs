//! The slide layout for a projector: the whole screen, with the board as large as the text allows.

use super::board::{self, BoardTextLayout, BoardZoom};
use super::panel::PanelText;
use super::screen::Screen;
use super::sidebar::Sidebar;
use super::text_layout::{join_horizontally, pad_first_line, wrap_lines};
use crate::view::{BoardView, Localizer, StyledLine};

/// The minimum width of the text beside the board.
const MIN_TEXT_WIDTH: usize = 34;
/// The same if the stack or the code is below the text.
const MIN_SIDEBAR_WIDTH: usize = 41;
/// A longer line is hard to read from a distance.
const MAX_TEXT_WIDTH: usize = 72;
const MARGIN_WIDTH: usize = 2;

/// The part of a slide below its header.
struct SlideBody<'a> {
    /// The caption and the footer blocks, each followed by a blank line.
    text_lines: Vec<StyledLine>,
    sidebar: &'a Sidebar<'a>,
    max_rows: usize,
    localizer: &'a Localizer,
    screen: Screen,
}

/// Renders `board_view` beside `text` and `sidebar`, or returns `None` if `screen` is too small.
pub(super) fn render_slide(
    board_view: Option<&BoardView>,
    sidebar: &Sidebar,
    text: &PanelText,
    localizer: &Localizer,
    screen: Screen,
) -> Option<Vec<StyledLine>> {
    let mut lines = text.header.wrap(screen.layout_width());
    lines.push(StyledLine::default());
    // The prompt takes one row.
    let max_rows = screen.height.checked_sub(lines.len() + 1)?;

    let mut text_lines = Vec::new();
    for block in std::iter::once(&text.caption_lines).chain(&text.footer_blocks) {
        if !block.is_empty() {
            text_lines.extend_from_slice(block);
            text_lines.push(StyledLine::default());
        }
    }
    let body = SlideBody { text_lines, sidebar, max_rows, localizer, screen };
    let body_lines = match board_view {
        Some(board_view) => body.render_with_board(board_view)?,
        None => body.render_without_board()?,
    };
    lines.extend(body_lines);
    Some(lines)
}

impl SlideBody<'_> {
    /// Renders the text above the sidebar, or centred if the sidebar is empty. Returns `None` if
    /// it does not fit.
    fn render_without_board(&self) -> Option<Vec<StyledLine>> {
        let width = self.screen.layout_width();
        let is_centered = !self.sidebar.has_stack_or_code();
        let margin_width =
            if is_centered { width.saturating_sub(MAX_TEXT_WIDTH) / 2 } else { MARGIN_WIDTH };
        let column_lines = self.render_text_column(width.checked_sub(2 * margin_width)?, &[])?;
        let top_margin = if is_centered { (self.max_rows - column_lines.len()) / 3 } else { 0 };
        let mut lines = vec![StyledLine::default(); top_margin];
        lines.extend(column_lines.into_iter().map(|line| line.with_indent(margin_width)));
        Some(lines)
    }

    /// Renders `board_view` at the largest scale at which the text fits beside it, or returns
    /// `None` if there is no such scale.
    fn render_with_board(&self, board_view: &BoardView) -> Option<Vec<StyledLine>> {
        let Self { sidebar, max_rows, localizer, screen, .. } = *self;
        let width = screen.layout_width();
        let min_column_width =
            if sidebar.has_stack_or_code() { MIN_SIDEBAR_WIDTH } else { MIN_TEXT_WIDTH };
        let max_width = width.checked_sub(MARGIN_WIDTH + min_column_width)?;
        let base_layout =
            BoardTextLayout::select_best_fit(board_view, max_width, max_rows, BoardZoom::Overview);
        for layout in base_layout.iter_scaled_layouts() {
            if !layout.fits_within(max_width, max_rows) {
                continue;
            }
            let column_width = width - layout.width() - MARGIN_WIDTH;
            let legend = if sidebar.has_stack_or_code() {
                sidebar.render_legend(layout.mode, column_width, localizer, screen)
            } else {
                Vec::new()
            };
            if let Some(column_lines) = self.render_text_column(column_width, &legend) {
                let mut board_lines = board::render_board(board_view, layout, localizer, screen);
                pad_first_line(&mut board_lines, layout.width());
                return Some(join_horizontally(board_lines, column_lines));
            }
        }
        None
    }

    /// Renders the text above the sidebar and `legend` in `width` columns, or returns `None` if
    /// the text is too tall.
    fn render_text_column(&self, width: usize, legend: &[StyledLine]) -> Option<Vec<StyledLine>> {
        let mut lines = wrap_lines(&self.text_lines, width.min(MAX_TEXT_WIDTH));
        // The text ends with a blank line, which may be truncated.
        if lines.len() + self.sidebar.min_row_count() > self.max_rows + 1 {
            return None;
        }
        let sidebar_rows = self.max_rows.saturating_sub(lines.len());
        lines.extend(self.sidebar.render(width, sidebar_rows, &[], legend, self.localizer));
        lines.truncate(self.max_rows);
        Some(lines)
    }
}
