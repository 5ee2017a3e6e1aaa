//! The array that a program uses as its board.

use super::board_adapter::{BoardAdapter, BoardStorage, UndersizedDimensions};
use super::initialized_program::InitializedProgram;
use super::limits::MAX_HARDCODED_EXPONENT;
use super::role_assignment::RoleAssignment;
use super::value_path::ValuePath;
use crate::interpreter::{Handle, Value, Vm};
use crate::tiler::Problem;

/// How to find the board in an initialized program, and how it is laid out.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct BoardLocation {
    /// The source text that denotes the board, such as `board` or `self.grid`.
    pub name: String,
    pub path: ValuePath,
    pub storage: BoardStorage,
}

/// The reason why a board cannot be adapted to a problem.
pub(super) enum BoardAdaptationError {
    /// The array has a fixed size. `max_side` is the largest power of 2 that fits, or 0.
    TooSmall { max_side: i64 },
    /// The board does not exist in this run, or does not have the expected layout.
    Unsupported,
}

impl BoardLocation {
    /// Returns the length of the board's outermost array in `vm`, or `None` if there is no board.
    pub fn count_rows(&self, vm: &Vm) -> Option<usize> {
        vm.collection_len(Value::Object(self.path.resolve_handle(vm)?))
    }

    /// Resizes the board of `program` for `problem`, moves the mark of the special square, and
    /// watches all writes to the board. Returns its handle.
    ///
    /// `setup_side` is the side that the setup created the board for, if that is known. If
    /// `has_input_sized_board` and the board is too small for that side, the bug is preserved.
    pub fn adapt_to_problem(
        &self,
        program: &mut InitializedProgram,
        setup_side: Option<i64>,
        has_input_sized_board: bool,
        roles: &RoleAssignment,
        problem: Problem,
    ) -> Result<Handle, BoardAdaptationError> {
        let board_handle =
            self.path.resolve_handle(&program.vm).ok_or(BoardAdaptationError::Unsupported)?;
        let side = problem.side();
        let is_synthesized = program.synthesized_board == Some(board_handle);
        let setup_side = match setup_side {
            Some(side) if !is_synthesized && (1..=1 << MAX_HARDCODED_EXPONENT).contains(&side) => {
                Some(side)
            }
            _ => None,
        };
        let row_stride = match self.storage {
            BoardStorage::Flat { row_stride } => row_stride.or(setup_side).unwrap_or(side),
            BoardStorage::Rows | BoardStorage::Dictionary => 0,
        };
        let mut adapter = BoardAdapter {
            vm: &mut program.vm,
            board_handle,
            storage: self.storage,
            row_stride,
            first_index: roles.first_index(),
            setup_side,
            is_synthesized,
            needs_special_mark: !roles.has_special(),
        };
        if let Some(capacity) = adapter.compute_max_side()
            && capacity < side
        {
            let max_side = if capacity < 1 { 0 } else { 1 << capacity.ilog2() };
            return Err(BoardAdaptationError::TooSmall { max_side });
        }
        let undersized_dimensions = if has_input_sized_board {
            adapter.find_undersized_dimensions()
        } else {
            UndersizedDimensions::default()
        };
        adapter
            .adapt_to_problem(problem)
            .and_then(|()| adapter.truncate_dimensions(undersized_dimensions, side))
            .map_err(|_| BoardAdaptationError::Unsupported)?;
        Ok(board_handle)
    }
}
