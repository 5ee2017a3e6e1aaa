//! The root of the tree: the items of one source file.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::nodes::{Function, Statement, VariableDeclaration};
use super::span::Span;

/// A class or a struct. Its methods are in [`TranslationUnit::functions`].
#[derive(Clone, Debug, Default)]
pub struct Class {
    pub name: String,
    pub base_name: Option<String>,
    /// The instance fields. A static field is declared by a [`TopLevelStatement`].
    pub fields: Vec<VariableDeclaration>,
}

/// A statement outside every function.
#[derive(Debug)]
pub struct TopLevelStatement {
    /// The class in whose scope the statement runs.
    pub class_name: Option<String>,
    pub statement: Statement,
}

#[derive(Debug, Default)]
pub struct TranslationUnit {
    pub classes: Vec<Class>,
    /// The top-level functions and the methods.
    pub functions: Vec<Rc<Function>>,
    /// The statements that run before `main`, in order.
    pub top_level_statements: Vec<TopLevelStatement>,
    /// Every function, including nested ones and lambdas, with the byte offset of its body.
    pub function_bodies: Vec<(Rc<Function>, usize)>,
    /// The global names that a Python file binds.
    pub bound_globals: BTreeSet<String>,
    /// The name and span of each `const` or `final` declaration.
    pub constants: Vec<(String, Span)>,
    /// The names that a Python file imports, with `*` for a wildcard import.
    pub imported_names: BTreeSet<String>,
}
