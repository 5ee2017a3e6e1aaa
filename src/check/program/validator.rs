//! Validates a repair by checking its source text like a new file.

use std::rc::Rc;

use super::problems::{MAX_EXHAUSTIVE_SIDE, generate_test_problems};
use super::test_run::{TestPurpose, TestRunSummary};
use crate::analysis::{MAX_USER_PROGRAM_SIDE, ProgramModel, SourceFile};
use crate::check::CheckOptions;
use crate::interpreter::find_syntax_error;
use crate::repair::{RepairValidator, ValidationResult};
use crate::tiler::Problem;

/// A program that writes no more distinct labels than this may repeat them intentionally.
const MAX_REUSABLE_LABELS: usize = 12;

/// A repair may not reduce the number of distinct labels below this.
const MIN_REUSED_LABELS: usize = 3;

/// Accepts a repair that passes every board and introduces no new problem into the original program.
pub struct TilingValidator<'a> {
    pub source: &'a SourceFile,
    /// The model of the original program.
    pub model: &'a ProgramModel,
    /// The test results of the original program.
    pub baseline: &'a TestRunSummary,
}

impl RepairValidator for TilingValidator<'_> {
    fn compute_fuel_limit(&self, problem: Problem) -> i64 {
        self.baseline.compute_fuel_limit(problem)
    }

    async fn validate_source(&self, source_text: &Rc<str>) -> ValidationResult {
        let language = self.source.language;
        let entry_call = self.source.entry_call.as_deref();
        let Ok(model) = ProgramModel::infer(source_text.clone(), language, entry_call).await else {
            return ValidationResult::REJECTED;
        };
        if self.needs_more_assumptions(&model)
            || find_syntax_error(source_text, language) != Ok(None)
        {
            return ValidationResult::REJECTED;
        }
        let problems = self.list_problems();
        let Ok(summary) =
            TestRunSummary::run_tests(&Rc::new(model), &problems, TestPurpose::Validation).await
        else {
            return ValidationResult::REJECTED;
        };
        ValidationResult {
            is_accepted: summary.report.verdict().is_pass()
                && summary.off_board_write.is_none()
                && self.has_acceptable_labels(&summary),
            instruction_count: summary.instruction_count,
            failed_problem: summary.failed_run.map(|run_log| run_log.problem),
        }
    }
}

impl TilingValidator<'_> {
    /// Returns whether `repaired_model` runs only with a synthesised variable, which a compiler would
    /// report as undeclared, or with a replaced first call, where the original does not.
    fn needs_more_assumptions(&self, repaired_model: &ProgramModel) -> bool {
        let has_new_variable = repaired_model
            .synthesized_variables
            .iter()
            .any(|name| !self.model.synthesized_variables.contains(name));
        let has_new_override = repaired_model.overridden_call_line.is_some()
            && self.model.overridden_call_line.is_none();
        has_new_variable || has_new_override
    }

    /// Returns the default problems and, if the original fails on a larger board, that board and
    /// the next larger one. A repair must remove such a bug, not move it to a larger side.
    fn list_problems(&self) -> Vec<Problem> {
        let mut problems = generate_test_problems(&CheckOptions::default());
        if let Some(failed_run) = &self.baseline.failed_run
            && failed_run.problem.side() > MAX_EXHAUSTIVE_SIDE
        {
            let special = failed_run.problem.special();
            let next_side = (2 * failed_run.problem.side()).min(MAX_USER_PROGRAM_SIDE);
            problems.push(failed_run.problem);
            problems.extend(Problem::new(next_side, special.row, special.col));
        }
        problems
    }

    /// Returns whether the repaired program's `summary` has a label for each tile, or repeats labels
    /// as the original intends. Giving every tile one of a few labels would hide a counter bug.
    fn has_acceptable_labels(&self, summary: &TestRunSummary) -> bool {
        if !summary.has_duplicate_labels {
            return true;
        }
        let original_count = self.baseline.max_distinct_label_count;
        let repaired_count = summary.max_distinct_label_count;
        if original_count > MAX_REUSABLE_LABELS {
            return repaired_count == original_count;
        }
        repaired_count >= original_count.min(MIN_REUSED_LABELS)
            && summary.report.convention.is_some()
    }
}
