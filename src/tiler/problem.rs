//! The input of the algorithm: a side that is a power of two, and one special square.

use super::{Args, Cell};

/// A 2^k × 2^k board and its special square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    side: i64,
    special: Cell,
}

/// The reason why [`Problem::new`] rejected its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The side is not 1, 2, 4, 8 and so on.
    #[error("the side is not a power of two")]
    NotPowerOfTwo,
    /// The side exceeds [`Problem::MAX_SIDE`].
    #[error("the side is over 2^30")]
    TooLarge,
    /// The special square is not on the board.
    #[error("the special square is not on the board")]
    OffBoard,
}

impl Problem {
    /// The largest side whose step count fits in 64 bits.
    pub const MAX_SIDE: i64 = 1 << 30;

    /// Creates a board of `side` with its special square at the zero-based `row` and `col`.
    pub fn new(side: i64, row: i64, col: i64) -> Result<Self, ProblemError> {
        let special = Cell::new(row, col);
        if side > Self::MAX_SIDE {
            Err(ProblemError::TooLarge)
        } else if side < 1 || side.count_ones() != 1 {
            Err(ProblemError::NotPowerOfTwo)
        } else if special.to_index(side).is_none() {
            Err(ProblemError::OffBoard)
        } else {
            Ok(Self { side, special })
        }
    }

    /// Returns the number of cells along one edge.
    pub fn side(self) -> i64 {
        self.side
    }

    /// Returns the square that no tile covers.
    pub fn special(self) -> Cell {
        self.special
    }

    /// Returns the number of steps in a complete run: 2, 18, 82 and 338 for sides 1, 2, 4 and 8.
    pub fn steps(self) -> u64 {
        count_steps(self.side)
    }

    /// Returns the number of tiles on the final board: (4^k − 1) / 3.
    pub fn tiles(self) -> u64 {
        count_tiles(self.side)
    }

    pub(crate) fn call_count(self) -> u64 {
        count_calls(self.side)
    }

    pub(crate) fn cell_count(self) -> u64 {
        (self.side * self.side) as u64
    }

    /// Returns k, where the side is 2^k.
    pub(crate) fn side_exponent(self) -> u32 {
        self.side.ilog2()
    }

    /// Returns the arguments of the first call.
    pub(crate) fn root_args(self) -> Args {
        Args { tr: 0, tc: 0, dr: self.special.row, dc: self.special.col, size: self.side }
    }
}

/// The textbook's example: 8 × 8 with the special square at (0, 1).
impl Default for Problem {
    fn default() -> Self {
        Self { side: 8, special: Cell::new(0, 1) }
    }
}

/// Returns the number of tiles on a sub-board of side `size`.
#[inline]
pub(super) fn count_tiles(size: i64) -> u64 {
    (size * size - 1) as u64 / 3
}

/// Returns the number of cells that a call of `size` and its descendants mark.
pub(super) fn count_marks(size: i64) -> u64 {
    3 * count_tiles(size)
}

/// Returns the number of calls under a call of `size`: four per tile, plus the call itself.
pub(super) fn count_calls(size: i64) -> u64 {
    4 * count_tiles(size) + 1
}

/// Returns the number of steps of a call of `size`, including its own call and return.
///
/// Each tile takes 16 steps: its number, four tests, three marks, four calls and four returns.
#[inline]
pub(super) fn count_steps(size: i64) -> u64 {
    16 * count_tiles(size) + 2
}
