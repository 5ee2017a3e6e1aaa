//! Adapts the board that a program's setup created to a different problem.

use std::collections::BTreeMap;

use crate::interpreter::{
    AccessMode, Address, ArrayKind, ArrayObject, Handle, Language, Object, Value, Vm, VmError,
    VmResult, WatchTag,
};
use crate::tiler::{Cell, Problem};

/// The most cells that count as marked by the setup: one tile and the special square. More are
/// assumed to be a pattern, and are left unchanged.
const MAX_PREMARKED_CELLS: usize = 4;

/// The most rows and columns that are scanned for such cells, to bound the cost of each run.
const MAX_SCANNED_SIDE: i64 = 512;

/// The most extra rows that count as padding around the board: one on each side.
const MAX_PADDING_ROWS: i64 = 2;

/// The rows that must be materialized to determine whether all rows are the same list.
const ALIAS_CHECK_ROW_COUNT: i64 = 2;

/// The mark for the special square if the setup wrote none. It is negative so that it differs from
/// every tile label.
const DEFAULT_SPECIAL_MARK: Value = Value::Int(-1);

/// The mark to use instead if empty cells hold [`DEFAULT_SPECIAL_MARK`].
const ALTERNATE_SPECIAL_MARK: Value = Value::Int(-2);

/// The layout of a board in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BoardStorage {
    /// An array of rows.
    Rows,
    /// One array in row-major order. A `row_stride` of `None` equals the side.
    Flat { row_stride: Option<i64> },
    /// A dictionary with `(row, col)` keys.
    Dictionary,
}

/// The dimensions that the program's own allocation makes too small for its side.
#[derive(Clone, Copy, Default)]
pub(super) struct UndersizedDimensions {
    has_too_few_rows: bool,
    has_too_few_columns: bool,
}

pub(super) struct BoardAdapter<'a> {
    pub vm: &'a mut Vm,
    pub board_handle: Handle,
    pub storage: BoardStorage,
    /// The distance between the rows of a flat board, and 0 for any other.
    pub row_stride: i64,
    /// The index of the first row and column.
    pub first_index: i64,
    /// The side that the setup created the board for, if that is known.
    pub setup_side: Option<i64>,
    /// Whether the board was created by the inference rather than by the program.
    pub is_synthesized: bool,
    /// Whether the function can locate the special square only from a mark on the board.
    pub needs_special_mark: bool,
}

