//! Lowers the variable, parameter and prototype declarations of C and C++.

use super::builder::AstBuilder;
use super::c_types::Declarator;
use crate::interpreter::ast::{
    BinaryOperator, BindingMode, Expression, ExpressionKind, LoopKind, StatementKind, Type,
    VariableDeclaration,
};
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// The variables that a structured binding or a range-based `for` declares.
struct BindingPattern {
    declarations: Vec<VariableDeclaration>,
    /// The assignment target that binds them.
    target: Expression,
}

impl BindingPattern {
    /// Lowers `declarator`, the `[row, col]` of a structured binding.
    fn from_structured_binding(declarator: SyntaxNode) -> Self {
        let span = declarator.span();
        let mut declarations = Vec::new();
        let mut identifiers = Vec::new();
        for name in split_words(declarator.text()) {
            declarations.push(VariableDeclaration::new_untyped(name));
            identifiers.push(Expression::new_identifier(name, span));
        }
        Self { declarations, target: ExpressionKind::new_tuple(identifiers).with_span(span) }
    }
}

impl AstBuilder {
    /// Lowers the parameters in `parameter_list`. `None` and `(void)` have no parameters.
    pub(super) fn lower_c_parameters(
        &mut self,
        parameter_list: Option<SyntaxNode>,
    ) -> Vec<VariableDeclaration> {
        let mut parameters = Vec::new();
        for node in parameter_list.map_or_default(SyntaxNode::named_children) {
            if node.text() == "void" {
                continue;
            }
            let mut parameter = self.lower_typed_declarator(node).declaration;
            parameter.initializer = self.lower_optional_field(node, "default_value");
            if node.has_keyword("const") {
                self.unit.constants.push((parameter.name.clone(), parameter.span));
                if parameter.binding_mode == BindingMode::Reference {
                    parameter.binding_mode = BindingMode::ConstReference;
                }
            }
            parameters.push(parameter);
        }
        parameters
    }

