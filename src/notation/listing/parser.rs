//! The parser for a line of the listing that the user has retyped, in any listing language.
//!
//! It is tolerant: it locates the parts of a statement and leaves them as text. Its callers decide
//! how much surrounding text to accept, and what the expressions mean.

use crate::i18n::normalize_char;
use crate::notation::{NamingScheme, VariableRole};

/// The parts of a line such as `board[row][col] = t`.
pub(super) struct ParsedSubscripts<'a> {
    /// The text before the first `[`, trimmed.
    pub array: &'a str,
    /// The text of each subscript.
    pub subscripts: Vec<&'a str>,
    /// Whether every subscript but the last is closed and is directly followed by the next.
    pub is_contiguous: bool,
    /// The text after the last subscript, trimmed, or `None` if its `]` is missing.
    pub suffix: Option<&'a str>,
}

/// The parts of a line such as `cover(tr, tc, dr, dc, s)`.
pub(super) struct ParsedCall<'a> {
    /// The text before the first `(`, trimmed.
    pub callee: &'a str,
    /// The text between that `(` and the matching `)`.
    pub arguments: &'a str,
    /// The text after the matching `)`, or `None` if that is missing.
    pub suffix: Option<&'a str>,
}

/// Returns `text` with ASCII punctuation and operators, and without the `;`, `:` or `{` that ends
/// a line. The other functions of this module expect a line in this form.
pub(super) fn normalize_line(text: &str) -> String {
    let text: String = text.chars().map(normalize_char).collect();
    let text = text.replace('≥', ">=").replace('≤', "<=");
    text.trim().trim_end_matches([';', ':', '{', ' ']).to_owned()
}

/// Returns the condition of an `if` header such as `if size == 1: return`. A `line` that does not
/// start with `if` is returned unchanged.
pub(super) fn parse_if_condition<'a>(line: &'a str, names: &NamingScheme) -> &'a str {
    let ("if", rest) = split_first_word(line) else {
        return line;
    };
    // A variable name may itself end in `return`.
    let last_word = rest.rsplit(|c: char| !is_word_char(c)).next().unwrap_or_default();
    if names.find_role(last_word).is_some() {
        return rest;
    }
    rest.trim_end_matches("return").trim_end_matches([':', '{', ' '])
}

/// Returns the expression that `line` assigns to `s`, or `None` if it assigns nothing to `s`. The
/// line may assign a tuple, as in Rust's `let (t, s) = (tile, size / 2)`.
pub(super) fn parse_half_size<'a>(line: &'a str, names: &NamingScheme) -> Option<&'a str> {
    let (target, value) = line.rsplit_once('=')?;
    let last_variable = target.trim_end_matches([' ', ')']).rsplit([' ', ',']).next()?;
    if names.find_role(last_variable) != Some(VariableRole::S) {
        return None;
    }
    if target.contains(')')
        && let Some(elements) = value.trim().strip_circumfix('(', ')')
    {
        return split_top_level_commas(elements).pop();
    }
    Some(value)
}

/// Parses the subscripts of `line`, or returns `None` if it has no `[`.
pub(super) fn parse_subscripts(line: &str) -> Option<ParsedSubscripts<'_>> {
    let (array, rest) = line.split_once('[')?;
    let mut syntax = ParsedSubscripts {
        array: array.trim(),
        subscripts: Vec::new(),
        is_contiguous: true,
        suffix: Some(""),
    };
    for segment in rest.split('[') {
        // At this point, `suffix` is the text between the previous subscript and this one.
        syntax.is_contiguous &= syntax.suffix == Some("");
        match segment.split_once(']') {
            Some((subscript, suffix)) => {
                syntax.subscripts.push(subscript);
                syntax.suffix = Some(suffix.trim());
            }
            None => {
                syntax.subscripts.push(segment);
                syntax.suffix = None;
            }
        }
    }
    Some(syntax)
}

/// Parses the first call in `line`, or returns `None` if it has no `(`.
pub(super) fn parse_call(line: &str) -> Option<ParsedCall<'_>> {
    let (callee, rest) = line.split_once('(')?;
    let callee = callee.trim();
    let mut depth = 0;
    for (offset, c) in rest.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ')' => {
                let suffix = Some(&rest[offset + 1..]);
                return Some(ParsedCall { callee, arguments: &rest[..offset], suffix });
            }
            _ => {}
        }
    }
    Some(ParsedCall { callee, arguments: rest, suffix: None })
}

/// Splits `text` at the commas outside parentheses, and trims each element.
pub(super) fn split_top_level_commas(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |c: char| {
        match c {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0
    };
    text.split(is_separator).map(str::trim).collect()
}

/// Returns the identifier or number at the start of `text`, which may be empty, and the trimmed rest.
fn split_first_word(text: &str) -> (&str, &str) {
    let word_end = text.find(|c: char| !is_word_char(c)).unwrap_or(text.len());
    (&text[..word_end], text[word_end..].trim())
}

/// Returns whether `c` can be part of an identifier or a number.
pub(super) fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
