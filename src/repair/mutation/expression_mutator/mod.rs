//! The mutations of one expression node, each as a text edit and as a replacement expression.

mod arguments;
mod conditions;
mod mutator;
mod operators;
mod statements;
mod values;

use mutator::ExpressionMutator;

use super::edits::Mutation;
use super::ingredients::IngredientPool;
use super::source_map::SourceMap;
use super::traversal::ExpressionContext;
use crate::interpreter::ast::Expression;

/// Returns the mutations that replace `expression`, which is used as `usage` in the site at
/// `site_index`. The paths of their AST edits are empty, for the caller to extend.
pub(super) fn mutate_expression(
    site_index: usize,
    expression: &Expression,
    usage: ExpressionContext,
    source_map: &SourceMap,
    ingredients: &IngredientPool,
) -> Vec<Mutation> {
    let mut mutator = ExpressionMutator {
        source_map,
        ingredients,
        site_index,
        expression,
        mutations: Vec::new(),
    };
    mutator.mutate_operator();
    mutator.mutate_arguments();
    match usage {
        ExpressionContext::FullExpression | ExpressionContext::Operand => {
            mutator.mutate_value(usage);
        }
        ExpressionContext::Condition => mutator.mutate_condition(),
        ExpressionContext::Other => mutator.mutate_statement_or_target(),
    }
    mutator.mutations
}
