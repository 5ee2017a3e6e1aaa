//! Finds tables, which are blocks of equally long rows, whether or not they are boards.

use super::tokenizer::{TokenRow, split_words};

/// The fewest rows and columns of a table. Smaller blocks of numbers occur in prompts and echoed input.
const MIN_TABLE_SIDE: usize = 3;

#[derive(Clone, Copy)]
pub struct TableBounds {
    pub start_row_index: usize,
    pub row_count: usize,
    pub column_count: usize,
}

impl TableBounds {
    pub fn cell_count(self) -> usize {
        self.row_count * self.column_count
    }
}

/// Returns the table in `rows` with the most cells. In a tie, returns the last one.
pub fn find_largest_table(rows: &[TokenRow]) -> Option<TableBounds> {
    let mut largest_table: Option<TableBounds> = None;
    let mut start_row_index = 0;
    for block in rows.chunk_by(|previous, next| previous.len() == next.len()) {
        let table =
            TableBounds { start_row_index, row_count: block.len(), column_count: block[0].len() };
        if table.row_count.min(table.column_count) >= MIN_TABLE_SIDE
            && largest_table
                .is_none_or(|largest_table| table.cell_count() >= largest_table.cell_count())
        {
            largest_table = Some(table);
        }
        start_row_index += block.len();
    }
    largest_table
}

/// Returns the row count of the last table of `side` columns in `text`, if it is the left part of
/// a wider board. Such a table resembles several consecutive boards, one of which has no special
/// square.
pub fn find_cropped_table(text: &str, side: usize) -> Option<usize> {
    let min_row_count = 2 * side;
    if text.lines().count() < min_row_count {
        return None;
    }
    let mut cropped_row_count: Option<usize> = None;
    // For each line of the current table, whether all its numbers are positive.
    let mut are_rows_positive: Vec<bool> = Vec::new();
    // The extra empty line ends a table at the end of the text.
    for line in text.lines().chain([""]) {
        let numbers: Option<Vec<i32>> =
            split_words(line).take(side + 1).map(|word| word.text.parse().ok()).collect();
        if let Some(numbers) = numbers
            && numbers.len() == side
        {
            are_rows_positive.push(numbers.iter().all(|&number| number > 0));
            continue;
        }
        let row_count = are_rows_positive.len();
        if row_count >= side {
            let lacks_special = |rows: &[bool]| rows.iter().all(|&is_positive| is_positive);
            let is_cropped = row_count >= min_row_count
                && are_rows_positive.rchunks_exact(side).any(lacks_special);
            cropped_row_count = is_cropped.then_some(row_count);
        }
        are_rows_positive.clear();
    }
    cropped_row_count
}
