//! Lowers the expressions that are specific to Java.

use super::builder::AstBuilder;
use super::java_types::{add_array_dimensions, lower_java_type};
use super::literals::{parse_char_literal, parse_number_literal, parse_string_literal};
use crate::interpreter::ast::{
    CONSTRUCTOR_NAME, CallArgument, Expression, ExpressionKind, Function, StatementKind, Type,
    VariableDeclaration,
};
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

impl AstBuilder {
    pub(super) fn lower_java_expression(&mut self, node: SyntaxNode) -> ExpressionKind {
        match node.kind() {
            "character_literal" => parse_char_literal(node.text()),
            "string_literal" => parse_string_literal(node.text()),
            kind if kind.ends_with("integer_literal") || kind.ends_with("point_literal") => {
                parse_number_literal(node.text())
            }
            "super" => ExpressionKind::Identifier("super".to_owned()),
            "field_access" => ExpressionKind::Field(
                self.lower_field_expression(node, "object"),
                node.field_text("field").to_owned(),
            ),
            "array_access" => ExpressionKind::Index(
                self.lower_field_expression(node, "array"),
                self.lower_field_expression(node, "index"),
            ),
            "cast_expression" => ExpressionKind::Cast(
                lower_java_type(node.find_field("type")),
                self.lower_field_expression(node, "value"),
            ),
            "method_invocation" | "explicit_constructor_invocation" => self.lower_java_call(node),
            "array_creation_expression" => self.lower_array_creation(node),
            "object_creation_expression" => self.lower_object_creation(node),
            "lambda_expression" => self.lower_java_lambda(node),
            "method_reference" | "class_literal" => ExpressionKind::Opaque(Vec::new()),
            _ => self.lower_c_family_expression(node),
        }
    }

    /// Lowers `node`, which is a method call, `this(...)` or `super(...)`.
    fn lower_java_call(&mut self, node: SyntaxNode) -> ExpressionKind {
        let name = node.field_text("name").to_owned();
        let callee = if let Some(object) = self.lower_optional_field(node, "object") {
            ExpressionKind::Field(object.into(), name)
        } else {
            match node.field_text("constructor") {
                "this" => {
                    let this = Expression::new_identifier("this", node.span());
                    ExpressionKind::Field(this.into(), CONSTRUCTOR_NAME.to_owned())
                }
                "super" => ExpressionKind::Identifier("super".to_owned()),
                _ => ExpressionKind::Identifier(name),
            }
        };
        let arguments = CallArgument::from_positional(self.lower_arguments(node));
        ExpressionKind::Call(callee.with_span(node.span()).into(), arguments)
    }

    /// Lowers `new int[n][]` to an allocation, and `new int[] {1, 2}` to its initializer list.
    fn lower_array_creation(&mut self, node: SyntaxNode) -> ExpressionKind {
        if let Some(initializer) = self.lower_optional_field(node, "value") {
            return initializer.kind;
        }
        let mut element_type = lower_java_type(node.find_field("type"));
        let mut lengths = Vec::new();
        for dimension in node.collect_field_nodes("dimensions") {
            if dimension.kind() == "dimensions_expr" {
                lengths.extend(self.lower_inner_expression(dimension));
            } else {
                element_type = add_array_dimensions(element_type, dimension.text());
            }
        }
        ExpressionKind::NewArray(element_type, lengths)
    }

    /// Lowers `new T(...)`.
    fn lower_object_creation(&mut self, node: SyntaxNode) -> ExpressionKind {
        // A method of an anonymous class, such as an event listener, may start the recursion.
        if let Some(class_body) = node.find_child("class_body") {
            let enclosing_functions = std::mem::take(&mut self.function_stack);
            self.lower_java_members(class_body);
            self.function_stack = enclosing_functions;
        }
        let arguments = self.lower_arguments(node);
        let object_type = lower_java_type(node.find_field("type"));
        // The integer argument of a collection's constructor is its capacity, not its length.
        let creates_empty_collection =
            matches!(arguments[..], [] | [Expression { kind: ExpressionKind::Int(_), .. }]);
        match object_type {
            Type::Vector(_) | Type::Map(_) | Type::Set if creates_empty_collection => {
                ExpressionKind::Construct(object_type, Vec::new())
            }
            Type::Vector(_) => ExpressionKind::new_call("ArrayList", arguments, node.span()),
            _ => ExpressionKind::Construct(object_type, arguments),
        }
    }

    fn lower_java_lambda(&mut self, node: SyntaxNode) -> ExpressionKind {
        let parameter_list = node.find_field("parameters").unwrap_or(node);
        let parameters = parameter_list
            .text()
            .split(',')
            .filter_map(|parameter| split_words(parameter).last())
            .map(VariableDeclaration::new_untyped)
            .collect();
        let signature = Function { parameters, ..Function::default() };
        let function = self.lower_function(node, signature, |builder| {
            if let Some(body) = node.find_field("body")
                && body.kind() != "block"
            {
                let value = builder.lower_expression(body);
                return vec![StatementKind::Return(Some(value)).with_span(body.span())];
            }
            builder.lower_body(node, "body")
        });
        ExpressionKind::Lambda(function)
    }
}
