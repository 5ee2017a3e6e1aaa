//! Converts a concrete syntax tree to the AST.
//!
//! Lowering never fails. A construct that the interpreter does not implement becomes
//! `ExpressionKind::Unsupported`, which is an error only if it is executed.
//!
//! Each file adds the methods for one part of one language to [`AstBuilder`]. The `c_family` files
//! handle the syntax that C, C++ and Java share.

mod builder;
mod c_declarations;
mod c_expressions;
mod c_family_expressions;
mod c_family_statements;
mod c_items;
mod c_types;
mod exceptions;
mod java_expressions;
mod java_items;
mod java_types;
mod literals;
mod operators;
mod python_assignments;
mod python_definitions;
mod python_expressions;
mod python_match;
mod python_statements;

use builder::AstBuilder;

use super::python_version::has_python2_division;
use super::syntax_node::SyntaxNode;
use crate::interpreter::Language;
use crate::interpreter::ast::{Expression, TranslationUnit};

/// Lowers the file whose syntax tree starts at `root`.
pub fn lower_file(root: SyntaxNode, language: Language) -> TranslationUnit {
    let mut builder = create_builder(root.text(), language);
    match language {
        Language::C => builder.lower_c_items(root),
        Language::Java => builder.lower_java_members(root),
        Language::Python => builder.lower_python_module(root),
    }
    builder.unit
}

/// Lowers the expression `node` in isolation. `file_source` determines Python's division semantics.
pub fn lower_standalone_expression(
    node: SyntaxNode,
    file_source: &str,
    language: Language,
) -> Expression {
    create_builder(file_source, language).lower_expression(node)
}

fn create_builder(file_source: &str, language: Language) -> AstBuilder {
    AstBuilder {
        language,
        has_python2_division: language == Language::Python && has_python2_division(file_source),
        ..AstBuilder::default()
    }
}
