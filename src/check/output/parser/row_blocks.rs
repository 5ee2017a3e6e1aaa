//! Finds boards in blocks of consecutive rows that have about the length of a board's side.

use std::collections::BTreeSet;
use std::ops::Range;

use super::grid::GridCandidate;
use super::pairs::find_paired_items;
use super::tokenizer::{OutputToken, TokenRow};
use super::window::build_window_candidate;
use crate::check::tiling::{Board, CellLabel};

/// A board of side 2 needs stricter tests, and has a parser of its own.
pub const MIN_ROW_BOARD_SIDE: usize = 4;

/// The most rows of a block that may follow its board.
const MAX_TRAILING_ROWS: usize = 2;

/// A grid and its position among the rows of a text.
pub struct LocatedGrid {
    pub grid: GridCandidate,
    /// The index after its last row.
    pub end_row_index: usize,
}

/// Returns the last board in `rows` with a side of at least [`MIN_ROW_BOARD_SIDE`].
pub fn find_last_board(mut rows: Vec<TokenRow>) -> Option<LocatedGrid> {
    // A row is one label longer than the side if it has a header.
    let sides: BTreeSet<usize> = rows
        .iter()
        .flat_map(|row| [row.len(), row.len().saturating_sub(1)])
        .filter(|side| {
            side.is_power_of_two() && (MIN_ROW_BOARD_SIDE..=Board::MAX_SIDE).contains(side)
        })
        .collect();
    let mut last_board: Option<LocatedGrid> = None;
    let mut board_count = 0;
    for side in sides {
        remove_headers(&mut rows, side);
        // A row has `side - 1` labels if it has a blank.
        let has_board_width = |row: &TokenRow| row.len() == side || row.len() + 1 == side;
        let mut block_end = 0;
        for block in
            rows.chunk_by(|previous, next| has_board_width(previous) && has_board_width(next))
        {
            let block_range = block_end..block_end + block.len();
            block_end = block_range.end;
            if has_board_width(&block[0])
                && let Some(board) = find_board_in_block(&rows, block_range, side)
            {
                board_count += board.grid.board_count;
                if last_board
                    .as_ref()
                    .is_none_or(|previous| board.end_row_index > previous.end_row_index)
                {
                    last_board = Some(board);
                }
            }
        }
    }
    let mut last_board = last_board?;
    last_board.grid.board_count = board_count;
    Some(last_board)
}

/// Clears each row of column numbers, and removes the row numbers, of the boards of `side` in `rows`.
pub fn remove_headers(rows: &mut [TokenRow], side: usize) {
    for index in 0..rows.len() {
        if is_column_header(rows, index, side) {
            rows[index].clear();
        }
    }
    for start in 0..(rows.len() + 1).saturating_sub(side) {
        let block = &mut rows[start..start + side];
        let first_labels = block.iter().map(|row| row.first().map(|token| token.label));
        // One row may have a blank.
        if is_index_sequence(first_labels, side)
            && block.iter().filter(|row| row.len() != side + 1).count() <= 1
        {
            for row in block {
                row.remove(0);
            }
        }
    }
}

/// Returns whether `rows[index]` numbers the columns of a board of `side` that is next to it.
fn is_column_header(rows: &[TokenRow], index: usize, side: usize) -> bool {
    let row = &rows[index];
    if row.len() != side && row.len() != side + 1 {
        return false;
    }
    if !is_index_sequence(row[row.len() - side..].iter().map(|token| Some(token.label)), side) {
        return false;
    }
    let is_board = |block: &[TokenRow]| block.iter().all(|row| row.len().abs_diff(side) <= 1);
    let precedes_board = rows.get(index + 1..index + 1 + side).is_some_and(is_board);
    precedes_board || (index >= side && is_board(&rows[index - side..index]))
}

/// Returns whether `labels` are `side` indexes, 0-based or 1-based, in ascending or descending order.
fn is_index_sequence(labels: impl Iterator<Item = Option<CellLabel>> + Clone, side: usize) -> bool {
    let side = side as i32;
    let matches_sequence = |first_index: i32, step: i32| {
        labels
            .clone()
            .eq((0..side).map(|index| Some(CellLabel::Number(first_index + index * step))))
    };
    matches_sequence(0, 1)
        || matches_sequence(1, 1)
        || matches_sequence(side - 1, -1)
        || matches_sequence(side, -1)
}

