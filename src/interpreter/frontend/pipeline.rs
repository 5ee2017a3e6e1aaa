//! The entry points that run the frontend's passes on a file or on one expression.

use super::syntax_node::SyntaxNode;
use super::{lowering, parser, preprocessor, punctuation};
use crate::interpreter::Language;
use crate::interpreter::ast::{Expression, TranslationUnit};
use crate::interpreter::error::{LoadError, LoadErrorKind};

/// The result of parsing a file, with error recovery.
pub struct ParsedFile {
    pub unit: TranslationUnit,
    /// The text that the spans refer to: the file with its macros expanded, on the same lines.
    pub text: String,
    /// The recovered errors. One in a reachable function prevents the file from being loaded.
    pub syntax_errors: Vec<LoadError>,
}

/// Parses `source` as a file in `language`. Fails if it exceeds a limit or has an unsupported
/// preprocessor condition. Syntax errors are returned in the [`ParsedFile`] instead.
pub fn parse_file(source: &str, language: Language) -> Result<ParsedFile, LoadError> {
    let normalized = punctuation::normalize_punctuation(source, language);
    let text = match language {
        Language::C => preprocessor::preprocess_source(&normalized.text)?.text,
        Language::Java | Language::Python => normalized.text,
    };
    let parsed = parser::parse_tree(&text, language)?;
    let unit = lowering::lower_file(SyntaxNode::from_tree(&parsed.tree, &text), language);
    let mut syntax_errors = normalized.errors;
    syntax_errors.extend(parsed.errors);
    Ok(ParsedFile { unit, text, syntax_errors })
}

/// Parses `expression_source` with the macros and the Python version of `file_source`. Returns the
/// expression and the text that its spans refer to.
pub fn parse_expression(
    expression_source: &str,
    file_source: &str,
    language: Language,
) -> Result<(Expression, String), LoadError> {
    let text = wrap_in_function(expression_source, file_source, language)?;
    let parsed = parser::parse_tree(&text, language)?;
    if parsed.errors.is_empty()
        && let Some(node) = find_returned_expression(SyntaxNode::from_tree(&parsed.tree, &text))
    {
        let expression = lowering::lower_standalone_expression(node, file_source, language);
        return Ok((expression, text));
    }
    Err(LoadErrorKind::Syntax.into_file_error())
}

/// Returns the preprocessed text of a function that returns `expression_source`, because the
/// grammars parse only whole files.
fn wrap_in_function(
    expression_source: &str,
    file_source: &str,
    language: Language,
) -> Result<String, LoadError> {
    let trimmed = expression_source.trim().trim_end_matches(';');
    let expression = punctuation::normalize_punctuation(trimmed, language).text;
    match language {
        Language::C => {
            let directives = preprocessor::extract_directives(file_source);
            let source = format!("{directives}void f() {{ return ({expression}); }}");
            Ok(preprocessor::preprocess_source(&source)?.text)
        }
        Language::Java => Ok(format!("void f() {{ return ({expression}); }}")),
        Language::Python => Ok(format!("def f(): return ({expression})")),
    }
}

/// Returns the operand of the `return` statement in the tree of [`wrap_in_function`]'s text.
fn find_returned_expression(root: SyntaxNode) -> Option<SyntaxNode> {
    let function = root.last_named_child()?;
    let return_statement = function.find_field("body")?.last_named_child()?;
    return_statement.last_named_child()
}
