//! Mutations of a body that ends too early or too late: braces in C and Java, indentation in
//! Python.

use super::branches::find_last_if_branches;
use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::source_map::SourceMap;
use super::statement_position::{StatementPosition, unwrap_block};
use crate::interpreter::ast::{Statement, StatementKind};

/// The maximum number of statements that are moved into a body, or out of it unless they follow a
/// jump.
const MAX_MOVED_STATEMENTS: usize = 3;

/// Returns the branch or the loop body with which `statement` ends, or `None` if it has neither.
fn find_trailing_body<'a>(
    context: &MutationContext,
    statement: &'a Statement,
) -> Option<&'a [Statement]> {
    match &statement.kind {
        StatementKind::Loop(loop_statement) => Some(&loop_statement.body),
        // A C-style `for` is lowered to a block that holds its initializer and the loop.
        StatementKind::Block(statements)
            if context.source_map.get_expanded_snippet(statement.span).starts_with("for") =>
        {
            find_trailing_body(context, statements.last()?)
        }
        _ => {
            let branches = find_last_if_branches(context, statement)?;
            if branches.else_branch.is_empty() {
                Some(branches.then_branch)
            } else {
                Some(branches.else_branch)
            }
        }
    }
}

/// Returns each smaller number of statements to which `body` may be shortened, in ascending order.
fn iter_shortened_lengths(body: &[Statement]) -> impl Iterator<Item = usize> {
    (1..body.len())
        .filter(|&length| length + MAX_MOVED_STATEMENTS >= body.len() || body[length - 1].is_jump())
}

/// Moves the closing brace of the trailing body of the statement at `position`, or adds braces if
/// the body has none.
pub(super) fn move_closing_brace(
    context: &MutationContext,
    position: StatementPosition,
) -> Vec<Mutation> {
    let source_map = context.source_map;
    let statement = position.statement();
    let Some([body]) = find_trailing_body(context, statement) else { return Vec::new() };
    let has_braces = source_map.get_expanded_snippet(body.span).starts_with('{');

    // Each of these becomes the last statement of the body in one mutation.
    let mut last_statements: Vec<&Statement> =
        position.following_siblings().iter().take(MAX_MOVED_STATEMENTS).collect();
    let opening_edit = if has_braces {
        let body_statements = unwrap_block(std::slice::from_ref(body));
        for length in iter_shortened_lengths(body_statements) {
            last_statements.push(&body_statements[length - 1]);
        }
        remove_closing_brace(source_map, body)
    } else {
        insert_opening_brace(source_map, statement, body)
    };
    let cost = if has_braces { costs::MOVE_CLOSING_BRACE } else { costs::INSERT_BRACES };
    let indentation = source_map.get_indentation(statement.span.start);
    let mut mutations = Vec::new();
    for last_statement in last_statements {
        let closing_edit = insert_closing_brace(source_map, last_statement.span.end, indentation);
        let edits = vec![opening_edit.clone(), closing_edit];
        mutations.push(Mutation::new(MutationKind::Braces, "", cost, edits));
    }
    mutations
}

/// Returns the edit that inserts `{` after the last token of `statement` that precedes `body`.
fn insert_opening_brace(
    source_map: &SourceMap,
    statement: &Statement,
    body: &Statement,
) -> TextEdit {
    let last_token = source_map.tokenize_range(statement.span.start..body.span.start).last();
    TextEdit::insert(last_token.map_or(body.span.start, |token| token.range.end), " {")
}

/// Returns the edit that removes the `}` of `block`, with its line if that has no other code.
fn remove_closing_brace(source_map: &SourceMap, block: &Statement) -> TextEdit {
    let brace_offset = block.span.end - 1;
    if source_map.is_at_line_start(brace_offset) && source_map.is_at_line_end(block.span.end) {
        source_map.remove_lines(brace_offset, brace_offset)
    } else {
        TextEdit::delete(brace_offset..block.span.end)
    }
}

/// Returns the edit that inserts `}` at `offset`, on a new line with `indentation` if no code
/// follows.
fn insert_closing_brace(source_map: &SourceMap, offset: usize, indentation: &str) -> TextEdit {
    if source_map.is_at_line_end(offset) {
        source_map.insert_line_after(offset, &format!("{indentation}}}"))
    } else {
        TextEdit::insert(offset, " }")
    }
}

/// Indents following statements into the trailing body of the Python statement at `position`, or
/// dedents the last statements of that body.
pub(super) fn mutate_indentation(
    context: &MutationContext,
    position: StatementPosition,
) -> Vec<Mutation> {
    let source_map = context.source_map;
    let Some(body @ [first_statement, ..]) = find_trailing_body(context, position.statement())
    else {
        return Vec::new();
    };
    let inner_indentation = source_map.get_indentation(first_statement.span.start);
    let outer_indentation = source_map.get_indentation(position.statement().span.start);
    if inner_indentation == outer_indentation {
        return Vec::new();
    }
    let build_mutation = |statements: &[Statement], indentation: &str| {
        let edits = source_map.reindent_statements(statements, indentation)?;
        Some(Mutation::new(MutationKind::Indentation, "", costs::CHANGE_INDENTATION, edits))
    };
    let mut mutations = Vec::new();
    let following_statements = position.following_siblings();
    for statement_count in 1..=following_statements.len().min(MAX_MOVED_STATEMENTS) {
        mutations
            .extend(build_mutation(&following_statements[..statement_count], inner_indentation));
    }
    for length in iter_shortened_lengths(body) {
        mutations.extend(build_mutation(&body[length..], outer_indentation));
    }
    mutations
}
