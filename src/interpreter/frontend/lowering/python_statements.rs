//! Lowers the statements of Python 2 and 3.

use super::builder::AstBuilder;
use super::exceptions::parse_exception_filter;
use super::python_definitions::lower_named_tuple;
use crate::interpreter::ast::{
    CollectionKind, ExceptionFilter, ExceptionHandler, Expression, ExpressionKind, LoopKind,
    LoopStatement, Statement, StatementKind,
};
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::syntax_node::SyntaxNode;
use crate::interpreter::limits::MAX_NESTING_DEPTH;

impl AstBuilder {
    pub(super) fn lower_python_module(&mut self, root: SyntaxNode) {
        for statement in self.lower_python_block(Some(root)) {
            self.add_top_level_statement(statement);
        }
    }

    /// Lowers the statements of `block`. Returns an empty list for `None`.
    pub(super) fn lower_python_block(&mut self, block: Option<SyntaxNode>) -> Vec<Statement> {
        let mut statements = Vec::new();
        for node in block.map_or_default(SyntaxNode::named_children) {
            if let Some(kind) = self.lower_python_statement(node) {
                statements.push(kind.with_span(node.span()));
            }
        }
        statements
    }

    /// Lowers the statement `node`. Returns `None` if it has no effect at run time.
    pub(super) fn lower_python_statement(&mut self, node: SyntaxNode) -> Option<StatementKind> {
        let span = node.span();
        let kind = match node.kind() {
            "expression_statement" => self.lower_python_expression_statement(node)?,
            "print_statement" => {
                let arguments = self.lower_expressions(node.collect_field_nodes("argument"));
                StatementKind::Expression(ExpressionKind::Opaque(arguments).with_span(span))
            }
            "pass_statement" => StatementKind::Expression(ExpressionKind::Null.with_span(span)),
            "assert_statement" => {
                let condition = self.lower_expression(*node.named_children().first()?);
                let call = ExpressionKind::new_call("assert", vec![condition], span);
                StatementKind::Expression(call.with_span(span))
            }
            "delete_statement" if let Some(subscript) = node.find_child("subscript") => {
                let mutation = self.lower_unsupported_list_mutation(subscript);
                StatementKind::Expression(mutation.with_span(span))
            }
            "if_statement" => self.lower_python_if(node),
            "while_statement" | "for_statement" => self.lower_python_loop(node),
            "match_statement" if let Some(statements) = self.lower_match_statement(node) => {
                StatementKind::Block(statements)
            }
            "break_statement" => StatementKind::Break(None),
            "continue_statement" => StatementKind::Continue(None),
            "return_statement" => StatementKind::Return(self.lower_inner_expression(node)),
            "raise_statement" => StatementKind::Throw,
            "try_statement" => self.lower_python_try(node),
            "with_statement" => self.lower_with_statement(node)?,
            "global_statement" | "nonlocal_statement" => {
                self.record_scope_declaration(node);
                return None;
            }
            "import_statement" | "import_from_statement" | "future_import_statement" => {
                self.record_imported_names(node);
                return None;
            }
            "decorated_definition" | "function_definition" | "class_definition" => {
                self.lower_python_definition(node)?
            }
            _ => StatementKind::new_unsupported(span),
        };
        Some(kind)
    }

    /// Lowers the expression statement `node`. Returns `None` for a docstring, an annotation without
    /// a value, or a `namedtuple` definition.
    fn lower_python_expression_statement(&mut self, node: SyntaxNode) -> Option<StatementKind> {
        let [child] = node.named_children()[..] else {
            let tuple = self.lower_collection_literal(node, CollectionKind::Tuple);
            return Some(StatementKind::Expression(tuple.with_span(node.span())));
        };
        let is_annotation = child.kind() == "assignment" && child.find_field("right").is_none();
        if is_annotation || child.kind() == "string" {
            return None;
        }
        if let Some(class) = lower_named_tuple(child) {
            self.unit.classes.push(class);
            return None;
        }
        Some(StatementKind::Expression(self.lower_expression(child)))
    }

    /// Lowers the `if` statement `node`, nesting each `elif` in the preceding `else` branch.
    fn lower_python_if(&mut self, node: SyntaxNode) -> StatementKind {
        let clauses = node.collect_field_nodes("alternative");
        let mut else_branch = Vec::new();
        for &clause in clauses.iter().take(MAX_NESTING_DEPTH).rev() {
            else_branch = if clause.kind() == "elif_clause" {
                vec![self.lower_if_clause(clause, else_branch).with_span(clause.span())]
            } else {
                self.lower_python_block(clause.find_field("body"))
            };
        }
        if clauses.len() > MAX_NESTING_DEPTH {
            return StatementKind::new_unsupported(node.span());
        }
        self.lower_if_clause(node, else_branch)
    }

