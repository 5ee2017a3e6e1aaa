//! Appends instructions, constants, symbols and recovery regions to the bytecode.

use std::rc::Rc;

use super::state::Compiler;
use crate::interpreter::ast::{NumericType, Span};
use crate::interpreter::builtin::Builtin;
use crate::interpreter::bytecode::{
    Arity, InstructionOrigin, Op, RecoveryRegion, RecoveryRegionKind,
};
use crate::interpreter::value::{Symbol, Value};

/// The target of a forward jump until [`Compiler::patch_jump`] sets it.
pub(super) const UNPATCHED_TARGET: u32 = 0;

impl Compiler<'_> {
    pub(super) fn next_op_index(&self) -> u32 {
        self.bytecode.ops.len() as u32
    }

    /// Appends `op`, which originates from the source at `span`.
    pub(super) fn emit_op(&mut self, op: Op, span: Span) {
        self.bytecode.ops.push(op);
        self.bytecode.origins.push(InstructionOrigin { span, region_index: self.current_region });
    }

    pub(super) fn emit_ops<const N: usize>(&mut self, ops: [Op; N], span: Span) {
        for op in ops {
            self.emit_op(op, span);
        }
    }

    /// Pushes `value`, as an immediate operand if it fits in 32 bits.
    pub(super) fn emit_constant(&mut self, value: Value, span: Span) {
        if let Value::Int(integer) = value
            && let Ok(immediate) = i32::try_from(integer)
        {
            self.emit_op(Op::LoadInt(immediate), span);
            return;
        }
        let constant_index = self.bytecode.constants.len() as u32;
        self.bytecode.constants.push(value);
        self.emit_op(Op::LoadConstant(constant_index), span);
    }

    /// Converts the top of the stack to `numeric_type`, unless that is [`NumericType::Any`].
    pub(super) fn emit_narrowing(&mut self, numeric_type: NumericType, span: Span) {
        if numeric_type != NumericType::Any {
            self.emit_op(Op::Convert(numeric_type), span);
        }
    }

    /// Calls `builtin` with the top `argument_count` values of the stack.
    pub(super) fn emit_builtin_call(
        &mut self,
        builtin: Builtin,
        argument_count: usize,
        span: Span,
    ) {
        self.emit_op(Op::CallBuiltin(builtin, Arity::from_positional_count(argument_count)), span);
    }

    /// Appends `op`, a jump to [`UNPATCHED_TARGET`], and returns its index for [`Self::patch_jump`].
    pub(super) fn emit_patchable_jump(&mut self, op: Op, span: Span) -> u32 {
        let op_index = self.next_op_index();
        self.emit_op(op, span);
        op_index
    }

    /// Appends an unconditional forward jump, and returns its index.
    pub(super) fn emit_jump(&mut self, span: Span) -> u32 {
        self.emit_patchable_jump(Op::Jump(UNPATCHED_TARGET), span)
    }

    /// Appends a conditional forward jump that is not a debugger step, and returns its index.
    /// `forced_condition` is as in [`Op::JumpIfFalse`].
    pub(super) fn emit_jump_if_false(&mut self, forced_condition: Option<bool>, span: Span) -> u32 {
        let op = Op::JumpIfFalse { target: UNPATCHED_TARGET, is_step: false, forced_condition };
        self.emit_patchable_jump(op, span)
    }

    /// Appends a forward jump that is taken unless the top of the stack is unset, and returns its
    /// index.
    pub(super) fn emit_jump_if_set(&mut self, span: Span) -> u32 {
        self.emit_patchable_jump(Op::JumpIfSet(UNPATCHED_TARGET), span)
    }

    /// Sets the target of the jump at `jump_index` to the next instruction.
    pub(super) fn patch_jump(&mut self, jump_index: u32) {
        let next_op_index = self.next_op_index();
        if let Op::Jump(target)
        | Op::JumpIfSet(target)
        | Op::JumpIfFalse { target, .. }
        | Op::ShortCircuit { target, .. }
        | Op::IteratorNext { target, .. } = &mut self.bytecode.ops[jump_index as usize]
        {
            *target = next_op_index;
        }
    }

    pub(super) fn patch_jumps(&mut self, jump_indices: Vec<u32>) {
        for jump_index in jump_indices {
            self.patch_jump(jump_index);
        }
    }

    /// Adds a recovery region of `kind` around the instructions that `compile_body` emits, and
    /// returns its index.
    pub(super) fn with_region(
        &mut self,
        kind: RecoveryRegionKind,
        compile_body: impl FnOnce(&mut Self),
    ) -> usize {
        let region_index = self.bytecode.regions.len();
        let parent_index = self.current_region.replace(region_index);
        let start = self.next_op_index();
        self.bytecode.regions.push(RecoveryRegion { op_range: start..start, kind, parent_index });
        compile_body(self);
        self.bytecode.regions[region_index].op_range.end = self.next_op_index();
        self.current_region = parent_index;
        region_index
    }

    /// Returns the symbol for `name`, adding it if it is new.
    pub(super) fn intern_symbol(&mut self, name: &str) -> Symbol {
        if let Some(symbol) = self.bytecode.find_symbol(name) {
            return symbol;
        }
        let symbol = self.bytecode.symbols.len() as Symbol;
        let name: Rc<str> = name.into();
        self.bytecode.symbols.push(name.clone());
        self.bytecode.symbols_by_name.insert(name, symbol);
        symbol
    }
}
