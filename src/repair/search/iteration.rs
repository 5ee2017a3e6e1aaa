//! One iteration of the search: generates all mutations of one candidate for one failing problem.

use std::cmp::Reverse;
use std::rc::Rc;

use super::candidate::RepairCandidate;
use super::line_changes::{self, LineHint};
use super::ranking::{IterationBaseline, MeasuredMutation};
use super::state::RepairSearch;
use super::task::RepairValidator;
use crate::analysis::{RunDistance, RunLimit};
use crate::repair::{MutantRunner, Mutation};
use crate::tiler::Problem;

/// The most mutations of one iteration that become candidates.
const MAX_RETAINED_MUTATIONS: usize = 8;
const MAX_RETAINED_MULTI_SITE_MUTATIONS: usize = 2;

/// The highest cost of a mutation that changes one token.
const MAX_SINGLE_TOKEN_COST: u32 = 5;

/// Problems of side 4 are targeted first.
const PREFERRED_SIDE_EXPONENT: u32 = 2;

/// For each factor of 2 between its side and the preferred one, a problem is delayed by this many
/// problems of the preferred side.
const DELAY_PER_SIDE_EXPONENT: usize = 2;

/// In a combination, a mutation may lose its individual gain divided by this.
const GAIN_TOLERANCE_DIVISOR: u32 = 4;

/// A problem, and a candidate's distance from a correct run on it.
#[derive(Clone, Copy)]
struct MeasuredProblem {
    problem: Problem,
    distance: RunDistance,
}

/// Mutations that are applied together, and the total distance of the result.
struct MutationSet {
    mutations: Vec<Mutation>,
    distance: RunDistance,
}

