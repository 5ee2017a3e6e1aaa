//! The index of a recorded run, and the queries that need no replay.

use std::cell::RefCell;
use std::rc::Rc;

use super::checkpoints::{Checkpoint, CheckpointList};
use crate::analysis::inference::{ProgramModel, RowAliases, SubBoard};
use crate::interpreter::RuntimeError;
use crate::tiler::{Cell, Problem};

/// A cell in half the memory of a [`Cell`]. A recording can hold a million of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CompactCell {
    row: i32,
    col: i32,
}

impl From<Cell> for CompactCell {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i32, col: cell.col as i32 }
    }
}

impl CompactCell {
    fn to_cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

/// A call of any function.
#[derive(Clone, Copy, Debug)]
pub struct CallRecord {
    pub start_step: u32,
    /// The step at which the call returned, was unwound or crashed.
    pub end_step: u32,
    /// The innermost call of the recursive function that is this call or encloses it.
    pub(super) sub_board_index: u32,
}

/// A write to the board.
#[derive(Clone, Copy, Debug)]
pub struct MarkRecord {
    pub step: u32,
    pub label: i64,
    pub(super) cell: CompactCell,
    /// The innermost call of the recursive function that encloses the write.
    pub(super) sub_board_index: u32,
    /// The 1-based index of the previous mark on the same cell, or 0 if there is none.
    pub(super) previous_mark_number: u32,
}

impl MarkRecord {
    pub fn cell(&self) -> Cell {
        self.cell.to_cell()
    }
}

/// The allocation of a tile by a call of the recursive function.
#[derive(Clone, Copy, Debug)]
pub struct TileRecord {
    /// The step in which the call allocates its label, or else the step of its first mark.
    pub step: u32,
    pub call_index: u32,
    /// The label, or `None` if it is never written to the board.
    pub label: Option<i64>,
}

/// A call of the recursive function, with its sub-board.
#[derive(Clone, Copy, Debug)]
pub(super) struct SubBoardRecord {
    call_index: u32,
    origin: CompactCell,
    /// The side, or `None` if the arguments describe no sub-board.
    size: Option<i32>,
    special: Option<CompactCell>,
}

impl SubBoardRecord {
    pub fn new(call_index: usize, sub_board: Option<SubBoard>) -> Self {
        Self {
            call_index: call_index as u32,
            origin: sub_board.map_or_default(|sub_board| sub_board.origin.into()),
            size: sub_board.map(|sub_board| sub_board.size as i32),
            special: sub_board.and_then(|sub_board| sub_board.special).map(CompactCell::from),
        }
    }

    pub fn to_sub_board(self) -> Option<SubBoard> {
        Some(SubBoard {
            origin: self.origin.to_cell(),
            size: self.size?.into(),
            special: self.special.map(CompactCell::to_cell),
        })
    }
}

/// One complete run of a user program on a problem. Every list is in step order.
pub struct Recording {
    pub model: Rc<ProgramModel>,
    pub problem: Problem,
    pub last_step: u64,
    /// The error of the last step, if the program crashed.
    pub crash: Option<RuntimeError>,
    /// The line and the source snippet of each instruction that was skipped.
    pub skipped_statements: Vec<(usize, String)>,
    pub calls: Vec<CallRecord>,
    pub marks: Vec<MarkRecord>,
    pub return_steps: Vec<u32>,
    pub tiles: Vec<TileRecord>,
    /// The step of the third mark of each call that makes at least three.
    pub tile_completion_steps: Vec<u32>,
    /// The largest number of nested calls, including helpers.
    pub max_depth: usize,
    /// Whether the run was stopped by its budget. The last step is then not an instruction.
    pub(super) is_truncated: bool,
    pub(super) sub_boards: Vec<SubBoardRecord>,
    /// For each cell, the 1-based index of its latest mark, or 0 if it has none.
    pub(super) latest_mark_numbers: Vec<u32>,
    pub(super) row_aliases: RowAliases,
    pub(super) checkpoints: CheckpointList,
    /// The state at which the last query stopped, so that stepping forward needs no seek.
    pub(super) replay_cursor: RefCell<Checkpoint>,
}

impl Recording {
    /// Returns whether `row` is the same list object as another row of the board.
    pub fn is_row_aliased(&self, row: i64) -> bool {
        self.row_aliases.is_row_aliased(row)
    }

    /// Returns the sub-board that the call `call_index` works on, and whether it is a call of the
    /// recursive function. A helper works on the sub-board of its caller.
    pub fn get_call_sub_board(&self, call_index: usize) -> (Option<SubBoard>, bool) {
        let record = self.sub_boards[self.calls[call_index].sub_board_index as usize];
        (record.to_sub_board(), record.call_index as usize == call_index)
    }

    /// Returns the sub-board of the call that made `mark`.
    pub fn get_mark_sub_board(&self, mark: &MarkRecord) -> Option<SubBoard> {
        self.sub_boards.get(mark.sub_board_index as usize)?.to_sub_board()
    }

    /// Returns the index of the call of the recursive function that made `mark`.
    pub fn get_mark_call_index(&self, mark: &MarkRecord) -> usize {
        self.sub_boards[mark.sub_board_index as usize].call_index as usize
    }

    /// Returns the marks that changed `cell`, latest first.
    pub fn iter_cell_marks(&self, cell: Cell) -> impl Iterator<Item = &MarkRecord> {
        let get_mark = |mark_number: u32| self.marks.get((mark_number as usize).checked_sub(1)?);
        let cell_index = self.row_aliases.compute_canonical_index(cell);
        let latest_mark = cell_index.and_then(|index| get_mark(self.latest_mark_numbers[index]));
        std::iter::successors(latest_mark, move |mark| get_mark(mark.previous_mark_number))
    }

    /// Returns the indices of the calls of the recursive function that the call `call_index` makes,
    /// directly or through helpers.
    pub fn iter_callees(&self, call_index: usize) -> impl Iterator<Item = usize> {
        let caller = self.calls[call_index];
        let find_callee_after = move |step: u32| {
            let record = self.sub_boards.get(self.count_recursive_calls_until(step))?;
            let callee_index = record.call_index as usize;
            let is_within_caller = self.calls[callee_index].start_step <= caller.end_step;
            if is_within_caller { Some(callee_index) } else { None }
        };
        std::iter::successors(find_callee_after(caller.start_step), move |&callee_index| {
            find_callee_after(self.calls[callee_index].end_step)
        })
    }

    /// Returns the number of calls of the recursive function below the call `call_index`.
    pub fn count_descendant_calls(&self, call_index: usize) -> usize {
        let call = self.calls[call_index];
        self.count_recursive_calls_until(call.end_step) - call.sub_board_index as usize - 1
    }

    /// Returns the number of calls of the recursive function that start at or before `step`.
    fn count_recursive_calls_until(&self, step: u32) -> usize {
        self.sub_boards
            .partition_point(|record| self.calls[record.call_index as usize].start_step <= step)
    }
}
