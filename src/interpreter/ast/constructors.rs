//! Shorthand for building nodes.

use super::nodes::{
    CallArgument, CallArgumentKind, CollectionKind, Expression, ExpressionKind, Statement,
    StatementKind, VariableDeclaration,
};
use super::span::Span;

impl ExpressionKind {
    pub fn with_span(self, span: Span) -> Expression {
        Expression { kind: self, span }
    }

    /// Creates a call of the function `name` with positional `arguments`. The callee gets `span`.
    pub fn new_call(name: &str, arguments: Vec<Expression>, span: Span) -> Self {
        let callee = Expression::new_identifier(name, span);
        Self::Call(callee.into(), CallArgument::from_positional(arguments))
    }

    pub fn new_tuple(elements: Vec<Expression>) -> Self {
        Self::CollectionLiteral(CollectionKind::Tuple, elements)
    }

    pub fn new_initializer_list(elements: Vec<Expression>) -> Self {
        Self::CollectionLiteral(CollectionKind::InitializerList, elements)
    }
}

impl Expression {
    pub fn new_identifier(name: &str, span: Span) -> Self {
        ExpressionKind::Identifier(name.to_owned()).with_span(span)
    }

    /// Wraps the expression in an expression statement with the same span.
    pub fn into_statement(self) -> Statement {
        Statement { span: self.span, kind: StatementKind::Expression(self) }
    }
}

impl CallArgument {
    /// Creates one positional argument for each of `values`.
    pub fn from_positional(values: Vec<Expression>) -> Vec<Self> {
        values.into_iter().map(|value| Self { kind: CallArgumentKind::Positional, value }).collect()
    }
}

impl StatementKind {
    pub fn with_span(self, span: Span) -> Statement {
        Statement { kind: self, span }
    }

    /// Creates a statement that evaluates an unsupported expression at `span`.
    pub fn new_unsupported(span: Span) -> Self {
        Self::Expression(ExpressionKind::Unsupported.with_span(span))
    }
}

impl VariableDeclaration {
    /// Creates a declaration of `name` with no type, initializer or span.
    pub fn new_untyped(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}
