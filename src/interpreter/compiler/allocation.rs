//! Compiles dynamic array allocation and `sizeof`.

use super::initializers::DefaultInitialization;
use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    BinaryOperator, CallArgument, Expression, ExpressionKind, NumericType, Span, Type,
};
use crate::interpreter::builtin::Builtin;
use crate::interpreter::bytecode::Op;
use crate::interpreter::object::ArrayKind;

impl Compiler<'_> {
    /// Compiles `new T[a][b]`, where `element_type` is `T` and `lengths` are `a` and `b`.
    pub(super) fn compile_array_allocation(
        &mut self,
        element_type: &Type,
        lengths: &[Expression],
        span: Span,
    ) {
        for length in lengths {
            self.compile_expression(length);
        }
        self.emit_zero_value(element_type, span);
        // The innermost dimension is allocated first, and becomes the fill value of the next.
        let mut numeric_type = element_type.numeric_type();
        for _ in lengths {
            self.emit_op(Op::NewArray(ArrayKind::Array, numeric_type), span);
            numeric_type = NumericType::Any;
        }
        if self.is_language(Language::C) {
            self.emit_builtin_call(Builtin::Decay, 1, span);
        }
    }

    /// Compiles a call of `malloc` or `calloc` whose result has `pointer_type`. Returns false, having
    /// emitted nothing, if `function_name` and `arguments` do not form such a call.
    pub(super) fn try_compile_malloc(
        &mut self,
        function_name: &str,
        pointer_type: &Type,
        arguments: &[CallArgument],
        span: Span,
    ) -> bool {
        let initialization = match (function_name, arguments) {
            ("malloc", [_size]) => DefaultInitialization::Uninitialized,
            ("calloc", [_element_count, _element_size]) => DefaultInitialization::Zeroed,
            _ => return false,
        };
        self.is_sizeof_in_elements = true;
        for argument in arguments {
            self.compile_expression(&argument.value);
        }
        self.is_sizeof_in_elements = false;
        if function_name == "calloc" {
            self.emit_op(Op::Binary(BinaryOperator::Multiply), span);
        }
        let sizeof_type = arguments.iter().find_map(|argument| argument.value.find_sizeof_type());
        let element_type = pointer_type.element_type().or(sizeof_type).unwrap_or(&Type::Any);
        // Untyped memory is filled like integers rather than with nulls.
        let fill_type = match element_type {
            Type::Any => &Type::Number(NumericType::Long),
            _ => element_type,
        };
        self.emit_default_value(fill_type, initialization, span);
        self.emit_op(Op::NewArray(ArrayKind::Array, element_type.numeric_type()), span);
        self.emit_builtin_call(Builtin::Decay, 1, span);
        true
    }

    /// Compiles `sizeof(T)`, where `operand_type` is `T`.
    pub(super) fn compile_sizeof_type(&mut self, operand_type: &Type, span: Span) {
        match operand_type {
            Type::Array(element_type, Some(length)) => {
                self.compile_expression(length);
                self.compile_sizeof_type(element_type, span);
                self.emit_op(Op::Binary(BinaryOperator::Multiply), span);
            }
            _ if self.is_sizeof_in_elements => self.emit_op(Op::LoadInt(1), span),
            // The grammar may have parsed a variable as a type name.
            Type::Named(name) => {
                self.compile_sizeof_value(&Expression::new_identifier(name, span), span)
            }
            _ => {
                self.emit_op(Op::LoadInt(operand_type.numeric_type().size_in_bytes() as i32), span)
            }
        }
    }

    /// Compiles `sizeof operand`.
    pub(super) fn compile_sizeof_value(&mut self, operand: &Expression, span: Span) {
        if self.is_sizeof_in_elements {
            self.emit_op(Op::LoadInt(1), span);
            return;
        }
        // A number or an element is not loaded, because it may be unset.
        let numeric_type = self.infer_numeric_type(operand);
        if numeric_type != NumericType::Any {
            self.compile_sizeof_type(&Type::Number(numeric_type), span);
        } else if let ExpressionKind::Index(array, _) | ExpressionKind::Deref(array) = &operand.kind
        {
            self.compile_expression(array);
            self.emit_builtin_call(Builtin::SizeOfItem, 1, span);
        } else {
            self.compile_expression(operand);
            self.emit_builtin_call(Builtin::SizeOf, 1, span);
        }
    }
}
