//! Lowers the expressions that C, C++ and Java share.

use super::builder::AstBuilder;
use super::operators::{build_unary_expression, parse_binary_operator};
use crate::interpreter::ast::ExpressionKind;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

impl AstBuilder {
    pub(super) fn lower_c_family_expression(&mut self, node: SyntaxNode) -> ExpressionKind {
        let operator_token = node.field_text("operator");
        match node.kind() {
            "identifier" | "this" => ExpressionKind::Identifier(node.text().to_owned()),
            "true" => ExpressionKind::Bool(true),
            "false" => ExpressionKind::Bool(false),
            "null" | "nullptr" | "null_literal" => ExpressionKind::Null,
            "parenthesized_expression" => self.lower_parenthesized_expression(node),
            "binary_expression" => {
                let left = self.lower_field_expression(node, "left");
                let right = self.lower_field_expression(node, "right");
                match operator_token {
                    "&&" | "and" => ExpressionKind::And(left, right),
                    "||" | "or" => ExpressionKind::Or(left, right),
                    _ if let Some(operator) = parse_binary_operator(operator_token) => {
                        ExpressionKind::Binary(operator, left, right)
                    }
                    _ => ExpressionKind::Unsupported,
                }
            }
            "unary_expression" if let Some(operand) = self.lower_inner_expression(node) => {
                build_unary_expression(operator_token, operand.into())
            }
            "assignment_expression" => ExpressionKind::Assign {
                target: self.lower_field_expression(node, "left"),
                operator: operator_token.strip_suffix('=').and_then(parse_binary_operator),
                value: self.lower_field_expression(node, "right"),
            },
            "update_expression" if let Some(target) = self.lower_inner_expression(node) => {
                ExpressionKind::Increment {
                    target: target.into(),
                    delta: if node.has_keyword("++") { 1 } else { -1 },
                    is_postfix: !node.text().starts_with(['+', '-']),
                }
            }
            "conditional_expression" | "ternary_expression" => ExpressionKind::Conditional {
                condition: self.lower_field_expression(node, "condition"),
                then_branch: self.lower_field_expression(node, "consequence"),
                else_branch: self.lower_field_expression(node, "alternative"),
            },
            "initializer_list" | "array_initializer" => {
                ExpressionKind::new_initializer_list(self.lower_expressions(node.named_children()))
            }
            _ => ExpressionKind::Unsupported,
        }
    }
}
