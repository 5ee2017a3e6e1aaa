//! Calls of functions that are neither in the file nor in the standard library.

use super::state::Vm;
use crate::interpreter::bytecode::{Arity, ForeignCallEffect};
use crate::interpreter::error::{VmError, VmResult};
use crate::interpreter::limits::{MAX_INVALIDATION_FUEL, MAX_SMALL_ARRAY_LENGTH};
use crate::interpreter::object::{ArrayKind, ArrayObject, Object};
use crate::interpreter::value::Value;

impl Vm {
    /// Replaces the operands of a foreign call that has `effect` with its unknown result.
    pub(super) fn skip_call(&mut self, effect: ForeignCallEffect, arity: Arity) -> VmResult<()> {
        let arguments = self.pop_values(arity.argument_count.into());
        let result = self.call_foreign(effect, &arguments)?;
        self.stack.push(result);
        Ok(())
    }

    /// Returns the unknown result of a foreign call with `arguments`. After the setup, it fails if
    /// a call that has `effect` could change the state of the program.
    pub(in crate::interpreter) fn call_foreign(
        &mut self,
        effect: ForeignCallEffect,
        arguments: &[Value],
    ) -> VmResult<Value> {
        if matches!(effect, ForeignCallEffect::Unknown | ForeignCallEffect::MayMutateArguments) {
            for &argument in arguments {
                if self.is_small_flat_array(argument) {
                    self.invalidate_elements(argument)?;
                }
            }
        }
        if !self.is_in_setup() && effect != ForeignCallEffect::ValueOrOutput {
            if !self.can_skip_foreign_call(effect, arguments) {
                return Err(VmError::Unsupported);
            }
            self.skipped_ops.insert(self.current_op);
        }
        Ok(self.create_unknown())
    }

    /// Returns whether a foreign call that has `effect` can neither modify nor call `arguments`.
    fn can_skip_foreign_call(&self, effect: ForeignCallEffect, arguments: &[Value]) -> bool {
        let has_callback = arguments.iter().any(|argument| {
            matches!(argument, Value::Function(_) | Value::Closure(..) | Value::BoundMethod(..))
        });
        if has_callback {
            return false;
        }
        match effect {
            ForeignCallEffect::ValueOrOutput | ForeignCallEffect::Skippable => true,
            ForeignCallEffect::MayMutateArguments => {
                !arguments.iter().any(|&argument| self.is_mutable(argument))
            }
            ForeignCallEffect::Unknown => false,
        }
    }

    /// Returns whether a callee could modify the state of the program through `value`.
    fn is_mutable(&self, value: Value) -> bool {
        let is_tuple =
            self.heap.resolve_array(value).is_some_and(|array| array.kind == ArrayKind::Tuple);
        matches!(value, Value::Pointer(_)) || (value.heap_handle().is_some() && !is_tuple)
    }

    /// Returns whether `value` is a short, mutable, one-dimensional array.
    fn is_small_flat_array(&self, value: Value) -> bool {
        let resolve_mutable_array = |value: Value| {
            self.heap.resolve_array(value).filter(|array| array.kind != ArrayKind::Tuple)
        };
        let Some(array) = resolve_mutable_array(value) else { return false };
        array.length <= MAX_SMALL_ARRAY_LENGTH && resolve_mutable_array(array.get(0)).is_none()
    }

    /// Makes the elements of `collection` unknown, after the setup has modified it in an
    /// unsupported way. It is a no-op after the setup.
    pub(in crate::interpreter) fn invalidate_elements(
        &mut self,
        collection: Value,
    ) -> VmResult<()> {
        if !self.is_in_setup() {
            return Ok(());
        }
        let Some(handle) = collection.heap_handle() else { return Ok(()) };
        let unknown = self.create_unknown();
        match self.heap.get_mut(handle) {
            Object::Array(array) => {
                let ArrayObject { kind, element_type, length, .. } = *array;
                *array = ArrayObject::with_fill_value(kind, element_type, length, unknown);
            }
            Object::Dictionary(dictionary) => {
                for entry in &mut dictionary.entries {
                    entry.value = unknown;
                }
            }
            Object::Instance { .. } | Object::Range { .. } => {}
        }
        self.consume_fuel(self.collection_len(collection).unwrap_or(0).min(MAX_INVALIDATION_FUEL))
    }
}
