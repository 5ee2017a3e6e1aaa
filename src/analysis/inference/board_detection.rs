//! Detects which array is the board.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::board_adapter::BoardStorage;
use super::board_location::BoardLocation;
use super::initialized_program::InitializedProgram;
use super::value_path::ValuePath;
use crate::interpreter::{Address, GLOBAL_SPACE, Handle, MemoryAccess, RecoveryMode, Value, Vm};

/// Detection stops once this many elements of one array have been written. That is four tiles,
/// which suffice to distinguish the board from other arrays.
const BOARD_DETECTION_WRITE_COUNT: usize = 12;

/// A one-dimensional array can be the board only if at least one tile's cells were written.
const MIN_FLAT_BOARD_WRITE_COUNT: usize = 3;

/// The writes to one array and to its rows.
#[derive(Default)]
struct ArrayWriteStats {
    addresses: BTreeSet<Address>,
    /// The distinct values that were written. All non-integers count as `None`.
    labels: BTreeSet<Option<i64>>,
    last_op_index: u32,
}

/// How likely an array is to be the board. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ArrayRank {
    /// Whether it is two-dimensional and received different values, unlike an array of flags.
    is_labeled_grid: bool,
    address_count: usize,
    label_count: usize,
}

impl ArrayWriteStats {
    /// Returns whether a write went to a row of `array_handle` rather than to the array itself.
    fn has_row_writes(&self, array_handle: Handle) -> bool {
        self.addresses.iter().any(|address| address.space != array_handle)
    }

    fn compute_rank(&self, array_handle: Handle) -> ArrayRank {
        ArrayRank {
            is_labeled_grid: self.has_row_writes(array_handle) && self.labels.len() > 1,
            address_count: self.addresses.len(),
            label_count: self.labels.len(),
        }
    }

    /// Returns the layout of `array_handle` as a board of side `side`, or `None` if it is not a
    /// board.
    fn infer_storage(&self, vm: &Vm, array_handle: Handle, side: i64) -> Option<BoardStorage> {
        let Some(array) = vm.heap().get_array(array_handle) else {
            return Some(BoardStorage::Dictionary);
        };
        if self.has_row_writes(array_handle) {
            return Some(BoardStorage::Rows);
        }
        if self.addresses.len() < MIN_FLAT_BOARD_WRITE_COUNT {
            return None;
        }
        let is_packed = self.addresses.iter().all(|address| i64::from(address.index) < side * side);
        let row_stride = if is_packed { None } else { Some((array.length as i64).isqrt()) };
        Some(BoardStorage::Flat { row_stride })
    }
}

/// Attributes the writes of a run to outermost arrays and dictionaries.
#[derive(Default)]
struct ArrayWriteCollector {
    /// For each row, the array from which it was read.
    row_parents: BTreeMap<Handle, Handle>,
    /// The arrays whose rows are only pointers into them.
    flat_arrays: BTreeSet<Handle>,
    stats_by_array: BTreeMap<Handle, ArrayWriteStats>,
}

impl ArrayWriteCollector {
    fn has_enough_writes(&self) -> bool {
        self.stats_by_array
            .values()
            .any(|stats| stats.addresses.len() >= BOARD_DETECTION_WRITE_COUNT)
    }

    fn record_access(&mut self, vm: &Vm, access: MemoryAccess) {
        let MemoryAccess { op_index, address, value, is_write } = access;
        let is_array = vm.heap().get_array(address.space).is_some_and(|array| array.length > 1);
        if !is_write {
            if is_array && let Some(row_handle) = value.heap_handle() {
                self.row_parents.insert(row_handle, address.space);
                if matches!(value, Value::Pointer(Address { index: 1.., .. })) {
                    self.flat_arrays.insert(row_handle);
                }
            }
            return;
        }
        if is_array || (address.space < GLOBAL_SPACE && vm.decode_pair_key(address).is_some()) {
            let array_handle = match self.row_parents.get(&address.space) {
                Some(&parent_handle) if !self.flat_arrays.contains(&address.space) => parent_handle,
                _ => address.space,
            };
            let stats = self.stats_by_array.entry(array_handle).or_default();
            stats.addresses.insert(address);
            stats.labels.insert(value.to_exact_int());
            stats.last_op_index = op_index;
        }
    }
}

/// Returns the array that receives the most labels when `initial_vm` runs for up to `fuel`
/// instructions. `side` is the side that the setup created the board for.
pub(super) fn detect_board_from_writes(
    initial_vm: &Vm,
    side: i64,
    fuel: i64,
) -> Option<BoardLocation> {
    let mut vm = initial_vm.clone();
    vm.set_recovery_mode(RecoveryMode::Trial);
    vm.set_fuel(fuel);
    let mut collector = ArrayWriteCollector::default();
    while !collector.has_enough_writes() {
        vm.start_access_log();
        let has_ended = !matches!(vm.step(), Ok(Some(_)));
        for &access in vm.logged_accesses() {
            collector.record_access(&vm, access);
        }
        if has_ended {
            break;
        }
    }

    let mut arrays: Vec<(Handle, ArrayWriteStats)> = collector.stats_by_array.into_iter().collect();
    arrays.sort_by_key(|(handle, stats)| Reverse(stats.compute_rank(*handle)));
    arrays.into_iter().find_map(|(handle, stats)| {
        let path = ValuePath::find_shortest(initial_vm, handle)?;
        let storage = stats.infer_storage(initial_vm, handle, side)?;
        let name = extract_array_name(&vm.bytecode().format_source_snippet(stats.last_op_index));
        Some(BoardLocation { name, path, storage })
    })
}

/// Returns the first array of rows that the source text indexes twice. This is the fallback for a
/// program that fails before its first write.
pub(super) fn detect_board_from_source(program: &InitializedProgram) -> Option<BoardLocation> {
    let heap = program.vm.heap();
    let find_first_row =
        |handle: Handle| heap.get_array(heap.get_array(handle)?.get(0).heap_handle()?);
    let mut nested_grids =
        program.grids.iter().filter(|grid| find_first_row(grid.handle).is_some());
    nested_grids.find_map(|grid| {
        let path = ValuePath::find_shortest(&program.vm, grid.handle)?;
        Some(BoardLocation { name: grid.name.clone(), path, storage: BoardStorage::Rows })
    })
}

/// Returns the array name in `assignment_text`, such as `board[r][c] = t` or `*(board + i) = t`.
fn extract_array_name(assignment_text: &str) -> String {
    let target_text = assignment_text.trim_start_matches(['*', '(']);
    let name = target_text.split(['[', '+']).next().unwrap_or_default();
    name.trim().replace(')', "")
}
