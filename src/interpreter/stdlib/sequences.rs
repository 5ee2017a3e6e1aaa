//! The functions that create, transform and reduce sequences.

use std::cmp::Ordering;

use super::builtin::Builtin::{self, *};
use crate::interpreter::ast::{BinaryOperator, CollectionKind};
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::limits::{MAX_COMBINED_ITERABLES, MAX_SEQUENCE_LENGTH};
use crate::interpreter::object::{ArrayKind, DictionaryKey, Object};
use crate::interpreter::value::Value;
use crate::interpreter::vm::Vm;

/// Calls `builtin`, whose first argument is an iterable. If that is omitted, it defaults to empty.
pub(super) fn call_sequence_builtin(
    vm: &mut Vm,
    builtin: Builtin,
    arguments: &[Value],
) -> VmResult<Value> {
    match (builtin, arguments) {
        (Len, &[collection, ..]) => {
            let length = vm.collection_len(collection).ok_or(collection.to_type_error())?;
            Ok(Value::Int(length as i64))
        }
        (Next, &[Value::Object(handle), ..])
            if let Object::Range { start, length: length @ 1.., step } =
                vm.heap_mut().get_mut(handle) =>
        {
            let item = *start;
            *start += *step;
            *length -= 1;
            Ok(Value::Int(item))
        }
        (Zip | Product, _) => call_zip_or_product(vm, builtin, arguments),
        (Dict, []) => vm.build_collection(CollectionKind::Dict, Vec::new()),
        (_, []) => apply_builtin(vm, builtin, Vec::new(), None),
        (_, &[iterable, ..]) => {
            let items = vm.collect_items(iterable)?;
            apply_builtin(vm, builtin, items, arguments.get(1).copied())
        }
    }
}

/// Applies `builtin` to `items`, which are those of its first argument.
fn apply_builtin(
    vm: &mut Vm,
    builtin: Builtin,
    mut items: Vec<Value>,
    second_argument: Option<Value>,
) -> VmResult<Value> {
    match builtin {
        Min | Max => find_extremum(vm, builtin, items),
        Sum => {
            let mut sum = second_argument.unwrap_or(Value::Int(0));
            for item in items {
                sum = vm.apply_binary(BinaryOperator::Add, sum, item)?;
            }
            Ok(sum)
        }
        Any | All => {
            let short_circuit_value = builtin == Any;
            for item in items {
                if vm.coerce_to_bool(item)? == short_circuit_value {
                    return Ok(Value::Bool(short_circuit_value));
                }
            }
            Ok(Value::Bool(!short_circuit_value))
        }
        // A generator is evaluated to a list, so `next` is exact only on a generator expression
        // that is written in the call itself.
        Next if vm.bytecode().format_source_snippet(vm.current_op()).contains(" for ") => {
            items.first().copied().or(second_argument).ok_or(RuntimeError::Thrown.into())
        }
        Set => vm.build_collection(CollectionKind::Set, items),
        Tuple => vm.build_collection(CollectionKind::Tuple, items),
        List => vm.build_collection(CollectionKind::List, items),
        Reversed => {
            items.reverse();
            vm.build_collection(CollectionKind::List, items)
        }
        Sorted => {
            let sorted_items = sort_items(vm, items)?;
            vm.build_collection(CollectionKind::List, sorted_items)
        }
        Enumerate => {
            let start = vm.coerce_to_integer(second_argument.unwrap_or(Value::Int(0)))?;
            let indices = (0..).map(|offset| Value::Int(start.saturating_add(offset)));
            let pairs = vm.allocate_pairs(indices.zip(items).map(|(index, item)| [index, item]))?;
            vm.build_collection(CollectionKind::List, pairs)
        }
        _ => Err(VmError::Unsupported),
    }
}

/// Returns `items` in ascending order. Fails for strings, whose keys are ordered by symbol.
fn sort_items(vm: &mut Vm, items: Vec<Value>) -> VmResult<Vec<Value>> {
    let mut keyed_items: Vec<(DictionaryKey, Value)> = items
        .into_iter()
        .map(|item| Ok((vm.build_dictionary_key(item)?, item)))
        .collect::<VmResult<_>>()?;
    if keyed_items.iter().any(|(key, _)| matches!(key, DictionaryKey::Str(_))) {
        return Err(VmError::Unsupported);
    }
    keyed_items.sort_by(|(left_key, _), (right_key, _)| left_key.cmp(right_key));
    Ok(keyed_items.into_iter().map(|(_, item)| item).collect())
}

/// Returns the first minimum of `items` if `builtin` is `Min`, and otherwise the first maximum.
pub(super) fn find_extremum(vm: &mut Vm, builtin: Builtin, items: Vec<Value>) -> VmResult<Value> {
    let preferred_ordering = if builtin == Min { Ordering::Less } else { Ordering::Greater };
    let first_item = *items.first().ok_or(RuntimeError::WrongArguments)?;
    let mut extremum = vm.resolve_input(first_item);
    for item in items {
        let item = vm.resolve_input(item);
        if vm.compare_values(item, extremum)? == Some(preferred_ordering) {
            extremum = item;
        }
    }
    Ok(extremum)
}

