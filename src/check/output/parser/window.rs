//! Builds a grid from a window of consecutive rows, one of which may have a blank cell.

use super::grid::GridCandidate;
use super::tokenizer::{OutputToken, TokenRow};
use crate::check::tiling::CellLabel;
use crate::tiler::Cell;

/// Returns the grid whose side is the number of `rows`. Returns `None` if a row is empty, if
/// several are short, or if the column of the blank cannot be determined.
pub fn build_window_candidate(rows: &[TokenRow]) -> Option<GridCandidate> {
    let side = rows.len();
    let full_rows: Vec<&TokenRow> = rows.iter().filter(|row| row.len() == side).collect();
    let mut cells: Vec<CellLabel> = Vec::with_capacity(side * side);
    let mut inserted_blank: Option<Cell> = None;
    for (row_index, row) in rows.iter().enumerate() {
        // Echoed input may precede the first row, and other output may follow a later one.
        let tokens = if row_index == 0 {
            &row[row.len().saturating_sub(side)..]
        } else {
            &row[..row.len().min(side)]
        };
        cells.extend(tokens.iter().map(|token| token.label));
        if tokens.len() == side {
            continue;
        }
        if inserted_blank.is_some() || tokens.is_empty() {
            return None;
        }
        let reference_row = *full_rows.last()?;
        let mut column = find_blank_column(tokens, reference_row, &full_rows);
        // A prompt shifts the first row to the right, which resembles a blank in its first column.
        let may_follow_prompt =
            row_index == 0 && column == 0 && tokens[0].start > reference_row[1].end;
        if may_follow_prompt && is_left_aligned_with(tokens, &rows[1]) {
            column = side - 1;
        }
        cells.insert(row_index * side + column, CellLabel::BLANK);
        inserted_blank = Some(Cell::new(row_index as i64, column as i64));
    }
    Some(GridCandidate { inserted_blank, ..GridCandidate::new(side, cells) })
}

/// Returns whether more labels of `short_row` equal the one below them, in `next_row`, if it starts
/// in column 0 than if it starts in column 1.
fn is_left_aligned_with(short_row: &[OutputToken], next_row: &[OutputToken]) -> bool {
    let count_matches = |first_column: usize| {
        let pairs = short_row.iter().zip(next_row.iter().skip(first_column));
        pairs.filter(|(upper, lower)| upper.label == lower.label).count()
    };
    count_matches(0) > count_matches(1)
}

/// Returns the column of the blank in `short_row`. `reference_row` is the last of `full_rows`.
fn find_blank_column(
    short_row: &[OutputToken],
    reference_row: &[OutputToken],
    full_rows: &[&TokenRow],
) -> usize {
    // If the labels are aligned on either edge, the blank is the column that has no label.
    for get_edge in [|token: &OutputToken| token.start, |token: &OutputToken| token.end] {
        let have_same_edges = |left: &[OutputToken], right: &[OutputToken]| {
            left.iter().map(get_edge).eq(right.iter().map(get_edge))
        };
        // A prompt may shift the first row.
        let is_aligned = full_rows[1..].iter().all(|row| have_same_edges(row, reference_row));
        let column = short_row
            .iter()
            .zip(reference_row)
            .take_while(|(token, reference)| get_edge(token) == get_edge(reference))
            .count();
        if is_aligned && have_same_edges(&short_row[column..], &reference_row[column + 1..]) {
            return column;
        }
    }
    if let Some(column) = find_widest_gap(short_row) {
        return column;
    }
    let is_indented = short_row[0].start > reference_row[0].start;
    if is_indented { 0 } else { short_row.len() }
}

/// Returns the index of the token after the widest gap in `row`, or `None` if no gap is wider than
/// all others.
fn find_widest_gap(row: &[OutputToken]) -> Option<usize> {
    let gaps = row.array_windows().map(|[previous, next]| next.start.saturating_sub(previous.end));
    let (max_width, index) = gaps.clone().zip(1..).max()?;
    let is_unique = gaps.filter(|&width| width == max_width).count() == 1;
    is_unique.then_some(index)
}
