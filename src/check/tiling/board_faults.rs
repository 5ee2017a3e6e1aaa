//! Lists the faults of a board that is not a tiling.

use std::collections::BTreeMap;

use super::board::Board;
use super::regions::{PartitionCount, count_partitions, find_regions};
use crate::check::findings::{Fault, FaultDetail};
use crate::check::report::CheckReport;
use crate::tiler::Cell;

/// Further faults are only counted, to bound the size of a report.
const MAX_FAULTS: usize = 400;

/// Returns a report with the faults of `board`, which must not be a tiling.
///
/// Without an `expected_special`, the special square is inferred from the uncovered cells.
pub fn report_board_faults(board: &Board, expected_special: Option<Cell>) -> CheckReport {
    let special = expected_special.or_else(|| board.find_distinct_uncovered_cell());
    let mut report = CheckReport::new(board.side, special);
    let mut uncovered_cells = board.list_uncovered_cells();
    uncovered_cells.retain(|&cell| Some(cell) != special);

    if let Some(special) = special
        && is_special_covered(board, special, &uncovered_cells)
    {
        let detail = FaultDetail::SpecialCovered { label: board.format_cell(special) };
        report.faults.push(Fault::new(detail, vec![special]));
    }
    match (special, uncovered_cells.len()) {
        (None, 0) => report.faults.push(Fault::without_cells(FaultDetail::NoSpecial)),
        (None, _) => report.faults.push(Fault::new(FaultDetail::SeveralBlanks, uncovered_cells)),
        (Some(_), 0) => {}
        (Some(_), _) => report.faults.push(Fault::new(FaultDetail::Uncovered, uncovered_cells)),
    }
    for cells in group_malformed_regions(board, special).into_values() {
        if report.faults.len() < MAX_FAULTS {
            let detail = FaultDetail::NotAnL { label: board.format_cell(cells[0]) };
            report.faults.push(Fault::new(detail, cells));
        } else {
            report.omitted_fault_count += 1;
        }
    }
    debug_assert!(!report.faults.is_empty(), "a board that is not a tiling must have a fault");
    report
}

/// Returns whether a tile covers `special`. If no other cell is uncovered, a number that no
/// neighbour has is the special square's marker, not a tile.
fn is_special_covered(board: &Board, special: Cell, other_uncovered_cells: &[Cell]) -> bool {
    let Some(tile_number) = board.get_tile_number(special) else {
        return false;
    };
    let has_same_label = |neighbor: Cell| board.get_tile_number(neighbor) == Some(tile_number);
    !other_uncovered_cells.is_empty() || special.neighbors().into_iter().any(has_same_label)
}

/// Returns the cells of the regions that cannot be partitioned into L-shaped tiles, by tile number.
fn group_malformed_regions(
    board: &Board,
    special: Option<Cell>,
) -> BTreeMap<Option<i32>, Vec<Cell>> {
    let mut cells_by_number: BTreeMap<Option<i32>, Vec<Cell>> = BTreeMap::new();
    for region in find_regions(board, special) {
        if count_partitions(&region) == PartitionCount::Zero {
            cells_by_number.entry(board.get_tile_number(region[0])).or_default().extend(region);
        }
    }
    cells_by_number
}
