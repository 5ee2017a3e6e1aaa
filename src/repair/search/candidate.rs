//! A node of the search.

use std::rc::Rc;

use super::line_changes::LineHint;
use crate::analysis::RunDistance;

/// Each mutation of typical cost and each iteration multiplies a candidate's rank by this factor.
/// A mutation must reduce the distance by as much to be expanded before its alternatives.
const MUTATION_PENALTY_FACTOR: f64 = 1.08;
const TYPICAL_MUTATION_COST: f64 = 3.0;

/// The program with zero or more mutations applied.
#[derive(Clone)]
pub struct RepairCandidate {
    pub text: Rc<str>,
    /// The distance from a correct run, summed over the search's problems.
    pub distance: RunDistance,
    /// The total cost of the mutations.
    pub cost: u32,
    pub hints: Vec<LineHint>,
    pub mutation_count: usize,
    /// The number of times that the candidate was expanded, each time on another failing problem.
    pub iteration_count: usize,
}

impl RepairCandidate {
    /// Returns the candidate for the unchanged source `text`.
    pub fn from_original(text: Rc<str>, distance: RunDistance) -> Self {
        Self { text, distance, cost: 0, hints: Vec::new(), mutation_count: 0, iteration_count: 0 }
    }

    /// Returns the candidate's rank. The candidate with the lowest rank is expanded first.
    pub fn compute_rank(&self) -> f64 {
        let exponent = f64::from(self.cost) / TYPICAL_MUTATION_COST + self.iteration_count as f64;
        (f64::from(self.distance.total_penalty()) + 1.0) * MUTATION_PENALTY_FACTOR.powf(exponent)
    }
}
