//! Measures mutations, and retains those that reduce the distance most for their cost.

use super::state::{INFERENCE_COST_INSTRUCTIONS, RepairSearch};
use super::task::RepairValidator;
use crate::analysis::RunDistance;
use crate::repair::{MutantRunner, Mutation};
use crate::tiler::Problem;

/// The most retained mutations that change the same lines.
const MAX_RETAINED_MUTATIONS_PER_LINE: usize = 2;

/// Added to every cost, so that the cheapest mutations do not rank first with a negligible gain.
const BASE_MUTATION_COST: u32 = 4;

const MUTATIONS_PER_TIME_SLICE: usize = 64;

/// The distances of a candidate before any mutation of the current iteration.
pub struct IterationBaseline {
    pub target_problem: Problem,
    /// The distance on `target_problem`.
    pub target_distance: RunDistance,
    /// The distance summed over all problems.
    pub total_distance: RunDistance,
}

/// A mutation, and the total distance of the program with it applied.
pub struct MeasuredMutation {
    pub mutation: Mutation,
    pub distance: RunDistance,
}

fn compute_weight(mutation: &Mutation) -> f64 {
    f64::from(mutation.cost + BASE_MUTATION_COST)
}

impl IterationBaseline {
    /// Returns the reduction of the total penalty for each unit of the mutation's weight.
    fn compute_score(&self, measured_mutation: &MeasuredMutation) -> f64 {
        let gain = self.total_distance.total_penalty() - measured_mutation.distance.total_penalty();
        f64::from(gain) / compute_weight(&measured_mutation.mutation)
    }

    /// Returns the highest total penalty with which `mutation` scores more than `min_score`.
    fn compute_max_penalty(&self, mutation: &Mutation, min_score: f64) -> u32 {
        let min_gain = min_score * compute_weight(mutation);
        (f64::from(self.total_distance.total_penalty()) - min_gain - 1.0).max(0.0) as u32
    }
}

impl<V: RepairValidator> RepairSearch<'_, V> {
    /// Measures `mutations` in order of cost, and returns the `max_count` best, by descending score.
    /// Stops when the budget is exhausted, or at a mutation with no remaining penalty, which is
    /// added in front.
    pub async fn rank_mutations(
        &mut self,
        baseline: &IterationBaseline,
        runner: &mut MutantRunner,
        mut mutations: Vec<Mutation>,
        max_count: usize,
    ) -> Vec<MeasuredMutation> {
        let mut ranking: Vec<MeasuredMutation> = Vec::new();
        mutations.sort_by_key(|mutation| mutation.cost);
        for (index, mutation) in mutations.into_iter().enumerate() {
            if index.is_multiple_of(MUTATIONS_PER_TIME_SLICE)
                || runner.instruction_count > INFERENCE_COST_INSTRUCTIONS
            {
                self.charge_budget(runner).await;
                if !self.has_remaining_budget() {
                    break;
                }
            }
            let min_score = ranking
                .get(max_count - 1)
                .map_or(0.0, |last_entry| baseline.compute_score(last_entry));
            let max_penalty = baseline.compute_max_penalty(&mutation, min_score);
            let Some(distance) = self.measure_mutation(baseline, runner, &mutation, max_penalty)
            else {
                continue;
            };
            let measured_mutation = MeasuredMutation { mutation, distance };
            if distance.total_penalty() == 0 {
                ranking.insert(0, measured_mutation);
                break;
            }
            insert_into_ranking(&mut ranking, measured_mutation, baseline, runner);
            ranking.truncate(max_count);
        }
        self.charge_budget(runner).await;
        ranking
    }

    /// Returns the total distance with `mutation` applied. Returns `None` if the mutation does not
    /// improve the target problem, exceeds `max_penalty` or cannot be rendered as source text.
    fn measure_mutation(
        &self,
        baseline: &IterationBaseline,
        runner: &mut MutantRunner,
        mutation: &Mutation,
        max_penalty: u32,
    ) -> Option<RunDistance> {
        let total_distance = runner.run_with_mutation(mutation, |runner| {
            let target_distance = self.measure_problem_distance(runner, baseline.target_problem)?;
            if target_distance.total_penalty() >= baseline.target_distance.total_penalty() {
                return None;
            }
            self.measure_total_distance(runner, max_penalty)
        })?;
        runner.render_mutated_source(mutation)?;
        Some(total_distance)
    }
}

/// Inserts `measured_mutation` into `ranking`, which is sorted by descending score, and limits the
/// number of entries that change the same lines.
fn insert_into_ranking(
    ranking: &mut Vec<MeasuredMutation>,
    measured_mutation: MeasuredMutation,
    baseline: &IterationBaseline,
    runner: &MutantRunner,
) {
    let lines = runner.find_affected_lines(&measured_mutation.mutation);
    let changes_same_lines =
        |entry: &MeasuredMutation| runner.find_affected_lines(&entry.mutation) == lines;
    // Mutations of the same lines with the same distance are most likely equivalent.
    if ranking
        .iter()
        .any(|entry| entry.distance == measured_mutation.distance && changes_same_lines(entry))
    {
        return;
    }
    ranking.push(measured_mutation);
    ranking.sort_by(|left, right| {
        baseline.compute_score(right).total_cmp(&baseline.compute_score(left))
    });
    let mut same_line_indexes =
        (0..ranking.len()).filter(|&index| changes_same_lines(&ranking[index]));
    if let Some(index) = same_line_indexes.nth(MAX_RETAINED_MUTATIONS_PER_LINE) {
        ranking.remove(index);
    }
}
