//! Calls, argument binding, closures and returns.

use std::collections::BTreeSet;

use super::frame::CallFrame;
use super::state::Vm;
use crate::interpreter::ast::BindingMode;
use crate::interpreter::bytecode::{Arity, Bytecode};
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::limits::MAX_CALL_DEPTH;
use crate::interpreter::object::{ArrayKind, ArrayObject, Object};
use crate::interpreter::value::{Address, Handle, STACK_SPACE, Symbol, Value};

/// The number of local variable slots that one unit of fuel initializes.
const SLOTS_PER_FUEL_UNIT: u32 = 8;

/// The arguments of a call, after spread arguments have been expanded.
#[derive(Default)]
pub struct EvaluatedArguments {
    pub positional: Vec<Value>,
    /// The name and the value of each keyword argument.
    pub keywords: Vec<(Symbol, Value)>,
}

impl Vm {
    /// Pushes a frame that calls the function `function_index` with `arguments`. When the call has
    /// completed, [`Self::pop_result`] returns its result.
    pub fn begin_call(&mut self, function_index: u32, arguments: &[Value]) -> VmResult<()> {
        self.stack.extend(arguments);
        self.invoke_function(function_index, Arity::from_positional_count(arguments.len()), 0)
    }

    /// Pushes a frame for the function `function_index`, with `slots` as its first local variables.
    /// It is for a function from
    /// [`compile_debugger_expression`](crate::interpreter::compiler::compile_debugger_expression).
    pub fn begin_call_with_slots(&mut self, function_index: u32, slots: &[Value]) {
        let locals_base = self.stack.len();
        self.stack.extend(slots);
        self.push_frame(function_index, locals_base, locals_base);
    }

    /// Ends the setup at the call that the last step entered. All its callers become setup frames,
    /// and the next step reports that call again, with call index 0.
    pub fn finish_setup(&mut self) {
        self.next_op = self.current_op;
        self.setup_frame_count = self.frames.len() - 1;
        self.call_count = 0;
        self.skipped_ops.clear();
    }

    /// Makes all current frames setup frames, so that only a call that is begun afterwards runs.
    pub fn suspend_frames(&mut self) {
        self.setup_frame_count = self.frames.len();
    }

    /// Returns null from the top frame immediately, with no event.
    pub fn force_return(&mut self) {
        self.stack.push(Value::Null);
        self.pop_frame(&self.bytecode.clone());
    }

    /// Returns null from each frame, with no event, until [`Self::call_depth`] is `call_depth`.
    pub fn force_return_to_depth(&mut self, call_depth: usize) {
        while self.call_depth() > call_depth {
            self.force_return();
        }
        self.pending_write = None;
    }

    /// Discards all frames but the first `frame_count`, with their locals and operands.
    pub fn unwind_frames(&mut self, frame_count: usize) {
        if let Some(first_discarded_frame) = self.frames.get(frame_count) {
            self.stack.truncate(first_discarded_frame.stack_base as usize);
        }
        self.frames.truncate(frame_count);
    }

    /// Calls the function `function_index` with the arguments on the stack. Its return also pops
    /// `extra_operand_count` values below the arguments, such as the callee itself.
    pub(super) fn invoke_function(
        &mut self,
        function_index: u32,
        arity: Arity,
        extra_operand_count: usize,
    ) -> VmResult<()> {
        if self.call_depth() >= MAX_CALL_DEPTH {
            return Err(RuntimeError::TooManyFrames.into());
        }
        let argument_count = usize::from(arity.argument_count);
        let locals_base = self.stack.len() - argument_count;
        let function = &self.bytecode.functions[function_index as usize];
        let is_already_bound = arity.is_positional
            && function.has_fixed_arity
            && function.parameters().len() == argument_count;
        if !is_already_bound {
            self.bind_arguments(function_index, arity)?;
        }
        self.push_frame(function_index, locals_base, locals_base - extra_operand_count);
        Ok(())
    }

    /// Copies the captured variables in the tuple `captures_handle` to the slots of the top frame.
    pub(super) fn bind_captures(&mut self, captures_handle: Handle) {
        let Some(frame) = self.frames.last() else { return };
        let Some(captures) = self.heap.get_array(captures_handle) else { return };
        let function = &self.bytecode.functions[frame.function_index as usize];
        for (&(_, slot), &value) in function.captures.iter().zip(&captures.stored_items) {
            self.stack[(frame.locals_base + slot) as usize] = value;
        }
    }

    /// Pushes a frame for the function `function_index` and jumps to its first instruction.
    fn push_frame(&mut self, function_index: u32, locals_base: usize, stack_base: usize) {
        let function = &self.bytecode.functions[function_index as usize];
        self.stack.resize(locals_base + function.slot_count as usize, Value::Unset);
        self.fuel -= i64::from(function.slot_count / SLOTS_PER_FUEL_UNIT);
        self.fuel -= i64::from(function.is_synthetic);
        self.frames.push(CallFrame::new(function_index, locals_base, stack_base, self.next_op));
        self.next_op = function.op_range.start;
    }

