//! The position of each statement in its block, and queries on statements.

use crate::interpreter::Language;
use crate::interpreter::ast::visit::{self, Visitor};
use crate::interpreter::ast::{Expression, ExpressionRole, Function, Statement, StatementKind};
use crate::interpreter::bytecode::Bytecode;

/// A statement among its siblings.
#[derive(Clone, Copy)]
pub(super) struct StatementPosition<'a> {
    pub function_index: u32,
    /// All statements of the block, including this one.
    pub siblings: &'a [Statement],
    pub index: usize,
    /// Whether the statement is the whole body of an `if`, an `else` or a loop in C or Java, with
    /// no braces around it. A body in braces is one block statement, for which this is true too.
    pub is_unbraced_body: bool,
}

impl<'a> StatementPosition<'a> {
    pub fn statement(&self) -> &'a Statement {
        &self.siblings[self.index]
    }

    pub fn following_siblings(&self) -> &'a [Statement] {
        &self.siblings[self.index + 1..]
    }
}

/// Returns the positions of the statements of the function at `function_index`.
///
/// All statements of a block come before those of its nested blocks, and the last nested block
/// comes first. Exception handlers, `finally` blocks, the `else` blocks of loops and nested
/// functions are skipped.
pub(super) fn collect_statement_positions(
    bytecode: &Bytecode,
    function_index: u32,
) -> Vec<StatementPosition<'_>> {
    let mut collector = BlockCollector { bytecode, pending_blocks: Vec::new() };
    collector.visit_block(&bytecode.functions[function_index as usize].definition.body);
    let mut positions = Vec::new();
    while let Some(PendingBlock { siblings, is_unbraced_body }) = collector.pending_blocks.pop() {
        for (index, statement) in siblings.iter().enumerate() {
            positions.push(StatementPosition { function_index, siblings, index, is_unbraced_body });
            collector.visit_statement(statement);
        }
    }
    positions
}

struct PendingBlock<'ast> {
    siblings: &'ast [Statement],
    is_unbraced_body: bool,
}

/// Pushes the blocks of a statement onto a stack, without recursing into them.
struct BlockCollector<'ast> {
    bytecode: &'ast Bytecode,
    pending_blocks: Vec<PendingBlock<'ast>>,
}

impl<'ast> BlockCollector<'ast> {
    /// Pushes `body`, the body of a branch or a loop.
    fn push_body(&mut self, body: &'ast [Statement]) {
        let is_unbraced_body = self.bytecode.language != Language::Python;
        self.pending_blocks.push(PendingBlock { siblings: body, is_unbraced_body });
    }
}

impl<'ast> Visitor<'ast> for BlockCollector<'ast> {
    fn visit_block(&mut self, statements: &'ast [Statement]) {
        self.pending_blocks.push(PendingBlock { siblings: statements, is_unbraced_body: false });
    }

    fn visit_statement(&mut self, statement: &'ast Statement) {
        match &statement.kind {
            StatementKind::If { then_branch, else_branch, .. } => {
                self.push_body(then_branch);
                self.push_body(unwrap_else_body(self.bytecode, else_branch));
            }
            StatementKind::Loop(loop_statement) => self.push_body(&loop_statement.body),
            StatementKind::Try { body, .. } => self.visit_block(body),
            _ => visit::walk_statement(self, statement),
        }
    }

    fn visit_function(&mut self, _function: &'ast Function) {}

    fn visit_expression(&mut self, _expression: &'ast Expression, _role: ExpressionRole) {}
}

/// Returns the body of `else_branch`. The C++ grammar wraps it in a block that includes the
/// keyword.
pub(super) fn unwrap_else_body<'a>(
    bytecode: &Bytecode,
    else_branch: &'a [Statement],
) -> &'a [Statement] {
    match else_branch {
        [Statement { kind: StatementKind::Block(statements), span }]
            if bytecode.text[span.start..].starts_with("else") =>
        {
            statements
        }
        _ => else_branch,
    }
}

/// Returns the statements inside the braces if `body` is one block, and otherwise `body`.
pub(super) fn unwrap_block(body: &[Statement]) -> &[Statement] {
    match body {
        [Statement { kind: StatementKind::Block(statements), .. }] => statements,
        _ => body,
    }
}

impl Statement {
    /// Returns whether this is a `return`, a `break` or a `continue`.
    pub(super) fn is_jump(&self) -> bool {
        matches!(
            self.kind,
            StatementKind::Return(_) | StatementKind::Break(_) | StatementKind::Continue(_)
        )
    }

    pub(super) fn is_if(&self) -> bool {
        matches!(self.kind, StatementKind::If { .. })
    }

    /// Returns the expression of an expression statement.
    pub(super) fn as_expression(&self) -> Option<&Expression> {
        match &self.kind {
            StatementKind::Expression(expression) => Some(expression),
            _ => None,
        }
    }
}
