//! Lowers Python's expressions.

use super::builder::AstBuilder;
use super::literals::{parse_number_literal, parse_string_literal};
use super::operators::{build_unary_expression, parse_binary_operator};
use crate::interpreter::ast::{
    BinaryOperator, BoxedExpression, CallArgument, CallArgumentKind, CollectionKind,
    ComprehensionClause, Expression, ExpressionKind, UnaryOperator,
};
use crate::interpreter::frontend::syntax_node::SyntaxNode;
use crate::interpreter::limits::{MAX_COMPREHENSION_NODES, MAX_NESTING_DEPTH};

impl AstBuilder {
    pub(super) fn lower_python_expression(&mut self, node: SyntaxNode) -> ExpressionKind {
        let operator_token = node.field_text("operator");
        match node.kind() {
            "identifier" => self.lower_python_identifier(node.text()),
            "integer" | "float" => parse_number_literal(node.text()),
            "true" => ExpressionKind::Bool(true),
            "false" => ExpressionKind::Bool(false),
            "none" => ExpressionKind::Null,
            "string" if node.find_child("interpolation").is_none() => {
                parse_string_literal(node.text())
            }
            "string" | "concatenated_string" | "interpolation" | "ellipsis" => {
                let mut subexpressions = node.named_children();
                subexpressions.retain(|child| child.kind() == "interpolation");
                subexpressions.extend(node.find_field("expression"));
                ExpressionKind::Opaque(self.lower_expressions(subexpressions))
            }
            "parenthesized_expression" => self.lower_parenthesized_expression(node),
            "pattern_list" | "tuple_pattern" if node.find_child("list_splat_pattern").is_some() => {
                ExpressionKind::Unsupported
            }
            "tuple_pattern" if !node.has_keyword(",") => self.lower_parenthesized_expression(node),
            "tuple" | "expression_list" | "pattern_list" | "tuple_pattern" | "list_pattern" => {
                self.lower_collection_literal(node, CollectionKind::Tuple)
            }
            "list" => self.lower_collection_literal(node, CollectionKind::List),
            "set" => self.lower_collection_literal(node, CollectionKind::Set),
            "dictionary" if node.find_child("dictionary_splat").is_none() => {
                self.lower_collection_literal(node, CollectionKind::Dict)
            }
            "list_comprehension" | "generator_expression" => {
                self.lower_comprehension(node, CollectionKind::List)
            }
            "set_comprehension" => self.lower_comprehension(node, CollectionKind::Set),
            "dictionary_comprehension" => self.lower_comprehension(node, CollectionKind::Dict),
            "attribute" => ExpressionKind::Field(
                self.lower_field_expression(node, "object"),
                node.field_text("attribute").to_owned(),
            ),
            "subscript" => self.lower_subscript(node),
            "unary_operator" => build_unary_expression(
                operator_token,
                self.lower_field_expression(node, "argument"),
            ),
            "not_operator" => {
                build_unary_expression("not", self.lower_field_expression(node, "argument"))
            }
            "boolean_operator" => {
                let left = self.lower_field_expression(node, "left");
                let right = self.lower_field_expression(node, "right");
                match operator_token {
                    "and" => ExpressionKind::And(left, right),
                    _ => ExpressionKind::Or(left, right),
                }
            }
            "binary_operator"
                if let Some(operator) = self.parse_python_operator(operator_token) =>
            {
                let left = self.lower_field_expression(node, "left");
                let right = self.lower_field_expression(node, "right");
                ExpressionKind::Binary(operator, left, right)
            }
            "comparison_operator" => self.lower_comparison_chain(node),
            "conditional_expression" => self.lower_python_conditional(node),
            "assignment" | "named_expression" => self.lower_python_assignment(node),
            "augmented_assignment" => self.lower_augmented_assignment(node),
            "call" => self.lower_python_call(node),
            "lambda" => self.lower_python_lambda(node),
            _ => ExpressionKind::Unsupported,
        }
    }

