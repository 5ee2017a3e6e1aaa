//! Parsers for the conditions of `break`.

use strum::VariantArray;

use crate::i18n::{Diagnostic, Message, msg, normalize_char};
use crate::notation::{GlobalName, NamingScheme, TokenStream};
use crate::tiler::{
    Breakpoint, CallCondition, ConditionField, FieldComparison, Relation, SourceBreakpoint,
    VariableComparison,
};

/// The maximum number of comparisons in one condition.
const MAX_COMPARISONS: usize = 16;

/// Parses the argument of `break`, for a user program if one is loaded, or else for the built-in one.
pub(super) fn parse_breakpoint(tokens: &mut TokenStream) -> Result<Breakpoint, Diagnostic> {
    if tokens.context.has_user_program {
        Ok(Breakpoint::Source(Box::new(parse_source_breakpoint(tokens)?)))
    } else {
        Ok(Breakpoint::Call(parse_condition(tokens)?))
    }
}

/// Parses `[line] LINE [if CONDITION]` or `[if] CONDITION`.
fn parse_source_breakpoint(tokens: &mut TokenStream) -> Result<SourceBreakpoint, Diagnostic> {
    let mut line = None;
    if tokens.is_at_number() || tokens.consume_keyword(&["line"]) {
        let line_number = tokens.parse_unsigned(msg!("expected-line"))?;
        line = Some(line_number.min(u32::MAX.into()) as usize);
    }
    tokens.consume_keyword(&["if"]);
    let comparisons = if line.is_some() && tokens.is_at_end() {
        Vec::new()
    } else {
        parse_conjunction(tokens, parse_variable_comparison)?
    };
    Ok(SourceBreakpoint { line, comparisons })
}

fn parse_variable_comparison(tokens: &mut TokenStream) -> Result<VariableComparison, Diagnostic> {
    Ok(VariableComparison {
        variable_name: parse_operand(tokens, msg!("expected-name"))?,
        relation: parse_relation(tokens)?,
        right_operand: parse_operand(tokens, msg!("expected-value"))?,
    })
}

/// Consumes a token and preserves its letter case, which matters in a user program. `description`
/// names the token in the error if it is missing.
fn parse_operand(tokens: &mut TokenStream, description: Message) -> Result<String, Diagnostic> {
    tokens.expect_token(description)?;
    Ok(tokens.last_token().chars().map(normalize_char).collect())
}

/// Parses a condition on a call of the built-in program, such as `size=4 and tr>=8`.
pub fn parse_condition(tokens: &mut TokenStream) -> Result<CallCondition, Diagnostic> {
    tokens.consume_keyword(&["if"]);
    if tokens.is_at_number() || tokens.peek_token() == Some("line") {
        tokens.next_token();
        return Err(tokens.build_error(msg!("break-not-a-line")));
    }
    Ok(CallCondition(parse_conjunction(tokens, parse_field_comparison)?))
}

fn parse_field_comparison(tokens: &mut TokenStream) -> Result<FieldComparison, Diagnostic> {
    Ok(FieldComparison {
        field: parse_field(tokens)?,
        relation: parse_relation(tokens)?,
        value: tokens.parse_integer(msg!("expected-value"))?,
    })
}

/// Parses a field by its name in the current naming scheme or by its standard name.
fn parse_field(tokens: &mut TokenStream) -> Result<ConditionField, Diagnostic> {
    let names = &tokens.context.names;
    if let Some(token) = tokens.peek_token()
        && let Some(field) = find_variable_field(token, names)
    {
        tokens.next_token();
        return Ok(field);
    }
    let options: Vec<(&str, ConditionField)> =
        ConditionField::VARIANTS.iter().map(|&field| (names.field_name(field), field)).collect();
    tokens.parse_one_of(&options)
}

/// Returns the field that corresponds to the variable `name`, if any.
fn find_variable_field(name: &str, names: &NamingScheme) -> Option<ConditionField> {
    match names.find_role(name) {
        Some(role) => role.to_condition_field(),
        None if names.matches_global_name(GlobalName::Tile, name) => Some(ConditionField::Tile),
        None => None,
    }
}

fn parse_relation(tokens: &mut TokenStream) -> Result<Relation, Diagnostic> {
    match tokens.expect_token(msg!("expected-comparison-operator"))?.as_str() {
        "=" | "==" => Ok(Relation::Equal),
        "!=" | "≠" | "<>" => Ok(Relation::NotEqual),
        "<" => Ok(Relation::Less),
        "<=" | "≤" => Ok(Relation::LessOrEqual),
        ">" => Ok(Relation::Greater),
        ">=" | "≥" => Ok(Relation::GreaterOrEqual),
        _ => Err(tokens.build_error(msg!("invalid-comparison-operator"))),
    }
}

/// Parses the remaining tokens as one or more comparisons, each with `parse_comparison`. The `and`
/// between two comparisons is optional.
fn parse_conjunction<T>(
    tokens: &mut TokenStream,
    parse_comparison: fn(&mut TokenStream) -> Result<T, Diagnostic>,
) -> Result<Vec<T>, Diagnostic> {
    let mut comparisons = Vec::new();
    loop {
        comparisons.push(parse_comparison(tokens)?);
        if comparisons.len() > MAX_COMPARISONS {
            return Err(tokens.build_error(msg!(
                "condition-too-long",
                count = comparisons.len(),
                limit = MAX_COMPARISONS
            )));
        }
        if tokens.consume_keyword(&["or", "||", "或"]) {
            return Err(tokens.build_error(msg!("condition-or-unsupported")));
        }
        if tokens.is_at_end() {
            return Ok(comparisons);
        }
        tokens.consume_keyword(&["and", "&&", "且"]);
    }
}
