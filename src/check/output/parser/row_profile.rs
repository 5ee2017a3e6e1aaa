//! Finds the lines that resemble rows of a board, whatever their labels are, so that a parse
//! which omits them can be rejected.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::Range;

use super::pairs::find_paired_words;
use super::tokenizer::{filter_nonblank_lines, split_words};

/// A single line or label can match by coincidence, as the echoed input or a timestamp does.
const MIN_MATCH_COUNT: usize = 2;

/// The side of the smallest board that can contain another.
const MIN_ROW_WIDTH: usize = 4;

/// In a row, at least one word in this many equals a neighbour.
const MAX_WORDS_PER_PAIRED_WORD: usize = 3;

/// The nonblank lines of a text, as candidate rows of a board.
pub struct RowProfile<'a> {
    text: &'a str,
    /// Computed on first use, because most parses are accepted without it.
    lines: OnceCell<Vec<ProfiledLine<'a>>>,
}

struct ProfiledLine<'a> {
    text: &'a str,
    word_count: usize,
    /// The number of words that equal a neighbour, or 0 if the line is not a row.
    cell_count: usize,
}

impl<'a> RowProfile<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lines: OnceCell::new() }
    }

    fn lines(&self) -> &[ProfiledLine<'a>] {
        self.lines.get_or_init(|| filter_nonblank_lines(self.text).map(ProfiledLine::new).collect())
    }

    /// Returns whether the text has rows of a board: several lines in which every word equals a
    /// neighbour, or several labels other than 0 that are paired in one line and recur in an adjacent one.
    pub fn has_board_rows(&self) -> bool {
        let lines = self.lines();
        let mut fully_paired_count = 0;
        let mut tile_labels: HashSet<&str> = HashSet::new();
        for (index, line) in lines.iter().enumerate() {
            if line.cell_count == 0 {
                continue;
            }
            fully_paired_count += usize::from(line.cell_count == line.word_count);
            let paired_words: HashSet<&str> = find_paired_words(line.text).collect();
            let adjacent_lines = lines[..index].last().into_iter().chain(lines.get(index + 1));
            for word in adjacent_lines.flat_map(|line| split_words(line.text)) {
                if paired_words.contains(word.text) && word.text.parse() != Ok(0) {
                    tile_labels.insert(word.text);
                }
            }
            if fully_paired_count.max(tile_labels.len()) >= MIN_MATCH_COUNT {
                return true;
            }
        }
        false
    }

    /// Returns a lower bound on the number of cells in the nonblank lines at `indexes`.
    pub fn count_cells(&self, indexes: Range<usize>) -> usize {
        self.lines().iter().take(indexes.end).skip(indexes.start).map(|line| line.cell_count).sum()
    }
}

impl<'a> ProfiledLine<'a> {
    fn new(text: &'a str) -> Self {
        let word_count = split_words(text).count();
        let paired_count = find_paired_words(text).count();
        let is_row = word_count >= MIN_ROW_WIDTH
            && word_count <= MAX_WORDS_PER_PAIRED_WORD * paired_count
            && !is_function_call(text);
        Self { text, word_count, cell_count: if is_row { paired_count } else { 0 } }
    }
}

/// Returns whether `line` has the form `name(a, b, ..)` with more than [`MIN_ROW_WIDTH`] arguments.
fn is_function_call(line: &str) -> bool {
    let Some((name, rest)) = line.split_once('(') else { return false };
    let Some((arguments, _)) = rest.split_once(')') else { return false };
    name.ends_with(char::is_alphabetic) && split_words(arguments).count() > MIN_ROW_WIDTH
}
