//! Converts the watched writes that the VM reports to cells and labels.

use std::collections::BTreeMap;

use crate::interpreter::{Symbol, Value, Vm, VmError, VmResult, WatchedWrite};
use crate::tiler::Cell;

/// Returns the 0-based cell of `write`, in a board array whose indices start at `first_index`.
#[inline]
pub fn locate_cell(write: WatchedWrite, first_index: i64) -> Cell {
    let [row, col] = write.indices;
    Cell::new(row - first_index, col - first_index)
}

/// Converts the values that one run writes to the board to integer labels.
#[derive(Default)]
pub struct LabelDecoder {
    /// The label of each non-numeric string, numbered from 1 in order of first use.
    string_labels: BTreeMap<Symbol, i64>,
}

impl LabelDecoder {
    /// Returns the label for `value`. Fails unless it is an integral number or a string.
    pub fn decode_label(&mut self, vm: &mut Vm, value: Value) -> VmResult<i64> {
        match vm.resolve_input(value) {
            Value::Str(symbol) => {
                if let Ok(label) = vm.bytecode().resolve_symbol(symbol).trim().parse() {
                    return Ok(label);
                }
                let next_label = self.string_labels.len() as i64 + 1;
                Ok(*self.string_labels.entry(symbol).or_insert(next_label))
            }
            unknown @ Value::Unknown { .. } => Err(unknown.to_type_error()),
            value => value.to_exact_int().ok_or(VmError::Unsupported),
        }
    }
}
