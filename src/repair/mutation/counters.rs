//! Mutations of the tile counter, and of how a call obtains its label from it.

use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::source_map::SourceMap;
use super::statement_edits::InsertionSide;
use super::statement_position::StatementPosition;
use crate::analysis::oracle::RunLog;
use crate::interpreter::ast::{
    BinaryOperator, Expression, ExpressionKind, Span, Statement, StatementKind,
};
use crate::interpreter::{Language, RuntimeError};

/// The names for a new local variable that holds a call's label, in order of preference.
const LABEL_VARIABLE_NAMES: [&str; 3] = ["t", "label", "own"];

const GLOBAL_COUNTER_NAME: &str = "tiles_placed";

/// A new label variable must serve at least this many marks: the three cells of a tile.
const MIN_MARKS_PER_LABEL: usize = 3;

/// A counter is copied only if it is used at least this often after its increment.
const MIN_COUNTER_USES: usize = 2;

/// Returns all counter mutations. Some require that `failed_run` read an uninitialized variable,
/// or repeated a label.
pub(super) fn generate_mutations(context: &MutationContext, failed_run: &RunLog) -> Vec<Mutation> {
    let has_duplicate_labels = failed_run.compute_distance().duplicate_label_count > 0;
    let mut mutations = Vec::new();
    for &position in &context.statement_positions {
        mutations.extend(copy_counter_to_local(context, position));
        mutations.extend(allocate_local_label(context, position));
        if failed_run.crash == Some(RuntimeError::Unset) {
            mutations.extend(initialize_python_counter(context, position));
            mutations.extend(initialize_declared_labels(context, position));
        }
        if has_duplicate_labels {
            mutations.extend(insert_counter_increment(context, position));
            mutations.extend(introduce_global_counter(context, position));
        }
    }
    mutations
}

/// Returns the target of `statement` if that has the form `n++`, `n--`, `n += a` or `n = a + b`.
fn find_incremented_variable(statement: &Statement) -> Option<&Expression> {
    let expression = statement.as_expression()?;
    if let ExpressionKind::Increment { target, .. }
    | ExpressionKind::Assign { target, operator: Some(BinaryOperator::Add), .. } =
        &expression.kind
    {
        return Some(target);
    }
    let assignment = expression.as_assignment()?;
    match assignment.value.kind {
        ExpressionKind::Binary(BinaryOperator::Add, ..) => Some(assignment.target),
        _ => None,
    }
}

/// Returns the value that `statement` assigns to a variable, or its first declaration's
/// initializer.
fn find_assigned_value(statement: &Statement) -> Option<&Expression> {
    match &statement.kind {
        StatementKind::Expression(expression) if !expression.is_mark() => {
            Some(expression.as_assignment()?.value)
        }
        StatementKind::Declaration(declarations) => declarations.first()?.initializer.as_ref(),
        _ => None,
    }
}

/// Defines the `global` counter that the Python statement at `position` increments, above its
/// function, which must not be indented.
fn initialize_python_counter(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    if !source_map.is_python() {
        return None;
    }
    let counter = find_incremented_variable(position.statement())?;
    let name = source_map.get_original_snippet(counter.span);
    let function = context.get_function(position.function_index);
    let line_start = source_map.find_line_range(function.span.start).start;
    if line_start != function.span.start || !function.globals.contains(name) {
        return None;
    }
    let edits = vec![TextEdit::insert(line_start, format!("{name} = 0\n"))];
    Some(Mutation::new(MutationKind::Uninitialized, name, costs::INITIALIZE_VARIABLE, edits))
}

