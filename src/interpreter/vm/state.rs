//! The registers of the VM, and the methods that inspect and configure them.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::event::{MemoryAccess, WatchedWrite};
use super::frame::CallFrame;
use super::inputs::{AssumedInputs, InputOverride};
use crate::interpreter::Language;
use crate::interpreter::bytecode::{Bytecode, CompiledFunction};
use crate::interpreter::heap::Heap;
use crate::interpreter::value::Value;

/// How the VM handles an instruction that fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecoveryMode {
    /// Skips the failing statement, and assumes numbers for unknown values.
    Setup,
    /// Skips the failing statement, to observe more of an incorrect program.
    Trial,
    /// Runs the program's own handler or stops. Only an unsupported statement that cannot affect
    /// any object is skipped.
    Strict,
}

/// The complete state of a running program. A clone shares the bytecode and the heap objects.
#[derive(Clone)]
pub struct Vm {
    pub(super) bytecode: Rc<Bytecode>,
    pub(super) heap: Heap,
    pub(super) globals: Vec<Value>,
    /// The local variables and the operands of all frames.
    pub(super) stack: Vec<Value>,
    pub(super) frames: Vec<CallFrame>,
    pub(super) next_op: u32,
    pub(super) current_op: u32,
    pub(super) setup_frame_count: usize,
    /// The number of calls that have been entered since the end of the setup.
    pub(super) call_count: u32,
    pub(super) fuel: i64,
    pub(super) reserve_fuel: i64,
    pub(super) aborted_loop_count: u8,
    pub(super) recovery_mode: RecoveryMode,
    pub(super) inputs: AssumedInputs,
    /// The logged accesses, or `None` while logging is disabled.
    pub(super) access_log: Option<Vec<MemoryAccess>>,
    pub(super) skipped_ops: BTreeSet<u32>,
    pub(super) has_needed_unknown: bool,
    /// The most recently created instance of each class, or null.
    pub(super) latest_instances: Vec<Value>,
    /// A watched write that the current instruction has made and that is not reported yet.
    pub(super) pending_write: Option<WatchedWrite>,
}

impl Vm {
    /// Creates a VM for `bytecode` in [`RecoveryMode::Setup`], with no frames and no fuel.
    pub fn new(bytecode: Rc<Bytecode>) -> Self {
        Self {
            heap: Heap::default(),
            globals: bytecode.globals.iter().map(|global| global.initial_value).collect(),
            stack: Vec::new(),
            frames: Vec::new(),
            next_op: 0,
            current_op: 0,
            setup_frame_count: 0,
            call_count: 0,
            fuel: 0,
            reserve_fuel: 0,
            aborted_loop_count: 0,
            recovery_mode: RecoveryMode::Setup,
            inputs: AssumedInputs::default(),
            access_log: None,
            skipped_ops: BTreeSet::new(),
            has_needed_unknown: false,
            latest_instances: vec![Value::Null; bytecode.classes.len()],
            pending_write: None,
            bytecode,
        }
    }

    #[inline]
    pub fn bytecode(&self) -> &Rc<Bytecode> {
        &self.bytecode
    }

    #[inline]
    pub fn language(&self) -> Language {
        self.bytecode.language
    }

    /// Continues with `bytecode`, which must have the same globals and frame layouts as the
    /// current one.
    pub fn load_patched_bytecode(&mut self, bytecode: Rc<Bytecode>) {
        self.bytecode = bytecode;
    }

    /// Continues with `bytecode`, which must be the current one with functions and globals appended.
    pub fn load_extended_bytecode(&mut self, bytecode: Rc<Bytecode>) {
        let new_globals = &bytecode.globals[self.globals.len()..];
        self.globals.extend(new_globals.iter().map(|global| global.initial_value));
        self.bytecode = bytecode;
    }

    #[inline]
    pub fn heap(&self) -> &Heap {
        &self.heap
    }

    #[inline]
    pub fn heap_mut(&mut self) -> &mut Heap {
        &mut self.heap
    }

    /// Returns the values of the globals, in the order of [`Bytecode::globals`].
    pub fn globals(&self) -> &[Value] {
        &self.globals
    }

    /// Returns the most recently created instance of the class `class_index`, or null.
    pub fn latest_instance(&self, class_index: usize) -> Value {
        self.latest_instances[class_index]
    }

    /// Returns the index of the instruction that produced the last event or error.
    #[inline]
    pub fn current_op(&self) -> u32 {
        self.current_op
    }

    /// Returns the index of the instruction that executes next.
    pub fn next_op(&self) -> u32 {
        self.next_op
    }

    /// Returns all frames, outermost first, including those of the setup.
    #[inline]
    pub fn frames(&self) -> &[CallFrame] {
        &self.frames
    }

    /// Returns the number of frames at the bottom of the call stack that belong to the setup.
    #[inline]
    pub fn setup_frame_count(&self) -> usize {
        self.setup_frame_count
    }

    /// Returns the number of frames above those of the setup.
    #[inline]
    pub fn call_depth(&self) -> usize {
        self.frames.len().saturating_sub(self.setup_frame_count)
    }

