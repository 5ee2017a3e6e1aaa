//! Splits the lines of a program's output into rows of labels.

use crate::check::tiling::{BOX_DRAWING_SYMBOLS, Board, CellLabel};
use crate::i18n::normalize_char;

/// The allowance for headers and other output, in tokens or in lines.
const MAX_EXTRA_ITEM_COUNT: usize = 1 << 16;

/// The token count of two of the largest boards, plus other output. It bounds memory use.
const MAX_TOKEN_COUNT: usize = 2 * Board::MAX_SIDE * Board::MAX_SIDE + MAX_EXTRA_ITEM_COUNT;

/// The line count of the largest board with a newline after every cell, plus other output.
const MAX_ROW_COUNT: usize = Board::MAX_SIDE * Board::MAX_SIDE + MAX_EXTRA_ITEM_COUNT;

/// The number of characters after a bracket that are searched for the start of a nested list.
const MAX_LIST_LOOKAHEAD_CHARS: usize = 64;

/// An integral float below this magnitude fits in an `i32`.
const MAX_FLOAT_LABEL: f64 = 2e9;

/// The longest run of one character, such as `###`, that is parsed as a symbol.
const MAX_SYMBOL_RUN_BYTES: usize = 12;

/// The words that programming languages print for a missing value.
const NULL_WORDS: [&str; 3] = ["None", "null", "nan"];

/// A label and its position on its line.
#[derive(Clone, Copy, Debug)]
pub struct OutputToken {
    pub label: CellLabel,
    /// The offset in characters or, in a fixed-width layout, in fields.
    pub start: u32,
    /// The exclusive end, in the unit of `start`.
    pub end: u32,
}

/// The longest run of consecutive labels on a line. It is empty for a line with no label.
pub type TokenRow = Vec<OutputToken>;

pub struct TokenizedText {
    /// One row for each nonblank line.
    pub rows: Vec<TokenRow>,
    /// The number of labels and other words on all lines. Each word counts at least once.
    pub token_count: usize,
}

/// How a line is divided into labels.
#[derive(Clone, Copy, PartialEq)]
pub enum FieldLayout {
    /// Labels are the words between separators.
    Separated,
    /// Labels are fields of `width` characters, aligned to `anchor`.
    FixedWidth { width: usize, anchor: FieldAnchor },
}

/// The position to which fixed-width fields are aligned. A prompt at the start of a line does not
/// shift fields that are aligned to the right.
#[derive(Clone, Copy, PartialEq)]
pub enum FieldAnchor {
    LastLabel,
    LineEnd,
    LineStart,
}

/// The text between two separators.
#[derive(Clone, Copy)]
pub struct PrintedWord<'a> {
    pub text: &'a str,
    /// The offset on its line, in characters.
    start: u32,
    end: u32,
}

impl PrintedWord<'_> {
    pub fn to_token(self, label: CellLabel) -> OutputToken {
        OutputToken { label, start: self.start, end: self.end }
    }
}

/// Returns `raw_text` without ANSI escapes and full-width forms, and with each inner list of a
/// nested list such as `[[1, 1], [1, 0]]` on a line of its own.
pub fn normalize_output(raw_text: &str) -> String {
    let text = anstream::adapter::strip_str(raw_text).to_string();
    let mut normalized = String::with_capacity(text.len());
    let mut characters =
        text.char_indices().map(|(offset, character)| (offset, normalize_char(character)));
    let mut list_depth: u32 = 0;
    while let Some((offset, character)) = characters.next() {
        match character {
            // NumPy prints `np.int64(3)` inside a list.
            'n' if text[offset..].starts_with("np.") => {
                _ = characters.find(|(_, character)| matches!(character, '(' | '\n'));
            }
            '\n' if list_depth > 1 => normalized.push(' '),
            _ => normalized.push(character),
        }
        match character {
            '[' | '{' if list_depth > 0 || starts_nested_list(&text[offset..], character) => {
                list_depth += 1
            }
            ']' | '}' if list_depth > 0 => {
                list_depth -= 1;
                if list_depth == 1 {
                    normalized.push('\n');
                }
            }
            _ => {}
        }
    }
    normalized
}

