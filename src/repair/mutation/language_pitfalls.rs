//! Mutations of code that has another meaning in this language than in a similar one.

use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::source_map::SourceToken;
use super::statement_position::StatementPosition;
use crate::analysis::oracle::RunLog;
use crate::interpreter::RuntimeError;
use crate::interpreter::ast::{BinaryOperator, ExpressionKind, TranslationUnit};

/// The patterns in this file are recognized within this many tokens from the start of a statement.
const MAX_PREFIX_TOKENS: usize = 64;

/// Returns the mutations of this file that do not depend on a failed run.
pub(super) fn generate_mutations(
    context: &MutationContext,
    unit: &TranslationUnit,
) -> Vec<Mutation> {
    let mut mutations = Vec::from_iter(replace_bitwise_and(context));
    for &position in &context.statement_positions {
        mutations.extend(fix_counter_statement(context, unit, position));
        mutations.extend(split_tuple_index(context, position));
        mutations.extend(remove_return_before_call(context, position));
    }
    mutations
}

/// Returns the first [`MAX_PREFIX_TOKENS`] tokens of the statement at `position`.
fn tokenize_statement_prefix<'a>(
    context: &MutationContext<'a>,
    position: StatementPosition,
) -> Vec<SourceToken<'a>> {
    context.source_map.tokenize_span(position.statement().span).take(MAX_PREFIX_TOKENS).collect()
}

/// Replaces every `&` of a Python target function with `and`, because `&` binds more tightly than
/// a comparison there.
fn replace_bitwise_and(context: &MutationContext) -> Option<Mutation> {
    let source_map = context.source_map;
    if !source_map.is_python() {
        return None;
    }
    let mut edits = Vec::new();
    for token in source_map.tokenize_span(context.target_function().span) {
        if token.text == "&" {
            let has_space = source_map.expanded_text[token.range.end..].starts_with(' ');
            edits.push(TextEdit::new(token.range, if has_space { "and" } else { " and " }));
        }
    }
    if edits.is_empty() {
        return None;
    }
    Some(Mutation::new(MutationKind::Operator, "&", costs::REPLACE_ALL_OPERATORS, edits))
}

/// Fixes the statement at `position` if it is `n =+ 1` or Python's `++n`, which do not increment
/// `n`, or Python's `n = 0` in place of `global n`.
fn fix_counter_statement(
    context: &MutationContext,
    unit: &TranslationUnit,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    let span = position.statement().span;
    let tokens = tokenize_statement_prefix(context, position);
    let token_texts: Vec<&str> =
        tokens.iter().map(|token| token.text).filter(|&text| text != ";").collect();
    let cost = costs::FIX_COUNTER_STATEMENT;
    let counter = match token_texts[..] {
        [name, "=", "+", "1"] => name,
        ["+", "+", name] | ["++", name] if source_map.is_python() => name,
        [name, "=", "0" | "1"] if source_map.is_python() && unit.bound_globals.contains(name) => {
            let edit = TextEdit::replace_span(span, format!("global {name}"));
            return Some(Mutation::new(MutationKind::Global, name, cost, vec![edit]));
        }
        _ => return None,
    };
    let edit =
        TextEdit::replace_span(span, source_map.format_statement(&format!("{counter} += 1")));
    let faulty_code = source_map.get_original_snippet(span).trim_end_matches(';');
    Some(Mutation::new(MutationKind::Operator, faulty_code, cost, vec![edit]))
}

/// Changes the assignment target at `position` from `board[r, c]`, which only NumPy supports, to
/// `board[r][c]`.
fn split_tuple_index(context: &MutationContext, position: StatementPosition) -> Option<Mutation> {
    let target = position.statement().as_expression()?.as_assignment()?.target;
    let mut tokens = context.source_map.tokenize_span(target.span);
    let comma = tokens.find(|token| token.text == ",")?;
    let next_token = tokens.next()?;
    let faulty_code = context.source_map.get_original_snippet(target.span);
    if !faulty_code.ends_with(']') {
        return None;
    }
    let edits = vec![TextEdit::new(comma.range.start..next_token.range.start, "][")];
    Some(Mutation::new(MutationKind::IndexSyntax, faulty_code, costs::FIX_PUNCTUATION, edits))
}

/// Removes `return` from a recursive call at `position`, where it prevents the remaining calls.
fn remove_return_before_call(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let tokens = tokenize_statement_prefix(context, position);
    let [keyword, next_token, ..] = &tokens[..] else { return None };
    let has_recursive_call = tokens.iter().any(|token| token.text == context.model.function_name);
    if keyword.text != "return" || !has_recursive_call {
        return None;
    }
    let edits = vec![TextEdit::delete(keyword.range.start..next_token.range.start)];
    Some(Mutation::new(MutationKind::RedundantCode, "return", costs::DELETE_RETURN_KEYWORD, edits))
}

/// Replaces every Python `/` in the executed functions with `//`, if `failed_run` ended with an
/// error that a float can cause.
pub(super) fn use_floor_division(
    context: &MutationContext,
    failed_run: &RunLog,
) -> Option<Mutation> {
    if !matches!(
        failed_run.crash,
        Some(RuntimeError::FloatIndex(_) | RuntimeError::WrongType | RuntimeError::TooManyFrames)
    ) {
        return None;
    }
    let mut edits = Vec::new();
    for position in context.iter_first_statements() {
        for expression in context.iter_expressions(position.function_index) {
            if let ExpressionKind::Binary(BinaryOperator::TrueDivide, left, right) =
                &expression.kind
            {
                let mut tokens = context.source_map.tokenize_range(left.span.end..right.span.start);
                edits.extend(tokens.next().map(|operator| TextEdit::new(operator.range, "//")));
            }
        }
    }
    // The expression mutations already replace a single operator.
    if edits.len() <= 1 {
        return None;
    }
    Some(Mutation::new(MutationKind::Division, "/", costs::REPLACE_ALL_OPERATORS, edits))
}
