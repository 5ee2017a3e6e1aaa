//! The mutations of one site: those of each subexpression, and those of the enclosing statement.

use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::expression_mutator;
use super::hint::MutationKind;
use super::ingredients::{Ingredient, IngredientPool};
use super::source_map::SourceMap;
use super::statement_edits::InsertionSide;
use super::statement_position::StatementPosition;
use super::traversal::ExpressionContext;
use crate::interpreter::ast::{BinaryOperator, Expression, ExpressionKind};
use crate::interpreter::frontend::split_words;

/// Returns the mutations of the site at `site_index`. Each has exactly one AST edit.
pub(super) fn generate_site_mutations(
    context: &MutationContext,
    site_index: usize,
    ingredients: &IngredientPool,
) -> Vec<Mutation> {
    let site = &context.bytecode.expression_sites[site_index];
    let statement_position = context.statement_positions.iter().find(|position| {
        let expression = position.statement().as_expression();
        expression.is_some_and(|expression| expression.span == site.expression.span)
    });
    let usage = if context.bytecode.is_condition(site) {
        ExpressionContext::Condition
    } else if statement_position.is_some() {
        ExpressionContext::Other
    } else {
        ExpressionContext::FullExpression
    };
    let mutator = SiteMutator { context, ingredients, site_index, root: &site.expression };
    let mut mutations = mutator.mutate_subexpressions(&site.expression, usage);
    if let Some(&position) = statement_position {
        mutations.extend(mutator.mutate_statement(position));
    }
    mutations
}

struct SiteMutator<'a> {
    context: &'a MutationContext<'a>,
    ingredients: &'a IngredientPool,
    site_index: usize,
    /// The whole expression of the site.
    root: &'a Expression,
}

