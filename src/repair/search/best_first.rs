//! The best-first search over candidates, and the validation and minimisation of its result.

use std::rc::Rc;

use super::candidate::RepairCandidate;
use super::line_changes::{self, Repair};
use super::state::{INFERENCE_COST_INSTRUCTIONS, RepairSearch, SearchPhase};
use super::task::{RepairTask, RepairValidator};
use crate::analysis::{RunDistance, RunLimit};

const MAX_MUTATIONS_PER_REPAIR: usize = 16;

/// The most lines of a partial repair that are reported.
const MAX_PARTIAL_REPAIR_LINES: usize = 2;

/// Minimisation may use the search's budget divided by this, in addition to that budget.
const MINIMIZATION_BUDGET_DIVISOR: i64 = 4;

pub enum RepairOutcome {
    Found(Repair),
    /// `partial_repair_lines` are 1-based lines whose change reduced the distance most.
    NotFound {
        partial_repair_lines: Vec<usize>,
    },
}

/// Searches for the smallest change to the program of `task` that `validator` accepts.
pub async fn find_repair(task: RepairTask<'_>, validator: &impl RepairValidator) -> RepairOutcome {
    let mut search = RepairSearch::new(task, validator);
    let mut first_partial_lines: Vec<usize> = Vec::new();
    for phase in [SearchPhase::Guided, SearchPhase::Unguided] {
        match search.run_phase(phase).await {
            RepairOutcome::Found(repair) => return RepairOutcome::Found(repair),
            RepairOutcome::NotFound { partial_repair_lines } => {
                if first_partial_lines.is_empty() {
                    first_partial_lines = partial_repair_lines;
                }
            }
        }
    }
    RepairOutcome::NotFound { partial_repair_lines: first_partial_lines }
}

impl<V: RepairValidator> RepairSearch<'_, V> {
    /// Searches from the original program until a candidate is valid or the budget of `phase` is exhausted.
    async fn run_phase(&mut self, phase: SearchPhase) -> RepairOutcome {
        self.phase = phase;
        self.visited_sources.clear();
        let Some(initial_candidate) = self.build_initial_candidate() else {
            return RepairOutcome::NotFound { partial_repair_lines: Vec::new() };
        };
        let mut best_candidate = initial_candidate.clone();
        // Sorted by descending rank, so the best candidate is last.
        let mut queue = vec![initial_candidate];
        while self.has_remaining_budget()
            && let Some(candidate) = queue.pop()
        {
            let is_new = candidate.mutation_count > 0 && candidate.iteration_count == 0;
            if is_new
                && candidate.distance.shape_penalty == 0
                && self.validate_repair(&candidate.text).await
            {
                let text = self.minimize_repair(candidate.text).await;
                return RepairOutcome::Found(Repair::new(
                    self.task.source_text,
                    text,
                    &candidate.hints,
                ));
            }
            if candidate.compute_rank() < best_candidate.compute_rank() {
                best_candidate = candidate.clone();
            }
            if candidate.mutation_count < MAX_MUTATIONS_PER_REPAIR
                && let Some(successors) = self.expand_candidate(candidate).await
            {
                queue.extend(successors);
            }
            queue.sort_by(|left, right| right.compute_rank().total_cmp(&left.compute_rank()));
        }
        let mut partial_repair_lines: Vec<usize> =
            best_candidate.hints.iter().map(|hint| hint.line).collect();
        partial_repair_lines.dedup();
        partial_repair_lines.truncate(MAX_PARTIAL_REPAIR_LINES);
        RepairOutcome::NotFound { partial_repair_lines }
    }

    /// Returns the candidate for the original program, or `None` if it cannot be run. Removes the
    /// problems that are too large for the program's arrays.
    fn build_initial_candidate(&mut self) -> Option<RepairCandidate> {
        let mut runner = self.create_runner(self.task.source_text)?;
        self.baseline_compile_error_count = runner.count_compile_errors();
        self.problems.retain(|&problem| {
            let limit = RunLimit::Fuel(self.validator.compute_fuel_limit(problem));
            runner.run_problem(problem, limit).is_some()
        });
        self.add_problem(self.task.failed_problem);
        let distance = self.measure_total_distance(&mut runner, u32::MAX)?;
        Some(RepairCandidate::from_original(self.task.source_text.clone(), distance))
    }

    /// Returns whether `source_text` adds no compile error and the validator accepts it. A problem
    /// on which it fails is added to the search's problems.
    async fn validate_repair(&mut self, source_text: &Rc<str>) -> bool {
        self.instruction_count += INFERENCE_COST_INSTRUCTIONS;
        let compile_error_count =
            self.create_runner(source_text).map(|runner| runner.count_compile_errors());
        if compile_error_count
            .is_none_or(|error_count| error_count > self.baseline_compile_error_count)
        {
            return false;
        }
        let result = self.validator.validate_source(source_text).await;
        self.instruction_count += result.instruction_count;
        if let Some(problem) = result.failed_problem {
            self.add_problem(problem);
        }
        result.is_accepted
    }

    /// Returns the repaired `text` with each changed line reverted that a later change made unnecessary.
    async fn minimize_repair(&mut self, mut text: Rc<str>) -> Rc<str> {
        let instruction_limit = self.instruction_count
            + self.task.effort.instruction_budget() / MINIMIZATION_BUDGET_DIVISOR;
        let mut change_index = 0;
        while self.instruction_count < instruction_limit
            && let Some(reverted_text) =
                line_changes::revert_line_change(self.task.source_text, &text, change_index)
        {
            if self.is_equally_correct(&reverted_text, &text)
                && self.validate_repair(&reverted_text).await
            {
                text = reverted_text;
                change_index = 0;
            } else {
                change_index += 1;
            }
        }
        text
    }

    /// Returns whether `reverted_text` produces the correct tiles, and is correct by coincidence on
    /// no more problems than `repaired_text`.
    fn is_equally_correct(&self, reverted_text: &Rc<str>, repaired_text: &Rc<str>) -> bool {
        if let Some(reverted_distance) = self.measure_source_distance(reverted_text)
            && reverted_distance.shape_penalty == 0
            && let Some(repaired_distance) = self.measure_source_distance(repaired_text)
        {
            return reverted_distance.coincidence_penalty <= repaired_distance.coincidence_penalty;
        }
        false
    }

    fn measure_source_distance(&self, source_text: &Rc<str>) -> Option<RunDistance> {
        self.measure_total_distance(&mut self.create_runner(source_text)?, u32::MAX)
    }
}
