//! Binary operators on integers and floats.

use crate::interpreter::ast::BinaryOperator::{self, *};
use crate::interpreter::error::{RuntimeError, VmResult};
use crate::interpreter::value::Value;

/// Applies `operator` if it is one of the frequent ones. Returns `None` for any other operator, and
/// on overflow.
#[inline(always)]
pub(super) fn try_apply_integer_operator(
    operator: BinaryOperator,
    left: i64,
    right: i64,
) -> Option<Value> {
    Some(match operator {
        Add => Value::Int(left.checked_add(right)?),
        Subtract => Value::Int(left.checked_sub(right)?),
        Multiply => Value::Int(left.checked_mul(right)?),
        Divide | FloorDivide | Python2Divide if right == 2 && left >= 0 => Value::Int(left / 2),
        Less => Value::Bool(left < right),
        LessOrEqual => Value::Bool(left <= right),
        Greater => Value::Bool(left > right),
        GreaterOrEqual => Value::Bool(left >= right),
        Equal | Is => Value::Bool(left == right),
        NotEqual => Value::Bool(left != right),
        _ => return None,
    })
}

/// Applies `operator` to two integers. Overflow is a [`RuntimeError::BadNumber`].
pub(super) fn apply_integer_operator(
    operator: BinaryOperator,
    left: i64,
    right: i64,
) -> VmResult<Value> {
    let result = match operator {
        TrueDivide => return apply_float_operator(operator, left as f64, right as f64),
        Power if right < 0 => return apply_float_operator(operator, left as f64, right as f64),
        Divide | FloorDivide | Python2Divide | Remainder | Modulo if right == 0 => {
            return Err(RuntimeError::DivideByZero.into());
        }
        Divide => left.checked_div(right),
        Remainder => left.checked_rem(right),
        FloorDivide | Python2Divide => left
            .checked_div(right)
            .map(|quotient| quotient - i64::from(is_quotient_rounded_up(left, right))),
        Modulo => left.checked_rem(right).map(|remainder| {
            if is_quotient_rounded_up(left, right) { remainder + right } else { remainder }
        }),
        Power => u32::try_from(right).ok().and_then(|exponent| left.checked_pow(exponent)),
        ShiftLeft | ShiftRight if right < 0 => return Err(RuntimeError::BadNumber.into()),
        ShiftLeft => to_shift_count(right).and_then(|shift| left.checked_mul(1 << shift)),
        UnsignedShiftRight if left < 0 => {
            to_shift_count(right).map(|shift| i64::from(left as u32) >> shift)
        }
        ShiftRight | UnsignedShiftRight => to_shift_count(right).map(|shift| left >> shift),
        BitAnd => Some(left & right),
        BitOr => Some(left | right),
        BitXor => Some(left ^ right),
        In => return Err(RuntimeError::WrongType.into()),
        _ => {
            return try_apply_integer_operator(operator, left, right)
                .ok_or(RuntimeError::BadNumber.into());
        }
    };
    result.map(Value::Int).ok_or(RuntimeError::BadNumber.into())
}

/// Returns whether the truncated quotient of `dividend` and `divisor` exceeds the floored one.
fn is_quotient_rounded_up(dividend: i64, divisor: i64) -> bool {
    let is_inexact = dividend.checked_rem(divisor).is_some_and(|remainder| remainder != 0);
    is_inexact && (dividend < 0) != (divisor < 0)
}

/// Returns `operand` as a shift count, or `None` if `1 << operand` is not a positive `i64`.
fn to_shift_count(operand: i64) -> Option<u32> {
    u32::try_from(operand).ok().filter(|&shift| shift < i64::BITS - 1)
}

/// Applies `operator` to two floats. Only Python's division operators fail on a zero divisor.
pub(super) fn apply_float_operator(
    operator: BinaryOperator,
    left: f64,
    right: f64,
) -> VmResult<Value> {
    Ok(match operator {
        TrueDivide | FloorDivide | Python2Divide | Modulo if right == 0.0 => {
            return Err(RuntimeError::DivideByZero.into());
        }
        Add => Value::Float(left + right),
        Subtract => Value::Float(left - right),
        Multiply => Value::Float(left * right),
        Divide | TrueDivide | Python2Divide => Value::Float(left / right),
        FloorDivide => Value::Float((left / right).floor()),
        Remainder => Value::Float(left % right),
        Modulo => Value::Float(left - right * (left / right).floor()),
        Power => Value::Float(left.powf(right)),
        Less => Value::Bool(left < right),
        LessOrEqual => Value::Bool(left <= right),
        Greater => Value::Bool(left > right),
        GreaterOrEqual => Value::Bool(left >= right),
        Equal | Is => Value::Bool(left == right),
        NotEqual => Value::Bool(left != right),
        ShiftLeft | ShiftRight | UnsignedShiftRight | BitAnd | BitOr | BitXor | In => {
            return Err(RuntimeError::WrongType.into());
        }
    })
}
