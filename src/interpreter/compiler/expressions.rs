//! Compiles expressions. The code of an expression pushes exactly one value.

use super::emit::UNPATCHED_TARGET;
use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    BindingMode, BoxedExpression, CollectionKind, ComprehensionClause, Expression, ExpressionKind,
    NumericType, Span,
};
use crate::interpreter::builtin::Builtin;
use crate::interpreter::bytecode::{Arity, ExpressionSite, ForeignCallEffect, Op};
use crate::interpreter::value::Value;

#[derive(Clone, Copy, PartialEq)]
enum LogicalOperator {
    And,
    Or,
}

impl Compiler<'_> {
    /// Pushes the value of `expression`. If sites are being recorded, an outermost expression that
    /// contains no lambda is added as an [`ExpressionSite`].
    pub(super) fn compile_expression(&mut self, expression: &Expression) {
        if !self.is_recording_sites || matches!(expression.kind, ExpressionKind::Lambda(_)) {
            self.compile_expression_kind(expression);
            return;
        }
        let start = self.next_op_index();
        let function_index = self.current_builder().function_index;
        let used_slot_count = self.current_builder().function.slot_count;
        self.is_recording_sites = false;
        self.compile_expression_kind(expression);
        self.is_recording_sites = true;
        let emitted_ops = &self.bytecode.ops[start as usize..];
        if !emitted_ops.iter().any(|op| matches!(op, Op::MakeClosure(_))) {
            let op_range = start..self.next_op_index();
            self.bytecode.expression_sites.push(ExpressionSite {
                expression: expression.clone(),
                op_range,
                function_index,
                used_slot_count,
            });
        }
    }

    fn compile_expression_kind(&mut self, expression: &Expression) {
        let span = expression.span;
        match &expression.kind {
            ExpressionKind::Int(value) => self.emit_constant(Value::Int(*value), span),
            ExpressionKind::Float(value) => self.emit_constant(Value::Float(*value), span),
            ExpressionKind::Bool(value) => self.emit_constant(Value::Bool(*value), span),
            ExpressionKind::StringLiteral(text) => {
                let symbol = self.intern_symbol(text);
                self.emit_constant(Value::Str(symbol), span);
            }
            ExpressionKind::Null => self.emit_constant(Value::Null, span),
            // The slot of `this` holds the object, so using it as a value creates a pointer.
            ExpressionKind::Identifier(name) if name == "this" && self.is_language(Language::C) => {
                let object = ExpressionKind::Deref(expression.clone().into()).with_span(span);
                self.compile_expression(&object);
                self.emit_builtin_call(Builtin::NewObject, 1, span);
            }
            ExpressionKind::Identifier(_)
            | ExpressionKind::Field(..)
            | ExpressionKind::Index(..)
            | ExpressionKind::Deref(_) => {
                if let Some(lvalue) = self.compile_lvalue(expression) {
                    self.emit_load(lvalue, span);
                }
            }
            ExpressionKind::Slice(sequence, bounds) => self.compile_slice(sequence, bounds, span),
            ExpressionKind::Unary(operator, operand) => {
                self.compile_expression(operand);
                self.emit_op(Op::Unary(*operator), span);
            }
            ExpressionKind::Binary(operator, left, right) => {
                self.compile_binary(*operator, left, right, span)
            }
            ExpressionKind::And(left, right) => {
                self.compile_short_circuit(LogicalOperator::And, left, right, span)
            }
            ExpressionKind::Or(left, right) => {
                self.compile_short_circuit(LogicalOperator::Or, left, right, span)
            }
            ExpressionKind::Conditional { condition, then_branch, else_branch } => {
                self.compile_conditional(condition, then_branch, else_branch, span)
            }
            ExpressionKind::Assign { target, operator, value } => {
                self.compile_assignment(target, *operator, value, span)
            }
            ExpressionKind::MultiAssign { targets, value } => {
                self.compile_multi_assignment(targets, value)
            }
            ExpressionKind::Increment { target, delta, is_postfix } => {
                if *is_postfix {
                    self.compile_postfix_increment(target, *delta, span);
                } else {
                    self.compile_prefix_increment(target, *delta, span);
                }
            }
            ExpressionKind::Call(callee, arguments) => self.compile_call(callee, arguments, span),
            ExpressionKind::Sequence(expressions) => self.compile_sequence(expressions, span),
            ExpressionKind::CollectionLiteral(kind, elements) => {
                self.compile_collection_literal(*kind, elements, span)
            }
            ExpressionKind::Comprehension { collection_kind, elements, clauses } => {
                self.compile_comprehension(*collection_kind, elements, clauses, span)
            }
            ExpressionKind::Quantifier { short_circuit_value, predicate, clauses } => {
                self.compile_quantifier(*short_circuit_value, predicate, clauses, span)
            }
            ExpressionKind::Construct(value_type, arguments) => {
                self.compile_construction(value_type, arguments, span)
            }
            ExpressionKind::NewArray(element_type, lengths) => {
                self.compile_array_allocation(element_type, lengths, span)
            }
            ExpressionKind::NewObject(value) => {
                self.compile_expression(value);
                self.emit_builtin_call(Builtin::NewObject, 1, span);
            }
            ExpressionKind::Cast(target_type, operand) => {
                self.compile_with_expected_type(target_type, operand);
                self.emit_narrowing(target_type.numeric_type(), span);
            }
            ExpressionKind::AddressOf(operand) => {
                if !self.try_compile_address(operand) {
                    self.emit_op(Op::Unsupported, span);
                }
            }
            ExpressionKind::SizeOf(Some(operand), _) => self.compile_sizeof_value(operand, span),
            ExpressionKind::SizeOf(None, operand_type) => {
                self.compile_sizeof_type(operand_type, span)
            }
            ExpressionKind::Lambda(function) => self.compile_closure(function, span),
            ExpressionKind::Opaque(subexpressions) => {
                self.compile_opaque_expression(subexpressions, span)
            }
            ExpressionKind::Unsupported | ExpressionKind::DesignatedInitializer(..) => {
                self.emit_op(Op::Unsupported, span)
            }
        }
    }

    /// Evaluates `expression` only for its side effects.
    pub(super) fn compile_side_effects(&mut self, expression: &Expression) {
        self.compile_expression(expression);
        self.emit_op(Op::Pop, expression.span);
    }

    /// Pushes the value of `expression` if there is one, and otherwise the constant `default`.
    pub(super) fn compile_expression_or(
        &mut self,
        expression: Option<&Expression>,
        default: Value,
        span: Span,
    ) {
        match expression {
            Some(expression) => self.compile_expression(expression),
            None => self.emit_constant(default, span),
        }
    }

    /// Evaluates `subexpressions` for their side effects, and pushes an unknown value.
    pub(super) fn compile_opaque_expression(&mut self, subexpressions: &[Expression], span: Span) {
        for subexpression in subexpressions {
            self.compile_side_effects(subexpression);
        }
        let arity = Arity::from_positional_count(0);
        self.emit_op(Op::CallForeign(ForeignCallEffect::ValueOrOutput, arity), span);
    }

    /// Compiles a slice of `sequence`. Each omitted one of `bounds` is passed as null.
    fn compile_slice(
        &mut self,
        sequence: &Expression,
        bounds: &[Option<BoxedExpression>; 3],
        span: Span,
    ) {
        self.compile_expression(sequence);
        for bound in bounds {
            self.compile_expression_or(bound.as_deref(), Value::Null, span);
        }
        self.emit_builtin_call(Builtin::Slice, 1 + bounds.len(), span);
    }

    fn compile_short_circuit(
        &mut self,
        operator: LogicalOperator,
        left: &Expression,
        right: &Expression,
        span: Span,
    ) {
        self.compile_expression(left);
        let jump_condition = operator == LogicalOperator::Or;
        let end_jump = self.emit_patchable_jump(
            Op::ShortCircuit { target: UNPATCHED_TARGET, jump_condition },
            left.span,
        );
        self.compile_expression(right);
        self.patch_jump(end_jump);
        // In Python the result is one of the operands, and in C it is 0 or 1.
        if self.is_language(Language::C) {
            self.emit_op(Op::Convert(NumericType::Bool), span);
        }
    }

    fn compile_conditional(
        &mut self,
        condition: &Expression,
        then_branch: &Expression,
        else_branch: &Expression,
        span: Span,
    ) {
        self.compile_expression(condition);
        let else_jump = self.emit_jump_if_false(None, condition.span);
        self.compile_expression(then_branch);
        let end_jump = self.emit_jump(span);
        self.patch_jump(else_jump);
        self.compile_expression(else_branch);
        self.patch_jump(end_jump);
    }

    /// Evaluates `expressions` in order, and pushes the value of the last.
    fn compile_sequence(&mut self, expressions: &[Expression], span: Span) {
        let Some((last_expression, discarded_expressions)) = expressions.split_last() else {
            self.emit_op(Op::Unsupported, span);
            return;
        };
        for expression in discarded_expressions {
            self.compile_side_effects(expression);
        }
        self.compile_expression(last_expression);
    }

    fn compile_collection_literal(
        &mut self,
        kind: CollectionKind,
        elements: &[Expression],
        span: Span,
    ) {
        for element in elements {
            self.compile_expression(element);
            if self.is_language(Language::C) {
                self.emit_op(Op::Copy, span);
            }
        }
        self.emit_op(Op::BuildCollection(kind, elements.len() as u32), span);
    }

    /// Builds a collection of `kind` by appending `elements` in each iteration of `clauses`.
    fn compile_comprehension(
        &mut self,
        kind: CollectionKind,
        elements: &[Expression],
        clauses: &[ComprehensionClause],
        span: Span,
    ) {
        let expected_element_count = if kind == CollectionKind::Dict { 2 } else { 1 };
        self.with_scope(|compiler| {
            // The collection stays on top of the stack between iterations.
            compiler.emit_op(Op::BuildCollection(kind, 0), span);
            compiler.compile_comprehension_clauses(clauses, span, &mut |compiler| {
                if elements.len() != expected_element_count {
                    compiler.emit_ops([Op::Unsupported, Op::Pop], span);
                    return;
                }
                for element in elements {
                    compiler.compile_expression(element);
                }
                compiler.emit_op(Op::AppendToCollection(kind), span);
            });
        });
    }

    /// Pushes `short_circuit_value` as soon as `predicate` has that truth value in an iteration of
    /// `clauses`, and its negation if it never does.
    fn compile_quantifier(
        &mut self,
        short_circuit_value: bool,
        predicate: &Expression,
        clauses: &[ComprehensionClause],
        span: Span,
    ) {
        self.with_scope(|compiler| {
            let mut exit_jumps = Vec::new();
            compiler.compile_comprehension_clauses(clauses, span, &mut |compiler| {
                compiler.compile_expression(predicate);
                compiler.emit_builtin_call(Builtin::Bool, 1, predicate.span);
                let op = Op::ShortCircuit {
                    target: UNPATCHED_TARGET,
                    jump_condition: short_circuit_value,
                };
                exit_jumps.push(compiler.emit_patchable_jump(op, predicate.span));
            });
            compiler.emit_constant(Value::Bool(!short_circuit_value), span);
            compiler.patch_jumps(exit_jumps);
        });
    }

    /// Compiles `clauses` as nested loops and conditions around the code of `compile_body`.
    fn compile_comprehension_clauses(
        &mut self,
        clauses: &[ComprehensionClause],
        span: Span,
        compile_body: &mut dyn FnMut(&mut Self),
    ) {
        let Some((clause, inner_clauses)) = clauses.split_first() else {
            compile_body(self);
            return;
        };
        match clause {
            ComprehensionClause::If(condition) => {
                self.compile_expression(condition);
                let skip_jump = self.emit_jump_if_false(None, condition.span);
                self.compile_comprehension_clauses(inner_clauses, span, compile_body);
                self.patch_jump(skip_jump);
            }
            ComprehensionClause::For(target, iterable) => {
                let loop_start = self.begin_iteration(iterable, BindingMode::Value);
                for name in target.collect_bound_names() {
                    self.declare_local(name, NumericType::Any);
                }
                self.compile_binding(target);
                self.emit_op(Op::Pop, span);
                self.compile_comprehension_clauses(inner_clauses, span, compile_body);
                self.emit_op(Op::Jump(loop_start), span);
                self.patch_jump(loop_start);
            }
        }
    }
}
