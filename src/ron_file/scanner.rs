//! A tolerant RON scanner. It separates code from strings and comments even in an invalid file.

use std::ops::Range;

use crate::i18n::{Message, msg, normalize_char};

/// An ordinary string literal, or one character outside strings and comments.
struct RonToken {
    span: Range<usize>,
    /// This is `"` for a string literal.
    first_char: char,
}

/// An invalid character or an unbalanced quote.
pub(super) struct RonLexicalError {
    pub message: Message,
    pub span: Range<usize>,
}

/// Iterates over the tokens of `text`, skipping comments and raw strings.
fn scan_tokens(text: &str) -> impl Iterator<Item = RonToken> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        loop {
            let start = offset;
            let rest = &text[start..];
            let first_char = rest.chars().next()?;
            match first_char {
                '/' if rest.starts_with("//") => offset += rest.find('\n').unwrap_or(rest.len()),
                '/' if rest.starts_with("/*") => offset += measure_block_comment(rest),
                'r' if let Some(length) = measure_raw_string(rest) => offset += length,
                '"' => {
                    offset += measure_string(rest);
                    return Some(RonToken { span: start..offset, first_char });
                }
                _ => {
                    offset += first_char.len_utf8();
                    return Some(RonToken { span: start..offset, first_char });
                }
            }
        }
    })
}

/// Iterates like `char_indices` over the characters of `text` outside strings and comments,
/// including any `”` that was typed to close a string.
pub(super) fn scan_code_chars(text: &str) -> impl Iterator<Item = (usize, char)> {
    scan_tokens(text)
        .filter(|token| token.first_char != '"')
        .map(|token| (token.span.start, token.first_char))
}

/// Returns the length in bytes of the block comment at the start of `text`. Block comments nest.
fn measure_block_comment(text: &str) -> usize {
    let mut offset = 0;
    let mut depth = 0;
    while let Some(pair) = text.as_bytes().get(offset..offset + 2) {
        match pair {
            b"/*" => depth += 1,
            b"*/" => depth -= 1,
            _ => {
                offset += 1;
                continue;
            }
        }
        offset += 2;
        if depth == 0 {
            return offset;
        }
    }
    text.len()
}

/// Returns the length in bytes of the raw string, such as `r#"..."#`, at the start of `text`, or
/// `None` if no raw string starts there.
fn measure_raw_string(text: &str) -> Option<usize> {
    let after_prefix = text.strip_prefix('r')?;
    let (hashes, quoted_text) = after_prefix.split_at(after_prefix.find(|c: char| c != '#')?);
    let body = quoted_text.strip_prefix('"')?;
    let terminator = format!("\"{hashes}");
    match body.find(&terminator) {
        Some(body_length) => Some(text.len() - body.len() + body_length + terminator.len()),
        None => Some(text.len()),
    }
}

/// Returns the length in bytes of the string literal at the start of `text`. The literal also ends
/// before an unmatched `”` that is followed by `,` or `)`, which is a mistyped closing quote.
fn measure_string(text: &str) -> usize {
    let mut chars = text.char_indices().skip(1);
    let mut is_in_curly_quotes = false;
    while let Some((offset, c)) = chars.next() {
        match c {
            '\\' => {
                chars.next();
            }
            '"' => return offset + 1,
            '“' => is_in_curly_quotes = true,
            '”' if is_in_curly_quotes => is_in_curly_quotes = false,
            '”' if text[offset + c.len_utf8()..].starts_with([',', ')']) => return offset,
            _ => {}
        }
    }
    text.len()
}

/// Returns the first full-width punctuation mark or unbalanced quote in `text`. The errors of the
/// `ron` crate name neither, and may point several lines later.
pub(super) fn find_lexical_error(text: &str) -> Option<RonLexicalError> {
    scan_tokens(text).find_map(|token| match token.first_char {
        '"' => find_unpaired_quote(text, token.span),
        _ => find_full_width_char(token),
    })
}

/// Returns an error if `token` is a non-ASCII form of an ASCII character.
fn find_full_width_char(token: RonToken) -> Option<RonLexicalError> {
    let ascii = normalize_char(token.first_char);
    if ascii == token.first_char {
        return None;
    }
    let code = format!("U+{:04X}", token.first_char as u32);
    let message = match ascii {
        ' ' => msg!("ron-wide-space", code),
        _ => msg!("ron-punctuation", found = token.first_char, code, ascii),
    };
    Some(RonLexicalError { message, span: token.span })
}

/// Returns an error if the string literal at `span` of `text` appears to lack its closing quote or
/// to contain an unescaped one.
fn find_unpaired_quote(text: &str, span: Range<usize>) -> Option<RonLexicalError> {
    let build_unclosed_error = || RonLexicalError {
        message: msg!("ron-unclosed-quote"),
        span: span.start..span.start + 1,
    };
    let following_text = &text[span.end..];
    let Some(content) = text[span.clone()].strip_circumfix('"', '"') else {
        return if following_text.is_empty() { Some(build_unclosed_error()) } else { None };
    };
    let next_char = normalize_char(following_text.trim_start().chars().next()?);
    if ",)]}:/".contains(next_char) {
        return None;
    }
    // Without its closing quote, a literal extends over code to the opening quote of the next one.
    if content.trim_end().ends_with(['(', '[', ':']) && content.contains(',') {
        return Some(build_unclosed_error());
    }
    // Whitespace after the literal suggests a missing comma, which `ron` reports accurately.
    if following_text.starts_with(char::is_whitespace) {
        return None;
    }
    Some(RonLexicalError { message: msg!("ron-inner-quote"), span: span.end - 1..span.end })
}
