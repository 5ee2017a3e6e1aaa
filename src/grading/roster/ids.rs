//! Recognising student ids, and reverting the conversions that spreadsheets apply to them.

use crate::i18n::{normalize_char, normalize_text};

/// An id this long cannot be confused with a score, a row number or a total.
pub(super) const MIN_LONG_ID_BYTES: usize = 6;

/// A number may have a prefix of this many non-ASCII letters, which abbreviate a department.
const MAX_PREFIX_CHARS: usize = 2;

/// A shorter number after such a prefix is more likely part of a title.
const MIN_PREFIXED_ID_DIGITS: usize = 4;

/// A spreadsheet keeps 15 digits of a number, and replaces the rest with zeros.
const EXACT_NUMBER_LIMIT: f64 = 1e15;

/// Returns `id` without the leading zeros that a spreadsheet drops, and without an email domain.
pub fn normalize_id(id: &str) -> &str {
    let local_part = id.split('@').next().unwrap_or(id);
    match local_part.trim_start_matches('0') {
        "" => local_part,
        trimmed => trimmed,
    }
}

/// Returns the id in `cell`, without the characters that make a spreadsheet treat digits as text,
/// and without a zero fraction.
pub(super) fn clean_id_cell(cell: &str) -> String {
    let cell: String = cell.chars().map(normalize_char).collect();
    let id = cell.trim().trim_start_matches(['=', '\'', '`']).trim_matches('"').trim();
    // An address such as `2026001@example.edu` is the id with a domain.
    if let Some((local_part, _)) = id.split_once('@')
        && local_part.parse::<u64>().is_ok()
    {
        return local_part.to_owned();
    }
    if let Some((integer_part, fraction)) = id.split_once('.')
        && !fraction.is_empty()
        && fraction.chars().all(|digit| digit == '0')
    {
        return integer_part.to_owned();
    }
    id.to_owned()
}

/// Returns whether `text` can be a student id: an ASCII identifier or email address, or a number
/// with a department prefix, but not a date.
pub(super) fn is_id(text: &str) -> bool {
    let suffix = text
        .trim_start_matches(|character: char| !character.is_ascii() && character.is_alphabetic());
    let prefix_char_count = text.chars().count() - suffix.chars().count();
    let is_prefixed_number = prefix_char_count <= MAX_PREFIX_CHARS
        && suffix.len() >= MIN_PREFIXED_ID_DIGITS
        && suffix.parse::<u64>().is_ok();
    let is_id_char =
        |character: char| character.is_ascii_alphanumeric() || "-_./@".contains(character);
    (prefix_char_count == 0 || is_prefixed_number)
        && !is_date(text)
        && suffix.contains(|character: char| character.is_ascii_alphanumeric())
        && suffix.chars().all(is_id_char)
}

/// Returns whether `text` is a year, a month and a day, such as `2026-09-01`.
fn is_date(text: &str) -> bool {
    let parts: Vec<Option<u16>> =
        text.split(['-', '/', '.']).map(|part| part.parse().ok()).collect();
    matches!(parts[..], [Some(1900..=2100), Some(1..=12), Some(1..=31)])
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}

/// Returns whether `text` is an id that has a digit, or one that a spreadsheet has rounded.
pub(super) fn is_id_with_digits(text: &str) -> bool {
    (is_id(text) && has_digit(text)) || is_scientific_notation(text)
}

/// Returns whether `text` is a number such as `2.02601E+11`.
pub(super) fn is_scientific_notation(text: &str) -> bool {
    normalize_text(text).split_once("e+").is_some_and(|(mantissa, exponent)| {
        mantissa.replace(',', ".").parse::<f64>().is_ok() && exponent.parse::<u8>().is_ok()
    })
}

/// Formats a workbook's numeric cell as text. A `number` that has lost digits is formatted in
/// scientific notation, so that it is rejected as an id.
pub fn format_number_cell(number: f64) -> String {
    if number.abs() < EXACT_NUMBER_LIMIT {
        number.to_string()
    } else {
        format!("{number:E}").replace('E', "E+")
    }
}
