//! The mathematical functions.

use super::builtin::Builtin::{self, *};
use crate::interpreter::Language;
use crate::interpreter::ast::{BinaryOperator, UnaryOperator};
use crate::interpreter::error::VmResult;
use crate::interpreter::object::ArrayKind;
use crate::interpreter::value::Value;
use crate::interpreter::vm::Vm;

/// Calls the mathematical function `builtin`. The result is unknown unless `arguments` are
/// numeric and match its arity.
pub(super) fn call_math_builtin(
    vm: &mut Vm,
    builtin: Builtin,
    arguments: &[Value],
) -> VmResult<Value> {
    let values: Vec<Value> = arguments.iter().map(|&argument| vm.resolve_input(argument)).collect();
    let floats: Option<Vec<f64>> = values.iter().map(|value| value.as_float()).collect();
    let Some(floats) = floats else { return Ok(vm.create_unknown()) };
    let language = vm.language();
    Ok(match (builtin, &floats[..]) {
        (Abs, &[number]) if number < 0.0 => vm.apply_unary(UnaryOperator::Negate, values[0])?,
        (Abs, [_]) => values[0],
        (Pow, [_, _]) if is_python_builtin_pow(vm) => {
            vm.apply_binary(BinaryOperator::Power, values[0], values[1])?
        }
        (Pow, &[base, exponent]) => Value::Float(base.powf(exponent)),
        (Sqrt, [number]) => Value::Float(number.sqrt()),
        (Log, [number]) => Value::Float(number.ln()),
        (Log, [number, base]) => Value::Float(number.ln() / base.ln()),
        (Log2, [number]) => Value::Float(number.log2()),
        (Log10, [number]) => Value::Float(number.log10()),
        (Floor, [number]) => convert_rounded_number(number.floor(), language),
        (Ceil, [number]) => convert_rounded_number(number.ceil(), language),
        (Round, [number]) => match language {
            Language::Python => Value::Int(number.round_ties_even() as i64),
            Language::Java => Value::Int((number + 0.5).floor() as i64),
            Language::C => Value::Float(number.round()),
        },
        (Divmod, [_, _]) => {
            let quotient = vm.apply_binary(BinaryOperator::FloorDivide, values[0], values[1])?;
            let remainder = vm.apply_binary(BinaryOperator::Modulo, values[0], values[1])?;
            vm.heap_mut().allocate_array(ArrayKind::Tuple, vec![quotient, remainder])?
        }
        _ => vm.create_unknown(),
    })
}

/// Returns whether the current call is Python's unqualified `pow`, which keeps integers exact.
/// `math.pow` returns a float.
fn is_python_builtin_pow(vm: &Vm) -> bool {
    vm.language() == Language::Python
        && vm.bytecode().format_source_snippet(vm.current_op()).starts_with("pow")
}

/// Returns `number` with the result type that `floor` and `ceil` have in `language`.
fn convert_rounded_number(number: f64, language: Language) -> Value {
    if language == Language::Python { Value::Int(number as i64) } else { Value::Float(number) }
}
