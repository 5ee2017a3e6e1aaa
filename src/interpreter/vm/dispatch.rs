//! The instruction dispatch loop. Frequent instructions are handled inline, and the others by
//! `execute_slow_op`.

use super::arithmetic::try_apply_integer_operator;
use super::event::VmEvent;
use super::frame::StatementEffects;
use super::indexing::AccessMode;
use super::state::Vm;
use crate::interpreter::ast::{BinaryOperator, BindingMode, CollectionKind, NumericType};
use crate::interpreter::bytecode::{Bytecode, Op};
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::stdlib;
use crate::interpreter::value::{Address, GLOBAL_SPACE, STACK_SPACE, Value};

impl Vm {
    /// Executes instructions up to the next event. Returns `None` once only the frames of the setup
    /// remain, and an error if the recovery mode cannot handle it.
    #[inline]
    pub fn step(&mut self) -> VmResult<Option<VmEvent>> {
        loop {
            match self.run_until_event() {
                Ok(event) => return Ok(event),
                Err(error) => self.recover_from_error(error)?,
            }
        }
    }

    /// Steps until only the frames of the setup remain, and discards the events.
    pub fn run_to_completion(&mut self) -> VmResult<()> {
        while self.step()?.is_some() {}
        Ok(())
    }

    /// Executes instructions up to the next event or error, without error recovery.
    fn run_until_event(&mut self) -> VmResult<Option<VmEvent>> {
        let bytecode = self.bytecode.clone();
        let ops = &bytecode.ops[..];
        let Some(mut locals_base) = self.find_active_locals_base() else { return Ok(None) };
        loop {
            self.current_op = self.next_op;
            self.next_op += 1;
            self.fuel -= 1;
            match ops[self.current_op as usize] {
                Op::LoadInt(integer) => self.push_integer_fused(integer.into(), ops, locals_base),
                Op::Pop => _ = self.stack.pop(),
                Op::LoadLocal(slot) => self.load_local(slot, ops, locals_base)?,
                Op::LoadGlobal(global_index) => self.load_global(global_index)?,
                Op::Binary(operator) => self.execute_binary(operator)?,
                Op::StoreLocal(slot) if self.try_set_local(locals_base + slot as usize) => {}
                Op::Unpack(item_count) if self.try_unpack_tuple(item_count as usize) => {}
                Op::Copy if matches!(self.stack_top(), Value::Int(_)) => {}
                Op::Duplicate(depth) => {
                    self.stack.push(self.stack[self.stack.len() - 1 - usize::from(depth)]);
                }
                Op::LoadLocalUnchecked(slot) => {
                    self.stack.push(self.stack[locals_base + slot as usize]);
                }
                Op::DeclareLocal(slot) => {
                    self.stack[locals_base + slot as usize] = self.pop_value();
                }
                Op::LoadConstant(index) => self.stack.push(bytecode.constants[index as usize]),
                Op::Convert(numeric_type) => match (self.stack.last_mut(), numeric_type) {
                    (None, _) | (Some(Value::Bool(_)), NumericType::Bool) => {}
                    (Some(top), _) => *top = top.convert_to_type(numeric_type),
                },
                Op::LoadItem => self.load_item()?,
                Op::Jump(target) => {
                    self.next_op = target;
                    self.run_safepoint()?;
                }
                Op::ShortCircuit { target, jump_condition } => {
                    let condition = match self.stack.last() {
                        Some(&Value::Bool(condition)) => condition,
                        _ => self.coerce_to_bool(self.stack_top())?,
                    };
                    if condition == jump_condition {
                        self.next_op = target;
                    } else {
                        self.stack.pop();
                    }
                }
                Op::JumpIfFalse { target, is_step, forced_condition } => {
                    let condition = self.pop_condition(forced_condition)?;
                    if !condition {
                        self.next_op = target;
                    }
                    if is_step {
                        self.take_statement_effects();
                        return Ok(Some(VmEvent::Condition(condition)));
                    }
                }
                Op::EndStatement { is_call } => {
                    self.run_safepoint()?;
                    let effects = self.take_statement_effects();
                    let is_reported = effects.has_watched_write || (is_call && effects.has_call);
                    if !is_reported {
                        return Ok(Some(VmEvent::Statement));
                    }
                }
                Op::EnterFunction => {
                    self.run_safepoint()?;
                    self.enter_function();
                    return Ok(Some(VmEvent::Call));
                }
                Op::Return => {
                    if let Some(result) = self.pop_frame(&bytecode) {
                        return Ok(Some(VmEvent::Return(result)));
                    }
                    let Some(caller_base) = self.find_active_locals_base() else { return Ok(None) };
                    locals_base = caller_base;
                }
                Op::ConditionStep(condition) => return Ok(Some(VmEvent::Condition(condition))),
                Op::SwitchStep => return Ok(Some(VmEvent::Switch(self.stack_top()))),
                op => {
                    self.execute_slow_op(op, locals_base, &bytecode)?;
                    let Some(frame) = self.frames.last_mut() else { return Ok(None) };
                    locals_base = frame.locals_base as usize;
                    if let Some(write) = self.pending_write {
                        self.pending_write = None;
                        frame.statement_effects.has_watched_write = true;
                        return Ok(Some(VmEvent::Write(write)));
                    }
                }
            }
        }
    }

