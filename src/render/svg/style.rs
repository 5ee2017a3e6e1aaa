//! The colours, strokes and fonts of the drawings.

use unicode_width::UnicodeWidthStr;

pub const FOREGROUND_COLOR: &str = "#1f2430";
pub const MUTED_COLOR: &str = "#687083";
pub const ACCENT_COLOR: &str = "#c2410c";
/// The background of a selected item.
pub const SELECTION_COLOR: &str = "#fff3ea";
pub const BACKGROUND_COLOR: &str = "#ffffff";
pub const GRID_COLOR: &str = "#d5d9e2";

/// The tile colours inside the selected call. They also differ in lightness, so that they are
/// distinguishable in greyscale.
pub const BRIGHT_TILE_COLORS: [&str; 3] = ["#f9cf58", "#7fb0e8", "#d3efc6"];
/// The colours of all other tiles.
pub const PALE_TILE_COLORS: [&str; 3] = ["#fbf1d5", "#dbe6f4", "#edf6ea"];

/// An upper bound on the average width of a character, as a fraction of the font size.
const MAX_CHAR_WIDTH_RATIO: f32 = 0.605;
/// The same for a bold proportional font.
const MAX_BOLD_CHAR_WIDTH_RATIO: f32 = 0.66;

#[derive(Clone, Copy)]
pub struct StrokeStyle {
    pub color: &'static str,
    pub width: f32,
}

impl StrokeStyle {
    pub const NONE: Self = Self::new("none", 0.0);
    /// The border of a selected item.
    pub const ACCENT: Self = Self::new(ACCENT_COLOR, 2.0);

    pub const fn new(color: &'static str, width: f32) -> Self {
        Self { color, width }
    }
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub color: &'static str,
    pub is_monospace: bool,
    pub is_bold: bool,
    /// The value of the `text-anchor` attribute.
    pub anchor: &'static str,
}

impl TextStyle {
    pub const BODY: Self = Self {
        size: 15.0,
        color: FOREGROUND_COLOR,
        is_monospace: false,
        is_bold: false,
        anchor: "start",
    };
    pub const TITLE: Self = Self { size: 20.0, is_bold: true, ..Self::BODY };
    pub const CODE: Self = Self { size: 14.0, is_monospace: true, ..Self::BODY };
    pub const SMALL: Self = Self { size: 13.0, color: MUTED_COLOR, ..Self::BODY };

    pub fn with_color(self, color: &'static str) -> Self {
        Self { color, ..self }
    }

    /// Returns a width that is sufficient for `text` in any of the fallback fonts.
    pub fn measure_width(self, text: &str) -> f32 {
        let width_ratio = if self.is_bold && !self.is_monospace {
            MAX_BOLD_CHAR_WIDTH_RATIO
        } else {
            MAX_CHAR_WIDTH_RATIO
        };
        text.width() as f32 * self.size * width_ratio
    }
}
