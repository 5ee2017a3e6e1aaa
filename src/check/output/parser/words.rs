//! Parses boards whose cells are words: `Gap` for the special square, or labels such as `LR` and `T12`.

use std::collections::HashMap;

use super::pairs::find_paired_items;
use super::tokenizer::{TokenRow, filter_nonblank_lines, parse_label, split_words};
use crate::check::tiling::{Board, CellLabel, TILE_CELL_COUNT};

/// A text with more distinct words is not parsed as a board of words.
const MAX_WORD_COUNT: usize = 1 << 16;

/// A single repeated word is the background, not a tile label.
const MIN_TILE_WORD_COUNT: usize = 2;

/// One label may be the fill value, so one of the first two is a regular label.
const SAMPLE_LABEL_COUNT: usize = 2;

/// The shape labels `UL`, `UR` and `LL` include two that differ in one letter, but never three.
const MIN_LETTER_MATCH_COUNT: usize = 3;

/// A board with more labels than this has generated ones, not names of shapes or colours.
const MAX_NAME_COUNT: usize = 8;

/// Words that denote an uncovered cell, in lower case.
const PLACEHOLDERS: [&str; 16] = [
    "xx",
    "xxx",
    "none",
    "null",
    "nil",
    "empty",
    "blank",
    "undefined",
    "unset",
    "unused",
    "unfilled",
    "uncovered",
    "空白",
    "空格",
    "未覆盖",
    "未填",
];

/// The printed text of each label.
type LabelTexts = HashMap<CellLabel, String>;

/// The tile number of each label that denotes a tile.
type TileNumbers = HashMap<CellLabel, i32>;

/// Assigns each distinct word the index that [`CellLabel::Word`] stores.
#[derive(Default)]
pub struct WordTable<'a> {
    words: Vec<&'a str>,
    indexes: HashMap<&'a str, u32>,
}

impl<'a> WordTable<'a> {
    /// Returns the label that `text` denotes, or `None` if the table is full.
    pub fn intern(&mut self, text: &'a str) -> Option<CellLabel> {
        // `LL` is a word like `LR`, and not the letter `L`.
        let is_word = text.chars().nth(1).is_some() && text.chars().all(char::is_alphabetic);
        if !is_word && let Some(label) = parse_label(text) {
            return Some(label);
        }
        if let Some(&index) = self.indexes.get(text) {
            return Some(CellLabel::Word(index));
        }
        if self.words.len() == MAX_WORD_COUNT {
            return None;
        }
        let index = self.words.len() as u32;
        self.words.push(text);
        self.indexes.insert(text, index);
        Some(CellLabel::Word(index))
    }

    fn format_label(&self, label: CellLabel) -> String {
        match label {
            CellLabel::Number(number) => number.to_string(),
            CellLabel::Symbol(symbol) => symbol.to_string(),
            CellLabel::Word(index) => self.words[index as usize].to_owned(),
        }
    }

    /// Builds the board of `side` with `cells`, whose word labels are indexes into this table.
    pub fn build_board(&self, side: usize, cells: Vec<CellLabel>) -> Board {
        if !cells.iter().any(is_word) {
            return Board::new(side, cells);
        }
        let label_counts = count_labels(cells.iter().copied());
        let mut texts: LabelTexts =
            label_counts.keys().map(|&label| (label, self.format_label(label))).collect();
        let is_tile_label = |label: &CellLabel| {
            label_counts[label] >= TILE_CELL_COUNT
                && !matches!(label, CellLabel::Number(..=0))
                && texts[label].contains(char::is_alphanumeric)
                && !PLACEHOLDERS.contains(&texts[label].to_lowercase().as_str())
        };
        let (mut tile_labels, non_word_labels): (Vec<CellLabel>, Vec<CellLabel>) =
            label_counts.keys().copied().filter(is_tile_label).partition(is_word);
        if tile_labels.len() < MIN_TILE_WORD_COUNT {
            texts.retain(|label, _| is_word(label));
            return Board::new(side, cells).with_label_texts(texts);
        }
        // Hexadecimal labels are a mix of numbers, letters and words.
        let is_mixed = non_word_labels.len() > 1;
        if is_mixed {
            tile_labels.extend(non_word_labels);
        }
        tile_labels.sort_by_key(|label| (texts[label].len(), &texts[label]));
        let mut printed_numbers = parse_affixed_numbers(&tile_labels, &texts)
            .or_else(|| parse_affixed_letters(&tile_labels, &texts));
        if is_mixed && printed_numbers.is_none() {
            printed_numbers =
                parse_numbers(&tile_labels, &texts, |text| i32::from_str_radix(text, 16).ok());
        }
        if let Some(numbers) = printed_numbers {
            return build_numbered_board(side, cells, texts, &numbers);
        }
        if let Some(fill_label) = find_format_outlier(&tile_labels, &texts) {
            tile_labels.retain(|&label| label != fill_label);
        }
        let ranks: TileNumbers = tile_labels.into_iter().zip(1..).collect();
        build_numbered_board(side, cells, texts, &ranks).with_ranked_labels()
    }
}

