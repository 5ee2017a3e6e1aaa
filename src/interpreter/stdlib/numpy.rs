//! The constructors of NumPy arrays, which are stored as nested arrays.

use crate::interpreter::ast::NumericType;
use crate::interpreter::error::{VmError, VmResult};
use crate::interpreter::limits::MAX_NUMPY_DIMENSIONS;
use crate::interpreter::object::ArrayKind;
use crate::interpreter::value::Value;
use crate::interpreter::vm::Vm;

/// Allocates an array that is filled with `fill_value`. `shape` is a length or a sequence of them.
pub(super) fn allocate_array(vm: &mut Vm, shape: Value, fill_value: Value) -> VmResult<Value> {
    let is_sequence = vm.collection_len(shape).is_some();
    let lengths = if is_sequence { vm.collect_items(shape)? } else { vec![shape] };
    if lengths.len() > MAX_NUMPY_DIMENSIONS {
        return Err(VmError::Unsupported);
    }
    let mut array = fill_value;
    for length in lengths.into_iter().rev() {
        array = vm.allocate_array(ArrayKind::Numpy, NumericType::Any, length, array)?;
    }
    Ok(array)
}

/// Returns `numpy.array(value)`, a copy of the nested sequences in `value`.
pub(super) fn convert_to_array(vm: &mut Vm, value: Value) -> VmResult<Value> {
    convert_nested_value(vm, value, 0)
}

/// Converts `value`, which is nested in `depth` sequences.
fn convert_nested_value(vm: &mut Vm, value: Value, depth: usize) -> VmResult<Value> {
    if vm.collection_len(value).is_none() || depth >= MAX_NUMPY_DIMENSIONS {
        return Ok(value);
    }
    let items = vm
        .collect_items(value)?
        .into_iter()
        .map(|item| convert_nested_value(vm, item, depth + 1))
        .collect::<VmResult<_>>()?;
    vm.heap_mut().allocate_array(ArrayKind::Numpy, items)
}
