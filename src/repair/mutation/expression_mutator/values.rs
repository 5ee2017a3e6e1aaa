//! Mutations of an expression that is used as a number.

use super::mutator::{ExpressionMutator, OperatorToken, build_binary_expression};
use crate::interpreter::ast::{BinaryOperator, ExpressionKind};
use crate::repair::mutation::costs;
use crate::repair::mutation::edits::TextEdit;
use crate::repair::mutation::hint::MutationKind;
use crate::repair::mutation::ingredients::Ingredient;
use crate::repair::mutation::traversal::ExpressionContext;

/// The literals that correct programs use most. They are tried in place of every other literal.
const COMMON_LITERALS: [i64; 3] = [0, 1, 2];

const ADDITIVE_OPERATORS: [OperatorToken; 2] =
    [(BinaryOperator::Add, "+"), (BinaryOperator::Subtract, "-")];

impl ExpressionMutator<'_> {
    /// Adds the mutations that replace or extend an arithmetic expression that is used as `usage`.
    pub fn mutate_value(&mut self, usage: ExpressionContext) {
        if !self.expression.is_arithmetic() {
            return;
        }
        if let ExpressionKind::Int(value) = self.expression.kind {
            self.replace_literal(value, usage);
        } else if !self.is_binary() {
            let literal = Ingredient::from_integer(1);
            self.add_replacement(&literal, MutationKind::Value, costs::REPLACE_ATOM_WITH_ONE);
        }

        let is_full_expression = usage == ExpressionContext::FullExpression;
        if !self.is_binary() {
            self.replace_with_each(&self.ingredients.atoms, costs::REPLACE_ATOM);
        } else if is_full_expression {
            self.replace_with_each(&self.ingredients.atoms, costs::REPLACE_BINARY_WITH_ATOM);
        }
        if is_full_expression {
            self.replace_with_each(&self.ingredients.sums, costs::REPLACE_WITH_SUM);
            self.append_operands();
            self.append_increment();
            self.convert_to_integer();
        }
    }

    fn is_binary(&self) -> bool {
        matches!(self.expression.kind, ExpressionKind::Binary(..))
    }

    /// Adds a mutation of `cost` for each of `ingredients`, which replaces the expression with it.
    pub fn replace_with_each(&mut self, ingredients: &[Ingredient], cost: u32) {
        for ingredient in ingredients {
            self.add_replacement(ingredient, MutationKind::Value, cost);
        }
    }

    /// Replaces the literal `old_value` with the adjacent integers and with [`COMMON_LITERALS`].
    /// An operand is not replaced with a negative number.
    fn replace_literal(&mut self, old_value: i64, usage: ExpressionContext) {
        let mut new_values = vec![old_value.saturating_sub(1), old_value.saturating_add(1)];
        new_values.extend(COMMON_LITERALS);
        new_values.sort_unstable();
        new_values.dedup();
        for value in new_values {
            if value != old_value && (value >= 0 || usage == ExpressionContext::FullExpression) {
                let literal = Ingredient::from_integer(value);
                self.add_replacement(&literal, MutationKind::Value, costs::REPLACE_LITERAL);
            }
        }
    }

    /// Adds the mutations that add or subtract 1 or another atom, or halve an atom or a literal.
    fn append_operands(&mut self) {
        for operator in ADDITIVE_OPERATORS {
            self.append_operand(operator, &Ingredient::from_integer(1), costs::OFFSET_BY_ONE);
        }
        if !self.is_binary() {
            let division = self.get_integer_division();
            self.append_operand(division, &Ingredient::from_integer(2), costs::DIVIDE_BY_TWO);
        }
        let expression_text = self.source_map.get_original_snippet(self.expression.span);
        for atom in &self.ingredients.atoms {
            if atom.text == expression_text {
                continue;
            }
            for operator in ADDITIVE_OPERATORS {
                self.append_operand(operator, atom, costs::OFFSET_BY_ATOM);
            }
        }
    }

    /// Adds a mutation that appends `operator` and `operand` to the expression.
    fn append_operand(
        &mut self,
        (operator, symbol): OperatorToken,
        operand: &Ingredient,
        cost: u32,
    ) {
        let spacing = self.ingredients.operator_spacing;
        let end = self.source_map.strip_parentheses(self.expression.span).end;
        let edit = TextEdit::insert(end, format!("{spacing}{symbol}{spacing}{}", operand.text));
        let replacement = build_binary_expression(operator, self.expression, &operand.expression);
        self.add_mutation(replacement, MutationKind::Offset, cost, vec![edit]);
    }

    /// Appends `++` to an atom that could be the tile counter, in C or Java.
    fn append_increment(&mut self) {
        if self.source_map.is_python() || !self.expression.is_atom() {
            return;
        }
        if let ExpressionKind::Identifier(name) = &self.expression.kind
            && self.ingredients.per_call_variables.contains(name)
        {
            return;
        }
        let target = Box::new(self.expression.clone());
        let replacement = ExpressionKind::Increment { target, delta: 1, is_postfix: true };
        let end = self.source_map.strip_parentheses(self.expression.span).end;
        let edits = vec![TextEdit::insert(end, "++")];
        self.add_mutation(replacement, MutationKind::Counter, costs::CHANGE_INCREMENT, edits);
    }

    /// Wraps a binary operation in Python's `int()`.
    fn convert_to_integer(&mut self) {
        if !self.source_map.is_python() || !self.is_binary() {
            return;
        }
        let arguments = vec![self.expression.clone()];
        let replacement = ExpressionKind::new_call("int", arguments, self.expression.span);
        let span = self.source_map.strip_parentheses(self.expression.span);
        let edits = vec![TextEdit::insert(span.start, "int("), TextEdit::insert(span.end, ")")];
        self.add_mutation(replacement, MutationKind::Division, costs::CONVERT_TO_INTEGER, edits);
    }
}
