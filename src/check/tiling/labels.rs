//! Cell labels, and the decoding of letters and symbols that denote tiles.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;

/// The number of cells in an L-shaped tile.
pub const TILE_CELL_COUNT: usize = 3;

/// The tile symbols are searched linearly for each cell, so their number is limited.
const MAX_TILE_SYMBOLS: usize = 256;

/// A single repeated symbol is the background, not a tile label.
const MIN_TILE_SYMBOLS: usize = 2;

/// With this many of the letters `a` to `f` and no `g`, labels are parsed as hexadecimal.
const MIN_HEX_LETTER_COUNT: usize = 4;

/// One uppercase letter may be the special square's marker on a lowercase board.
const MIN_UPPERCASE_CELL_COUNT: usize = 2;

/// The characters that adding a tile number to a one-byte character can print.
const ONE_BYTE_SYMBOLS: RangeInclusive<char> = '!'..='ÿ';

pub const BOX_DRAWING_SYMBOLS: RangeInclusive<char> = '─'..='╿';

/// The content of one printed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellLabel {
    Number(i32),
    /// A character such as `X`, `#` or a space.
    Symbol(char),
    /// A word that is not a tile label, as an index that distinguishes it from other words.
    Word(u32),
}

impl CellLabel {
    pub const BLANK: Self = Self::Symbol(' ');

    /// The label of a cell that no tile covers, on a board that was not printed as a grid.
    pub const UNWRITTEN: Self = Self::Symbol('.');
}

/// Returns `a` or `A` if the tiles in `cells` are labelled with letters of that case.
pub fn detect_first_letter(cells: &[CellLabel]) -> Option<char> {
    let mut letter_count = 0;
    let mut uppercase_count = 0;
    let mut number_count = 0;
    for label in cells {
        match label {
            CellLabel::Symbol(symbol) if symbol.is_ascii_alphabetic() => {
                letter_count += 1;
                uppercase_count += usize::from(symbol.is_ascii_uppercase());
            }
            CellLabel::Number(1..) => number_count += 1,
            _ => {}
        }
    }
    if letter_count < TILE_CELL_COUNT || letter_count <= number_count {
        return None;
    }
    Some(if uppercase_count < MIN_UPPERCASE_CELL_COUNT { 'a' } else { 'A' })
}

/// Returns the symbol of tile 10, if `cells` have the digits up to 9 and continue with symbols.
/// That is `:` for a program that prints `'0' + tile`, and otherwise `first_letter`.
pub fn find_tenth_symbol(cells: &[CellLabel], first_letter: Option<char>) -> Option<char> {
    /// A majority of the nine digits, because some tiles may be missing.
    const MIN_DIGIT_COUNT: usize = 5;
    /// The special square and the fill value can each account for one symbol.
    const MAX_NON_TILE_SYMBOLS: usize = 2;

    let mut digits: BTreeSet<i32> = BTreeSet::new();
    let mut symbols_after_nine: BTreeSet<char> = BTreeSet::new();
    for &label in cells {
        match label {
            CellLabel::Number(10..) => return None,
            CellLabel::Number(digit @ 1..) => _ = digits.insert(digit),
            CellLabel::Symbol(symbol @ ':'..='@') => _ = symbols_after_nine.insert(symbol),
            _ => {}
        }
    }
    if digits.len() < MIN_DIGIT_COUNT {
        return None;
    }
    if symbols_after_nine.len() > MAX_NON_TILE_SYMBOLS { Some(':') } else { first_letter }
}

/// Replaces each symbol from `tenth_symbol` upwards with its tile number, starting at 10.
/// Returns the original text of each new label.
pub fn decode_symbols_after_digits(
    cells: &mut [CellLabel],
    tenth_symbol: char,
) -> HashMap<CellLabel, String> {
    let mut label_texts: HashMap<CellLabel, String> = HashMap::new();
    for label in cells {
        if let CellLabel::Symbol(symbol) = *label
            && let Some(offset) = compute_symbol_offset(symbol, tenth_symbol)
        {
            *label = CellLabel::Number(10 + offset);
            label_texts.insert(*label, symbol.to_string());
        }
    }
    label_texts
}

/// Replaces each symbol from `first_letter` upwards with its tile number, starting at 1.
/// Symbols after `Z` are included, because a program that prints `'A' + tile` produces them.
pub fn decode_letters(cells: &mut [CellLabel], first_letter: char) {
    for label in cells {
        if let CellLabel::Symbol(symbol) = *label
            && let Some(offset) = compute_symbol_offset(symbol, first_letter)
        {
            *label = CellLabel::Number(1 + offset);
        }
    }
}

/// Returns `symbol - base`, or `None` if `symbol` is below `base` or is not a one-byte symbol.
fn compute_symbol_offset(symbol: char, base: char) -> Option<i32> {
    if symbol < base || !ONE_BYTE_SYMBOLS.contains(&symbol) {
        return None;
    }
    Some(symbol as i32 - base as i32)
}

/// Returns the symbols in `cells` that label tiles, in ascending order.
pub fn find_tile_symbols(cells: &[CellLabel]) -> Vec<char> {
    let mut cell_counts: BTreeMap<char, usize> = BTreeMap::new();
    for label in cells {
        if let CellLabel::Symbol(symbol) = label {
            *cell_counts.entry(*symbol).or_default() += 1;
        }
    }
    cell_counts.retain(|&symbol, count| symbol != ' ' && *count >= TILE_CELL_COUNT);
    let mut symbols: Vec<char> = cell_counts.into_keys().collect();

    // Among hexadecimal digits, any other symbol is the background.
    let hex_digit_count = symbols.iter().filter(|symbol| symbol.is_ascii_hexdigit()).count();
    let has_letter_g = symbols.iter().any(|symbol| matches!(symbol, 'g' | 'G'));
    if hex_digit_count >= MIN_HEX_LETTER_COUNT && !has_letter_g {
        symbols.retain(char::is_ascii_hexdigit);
    }
    // Among box corners, a single other symbol is the background.
    let is_box_symbol = |symbol: &char| BOX_DRAWING_SYMBOLS.contains(symbol);
    let box_symbol_count = symbols.iter().filter(|symbol| is_box_symbol(symbol)).count();
    if box_symbol_count >= MIN_TILE_SYMBOLS && box_symbol_count + 1 == symbols.len() {
        symbols.retain(is_box_symbol);
    }
    if symbols.len() < MIN_TILE_SYMBOLS {
        symbols.clear();
    }
    symbols.truncate(MAX_TILE_SYMBOLS);
    symbols
}
