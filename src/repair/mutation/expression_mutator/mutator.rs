//! The state and the helper methods that all expression mutations share.

use crate::interpreter::ast::{BinaryOperator, Expression, ExpressionKind};
use crate::repair::mutation::edits::{Mutation, TextEdit};
use crate::repair::mutation::hint::MutationKind;
use crate::repair::mutation::ingredients::{Ingredient, IngredientPool};
use crate::repair::mutation::source_map::SourceMap;

/// A binary operator with its source text.
pub(super) type OperatorToken = (BinaryOperator, &'static str);

/// Collects the mutations of one expression.
pub(super) struct ExpressionMutator<'a> {
    pub source_map: &'a SourceMap,
    pub ingredients: &'a IngredientPool,
    pub site_index: usize,
    pub expression: &'a Expression,
    pub mutations: Vec<Mutation>,
}

impl ExpressionMutator<'_> {
    /// Adds a mutation that replaces the expression with `replacement`. `edits` must make the same
    /// change to the text.
    pub fn add_mutation(
        &mut self,
        replacement: ExpressionKind,
        kind: MutationKind,
        cost: u32,
        edits: Vec<TextEdit>,
    ) {
        let span = self.expression.span;
        let mutation = Mutation::new(kind, self.source_map.get_original_snippet(span), cost, edits);
        self.mutations
            .push(mutation.with_replacement(self.site_index, replacement.with_span(span)));
    }

    /// Adds a mutation that replaces the expression with `ingredient`, inside any parentheses.
    pub fn add_replacement(&mut self, ingredient: &Ingredient, kind: MutationKind, cost: u32) {
        let span = self.source_map.strip_parentheses(self.expression.span);
        let edits = vec![TextEdit::replace_span(span, &ingredient.text)];
        self.add_mutation(ingredient.expression.kind.clone(), kind, cost, edits);
    }

    /// Returns the edits that replace the operator between `left` and `right` with `symbol`.
    pub fn build_operator_edits(
        &self,
        left: &Expression,
        right: &Expression,
        symbol: &str,
    ) -> Vec<TextEdit> {
        let mut range = left.span.end..right.span.start;
        let mut tokens = self.source_map.tokenize_range(range.clone());
        if let Some(first_token) = tokens.next() {
            let end = tokens.last().map_or(first_token.range.end, |token| token.range.end);
            range = first_token.range.start..end;
        }
        vec![TextEdit::new(range, symbol)]
    }

    /// Returns the integer division operator of the file's language.
    pub fn get_integer_division(&self) -> OperatorToken {
        if self.source_map.is_python() {
            (BinaryOperator::FloorDivide, "//")
        } else {
            (BinaryOperator::Divide, "/")
        }
    }
}

pub(super) fn build_binary_expression(
    operator: BinaryOperator,
    left: &Expression,
    right: &Expression,
) -> ExpressionKind {
    ExpressionKind::Binary(operator, Box::new(left.clone()), Box::new(right.clone()))
}

/// Returns `target = value`, or the compound assignment with `operator` if there is one.
pub(super) fn build_assignment(
    target: &Expression,
    operator: Option<BinaryOperator>,
    value: &Expression,
) -> ExpressionKind {
    ExpressionKind::Assign {
        target: Box::new(target.clone()),
        operator,
        value: Box::new(value.clone()),
    }
}
