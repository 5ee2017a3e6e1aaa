//! Counts the differences between the actual and the expected arguments of a call.

use crate::analysis::inference::SubBoard;
use crate::tiler::{Args, Cell};

/// A call has five arguments: a size, and a row and a column for its origin and its special square.
const CALL_ARGUMENT_COUNT: usize = 5;

/// Returns the number of arguments in which `actual` differs from `expected`. An unknown special
/// square counts as correct. If `actual` is `None`, every argument counts as different.
#[inline]
pub(super) fn count_argument_differences(actual: Option<SubBoard>, expected: Args) -> usize {
    let Some(SubBoard { origin, size, special }) = actual else { return CALL_ARGUMENT_COUNT };
    let special = special.unwrap_or(expected.special());
    count_coordinate_differences(origin, expected.origin())
        + count_coordinate_differences(special, expected.special())
        + usize::from(size != expected.size)
}

/// Returns the number of arguments in which `actual` differs from `expected`, apart from the
/// special square.
pub(super) fn count_bounds_differences(actual: Option<SubBoard>, expected: Args) -> usize {
    let bounds = actual.map(|sub_board| SubBoard { special: None, ..sub_board });
    count_argument_differences(bounds, expected)
}

/// Returns the number of differences between `actual` and `expected` that matter. The special
/// square of a single cell does not.
pub(super) fn count_wrong_arguments(actual: Option<SubBoard>, expected: Args) -> usize {
    if expected.size > 1 {
        count_argument_differences(actual, expected)
    } else {
        count_bounds_differences(actual, expected)
    }
}

/// Returns the number of coordinates, 0 to 2, in which `left` and `right` differ.
#[inline]
pub(super) fn count_coordinate_differences(left: Cell, right: Cell) -> usize {
    usize::from(left.row != right.row) + usize::from(left.col != right.col)
}
