//! The distance of a run from a correct one. It is fine-grained, so that it already decreases when
//! one of several bugs, or a part of one, is fixed.

use super::arguments::{
    count_argument_differences, count_coordinate_differences, count_wrong_arguments,
};
use super::run_log::{LoggedCall, LoggedWrite, RunLog};
use crate::tiler::{Args, Quadrant};

// A missing write or call is penalized more than a wrong one.
const MISSING_WRITE_PENALTY: u32 = 6;
const WRONG_WRITE_PENALTY: u32 = 2;
const MISSING_CALL_PENALTY: u32 = 10;
const WRONG_CALL_PENALTY: u32 = 2;
const EXTRA_STEP_PENALTY: u32 = 3;
const CRASH_PENALTY: u32 = 3;

/// The penalty for each missing distinct label. Giving all tiles one label hides every labeling
/// bug, and must increase the total penalty.
const DUPLICATE_LABEL_PENALTY: u32 = 8;

/// A wrong call costs this weight plus one for each wrong argument, as a fraction of the penalty
/// for a missing call.
const WRONG_CALL_BASE_WEIGHT: u32 = 6;

/// The denominator of that fraction. A call with all five arguments wrong costs less than no call.
const WRONG_CALL_WEIGHT_DENOMINATOR: u32 = 12;

/// The cap on the penalty inside a call with correct arguments, as a percentage of its subtree. A
/// call with one wrong argument costs slightly more, so a correct call always ranks higher.
const MAX_CORRECT_CALL_PENALTY_PERCENT: u32 = 60;

/// The most extra calls or writes that are penalized for one call, so that a loop of them does not
/// outweigh everything else.
const MAX_PENALIZED_EXTRAS: usize = 4;

/// The penalties of one or more runs. All are 0 for a correct run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunDistance {
    /// The penalty for misplaced tiles, and for the calls and writes that led to them.
    pub shape_penalty: u32,
    /// The number of labels that the board lacks for each tile to have its own.
    pub duplicate_label_count: u32,
    /// 1 for each run whose board is correct although some call or write is not.
    pub coincidence_penalty: u32,
}

impl RunDistance {
    pub fn total_penalty(self) -> u32 {
        self.shape_penalty
            + DUPLICATE_LABEL_PENALTY * self.duplicate_label_count
            + self.coincidence_penalty
    }
}

impl std::ops::AddAssign for RunDistance {
    fn add_assign(&mut self, other: Self) {
        self.shape_penalty += other.shape_penalty;
        self.duplicate_label_count += other.duplicate_label_count;
        self.coincidence_penalty += other.coincidence_penalty;
    }
}

/// Returns the penalty for all writes and calls below a missing call on a sub-board of side `size`.
fn compute_subtree_penalty(size: i64) -> u32 {
    if size < 2 {
        return 0;
    }
    let child_penalty = MISSING_CALL_PENALTY + compute_subtree_penalty(size / 2);
    3 * MISSING_WRITE_PENALTY + 4 * child_penalty
}

impl RunLog {
    /// Returns the distance of the final board alone, regardless of the calls that produced it.
    pub fn compute_board_distance(&self) -> RunDistance {
        let mut shape_penalty = 0;
        self.visit_expected_tiles(self.problem.root_args(), &mut |_, label| {
            shape_penalty += u32::from(label.is_none());
        });
        shape_penalty += u32::from(self.get_final_label(self.problem.special()).is_some());
        if !self.has_completed() {
            shape_penalty += CRASH_PENALTY;
        }
        let tile_count = self.problem.tiles() as usize;
        let duplicate_label_count = tile_count.saturating_sub(self.count_distinct_labels()) as u32;
        RunDistance { shape_penalty, duplicate_label_count, coincidence_penalty: 0 }
    }

    /// Returns the distance of the final board and of the call tree.
    pub fn compute_distance(&self) -> RunDistance {
        let call_tree_penalty = if self.is_guided {
            self.calls.iter().map(|call| self.compute_guided_call_penalty(call)).sum()
        } else {
            let root_args = self.problem.root_args();
            self.calls.first().map_or(0, |call| self.compute_call_penalty(call, root_args))
        };
        let mut distance = self.compute_board_distance();
        if distance == RunDistance::default() && self.intervention_count == 0 {
            distance.coincidence_penalty = call_tree_penalty.min(1);
        } else {
            distance.shape_penalty += call_tree_penalty;
        }
        distance
    }

    /// Returns the penalty for `call` of a guided run, excluding its callees, which ran with
    /// corrected arguments and are penalized separately.
    fn compute_guided_call_penalty(&self, call: &LoggedCall) -> u32 {
        let Some(args) = call.expected_args else { return EXTRA_STEP_PENALTY };
        let mut penalty = match count_wrong_arguments(call.sub_board, args) as u32 {
            0 => 0,
            wrong_argument_count => WRONG_CALL_PENALTY + wrong_argument_count,
        };
        if call.return_location.is_none() {
            penalty += CRASH_PENALTY;
        }
        if args.size > 1 {
            penalty += self.compute_write_penalty(call, args);
        }
        if args.size > 2 {
            let missing_count = Quadrant::ALL.len().saturating_sub(call.callee_indices.len());
            let child_penalty = MISSING_CALL_PENALTY + compute_subtree_penalty(args.half_size());
            penalty += missing_count as u32 * child_penalty;
        }
        penalty
    }