/// Builds the board of `side` on which each label of `cells` is replaced by its entry in `numbers`.
/// A label with no entry becomes a word, which denotes an uncovered cell.
fn build_numbered_board(
    side: usize,
    mut cells: Vec<CellLabel>,
    texts: LabelTexts,
    numbers: &TileNumbers,
) -> Board {
    let mut replacements: HashMap<CellLabel, CellLabel> = HashMap::new();
    let mut new_texts = LabelTexts::new();
    for ((label, text), index) in texts.into_iter().zip(0..) {
        let replacement = match numbers.get(&label) {
            Some(&number) => CellLabel::Number(number),
            None => CellLabel::Word(index),
        };
        replacements.insert(label, replacement);
        new_texts.insert(replacement, text);
    }
    for cell in &mut cells {
        *cell = replacements[cell];
    }
    Board::new(side, cells).with_label_texts(new_texts)
}

fn is_word(label: &CellLabel) -> bool {
    matches!(label, CellLabel::Word(_))
}

fn count_labels(labels: impl Iterator<Item = CellLabel>) -> HashMap<CellLabel, usize> {
    let mut counts: HashMap<CellLabel, usize> = HashMap::new();
    for label in labels {
        *counts.entry(label).or_default() += 1;
    }
    counts
}

/// Parses labels that differ only in a number, as `T1` and `T12` do.
fn parse_affixed_numbers(tile_labels: &[CellLabel], texts: &LabelTexts) -> Option<TileNumbers> {
    let sample = &texts[&tile_labels[tile_labels.len() / 2]];
    let is_digit = |character: char| character.is_ascii_digit();
    let prefix = &sample[..sample.find(is_digit)?];
    let suffix = sample[prefix.len()..].trim_start_matches(is_digit);
    parse_numbers(tile_labels, texts, |text| text.strip_circumfix(prefix, suffix)?.parse().ok())
}

/// Parses labels that differ only in one letter, as `TA` and `TB` do. `A` and `a` are 1.
fn parse_affixed_letters(tile_labels: &[CellLabel], texts: &LabelTexts) -> Option<TileNumbers> {
    /// Bounds the number of offsets that are tried.
    const MAX_LETTER_COUNT: usize = 16;
    for sample in tile_labels.iter().take(SAMPLE_LABEL_COUNT).map(|label| &texts[label]) {
        let letters =
            sample.char_indices().filter(|(_, character)| character.is_ascii_alphabetic());
        for (offset, letter) in letters.take(MAX_LETTER_COUNT) {
            let prefix = &sample[..offset];
            let suffix = &sample[offset + 1..];
            let first_letter = if letter.is_ascii_lowercase() { b'a' } else { b'A' };
            let parse_letter = |text: &str| match text.strip_circumfix(prefix, suffix)?.as_bytes() {
                &[byte] => Some(i32::from(byte.checked_sub(first_letter)?) + 1),
                _ => None,
            };
            let match_count =
                tile_labels.iter().filter_map(|label| parse_letter(&texts[label])).count();
            if match_count >= MIN_LETTER_MATCH_COUNT
                && let Some(numbers) = parse_numbers(tile_labels, texts, parse_letter)
            {
                return Some(numbers);
            }
        }
    }
    None
}

/// Returns the only one of many `tile_labels` that differs from the rest in length or letter case.
fn find_format_outlier(tile_labels: &[CellLabel], texts: &LabelTexts) -> Option<CellLabel> {
    if tile_labels.len() <= MAX_NAME_COUNT {
        return None;
    }
    let get_format = |label: &CellLabel| texts[label].chars().map(char::is_lowercase);
    tile_labels[..SAMPLE_LABEL_COUNT].iter().find_map(|sample| {
        let mut outliers =
            tile_labels.iter().filter(|label| get_format(label).ne(get_format(sample)));
        let outlier = *outliers.next()?;
        outliers.next().is_none().then_some(outlier)
    })
}

/// Returns the number of each label in `texts` that `parse_text` accepts, or `None` unless it
/// accepts several `tile_labels` and rejects at most one.
fn parse_numbers(
    tile_labels: &[CellLabel],
    texts: &LabelTexts,
    parse_text: impl Fn(&str) -> Option<i32>,
) -> Option<TileNumbers> {
    let numbers: TileNumbers =
        texts.iter().filter_map(|(&label, text)| Some((label, parse_text(text)?))).collect();
    let match_count = tile_labels.iter().filter(|label| numbers.contains_key(label)).count();
    // One label may be the fill value.
    if match_count > 1 && match_count + 1 >= tile_labels.len() { Some(numbers) } else { None }
}

/// Returns the rows of `text` with every word as a label. A line of prose has an empty row.
/// Words are added to `words`, and the result is `None` if it becomes full.
pub fn parse_word_rows<'a>(text: &'a str, words: &mut WordTable<'a>) -> Option<Vec<TokenRow>> {
    let mut rows: Vec<TokenRow> = Vec::new();
    for line in filter_nonblank_lines(text) {
        let tokens = split_words(line).map(|word| Some(word.to_token(words.intern(word.text)?)));
        rows.push(tokens.collect::<Option<TokenRow>>()?);
    }
    let word_counts = count_labels(rows.iter().flatten().map(|token| token.label).filter(is_word));
    for row in &mut rows {
        let is_rare = |label: CellLabel| {
            word_counts.get(&label).is_some_and(|&count| count < TILE_CELL_COUNT)
        };
        let has_pair = find_paired_items(row.iter().map(|token| token.label)).next().is_some();
        let rare_word_count = row.iter().filter(|token| is_rare(token.label)).count();
        if !has_pair && rare_word_count > row.len() / 2 {
            row.clear();
        }
    }
    Some(rows)
}
