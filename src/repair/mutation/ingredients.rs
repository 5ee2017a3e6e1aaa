//! The code fragments of a function that mutations reuse, so that a repair has the author's names.

use super::context::MutationContext;
use super::hint::MutationKind;
use super::source_map::SourceMap;
use super::statement_position::StatementPosition;
use super::traversal::{ExpressionContext, Subexpression};
use crate::interpreter::ast::{
    BinaryOperator, BindingMode, Expression, ExpressionKind, Span, Statement, StatementKind,
};
use crate::interpreter::bytecode::{CompiledFunction, LocalVariable};

/// Limits each list of a pool, because every ingredient is tried at every site.
const MAX_INGREDIENTS_PER_KIND: usize = 32;

/// An expression with its source text.
#[derive(Clone)]
pub(super) struct Ingredient {
    pub expression: Expression,
    pub text: String,
    /// For a call statement, the number of recursive calls that precede it in its block.
    pub call_index: usize,
}

impl Ingredient {
    fn new(expression: Expression, text: impl Into<String>) -> Self {
        Self { expression, text: text.into(), call_index: 0 }
    }

    pub fn from_integer(value: i64) -> Self {
        Self::new(ExpressionKind::Int(value).with_span(Span::default()), value.to_string())
    }

    fn from_identifier(name: &str) -> Self {
        Self::new(ExpressionKind::Identifier(name.to_owned()).with_span(Span::default()), name)
    }
}

/// Returns an ingredient for each of the [`Expression::coordinates_mut`] of `expression`.
pub(super) fn collect_coordinates(
    expression: &Expression,
    source_map: &SourceMap,
) -> Vec<Ingredient> {
    let mut ingredients = Vec::new();
    for coordinate in expression.clone().coordinates_mut() {
        let coordinate = coordinate.unwrap_singleton_sequence();
        let text = source_map.get_original_snippet(coordinate.span);
        ingredients.push(Ingredient::new(coordinate.clone(), text));
    }
    ingredients
}

/// The ingredients of one function.
#[derive(Default)]
pub(super) struct IngredientPool {
    /// Variables, fields and table elements: see [`Expression::is_atom`].
    pub atoms: Vec<Ingredient>,
    /// Additions and subtractions.
    pub sums: Vec<Ingredient>,
    pub comparisons: Vec<Ingredient>,
    /// The statements that call a function of the file.
    calls: Vec<Ingredient>,
    /// The statements that assign to an element.
    marks: Vec<Ingredient>,
    /// A row and a column: the indexes of a cell, or two adjacent arguments.
    pub coordinate_pairs: Vec<[Ingredient; 2]>,
    /// The name of the board, if it has one.
    pub board: Option<Ingredient>,
    /// The variables of which each call has a separate copy, and which cannot be a tile counter.
    pub per_call_variables: Vec<String>,
    /// The text on each side of a binary operator: one space or nothing.
    pub operator_spacing: &'static str,
}

impl IngredientPool {
    /// Collects the ingredients of the function at `function_index`.
    pub fn from_function(context: &MutationContext, function_index: u32) -> Self {
        let mut pool = Self::default();
        pool.add_variables(&context.bytecode.functions[function_index as usize]);
        for site_expression in context.iter_site_expressions(function_index) {
            for subexpression in site_expression.collect_subexpressions() {
                pool.add_subexpression(&subexpression, context.source_map);
                pool.add_coordinate_pairs(subexpression.expression, context.source_map);
            }
        }
        for &position in &context.statement_positions {
            if position.function_index == function_index {
                pool.add_statement(context, position);
            }
        }
        pool.board = context.model.board_name().map(Ingredient::from_identifier);
        pool.operator_spacing = infer_operator_spacing(&pool.sums);
        pool
    }

    /// Returns the statements that can be copied to another position, each with the kind of
    /// mutation that inserts it: first the calls, then the marks.
    pub fn iter_donor_statements(&self) -> impl Iterator<Item = (&Ingredient, MutationKind)> {
        let calls = self.calls.iter().map(|call| (call, MutationKind::MissingCall));
        let marks = self.marks.iter().map(|mark| (mark, MutationKind::MissingMark));
        calls.chain(marks)
    }

    /// Adds the named local variables of `function`, except its receiver.
    fn add_variables(&mut self, function: &CompiledFunction) {
        for variable in &function.variables {
            if matches!(variable.name.as_str(), "" | "this" | "self") {
                continue;
            }
            let identifier = Ingredient::from_identifier(&variable.name);
            add_unique_ingredient(&mut self.atoms, &identifier.expression, &identifier.text);
            if is_per_call_variable(function, variable) {
                self.per_call_variables.push(variable.name.clone());
            }
        }
    }