    /// Returns the binary operator for `token`, with Python's semantics for `/` and `%`.
    pub(super) fn parse_python_operator(&self, token: &str) -> Option<BinaryOperator> {
        match token {
            "/" if self.has_python2_division => Some(BinaryOperator::Python2Divide),
            "/" => Some(BinaryOperator::TrueDivide),
            "%" => Some(BinaryOperator::Modulo),
            _ => parse_binary_operator(token),
        }
    }

    /// Lowers the identifier `name`. `__name__` is `"__main__"`, and `cls` is the enclosing class.
    fn lower_python_identifier(&self, name: &str) -> ExpressionKind {
        match name {
            "__name__" => ExpressionKind::StringLiteral("__main__".to_owned()),
            "cls" if let Some(class_name) = &self.current_class => {
                ExpressionKind::Identifier(class_name.clone())
            }
            _ => ExpressionKind::Identifier(name.to_owned()),
        }
    }

    /// Lowers the children of `node` as the elements of a collection of `kind`.
    pub(super) fn lower_collection_literal(
        &mut self,
        node: SyntaxNode,
        kind: CollectionKind,
    ) -> ExpressionKind {
        let mut elements = Vec::new();
        for entry in node.named_children() {
            elements.extend(self.lower_collection_entry(entry, kind));
        }
        ExpressionKind::CollectionLiteral(kind, elements)
    }

    /// Lowers `entry` to a key and a value if `kind` is a dictionary, and otherwise to one element.
    fn lower_collection_entry(
        &mut self,
        entry: SyntaxNode,
        kind: CollectionKind,
    ) -> Vec<Expression> {
        match kind {
            CollectionKind::Dict => self.lower_expressions(entry.named_children()),
            _ => vec![self.lower_expression(entry)],
        }
    }

    /// Lowers `a if condition else b`.
    fn lower_python_conditional(&mut self, node: SyntaxNode) -> ExpressionKind {
        let operands = self.lower_expressions(node.named_children());
        let Ok([then_branch, condition, else_branch]) = <[Expression; 3]>::try_from(operands)
        else {
            return ExpressionKind::Unsupported;
        };
        ExpressionKind::Conditional {
            condition: condition.into(),
            then_branch: then_branch.into(),
            else_branch: else_branch.into(),
        }
    }

    fn lower_python_call(&mut self, node: SyntaxNode) -> ExpressionKind {
        let argument_list = node.find_field("arguments").unwrap_or(node);
        let function_name = node.field_text("function");
        if matches!(function_name, "any" | "all")
            && argument_list.kind() == "generator_expression"
            && let ExpressionKind::Comprehension { mut elements, clauses, .. } =
                self.lower_python_expression(argument_list)
            && let Some(predicate) = elements.pop()
        {
            return ExpressionKind::Quantifier {
                short_circuit_value: function_name == "any",
                predicate: predicate.into(),
                clauses,
            };
        }
        let argument_nodes = match argument_list.kind() {
            "argument_list" => argument_list.named_children(),
            // A sole generator expression replaces the argument list.
            _ => vec![argument_list],
        };
        let mut arguments = Vec::new();
        for argument_node in argument_nodes {
            arguments.extend(self.lower_python_argument(argument_node));
        }
        ExpressionKind::Call(self.lower_field_expression(node, "function"), arguments)
    }

    /// Lowers the call argument `node`, or returns `None` if its value is missing.
    fn lower_python_argument(&mut self, node: SyntaxNode) -> Option<CallArgument> {
        Some(match node.kind() {
            "keyword_argument" => CallArgument {
                kind: CallArgumentKind::Keyword(node.field_text("name").to_owned()),
                value: self.lower_optional_field(node, "value")?,
            },
            "list_splat" => CallArgument {
                kind: CallArgumentKind::Spread,
                value: self.lower_inner_expression(node)?,
            },
            _ => CallArgument {
                kind: CallArgumentKind::Positional,
                value: self.lower_expression(node),
            },
        })
    }

