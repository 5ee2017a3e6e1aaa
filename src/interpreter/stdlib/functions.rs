//! Dispatches a call of a [`Builtin`], and implements conversions, assertions and constructors.

use super::builtin::Builtin::{self, *};
use super::builtin::ForeignCallEffect;
use super::{math, memory, numpy, sequences};
use crate::interpreter::ast::NumericType;
use crate::interpreter::error::{RuntimeError, VmResult};
use crate::interpreter::object::{ArrayKind, Dictionary, Object};
use crate::interpreter::value::{Symbol, Value};
use crate::interpreter::vm::{EvaluatedArguments, Vm};

/// Calls `builtin` with `arguments` and returns its result.
pub fn call_builtin(
    vm: &mut Vm,
    builtin: Builtin,
    arguments: EvaluatedArguments,
) -> VmResult<Value> {
    let Some(arguments) = convert_to_positional(vm, arguments) else {
        return vm.call_foreign(ForeignCallEffect::MayMutateArguments, &[]);
    };
    match (builtin, &arguments[..]) {
        (Int | Float, &[unknown @ Value::Unknown { .. }]) => Ok(unknown),
        (Int, &[Value::Str(symbol)]) => Ok(parse_integer(vm, symbol)),
        (Int, &[value]) if value.is_number() => Ok(value.convert_to_type(NumericType::Long)),
        (Float, &[value]) if value.is_number() => Ok(value.convert_to_type(NumericType::Float)),
        (Bool, &[value]) => vm.coerce_to_bool(value).map(Value::Bool),
        (Assert, &[condition]) => check_assertion(vm, condition),
        (Abs | Pow | Sqrt | Log | Log2 | Log10 | Floor | Ceil | Round | Divmod, _) => {
            math::call_math_builtin(vm, builtin, &arguments)
        }
        (Min | Max, [_, _, ..]) => sequences::find_extremum(vm, builtin, arguments),
        (Range | Count, _) => sequences::call_range_builtin(vm, builtin, &arguments),
        (Slice, &[sequence, start, end, step]) => {
            sequences::slice_sequence(vm, sequence, [start, end, step])
        }
        (Zeros, &[shape, ..]) => numpy::allocate_array(vm, shape, Value::Int(0)),
        (Ones, &[shape, ..]) => numpy::allocate_array(vm, shape, Value::Int(1)),
        (Full, &[shape, fill_value, ..]) => numpy::allocate_array(vm, shape, fill_value),
        (Vector, &[source @ Value::Object(_), _]) => vm.heap_mut().deep_copy_value(source),
        (Vector, &[length, fill_value]) => allocate_vector(vm, length, fill_value),
        (Map, &[default_value]) => allocate_map(vm, default_value),
        (ListOf, _) => vm.heap_mut().allocate_array(ArrayKind::List, arguments),
        (MakePair, _) => vm.heap_mut().allocate_array(ArrayKind::Tuple, arguments),
        (NewObject, &[value]) => vm.heap_mut().box_value(value).map(Value::Pointer),
        (Decay, &[array]) => vm.pass_by_value(array),
        (SizeOf, &[value]) => Ok(Value::Int(memory::compute_value_size(vm, value))),
        (SizeOfItem, &[array]) => Ok(Value::Int(memory::compute_element_size(vm, array))),
        (Scan, _) => memory::scan_input(vm, &arguments),
        (Memset | Fill | Swap, _) => memory::call_mutating_builtin(vm, builtin, &arguments),
        // Strings are not iterable here, so any function of one has an unknown result.
        (_, [Value::Unknown { .. } | Value::Str(_), ..]) => Ok(vm.create_unknown()),
        (Deepcopy, &[value, ..]) => vm.heap_mut().deep_copy_value(value),
        (Numpy, &[value, ..]) => numpy::convert_to_array(vm, value),
        _ => sequences::call_sequence_builtin(vm, builtin, &arguments),
    }
}

/// Returns `arguments` with each keyword argument at its position, or `None` if a keyword is
/// unsupported.
fn convert_to_positional(vm: &Vm, arguments: EvaluatedArguments) -> Option<Vec<Value>> {
    let mut values = arguments.positional;
    for (name, value) in arguments.keywords {
        match vm.bytecode().resolve_symbol(name) {
            "shape" => values.insert(0, value),
            "fill_value" | "start" | "repeat" => values.push(value),
            "dtype" => {}
            _ => return None,
        }
    }
    Some(values)
}

/// Parses the string `symbol` as an integer. Returns an unknown value if parsing fails.
fn parse_integer(vm: &mut Vm, symbol: Symbol) -> Value {
    match vm.bytecode().resolve_symbol(symbol).trim().parse() {
        Ok(integer) => Value::Int(integer),
        Err(_) => vm.create_unknown(),
    }
}

/// Fails if `condition` is false. An assertion of an unknown value is skipped.
fn check_assertion(vm: &mut Vm, condition: Value) -> VmResult<Value> {
    if condition.is_unknown() {
        return vm.call_foreign(ForeignCallEffect::Skippable, &[]);
    }
    if vm.coerce_to_bool(condition)? { Ok(Value::Null) } else { Err(RuntimeError::Thrown.into()) }
}

/// Allocates a `vector` of `length` items, whose element type is that of `fill_value`.
fn allocate_vector(vm: &mut Vm, length: Value, fill_value: Value) -> VmResult<Value> {
    let element_type = match fill_value {
        Value::Int(_) => NumericType::Long,
        Value::Float(_) => NumericType::Float,
        _ => NumericType::Any,
    };
    vm.allocate_array(ArrayKind::List, element_type, length, fill_value)
}

/// Allocates an empty `map` that inserts `default_value` for a missing key.
fn allocate_map(vm: &mut Vm, default_value: Value) -> VmResult<Value> {
    let map = Dictionary { default_value: Some(default_value), ..Dictionary::default() };
    vm.heap_mut().allocate_object(Object::Dictionary(map)).map(Value::Object)
}
