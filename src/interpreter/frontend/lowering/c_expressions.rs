//! Lowers the expressions that are specific to C and C++.

use std::collections::BTreeSet;

use super::builder::AstBuilder;
use super::literals::{parse_char_literal, parse_number_literal, parse_string_literal};
use crate::interpreter::ast::{CallArgument, Expression, ExpressionKind, Function, Type};
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

const STANDARD_STREAMS: [&str; 4] = ["cin", "cout", "cerr", "clog"];

impl AstBuilder {
    pub(super) fn lower_c_expression(&mut self, node: SyntaxNode) -> ExpressionKind {
        match node.kind() {
            "number_literal" => parse_number_literal(node.text()),
            "char_literal" => parse_char_literal(node.text()),
            "string_literal" | "raw_string_literal" | "concatenated_string" => {
                parse_string_literal(node.text())
            }
            "type_identifier" | "type_descriptor" => {
                ExpressionKind::Identifier(node.text().to_owned())
            }
            "qualified_identifier" => self.lower_qualified_identifier(node),
            "field_expression" => {
                let mut object = self.lower_field_expression(node, "argument");
                if node.field_text("operator") == "->" {
                    object = ExpressionKind::Deref(object).with_span(node.span()).into();
                }
                ExpressionKind::Field(object, node.field_text("field").to_owned())
            }
            "subscript_expression" => {
                // The commas in `a[i, j]` are comma operators.
                let operands = self.lower_expressions(node.collect_field_children("indices"));
                let index = ExpressionKind::Sequence(operands).with_span(node.span());
                ExpressionKind::Index(self.lower_field_expression(node, "argument"), index.into())
            }
            "pointer_expression" if node.field_text("operator") == "&" => {
                ExpressionKind::AddressOf(self.lower_field_expression(node, "argument"))
            }
            "pointer_expression" => {
                ExpressionKind::Deref(self.lower_field_expression(node, "argument"))
            }
            "comma_expression" => {
                ExpressionKind::Sequence(self.lower_expressions(node.named_children()))
            }
            "cast_expression" | "compound_literal_expression" => {
                let target_type = self.lower_c_type_field(node);
                ExpressionKind::Cast(target_type, self.lower_field_expression(node, "value"))
            }
            "sizeof_expression" => {
                let operand = self.lower_optional_field(node, "value").map(Box::new);
                ExpressionKind::SizeOf(operand, self.lower_c_type_field(node))
            }
            "call_expression" => self.lower_c_call(node),
            "initializer_pair" => ExpressionKind::DesignatedInitializer(
                node.field_text("designator").replace('.', ""),
                self.lower_field_expression(node, "value"),
            ),
            // `std::tie(a, b) = value`
            "assignment_expression"
                if let Some(left) = node.find_field("left")
                    && left.field_text("function").trim_start_matches("std::") == "tie" =>
            {
                let target = ExpressionKind::new_tuple(self.lower_arguments(left));
                ExpressionKind::MultiAssign {
                    targets: vec![target.with_span(left.span())],
                    value: self.lower_field_expression(node, "right"),
                }
            }
            "new_expression" => self.lower_c_new_expression(node),
            "delete_expression" => ExpressionKind::Opaque(Vec::new()),
            "lambda_expression" => self.lower_c_lambda(node),
            "binary_expression" if let Some(kind) = self.lower_stream_expression(node) => kind,
            _ => self.lower_c_family_expression(node),
        }
    }

    /// Lowers `Class::name` to a field access, and `::name` to an identifier that keeps its `::`.
    /// A namespace qualifier is dropped.
    fn lower_qualified_identifier(&mut self, node: SyntaxNode) -> ExpressionKind {
        let scope = node.field_text("scope");
        let member = *self.lower_field_expression(node, "name");
        match member.kind {
            ExpressionKind::Identifier(name) if self.has_class(scope) => {
                ExpressionKind::Field(Expression::new_identifier(scope, member.span).into(), name)
            }
            ExpressionKind::Identifier(name) if scope.is_empty() => {
                ExpressionKind::Identifier(format!("::{name}"))
            }
            kind => kind,
        }
    }

