//! Runs a program on a list of problems, and summarises the results.

use std::rc::Rc;

use super::run_verifier::verify_run;
use crate::analysis::{ProgramModel, RunLimit, RunLog, TestHarness};
use crate::check::findings::{CheckNote, TilingKind};
use crate::check::{CheckReport, Verdict};
use crate::interpreter::{LoadError, LoadErrorKind};
use crate::job;
use crate::tiler::{Cell, Problem};

/// The instructions for all runs together. The textbook program needs about five million.
const TEST_INSTRUCTION_BUDGET: i64 = 1_000_000_000;

/// The fewest instructions for each cell that a run with a fuel limit gets.
const MIN_FUEL_PER_CELL: i64 = 300;

/// A run with a fuel limit gets this multiple of the instructions that completed runs have needed.
const FUEL_HEADROOM_FACTOR: i64 = 4;

/// The fixed cost of a run, as a number of additional cells.
const FUEL_OVERHEAD_CELLS: i64 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum TestPurpose {
    /// Counts the passing boards for a report, and yields before each run.
    Report,
    /// Validates a repair, and stops at the first failing board.
    Validation,
}

pub struct TestRunSummary {
    pub tested_board_count: usize,
    pub passed_board_count: usize,
    /// The findings for the first board with the most severe verdict. If every board has the
    /// algorithm's tiling, they are the convention and the notes of the last one.
    pub report: CheckReport,
    /// The run that `report` is about, if it does not pass.
    pub failed_run: Option<RunLog>,
    /// A note on the first write outside the board.
    pub off_board_write: Option<CheckNote>,
    /// The most distinct labels that a sampled run has written.
    pub max_distinct_label_count: usize,
    /// Whether two tiles of any board have the same label.
    pub has_duplicate_labels: bool,
    pub instruction_count: i64,
    fuel_per_cell: i64,
}

impl TestRunSummary {
    fn new() -> Self {
        // The report starts at the least severe verdict, and any more severe one replaces it.
        let mut report = CheckReport::new(0, None);
        report.confirmed_tiling = Some(TilingKind::DivideAndConquer);
        Self {
            tested_board_count: 0,
            passed_board_count: 0,
            report,
            failed_run: None,
            off_board_write: None,
            max_distinct_label_count: 0,
            has_duplicate_labels: false,
            instruction_count: 0,
            fuel_per_cell: MIN_FUEL_PER_CELL,
        }
    }

    /// Runs the program of `model` on `problems`, in order. Returns an error if the program cannot
    /// be run and has not failed yet, or if it only draws the tiles and has no board.
    pub async fn run_tests(
        model: &Rc<ProgramModel>,
        problems: &[Problem],
        purpose: TestPurpose,
    ) -> Result<Self, LoadError> {
        let mut harness = TestHarness::new(model.clone());
        let mut summary = Self::new();
        let mut last_passed_run: Option<RunLog> = None;
        // `None` until a board with several tiles has been run.
        let mut is_drawing_only: Option<bool> = None;
        for &problem in problems {
            match purpose {
                TestPurpose::Report => job::yield_progress(0.0).await,
                TestPurpose::Validation if summary.failed_run.is_some() => break,
                TestPurpose::Validation => {}
            }
            if harness.instruction_count > TEST_INSTRUCTION_BUDGET {
                summary.record_budget_exhaustion(problem);
                break;
            }
            let Some(run_log) = summary.run_problem(&mut harness, problem)? else { break };
            // On side 2, a program whose base case is too early marks nothing either.
            if problem.side() > 2 && is_drawing_only != Some(false) {
                is_drawing_only = Some(run_log.is_drawing_only());
            }
            if let Some(passed_run) = summary.record_run(run_log) {
                last_passed_run = Some(passed_run);
            }
        }
        if is_drawing_only == Some(true) {
            let error_kind = LoadErrorKind::NoBoard(model.function_name.clone());
            return Err(error_kind.into_line_error(model.function_line()));
        }
        if summary.report.verdict() == Verdict::Algorithm
            && let Some(run_log) = last_passed_run
        {
            summary.report = build_passing_report(&run_log);
        }
        summary.instruction_count = harness.instruction_count;
        Ok(summary)
    }