    /// Returns whether the top frame is a call of the function `function_index`.
    #[inline]
    pub fn is_in_function(&self, function_index: u32) -> bool {
        self.frames.last().is_some_and(|frame| frame.function_index == function_index)
    }

    /// Returns the function that `frame` executes.
    #[inline]
    pub fn frame_function(&self, frame: &CallFrame) -> &CompiledFunction {
        &self.bytecode.functions[frame.function_index as usize]
    }

    /// Returns the instruction that the frame at `frame_index` is executing. For every frame but
    /// the top one, that is a call.
    #[inline]
    pub fn frame_op_index(&self, frame_index: usize) -> u32 {
        match self.frames.get(frame_index + 1) {
            Some(callee) => callee.return_address.saturating_sub(1),
            None => self.current_op,
        }
    }

    /// Returns the stack indices of the local variables of `frame`.
    pub fn slot_range(&self, frame: &CallFrame) -> Range<usize> {
        let start = frame.locals_base as usize;
        start..start + self.frame_function(frame).slot_count as usize
    }

    /// Returns the local variables of the frame at `frame_index`, for
    /// [`Self::begin_call_with_slots`]. `None` selects the top-level code, with all locals unset.
    pub fn copy_scope_slots(&self, frame_index: Option<usize>) -> Vec<Value> {
        if let Some(frame_index) = frame_index {
            return self.stack[self.slot_range(&self.frames[frame_index])].to_vec();
        }
        let top_level = &self.bytecode.functions[self.bytecode.top_level_index as usize];
        vec![Value::Unset; top_level.slot_count as usize]
    }

    pub fn set_recovery_mode(&mut self, recovery_mode: RecoveryMode) {
        self.recovery_mode = recovery_mode;
    }

    #[inline]
    pub(super) fn is_in_setup(&self) -> bool {
        self.recovery_mode == RecoveryMode::Setup
    }

    /// Returns the instructions that were skipped because they cannot affect any object.
    pub fn skipped_ops(&self) -> &BTreeSet<u32> {
        &self.skipped_ops
    }

    /// Returns whether an instruction has failed on an unknown value in [`RecoveryMode::Trial`].
    pub fn has_needed_unknown(&self) -> bool {
        self.has_needed_unknown
    }

    /// Chooses the numbers that the setup assumes: `input_override` for one input, and
    /// 1 + `value_offset` for all others.
    pub fn assume_inputs(&mut self, input_override: Option<InputOverride>, value_offset: i64) {
        self.inputs.input_override = input_override;
        self.inputs.value_offset = value_offset;
    }

    /// Returns the number of distinct unknown values that the setup has used as numbers.
    pub fn input_count(&self) -> usize {
        self.inputs.input_count()
    }

    /// Returns a new unknown value that originates on the line of the current instruction.
    pub fn create_unknown(&mut self) -> Value {
        let origin = self.bytecode.origins.get(self.current_op as usize);
        Value::Unknown {
            serial: self.inputs.allocate_serial(),
            line: origin.map_or(0, |origin| origin.span.line as u32),
        }
    }

    /// Returns the number that is assumed for `value` if it is unknown, and otherwise `value`.
    /// After the setup, only the overridden input has an assumed number.
    pub fn resolve_input(&mut self, value: Value) -> Value {
        let Value::Unknown { serial, .. } = value else { return value };
        if self.is_in_setup() {
            self.inputs.register_input(serial);
        }
        match self.inputs.find_override(serial) {
            Some(integer) => Value::Int(integer),
            None if self.is_in_setup() => Value::Int(self.inputs.default_value()),
            None => value,
        }
    }

    /// Enables and clears the access log. Logging disables the fast paths.
    pub fn start_access_log(&mut self) {
        self.access_log.get_or_insert_default().clear();
    }

    /// Disables and discards the access log.
    pub fn stop_access_log(&mut self) {
        self.access_log = None;
    }

    /// Returns the accesses since [`Self::start_access_log`], oldest first.
    pub fn logged_accesses(&self) -> &[MemoryAccess] {
        self.access_log.as_deref().unwrap_or_default()
    }

    /// Estimates the memory that a clone would retain and that no earlier clone shares.
    pub fn estimate_unshared_bytes(&self) -> usize {
        let variable_count = self.stack.len() + self.globals.len();
        self.heap.estimate_unshared_bytes() + variable_count * size_of::<Value>()
    }

    /// Pushes `value` on the stack, where the garbage collector treats it as a root.
    pub fn push_root(&mut self, value: Value) {
        self.stack.push(value);
    }

    /// Pops the result of a call that has completed. Returns `None` if the stack is empty.
    pub fn pop_result(&mut self) -> Option<Value> {
        self.stack.pop()
    }

    #[inline]
    pub(super) fn pop_value(&mut self) -> Value {
        self.stack.pop().unwrap_or(Value::Unset)
    }

    #[inline]
    pub(super) fn stack_top(&self) -> Value {
        self.stack.last().copied().unwrap_or(Value::Unset)
    }

    /// Pops `value_count` values and returns them in the order in which they were pushed.
    pub(super) fn pop_values(&mut self, value_count: usize) -> Vec<Value> {
        self.stack.split_off(self.stack.len().saturating_sub(value_count))
    }
}
