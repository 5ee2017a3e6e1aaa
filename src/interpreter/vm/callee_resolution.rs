//! Calls whose target is chosen at run time: function values, methods and overloads.

use super::indexing::AccessMode;
use super::state::Vm;
use crate::interpreter::ast::NumericType;
use crate::interpreter::bytecode::{Arity, ForeignCallEffect};
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::limits::MAX_RUNTIME_OVERLOADS;
use crate::interpreter::object::Object;
use crate::interpreter::value::{Symbol, Value};
use crate::interpreter::{Language, stdlib};

/// The syntax of a call that may have several overloads.
#[derive(Clone, Copy, PartialEq)]
enum CallSyntax {
    /// `name(arguments)`: every operand is an argument.
    Function,
    /// `receiver.name(arguments)`: a static method ignores the first operand.
    Method,
}

impl Vm {
    /// Calls the first of the operands that `arity` counts, with the others as arguments.
    pub(super) fn call_value(&mut self, arity: Arity) -> VmResult<()> {
        let callee_index = self.stack.len() - usize::from(arity.argument_count);
        match self.stack[callee_index] {
            Value::Function(function_index) => self.invoke_without_receiver(function_index, arity),
            Value::Closure(function_index, captures_handle) => {
                self.invoke_without_receiver(function_index, arity)?;
                self.bind_captures(captures_handle);
                Ok(())
            }
            Value::BoundMethod(function_index, receiver_handle) => {
                self.stack[callee_index] = Value::Object(receiver_handle);
                self.invoke_function(function_index, arity, 0)
            }
            Value::Unknown { .. } => self.skip_call(ForeignCallEffect::MayMutateArguments, arity),
            Value::Int(_) | Value::Float(_) | Value::Null => Err(RuntimeError::WrongType.into()),
            callee => Err(callee.to_type_error()),
        }
    }

    /// Calls the function `function_index` with all operands that `arity` counts but the first.
    #[inline]
    fn invoke_without_receiver(&mut self, function_index: u32, arity: Arity) -> VmResult<()> {
        let arity = Arity { argument_count: arity.argument_count - 1, ..arity };
        self.invoke_function(function_index, arity, 1)
    }

    /// Calls the method `name` of the first of the operands that `arity` counts.
    pub(super) fn call_method(&mut self, name: Symbol, arity: Arity) -> VmResult<()> {
        let receiver = self.stack[self.stack.len() - usize::from(arity.argument_count)];
        match receiver {
            Value::Object(handle)
                if let &Object::Instance { class_index, .. } = self.heap.get(handle) =>
            {
                self.call_instance_method(class_index, name, arity)
            }
            Value::Closure(..) => self.call_value(arity),
            Value::Unknown { .. } | Value::Str(_) => {
                self.skip_call(ForeignCallEffect::Skippable, arity)
            }
            // A library object, such as a window or a scanner, that the setup did not create.
            Value::Null
                if self.bytecode.find_functions(name).is_empty()
                    && !stdlib::is_builtin_method(self.bytecode.resolve_symbol(name)) =>
            {
                self.skip_call(ForeignCallEffect::Skippable, arity)
            }
            _ => {
                let arguments = self.pop_arguments(arity)?.positional;
                let result = stdlib::call_builtin_method(self, name, receiver, &arguments[1..])?;
                self.stack.push(result);
                Ok(())
            }
        }
    }

    /// Calls the method or the callable field `name` of an instance of the class `class_index`.
    fn call_instance_method(
        &mut self,
        class_index: usize,
        name: Symbol,
        arity: Arity,
    ) -> VmResult<()> {
        if let Some(function_index) =
            self.resolve_overload(Some(class_index), name, arity, CallSyntax::Method)
        {
            return if self.bytecode.functions[function_index as usize].definition.is_method {
                self.invoke_function(function_index, arity, 0)
            } else {
                self.invoke_without_receiver(function_index, arity)
            };
        }
        let receiver_index = self.stack.len() - usize::from(arity.argument_count);
        let receiver = self.stack[receiver_index];
        let Some(address) = self.resolve_field_address(receiver, name, AccessMode::Read) else {
            return self.skip_call(ForeignCallEffect::Skippable, arity);
        };
        self.stack[receiver_index] = self.read_value(address)?;
        // A Java record has an accessor method for each field.
        if self.language() == Language::Java && arity.argument_count == 1 {
            return Ok(());
        }
        self.call_value(arity)
    }

    /// Calls the best overload of `name` in the class `class_index`, or among the free functions if
    /// that is `None`.
    pub(super) fn call_overloaded(
        &mut self,
        class_index: Option<usize>,
        name: Symbol,
        arity: Arity,
    ) -> VmResult<()> {
        let function_index = self
            .resolve_overload(class_index, name, arity, CallSyntax::Function)
            .ok_or(VmError::Unsupported)?;
        self.invoke_function(function_index, arity, 0)
    }

    /// Returns the overload of `name` that matches the operands on the stack best: first by their
    /// count, then by their types. In Python, the last definition replaces the others.
    fn resolve_overload(
        &self,
        class_index: Option<usize>,
        name: Symbol,
        arity: Arity,
        call_syntax: CallSyntax,
    ) -> Option<u32> {
        let mut overloads = self.bytecode.iter_overloads(class_index, name);
        if self.language() == Language::Python {
            return overloads.next();
        }
        let operands = &self.stack[self.stack.len() - usize::from(arity.argument_count)..];
        overloads.take(MAX_RUNTIME_OVERLOADS).min_by_key(|&function_index| {
            let function = &self.bytecode.functions[function_index as usize];
            let ignores_receiver =
                call_syntax == CallSyntax::Method && !function.definition.is_method;
            let arguments = if ignores_receiver { &operands[1..] } else { operands };
            let mismatch_count = arguments
                .iter()
                .zip(function.parameters())
                .filter(|&(&argument, parameter)| {
                    !matches_parameter_type(argument, parameter.declared_type.numeric_type())
                })
                .count();
            (!function.accepts_argument_count(arguments.len()), mismatch_count)
        })
    }
}

/// Returns whether `argument` has the category of `parameter_type`: integer, float or non-number.
fn matches_parameter_type(argument: Value, parameter_type: NumericType) -> bool {
    match argument {
        Value::Unknown { .. } | Value::Reference(_) => true,
        Value::Float(_) => parameter_type == NumericType::Float,
        Value::Int(_) | Value::Bool(_) => {
            !matches!(parameter_type, NumericType::Any | NumericType::Float)
        }
        _ => parameter_type == NumericType::Any,
    }
}
