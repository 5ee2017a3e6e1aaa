//! A mutation, and the edits of the text and of the AST that it consists of.

use std::ops::Range;

use super::hint::{MutationKind, RepairHint};
use crate::interpreter::ast::{Expression, Span};

/// The replacement of a byte range of the parsed text, in which macros are expanded.
#[derive(Clone, Debug)]
pub(super) struct TextEdit {
    pub range: Range<usize>,
    pub text: String,
}

impl TextEdit {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn replace_span(span: Span, text: impl Into<String>) -> Self {
        Self::new(span.start..span.end, text)
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::new(offset..offset, text)
    }

    pub fn delete(range: Range<usize>) -> Self {
        Self::new(range, "")
    }
}

/// The replacement of a subexpression of a site.
#[derive(Clone, Debug)]
pub(super) struct AstEdit {
    pub site_index: usize,
    /// The index in [`Expression::children_mut`] at each level, innermost first. It is empty if the
    /// whole expression is replaced.
    pub path: Vec<usize>,
    pub replacement: Expression,
}

impl AstEdit {
    /// Applies this edit to `root`, a copy of the site's expression. Returns `None` if an earlier
    /// edit has removed the subexpression.
    pub fn apply_to(&self, root: &mut Expression) -> Option<()> {
        let mut expression = root;
        for &child_index in self.path.iter().rev() {
            expression = expression.child_mut(child_index)?;
        }
        *expression = self.replacement.clone();
        Some(())
    }
}

/// A change to a program that might fix a bug.
#[derive(Clone, Debug)]
pub struct Mutation {
    pub hint: RepairHint,
    /// The size of the change. Of two equally effective mutations, the cheaper one is preferred.
    pub cost: u32,
    pub(super) text_edits: Vec<TextEdit>,
    /// The same change as `text_edits`. Empty if it cannot be made by replacing expressions.
    pub(super) ast_edits: Vec<AstEdit>,
    /// The original index of each argument if the mutation reorders arguments, and otherwise empty.
    pub(super) argument_permutation: Vec<usize>,
}

impl Mutation {
    /// Creates a mutation that has only text edits.
    pub(super) fn new(
        kind: MutationKind,
        faulty_code: &str,
        cost: u32,
        text_edits: Vec<TextEdit>,
    ) -> Self {
        Self {
            hint: RepairHint { kind, faulty_code: faulty_code.to_owned() },
            cost,
            text_edits,
            ast_edits: Vec::new(),
            argument_permutation: Vec::new(),
        }
    }

    /// Returns this mutation with one AST edit, which replaces the whole expression of
    /// `site_index`.
    pub(super) fn with_replacement(self, site_index: usize, replacement: Expression) -> Self {
        Self { ast_edits: vec![AstEdit { site_index, path: Vec::new(), replacement }], ..self }
    }

    /// Returns a mutation that makes both changes, with the hint of `self`. The two must not change
    /// the same line.
    pub fn merge_with(&self, other: &Self) -> Self {
        let mut merged_mutation = self.clone();
        merged_mutation.cost += other.cost;
        merged_mutation.text_edits.extend_from_slice(&other.text_edits);
        if self.ast_edits.is_empty() || other.ast_edits.is_empty() {
            merged_mutation.ast_edits.clear();
        } else {
            merged_mutation.ast_edits.extend_from_slice(&other.ast_edits);
        }
        merged_mutation
    }
}
