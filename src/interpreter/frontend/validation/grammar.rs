//! Classifies the errors that a grammar reports as certain or possible.

use super::error::{Certainty, SyntaxError};
use crate::interpreter::Language;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::frontend::lexer::is_whitespace;
use crate::interpreter::frontend::parser::parse_prepared_text;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// A missing `;` is reported on its own line or on the next nonblank one.
const SEMICOLON_CANDIDATE_LINE_COUNT: usize = 2;

/// Returns the first error that the grammar reports in `text`. If there is none, returns an error at
/// the node that `find_invalid_node` finds under the root.
pub fn find_parse_error(
    text: &str,
    language: Language,
    find_invalid_node: impl Fn(SyntaxNode) -> Option<SyntaxNode>,
) -> Result<Option<SyntaxError>, LoadError> {
    let parsed = parse_prepared_text(text, text, language)?;
    let root = SyntaxNode::from_tree(&parsed.tree, text);
    let first_error = parsed.errors.into_iter().min_by_key(|error| error.line);
    // The tree is unreliable after the first error.
    if let Some(node) = find_unmatched_else(root)
        && first_error.as_ref().is_none_or(|error| node.span().line <= error.line)
    {
        return Ok(Some(create_certain_error(node)));
    }
    let Some(cause) = first_error else {
        return Ok(find_invalid_node(root).map(create_certain_error));
    };
    if is_missing_semicolon(&cause, text) {
        return Ok(Some(SyntaxError::new_certain(cause)));
    }
    if let Some(line) = find_line_without_semicolon(text, language, cause.line) {
        let error = LoadErrorKind::MissingToken(";".to_owned()).into_line_error(line);
        return Ok(Some(SyntaxError::new_certain(error)));
    }
    Ok(Some(SyntaxError { cause, certainty: Certainty::Possible }))
}

/// Creates a certain syntax error on the first line of `node`.
fn create_certain_error(node: SyntaxNode) -> SyntaxError {
    SyntaxError::new_certain(LoadErrorKind::Syntax.into_line_error(node.span().line))
}

/// Returns `error_line` or the nonblank line before it, if `text` parses with a `;` appended there.
fn find_line_without_semicolon(text: &str, language: Language, error_line: usize) -> Option<usize> {
    if language == Language::Python {
        return None;
    }
    let lines: Vec<&str> = text.lines().collect();
    let nonblank_indices =
        (0..error_line.min(lines.len())).rev().filter(|&index| !is_whitespace(lines[index]));
    for index in nonblank_indices.take(SEMICOLON_CANDIDATE_LINE_COUNT) {
        let (head, tail) = lines.split_at(index + 1);
        let repaired = format!("{};\n{}", head.join("\n"), tail.join("\n"));
        if let Ok(parsed) = parse_prepared_text(&repaired, &repaired, language)
            && parsed.errors.is_empty()
        {
            return Some(index + 1);
        }
    }
    None
}

/// Returns whether `error` is a missing `;` at the end of a line or a block of `text`. The parser
/// also inserts one in the middle of a construct that the grammar lacks.
fn is_missing_semicolon(error: &LoadError, text: &str) -> bool {
    if matches!(&error.kind, LoadErrorKind::MissingToken(token) if token == ";")
        && let Some(column) = error.column
        && let Some(line) = text.lines().nth(error.line - 1)
    {
        let next_character = line.chars().skip(column).find(|character| !character.is_whitespace());
        return matches!(next_character, None | Some('}'));
    }
    false
}

/// Returns the first `else` under `node` that has no `if`. The grammars parse it as an identifier.
fn find_unmatched_else(node: SyntaxNode) -> Option<SyntaxNode> {
    if node.kind().ends_with("identifier") && node.text() == "else" {
        return Some(node);
    }
    node.children().into_iter().find_map(find_unmatched_else)
}
