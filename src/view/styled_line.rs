//! A line of text as spans, each with a semantic style.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::i18n::sanitize_char;

/// The punctuation marks that include their own trailing space.
const FULL_WIDTH_TERMINATORS: [char; 3] = ['。', '：', '！'];

/// The background of a board cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellShade {
    /// The colour index from 0 to 2, and whether the cell is inside the selected call.
    Tile(u8, bool),
    /// Whether the cell is inside the selected call.
    Empty(bool),
    /// A pale variant of the tile colour with this index.
    Pending(u8),
    Special,
    Active,
    Error,
}

/// The meaning of a span. The renderer maps it to colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpanStyle {
    Plain,
    Dim,
    Strong,
    Current,
    Command,
    Success,
    Error,
    Filled(CellShade),
    /// The shades of the upper and the lower half of a character.
    HalfBlocks(CellShade, CellShade),
}

/// One logical line, before wrapping.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StyledLine {
    /// The text of each span with its style.
    pub spans: Vec<(String, SpanStyle)>,
    /// The additional indentation of continuation lines, in columns.
    pub hanging_indent: usize,
}

impl StyledLine {
    pub fn new(text: impl AsRef<str>, style: SpanStyle) -> Self {
        Self::default().append_span(text, style)
    }

    pub fn from_plain_text(text: impl AsRef<str>) -> Self {
        Self::new(text, SpanStyle::Plain)
    }

    /// Returns `text` in `style`, except that each part in backquotes is styled as a command.
    pub fn from_markup(text: &str, style: SpanStyle) -> Self {
        let mut line = Self::default();
        let mut remaining_text = text;
        while let Some((prefix, quoted_text)) = remaining_text.split_once('`')
            && let Some((command, suffix)) = quoted_text.split_once('`')
        {
            line = line
                .append_span(prefix, style)
                .append_span(format!("`{command}`"), SpanStyle::Command);
            remaining_text = suffix;
        }
        line.append_span(remaining_text, style)
    }

    /// Appends `text` in `style`, with its control characters replaced.
    ///
    /// All text passes through this method, so none can send an escape sequence to the terminal.
    pub fn append_span(mut self, text: impl AsRef<str>, style: SpanStyle) -> Self {
        let characters = text.as_ref().chars().map(sanitize_char);
        match self.spans.last_mut() {
            Some((last_text, last_style)) if *last_style == style => last_text.extend(characters),
            _ => self.spans.push((characters.collect(), style)),
        }
        self
    }

    /// Appends the spans of `suffix`.
    pub fn append_line(self, suffix: Self) -> Self {
        suffix.spans.into_iter().fold(self, |line, (text, style)| line.append_span(text, style))
    }

    /// Appends `sentence` after a space, or directly after full-width punctuation.
    pub fn append_sentence(self, sentence: Self) -> Self {
        let separator =
            if self.to_plain_text().ends_with(FULL_WIDTH_TERMINATORS) { "" } else { " " };
        self.append_span(separator, SpanStyle::Plain).append_line(sentence)
    }

    /// Prepends `column_count` spaces.
    pub fn with_indent(self, column_count: usize) -> Self {
        Self {
            hanging_indent: self.hanging_indent,
            ..Self::from_plain_text(" ".repeat(column_count)).append_line(self)
        }
    }

    pub fn with_hanging_indent(self, hanging_indent: usize) -> Self {
        Self { hanging_indent, ..self }
    }

    /// Appends spaces until the line is `width` columns wide.
    pub fn pad_to_width(self, width: usize) -> Self {
        let padding = " ".repeat(width.saturating_sub(self.width()));
        self.append_span(padding, SpanStyle::Plain)
    }

    /// Shortens the line to at most `max_width` columns, ending in an ellipsis if it was wider.
    pub fn truncate_to_width(self, max_width: usize) -> Self {
        if self.width() <= max_width {
            return self;
        }
        // The ellipsis takes one column.
        let mut used_width = 1;
        let mut try_fit_character = |character: &char| {
            used_width += character.width().unwrap_or(0);
            used_width <= max_width
        };
        let spans = self
            .spans
            .iter()
            .map(|(text, style)| {
                (text.chars().take_while(&mut try_fit_character).collect(), *style)
            })
            .collect();
        Self { spans, ..self }.append_span("…", SpanStyle::Dim)
    }

    pub fn to_plain_text(&self) -> String {
        self.spans.iter().map(|(text, _)| text.as_str()).collect()
    }

    /// Returns the width in terminal columns.
    pub fn width(&self) -> usize {
        self.spans.iter().map(|(text, _)| text.width()).sum()
    }
}
