//! The abstract syntax tree that C, C++, Java and Python are all lowered to.
//!
//! Code that searches or edits a tree implements [`visit::Visitor`] or [`mut_visit::MutVisitor`].

mod constructors;
mod nodes;
mod numeric_type;
mod operators;
mod queries;
mod span;
#[cfg(test)]
mod tests;
mod translation_unit;
mod visitor;

pub use nodes::{
    BindingMode, BoxedExpression, CONSTRUCTOR_NAME, CallArgument, CallArgumentKind, CollectionKind,
    ComprehensionClause, ExceptionFilter, ExceptionHandler, Expression, ExpressionKind, Function,
    LoopKind, LoopStatement, Statement, StatementKind, SwitchCase, Type, VariableDeclaration,
};
pub use numeric_type::NumericType;
pub use operators::{BinaryOperator, UnaryOperator};
pub use span::Span;
pub use translation_unit::{Class, TopLevelStatement, TranslationUnit};
pub use visitor::visit;
pub use visitor::{ExpressionRole, mut_visit};
