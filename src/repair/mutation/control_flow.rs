//! Mutations that change which statements run and in what order.

use super::context::MutationContext;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::statement_edits::InsertionSide;
use super::statement_position::{StatementPosition, unwrap_block};
use super::{block_boundaries, branches, costs};
use crate::analysis::inference::ParameterRole;
use crate::analysis::oracle::{RunLog, ViolationKind};
use crate::interpreter::ast::{Expression, ExpressionKind, NumericType, Statement, StatementKind};

/// A statement with more lines is not swapped with an adjacent one.
const MAX_SWAPPED_STATEMENT_LINES: usize = 3;

/// Returns all control flow mutations. Empty branches are filled only if the first violation of
/// `failed_run` is a missing write or call.
pub(super) fn generate_mutations(context: &MutationContext, failed_run: &RunLog) -> Vec<Mutation> {
    let has_missing_step = matches!(
        failed_run.find_first_violation().map(|violation| violation.kind),
        Some(ViolationKind::MissingWrite(_) | ViolationKind::MissingCall(_))
    );
    let mut mutations = Vec::from_iter(insert_base_case(context));
    for &position in &context.statement_positions {
        mutations.extend(remove_stray_semicolon(context, position));
        mutations.extend(replace_call_brackets(context, position));
        mutations.extend(insert_missing_jumps(context, position));
        mutations.extend(remove_jump(context, position));
        mutations.extend(insert_return_value(context, position));
        mutations.extend(branches::insert_else_keyword(context, position));
        mutations.extend(branches::remove_else_keyword(context, position));
        mutations.extend(swap_adjacent_statements(context, position));
        if context.source_map.is_python() {
            mutations.extend(block_boundaries::mutate_indentation(context, position));
        } else {
            mutations.extend(block_boundaries::move_closing_brace(context, position));
        }
        if has_missing_step {
            mutations.extend(branches::fill_empty_branch(context, position));
        }
    }
    mutations
}

/// Returns a `return` statement for the function at `function_index`, with 0 if it needs a value.
fn format_default_return(context: &MutationContext, function_index: u32) -> String {
    let returns_value = context.get_function(function_index).return_type != NumericType::Any;
    context.source_map.format_statement(if returns_value { "return 0" } else { "return" })
}

/// Returns the condition that the sub-board is a single cell, or `None` if the parameters of the
/// target function do not determine its size.
fn format_base_case_condition(context: &MutationContext) -> Option<String> {
    let find_parameter = |expected_role: ParameterRole| {
        let mut parameters = context.model.parameter_names.iter();
        parameters.find(|(_, role)| *role == expected_role).map(|(name, _)| name)
    };
    if let Some(side) = find_parameter(ParameterRole::Side) {
        return Some(format!("{side} == 1"));
    }
    if let Some(exponent) = find_parameter(ParameterRole::Exponent) {
        return Some(format!("{exponent} == 0"));
    }
    let top = find_parameter(ParameterRole::Top)?;
    if let Some(bottom) = find_parameter(ParameterRole::Bottom) {
        return Some(format!("{top} == {bottom}"));
    }
    let exclusive_bottom = find_parameter(ParameterRole::BottomExclusive)?;
    Some(format!("{exclusive_bottom} - {top} == 1"))
}

/// Inserts a base case at the start of the target function.
fn insert_base_case(context: &MutationContext) -> Option<Mutation> {
    let condition = format_base_case_condition(context)?;
    let return_statement = format_default_return(context, context.model.target_function_index());
    let code = if context.source_map.is_python() {
        format!("if {condition}: {return_statement}")
    } else {
        format!("if ({condition}) {return_statement}")
    };
    let first_statement = unwrap_block(&context.target_function().body).first()?;
    let edit = context.source_map.insert_statement_before(first_statement.span.start, &code);
    Some(Mutation::new(MutationKind::BaseCase, "", costs::INSERT_BASE_CASE, vec![edit]))
}

/// Removes the statement at `position` if it is a semicolon that forms a whole body: `if (a);`.
fn remove_stray_semicolon(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let statement = position.statement();
    let is_stray = position.is_unbraced_body
        && matches!(statement.kind, StatementKind::Block(_))
        && context.source_map.get_expanded_snippet(statement.span) == ";";
    if !is_stray {
        return None;
    }
    let edits = vec![TextEdit::replace_span(statement.span, "")];
    Some(Mutation::new(MutationKind::Semicolon, "", costs::FIX_PUNCTUATION, edits))
}

/// Changes the statement at `position` from `f[a, b]` to `f(a, b)`.
fn replace_call_brackets(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let expression = position.statement().as_expression()?;
    let ExpressionKind::Index(callee, _) = &expression.kind else { return None };
    let end = expression.span.end;
    let opening_bracket = context.source_map.tokenize_range(callee.span.end..end).next()?;
    let edits = vec![TextEdit::new(opening_bracket.range, "("), TextEdit::new(end - 1..end, ")")];
    let callee_text = context.source_map.get_original_snippet(callee.span);
    Some(Mutation::new(MutationKind::Brackets, callee_text, costs::FIX_PUNCTUATION, edits))
}

