//! Searches bugs, quadrant orders and mark timings for a program that prints a given board.

use crate::check::BugCandidate;
use crate::check::tiling::{Board, CellLabel};
use crate::debugger::SessionConfig;
use crate::job;
use crate::tiler::{
    Bug, Cell, Event, LabelScheme, Machine, MarkTiming, Problem, Program, QuadrantOrder,
};

/// The side of the largest board on which bugs are searched.
pub const MAX_BUG_SEARCH_SIDE: i64 = 32;

/// The most candidates that are run to find a problem that distinguishes them.
const MAX_COMPARED_CANDIDATES: usize = 12;

/// The sides of the problems that are tried to distinguish candidates.
const DISTINGUISHING_SIDES: [i64; 3] = [4, 8, 16];

/// If tiles are numbered from 0, the marks of the first call equal unwritten cells. It has at most
/// four.
const MAX_WRITTEN_ZERO_CELLS: u32 = 4;

/// The number of labels in [`LabelScheme::Cycle`].
const CYCLE_LENGTH: u64 = 4;

/// A configuration whose final board is the student's.
struct ConfigMatch {
    config: SessionConfig,
    /// Whether the match requires a number on the special square to be a marker, not a tile.
    assumes_special_marker: bool,
}

/// Returns each bug that reproduces `board`, once, with the most common settings under which it does.
pub async fn find_matching_bugs(board: &Board, problem: Problem) -> Vec<BugCandidate> {
    let catalog = Bug::build_catalog();
    let mut grid: Vec<u64> = Vec::new();
    let mut exact_candidates: Vec<BugCandidate> = Vec::new();
    let mut marker_candidates: Vec<BugCandidate> = Vec::new();
    for (index, &bug) in catalog.iter().enumerate() {
        job::yield_progress(index as f64 / catalog.len() as f64).await;
        let buggy_program = Program::TEXTBOOK.with_edits(bug.to_edits());
        let Some(config_match) = find_matching_variant(board, problem, buggy_program, &mut grid)
        else {
            continue;
        };
        let candidate = BugCandidate { bug, config: config_match.config };
        if config_match.assumes_special_marker {
            marker_candidates.push(candidate);
        } else {
            exact_candidates.push(candidate);
        }
    }
    // A bug that also explains the number on the special square is preferred.
    if exact_candidates.is_empty() { marker_candidates } else { exact_candidates }
}

/// Returns the first mark timing and quadrant order with which `program` prints `board`.
/// `grid` is a scratch buffer.
fn find_matching_variant(
    board: &Board,
    problem: Problem,
    program: Program,
    grid: &mut Vec<u64>,
) -> Option<ConfigMatch> {
    // The set of written cells does not depend on timing or order, so one run can exclude all 48 variants.
    if !has_same_coverage(board, problem, program) {
        return None;
    }
    for marks in MarkTiming::ALL {
        for order in QuadrantOrder::iter_permutations() {
            let variant = Program { order, marks, ..program };
            if run_into_grid(problem, variant, grid, |_| true)
                && let Some(config_match) = find_matching_labels(board, problem, variant, grid)
            {
                return Some(config_match);
            }
        }
    }
    None
}

/// Runs `program` and stores the tile number of each cell in `grid`, with 0 for an unwritten cell.
/// Returns `false` if the run crashes, or if `accept_cell` rejects a cell on its first write.
fn run_into_grid(
    problem: Problem,
    program: Program,
    grid: &mut Vec<u64>,
    mut accept_cell: impl FnMut(Cell) -> bool,
) -> bool {
    grid.clear();
    grid.resize(problem.cell_count() as usize, 0);
    let mut machine = Machine::with_program(problem, Program { first: 1, ..program });
    while let Some(event) = machine.step() {
        match event {
            Event::Mark { cell, tile, .. } => {
                let index =
                    cell.to_index(problem.side()).expect("an off-board mark is a crash event");
                let is_first_write = std::mem::replace(&mut grid[index], tile) == 0;
                if is_first_write && !accept_cell(cell) {
                    return false;
                }
            }
            Event::Crash(_) => return false,
            _ => {}
        }
    }
    true
}

