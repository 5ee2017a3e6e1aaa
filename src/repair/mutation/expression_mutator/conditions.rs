//! Mutations of an expression that is used as a condition.

use super::mutator::ExpressionMutator;
use crate::interpreter::ast::{BinaryOperator, ExpressionKind, UnaryOperator};
use crate::repair::mutation::costs;
use crate::repair::mutation::edits::TextEdit;
use crate::repair::mutation::hint::MutationKind;
use crate::repair::mutation::ingredients::Ingredient;

impl ExpressionMutator<'_> {
    /// Adds the mutations that negate, extend or replace a condition.
    pub fn mutate_condition(&mut self) {
        self.negate_condition();
        match &self.expression.kind {
            ExpressionKind::Assign { target, operator: None, value } => {
                let equality = (BinaryOperator::Equal, "==");
                self.replace_operator(target, equality, value, MutationKind::Equality);
            }
            ExpressionKind::Binary(..) => {
                for comparison in &self.ingredients.comparisons {
                    self.append_comparison(comparison);
                    let cost = costs::REPLACE_COMPARISON;
                    self.add_replacement(comparison, MutationKind::Comparison, cost);
                }
            }
            _ if self.expression.is_atom() => {
                self.replace_with_each(&self.ingredients.atoms, costs::REPLACE_ATOM);
            }
            _ => {}
        }
    }

    /// Negates the condition, with parentheses unless it is an atom or a call.
    fn negate_condition(&mut self) {
        let expression = self.expression;
        let symbol = if self.source_map.is_python() { "not " } else { "!" };
        let negation = ExpressionKind::Unary(UnaryOperator::Not, Box::new(expression.clone()));
        if expression.is_atom() || expression.callee_name().is_some() {
            let edits = vec![TextEdit::insert(expression.span.start, symbol)];
            self.add_mutation(negation, MutationKind::Logic, costs::NEGATE_SIMPLE_CONDITION, edits);
        } else {
            let edits = vec![
                TextEdit::insert(expression.span.start, format!("{symbol}(")),
                TextEdit::insert(expression.span.end, ")"),
            ];
            let cost = costs::NEGATE_COMPOUND_CONDITION;
            self.add_mutation(negation, MutationKind::Logic, cost, edits);
        }
    }

    /// Replaces the condition with its conjunction with `comparison`.
    fn append_comparison(&mut self, comparison: &Ingredient) {
        let symbol = if self.source_map.is_python() { "and" } else { "&&" };
        let conjunction = ExpressionKind::And(
            Box::new(self.expression.clone()),
            Box::new(comparison.expression.clone()),
        );
        let text = format!(" {symbol} {}", comparison.text);
        let edits = vec![TextEdit::insert(self.expression.span.end, text)];
        self.add_mutation(conjunction, MutationKind::Logic, costs::APPEND_COMPARISON, edits);
    }
}
