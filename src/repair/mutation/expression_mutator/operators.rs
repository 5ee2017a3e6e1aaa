//! Mutations that replace or delete an operator.

use super::mutator::{ExpressionMutator, OperatorToken, build_assignment, build_binary_expression};
use crate::interpreter::ast::BinaryOperator::{self, *};
use crate::interpreter::ast::{Expression, ExpressionKind, UnaryOperator};
use crate::repair::mutation::costs;
use crate::repair::mutation::edits::TextEdit;
use crate::repair::mutation::hint::MutationKind;

const COMPARISON_OPERATORS: [OperatorToken; 6] = [
    (Less, "<"),
    (LessOrEqual, "<="),
    (Greater, ">"),
    (GreaterOrEqual, ">="),
    (Equal, "=="),
    (NotEqual, "!="),
];

impl ExpressionMutator<'_> {
    /// Adds the mutations of the expression's operator, if it has one.
    pub fn mutate_operator(&mut self) {
        match &self.expression.kind {
            ExpressionKind::Binary(operator, left, right) if operator.is_comparison() => {
                self.replace_comparison_operator(*operator, left, right);
            }
            ExpressionKind::Binary(operator, left, right) => {
                self.replace_arithmetic_operator(*operator, left, right);
                let cost = costs::DELETE_ARITHMETIC_OPERAND;
                self.delete_each_operand(left, right, MutationKind::Offset, cost);
            }
            ExpressionKind::And(left, right) => {
                let symbol = if self.source_map.is_python() { "or" } else { "||" };
                let replacement = ExpressionKind::Or(left.clone(), right.clone());
                self.mutate_logical_operator(left, right, replacement, symbol);
            }
            ExpressionKind::Or(left, right) => {
                let symbol = if self.source_map.is_python() { "and" } else { "&&" };
                let replacement = ExpressionKind::And(left.clone(), right.clone());
                self.mutate_logical_operator(left, right, replacement, symbol);
            }
            ExpressionKind::Unary(UnaryOperator::Not | UnaryOperator::Negate, operand) => {
                let edits = vec![TextEdit::delete(self.expression.span.start..operand.span.start)];
                let cost = costs::DELETE_UNARY_OPERATOR;
                self.add_mutation(operand.kind.clone(), MutationKind::Logic, cost, edits);
            }
            ExpressionKind::Increment { target, .. } => self.mutate_increment(target),
            ExpressionKind::Assign { target, operator: Some(TrueDivide), value } => {
                let replacement = build_assignment(target, Some(FloorDivide), value);
                let edits = self.build_operator_edits(target, value, "//=");
                let cost = costs::REPLACE_OPERATOR;
                self.add_mutation(replacement, MutationKind::Division, cost, edits);
            }
            _ => {}
        }
    }

    /// Adds a mutation that combines `left` and `right` with `operator`.
    pub fn replace_operator(
        &mut self,
        left: &Expression,
        (operator, symbol): OperatorToken,
        right: &Expression,
        kind: MutationKind,
    ) {
        let replacement = build_binary_expression(operator, left, right);
        let edits = self.build_operator_edits(left, right, symbol);
        self.add_mutation(replacement, kind, costs::REPLACE_OPERATOR, edits);
    }

    /// Replaces `old_operator` with each other comparison operator.
    fn replace_comparison_operator(
        &mut self,
        old_operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
    ) {
        for (operator, symbol) in COMPARISON_OPERATORS {
            if operator != old_operator {
                self.replace_operator(left, (operator, symbol), right, MutationKind::Comparison);
            }
        }
    }

    /// Replaces `old_operator` with the operators that it is commonly confused with.
    fn replace_arithmetic_operator(
        &mut self,
        old_operator: BinaryOperator,
        left: &Expression,
        right: &Expression,
    ) {
        let division = self.get_integer_division();
        let remainder = if self.source_map.is_python() { Modulo } else { Remainder };
        let alternatives: &[OperatorToken] = match old_operator {
            Add => &[(Subtract, "-"), (Multiply, "*")],
            Subtract => &[(Add, "+"), division],
            ShiftLeft => &[(ShiftRight, ">>")],
            ShiftRight => &[(ShiftLeft, "<<")],
            Divide | FloorDivide => &[(Multiply, "*"), (remainder, "%")],
            _ => &[division, (Add, "+")],
        };
        let kind = if old_operator == TrueDivide {
            MutationKind::Division
        } else {
            MutationKind::Operator
        };
        for &(operator, symbol) in alternatives {
            // Multiplying or dividing by 1 is the same as deleting the operand.
            let is_identity = matches!(right.kind, ExpressionKind::Int(1))
                && matches!(operator, Multiply | Divide | FloorDivide);
            if !is_identity {
                self.replace_operator(left, (operator, symbol), right, kind);
            }
        }
    }

    /// Replaces a logical operation with `replacement`, whose operator is `symbol`, and then with
    /// each of its operands.
    fn mutate_logical_operator(
        &mut self,
        left: &Expression,
        right: &Expression,
        replacement: ExpressionKind,
        symbol: &str,
    ) {
        let edits = self.build_operator_edits(left, right, symbol);
        self.add_mutation(replacement, MutationKind::Logic, costs::REPLACE_OPERATOR, edits);
        self.delete_each_operand(left, right, MutationKind::Logic, costs::DELETE_LOGICAL_OPERAND);
    }

    /// Adds a mutation that deletes `right` at `cost`, and a more expensive one that deletes
    /// `left`.
    fn delete_each_operand(
        &mut self,
        left: &Expression,
        right: &Expression,
        kind: MutationKind,
        cost: u32,
    ) {
        let right_deletion = TextEdit::delete(left.span.end..right.span.end);
        self.add_mutation(left.kind.clone(), kind, cost, vec![right_deletion]);
        let left_deletion = TextEdit::delete(left.span.start..right.span.start);
        let left_cost = cost + costs::LEFT_OPERAND_PENALTY;
        self.add_mutation(right.kind.clone(), kind, left_cost, vec![left_deletion]);
    }

    /// Replaces an increment or a decrement of `target` with `target++`, `++target` and `target`.
    fn mutate_increment(&mut self, target: &Expression) {
        let name = self.source_map.get_original_snippet(target.span);
        let build_increment = |is_postfix: bool| ExpressionKind::Increment {
            target: Box::new(target.clone()),
            delta: 1,
            is_postfix,
        };
        for is_postfix in [true, false] {
            let text = if is_postfix { format!("{name}++") } else { format!("++{name}") };
            self.replace_increment(build_increment(is_postfix), &text);
        }
        self.replace_increment(target.kind.clone(), name);
    }

    /// Replaces an increment with `replacement`, whose source is `text`.
    fn replace_increment(&mut self, replacement: ExpressionKind, text: &str) {
        let edits = vec![TextEdit::replace_span(self.expression.span, text)];
        self.add_mutation(replacement, MutationKind::Counter, costs::CHANGE_INCREMENT, edits);
    }
}