/// Returns the result of `zip` or `itertools.product` as a list of tuples.
fn call_zip_or_product(vm: &mut Vm, builtin: Builtin, arguments: &[Value]) -> VmResult<Value> {
    let iterables = match *arguments {
        // `product(iterable, repeat=2)`
        [iterable, Value::Int(2)] if builtin == Product => &[iterable, iterable],
        _ if arguments.len() > MAX_COMBINED_ITERABLES => return Err(VmError::Unsupported),
        _ => arguments,
    };
    let item_lists: Vec<Vec<Value>> =
        iterables.iter().map(|&iterable| vm.collect_items(iterable)).collect::<VmResult<_>>()?;
    let lengths = item_lists.iter().map(Vec::len);
    let tuple_count = if builtin == Zip {
        lengths.min().unwrap_or(0)
    } else {
        lengths.fold(1, usize::saturating_mul)
    };
    let mut tuples = Vec::new();
    for tuple_index in 0..tuple_count {
        // For a product, `tuple_index` is a mixed-radix number with one digit for each list.
        let mut remaining_digits = tuple_index;
        let mut tuple = Vec::new();
        for items in item_lists.iter().rev() {
            let index = if builtin == Zip { tuple_index } else { remaining_digits % items.len() };
            tuple.insert(0, items[index]);
            remaining_digits /= items.len();
        }
        tuples.push(vm.heap_mut().allocate_array(ArrayKind::Tuple, tuple)?);
    }
    vm.heap_mut().allocate_array(ArrayKind::List, tuples)
}

/// Calls `range` or `itertools.count`. The latter is a range that is too long for any run to exhaust.
pub(super) fn call_range_builtin(
    vm: &mut Vm,
    builtin: Builtin,
    arguments: &[Value],
) -> VmResult<Value> {
    let integers: Vec<i64> = arguments
        .iter()
        .map(|&argument| vm.coerce_to_integer(argument))
        .collect::<VmResult<_>>()?;
    match (builtin, &integers[..]) {
        (Count, &[]) => allocate_range(vm, 0, MAX_SEQUENCE_LENGTH, 1),
        (Count, &[start]) => allocate_range(vm, start, MAX_SEQUENCE_LENGTH, 1),
        (Count, &[start, step, ..]) => allocate_range(vm, start, MAX_SEQUENCE_LENGTH, step),
        (_, &[end]) => allocate_range(vm, 0, end, 1),
        (_, &[start, end]) => allocate_range(vm, start, end, 1),
        (_, &[start, end, step]) => allocate_range(vm, start, end, step),
        _ => Err(RuntimeError::WrongArguments.into()),
    }
}

/// Allocates `range(start, end, step)`. Fails if `step` is 0 or an argument is too large.
fn allocate_range(vm: &mut Vm, start: i64, end: i64, step: i64) -> VmResult<Value> {
    let is_too_large = |argument: i64| argument.unsigned_abs() > MAX_SEQUENCE_LENGTH as u64;
    if step == 0 || [start, end, step].into_iter().any(is_too_large) {
        return Err(RuntimeError::BadNumber.into());
    }
    let length = ((end - start + step - step.signum()) / step).max(0);
    vm.heap_mut().allocate_object(Object::Range { start, length, step }).map(Value::Object)
}

/// Returns Python's `sequence[start:end:step]`. An omitted operand is null.
pub(super) fn slice_sequence(
    vm: &mut Vm,
    sequence: Value,
    [start, end, step]: [Value; 3],
) -> VmResult<Value> {
    let kind = match vm.heap().resolve_array(sequence) {
        Some(array) if array.kind != ArrayKind::Numpy => array.kind,
        // A NumPy slice is a view, so a copy would lose the writes that are made through it.
        _ => return Ok(vm.create_unknown()),
    };
    let items = vm.collect_items(sequence)?;
    let length = items.len() as i64;
    let step = if step == Value::Null { 1 } else { vm.coerce_to_integer(step)? };
    let (min_bound, max_bound) = if step > 0 { (0, length) } else { (-1, length - 1) };
    let mut resolve_bound = |bound: Value, default_bound: i64| -> VmResult<i64> {
        if bound == Value::Null {
            return Ok(default_bound);
        }
        let index = vm.coerce_to_integer(bound)?;
        let absolute_index = if index < 0 { index + length } else { index };
        Ok(absolute_index.clamp(min_bound, max_bound))
    };
    let start = resolve_bound(start, if step > 0 { min_bound } else { max_bound })?;
    let end = resolve_bound(end, if step > 0 { max_bound } else { min_bound })?;
    let indices = allocate_range(vm, start, end, step)?;
    let selected_items = vm
        .collect_items(indices)?
        .into_iter()
        .filter_map(|index| items.get(index.as_int()? as usize).copied())
        .collect();
    vm.heap_mut().allocate_array(kind, selected_items)
}
