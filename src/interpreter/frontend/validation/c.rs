//! The syntax check of C and C++, which share one grammar.

use super::error::SyntaxError;
use super::grammar::find_parse_error;
use super::rewrite::{rewrite_c, rewrite_cpp, rewrite_tokens};
use crate::interpreter::Language;
use crate::interpreter::error::LoadError;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// Statements that C and C++ allow only in a function.
const BLOCK_STATEMENTS: [&str; 7] = [
    "for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
    "if_statement",
    "switch_statement",
    "return_statement",
];

/// Parses `text` as C++ and as C, and returns the later of the two errors. Returns `None` if
/// either parse succeeds.
pub fn find_c_error(text: &str) -> Result<Option<SyntaxError>, LoadError> {
    let cpp_text = rewrite_tokens(text, Language::C, rewrite_cpp);
    let Some(cpp_error) = find_parse_error(&cpp_text, Language::C, find_top_level_statement)?
    else {
        return Ok(None);
    };
    let c_text = rewrite_tokens(&cpp_text, Language::C, rewrite_c);
    Ok(match find_parse_error(&c_text, Language::C, find_top_level_statement) {
        Ok(None) => None,
        Ok(Some(c_error)) if c_error.cause.line > cpp_error.cause.line => Some(c_error),
        _ => Some(cpp_error),
    })
}

/// Returns the first child of `root` that is one of [`BLOCK_STATEMENTS`].
fn find_top_level_statement(root: SyntaxNode) -> Option<SyntaxNode> {
    root.named_children().into_iter().find(|node| BLOCK_STATEMENTS.contains(&node.kind()))
}
