//! Runs the board parsers and selects one result, by these rules:
//!
//! 1. The more permissive a format is, the more its board must resemble a tiling. Rows of the
//!    correct length are evidence by themselves, but any 64 numbers can be arranged in a square.
//! 2. A board must be at least as large as any in a stricter format, and as the largest table in the
//!    text, because a corner of a faulty or cropped board can resemble a small correct one. It must
//!    be larger than a board in plain rows, or it could hide a wrong cell of that board.
//! 3. Of the remaining boards, the largest complete tiling is selected, because unrelated numbers
//!    rarely form one. If there is none, the strictest format is selected.
//! 4. A board must include everything that resembles part of the last board. One that omits words
//!    or blank cells in its rows, or rows that follow it, is rejected.

use std::cmp::Reverse;
use std::ops::Range;

use super::parsed_board::{BoardFormat, ParsedBoard, TilingMatch};
use super::row_profile::RowProfile;
use super::table::{TableBounds, find_cropped_table, find_largest_table};
use super::tokenizer::{FieldLayout, TokenizedText, filter_nonblank_lines, tokenize_text};
use super::{formats, sparse, tile_list};
use crate::check::BoardParseError;
use crate::check::tiling::Board;

/// Outside plain rows, unrelated numbers can form a complete tiling up to this side.
const MAX_COINCIDENTAL_SIDE: i64 = 4;

/// A complete tiling of a larger side is not parsed again in the packed and list formats, to save time.
const MAX_REPARSED_SIDE: i64 = 8;

/// Returns the last board in `text`. `coordinate_base` is the index of the first row and column of
/// a tile list, or `None` to infer it.
pub fn parse_board(
    text: &str,
    coordinate_base: Option<i64>,
) -> Result<ParsedBoard, BoardParseError> {
    let parsed_board = select_best_parse(text, coordinate_base)?;
    let side = parsed_board.board.side as usize;
    if matches!(parsed_board.format, BoardFormat::Rows | BoardFormat::TwoByTwo)
        && let Some(row_count) = find_cropped_table(text, side)
    {
        return Err(BoardParseError::InvalidDimensions { row_count, column_count: side });
    }
    let Some(remaining_text) = get_text_after_board(text, &parsed_board) else {
        return Ok(parsed_board);
    };
    // The last board is the one to check, even if only an earlier one is in a strict format.
    match select_best_parse(remaining_text, coordinate_base) {
        Ok(later_board) if later_board.format.is_free_form() => Ok(later_board),
        Ok(later_board) if is_multi_tile_list(&later_board) => Ok(parsed_board),
        later_result if RowProfile::new(remaining_text).has_board_rows() => later_result,
        _ => Ok(parsed_board),
    }
}

/// Returns `text` from the first nonblank line after `parsed_board`, or `None` if there is no such
/// line or the board's end is unknown.
fn get_text_after_board<'a>(text: &'a str, parsed_board: &ParsedBoard) -> Option<&'a str> {
    let next_line = filter_nonblank_lines(text).nth(parsed_board.end_row_index?)?;
    Some(&text[text.substr_range(next_line)?.start..])
}

fn is_multi_tile_list(parsed_board: &ParsedBoard) -> bool {
    parsed_board.format == BoardFormat::List && parsed_board.board.side > 2
}

/// Returns whether `parsed_board` is a complete tiling that unrelated numbers cannot form.
fn is_certain(parsed_board: &ParsedBoard) -> bool {
    let is_in_rows = matches!(
        parsed_board.format,
        BoardFormat::Rows | BoardFormat::RowsWithBlank | BoardFormat::Words
    );
    parsed_board.tiling_match == TilingMatch::Complete
        && (is_in_rows || parsed_board.board.side > MAX_COINCIDENTAL_SIDE)
}

/// Returns the best of the boards that the parsers find in `text`.
fn select_best_parse(
    text: &str,
    coordinate_base: Option<i64>,
) -> Result<ParsedBoard, BoardParseError> {
    let Some(TokenizedText { rows, token_count }) = tokenize_text(text, FieldLayout::Separated)
    else {
        // A tile list has more numbers than its board has cells, so it can exceed the token limit.
        return tile_list::parse_tile_list(text, coordinate_base)
            .filter(|parsed_board| parsed_board.tiling_match >= TilingMatch::Partial)
            .ok_or(BoardParseError::TooLarge);
    };
    let table = find_largest_table(&rows);
    let stream_boards = formats::parse_stream_boards(&rows);
    let two_by_two_board = formats::parse_two_by_two_board(&rows);
    let mut selector = ParseSelector {
        table,
        profile: RowProfile::new(text),
        token_count,
        candidates: Vec::new(),
    };
    selector.add_candidates(formats::parse_row_board(rows, table));
    selector.add_candidates(stream_boards);

    let is_large_tiling = |candidate: &ParsedBoard| {
        candidate.tiling_match == TilingMatch::Complete && candidate.board.side > MAX_REPARSED_SIDE
    };
    if !selector.candidates.iter().any(is_large_tiling) {
        selector.add_candidates(formats::parse_packed_boards(text));
        selector.add_candidates(two_by_two_board);
        selector.add_candidates(tile_list::parse_tile_list(text, coordinate_base));
    }
    if !selector.candidates.iter().any(is_multi_tile_list) {
        selector.add_word_board(text);
        selector.add_sparse_board(text);
    }
    selector.into_best_candidate()
}

