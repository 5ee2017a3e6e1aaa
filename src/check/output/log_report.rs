//! Checks a call log, together with the board that may accompany it.

use super::board_report::check_parsed_board;
use super::call_log::{CallLog, MatchedPrefix};
use super::parser::{ParsedBoard, parse_board, scan_tokens};
use crate::check::findings::{CheckNote, Fault, FaultDetail, TilingKind};
use crate::check::report::ReferenceStep;
use crate::check::{BoardParseError, CheckError, CheckOptions, CheckReport, Verdict};
use crate::debugger::SessionConfig;
use crate::tiler::{Event, EventKind, Machine, Problem};

/// Unrelated numbers can be parsed as a smaller board, so one is used only if the log is for that side.
const MIN_RELIABLE_BOARD_SIDE: i64 = 4;

/// Checks `log` and the board in its remaining text. Both must be correct, but with a board, the log
/// may be truncated or omit the calls on single cells.
///
/// Returns an error if the first call is invalid and there is no board.
pub async fn check_log_and_board(
    log: &CallLog,
    options: &CheckOptions,
) -> Result<CheckReport, CheckError> {
    let parse_result = parse_board(&log.remaining_text, options.coordinate_base);
    let Some(problem) = log.infer_problem() else {
        let first_call = log.calls[0];
        // A terminal's scrollback may have only the end of a long log.
        if let Ok(parsed_board) = parse_result
            && parsed_board.board.side >= MIN_RELIABLE_BOARD_SIDE
        {
            let mut report = check_parsed_board(parsed_board, "", options).await?;
            report.notes.insert(0, CheckNote::LogIgnored { first_call });
            return Ok(report);
        }
        return Err(CheckError::InvalidFirstCall(first_call));
    };
    let mut log_report = check_calls(log, problem, options).await;
    let is_log_correct = log_report.verdict().is_pass();
    let min_board_side = problem.side().min(MIN_RELIABLE_BOARD_SIDE);
    let note = match parse_result {
        Ok(parsed_board) if parsed_board.board.side >= min_board_side => {
            return check_board_against_log(parsed_board, log, log_report, options).await;
        }
        Err(error @ BoardParseError::InvalidDimensions { .. }) if is_log_correct => {
            CheckNote::LogBoardInvalid(error)
        }
        _ if is_log_correct && has_rows_of_width(&log.remaining_text, problem.side()) => {
            CheckNote::LogBoardUnparsed
        }
        _ => CheckNote::LogWithoutBoard,
    };
    if note.prevents_pass() {
        log_report.diagnosis.reproduction_config = None;
    }
    log_report.notes.push(note);
    Ok(log_report)
}

/// Checks `parsed_board` against the problem of `log`, and merges the findings of `log_report`.
async fn check_board_against_log(
    parsed_board: ParsedBoard,
    log: &CallLog,
    mut log_report: CheckReport,
    options: &CheckOptions,
) -> Result<CheckReport, CheckError> {
    let board_options = CheckOptions {
        special: log_report.special,
        side: Some(log_report.side),
        ..options.clone()
    };
    let mut report = check_parsed_board(parsed_board, "", &board_options).await?;
    report.diagnosis.bug_candidates.retain(|candidate| {
        log.matches_program(candidate.config.problem, candidate.config.program)
    });
    if report.side != log_report.side {
        let detail = FaultDetail::WrongSize { expected: log_report.side, actual: report.side };
        log_report.faults.push(Fault::without_cells(detail));
    }
    if log_report.verdict().is_pass() && report.verdict() == Verdict::Invalid {
        report.notes.push(CheckNote::LogCorrectBoardIncorrect);
    }
    if !log_report.faults.is_empty() {
        report.diagnosis.reproduction_config = None;
        report.diagnosis.first_wrong_call = None;
        report.diagnosis.reference_step = log_report.diagnosis.reference_step;
    }
    report.faults.splice(0..0, log_report.faults);
    report.notes.splice(0..0, log_report.notes);
    Ok(report)
}

