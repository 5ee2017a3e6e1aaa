//! Draws the stack and the code beside the board.

use super::drawing::{BoundingBox, SvgDrawing};
use super::style::{
    ACCENT_COLOR, FOREGROUND_COLOR, GRID_COLOR, MUTED_COLOR, SELECTION_COLOR, StrokeStyle,
    TextStyle,
};
use crate::i18n::msg;
use crate::view::{CodeView, Localizer, StackView, StepPanel};

const MAX_VISIBLE_FRAMES: usize = 7;
const MIN_SIDEBAR_WIDTH: f32 = 380.0;
/// The space to the left and to the right of the text.
const TEXT_PADDING: f32 = 12.0;
/// The distance from the baseline of the stack's title to the first frame.
const TITLE_GAP: f32 = 9.0;
/// The space between the stack and the code.
const SECTION_GAP: f32 = 12.0;

/// The background of a frame that is not selected.
const FRAME_COLOR: &str = "#f4f5f8";
const FRAME_HEIGHT: f32 = 32.0;
const FRAME_WITH_CALL_SITE_HEIGHT: f32 = 48.0;
const FRAME_GAP: f32 = 6.0;
const FRAME_CORNER_RADIUS: f32 = 6.0;
const CODE_LINE_HEIGHT: f32 = 23.0;
/// The width of the bar at the start of the current line.
const CURRENT_LINE_BAR_WIDTH: f32 = 4.0;

// Each of these is measured from the top of its row.
const FRAME_BASELINE: f32 = 21.0;
const CALL_SITE_BASELINE: f32 = 39.0;
const CODE_BASELINE: f32 = 16.5;
const VALUES_BASELINE: f32 = 28.0;

/// The height of the row that counts the omitted frames.
const PLACEHOLDER_HEIGHT: f32 = 20.0;
/// The distance from the baseline of that row to its bottom.
const PLACEHOLDER_DESCENT: f32 = 4.0;
const VALUES_HEIGHT: f32 = 34.0;

/// The formatted text of a visible frame.
struct FrameText {
    frame_index: usize,
    variables: String,
    call_site: Option<String>,
}

/// The formatted text of a visible line of code.
struct CodeLineText {
    text: String,
    is_current: bool,
}

struct SvgSidebarRenderer<'a> {
    drawing: &'a mut SvgDrawing,
    left: f32,
    width: f32,
    /// The top of the next row.
    next_row_y: f32,
}

/// Draws the stack and the code of `panel` at (`left`, `top`), and returns their bounds.
pub(super) fn draw_sidebar(
    drawing: &mut SvgDrawing,
    panel: &StepPanel,
    left: f32,
    top: f32,
    localizer: &Localizer,
) -> BoundingBox {
    let frames = format_visible_frames(&panel.stack, localizer);
    let code_lines = format_visible_code(&panel.code_view, frames.len());
    let line_values =
        panel.line_values.as_ref().map_or_default(|message| localizer.format_message(message));
    let frame_texts = frames.iter().map(|frame| &frame.variables);
    let code_texts = code_lines.iter().map(|line| &line.text);
    let mut width = MIN_SIDEBAR_WIDTH;
    for text in frame_texts.chain(code_texts).chain([&line_values]) {
        width = width.max(TextStyle::CODE.measure_width(text) + 2.0 * TEXT_PADDING);
    }

    let mut renderer = SvgSidebarRenderer { drawing, left, width, next_row_y: top };
    renderer.draw_stack(&panel.stack, &frames, localizer);
    renderer.next_row_y += SECTION_GAP;
    for code_line in &code_lines {
        renderer.draw_code_line(code_line);
    }
    renderer.draw_row_text(VALUES_BASELINE, &line_values, TextStyle::CODE.with_color(ACCENT_COLOR));
    BoundingBox::new(left, top, width, renderer.next_row_y + VALUES_HEIGHT - top)
}

