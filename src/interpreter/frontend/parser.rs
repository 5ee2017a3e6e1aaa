//! Runs tree-sitter within resource limits, and collects the syntax errors of its tree.

use std::cell::Cell;
use std::ops::ControlFlow;

use tree_sitter::{ParseOptions, ParseState, Parser, Point, Tree};

use super::ambiguity::resolve_ambiguities;
use super::lexer::{count_newlines, is_comment, is_whitespace, tokenize};
use super::syntax_node::SyntaxNode;
use crate::interpreter::Language;
use crate::interpreter::error::SourceLimit;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::limits::MAX_PARSER_OPERATIONS;

/// tree-sitter calls the progress callback after this many operations.
const OPERATIONS_PER_CALLBACK: usize = 100;
/// Operations are slower during error recovery, so they have a higher weight.
const OPERATIONS_PER_ERROR_CALLBACK: usize = 1000;

/// A grammar's lexer may rescan the same range repeatedly, so the input is supplied in chunks and
/// each chunk counts toward the budget too.
const CHUNK_BYTES: usize = 1024;
const OPERATIONS_PER_CHUNK: usize = 20;

/// In Python, a tab advances to the next multiple of this column.
pub const PYTHON_TAB_WIDTH: usize = 8;

/// A concrete syntax tree, and the errors that the parser recovered from.
pub struct ParsedTree {
    pub tree: Tree,
    pub errors: Vec<LoadError>,
}

/// Counts parser operations against [`MAX_PARSER_OPERATIONS`]. Both callbacks share it.
#[derive(Default)]
struct ParserBudget {
    operation_count: Cell<usize>,
}

impl ParserBudget {
    fn charge_operations(&self, operation_count: usize) {
        self.operation_count.set(self.operation_count.get() + operation_count);
    }

    fn is_exceeded(&self) -> bool {
        self.operation_count.get() > MAX_PARSER_OPERATIONS
    }
}

/// Parses `text`, which is already preprocessed. Fails if it exceeds a nesting or operation limit.
pub fn parse_tree(text: &str, language: Language) -> Result<ParsedTree, LoadError> {
    let prepared_text = resolve_ambiguities(&strip_comments(text, language)?, language);
    parse_prepared_text(text, &prepared_text, language)
}

/// Parses `prepared_text` and locates its errors in `text`. The two must have the same byte
/// offsets, and `prepared_text` must have passed the checks of [`strip_comments`].
pub fn parse_prepared_text(
    text: &str,
    prepared_text: &str,
    language: Language,
) -> Result<ParsedTree, LoadError> {
    let Some(tree) = parse_within_budget(prepared_text, language) else {
        let limit = SourceLimit::ParserOperations;
        return Err(
            LoadErrorKind::LimitExceeded { limit, actual: limit.max_value() + 1 }.into_file_error()
        );
    };
    let mut errors = Vec::new();
    collect_syntax_errors(SyntaxNode::from_tree(&tree, text), language, 0, &mut errors)?;
    Ok(ParsedTree { tree, errors })
}