    /// Lowers `a[i]`, `a[start:stop:step]` or `a[i, j]`, whose index is a tuple.
    fn lower_subscript(&mut self, node: SyntaxNode) -> ExpressionKind {
        let base = self.lower_field_expression(node, "value");
        let subscripts = node.collect_field_nodes("subscript");
        match subscripts[..] {
            [slice] if slice.kind() == "slice" => {
                ExpressionKind::Slice(base, self.lower_slice_bounds(slice))
            }
            [index] => ExpressionKind::Index(base, self.lower_expression(index).into()),
            _ => {
                let index = ExpressionKind::new_tuple(self.lower_expressions(subscripts));
                ExpressionKind::Index(base, index.with_span(node.span()).into())
            }
        }
    }

    /// Returns the start, stop and step of `slice`, with `None` for each that is omitted.
    fn lower_slice_bounds(&mut self, slice: SyntaxNode) -> [Option<BoxedExpression>; 3] {
        let mut bounds = [None, None, None];
        let mut bound_index = 0;
        for child in slice.children() {
            if child.kind() != ":" {
                bounds[bound_index] = Some(Box::new(self.lower_expression(child)));
            } else if bound_index + 1 < bounds.len() {
                bound_index += 1;
            }
        }
        bounds
    }

    /// Lowers `a <= b < c` to `a <= b and b < c`. That evaluates `b` twice, so the chain is
    /// unsupported if `b` is a call of anything but `len`.
    fn lower_comparison_chain(&mut self, node: SyntaxNode) -> ExpressionKind {
        let operands = node.named_children();
        let [_, middle_operands @ .., _] = &operands[..] else {
            return ExpressionKind::Unsupported;
        };
        let has_repeated_call = middle_operands
            .iter()
            .any(|operand| operand.kind() == "call" && !operand.text().starts_with("len("));
        if has_repeated_call || operands.len() > MAX_NESTING_DEPTH {
            return ExpressionKind::Unsupported;
        }
        let span = node.span();
        let mut conjunction: Option<ExpressionKind> = None;
        for (pair, operator_node) in operands.windows(2).zip(node.collect_field_nodes("operators"))
        {
            // `not in` and `is not` negate `in` and `is`.
            let operator_text = operator_node.text();
            let Some(operator) = parse_binary_operator(operator_text.replace("not", "").trim())
            else {
                return ExpressionKind::Unsupported;
            };
            let left = self.lower_expression(pair[0]);
            let right = self.lower_expression(pair[1]);
            let mut comparison = ExpressionKind::Binary(operator, left.into(), right.into());
            if operator_text.contains("not") {
                comparison =
                    ExpressionKind::Unary(UnaryOperator::Not, comparison.with_span(span).into());
            }
            conjunction = Some(match conjunction {
                Some(left_conjunct) => ExpressionKind::And(
                    left_conjunct.with_span(span).into(),
                    comparison.with_span(span).into(),
                ),
                None => comparison,
            });
        }
        conjunction.unwrap_or(ExpressionKind::Unsupported)
    }

    fn lower_comprehension(
        &mut self,
        node: SyntaxNode,
        collection_kind: CollectionKind,
    ) -> ExpressionKind {
        let children = node.named_children();
        if children.len() > MAX_COMPREHENSION_NODES {
            return ExpressionKind::Unsupported;
        }
        let Some((&entry, clause_nodes)) = children.split_first() else {
            return ExpressionKind::Unsupported;
        };
        let elements = self.lower_collection_entry(entry, collection_kind);
        let clauses =
            clause_nodes.iter().map(|&clause| self.lower_comprehension_clause(clause)).collect();
        ExpressionKind::Comprehension { collection_kind, elements, clauses }
    }

    fn lower_comprehension_clause(&mut self, node: SyntaxNode) -> ComprehensionClause {
        if node.kind() == "for_in_clause" {
            let target = *self.lower_field_expression(node, "left");
            let iterable = *self.lower_field_expression(node, "right");
            return ComprehensionClause::For(target, iterable);
        }
        ComprehensionClause::If(match self.lower_inner_expression(node) {
            Some(condition) => condition,
            None => ExpressionKind::Unsupported.with_span(node.span()),
        })
    }
}
