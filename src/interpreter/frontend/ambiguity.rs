//! Rewrites constructs that the grammars would parse incorrectly.
//!
//! A grammar has no symbol table, so it parses `(a) - b` as a cast and `a < b && c > d` as a
//! template. It is given an unambiguous text with the same byte offsets. Lowering still reads
//! identifiers and operators from the original text.

use std::collections::BTreeSet;

use super::c_type_names::parse_numeric_type;
use super::lexer::{is_identifier, is_whitespace, tokenize};
use crate::interpreter::Language;
use crate::interpreter::limits::MAX_TEMPLATE_ARGUMENT_TOKENS;

/// The standard templates that take more than one argument.
const MULTI_ARGUMENT_TEMPLATES: [&str; 11] = [
    "array",
    "function",
    "map",
    "multimap",
    "unordered_map",
    "set",
    "pair",
    "tuple",
    "priority_queue",
    "make_pair",
    "make_tuple",
];

/// Keywords that can precede `<` or appear alone in parentheses, other than C's numeric types.
const NON_VARIABLE_KEYWORDS: [&str; 6] = ["byte", "true", "false", "this", "template", "operator"];

/// Returns the text to give to the grammar instead of `text`, which must have no comments.
pub fn resolve_ambiguities(text: &str, language: Language) -> String {
    match language {
        Language::C | Language::Java => disambiguate_variables(text, language),
        Language::Python => swap_xor_with_and(text),
    }
}

/// Swaps `^` and `&` in `text`. The Python grammar gives `^` the higher precedence, but the
/// language gives it to `&`.
fn swap_xor_with_and(text: &str) -> String {
    text.chars()
        .map(|character| match character {
            '^' => '&',
            '&' => '^',
            _ => character,
        })
        .collect()
}

/// Rewrites `text` wherever the grammar could parse a variable as a type or a template.
fn disambiguate_variables(text: &str, language: Language) -> String {
    let mut all_tokens: Vec<&str> = tokenize(text, language).collect();
    // `code_tokens[i]` is `all_tokens[token_indices[i]]`.
    let (token_indices, code_tokens): (Vec<usize>, Vec<&str>) =
        all_tokens.iter().copied().enumerate().filter(|(_, token)| !is_whitespace(token)).unzip();
    let type_aliases = collect_type_aliases(&code_tokens);
    let is_variable = |token: &str| {
        is_identifier(token)
            && parse_numeric_type(token).is_none()
            && !type_aliases.contains(token)
            && !NON_VARIABLE_KEYWORDS.contains(&token)
    };
    let digits = "1".repeat(MAX_TEMPLATE_ARGUMENT_TOKENS);
    for index in 1..code_tokens.len() {
        match code_tokens[index - 1..] {
            // `(size) - 1` becomes `(1111) - 1`.
            [previous_token, "(", name, ")", "+" | "-" | "*" | "&" | "[", ..]
                if previous_token != "sizeof"
                    && is_variable(name)
                    && name.len() <= digits.len() =>
            {
                all_tokens[token_indices[index + 1]] = &digits[..name.len()];
            }
            // `a < b` becomes `a > b`, which has the same precedence.
            [name, "<", next_token, ..]
                if language == Language::C
                    && is_variable(name)
                    && !["<", "="].contains(&next_token)
                    && is_comparison(name, &code_tokens[index + 1..]) =>
            {
                all_tokens[token_indices[index]] = ">";
            }
            _ => {}
        }
    }
    all_tokens.concat()
}

/// Returns the names that `typedef` and `using` define in `tokens`.
fn collect_type_aliases<'a>(tokens: &[&'a str]) -> BTreeSet<&'a str> {
    let mut aliases = BTreeSet::new();
    for statement in tokens.split(|token| *token == ";") {
        let keyword_index = statement.iter().position(|token| ["typedef", "using"].contains(token));
        if let Some(index) = keyword_index
            && let ["typedef", .., name] | ["using", name, ..] = statement[index..]
        {
            aliases.insert(name);
        }
    }
    aliases
}

/// Returns whether `following_tokens`, which come after `name <`, are not a template argument list.
fn is_comparison(name: &str, following_tokens: &[&str]) -> bool {
    let allows_multiple_arguments =
        MULTI_ARGUMENT_TEMPLATES.contains(&name) || name.starts_with(char::is_uppercase);
    let mut angle_depth: usize = 1;
    let mut bracket_depth: usize = 0;
    for &token in following_tokens.iter().take(MAX_TEMPLATE_ARGUMENT_TOKENS) {
        match token {
            "(" | "[" => bracket_depth += 1,
            ")" | "]" if bracket_depth > 0 => bracket_depth -= 1,
            _ if bracket_depth > 0 => {}
            "<" => angle_depth += 1,
            ">" if angle_depth == 1 => return false,
            ">" => angle_depth -= 1,
            "," if angle_depth > 1 || allows_multiple_arguments => {}
            "&" if name.ends_with("_cast") => {}
            "," | ")" | "]" | ";" | "&" | "|" | "^" | "?" | "=" | "!" | "and" | "or" => {
                return true;
            }
            _ => {}
        }
    }
    true
}