    /// Returns enough instructions for any terminating version of the program to solve `problem`.
    pub fn compute_fuel_limit(&self, problem: Problem) -> i64 {
        self.fuel_per_cell * (problem.cell_count() as i64 + FUEL_OVERHEAD_CELLS)
    }

    /// Runs `problem`. Returns `None` if it cannot be run, but the earlier results are sufficient.
    fn run_problem(
        &self,
        harness: &mut TestHarness,
        problem: Problem,
    ) -> Result<Option<RunLog>, LoadError> {
        // Only the first failing run must have the step numbers of a recording.
        let limit = if self.failed_run.is_some() {
            RunLimit::Fuel(self.compute_fuel_limit(problem))
        } else {
            RunLimit::Full
        };
        let is_invalid = self.report.verdict() == Verdict::Invalid;
        match harness.run_problem(problem, limit) {
            Ok(RunLog { load_error: Some(error), .. }) if !is_invalid => Err(error),
            Ok(run_log) => Ok(Some(run_log)),
            Err(LoadError { kind: LoadErrorKind::BoardArrayTooSmall { .. }, .. })
                if self.tested_board_count > 0 =>
            {
                Ok(None)
            }
            Err(_) if is_invalid => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Records that no instructions are left for `problem`.
    fn record_budget_exhaustion(&mut self, problem: Problem) {
        if self.failed_run.is_none() {
            self.report = CheckReport::new(problem.side(), None);
            self.report
                .notes
                .push(CheckNote::TooSlow { tested_board_count: self.tested_board_count });
        }
    }

    /// Adds `run_log` to the summary, and returns it if it passes.
    fn record_run(&mut self, run_log: RunLog) -> Option<RunLog> {
        self.record_statistics(&run_log);
        let distance = run_log.compute_board_distance();
        self.has_duplicate_labels |= distance.duplicate_label_count > 0;
        if distance.shape_penalty == 0 && distance.duplicate_label_count == 0 {
            self.passed_board_count += 1;
            return Some(run_log);
        }
        let previous_verdict = self.report.verdict();
        // Such a run neither passes nor replaces the report, so it need not be verified.
        if previous_verdict == Verdict::Invalid
            && distance.shape_penalty > 0
            && !run_log.is_covered()
        {
            return None;
        }
        let report = verify_run(&run_log);
        let verdict = report.verdict();
        let is_more_severe = verdict > previous_verdict;
        if is_more_severe {
            self.report = report;
        }
        if verdict.is_pass() {
            self.passed_board_count += 1;
            return Some(run_log);
        }
        if is_more_severe {
            self.failed_run = Some(run_log);
        }
        None
    }

    /// Updates the fields that do not depend on whether `run_log` passes.
    fn record_statistics(&mut self, run_log: &RunLog) {
        self.tested_board_count += 1;
        if self.off_board_write.is_none()
            && let Some((cell, line)) = run_log.find_off_board_write()
        {
            self.off_board_write = Some(CheckNote::OffBoardWrite { cell, line });
        }
        if run_log.has_completed() {
            let cell_count = run_log.problem.cell_count() as i64;
            let fuel_per_cell = FUEL_HEADROOM_FACTOR * run_log.instruction_count / cell_count;
            self.fuel_per_cell = self.fuel_per_cell.max(fuel_per_cell);
        }
        // Labels are counted on the first board of each side only.
        if run_log.problem.special() == Cell::new(0, 0) || self.tested_board_count == 1 {
            self.max_distinct_label_count =
                self.max_distinct_label_count.max(run_log.count_distinct_labels());
        }
    }
}

/// Returns the report for a program that passes every board, from its last run, `run_log`.
fn build_passing_report(run_log: &RunLog) -> CheckReport {
    let report = verify_run(run_log);
    let problem = run_log.problem;
    let notes = report
        .notes
        .into_iter()
        .map(|note| CheckNote::OnBoard { problem, note: Box::new(note) })
        .collect();
    CheckReport { special: None, board: None, notes, ..report }
}
