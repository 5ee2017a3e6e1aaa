//! Finds the first wrong step of a run. A deviation that does not affect the board is ignored.

use std::collections::{BTreeMap, BTreeSet};

use super::arguments::{count_argument_differences, count_bounds_differences};
use super::logger::RunLimit;
use super::run_log::{LoggedCall, LoggedWrite, RunLog, StepLocation};
use super::violation::{Violation, ViolationKind};
use crate::analysis::inference::TestHarness;
use crate::analysis::recording::Recording;
use crate::interpreter::RuntimeError;
use crate::tiler::{Args, Cell, Quadrant};

/// The most writes of one call that are checked. A correct call makes three, so a call that makes
/// more than this has a violation among them.
const MAX_CHECKED_WRITES: usize = 16;

/// The writes that are checked for aliased rows: those of the first tile, which spans two rows.
const ALIAS_CHECK_WRITE_COUNT: usize = 3;

/// The distance that is added to a quadrant that already has a callee, so that a wrong call is
/// matched with a remaining quadrant where possible.
const VISITED_QUADRANT_PENALTY: usize = 2;

/// A search through the call tree of one run.
struct ViolationFinder<'a> {
    run_log: &'a RunLog,
    /// The cells whose final content is wrong.
    incorrect_cells: BTreeSet<Cell>,
    first_violation: Option<Violation>,
}

impl Recording {
    /// Returns the first wrong step of this run, if any.
    pub fn find_first_violation(&self) -> Option<Violation> {
        let mut harness = TestHarness::new(self.model.clone());
        harness.run_problem(self.problem, RunLimit::Full).ok()?.find_first_violation()
    }
}

impl RunLog {
    /// Returns the first wrong step. Returns `None` if the run ends with the algorithm's tiles and
    /// no two adjacent tiles share a label.
    pub fn find_first_violation(&self) -> Option<Violation> {
        let incorrect_cells = self.collect_incorrect_cells();
        if incorrect_cells.is_empty() && self.has_completed() {
            return self.find_duplicate_label();
        }
        let root_args = self.problem.root_args();
        let mut finder = ViolationFinder { run_log: self, incorrect_cells, first_violation: None };
        if let Some(error) = self.crash {
            finder.record_violation(self.last_location, root_args, self.classify_crash(error));
        }
        let mut first_writes = self.writes.iter().take(ALIAS_CHECK_WRITE_COUNT);
        if let Some(write) =
            first_writes.find(|write| self.row_aliases.is_row_aliased(write.cell.row))
        {
            finder.record_violation(
                write.location,
                root_args,
                ViolationKind::AliasedRow(write.cell),
            );
        }
        finder.visit_call(self.calls.first()?, root_args);
        finder.first_violation
    }

    /// Returns the cells of each expected tile that does not end with one label, and the special
    /// square if it is covered.
    fn collect_incorrect_cells(&self) -> BTreeSet<Cell> {
        let mut incorrect_cells = BTreeSet::new();
        if self.get_final_label(self.problem.special()).is_some() {
            incorrect_cells.insert(self.problem.special());
        }
        self.visit_expected_tiles(self.problem.root_args(), &mut |cells, label| {
            if label.is_none() {
                incorrect_cells.extend(cells);
            }
        });
        incorrect_cells
    }

    /// Returns the violation that the crash `error` indicates.
    fn classify_crash(&self, error: RuntimeError) -> ViolationKind {
        match error {
            RuntimeError::OutOfRange { index, is_watched: true, .. }
                if (0..self.problem.side()).contains(&(index - self.first_index)) =>
            {
                ViolationKind::BoardTooSmall(index)
            }
            _ => ViolationKind::Crash(error),
        }
    }

    /// Returns the first write that leaves a cell with the same label as an adjacent tile.
    fn find_duplicate_label(&self) -> Option<Violation> {
        // The first cell of a tile identifies it.
        let mut tile_ids: BTreeMap<Cell, Cell> = BTreeMap::new();
        self.visit_expected_tiles(self.problem.root_args(), &mut |cells, _| {
            tile_ids.extend(cells.map(|cell| (cell, cells[0])));
        });
        let mut written_labels: BTreeMap<Cell, i64> = BTreeMap::new();
        for &LoggedWrite { cell, label, location } in &self.writes {
            if self.get_final_label(cell) != Some(label) {
                continue;
            }
            written_labels.insert(cell, label);
            let has_duplicate = cell.neighbors().iter().any(|neighbor| {
                written_labels.get(neighbor) == Some(&label)
                    && tile_ids.get(neighbor) != tile_ids.get(&cell)
            });
            if has_duplicate {
                return Some(Violation {
                    step: location.step.into(),
                    line: location.line,
                    related_line: None,
                    call_args: self.problem.root_args(),
                    kind: ViolationKind::DuplicateLabel { cell, label },
                });
            }
        }
        None
    }
}

