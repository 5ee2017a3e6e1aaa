//! `sizeof`, and the functions that write through pointers and references.

use super::builtin::{Builtin, ForeignCallEffect};
use crate::interpreter::Language;
use crate::interpreter::ast::NumericType;
use crate::interpreter::error::{VmError, VmResult};
use crate::interpreter::limits::MAX_VALUE_DEPTH;
use crate::interpreter::object::ArrayObject;
use crate::interpreter::value::{Address, Value};
use crate::interpreter::vm::Vm;

/// The fuel for filling a whole array, which only replaces its fill value.
const WHOLE_ARRAY_FILL_FUEL: usize = 8;

/// Returns `sizeof value` in bytes. A scalar is assumed to be an `int`.
pub(super) fn compute_value_size(vm: &Vm, value: Value) -> i64 {
    compute_byte_size(vm, value, NumericType::Int, 0)
}

/// Returns `sizeof array[0]` in bytes, or the size of a pointer if `array` is not an array.
pub(super) fn compute_element_size(vm: &Vm, array: Value) -> i64 {
    match vm.heap().resolve_array(array) {
        Some(array) => compute_byte_size(vm, array.get(0), array.element_type, 0),
        None => NumericType::Any.size_in_bytes(),
    }
}

/// Returns the size of `value` in bytes. `scalar_type` is its type if it is a number, and `depth`
/// is the number of arrays that enclose it.
fn compute_byte_size(vm: &Vm, value: Value, scalar_type: NumericType, depth: usize) -> i64 {
    match value {
        Value::Object(handle)
            if depth < MAX_VALUE_DEPTH
                && let Some(array) = vm.heap().get_array(handle) =>
        {
            let element_size = compute_byte_size(vm, array.get(0), array.element_type, depth + 1);
            (array.length as i64).saturating_mul(element_size)
        }
        Value::Object(_) | Value::Pointer(_) | Value::Null => NumericType::Any.size_in_bytes(),
        _ => scalar_type.size_in_bytes(),
    }
}

/// Implements `scanf`: writes an unknown value through each pointer in `arguments`, and returns
/// the number of pointers.
pub(super) fn scan_input(vm: &mut Vm, arguments: &[Value]) -> VmResult<Value> {
    let mut assigned_count = 0;
    for &argument in arguments {
        if let Value::Pointer(address) = argument {
            let unknown = vm.create_unknown();
            vm.write_value(address, unknown)?;
            assigned_count += 1;
        }
    }
    vm.reject_watched_write()?;
    Ok(Value::Int(assigned_count))
}

/// Calls `swap`, `memset` or `fill`. If `arguments` match no signature, it is a foreign call.
pub(super) fn call_mutating_builtin(
    vm: &mut Vm,
    builtin: Builtin,
    arguments: &[Value],
) -> VmResult<Value> {
    match (builtin, arguments) {
        (Builtin::Swap, &[Value::Reference(left), Value::Reference(right)]) => {
            vm.swap_values(left, right)?;
        }
        (Builtin::Memset, &[array, byte, byte_count]) => {
            let byte = vm.coerce_to_integer(byte)? as u8;
            let byte_count = vm.coerce_to_integer(byte_count)?;
            let value = Value::Int(i64::from_ne_bytes([byte; size_of::<i64>()]));
            fill_array_prefix(vm, array, value, byte_count, 0)?;
        }
        (Builtin::Fill, &[array, value]) if vm.language() == Language::Java => {
            fill_array(vm, array, value)?;
        }
        (Builtin::Fill, &[start, Value::Pointer(end), value]) => fill_range(vm, start, end, value)?,
        _ => return vm.call_foreign(ForeignCallEffect::MayMutateArguments, arguments),
    }
    vm.reject_watched_write()?;
    Ok(vm.create_unknown())
}

/// Implements `std::fill`: writes a copy of `value` to each item from `start` up to `end`. `start`
/// is a pointer, or an array that decays to a pointer to its first item.
fn fill_range(vm: &mut Vm, start: Value, end: Address, value: Value) -> VmResult<()> {
    let start_index = if let Value::Pointer(address) = start { address.index } else { 0 };
    let item_count = i64::from(end.index) - i64::from(start_index);
    vm.consume_fuel(item_count.max(0) as usize)?;
    for index in start_index..end.index {
        let copy = vm.heap_mut().deep_copy_value(value)?;
        vm.write_value(Address { index, ..end }, copy)?;
    }
    Ok(())
}

/// Sets every item of `array` to `value`. Except in Java, this fills nested arrays instead.
pub(super) fn fill_array(vm: &mut Vm, array: Value, value: Value) -> VmResult<()> {
    fill_array_prefix(vm, array, value, i64::MAX, 0)
}

/// Sets the scalars in the first `byte_count` bytes of `target` to `value`. `depth` is the number
/// of arrays that enclose `target`. Fails for a watched array.
fn fill_array_prefix(
    vm: &mut Vm,
    target: Value,
    value: Value,
    byte_count: i64,
    depth: usize,
) -> VmResult<()> {
    let handle = match target {
        Value::Object(handle) | Value::Pointer(Address { space: handle, index: 0 })
            if depth < MAX_VALUE_DEPTH =>
        {
            handle
        }
        _ => return Err(target.to_type_error()),
    };
    if vm.heap().is_watched(handle) {
        return Err(VmError::Unsupported);
    }
    let array = vm.heap().get_array(handle).ok_or(VmError::Unsupported)?;
    let ArrayObject { kind, element_type, length, .. } = *array;
    let first_item = array.get(0);
    let item_size = compute_byte_size(vm, first_item, element_type, 0).max(1);
    let is_nested = vm.collection_len(first_item).is_some() && vm.language() != Language::Java;
    if !is_nested && byte_count / item_size >= length as i64 {
        let array = vm.heap_mut().get_array_mut(handle)?;
        *array = ArrayObject::with_fill_value(kind, element_type, length, value);
        array.is_fill_copied = false;
        return vm.consume_fuel(WHOLE_ARRAY_FILL_FUEL);
    }
    // A row that `byte_count` covers only in part is filled in part, so the count is rounded up.
    let covered_bytes =
        if is_nested { byte_count.saturating_add(item_size - 1) } else { byte_count };
    let item_count = length.min((covered_bytes / item_size).max(0) as usize);
    for index in 0..item_count {
        vm.consume_fuel(1)?;
        let address = Address::new(handle, index);
        if is_nested {
            let row = vm.read_value(address)?;
            fill_array_prefix(vm, row, value, byte_count - index as i64 * item_size, depth + 1)?;
        } else {
            vm.write_value(address, value)?;
        }
    }
    Ok(())
}