/// Returns whether the first character of `text` is followed by `bracket` and the start of a value.
fn starts_nested_list(text: &str, bracket: char) -> bool {
    let mut lookahead = text
        .chars()
        .skip(1)
        .take(MAX_LIST_LOOKAHEAD_CHARS)
        .filter(|character| !character.is_whitespace());
    let starts_value =
        |character: char| character.is_ascii_digit() || "-'\"([Nn".contains(character);
    lookahead.next() == Some(bracket) && lookahead.next().is_some_and(starts_value)
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            ',' | ';' | ':' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '\'' | '"'
        )
        || BOX_DRAWING_SYMBOLS.contains(&character)
}

/// Returns whether `line` is empty or a horizontal rule, such as `+---+---+` or `* * * *`.
pub fn is_blank_line(line: &str) -> bool {
    line.chars().all(|character| is_separator(character) || "-=+_*~".contains(character))
}

/// Returns the lines of `text` that [`tokenize_text`] makes rows of with [`FieldLayout::Separated`].
pub fn filter_nonblank_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !is_blank_line(line))
}

/// Parses `word` as an integer, a missing value or a run of one symbol.
pub fn parse_label(word: &str) -> Option<CellLabel> {
    if let Ok(number) = word.parse::<i32>() {
        return Some(CellLabel::Number(number));
    }
    let first_character = word.chars().next()?;
    if let Ok(number) = word.parse::<f64>()
        && number.fract() == 0.0
        && number.abs() < MAX_FLOAT_LABEL
    {
        return Some(CellLabel::Number(number as i32));
    }
    if NULL_WORDS.contains(&word) {
        return Some(CellLabel::Symbol('-'));
    }
    let is_symbol_run = word.len() <= MAX_SYMBOL_RUN_BYTES
        && !first_character.is_ascii_digit()
        && word.chars().all(|character| character == first_character);
    is_symbol_run.then_some(CellLabel::Symbol(first_character))
}

/// Returns the words between the separators of `line`.
pub fn split_words(line: &str) -> impl Iterator<Item = PrintedWord<'_>> {
    // The appended space ends the last word.
    let mut characters = line.char_indices().chain([(line.len(), ' ')]).zip(0..);
    std::iter::from_fn(move || {
        let ((start_byte, _), start) =
            characters.find(|&((_, character), _)| !is_separator(character))?;
        let ((end_byte, _), end) =
            characters.find(|&((_, character), _)| is_separator(character))?;
        Some(PrintedWord { text: &line[start_byte..end_byte], start, end })
    })
}

/// Calls `on_token` with each label of `line`, and with `None` for each other word.
pub fn scan_tokens(line: &str, mut on_token: impl FnMut(Option<OutputToken>)) {
    for word in split_words(line) {
        if let Some(label) = parse_label(word.text) {
            on_token(Some(word.to_token(label)));
        } else if word.text.parse::<f64>().is_ok() {
            on_token(None);
        } else {
            scan_attached_numbers(word, &mut on_token);
        }
    }
}

/// Calls `on_token` for the leading number, the rest and the trailing number of `word`.
///
/// A prompt often has no separator before the board's first number, and a closing message has
/// none after its last.
fn scan_attached_numbers(word: PrintedWord, on_token: &mut impl FnMut(Option<OutputToken>)) {
    let PrintedWord { text, start, end } = word;
    let is_digit = |character: char| character.is_ascii_digit();
    let prefix_length = text.len() - text.trim_start_matches(is_digit).len();
    if let Some(label) = parse_label(&text[..prefix_length]) {
        on_token(Some(OutputToken { label, start, end: start + prefix_length as u32 }));
    }
    on_token(None);
    // -1 is a common marker for the special square. Before other numbers, `-` is punctuation.
    let suffix =
        if text.ends_with("-1") { "-1" } else { &text[text.trim_end_matches(is_digit).len()..] };
    if let Some(label) = parse_label(suffix) {
        on_token(Some(OutputToken { label, start: end - suffix.len() as u32, end }));
    }
}