/// Formats the newest frames of `stack_view` that fit and include the selected frame.
fn format_visible_frames(stack_view: &StackView, localizer: &Localizer) -> Vec<FrameText> {
    let first_index = (stack_view.selected_frame_index + 1).saturating_sub(MAX_VISIBLE_FRAMES);
    let rows = stack_view.rows.iter().enumerate().skip(first_index).take(MAX_VISIBLE_FRAMES);
    rows.map(|(frame_index, row)| FrameText {
        frame_index,
        variables: row.to_text(),
        call_site: row.describe_call_site().map(|message| localizer.format_message(&message)),
    })
    .collect()
}

/// Formats the excerpt of `code_view` that fits below `frame_count` frames.
fn format_visible_code(code_view: &CodeView, frame_count: usize) -> Vec<CodeLineText> {
    let max_line_count = match frame_count {
        0 => 18,
        1..=4 => 9,
        _ => 5,
    };
    code_view
        .select_excerpt(max_line_count)
        .iter()
        .map(|line| CodeLineText {
            text: format!("{:>2}  {}", line.number, line.to_indented_text()),
            is_current: line.number == code_view.current_line,
        })
        .collect()
}

impl SvgSidebarRenderer<'_> {
    /// Draws the title of `stack_view`, its visible `frames` and the number of older frames.
    fn draw_stack(&mut self, stack_view: &StackView, frames: &[FrameText], localizer: &Localizer) {
        let Some(last_frame) = frames.last() else { return };
        let title = localizer.format_message(&stack_view.title);
        self.drawing.draw_text(self.left, self.next_row_y - TITLE_GAP, &title, TextStyle::SMALL);
        for frame in frames {
            if frame.frame_index == stack_view.selected_frame_index {
                self.draw_frame(frame, SELECTION_COLOR, StrokeStyle::ACCENT);
            } else {
                self.draw_frame(frame, FRAME_COLOR, StrokeStyle::new(GRID_COLOR, 1.0));
            }
        }
        let older_count = stack_view.rows.len() - (last_frame.frame_index + 1);
        if older_count > 0 {
            let text = localizer.format_message(&msg!("stack-older", count = older_count));
            self.draw_row_text(PLACEHOLDER_HEIGHT - PLACEHOLDER_DESCENT, &text, TextStyle::SMALL);
            self.next_row_y += PLACEHOLDER_HEIGHT;
        }
    }

    fn draw_frame(&mut self, frame: &FrameText, fill: &'static str, stroke: StrokeStyle) {
        let height =
            if frame.call_site.is_some() { FRAME_WITH_CALL_SITE_HEIGHT } else { FRAME_HEIGHT };
        let bounds = BoundingBox::new(self.left, self.next_row_y, self.width, height);
        self.drawing.fill_rectangle(bounds, FRAME_CORNER_RADIUS, fill);
        self.drawing.stroke_rectangle(bounds, FRAME_CORNER_RADIUS, stroke);
        self.draw_row_text(FRAME_BASELINE, &frame.variables, TextStyle::CODE);
        if let Some(call_site) = &frame.call_site {
            self.draw_row_text(CALL_SITE_BASELINE, call_site, TextStyle::SMALL);
        }
        self.next_row_y += height + FRAME_GAP;
    }

    fn draw_code_line(&mut self, code_line: &CodeLineText) {
        if code_line.is_current {
            let bounds = BoundingBox::new(self.left, self.next_row_y, self.width, CODE_LINE_HEIGHT);
            self.drawing.fill_rectangle(bounds, 3.0, SELECTION_COLOR);
            let bar_bounds = BoundingBox { width: CURRENT_LINE_BAR_WIDTH, ..bounds };
            self.drawing.fill_rectangle(bar_bounds, 0.0, ACCENT_COLOR);
        }
        let color = if code_line.is_current { FOREGROUND_COLOR } else { MUTED_COLOR };
        self.draw_row_text(CODE_BASELINE, &code_line.text, TextStyle::CODE.with_color(color));
        self.next_row_y += CODE_LINE_HEIGHT;
    }

    /// Draws `text` with its baseline `baseline_offset` below the top of the next row.
    fn draw_row_text(&mut self, baseline_offset: f32, text: &str, style: TextStyle) {
        let baseline = self.next_row_y + baseline_offset;
        self.drawing.draw_text(self.left + TEXT_PADDING, baseline, text, style);
    }
}