/// Initializes each uninitialized variable that is declared at `position` from each global, with
/// and without incrementing that global.
fn initialize_declared_labels(
    context: &MutationContext,
    position: StatementPosition,
) -> Vec<Mutation> {
    let statement = position.statement();
    let StatementKind::Declaration(declarations) = &statement.kind else { return Vec::new() };
    let mut mutations = Vec::new();
    for declaration in declarations {
        if declaration.initializer.is_some() {
            continue;
        }
        let name = &declaration.name;
        let mut tokens = context.source_map.tokenize_span(statement.span);
        let Some(name_token) = tokens.find(|token| token.text == name) else { continue };
        for (prefix, cost) in
            [("", costs::INITIALIZE_VARIABLE), ("++", costs::INITIALIZE_WITH_INCREMENT)]
        {
            for counter in context.iter_global_names() {
                let edit = TextEdit::insert(name_token.range.end, format!(" = {prefix}{counter}"));
                mutations.push(Mutation::new(MutationKind::Uninitialized, name, cost, vec![edit]));
            }
        }
    }
    mutations
}

/// Returns the spans of the atoms and increments that marks write, from `position` to the end of
/// its block.
fn collect_label_spans(context: &MutationContext, position: StatementPosition) -> Vec<Span> {
    let statement = position.statement();
    let block_end = position.siblings.last().unwrap_or(statement).span.end;
    let mut label_spans = Vec::new();
    for expression in context.iter_expressions(position.function_index) {
        let Some(assignment) = expression.as_assignment() else { continue };
        let label = assignment.value;
        if expression.is_mark()
            && (label.is_atom() || matches!(label.kind, ExpressionKind::Increment { .. }))
            && (statement.span.start..block_end).contains(&label.span.start)
        {
            label_spans.push(label.span);
        }
    }
    label_spans
}

/// Fixes marks that write the shared counter directly, starting with one in the statement at
/// `position`. A new local variable allocates a label before that statement, and the marks write
/// it.
fn allocate_local_label(context: &MutationContext, position: StatementPosition) -> Vec<Mutation> {
    let source_map = context.source_map;
    let statement_span = position.statement().span;
    if position.is_unbraced_body {
        return Vec::new();
    }
    let label_spans = collect_label_spans(context, position);
    if label_spans.len() < MIN_MARKS_PER_LABEL || label_spans[0].start >= statement_span.end {
        return Vec::new();
    }
    let counter = source_map.get_original_snippet(label_spans[0]).trim_matches('+');
    if context.is_local(position.function_index, counter) {
        return Vec::new();
    }
    let name = context.choose_unused_name(position.function_index, &LABEL_VARIABLE_NAMES);
    let allocations = if source_map.is_python() {
        [
            format!("{name} = {counter}; {counter} += 1"),
            format!("{counter} += 1; {name} = {counter}"),
        ]
    } else {
        [format!("int {name} = {counter}++;"), format!("int {name} = ++{counter};")]
    };
    let mut mutations = Vec::new();
    for allocation in allocations {
        let mut edits = vec![source_map.insert_statement_before(statement_span.start, &allocation)];
        edits.extend(label_spans.iter().map(|&span| TextEdit::replace_span(span, name)));
        let cost = costs::ALLOCATE_LOCAL_LABEL;
        mutations.push(Mutation::new(MutationKind::SharedVariable, counter, cost, edits));
    }
    mutations
}

/// Copies the counter that is incremented at `position` to a new local variable, which replaces its
/// later uses. Recursive calls between the marks then cannot change the label.
fn copy_counter_to_local(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    let statement = position.statement();
    let counter = source_map.get_original_snippet(find_incremented_variable(statement)?.span);
    let name = context.choose_unused_name(position.function_index, &LABEL_VARIABLE_NAMES);
    let mut use_edits = Vec::new();
    for expression in context.iter_expressions(position.function_index) {
        if expression.span.start >= statement.span.end
            && expression.is_atom()
            && source_map.get_original_snippet(expression.span) == counter
        {
            use_edits.push(TextEdit::replace_span(expression.span, name));
        }
    }
    if use_edits.len() < MIN_COUNTER_USES {
        return None;
    }
    let type_prefix = if source_map.is_python() { "" } else { "int " };
    let code = source_map.format_statement(&format!("{type_prefix}{name} = {counter}"));
    let mut edits = source_map.insert_adjacent_statement(position, &code, InsertionSide::After);
    edits.extend(use_edits);
    Some(Mutation::new(MutationKind::SharedVariable, counter, costs::COPY_COUNTER_TO_LOCAL, edits))
}

