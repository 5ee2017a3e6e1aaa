//! The input of the mutation generators.

use std::collections::BTreeSet;

use super::source_map::SourceMap;
use super::statement_position::{StatementPosition, collect_statement_positions};
use crate::analysis::inference::ProgramModel;
use crate::interpreter::ast::{Expression, Function, Statement};
use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::frontend;

/// The name of a new variable if the function already uses all preferred names.
const FALLBACK_VARIABLE_NAME: &str = "own_label";

/// A program, and the statements of it that may be mutated.
pub(super) struct MutationContext<'a> {
    pub model: &'a ProgramModel,
    pub bytecode: &'a Bytecode,
    pub source_map: &'a SourceMap,
    /// The statements of the executed functions, in ascending order of function index.
    pub statement_positions: Vec<StatementPosition<'a>>,
}

impl<'a> MutationContext<'a> {
    /// Creates the context for the target function and the functions that contain `executed_sites`.
    pub fn new(
        model: &'a ProgramModel,
        source_map: &'a SourceMap,
        executed_sites: &[usize],
    ) -> Self {
        let bytecode: &Bytecode = model.bytecode();
        let mut function_indices = BTreeSet::from([model.target_function_index()]);
        for &site_index in executed_sites {
            function_indices.insert(bytecode.expression_sites[site_index].function_index);
        }
        let statement_positions = function_indices
            .into_iter()
            .flat_map(|function_index| collect_statement_positions(bytecode, function_index))
            .collect();
        Self { model, bytecode, source_map, statement_positions }
    }

    pub fn get_function(&self, function_index: u32) -> &'a Function {
        &self.bytecode.functions[function_index as usize].definition
    }

    /// Returns the recursive function that tiles the board.
    pub fn target_function(&self) -> &'a Function {
        self.get_function(self.model.target_function_index())
    }

    /// Returns the position of the first statement of each executed function.
    pub fn iter_first_statements(&self) -> impl Iterator<Item = StatementPosition<'a>> {
        self.statement_positions
            .chunk_by(|previous, next| previous.function_index == next.function_index)
            .map(|function_positions| function_positions[0])
    }

    /// Returns the expression of each site of the function at `function_index`.
    pub fn iter_site_expressions(
        &self,
        function_index: u32,
    ) -> impl Iterator<Item = &'a Expression> {
        let sites = self.bytecode.expression_sites.iter();
        sites.filter(move |site| site.function_index == function_index).map(|site| &site.expression)
    }

    /// Returns the expressions of the function at `function_index`, with all their subexpressions.
    pub fn iter_expressions(&self, function_index: u32) -> impl Iterator<Item = &'a Expression> {
        self.iter_site_expressions(function_index)
            .flat_map(Expression::collect_subexpressions)
            .map(|subexpression| subexpression.expression)
    }

    /// Returns the name of each global variable and static field, without its class.
    pub fn iter_global_names(&self) -> impl Iterator<Item = &'a str> {
        let qualified_names = self.bytecode.global_indices.keys();
        qualified_names.filter_map(|qualified_name| qualified_name.rsplit('.').next())
    }

    /// Returns whether the function at `function_index` has a local variable or parameter `name`.
    pub fn is_local(&self, function_index: u32, name: &str) -> bool {
        let variables = &self.bytecode.functions[function_index as usize].variables;
        variables.iter().any(|variable| variable.name == name)
    }

    /// Returns whether the file defines a function `name`.
    pub fn is_defined_function(&self, name: &str) -> bool {
        self.bytecode.functions.iter().any(|function| function.definition.name == name)
    }

    /// Returns whether `expression` calls the target function.
    pub fn is_recursive_call(&self, expression: &Expression) -> bool {
        expression.callee_name() == Some(&self.model.function_name)
    }

    /// Returns how many of `statements` are calls of the target function.
    pub fn count_recursive_calls(&self, statements: &[Statement]) -> usize {
        let expressions = statements.iter().filter_map(Statement::as_expression);
        expressions.filter(|expression| self.is_recursive_call(expression)).count()
    }

    /// Returns the first of `preferred_names` that does not occur in the function at
    /// `function_index`, or [`FALLBACK_VARIABLE_NAME`].
    pub fn choose_unused_name(
        &self,
        function_index: u32,
        preferred_names: &[&'static str],
    ) -> &'static str {
        let span = self.get_function(function_index).span;
        let function_text = self.source_map.get_expanded_snippet(span);
        for &name in preferred_names {
            if frontend::split_words(function_text).all(|word| word != name) {
                return name;
            }
        }
        FALLBACK_VARIABLE_NAME
    }
}
