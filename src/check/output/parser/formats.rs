//! The parsers of the formats in which a board is a grid with at most one blank cell.

use super::grid::{GridCandidate, count_l_shapes};
use super::parsed_board::{BoardFormat, ParsedBoard, TilingMatch};
use super::row_blocks::{LocatedGrid, MIN_ROW_BOARD_SIDE, find_last_board, remove_headers};
use super::table::TableBounds;
use super::tokenizer::{FieldAnchor, FieldLayout, TokenRow, tokenize_text};
use super::window::build_window_candidate;
use super::words::{WordTable, parse_word_rows};
use crate::check::output::special_square::INPUT_NUMBER_COUNT;
use crate::check::tiling::CellLabel;

/// A longer text is not parsed again in every fixed-width layout.
const MAX_PACKED_TEXT_BYTES: usize = 1 << 20;

/// The widest packed field, in characters.
const MAX_PACKED_FIELD_WIDTH: usize = 4;

/// The most tokens of a stream that are not cells: the input before the board and a count after it.
const MAX_EXTRA_STREAM_TOKENS: usize = INPUT_NUMBER_COUNT + 1;

/// The fewest labels on a single line that are parsed as a stream.
const MIN_STREAM_LINE_TOKENS: usize = MIN_ROW_BOARD_SIDE * MIN_ROW_BOARD_SIDE;

const TWO_BY_TWO_CELL_COUNT: usize = 4;

/// The number of last rows that are searched for a 2 × 2 board with headers.
const MAX_TWO_BY_TWO_HEADER_ROWS: usize = 20;

/// Returns the last board that has one of `rows` for each of its rows. `largest_table` is that of `rows`.
pub fn parse_row_board(
    rows: Vec<TokenRow>,
    largest_table: Option<TableBounds>,
) -> Option<ParsedBoard> {
    let LocatedGrid { grid, end_row_index } = find_last_board(rows)?;
    // An empty board that was printed first must not replace a final board that is truncated.
    if let Some(table) = largest_table
        && table.start_row_index >= end_row_index
        && table.column_count + 1 >= grid.side
    {
        return None;
    }
    let format =
        if grid.inserted_blank.is_some() { BoardFormat::RowsWithBlank } else { BoardFormat::Rows };
    Some(ParsedBoard { end_row_index: Some(end_row_index), ..grid.into_parsed_board(format) })
}

/// Returns the last board of `text`, with every word parsed as a label.
pub fn parse_word_board(text: &str) -> Option<ParsedBoard> {
    let mut words = WordTable::default();
    let LocatedGrid { grid, end_row_index } = find_last_board(parse_word_rows(text, &mut words)?)?;
    let parsed_board = grid.into_parsed_board_with_words(BoardFormat::Words, &words);
    Some(ParsedBoard { end_row_index: Some(end_row_index), ..parsed_board })
}

/// Returns the last board of `text` in each fixed-width layout that has one.
pub fn parse_packed_boards(text: &str) -> Vec<ParsedBoard> {
    if text.len() > MAX_PACKED_TEXT_BYTES {
        return Vec::new();
    }
    let mut parsed_boards: Vec<ParsedBoard> = Vec::new();
    for width in 1..=MAX_PACKED_FIELD_WIDTH {
        for anchor in [FieldAnchor::LastLabel, FieldAnchor::LineEnd, FieldAnchor::LineStart] {
            let Some(grid) = find_packed_grid(text, width, anchor) else { continue };
            // Several blanks are the spaces between labels that are not packed.
            let blank_count = grid.cells.iter().filter(|&&label| label == CellLabel::BLANK).count();
            if blank_count <= 1 {
                parsed_boards.push(grid.into_parsed_board(BoardFormat::Packed));
            }
        }
    }
    parsed_boards
}

/// Returns the last grid of `text` in fields of `width` characters that are aligned to `anchor`.
fn find_packed_grid(text: &str, width: usize, anchor: FieldAnchor) -> Option<GridCandidate> {
    let rows = tokenize_text(text, FieldLayout::FixedWidth { width, anchor })?.rows;
    if width == 1 && rows.len() == 2 && rows.iter().all(|row| row.len() <= 2) {
        return find_two_by_two_grid(&rows).filter(GridCandidate::is_plausible_tiling);
    }
    Some(find_last_board(rows)?.grid)
}

