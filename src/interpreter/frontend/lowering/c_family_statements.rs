//! Lowers the statements of C, C++ and Java.

use super::builder::AstBuilder;
use super::exceptions::parse_exception_filter;
use crate::interpreter::ast::{
    ExceptionHandler, Expression, ExpressionKind, LoopKind, LoopStatement, Span, Statement,
    StatementKind, SwitchCase,
};
use crate::interpreter::frontend::syntax_node::SyntaxNode;

impl AstBuilder {
    pub(super) fn lower_statements(&mut self, nodes: Vec<SyntaxNode>) -> Vec<Statement> {
        nodes
            .into_iter()
            .map(|node| self.lower_c_family_statement(node, None).with_span(node.span()))
            .collect()
    }

    /// Lowers the statement in the field `field_name` of `node`. Returns an empty list if the field
    /// is absent.
    pub(super) fn lower_body(&mut self, node: SyntaxNode, field_name: &str) -> Vec<Statement> {
        self.lower_statements(Vec::from_iter(node.find_field(field_name)))
    }

    /// Lowers the statement `node`. `label` is the label before it, which only a loop keeps.
    fn lower_c_family_statement(&mut self, node: SyntaxNode, label: Option<&str>) -> StatementKind {
        match node.kind() {
            "compound_statement" | "block" | "constructor_body" | "else_clause"
            | "finally_clause" => {
                StatementKind::Block(self.lower_statements(node.named_children()))
            }
            "expression_statement" | "explicit_constructor_invocation" => {
                self.lower_c_family_expression_statement(node)
            }
            ";" | "using_declaration" | "static_assert_declaration" => {
                StatementKind::Block(Vec::new())
            }
            "declaration" => self.lower_c_declaration(node),
            "local_variable_declaration" => {
                StatementKind::Declaration(self.lower_java_variables(node))
            }
            "if_statement" => StatementKind::If {
                condition: self.lower_condition(node),
                then_branch: self.lower_body(node, "consequence"),
                else_branch: self.lower_body(node, "alternative"),
            },
            "while_statement" | "do_statement" => {
                let loop_kind = LoopKind::While {
                    condition: self.lower_condition(node),
                    is_pre_test: node.kind() == "while_statement",
                    updates: Vec::new(),
                };
                self.lower_loop(node, loop_kind, label)
            }
            "for_statement" => self.lower_for_statement(node, label),
            "for_range_loop" => {
                let loop_kind = self.lower_range_for_header(node);
                self.lower_loop(node, loop_kind, label)
            }
            "enhanced_for_statement" => {
                let loop_kind = self.lower_enhanced_for_header(node);
                self.lower_loop(node, loop_kind, label)
            }
            "switch_statement" | "switch_expression" => self.lower_switch(node),
            "labeled_statement" => match node.named_children()[..] {
                [label, statement] => self.lower_c_family_statement(statement, Some(label.text())),
                _ => StatementKind::Block(Vec::new()),
            },
            "break_statement" => StatementKind::Break(find_jump_label(node)),
            "continue_statement" => StatementKind::Continue(find_jump_label(node)),
            "return_statement" => StatementKind::Return(self.lower_inner_expression(node)),
            "throw_statement" => StatementKind::Throw,
            // Java disables assertions by default.
            "assert_statement" => {
                StatementKind::Expression(ExpressionKind::Opaque(Vec::new()).with_span(node.span()))
            }
            "synchronized_statement" => StatementKind::Block(self.lower_body(node, "body")),
            "try_statement" | "try_with_resources_statement" => self.lower_c_family_try(node),
            "type_definition" | "alias_declaration" | "struct_specifier" | "class_specifier"
            | "enum_specifier" => {
                self.lower_c_item(node);
                StatementKind::Block(Vec::new())
            }
            _ => StatementKind::new_unsupported(node.span()),
        }
    }

    fn lower_c_family_expression_statement(&mut self, node: SyntaxNode) -> StatementKind {
        match node.named_children()[..] {
            [] => StatementKind::Block(Vec::new()),
            [child] if child.kind() == "switch_expression" => self.lower_switch(child),
            [child] => StatementKind::Expression(self.lower_expression(child)),
            _ => StatementKind::Expression(self.lower_expression(node)),
        }
    }

