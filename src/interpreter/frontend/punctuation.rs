//! Replaces non-ASCII punctuation in code. The parser's own error would not name the character.

use super::lexer::{count_newlines, is_identifier_char, tokenize};
use crate::interpreter::Language;
use crate::interpreter::error::{LoadError, LoadErrorKind};

/// The distance from a printable ASCII character to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The no-break space, byte order mark and zero-width space. They come from copying a web page
/// rather than from typing, so they are replaced without an error.
const TOLERATED_SPACES: [char; 3] = ['\u{a0}', '\u{feff}', '\u{200b}'];

pub struct NormalizedText {
    pub text: String,
    /// One error for each replaced character that is not in [`TOLERATED_SPACES`].
    pub errors: Vec<LoadError>,
}

/// Returns the ASCII equivalent of `character` if it is Chinese punctuation or a Unicode space.
pub fn find_ascii_equivalent(character: char) -> Option<char> {
    match character {
        '！'..='～' if !is_identifier_char(character) => {
            char::from_u32(character as u32 - FULL_WIDTH_OFFSET)
        }
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '。' => Some('.'),
        '、' => Some(','),
        '\u{3000}' => Some(' '),
        _ if TOLERATED_SPACES.contains(&character) => Some(' '),
        _ => None,
    }
}

/// Replaces each character of `source` that has an ASCII equivalent, outside strings and comments.
pub fn normalize_punctuation(source: &str, language: Language) -> NormalizedText {
    let mut text = String::with_capacity(source.len());
    let mut errors = Vec::new();
    let mut line = 1;
    let mut column = 0;
    for token in tokenize(source, language) {
        if let Some(character) = token.chars().next()
            && let Some(replacement) = find_ascii_equivalent(character)
        {
            text.push(replacement);
            if !TOLERATED_SPACES.contains(&character) {
                let kind = LoadErrorKind::NonAsciiPunctuation(character);
                errors.push(LoadError { kind, line, column: Some(column) });
            }
        } else {
            text += token;
        }
        line += count_newlines(token);
        column = match token.rsplit_once('\n') {
            Some((_, last_line)) => last_line.chars().count(),
            None => column + token.chars().count(),
        };
    }
    NormalizedText { text, errors }
}
