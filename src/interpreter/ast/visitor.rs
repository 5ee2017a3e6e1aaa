//! The AST visitor, modelled on rustc's.
//!
//! Each `visit_*` method calls the matching `walk_*` function by default, and that function visits
//! the children of the node. Override a method to inspect a node, and call its `walk_*` function to
//! continue into the children. An override that does not call it skips the subtree.
//!
//! One macro defines the traversal for both shared and mutable references, so the two always visit
//! the same children in the same order. A new kind of node needs only one more match arm here.

/// How the parent node uses an expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpressionRole {
    /// It is a whole statement, or the update clause of a loop.
    Statement,
    /// Its truth value is tested, by a branch, a loop or a logical operator.
    Condition,
    /// It is an operand of a cast, of `sizeof`, or of an operator that is not a logical one.
    Operand,
    /// It is the array, object or pointer of an index, slice, field access or dereference.
    Base,
    /// It is the function of a call.
    Callee,
    /// It is assigned, incremented or bound by a loop, or its address is taken.
    Target,
    /// Any other use, such as an argument, an index, an element, an initializer or a return value.
    Value,
}

/// Defines the trait `$visitor` and its `walk_*` functions. `$dereference` turns a reference to an
/// `Rc` into a reference to its contents, and `$mutability` is `mut` or absent.
macro_rules! define_visitor {
    ($visitor:ident, $dereference:path $(, $mutability:tt)?) => {
        /// A depth-first traversal of a tree that is borrowed for `'ast`.
        pub trait $visitor<'ast>: Sized {
            fn visit_function(&mut self, function: &'ast $($mutability)? Function) {
                walk_function(self, function);
            }

            /// Visits a list of sibling statements: a block, a body, a branch or a case.
            fn visit_block(&mut self, statements: &'ast $($mutability)? [Statement]) {
                walk_block(self, statements);
            }

            fn visit_statement(&mut self, statement: &'ast $($mutability)? Statement) {
                walk_statement(self, statement);
            }

            fn visit_declaration(
                &mut self,
                declaration: &'ast $($mutability)? VariableDeclaration,
            ) {
                walk_declaration(self, declaration);
            }

            fn visit_type(&mut self, declared_type: &'ast $($mutability)? Type) {
                walk_type(self, declared_type);
            }

            /// Visits `expression`, which has the given role in its parent.
            fn visit_expression(
                &mut self,
                expression: &'ast $($mutability)? Expression,
                _role: ExpressionRole,
            ) {
                walk_expression(self, expression);
            }

            fn visit_comprehension_clause(
                &mut self,
                clause: &'ast $($mutability)? ComprehensionClause,
            ) {
                walk_comprehension_clause(self, clause);
            }
        }

        /// Visits the parameters of `function`, then its body.
        pub fn walk_function<'ast>(
            visitor: &mut impl $visitor<'ast>,
            function: &'ast $($mutability)? Function,
        ) {
            for parameter in &$($mutability)? function.parameters {
                visitor.visit_declaration(parameter);
            }
            visitor.visit_block(&$($mutability)? function.body);
        }

        /// Visits each of `statements` in order.
        pub fn walk_block<'ast>(
            visitor: &mut impl $visitor<'ast>,
            statements: &'ast $($mutability)? [Statement],
        ) {
            for statement in statements {
                visitor.visit_statement(statement);
            }
        }

        /// Visits the children of `statement` in the order of their fields.
        pub fn walk_statement<'ast>(
            visitor: &mut impl $visitor<'ast>,
            statement: &'ast $($mutability)? Statement,
        ) {
            match &$($mutability)? statement.kind {
                StatementKind::Expression(expression) => {
                    visitor.visit_expression(expression, ExpressionRole::Statement);
                }
                StatementKind::Declaration(declarations) => {
                    for declaration in declarations {
                        visitor.visit_declaration(declaration);
                    }
                }
                StatementKind::Block(statements) => visitor.visit_block(statements),
                StatementKind::If { condition, then_branch, else_branch } => {
                    visitor.visit_expression(condition, ExpressionRole::Condition);
                    visitor.visit_block(then_branch);
                    visitor.visit_block(else_branch);
                }
                StatementKind::Loop(loop_statement) => walk_loop(visitor, loop_statement),
                StatementKind::Switch(subject, cases) => {
                    visitor.visit_expression(subject, ExpressionRole::Value);
                    for (labels, body) in cases {
                        walk_expressions(visitor, labels, ExpressionRole::Value);
                        visitor.visit_block(body);
                    }
                }
                StatementKind::Return(Some(value)) => {
                    visitor.visit_expression(value, ExpressionRole::Value);
                }
                StatementKind::Try { body, handler, finally_block } => {
                    visitor.visit_block(body);
                    if let Some(handler) = handler {
                        visitor.visit_block(&$($mutability)? handler.body);
                    }
                    visitor.visit_block(finally_block);
                }
                StatementKind::FunctionDefinition(function) => {
                    visitor.visit_function($dereference(function));
                }
                StatementKind::Break(_)
                | StatementKind::Continue(_)
                | StatementKind::Return(None)
                | StatementKind::Throw => {}
            }
        }

        /// Visits the header of `loop_statement`, then its body and its `else` block.
        fn walk_loop<'ast>(
            visitor: &mut impl $visitor<'ast>,
            loop_statement: &'ast $($mutability)? LoopStatement,
        ) {
            match &$($mutability)? loop_statement.kind {
                LoopKind::While { condition, updates, .. } => {
                    visitor.visit_expression(condition, ExpressionRole::Condition);
                    walk_expressions(visitor, updates, ExpressionRole::Statement);
                }
                LoopKind::ForEach { declarations, target, iterable } => {
                    for declaration in declarations {
                        visitor.visit_declaration(declaration);
                    }
                    visitor.visit_expression(target, ExpressionRole::Target);
                    visitor.visit_expression(iterable, ExpressionRole::Value);
                }
            }
            visitor.visit_block(&$($mutability)? loop_statement.body);
            visitor.visit_block(&$($mutability)? loop_statement.else_block);
        }

        /// Visits the type of `declaration`, then its initializer.
        pub fn walk_declaration<'ast>(
            visitor: &mut impl $visitor<'ast>,
            declaration: &'ast $($mutability)? VariableDeclaration,
        ) {
            visitor.visit_type(&$($mutability)? declaration.declared_type);
            if let Some(initializer) = &$($mutability)? declaration.initializer {
                visitor.visit_expression(initializer, ExpressionRole::Value);
            }
        }

        /// Visits the array length of `declared_type`, then its element type.
        pub fn walk_type<'ast>(
            visitor: &mut impl $visitor<'ast>,
            declared_type: &'ast $($mutability)? Type,
        ) {
            match declared_type {
                Type::Array(element_type, length) | Type::StdArray(element_type, length) => {
                    if let Some(length) = length {
                        visitor.visit_expression($dereference(length), ExpressionRole::Value);
                    }
                    visitor.visit_type($dereference(element_type));
                }
                Type::Pointer(element_type)
                | Type::Vector(element_type)
                | Type::Map(element_type) => visitor.visit_type($dereference(element_type)),
                Type::Any | Type::Number(_) | Type::Set | Type::Pair | Type::Named(_) => {}
            }
        }

        /// Visits the children of `expression` in the order of their fields.
        pub fn walk_expression<'ast>(
            visitor: &mut impl $visitor<'ast>,
            expression: &'ast $($mutability)? Expression,
        ) {
            match &$($mutability)? expression.kind {
                ExpressionKind::Field(base, _) | ExpressionKind::Deref(base) => {
                    visitor.visit_expression(base, ExpressionRole::Base);
                }
                ExpressionKind::Index(base, index) => {
                    visitor.visit_expression(base, ExpressionRole::Base);
                    visitor.visit_expression(index, ExpressionRole::Value);
                }
                ExpressionKind::Slice(base, [start, stop, step]) => {
                    visitor.visit_expression(base, ExpressionRole::Base);
                    for bound in [start, stop, step].into_iter().flatten() {
                        visitor.visit_expression(bound, ExpressionRole::Value);
                    }
                }
                ExpressionKind::Unary(UnaryOperator::Not, operand) => {
                    visitor.visit_expression(operand, ExpressionRole::Condition);
                }
                ExpressionKind::Unary(_, operand) => {
                    visitor.visit_expression(operand, ExpressionRole::Operand);
                }
                ExpressionKind::Binary(_, left, right) => {
                    visitor.visit_expression(left, ExpressionRole::Operand);
                    visitor.visit_expression(right, ExpressionRole::Operand);
                }
                ExpressionKind::And(left, right) | ExpressionKind::Or(left, right) => {
                    visitor.visit_expression(left, ExpressionRole::Condition);
                    visitor.visit_expression(right, ExpressionRole::Condition);
                }
                ExpressionKind::Conditional { condition, then_branch, else_branch } => {
                    visitor.visit_expression(condition, ExpressionRole::Condition);
                    visitor.visit_expression(then_branch, ExpressionRole::Value);
                    visitor.visit_expression(else_branch, ExpressionRole::Value);
                }
                ExpressionKind::Assign { target, value, .. } => {
                    visitor.visit_expression(target, ExpressionRole::Target);
                    visitor.visit_expression(value, ExpressionRole::Value);
                }
                ExpressionKind::MultiAssign { targets, value } => {
                    walk_expressions(visitor, targets, ExpressionRole::Target);
                    visitor.visit_expression(value, ExpressionRole::Value);
                }
                ExpressionKind::Increment { target, .. } | ExpressionKind::AddressOf(target) => {
                    visitor.visit_expression(target, ExpressionRole::Target);
                }
                ExpressionKind::Call(callee, arguments) => {
                    visitor.visit_expression(callee, ExpressionRole::Callee);
                    for CallArgument { value, .. } in arguments {
                        visitor.visit_expression(value, ExpressionRole::Value);
                    }
                }
                ExpressionKind::Sequence(elements)
                | ExpressionKind::CollectionLiteral(_, elements)
                | ExpressionKind::Opaque(elements) => {
                    walk_expressions(visitor, elements, ExpressionRole::Value);
                }
                ExpressionKind::DesignatedInitializer(_, value)
                | ExpressionKind::NewObject(value) => {
                    visitor.visit_expression(value, ExpressionRole::Value);
                }
                ExpressionKind::Comprehension { elements, clauses, .. } => {
                    walk_expressions(visitor, elements, ExpressionRole::Value);
                    for clause in clauses {
                        visitor.visit_comprehension_clause(clause);
                    }
                }
                ExpressionKind::Quantifier { predicate, clauses, .. } => {
                    visitor.visit_expression(predicate, ExpressionRole::Condition);
                    for clause in clauses {
                        visitor.visit_comprehension_clause(clause);
                    }
                }
                ExpressionKind::Construct(declared_type, arguments)
                | ExpressionKind::NewArray(declared_type, arguments) => {
                    visitor.visit_type(declared_type);
                    walk_expressions(visitor, arguments, ExpressionRole::Value);
                }
                ExpressionKind::Cast(target_type, operand) => {
                    visitor.visit_type(target_type);
                    visitor.visit_expression(operand, ExpressionRole::Operand);
                }
                ExpressionKind::SizeOf(operand, operand_type) => {
                    if let Some(operand) = operand {
                        visitor.visit_expression(operand, ExpressionRole::Operand);
                    }
                    visitor.visit_type(operand_type);
                }
                ExpressionKind::Lambda(function) => visitor.visit_function($dereference(function)),
                ExpressionKind::Int(_)
                | ExpressionKind::Float(_)
                | ExpressionKind::Bool(_)
                | ExpressionKind::StringLiteral(_)
                | ExpressionKind::Null
                | ExpressionKind::Identifier(_)
                | ExpressionKind::Unsupported => {}
            }
        }

        /// Visits each of `expressions` in order, with the same `role`.
        fn walk_expressions<'ast>(
            visitor: &mut impl $visitor<'ast>,
            expressions: &'ast $($mutability)? [Expression],
            role: ExpressionRole,
        ) {
            for expression in expressions {
                visitor.visit_expression(expression, role);
            }
        }

        /// Visits the target and iterable of a `for` clause, or the condition of an `if` clause.
        pub fn walk_comprehension_clause<'ast>(
            visitor: &mut impl $visitor<'ast>,
            clause: &'ast $($mutability)? ComprehensionClause,
        ) {
            match clause {
                ComprehensionClause::For(target, iterable) => {
                    visitor.visit_expression(target, ExpressionRole::Target);
                    visitor.visit_expression(iterable, ExpressionRole::Value);
                }
                ComprehensionClause::If(condition) => {
                    visitor.visit_expression(condition, ExpressionRole::Condition);
                }
            }
        }
    };
}

/// The traversal by shared reference.
pub mod visit {
    use super::ExpressionRole;
    use crate::interpreter::ast::nodes::*;
    use crate::interpreter::ast::operators::UnaryOperator;

    define_visitor!(Visitor, std::rc::Rc::as_ref);
}

/// The traversal by mutable reference. It clones a node behind a shared `Rc` before visiting it, so
/// an edit never affects another owner of that node.
pub mod mut_visit {
    use super::ExpressionRole;
    use crate::interpreter::ast::nodes::*;
    use crate::interpreter::ast::operators::UnaryOperator;

    define_visitor!(MutVisitor, std::rc::Rc::make_mut, mut);
}
