//! Converts styled lines to text with ANSI colour codes.
//!
//! Text uses the terminal's default colour or a mid tone, and a filled cell sets both foreground
//! and background, so everything is legible on light and dark themes.

use colored::Color::AnsiColor;
use colored::{Color, ColoredString, Colorize};

use super::screen::Screen;
use crate::view::{CellShade, SpanStyle, StyledLine};

const BLACK: Color = AnsiColor(16);
const GRAY: Color = AnsiColor(244);
const ORANGE: Color = AnsiColor(166);
const BLUE: Color = AnsiColor(32);
const GREEN: Color = AnsiColor(34);
const RED: Color = AnsiColor(196);

/// Returns the colour of `shade` in the 256-colour palette.
fn get_background_color(shade: CellShade) -> Color {
    AnsiColor(match shade {
        CellShade::Tile(color_index, true) => [221, 117, 156][usize::from(color_index)],
        CellShade::Tile(color_index, false) => [144, 103, 108][usize::from(color_index)],
        CellShade::Empty(true) => 252,
        CellShade::Empty(false) => 243,
        CellShade::Pending(color_index) => [229, 195, 194][usize::from(color_index)],
        CellShade::Special => 125,
        CellShade::Active => 208,
        CellShade::Error => 210,
    })
}

fn apply_style(text: &str, style: SpanStyle) -> ColoredString {
    match style {
        SpanStyle::Plain => text.normal(),
        SpanStyle::Dim => text.color(GRAY),
        SpanStyle::Strong => text.bold(),
        SpanStyle::Current => text.color(ORANGE).bold(),
        SpanStyle::Command => text.color(BLUE),
        SpanStyle::Success => text.color(GREEN).bold(),
        SpanStyle::Error => text.color(RED).bold(),
        // The special square is drawn with full blocks, which show only the foreground colour.
        SpanStyle::Filled(CellShade::Special) => {
            text.color(get_background_color(CellShade::Special))
        }
        SpanStyle::Filled(shade) => text.color(BLACK).on_color(get_background_color(shade)),
        SpanStyle::HalfBlocks(upper_shade, lower_shade) => text
            .color(get_background_color(upper_shade))
            .on_color(get_background_color(lower_shade)),
    }
}

/// Returns an ASCII replacement for `character` if it is a symbol that some terminals draw two
/// columns wide, and otherwise `character` itself.
fn to_ascii_fallback(character: char) -> char {
    match character {
        '─' | '╴' | '╶' => '-',
        '│' | '╵' | '╷' => '|',
        '╌' | '·' => '.',
        '╎' => ':',
        '█' => '#',
        '▀' => '"',
        '▄' => ',',
        '═' => '=',
        '─'..='╿' => '+',
        '▸' => '>',
        '▾' => 'v',
        '∘' => 'o',
        '×' => 'x',
        '…' => '~',
        _ => character,
    }
}

impl Screen {
    /// Formats `lines` for printing: wrapped to the screen's width, each ending in a newline.
    pub fn format_lines(self, lines: &[StyledLine]) -> String {
        let mut output = String::new();
        for line in lines.iter().flat_map(|line| line.wrap(self.width)) {
            output += self.format_line(&line).trim_end_matches(' ');
            output.push('\n');
        }
        output
    }

    /// Formats `line` for printing, without wrapping and without a newline.
    pub fn format_line(self, line: &StyledLine) -> String {
        line.spans.iter().map(|(text, style)| self.format_span(text, *style)).collect()
    }

    fn format_span(self, text: &str, style: SpanStyle) -> String {
        let text = if self.is_ascii {
            text.chars().map(to_ascii_fallback).collect()
        } else {
            text.to_owned()
        };
        if !self.has_color || text.is_empty() {
            return text;
        }
        apply_style(&text, style).to_string()
    }
}
