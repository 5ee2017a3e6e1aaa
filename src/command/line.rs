//! Splits an input line into commands.

use super::find_command;
use super::spec::ArgumentKind;
use crate::i18n::{normalize_char, normalize_text};

/// The maximum length of an input line, in bytes.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// Iterates over the commands of `line`, without the `;` separators or a trailing `#` comment.
pub fn split_commands(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| normalize_char(c).is_whitespace() || normalize_char(c) == ';';
    let mut rest = line;
    std::iter::from_fn(move || {
        let text = rest.trim_start_matches(is_separator);
        let command_end = find_command_end(text);
        rest = &text[command_end..];
        match text[..command_end].trim_end() {
            "" => None,
            command => Some(command),
        }
    })
}

/// Returns the byte offset at which the first command of `text` ends.
fn find_command_end(text: &str) -> usize {
    let is_name_char = |c: char| normalize_char(c).is_ascii_alphabetic() || c == '-';
    let name = text.split(|c: char| !is_name_char(c)).next().unwrap_or_default();
    match find_command(&normalize_text(name)).map(|spec| &spec.argument_kind) {
        Some(ArgumentKind::Text) => text.len(),
        Some(ArgumentKind::Path(_)) => find_path_command_end(text),
        _ => text.find(|c: char| matches!(normalize_char(c), ';' | '#')).unwrap_or(text.len()),
    }
}

/// Returns the byte offset at which the first command of `text`, which takes a path, ends.
///
/// A path may contain `#` or a full-width `；`, and between quotes also `;`.
fn find_path_command_end(text: &str) -> usize {
    let mut open_quote: Option<char> = None;
    let mut follows_whitespace = false;
    for (offset, character) in text.char_indices() {
        let normalized_char = normalize_char(character);
        match normalized_char {
            _ if open_quote == Some(normalized_char) => open_quote = None,
            _ if open_quote.is_some() => {}
            '"' | '\'' if follows_whitespace => open_quote = Some(normalized_char),
            ';' if character == ';'
                || is_blank_or_command(&text[offset + character.len_utf8()..]) =>
            {
                return offset;
            }
            '#' if follows_whitespace => return offset,
            _ => {}
        }
        follows_whitespace = character.is_whitespace();
    }
    text.len()
}

/// Returns whether `text` is blank or starts with the name of a command.
fn is_blank_or_command(text: &str) -> bool {
    let Some(first_token) = text.split_whitespace().next() else {
        return true;
    };
    let name = first_token.split('；').next().unwrap_or_default();
    find_command(&normalize_text(name)).is_some()
}
