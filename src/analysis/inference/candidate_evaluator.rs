//! Prepares and scores the runs of a candidate, and charges them to the instruction budget.

use super::board_detection::{detect_board_from_source, detect_board_from_writes};
use super::board_location::BoardLocation;
use super::candidates::RoleCandidate;
use super::initialization_plan::{InitializationPlan, PreparedRun, SizeInput};
use super::limits::TRIAL_FUEL;
use super::probes::PROBE_SIZE_INPUT;
use super::search_space::{ProbeInitialization, RoleSearchSpace};
use super::trial::run_trial;
use super::trial_score::TrialScore;
use crate::interpreter::LoadError;
use crate::tiler::Problem;

/// The fixed cost of preparing a trial, in instructions. It makes the budget bound the time even if
/// every trial fails immediately.
const TRIAL_OVERHEAD_INSTRUCTIONS: i64 = 4000;

/// The bytes of heap whose cloning is charged as one instruction. Each global also counts as one.
const CLONED_BYTES_PER_INSTRUCTION: usize = 16;

/// The most candidates that are run to detect the board. It needs only one that reaches a write.
const MAX_BOARD_DETECTION_RUNS: usize = 24;

/// The fuel of each such run. It needs only the first few writes, not a whole trial.
const BOARD_DETECTION_FUEL: i64 = TRIAL_FUEL / 10;

/// The largest side for such a run, so that it reaches its writes within that fuel.
const MAX_BOARD_DETECTION_SIDE: i64 = 8;

/// A candidate with the result of its trials.
pub(super) struct ScoredCandidate {
    pub candidate: RoleCandidate,
    pub score: TrialScore,
}

pub(super) struct CandidateEvaluator<'a> {
    pub search_space: &'a RoleSearchSpace<'a>,
    /// The board that all candidates share, once it has been detected.
    pub board_location: Option<BoardLocation>,
    /// The remaining instructions of the whole inference.
    budget: &'a mut i64,
}

impl<'a> CandidateEvaluator<'a> {
    pub fn new(search_space: &'a RoleSearchSpace<'a>, budget: &'a mut i64) -> Self {
        Self { search_space, board_location: None, budget }
    }

    pub fn is_budget_exhausted(&self) -> bool {
        *self.budget < 0
    }

    pub fn get_initialization(&self, candidate: &RoleCandidate) -> &'a ProbeInitialization {
        &self.search_space.initializations[candidate.initialization_index]
    }

    /// Sets `board_location`, unless it is known, from the first of `candidates` that writes to an
    /// array. If none does, it falls back to the source text.
    pub fn detect_board(&mut self, candidates: &[RoleCandidate]) {
        if self.board_location.is_some() || candidates.is_empty() {
            return;
        }
        let mut detection_candidates = candidates.iter().take(MAX_BOARD_DETECTION_RUNS);
        self.board_location =
            detection_candidates.find_map(|candidate| self.run_board_detection(candidate)).or_else(
                || detect_board_from_source(&self.search_space.initializations.first()?.program),
            );
    }

    fn run_board_detection(&mut self, candidate: &RoleCandidate) -> Option<BoardLocation> {
        *self.budget -= BOARD_DETECTION_FUEL;
        let first_call_side = if self.search_space.entry_point.has_first_call_in_source() {
            self.get_initialization(candidate).compute_first_call_side(&candidate.roles)
        } else {
            None
        };
        let setup_side = first_call_side.unwrap_or(PROBE_SIZE_INPUT);
        let side = setup_side.min(MAX_BOARD_DETECTION_SIDE);
        // With the special square in the last quadrant, most programs mark before they recurse.
        let problem = Problem::new(side, side - 1, side - 1).ok()?;
        let prepared_run = self.prepare_run(candidate, problem).ok()?;
        detect_board_from_writes(&prepared_run.vm, setup_side, BOARD_DETECTION_FUEL)
    }

    /// Returns the plan for `candidate`. Its two flags are determined after the search.
    pub fn build_initialization_plan(&self, candidate: &RoleCandidate) -> InitializationPlan {
        let size_input_index = self.get_initialization(candidate).size_input_index;
        InitializationPlan {
            size_input: size_input_index
                .map(|input_index| SizeInput { input_index, encoding: candidate.size_encoding }),
            board_location: self.board_location.clone(),
            call_override: self.search_space.call_override.clone(),
            is_first_call_overridden: false,
            has_input_sized_board: false,
        }
    }

    /// Returns the program at step 0 of `problem`, with the arguments that `candidate` implies.
    pub fn prepare_run(
        &self,
        candidate: &RoleCandidate,
        problem: Problem,
    ) -> Result<PreparedRun, LoadError> {
        let program = self.get_initialization(candidate).program.clone();
        let plan = self.build_initialization_plan(candidate);
        plan.prepare_run(self.search_space.entry_point, program, &candidate.roles, problem)
    }

    /// Returns the cost of preparing one trial of `candidate`, in instructions.
    fn estimate_preparation_cost(&self, candidate: &RoleCandidate) -> i64 {
        let global_count = self.search_space.entry_point.bytecode.globals.len();
        let heap_bytes = self.get_initialization(candidate).program.vm.heap().allocated_bytes();
        TRIAL_OVERHEAD_INSTRUCTIONS
            + (global_count + heap_bytes / CLONED_BYTES_PER_INSTRUCTION) as i64
    }

    /// Returns the total score of `candidate` on `problems`, stopping early if it is clearly wrong.
    /// Returns `None` if not even the first run can be prepared.
    pub fn score_candidate(
        &mut self,
        candidate: &RoleCandidate,
        problems: &[Problem],
    ) -> Option<TrialScore> {
        let target_function_index = self.search_space.entry_point.target_function_index;
        // A bug may affect only the first board, so a conventional signature runs on all `problems`.
        let is_conventional =
            candidate.evidence.is_input_independent && candidate.roles.is_row_first();
        let mut total_score: Option<TrialScore> = None;
        for &problem in problems {
            *self.budget -= self.estimate_preparation_cost(candidate);
            let Ok(PreparedRun { mut vm, .. }) = self.prepare_run(candidate, problem) else {
                break;
            };
            vm.set_fuel(TRIAL_FUEL);
            let score = total_score.get_or_insert_default();
            run_trial(&mut vm, target_function_index, &candidate.roles, problem, score);
            *self.budget -= TRIAL_FUEL - vm.fuel();
            if score.net_score() <= 0 && !score.has_covered_all_boards() && !is_conventional {
                break;
            }
        }
        total_score
    }
}
