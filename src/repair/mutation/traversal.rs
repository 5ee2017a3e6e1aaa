//! The traversal of the subexpressions that can be mutated.
//!
//! Both visitors skip callees, comprehension clauses, types, and the children of the expressions
//! for which [`is_leaf`] is true.

use crate::interpreter::ast::mut_visit::{self, MutVisitor};
use crate::interpreter::ast::visit::{self, Visitor};
use crate::interpreter::ast::{
    BinaryOperator, ComprehensionClause, Expression, ExpressionKind, ExpressionRole, Type,
};

/// How an expression is used, which determines the mutations that apply to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ExpressionContext {
    /// A whole argument, index or side of a comparison. A sum can replace it without parentheses.
    FullExpression,
    Operand,
    Condition,
    /// An array, an object, a callee, the target of an assignment, or a statement.
    Other,
}

impl ExpressionContext {
    /// Returns the context of a child that has `role` in its parent. `operand_context` is the
    /// result of [`Self::for_operands_of`] for that parent.
    fn from_role(role: ExpressionRole, operand_context: Self) -> Self {
        match role {
            ExpressionRole::Value => Self::FullExpression,
            ExpressionRole::Operand => operand_context,
            ExpressionRole::Condition => Self::Condition,
            ExpressionRole::Statement
            | ExpressionRole::Base
            | ExpressionRole::Callee
            | ExpressionRole::Target => Self::Other,
        }
    }

    /// Returns the context of the operands of `parent`. A comparison binds less tightly than a sum,
    /// so its operands are full expressions.
    fn for_operands_of(parent: &Expression) -> Self {
        match parent.kind {
            ExpressionKind::Binary(operator, ..) if operator.is_comparison() => {
                Self::FullExpression
            }
            _ => Self::Operand,
        }
    }
}

impl BinaryOperator {
    pub(super) fn is_comparison(self) -> bool {
        use BinaryOperator::*;
        matches!(self, Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual)
    }
}

/// Returns whether the traversal skips all children of `expression`.
fn is_leaf(expression: &Expression) -> bool {
    matches!(
        expression.kind,
        ExpressionKind::Slice(..)
            | ExpressionKind::Increment { .. }
            | ExpressionKind::Quantifier { .. }
            | ExpressionKind::NewArray(..)
            | ExpressionKind::SizeOf(..)
            | ExpressionKind::Lambda(_)
            | ExpressionKind::Opaque(_)
    )
}

/// An expression with its context.
pub(super) struct Subexpression<'ast> {
    pub expression: &'ast Expression,
    pub usage: ExpressionContext,
}

/// A direct child of an expression, with its context.
pub(super) struct MutableChild<'ast> {
    pub expression: &'ast mut Expression,
    pub usage: ExpressionContext,
}

impl Expression {
    /// Returns this expression, as a full expression, and its subexpressions in pre-order.
    pub(super) fn collect_subexpressions(&self) -> Vec<Subexpression<'_>> {
        let mut collector = SubexpressionCollector {
            subexpressions: Vec::new(),
            operand_context: ExpressionContext::Operand,
        };
        collector.visit_expression(self, ExpressionRole::Value);
        collector.subexpressions
    }

    /// Returns the direct children that can be mutated.
    pub(super) fn children_mut(&mut self) -> Vec<MutableChild<'_>> {
        if is_leaf(self) {
            return Vec::new();
        }
        let mut collector = MutableChildCollector {
            children: Vec::new(),
            operand_context: ExpressionContext::for_operands_of(self),
        };
        mut_visit::walk_expression(&mut collector, self);
        collector.children
    }

    /// Returns the child at `child_index` of [`Self::children_mut`], or `None` if there is none.
    pub(super) fn child_mut(&mut self, child_index: usize) -> Option<&mut Self> {
        let child = self.children_mut().into_iter().nth(child_index)?;
        Some(child.expression)
    }
}

struct SubexpressionCollector<'ast> {
    subexpressions: Vec<Subexpression<'ast>>,
    /// The context of the operands of the expression whose children are being visited.
    operand_context: ExpressionContext,
}

impl<'ast> Visitor<'ast> for SubexpressionCollector<'ast> {
    fn visit_expression(&mut self, expression: &'ast Expression, role: ExpressionRole) {
        if role == ExpressionRole::Callee {
            return;
        }
        let usage = ExpressionContext::from_role(role, self.operand_context);
        self.subexpressions.push(Subexpression { expression, usage });
        if is_leaf(expression) {
            return;
        }
        let parent_operand_context = self.operand_context;
        self.operand_context = ExpressionContext::for_operands_of(expression);
        visit::walk_expression(self, expression);
        self.operand_context = parent_operand_context;
    }

    fn visit_type(&mut self, _declared_type: &'ast Type) {}

    fn visit_comprehension_clause(&mut self, _clause: &'ast ComprehensionClause) {}
}

/// Collects the children of one expression, without recursing into them.
struct MutableChildCollector<'ast> {
    children: Vec<MutableChild<'ast>>,
    operand_context: ExpressionContext,
}

impl<'ast> MutVisitor<'ast> for MutableChildCollector<'ast> {
    fn visit_expression(&mut self, expression: &'ast mut Expression, role: ExpressionRole) {
        if role != ExpressionRole::Callee {
            let usage = ExpressionContext::from_role(role, self.operand_context);
            self.children.push(MutableChild { expression, usage });
        }
    }

    fn visit_type(&mut self, _declared_type: &'ast mut Type) {}

    fn visit_comprehension_clause(&mut self, _clause: &'ast mut ComprehensionClause) {}
}
