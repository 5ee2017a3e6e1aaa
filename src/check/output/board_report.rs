//! Checks a parsed board or tile list: verifies it, resolves its special square and searches for its bug.

use super::bug_search::{MAX_BUG_SEARCH_SIDE, find_matching_bugs};
use super::parser::{BoardFormat, ParsedBoard};
use super::special_square::{self, SpecialCandidate};
use crate::check::findings::{Advice, CheckNote, CoordinateError, FaultKind};
use crate::check::report::ReferenceStep;
use crate::check::tiling::{Board, LabelConvention, verify_tiling};
use crate::check::{CheckError, CheckOptions, CheckReport, Verdict};
use crate::debugger::SessionConfig;
use crate::tiler::{Bug, Cell, Problem, Program, RecursionNode};

/// Some bugs have no effect on a smaller board.
const MIN_RECOMMENDED_SIDE: i64 = 8;

/// Checks `parsed_board`. `text` is the whole output, which may include the echoed input.
/// Returns an error if the expected special square is outside the board.
pub async fn check_parsed_board(
    parsed_board: ParsedBoard,
    text: &str,
    options: &CheckOptions,
) -> Result<CheckReport, CheckError> {
    let side = parsed_board.board.side;
    // The expected special square does not apply to a board of an unexpected side.
    let has_expected_side = options.side.is_none_or(|expected_side| expected_side == side);
    let expected_special = if has_expected_side { options.special } else { None };
    if let Some(special) = expected_special
        && special.to_index(side).is_none()
    {
        return Err(CheckError::SpecialOutsideBoard { special, side });
    }
    let mut report = if parsed_board.format == BoardFormat::List {
        check_tile_list(&parsed_board, expected_special)
    } else {
        check_grid_with_input(&parsed_board.board, expected_special, text, options).await
    };

    let verdict = report.verdict();
    if verdict.is_pass() || options.entered_special.is_some() {
        report.is_special_needed = false;
    }
    if verdict == Verdict::Algorithm && side < MIN_RECOMMENDED_SIDE {
        report.advice.push(Advice::TryLargerBoard);
    }
    if verdict.is_pass()
        && let Some(special) = report.special
        && parsed_board.board.find_background_label(special) == Some(0)
    {
        report.notes.push(CheckNote::ZeroIsTile);
    }
    report.notes.splice(0..0, parsed_board.notes);
    report.board = Some(parsed_board.board);
    Ok(report)
}

/// Checks a tile list. Its labels are only positions in the list, so they get no notes and no bug search.
fn check_tile_list(parsed_board: &ParsedBoard, expected_special: Option<Cell>) -> CheckReport {
    let mut report = verify_tiling(&parsed_board.board, expected_special);
    report.faults.splice(0..0, parsed_board.faults.iter().cloned());
    if report.verdict() == Verdict::Algorithm
        && let Some(problem) = report.problem()
    {
        report.diagnosis.reproduction_config = find_reproduction_config(&report);
        if report.diagnosis.reproduction_config.is_none() {
            report.convention = Some(LabelConvention::List);
            report.diagnosis.reproduction_config = Some(SessionConfig::new(problem));
        }
    }
    report.notes.clear();
    report.highlighted_cells.clear();
    report
}

/// Returns the configuration of the built-in program that has the convention of `report`.
fn find_reproduction_config(report: &CheckReport) -> Option<SessionConfig> {
    report.convention?.to_session_config(report.problem()?)
}

/// Checks `board`, and compares its special square with the program's input, which is taken from
/// `options` or from its echo in `text`.
async fn check_grid_with_input(
    board: &Board,
    expected_special: Option<Cell>,
    text: &str,
    options: &CheckOptions,
) -> CheckReport {
    let mut report = check_grid(board, expected_special).await;
    if report.is_special_needed {
        if let Some(resolved_report) = resolve_special_square(board, text, options).await {
            return resolved_report;
        }
        if let Some(entered) = options.entered_special {
            report.notes.push(CheckNote::SpecialUnresolved { entered });
        }
    } else if expected_special.is_none()
        && report.verdict().is_pass()
        && let Some(special) = report.special
    {
        report.notes.extend(special_square::find_input_mismatch(text, board.side, special));
    }
    report
}

/// How well a special square explains a board. The fields are in descending order of priority.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct SpecialSquareScore {
    is_passing: bool,
    has_bug_candidates: bool,
    is_uncovered: bool,
}

