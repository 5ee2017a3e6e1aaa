//! The options of a check.

use crate::repair::RepairEffort;
use crate::tiler::Cell;

/// What is known about the problem that the student was asked to solve. `None` means unknown.
#[derive(Clone, Debug, Default)]
pub struct CheckOptions {
    /// The expected special square, 0-based.
    pub special: Option<Cell>,
    /// The expected side of the board.
    pub side: Option<i64>,
    /// The index of the first row and column, 0 or 1, in a tile list and in the program's input.
    pub coordinate_base: Option<i64>,
    /// The special square as the student typed it into their program: 0-based or 1-based.
    pub entered_special: Option<Cell>,
    pub effort: RepairEffort,
}

/// Returns `known_base` if it is 0 or 1, and both of those if it is `None`.
pub fn iter_coordinate_bases(known_base: Option<i64>) -> impl Iterator<Item = i64> {
    [0, 1]
        .into_iter()
        .filter(move |&base| known_base.is_none_or(|expected_base| expected_base == base))
}
