//! The budget of one run. Recordings and the oracle share it, so that their step numbers agree.

use crate::tiler::Problem;

/// The steps that a run may take on a board of any size.
const BASE_STEP_LIMIT: u64 = 100_000;

/// The additional steps that a run may take for each cell. A program may scan the board.
const STEPS_PER_CELL: u64 = 4000;

/// The most steps that a run may take on any board.
const MAX_STEPS: u64 = 6_000_000;

/// The instructions that a run may execute for each step of its budget.
pub const FUEL_PER_STEP: i64 = 25;

/// The most calls, tiles and marks of a run together. The textbook program has 174,761 at side 256.
pub const MAX_RECORDS: usize = 1_000_000;

/// Returns the number of steps that a run on `problem` may take.
pub fn compute_step_limit(problem: Problem) -> u64 {
    (BASE_STEP_LIMIT + STEPS_PER_CELL * problem.cell_count()).min(MAX_STEPS)
}

/// Returns the number of instructions that a run on `problem` may execute.
pub fn compute_fuel_limit(problem: Problem) -> i64 {
    compute_step_limit(problem) as i64 * FUEL_PER_STEP
}
