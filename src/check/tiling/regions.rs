//! Regions, which are connected cells with one tile label, and their partitions into L-shaped
//! tiles.

use super::board::Board;
use super::labels::TILE_CELL_COUNT;
use crate::tiler::Cell;

/// The backtracking search stops after this many steps for each cell of the region.
const MAX_SEARCH_STEPS_PER_CELL: usize = 100;

/// The row and column offsets of an L-shaped tile's other two cells from its first in row-major
/// order.
/// The first uncovered cell has no uncovered cell above it or to its left, so only these four
/// L-shaped tiles can cover it.
const TILE_CELL_OFFSETS: [[(i64, i64); 2]; 4] =
    [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]];

/// The number of ways to partition cells into L-shaped tiles. The variants are ordered so that the
/// count for several regions together is the maximum of their counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PartitionCount {
    One,
    /// More than one, or unknown because the search reached its step limit.
    Multiple,
    Zero,
}

/// An L-shaped tile on the stack of the backtracking search.
struct TilePlacement {
    cell_indexes: [usize; TILE_CELL_COUNT],
    /// The index in [`TILE_CELL_OFFSETS`] of the shape to try after this one.
    next_shape_index: usize,
}

/// Returns the regions of `board` without `excluded_cell`. The cells of each region are sorted.
pub fn find_regions(board: &Board, excluded_cell: Option<Cell>) -> Vec<Vec<Cell>> {
    let mut is_visited = vec![false; (board.side * board.side) as usize];
    if let Some(index) = excluded_cell.and_then(|cell| cell.to_index(board.side)) {
        is_visited[index] = true;
    }
    // Returns `false` if `cell` is outside the board or was visited before.
    let mut visit_cell = |cell: Cell| match cell.to_index(board.side) {
        Some(index) => !std::mem::replace(&mut is_visited[index], true),
        None => false,
    };
    let mut regions: Vec<Vec<Cell>> = Vec::new();
    for start in Cell::iter_board(board.side) {
        let Some(tile_number) = board.get_tile_number(start) else { continue };
        if !visit_cell(start) {
            continue;
        }
        // The region is also the queue of a breadth-first search.
        let mut region: Vec<Cell> = Vec::with_capacity(TILE_CELL_COUNT);
        region.push(start);
        let mut queue_index = 0;
        while let Some(&cell) = region.get(queue_index) {
            for neighbor in cell.neighbors() {
                if board.get_tile_number(neighbor) == Some(tile_number) && visit_cell(neighbor) {
                    region.push(neighbor);
                }
            }
            queue_index += 1;
        }
        region.sort_unstable();
        regions.push(region);
    }
    regions
}

/// Returns the number of ways to partition the sorted `cells` into L-shaped tiles.
pub fn count_partitions(cells: &[Cell]) -> PartitionCount {
    if let Ok(tile_cells) = cells.try_into() {
        return if Cell::is_l_shape(tile_cells) {
            PartitionCount::One
        } else {
            PartitionCount::Zero
        };
    }
    if !cells.len().is_multiple_of(TILE_CELL_COUNT) {
        return PartitionCount::Zero;
    }
    let mut is_covered = vec![false; cells.len()];
    let mut placements: Vec<TilePlacement> = Vec::new();
    let mut cell_index = 0;
    let mut shape_index = 0;
    let mut partition_count = PartitionCount::Zero;
    for _ in 0..cells.len() * MAX_SEARCH_STEPS_PER_CELL {
        cell_index += is_covered[cell_index..].iter().take_while(|&&covered| covered).count();
        if cell_index == cells.len() {
            if partition_count == PartitionCount::One {
                return PartitionCount::Multiple;
            }
            partition_count = PartitionCount::One;
        }
        if let Some(cell) = cells.get(cell_index)
            && let Some(offsets) = TILE_CELL_OFFSETS.get(shape_index)
        {
            let find_uncovered_cell = |(row_offset, column_offset): (i64, i64)| {
                let index = cells.binary_search(&cell.offset_by(row_offset, column_offset)).ok()?;
                if is_covered[index] { None } else { Some(index) }
            };
            shape_index += 1;
            if let [Some(second_index), Some(third_index)] = offsets.map(find_uncovered_cell) {
                let cell_indexes = [cell_index, second_index, third_index];
                for index in cell_indexes {
                    is_covered[index] = true;
                }
                placements.push(TilePlacement { cell_indexes, next_shape_index: shape_index });
                shape_index = 0;
            }
        } else {
            // All cells are covered, or no shape is left for this cell: backtrack.
            let Some(placement) = placements.pop() else { return partition_count };
            for index in placement.cell_indexes {
                is_covered[index] = false;
            }
            cell_index = placement.cell_indexes[0];
            shape_index = placement.next_shape_index;
        }
    }
    PartitionCount::Multiple
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_rectangle(row_count: i64, column_count: i64) -> Vec<Cell> {
        Cell::iter_board(9).filter(|cell| cell.row < row_count && cell.col < column_count).collect()
    }

    #[test]
    fn count_partitions_classifies_rectangles_and_deficient_squares() {
        assert_eq!(count_partitions(&build_rectangle(1, 3)), PartitionCount::Zero);
        assert_eq!(count_partitions(&build_rectangle(3, 3)), PartitionCount::Zero);
        assert_eq!(count_partitions(&build_rectangle(2, 3)), PartitionCount::Multiple);
        for special in Cell::iter_board(4) {
            let cells: Vec<Cell> = Cell::iter_board(4).filter(|&cell| cell != special).collect();
            assert_eq!(count_partitions(&cells), PartitionCount::One);
        }
    }
}
