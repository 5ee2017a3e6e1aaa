//! The panel: a header, the board with a sidebar, and the text below them.
//!
//! The board's display mode and the panel's height depend only on the screen, never on the text,
//! so the layout is stable from step to step. Text that exceeds its rows moves into the sidebar.

use super::board::{self, BoardTextLayout, BoardZoom};
use super::screen::{PROMPT_ROWS, STANDARD_WIDTH, Screen};
use super::sidebar::{MIN_STACK_WIDTH, Sidebar};
use super::text_layout::{
    GUTTER_WIDTH, join_horizontally, measure_height, measure_max_width, pad_first_line, wrap_lines,
};
use crate::view::{BoardView, Localizer, StyledLine};

const MIN_SIDEBAR_WIDTH: usize = 22;
/// The sidebar is narrower than this only if the whole board would not fit otherwise.
const PREFERRED_SIDEBAR_WIDTH: usize = 30;
/// The height of the default board, 8 × 8 with outlines.
const DEFAULT_BOARD_ROWS: usize = 18;
/// The height of the longest narration at 80 columns.
const CAPTION_ROWS: usize = 3;
/// The minimum width of a board that has the legend below it.
const MIN_LEGEND_WIDTH: usize = MIN_STACK_WIDTH - 5;
/// The maximum width of the legend in the sidebar.
const MAX_LEGEND_WIDTH: usize = MIN_STACK_WIDTH + 5;

/// The text around a board.
pub(super) struct PanelText {
    pub header: StyledLine,
    /// The narration of the step, which is always below the board.
    pub caption_lines: Vec<StyledLine>,
    /// The layout never splits one of these blocks.
    pub footer_blocks: Vec<Vec<StyledLine>>,
}

impl PanelText {
    /// Returns the text around a board that belongs to no step. A `header` of `None` is blank.
    pub fn without_caption(
        header: Option<StyledLine>,
        footer_blocks: Vec<Vec<StyledLine>>,
    ) -> Self {
        Self { header: header.unwrap_or_default(), caption_lines: Vec::new(), footer_blocks }
    }
}

/// The division of the screen between the board, the sidebar and the footer.
struct PanelLayout {
    /// `None` if there is no board, or if it does not fit.
    board_layout: Option<BoardTextLayout>,
    /// The height of the board and the sidebar.
    body_rows: usize,
    /// The number of leading footer blocks that move into the sidebar.
    moved_block_count: usize,
}

impl PanelLayout {
    /// Divides `available_rows` between the body (`board_view` and `sidebar`) and `footer_blocks`.
    fn compute_layout(
        board_view: Option<&BoardView>,
        zoom: BoardZoom,
        sidebar: &Sidebar,
        footer_blocks: &[Vec<StyledLine>],
        available_rows: usize,
        screen: Screen,
    ) -> Self {
        let width = screen.layout_width();
        // The header and the caption wrap onto more rows on a narrow screen.
        let text_rows = if width < STANDARD_WIDTH { CAPTION_ROWS + 3 } else { CAPTION_ROWS + 1 };
        let default_rows = screen.height.saturating_sub(PROMPT_ROWS + text_rows);
        let fit_board = |max_rows: usize| select_board_layout(board_view?, width, max_rows, zoom);
        let default_layout = fit_board(default_rows);
        let board_rows = default_layout.map_or(0, BoardTextLayout::height);
        let sidebar_width =
            default_layout.map_or(0, |layout| width - layout.width() - GUTTER_WIDTH);

        let measure_body_rows = |moved_count: usize| {
            let footer_lines = footer_blocks[moved_count..].concat();
            available_rows.saturating_sub(measure_height(&footer_lines, width))
        };
        let measure_sidebar_rows = |moved_count: usize| {
            let moved_lines = footer_blocks[..moved_count].concat();
            measure_height(&moved_lines, sidebar_width.max(1)) + sidebar.min_row_count()
        };

        // The fewest blocks that must move into the sidebar for the default layout to fit.
        let mut fitting_block_count = None;
        if default_layout.is_some() {
            fitting_block_count = (0..=footer_blocks.len()).find(|&moved_count| {
                measure_body_rows(moved_count) >= board_rows.max(measure_sidebar_rows(moved_count))
            });
        }
        let moved_block_count = fitting_block_count.unwrap_or(0);
        let max_body_rows = default_rows.max(measure_sidebar_rows(moved_block_count));
        let mut body_rows = measure_body_rows(moved_block_count).min(max_body_rows);
        // A file or a pipe has no screen height to fill.
        if !screen.is_interactive && moved_block_count == 0 {
            body_rows = body_rows.min(board_rows.max(DEFAULT_BOARD_ROWS));
        }
        let board_layout =
            if fitting_block_count.is_some() { default_layout } else { fit_board(body_rows) };
        Self { board_layout, body_rows, moved_block_count }
    }
}

