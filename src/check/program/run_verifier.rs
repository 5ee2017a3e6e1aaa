//! Verifies one run of a program: its final board and, where that is ambiguous, its steps.

use crate::analysis::{RunLog, ViolationKind};
use crate::check::findings::{CheckNote, RunFailure};
use crate::check::tiling::{Board, verify_tiling};
use crate::check::{CheckReport, Verdict};
use crate::interpreter::RuntimeError;

/// Returns the findings for the run in `run_log`.
pub fn verify_run(run_log: &RunLog) -> CheckReport {
    let special = run_log.problem.special();
    let board = Board::from_marks(run_log.problem.side(), |cell| run_log.get_final_label(cell));
    let mut report = verify_tiling(&board, Some(special));
    report.special = Some(special);
    report.board = Some(board);
    report.run_failure = find_run_failure(run_log, &report);
    match report.run_failure {
        // The board is incomplete, so its faults are inconclusive.
        Some(RunFailure::StepLimitReached) => {
            report.faults.clear();
            report.omitted_fault_count = 0;
        }
        Some(RunFailure::SharedLabels) => report.notes = vec![CheckNote::SharedLabels],
        // The labelling of an incorrect run is irrelevant.
        Some(_) => {
            report.notes.clear();
            report.convention = None;
        }
        None => {}
    }
    report
}

/// Returns what the run in `run_log` adds to `board_report`, the findings for its final board.
fn find_run_failure(run_log: &RunLog, board_report: &CheckReport) -> Option<RunFailure> {
    let find_violation_kind = || run_log.find_first_violation().map(|violation| violation.kind);
    if run_log.crash == Some(RuntimeError::TooManySteps)
        && matches!(find_violation_kind(), Some(ViolationKind::Crash(_)))
    {
        return Some(RunFailure::StepLimitReached);
    }
    if !run_log.has_completed() {
        return Some(RunFailure::Incomplete);
    }
    if run_log.get_final_label(run_log.problem.special()).is_some() {
        return Some(RunFailure::SpecialSquareWritten);
    }
    match board_report.verdict() {
        Verdict::Invalid => Some(RunFailure::InvalidTiling),
        // Unlike a printed board, a run shows which cells each call has marked.
        Verdict::Unclear => match find_violation_kind()? {
            ViolationKind::DuplicateLabel { .. } => None,
            _ => Some(RunFailure::WrongStep),
        },
        Verdict::Algorithm => {
            let has_irregular_numbering = !board_report.highlighted_cells.is_empty();
            let has_shared_labels = has_irregular_numbering
                && run_log.compute_board_distance().duplicate_label_count > 0
                && find_violation_kind().is_some();
            has_shared_labels.then_some(RunFailure::SharedLabels)
        }
        Verdict::Valid => None,
    }
}