    /// Lowers the condition of `statement`. Its span excludes the parentheses, so that a step shows
    /// only the condition. An absent condition is `true`.
    fn lower_condition(&mut self, statement: SyntaxNode) -> Expression {
        let Some(condition) = statement.find_field("condition") else {
            return ExpressionKind::Bool(true).with_span(statement.span().shrink_to_start());
        };
        if !matches!(condition.kind(), "condition_clause" | "parenthesized_expression") {
            return self.lower_expression(condition);
        }
        match condition.named_children()[..] {
            [child] => self.lower_expression(child),
            _ => ExpressionKind::Unsupported.with_span(condition.span()),
        }
    }

    /// Lowers the body of the loop `node`, whose lowered header is `kind`.
    fn lower_loop(
        &mut self,
        node: SyntaxNode,
        kind: LoopKind,
        label: Option<&str>,
    ) -> StatementKind {
        StatementKind::Loop(Box::new(LoopStatement {
            label: label.map(str::to_owned),
            kind,
            body: self.lower_body(node, "body"),
            else_block: Vec::new(),
        }))
    }

    /// Lowers the three-clause `for` loop `node` to a block with its initializers and a loop.
    fn lower_for_statement(&mut self, node: SyntaxNode, label: Option<&str>) -> StatementKind {
        // The C++ and Java grammars name this field differently.
        let mut initializers = node.collect_field_nodes("initializer");
        initializers.extend(node.collect_field_nodes("init"));
        let mut statements = Vec::new();
        for initializer in initializers {
            statements.push(if initializer.kind().ends_with("declaration") {
                self.lower_c_family_statement(initializer, None).with_span(initializer.span())
            } else {
                self.lower_expression(initializer).into_statement()
            });
        }
        let loop_kind = LoopKind::While {
            condition: self.lower_condition(node),
            is_pre_test: true,
            updates: self.lower_expressions(node.collect_field_nodes("update")),
        };
        statements.push(self.lower_loop(node, loop_kind, label).with_span(node.span()));
        StatementKind::Block(statements)
    }

    fn lower_c_family_try(&mut self, node: SyntaxNode) -> StatementKind {
        let handler =
            node.named_children().into_iter().find_map(|child| self.lower_catch_clause(child));
        let body = self.lower_body(node, "body");
        let finally_block =
            self.lower_statements(Vec::from_iter(node.find_child("finally_clause")));
        StatementKind::Try { body, handler, finally_block }
    }

    /// Returns `None` unless `node` is a Java `catch` clause that matches a runtime error. C++
    /// handlers are ignored, because an out-of-bounds index throws no exception there.
    fn lower_catch_clause(&mut self, node: SyntaxNode) -> Option<ExceptionHandler> {
        let parameter = node.find_child("catch_formal_parameter")?;
        let filter = parse_exception_filter(parameter.text())?;
        Some(ExceptionHandler { filter, body: self.lower_body(node, "body") })
    }

    fn lower_switch(&mut self, node: SyntaxNode) -> StatementKind {
        let mut cases = Vec::new();
        for case in node.collect_field_children("body") {
            cases.push(self.lower_switch_case(case));
        }
        StatementKind::Switch(self.lower_condition(node), cases)
    }

    fn lower_switch_case(&mut self, case: SyntaxNode) -> SwitchCase {
        // Java has `switch_label` children, and C has one `value` field.
        let value_span = case.find_field("value").map(SyntaxNode::span);
        let mut label_nodes = Vec::new();
        let mut statement_nodes = Vec::new();
        for child in case.named_children() {
            if child.kind() == "switch_label" {
                label_nodes.extend(child.named_children());
            } else if Some(child.span()) == value_span {
                label_nodes.push(child);
            } else {
                statement_nodes.push(child);
            }
        }
        let mut body = self.lower_statements(statement_nodes);
        // Java's `case ->` does not fall through.
        if case.kind() == "switch_rule" {
            let empty_span = Span { line: case.last_line(), start: 0, end: 0 };
            body.push(StatementKind::Break(None).with_span(empty_span));
        }
        (self.lower_expressions(label_nodes), body)
    }
}

/// Returns the label of `statement`, which is a `break` or a `continue`.
fn find_jump_label(statement: SyntaxNode) -> Option<String> {
    Some(statement.last_named_child()?.text().to_owned())
}
