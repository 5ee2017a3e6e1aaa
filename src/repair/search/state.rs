//! The state of a search: its test problems and its instruction budget.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::task::{RepairTask, RepairValidator};
use crate::analysis::{RunDistance, RunLimit};
use crate::job;
use crate::repair::MutantRunner;
use crate::tiler::{Cell, Problem};

/// Mutations are measured with every special square of these sides.
const EXHAUSTIVE_SIDES: [i64; 2] = [2, 4];

/// The side, row and column of each larger problem on which mutations are measured.
const SAMPLE_PROBLEMS: [(i64, i64, i64); 9] = [
    (8, 0, 0),
    (8, 1, 6),
    (8, 3, 4),
    (8, 4, 3),
    (8, 6, 1),
    (8, 7, 7),
    (8, 2, 2),
    (8, 5, 4),
    (16, 11, 6),
];

/// The estimated cost of inferring a program's model, in instructions.
pub const INFERENCE_COST_INSTRUCTIONS: i64 = 3_000_000;

/// The phases of a search, in order.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchPhase {
    /// Runs correct each wrong call, so that one bug does not mask the next.
    Guided,
    /// Runs are not corrected, because a program may make other calls than the usual ones
    /// intentionally.
    Unguided,
}

pub struct RepairSearch<'a, V> {
    pub task: RepairTask<'a>,
    pub validator: &'a V,
    /// The problems on which candidates are measured.
    pub problems: Vec<Problem>,
    /// The source text of each candidate of the current phase.
    pub visited_sources: BTreeSet<Rc<str>>,
    /// The number of likely compile errors in the original program.
    pub baseline_compile_error_count: usize,
    pub phase: SearchPhase,
    /// The instructions that all phases have used so far.
    pub instruction_count: i64,
}

impl<'a, V: RepairValidator> RepairSearch<'a, V> {
    pub fn new(task: RepairTask<'a>, validator: &'a V) -> Self {
        let mut problems: Vec<Problem> = Vec::new();
        for side in EXHAUSTIVE_SIDES {
            for special in Cell::iter_board(side) {
                problems.extend(Problem::new(side, special.row, special.col));
            }
        }
        for (side, row, col) in SAMPLE_PROBLEMS {
            problems.extend(Problem::new(side, row, col));
        }
        Self {
            task,
            validator,
            problems,
            visited_sources: BTreeSet::new(),
            baseline_compile_error_count: 0,
            phase: SearchPhase::Guided,
            instruction_count: 0,
        }
    }

    pub fn add_problem(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// Returns a runner for `source_text`, or `None` if it cannot be loaded with the original's model.
    pub fn create_runner(&self, source_text: &Rc<str>) -> Option<MutantRunner> {
        MutantRunner::from_source_text(self.task.model, source_text.clone())
    }

    /// Returns the limit of a run on `problem` in the current phase.
    pub fn compute_run_limit(&self, problem: Problem) -> RunLimit {
        let fuel = self.validator.compute_fuel_limit(problem);
        match self.phase {
            SearchPhase::Guided => RunLimit::Guided(fuel),
            SearchPhase::Unguided => RunLimit::Fuel(fuel),
        }
    }

    /// Returns the distance of the run on `problem` from a correct one, or `None` if it cannot be run.
    pub fn measure_problem_distance(
        &self,
        runner: &mut MutantRunner,
        problem: Problem,
    ) -> Option<RunDistance> {
        let run_log = runner.run_problem(problem, self.compute_run_limit(problem))?;
        if run_log.load_error.is_some() {
            return None;
        }
        Some(run_log.compute_distance())
    }

    /// Returns the sum of the distances on all problems. Returns `None` if a problem cannot be run,
    /// or as soon as the total penalty exceeds `max_penalty`.
    pub fn measure_total_distance(
        &self,
        runner: &mut MutantRunner,
        max_penalty: u32,
    ) -> Option<RunDistance> {
        let mut total_distance = RunDistance::default();
        for &problem in &self.problems {
            let run_log = runner.run_problem(problem, self.compute_run_limit(problem))?;
            total_distance += run_log.compute_distance();
            if total_distance.total_penalty() > max_penalty {
                return None;
            }
        }
        Some(total_distance)
    }

    /// Returns whether the current phase may execute more instructions.
    pub fn has_remaining_budget(&self) -> bool {
        /// The guided phase may use two thirds of the budget.
        const GUIDED_NUMERATOR: i64 = 2;
        const GUIDED_DENOMINATOR: i64 = 3;

        let budget = self.task.effort.instruction_budget();
        let phase_limit = match self.phase {
            SearchPhase::Guided => budget * GUIDED_NUMERATOR / GUIDED_DENOMINATOR,
            SearchPhase::Unguided => budget,
        };
        self.instruction_count < phase_limit
    }

    /// Moves the instruction count of `runner` to the search, and ends the job's time slice.
    pub async fn charge_budget(&mut self, runner: &mut MutantRunner) {
        self.instruction_count += std::mem::take(&mut runner.instruction_count);
        let budget = self.task.effort.instruction_budget();
        job::yield_progress(self.instruction_count as f64 / budget as f64).await;
    }
}
