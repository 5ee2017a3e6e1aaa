//! Mutations of the data that a program creates before the recursion: lookup tables and the board.

use std::ops::RangeInclusive;

use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::source_map::SourceMap;
use crate::analysis::oracle::{RunLog, ViolationKind};
use crate::interpreter::ast::{
    BinaryOperator, CollectionKind, Expression, ExpressionKind, Span, UnaryOperator,
};

/// The tables that describe the four quadrants have at most this many entries.
const MAX_MUTATED_TABLE_ENTRIES: usize = 32;

/// The values that an entry of such a table can have: an offset or a quadrant index.
const MUTATED_TABLE_VALUES: RangeInclusive<i64> = -1..=3;

/// The offsets that are tried in place of an entry.
const REPLACEMENT_TABLE_VALUES: RangeInclusive<i64> = -1..=1;

/// An integer in a collection literal.
struct TableEntry {
    span: Span,
    value: i64,
}

/// Replaces each small integer in the tables that the initializers of globals and fields create.
pub(super) fn mutate_table_entries(context: &MutationContext) -> Vec<Mutation> {
    let mut entries = collect_table_entries(context);
    entries.retain(|entry| MUTATED_TABLE_VALUES.contains(&entry.value));
    entries.truncate(MAX_MUTATED_TABLE_ENTRIES);
    let mut mutations = Vec::new();
    for entry in entries {
        for new_value in REPLACEMENT_TABLE_VALUES.filter(|&value| value != entry.value) {
            mutations.push(Mutation::new(
                MutationKind::Value,
                context.source_map.get_original_snippet(entry.span),
                costs::REPLACE_LITERAL,
                vec![TextEdit::replace_span(entry.span, new_value.to_string())],
            ));
        }
    }
    mutations
}

/// Returns the integers of the collection literals with several elements in synthetic functions.
/// Any negated element counts as -1.
fn collect_table_entries(context: &MutationContext) -> Vec<TableEntry> {
    let mut entries = Vec::new();
    for site in &context.bytecode.expression_sites {
        if !context.bytecode.functions[site.function_index as usize].is_synthetic {
            continue;
        }
        for subexpression in site.expression.collect_subexpressions() {
            if let ExpressionKind::CollectionLiteral(_, elements) = &subexpression.expression.kind
                && elements.len() > 1
            {
                entries.extend(elements.iter().filter_map(parse_table_entry));
            }
        }
    }
    entries
}

fn parse_table_entry(element: &Expression) -> Option<TableEntry> {
    let value = match element.kind {
        ExpressionKind::Int(value) => value,
        ExpressionKind::Unary(UnaryOperator::Negate, _) => -1,
        _ => return None,
    };
    Some(TableEntry { span: element.span, value })
}

/// Makes the rows of a Python board distinct lists, if the first violation of `failed_run` is an
/// aliased row. `[row] * n` holds one list n times, and so does a list to which it is appended n
/// times.
pub(super) fn copy_aliased_rows(context: &MutationContext, failed_run: &RunLog) -> Vec<Mutation> {
    let source_map = context.source_map;
    let has_aliased_rows = failed_run
        .find_first_violation()
        .is_some_and(|violation| matches!(violation.kind, ViolationKind::AliasedRow(_)));
    if !has_aliased_rows || !source_map.is_python() {
        return Vec::new();
    }
    let mut mutations = Vec::new();
    for site in &context.bytecode.expression_sites {
        for subexpression in site.expression.collect_subexpressions() {
            let expression = subexpression.expression;
            if let Some(edit) = build_row_copy_edit(source_map, expression) {
                let faulty_code = source_map.get_original_snippet(expression.span);
                let cost = costs::COPY_ALIASED_ROW;
                mutations.push(Mutation::new(
                    MutationKind::AliasedRows,
                    faulty_code,
                    cost,
                    vec![edit],
                ));
            }
        }
    }
    mutations
}

/// Returns the edit that makes `expression` create a new list for each row. Returns `None` unless
/// it is a list repetition, a call of `append` or a comprehension.
fn build_row_copy_edit(source_map: &SourceMap, expression: &Expression) -> Option<TextEdit> {
    let row = match &expression.kind {
        ExpressionKind::Binary(BinaryOperator::Multiply, left, right) => {
            let comprehension = if matches!(left.kind, ExpressionKind::CollectionLiteral(..)) {
                format_row_comprehension(source_map, left, right)?
            } else {
                format_row_comprehension(source_map, right, left)?
            };
            return Some(TextEdit::replace_span(expression.span, comprehension));
        }
        ExpressionKind::Call(_, arguments)
            if expression.callee_name() == Some("append") && arguments.len() == 1 =>
        {
            &arguments[0].value
        }
        ExpressionKind::Comprehension { elements, .. } if elements.len() == 1 => &elements[0],
        _ => return None,
    };
    Some(TextEdit::replace_span(row.span, format_row_copy(source_map, row)))
}

/// Returns a comprehension in place of `list * row_count`, or `None` unless `list` is a list literal
/// with one element.
fn format_row_comprehension(
    source_map: &SourceMap,
    list: &Expression,
    row_count: &Expression,
) -> Option<String> {
    let ExpressionKind::CollectionLiteral(CollectionKind::List, elements) = &list.kind else {
        return None;
    };
    let [row] = &elements[..] else { return None };
    let count_text = source_map.get_original_snippet(row_count.span);
    Some(format!("[{} for _ in range({count_text})]", format_row_copy(source_map, row)))
}

/// Returns the text of `row`, with a slice that copies it if it is an atom.
fn format_row_copy(source_map: &SourceMap, row: &Expression) -> String {
    let text = source_map.get_original_snippet(row.span);
    if row.is_atom() { format!("{text}[:]") } else { text.to_owned() }
}
