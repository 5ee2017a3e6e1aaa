//! Lowers Java's classes, methods and variable declarations.

use super::builder::{AstBuilder, create_this_parameter};
use super::java_types::{add_array_dimensions, lower_java_type};
use crate::interpreter::ast::{
    BindingMode, CONSTRUCTOR_NAME, Class, ExpressionKind, Function, LoopKind, VariableDeclaration,
};
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

impl AstBuilder {
    /// Lowers the members of `parent`, a file or a class body. A method outside a class becomes a
    /// free function.
    pub(super) fn lower_java_members(&mut self, parent: SyntaxNode) {
        for member in parent.named_children() {
            match member.kind() {
                "class_declaration"
                | "interface_declaration"
                | "record_declaration"
                | "enum_declaration" => self.lower_java_class(member),
                "field_declaration" | "local_variable_declaration" | "constant_declaration" => {
                    let mut fields = self.lower_java_variables(member);
                    // The constants of an interface are implicitly static.
                    for field in &mut fields {
                        field.is_static |= member.kind() == "constant_declaration";
                    }
                    self.add_fields(fields, member.span());
                }
                "method_declaration" | "constructor_declaration"
                    if member.find_field("body").is_some() =>
                {
                    self.lower_java_method(member);
                }
                "static_initializer" => {
                    for statement in self.lower_statements(member.named_children()) {
                        self.add_top_level_statement(statement);
                    }
                }
                "enum_body_declarations" | "ERROR" => self.lower_java_members(member),
                _ => {}
            }
        }
    }

    /// Defines the class, interface, record or enum `node`.
    fn lower_java_class(&mut self, node: SyntaxNode) {
        let class = Class {
            name: node.field_text("name").to_owned(),
            // The first word is `extends`.
            base_name: split_words(node.field_text("superclass")).nth(1).map(str::to_owned),
            // The components of a record have the syntax of parameters.
            fields: self.lower_java_parameters(node),
        };
        let enum_constants = node
            .collect_field_children("body")
            .into_iter()
            .filter(|member| member.kind() == "enum_constant")
            .map(lower_enum_constant)
            .collect();
        self.define_class(class, |builder| {
            builder.add_fields(enum_constants, node.span());
            if let Some(body) = node.find_field("body") {
                builder.lower_java_members(body);
            }
        });
    }

    /// Lowers the `parameters` field of `node`.
    fn lower_java_parameters(&mut self, node: SyntaxNode) -> Vec<VariableDeclaration> {
        let mut parameters = Vec::new();
        for parameter in node.collect_field_children("parameters") {
            // Only `int... values` has a declarator child.
            parameters.push(match parameter.find_child("variable_declarator") {
                Some(declarator) => VariableDeclaration {
                    binding_mode: BindingMode::Variadic,
                    ..VariableDeclaration::new_untyped(declarator.text())
                },
                None => self.lower_java_variable(parameter, parameter),
            });
        }
        parameters
    }

    fn lower_java_method(&mut self, node: SyntaxNode) {
        let mut parameters = self.lower_java_parameters(node);
        let is_method = self.current_class.is_some() && !node.has_keyword("static");
        if is_method {
            parameters.insert(0, create_this_parameter());
        }
        let name = match node.kind() {
            "constructor_declaration" => CONSTRUCTOR_NAME,
            _ => node.field_text("name"),
        };
        let signature = Function {
            name: name.to_owned(),
            class_name: self.current_class.clone(),
            is_method,
            parameters,
            return_type: lower_java_type(node.find_field("type")).numeric_type(),
            ..Function::default()
        };
        let function =
            self.lower_function(node, signature, |builder| builder.lower_body(node, "body"));
        self.unit.functions.push(function);
    }

    /// Lowers one variable. `declaration` has its type and modifiers, and `declarator` has its name
    /// and initializer. They are the same node for a parameter or a loop variable.
    fn lower_java_variable(
        &mut self,
        declaration: SyntaxNode,
        declarator: SyntaxNode,
    ) -> VariableDeclaration {
        let name = declarator.field_text("name");
        let base_type = lower_java_type(declaration.find_field("type"));
        if declaration.has_keyword("final") {
            self.unit.constants.push((name.to_owned(), declarator.span()));
        }
        VariableDeclaration {
            name: name.to_owned(),
            declared_type: add_array_dimensions(base_type, declarator.field_text("dimensions")),
            initializer: self.lower_optional_field(declarator, "value"),
            binding_mode: BindingMode::Value,
            is_static: declaration.has_keyword("static"),
            span: declarator.find_field("name").unwrap_or(declarator).span(),
        }
    }

    /// Lowers each variable of `declaration`.
    pub(super) fn lower_java_variables(
        &mut self,
        declaration: SyntaxNode,
    ) -> Vec<VariableDeclaration> {
        declaration
            .collect_field_nodes("declarator")
            .into_iter()
            .map(|declarator| self.lower_java_variable(declaration, declarator))
            .collect()
    }

    /// Lowers the header of the loop `node`, which has the form `for (int item : items)`.
    pub(super) fn lower_enhanced_for_header(&mut self, node: SyntaxNode) -> LoopKind {
        let mut variable = self.lower_java_variable(node, node);
        // The `value` field of this node is the iterable, not an initializer.
        variable.initializer = None;
        LoopKind::ForEach {
            declarations: vec![variable],
            target: *self.lower_field_expression(node, "name"),
            iterable: *self.lower_field_expression(node, "value"),
        }
    }
}

/// Lowers the enum constant `node` to a static field whose value is its name as a string.
fn lower_enum_constant(node: SyntaxNode) -> VariableDeclaration {
    let name = node.field_text("name");
    VariableDeclaration {
        initializer: Some(ExpressionKind::StringLiteral(name.to_owned()).with_span(node.span())),
        is_static: true,
        ..VariableDeclaration::new_untyped(name)
    }
}
