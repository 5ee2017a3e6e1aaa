//! Classifies expressions for the mutation generators.

use crate::interpreter::ast::{Expression, ExpressionKind};

/// The two sides of `target = value`.
pub(super) struct AssignmentOperands<'ast> {
    pub target: &'ast Expression,
    pub value: &'ast Expression,
}

impl Expression {
    /// Returns the only element of a one-element sequence, and otherwise `self`. The C frontend
    /// wraps each index in such a sequence.
    pub(super) fn unwrap_singleton_sequence(&self) -> &Self {
        match &self.kind {
            ExpressionKind::Sequence(elements) if let [element] = &elements[..] => element,
            _ => self,
        }
    }

    /// Returns the subexpressions that can be coordinates: the arguments of a call or a
    /// constructor, the elements of a collection, or the two indexes of `board[row][col]`.
    pub(super) fn coordinates_mut(&mut self) -> Vec<&mut Self> {
        if matches!(
            self.kind,
            ExpressionKind::Call(..)
                | ExpressionKind::CollectionLiteral(..)
                | ExpressionKind::Construct(..)
        ) {
            return self.children_mut().into_iter().map(|child| child.expression).collect();
        }
        if let ExpressionKind::Index(row, column_index) = &mut self.kind
            && let ExpressionKind::Index(_, row_index) = &mut row.kind
        {
            return vec![row_index, column_index];
        }
        Vec::new()
    }

    /// Returns whether this is an atom: a variable, or a field, dereference or element of an atom.
    /// The index of an element must be a variable or a literal.
    pub(super) fn is_atom(&self) -> bool {
        match &self.kind {
            ExpressionKind::Identifier(_) => true,
            ExpressionKind::Field(base, _) | ExpressionKind::Deref(base) => base.is_atom(),
            ExpressionKind::Index(base, index) => {
                base.is_atom()
                    && matches!(
                        index.unwrap_singleton_sequence().kind,
                        ExpressionKind::Identifier(_) | ExpressionKind::Int(_)
                    )
            }
            _ => false,
        }
    }

    /// Returns whether this is an integer, an atom, or a binary operation other than a comparison.
    pub(super) fn is_arithmetic(&self) -> bool {
        match &self.kind {
            ExpressionKind::Int(_) => true,
            ExpressionKind::Binary(operator, ..) => !operator.is_comparison(),
            _ => self.is_atom(),
        }
    }

    /// Returns whether this is a mark: an assignment to an element, such as a cell of the board.
    pub(super) fn is_mark(&self) -> bool {
        self.as_assignment()
            .is_some_and(|assignment| matches!(assignment.target.kind, ExpressionKind::Index(..)))
    }

    /// Returns the first target and the value of an assignment with `=`.
    pub(super) fn as_assignment(&self) -> Option<AssignmentOperands<'_>> {
        match &self.kind {
            ExpressionKind::Assign { target, operator: None, value } => {
                Some(AssignmentOperands { target, value })
            }
            ExpressionKind::MultiAssign { targets, value } => {
                Some(AssignmentOperands { target: targets.first()?, value })
            }
            _ => None,
        }
    }

    /// Returns the name of the called function or method, or `None` if this is not a call by name.
    pub(super) fn callee_name(&self) -> Option<&str> {
        let ExpressionKind::Call(callee, _) = &self.kind else { return None };
        match &callee.kind {
            ExpressionKind::Identifier(name) | ExpressionKind::Field(_, name) => Some(name),
            _ => None,
        }
    }
}