    /// Adds `subexpression` if it is a comparison, a sum or an atom, and the operand of an
    /// increment.
    fn add_subexpression(&mut self, subexpression: &Subexpression, source_map: &SourceMap) {
        let expression = subexpression.expression;
        match &expression.kind {
            ExpressionKind::Binary(operator, ..) if operator.is_comparison() => {
                let text = source_map.get_original_snippet(expression.span);
                add_unique_ingredient(&mut self.comparisons, expression, text);
            }
            ExpressionKind::Binary(BinaryOperator::Add | BinaryOperator::Subtract, ..) => {
                let span = source_map.strip_parentheses(expression.span);
                let text = source_map.get_original_snippet(span);
                add_unique_ingredient(&mut self.sums, expression, text);
            }
            ExpressionKind::Increment { target, .. } => {
                let text = source_map.get_original_snippet(target.span);
                add_unique_ingredient(&mut self.atoms, target, text);
            }
            _ if expression.is_atom() && subexpression.usage != ExpressionContext::Other => {
                let text = source_map.get_original_snippet(expression.span);
                add_unique_ingredient(&mut self.atoms, expression, text.trim_matches(['(', ')']));
            }
            _ => {}
        }
    }

    /// Adds each pair of adjacent arithmetic coordinates of `expression`.
    fn add_coordinate_pairs(&mut self, expression: &Expression, source_map: &SourceMap) {
        for [row, column] in collect_coordinates(expression, source_map).array_windows() {
            let is_duplicate =
                self.coordinate_pairs.iter().any(|[existing_row, existing_column]| {
                    existing_row.text == row.text && existing_column.text == column.text
                });
            if !is_duplicate
                && self.coordinate_pairs.len() < MAX_INGREDIENTS_PER_KIND
                && row.expression.is_arithmetic()
                && column.expression.is_arithmetic()
            {
                self.coordinate_pairs.push([row.clone(), column.clone()]);
            }
        }
    }

    /// Adds the statement at `position` if it is a mark, or a call of a function of the file.
    fn add_statement(&mut self, context: &MutationContext, position: StatementPosition) {
        let statement = position.statement();
        let Some(expression) = statement.as_expression() else { return };
        let text = context.source_map.get_original_snippet(statement.span).trim_end_matches(';');
        if expression.is_mark() {
            add_unique_ingredient(&mut self.marks, expression, text);
        } else if let Some(callee_name) = expression.callee_name()
            && context.is_defined_function(callee_name)
            && let Some(call) = add_unique_ingredient(&mut self.calls, expression, text)
        {
            call.call_index = context.count_recursive_calls(&position.siblings[..position.index]);
        }
    }
}

/// Appends `expression` to `ingredients` and returns the new entry. Returns `None` if the list is
/// full, `text` has several lines, or an entry has the same text apart from spaces.
fn add_unique_ingredient<'a>(
    ingredients: &'a mut Vec<Ingredient>,
    expression: &Expression,
    text: &str,
) -> Option<&'a mut Ingredient> {
    if ingredients.len() >= MAX_INGREDIENTS_PER_KIND || text.contains('\n') {
        return None;
    }
    let compact_text = text.replace(' ', "");
    if ingredients.iter().any(|ingredient| ingredient.text.replace(' ', "") == compact_text) {
        return None;
    }
    ingredients.push(Ingredient::new(expression.clone(), text));
    ingredients.last_mut()
}

/// Returns whether each call of `function` has a separate copy of `variable`.
fn is_per_call_variable(function: &CompiledFunction, variable: &LocalVariable) -> bool {
    let declares_static = |statement: &Statement| match &statement.kind {
        StatementKind::Declaration(declarations) => declarations
            .iter()
            .any(|declaration| declaration.name == variable.name && declaration.is_static),
        _ => false,
    };
    let is_static = function.definition.body.iter().any(declares_static);
    let is_reference = function.parameters().iter().any(|parameter| {
        parameter.name == variable.name && parameter.binding_mode == BindingMode::Reference
    });
    let is_captured = function.captures.iter().any(|&(_, slot)| slot == variable.slot);
    !is_static && !is_reference && !is_captured
}

/// Returns one space if at least half of `sums` contain a space, and otherwise an empty string.
fn infer_operator_spacing(sums: &[Ingredient]) -> &'static str {
    let spaced_count = sums.iter().filter(|sum| sum.text.contains(' ')).count();
    if 2 * spaced_count >= sums.len() { " " } else { "" }
}
