//! Checks a whole output, which may have a board, a call log and a crash message.

use super::board_report::check_parsed_board;
use super::bug_search::find_distinguishing_problem;
use super::call_log::CallLog;
use super::log_report::check_log_and_board;
use super::parser::{BoardFormat, TilingMatch, normalize_output, parse_board};
use crate::check::findings::{Advice, CheckNote, Fault, FaultDetail, FaultKind};
use crate::check::{BoardParseError, CheckError, CheckOptions, CheckReport};

/// The first words of the crash messages of Python and Java.
const TRACEBACK_PREFIXES: [&str; 2] = ["Traceback (most recent call last)", "Exception in thread"];

/// Parts of the crash messages of shells and Windows IDEs.
const CRASH_MESSAGES: [&str; 5] =
    ["Segmentation fault", "core dumped", "段错误", "0xC0000", "return value 32212"];

/// Returns whether a line of `text` starts a Python or Java traceback.
pub fn has_traceback(text: &str) -> bool {
    text.lines().any(|line| TRACEBACK_PREFIXES.iter().any(|prefix| line.starts_with(prefix)))
}

fn has_crash_message(text: &str) -> bool {
    TRACEBACK_PREFIXES.iter().chain(&CRASH_MESSAGES).any(|message| text.contains(message))
}

/// Returns whether `text` already has a call log or a complete board, so that a paste can end.
pub fn has_complete_board(text: &str) -> bool {
    let text = normalize_output(text);
    if CallLog::parse(&text).is_some() {
        return true;
    }
    let Ok(parsed_board) = parse_board(&text, None) else {
        return false;
    };
    let side = parsed_board.board.side;
    let uncovered_count = parsed_board.board.list_uncovered_cells().len();
    match parsed_board.format {
        BoardFormat::List => side > 2 && uncovered_count == 1,
        // The first rows of a large board can be parsed as the stream of a small one.
        BoardFormat::Stream if parsed_board.tiling_match < TilingMatch::Complete || side == 2 => {
            false
        }
        _ => parsed_board.cell_count() - uncovered_count > 1,
    }
}

/// Checks the program output `raw_text`. Returns an error if it has no board, tile list or call log.
pub async fn check_output(
    raw_text: &str,
    options: &CheckOptions,
) -> Result<CheckReport, CheckError> {
    let text = normalize_output(raw_text);
    let has_crashed = has_crash_message(&text);
    let mut report = if let Some(log) = CallLog::parse(&text) {
        check_log_and_board(&log, options).await?
    } else {
        match parse_board(&text, options.coordinate_base) {
            Ok(parsed_board) => check_parsed_board(parsed_board, &text, options).await?,
            Err(BoardParseError::NotFound | BoardParseError::InvalidDimensions { .. })
                if has_crashed =>
            {
                return Err(CheckError::CrashWithoutBoard);
            }
            Err(_) if raw_text.contains('\0') => return Err(CheckError::BinaryInput),
            Err(error) => return Err(CheckError::NoBoard(error)),
        }
    };
    if let Some(expected) = options.side
        && expected != report.side
    {
        let detail = FaultDetail::WrongSize { expected, actual: report.side };
        report.faults.insert(0, Fault::without_cells(detail));
    }
    let diagnosis = &mut report.diagnosis;
    if diagnosis.bug_candidates.len() > 1 {
        diagnosis.distinguishing_problem = find_distinguishing_problem(&diagnosis.bug_candidates);
    }
    if let Some(candidate) = diagnosis.bug_candidates.first() {
        diagnosis.reproduction_config = Some(candidate.config.clone());
    }
    if has_crashed {
        add_crash_note(&mut report);
    } else if !report.verdict().is_pass() && !is_cause_known(&report) {
        report.advice.push(Advice::SubmitSource);
    }
    Ok(report)
}

fn add_crash_note(report: &mut CheckReport) {
    if report.board.is_some() {
        report.notes.push(CheckNote::CrashWithBoard);
        return;
    }
    // The correct program makes the same calls, but does not reproduce the crash.
    if report.verdict().is_pass() {
        report.diagnosis.reproduction_config = None;
    }
    report.notes.push(CheckNote::CrashWithLogOnly);
}

/// Returns whether `report` identifies a single bug, or starts with a fault in the program's input.
fn is_cause_known(report: &CheckReport) -> bool {
    let first_fault_kind = report.faults.first().map(Fault::kind);
    report.diagnosis.bug_candidates.len() == 1
        || matches!(first_fault_kind, Some(FaultKind::WrongSquare | FaultKind::WrongSize))
}
