//! Mutations of an expression that is a statement, an assignment target, an array or an object.

use std::ops::RangeInclusive;

use super::mutator::{ExpressionMutator, build_assignment};
use crate::interpreter::ast::{BinaryOperator, ExpressionKind};
use crate::repair::mutation::costs;
use crate::repair::mutation::hint::MutationKind;

/// A name at such a Levenshtein distance from the board's name may be a misspelling of it.
const MISSPELLING_DISTANCES: RangeInclusive<usize> = 1..=2;

impl ExpressionMutator<'_> {
    /// Adds the mutations that fix a misspelled board name or a wrong assignment operator.
    pub fn mutate_statement_or_target(&mut self) {
        match &self.expression.kind {
            ExpressionKind::Identifier(name) => {
                if let Some(board) = &self.ingredients.board
                    && MISSPELLING_DISTANCES.contains(&strsim::levenshtein(name, &board.text))
                {
                    self.add_replacement(board, MutationKind::Value, costs::REPLACE_ATOM);
                }
            }
            ExpressionKind::Binary(BinaryOperator::Equal, target, value)
                if matches!(target.kind, ExpressionKind::Index(..)) =>
            {
                let assignment = build_assignment(target, None, value);
                let edits = self.build_operator_edits(target, value, "=");
                let cost = costs::REPLACE_OPERATOR;
                self.add_mutation(assignment, MutationKind::Equality, cost, edits);
            }
            ExpressionKind::Assign { target, operator: Some(_), value } => {
                for (operator, symbol) in [(None, "="), (Some(BinaryOperator::Add), "+=")] {
                    let assignment = build_assignment(target, operator, value);
                    let edits = self.build_operator_edits(target, value, symbol);
                    let cost = costs::REPLACE_COMPOUND_ASSIGNMENT;
                    self.add_mutation(assignment, MutationKind::Operator, cost, edits);
                }
            }
            _ => {}
        }
    }
}