    /// Assigns the next call index to the top frame.
    #[inline]
    pub(super) fn enter_function(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.call_index = self.call_count;
        }
        self.call_count += 1;
    }

    /// Returns the top value from the top frame to its caller. Yields that value if the return is a
    /// step, and `None` for a synthetic function.
    #[inline]
    pub(super) fn pop_frame(&mut self, bytecode: &Bytecode) -> Option<Value> {
        let result = self.pop_value();
        let frame = self.frames.pop()?;
        self.stack.truncate(frame.stack_base as usize);
        self.stack.push(result);
        self.next_op = frame.return_address;
        if bytecode.functions[frame.function_index as usize].is_synthetic {
            return None;
        }
        if let Some(caller) = self.frames.last_mut() {
            caller.statement_effects.has_call = true;
        }
        Some(result)
    }

    /// Pops the arguments of a call, and resolves their keyword and spread markers.
    pub(super) fn pop_arguments(&mut self, arity: Arity) -> VmResult<EvaluatedArguments> {
        let mut arguments = EvaluatedArguments::default();
        let mut values = self.pop_values(arity.argument_count.into()).into_iter();
        while let Some(value) = values.next() {
            match value {
                Value::Keyword(name) => {
                    arguments.keywords.extend(values.next().map(|value| (name, value)));
                }
                Value::Spread => {
                    let iterable = values.next().unwrap_or(Value::Unset);
                    arguments.positional.extend(self.collect_items(iterable)?);
                }
                _ => arguments.positional.push(value),
            }
        }
        Ok(arguments)
    }

    /// Replaces the arguments on the stack with one value for each parameter of the function
    /// `function_index`. An omitted argument is unset, and the prologue supplies its default.
    fn bind_arguments(&mut self, function_index: u32, arity: Arity) -> VmResult<()> {
        let EvaluatedArguments { positional: mut values, keywords } = self.pop_arguments(arity)?;
        let parameters = self.bytecode.functions[function_index as usize].parameters();
        let variadic_index =
            parameters.iter().position(|parameter| parameter.binding_mode == BindingMode::Variadic);
        if let Some(variadic_index) = variadic_index {
            let variadic_values = values.split_off(variadic_index.min(values.len()));
            values.resize(variadic_index, Value::Unset);
            values.push(self.heap.allocate_array(ArrayKind::Tuple, variadic_values)?);
        }
        if values.len() > parameters.len() {
            return Err(RuntimeError::WrongArguments.into());
        }
        values.resize(parameters.len(), Value::Unset);
        for (symbol, value) in keywords {
            let name = self.bytecode.resolve_symbol(symbol);
            let index = parameters.iter().position(|parameter| parameter.name == name);
            values[index.ok_or(VmError::Unsupported)?] = value;
        }
        for (&value, parameter) in values.iter().zip(parameters) {
            if value == Value::Unset && parameter.initializer.is_none() {
                return Err(RuntimeError::WrongArguments.into());
            }
        }
        self.stack.extend(values);
        Ok(())
    }

    /// Creates a closure of the function `function_index` that captures variables from the frame
    /// whose locals start at `locals_base`.
    pub(super) fn create_closure(
        &mut self,
        function_index: u32,
        locals_base: usize,
    ) -> VmResult<Value> {
        let bytecode = self.bytecode.clone();
        let function = &bytecode.functions[function_index as usize];
        let by_value_slots: BTreeSet<u32> = function
            .variables
            .iter()
            .filter(|variable| function.definition.value_captures.contains(&variable.name))
            .map(|variable| variable.slot)
            .collect();
        self.consume_fuel(function.variables.len())?;
        let mut captures = Vec::new();
        for &(outer_slot, inner_slot) in &function.captures {
            let stack_index = locals_base + outer_slot as usize;
            let reference = if by_value_slots.contains(&inner_slot) {
                self.capture_by_value(stack_index)?
            } else {
                self.capture_by_reference(stack_index)?
            };
            captures.push(reference);
        }
        let tuple = ArrayObject::from_items(ArrayKind::Tuple, captures);
        Ok(Value::Closure(function_index, self.heap.allocate_object(Object::Array(tuple))?))
    }

    /// Copies the local variable at `stack_index` to the heap and returns a reference to the copy.
    fn capture_by_value(&mut self, stack_index: usize) -> VmResult<Value> {
        let value = self.peek_value(Address::new(STACK_SPACE, stack_index));
        let copy = self.heap.deep_copy_value(value)?;
        Ok(Value::Reference(self.heap.box_value(copy)?))
    }

    /// Moves the local variable at `stack_index` to the heap and returns a reference to it.
    fn capture_by_reference(&mut self, stack_index: usize) -> VmResult<Value> {
        let local = self.stack[stack_index];
        if !matches!(local, Value::Reference(_)) {
            self.stack[stack_index] = Value::Reference(self.heap.box_value(local)?);
        }
        Ok(self.stack[stack_index])
    }
}