    /// Returns the locals base of the top frame, or `None` if only the frames of the setup remain.
    #[inline(always)]
    fn find_active_locals_base(&self) -> Option<usize> {
        if self.frames.len() <= self.setup_frame_count {
            return None;
        }
        self.frames.last().map(|frame| frame.locals_base as usize)
    }

    /// Pushes the local variable in `slot` of the frame whose locals start at `locals_base`.
    #[inline(always)]
    fn load_local(&mut self, slot: u32, ops: &[Op], locals_base: usize) -> VmResult<()> {
        let stack_index = locals_base + slot as usize;
        match self.stack[stack_index] {
            Value::Int(integer) if self.access_log.is_none() => {
                self.push_integer_fused(integer, ops, locals_base);
            }
            object @ Value::Object(_) if self.access_log.is_none() => self.stack.push(object),
            local if let Some(value) = self.try_read_reference(local) => match value {
                Value::Int(integer) => self.push_integer_fused(integer, ops, locals_base),
                _ => self.stack.push(value),
            },
            _ => {
                let value = self.read_value(Address::new(STACK_SPACE, stack_index))?;
                self.stack.push(value);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn load_global(&mut self, global_index: u32) -> VmResult<()> {
        let value = match self.globals[global_index as usize] {
            value @ (Value::Int(_) | Value::Object(_) | Value::Function(_))
                if self.access_log.is_none() =>
            {
                value
            }
            _ => self.read_value(Address::new(GLOBAL_SPACE, global_index as usize))?,
        };
        self.stack.push(value);
        Ok(())
    }

    /// Replaces a container and a key on the stack with the item.
    #[inline(always)]
    fn load_item(&mut self) -> VmResult<()> {
        let key = self.pop_value();
        let container = self.pop_value();
        let item = match self.try_read_item(container, key) {
            Some(item) => item,
            None => self.read_item(container, key)?,
        };
        self.stack.push(item);
        Ok(())
    }

    /// Replaces two operands on the stack with the result of `operator`.
    #[inline(always)]
    fn execute_binary(&mut self, operator: BinaryOperator) -> VmResult<()> {
        let right = self.pop_value();
        let left = self.pop_value();
        let result = match (left, right) {
            (Value::Int(left), Value::Int(right))
                if let Some(result) = try_apply_integer_operator(operator, left, right) =>
            {
                result
            }
            _ => self.apply_binary(operator, left, right)?,
        };
        self.stack.push(result);
        Ok(())
    }

    /// Pops a value and returns its truth. During the setup, `forced_condition` takes precedence.
    #[inline(always)]
    fn pop_condition(&mut self, forced_condition: Option<bool>) -> VmResult<bool> {
        let value = self.pop_value();
        match forced_condition {
            Some(condition) if self.is_in_setup() => Ok(condition),
            _ if let Value::Bool(condition) = value => Ok(condition),
            _ => self.coerce_to_bool(value),
        }
    }

    /// Returns the effects of the statement that ends in the top frame, and resets them.
    #[inline]
    fn take_statement_effects(&mut self) -> StatementEffects {
        self.frames.last_mut().map_or_default(|frame| std::mem::take(&mut frame.statement_effects))
    }

    /// Executes `op`, which may write, call or allocate, in the frame at `locals_base`.
    ///
    /// An arm either evaluates to the value to push, or returns early if there is none.
    fn execute_slow_op(&mut self, op: Op, locals_base: usize, bytecode: &Bytecode) -> VmResult<()> {
        let get_local_address = |slot: u32| Address::new(STACK_SPACE, locals_base + slot as usize);
        let get_global_address = |index: u32| Address::new(GLOBAL_SPACE, index as usize);
        let result = match op {
            Op::StoreLocal(slot) => {
                return self.write_value(get_local_address(slot), self.stack_top());
            }
            Op::StoreGlobal(global_index) => {
                return self.write_value(get_global_address(global_index), self.stack_top());
            }
            Op::StoreItem => {
                let value = self.pop_value();
                let key = self.pop_value();
                let container = self.pop_value();
                self.write_item(container, key, value)?;
                value
            }
            Op::StoreField(name) => {
                let value = self.pop_value();
                let object = self.pop_value();
                self.write_field(object, name, value)?;
                value
            }
            Op::LoadField(name) => {
                let object = self.pop_value();
                self.read_field(object, name)?
            }
            Op::CallFunction(function_index, arity) => {
                return self.invoke_function(function_index, arity, 0);
            }
            Op::CallValue(arity) => return self.call_value(arity),
            Op::CallMethod(name, arity) => return self.call_method(name, arity),
            Op::CallNamed(class_index, name, arity) => {
                return self.call_overloaded(class_index.map(usize::from), name.into(), arity);
            }
            Op::CallBuiltin(builtin, arity) => {
                let arguments = self.pop_arguments(arity)?;
                stdlib::call_builtin(self, builtin, arguments)?
            }
            Op::CallForeign(effect, arity) => return self.skip_call(effect, arity),
            Op::LocalAddress(slot) => Value::Pointer(self.resolve_alias(get_local_address(slot))),
            Op::GlobalAddress(global_index) => Value::Pointer(get_global_address(global_index)),
            Op::ItemAddress => {
                let key = self.pop_value();
                let container = self.pop_value();
                Value::Pointer(self.resolve_item_address(container, key, AccessMode::Write)?)
            }
            Op::FieldAddress(name) => {
                let object = self.pop_value();
                let address = self.resolve_field_address(object, name, AccessMode::Write);
                Value::Pointer(address.ok_or(object.to_type_error())?)
            }
            Op::MakeReference => match self.pop_value() {
                Value::Pointer(address) => Value::Reference(address),
                value => value,
            },
            Op::LoadGlobalUnchecked(global_index) => self.globals[global_index as usize],
            Op::JumpIfSet(target) => {
                if self.stack_top() == Value::Unset {
                    self.stack.pop();
                } else {
                    self.next_op = target;
                }
                return Ok(());
            }
            Op::Copy => {
                let value = self.pop_value();
                self.pass_by_value(value)?
            }
            Op::Unary(operator) => {
                let operand = self.pop_value();
                self.apply_unary(operator, operand)?
            }
            Op::AddInPlace => {
                let right = self.pop_value();
                let left = self.pop_value();
                self.add_in_place(left, right)?
            }
            Op::BuildCollection(kind, value_count) => {
                let values = self.pop_values(value_count as usize);
                self.build_collection(kind, values)?
            }
            Op::AppendToCollection(kind) => {
                let element = self.pop_values(if kind == CollectionKind::Dict { 2 } else { 1 });
                return self.add_to_collection(self.stack_top(), &element);
            }
            Op::Unpack(item_count) => return self.unpack_sequence(item_count as usize),
            Op::NewArray(kind, element_type) => {
                let fill_value = self.pop_value();
                let length = self.pop_value();
                self.allocate_array(kind, element_type, length, fill_value)?
            }
            Op::NewInstance(class_index) => self.allocate_instance(class_index as usize)?,
            Op::LoadLatestInstance(class_index) => match self.latest_instance(class_index as usize)
            {
                Value::Null => self.create_unknown(),
                instance => instance,
            },
            Op::IteratorNext { slot, target, is_by_reference } => {
                let stack_index = locals_base + usize::from(slot);
                let binding_mode =
                    if is_by_reference { BindingMode::Reference } else { BindingMode::Value };
                let Some(item) = self.advance_iterator(stack_index, binding_mode)? else {
                    self.next_op = target;
                    return Ok(());
                };
                item
            }
            Op::MakeClosure(function_index) => {
                self.next_op = bytecode.functions[function_index as usize].op_range.end;
                self.create_closure(function_index, locals_base)?
            }
            Op::Throw => return Err(RuntimeError::Thrown.into()),
            Op::Unsupported if self.is_in_setup() => self.create_unknown(),
            _ => return Err(VmError::Unsupported),
        };
        self.stack.push(result);
        Ok(())
    }
}
