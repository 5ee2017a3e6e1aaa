//! The fixed inputs and problems on which a program is probed.

use std::sync::LazyLock;

use crate::tiler::Problem;

/// The value that is assumed for the size input. It is valid both as a side and as an exponent.
pub(super) const PROBE_SIZE_INPUT: i64 = 4;

/// The sides that [`PROBE_SIZE_INPUT`] denotes: read as a side, and read as an exponent.
pub(super) const PROBE_SIDES: [i64; 2] = [PROBE_SIZE_INPUT, 1 << PROBE_SIZE_INPUT];

/// The problems on which every candidate is scored, in order of size. No two have their special
/// square in the same quadrant, and none has it on a diagonal, to detect swapped coordinates.
pub(super) static PROBE_PROBLEMS: LazyLock<[Problem; 3]> =
    LazyLock::new(|| [build_problem(4, 3, 1), build_problem(4, 0, 1), build_problem(8, 2, 7)]);

/// The additional problems that a program must tile if its calls do not match its roles.
pub(super) static CONFIRMATION_PROBLEMS: LazyLock<[Problem; 3]> =
    LazyLock::new(|| [build_problem(16, 9, 2), build_problem(8, 7, 0), build_problem(2, 1, 0)]);

/// Returns the first probe problem, of side 4.
pub(super) fn get_small_probe() -> Problem {
    PROBE_PROBLEMS[0]
}

/// Returns the last probe problem, of side 8. Its side, exponent, row and column all differ, so the
/// value of an argument identifies its role.
pub(super) fn get_large_probe() -> Problem {
    PROBE_PROBLEMS[2]
}

fn build_problem(side: i64, row: i64, col: i64) -> Problem {
    Problem::new(side, row, col).expect("the side is a power of 2 and the cell is on the board")
}
