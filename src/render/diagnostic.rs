//! Renders a diagnostic, with carets under its span.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::screen::Screen;
use crate::i18n::{Diagnostic, DiagnosticKind, msg, sanitize_char};
use crate::view::{Localizer, SpanStyle, StyledLine};

/// The columns that are reserved for the line number and the margins of a snippet.
const SNIPPET_MARGIN_WIDTH: usize = 12;
const MIN_SNIPPET_WIDTH: usize = 8;
const COMMAND_INDENT: usize = 2;

/// The part of a source line around a diagnostic's span.
struct SourceSnippet {
    text: String,
    /// The byte range in `text` to underline.
    span: Range<usize>,
}

/// Renders the message of `diagnostic`, followed by its source line if it has one.
pub fn render_diagnostic(
    diagnostic: &Diagnostic,
    localizer: &Localizer,
    screen: Screen,
) -> Vec<StyledLine> {
    let mut message_line =
        StyledLine::from_markup(&localizer.format_diagnostic(diagnostic), SpanStyle::Plain);
    // The user requested the interruption, so it is not labelled as an error.
    if diagnostic.kind != DiagnosticKind::Interrupted {
        let label = localizer.format_line(&msg!("error"), SpanStyle::Error);
        message_line = label.append_sentence(message_line);
    }
    let mut lines = vec![message_line];
    let Some(excerpt) = &diagnostic.excerpt else { return lines };
    let max_width =
        screen.layout_width().saturating_sub(SNIPPET_MARGIN_WIDTH).max(MIN_SNIPPET_WIDTH);
    let snippet = SourceSnippet::new(&excerpt.text, excerpt.span.clone(), max_width);
    if diagnostic.file_name.is_some() {
        lines.extend(snippet.render_with_line_number(excerpt.line));
    } else {
        lines.extend(snippet.render_as_command());
    }
    lines
}

impl SourceSnippet {
    /// Crops `source_line` to `max_width` columns around the start of the byte range `span`.
    fn new(source_line: &str, span: Range<usize>, max_width: usize) -> Self {
        let (prefix, suffix) = source_line.split_at(span.start);
        let max_prefix_width =
            if source_line.width() <= max_width { max_width } else { max_width / 3 };
        let reversed_prefix = truncate_to_width(prefix.chars().rev(), max_prefix_width);
        let prefix: String = reversed_prefix.chars().rev().collect();
        let suffix = truncate_to_width(suffix.chars(), max_width.saturating_sub(prefix.width()));
        // Sanitising may change byte lengths, but preserves the number of characters.
        let span_char_count = source_line[span].chars().count();
        let span_len: usize = suffix.chars().take(span_char_count).map(char::len_utf8).sum();
        Self { text: format!("{prefix}{suffix}"), span: prefix.len()..prefix.len() + span_len }
    }

    /// Renders the text above a line of carets.
    fn render_as_command(&self) -> [StyledLine; 2] {
        let prefix_width = self.text[..self.span.start].width();
        let caret_count = self.text[self.span.clone()].width().max(1);
        let caret_line = StyledLine::new("^".repeat(caret_count), SpanStyle::Error);
        [
            StyledLine::from_plain_text(&self.text).with_indent(COMMAND_INDENT),
            caret_line.with_indent(COMMAND_INDENT + prefix_width),
        ]
    }

    /// Renders the text as line `line_number` of a file, in the style of rustc.
    fn render_with_line_number(&self, line_number: usize) -> Vec<StyledLine> {
        let annotation = AnnotationKind::Primary.span(self.span.clone());
        let snippet = Snippet::source(&self.text).line_start(line_number).annotation(annotation);
        let group = Group::with_level(Level::ERROR).element(snippet);
        let rendered_text = Renderer::plain().render(&[group]);
        // The first line is only an empty margin.
        rendered_text.lines().skip(1).map(StyledLine::from_plain_text).collect()
    }
}

/// Returns the leading `characters` that fit in `max_width` columns, with control characters
/// replaced.
fn truncate_to_width(characters: impl Iterator<Item = char>, max_width: usize) -> String {
    let mut text = String::new();
    let mut width = 0;
    for character in characters.map(sanitize_char) {
        width += character.width().unwrap_or(1).max(1);
        if width > max_width {
            break;
        }
        text.push(character);
    }
    text
}
