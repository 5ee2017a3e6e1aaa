//! Maps operator tokens to AST operators.

use crate::interpreter::ast::{BinaryOperator, BoxedExpression, ExpressionKind, UnaryOperator};

/// Returns the operator for `token`, with C's semantics for `/` and `%`. Returns `None` for an
/// unknown token and for the short-circuiting operators.
pub(super) fn parse_binary_operator(token: &str) -> Option<BinaryOperator> {
    Some(match token {
        "+" => BinaryOperator::Add,
        "-" => BinaryOperator::Subtract,
        "*" => BinaryOperator::Multiply,
        "/" => BinaryOperator::Divide,
        "//" => BinaryOperator::FloorDivide,
        "%" => BinaryOperator::Remainder,
        "**" => BinaryOperator::Power,
        "<<" => BinaryOperator::ShiftLeft,
        ">>" => BinaryOperator::ShiftRight,
        ">>>" => BinaryOperator::UnsignedShiftRight,
        "&" | "bitand" => BinaryOperator::BitAnd,
        "|" | "bitor" => BinaryOperator::BitOr,
        "^" | "xor" => BinaryOperator::BitXor,
        "<" => BinaryOperator::Less,
        "<=" => BinaryOperator::LessOrEqual,
        ">" => BinaryOperator::Greater,
        ">=" => BinaryOperator::GreaterOrEqual,
        "==" => BinaryOperator::Equal,
        "!=" | "<>" | "not_eq" => BinaryOperator::NotEqual,
        "is" => BinaryOperator::Is,
        "in" => BinaryOperator::In,
        _ => return None,
    })
}

/// Applies the prefix operator `token` to `operand`. Unary `+` returns `operand` unchanged.
pub(super) fn build_unary_expression(token: &str, operand: BoxedExpression) -> ExpressionKind {
    match token {
        "-" => ExpressionKind::Unary(UnaryOperator::Negate, operand),
        "!" | "not" => ExpressionKind::Unary(UnaryOperator::Not, operand),
        "~" | "compl" => ExpressionKind::Unary(UnaryOperator::BitNot, operand),
        _ => operand.kind,
    }
}