    /// Lowers the condition and body of `node`, an `if` or `elif`, and attaches `else_branch`.
    fn lower_if_clause(&mut self, node: SyntaxNode, else_branch: Vec<Statement>) -> StatementKind {
        StatementKind::If {
            condition: *self.lower_field_expression(node, "condition"),
            then_branch: self.lower_python_block(node.find_field("consequence")),
            else_branch,
        }
    }

    fn lower_python_loop(&mut self, node: SyntaxNode) -> StatementKind {
        let kind = if node.kind() == "while_statement" {
            let condition = *self.lower_field_expression(node, "condition");
            LoopKind::While { condition, is_pre_test: true, updates: Vec::new() }
        } else {
            let target = *self.lower_field_expression(node, "left");
            self.bind_target_names(&target);
            let iterable = *self.lower_field_expression(node, "right");
            LoopKind::ForEach { declarations: Vec::new(), target, iterable }
        };
        let else_body = node.find_field("alternative").and_then(|clause| clause.find_field("body"));
        let else_block = self.lower_python_block(else_body);
        let body = self.lower_python_block(node.find_field("body"));
        StatementKind::Loop(Box::new(LoopStatement { label: None, kind, body, else_block }))
    }

    /// Lowers the `try` statement `node`, appending its `else` clause to its body.
    fn lower_python_try(&mut self, node: SyntaxNode) -> StatementKind {
        let else_clause = node.find_child("else_clause");
        let mut body = self.lower_python_block(node.find_field("body"));
        body.extend(self.lower_clause_block(else_clause));
        let mut handler =
            node.named_children().into_iter().find_map(|child| self.lower_except_clause(child));
        // The handler must not catch errors of the `else` clause, which is now part of the body.
        if else_clause.is_some()
            && let Some(handler) = &mut handler
        {
            handler.filter = ExceptionFilter::OtherErrors;
        }
        let finally_block = self.lower_clause_block(node.find_child("finally_clause"));
        StatementKind::Try { body, handler, finally_block }
    }

    /// Returns `None` unless `node` is an `except` clause that matches a runtime error.
    fn lower_except_clause(&mut self, node: SyntaxNode) -> Option<ExceptionHandler> {
        if node.kind() != "except_clause" {
            return None;
        }
        let filter = match node.find_field("value") {
            Some(exception_types) => parse_exception_filter(exception_types.text())?,
            None => ExceptionFilter::All,
        };
        Some(ExceptionHandler { filter, body: self.lower_clause_block(Some(node)) })
    }

    /// Lowers the block of `clause`. Returns an empty list for `None`.
    fn lower_clause_block(&mut self, clause: Option<SyntaxNode>) -> Vec<Statement> {
        self.lower_python_block(clause.and_then(|clause| clause.find_child("block")))
    }

    /// Lowers the `with` statement `node` to a block that first assigns an unknown value to each
    /// `as` target. The context managers are not evaluated.
    fn lower_with_statement(&mut self, node: SyntaxNode) -> Option<StatementKind> {
        let span = node.span();
        let mut targets = Vec::new();
        for item in node.find_child("with_clause")?.named_children() {
            if let Some(value) = item.find_field("value")
                && let Some(alias) = value.find_field("alias")
            {
                self.bind_name(alias.text());
                targets.push(Expression::new_identifier(alias.text(), span));
            }
        }
        let value = ExpressionKind::Opaque(Vec::new()).with_span(span).into();
        let assignment = ExpressionKind::MultiAssign { targets, value }.with_span(span);
        let mut statements = vec![assignment.into_statement()];
        statements.extend(self.lower_python_block(node.find_field("body")));
        Some(StatementKind::Block(statements))
    }

    /// Adds the names of `node`, a `global` or `nonlocal` statement, to the enclosing function.
    fn record_scope_declaration(&mut self, node: SyntaxNode) {
        let Some(function) = self.function_stack.last_mut() else { return };
        let declared_names = match node.kind() {
            "global_statement" => &mut function.globals,
            _ => &mut function.nonlocals,
        };
        declared_names.extend(node.named_children().iter().map(|name| name.text().to_owned()));
    }

    /// Records every word of the import statement `node` as an imported name, and any `*`.
    fn record_imported_names(&mut self, node: SyntaxNode) {
        self.unit.imported_names.extend(split_words(node.text()).map(str::to_owned));
        if let Some(wildcard) = node.find_child("wildcard_import") {
            self.unit.imported_names.insert(wildcard.text().to_owned());
        }
    }
}