/// Returns the last board that spans a block of `rows`, and the last that is in a single row.
///
/// These are boards with no line breaks, with a line break after every cell, or wrapped by a terminal.
pub fn parse_stream_boards(rows: &[TokenRow]) -> Vec<ParsedBoard> {
    // A block with as many rows as labels in its first or second row has a line for each board row.
    let is_stream = |block: &&[TokenRow]| {
        block.len() > 1 && block.len() != block[0].len() && block.len() != block[1].len()
    };
    let multi_line_board = rows.rsplit(Vec::is_empty).filter(is_stream).find_map(parse_stream);
    let single_line_board = rows
        .rchunks(1)
        .filter(|block| block[0].len() >= MIN_STREAM_LINE_TOKENS)
        .filter_map(parse_stream)
        .find(|parsed_board| parsed_board.tiling_match >= TilingMatch::Partial);
    multi_line_board.into_iter().chain(single_line_board).collect()
}

/// Parses the concatenated labels of `rows` as the largest board that they can fill.
fn parse_stream(rows: &[TokenRow]) -> Option<ParsedBoard> {
    let token_count: usize = rows.iter().map(Vec::len).sum();
    let side: usize = 1 << (token_count.checked_ilog2()? / 2);
    let extra_token_count = token_count - side * side;
    let max_extra_tokens = if side > 2 { MAX_EXTRA_STREAM_TOKENS } else { 0 };
    if side < 2 || extra_token_count > max_extra_tokens {
        return None;
    }
    let build_grid = |offset: usize| {
        let tokens = rows.iter().flatten().skip(offset).take(side * side);
        GridCandidate::new(side, tokens.map(|token| token.label).collect())
    };
    let grid = (0..=extra_token_count)
        .map(build_grid)
        .max_by_key(|grid| (count_l_shapes(side, &grid.cells, None), grid.adjacency_score))?;
    if side == 2 && !grid.is_single_tile() {
        return None;
    }
    Some(grid.into_parsed_board(BoardFormat::Stream))
}

pub fn parse_two_by_two_board(rows: &[TokenRow]) -> Option<ParsedBoard> {
    let mut parsed_board = find_two_by_two_grid(rows)?.into_parsed_board(BoardFormat::TwoByTwo);
    parsed_board.tiling_match = parsed_board.tiling_match.max(TilingMatch::Partial);
    Some(parsed_board)
}

/// Returns a 2 × 2 grid in `rows`. Four numbers could be anything, so they must form a tile or be
/// the whole text.
fn find_two_by_two_grid(rows: &[TokenRow]) -> Option<GridCandidate> {
    if rows.len() == 2 && rows.iter().all(|row| row.len() == 2) {
        return build_window_candidate(rows);
    }
    let long_rows: Vec<&TokenRow> =
        rows.iter().filter(|row| row.len() >= TWO_BY_TWO_CELL_COUNT).take(2).collect();
    match long_rows[..] {
        [] => find_two_line_tile(rows).or_else(|| find_tile_with_headers(rows)),
        [row] => find_two_line_tile(rows).or_else(|| find_one_line_tile(row)),
        // Several long rows belong to a larger board.
        _ => None,
    }
}

/// Returns the first two successive rows that form a tile, in the last block of `rows` that has any.
fn find_two_line_tile(rows: &[TokenRow]) -> Option<GridCandidate> {
    rows.rsplit(Vec::is_empty)
        .flat_map(|block| block.windows(2))
        .filter_map(build_window_candidate)
        .find(GridCandidate::is_single_tile)
}

/// Returns a tile that the last of `rows` form without their row and column numbers.
fn find_tile_with_headers(rows: &[TokenRow]) -> Option<GridCandidate> {
    let mut last_rows = rows[rows.len().saturating_sub(MAX_TWO_BY_TWO_HEADER_ROWS)..].to_vec();
    remove_headers(&mut last_rows, 2);
    find_two_line_tile(&last_rows)
}

/// Returns the last four labels of `row` as a grid, if they form a tile and only the input precedes them.
fn find_one_line_tile(row: &TokenRow) -> Option<GridCandidate> {
    let (input_tokens, cell_tokens) = row.split_at(row.len() - TWO_BY_TWO_CELL_COUNT);
    let grid = GridCandidate::new(2, cell_tokens.iter().map(|token| token.label).collect());
    if input_tokens.len() <= INPUT_NUMBER_COUNT && grid.is_single_tile() {
        Some(grid)
    } else {
        None
    }
}