    /// Returns the variables or fields that the declaration `node` declares, without prototypes.
    pub(super) fn lower_c_variables<'a>(&mut self, node: SyntaxNode<'a>) -> Vec<Declarator<'a>> {
        let base_type = self.lower_c_type_field(node);
        let mut variables: Vec<Declarator> = Vec::new();
        for declarator_node in node.collect_field_nodes("declarator") {
            variables.extend(self.lower_c_variable(node, declarator_node, &base_type));
        }
        // The grammar makes the initializer of a field a sibling of its declarator.
        for value in node.collect_field_nodes("default_value") {
            let value_offset = value.span().start;
            if let Some(field) =
                variables.iter_mut().rfind(|field| field.declaration.span.start < value_offset)
            {
                field.declaration.initializer = Some(self.lower_expression(value));
            }
        }
        variables
    }

    /// Lowers `declarator_node`, one declarator of `declaration_node`. Returns `None` if it is a
    /// function prototype.
    fn lower_c_variable<'a>(
        &mut self,
        declaration_node: SyntaxNode,
        declarator_node: SyntaxNode<'a>,
        base_type: &Type,
    ) -> Option<Declarator<'a>> {
        let mut declarator = self.lower_declarator(Some(declarator_node), base_type.clone());
        let variable = &mut declarator.declaration;
        variable.is_static = declaration_node.has_keyword("static");
        if declaration_node.has_keyword("const") || declaration_node.has_keyword("constexpr") {
            self.unit.constants.push((variable.name.clone(), variable.span));
        }
        if declaration_node.field_text("type").ends_with("stream") {
            self.stream_variables.insert(variable.name.clone());
        }
        self.current_variable_name.clone_from(&variable.name);

        let constructor_arguments = if let Some(value) = declarator_node.find_field("value") {
            if value.kind() != "argument_list" {
                variable.initializer = Some(self.lower_expression(value));
                return Some(declarator);
            }
            self.lower_expressions(value.named_children())
        } else if let Some(parameter_list) = declarator.parameter_list {
            // The grammar parses `vector<int> row(n)` as a prototype.
            let is_local = !self.function_stack.is_empty();
            let is_global_vector =
                matches!(base_type, Type::Vector(_)) && self.current_class.is_none();
            if !is_local && !is_global_vector {
                self.record_prototype(variable, parameter_list);
                return None;
            }
            self.reinterpret_as_arguments(parameter_list)?
        } else {
            return Some(declarator);
        };
        let construction =
            ExpressionKind::Construct(variable.declared_type.clone(), constructor_arguments);
        variable.initializer = Some(construction.with_span(declarator_node.span()));
        Some(declarator)
    }

    /// Records the default arguments in `parameter_list` and the `static` keyword of `prototype`.
    fn record_prototype(&mut self, prototype: &VariableDeclaration, parameter_list: SyntaxNode) {
        let constant_count = self.unit.constants.len();
        let parameters = self.lower_c_parameters(Some(parameter_list));
        // The `const` parameters of a prototype do not declare variables.
        self.unit.constants.truncate(constant_count);
        if prototype.is_static {
            self.static_prototypes.insert(prototype.name.clone());
        }
        self.prototypes.insert(prototype.name.clone(), parameters);
    }

    /// Lowers `parameter_list` as constructor arguments. Returns `None` if it is empty, or if an
    /// entry can only be a parameter.
    fn reinterpret_as_arguments(&mut self, parameter_list: SyntaxNode) -> Option<Vec<Expression>> {
        let mut arguments = Vec::new();
        for parameter in parameter_list.named_children() {
            arguments.push(self.reinterpret_as_expression(parameter)?.with_span(parameter.span()));
        }
        if arguments.is_empty() { None } else { Some(arguments) }
    }

    /// Lowers `parameter` as an expression if it has the form `n`, `n * m` or `T(n)`.
    fn reinterpret_as_expression(&mut self, parameter: SyntaxNode) -> Option<ExpressionKind> {
        let type_node = parameter.find_field("type")?;
        let is_plain_name = type_node.kind() == "type_identifier";
        match parameter.find_field("declarator") {
            None if is_plain_name => Some(ExpressionKind::Identifier(type_node.text().to_owned())),
            Some(declarator) if is_plain_name && declarator.kind() == "pointer_declarator" => {
                let span = parameter.span();
                let left = Expression::new_identifier(type_node.text(), span);
                let right = Expression::new_identifier(declarator.field_text("declarator"), span);
                Some(ExpressionKind::Binary(BinaryOperator::Multiply, left.into(), right.into()))
            }
            Some(declarator)
                if matches!(
                    declarator.kind(),
                    "abstract_function_declarator" | "parenthesized_declarator"
                ) =>
            {
                let arguments = match declarator.find_field("parameters") {
                    Some(parameter_list) => self.reinterpret_as_arguments(parameter_list)?,
                    None => vec![self.lower_inner_expression(declarator)?],
                };
                Some(ExpressionKind::Construct(self.lower_c_type(Some(type_node)), arguments))
            }
            _ => None,
        }
    }

    /// Lowers `node`, a declaration statement in a function.
    pub(super) fn lower_c_declaration(&mut self, node: SyntaxNode) -> StatementKind {
        if let Some(declarator) = node.find_field("declarator")
            && declarator.text().trim_start_matches(['&', ' ']).starts_with('[')
        {
            return self.lower_structured_binding(node, declarator);
        }
        let variables = self.lower_c_variables(node);
        StatementKind::Declaration(
            variables.into_iter().map(|declarator| declarator.declaration).collect(),
        )
    }

    /// Lowers `auto [row, col] = value` to declarations of `row` and `col`, followed by an unnamed
    /// variable whose initializer assigns them. `declarator` is the part of `node` after `auto`.
    fn lower_structured_binding(
        &mut self,
        node: SyntaxNode,
        declarator: SyntaxNode,
    ) -> StatementKind {
        let name_list = declarator.find_field("declarator").unwrap_or(declarator);
        let BindingPattern { mut declarations, target } =
            BindingPattern::from_structured_binding(name_list);
        let assignment = ExpressionKind::MultiAssign {
            targets: vec![target],
            value: self.lower_field_expression(declarator, "value"),
        };
        declarations.push(VariableDeclaration {
            initializer: Some(assignment.with_span(node.span())),
            ..VariableDeclaration::default()
        });
        StatementKind::Declaration(declarations)
    }

    /// Lowers the header of the range-based `for` loop `node`.
    pub(super) fn lower_range_for_header(&mut self, node: SyntaxNode) -> LoopKind {
        let pattern = if let Some(declarator) = node.find_field("declarator")
            && declarator.text().contains('[')
        {
            BindingPattern::from_structured_binding(declarator)
        } else {
            let declaration = self.lower_typed_declarator(node).declaration;
            let target = Expression::new_identifier(&declaration.name, node.span());
            BindingPattern { declarations: vec![declaration], target }
        };
        LoopKind::ForEach {
            declarations: pattern.declarations,
            target: pattern.target,
            iterable: *self.lower_field_expression(node, "right"),
        }
    }
}