impl BoardAdapter<'_> {
    fn get_array_length(&self, handle: Handle) -> i64 {
        self.vm.collection_len(Value::Object(handle)).unwrap_or(0) as i64
    }

    fn peek_first_row(&self) -> Value {
        self.vm.peek_value(Address::new(self.board_handle, self.first_index as usize))
    }

    /// Returns whether `handle` is a C array, whose length is part of the program.
    fn is_fixed_size_array(&self, handle: Handle) -> bool {
        self.vm.bytecode().language == Language::C
            && self
                .vm
                .heap()
                .get_array(handle)
                .is_some_and(|array| matches!(array.kind, ArrayKind::Array | ArrayKind::StdArray))
    }

    /// Returns the largest side that fits the board, or `None` if the board can be resized.
    pub fn compute_max_side(&self) -> Option<i64> {
        let board_length = self.get_array_length(self.board_handle);
        match (self.storage, self.peek_first_row()) {
            (BoardStorage::Flat { .. }, _) => {
                Some(self.row_stride.min(board_length / self.row_stride.max(1)))
            }
            (BoardStorage::Rows, Value::Object(row)) if self.is_fixed_size_array(row) => {
                Some(board_length.min(self.get_array_length(row)) - self.first_index)
            }
            _ => None,
        }
    }

    /// Returns the dimensions that are too small for `setup_side`. A length below half of that side
    /// is assumed to be unrelated to it.
    pub fn find_undersized_dimensions(&self) -> UndersizedDimensions {
        if let Some(side) = self.setup_side
            && self.storage == BoardStorage::Rows
            && let Some(row_handle) = self.peek_first_row().heap_handle()
        {
            let undersized_lengths = side / 2..side + self.first_index;
            let is_undersized =
                |handle| undersized_lengths.contains(&self.get_array_length(handle));
            return UndersizedDimensions {
                has_too_few_rows: is_undersized(self.board_handle),
                has_too_few_columns: is_undersized(row_handle),
            };
        }
        UndersizedDimensions::default()
    }

    /// Makes each of `dimensions` one element too small for `side`, to preserve the program's bug.
    pub fn truncate_dimensions(
        &mut self,
        dimensions: UndersizedDimensions,
        side: i64,
    ) -> VmResult<()> {
        let max_length = (side + self.first_index - 1) as usize;
        if dimensions.has_too_few_columns {
            let rows = self.vm.heap().get(self.board_handle).collect_values();
            for row_handle in rows.into_iter().filter_map(Value::heap_handle) {
                self.truncate_array(row_handle, max_length)?;
            }
        }
        if dimensions.has_too_few_rows {
            self.truncate_array(self.board_handle, max_length)?;
        }
        Ok(())
    }

    fn truncate_array(&mut self, handle: Handle, max_length: usize) -> VmResult<()> {
        let array = self.vm.heap_mut().get_array_mut(handle)?;
        array.length = array.length.min(max_length);
        array.stored_items.truncate(array.length);
        Ok(())
    }

    /// Returns the address of `cell`, or `None` if it does not exist. With [`AccessMode::Write`], a
    /// dictionary gains a missing cell.
    fn resolve_cell_address(&mut self, cell: Cell, access_mode: AccessMode) -> Option<Address> {
        let Cell { row, col } = cell.offset_by(self.first_index, self.first_index);
        match self.storage {
            BoardStorage::Flat { .. } => {
                self.resolve_element_address(self.board_handle, row * self.row_stride + col)
            }
            BoardStorage::Rows => {
                let row_address = Address::new(self.board_handle, row as usize);
                let row_handle = self.vm.read_value(row_address).ok()?.heap_handle()?;
                self.resolve_element_address(row_handle, col)
            }
            BoardStorage::Dictionary => {
                let coordinates = vec![Value::Int(row), Value::Int(col)];
                let key = self.vm.heap_mut().allocate_array(ArrayKind::Tuple, coordinates).ok()?;
                self.vm.resolve_entry_address(self.board_handle, key, access_mode).ok()
            }
        }
    }

    fn resolve_element_address(&self, array_handle: Handle, index: i64) -> Option<Address> {
        if index >= self.get_array_length(array_handle) {
            return None;
        }
        Some(Address::new(array_handle, index as usize))
    }

    /// Returns the value of an empty cell: the majority of three cells, since one may be special.
    fn detect_empty_value(&mut self) -> Value {
        let missing_value =
            if self.storage == BoardStorage::Dictionary { Value::Unset } else { Value::Int(0) };
        let sample_cells = [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)];
        let [corner_value, right_value, lower_value] = sample_cells.map(|cell| {
            self.resolve_cell_address(cell, AccessMode::Read)
                .map_or(missing_value, |address| self.vm.peek_value(address))
        });
        if right_value == lower_value { right_value } else { corner_value }
    }

    /// Returns the cells within `side` rows and columns that differ from `empty_value`, or none if
    /// there are more than [`MAX_PREMARKED_CELLS`].
    fn find_premarked_cells(&mut self, side: i64, empty_value: Value) -> BTreeMap<Address, Value> {
        let is_dictionary = self.storage == BoardStorage::Dictionary;
        let scanned_side = side.min(MAX_SCANNED_SIDE);
        let mut premarked_cells = BTreeMap::new();
        for row in 0..scanned_side {
            let row_start = match self.resolve_cell_address(Cell::new(row, 0), AccessMode::Read) {
                Some(address) => address,
                None if is_dictionary => Address::new(self.board_handle, 0),
                None => break,
            };
            // The items beyond the stored ones all have the array's fill value.
            let stored_count =
                self.vm.heap().get_array(row_start.space).map_or(side, |array| {
                    array.stored_items.len() as i64 - i64::from(row_start.index)
                });
            for col in 0..scanned_side.min(stored_count) {
                let address = if is_dictionary {
                    self.resolve_cell_address(Cell::new(row, col), AccessMode::Read)
                } else {
                    Some(Address { index: row_start.index + col as i32, ..row_start })
                };
                if let Some(address) = address
                    && let value = self.vm.peek_value(address)
                    && value != empty_value
                {
                    premarked_cells.insert(address, value);
                }
            }
            if premarked_cells.len() > MAX_PREMARKED_CELLS {
                return BTreeMap::new();
            }
        }
        premarked_cells
    }

    /// Clears the marks of the setup, resizes the board for `problem`, marks its special square,
    /// and watches the board.
    pub fn adapt_to_problem(&mut self, problem: Problem) -> VmResult<()> {
        let side = problem.side();
        let empty_value = self.detect_empty_value();
        let premarked_cells =
            self.find_premarked_cells(self.setup_side.unwrap_or(side), empty_value);
        for &address in premarked_cells.keys() {
            self.vm.write_value(address, empty_value)?;
        }
        match self.storage {
            BoardStorage::Rows if self.compute_max_side().is_none() => {
                self.resize_board(side, empty_value)?;
            }
            BoardStorage::Dictionary if empty_value != Value::Unset => {
                self.fill_dictionary(side, empty_value)?;
            }
            _ => {}
        }
        if let Some(mark) = self.select_special_mark(&premarked_cells, empty_value)
            && let Some(address) = self.resolve_cell_address(problem.special(), AccessMode::Write)
        {
            self.vm.write_value(address, mark)?;
        }
        self.watch_board(side);
        Ok(())
    }

    fn fill_dictionary(&mut self, side: i64, empty_value: Value) -> VmResult<()> {
        for cell in Cell::iter_board(side) {
            let address =
                self.resolve_cell_address(cell, AccessMode::Write).ok_or(VmError::Unsupported)?;
            self.vm.write_value(address, empty_value)?;
        }
        Ok(())
    }

    /// Returns the value to write to the special square, if any. The program's own mark is the
    /// value that occurs only once in `premarked_cells`.
    fn select_special_mark(
        &self,
        premarked_cells: &BTreeMap<Address, Value>,
        empty_value: Value,
    ) -> Option<Value> {
        let is_unique =
            |mark: &Value| premarked_cells.values().filter(|&value| value == mark).count() == 1;
        if let Some(mark) = premarked_cells.values().copied().find(is_unique) {
            Some(mark)
        } else if !self.needs_special_mark {
            None
        } else if empty_value == DEFAULT_SPECIAL_MARK {
            Some(ALTERNATE_SPECIAL_MARK)
        } else {
            Some(DEFAULT_SPECIAL_MARK)
        }
    }

    /// Makes the VM report every write to the board, which has `side` rows.
    fn watch_board(&mut self, side: i64) {
        let watch_tag = match self.storage {
            BoardStorage::Rows => WatchTag::RowArray,
            BoardStorage::Flat { .. } => WatchTag::FlatArray(self.row_stride.max(1) as i32),
            BoardStorage::Dictionary => WatchTag::PairDictionary,
        };
        self.vm.heap_mut().set_watch_tag(self.board_handle, watch_tag);
        // A row is tagged when it is read from the board. The program may already hold a reference
        // to a row and never read it again, so every row is read here.
        if self.storage == BoardStorage::Rows {
            for row in 0..side {
                self.resolve_cell_address(Cell::new(row, 0), AccessMode::Read);
            }
        }
    }

    /// Returns the number of rows to allocate for `side`, including the padding that the setup used.
    fn compute_row_count(&self, side: i64) -> i64 {
        let old_row_count = self.get_array_length(self.board_handle);
        if let Some(setup_side) = self.setup_side
            && let padding = old_row_count - setup_side
            && (self.first_index..=MAX_PADDING_ROWS).contains(&padding)
        {
            side + padding
        } else if self.is_synthesized {
            side + self.first_index
        } else {
            old_row_count.max(side + self.first_index)
        }
    }

    /// Resizes an array of rows for `side`, with `empty_value` in the new cells. If all rows were
    /// the same list, so are the new ones.
    fn resize_board(&mut self, side: i64, empty_value: Value) -> VmResult<()> {
        let old_row_count = self.get_array_length(self.board_handle);
        let row_count = self.compute_row_count(side);
        let min_length = side + self.first_index;
        let materialized_count = old_row_count
            .min(row_count)
            .min(min_length + MAX_PADDING_ROWS)
            .max(old_row_count.min(ALIAS_CHECK_ROW_COUNT));
        let heap = self.vm.heap_mut();
        heap.materialize_items(self.board_handle, materialized_count as usize)?;

        let old_board = heap.get_array(self.board_handle).ok_or(VmError::Unsupported)?.clone();
        let first_row = old_board.get(self.first_index as usize);
        let first_row_handle = first_row.heap_handle().ok_or(VmError::Unsupported)?;
        let &ArrayObject { kind, element_type, length: old_column_count, .. } =
            heap.get_array(first_row_handle).ok_or(VmError::Unsupported)?;
        let column_count =
            (old_column_count as i64 + row_count - old_row_count).max(min_length) as usize;
        let has_aliased_rows = old_row_count > 1 && old_board.get(0) == old_board.get(1);

        let mut rows = old_board.stored_items;
        rows.truncate(row_count as usize);
        while old_row_count < row_count && (rows.len() as i64) < row_count {
            let row = ArrayObject::with_fill_value(kind, element_type, column_count, empty_value);
            let row_handle = heap.allocate_object(Object::Array(row))?;
            rows.push(match first_row {
                _ if has_aliased_rows => first_row,
                Value::Pointer(_) => Value::Pointer(Address::new(row_handle, 0)),
                _ => Value::Object(row_handle),
            });
        }
        if old_row_count != row_count || old_column_count != column_count {
            for row_handle in rows.iter().filter_map(|row| row.heap_handle()) {
                let row = heap.get_array_mut(row_handle)?;
                row.stored_items.truncate(column_count);
                row.length = column_count;
                row.fill_value = empty_value;
            }
        }
        let board = heap.get_array_mut(self.board_handle)?;
        board.stored_items = rows;
        board.length = row_count as usize;
        Ok(())
    }
}
