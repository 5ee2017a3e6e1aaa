//! Lowers Python's assignments, and records the names that they bind.

use super::builder::AstBuilder;
use crate::interpreter::ast::{Expression, ExpressionKind};
use crate::interpreter::frontend::syntax_node::SyntaxNode;

impl AstBuilder {
    /// Records the names that assigning to `target` binds.
    pub(super) fn bind_target_names(&mut self, target: &Expression) {
        for name in target.collect_bound_names() {
            self.bind_name(name);
        }
    }

    /// Records `name` as a local of the enclosing function. It is a global if there is no such
    /// function, or if the function declares it `global`.
    pub(super) fn bind_name(&mut self, name: &str) {
        let bound_names = match self.function_stack.last_mut() {
            Some(function) if !function.globals.contains(name) => &mut function.locals,
            _ => &mut self.unit.bound_globals,
        };
        bound_names.insert(name.to_owned());
    }

    /// Lowers `a = b = value` or `a := value`.
    pub(super) fn lower_python_assignment(&mut self, node: SyntaxNode) -> ExpressionKind {
        if let Some(target) = node.find_field("left")
            && target.find_child("slice").is_some()
        {
            return self.lower_unsupported_list_mutation(target);
        }
        let mut targets = Vec::new();
        let mut value_node = node;
        // The grammar nests a chained assignment in its right operand.
        while matches!(value_node.kind(), "assignment" | "named_expression")
            && let [left, .., right] = value_node.named_children()[..]
        {
            targets.push(self.lower_expression(left));
            value_node = right;
        }
        if targets.is_empty() {
            return ExpressionKind::Unsupported;
        }
        for target in &targets {
            self.bind_target_names(target);
        }
        ExpressionKind::MultiAssign { targets, value: self.lower_expression(value_node).into() }
    }

    /// Lowers `target += value` and the other augmented assignments.
    pub(super) fn lower_augmented_assignment(&mut self, node: SyntaxNode) -> ExpressionKind {
        let operator_token = node.field_text("operator").trim_end_matches('=');
        let Some(operator) = self.parse_python_operator(operator_token) else {
            return ExpressionKind::Unsupported;
        };
        let target = self.lower_field_expression(node, "left");
        self.bind_target_names(&target);
        let value = self.lower_field_expression(node, "right");
        ExpressionKind::Assign { target, operator: Some(operator), value }
    }

    /// Lowers a deletion or slice assignment of `subscript` to a call of the nonexistent method
    /// `del`, so that the VM treats it as an unsupported mutation of the subscripted list.
    pub(super) fn lower_unsupported_list_mutation(
        &mut self,
        subscript: SyntaxNode,
    ) -> ExpressionKind {
        let list = self.lower_field_expression(subscript, "value");
        let callee = ExpressionKind::Field(list, "del".to_owned()).with_span(subscript.span());
        ExpressionKind::Call(callee.into(), Vec::new())
    }
}
