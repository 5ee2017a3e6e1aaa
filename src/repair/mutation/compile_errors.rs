//! Counts constructs that the interpreter accepts and a real compiler would reject.
//!
//! This is not a type checker. It approximates only the errors that a mutation can introduce, so a
//! count is meaningful only in comparison with that of the original program.

use super::statement_position::collect_statement_positions;
use super::traversal::{ExpressionContext, Subexpression};
use crate::interpreter::Language;
use crate::interpreter::ast::{
    Expression, ExpressionKind, Function, NumericType, Span, TranslationUnit,
};
use crate::interpreter::bytecode::{Bytecode, CompiledFunction, ExpressionSite};

/// Returns the number of likely compile errors in `unit`, which was compiled to `bytecode`.
pub(super) fn count_compile_errors(bytecode: &Bytecode, unit: &TranslationUnit) -> usize {
    let mut error_count = 0;
    for site in &bytecode.expression_sites {
        error_count += count_expression_errors(bytecode, unit, site);
    }
    if bytecode.language == Language::Java {
        for (function_index, function) in (0..).zip(&bytecode.functions) {
            error_count += count_unreachable_statements(bytecode, function_index);
            error_count += count_redeclarations(function);
        }
    }
    error_count
}

/// Returns the number of assignments to constants in `site`, plus its Java type errors.
fn count_expression_errors(
    bytecode: &Bytecode,
    unit: &TranslationUnit,
    site: &ExpressionSite,
) -> usize {
    let function = &bytecode.functions[site.function_index as usize];
    let mut error_count = 0;
    for Subexpression { expression, mut usage } in site.expression.collect_subexpressions() {
        if bytecode.is_condition(site) && expression.span == site.expression.span {
            usage = ExpressionContext::Condition;
        }
        if let Some(name) = find_assigned_name(expression, bytecode.language)
            && is_constant(name, function, unit)
        {
            error_count += 1;
        }
        if bytecode.language == Language::Java
            && has_boolean_type_mismatch(expression, usage, function)
        {
            error_count += 1;
        }
    }
    error_count
}

/// Returns the variable or field that `expression` modifies, and that must not be a constant.
///
/// The elements of a Java `final` array may be assigned, and those of a C `const` array may not.
fn find_assigned_name(expression: &Expression, language: Language) -> Option<&str> {
    let (ExpressionKind::Assign { target, .. } | ExpressionKind::Increment { target, .. }) =
        &expression.kind
    else {
        return None;
    };
    match &target.kind {
        ExpressionKind::Identifier(name) | ExpressionKind::Field(_, name) => Some(name),
        _ if language == Language::Java => None,
        _ => target.find_root_variable(),
    }
}

/// Returns whether `name` refers to a `const` or `final` declaration inside `function`.
fn is_constant(name: &str, function: &CompiledFunction, unit: &TranslationUnit) -> bool {
    let is_inside = |span: Span, definition: &Function| {
        (definition.span.start..definition.span.end).contains(&span.start)
    };
    let is_local = function.variables.iter().any(|variable| variable.name == name);
    let is_in_scope = |span: Span| {
        if is_local {
            is_inside(span, &function.definition)
        } else {
            !unit.function_bodies.iter().any(|(definition, _)| is_inside(span, definition))
        }
    };
    unit.constants.iter().any(|(constant_name, span)| constant_name == name && is_in_scope(*span))
}

/// Returns whether `expression` is a boolean variable of `function` that is used as a number, or a
/// numeric variable that is used as a condition.
fn has_boolean_type_mismatch(
    expression: &Expression,
    usage: ExpressionContext,
    function: &CompiledFunction,
) -> bool {
    let ExpressionKind::Identifier(name) = &expression.kind else { return false };
    let variable = function.variables.iter().find(|variable| variable.name == *name);
    match variable.map(|variable| variable.numeric_type) {
        None | Some(NumericType::Any) => false,
        Some(NumericType::Bool) => {
            matches!(usage, ExpressionContext::Operand | ExpressionContext::FullExpression)
        }
        Some(_) => usage == ExpressionContext::Condition,
    }
}

/// Returns the number of statements that directly follow a jump in the function at
/// `function_index`.
fn count_unreachable_statements(bytecode: &Bytecode, function_index: u32) -> usize {
    collect_statement_positions(bytecode, function_index)
        .iter()
        .filter(|position| position.statement().is_jump())
        .filter(|position| !position.following_siblings().is_empty())
        .count()
}

/// Returns the number of local variables of `function` that shadow another, which Java forbids.
fn count_redeclarations(function: &CompiledFunction) -> usize {
    let mut redeclaration_count = 0;
    for (index, variable) in function.variables.iter().enumerate() {
        let is_shadowing = function.variables[..index].iter().any(|earlier_variable| {
            earlier_variable.name == variable.name
                && earlier_variable.scope.contains(&variable.scope.start)
        });
        if is_shadowing {
            redeclaration_count += 1;
        }
    }
    redeclaration_count
}
