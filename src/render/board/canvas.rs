//! A grid of characters to draw a board on.

use unicode_width::UnicodeWidthChar;

use crate::view::{SpanStyle, StyledLine};

#[derive(Clone, Copy)]
struct StyledChar {
    character: char,
    style: SpanStyle,
}

/// A grid that grows as text is drawn on it.
#[derive(Default)]
pub(super) struct TextCanvas {
    rows: Vec<Vec<StyledChar>>,
}

impl TextCanvas {
    /// Overwrites row `y` with `text`, starting at column `x`.
    pub fn draw_text(&mut self, y: usize, x: usize, text: &str, style: SpanStyle) {
        const BLANK: StyledChar = StyledChar { character: ' ', style: SpanStyle::Plain };
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        let row = &mut self.rows[y];
        for (character, column_index) in text.chars().zip(x..) {
            row.resize(row.len().max(column_index + 1), BLANK);
            // A student's special marker may be a wide character, which would misalign the outline.
            let character = if character.width() == Some(1) { character } else { '?' };
            row[column_index] = StyledChar { character, style };
        }
    }

    pub fn into_lines(self) -> Vec<StyledLine> {
        let mut lines = Vec::with_capacity(self.rows.len());
        for row in self.rows {
            let mut line = StyledLine::default();
            for span in row.chunk_by(|left, right| left.style == right.style) {
                let text: String = span.iter().map(|styled_char| styled_char.character).collect();
                line = line.append_span(text, span[0].style);
            }
            lines.push(line);
        }
        lines
    }
}

/// The directions in which lines leave a box-drawing character.
#[derive(Clone, Copy)]
pub(super) struct BoxJunction {
    pub up: bool,
    pub down: bool,
    pub left: bool,
    pub right: bool,
}

impl BoxJunction {
    pub fn is_empty(self) -> bool {
        !(self.up || self.down || self.left || self.right)
    }

    /// Returns the box-drawing character, or a space if the junction is empty.
    pub fn to_symbol(self) -> &'static str {
        const SYMBOLS: [&str; 16] =
            [" ", "╶", "╴", "─", "╷", "┌", "┐", "┬", "╵", "└", "┘", "┴", "│", "├", "┤", "┼"];
        let bit_mask = 8 * usize::from(self.up)
            + 4 * usize::from(self.down)
            + 2 * usize::from(self.left)
            + usize::from(self.right);
        SYMBOLS[bit_mask]
    }

    /// Returns the double-line character, or `∘` if the junction cannot be part of a tile.
    pub fn to_double_line_symbol(self) -> &'static str {
        match self.to_symbol() {
            "╶" | "╴" => "═",
            "╷" | "╵" => "║",
            "┌" => "╔",
            "┐" => "╗",
            "└" => "╚",
            "┘" => "╝",
            _ => "∘",
        }
    }
}