/// Returns the tree of `text`, or `None` if parsing exceeds [`MAX_PARSER_OPERATIONS`].
fn parse_within_budget(text: &str, language: Language) -> Option<Tree> {
    let grammar = match language {
        Language::C => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammar's ABI version matches tree-sitter");
    let budget = ParserBudget::default();
    let mut check_progress = |state: &ParseState| {
        if state.has_error() {
            budget.charge_operations(OPERATIONS_PER_ERROR_CALLBACK);
        } else {
            budget.charge_operations(OPERATIONS_PER_CALLBACK);
        }
        if budget.is_exceeded() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    // An empty chunk signals the end of the input.
    let mut read_chunk = |offset: usize, _: Point| {
        let end = text.ceil_char_boundary(offset + CHUNK_BYTES);
        let Some(chunk) = text.as_bytes().get(offset..end) else { return &[][..] };
        budget.charge_operations(OPERATIONS_PER_CHUNK);
        if budget.is_exceeded() { &[][..] } else { chunk }
    };
    let options = ParseOptions::new().progress_callback(&mut check_progress);
    let tree = parser.parse_with_options(&mut read_chunk, None, Some(options));
    if budget.is_exceeded() { None } else { tree }
}

/// Replaces the comments of `text` with spaces, preserving byte offsets and newlines. Fails on deep
/// nesting or a long expression, either of which would overflow tree-sitter's stack.
pub fn strip_comments(text: &str, language: Language) -> Result<String, LoadError> {
    let mut stripped = String::with_capacity(text.len());
    let mut bracket_depth: usize = 0;
    let mut expression_token_count: usize = 0;
    for token in tokenize(text, language) {
        if is_comment(token, language) {
            stripped.extend(token.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            continue;
        }
        match token {
            "(" | "[" | "{" => bracket_depth += 1,
            ")" | "]" | "}" => bracket_depth = bracket_depth.saturating_sub(1),
            "," | ";" => expression_token_count = 0,
            "\n" if language == Language::Python && bracket_depth == 0 => {
                expression_token_count = 0;
            }
            _ if is_whitespace(token) => {}
            _ => expression_token_count += 1,
        }
        let locate_error =
            |error: LoadError| LoadError { line: count_newlines(&stripped) + 1, ..error };
        SourceLimit::Nesting.check_value(bracket_depth).map_err(locate_error)?;
        SourceLimit::ExpressionTokens.check_value(expression_token_count).map_err(locate_error)?;
        stripped += token;
    }
    Ok(stripped)
}

/// Appends the syntax errors in `node` to `errors`. `depth` is its distance from the root. Fails if
/// the tree is deeper than `MAX_NESTING_DEPTH`, so later passes can recurse safely.
fn collect_syntax_errors(
    node: SyntaxNode,
    language: Language,
    depth: usize,
    errors: &mut Vec<LoadError>,
) -> Result<(), LoadError> {
    SourceLimit::Nesting
        .check_value(depth)
        .map_err(|error| LoadError { line: node.span().line, ..error })?;
    let previous_error_count = errors.len();
    let children = node.children();
    for &child in &children {
        collect_syntax_errors(child, language, depth + 1, errors)?;
    }
    if node.is_missing() {
        errors.push(node.to_error(LoadErrorKind::MissingToken(node.kind().to_owned())));
    } else if node.is_error() && errors.len() == previous_error_count {
        // If the parser skipped more than two lines, the cause is at the end of the skipped range.
        let error_node = match children.last() {
            Some(&last_child) if node.last_line() > node.span().line + 1 => last_child,
            _ => node,
        };
        errors.push(error_node.to_error(LoadErrorKind::Syntax));
    } else if language == Language::Python
        && node.kind() == "block"
        && let Some(statement) = find_misindented_statement(node)
    {
        errors.push(statement.to_error(LoadErrorKind::Indentation));
    }
    Ok(())
}

/// Returns the first statement of `block` that is indented differently from its first statement, or
/// `block` itself if it is empty. The Python grammar accepts both.
fn find_misindented_statement(block: SyntaxNode) -> Option<SyntaxNode> {
    let statements = block.named_children();
    let Some(&first_statement) = statements.first() else { return Some(block) };
    let expected_indentation = measure_indentation(first_statement);
    statements.into_iter().find(|&statement| {
        let indentation = measure_indentation(statement);
        indentation.is_some() && indentation != expected_indentation
    })
}

/// Returns the column of `statement`, or `None` if other code precedes it on its line.
fn measure_indentation(statement: SyntaxNode) -> Option<usize> {
    let prefix = statement.line_prefix();
    if !is_whitespace(prefix) {
        return None;
    }
    let mut column = 0;
    for character in prefix.chars() {
        if character == '\t' {
            column = (column / PYTHON_TAB_WIDTH + 1) * PYTHON_TAB_WIDTH;
        } else {
            column += 1;
        }
    }
    Some(column)
}
