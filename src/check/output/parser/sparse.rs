//! Parses a board in which several cells are blank, so that its rows have different lengths.

use std::collections::BTreeSet;

use super::grid::count_l_shapes;
use super::pairs::{find_paired_items, find_paired_words};
use super::parsed_board::{BoardFormat, ParsedBoard, TilingMatch};
use super::row_blocks::MIN_ROW_BOARD_SIDE;
use super::tile_lines::count_tiles;
use super::tokenizer::{is_blank_line, is_separator, split_words};
use super::words::WordTable;
use crate::check::tiling::{Board, CellLabel, TILE_CELL_COUNT, find_regions};
use crate::tiler::Cell;

/// A longer text is not parsed again in every layout.
const MAX_TEXT_BYTES: usize = 1 << 20;

/// The widest field, in characters.
const MAX_FIELD_WIDTH: usize = 16;

/// The most spaces that a blank cell between space-separated labels has.
const MAX_BLANK_WIDTH: usize = 4;

/// The most lines with labels that may follow the last line with two equal neighbours.
const MAX_TRAILING_LINES: usize = 3;

/// A third of the labels must be in L-shaped tiles, so there is at least one L-shaped tile for this
/// many labels.
const MAX_LABELS_PER_L: usize = 3 * TILE_CELL_COUNT;

/// The fewest L-shaped tiles on a board whose trailing blanks were not printed. One L-shaped tile
/// may be a board of side 2.
const MIN_UNPADDED_L_COUNT: usize = 2;

/// The cells of a line, or `None` if the line does not fit the layout.
type SparseRow = Option<Vec<CellLabel>>;

/// How a line is divided into cells.
#[derive(Clone, Copy)]
enum CellLayout {
    /// Each cell has this many characters.
    FixedWidth(usize),
    /// This character separates the cells.
    Delimited(char),
    /// One space follows each label, and a blank cell is this many spaces.
    Spaced(usize),
}

impl CellLayout {
    fn iter_layouts() -> impl Iterator<Item = Self> {
        let delimited = ['\t', ',', ';', '|'].map(Self::Delimited).into_iter();
        delimited
            .chain((1..=MAX_FIELD_WIDTH).map(Self::FixedWidth))
            .chain((1..=MAX_BLANK_WIDTH).map(Self::Spaced))
    }

    /// Returns the text of each cell of `line`.
    fn split_fields(self, line: &str) -> Vec<&str> {
        match self {
            Self::Delimited('|') => line.strip_prefix('|').unwrap_or(line).split('|').collect(),
            Self::Delimited(delimiter) => line.split(delimiter).collect(),
            Self::FixedWidth(width) => {
                let mut bounds: Vec<usize> =
                    line.char_indices().step_by(width).map(|(offset, _)| offset).collect();
                bounds.push(line.len());
                bounds.array_windows().map(|&[start, end]| &line[start..end]).collect()
            }
            Self::Spaced(blank_width) => {
                let mut fields: Vec<&str> = Vec::new();
                let mut space_count = 0;
                for field in line.split(' ') {
                    space_count = if field.is_empty() { space_count + 1 } else { 0 };
                    if space_count % blank_width == 0 {
                        fields.push(field);
                    }
                }
                fields
            }
        }
    }

    /// Returns the cells of `line`, or `None` if a field has more than one word. Words are
    /// added to `words`.
    fn parse_row<'a>(self, line: &'a str, words: &mut WordTable<'a>) -> SparseRow {
        let parse_field = |field: &'a str| match field.trim_matches(is_separator) {
            "" => Some(CellLabel::BLANK),
            text if text.contains(is_separator) => None,
            text => words.intern(text),
        };
        self.split_fields(line).into_iter().map(parse_field).collect()
    }
}

/// A board with at least two blank cells.
pub struct SparseBoard {
    pub parsed_board: ParsedBoard,
    /// Whether every blank cell was printed, those at the ends of rows included.
    is_padded: bool,
}

impl SparseBoard {
    /// Returns whether `tiling`, a complete tiling that was parsed from the same text, is only a
    /// part of this board.
    pub fn contains(&self, tiling: &Board) -> bool {
        /// Lines of other numbers above a board do not form this many tiles by coincidence.
        const MIN_EXTRA_TILES: usize = 3;
        let board = &self.parsed_board.board;
        let is_tile = |region: &&Vec<Cell>| region[..].try_into().is_ok_and(Cell::is_l_shape);
        let tile_count = find_regions(board, None).iter().filter(is_tile).count();
        board.side > tiling.side
            && (self.is_padded || tile_count >= count_tiles(tiling.side) + MIN_EXTRA_TILES)
    }
}

/// The cells of one interpretation of the last lines.
struct SparseGrid {
    side: usize,
    cells: Vec<CellLabel>,
    l_shape_count: usize,
    is_padded: bool,
}

impl SparseGrid {
    /// Returns whether this grid has more L-shaped tiles than `other`, or as many and only it is
    /// padded.
    fn is_better_than(&self, other: &Self) -> bool {
        (self.l_shape_count, self.is_padded) > (other.l_shape_count, other.is_padded)
    }
}