    /// Returns the penalty for `call` and its subtree. `args` are its correct arguments.
    fn compute_call_penalty(&self, call: &LoggedCall, args: Args) -> u32 {
        if args.size < 2 {
            return if call.callee_indices.is_empty() { 0 } else { EXTRA_STEP_PENALTY };
        }
        let callee_penalty = if args.size == 2 {
            self.compute_leaf_penalty(call, args)
        } else {
            self.compute_callee_penalty(call, args)
        };
        self.compute_write_penalty(call, args) + callee_penalty
    }

    /// Returns the penalty for the callees of `call`, whose correct arguments `args` have size 2.
    /// These callees are optional, and are penalized only if they recurse or do not return.
    fn compute_leaf_penalty(&self, call: &LoggedCall, args: Args) -> u32 {
        let faulty_leaves = self
            .iter_callees(call)
            .filter(|leaf| !leaf.callee_indices.is_empty() || leaf.return_location.is_none());
        let mut penalty = 0;
        for leaf in faulty_leaves.take(MAX_PENALIZED_EXTRAS) {
            let difference_counts = Quadrant::ALL.map(|quadrant| {
                count_argument_differences(leaf.sub_board, args.compute_child_args(quadrant))
            });
            penalty += EXTRA_STEP_PENALTY + difference_counts.into_iter().min().unwrap_or(0) as u32;
        }
        penalty
    }

    /// Returns the penalty for the callees of `call`, whose correct arguments `args` have a size
    /// above 2. Each callee is matched with a quadrant, exact matches first.
    fn compute_callee_penalty(&self, call: &LoggedCall, args: Args) -> u32 {
        let subtree_penalty = compute_subtree_penalty(args.half_size());
        let mut unmatched_args =
            Quadrant::ALL.map(|quadrant| args.compute_child_args(quadrant)).to_vec();
        let mut wrong_callees = Vec::new();
        let mut penalty = 0;
        for callee in self.iter_callees(call) {
            let match_index = unmatched_args
                .iter()
                .position(|&expected| count_argument_differences(callee.sub_board, expected) == 0);
            let Some(match_index) = match_index else {
                wrong_callees.push(callee);
                continue;
            };
            let callee_args = unmatched_args.swap_remove(match_index);
            let max_penalty = subtree_penalty * MAX_CORRECT_CALL_PENALTY_PERCENT / 100;
            penalty += self.compute_call_penalty(callee, callee_args).div_ceil(2).min(max_penalty);
        }
        // A whole subtree depends on a call, so each wrong argument costs a fraction of it.
        let missing_penalty = MISSING_CALL_PENALTY + subtree_penalty;
        for callee in wrong_callees.into_iter().take(MAX_PENALIZED_EXTRAS) {
            let difference_count = remove_nearest(&mut unmatched_args, |expected| {
                count_argument_differences(callee.sub_board, expected)
            });
            // An extra call, for which no quadrant is left, has only the base weight.
            let weight = WRONG_CALL_BASE_WEIGHT + difference_count.unwrap_or(0);
            penalty += missing_penalty * weight / WRONG_CALL_WEIGHT_DENOMINATOR;
        }
        penalty + unmatched_args.len() as u32 * missing_penalty
    }

    /// Returns the penalty for the tile that `call` wrote. `args` are its correct arguments.
    fn compute_write_penalty(&self, call: &LoggedCall, args: Args) -> u32 {
        let mut writes = self.collect_tile_writes(call, args);
        let mut penalty = compute_label_penalty(&writes);
        let mut unwritten_cells = args.tile_cells().to_vec();
        // This leaves only the misplaced and the repeated writes.
        writes.retain(|write| {
            let Some(index) = unwritten_cells.iter().position(|&cell| cell == write.cell) else {
                return true;
            };
            unwritten_cells.swap_remove(index);
            false
        });
        for write in writes.into_iter().take(MAX_PENALIZED_EXTRAS) {
            let difference_count = remove_nearest(&mut unwritten_cells, |cell| {
                count_coordinate_differences(cell, write.cell)
            });
            penalty += match difference_count {
                Some(difference_count) => WRONG_WRITE_PENALTY + difference_count,
                None => EXTRA_STEP_PENALTY,
            };
        }
        penalty + unwritten_cells.len() as u32 * MISSING_WRITE_PENALTY
    }
}

/// Returns the penalty for those of a tile's `writes` that do not have its most frequent label.
fn compute_label_penalty(writes: &[LoggedWrite]) -> u32 {
    let count_label = |label: i64| writes.iter().filter(|write| write.label == label).count();
    let first_writes = writes.iter().take(MAX_PENALIZED_EXTRAS);
    let majority_count = first_writes.map(|write| count_label(write.label)).max().unwrap_or(0);
    (writes.len() - majority_count).min(MAX_PENALIZED_EXTRAS) as u32 * WRONG_WRITE_PENALTY
}

/// Removes the one of `candidates` with the least `measure_distance` and returns that distance, or
/// `None` if there is no candidate.
fn remove_nearest<T: Copy>(
    candidates: &mut Vec<T>,
    measure_distance: impl Fn(T) -> usize,
) -> Option<u32> {
    let index = (0..candidates.len()).min_by_key(|&index| measure_distance(candidates[index]))?;
    Some(measure_distance(candidates.swap_remove(index)) as u32)
}