impl ViolationFinder<'_> {
    /// Keeps a violation of `kind` at `location` if it precedes the first one so far. `call_args`
    /// are the correct arguments of the call that contains the violation.
    fn record_violation(&mut self, location: StepLocation, call_args: Args, kind: ViolationKind) {
        let step = u64::from(location.step);
        if self.first_violation.is_some_and(|violation| violation.step <= step) {
            return;
        }
        let line = location.line;
        let has_related_line = kind.can_have_related_line() && location.related_line != Some(line);
        let related_line = if has_related_line { location.related_line } else { None };
        self.first_violation = Some(Violation { step, line, related_line, call_args, kind });
    }

    /// Returns whether `call` does not return, leaves a cell of the sub-board `args` incorrect, or
    /// writes to an incorrect cell anywhere.
    fn has_incorrect_result(&self, call: &LoggedCall, args: Args) -> bool {
        let Some(return_location) = call.return_location else { return true };
        let writes = &self.run_log.writes;
        let count_writes_before =
            |step: u32| writes.partition_point(|write| write.location.step < step);
        let start_index = count_writes_before(call.call_location.step);
        let end_index = count_writes_before(return_location.step);
        let written_cells = writes[start_index..end_index].iter().map(|write| write.cell);
        Cell::iter_board(args.size)
            .map(|cell| cell.offset_by(args.tr, args.tc))
            .filter(|&cell| cell != args.special())
            .chain(written_cells)
            .any(|cell| self.incorrect_cells.contains(&cell))
    }

    /// Searches `call` and its subtree for violations. `args` are its correct arguments.
    fn visit_call(&mut self, call: &LoggedCall, args: Args) {
        let call_step = u64::from(call.call_location.step);
        let is_after_violation =
            self.first_violation.is_some_and(|violation| violation.step < call_step);
        if is_after_violation || !self.has_incorrect_result(call, args) {
            return;
        }
        if args.size < 2 {
            self.visit_leaf_call(call, args);
            return;
        }
        let unwritten_quadrant = self.check_tile_writes(call, args);
        let unvisited_quadrant = self.check_callees(call, args);
        let Some(return_location) = call.return_location else { return };
        let kind = match (unwritten_quadrant, unvisited_quadrant) {
            (Some(quadrant), _) => ViolationKind::MissingWrite(quadrant),
            // The calls on single cells are optional.
            (None, Some(quadrant)) if args.size > 2 => ViolationKind::MissingCall(quadrant),
            _ => return,
        };
        let related_line =
            self.find_related_line(call, args, kind).or(return_location.related_line);
        self.record_violation(StepLocation { related_line, ..return_location }, args, kind);
    }

    /// Checks the arguments of each callee of `call`, and visits those that are correct. Returns the
    /// first quadrant of `args` that has no callee.
    fn check_callees(&mut self, call: &LoggedCall, args: Args) -> Option<Quadrant> {
        let mut unvisited_quadrants = Quadrant::ALL.to_vec();
        for callee in self.run_log.iter_callees(call) {
            let quadrant = find_nearest_quadrant(callee, args, &unvisited_quadrants);
            let expected = args.compute_child_args(quadrant);
            let violation_kind = if count_bounds_differences(callee.sub_board, expected) > 0 {
                Some(ViolationKind::WrongSubBoard { actual: callee.sub_board, quadrant })
            } else if !unvisited_quadrants.contains(&quadrant) {
                Some(ViolationKind::DuplicateCall(quadrant))
            } else if let Some(actual) = callee.sub_board.and_then(|sub_board| sub_board.special)
                && actual != expected.special()
                && expected.size > 1
            {
                Some(ViolationKind::WrongSpecialSquare { actual, quadrant })
            } else {
                None
            };
            unvisited_quadrants.retain(|&unvisited| unvisited != quadrant);
            match violation_kind {
                Some(kind) if self.has_incorrect_result(callee, expected) => {
                    self.record_violation(callee.call_location, args, kind);
                }
                Some(_) => {}
                None => self.visit_call(callee, expected),
            }
        }
        unvisited_quadrants.first().copied()
    }

    /// Returns the line at which `call` handles the same quadrant as the violation `kind`: that of
    /// the callee for a missing write, and that of the write for a missing callee.
    fn find_related_line(
        &self,
        call: &LoggedCall,
        args: Args,
        kind: ViolationKind,
    ) -> Option<usize> {
        match kind {
            ViolationKind::MissingWrite(quadrant) => {
                let origin = args.compute_child_args(quadrant).origin();
                let callee = self.run_log.iter_callees(call).find(|callee| {
                    callee.sub_board.is_some_and(|sub_board| sub_board.origin == origin)
                })?;
                Some(callee.call_location.line)
            }
            ViolationKind::MissingCall(quadrant) => {
                let writes = self.run_log.collect_tile_writes(call, args);
                let center_cell = args.get_center_cell(quadrant);
                Some(writes.iter().find(|write| write.cell == center_cell)?.location.line)
            }
            _ => None,
        }
    }

    /// Checks `call` on the single cell `args`. It may write that cell, and must not recurse.
    fn visit_leaf_call(&mut self, call: &LoggedCall, args: Args) {
        let run_log = self.run_log;
        let has_callees = !call.callee_indices.is_empty();
        let write_locations = run_log
            .iter_writes(call)
            .filter(|write| has_callees || write.cell != args.origin())
            .map(|write| write.location);
        let call_locations = run_log.iter_callees(call).map(|callee| callee.call_location);
        let has_crashed_off_board = call.return_location.is_none()
            && matches!(run_log.crash, Some(RuntimeError::OutOfRange { is_watched: true, .. }));
        let location =
            match write_locations.chain(call_locations).min_by_key(|location| location.step) {
                Some(location) => location,
                None if has_crashed_off_board => run_log.last_location,
                None => return,
            };
        // The missing base case explains any other violation at the same step, such as the crash.
        self.first_violation.take_if(|violation| violation.step == u64::from(location.step));
        self.record_violation(location, args, ViolationKind::MissingBaseCase);
    }

    /// Checks the writes that form the tile of `call`. Returns the first quadrant of `args` whose
    /// cell of that tile is never written.
    fn check_tile_writes(&mut self, call: &LoggedCall, args: Args) -> Option<Quadrant> {
        let mut pending_quadrants = Quadrant::ALL.to_vec();
        pending_quadrants.retain(|&quadrant| quadrant != args.special_quadrant());
        let writes = self.run_log.collect_tile_writes(call, args);
        let is_ever_written = |quadrant: Quadrant| {
            writes.iter().any(|write| write.cell == args.get_center_cell(quadrant))
        };
        for (index, write) in writes.iter().enumerate().take(MAX_CHECKED_WRITES) {
            let LoggedWrite { cell, label, location } = *write;
            let kind = if args.tile_cells().contains(&cell) {
                pending_quadrants.retain(|&quadrant| args.get_center_cell(quadrant) != cell);
                let expected = writes[0].label;
                if label == expected {
                    continue;
                }
                ViolationKind::InconsistentLabel { cell, label, expected }
            } else if index < call.write_indices.len() {
                classify_out_of_tile_write(cell, args, &pending_quadrants, is_ever_written)
            } else {
                // The remaining writes are those of leaf calls, which `visit_leaf_call` checks.
                continue;
            };
            // Some programs write all four center cells and then restore the special one.
            let is_tile_incomplete = !pending_quadrants.iter().copied().all(is_ever_written);
            if is_tile_incomplete
                || call.return_location.is_none()
                || self.incorrect_cells.contains(&cell)
            {
                self.record_violation(location, args, kind);
            }
        }
        pending_quadrants.first().copied()
    }
}

