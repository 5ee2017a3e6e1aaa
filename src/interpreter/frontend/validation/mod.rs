//! Finds a syntax error anywhere in a file.
//!
//! The grammars accept some invalid programs and reject some valid ones. So the rules that are
//! certain are checked separately, and most of what only a grammar rejects is a possible error.

mod c;
mod error;
mod grammar;
mod python;
mod rewrite;
#[cfg(test)]
mod tests;
mod token_rules;

pub use error::{Certainty, SyntaxError};

use super::{parser, preprocessor, punctuation, python_version};
use crate::interpreter::Language;
use crate::interpreter::error::{LoadError, LoadErrorKind};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Ctrl-Z, which Windows compilers treat as the end of the file.
const END_OF_FILE_MARK: char = '\u{1a}';

/// Returns a syntax error in `source`, preferring a certain error in its tokens. Fails if `source`
/// exceeds a limit of the parser.
pub fn find_syntax_error(
    source: &str,
    language: Language,
) -> Result<Option<SyntaxError>, LoadError> {
    let mut text = source
        .trim_start_matches(BYTE_ORDER_MARK)
        .trim_end_matches(END_OF_FILE_MARK)
        .replace("\r\n", "\n");
    let mut directive_error: Option<LoadError> = None;
    // Preprocessing comes first, because skipped branches and directives may contain any text.
    if language == Language::C {
        // Compilers allow spaces after the backslash that continues a line.
        let lines: Vec<&str> = text.lines().map(str::trim_ascii_end).collect();
        let output = preprocessor::preprocess_source(&lines.join("\n"))?;
        text = output.text;
        directive_error =
            output.invalid_line.map(|line| LoadErrorKind::Syntax.into_line_error(line));
    }
    let normalized = punctuation::normalize_punctuation(&text, language);
    let mut errors = normalized.errors;
    errors.extend(directive_error);
    errors.extend(token_rules::find_token_error(&normalized.text, language));
    if let Some(error) = errors.into_iter().min_by_key(|error| error.line) {
        return Ok(Some(SyntaxError::new_certain(error)));
    }
    let code = parser::strip_comments(&normalized.text, language)?;
    match language {
        Language::C => c::find_c_error(&code),
        Language::Java => {
            let rewritten = rewrite::rewrite_tokens(&code, language, rewrite::rewrite_java);
            grammar::find_parse_error(&rewritten, language, |_| None)
        }
        Language::Python => {
            let version = python_version::detect_syntax_version(&normalized.text);
            python::find_python_error(&code, version)
        }
    }
}
