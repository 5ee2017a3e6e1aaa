//! Finds the branches that lead to the recursive function. While the VM runs a program's
//! initialization, it uses this to choose a branch for a condition.

use super::state::Compiler;
use crate::interpreter::Language;
use crate::interpreter::ast::visit::Visitor;
use crate::interpreter::ast::{Span, Statement, StatementKind};

impl Compiler<'_> {
    /// Returns whether `statements` contain a call that can reach the recursive function.
    pub(super) fn can_reach_recursion(&self, statements: &[Statement]) -> bool {
        let mut finder = RecursionCallFinder {
            call_offsets: self.recursion_offsets,
            language: self.bytecode.language,
            is_found: false,
        };
        finder.visit_block(statements);
        finder.is_found
    }
}

/// Searches the spans of statements for a call offset.
struct RecursionCallFinder<'a> {
    /// Sorted byte offsets.
    call_offsets: &'a [usize],
    language: Language,
    is_found: bool,
}

impl RecursionCallFinder<'_> {
    fn contains_call(&self, span: Span) -> bool {
        let next_index = self.call_offsets.partition_point(|&offset| offset < span.start);
        self.call_offsets.get(next_index).is_some_and(|&offset| offset < span.end)
    }
}

impl Visitor<'_> for RecursionCallFinder<'_> {
    fn visit_statement(&mut self, statement: &Statement) {
        if self.is_found || self.contains_call(statement.span) {
            self.is_found = true;
            return;
        }
        // A span covers its nested statements, except that an `elif` ends before the later branches.
        if self.language == Language::Python
            && let StatementKind::If { else_branch, .. } = &statement.kind
        {
            self.visit_block(else_branch);
        }
    }
}
