//! Finds the cells that can be the special square: those around which the board consists of
//! L-shaped tiles.

use super::board::Board;
use super::convention::LabelConvention;
use super::convention_inference::{AdjacentLabels, has_every_tile, infer_convention};
use super::fill_value::{self, FIVE_TILE_SIDE, SHAPE_COUNT};
use super::labels::TILE_CELL_COUNT;
use super::regions::{PartitionCount, count_partitions};
use crate::check::findings::TilingKind;
use crate::tiler::{Cell, Problem};

/// In a larger region, only the expected special square is tried.
const MAX_SPECIAL_REGION_CELLS: usize = 64;

/// A colour covers more than the board's cell count divided by this.
const COLOR_COVERAGE_DIVISOR: i64 = 5;

/// The board as a tiling around the special square of `problem`.
#[derive(Clone, Copy)]
pub struct TilingCandidate {
    pub problem: Problem,
    pub outcome: CandidateOutcome,
    /// The label convention. Only a divide-and-conquer tiling has one.
    pub convention: Option<LabelConvention>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CandidateOutcome {
    Tiling(TilingKind),
    /// The regions can be partitioned into L-shaped tiles in several ways.
    MultiplePartitions,
    /// The cells with this label form L-shaped tiles, but may be uncovered.
    AmbiguousLabel(i32),
    /// The cells with label 0 form L-shaped tiles, but are certainly uncovered.
    UncoveredZeros,
}

/// Returns a candidate for each cell around which the rest of `board` can be partitioned into
/// L-shaped tiles.
/// `regions` and `uncovered_cells` are those of `board`.
pub fn find_tiling_candidates(
    board: &Board,
    regions: &[Vec<Cell>],
    uncovered_cells: &[Cell],
    expected_special: Option<Cell>,
) -> Vec<TilingCandidate> {
    let (divisible_regions, indivisible_regions): (Vec<&Vec<Cell>>, Vec<&Vec<Cell>>) =
        regions.iter().partition(|region| region.len().is_multiple_of(TILE_CELL_COUNT));
    // The special square is the only uncovered cell, or else it has a tile's label and adds a cell
    // to that tile's region.
    let special_region: &[Cell] = match (uncovered_cells, &indivisible_regions[..]) {
        ([_], []) => uncovered_cells,
        ([], [region]) => region,
        _ => return Vec::new(),
    };
    let other_partition_count = divisible_regions
        .iter()
        .map(|region| count_partitions(region))
        .max()
        .unwrap_or(PartitionCount::One);
    let has_one_tile_per_region = special_region.len() <= TILE_CELL_COUNT + 1
        && divisible_regions.iter().all(|region| region.len() == TILE_CELL_COUNT);
    let adjacent_labels =
        if has_one_tile_per_region { AdjacentLabels::Distinct } else { AdjacentLabels::Shared };

    let mut candidates: Vec<TilingCandidate> = Vec::new();
    for &special in special_region {
        if special_region.len() > MAX_SPECIAL_REGION_CELLS && Some(special) != expected_special {
            continue;
        }
        let remaining_cells: Vec<Cell> =
            special_region.iter().copied().filter(|&cell| cell != special).collect();
        let mut partition_count = other_partition_count;
        if !remaining_cells.is_empty() {
            partition_count = partition_count.max(count_partitions(&remaining_cells));
        }
        if partition_count != PartitionCount::Zero
            && let Ok(problem) = Problem::new(board.side, special.row, special.col)
        {
            candidates.push(evaluate_candidate(board, problem, partition_count, adjacent_labels));
        }
    }
    candidates
}

/// Classifies `board`, which has `partition_count` partitions around the special square of `problem`.
fn evaluate_candidate(
    board: &Board,
    problem: Problem,
    partition_count: PartitionCount,
    adjacent_labels: AdjacentLabels,
) -> TilingCandidate {
    let has_algorithm_tiles = has_every_tile(board, problem);
    let convention =
        if has_algorithm_tiles { infer_convention(board, problem, adjacent_labels) } else { None };
    // A convention identifies the tiles even if the regions have several partitions.
    if convention.is_none() && partition_count != PartitionCount::One {
        return TilingCandidate {
            problem,
            outcome: CandidateOutcome::MultiplePartitions,
            convention,
        };
    }
    if let Some(label) = find_possibly_uncovered_label(board, problem, convention) {
        // If the first call used label 1, no call used label 0.
        let is_certainly_uncovered =
            label == 0 && has_algorithm_tiles && get_first_tile_label(board, problem) == Some(1);
        let outcome = if is_certainly_uncovered {
            CandidateOutcome::UncoveredZeros
        } else {
            CandidateOutcome::AmbiguousLabel(label)
        };
        return TilingCandidate { problem, outcome, convention: None };
    }
    let kind = if has_algorithm_tiles { TilingKind::DivideAndConquer } else { TilingKind::Other };
    TilingCandidate { problem, outcome: CandidateOutcome::Tiling(kind), convention }
}

/// Returns a label whose cells form L-shaped tiles but may never have been written.
fn find_possibly_uncovered_label(
    board: &Board,
    problem: Problem,
    convention: Option<LabelConvention>,
) -> Option<i32> {
    if let Some(label) = board.find_background_label(problem.special())
        && !is_tile_label(label, board, problem, convention)
    {
        return Some(label);
    }
    fill_value::find_ambiguous_label(board, problem, convention)
}

fn get_first_tile_label(board: &Board, problem: Problem) -> Option<i32> {
    board.get_tile_number(problem.root_args().tile_cells()[0])
}

/// Returns whether the background `label` denotes a tile.
///
/// Three cells that a call never marked form an L-shaped tile too. So the lowest label is accepted
/// only if `convention` or the other labels require it.
fn is_tile_label(
    label: i32,
    board: &Board,
    problem: Problem,
    convention: Option<LabelConvention>,
) -> bool {
    if board.side == 2 {
        return false;
    }
    if board.iter_tile_numbers().min() != Some(label) {
        return true;
    }
    match convention {
        Some(
            LabelConvention::Numbered { .. }
            | LabelConvention::Cycling { .. }
            | LabelConvention::RowMajorOrder
            | LabelConvention::Shape { is_built_in: true }
            | LabelConvention::Color { is_built_in: true },
        ) => true,
        // Among five tiles, any uncovered one could be mistaken for a separate shape or colour.
        Some(LabelConvention::Shape { .. } | LabelConvention::Color { .. })
            if board.side <= FIVE_TILE_SIDE =>
        {
            false
        }
        Some(LabelConvention::Shape { .. }) => {
            board.iter_tile_numbers().all(|number| number.abs_diff(label) < SHAPE_COUNT)
        }
        Some(LabelConvention::Color { .. }) => {
            let cell_count = board.iter_tile_numbers().filter(|&number| number == label).count();
            cell_count as i64 * COLOR_COVERAGE_DIVISOR > board.side.pow(2)
        }
        // Only the first tile has the lowest depth, so no other tile can confirm its label.
        Some(LabelConvention::ByDepth) => false,
        _ => {
            get_first_tile_label(board, problem) == Some(label)
                && board.iter_tile_numbers().any(|number| number == label + 1)
        }
    }
}
