//! Operators, comparisons and coercions on values of any type, with each language's semantics.

use std::cmp::Ordering;

use super::arithmetic::{apply_float_operator, apply_integer_operator};
use super::state::Vm;
use crate::interpreter::Language;
use crate::interpreter::ast::BinaryOperator::{self, *};
use crate::interpreter::ast::{NumericType, UnaryOperator};
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::limits::{MAX_BROADCAST_DIMENSIONS, MAX_VALUE_DEPTH};
use crate::interpreter::object::ArrayKind;
use crate::interpreter::value::{Address, Value};

impl Vm {
    /// Returns the truth of `value`. Fails if it is unset, or unknown after the setup.
    #[inline]
    pub(in crate::interpreter) fn coerce_to_bool(&mut self, value: Value) -> VmResult<bool> {
        Ok(match value {
            Value::Bool(boolean) => boolean,
            Value::Int(integer) => integer != 0,
            Value::Float(float) => float != 0.0,
            Value::Null => false,
            Value::Str(symbol) => !self.bytecode.resolve_symbol(symbol).is_empty(),
            Value::Object(_) if self.language() == Language::Python => {
                self.collection_len(value) != Some(0)
            }
            Value::Unknown { .. } if self.is_in_setup() => self.toggle_unknown_condition(),
            Value::Unknown { .. } | Value::Unset => return Err(value.to_type_error()),
            _ => true,
        })
    }

    /// Returns false and true alternately for the current instruction, so that a loop that waits
    /// for valid input terminates. The state is kept in `skipped_ops`, which is cleared after the
    /// setup.
    fn toggle_unknown_condition(&mut self) -> bool {
        let was_false = self.skipped_ops.remove(&self.current_op);
        if !was_false {
            self.skipped_ops.insert(self.current_op);
        }
        was_false
    }

    /// Returns `value` as an integer. A float is truncated, except in Python, where it is an error.
    pub(in crate::interpreter) fn coerce_to_integer(&mut self, value: Value) -> VmResult<i64> {
        match self.resolve_input(value) {
            Value::Float(float) if self.language() == Language::Python => {
                Err(RuntimeError::FloatIndex(float).into())
            }
            value => value.convert_to_type(NumericType::Long).as_int().ok_or(value.to_type_error()),
        }
    }

    /// Applies `operator` to `operand`.
    pub(in crate::interpreter) fn apply_unary(
        &mut self,
        operator: UnaryOperator,
        operand: Value,
    ) -> VmResult<Value> {
        match operator {
            UnaryOperator::Not if operand.is_unknown() => Ok(operand),
            UnaryOperator::Not => Ok(Value::Bool(!self.coerce_to_bool(operand)?)),
            UnaryOperator::Negate => self.apply_binary(Multiply, operand, Value::Int(-1)),
            UnaryOperator::BitNot => self.apply_binary(Subtract, Value::Int(-1), operand),
        }
    }

    /// Applies `operator` to `left` and `right`. An operand that stays unknown makes the result
    /// unknown.
    pub(in crate::interpreter) fn apply_binary(
        &mut self,
        operator: BinaryOperator,
        mut left: Value,
        mut right: Value,
    ) -> VmResult<Value> {
        // An input that is combined with a string or compared with null is not a number.
        let is_string_or_null = |value: Value| matches!(value, Value::Str(_) | Value::Null);
        if !is_string_or_null(left) && !is_string_or_null(right) && operator != In {
            left = self.resolve_input(left);
            right = self.resolve_input(right);
        }
        if let (Some(left), Some(right)) = (left.as_int(), right.as_int()) {
            return apply_integer_operator(operator, left, right);
        }
        if let (Some(left), Some(right)) = (left.as_float(), right.as_float()) {
            return apply_float_operator(operator, left, right);
        }
        if let Some(unknown) = [left, right].into_iter().find(|operand| operand.is_unknown()) {
            return Ok(if self.is_in_setup() { self.create_unknown() } else { unknown });
        }
        // A pointer may refer to a local variable that a closure has since moved to the heap.
        if let (Value::Pointer(left_address), Value::Pointer(right_address)) = (left, right) {
            left = Value::Pointer(self.resolve_alias(left_address));
            right = Value::Pointer(self.resolve_alias(right_address));
        }
        self.apply_non_numeric_operator(operator, left, right)
    }