impl SiteMutator<'_> {
    /// Returns the mutations of `expression` and then those of its subexpressions. The paths of
    /// their AST edits are relative to `expression`.
    fn mutate_subexpressions(
        &self,
        expression: &Expression,
        usage: ExpressionContext,
    ) -> Vec<Mutation> {
        let source_map = self.context.source_map;
        let mut mutations = expression_mutator::mutate_expression(
            self.site_index,
            expression,
            usage,
            source_map,
            self.ingredients,
        );
        for (child_index, child) in expression.clone().children_mut().into_iter().enumerate() {
            for mut mutation in self.mutate_subexpressions(child.expression, child.usage) {
                if !is_degenerate_mutation(expression, child_index, &mutation, source_map) {
                    mutation.ast_edits[0].path.push(child_index);
                    mutations.push(mutation);
                }
            }
        }
        mutations
    }

    /// Returns the mutations of the site's statement at `position`: its deletion, its replacement
    /// with another call, and the insertion of a call or a mark next to it.
    fn mutate_statement(&self, position: StatementPosition) -> Vec<Mutation> {
        let mut mutations = vec![self.delete_statement(position)];
        for (donor, _) in self.ingredients.iter_donor_statements() {
            mutations.extend(self.replace_call(donor));
            for side in [InsertionSide::Before, InsertionSide::After] {
                mutations.extend(self.insert_donor_statement(position, donor, side));
            }
        }
        mutations
    }

    fn delete_statement(&self, position: StatementPosition) -> Mutation {
        let source_map = self.context.source_map;
        let faulty_code = source_map.get_original_snippet(self.root.span);
        let edits = vec![source_map.remove_statement(position)];
        Mutation::new(MutationKind::RedundantCode, faulty_code, costs::DELETE_STATEMENT, edits)
            .with_replacement(self.site_index, ExpressionKind::Null.with_span(self.root.span))
    }

    /// Replaces the site with `donor`. Returns `None` unless both call the same function.
    fn replace_call(&self, donor: &Ingredient) -> Option<Mutation> {
        if self.root.callee_name()? != donor.expression.callee_name()? {
            return None;
        }
        let mutation = Mutation::new(
            MutationKind::Arguments,
            self.context.source_map.get_original_snippet(self.root.span),
            costs::REPLACE_ALL_ARGUMENTS,
            vec![TextEdit::replace_span(self.root.span, &donor.text)],
        );
        Some(mutation.with_replacement(self.site_index, donor.expression.clone()))
    }

    /// Inserts `donor` on `side` of the statement at `position`. Returns `None` for a mark after a
    /// recursive call, because a mark precedes its call.
    fn insert_donor_statement(
        &self,
        position: StatementPosition,
        donor: &Ingredient,
        side: InsertionSide,
    ) -> Option<Mutation> {
        let context = self.context;
        // A call of any other function is assumed to write to the board.
        let is_mark = !context.is_recursive_call(&donor.expression);
        if is_mark && side == InsertionSide::After && context.is_recursive_call(self.root) {
            return None;
        }
        let edits = if matches!(self.root.kind, ExpressionKind::Null) {
            // The statement is Python's `pass`.
            vec![TextEdit::replace_span(self.root.span, &donor.text)]
        } else {
            let code = context.source_map.format_statement(&donor.text);
            context.source_map.insert_adjacent_statement(position, &code, side)
        };
        let sequence = match side {
            InsertionSide::Before => vec![donor.expression.clone(), self.root.clone()],
            InsertionSide::After => vec![self.root.clone(), donor.expression.clone()],
        };
        let replacement = ExpressionKind::Sequence(sequence).with_span(self.root.span);
        let kind = if is_mark { MutationKind::MissingMark } else { MutationKind::MissingCall };
        let cost = self.compute_insertion_cost(position, donor, side);
        Some(Mutation::new(kind, "", cost, edits).with_replacement(self.site_index, replacement))
    }

    /// Returns the cost of inserting `donor` on `side` of the statement at `position`.
    fn compute_insertion_cost(
        &self,
        position: StatementPosition,
        donor: &Ingredient,
        side: InsertionSide,
    ) -> u32 {
        let is_usual_position = if self.context.is_recursive_call(&donor.expression) {
            // A call usually has the same index among the calls of every branch.
            let insertion_index = position.index + usize::from(side == InsertionSide::After);
            let preceding_statements = &position.siblings[..insertion_index];
            donor.call_index == self.context.count_recursive_calls(preceding_statements)
        } else {
            side == InsertionSide::Before
        };
        let mut cost = costs::INSERT_DONOR_STATEMENT;
        if !is_usual_position {
            cost += costs::UNUSUAL_POSITION_PENALTY;
        }
        if position.siblings.len() > 1 {
            cost += costs::MULTI_STATEMENT_BLOCK_PENALTY;
        }
        cost
    }
}

/// Returns whether `mutation` replaces the operand at `operand_index` of `parent` so that the
/// result is trivial, such as `a - a`, `a < a` or `a + 0`.
fn is_degenerate_mutation(
    parent: &Expression,
    operand_index: usize,
    mutation: &Mutation,
    source_map: &SourceMap,
) -> bool {
    let ExpressionKind::Binary(operator, left, right) = &parent.kind else { return false };
    let [edit] = &mutation.text_edits[..] else { return false };
    if !mutation.ast_edits[0].path.is_empty() {
        return false;
    }
    let sibling = if operand_index == 0 { right } else { left };
    let sibling_text = source_map.get_original_snippet(sibling.span);
    if !operator.is_comparison() {
        return edit.text == "0" || (edit.text == sibling_text && *operator != BinaryOperator::Add);
    }
    let repeats_sibling = mutation.hint.kind == MutationKind::Value
        && !edit.range.is_empty()
        && split_words(sibling_text).next() == split_words(&edit.text).next();
    let replaces_variable_with_one = edit.text == "1" && mutation.cost > costs::MAX_SMALL_MUTATION;
    repeats_sibling || replaces_variable_with_one
}
