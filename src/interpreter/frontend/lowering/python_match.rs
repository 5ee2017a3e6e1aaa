//! Lowers Python's `match` statement to a chain of `if` statements.

use super::builder::AstBuilder;
use crate::interpreter::ast::{
    BinaryOperator, Expression, ExpressionKind, Span, Statement, StatementKind,
};
use crate::interpreter::frontend::syntax_node::SyntaxNode;
use crate::interpreter::limits::{MAX_MATCH_SUBJECT_BYTES, MAX_NESTING_DEPTH};

impl AstBuilder {
    /// Lowers the `match` statement `node`. Returns `None` unless its subject can be evaluated once
    /// for each case, and every pattern is `_` or consists of constants.
    pub(super) fn lower_match_statement(&mut self, node: SyntaxNode) -> Option<Vec<Statement>> {
        let subjects = node.collect_field_nodes("subject");
        let cases = node.collect_field_children("body");
        if cases.len() > MAX_NESTING_DEPTH || !subjects.iter().copied().all(is_repeatable_subject) {
            return None;
        }
        let mut else_branch = Vec::new();
        for case in cases.into_iter().rev() {
            let then_branch = self.lower_python_block(case.find_field("consequence"));
            let [pattern, _body] = case.named_children()[..] else { return None };
            // The grammar does not include a minus sign in the node of its number.
            if pattern.text().contains('-') {
                return None;
            }
            if pattern.text() == "_" {
                else_branch = then_branch;
                continue;
            }
            let condition = self.lower_case_condition(&subjects, pattern, case.span())?;
            let statement = StatementKind::If { condition, then_branch, else_branch };
            else_branch = vec![statement.with_span(case.span())];
        }
        Some(else_branch)
    }

    /// Lowers the `pattern` `a | b` to `subject in (a, b)`. Several `subjects` form a tuple, and the
    /// generated tuples get `case_span`.
    fn lower_case_condition(
        &mut self,
        subjects: &[SyntaxNode],
        pattern: SyntaxNode,
        case_span: Span,
    ) -> Option<Expression> {
        let alternatives = pattern.find_child("union_pattern").unwrap_or(pattern).named_children();
        let constants = self.lower_constant_tuple(&alternatives)?.with_span(case_span);
        let subject = match *subjects {
            [subject] => self.lower_expression(subject),
            _ => ExpressionKind::new_tuple(self.lower_expressions(subjects.to_vec()))
                .with_span(case_span),
        };
        let condition =
            ExpressionKind::Binary(BinaryOperator::In, subject.into(), constants.into());
        Some(condition.with_span(pattern.span()))
    }

    /// Lowers `patterns` to a tuple of their values, or returns `None` if one is not a constant.
    fn lower_constant_tuple(&mut self, patterns: &[SyntaxNode]) -> Option<ExpressionKind> {
        let mut elements = Vec::new();
        for &pattern in patterns {
            elements.push(self.lower_constant_pattern(pattern)?);
        }
        Some(ExpressionKind::new_tuple(elements))
    }

    /// Returns the value of `pattern`, or `None` unless it is a literal or a tuple of constants.
    fn lower_constant_pattern(&mut self, pattern: SyntaxNode) -> Option<Expression> {
        let children = pattern.named_children();
        match pattern.kind() {
            "integer" | "string" | "true" | "false" | "none" => {
                Some(self.lower_expression(pattern))
            }
            "case_pattern" if let [child] = children[..] => self.lower_constant_pattern(child),
            "tuple_pattern" if children.len() > 1 => {
                Some(self.lower_constant_tuple(&children)?.with_span(pattern.span()))
            }
            _ => None,
        }
    }
}

/// Returns whether `subject` can be copied into every case: it is short and contains no call.
fn is_repeatable_subject(subject: SyntaxNode) -> bool {
    subject.text().len() <= MAX_MATCH_SUBJECT_BYTES
        && !may_contain_call(subject)
        && !subject.named_children().into_iter().any(may_contain_call)
}

/// Returns whether `node` contains a parenthesis and is not a tuple.
fn may_contain_call(node: SyntaxNode) -> bool {
    node.kind() != "tuple" && node.text().contains('(')
}