    /// Applies `operator` to two known operands, at least one of which is not a number.
    fn apply_non_numeric_operator(
        &mut self,
        operator: BinaryOperator,
        left: Value,
        right: Value,
    ) -> VmResult<Value> {
        let left_kind = self.heap.get_array_kind(left);
        let right_kind = self.heap.get_array_kind(right);
        let language = self.language();
        match (operator, left, right) {
            (In, ..) => self.contains_item(right, left).map(Value::Bool),
            (Is, ..) => Ok(Value::Bool(left == right)),
            _ if [left_kind, right_kind].contains(&Some(ArrayKind::Numpy)) => {
                self.broadcast_operator(operator, left, right, 0)
            }
            (_, Value::Pointer(left), Value::Pointer(right)) if left.space == right.space => {
                apply_integer_operator(operator, left.index.into(), right.index.into())
            }
            (Equal | NotEqual, ..) => {
                let is_equal = self.compare_values(left, right)? == Some(Ordering::Equal);
                Ok(Value::Bool(is_equal == (operator == Equal)))
            }
            (Add, ..)
                if language == Language::Python && (left.is_number() || right.is_number()) =>
            {
                Err(RuntimeError::WrongType.into())
            }
            (_, Value::Str(_), _) | (_, _, Value::Str(_)) => Ok(self.create_unknown()),
            (Add | Subtract, Value::Object(handle), Value::Int(offset))
                if language == Language::C =>
            {
                offset_pointer(operator, Address::new(handle, 0), offset)
            }
            (Add | Subtract, Value::Pointer(address), Value::Int(offset)) => {
                offset_pointer(operator, address, offset)
            }
            (Multiply, Value::Int(_), Value::Object(_)) => self.apply_binary(operator, right, left),
            (Multiply, _, Value::Int(repeat_count)) if let Some(kind) = left_kind => {
                self.repeat_sequence(kind, left, repeat_count)
            }
            (Add, ..)
                if let Some(kind) = left_kind
                    && left_kind == right_kind =>
            {
                let items = [self.collect_items(left)?, self.collect_items(right)?].concat();
                self.heap.allocate_array(kind, items)
            }
            (Less | LessOrEqual | Greater | GreaterOrEqual, Value::Object(_), Value::Object(_)) => {
                let ordering = self.compare_values(left, right)?.ok_or(VmError::Unsupported)?;
                apply_integer_operator(operator, ordering as i64, 0)
            }
            (Multiply, Value::Object(_), Value::Float(_))
            | (_, Value::Null, _)
            | (_, _, Value::Null) => Err(RuntimeError::WrongType.into()),
            _ => Err(VmError::Unsupported),
        }
    }

    /// Applies `operator` to a scalar and each item of a NumPy array. `depth` is the number of
    /// dimensions that have been entered.
    fn broadcast_operator(
        &mut self,
        operator: BinaryOperator,
        left: Value,
        right: Value,
        depth: usize,
    ) -> VmResult<Value> {
        if left.is_number() && right.is_number() {
            return self.apply_binary(operator, left, right);
        }
        if depth >= MAX_BROADCAST_DIMENSIONS || !(left.is_number() || right.is_number()) {
            return Err(VmError::Unsupported);
        }
        if !matches!(operator, Add | Subtract | Multiply) {
            return Ok(self.create_unknown());
        }
        let is_array_on_left = right.is_number();
        let mut results = Vec::new();
        for item in self.collect_items(if is_array_on_left { left } else { right })? {
            let result = if is_array_on_left {
                self.broadcast_operator(operator, item, right, depth + 1)?
            } else {
                self.broadcast_operator(operator, left, item, depth + 1)?
            };
            results.push(result);
        }
        self.heap.allocate_array(ArrayKind::Numpy, results)
    }

    /// Compares `left` with `right`. Returns `None` if they are unequal and unordered.
    pub(in crate::interpreter) fn compare_values(
        &mut self,
        left: Value,
        right: Value,
    ) -> VmResult<Option<Ordering>> {
        self.compare_nested_values(left, right, 0)
    }

    /// Compares two values that are nested `depth` levels deep in the sequences being compared.
    fn compare_nested_values(
        &mut self,
        left: Value,
        right: Value,
        depth: usize,
    ) -> VmResult<Option<Ordering>> {
        let language = self.language();
        let is_null = |value: Value| {
            value == Value::Null || (value == Value::Int(0) && language == Language::C)
        };
        match (left, right) {
            (Value::Unknown { line, .. }, _) | (_, Value::Unknown { line, .. }) => {
                Err(VmError::UnknownValue(line))
            }
            _ if let (Some(left), Some(right)) = (left.as_float(), right.as_float()) => {
                Ok(left.partial_cmp(&right))
            }
            _ if left == right || (is_null(left) && is_null(right)) => Ok(Some(Ordering::Equal)),
            (Value::Str(left), Value::Str(right)) => {
                let left_text = self.bytecode.resolve_symbol(left);
                Ok(Some(left_text.cmp(self.bytecode.resolve_symbol(right))))
            }
            // Java compares objects by identity.
            (Value::Object(_), Value::Object(_)) if language == Language::Java => Ok(None),
            _ if depth < MAX_VALUE_DEPTH
                && let Some(left_kind) = self.heap.get_array_kind(left)
                && let Some(right_kind) = self.heap.get_array_kind(right) =>
            {
                if (left_kind == ArrayKind::Tuple) != (right_kind == ArrayKind::Tuple) {
                    return Ok(None);
                }
                self.compare_sequences(left, right, depth)
            }
            (Value::Object(_), Value::Object(_)) => Err(VmError::Unsupported),
            _ => Ok(None),
        }
    }

    /// Compares the sequences `left` and `right` lexicographically.
    fn compare_sequences(
        &mut self,
        left: Value,
        right: Value,
        depth: usize,
    ) -> VmResult<Option<Ordering>> {
        let left_items = self.collect_items(left)?;
        let right_items = self.collect_items(right)?;
        for (&left_item, &right_item) in left_items.iter().zip(&right_items) {
            let ordering = self.compare_nested_values(left_item, right_item, depth + 1)?;
            if ordering != Some(Ordering::Equal) {
                return Ok(ordering);
            }
        }
        Ok(Some(left_items.len().cmp(&right_items.len())))
    }
}

/// Returns a pointer `offset` items after or before `address`, as `operator` adds or subtracts.
fn offset_pointer(operator: BinaryOperator, address: Address, offset: i64) -> VmResult<Value> {
    let index = apply_integer_operator(operator, address.index.into(), offset)?
        .as_int()
        .and_then(|index| i32::try_from(index).ok())
        .ok_or(RuntimeError::BadNumber)?;
    Ok(Value::Pointer(Address { index, ..address }))
}
