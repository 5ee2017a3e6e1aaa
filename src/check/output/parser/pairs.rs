//! Finds equal neighbours in a row. Each L-shaped tile has two cells in one row, so two thirds of
//! the cells of a tiling have an equal neighbour in their row.

use super::tokenizer::split_words;

/// Returns each item of `row` that equals the item before or after it.
pub fn find_paired_items<T: PartialEq + Copy>(
    row: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    let mut items = row.into_iter().peekable();
    let mut previous: Option<T> = None;
    std::iter::from_fn(move || {
        loop {
            let item = items.next()?;
            let equals_previous = previous.replace(item) == Some(item);
            if equals_previous || items.peek() == Some(&item) {
                return Some(item);
            }
        }
    })
}

/// Returns each word of `line` that equals a neighbour and has a letter or a digit.
pub fn find_paired_words(line: &str) -> impl Iterator<Item = &str> {
    find_paired_items(split_words(line).map(|word| word.text))
        .filter(|word| word.contains(char::is_alphanumeric))
}
