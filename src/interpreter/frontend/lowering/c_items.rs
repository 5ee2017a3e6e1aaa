//! Lowers the top-level items and class members of C and C++.

use super::builder::{AstBuilder, create_this_parameter};
use super::c_types::Declarator;
use crate::interpreter::ast::{
    CONSTRUCTOR_NAME, CallArgument, Expression, ExpressionKind, Function, Statement,
    VariableDeclaration,
};
use crate::interpreter::frontend::syntax_node::SyntaxNode;

impl AstBuilder {
    /// Lowers each child of `parent` as an item.
    pub(super) fn lower_c_items(&mut self, parent: SyntaxNode) {
        for item in parent.named_children() {
            self.lower_c_item(item);
        }
    }

    /// Lowers the members in the class `body`. Methods are lowered last, because a constructor may
    /// initialize fields that are declared after it.
    pub(super) fn lower_c_members(&mut self, body: SyntaxNode) {
        let mut members = body.named_children();
        members.sort_by_key(|member| member.kind() == "function_definition");
        for member in members {
            self.lower_c_item(member);
        }
    }

    /// Adds the function, variables or type that `node` defines to the unit.
    pub(super) fn lower_c_item(&mut self, node: SyntaxNode) {
        match node.kind() {
            "function_definition" => self.lower_c_function(node),
            "declaration" | "field_declaration" => {
                for Declarator { declaration, scope, .. } in self.lower_c_variables(node) {
                    if scope.is_some() {
                        self.add_top_level_declaration(scope, declaration, node.span());
                    } else {
                        self.add_fields(vec![declaration], node.span());
                    }
                }
            }
            "type_definition" => {
                let base_type = self.lower_c_type_field(node);
                for declarator in node.collect_field_nodes("declarator") {
                    let alias =
                        self.lower_declarator(Some(declarator), base_type.clone()).declaration;
                    self.type_aliases.insert(alias.name, alias.declared_type);
                }
            }
            "alias_declaration" => {
                let aliased_type = self.lower_c_type_field(node);
                self.type_aliases.insert(node.field_text("name").to_owned(), aliased_type);
            }
            "struct_specifier" | "class_specifier" | "enum_specifier" => {
                // Lowering the type defines it.
                self.lower_c_type(Some(node));
            }
            "template_declaration"
            | "namespace_definition"
            | "linkage_specification"
            | "declaration_list"
            | "ERROR" => self.lower_c_items(node),
            _ => {}
        }
    }

    fn lower_c_function(&mut self, node: SyntaxNode) {
        let Declarator { declaration, parameter_list, scope } = self.lower_typed_declarator(node);
        let mut parameters = self.lower_c_parameters(parameter_list);
        self.inherit_default_arguments(&declaration.name, &mut parameters);
        let class_name = match scope {
            Some(scope) if self.has_class(&scope) => Some(scope),
            _ => self.current_class.clone(),
        };
        let is_method = class_name.is_some()
            && !node.has_keyword("static")
            && !self.static_prototypes.contains(&declaration.name);
        if is_method {
            parameters.insert(0, create_this_parameter());
        }
        let is_constructor = class_name.as_ref() == Some(&declaration.name);
        let signature = Function {
            name: if is_constructor { CONSTRUCTOR_NAME.to_owned() } else { declaration.name },
            class_name: class_name.clone(),
            is_method,
            parameters,
            return_type: declaration.declared_type.numeric_type(),
            ..Function::default()
        };
        let function = self.lower_function(node, signature, |builder| {
            let mut body = Vec::new();
            if let Some(class_name) = &class_name
                && let Some(initializer_list) = node.find_child("field_initializer_list")
            {
                for initializer in initializer_list.named_children() {
                    body.extend(builder.lower_member_initializer(initializer, class_name));
                }
            }
            body.extend(builder.lower_body(node, "body"));
            body
        });
        self.unit.functions.push(function);
    }

    /// Copies the default arguments of the prototype of `function_name` to `parameters`, if it has
    /// the same number of parameters.
    fn inherit_default_arguments(
        &self,
        function_name: &str,
        parameters: &mut [VariableDeclaration],
    ) {
        let Some(prototype) = self.prototypes.get(function_name) else { return };
        if prototype.len() != parameters.len() {
            return;
        }
        for (parameter, prototype_parameter) in parameters.iter_mut().zip(prototype) {
            if parameter.initializer.is_none() {
                parameter.initializer.clone_from(&prototype_parameter.initializer);
            }
        }
    }

    /// Lowers `node`, an entry such as `size(n)` in a constructor's member initializer list, to a
    /// field assignment or a call of the base constructor.
    fn lower_member_initializer(
        &mut self,
        node: SyntaxNode,
        class_name: &str,
    ) -> Option<Statement> {
        let [name, argument_list] = node.named_children()[..] else { return None };
        let class = self.unit.classes.iter().rfind(|class| class.name == class_name)?;
        let is_base_class = class.base_name.as_deref() == Some(name.text());
        let field = class.fields.iter().find(|field| field.name == name.text());
        let field_type = field.map_or_default(|field| field.declared_type.clone());
        let arguments = self.lower_expressions(argument_list.named_children());
        let span = node.span();
        let kind = if is_base_class {
            let base = Expression::new_identifier("super", span);
            let callee = ExpressionKind::Field(base.into(), CONSTRUCTOR_NAME.to_owned());
            ExpressionKind::Call(
                callee.with_span(span).into(),
                CallArgument::from_positional(arguments),
            )
        } else {
            let this = Expression::new_identifier("this", span);
            let object = ExpressionKind::Deref(this.into()).with_span(span);
            let target = ExpressionKind::Field(object.into(), name.text().to_owned());
            ExpressionKind::Assign {
                target: target.with_span(name.span()).into(),
                operator: None,
                value: ExpressionKind::Construct(field_type, arguments).with_span(span).into(),
            }
        };
        Some(kind.with_span(span).into_statement())
    }
}
