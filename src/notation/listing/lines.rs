//! The [`Listing`] type: numbered lines of source text.

use super::syntax::ListingSyntax;
use crate::notation::{ListingLanguage, NamingScheme};
use crate::tiler::LineId;

/// A line of a user program is truncated to this length, which exceeds the width of any screen.
const MAX_LINE_CHARS: usize = 300;
const MAX_INDENT_LEVELS: usize = 16;
const TAB_WIDTH: usize = 4;

#[derive(Clone, Debug)]
pub struct ListingLine {
    /// The indentation in levels, not in spaces.
    pub indent: usize,
    pub text: String,
    /// `None` for a line at which execution never stops, such as `else:`.
    pub line_id: Option<LineId>,
}

/// The source text of the function `cover` or of a user program. Lines are numbered from 1.
pub struct Listing {
    pub lines: Vec<ListingLine>,
    pub(super) syntax: &'static ListingSyntax,
    pub(super) names: NamingScheme,
}

impl Listing {
    /// Creates the listing of the user program `source`, with its original line numbers.
    pub fn from_source(source: &str) -> Self {
        let indent_width = detect_indent_width(source);
        let mut lines: Vec<ListingLine> = Vec::new();
        for (line, line_number) in source.lines().zip(1..) {
            let text: String =
                line.trim().replace('\t', " ").chars().take(MAX_LINE_CHARS).collect();
            let indent = if text.is_empty() {
                lines.last().map_or(0, |previous_line| previous_line.indent)
            } else {
                (measure_indent(line) / indent_width).min(MAX_INDENT_LEVELS)
            };
            lines.push(ListingLine { indent, text, line_id: Some(LineId::UserLine(line_number)) });
        }
        Self {
            lines,
            syntax: ListingSyntax::from_language(ListingLanguage::Pseudo),
            names: NamingScheme::default(),
        }
    }

    /// Iterates over the lines as source text, with `indent_width` spaces per level.
    pub fn iter_indented_lines(&self, indent_width: usize) -> impl Iterator<Item = String> {
        self.lines.iter().map(move |line| " ".repeat(indent_width * line.indent) + &line.text)
    }

    /// Returns the number of the line with `line_id`, or 0 if the listing has none.
    pub fn find_line_number(&self, line_id: LineId) -> usize {
        let index = self.lines.iter().position(|line| line.line_id == Some(line_id));
        index.map_or(0, |index| index + 1)
    }

    /// Returns the line with the one-based `line_number`, or `None` if it is out of range.
    pub fn get_line(&self, line_number: usize) -> Option<&ListingLine> {
        self.lines.get(line_number.checked_sub(1)?)
    }

    /// Returns the text of the line with `line_id`, or an empty string if the listing has none.
    pub fn find_line_text(&self, line_id: LineId) -> &str {
        self.get_line(self.find_line_number(line_id)).map_or("", |line| &line.text)
    }
}

/// Returns the width in columns of the leading whitespace of `line`.
fn measure_indent(line: &str) -> usize {
    line.chars()
        .map_while(|c| match c {
            '\t' => Some(TAB_WIDTH),
            ' ' | '\u{a0}' => Some(1),
            _ => None,
        })
        .sum()
}

/// Returns the columns per indentation level of `source`: 2 if any non-blank line is indented by
/// two or three columns, and otherwise 4.
fn detect_indent_width(source: &str) -> usize {
    let has_narrow_indent =
        source.lines().any(|line| matches!(measure_indent(line), 2 | 3) && !line.trim().is_empty());
    if has_narrow_indent { 2 } else { 4 }
}
