//! Mutations that change whether the calls of a function share a variable.

use std::ops::Range;

use super::context::MutationContext;
use super::costs;
use super::edits::{Mutation, TextEdit};
use super::hint::MutationKind;
use super::source_map::{SourceMap, SourceToken};
use super::statement_position::StatementPosition;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    BindingMode, ExpressionKind, Function, StatementKind, TranslationUnit,
};

/// Returns a mutation that changes the scope of the variable `name` with one `edit`.
fn build_scope_mutation(kind: MutationKind, name: &str, edit: TextEdit) -> Mutation {
    Mutation::new(kind, name, costs::CHANGE_VARIABLE_SCOPE, vec![edit])
}

/// Returns the mutations that change the scope of an assigned or declared variable.
pub(super) fn mutate_variable_scopes(context: &MutationContext) -> Vec<Mutation> {
    let mut mutations = Vec::new();
    for &position in &context.statement_positions {
        mutations.extend(make_variable_local(context, position));
        mutations.extend(mutate_declaration_scope(context, position));
    }
    mutations
}

/// Turns the global variable or the field that is assigned at `position` into a local variable.
fn make_variable_local(context: &MutationContext, position: StatementPosition) -> Option<Mutation> {
    let source_map = context.source_map;
    let statement_expression = position.statement().as_expression()?;
    let target = statement_expression.as_assignment()?.target;
    let target_text = source_map.get_original_snippet(target.span);
    let mut edits = Vec::new();
    if !source_map.is_python() {
        edits.push(TextEdit::insert(statement_expression.span.start, "int "));
    }
    match &target.kind {
        ExpressionKind::Identifier(name) => {
            if source_map.is_python() || context.is_local(position.function_index, name) {
                return None;
            }
        }
        ExpressionKind::Field(_, field_name) => {
            for expression in context.iter_expressions(position.function_index) {
                if matches!(expression.kind, ExpressionKind::Field(..))
                    && source_map.get_original_snippet(expression.span) == target_text
                {
                    edits.push(TextEdit::replace_span(expression.span, field_name));
                }
            }
        }
        _ => return None,
    }
    let mut globals = context.bytecode.globals.iter();
    let is_undeclared = globals.any(|global| global.name == target_text && !global.is_declared);
    let kind = if is_undeclared { MutationKind::Undeclared } else { MutationKind::SharedVariable };
    Some(Mutation::new(kind, target_text, costs::CHANGE_VARIABLE_SCOPE, edits))
}

/// Removes or adds `static` in the declaration at `position`, or removes a declaration that shadows
/// a global.
fn mutate_declaration_scope(
    context: &MutationContext,
    position: StatementPosition,
) -> Vec<Mutation> {
    let source_map = context.source_map;
    let statement = position.statement();
    let StatementKind::Declaration(declarations) = &statement.kind else { return Vec::new() };
    let Some(declaration) = declarations.first() else { return Vec::new() };
    let name = &declaration.name;

    let mut tokens = source_map.tokenize_span(statement.span);
    if let Some(keyword) = tokens.next()
        && keyword.text == "static"
        && let Some(next_token) = tokens.next()
    {
        let edit = TextEdit::delete(keyword.range.start..next_token.range.start);
        return vec![build_scope_mutation(MutationKind::SharedVariable, name, edit)];
    }

    let mut mutations = Vec::new();
    let has_constant_initializer = declaration
        .initializer
        .as_ref()
        .is_none_or(|initializer| matches!(initializer.kind, ExpressionKind::Int(_)));
    if has_constant_initializer && source_map.language == Language::C {
        let edit = TextEdit::insert(statement.span.start, "static ");
        mutations.push(build_scope_mutation(MutationKind::Global, name, edit));
    }
    if declarations.len() == 1 && context.iter_global_names().any(|global| global == name) {
        let edit = source_map.remove_statement(position);
        mutations.push(build_scope_mutation(MutationKind::Global, name, edit));
    }
    mutations
}

