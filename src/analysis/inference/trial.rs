//! Runs a program on one small board, and checks its calls and marks against a role assignment.

use std::collections::{BTreeMap, BTreeSet};

use super::limits::MAX_TRIAL_STEPS;
use super::role_assignment::RoleAssignment;
use super::sub_board::SubBoard;
use super::trial_score::TrialScore;
use crate::analysis::board_write::locate_cell;
use crate::analysis::call_tracker::CallTracker;
use crate::interpreter::{RecoveryMode, Vm, VmEvent};
use crate::tiler::{Cell, Problem};

/// The call depth that is allowed beyond the levels of the recursion, for the base case and helpers.
const CALL_DEPTH_MARGIN: usize = 3;

/// The most frames that one level of the recursion takes: the function, and a helper that calls it.
const MAX_FRAMES_PER_LEVEL: usize = 2;

/// A trial with a negative net score is aborted after this many invalid events, so that a wrong
/// candidate uses little of the budget.
const MAX_INVALID_EVENTS: i64 = 24;

/// A call places one tile, which covers three cells.
const MARKS_PER_CALL: u8 = 3;

/// The state of one trial.
struct Trial<'a> {
    roles: &'a RoleAssignment,
    problem: Problem,
    score: &'a mut TrialScore,
    /// The sub-board of each active call, or `None` if the call is not checked. A helper function
    /// inherits that of its caller.
    call_tracker: CallTracker<Option<SubBoard>>,
    covered_cells: BTreeSet<Cell>,
    /// The number of marks of each sub-board, by origin and size.
    mark_counts: BTreeMap<(Cell, i64), u8>,
}

/// Runs `vm`, which is at the first call of `target_function_index` on `problem`, and adds to
/// `score` how consistent the run is with `roles`.
pub(super) fn run_trial(
    vm: &mut Vm,
    target_function_index: u32,
    roles: &RoleAssignment,
    problem: Problem,
    score: &mut TrialScore,
) {
    let mut trial = Trial {
        roles,
        problem,
        score,
        call_tracker: CallTracker::new(target_function_index),
        covered_cells: BTreeSet::new(),
        mark_counts: BTreeMap::new(),
    };
    vm.set_recovery_mode(RecoveryMode::Trial);
    trial.run_steps(vm);
    let expected_cells = Cell::iter_board(problem.side()).filter(|&cell| cell != problem.special());
    if !expected_cells.eq(trial.covered_cells) {
        score.failed_board_count += 1;
    }
    score.has_unresolved_input |= vm.has_needed_unknown();
}

impl Trial<'_> {
    /// Steps `vm` until the program ends, fails, or is clearly inconsistent with the roles.
    fn run_steps(&mut self, vm: &mut Vm) {
        let level_count = self.problem.side_exponent() as usize;
        let expected_depth = level_count + CALL_DEPTH_MARGIN;
        let max_depth = MAX_FRAMES_PER_LEVEL * level_count + CALL_DEPTH_MARGIN;
        let initial_invalid_count = self.score.invalid_event_count;
        let mut deep_call_count = 0;
        for _ in 0..MAX_TRIAL_STEPS {
            let Ok(Some(event)) = vm.step() else { break };
            let depth = vm.call_depth();
            self.call_tracker.remove_ended_calls(vm);
            let enclosing_sub_board = self.call_tracker.innermost_data().copied().flatten();
            match event {
                // The recursion is infinite, and the calls after this one are more informative.
                VmEvent::Call if depth > max_depth => vm.force_return(),
                VmEvent::Call if self.call_tracker.is_in_target(vm) => {
                    let sub_board = self.check_call(vm, enclosing_sub_board);
                    self.call_tracker.push_call(vm, sub_board);
                }
                VmEvent::Call => self.call_tracker.push_call(vm, enclosing_sub_board),
                VmEvent::Write(write) => {
                    self.check_mark(
                        locate_cell(write, self.roles.first_index()),
                        enclosing_sub_board,
                    );
                }
                _ => {}
            }
            if event == VmEvent::Call && depth > expected_depth {
                deep_call_count += 1;
            }
            let invalid_count = self.score.invalid_event_count - initial_invalid_count;
            if deep_call_count > self.problem.call_count()
                || (invalid_count > MAX_INVALID_EVENTS && self.score.net_score() < 0)
            {
                break;
            }
        }
    }

    /// Checks that the call that `vm` has just entered covers a quadrant of `parent` and contains
    /// its special square. Returns its sub-board, or `None` if its own events cannot be checked.
    fn check_call(&mut self, vm: &Vm, parent: Option<SubBoard>) -> Option<SubBoard> {
        let Some(parent) = parent.filter(|parent| parent.size > 1) else {
            // Nothing below an invalid call or a single cell is checked, so one bug counts once.
            let is_first_call = vm.call_depth() <= 1;
            return if is_first_call { self.roles.read_sub_board(vm) } else { None };
        };
        let quadrant =
            self.roles.read_sub_board(vm).filter(|&child| parent.find_quadrant(child).is_some());
        self.score.record_event(quadrant.is_some());
        let sub_board = quadrant?;
        if self.roles.has_special() {
            let is_inside = sub_board.special.is_some_and(|cell| sub_board.contains(cell));
            self.score.record_special_square(is_inside);
        }
        Some(sub_board)
    }

    /// Records a write to `cell`, and checks that it is part of the center tile of `sub_board`.
    fn check_mark(&mut self, cell: Cell, sub_board: Option<SubBoard>) {
        self.covered_cells.insert(cell);
        self.score.write_count += 1;
        let Some(sub_board) = sub_board.filter(|sub_board| sub_board.size > 1) else { return };
        let mark_count = self.mark_counts.entry((sub_board.origin, sub_board.size)).or_default();
        *mark_count = mark_count.saturating_add(1);
        let is_valid = *mark_count <= MARKS_PER_CALL
            && sub_board.find_center_quadrant(cell).is_some()
            && sub_board.special != Some(cell)
            && cell != self.problem.special();
        self.score.record_mark(is_valid);
    }
}
