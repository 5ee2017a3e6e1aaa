//! Parses number, character and string literals.

use crate::interpreter::ast::ExpressionKind;
use crate::interpreter::frontend::lexer::is_identifier;

/// Parses the number `literal`, with any sign, radix prefix, digit separators and type suffix.
///
/// `literal` may also be an identifier, because `ambiguity` presents some variables to the grammar
/// as numbers.
pub(super) fn parse_number_literal(literal: &str) -> ExpressionKind {
    if is_identifier(literal) {
        return ExpressionKind::Identifier(literal.to_owned());
    }
    let normalized = literal.replace(['_', '\''], "").to_ascii_lowercase();
    let (sign, magnitude) = match normalized.strip_prefix('-') {
        Some(magnitude) => (-1, magnitude),
        None => (1, normalized.trim_start_matches('+')),
    };
    let magnitude = magnitude.trim().trim_end_matches(['u', 'l']);
    let (digits, radix) = match magnitude.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        Some(("0o", digits)) => (digits, 8),
        _ if magnitude.starts_with('0') => (magnitude, 8),
        _ => (magnitude, 10),
    };
    if let Ok(value) = i64::from_str_radix(digits, radix) {
        ExpressionKind::Int(sign * value)
    } else if let Ok(value) = magnitude.trim_end_matches(['f', 'd']).parse::<f64>() {
        ExpressionKind::Float(sign as f64 * value)
    } else {
        ExpressionKind::Unsupported
    }
}

/// Parses a C or Java character `literal`, such as `'a'` or `'\n'`, to its code point. An uncommon
/// escape sequence has an unknown value.
pub(super) fn parse_char_literal(literal: &str) -> ExpressionKind {
    let characters: Vec<char> = literal.trim_start_matches('L').chars().collect();
    // The first and last characters are the quotes.
    let character = match characters[..] {
        [_, '\\', '0', _] => '\0',
        [_, '\\', 'n', _] => '\n',
        [_, '\\', 't', _] => '\t',
        [_, '\\', character @ ('\\' | '\'' | '"'), _] | [_, character, _] => character,
        _ => return ExpressionKind::Opaque(Vec::new()),
    };
    ExpressionKind::Int(u32::from(character).into())
}

/// Removes the prefix and the quotes of the string `literal`. Escape sequences are not decoded.
pub(super) fn parse_string_literal(literal: &str) -> ExpressionKind {
    let content = literal.trim_start_matches(char::is_alphabetic).trim_matches(['"', '\'']);
    ExpressionKind::StringLiteral(content.to_owned())
}
