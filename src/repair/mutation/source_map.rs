//! Maps offsets of the parsed text to the original file.
//!
//! The two texts differ where a macro was expanded, but have the same line numbers. Offsets are in
//! bytes, and refer to the expanded text unless their name specifies the original text.

use std::ops::Range;
use std::rc::Rc;

use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::edits::TextEdit;
use crate::interpreter::ast::Span;
use crate::interpreter::{Language, frontend};

/// A line that contains a macro is diffed token by token, which is slow for a longer line.
const MAX_DIFFED_LINE_BYTES: usize = 1000;

/// The text of a file before and after macro expansion.
pub(super) struct SourceMap {
    pub language: Language,
    pub expanded_text: String,
    original_text: Rc<str>,
}

/// A token with its byte range.
pub(super) struct SourceToken<'a> {
    pub range: Range<usize>,
    pub text: &'a str,
}

/// Whether an offset is interpreted as the start of a token or as the end of one.
#[derive(Clone, Copy, PartialEq)]
enum TokenEdge {
    Start,
    End,
}

impl SourceToken<'_> {
    fn get_offset(&self, edge: TokenEdge) -> usize {
        match edge {
            TokenEdge::Start => self.range.start,
            TokenEdge::End => self.range.end,
        }
    }
}

impl SourceMap {
    pub fn new(original_text: Rc<str>, expanded_text: String, language: Language) -> Self {
        Self { language, expanded_text, original_text }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// Returns whether the file is C and not C++: it includes headers, and all are C headers.
    pub fn is_plain_c(&self) -> bool {
        let mut include_lines = self
            .original_text
            .lines()
            .filter(|line| line.trim_start().starts_with("#include"))
            .peekable();
        include_lines.peek().is_some()
            && include_lines.all(|line| line.contains(".h") && !line.contains("++"))
    }

    /// Returns the 1-based number of the line of `offset`.
    pub fn find_line_number(&self, offset: usize) -> usize {
        self.expanded_text[..offset].matches('\n').count() + 1
    }

    /// Returns the range of the line of `offset`, without its `\n`.
    pub fn find_line_range(&self, offset: usize) -> Range<usize> {
        find_line_range(&self.expanded_text, offset)
    }

    /// Returns the leading whitespace of the line of `offset`.
    pub fn get_indentation(&self, offset: usize) -> &str {
        let line = &self.expanded_text[self.find_line_range(offset)];
        &line[..line.len() - line.trim_start().len()]
    }

    /// Returns whether only whitespace precedes `offset` on its line.
    pub fn is_at_line_start(&self, offset: usize) -> bool {
        self.expanded_text[self.find_line_range(offset).start..offset].trim().is_empty()
    }

    /// Returns whether only whitespace and comments follow `offset` on its line.
    pub fn is_at_line_end(&self, offset: usize) -> bool {
        self.tokenize_range(offset..self.find_line_range(offset).end).next().is_none()
    }

    /// Returns the tokens in `range`, without whitespace and comments.
    pub fn tokenize_range(&self, range: Range<usize>) -> impl Iterator<Item = SourceToken<'_>> {
        tokenize_range(&self.expanded_text, range, self.language)
    }