/// Returns the board at the end of `text`, in the layout that gives it the most L-shaped tiles.
pub fn parse_sparse_board(text: &str) -> Option<SparseBoard> {
    if text.len() > MAX_TEXT_BYTES {
        return None;
    }
    let is_horizontal_rule =
        |line: &str| is_blank_line(line) && line.contains(['-', '=', '+', '_', '─']);
    let mut lines: Vec<&str> = text.lines().filter(|line| !is_horizontal_rule(line)).collect();
    // What follows the last line with two equal neighbours is mostly prose.
    let min_end = lines.iter().rposition(|line| has_equal_neighbors(line))? + 1;
    lines.truncate(min_end + Board::MAX_SIDE);
    // An empty line is either spacing or a row with no label, so both cases are tried.
    let nonempty_lines: Vec<&str> = lines.iter().copied().filter(|line| !line.is_empty()).collect();
    let min_nonempty_end = lines[..min_end].iter().filter(|line| !line.is_empty()).count();
    let mut words = WordTable::default();
    let mut best_grid: Option<SparseGrid> = None;
    update_best_grid(&nonempty_lines, min_nonempty_end, &mut words, &mut best_grid);
    update_best_grid(&lines, min_end, &mut words, &mut best_grid);

    let SparseGrid { side, cells, is_padded, .. } = best_grid?;
    let board = words.build_board(side, cells);
    let parsed_board = ParsedBoard::new(board, BoardFormat::Sparse, TilingMatch::Partial);
    Some(SparseBoard { parsed_board, is_padded })
}

/// Replaces `best_grid` with any better grid in `lines` whose exclusive end is at least `min_end`.
fn update_best_grid<'a>(
    lines: &[&'a str],
    min_end: usize,
    words: &mut WordTable<'a>,
    best_grid: &mut Option<SparseGrid>,
) {
    // The line above the largest board is needed too.
    let start = min_end.saturating_sub(Board::MAX_SIDE + 1);
    for layout in CellLayout::iter_layouts() {
        let rows: Vec<SparseRow> =
            lines[start..].iter().map(|line| layout.parse_row(line, words)).collect();
        for end in list_window_ends(&rows, min_end - start) {
            for exponent in MIN_ROW_BOARD_SIDE.ilog2()..=Board::MAX_SIDE.ilog2() {
                if let Some(grid) = build_grid(&rows[..end], 1 << exponent)
                    && best_grid.as_ref().is_none_or(|best_grid| grid.is_better_than(best_grid))
                {
                    *best_grid = Some(grid);
                }
            }
        }
    }
}

/// Returns whether `line` has two equal adjacent words, or consists of packed one-character labels.
fn has_equal_neighbors(line: &str) -> bool {
    let is_packed = |word: &str| {
        let is_label = word.is_ascii() && word.contains(char::is_alphanumeric);
        is_label && find_paired_items(word.bytes()).count() >= word.len().div_ceil(2)
    };
    let mut words = split_words(line).map(|word| word.text).peekable();
    find_paired_words(line).next().is_some() || (words.peek().is_some() && words.all(is_packed))
}

/// Returns the number of cells up to the last label of `row`.
fn get_used_width(row: &[CellLabel]) -> usize {
    row.iter().rposition(|&label| label != CellLabel::BLANK).map_or(0, |index| index + 1)
}

fn count_nonblank_cells(cells: &[CellLabel]) -> usize {
    cells.iter().filter(|&&label| label != CellLabel::BLANK).count()
}

/// Returns the exclusive ends that a board may have in `rows`: `min_end` and the next few indexes,
/// each with and without the blank rows that follow it.
fn list_window_ends(rows: &[SparseRow], min_end: usize) -> BTreeSet<usize> {
    let is_blank_row = |row: &&SparseRow| row.as_ref().is_some_and(|row| get_used_width(row) == 0);
    let max_end = rows.len().min(min_end + MAX_TRAILING_LINES);
    (min_end..=max_end)
        .flat_map(|end| [end, end + rows[end..].iter().take_while(is_blank_row).count()])
        .collect()
}

/// Returns the grid that the last `side` of `rows` form, or `None` if it is not a plausible sparse board.
fn build_grid(rows: &[SparseRow], side: usize) -> Option<SparseGrid> {
    let (rows_above, window) = rows.split_at(rows.len().checked_sub(side)?);
    let window: Vec<&Vec<CellLabel>> = window.iter().map(Option::as_ref).collect::<Option<_>>()?;
    // A full row just above means that the window starts inside an earlier board.
    if let Some(Some(row)) = rows_above.last()
        && count_nonblank_cells(row) >= side
        && find_paired_items(row).any(|&label| label != CellLabel::BLANK)
    {
        return None;
    }
    let width = window.iter().map(|row| get_used_width(row)).max()?;
    // A delimiter after the last cell adds a field.
    let is_padded = window.iter().all(|row| (side..=side + 1).contains(&row.len()));
    // Equally long rows without a gap are a cropped board.
    let is_cropped = window.iter().all(|row| [0, width].contains(&count_nonblank_cells(row)));
    if is_cropped && (!is_padded || width + 1 == side) {
        return None;
    }
    let fits_smaller_board = !is_padded && width <= side / 2;
    if width > side || fits_smaller_board {
        return None;
    }
    let mut cells: Vec<CellLabel> = Vec::with_capacity(side * side);
    for row in window {
        cells.extend(row.iter().copied().chain(std::iter::repeat(CellLabel::BLANK)).take(side));
    }
    let label_count = count_nonblank_cells(&cells);
    let blank_count = cells.len() - label_count;
    let l_shape_count = count_l_shapes(side, &cells, Some(CellLabel::BLANK));
    let min_l_count = if is_padded { 1 } else { MIN_UNPADDED_L_COUNT };
    if blank_count <= 1
        || l_shape_count < min_l_count
        || label_count > MAX_LABELS_PER_L * l_shape_count
    {
        return None;
    }
    Some(SparseGrid { side, cells, l_shape_count, is_padded })
}
