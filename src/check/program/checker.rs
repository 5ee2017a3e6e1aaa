//! Checks a source file: loads it, tests it, locates its first wrong step and searches for a repair.

use std::rc::Rc;

use super::problems::generate_test_problems;
use super::test_run::{TestPurpose, TestRunSummary};
use super::validator::TilingValidator;
use super::violation_faults::build_violation_faults;
use crate::analysis::{
    MAX_USER_PROGRAM_SIDE, ProgramModel, RunLog, SourceFile, Violation, ViolationKind,
};
use crate::check::findings::{CheckNote, Fault, FaultDetail};
use crate::check::{CheckError, CheckOptions, CheckReport, ProgramReport, Verdict};
use crate::interpreter::{Language, LoadError, LoadErrorKind, RuntimeError, find_syntax_error};
use crate::repair::{Repair, RepairOutcome, RepairTask, find_repair};

/// Checks the program in `source` on the boards that `options` select. Returns an error if it
/// cannot be loaded or run, or if there is no such board.
pub async fn check_program(
    source: &Rc<SourceFile>,
    options: &CheckOptions,
) -> Result<CheckReport, CheckError> {
    let to_check_error = |error: LoadError| convert_load_error(source, error);
    if let Some(side) = options.side
        && side > MAX_USER_PROGRAM_SIDE
    {
        return Err(to_check_error(LoadErrorKind::SideTooLarge { side }.into_file_error()));
    }
    let problems = generate_test_problems(options);
    if problems.is_empty() {
        return Err(CheckError::NoTestBoards);
    }
    let model =
        ProgramModel::infer(source.text.clone(), source.language, source.entry_call.as_deref())
            .await;
    let model = Rc::new(model.map_err(to_check_error)?);
    let syntax_error = find_syntax_error(&source.text, source.language).map_err(to_check_error)?;
    let summary = TestRunSummary::run_tests(&model, &problems, TestPurpose::Report)
        .await
        .map_err(to_check_error)?;

    let mut report = summary.report.clone();
    let mut program_report = ProgramReport {
        source: source.clone(),
        model: model.clone(),
        tested_board_count: summary.tested_board_count,
        passed_board_count: summary.passed_board_count,
        first_violation_step: None,
        repair: None,
        syntax_certainty: syntax_error.as_ref().map(|error| error.certainty),
    };
    if let Some(failed_run) = &summary.failed_run {
        let violation = failed_run.find_first_violation();
        if let Some(violation) = violation {
            program_report.first_violation_step = Some(violation.step);
            add_violation_findings(&mut report, violation, failed_run, &model);
        }
        let violation_kind = violation.map(|violation| violation.kind);
        // No change to the function enlarges its board array or removes a syntax error.
        if syntax_error.is_none()
            && !matches!(violation_kind, Some(ViolationKind::BoardTooSmall(_)))
        {
            let failed_problem = failed_run.problem;
            let task = RepairTask {
                source_text: &source.text,
                model: &model,
                failed_problem,
                effort: options.effort,
            };
            let validator = TilingValidator { source, model: &model, baseline: &summary };
            let outcome = find_repair(task, &validator).await;
            program_report.repair = record_repair_outcome(&mut report, outcome, violation_kind);
        }
    }
    if let Some(error) = syntax_error {
        let detail = FaultDetail::Syntax {
            source: source.clone(),
            cause: error.cause,
            certainty: error.certainty,
        };
        report.faults.insert(0, Fault::without_cells(detail));
    }
    if report.verdict().is_pass() {
        add_pass_caveats(&mut report, &summary, &model);
    }
    let tested_board_count = summary.tested_board_count;
    if tested_board_count < problems.len() && summary.report.verdict() != Verdict::Unclear {
        report.notes.push(CheckNote::FewerBoards { tested_board_count });
    }
    if let Some(line) = model.overridden_call_line {
        report.faults.push(Fault::without_cells(FaultDetail::OverriddenFirstCall { line }));
    }
    report.program_report = Some(program_report);
    Ok(report)
}

/// Returns the error to report for `error` in `source`.
fn convert_load_error(source: &Rc<SourceFile>, error: LoadError) -> CheckError {
    let is_syntax_error =
        matches!(error.kind, LoadErrorKind::Syntax | LoadErrorKind::MissingToken(_));
    if is_syntax_error && Language::has_unsupported_extension(&source.name) {
        return CheckError::UnsupportedFileType { file_name: source.name.clone() };
    }
    CheckError::Load { source: source.clone(), error }
}

/// Replaces the board's faults in `report` with `violation`, the first wrong step of `failed_run`.
fn add_violation_findings(
    report: &mut CheckReport,
    violation: Violation,
    failed_run: &RunLog,
    model: &ProgramModel,
) {
    report.faults = build_violation_faults(violation, failed_run, model);
    report.omitted_fault_count = 0;
    // A skipped call to another file may be the step that is missing.
    let is_missing_step =
        matches!(violation.kind, ViolationKind::MissingWrite(_) | ViolationKind::MissingCall(_));
    if is_missing_step && !failed_run.foreign_call_lines.is_empty() {
        let lines = failed_run.foreign_call_lines.iter().copied().collect();
        report.notes.push(CheckNote::SkippedForeignCalls { lines });
    }
}

/// Returns the repair in `outcome`. If there is none, adds the lines of the partial repair to `report`.
/// `violation_kind` is that of the first wrong step.
fn record_repair_outcome(
    report: &mut CheckReport,
    outcome: RepairOutcome,
    violation_kind: Option<ViolationKind>,
) -> Option<Repair> {
    let lines = match outcome {
        RepairOutcome::Found(repair) => return Some(repair),
        RepairOutcome::NotFound { partial_repair_lines } => partial_repair_lines,
    };
    // Any change that prevents the program from reaching such a crash is classified as a partial
    // repair.
    if let Some(ViolationKind::Crash(
        RuntimeError::Null | RuntimeError::Unset | RuntimeError::FloatIndex(_),
    )) = violation_kind
    {
        return None;
    }
    report.faults.retain(
        |fault| !matches!(&fault.detail, FaultDetail::RelatedLine { line } if lines.contains(line)),
    );
    for line in lines {
        report.faults.push(Fault::without_cells(FaultDetail::PartialRepair { line }));
    }
    None
}

/// Adds the notes that qualify a pass to `report`.
fn add_pass_caveats(report: &mut CheckReport, summary: &TestRunSummary, model: &ProgramModel) {
    report.notes.extend(summary.off_board_write.clone());
    if !model.roles.is_row_first() {
        report.notes.push(CheckNote::ColumnFirst);
    }
    report.notes.push(CheckNote::FunctionOnly);
    report.notes.push(match model.first_call_line {
        Some(line) => CheckNote::FirstCallUnchecked { line },
        None => CheckNote::NoFirstCall,
    });
}