/// The boards of one text that satisfy rules 1, 2 and 4.
struct ParseSelector<'a> {
    /// The largest table in the text.
    table: Option<TableBounds>,
    profile: RowProfile<'a>,
    /// An upper bound on the number of words in the text.
    token_count: usize,
    candidates: Vec<ParsedBoard>,
}

impl ParseSelector<'_> {
    /// Adds those of `parsed_boards` that satisfy the rules.
    fn add_candidates(&mut self, parsed_boards: impl IntoIterator<Item = ParsedBoard>) {
        for parsed_board in parsed_boards {
            if self.is_plausible(&parsed_board) && !self.is_fragment(&parsed_board) {
                self.candidates.push(parsed_board);
            }
        }
    }

    /// Parses `text` as a board of words, unless a stricter format has a certain result.
    fn add_word_board(&mut self, text: &str) {
        if self.iter_certain_candidates().all(|candidate| candidate.format >= BoardFormat::Words) {
            self.add_candidates(formats::parse_word_board(text));
        }
    }

    /// Parses `text` as a sparse board, which must contain every certain candidate.
    fn add_sparse_board(&mut self, text: &str) {
        // Only a board of at least twice the side can contain another.
        if let Some(side) =
            self.iter_certain_candidates().map(|candidate| candidate.board.side).max()
            && (text.lines().count() as i64) < 2 * side
        {
            return;
        }
        if let Some(sparse_board) = sparse::parse_sparse_board(text)
            && self
                .iter_certain_candidates()
                .all(|candidate| sparse_board.contains(&candidate.board))
        {
            self.add_candidates([sparse_board.parsed_board]);
        }
    }

    fn iter_certain_candidates(&self) -> impl Iterator<Item = &ParsedBoard> {
        self.candidates.iter().filter(|candidate| is_certain(candidate))
    }

    /// Returns the fewest cells that the candidates in stricter formats allow a board in `format`.
    fn compute_min_cell_count(&self, format: BoardFormat) -> usize {
        self.candidates
            .iter()
            .filter(|candidate| candidate.format < format)
            .map(|candidate| {
                candidate.cell_count() + usize::from(candidate.format == BoardFormat::Rows)
            })
            .max()
            .unwrap_or(0)
    }

    /// Returns whether `parsed_board` satisfies rules 1 and 2.
    fn is_plausible(&self, parsed_board: &ParsedBoard) -> bool {
        let mut min_match = TilingMatch::Partial;
        let mut min_cell_count = self.compute_min_cell_count(parsed_board.format);
        match parsed_board.format {
            BoardFormat::Rows | BoardFormat::RowsWithBlank => return true,
            // The table does not apply: it omits words and blanks, or it is the tile list itself.
            BoardFormat::Words | BoardFormat::Sparse | BoardFormat::List => {}
            BoardFormat::Stream | BoardFormat::Packed | BoardFormat::TwoByTwo => {
                if let Some(table) = self.table {
                    min_match = TilingMatch::Complete;
                    min_cell_count = min_cell_count.max(table.cell_count());
                }
            }
        }
        parsed_board.tiling_match >= min_match && parsed_board.cell_count() >= min_cell_count
    }

    /// Returns whether `parsed_board` violates rule 4.
    fn is_fragment(&self, parsed_board: &ParsedBoard) -> bool {
        let side = parsed_board.board.side as usize;
        let cell_count = parsed_board.cell_count();
        match parsed_board.end_row_index {
            // Row headers may add a cell to each row.
            Some(end) => self.has_more_cells_than(cell_count + side, end - side..end),
            None if side == 2 => self.profile.has_board_rows(),
            // The board may have been printed twice, before and after it was tiled.
            None if parsed_board.format == BoardFormat::Stream => {
                self.has_more_cells_than(2 * cell_count, 0..usize::MAX)
                    && self.profile.has_board_rows()
            }
            None => false,
        }
    }

    /// Returns whether the nonblank lines at `line_indexes` have more than `max_cell_count` cells.
    fn has_more_cells_than(&self, max_cell_count: usize, line_indexes: Range<usize>) -> bool {
        // The first test avoids scanning a large board again.
        self.token_count > max_cell_count && self.profile.count_cells(line_indexes) > max_cell_count
    }

    /// Returns the candidate that rule 3 selects, or the reason why there is none.
    fn into_best_candidate(mut self) -> Result<ParsedBoard, BoardParseError> {
        let free_form_candidates =
            self.candidates.iter().filter(|candidate| candidate.format.is_free_form());
        let min_cell_count = free_form_candidates.map(ParsedBoard::cell_count).max().unwrap_or(0);
        self.candidates.retain(|candidate| candidate.cell_count() >= min_cell_count);
        let best_candidate = self.candidates.into_iter().min_by_key(|candidate| {
            let is_complete = candidate.tiling_match == TilingMatch::Complete;
            let tiled_cell_count = if is_complete { candidate.cell_count() } else { 0 };
            (Reverse(tiled_cell_count), candidate.format)
        });
        best_candidate.ok_or(match self.table {
            // One extra column may be the row headers.
            Some(table) if table.column_count > Board::MAX_SIDE + 1 => BoardParseError::TooLarge,
            Some(TableBounds { row_count, column_count, .. }) => {
                BoardParseError::InvalidDimensions { row_count, column_count }
            }
            None => BoardParseError::NotFound,
        })
    }
}