/// Returns the quadrant of `args` that `callee` most likely corresponds to. The origin and the size
/// count twice as much as the special square, and `unvisited_quadrants` are preferred.
fn find_nearest_quadrant(
    callee: &LoggedCall,
    args: Args,
    unvisited_quadrants: &[Quadrant],
) -> Quadrant {
    let measure_distance = |quadrant: &Quadrant| {
        let expected = args.compute_child_args(*quadrant);
        let distance = count_bounds_differences(callee.sub_board, expected)
            + count_argument_differences(callee.sub_board, expected);
        if unvisited_quadrants.contains(quadrant) {
            distance
        } else {
            distance + VISITED_QUADRANT_PENALTY
        }
    };
    Quadrant::ALL.into_iter().min_by_key(measure_distance).expect("there are four quadrants")
}

/// Classifies a write to `cell`, which is not part of the tile of `args`.
///
/// `pending_quadrants` are those whose cell of the tile has not been written yet, and
/// `is_ever_written` returns whether the call writes the cell of a quadrant at any time.
fn classify_out_of_tile_write(
    cell: Cell,
    args: Args,
    pending_quadrants: &[Quadrant],
    is_ever_written: impl Fn(Quadrant) -> bool,
) -> ViolationKind {
    if cell == args.special() {
        return ViolationKind::SpecialSquareOverwritten(cell);
    }
    if cell == args.get_center_cell(args.special_quadrant())
        && pending_quadrants.iter().all(|&quadrant| is_ever_written(quadrant))
    {
        return ViolationKind::ExtraWrite(cell);
    }
    let nearest_quadrant = pending_quadrants.iter().copied().min_by_key(|&quadrant| {
        let center_cell = args.get_center_cell(quadrant);
        let distance = (center_cell.row - cell.row).abs() + (center_cell.col - cell.col).abs();
        (is_ever_written(quadrant), distance)
    });
    match nearest_quadrant {
        Some(quadrant) => ViolationKind::MisplacedWrite { cell, quadrant },
        None => ViolationKind::ExtraWrite(cell),
    }
}