    /// Lowers `node`, which has call syntax: a call, a named cast or a construction such as `int(x)`.
    fn lower_c_call(&mut self, node: SyntaxNode) -> ExpressionKind {
        let mut arguments = self.lower_arguments(node);
        let mut callee = node.find_field("function").unwrap_or(node);
        if callee.field_text("scope") == "std" {
            callee = callee.find_field("name").unwrap_or(callee);
        }
        if callee.field_text("name").ends_with("_cast")
            && let Some(operand) = arguments.pop()
        {
            let target_type = self.lower_c_type(callee.collect_field_children("arguments").pop());
            return ExpressionKind::Cast(target_type, operand.into());
        }
        let is_type_alias = self.type_aliases.contains_key(callee.text());
        if is_type_alias || matches!(callee.kind(), "primitive_type" | "template_function") {
            let callee_type = self.lower_c_type(Some(callee));
            // An unrecognized template may be a function, such as `max<int>`.
            if is_type_alias || !matches!(callee_type, Type::Named(_)) {
                return ExpressionKind::Construct(callee_type, arguments);
            }
        }
        let function = if callee.kind() == "template_function"
            && let Some(name) = callee.find_field("name")
        {
            self.lower_expression(name).into()
        } else {
            self.lower_field_expression(node, "function")
        };
        ExpressionKind::Call(function, CallArgument::from_positional(arguments))
    }

    /// Lowers `new T(...)` or `new T[n]`. An array initializer must be empty or a single 0.
    fn lower_c_new_expression(&mut self, node: SyntaxNode) -> ExpressionKind {
        let allocated_type = self.lower_c_type_field(node);
        let mut lengths = Vec::new();
        let mut next_declarator = node.find_field("declarator");
        while let Some(declarator) = next_declarator {
            lengths.push(*self.lower_field_expression(declarator, "length"));
            next_declarator = declarator.find_child("new_declarator");
        }
        let arguments = self.lower_arguments(node);
        if lengths.is_empty() {
            let value = ExpressionKind::Construct(allocated_type, arguments);
            return ExpressionKind::NewObject(value.with_span(node.span()).into());
        }
        match arguments[..] {
            [] | [Expression { kind: ExpressionKind::Int(0), .. }] => {
                ExpressionKind::NewArray(allocated_type, lengths)
            }
            _ => ExpressionKind::Unsupported,
        }
    }

    fn lower_c_lambda(&mut self, node: SyntaxNode) -> ExpressionKind {
        let parameter_list = node
            .find_field("declarator")
            .and_then(|declarator| declarator.find_field("parameters"));
        let parameters = self.lower_c_parameters(parameter_list);
        let signature = Function {
            name: self.current_variable_name.clone(),
            parameters,
            value_captures: collect_value_captures(node),
            ..Function::default()
        };
        let function =
            self.lower_function(node, signature, |builder| builder.lower_body(node, "body"));
        ExpressionKind::Lambda(function)
    }

    /// Lowers `cin >> a >> b` to assignments of unknown values, and `cout << a` to an opaque
    /// expression. Returns `None` if `node` is not a stream operation.
    fn lower_stream_expression(&mut self, node: SyntaxNode) -> Option<ExpressionKind> {
        let operator = node.field_text("operator");
        if !matches!(operator, "<<" | ">>") {
            return None;
        }
        let mut operand_nodes = Vec::new();
        let mut leftmost_node = node;
        while leftmost_node.field_text("operator") == operator {
            operand_nodes.push(leftmost_node.find_field("right")?);
            leftmost_node = leftmost_node.find_field("left")?;
        }
        operand_nodes.reverse();
        let stream_name = leftmost_node.text().trim_start_matches("std::");
        if !STANDARD_STREAMS.contains(&stream_name) && !self.stream_variables.contains(stream_name)
        {
            return None;
        }
        let operands = self.lower_expressions(operand_nodes);
        if operator == "<<" {
            return Some(ExpressionKind::Opaque(operands));
        }
        let span = node.span();
        let mut sequence = Vec::new();
        for target in operands {
            let value = ExpressionKind::Opaque(Vec::new()).with_span(span).into();
            let assignment =
                ExpressionKind::Assign { target: target.into(), operator: None, value };
            sequence.push(assignment.with_span(span));
        }
        // As a condition, the read always succeeds.
        sequence.push(ExpressionKind::Bool(true).with_span(span));
        Some(ExpressionKind::Sequence(sequence))
    }
}

/// Returns the words of `lambda` that its capture list would capture by value.
fn collect_value_captures(lambda: SyntaxNode) -> BTreeSet<String> {
    let capture_list = lambda.field_text("captures").replace(' ', "");
    let captures: BTreeSet<&str> = capture_list.split(['[', ',', ']']).collect();
    let is_by_value_default = captures.contains("=");
    let mut names = BTreeSet::new();
    for name in split_words(lambda.text()) {
        let is_by_value = captures.contains(name)
            || (is_by_value_default && !captures.contains(format!("&{name}").as_str()));
        if is_by_value && name != "this" {
            names.insert(name.to_owned());
        }
    }
    names
}