/// Renders `board_view` beside `sidebar`, with `text` above and below them. The board is omitted
/// if it does not fit `screen`.
pub(super) fn render_panel(
    board_view: Option<&BoardView>,
    zoom: BoardZoom,
    sidebar: &Sidebar,
    text: PanelText,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let width = screen.layout_width();
    let header_lines = text.header.wrap(width);
    let caption_lines = wrap_lines(&text.caption_lines, width);
    // Every caption is padded to `CAPTION_ROWS`, so that the same blocks move at every step.
    let caption_rows =
        if caption_lines.is_empty() { 0 } else { caption_lines.len().max(CAPTION_ROWS) };
    let padding_rows = caption_rows - caption_lines.len();
    // The prompt takes one row.
    let available_rows = screen.height.saturating_sub(1 + header_lines.len() + caption_rows);
    let PanelLayout { board_layout, body_rows, moved_block_count } = PanelLayout::compute_layout(
        board_view,
        zoom,
        sidebar,
        &text.footer_blocks,
        available_rows,
        screen,
    );
    let (moved_blocks, remaining_blocks) = text.footer_blocks.split_at(moved_block_count);

    let mut body_lines = match board_view.zip(board_layout) {
        Some((board_view, board_layout)) => render_board_with_sidebar(
            board_view,
            board_layout,
            sidebar,
            &moved_blocks.concat(),
            body_rows,
            localizer,
            screen,
        ),
        None => sidebar.render(width, body_rows, &[], &[], localizer),
    };
    body_lines.truncate(body_rows.max(1));
    let footer_lines = wrap_lines(&remaining_blocks.concat(), width);
    let mut lines = [header_lines, body_lines, caption_lines, footer_lines].concat();
    // A terminal scrolls from the bottom, so the board stays in position only at a constant height.
    let padded_height = lines.len() + padding_rows;
    if screen.is_interactive && padded_height < screen.height {
        lines.resize(padded_height, StyledLine::default());
    }
    lines
}

/// Returns the best layout of `board_view` that fits beside a sidebar in `width` columns and
/// `max_rows` rows, or `None` if none fits.
fn select_board_layout(
    board_view: &BoardView,
    width: usize,
    max_rows: usize,
    zoom: BoardZoom,
) -> Option<BoardTextLayout> {
    let fit_beside_sidebar = |sidebar_width: usize| {
        let max_width = width.saturating_sub(sidebar_width + GUTTER_WIDTH);
        BoardTextLayout::select_best_fit(board_view, max_width, max_rows, zoom)
    };
    let mut layout = fit_beside_sidebar(PREFERRED_SIDEBAR_WIDTH);
    if !layout.is_whole_board {
        layout = fit_beside_sidebar(MIN_SIDEBAR_WIDTH);
    }
    if layout.height() > max_rows || layout.width() + GUTTER_WIDTH + MIN_SIDEBAR_WIDTH > width {
        return None;
    }
    Some(layout)
}

/// Renders `board_view` beside `sidebar`, which ends with `sidebar_text`, in `max_rows` rows. The
/// legend goes below the board if it fits there, and otherwise into the sidebar.
fn render_board_with_sidebar(
    board_view: &BoardView,
    layout: BoardTextLayout,
    sidebar: &Sidebar,
    sidebar_text: &[StyledLine],
    max_rows: usize,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut board_lines = board::render_board(board_view, layout, localizer, screen);
    pad_first_line(&mut board_lines, layout.width());
    let board_width = measure_max_width(&board_lines);
    let sidebar_width = screen.layout_width().saturating_sub(board_width + GUTTER_WIDTH);

    let board_legend = sidebar.render_legend(layout.mode, board_width, localizer, screen);
    let mut sidebar_legend = Vec::new();
    if board_width >= MIN_LEGEND_WIDTH && board_lines.len() + board_legend.len() <= max_rows {
        board_lines.extend(board_legend);
    } else {
        let legend_width = sidebar_width.min(MAX_LEGEND_WIDTH);
        sidebar_legend = sidebar.render_legend(layout.mode, legend_width, localizer, screen);
    }
    let sidebar_lines =
        sidebar.render(sidebar_width, max_rows, sidebar_text, &sidebar_legend, localizer);
    join_horizontally(board_lines, sidebar_lines)
}
