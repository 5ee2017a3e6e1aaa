//! Searches within one expression.

use super::nodes::{Expression, ExpressionKind, Type};
use super::visitor::ExpressionRole;
use super::visitor::visit::{self, Visitor};

impl Expression {
    /// Returns the variable at the root of a chain of field accesses, indexes and dereferences:
    /// `a` for `a.b[c]`. Returns `None` if the chain starts with anything else, such as a call.
    pub fn find_root_variable(&self) -> Option<&str> {
        let mut finder = RootVariableFinder { name: None };
        finder.visit_expression(self, ExpressionRole::Base);
        finder.name
    }

    /// Returns the last name of a variable or field access: `a` for `a`, `self.a` and `*a`.
    pub fn find_last_name(&self) -> Option<&str> {
        let mut finder = LastNameFinder { name: None };
        finder.visit_expression(self, ExpressionRole::Value);
        finder.name
    }

    /// Returns the variables that this assignment target binds: `a` and `b` for `a, (b, c[0])`.
    pub fn collect_bound_names(&self) -> Vec<&str> {
        let mut collector = BoundNameCollector { names: Vec::new() };
        collector.visit_expression(self, ExpressionRole::Target);
        collector.names
    }

    /// Returns the type of the leftmost `sizeof` in arithmetic such as `n * sizeof(int)`.
    pub fn find_sizeof_type(&self) -> Option<&Type> {
        let mut finder = SizeOfTypeFinder { operand_type: None };
        finder.visit_expression(self, ExpressionRole::Value);
        finder.operand_type
    }

    /// Returns whether this expression is the identifier `expected_name`.
    pub fn is_identifier(&self, expected_name: &str) -> bool {
        matches!(&self.kind, ExpressionKind::Identifier(name) if name == expected_name)
    }
}

struct RootVariableFinder<'ast> {
    name: Option<&'ast str>,
}

impl<'ast> Visitor<'ast> for RootVariableFinder<'ast> {
    fn visit_expression(&mut self, expression: &'ast Expression, role: ExpressionRole) {
        if role != ExpressionRole::Base {
            return;
        }
        match &expression.kind {
            ExpressionKind::Identifier(name) => self.name = Some(name),
            ExpressionKind::Field(..) | ExpressionKind::Index(..) | ExpressionKind::Deref(_) => {
                visit::walk_expression(self, expression);
            }
            _ => {}
        }
    }
}

struct LastNameFinder<'ast> {
    name: Option<&'ast str>,
}

impl<'ast> Visitor<'ast> for LastNameFinder<'ast> {
    fn visit_expression(&mut self, expression: &'ast Expression, _role: ExpressionRole) {
        match &expression.kind {
            ExpressionKind::Identifier(name) | ExpressionKind::Field(_, name) => {
                self.name = Some(name);
            }
            ExpressionKind::Deref(_) => visit::walk_expression(self, expression),
            _ => {}
        }
    }
}

struct BoundNameCollector<'ast> {
    names: Vec<&'ast str>,
}

impl<'ast> Visitor<'ast> for BoundNameCollector<'ast> {
    fn visit_expression(&mut self, expression: &'ast Expression, _role: ExpressionRole) {
        match &expression.kind {
            ExpressionKind::Identifier(name) => self.names.push(name),
            ExpressionKind::CollectionLiteral(..) => visit::walk_expression(self, expression),
            _ => {}
        }
    }
}

struct SizeOfTypeFinder<'ast> {
    operand_type: Option<&'ast Type>,
}

impl<'ast> Visitor<'ast> for SizeOfTypeFinder<'ast> {
    fn visit_expression(&mut self, expression: &'ast Expression, _role: ExpressionRole) {
        if self.operand_type.is_some() {
            return;
        }
        match &expression.kind {
            ExpressionKind::SizeOf(_, operand_type) => self.operand_type = Some(operand_type),
            ExpressionKind::Binary(..) => visit::walk_expression(self, expression),
            _ => {}
        }
    }
}