/// Returns whether `program` writes the cells that have a tile number on `board`, and no others.
/// The special square is not compared.
fn has_same_coverage(board: &Board, problem: Problem, program: Program) -> bool {
    let has_tile_number =
        |cell: Cell| matches!(board.get_label(cell), Some(CellLabel::Number(1..)));
    let mut written_zero_count: u32 = 0;
    let accept_cell = |cell: Cell| {
        if board.get_label(cell) == Some(CellLabel::Number(0)) {
            written_zero_count += 1;
            return written_zero_count <= MAX_WRITTEN_ZERO_CELLS;
        }
        has_tile_number(cell) || cell == problem.special()
    };
    let mut grid: Vec<u64> = Vec::new();
    if !run_into_grid(problem, program, &mut grid, accept_cell) {
        return false;
    }
    Cell::iter_board(board.side)
        .zip(&grid)
        .all(|(cell, &tile)| tile > 0 || cell == problem.special() || !has_tile_number(cell))
}

/// Returns the label scheme and first number that turn `grid`, the result of `program`, into `board`.
fn find_matching_labels(
    board: &Board,
    problem: Problem,
    program: Program,
    grid: &[u64],
) -> Option<ConfigMatch> {
    // Yields the printed label and the tile number of each written cell.
    let iter_written_cells = || {
        Cell::iter_board(board.side).zip(grid).filter_map(|(cell, &tile)| {
            match board.get_label(cell)? {
                CellLabel::Number(label @ 0..) if tile > 0 => Some((label as u64, tile)),
                _ => None,
            }
        })
    };
    // One cell determines the first number under each scheme.
    let (sample_label, sample_tile) = iter_written_cells().next()?;
    let counter_start = (sample_label + 1).checked_sub(sample_tile);
    let cycle_start = (sample_label + CYCLE_LENGTH - sample_tile % CYCLE_LENGTH) % CYCLE_LENGTH + 1;
    for (scheme, first_number) in
        [(LabelScheme::Number, counter_start), (LabelScheme::Cycle, Some(cycle_start))]
    {
        if let Some(first_number) = first_number
            && first_number <= Program::MAX_FIRST_TILE_NUMBER
            && iter_written_cells().all(|(label, tile)| {
                label == scheme.compute_label(tile + first_number - 1, problem.root_args())
            })
        {
            let mut config = SessionConfig::new(problem);
            config.program = Program { first: first_number, ..program };
            config.settings.labels = scheme;
            let special = problem.special();
            let assumes_special_marker = grid[special.to_index(board.side)?] == 0
                && matches!(board.get_label(special), Some(CellLabel::Number(1..)));
            return Some(ConfigMatch { config, assumes_special_marker });
        }
    }
    None
}

/// Returns the first small problem on which `candidates` produce the most different boards, or
/// `None` if they produce the same board on every problem that is tried.
pub fn find_distinguishing_problem(candidates: &[BugCandidate]) -> Option<Problem> {
    let mut best_problem: Option<Problem> = None;
    let mut max_result_count = 1;
    for side in DISTINGUISHING_SIDES {
        for special in Cell::iter_board(side) {
            let Ok(problem) = Problem::new(side, special.row, special.col) else { continue };
            let result_count = count_distinct_results(candidates, problem);
            if result_count > max_result_count {
                max_result_count = result_count;
                best_problem = Some(problem);
            }
        }
    }
    best_problem
}

/// Returns the number of different boards that `candidates` produce for `problem`. All crashes
/// count as one result.
fn count_distinct_results(candidates: &[BugCandidate], problem: Problem) -> usize {
    let mut results: Vec<Option<Vec<u64>>> = Vec::new();
    for candidate in candidates.iter().take(MAX_COMPARED_CANDIDATES) {
        let mut grid: Vec<u64> = Vec::new();
        let has_completed = run_into_grid(problem, candidate.config.program, &mut grid, |_| true);
        results.push(has_completed.then_some(grid));
    }
    results.sort();
    results.dedup();
    results.len()
}
