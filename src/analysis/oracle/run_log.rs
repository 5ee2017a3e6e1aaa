//! The calls and the writes of one run, and queries on the board that it leaves.

use std::collections::BTreeSet;

use crate::analysis::inference::{RowAliases, SubBoard};
use crate::interpreter::{LoadError, RuntimeError};
use crate::tiler::{Args, Cell, Problem, Quadrant};

/// A step, with the source line to report for it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StepLocation {
    pub step: u32,
    pub line: usize,
    /// The line of the last condition in the same frame or, for a crash in a helper, of its call.
    pub related_line: Option<usize>,
}

/// A call of the recursive function.
#[derive(Default)]
pub(super) struct LoggedCall {
    /// The sub-board that the arguments describe, or `None` if they describe none.
    pub sub_board: Option<SubBoard>,
    /// In a guided run, the correct arguments, with which the call then ran.
    pub expected_args: Option<Args>,
    pub call_location: StepLocation,
    /// The location of the return, or `None` if the call did not return.
    pub return_location: Option<StepLocation>,
    /// The recursive calls that it made, directly or through helpers.
    pub callee_indices: Vec<usize>,
    /// The writes that it made, directly or through helpers.
    pub write_indices: Vec<usize>,
}

/// A write to the board.
#[derive(Clone, Copy)]
pub(super) struct LoggedWrite {
    pub cell: Cell,
    pub label: i64,
    pub location: StepLocation,
}

/// The calls and the writes of one run, and its final board.
pub struct RunLog {
    pub problem: Problem,
    pub crash: Option<RuntimeError>,
    /// The reason why the run could not be interpreted to its end.
    pub load_error: Option<LoadError>,
    /// The source code that crashed.
    pub crash_snippet: String,
    /// The cost of the run, in instructions.
    pub instruction_count: i64,
    /// The indices of the functions that were called, in order of first call.
    pub called_functions: Vec<u32>,
    /// The lines of the foreign calls that were assumed not to modify the board.
    pub foreign_call_lines: BTreeSet<usize>,
    pub(super) has_skipped_ops: bool,
    pub(super) is_guided: bool,
    /// The number of calls that a guided run corrected or aborted.
    pub(super) intervention_count: u32,
    pub(super) last_location: StepLocation,
    pub(super) calls: Vec<LoggedCall>,
    pub(super) writes: Vec<LoggedWrite>,
    /// The last label that was written to each cell, by canonical index.
    pub(super) labels: Vec<Option<i64>>,
    pub(super) row_aliases: RowAliases,
    /// The index of the first row and column in the board array.
    pub(super) first_index: i64,
}

impl RunLog {
    /// Returns whether the run recursed and wrote nothing, but skipped statements that may draw.
    pub fn is_drawing_only(&self) -> bool {
        self.has_skipped_ops && self.writes.is_empty() && self.calls.len() > 1
    }

    /// Returns whether the run ended without an error.
    pub fn has_completed(&self) -> bool {
        self.crash.is_none() && self.load_error.is_none()
    }

    /// Returns whether the run completed with a label on every cell but the special square.
    pub fn is_covered(&self) -> bool {
        let is_correct =
            |cell: Cell| self.get_final_label(cell).is_none() == (cell == self.problem.special());
        self.has_completed() && Cell::iter_board(self.problem.side()).all(is_correct)
    }

    /// Returns the label of the tile that covers `cell` at the end of the run, if any.
    pub fn get_final_label(&self, cell: Cell) -> Option<i64> {
        let label = self.labels[self.row_aliases.compute_canonical_index(cell)?]?;
        if cell == self.problem.special() && self.is_special_square_marker(label) {
            return None;
        }
        Some(label)
    }

    /// Returns whether `label`, which is on the special square, is a marker rather than a tile. A
    /// positive marker is never written elsewhere. Any other marker may also be the blank value, so
    /// it only has to be unique at the end.
    fn is_special_square_marker(&self, label: i64) -> bool {
        if label <= 0 {
            return self.labels.iter().filter(|&&final_label| final_label == Some(label)).count()
                == 1;
        }
        self.writes.iter().all(|write| write.label != label || write.cell == self.problem.special())
    }

    /// Returns the number of distinct labels on the final board.
    pub fn count_distinct_labels(&self) -> usize {
        let mut labels: Vec<i64> = Cell::iter_board(self.problem.side())
            .filter_map(|cell| self.get_final_label(cell))
            .collect();
        labels.sort_unstable();
        labels.dedup();
        labels.len()
    }

    /// Returns the cell and the line of the first write that is in the array but off the board.
    pub fn find_off_board_write(&self) -> Option<(Cell, usize)> {
        let write = self
            .writes
            .iter()
            .find(|write| self.row_aliases.compute_canonical_index(write.cell).is_none())?;
        Some((write.cell, write.location.line))
    }

    /// Calls `visit_tile` for each tile that the algorithm places on the sub-board `args`, with its
    /// cells and their final label. The label is `None` unless all three cells have the same one.
    pub(super) fn visit_expected_tiles(
        &self,
        args: Args,
        visit_tile: &mut impl FnMut([Cell; 3], Option<i64>),
    ) {
        if args.size < 2 {
            return;
        }
        let cells = args.tile_cells();
        let [first_label, second_label, third_label] = cells.map(|cell| self.get_final_label(cell));
        let is_uniform = first_label == second_label && first_label == third_label;
        visit_tile(cells, if is_uniform { first_label } else { None });
        for quadrant in Quadrant::ALL {
            self.visit_expected_tiles(args.compute_child_args(quadrant), visit_tile);
        }
    }

    /// Returns the recursive calls that `call` made.
    pub(super) fn iter_callees(&self, call: &LoggedCall) -> impl Iterator<Item = &LoggedCall> {
        call.callee_indices.iter().map(|&index| &self.calls[index])
    }

    /// Returns the writes that `call` made itself or through helpers.
    pub(super) fn iter_writes(&self, call: &LoggedCall) -> impl Iterator<Item = LoggedWrite> {
        call.write_indices.iter().map(|&index| self.writes[index])
    }

    /// Returns the writes that form the tile of `call`, whose correct arguments are `args`. The
    /// writes of a call on a single cell count as its caller's.
    pub(super) fn collect_tile_writes(&self, call: &LoggedCall, args: Args) -> Vec<LoggedWrite> {
        let mut writes: Vec<LoggedWrite> = self.iter_writes(call).collect();
        if args.size == 2 {
            for leaf_call in self.iter_callees(call) {
                writes.extend(self.iter_writes(leaf_call));
            }
        }
        writes
    }
}
