//! Detects rows of the board that are the same list, as in Python's `[[0] * n] * n`.

use super::initialization_plan::PreparedRun;
use crate::interpreter::{Address, Handle, WatchTag};
use crate::tiler::Cell;

/// A partition of the board's rows by the list that stores them.
pub struct RowAliases {
    /// For each row, the first row that is the same list.
    canonical_rows: Vec<i64>,
}

impl RowAliases {
    /// Compares `side` rows of the board of `prepared_run`, whose indices start at `first_index`.
    pub fn from_prepared_run(prepared_run: &PreparedRun, first_index: i64, side: i64) -> Self {
        let vm = &prepared_run.vm;
        let row_array =
            prepared_run.board.filter(|&board| vm.heap().watch_tag(board) == WatchTag::RowArray);
        let get_row_handle = |row: i64| {
            vm.peek_value(Address::new(row_array?, (row + first_index) as usize)).heap_handle()
        };
        let row_handles: Vec<Option<Handle>> = (0..side).map(get_row_handle).collect();
        let find_canonical_row = |row: usize| {
            let first_alias = row_handles
                .iter()
                .position(|&handle| handle.is_some() && handle == row_handles[row]);
            first_alias.unwrap_or(row) as i64
        };
        Self { canonical_rows: (0..row_handles.len()).map(find_canonical_row).collect() }
    }

    /// Returns the row-major index of `cell`, or `None` if it is off the board. Cells that share
    /// storage have the same index.
    pub fn compute_canonical_index(&self, cell: Cell) -> Option<usize> {
        let side = self.canonical_rows.len() as i64;
        cell.to_index(side)?;
        Cell::new(self.canonical_rows[cell.row as usize], cell.col).to_index(side)
    }

    /// Returns whether another row is the same list as `row`.
    pub fn is_row_aliased(&self, row: i64) -> bool {
        let Some(canonical_row) = self.canonical_rows.get(row as usize) else { return false };
        self.canonical_rows.iter().filter(|&other_row| other_row == canonical_row).count() > 1
    }
}
