//! Splitting a roster in plain text into rows of cells.

use super::ids::has_digit;
use super::table::{FIRST_CJK_CHAR, MAX_COLUMNS, MAX_ROWS, RosterRow, build_roster_limit_error};
use crate::i18n::{Message, msg};
use crate::lesson::Student;

/// In order of precedence: a name may contain a comma, but not a tab.
const DELIMITERS: [u8; 4] = *b"\t;|,";

/// Splits `text` at its detected delimiter, or else at spaces. Blank rows are omitted.
///
/// Fails for HTML, XML and binary data, for an unclosed quote, and for more than [`MAX_ROWS`] rows.
pub fn parse_rows(text: &str) -> Result<Vec<RosterRow>, Message> {
    if text.trim_start().starts_with('<') {
        return Err(msg!("roster-markup"));
    }
    if text.contains('\0') {
        return Err(msg!("roster-not-a-table"));
    }
    let text = text.replace(['，', '、'], ",").replace('；', ";");
    // Excel's `sep=;` line is emptied rather than removed, so that line numbers do not change.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(&text);
    let rows = match detect_delimiter(text) {
        Some(delimiter) => parse_delimited_rows(text, delimiter)?,
        None => parse_space_separated_rows(text),
    };
    if rows.len() > MAX_ROWS {
        return Err(build_roster_limit_error());
    }
    Ok(rows)
}

/// Returns the first of [`DELIMITERS`] that at least half of the non-blank lines of `text` have.
fn detect_delimiter(text: &str) -> Option<u8> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let line_count = lines.clone().count();
    DELIMITERS.into_iter().find(|&delimiter| {
        2 * lines.clone().filter(|line| has_delimiter(line, delimiter)).count() >= line_count
    })
}

/// Returns whether `line` has `delimiter` outside quotes. A tab beside a comma or at the end does
/// not count: some systems add one to an id, so that a spreadsheet treats it as text.
fn has_delimiter(line: &str, delimiter: u8) -> bool {
    let unquoted_parts: Vec<&str> = line.trim_end_matches('\t').split('"').step_by(2).collect();
    unquoted_parts.join("\"").replace("\t,", ",").replace(",\t", ",").contains(delimiter as char)
}

/// Parses `text` as CSV with `delimiter`. Stops after one row more than [`MAX_ROWS`].
fn parse_delimited_rows(text: &str, delimiter: u8) -> Result<Vec<RosterRow>, Message> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let mut rows: Vec<RosterRow> = Vec::new();
    let mut record = csv::StringRecord::new();
    while rows.len() <= MAX_ROWS && reader.read_record(&mut record).unwrap_or(false) {
        let start_position = record.position().cloned().unwrap_or_else(csv::Position::new);
        let raw_record = &text[start_position.byte() as usize..reader.position().byte() as usize];
        // A record's position includes the empty lines before it.
        let empty_line_count = raw_record.len() - raw_record.trim_start_matches('\n').len();
        let line_number = start_position.line() as usize + empty_line_count;
        if has_unclosed_quote(&record, raw_record, delimiter) {
            return Err(msg!("roster-unclosed-quote", line = line_number));
        }
        if record.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        if record.len() == 1 {
            rows.push(parse_space_separated_row(&record[0], line_number));
        } else {
            let cells = record.iter().take(MAX_COLUMNS).map(str::to_owned).collect();
            rows.push(RosterRow { line_number, cells });
        }
    }
    Ok(rows)
}

/// Returns whether a quote in `record`, whose source is `raw_record`, encloses later rows.
fn has_unclosed_quote(record: &csv::StringRecord, raw_record: &str, delimiter: u8) -> bool {
    let has_odd_quote_count = raw_record.matches('"').count() % 2 == 1;
    if has_odd_quote_count && record.iter().any(|cell| cell.contains('\n')) {
        return true;
    }
    // A remark may have several lines, but none of them has the format of a table row.
    let is_table_row = |line: &str| line.contains(delimiter as char) && has_digit(line);
    record.iter().any(|cell| cell.lines().skip(1).any(is_table_row))
}

/// Parses each non-blank line of `text`. Stops after one row more than [`MAX_ROWS`].
fn parse_space_separated_rows(text: &str) -> Vec<RosterRow> {
    text.lines()
        .zip(1..)
        .filter(|(line, _)| !line.trim().is_empty())
        .take(MAX_ROWS + 1)
        .map(|(line, line_number)| parse_space_separated_row(line, line_number))
        .collect()
}

/// Splits `line` at whitespace, except within a name.
fn parse_space_separated_row(line: &str, line_number: usize) -> RosterRow {
    let is_latin_word =
        |word: &str| !has_digit(word) && word.chars().all(|character| character < FIRST_CJK_CHAR);
    let words: Vec<&str> = line.split_whitespace().take(MAX_COLUMNS).collect();
    if words.iter().all(|word| is_latin_word(word)) {
        let Student { id, name } = Student::parse(line);
        return RosterRow { line_number, cells: vec![id, name] };
    }
    // A Chinese name of two characters is often padded with a space to the width of three.
    let is_single_character = |word: &str| word.chars().count() == 1 && !word.is_ascii();
    let cells = words.chunk_by(|left, right| {
        (is_latin_word(left) && is_latin_word(right))
            || (is_single_character(left) && is_single_character(right))
    });
    RosterRow { line_number, cells: cells.map(|words| words.join(" ")).collect() }
}
