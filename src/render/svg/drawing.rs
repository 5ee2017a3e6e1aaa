//! A drawing as a list of shapes, which the SVG template serialises and escapes.

use askama::Template;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::style::{StrokeStyle, TextStyle};
use crate::i18n::sanitize_char;
use crate::view::StyledLine;

/// The margin around a drawing that has a heading.
pub const MARGIN: f32 = 28.0;

const TITLE_BASELINE: f32 = 42.0;
const SUBTITLE_BASELINE: f32 = 66.0;
/// The width of a character of DejaVu Sans Mono, as a fraction of the font size.
const MONOSPACE_WIDTH_RATIO: f32 = 0.602;
/// The average width of a character of prose, as a fraction of the font size.
const PROSE_WIDTH_RATIO: f32 = 0.55;
/// The distance between baselines, as a multiple of the font size.
const LINE_HEIGHT_RATIO: f32 = 1.5;
/// A longer paragraph is truncated.
const MAX_PARAGRAPH_LINES: usize = 12;

/// A rectangle whose top-left corner is at (`x`, `y`).
#[derive(Clone, Copy)]
pub struct BoundingBox {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl BoundingBox {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn new_square(x: f32, y: f32, side: f32) -> Self {
        Self::new(x, y, side, side)
    }
}

pub enum SvgShape {
    Rectangle { bounds: BoundingBox, corner_radius: f32, fill: &'static str, stroke: StrokeStyle },
    Path { data: String, stroke: StrokeStyle, is_dashed: bool },
    Text { x: f32, y: f32, text: String, style: TextStyle },
}

/// An SVG document, which `to_string` serialises.
#[derive(Template, Default)]
#[template(path = "drawing.svg")]
pub struct SvgDrawing {
    pub title: String,
    pub width: f32,
    pub height: f32,
    /// In painting order.
    pub shapes: Vec<SvgShape>,
    /// The name of an installed font family with Chinese glyphs, or empty if none is known.
    pub font: String,
}

impl SvgDrawing {
    pub fn fill_rectangle(&mut self, bounds: BoundingBox, corner_radius: f32, fill: &'static str) {
        let stroke = StrokeStyle::NONE;
        self.shapes.push(SvgShape::Rectangle { bounds, corner_radius, fill, stroke });
    }

    pub fn stroke_rectangle(
        &mut self,
        bounds: BoundingBox,
        corner_radius: f32,
        stroke: StrokeStyle,
    ) {
        self.shapes.push(SvgShape::Rectangle { bounds, corner_radius, fill: "none", stroke });
    }

    /// Draws the SVG path commands in `data` as a solid line, unless `data` is empty.
    pub fn draw_path(&mut self, data: String, stroke: StrokeStyle) {
        if !data.is_empty() {
            self.shapes.push(SvgShape::Path { data, stroke, is_dashed: false });
        }
    }

    /// Draws the SVG path commands in `data` as a dashed line.
    pub fn draw_dashed_path(&mut self, data: String, stroke: StrokeStyle) {
        self.shapes.push(SvgShape::Path { data, stroke, is_dashed: true });
    }

    /// Draws one line of `text`, anchored at `x` on the baseline `y`.
    pub fn draw_text(&mut self, mut x: f32, y: f32, text: &str, style: TextStyle) {
        let characters: Vec<char> = text.chars().map(sanitize_char).collect();
        // Wide characters in code get their own elements. Otherwise an SVG renderer would use the
        // Chinese fallback font for the whole line.
        let is_monospace = |character: char| style.is_monospace && character.width() != Some(2);
        for chunk in characters.chunk_by(|&left, &right| is_monospace(left) == is_monospace(right))
        {
            let chunk_style = TextStyle { is_monospace: is_monospace(chunk[0]), ..style };
            let text = chunk.iter().collect();
            self.shapes.push(SvgShape::Text { x, y, text, style: chunk_style });
            let width_ratio = if chunk_style.is_monospace { MONOSPACE_WIDTH_RATIO } else { 1.0 };
            x += chunk.len() as f32 * style.size * width_ratio;
        }
    }

    /// Draws `title` at the top of the drawing, and `subtitle` in small text below it.
    pub fn draw_heading(&mut self, title: &str, subtitle: &str) {
        self.draw_text(MARGIN, TITLE_BASELINE, title, TextStyle::TITLE);
        self.draw_text(MARGIN, SUBTITLE_BASELINE, subtitle, TextStyle::SMALL);
    }

    /// Draws `text` below `y`, wrapped between the margins of the drawing's current width. Returns
    /// the baseline of its last line.
    pub fn draw_paragraph(&mut self, mut y: f32, text: &str, style: TextStyle) -> f32 {
        let text_width = self.width - 2.0 * MARGIN;
        let column_count = (text_width / style.size / PROSE_WIDTH_RATIO) as usize;
        let lines = StyledLine::from_plain_text(text).wrap(column_count);
        for line in lines.iter().take(MAX_PARAGRAPH_LINES) {
            y += style.size * LINE_HEIGHT_RATIO;
            self.draw_text(MARGIN, y, &line.to_plain_text(), style);
        }
        y
    }

    /// Returns whether any text contains wide characters, which need a Chinese font.
    pub fn has_chinese_text(&self) -> bool {
        self.shapes.iter().any(|shape| match shape {
            SvgShape::Text { text, .. } => text.width() > text.chars().count(),
            SvgShape::Rectangle { .. } | SvgShape::Path { .. } => false,
        })
    }
}
