//! Mutations of the branches of an `if`: a missing or redundant `else`, and an empty body.

use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::ingredients::IngredientPool;
use super::source_map::SourceMap;
use super::statement_position::{StatementPosition, unwrap_else_body};
use crate::interpreter::ast::{Span, Statement, StatementKind};

/// The additional indentation of a statement that is inserted between empty braces.
const BLOCK_INDENTATION: &str = "    ";

/// The two branches of an `if`.
pub(super) struct IfBranches<'a> {
    pub then_branch: &'a [Statement],
    pub else_branch: &'a [Statement],
}

/// Returns the branches of `statement`, or `None` if it is not an `if`.
fn get_if_branches<'a>(
    context: &MutationContext,
    statement: &'a Statement,
) -> Option<IfBranches<'a>> {
    let StatementKind::If { then_branch, else_branch, .. } = &statement.kind else { return None };
    Some(IfBranches { then_branch, else_branch: unwrap_else_body(context.bytecode, else_branch) })
}

/// Returns the branches of the last `if` in the `else if` chain that starts with `statement`, or
/// `None` if that is not an `if`.
pub(super) fn find_last_if_branches<'a>(
    context: &MutationContext,
    statement: &'a Statement,
) -> Option<IfBranches<'a>> {
    let branches = get_if_branches(context, statement)?;
    match branches.else_branch {
        [next_statement] if next_statement.is_if() => {
            find_last_if_branches(context, next_statement)
        }
        _ => Some(branches),
    }
}

/// Makes the next statement the `else` branch of the `if` chain at `position`. In Python that
/// statement must be an `if`, which becomes an `elif`.
pub(super) fn insert_else_keyword(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    if !find_last_if_branches(context, position.statement())?.else_branch.is_empty() {
        return None;
    }
    let next_statement = position.following_siblings().first()?;
    let prefix = if !context.source_map.is_python() {
        "else "
    } else if next_statement.is_if() {
        "el"
    } else {
        return None;
    };
    let edits = vec![TextEdit::insert(next_statement.span.start, prefix)];
    Some(Mutation::new(MutationKind::Else, "", costs::TOGGLE_ELSE, edits))
}

/// Turns the `else if` or `elif` of the statement at `position` into a separate `if`.
pub(super) fn remove_else_keyword(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    let branches = get_if_branches(context, position.statement())?;
    let [nested_if] = branches.else_branch else { return None };
    if !nested_if.is_if() {
        return None;
    }
    let then_end = branches.then_branch.last()?.span.end;
    let keyword = source_map.tokenize_range(then_end..nested_if.span.end).next()?;
    let edit = match keyword.text {
        "elif" => TextEdit::new(keyword.range, "if"),
        "else" if !source_map.is_python() => {
            TextEdit::delete(keyword.range.start..nested_if.span.start)
        }
        _ => return None,
    };
    Some(Mutation::new(MutationKind::Else, "", costs::TOGGLE_ELSE, vec![edit]))
}

/// Inserts each call and each mark of the function at `position`, if that is an empty body.
pub(super) fn fill_empty_branch(
    context: &MutationContext,
    position: StatementPosition,
) -> Vec<Mutation> {
    let statement = position.statement();
    let is_empty_block =
        matches!(&statement.kind, StatementKind::Block(statements) if statements.is_empty());
    if !position.is_unbraced_body || !is_empty_block {
        return Vec::new();
    }
    let ingredients = IngredientPool::from_function(context, position.function_index);
    let mut mutations = Vec::new();
    for (donor, kind) in ingredients.iter_donor_statements() {
        let edit = insert_into_empty_body(context.source_map, statement.span, &donor.text);
        mutations.push(Mutation::new(kind, "", costs::FILL_EMPTY_BRANCH, vec![edit]));
    }
    mutations
}

/// Returns the edit that inserts `code`, which has no semicolon, into the `;` or `{}` at
/// `body_span`.
fn insert_into_empty_body(source_map: &SourceMap, body_span: Span, code: &str) -> TextEdit {
    let start = body_span.start;
    if source_map.get_expanded_snippet(body_span) == ";" {
        TextEdit::insert(start, code)
    } else if source_map.is_at_line_end(start + 1) {
        let indentation = source_map.get_indentation(start);
        source_map.insert_line_after(start, &format!("{indentation}{BLOCK_INDENTATION}{code};"))
    } else {
        TextEdit::insert(start + 1, format!(" {code}; "))
    }
}
