//! Classifies a program's final array as a tiling or not, independently of the library's verifier.

use std::collections::BTreeMap;

/// A row and a column.
type Cell = (i64, i64);

/// Partition counting stops here, because only "none", "one" and "several" matter.
const MAX_PARTITION_COUNT: usize = 2;

/// The correctness of a program or of one board, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Correctness {
    Correct,
    /// A tiling is recognizable, but a teacher could accept or reject it.
    Ambiguous,
    /// The program has undefined behavior in C or C++.
    Undefined,
    Incorrect,
}

pub struct OracleVerdict {
    pub correctness: Correctness,
    /// The cause of a verdict other than `Correct`.
    pub reason: String,
}

impl OracleVerdict {
    pub fn new(correctness: Correctness, reason: impl Into<String>) -> Self {
        Self { correctness, reason: reason.into() }
    }
}

/// How a program stores the board in its array.
pub struct ArrayLayout {
    /// The index of the board's first row and column.
    pub origin: i64,
    /// The initial value of every element but the special square.
    pub empty_label: i64,
    pub special_label: i64,
}

/// Returns the number of partitions of `cells` into L shapes that each have one label, up to
/// [`MAX_PARTITION_COUNT`]. `cells` is unchanged on return.
fn count_partitions(cells: &mut BTreeMap<Cell, i64>) -> usize {
    /// The offsets of the other two cells of each L from its first cell in row-major order.
    const SHAPES: [[Cell; 2]; 4] =
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 0), (1, -1)]];
    let Some(((row, col), label)) = cells.pop_first() else { return 1 };
    let mut partition_count = 0;
    for shape in SHAPES {
        let tile_cells = shape.map(|(row_offset, col_offset)| (row + row_offset, col + col_offset));
        if partition_count < MAX_PARTITION_COUNT
            && tile_cells.iter().all(|cell| cells.get(cell) == Some(&label))
        {
            for cell in &tile_cells {
                cells.remove(cell);
            }
            partition_count += count_partitions(cells);
            cells.extend(tile_cells.map(|cell| (cell, label)));
        }
    }
    cells.insert((row, col), label);
    partition_count.min(MAX_PARTITION_COUNT)
}

/// Returns whether two adjacent tiles in `cells` have the same label.
fn has_merged_tiles(cells: &BTreeMap<Cell, i64>) -> bool {
    let mut equal_pair_count = 0;
    for (&(row, col), label) in cells {
        for neighbor in [(row + 1, col), (row, col + 1)] {
            equal_pair_count += usize::from(cells.get(&neighbor) == Some(label));
        }
    }
    // An L has two pairs of adjacent cells, so any further pair joins two tiles.
    equal_pair_count > cells.len() / 3 * 2
}

/// Classifies `array_text` as a tiling of the board with `side` and `special_square`. The text has
/// `;` between rows, and may include array elements outside the board.
pub fn verify_tiling(
    array_text: &str,
    layout: &ArrayLayout,
    side: i64,
    special_square: Cell,
) -> OracleVerdict {
    use Correctness::{Ambiguous, Correct, Incorrect};

    let mut cells = BTreeMap::new();
    let mut has_off_board_write = false;
    for (row, row_text) in (-layout.origin..).zip(array_text.split(';')) {
        for (col, label_text) in (-layout.origin..).zip(row_text.split_whitespace()) {
            // Only Python labels can overflow, and no correct tiling needs such a label.
            let label: i64 = label_text.parse().unwrap_or(i64::MAX);
            if (0..side).contains(&row) && (0..side).contains(&col) {
                cells.insert((row, col), label);
            } else if label != layout.empty_label {
                has_off_board_write = true;
            }
        }
    }
    if cells.remove(&special_square) != Some(layout.special_label) {
        return OracleVerdict::new(Incorrect, "the special square is covered");
    }
    let empty_count = cells.values().filter(|label| **label == layout.empty_label).count();
    if empty_count > 3 || cells.len() as i64 != side * side - 1 {
        return OracleVerdict::new(Incorrect, "cells are uncovered");
    }
    match count_partitions(&mut cells) {
        0 => OracleVerdict::new(Incorrect, "the labels have no partition into L shapes"),
        2.. => OracleVerdict::new(Incorrect, "the labels have several partitions into L shapes"),
        _ if has_merged_tiles(&cells) => {
            OracleVerdict::new(Ambiguous, "adjacent tiles share a label")
        }
        _ if empty_count > 0 => {
            OracleVerdict::new(Ambiguous, "one tile is missing or has the empty label")
        }
        _ if has_off_board_write => {
            OracleVerdict::new(Ambiguous, "an element outside the board is written")
        }
        _ => OracleVerdict::new(Correct, ""),
    }
}

#[test]
fn verifier_classifies_correct_ambiguous_and_incorrect_boards() {
    let layout = ArrayLayout { origin: 0, empty_label: 0, special_label: 0 };
    for (array_text, expected) in [
        ("0 2 3 3;2 2 1 3;4 1 1 5;4 4 5 5", Correctness::Correct),
        ("0 2 3 3;2 2 1 3;3 1 1 2;3 3 2 2", Correctness::Correct),
        ("0 2 2 2;2 2 1 2;4 1 1 5;4 4 5 5", Correctness::Ambiguous),
        ("0 2 3 3;2 2 0 3;4 0 0 5;4 4 5 5", Correctness::Ambiguous),
        ("0 2 3 3 7;2 2 1 3;4 1 1 5;4 4 5 5", Correctness::Ambiguous),
        ("0 2 0 0;2 2 1 0;0 1 1 5;0 0 5 5", Correctness::Incorrect),
        ("2 2 3 3;2 2 1 3;4 1 1 5;4 4 5 5", Correctness::Incorrect),
        ("0 1 1 1;2 2 2 3;4 4 4 3;5 5 5 3", Correctness::Incorrect),
        ("0 2;2 2", Correctness::Incorrect),
    ] {
        assert_eq!(
            verify_tiling(array_text, &layout, 4, (0, 0)).correctness,
            expected,
            "{array_text}"
        );
    }
}
