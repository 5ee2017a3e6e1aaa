//! Infers the static numeric types of C and Java expressions, and applies unsigned arithmetic.

use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::BinaryOperator::{
    self, Add, Divide, Multiply, Remainder, ShiftLeft, ShiftRight, Subtract,
};
use crate::interpreter::ast::{
    Expression, ExpressionKind, NumericType, Span, Type, VariableDeclaration,
};
use crate::interpreter::bytecode::Op;

const UNSIGNED_INT: NumericType = NumericType::Unsigned(32);

/// The types that rank above `int` in the usual arithmetic conversions, highest first.
const CONVERSION_RANKS: [NumericType; 4] =
    [NumericType::Any, NumericType::Float, NumericType::Long, UNSIGNED_INT];

/// Returns the type that operands of the types `left` and `right` are both converted to.
fn find_common_type(left: NumericType, right: NumericType) -> NumericType {
    CONVERSION_RANKS
        .into_iter()
        .find(|&numeric_type| left == numeric_type || right == numeric_type)
        .unwrap_or(NumericType::Int)
}

impl Compiler<'_> {
    /// Returns the static type of `expression`, or [`NumericType::Any`] if it is not known.
    pub(super) fn infer_numeric_type(&mut self, expression: &Expression) -> NumericType {
        if self.is_language(Language::Python) {
            return NumericType::Any;
        }
        match &expression.kind {
            ExpressionKind::Int(value) if i32::try_from(*value).is_ok() => NumericType::Int,
            ExpressionKind::Float(_) => NumericType::Float,
            ExpressionKind::Cast(result_type, _) | ExpressionKind::Construct(result_type, _) => {
                result_type.numeric_type()
            }
            ExpressionKind::Identifier(name) => self.infer_variable_type(name),
            ExpressionKind::Field(_, name) => self.infer_field_type(name),
            ExpressionKind::Binary(Add | Subtract | Multiply | Divide | Remainder, left, right) => {
                find_common_type(self.infer_numeric_type(left), self.infer_numeric_type(right))
            }
            ExpressionKind::Binary(ShiftLeft | ShiftRight, left, _) => {
                find_common_type(self.infer_numeric_type(left), NumericType::Int)
            }
            _ => NumericType::Any,
        }
    }

    /// Returns the type of the local, global or field `name`, in that order.
    fn infer_variable_type(&mut self, name: &str) -> NumericType {
        if let Some(local) = self.resolve_local(name) {
            local.numeric_type
        } else if let Some(&global_index) = self.bytecode.global_indices.get(name) {
            self.bytecode.globals[global_index as usize].numeric_type
        } else {
            self.infer_field_type(name)
        }
    }

    /// Returns the type of the field `name` if it is equal in all declaring classes, and otherwise
    /// [`NumericType::Any`].
    fn infer_field_type(&self, name: &str) -> NumericType {
        let symbol = self.bytecode.find_symbol(name);
        let mut common_type = None;
        for class in &self.bytecode.classes {
            for &(field_name, field_type) in &class.fields {
                if Some(field_name) != symbol {
                    continue;
                }
                if common_type.is_some_and(|previous_type| previous_type != field_type) {
                    return NumericType::Any;
                }
                common_type = Some(field_type);
            }
        }
        common_type.unwrap_or(NumericType::Any)
    }

    /// Returns the numeric type of `declaration`. `auto` and `var` take that of the initializer.
    pub(super) fn infer_declared_type(&mut self, declaration: &VariableDeclaration) -> NumericType {
        match (&declaration.declared_type, &declaration.initializer) {
            (Type::Any, Some(initializer)) => self.infer_numeric_type(initializer),
            (declared_type, _) => declared_type.numeric_type(),
        }
    }

    /// Compiles `left operator right`. In C, if the common type is `unsigned int`, the operands and
    /// the result wrap around: `2u - 3` is 2^32 - 1.
    pub(super) fn compile_binary(
        &mut self,
        operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
        span: Span,
    ) {
        let is_unsigned = self.is_language(Language::C)
            && !matches!(operator, ShiftLeft | ShiftRight)
            && find_common_type(self.infer_numeric_type(left), self.infer_numeric_type(right))
                == UNSIGNED_INT;
        for operand in [left, right] {
            self.compile_expression(operand);
            if is_unsigned {
                self.emit_op(Op::Convert(UNSIGNED_INT), span);
            }
        }
        self.emit_op(Op::Binary(operator), span);
        if is_unsigned && matches!(operator, Add | Subtract | Multiply) {
            self.emit_op(Op::Convert(UNSIGNED_INT), span);
        }
    }
}
