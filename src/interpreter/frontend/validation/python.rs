//! Python's rules for lines, indentation, calls and literals, which its grammar does not enforce.

use super::error::SyntaxError;
use super::grammar::find_parse_error;
use crate::interpreter::Language;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::frontend::lexer::{
    count_newlines, is_f_string_prefix, is_whitespace, tokenize,
};
use crate::interpreter::frontend::parser::PYTHON_TAB_WIDTH;
use crate::interpreter::frontend::python_version::PythonVersion;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// A logical line that starts with one of these has a `:`.
const BLOCK_KEYWORDS: [&str; 11] =
    ["if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"];

/// No logical line ends with one of these, except `import *`.
const OPERATORS: [&str; 17] =
    ["and", "or", "not", "in", "is", "+", "-", "*", "/", "%", "=", "<", ">", "&", "|", "^", "~"];

/// Returns the first syntax error in `text`, which must have no comments and balanced brackets.
pub fn find_python_error(
    text: &str,
    version: PythonVersion,
) -> Result<Option<SyntaxError>, LoadError> {
    let text = join_logical_lines(text);
    let mut errors = Vec::from_iter(find_line_error(&text, PYTHON_TAB_WIDTH));
    // Python 3 rejects indentation whose meaning depends on the width of a tab.
    if version == PythonVersion::Python3 {
        errors.extend(find_line_error(&text, 1));
    }
    if let Some(error) = errors.into_iter().min_by_key(|error| error.line) {
        return Ok(Some(SyntaxError::new_certain(error)));
    }
    find_parse_error(&text, Language::Python, |root| {
        find_top_level_return(root).or_else(|| find_invalid_expression(root, version))
    })
}

/// Joins each continuation line to the line that it continues, since the grammar rejects one
/// that is indented less than its block. Applies [`remove_equals_fill`] to each f-string.
fn join_logical_lines(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut bracket_depth: usize = 0;
    let mut removed_newline_count = 0;
    let mut previous_token = "";
    for token in tokenize(text, Language::Python).filter(|token| *token != "\r") {
        match token {
            "(" | "[" | "{" => bracket_depth += 1,
            ")" | "]" | "}" => bracket_depth = bracket_depth.saturating_sub(1),
            _ => {}
        }
        if token != "\n" && is_f_string_prefix(previous_token) {
            joined.extend(remove_equals_fill(token));
        } else if token != "\n" {
            joined += token;
        } else if joined.ends_with('\\') || bracket_depth > 0 {
            joined.truncate(joined.strip_suffix('\\').unwrap_or(&joined).len());
            joined.push(' ');
            removed_newline_count += 1;
        } else {
            joined += &"\n".repeat(1 + removed_newline_count);
            removed_newline_count = 0;
        }
        previous_token = token;
    }
    joined
}

/// Returns the segments of `f_string` without the `=` of each `{x:=^10}`, which the grammar parses
/// as the operator `:=`. That operator needs parentheses here.
fn remove_equals_fill(f_string: &str) -> impl Iterator<Item = &str> {
    f_string.split_inclusive(":=").map(|segment| {
        let field = segment.rsplit('{').next().unwrap_or(segment);
        let is_in_parentheses = field.matches('(').count() > field.matches(')').count();
        if segment.ends_with(":=") && !is_in_parentheses {
            &segment[..segment.len() - 1]
        } else {
            segment
        }
    })
}

/// Checks the indentation and the end of each logical line of `text`. The first line sets the
/// outermost level, so a method that is pasted without its class is accepted.
fn find_line_error(text: &str, tab_width: usize) -> Option<LoadError> {
    let all_tokens: Vec<&str> = tokenize(text, Language::Python).collect();
    let mut indent_stack: Vec<usize> = Vec::new();
    let mut expects_indent = true;
    let mut next_line = 1;
    for line_tokens in all_tokens.split_inclusive(|token| *token == "\n") {
        let line = next_line;
        next_line += line_tokens.iter().map(|token| count_newlines(token)).sum::<usize>();
        let code_tokens: Vec<&str> =
            line_tokens.iter().copied().filter(|token| !is_whitespace(token)).collect();
        let Some(last_token) = code_tokens.last() else { continue };
        let column = measure_indentation(line_tokens, tab_width);
        if expects_indent && indent_stack.last().is_none_or(|&level| column > level) {
            indent_stack.push(column);
        } else {
            indent_stack.truncate(indent_stack.partition_point(|&level| level <= column));
            if expects_indent || indent_stack.last() != Some(&column) {
                return Some(LoadErrorKind::Indentation.into_line_error(line));
            }
        }
        if OPERATORS.contains(last_token) && !code_tokens.ends_with(&["import", "*"]) {
            return Some(LoadErrorKind::Syntax.into_line_error(line));
        }
        if BLOCK_KEYWORDS.contains(&code_tokens[0]) && !code_tokens.contains(&":") {
            return Some(LoadErrorKind::MissingToken(":".to_owned()).into_line_error(line));
        }
        expects_indent = *last_token == ":";
    }
    None
}

/// Returns the width in columns of the leading spaces and tabs of `line_tokens`.
fn measure_indentation(line_tokens: &[&str], tab_width: usize) -> usize {
    let mut column = 0;
    for &token in line_tokens {
        match token {
            " " => column += 1,
            "\t" => column = (column / tab_width + 1) * tab_width,
            _ => break,
        }
    }
    column
}

/// Returns the first `return` statement under `node` that is outside every function.
fn find_top_level_return(node: SyntaxNode) -> Option<SyntaxNode> {
    match node.kind() {
        "function_definition" => None,
        "return_statement" => Some(node),
        _ => node.named_children().into_iter().find_map(find_top_level_return),
    }
}

/// Returns the first positional argument after a keyword argument, or integer with an invalid
/// leading zero, under `node`.
fn find_invalid_expression(node: SyntaxNode, version: PythonVersion) -> Option<SyntaxNode> {
    if node.kind() == "integer" && has_invalid_leading_zero(node.text(), version) {
        return Some(node);
    }
    let children = node.named_children();
    if node.kind() == "argument_list"
        && let Some(argument) = find_positional_after_keyword(&children)
    {
        return Some(argument);
    }
    children.into_iter().find_map(|child| find_invalid_expression(child, version))
}

/// Returns the first of `arguments` that is positional and follows a keyword argument.
fn find_positional_after_keyword<'a>(arguments: &[SyntaxNode<'a>]) -> Option<SyntaxNode<'a>> {
    let mut is_after_keyword = false;
    for &argument in arguments {
        if matches!(argument.kind(), "keyword_argument" | "dictionary_splat") {
            is_after_keyword = true;
        } else if is_after_keyword && !argument.text().starts_with('*') {
            return Some(argument);
        }
    }
    None
}

/// Returns whether the integer `literal` starts with 0 and has a digit that `version` forbids there.
fn has_invalid_leading_zero(literal: &str, version: PythonVersion) -> bool {
    let max_digit = match version {
        // The literal is octal.
        PythonVersion::Python2 => '7',
        PythonVersion::Python3 => '0',
    };
    literal.starts_with('0')
        && literal.bytes().all(|byte| byte.is_ascii_digit())
        && literal.contains(|digit| digit > max_digit)
}
