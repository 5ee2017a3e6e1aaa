//! Compiles loads, stores and addresses of lvalues.

use super::names::LValue;
use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    BinaryOperator, CollectionKind, Expression, ExpressionKind, NumericType, Span, Type,
};
use crate::interpreter::bytecode::Op;

impl Compiler<'_> {
    /// Pushes the operands of the lvalue `expression`. Returns `None`, having emitted nothing, if it
    /// is not assignable.
    pub(super) fn compile_lvalue(&mut self, expression: &Expression) -> Option<LValue> {
        let span = expression.span;
        let lvalue = match &expression.kind {
            ExpressionKind::Identifier(name) => self.resolve_variable(name, span),
            ExpressionKind::Field(object, name) => {
                if let Some(class_index) = self.resolve_class(object) {
                    LValue::Global(self.resolve_static_field(class_index, name))
                } else {
                    self.compile_receiver(object);
                    LValue::Field(self.intern_symbol(name))
                }
            }
            ExpressionKind::Index(base, index) => {
                if matches!(index.kind, ExpressionKind::Int(0 | 1)) {
                    self.record_pair(base);
                }
                self.compile_expression(base);
                self.compile_expression(index);
                LValue::Item
            }
            // The slot of C++'s `this` holds the object itself, not a pointer to it.
            ExpressionKind::Deref(pointer) if pointer.is_identifier("this") => {
                self.resolve_variable("this", span)
            }
            // `*pointer` is `pointer[0]`.
            ExpressionKind::Deref(pointer) => {
                self.compile_expression(pointer);
                self.emit_op(Op::LoadInt(0), span);
                LValue::Item
            }
            _ => return None,
        };
        Some(lvalue)
    }

    /// Pushes the `object` of a field access. An undeclared name is assumed to belong to a library,
    /// even if it is not imported.
    fn compile_receiver(&mut self, object: &Expression) {
        match &object.kind {
            ExpressionKind::Identifier(name) if !self.is_variable(name) => {
                self.compile_opaque_expression(&[], object.span);
            }
            _ => self.compile_expression(object),
        }
    }

    /// Replaces the operands of `lvalue` with its value.
    pub(super) fn emit_load(&mut self, lvalue: LValue, span: Span) {
        let op = match lvalue {
            LValue::Local(local) => Op::LoadLocal(local.slot),
            LValue::Global(global_index) => Op::LoadGlobal(global_index),
            LValue::Item => Op::LoadItem,
            LValue::Field(name) => Op::LoadField(name),
        };
        self.emit_op(op, span);
    }

    /// Converts or copies the top of the stack and stores it in `lvalue`. The value stays on the stack.
    pub(super) fn emit_store(&mut self, lvalue: LValue, span: Span) {
        let numeric_type = match lvalue {
            LValue::Local(local) => local.numeric_type,
            LValue::Global(global_index) => {
                self.bytecode.globals[global_index as usize].numeric_type
            }
            LValue::Item | LValue::Field(_) => NumericType::Any,
        };
        self.emit_conversion_or_copy(numeric_type, span);
        let op = match lvalue {
            LValue::Local(local) => Op::StoreLocal(local.slot),
            LValue::Global(global_index) => Op::StoreGlobal(global_index),
            LValue::Item => Op::StoreItem,
            LValue::Field(name) => Op::StoreField(name),
        };
        self.emit_op(op, span);
    }

    /// Prepares the top of the stack for a variable of `numeric_type`: converts a number, and in C
    /// copies any other value.
    pub(super) fn emit_conversion_or_copy(&mut self, numeric_type: NumericType, span: Span) {
        if numeric_type != NumericType::Any {
            self.emit_op(Op::Convert(numeric_type), span);
        } else if self.is_language(Language::C) {
            self.emit_op(Op::Copy, span);
        }
    }

    /// Pushes a pointer to `expression`. Returns false, having emitted nothing, if it has no address.
    pub(super) fn try_compile_address(&mut self, expression: &Expression) -> bool {
        let Some(lvalue) = self.compile_lvalue(expression) else { return false };
        let op = match lvalue {
            LValue::Local(local) => Op::LocalAddress(local.slot),
            LValue::Global(global_index) => Op::GlobalAddress(global_index),
            LValue::Item => Op::ItemAddress,
            LValue::Field(name) => Op::FieldAddress(name),
        };
        self.emit_op(op, expression.span);
        true
    }

    /// Pushes a reference to `expression`, or its value if it has no address.
    pub(super) fn compile_reference(&mut self, expression: &Expression) {
        if self.try_compile_address(expression) {
            self.emit_op(Op::MakeReference, expression.span);
        } else {
            self.compile_expression(expression);
        }
    }

    /// Compiles `target = value`, or a compound assignment if `operator` is set.
    pub(super) fn compile_assignment(
        &mut self,
        target: &Expression,
        operator: Option<BinaryOperator>,
        value: &Expression,
        span: Span,
    ) {
        self.record_grid_target(target);
        let Some(lvalue) = self.compile_lvalue(target) else {
            self.emit_op(Op::Unsupported, span);
            return;
        };
        if let Some(operator) = operator {
            self.record_counter(target);
            // The load and the store each consume the operands.
            for _ in 0..lvalue.operand_count() {
                self.emit_op(Op::Duplicate(lvalue.operand_count() - 1), span);
            }
            // The load has an empty span, because the debugger shows the target by name.
            self.emit_load(lvalue, target.span.shrink_to_start());
            self.compile_expression(value);
            if operator == BinaryOperator::Add && self.is_language(Language::Python) {
                self.emit_op(Op::AddInPlace, span);
            } else {
                self.emit_op(Op::Binary(operator), span);
            }
        } else if let ExpressionKind::CollectionLiteral(CollectionKind::InitializerList, elements) =
            &value.kind
            && elements.is_empty()
        {
            // The meaning of `= {}` depends on the type of the target, which is not tracked.
            self.emit_op(Op::Unsupported, span);
        } else {
            self.compile_with_expected_type(&Type::Any, value);
        }
        self.emit_store(lvalue, target.span);
    }

    /// Adds `delta` to `target`, and pushes the new value.
    pub(super) fn compile_prefix_increment(&mut self, target: &Expression, delta: i64, span: Span) {
        let addend = ExpressionKind::Int(delta).with_span(span);
        self.compile_assignment(target, Some(BinaryOperator::Add), &addend, span);
    }

    /// Adds `delta` to `target`, and pushes the old value, which is recomputed from the new one.
    pub(super) fn compile_postfix_increment(
        &mut self,
        target: &Expression,
        delta: i64,
        span: Span,
    ) {
        self.compile_prefix_increment(target, delta, span);
        self.emit_ops([Op::LoadInt(delta as i32), Op::Binary(BinaryOperator::Subtract)], span);
        // The increment may have overflowed.
        let numeric_type = self.infer_numeric_type(target);
        self.emit_op(Op::Convert(numeric_type), span);
    }

    /// Evaluates `value` once, and assigns it to each of `targets`.
    pub(super) fn compile_multi_assignment(&mut self, targets: &[Expression], value: &Expression) {
        self.record_assignment_usage(targets, value);
        self.compile_expression(value);
        for target in targets {
            self.compile_binding(target);
        }
    }

    /// Assigns the top of the stack to `target`, which may be a tuple pattern. The value stays on
    /// the stack.
    pub(super) fn compile_binding(&mut self, target: &Expression) {
        let span = target.span;
        if let ExpressionKind::CollectionLiteral(_, elements) = &target.kind {
            self.emit_ops([Op::Duplicate(0), Op::Unpack(elements.len() as u32)], span);
            for element in elements {
                self.compile_binding(element);
                self.emit_op(Op::Pop, span);
            }
            return;
        }
        self.record_grid_target(target);
        match self.compile_lvalue(target) {
            Some(lvalue) => {
                // The value is below the operands of the lvalue.
                self.emit_op(Op::Duplicate(lvalue.operand_count()), span);
                self.emit_store(lvalue, span);
            }
            None => self.emit_op(Op::Unsupported, span),
        }
        self.emit_op(Op::Pop, span);
    }
}