/// Appends a `return` or a `continue` to the `if` without `else` at `position`, or a `break` to
/// each case of the `switch` there.
fn insert_missing_jumps(context: &MutationContext, position: StatementPosition) -> Vec<Mutation> {
    let mut mutations = Vec::new();
    match &position.statement().kind {
        StatementKind::If { then_branch, else_branch, .. }
            if else_branch.is_empty() && !position.following_siblings().is_empty() =>
        {
            let code = format_default_return(context, position.function_index);
            mutations.extend(append_jump(context, then_branch, &code, MutationKind::MissingReturn));
            if is_inside_loop(context, position.statement()) {
                let code = context.source_map.format_statement("continue");
                let kind = MutationKind::MissingContinue;
                mutations.extend(append_jump(context, then_branch, &code, kind));
            }
        }
        StatementKind::Switch(_, cases) => {
            for (_, body) in cases {
                mutations.extend(append_jump(context, body, "break;", MutationKind::MissingBreak));
            }
        }
        _ => {}
    }
    mutations
}

fn is_inside_loop(context: &MutationContext, statement: &Statement) -> bool {
    context.statement_positions.iter().map(StatementPosition::statement).any(|outer_statement| {
        matches!(outer_statement.kind, StatementKind::Loop(_))
            && outer_statement.span.start < statement.span.start
            && statement.span.end <= outer_statement.span.end
    })
}

/// Appends the jump statement `code` to `body`. Returns `None` if `body` is empty or already ends
/// with a jump.
fn append_jump(
    context: &MutationContext,
    body: &[Statement],
    code: &str,
    kind: MutationKind,
) -> Option<Mutation> {
    let last_statement = unwrap_block(body).last()?;
    if last_statement.is_jump() {
        return None;
    }
    let mut positions = context.statement_positions.iter();
    let position = positions.find(|position| std::ptr::eq(position.statement(), last_statement))?;
    let edits = context.source_map.insert_adjacent_statement(*position, code, InsertionSide::After);
    Some(Mutation::new(kind, "", costs::INSERT_JUMP, edits))
}

/// Removes the statement at `position` if it is a jump that has source text.
fn remove_jump(context: &MutationContext, position: StatementPosition) -> Option<Mutation> {
    let statement = position.statement();
    if !statement.is_jump() || statement.span.end == 0 {
        return None;
    }
    let faulty_code = context.source_map.get_original_snippet(statement.span).trim_end_matches(';');
    let edits = vec![context.source_map.remove_statement(position)];
    Some(Mutation::new(MutationKind::RedundantCode, faulty_code, costs::DELETE_STATEMENT, edits))
}

/// Inserts `return 0;` or `return 1;` after `position`, if that ends a non-void function without
/// returning.
fn insert_return_value(context: &MutationContext, position: StatementPosition) -> Vec<Mutation> {
    let function = context.get_function(position.function_index);
    let statement = position.statement();
    let is_last = unwrap_block(&function.body)
        .last()
        .is_some_and(|last_statement| std::ptr::eq(last_statement, statement));
    if !is_last || function.return_type == NumericType::Any || statement.is_jump() {
        return Vec::new();
    }
    let indentation = context.source_map.get_indentation(statement.span.start);
    let mut mutations = Vec::new();
    for value in [0, 1] {
        let line = format!("{indentation}return {value};");
        mutations.push(Mutation::new(
            MutationKind::MissingReturnValue,
            &function.name,
            costs::INSERT_RETURN_VALUE,
            vec![context.source_map.insert_line_after(statement.span.end, &line)],
        ));
    }
    mutations
}

/// Swaps the statement at `position` with the next, unless both are calls, both are marks, or one
/// is longer than [`MAX_SWAPPED_STATEMENT_LINES`].
fn swap_adjacent_statements(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    let first_statement = position.statement();
    let second_statement = position.following_siblings().first()?;
    let is_call = |statement: &Statement| {
        statement.as_expression().and_then(Expression::callee_name).is_some()
    };
    let is_mark =
        |statement: &Statement| statement.as_expression().is_some_and(Expression::is_mark);
    let is_too_long = |statement: &Statement| {
        let line_count = source_map.get_expanded_snippet(statement.span).lines().count();
        line_count > MAX_SWAPPED_STATEMENT_LINES
    };
    let is_same_kind = (is_call(first_statement) && is_call(second_statement))
        || (is_mark(first_statement) && is_mark(second_statement));
    if is_same_kind || is_too_long(first_statement) || is_too_long(second_statement) {
        return None;
    }
    let edits = vec![
        TextEdit::replace_span(
            first_statement.span,
            source_map.get_original_snippet(second_statement.span),
        ),
        TextEdit::replace_span(
            second_statement.span,
            source_map.get_original_snippet(first_statement.span),
        ),
    ];
    Some(Mutation::new(MutationKind::StatementOrder, "", costs::SWAP_STATEMENTS, edits))
}