/// Checks `board` with each special square that the program's input can denote, and returns the
/// report with the best score. Returns `None` if no square explains the board, or if several do
/// with different results.
async fn resolve_special_square(
    board: &Board,
    text: &str,
    options: &CheckOptions,
) -> Option<CheckReport> {
    let mut best_score = SpecialSquareScore::default();
    let mut best_reports: Vec<CheckReport> = Vec::new();
    for candidate in special_square::list_special_candidates(text, board.side, options) {
        let SpecialCandidate { special, entered, coordinate_base } = candidate;
        let mut report = check_grid(board, Some(special)).await;
        if report.has_fault(FaultKind::WrongSquare) {
            continue;
        }
        report.notes.insert(0, CheckNote::SpecialFromInput { entered, coordinate_base });
        let score = SpecialSquareScore {
            is_passing: report.verdict().is_pass(),
            has_bug_candidates: !report.diagnosis.bug_candidates.is_empty(),
            is_uncovered: board.get_tile_number(special).is_none(),
        };
        if score > best_score {
            best_score = score;
            best_reports.clear();
        }
        if score == best_score {
            best_reports.push(report);
        }
    }
    if best_score == SpecialSquareScore::default() {
        return None;
    }
    // If the student has already entered the square, prompting again cannot break a tie.
    let have_same_bugs = options.entered_special.is_some()
        && best_score.has_bug_candidates
        && best_reports.iter().all(|report| list_bugs(report) == list_bugs(&best_reports[0]));
    if best_reports.len() == 1 || best_score.is_passing || have_same_bugs {
        return best_reports.into_iter().next();
    }
    None
}

fn list_bugs(report: &CheckReport) -> Vec<Bug> {
    report.diagnosis.bug_candidates.iter().map(|candidate| candidate.bug).collect()
}

/// Verifies a board that was printed as a grid, and searches for its bug if it does not pass.
async fn check_grid(board: &Board, expected_special: Option<Cell>) -> CheckReport {
    let mut report = verify_tiling(board, expected_special);
    report.diagnosis.reproduction_config = find_reproduction_config(&report);
    if report.verdict().is_pass() {
        return report;
    }
    // A bug can move the special square too, but misinterpreted input is far more likely.
    if let Some(expected) = expected_special
        && let Some(actual) = report.special
        && expected != actual
        && CoordinateError::detect(expected, actual, board.side).is_some()
    {
        return report;
    }
    let marked_special =
        report.special.filter(|&cell| special_square::has_special_marker(board, cell));
    if let Some(special) = expected_special.or(marked_special)
        && let Ok(problem) = Problem::new(board.side, special.row, special.col)
    {
        diagnose_board(board, problem, &mut report).await;
    } else if report.verdict() == Verdict::Invalid {
        report.is_special_needed = true;
    }
    report
}

/// Adds to `report` the bugs that reproduce `board` or, if there are none, the first wrong call.
async fn diagnose_board(board: &Board, problem: Problem, report: &mut CheckReport) {
    let is_searchable = board.side <= MAX_BUG_SEARCH_SIDE;
    if is_searchable {
        report.diagnosis.bug_candidates = find_matching_bugs(board, problem).await;
    }
    let has_wrong_tiles =
        report.verdict() == Verdict::Invalid && !report.has_fault(FaultKind::WrongSquare);
    if !has_wrong_tiles || !report.diagnosis.bug_candidates.is_empty() {
        return;
    }
    if is_searchable {
        report.advice.push(Advice::NoMatchingBug);
    } else {
        report.advice.push(Advice::BoardTooLargeForBugSearch { max_side: MAX_BUG_SEARCH_SIDE });
    }
    if let Some(node) = find_first_uncovered_tile(board, problem) {
        report.diagnosis.first_wrong_call = Some(node.args);
        report.diagnosis.reference_step =
            Some(ReferenceStep { config: SessionConfig::new(problem), step: node.step + 1 });
    }
}

/// Returns the first call, in the textbook's order, whose tile has an uncovered cell on `board`.
/// A cell with another label identifies no call, because a later call may have overwritten it.
fn find_first_uncovered_tile(board: &Board, problem: Problem) -> Option<RecursionNode> {
    let has_uncovered_cell = |node: &RecursionNode| {
        node.args.tile_cells().iter().any(|&cell| board.get_tile_number(cell).is_none())
    };
    RecursionNode::new_root(problem, &Program::TEXTBOOK)
        .iter_tile_nodes(&Program::TEXTBOOK)
        .find(has_uncovered_cell)
}
