//! Converts source text to a [`TranslationUnit`](super::ast::TranslationUnit).
//!
//! [`parse_file`] runs these passes, each of which preserves line numbers:
//!
//! 1. `punctuation` replaces full-width punctuation with ASCII.
//! 2. `preprocessor` expands the macros of C and C++.
//! 3. `parser` builds a concrete syntax tree with tree-sitter.
//! 4. `lowering` converts that tree to the AST.
//!
//! `validation` is a separate, stricter syntax check that produces no tree.

mod ambiguity;
mod c_type_names;
mod detection;
mod lexer;
mod lowering;
mod parser;
mod pipeline;
mod preprocessor;
mod punctuation;
mod python_version;
mod syntax_node;
#[cfg(test)]
mod tests;
mod validation;

pub use lexer::{split_words, tokenize};
pub use pipeline::{ParsedFile, parse_expression, parse_file};
pub use punctuation::find_ascii_equivalent;
pub use validation::{Certainty, find_syntax_error};