/// Adds a `global` or `nonlocal` statement for each Python local that shadows an outer variable.
/// Without one, an assignment creates a local variable.
pub(super) fn add_global_declarations(
    context: &MutationContext,
    unit: &TranslationUnit,
) -> Vec<Mutation> {
    let mut mutations = Vec::new();
    for position in context.iter_first_statements() {
        let function = context.get_function(position.function_index);
        for name in &function.locals {
            if function.parameters.iter().any(|parameter| parameter.name == *name) {
                continue;
            }
            let keyword = if is_bound_in_enclosing_function(name, function, unit) {
                "nonlocal"
            } else if unit.bound_globals.contains(name) {
                "global"
            } else {
                continue;
            };
            let body_start = position.statement().span.start;
            let code = format!("{keyword} {name}");
            let edit = context.source_map.insert_line_before(body_start, &code);
            mutations.push(build_scope_mutation(MutationKind::Global, name, edit));
        }
    }
    mutations
}

/// Returns whether `name` is a local variable of a function that encloses `function`.
fn is_bound_in_enclosing_function(name: &str, function: &Function, unit: &TranslationUnit) -> bool {
    unit.function_bodies.iter().any(|(outer_function, _)| {
        outer_function.span.start < function.span.start
            && function.span.end <= outer_function.span.end
            && outer_function.locals.contains(name)
    })
}

/// Removes each name, or all names, from each `global` and `nonlocal` statement of the target
/// function.
pub(super) fn remove_global_declarations(context: &MutationContext) -> Vec<Mutation> {
    let source_map = context.source_map;
    if !source_map.is_python() {
        return Vec::new();
    }
    source_map
        .tokenize_span(context.target_function().span)
        .filter(|token| matches!(token.text, "global" | "nonlocal"))
        .flat_map(|keyword| remove_declared_names(source_map, &keyword))
        .collect()
}

/// Removes each name that follows `keyword` on its line, and then the whole line.
fn remove_declared_names(source_map: &SourceMap, keyword: &SourceToken) -> Vec<Mutation> {
    let line_range = source_map.find_line_range(keyword.range.start);
    let names: Vec<SourceToken> = source_map
        .tokenize_range(keyword.range.end..line_range.end)
        .filter(|token| token.text != ",")
        .collect();
    let remove_name = |name: &SourceToken, range: Range<usize>| {
        build_scope_mutation(MutationKind::SharedVariable, name.text, TextEdit::delete(range))
    };
    let mut mutations = Vec::new();
    for [name, next_name] in names.array_windows() {
        mutations.push(remove_name(name, name.range.start..next_name.range.start));
    }
    if let [.., previous_name, last_name] = &names[..] {
        mutations.push(remove_name(last_name, previous_name.range.end..last_name.range.end));
    }
    let name_texts: Vec<&str> = names.iter().map(|name| name.text).collect();
    mutations.push(Mutation::new(
        MutationKind::SharedVariable,
        &name_texts.join(", "),
        costs::DELETE_GLOBAL_STATEMENT + names.len() as u32,
        vec![TextEdit::delete(line_range.start..line_range.end + 1)],
    ));
    mutations
}

/// Changes each reference parameter of a C++ target function to a value, and each value parameter
/// that has no inferred role to a reference.
pub(super) fn toggle_reference_parameters(context: &MutationContext) -> Vec<Mutation> {
    let source_map = context.source_map;
    if source_map.language != Language::C || source_map.is_plain_c() {
        return Vec::new();
    }
    let function = context.target_function();
    let body_start = function.body.first().map_or(function.span.end, |body| body.span.start);
    let signature_tokens: Vec<SourceToken> =
        source_map.tokenize_range(function.span.start..body_start).collect();
    let mut mutations = Vec::new();
    for parameter in &function.parameters {
        let name = &parameter.name;
        let name_index = signature_tokens.iter().position(|token| token.text == name);
        let Some(name_index @ 1..) = name_index else { continue };
        let previous_token = &signature_tokens[name_index - 1];
        let has_role = context.model.parameter_names.iter().any(|(role_name, _)| role_name == name);
        match parameter.binding_mode {
            BindingMode::Reference if previous_token.text == "&" => {
                let edit = TextEdit::new(previous_token.range.clone(), " ");
                mutations.push(build_scope_mutation(MutationKind::SharedVariable, name, edit));
            }
            BindingMode::Value if !has_role => {
                let edit = TextEdit::insert(signature_tokens[name_index].range.start, "&");
                mutations.push(build_scope_mutation(MutationKind::PassedByValue, name, edit));
            }
            _ => {}
        }
    }
    mutations
}
