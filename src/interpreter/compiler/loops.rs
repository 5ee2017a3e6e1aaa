//! Compiles loops, `break` and `continue`.

use super::emit::UNPATCHED_TARGET;
use super::state::{BreakScope, Compiler};
use crate::interpreter::ast::{
    BindingMode, Expression, ExpressionKind, LoopKind, LoopStatement, Span, VariableDeclaration,
};
use crate::interpreter::bytecode::Op;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum JumpStatementKind {
    Break,
    Continue,
}

impl Compiler<'_> {
    pub(super) fn compile_loop(&mut self, loop_statement: &LoopStatement, span: Span) {
        let break_jumps = match &loop_statement.kind {
            LoopKind::While { condition, is_pre_test, updates } => {
                // `do ... while` skips the condition before its first iteration.
                let entry_jump = if *is_pre_test { None } else { Some(self.emit_jump(span)) };
                self.compile_while_loop(loop_statement, condition, updates, entry_jump, span)
            }
            LoopKind::ForEach { declarations, target, iterable } => {
                self.compile_for_each_loop(loop_statement, declarations, target, iterable, span)
            }
        };
        self.compile_block(&loop_statement.else_block);
        self.patch_jumps(break_jumps);
    }

    /// Compiles the `condition`, body and `updates` of `loop_statement`, and patches `entry_jump` to
    /// the body. Returns the unpatched jumps of its `break` statements.
    fn compile_while_loop(
        &mut self,
        loop_statement: &LoopStatement,
        condition: &Expression,
        updates: &[Expression],
        entry_jump: Option<u32>,
        span: Span,
    ) -> Vec<u32> {
        let forced_condition =
            if self.can_reach_recursion(&loop_statement.body) { Some(true) } else { None };
        let loop_start = self.next_op_index();
        let exit_jump = self.compile_condition(condition, forced_condition);
        if let Some(entry_jump) = entry_jump {
            self.patch_jump(entry_jump);
        }
        let break_jumps = self.compile_loop_body(loop_statement);
        // All updates together are one step.
        if let Some(first_update) = updates.first()
            && let Some(last_update) = updates.last()
        {
            let update_span = Span { end: last_update.span.end, ..first_update.span };
            let sequence = ExpressionKind::Sequence(updates.to_vec()).with_span(update_span);
            self.compile_expression_statement(&sequence);
        }
        self.emit_op(Op::Jump(loop_start), span);
        self.patch_jump(exit_jump);
        break_jumps
    }

    /// Compiles `loop_statement`, which declares `declarations` and binds `target` to each element of
    /// `iterable`. Returns the unpatched jumps of its `break` statements.
    fn compile_for_each_loop(
        &mut self,
        loop_statement: &LoopStatement,
        declarations: &[VariableDeclaration],
        target: &Expression,
        iterable: &Expression,
        span: Span,
    ) -> Vec<u32> {
        let binding_mode = match declarations {
            [declaration] => declaration.binding_mode,
            _ => BindingMode::Value,
        };
        let loop_start = self.begin_iteration(iterable, binding_mode);
        let mut slots = Vec::new();
        for declaration in declarations {
            let numeric_type = declaration.declared_type.numeric_type();
            slots.push(self.declare_local(&declaration.name, numeric_type));
        }
        if binding_mode == BindingMode::Reference {
            self.emit_op(Op::DeclareLocal(slots[0]), target.span);
        } else {
            self.compile_binding(target);
            self.emit_op(Op::Pop, span);
        }
        let header_span = Span { end: iterable.span.end, ..target.span };
        self.emit_op(Op::ConditionStep(true), header_span);
        let break_jumps = self.compile_loop_body(loop_statement);
        self.emit_op(Op::Jump(loop_start), span);
        self.patch_jump(loop_start);
        self.emit_op(Op::ConditionStep(false), header_span);
        break_jumps
    }

    /// Starts a loop over `iterable`, whose elements are bound by `binding_mode`. Returns the index of
    /// the instruction that pushes the next element, which is also the unpatched exit jump.
    pub(super) fn begin_iteration(
        &mut self,
        iterable: &Expression,
        binding_mode: BindingMode,
    ) -> u32 {
        // `Op::IteratorNext` requires these two slots to be adjacent.
        let iterable_slot = self.allocate_slot();
        let index_slot = self.allocate_slot();
        self.compile_expression(iterable);
        self.emit_ops(
            [Op::DeclareLocal(iterable_slot), Op::LoadInt(0), Op::DeclareLocal(index_slot)],
            iterable.span,
        );
        let op = Op::IteratorNext {
            slot: iterable_slot as u16,
            target: UNPATCHED_TARGET,
            is_by_reference: binding_mode == BindingMode::Reference,
        };
        self.emit_patchable_jump(op, iterable.span)
    }

    /// Compiles the body of `loop_statement` and patches its `continue` jumps to the end of the body.
    /// Returns the unpatched jumps of its `break` statements.
    fn compile_loop_body(&mut self, loop_statement: &LoopStatement) -> Vec<u32> {
        self.current_builder().break_scopes.push(BreakScope {
            label: loop_statement.label.clone(),
            is_loop: true,
            ..BreakScope::default()
        });
        self.compile_block(&loop_statement.body);
        let break_scope = self.current_builder().break_scopes.pop().unwrap_or_default();
        self.patch_jumps(break_scope.continue_jumps);
        break_scope.break_jumps
    }

    /// Compiles a `break` or `continue` with an optional `label`. It is unsupported if no enclosing
    /// statement is its target.
    pub(super) fn compile_jump_statement(
        &mut self,
        kind: JumpStatementKind,
        label: Option<&str>,
        span: Span,
    ) {
        // The implicit `break` of a Java `case ->` has an empty span, and is not a step.
        if span.start < span.end {
            self.emit_op(Op::EndStatement { is_call: false }, span);
        }
        let jump_index = self.next_op_index();
        let target_scope =
            self.current_builder().break_scopes.iter_mut().rfind(|scope| match label {
                Some(_) => scope.label.as_deref() == label,
                None => scope.is_loop || kind == JumpStatementKind::Break,
            });
        let Some(target_scope) = target_scope else {
            self.emit_ops([Op::Unsupported, Op::Pop], span);
            return;
        };
        match kind {
            JumpStatementKind::Break => target_scope.break_jumps.push(jump_index),
            JumpStatementKind::Continue => target_scope.continue_jumps.push(jump_index),
        }
        self.emit_jump(span);
    }
}
