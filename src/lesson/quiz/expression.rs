//! Compiles an expression from an answer to `quiz code` in the language of the listing.

use crate::i18n::{Message, msg};
use crate::interpreter::{EvaluationError, ExpressionEvaluator, Language};
use crate::notation::ListingLanguage;

const MAX_EXPRESSION_BYTES: usize = 200;

/// Replacements that translate pseudocode operators to Python. They are applied in order: each
/// spelling is first reduced to one character, which is then expanded.
const PSEUDOCODE_REPLACEMENTS: [(&str, &str); 11] = [
    ("÷", "/"),
    ("//", "/"),
    ("/", "//"),
    ("&&", "&"),
    ("AND", "&"),
    ("且", "&"),
    ("&", " and "),
    ("||", "|"),
    ("OR", "|"),
    ("或", "|"),
    ("|", " or "),
];

/// Compiles `text` as an expression of `language` over `variable_names`. An expression with a side
/// effect is an error.
pub(super) fn compile_expression(
    text: &str,
    language: ListingLanguage,
    variable_names: &[&str],
) -> Result<ExpressionEvaluator, Message> {
    if text.contains("=>") || text.contains("=<") {
        return Err(msg!("quiz-code-reversed-operator"));
    }
    if contains_assignment(text) {
        return Err(msg!("quiz-code-assigns", text));
    }
    if text.len() > MAX_EXPRESSION_BYTES {
        return Err(msg!("quiz-code-syntax", text));
    }
    let compile_text =
        |text: &str, language: Language| ExpressionEvaluator::new(text, language, variable_names);
    let result = match language {
        ListingLanguage::C | ListingLanguage::Rust => compile_text(text, Language::C),
        ListingLanguage::Java => compile_text(text, Language::Java),
        ListingLanguage::Python => compile_text(text, Language::Python),
        // Pseudocode has integer division and chained comparisons, and accepts both `and` and `&&`.
        ListingLanguage::Pseudo => compile_text(&translate_to_python(text), Language::Python)
            .or_else(|_| compile_text(text, Language::C)),
    };
    result.map_err(|error| match error {
        EvaluationError::UndefinedName(name) => msg!("quiz-code-undefined-variable", name),
        _ => msg!("quiz-code-syntax", text),
    })
}

/// Returns whether `text` contains an assignment, an increment or a decrement.
fn contains_assignment(text: &str) -> bool {
    let mut remainder = text.to_owned();
    for comparison_operator in ["==", "<=", ">=", "!="] {
        remainder = remainder.replace(comparison_operator, " ");
    }
    ["=", "++", "--"].iter().any(|operator| remainder.contains(operator))
}

fn translate_to_python(pseudocode: &str) -> String {
    let mut text = pseudocode.to_owned();
    for (pattern, replacement) in PSEUDOCODE_REPLACEMENTS {
        text = text.replace(pattern, replacement);
    }
    text
}