impl<V: RepairValidator> RepairSearch<'_, V> {
    /// Returns the best mutants of `candidate`, followed by `candidate` itself for its next iteration.
    /// Returns `None` if it cannot be run, or has been expanded on all problems that it fails.
    pub async fn expand_candidate(
        &mut self,
        candidate: RepairCandidate,
    ) -> Option<Vec<RepairCandidate>> {
        let mut runner = self.create_runner(&candidate.text)?;
        let total_distance = self.measure_total_distance(&mut runner, u32::MAX)?;
        let target = self.select_target_problem(&mut runner, &candidate)?;
        let baseline = IterationBaseline {
            target_problem: target.problem,
            target_distance: target.distance,
            total_distance,
        };
        let mut successors: Vec<RepairCandidate> = Vec::new();
        for mutation_set in self.find_best_mutations(&baseline, &mut runner).await? {
            successors.extend(self.derive_candidate(&candidate, &runner, &mutation_set));
        }
        let iteration_count = candidate.iteration_count + 1;
        successors.push(RepairCandidate { distance: total_distance, iteration_count, ..candidate });
        Some(successors)
    }

    /// Returns the problems on which the program of `runner` places wrong tiles or, if there are
    /// none, those on which it repeats labels.
    fn list_failing_problems(&self, runner: &mut MutantRunner) -> Vec<MeasuredProblem> {
        let mut failures: Vec<MeasuredProblem> = Vec::new();
        for &problem in &self.problems {
            if let Some(distance) = self.measure_problem_distance(runner, problem) {
                failures.push(MeasuredProblem { problem, distance });
            }
        }
        let has_wrong_tiles = |failure: &MeasuredProblem| failure.distance.shape_penalty > 0;
        if failures.iter().any(has_wrong_tiles) {
            failures.retain(has_wrong_tiles);
        } else {
            failures.retain(|failure| failure.distance.duplicate_label_count > 0);
        }
        failures
    }

    /// Returns the failing problem for the next iteration on `candidate`, or `None` if none is left.
    ///
    /// For the original program the smallest comes first, because a single bug is found fastest on
    /// it. Then the sides alternate, each from its most distant problem, which exposes several bugs
    /// at once.
    fn select_target_problem(
        &self,
        runner: &mut MutantRunner,
        candidate: &RepairCandidate,
    ) -> Option<MeasuredProblem> {
        let mut failures = self.list_failing_problems(runner);
        let mut targets: Vec<MeasuredProblem> = Vec::new();
        if candidate.mutation_count == 0 {
            targets.extend(failures.first());
        }
        failures.sort_by_key(|failure| Reverse(failure.distance.total_penalty()));
        let mut indexes: Vec<usize> = (0..failures.len()).collect();
        indexes.sort_by_key(|&index| {
            let problem = failures[index].problem;
            let rank_within_side = failures[..index]
                .iter()
                .filter(|failure| failure.problem.side() == problem.side())
                .count();
            let exponent_difference = problem.side_exponent().abs_diff(PREFERRED_SIDE_EXPONENT);
            (
                rank_within_side + DELAY_PER_SIDE_EXPONENT * exponent_difference as usize,
                problem.side(),
            )
        });
        targets.extend(indexes.into_iter().map(|index| failures[index]));
        targets.get(candidate.iteration_count).copied()
    }

    /// Returns the best single mutations for the target of `baseline`, and then their combination if
    /// there is one. Returns `None` if the target cannot be run.
    async fn find_best_mutations(
        &mut self,
        baseline: &IterationBaseline,
        runner: &mut MutantRunner,
    ) -> Option<Vec<MutationSet>> {
        let problem = baseline.target_problem;
        let failed_run = runner
            .run_problem(problem, RunLimit::Fuel(self.validator.compute_fuel_limit(problem)))?;
        let executed_sites = runner.find_executed_sites(problem, self.compute_run_limit(problem));
        let mut mutations = runner.generate_expression_mutations(&executed_sites);
        mutations.extend(runner.generate_statement_mutations(&executed_sites, &failed_run));
        let mut best_mutations =
            self.rank_mutations(baseline, runner, mutations, MAX_RETAINED_MUTATIONS).await;
        let combination = self.combine_independent_mutations(baseline, runner, &best_mutations);

        // A large mutation with zero `total_penalty` may still cost more than a multi-site mutation.
        let is_small_fix = |measured_mutation: &MeasuredMutation| {
            measured_mutation.distance.total_penalty() == 0
                && measured_mutation.mutation.cost <= MAX_SINGLE_TOKEN_COST
        };
        let is_fixed = best_mutations.iter().any(is_small_fix)
            || combination
                .as_ref()
                .is_some_and(|combination| combination.distance.total_penalty() == 0);
        if !is_fixed {
            let mutations = runner.generate_multi_site_mutations(&executed_sites);
            best_mutations.extend(
                self.rank_mutations(baseline, runner, mutations, MAX_RETAINED_MULTI_SITE_MUTATIONS)
                    .await,
            );
        }
        let single_mutations = best_mutations.into_iter().map(|measured_mutation| MutationSet {
            mutations: vec![measured_mutation.mutation],
            distance: measured_mutation.distance,
        });
        Some(single_mutations.chain(combination).collect())
    }

    /// Combines the first of `best_mutations` with each later one that changes other lines and gains
    /// nearly as much in the combination as alone. Returns `None` if there is no such mutation.
    fn combine_independent_mutations(
        &self,
        baseline: &IterationBaseline,
        runner: &mut MutantRunner,
        best_mutations: &[MeasuredMutation],
    ) -> Option<MutationSet> {
        let (best_mutation, remaining_mutations) = best_mutations.split_first()?;
        let mut merged_mutation = best_mutation.mutation.clone();
        let mut combination = MutationSet {
            mutations: vec![best_mutation.mutation.clone()],
            distance: best_mutation.distance,
        };
        for MeasuredMutation { mutation, distance } in remaining_mutations {
            let changed_lines = runner.find_affected_lines(&merged_mutation);
            if runner.find_affected_lines(mutation).iter().any(|line| changed_lines.contains(line))
            {
                continue;
            }
            let gain = baseline.total_distance.total_penalty() - distance.total_penalty();
            let min_gain = gain - gain / GAIN_TOLERANCE_DIVISOR;
            let Some(max_penalty) = combination.distance.total_penalty().checked_sub(min_gain)
            else {
                continue;
            };
            let extended_mutation = merged_mutation.merge_with(mutation);
            if let Some(extended_distance) = runner
                .run_with_mutation(&extended_mutation, |runner| {
                    self.measure_total_distance(runner, max_penalty)
                })
            {
                merged_mutation = extended_mutation;
                combination.distance = extended_distance;
                combination.mutations.push(mutation.clone());
            }
        }
        if combination.mutations.len() > 1 { Some(combination) } else { None }
    }

    /// Returns `parent`, whose program `runner` has, with `mutation_set` applied. Returns `None` if
    /// the result cannot be rendered or was visited before.
    fn derive_candidate(
        &mut self,
        parent: &RepairCandidate,
        runner: &MutantRunner,
        mutation_set: &MutationSet,
    ) -> Option<RepairCandidate> {
        let mutations = &mutation_set.mutations;
        let merged_mutation =
            mutations.iter().cloned().reduce(|merged, mutation| merged.merge_with(&mutation))?;
        let text: Rc<str> = runner.render_mutated_source(&merged_mutation)?.into();
        if !self.visited_sources.insert(text.clone()) {
            return None;
        }
        let mut hints = parent.hints.clone();
        for mutation in mutations {
            for parent_line in runner.find_affected_lines(mutation) {
                let line = line_changes::map_to_original_line(
                    self.task.source_text,
                    &parent.text,
                    parent_line,
                );
                hints.push(LineHint { line, hint: mutation.hint.clone() });
            }
        }
        Some(RepairCandidate {
            text,
            distance: mutation_set.distance,
            cost: parent.cost + merged_mutation.cost,
            hints,
            mutation_count: parent.mutation_count + mutations.len(),
            iteration_count: 0,
        })
    }
}