/// Returns whether `text` has at least `side` lines that consist of exactly `side` labels.
fn has_rows_of_width(text: &str, side: i64) -> bool {
    let is_row = |line: &&str| {
        let mut label_count: i64 = 0;
        let mut has_other_word = false;
        scan_tokens(line, |token| match token {
            Some(_) => label_count += 1,
            None => has_other_word = true,
        });
        label_count == side && !has_other_word
    };
    text.lines().filter(is_row).count() as i64 >= side
}

/// Checks the calls of `log`, whose first call is that of `problem`.
async fn check_calls(log: &CallLog, problem: Problem, options: &CheckOptions) -> CheckReport {
    let mut report = CheckReport::new(problem.side(), Some(problem.special()));
    report.notes.push(CheckNote::LogParsed { call_count: log.calls.len() });
    if log.is_one_based {
        report.notes.push(CheckNote::LogOneBased);
    }
    if let Some(expected) = options.special
        && expected != problem.special()
    {
        report.faults.push(Fault::from_wrong_square(expected, problem.special(), problem.side()));
    }

    let prefix = log.find_longest_prefix(problem);
    let has_fixed_order = prefix.call_count == log.calls.len();
    let mut traversal = log.traverse_calls(problem, prefix.machine.program);
    let mut step = traversal.last_node.step;
    if let Some(&wrong_call) = log.calls.get(traversal.matched_call_count) {
        let bug_candidates = log.find_matching_bugs(problem).await;
        if let Some(candidate) = bug_candidates.first() {
            traversal = log.traverse_calls(problem, candidate.config.program.without_bugs());
        }
        let call_diagnosis = traversal.diagnose_call(wrong_call, &bug_candidates);
        report.faults.push(Fault::without_cells(call_diagnosis.detail));
        report.diagnosis.bug_candidates = bug_candidates;
        step = call_diagnosis.reference_step;
    } else if !traversal.is_complete() {
        report.notes.push(CheckNote::LogTruncated {
            call_count: log.calls.len(),
            total_call_count: problem.call_count(),
        });
        report.notes.extend(explain_truncation(log, &prefix));
    } else if log.omits_single_cell_calls() {
        report.notes.push(CheckNote::LogOmitsSingleCells);
    } else {
        report.confirmed_tiling = Some(TilingKind::DivideAndConquer);
        report.notes.push(if has_fixed_order {
            CheckNote::LogComplete
        } else {
            CheckNote::LogPerCallOrder
        });
    }

    let mut config = SessionConfig::new(problem);
    config.program = traversal.program;
    if !report.verdict().is_pass() {
        report.diagnosis.reference_step = Some(ReferenceStep { config, step });
    } else if has_fixed_order {
        report.diagnosis.reproduction_config = Some(config);
    }
    report
}

/// Returns a note on the next step of the program at the end of the truncated `log`, if known.
fn explain_truncation(log: &CallLog, prefix: &MatchedPrefix) -> Option<CheckNote> {
    let first_single_cell_index = log.calls.iter().position(|call| call.size == 1);
    if first_single_cell_index == Some(log.calls.len() - 1) {
        return Some(CheckNote::LogEndsAtBaseCase);
    }
    // If the quadrant order varies, the machine has stopped before the end of the log.
    if prefix.call_count < log.calls.len() {
        return None;
    }
    find_next_mark(&prefix.machine)
}

/// Returns a note with the next mark of `machine`, or `None` if a call comes first.
fn find_next_mark(machine: &Machine) -> Option<CheckNote> {
    let machine_at_mark = machine.peek_next_event(EventKind::Mark)?;
    if machine_at_mark.event_count(EventKind::Call) != machine.event_count(EventKind::Call) {
        return None;
    }
    match machine_at_mark.event()? {
        Event::Mark { quadrant, cell, .. } => Some(CheckNote::LogEndsBeforeMark { quadrant, cell }),
        _ => None,
    }
}
