//! Verifies a board: first the shapes of its tiles, then their labels.

use super::board::Board;
use super::board_faults::report_board_faults;
use super::candidates::{CandidateOutcome, TilingCandidate, find_tiling_candidates};
use super::convention::LabelConvention;
use super::regions::find_regions;
use super::{fill_value, numbering};
use crate::check::findings::{CheckNote, Fault, TilingKind};
use crate::check::report::CheckReport;
use crate::tiler::Cell;

/// The most candidates for the special square that a note lists.
const MAX_REPORTED_SQUARES: usize = 6;

/// A cycle with fewer labels than this is reported as giving adjacent tiles the same label.
const MIN_CYCLE_LENGTH: u64 = 4;

/// Returns the findings for `board`. `expected_special` is `None` if the special square must be
/// inferred from the board.
pub fn verify_tiling(board: &Board, expected_special: Option<Cell>) -> CheckReport {
    let regions = find_regions(board, None);
    let uncovered_cells = board.list_uncovered_cells();
    let may_be_special = |&cell: &Cell| expected_special.is_none_or(|special| special == cell);
    if has_single_label(board, &regions) && uncovered_cells.iter().all(may_be_special) {
        let special = expected_special.or_else(|| board.find_distinct_uncovered_cell());
        let mut report = CheckReport::new(board.side, special);
        report.notes.push(CheckNote::SingleLabel);
        return report;
    }
    let mut candidates =
        find_tiling_candidates(board, &regions, &uncovered_cells, expected_special);
    if candidates.is_empty() {
        return report_board_faults(board, expected_special);
    }
    if let Some(report) = report_fill_value(board, &candidates, expected_special) {
        return report;
    }
    candidates.retain(|candidate| candidate.outcome != CandidateOutcome::UncoveredZeros);
    if candidates.is_empty() {
        return report_board_faults(&board.with_zero_as_uncovered(), expected_special);
    }
    report_best_candidate(board, &candidates, expected_special)
}

/// Returns whether `board` needs several tiles, but one of its `regions` includes all cells or all
/// but one.
fn has_single_label(board: &Board, regions: &[Vec<Cell>]) -> bool {
    let min_cell_count = board.side.pow(2) - 1;
    board.side > 2 && regions.iter().any(|region| region.len() as i64 >= min_cell_count)
}

/// Returns the faults of `board` if the `candidates` are tilings only because the cells with a fill
/// value form L-shaped tiles. Returns `None` if no label is certainly a fill value.
fn report_fill_value(
    board: &Board,
    candidates: &[TilingCandidate],
    expected_special: Option<Cell>,
) -> Option<CheckReport> {
    let is_numbered = |candidate: &TilingCandidate| {
        matches!(candidate.convention, Some(LabelConvention::Numbered { .. }))
    };
    if candidates.iter().any(is_numbered) {
        return None;
    }
    let fill_label = fill_value::find_fill_label(board)?;
    if candidates.iter().any(|candidate| fill_value::is_labeled_by_shape(board, candidate.problem))
    {
        return None;
    }
    let fill_cell = Cell::iter_board(board.side)
        .find(|&cell| board.get_tile_number(cell) == Some(fill_label))?;
    let mut report = report_board_faults(&board.with_fill_label(fill_label), expected_special);
    report.notes.push(CheckNote::FillValue { label: board.format_cell(fill_cell) });
    Some(report)
}

/// Selects one of the `candidates`, of which there is at least one, and returns its findings.
fn report_best_candidate(
    board: &Board,
    candidates: &[TilingCandidate],
    expected_special: Option<Cell>,
) -> CheckReport {
    let get_special = |candidate: &TilingCandidate| candidate.problem.special();
    if let Some(candidate) =
        candidates.iter().find(|candidate| Some(get_special(candidate)) == expected_special)
    {
        return report_candidate(board, candidate, expected_special);
    }
    if let [candidate] = candidates {
        return report_candidate(board, candidate, expected_special);
    }
    let squares: Vec<Cell> =
        candidates.iter().take(MAX_REPORTED_SQUARES).map(get_special).collect();
    let conventional_candidates: Vec<&TilingCandidate> =
        candidates.iter().filter(|candidate| candidate.convention.is_some()).collect();
    if let [candidate] = conventional_candidates[..] {
        let mut report = report_candidate(board, candidate, expected_special);
        let special = get_special(candidate);
        report.notes.insert(0, CheckNote::SpecialInferred { special, candidates: squares });
        report.is_special_needed = true;
        return report;
    }
    if expected_special.is_some() {
        // No candidate has the expected special square, so any of them shows that fault.
        return report_candidate(board, &candidates[0], expected_special);
    }
    let mut report = CheckReport::new(board.side, None);
    report.notes.push(CheckNote::SpecialAmbiguous { candidates: squares });
    report.is_special_needed = true;
    report
}

/// Returns the findings for `board` as the tiling `candidate`.
fn report_candidate(
    board: &Board,
    candidate: &TilingCandidate,
    expected_special: Option<Cell>,
) -> CheckReport {
    let special = candidate.problem.special();
    let mut report = CheckReport::new(board.side, Some(special));
    report.convention = candidate.convention;
    if let Some(expected) = expected_special
        && expected != special
    {
        report.faults.push(Fault::from_wrong_square(expected, special, board.side));
    } else {
        add_outcome_findings(board, candidate, &mut report);
    }
    match report.convention {
        Some(LabelConvention::ByDepth) if board.side > 2 => {
            report.notes.push(CheckNote::LabelsByDepth)
        }
        Some(LabelConvention::Cycling { min_label, max_label, .. })
            if max_label - min_label + 1 < MIN_CYCLE_LENGTH =>
        {
            report.notes.push(CheckNote::SharedLabels);
        }
        _ => {}
    }
    report
}

/// Adds the findings for the outcome of `candidate` to `report`.
fn add_outcome_findings(board: &Board, candidate: &TilingCandidate, report: &mut CheckReport) {
    match candidate.outcome {
        CandidateOutcome::Tiling(kind) => {
            report.confirmed_tiling = Some(kind);
            if kind == TilingKind::DivideAndConquer && candidate.convention.is_none() {
                match numbering::classify_numbering(board, candidate.problem) {
                    Ok(convention) => report.convention = Some(convention),
                    Err(irregularity) => {
                        report.notes.push(CheckNote::IrregularNumbering(irregularity.anomaly));
                        report.highlighted_cells = irregularity.cells;
                    }
                }
            }
        }
        CandidateOutcome::MultiplePartitions => report.notes.push(CheckNote::MultiplePartitions),
        CandidateOutcome::AmbiguousLabel(tile_number) => {
            let special = candidate.problem.special();
            report.highlighted_cells = Cell::iter_board(board.side)
                .filter(|&cell| cell != special && board.get_tile_number(cell) == Some(tile_number))
                .collect();
            let label = board.format_cell(report.highlighted_cells[0]);
            report.notes.push(CheckNote::AmbiguousLabel { label });
        }
        // `verify_tiling` removes these candidates. Without a confirmed tiling, a report cannot pass.
        CandidateOutcome::UncoveredZeros => {}
    }
}