    /// Returns the tokens in `span`, without whitespace and comments.
    pub fn tokenize_span(&self, span: Span) -> impl Iterator<Item = SourceToken<'_>> {
        self.tokenize_range(span.start..span.end)
    }

    /// Returns the expanded text of `span`, or an empty string if `span` is not a valid range.
    pub fn get_expanded_snippet(&self, span: Span) -> &str {
        self.expanded_text.get(span.start..span.end).unwrap_or_default()
    }

    /// Returns `span` without its enclosing parentheses, which a macro may have added. A span that
    /// contains other parentheses is returned unchanged.
    pub fn strip_parentheses(&self, span: Span) -> Span {
        if let Some(contents) = self.get_expanded_snippet(span).strip_circumfix('(', ')')
            && !contents.contains(')')
        {
            return Span { start: span.start + 1, end: span.end - 1, ..span };
        }
        span
    }

    /// Returns the code of `span` as it is written in the file. Falls back to the expanded text if
    /// `span` cannot be mapped, or maps to unbalanced parentheses.
    pub fn get_original_snippet(&self, span: Span) -> &str {
        if let Some(original_range) = self.map_range_to_original(&(span.start..span.end))
            && let Some(snippet) = self.original_text.get(original_range)
            && snippet.matches('(').count() == snippet.matches(')').count()
        {
            return snippet;
        }
        self.get_expanded_snippet(span)
    }

    /// Returns the original file with `edits` applied, or `None` if they overlap or one is inside a
    /// macro expansion. Insertions at the same offset keep their order.
    pub fn apply_edits(&self, edits: &[TextEdit]) -> Option<String> {
        let mut mapped_edits: Vec<(Range<usize>, &str)> = Vec::new();
        for edit in edits {
            mapped_edits.push((self.map_range_to_original(&edit.range)?, &edit.text));
        }
        mapped_edits.sort_by_key(|(range, _)| (range.start, range.end));
        let mut output = String::new();
        let mut copied_end = 0;
        for (range, replacement) in mapped_edits {
            output.push_str(self.original_text.get(copied_end..range.start)?);
            output.push_str(replacement);
            copied_end = range.end;
        }
        output.push_str(self.original_text.get(copied_end..)?);
        Some(output)
    }

    /// Returns the range of the original file that corresponds to `range`, or `None` if there is
    /// none.
    fn map_range_to_original(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let map_offset = |offset: usize, preferred_edge: TokenEdge, fallback_edge: TokenEdge| {
            self.map_offset_to_original(offset, preferred_edge)
                .or_else(|| self.map_offset_to_original(offset, fallback_edge))
        };
        if range.is_empty() {
            let offset = map_offset(range.start, TokenEdge::End, TokenEdge::Start)?;
            return Some(offset..offset);
        }
        let start = map_offset(range.start, TokenEdge::Start, TokenEdge::End)?;
        let end = map_offset(range.end, TokenEdge::End, TokenEdge::Start)?;
        if start < end { Some(start..end) } else { None }
    }

    /// Returns the original offset of the token `edge` at `offset`, or `None` if there is none.
    fn map_offset_to_original(&self, offset: usize, edge: TokenEdge) -> Option<usize> {
        if *self.expanded_text == *self.original_text {
            return Some(offset);
        }
        if !self.expanded_text.is_char_boundary(offset) {
            return None;
        }
        let line = self.find_line_range(offset);
        let original_line = self.find_original_line_range(self.find_line_number(offset));
        let line_prefix = &self.expanded_text[line.start..offset];
        if offset < line.end && self.original_text[original_line.clone()].starts_with(line_prefix) {
            return Some(original_line.start + line_prefix.len());
        }
        if offset == line.end && (edge == TokenEdge::Start || line_prefix.ends_with(' ')) {
            return Some(original_line.end);
        }
        if line.len().max(original_line.len()) > MAX_DIFFED_LINE_BYTES {
            return None;
        }
        let tokens: Vec<SourceToken> = self.tokenize_range(line).collect();
        let original_tokens: Vec<SourceToken> =
            tokenize_range(&self.original_text, original_line, self.language).collect();
        let token_index = tokens.iter().position(|token| token.get_offset(edge) == offset)?;
        let original_token = find_matching_token(&tokens, token_index, &original_tokens)?;
        Some(original_token.get_offset(edge))
    }

    /// Returns the range of the 1-based `line_number` in the original file.
    fn find_original_line_range(&self, line_number: usize) -> Range<usize> {
        let preceding_lines = self.original_text.split_inclusive('\n').take(line_number - 1);
        find_line_range(&self.original_text, preceding_lines.map(str::len).sum())
    }
}

/// Returns the token of `original_tokens` that a diff matches with `tokens[token_index]`, or `None`
/// if a macro expansion produced that token.
fn find_matching_token<'a>(
    tokens: &[SourceToken],
    token_index: usize,
    original_tokens: &'a [SourceToken<'a>],
) -> Option<&'a SourceToken<'a>> {
    let texts: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let original_texts: Vec<&str> = original_tokens.iter().map(|token| token.text).collect();
    for diff_op in capture_diff_slices(Algorithm::Myers, &texts, &original_texts) {
        if let DiffOp::Equal { old_index, new_index, len } = diff_op
            && (old_index..old_index + len).contains(&token_index)
        {
            return Some(&original_tokens[new_index + token_index - old_index]);
        }
    }
    None
}

/// Returns the range of the line of `text` that contains `offset`, without its `\n`.
fn find_line_range(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |newline_offset| newline_offset + 1);
    let end = text[offset..].find('\n').map_or(text.len(), |length| offset + length);
    start..end
}

/// Returns the tokens in `range` of `text`, without whitespace and comments.
fn tokenize_range(
    text: &str,
    range: Range<usize>,
    language: Language,
) -> impl Iterator<Item = SourceToken<'_>> {
    let comment_prefixes: &[&str] =
        if language == Language::Python { &["#"] } else { &["//", "/*"] };
    let mut offset = range.start;
    frontend::tokenize(text.get(range).unwrap_or_default(), language).filter_map(move |text| {
        let range = offset..offset + text.len();
        offset = range.end;
        let is_comment = comment_prefixes.iter().any(|prefix| text.starts_with(prefix));
        if is_comment || text.trim().is_empty() { None } else { Some(SourceToken { range, text }) }
    })
}