/// Increments the atom that the statement at `position` copies to a variable, after that statement.
fn insert_counter_increment(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    let value = find_assigned_value(position.statement())?;
    if !value.is_atom() {
        return None;
    }
    let counter = source_map.get_original_snippet(value.span);
    let code = source_map.format_statement(&format!("{counter} += 1"));
    let edits = source_map.insert_adjacent_statement(position, &code, InsertionSide::After);
    Some(Mutation::new(MutationKind::Counter, counter, costs::INSERT_COUNTER_INCREMENT, edits))
}

/// Makes the statement at `position` take its value from a new global counter, in place of a
/// counter of which each call has a copy.
fn introduce_global_counter(
    context: &MutationContext,
    position: StatementPosition,
) -> Option<Mutation> {
    let source_map = context.source_map;
    let function = context.get_function(position.function_index);
    let statement = position.statement();
    let indentation = source_map.get_indentation(function.span.start);
    // Only in Java can a static variable be defined directly above an indented function.
    if !indentation.is_empty() && source_map.language != Language::Java {
        return None;
    }

    let name = context.choose_unused_name(position.function_index, &[GLOBAL_COUNTER_NAME]);
    let next_label = if source_map.is_python() { name.to_owned() } else { format!("++{name}") };
    let incremented_variable = find_incremented_variable(statement);
    let old_source = incremented_variable.or_else(|| find_label_value(source_map, statement))?;
    let old_code = source_map.get_original_snippet(old_source.span);
    let mut edits = Vec::new();
    if incremented_variable.is_some() {
        let code = source_map.format_statement(&format!("{old_code} = {next_label}"));
        edits.push(TextEdit::replace_span(statement.span, code));
    } else {
        edits.push(TextEdit::replace_span(old_source.span, next_label));
    }
    edits.extend(define_global_counter(context, position, name));

    let cost = costs::INTRODUCE_GLOBAL_COUNTER;
    if function.parameters.iter().any(|parameter| parameter.name == old_code) {
        Some(Mutation::new(MutationKind::PassedByValue, old_code, cost, edits))
    } else if incremented_variable.is_some() && context.is_local(position.function_index, old_code)
    {
        Some(Mutation::new(MutationKind::Global, old_code, cost, edits))
    } else {
        let faulty_code = source_map.get_original_snippet(statement.span);
        Some(Mutation::new(MutationKind::Counter, faulty_code, cost, edits))
    }
}

/// Returns the value that `statement` assigns, unless it declares a variable that is not an `int`.
fn find_label_value<'a>(
    source_map: &SourceMap,
    statement: &'a Statement,
) -> Option<&'a Expression> {
    if matches!(statement.kind, StatementKind::Declaration(_))
        && !source_map.get_expanded_snippet(statement.span).starts_with("int ")
    {
        return None;
    }
    find_assigned_value(statement)
}

/// Returns the edits that define the counter `name` above the function of `position`. Python has no
/// `++`, so there they also increment it before the statement at `position`.
fn define_global_counter(
    context: &MutationContext,
    position: StatementPosition,
    name: &str,
) -> Vec<TextEdit> {
    let source_map = context.source_map;
    let function_start = context.get_function(position.function_index).span.start;
    if !source_map.is_python() {
        let definition = format!("static int {name} = 0;");
        return vec![source_map.insert_line_before(function_start, &definition)];
    }
    let mut edits = vec![source_map.insert_line_before(function_start, &format!("{name} = 0"))];
    let increment = format!("global {name}; {name} += 1");
    edits.extend(source_map.insert_adjacent_statement(position, &increment, InsertionSide::Before));
    edits
}