/// Returns the board at the end of `rows[block]`, each of which has `side` labels or one fewer.
/// Its `board_count` is the number of boards in the block.
fn find_board_in_block(rows: &[TokenRow], block: Range<usize>, side: usize) -> Option<LocatedGrid> {
    let mut board = select_best_window(rows, &block, side)?;
    let window = board.end_row_index - side..board.end_row_index;
    let mut other_full_rows =
        block.filter(|index| !window.contains(index) && rows[*index].len() == side);
    let other_row_count = other_full_rows.clone().count();
    // An earlier board may have a row with a blank, which is not a full row.
    let total_row_count = side + other_row_count + usize::from(other_row_count + 1 == side);
    let board_count = total_row_count / side;
    let has_partial_board = !total_row_count.is_multiple_of(side);

    // Another row of cells was printed as part of this board, unless it belongs to an earlier one.
    let is_extra_row =
        |index: usize| (index >= window.end || board_count == 1) && is_board_row(&rows[index]);
    if has_partial_board && other_full_rows.any(is_extra_row) {
        return None;
    }
    // Nine rows of eight labels are not a board, unless eight of them are a plausible tiling.
    if !board.grid.is_plausible_tiling()
        && (has_partial_board || has_ambiguous_edge_row(&board.grid))
    {
        return None;
    }
    board.grid.board_count = board_count;
    Some(board)
}

/// Returns the window of `side` rows near the end of `rows[block]` that is most likely the board.
fn select_best_window(rows: &[TokenRow], block: &Range<usize>, side: usize) -> Option<LocatedGrid> {
    // A longer row next to the block may be a row of the board with a prompt or a message on its line.
    let is_longer_row = |index: usize| rows.get(index).is_some_and(|row| row.len() > side);
    let min_start = block.start - usize::from(block.start > 0 && is_longer_row(block.start - 1));
    let max_end = block.end + usize::from(is_longer_row(block.end));
    let min_end = max_end.saturating_sub(MAX_TRAILING_ROWS).max(min_start + side);
    let build_window = |end_row_index: usize| {
        let grid = build_window_candidate(&rows[end_row_index - side..end_row_index])?;
        Some(LocatedGrid { grid, end_row_index })
    };
    // A window that overlaps an empty board above it has a high score, so the score is compared last.
    (min_end..=max_end).filter_map(build_window).max_by_key(|window| {
        let is_plausible = window.grid.is_plausible_tiling();
        let is_aligned = block.len().is_multiple_of(side) && window.end_row_index == block.end;
        let tie_breaker =
            if is_plausible { window.end_row_index } else { window.grid.adjacency_score };
        (is_plausible, is_aligned, tie_breaker)
    })
}

/// Returns whether `grid` has a blank in its first or last row although it already has a special
/// square. That row is then more likely an unrelated short line.
fn has_ambiguous_edge_row(grid: &GridCandidate) -> bool {
    let Some(blank) = grid.inserted_blank else {
        return false;
    };
    let is_edge_row = blank.row == 0 || blank.row == grid.side as i64 - 1;
    is_edge_row && grid.cells.iter().any(|label| matches!(label, CellLabel::Number(..=0)))
}

/// Returns whether `row` consists of cells, and is neither a border such as `####` nor a word of prose.
fn is_board_row(row: &[OutputToken]) -> bool {
    /// The symbols that denote cells. `-` is the label of `None`.
    const CELL_SYMBOLS: &str = ".-?┌┐└┘";
    let is_cell = |label: &CellLabel| match *label {
        CellLabel::Symbol(symbol) => symbol.is_alphanumeric() || CELL_SYMBOLS.contains(symbol),
        CellLabel::Number(_) | CellLabel::Word(_) => true,
    };
    let paired_labels: Vec<CellLabel> =
        find_paired_items(row.iter().map(|token| token.label)).filter(is_cell).collect();
    let is_mostly_paired = paired_labels.len() > row.len() / 2;
    is_mostly_paired || paired_labels.iter().any(|label| matches!(label, CellLabel::Number(_)))
}
