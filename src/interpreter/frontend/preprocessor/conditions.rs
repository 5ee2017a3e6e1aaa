//! Evaluates the conditions of `#if` and `#elif`.

use super::macros::MacroTable;
use crate::interpreter::frontend::lexer::is_identifier_char;

/// `<=` and `>=` precede `<` and `>`, which are their prefixes.
const COMPARISON_OPERATORS: [&str; 6] = ["==", "!=", "<=", ">=", "<", ">"];

/// Evaluates `condition`, which has no whitespace. It may join names, numbers and comparisons of
/// them with `&&` and `||`. Returns `None` if any operand is unsupported, without short-circuiting.
pub fn evaluate_condition(condition: &str, macros: &MacroTable) -> Option<bool> {
    let mut disjunction = false;
    for alternative in condition.split("||") {
        let mut conjunction = true;
        for comparison in alternative.split("&&") {
            // The split was inside parentheses, and grouping is unsupported.
            if comparison.matches('(').count() != comparison.matches(')').count() {
                return None;
            }
            conjunction &= evaluate_comparison(comparison, macros)?;
        }
        disjunction |= conjunction;
    }
    Some(disjunction)
}

/// Evaluates `text`, which compares two operands or is one operand with an optional `!`.
fn evaluate_comparison(text: &str, macros: &MacroTable) -> Option<bool> {
    for operator in COMPARISON_OPERATORS {
        let Some((left_text, right_text)) = text.split_once(operator) else { continue };
        let left = evaluate_operand(left_text, macros)?;
        let right = evaluate_operand(right_text, macros)?;
        return Some(match operator {
            "==" => left == right,
            "!=" => left != right,
            "<=" => left <= right,
            ">=" => left >= right,
            "<" => left < right,
            _ => left > right,
        });
    }
    let value = evaluate_operand(text.trim_start_matches('!'), macros)?;
    Some(if text.starts_with('!') { value == 0 } else { value != 0 })
}

/// Evaluates `operand`: `defined(NAME)`, a macro whose body is a number, `true` or a number. Any
/// other word is 0, as an undefined name is in C.
fn evaluate_operand(operand: &str, macros: &MacroTable) -> Option<i64> {
    if let Some(name) = operand.strip_prefix("defined") {
        Some(i64::from(macros.contains_key(name.trim_matches(['(', ')']))))
    } else if let Some(definition) = macros.get(operand) {
        definition.body.concat().trim().parse().ok()
    } else if operand == "true" {
        Some(1)
    } else if operand.chars().all(is_identifier_char) {
        Some(operand.trim_end_matches('L').parse().unwrap_or(0))
    } else {
        None
    }
}
