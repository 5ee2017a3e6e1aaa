//! The state of lowering, and the operations that all languages share.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::interpreter::Language;
use crate::interpreter::ast::{
    BindingMode, BoxedExpression, Class, Expression, ExpressionKind, Function, Span, Statement,
    StatementKind, TopLevelStatement, TranslationUnit, Type, VariableDeclaration,
};
use crate::interpreter::frontend::syntax_node::SyntaxNode;

/// A partially built translation unit, and the context of the node being lowered.
#[derive(Default)]
pub(super) struct AstBuilder {
    pub unit: TranslationUnit,
    pub language: Language,
    /// Whether `/` is floor division for integers.
    pub has_python2_division: bool,
    /// The enclosing functions, innermost last.
    pub function_stack: Vec<Function>,
    /// The name of the enclosing class.
    pub current_class: Option<String>,
    /// C++: the most recently declared variable. A lambda in its initializer gets this name.
    pub current_variable_name: String,
    /// C and C++: the types that `typedef`, `using` and `enum` define.
    pub type_aliases: BTreeMap<String, Type>,
    /// C++: the parameters of each prototype, whose default arguments its definition inherits.
    pub prototypes: BTreeMap<String, Vec<VariableDeclaration>>,
    /// C++: the functions with a `static` prototype. Their definitions do not repeat the keyword.
    pub static_prototypes: BTreeSet<String>,
    /// C++: the variables of a stream type.
    pub stream_variables: BTreeSet<String>,
}

impl AstBuilder {
    pub(super) fn lower_expression(&mut self, node: SyntaxNode) -> Expression {
        let kind = match self.language {
            Language::C => self.lower_c_expression(node),
            Language::Java => self.lower_java_expression(node),
            Language::Python => self.lower_python_expression(node),
        };
        kind.with_span(node.span())
    }

    pub(super) fn lower_expressions(&mut self, nodes: Vec<SyntaxNode>) -> Vec<Expression> {
        nodes.into_iter().map(|node| self.lower_expression(node)).collect()
    }

    /// Lowers the field `field_name` of `node`, or returns `None` if the field is absent.
    pub(super) fn lower_optional_field(
        &mut self,
        node: SyntaxNode,
        field_name: &str,
    ) -> Option<Expression> {
        Some(self.lower_expression(node.find_field(field_name)?))
    }

    /// Lowers the required field `field_name` of `node`. An absent field becomes `Unsupported`.
    pub(super) fn lower_field_expression(
        &mut self,
        node: SyntaxNode,
        field_name: &str,
    ) -> BoxedExpression {
        Box::new(match node.find_field(field_name) {
            Some(field) => self.lower_expression(field),
            None => ExpressionKind::Unsupported.with_span(node.span()),
        })
    }

    /// Lowers the expressions in the `arguments` field of `node`.
    pub(super) fn lower_arguments(&mut self, node: SyntaxNode) -> Vec<Expression> {
        self.lower_expressions(node.collect_field_children("arguments"))
    }

    /// Lowers the last named child of `node`: the expression in its brackets or after its keyword.
    pub(super) fn lower_inner_expression(&mut self, node: SyntaxNode) -> Option<Expression> {
        Some(self.lower_expression(node.last_named_child()?))
    }

    pub(super) fn lower_parenthesized_expression(&mut self, node: SyntaxNode) -> ExpressionKind {
        match self.lower_inner_expression(node) {
            Some(expression) => expression.kind,
            None => ExpressionKind::Unsupported,
        }
    }

    /// Completes `signature` with the location of `node` and the statements that `lower_body`
    /// returns, and records the function in [`TranslationUnit::function_bodies`]. The function is
    /// on top of the function stack while `lower_body` runs.
    pub(super) fn lower_function(
        &mut self,
        node: SyntaxNode,
        signature: Function,
        lower_body: impl FnOnce(&mut Self) -> Vec<Statement>,
    ) -> Rc<Function> {
        self.function_stack.push(Function {
            span: node.span(),
            last_line: node.last_line(),
            ..signature
        });
        let body = lower_body(self);
        let function = Rc::new(Function { body, ..self.function_stack.pop().unwrap_or_default() });
        let body_offset = node.find_field("body").unwrap_or(node).span().start;
        self.unit.function_bodies.push((function.clone(), body_offset));
        function
    }

    /// Adds `statement` to the top level, in the scope of the current class.
    pub(super) fn add_top_level_statement(&mut self, statement: Statement) {
        let class_name = self.current_class.clone();
        self.unit.top_level_statements.push(TopLevelStatement { class_name, statement });
    }

    /// Adds a top-level statement at `span` that declares one variable in the class `class_name`,
    /// or a global if that is `None`.
    pub(super) fn add_top_level_declaration(
        &mut self,
        class_name: Option<String>,
        declaration: VariableDeclaration,
        span: Span,
    ) {
        let statement = StatementKind::Declaration(vec![declaration]).with_span(span);
        self.unit.top_level_statements.push(TopLevelStatement { class_name, statement });
    }

    /// Adds `fields` to the current class, or declares them as globals outside a class. A static
    /// field becomes a global in the scope of the class.
    pub(super) fn add_fields(&mut self, fields: Vec<VariableDeclaration>, span: Span) {
        let (static_fields, instance_fields): (Vec<_>, Vec<_>) =
            fields.into_iter().partition(|field| field.is_static);
        let class_name = self.current_class.as_ref();
        match self.unit.classes.iter_mut().rfind(|class| Some(&class.name) == class_name) {
            Some(class) => class.fields.extend(instance_fields),
            None => {
                let statement = StatementKind::Declaration(instance_fields).with_span(span);
                self.add_top_level_statement(statement);
            }
        }
        self.add_top_level_statement(StatementKind::Declaration(static_fields).with_span(span));
    }

    pub(super) fn has_class(&self, name: &str) -> bool {
        self.unit.classes.iter().any(|class| class.name == name)
    }

    /// Adds `class` to the unit, and runs `lower_members` with it as the current class.
    pub(super) fn define_class(&mut self, class: Class, lower_members: impl FnOnce(&mut Self)) {
        let outer_class = self.current_class.replace(class.name.clone());
        self.unit.classes.push(class);
        lower_members(self);
        self.current_class = outer_class;
    }
}

/// Creates the implicit first parameter of a C++ or Java method.
pub(super) fn create_this_parameter() -> VariableDeclaration {
    VariableDeclaration {
        binding_mode: BindingMode::ConstReference,
        ..VariableDeclaration::new_untyped("this")
    }
}
