//! Drawings without a sidebar: one board, an animation frame, or one board for each level.

use super::drawing::SvgDrawing;
use super::grid::{BOARD_SIZE, MAX_SIDE, draw_board};
use super::style::{ACCENT_COLOR, TextStyle};
use crate::debugger::Cursor;
use crate::i18n::msg;
use crate::view::{self, BoardView, Localizer};

/// The space for the rulers, above and to the left of a board.
const RULER_MARGIN: f32 = 36.0;
/// The space below and to the right of a board.
const OUTER_MARGIN: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 28.0;
/// The distance from the baseline of a stage's caption to the bottom of the caption.
const CAPTION_DESCENT: f32 = 4.0;
/// The width and height of the board of one stage.
const STAGE_SIZE: f32 = 272.0;
/// With more stages in a row, each would be too small on a printed page.
const MAX_STAGES_PER_ROW: u32 = 4;

// The lines below an animation frame's board, measured from the bottom of its margin.
const CALL_BASELINE: f32 = 10.0;
const POSITION_BASELINE: f32 = 30.0;
const LEGEND_BASELINE: f32 = 48.0;

/// Draws `board_view` with its rulers. `title` is the document's title, and is not drawn.
pub fn draw_standalone_board(
    board_view: &BoardView,
    title: String,
    localizer: &Localizer,
) -> SvgDrawing {
    let size = RULER_MARGIN + BOARD_SIZE + OUTER_MARGIN;
    let mut drawing = SvgDrawing { title, width: size, height: size, ..SvgDrawing::default() };
    let origin = draw_board(&mut drawing, board_view, (RULER_MARGIN, RULER_MARGIN), BOARD_SIZE);
    if board_view.side > MAX_SIDE {
        let caption = localizer.format_message(&msg!("viewport-origin", cell = origin));
        drawing.draw_text(RULER_MARGIN, size + OUTER_MARGIN, &caption, TextStyle::SMALL);
        drawing.height += CAPTION_HEIGHT;
    }
    drawing
}

/// Draws the board at `cursor` above the current call, the position and a legend. All frames of
/// one run have the same size.
pub fn draw_animation_frame(cursor: &Cursor, localizer: &Localizer) -> SvgDrawing {
    let board_view = BoardView::from_cursor(cursor, None);
    let mut drawing = draw_standalone_board(&board_view, String::new(), localizer);
    let text_top = drawing.height;

    let call_text = cursor.snapshot.top_frame().map_or_default(|frame| frame.format_call());
    let call_style = TextStyle::CODE.with_color(ACCENT_COLOR);
    drawing.draw_text(RULER_MARGIN, text_top + CALL_BASELINE, &call_text, call_style);

    let position = localizer.format_message(&view::describe_position(cursor));
    drawing.draw_text(RULER_MARGIN, text_top + POSITION_BASELINE, &position, TextStyle::SMALL);

    let legend = localizer.format_message(&msg!(
        "user-program-sentence-pair",
        first = msg!("export-legend-sub-board"),
        second = msg!("export-legend-reserved")
    ));
    let legend_style = TextStyle { size: 12.0, ..TextStyle::SMALL };
    drawing.draw_text(RULER_MARGIN, text_top + LEGEND_BASELINE, &legend, legend_style);

    drawing.height = text_top + LEGEND_BASELINE + OUTER_MARGIN;
    drawing
}

/// Draws a grid of boards for the run of `cursor`: the empty board, and then one that adds the
/// tiles of each recursion level. `title` is the document's title, and is not drawn.
pub fn draw_stages(cursor: &Cursor, title: String, localizer: &Localizer) -> SvgDrawing {
    const COLUMN_WIDTH: f32 = RULER_MARGIN + STAGE_SIZE + OUTER_MARGIN;
    const ROW_HEIGHT: f32 = RULER_MARGIN + STAGE_SIZE + CAPTION_HEIGHT + OUTER_MARGIN;
    let problem = cursor.config.problem;
    let stage_count = problem.side_exponent() + 1;
    // The stages are distributed evenly over the fewest rows.
    let row_count = stage_count.div_ceil(MAX_STAGES_PER_ROW);
    let column_count = stage_count.div_ceil(row_count);
    let mut drawing = SvgDrawing {
        title,
        width: COLUMN_WIDTH * column_count as f32,
        height: ROW_HEIGHT * row_count as f32,
        ..SvgDrawing::default()
    };
    for level in 0..stage_count {
        let left = COLUMN_WIDTH * (level % column_count) as f32 + RULER_MARGIN;
        let top = ROW_HEIGHT * (level / column_count) as f32 + RULER_MARGIN;
        let side = 2 * (problem.side() >> level);
        let (board_view, tile_count) = BoardView::from_level(cursor, side);
        draw_board(&mut drawing, &board_view, (left, top), STAGE_SIZE);
        let caption = if level == 0 {
            msg!("stage-empty")
        } else {
            msg!("stage-level", level, side, tiles = tile_count)
        };
        drawing.draw_text(
            left + STAGE_SIZE / 2.0,
            top + STAGE_SIZE + CAPTION_HEIGHT - CAPTION_DESCENT,
            &localizer.format_message(&caption),
            TextStyle { anchor: "middle", ..TextStyle::BODY },
        );
    }
    drawing
}
