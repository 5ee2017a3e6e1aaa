//! A lossless tokenizer for the passes that work on text rather than on a syntax tree.

use crate::interpreter::Language;
use crate::interpreter::limits::{MAX_DELIMITER_BYTES, MAX_F_STRING_BYTES};

const RAW_STRING_PREFIXES: [&str; 5] = ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""];

pub fn is_identifier_char(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Returns whether `token` starts like an identifier or a keyword.
pub fn is_identifier(token: &str) -> bool {
    token.starts_with(|first_char: char| {
        is_identifier_char(first_char) && !first_char.is_ascii_digit()
    })
}

pub fn is_whitespace(token: &str) -> bool {
    token.trim().is_empty()
}

/// Returns whether `token` is a comment in `language`.
pub fn is_comment(token: &str, language: Language) -> bool {
    match language {
        Language::C | Language::Java => token.starts_with("//") || token.starts_with("/*"),
        Language::Python => token.starts_with('#'),
    }
}

pub fn is_f_string_prefix(token: &str) -> bool {
    ["f", "rf", "fr"].iter().any(|prefix| token.eq_ignore_ascii_case(prefix))
}

pub fn count_newlines(text: &str) -> usize {
    text.matches('\n').count()
}

/// Returns the maximal runs of identifier characters in `text`, even in strings and comments.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_identifier_char(character)).filter(|word| !word.is_empty())
}

/// Splits `text` into tokens whose concatenation is `text`. A token is a comment, a string, a word
/// or any other single character, so `<=` is two tokens and each space is one.
pub fn tokenize(mut text: &str, language: Language) -> impl Iterator<Item = &str> {
    let mut previous_token = "";
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let length = if language == Language::Python
            && is_f_string_prefix(previous_token)
            && let Some(length) = measure_f_string(text)
        {
            length
        } else {
            measure_token(text, language)
        };
        let (token, remainder) = text.split_at(length);
        text = remainder;
        previous_token = token;
        Some(token)
    })
}

/// Returns the length in bytes of the first token of `text`.
fn measure_token(text: &str, language: Language) -> usize {
    let Some(first_char) = text.chars().next() else { return 0 };
    let is_python = language == Language::Python;
    match first_char {
        '#' if is_python => measure_line(text),
        '/' if !is_python && text.starts_with("//") => measure_line(text),
        '/' if !is_python && text.starts_with("/*") => measure_delimited_token(text, "*/"),
        '"' if language != Language::C && text.starts_with("\"\"\"") => {
            measure_string(text, "\"\"\"")
        }
        '\'' if is_python && text.starts_with("'''") => measure_string(text, "'''"),
        '"' | '\'' => measure_string(text, &text[..1]),
        'R' | 'L' | 'u' | 'U'
            if language == Language::C
                && let Some(terminator) = find_raw_string_terminator(text) =>
        {
            measure_delimited_token(text, &terminator)
        }
        '0'..='9' if language == Language::C => measure_c_number(text),
        _ if is_identifier_char(first_char) => {
            text.find(|character| !is_identifier_char(character)).unwrap_or(text.len())
        }
        _ => first_char.len_utf8(),
    }
}

/// Returns the length in bytes of the first line of `text`, without its newline.
fn measure_line(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// Returns the length in bytes of the block comment or raw string at the start of `text`, including
/// `terminator`. An unterminated one extends to the end of `text`.
fn measure_delimited_token(text: &str, terminator: &str) -> usize {
    // The terminator cannot overlap the opening `/*` or `R"`.
    const OPENER_BYTES: usize = 2;
    match text[OPENER_BYTES..].find(terminator) {
        Some(offset) => OPENER_BYTES + offset + terminator.len(),
        None => text.len(),
    }
}

/// Returns the length in bytes of the string at the start of `text`, which `quotes` delimits.
/// An unterminated one ends with its line, or with `text` if it has triple quotes.
fn measure_string(text: &str, quotes: &str) -> usize {
    let mut characters = text.char_indices().skip(quotes.len());
    while let Some((offset, character)) = characters.next() {
        match character {
            '\\' => {
                characters.next();
            }
            '\n' if quotes.len() == 1 => return offset,
            _ if text[offset..].starts_with(quotes) => return offset + quotes.len(),
            _ => {}
        }
    }
    text.len()
}

/// Returns the length in bytes of the number at the start of `text`, including digit separators as
/// in `1'000`.
fn measure_c_number(text: &str) -> usize {
    for (offset, character) in text.char_indices() {
        let is_separator = character == '\''
            && text[offset + 1..].starts_with(|digit: char| digit.is_ascii_hexdigit());
        if !is_identifier_char(character) && !is_separator {
            return offset;
        }
    }
    text.len()
}

/// Returns the length in bytes of the f-string at the start of `text`, which excludes its prefix.
/// From Python 3.12, a replacement field may contain the enclosing quotes. Returns `None` if the
/// string is triple-quoted, or is not terminated within [`MAX_F_STRING_BYTES`].
fn measure_f_string(text: &str) -> Option<usize> {
    let bytes = &text.as_bytes()[..text.len().min(MAX_F_STRING_BYTES)];
    let quote = *bytes.first()?;
    if !matches!(quote, b'"' | b'\'') || bytes.starts_with(&[quote; 3]) {
        return None;
    }
    let mut field_depth = 0;
    let mut offset = 1;
    loop {
        match bytes.get(offset..)? {
            [] => return None,
            [b'\n', ..] if field_depth == 0 => return None,
            [b'{', b'{', ..] if field_depth == 0 => offset += 1,
            [b'\\', next, ..] if *next != b'{' => offset += 1,
            [b'{', ..] => field_depth += 1,
            [b'}', ..] if field_depth > 0 => field_depth -= 1,
            [byte, ..] if field_depth == 0 && *byte == quote => return Some(offset + 1),
            [nested_quote @ (b'"' | b'\''), remainder @ ..] if field_depth > 0 => {
                let nested_length =
                    remainder.iter().position(|byte| byte == nested_quote || *byte == b'\n')?;
                offset += 1 + nested_length;
                if bytes[offset] == b'\n' {
                    return None;
                }
            }
            _ => {}
        }
        offset += 1;
    }
}

/// Returns the text that terminates the C++ raw string literal at the start of `text`, or `None` if
/// there is no such literal.
fn find_raw_string_terminator(text: &str) -> Option<String> {
    let suffix = RAW_STRING_PREFIXES.into_iter().find_map(|prefix| text.strip_prefix(prefix))?;
    let delimiter_length =
        suffix.bytes().take(MAX_DELIMITER_BYTES + 1).position(|byte| byte == b'(')?;
    Some(format!("){}\"", &suffix[..delimiter_length]))
}
