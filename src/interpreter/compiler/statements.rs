//! Compiles statements, and emits the instructions that are debugger steps. The operand stack is
//! empty between two statements.

use super::emit::UNPATCHED_TARGET;
use super::initializers::DefaultInitialization;
use super::loops::JumpStatementKind;
use super::state::{BreakScope, Compiler};
use crate::interpreter::ast::{
    BinaryOperator, BindingMode, ExceptionHandler, Expression, ExpressionKind, Span, Statement,
    StatementKind, SwitchCase, VariableDeclaration,
};
use crate::interpreter::bytecode::{Op, RecoveryRegionKind};
use crate::interpreter::value::Value;

impl Compiler<'_> {
    /// Compiles `statements` in a new lexical scope.
    pub(super) fn compile_block(&mut self, statements: &[Statement]) {
        self.with_scope(|compiler| {
            for statement in statements {
                compiler.compile_statement(statement);
            }
        });
    }

    /// Compiles `statement` in its own recovery region.
    pub(super) fn compile_statement(&mut self, statement: &Statement) {
        self.with_region(RecoveryRegionKind::Statement, |compiler| {
            compiler.compile_statement_kind(&statement.kind, statement.span);
        });
    }

    fn compile_statement_kind(&mut self, kind: &StatementKind, span: Span) {
        match kind {
            StatementKind::Expression(expression) => self.compile_expression_statement(expression),
            StatementKind::Declaration(declarations) => {
                self.compile_declaration_statement(declarations, span)
            }
            StatementKind::Block(statements) => self.compile_block(statements),
            StatementKind::If { condition, then_branch, else_branch } => {
                self.compile_if(condition, then_branch, else_branch, span)
            }
            StatementKind::Loop(loop_statement) => {
                self.with_scope(|compiler| compiler.compile_loop(loop_statement, span))
            }
            StatementKind::Switch(subject, cases) => {
                self.with_scope(|compiler| compiler.compile_switch(subject, cases))
            }
            StatementKind::Break(label) => {
                self.compile_jump_statement(JumpStatementKind::Break, label.as_deref(), span)
            }
            StatementKind::Continue(label) => {
                self.compile_jump_statement(JumpStatementKind::Continue, label.as_deref(), span)
            }
            StatementKind::Return(value) => {
                self.compile_expression_or(value.as_ref(), Value::Null, span);
                let return_type = self.current_builder().function.definition.return_type;
                self.emit_narrowing(return_type, span);
                self.emit_op(Op::Return, span);
            }
            StatementKind::Try { body, handler, finally_block } => {
                self.compile_try(body, handler.as_ref(), finally_block, span)
            }
            StatementKind::Throw => self.emit_op(Op::Throw, span),
            StatementKind::FunctionDefinition(function) => {
                self.compile_closure(function, span);
                let target = Expression::new_identifier(&function.name, span.shrink_to_start());
                self.compile_binding(&target);
                self.emit_op(Op::Pop, span);
            }
        }
    }

    /// Evaluates `expression` for its side effects, as one statement.
    pub(super) fn compile_expression_statement(&mut self, expression: &Expression) {
        self.compile_side_effects(expression);
        let is_call = matches!(expression.kind, ExpressionKind::Call(..));
        self.emit_op(Op::EndStatement { is_call }, expression.span);
    }

    /// Compiles `declarations`. The statement is a step only if it initializes a non-static local.
    fn compile_declaration_statement(&mut self, declarations: &[VariableDeclaration], span: Span) {
        let mut is_step = false;
        for declaration in declarations {
            if declaration.is_static {
                self.compile_static_local(declaration);
            } else {
                self.compile_local(declaration);
                is_step |= declaration.initializer.is_some();
            }
        }
        if is_step {
            self.emit_op(Op::EndStatement { is_call: false }, span);
        }
    }

    /// Compiles the `static` local `declaration` as a reference to a hidden global.
    fn compile_static_local(&mut self, declaration: &VariableDeclaration) {
        let function_name = self.current_builder().function.definition.name.clone();
        let global_index = self.compile_static_initializer(declaration, &function_name);
        let slot = self.declare_local(&declaration.name, declaration.declared_type.numeric_type());
        self.emit_ops(
            [Op::Pop, Op::GlobalAddress(global_index), Op::MakeReference, Op::DeclareLocal(slot)],
            declaration.span,
        );
    }

    /// Declares and initializes the local `declaration`.
    fn compile_local(&mut self, declaration: &VariableDeclaration) {
        let span = declaration.span;
        let numeric_type = self.infer_declared_type(declaration);
        // The variable is in scope in its initializer, since a lambda may call itself through it.
        let slot = self.declare_local(&declaration.name, numeric_type);
        self.emit_constant(Value::Unset, span);
        self.emit_op(Op::DeclareLocal(slot), span);
        if declaration.binding_mode == BindingMode::Reference
            && let Some(referent) = &declaration.initializer
        {
            self.compile_reference(referent);
            self.emit_op(Op::DeclareLocal(slot), span);
        } else {
            self.compile_initializer(declaration, DefaultInitialization::Uninitialized);
            self.emit_ops([Op::StoreLocal(slot), Op::Pop], span);
        }
    }

    /// Compiles `condition` as a step, and returns the index of the jump that is taken if it is
    /// false. `forced_condition` is the outcome that leads to the recursion, if only one does.
    pub(super) fn compile_condition(
        &mut self,
        condition: &Expression,
        forced_condition: Option<bool>,
    ) -> u32 {
        self.with_region(RecoveryRegionKind::Condition, |compiler| {
            compiler.compile_expression(condition)
        });
        // The absent condition of `for (;;)` is a step too, so that each iteration is visible.
        let op = Op::JumpIfFalse { target: UNPATCHED_TARGET, is_step: true, forced_condition };
        self.emit_patchable_jump(op, condition.span)
    }

    fn compile_if(
        &mut self,
        condition: &Expression,
        then_branch: &[Statement],
        else_branch: &[Statement],
        span: Span,
    ) {
        let then_reaches_recursion = self.can_reach_recursion(then_branch);
        let else_reaches_recursion = self.can_reach_recursion(else_branch);
        let forced_condition = if then_reaches_recursion == else_reaches_recursion {
            None
        } else {
            Some(then_reaches_recursion)
        };
        let else_jump = self.compile_condition(condition, forced_condition);
        self.compile_block(then_branch);
        if else_branch.is_empty() {
            self.patch_jump(else_jump);
            return;
        }
        let end_jump = self.emit_jump(span);
        self.patch_jump(else_jump);
        self.compile_block(else_branch);
        self.patch_jump(end_jump);
    }

    fn compile_try(
        &mut self,
        body: &[Statement],
        handler: Option<&ExceptionHandler>,
        finally_block: &[Statement],
        span: Span,
    ) {
        let start = self.next_op_index();
        let region_index = self
            .with_region(RecoveryRegionKind::Try(None), |compiler| compiler.compile_block(body));
        if let Some(handler) = handler {
            let end_jump = self.emit_jump(span);
            let handler_start = self.next_op_index();
            self.bytecode.regions[region_index].kind =
                RecoveryRegionKind::Try(Some((handler_start, handler.filter)));
            self.compile_block(&handler.body);
            self.patch_jump(end_jump);
        }
        if !finally_block.is_empty() {
            // A `return`, or a jump out of the statement, would skip `finally_block`.
            for op in &mut self.bytecode.ops[start as usize..] {
                if matches!(op, Op::Return | Op::Jump(UNPATCHED_TARGET)) {
                    *op = Op::Unsupported;
                }
            }
        }
        self.compile_block(finally_block);
    }

    /// Compiles a `switch` as a comparison of `subject` with each label, followed by the bodies of
    /// `cases` in order.
    fn compile_switch(&mut self, subject: &Expression, cases: &[SwitchCase]) {
        let span = subject.span;
        let subject_slot = self.allocate_slot();
        self.with_region(RecoveryRegionKind::Condition, |compiler| {
            compiler.compile_expression(subject)
        });
        self.emit_ops([Op::SwitchStep, Op::DeclareLocal(subject_slot)], span);
        let mut jumps_by_case = self.compile_case_labels(subject_slot, cases, span);

        let mut break_scope = BreakScope::default();
        let no_match_jump = self.emit_jump(span);
        match cases.iter().position(|(labels, _)| labels.is_empty()) {
            Some(default_index) => jumps_by_case[default_index].push(no_match_jump),
            None => break_scope.break_jumps.push(no_match_jump),
        }
        self.current_builder().break_scopes.push(break_scope);
        for ((_, body), case_jumps) in cases.iter().zip(jumps_by_case) {
            self.patch_jumps(case_jumps);
            for statement in body {
                self.compile_statement(statement);
            }
        }
        let break_scope = self.current_builder().break_scopes.pop().unwrap_or_default();
        self.patch_jumps(break_scope.break_jumps);
    }

    /// Compares the value in `subject_slot` with each label of `cases`. Returns, for each case, the
    /// indices of the jumps that are taken on a match.
    fn compile_case_labels(
        &mut self,
        subject_slot: u32,
        cases: &[SwitchCase],
        span: Span,
    ) -> Vec<Vec<u32>> {
        let recursion_case_index =
            cases.iter().position(|(_, body)| self.can_reach_recursion(body));
        let mut jumps_by_case = Vec::new();
        for (case_index, (labels, _)) in cases.iter().enumerate() {
            // The comparison is `!=`, so forcing it to false selects the case.
            let forced_condition = recursion_case_index.map(|index| index != case_index);
            let mut case_jumps = Vec::new();
            for label in labels {
                self.emit_op(Op::LoadLocal(subject_slot), span);
                self.compile_expression(label);
                self.emit_op(Op::Binary(BinaryOperator::NotEqual), span);
                case_jumps.push(self.emit_jump_if_false(forced_condition, span));
            }
            jumps_by_case.push(case_jumps);
        }
        jumps_by_case
    }
}
