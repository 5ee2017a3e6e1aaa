//! Detects the language of source text that has no file name.

use super::lexer::split_words;
use super::pipeline::parse_file;
use crate::interpreter::Language;
use crate::interpreter::limits::MAX_SOURCE_BYTES;

/// An unindented line with one of these prefixes identifies source code.
const SOURCE_LINE_PREFIXES: [&str; 4] = ["import ", "print(", "#include", "public class "];

const C_FAMILY_KEYWORDS: [&str; 4] = ["if", "for", "return", "int"];

/// Substrings of comparisons, element assignments and calls.
const STATEMENT_SUBSTRINGS: [&str; 5] = ["==", "<=", "] =", "]=", ");"];

impl Language {
    /// Returns Python if `text` has a `def`, and C if it has an `#include`. Otherwise returns
    /// whichever of C and Java parses it with fewer errors, and C on a tie.
    pub fn detect_from_text(text: &str) -> Self {
        if text.lines().any(|line| line.trim_start().starts_with("def ")) {
            return Self::Python;
        }
        if text.contains("#include")
            || count_syntax_errors(text, Self::C) <= count_syntax_errors(text, Self::Java)
        {
            Self::C
        } else {
            Self::Java
        }
    }

    /// Returns the language of `text`, or `None` if it is not source code, such as program output.
    pub fn detect_if_source_code(text: &str) -> Option<Self> {
        if !is_c_family_source(text) && !text.lines().any(is_source_line) {
            return None;
        }
        let prefix = &text[..text.floor_char_boundary(MAX_SOURCE_BYTES)];
        Some(Self::detect_from_text(prefix))
    }
}

/// Returns the number of syntax errors in `text`, or `usize::MAX` if parsing fails.
fn count_syntax_errors(text: &str, language: Language) -> usize {
    match parse_file(text, language) {
        Ok(parsed) => parsed.syntax_errors.len(),
        Err(_) => usize::MAX,
    }
}

/// Returns whether `line` is a definition or has one of [`SOURCE_LINE_PREFIXES`]. Only `def` may be
/// indented, because a traceback also contains indented lines of code.
fn is_source_line(line: &str) -> bool {
    let is_function_header = line.trim_start().starts_with("def ") && line.contains('(');
    let is_class_header = line
        .strip_prefix("class ")
        .is_some_and(|suffix| suffix.starts_with(char::is_alphabetic) && suffix.contains('{'));
    is_function_header
        || is_class_header
        || SOURCE_LINE_PREFIXES.iter().any(|prefix| line.starts_with(prefix))
}

/// Returns whether `text` has the statements, brackets and keywords of C or Java. Output with a
/// prompt and a board in braces can have the brackets and keywords, but has no statements.
fn is_c_family_source(text: &str) -> bool {
    STATEMENT_SUBSTRINGS.iter().any(|substring| text.contains(substring))
        && ['{', '}', '('].iter().all(|&bracket| text.contains(bracket))
        && split_words(text).any(|word| C_FAMILY_KEYWORDS.contains(&word))
}
