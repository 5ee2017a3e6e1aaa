//! Fast paths for the most frequent instructions: integer arithmetic, comparisons and array reads.
//!
//! Each one either has the same result as the general path or falls back to it. Those that access
//! memory fall back while the access log is enabled.

use super::arithmetic::try_apply_integer_operator;
use super::state::Vm;
use crate::interpreter::ast::NumericType;
use crate::interpreter::bytecode::Op;
use crate::interpreter::heap::WatchTag;
use crate::interpreter::object::ArrayKind;
use crate::interpreter::value::Value;

impl Vm {
    /// Pushes `integer` after applying the following instructions of `ops` that only transform it,
    /// such as those of `+ s - 1`. The locals of the current frame start at `locals_base`.
    #[inline(always)]
    pub(super) fn push_integer_fused(&mut self, mut integer: i64, ops: &[Op], locals_base: usize) {
        let mut next_op = self.next_op as usize;
        let value = loop {
            let (result, fused_op_count) = match ops[next_op..] {
                [Op::LoadInt(right), Op::Binary(operator), ..] => {
                    (try_apply_integer_operator(operator, integer, right.into()), 2)
                }
                [Op::LoadLocal(slot), Op::Binary(operator), ..]
                    if let Some(right) =
                        self.try_read_local_integer(locals_base + slot as usize) =>
                {
                    (try_apply_integer_operator(operator, integer, right), 2)
                }
                [Op::Binary(operator), ..] if let Some(&Value::Int(left)) = self.stack.last() => {
                    let result = try_apply_integer_operator(operator, left, integer);
                    if result.is_some() {
                        self.stack.pop();
                    }
                    (result, 1)
                }
                [Op::LoadItem, ..] => {
                    let item = self.try_read_item(self.stack_top(), Value::Int(integer));
                    if item.is_some() {
                        self.stack.pop();
                    }
                    (item, 1)
                }
                [Op::Convert(NumericType::Int), ..] => {
                    (Some(Value::Int((integer as i32).into())), 1)
                }
                _ => (None, 0),
            };
            let Some(result) = result else { break Value::Int(integer) };
            next_op += fused_op_count;
            match result {
                Value::Int(result) => integer = result,
                _ => break result,
            }
        };
        self.fuel -= next_op as i64 - i64::from(self.next_op);
        self.next_op = next_op as u32;
        self.stack.push(value);
    }

    /// Returns the local variable at `stack_index` if it is an integer or refers to a boxed one.
    #[inline(always)]
    fn try_read_local_integer(&self, stack_index: usize) -> Option<i64> {
        match *self.stack.get(stack_index)? {
            Value::Int(integer) if self.access_log.is_none() => Some(integer),
            local if let Some(Value::Int(integer)) = self.try_read_reference(local) => {
                Some(integer)
            }
            _ => None,
        }
    }

    /// Stores the top value in the local variable at `stack_index`, unless that is a reference.
    /// Returns whether the value was stored.
    #[inline(always)]
    pub(super) fn try_set_local(&mut self, stack_index: usize) -> bool {
        if self.access_log.is_some() || matches!(self.stack[stack_index], Value::Reference(_)) {
            return false;
        }
        self.stack[stack_index] = self.stack_top();
        true
    }

    /// Replaces the top value with its items if it is a tuple of `item_count` integers. Returns
    /// whether the tuple was unpacked.
    pub(super) fn try_unpack_tuple(&mut self, item_count: usize) -> bool {
        let (Value::Object(handle), None) = (self.stack_top(), &self.access_log) else {
            return false;
        };
        let Some(tuple) = self.heap.get_array(handle) else { return false };
        let is_integer_tuple = tuple.kind == ArrayKind::Tuple
            && tuple.length == item_count
            && tuple.stored_items.len() == item_count
            && tuple.stored_items.iter().all(|item| matches!(item, Value::Int(_)));
        if is_integer_tuple {
            self.stack.pop();
            self.stack.extend(tuple.stored_items.iter().rev());
            self.fuel -= item_count as i64;
        }
        is_integer_tuple
    }

    /// Returns `container[key]` if it is a stored integer or object of an array.
    #[inline(always)]
    pub(super) fn try_read_item(&mut self, container: Value, key: Value) -> Option<Value> {
        let (Value::Object(handle), Value::Int(index), None) = (container, key, &self.access_log)
        else {
            return None;
        };
        let array = self.heap.get_array(handle)?;
        let index = usize::try_from(index).ok()?;
        if index >= array.length {
            return None;
        }
        let item = *array.stored_items.get(index)?;
        match (item, self.heap.watch_tag(handle)) {
            (Value::Object(row_handle), WatchTag::RowArray) if row_handle != handle => {
                self.heap.set_watch_tag(row_handle, WatchTag::Row(index as i32));
            }
            (_, WatchTag::RowArray) => return None,
            (Value::Int(_) | Value::Object(_), _) => {}
            _ => return None,
        }
        Some(item)
    }

    /// Returns the target of `local` if it is a reference into an unwatched array, as a variable
    /// that a closure has captured is.
    #[inline(always)]
    pub(super) fn try_read_reference(&self, local: Value) -> Option<Value> {
        let (Value::Reference(address), None) = (local, &self.access_log) else { return None };
        let array = self.heap.get_array(address.space)?;
        let value = *array.stored_items.get(address.index as usize)?;
        let is_supported = matches!(value, Value::Int(_) | Value::Object(_) | Value::Closure(..));
        if is_supported && !self.heap.is_watched(address.space) { Some(value) } else { None }
    }
}
