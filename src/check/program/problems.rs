//! The problems on which a program is tested.

use crate::check::CheckOptions;
use crate::tiler::{Cell, Problem};

/// Up to this side, every special square is tested.
pub const MAX_EXHAUSTIVE_SIDE: i64 = 16;

const DEFAULT_TEST_SIDES: [i64; 4] = [2, 4, 8, MAX_EXHAUSTIVE_SIDE];

/// The number of boards that a check with default options tests.
pub const FULL_BOARD_COUNT: usize = {
    let mut board_count = 0;
    let mut index = 0;
    while index < DEFAULT_TEST_SIDES.len() {
        board_count += DEFAULT_TEST_SIDES[index].pow(2) as usize;
        index += 1;
    }
    board_count
};

/// A larger board is divided into this many blocks in each direction, and one square of each is tested.
const SAMPLE_BLOCKS_PER_SIDE: i64 = 4;

/// Returns the problems to test, by ascending side. `options` can restrict the side and the special square.
pub fn generate_test_problems(options: &CheckOptions) -> Vec<Problem> {
    let sides = match options.side {
        Some(side) => vec![side],
        None => DEFAULT_TEST_SIDES.to_vec(),
    };
    let mut problems: Vec<Problem> = Vec::new();
    // A board of side 1 has no tile, so it tests nothing.
    for side in sides.into_iter().filter(|&side| side > 1) {
        let special_squares = match options.special {
            Some(special) => vec![special],
            None if side > MAX_EXHAUSTIVE_SIDE => sample_special_squares(side),
            None => Cell::iter_board(side).collect(),
        };
        for special in special_squares {
            problems.extend(Problem::new(side, special.row, special.col));
        }
    }
    problems
}

/// Returns one square in each block of a board of `side`.
fn sample_special_squares(side: i64) -> Vec<Cell> {
    let block_side = side / SAMPLE_BLOCKS_PER_SIDE;
    let select_square = |block: Cell| {
        // The coefficients are arbitrary. They vary the position from block to block.
        let row_offset = (3 * block.row + 5 * block.col) % block_side;
        let column_offset = (7 * block.row + block.col) % block_side;
        Cell::new(block.row * block_side + row_offset, block.col * block_side + column_offset)
    };
    Cell::iter_board(SAMPLE_BLOCKS_PER_SIDE).map(select_square).collect()
}
