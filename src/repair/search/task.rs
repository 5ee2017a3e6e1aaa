//! The inputs of a repair search.

use std::rc::Rc;

use crate::analysis::ProgramModel;
use crate::tiler::Problem;

/// The budget of a search. It is measured in instructions, not time, so that results are reproducible.
#[derive(Clone, Copy, Debug, Default)]
pub enum RepairEffort {
    #[default]
    Full,
    /// For one file among many.
    Batch,
}

impl RepairEffort {
    pub(super) fn instruction_budget(self) -> i64 {
        match self {
            Self::Full => 1_000_000_000,
            Self::Batch => 150_000_000,
        }
    }
}

/// A program to repair.
#[derive(Clone, Copy)]
pub struct RepairTask<'a> {
    pub source_text: &'a Rc<str>,
    /// The model that was inferred from `source_text`.
    pub model: &'a ProgramModel,
    /// A problem on which the program fails.
    pub failed_problem: Problem,
    pub effort: RepairEffort,
}

/// Decides whether a changed program is correct.
pub trait RepairValidator {
    /// Returns a number of instructions that any terminating version of the program needs at most
    /// for `problem`.
    fn compute_fuel_limit(&self, problem: Problem) -> i64;

    /// Tests `source_text` as a new file, without reusing the original program's model.
    async fn validate_source(&self, source_text: &Rc<str>) -> ValidationResult;
}

/// The result of [`RepairValidator::validate_source`].
pub struct ValidationResult {
    pub is_accepted: bool,
    /// The instructions that the test runs executed, which are charged to the search's budget.
    pub instruction_count: i64,
    /// A problem on which the program failed. The search adds it to those that it measures.
    pub failed_problem: Option<Problem>,
}

impl ValidationResult {
    /// The result for a program that is rejected without a complete test run.
    pub const REJECTED: Self =
        Self { is_accepted: false, instruction_count: 0, failed_problem: None };
}
