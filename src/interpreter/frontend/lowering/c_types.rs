//! Lowers the type specifiers and declarators of C and C++.

use std::rc::Rc;

use super::builder::AstBuilder;
use crate::interpreter::ast::{
    BinaryOperator, BindingMode, Class, Expression, ExpressionKind, NumericType, Type,
    VariableDeclaration,
};
use crate::interpreter::frontend::c_type_names::parse_numeric_type;
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::preprocessor::POINTER_SUFFIX;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// The components of a declarator such as `*Board::rows[8]`.
pub(super) struct Declarator<'a> {
    /// For a function, its name and return type.
    pub declaration: VariableDeclaration,
    /// Present if the declarator has the syntax of a function.
    pub parameter_list: Option<SyntaxNode<'a>>,
    /// The class or namespace before `::`.
    pub scope: Option<String>,
}

impl AstBuilder {
    /// Lowers the `type` field of `node`.
    pub(super) fn lower_c_type_field(&mut self, node: SyntaxNode) -> Type {
        self.lower_c_type(node.find_field("type"))
    }

    /// Lowers the type specifier `node`, and defines any class or enum whose body it contains.
    /// Returns [`Type::Any`] for `None`.
    pub(super) fn lower_c_type(&mut self, node: Option<SyntaxNode>) -> Type {
        let Some(node) = node else { return Type::Any };
        match node.kind() {
            "type_descriptor" => self.lower_typed_declarator(node).declaration.declared_type,
            "qualified_identifier" => self.lower_c_type(node.find_field("name")),
            "template_type" | "template_function" => self.lower_template_type(node),
            "struct_specifier" | "class_specifier" => self.lower_c_class(node),
            "enum_specifier" => self.lower_c_enum(node),
            _ => self.resolve_c_type_name(node.text()),
        }
    }

    fn resolve_c_type_name(&self, name: &str) -> Type {
        if name.ends_with(POINTER_SUFFIX) {
            Type::Pointer(Rc::default())
        } else if let Some(aliased_type) = self.type_aliases.get(name) {
            aliased_type.clone()
        } else if let Some(numeric_type) = parse_numeric_type(name) {
            Type::Number(numeric_type)
        } else if matches!(name, "auto" | "void") {
            Type::Any
        } else {
            Type::Named(name.to_owned())
        }
    }

    /// Lowers `node`, a template instantiation such as `vector<int>`.
    fn lower_template_type(&mut self, node: SyntaxNode) -> Type {
        let arguments = node.collect_field_children("arguments");
        let first_argument = arguments.first().copied();
        let second_argument = arguments.get(1).copied();
        match node.field_text("name") {
            "vector" | "deque" | "list" | "stack" | "queue" => {
                Type::Vector(Rc::new(self.lower_c_type(first_argument)))
            }
            "array" => {
                let element_type = self.lower_c_type(first_argument);
                let length = second_argument.map(|length| self.lower_expression(length));
                Type::StdArray(Rc::new(element_type), length.map(Rc::new))
            }
            "map" | "unordered_map" => Type::Map(Rc::new(self.lower_c_type(second_argument))),
            "set" | "unordered_set" => Type::Set,
            "pair" | "tuple" => Type::Pair,
            "function" => Type::Any,
            name => Type::Named(name.to_owned()),
        }
    }

    /// Returns the type of the struct or class specifier `node`, and defines it if it has a body.
    fn lower_c_class(&mut self, node: SyntaxNode) -> Type {
        let name = match node.find_field("name") {
            Some(name) => name.text().to_owned(),
            // An anonymous struct is identified by its byte offset.
            None => format!("struct at {}", node.span().start),
        };
        if let Some(body) = node.find_field("body") {
            let base = node.find_child("base_class_clause").and_then(SyntaxNode::last_named_child);
            let class = Class {
                name: name.clone(),
                base_name: base.map(|base| base.text().to_owned()),
                fields: Vec::new(),
            };
            self.define_class(class, |builder| builder.lower_c_members(body));
        }
        Type::Named(name)
    }

    /// Defines the enum `node` as an alias of `int`, and its enumerators as global constants.
    fn lower_c_enum(&mut self, node: SyntaxNode) -> Type {
        let enum_type = Type::Number(NumericType::Int);
        self.type_aliases.insert(node.field_text("name").to_owned(), enum_type.clone());
        let mut implicit_value = ExpressionKind::Int(0).with_span(node.span());
        for enumerator in node.collect_field_children("body") {
            let name = enumerator.field_text("name");
            let span = enumerator.span();
            let value = self.lower_optional_field(enumerator, "value").unwrap_or(implicit_value);
            let declaration = VariableDeclaration {
                initializer: Some(value),
                span,
                ..VariableDeclaration::new_untyped(name)
            };
            self.unit.constants.push((name.to_owned(), span));
            self.add_top_level_declaration(None, declaration, span);
            implicit_value = ExpressionKind::Binary(
                BinaryOperator::Add,
                Expression::new_identifier(name, span).into(),
                ExpressionKind::Int(1).with_span(span).into(),
            )
            .with_span(span);
        }
        enum_type
    }

    /// Lowers the `declarator` field of `node`, with its `type` field as the base type.
    pub(super) fn lower_typed_declarator<'a>(&mut self, node: SyntaxNode<'a>) -> Declarator<'a> {
        let base_type = self.lower_c_type_field(node);
        self.lower_declarator(node.find_field("declarator"), base_type)
    }

    /// Lowers the declarator `outermost_node`. Declarators nest from the outside in, and each level
    /// wraps the type derived so far, starting from `base_type`.
    pub(super) fn lower_declarator<'a>(
        &mut self,
        outermost_node: Option<SyntaxNode<'a>>,
        base_type: Type,
    ) -> Declarator<'a> {
        let mut declaration =
            VariableDeclaration { declared_type: base_type, ..VariableDeclaration::default() };
        let mut parameter_list = None;
        let mut scope = None;
        let mut next_node = outermost_node;
        while let Some(node) = next_node {
            next_node = node.find_field("declarator");
            match node.kind().trim_start_matches("abstract_") {
                "init_declarator" => {}
                "pointer_declarator" => {
                    declaration.declared_type = Type::Pointer(Rc::new(declaration.declared_type));
                }
                "array_declarator" => {
                    let length = self.lower_optional_field(node, "size").map(Rc::new);
                    declaration.declared_type =
                        Type::Array(Rc::new(declaration.declared_type), length);
                }
                "function_declarator" => parameter_list = node.find_field("parameters"),
                "reference_declarator" => {
                    declaration.binding_mode = BindingMode::Reference;
                    next_node = node.last_named_child();
                }
                "parenthesized_declarator" => next_node = node.last_named_child(),
                "qualified_identifier" => {
                    scope = split_words(node.field_text("scope")).next().map(str::to_owned);
                    next_node = node.find_field("name");
                }
                _ => {
                    declaration.name = node.text().to_owned();
                    declaration.span = node.span();
                }
            }
        }
        Declarator { declaration, parameter_list, scope }
    }
}