/// Splits `text` into rows of labels by `layout`. Returns `None` if it has more than
/// [`MAX_ROW_COUNT`] rows or [`MAX_TOKEN_COUNT`] tokens.
pub fn tokenize_text(text: &str, layout: FieldLayout) -> Option<TokenizedText> {
    let nonblank_line_count = filter_nonblank_lines(text).take(MAX_ROW_COUNT + 1).count();
    if nonblank_line_count > MAX_ROW_COUNT {
        return None;
    }
    // Growth by doubling would take twice the memory on the largest board.
    let mut rows: Vec<TokenRow> = Vec::with_capacity(nonblank_line_count);
    let mut token_count: usize = 0;
    for line in text.lines().filter(|line| may_have_labels(line, layout)) {
        let row = tokenize_line(line, layout, &mut token_count);
        if token_count > MAX_TOKEN_COUNT || rows.len() == MAX_ROW_COUNT {
            return None;
        }
        rows.push(row);
    }
    Some(TokenizedText { rows, token_count })
}

fn may_have_labels(line: &str, layout: FieldLayout) -> bool {
    if !is_blank_line(line) {
        return true;
    }
    // Fixed-width labels may be box corners, which are otherwise separators.
    layout != FieldLayout::Separated && line.contains(['┌', '┐', '└', '┘']) && !line.contains('─')
}

/// Returns the longest run of labels on `line`, the last one in a tie. Adds the line's tokens to
/// `token_count`, and stores none beyond [`MAX_TOKEN_COUNT`].
fn tokenize_line(line: &str, layout: FieldLayout, token_count: &mut usize) -> TokenRow {
    let mut longest_run = TokenRow::new();
    let mut current_run = TokenRow::new();
    let on_token = |token: Option<OutputToken>| {
        *token_count += 1;
        match token {
            Some(token) if *token_count <= MAX_TOKEN_COUNT => current_run.push(token),
            _ if current_run.len() >= longest_run.len() => {
                longest_run = std::mem::take(&mut current_run)
            }
            _ => current_run.clear(),
        }
    };
    match layout {
        FieldLayout::Separated => scan_tokens(line, on_token),
        FieldLayout::FixedWidth { width, anchor } => {
            scan_fixed_width_fields(line, width, anchor, on_token)
        }
    }
    if current_run.len() >= longest_run.len() {
        longest_run = current_run;
    }
    longest_run.shrink_to_fit();
    longest_run
}

/// Calls `on_token` for each field of `width` characters in `line`, with `None` if it is not a label.
fn scan_fixed_width_fields(
    line: &str,
    width: usize,
    anchor: FieldAnchor,
    mut on_token: impl FnMut(Option<OutputToken>),
) {
    let mut remaining_text = if anchor == FieldAnchor::LineEnd { line } else { line.trim_end() };
    // A line that is shorter than `width` is one field.
    if anchor != FieldAnchor::LineStart
        && let Some((offset, _)) =
            remaining_text.char_indices().nth(remaining_text.chars().count() % width)
    {
        remaining_text = &remaining_text[offset..];
    }
    let mut field_index: u32 = 0;
    while !remaining_text.is_empty() {
        let field_end = remaining_text
            .char_indices()
            .nth(width)
            .map_or(remaining_text.len(), |(offset, _)| offset);
        let field = remaining_text[..field_end].trim();
        let label = if field.is_empty() { Some(CellLabel::BLANK) } else { parse_label(field) };
        on_token(label.map(|label| OutputToken {
            label,
            start: field_index,
            end: field_index + 1,
        }));
        remaining_text = &remaining_text[field_end..];
        field_index += 1;
    }
}
