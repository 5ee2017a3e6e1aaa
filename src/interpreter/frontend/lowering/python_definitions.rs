//! Lowers Python's functions, lambdas and classes.

use super::builder::AstBuilder;
use crate::interpreter::Language;
use crate::interpreter::ast::{
    BindingMode, Class, ExpressionKind, Function, Span, StatementKind, VariableDeclaration,
};
use crate::interpreter::frontend::lexer::{split_words, tokenize};
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// The class of a method that is defined outside any class. No identifier can equal this name.
const IMPLICIT_CLASS_NAME: &str = "a class";

/// A decorator is supported if its text contains one of these.
const SUPPORTED_DECORATOR_SUBSTRINGS: [&str; 6] =
    ["method", "property", "setter", "jit", "override", "cache"];

impl AstBuilder {
    /// Lowers `decorated_node`, a `def` or `class` with any decorators. Returns the statement that
    /// binds a free function, and `None` for a class or a class member.
    pub(super) fn lower_python_definition(
        &mut self,
        decorated_node: SyntaxNode,
    ) -> Option<StatementKind> {
        let node = decorated_node.find_field("definition").unwrap_or(decorated_node);
        if node.kind() == "class_definition" {
            self.lower_python_class(node);
            return None;
        }
        let signature = self.lower_python_signature(node, decorated_node);
        if signature.class_name.is_none() {
            self.bind_name(&signature.name);
        }
        let function = self.lower_function(node, signature, |builder| {
            if let Some(span) = find_unsupported_function_feature(decorated_node) {
                let value = ExpressionKind::Unsupported.with_span(span);
                return vec![StatementKind::Return(Some(value)).with_span(span)];
            }
            builder.lower_python_block(node.find_field("body"))
        });
        if self.function_stack.is_empty() {
            self.unit.functions.push(function.clone());
        }
        if function.class_name.is_some() {
            return None;
        }
        Some(StatementKind::FunctionDefinition(function))
    }

    /// Returns the function `node` without its body. `decorated_node` includes its decorators.
    fn lower_python_signature(&mut self, node: SyntaxNode, decorated_node: SyntaxNode) -> Function {
        let mut parameters = self.lower_python_parameters(node);
        let is_class_method = decorated_node.has_keyword("@classmethod") && !parameters.is_empty();
        if is_class_method {
            // Each use of `cls` is lowered to the name of the class.
            parameters.remove(0);
        }
        let mut class_name = self.current_class.clone();
        if class_name.is_none()
            && parameters.first().is_some_and(|parameter| parameter.name == "self")
        {
            class_name = Some(self.define_implicit_class());
        }
        // A nested function is not a member.
        if !self.function_stack.is_empty() {
            class_name = None;
        }
        let is_static = is_class_method || decorated_node.has_keyword("@staticmethod");
        Function {
            name: node.field_text("name").to_owned(),
            is_method: class_name.is_some() && !is_static,
            class_name,
            parameters,
            ..Function::default()
        }
    }

    /// Defines the class [`IMPLICIT_CLASS_NAME`] unless it exists, and returns its name.
    fn define_implicit_class(&mut self) -> String {
        let name = IMPLICIT_CLASS_NAME.to_owned();
        if !self.has_class(&name) {
            self.unit.classes.push(Class { name: name.clone(), ..Class::default() });
        }
        name
    }

    pub(super) fn lower_python_lambda(&mut self, node: SyntaxNode) -> ExpressionKind {
        let parameters = self.lower_python_parameters(node);
        let signature = Function { parameters, ..Function::default() };
        let function = self.lower_function(node, signature, |builder| {
            let value = *builder.lower_field_expression(node, "body");
            vec![StatementKind::Return(Some(value)).with_span(node.span())]
        });
        ExpressionKind::Lambda(function)
    }

    /// Lowers the parameters of `function`, without `**kwargs` and the separators `*` and `/`.
    fn lower_python_parameters(&mut self, function: SyntaxNode) -> Vec<VariableDeclaration> {
        let mut parameters = Vec::new();
        for node in function.collect_field_children("parameters") {
            let text = node.text();
            if text.starts_with("**") {
                continue;
            }
            let Some(name) = split_words(text).next() else { continue };
            let binding_mode =
                if text.starts_with('*') { BindingMode::Variadic } else { BindingMode::Value };
            parameters.push(VariableDeclaration {
                initializer: self.lower_optional_field(node, "value"),
                binding_mode,
                span: node.span(),
                ..VariableDeclaration::new_untyped(name)
            });
        }
        parameters
    }

    fn lower_python_class(&mut self, node: SyntaxNode) {
        let class = Class {
            name: node.field_text("name").to_owned(),
            base_name: split_words(node.field_text("superclasses")).last().map(str::to_owned),
            fields: Vec::new(),
        };
        // The methods of a local class are lowered like those of a top-level class.
        let enclosing_functions = std::mem::take(&mut self.function_stack);
        self.define_class(class, |builder| {
            for member in node.collect_field_children("body") {
                if let Some(assignment) = member.find_child("assignment") {
                    builder.lower_class_attribute(assignment);
                } else {
                    // Definitions are added to the unit. Any other statement is discarded.
                    builder.lower_python_statement(member);
                }
            }
        });
        self.function_stack = enclosing_functions;
    }

    /// Lowers `assignment` in a class body. With a type annotation it is an instance field, as in a
    /// data class. Otherwise it is a static field.
    fn lower_class_attribute(&mut self, assignment: SyntaxNode) {
        let field = VariableDeclaration {
            initializer: self.lower_optional_field(assignment, "right"),
            is_static: assignment.find_field("type").is_none(),
            span: assignment.span(),
            ..VariableDeclaration::new_untyped(assignment.field_text("left"))
        };
        self.add_fields(vec![field], assignment.span());
    }
}

/// Returns the class that `assignment` defines if it has the form
/// `Cell = namedtuple("Cell", "row col")`.
pub(super) fn lower_named_tuple(assignment: SyntaxNode) -> Option<Class> {
    let call = assignment.find_field("right")?;
    if !call.field_text("function").ends_with("namedtuple") {
        return None;
    }
    let [_, field_names] = call.collect_field_children("arguments")[..] else { return None };
    Some(Class {
        name: assignment.field_text("left").to_owned(),
        base_name: None,
        fields: split_words(field_names.text()).map(VariableDeclaration::new_untyped).collect(),
    })
}

/// Returns the span of the first unsupported decorator of `definition`, or of `definition` itself
/// if it contains `yield`. Both change the semantics of a call.
fn find_unsupported_function_feature(definition: SyntaxNode) -> Option<Span> {
    for child in definition.named_children() {
        if child.kind() == "decorator" && !is_supported_decorator(child.text()) {
            return Some(child.span());
        }
    }
    if tokenize(definition.text(), Language::Python).any(|token| token == "yield") {
        return Some(definition.span());
    }
    None
}

fn is_supported_decorator(decorator: &str) -> bool {
    SUPPORTED_DECORATOR_SUBSTRINGS.iter().any(|substring| decorator.contains(substring))
}
