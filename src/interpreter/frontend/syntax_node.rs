//! A node of the concrete syntax tree, paired with the source text.

use crate::interpreter::ast::Span;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::limits::MAX_COLUMN_BYTES;

#[derive(Clone, Copy)]
pub struct SyntaxNode<'a> {
    node: tree_sitter::Node<'a>,
    source: &'a str,
}

impl<'a> SyntaxNode<'a> {
    /// Returns the root of `tree`. `source` must have the byte offsets of the text that was parsed.
    pub fn from_tree(tree: &'a tree_sitter::Tree, source: &'a str) -> Self {
        Self { node: tree.root_node(), source }
    }

    /// Returns the name of the grammar rule, or the text of a keyword or punctuation token.
    pub fn kind(self) -> &'a str {
        self.node.kind()
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.node.byte_range()).unwrap_or_default()
    }

    pub fn span(self) -> Span {
        Span {
            line: self.node.start_position().row + 1,
            start: self.node.start_byte(),
            end: self.node.end_byte(),
        }
    }

    pub fn last_line(self) -> usize {
        self.node.end_position().row + 1
    }

    /// Returns whether the parser inserted this token to recover from an error.
    pub fn is_missing(self) -> bool {
        self.node.is_missing()
    }

    /// Returns whether this node contains tokens that the parser skipped to recover from an error.
    pub fn is_error(self) -> bool {
        self.node.is_error()
    }

    /// Returns the text between the start of the node's first line and the node.
    pub fn line_prefix(self) -> &'a str {
        let start = self.node.start_byte();
        let line_start = start.saturating_sub(self.node.start_position().column);
        self.source.get(line_start..start).unwrap_or_default()
    }

    /// Creates an error of `kind` at the start of this node. It has no column if the node starts
    /// [`MAX_COLUMN_BYTES`] or more into its line.
    pub fn to_error(self, kind: LoadErrorKind) -> LoadError {
        let column = if self.node.start_position().column < MAX_COLUMN_BYTES {
            Some(self.line_prefix().chars().count())
        } else {
            None
        };
        LoadError { kind, line: self.span().line, column }
    }

    /// Returns all children, including keywords and punctuation.
    pub fn children(self) -> Vec<Self> {
        self.node.children(&mut self.node.walk()).map(|node| Self { node, ..self }).collect()
    }

    /// Returns the children other than keywords, punctuation and comments. Error nodes are included.
    pub fn named_children(self) -> Vec<Self> {
        let mut children = self.children();
        children
            .retain(|child| child.node.is_named() && (child.is_error() || !child.node.is_extra()));
        children
    }

    pub fn last_named_child(self) -> Option<Self> {
        self.named_children().pop()
    }

    /// Returns the first child of `kind`.
    pub fn find_child(self, kind: &str) -> Option<Self> {
        self.children().into_iter().find(|child| child.kind() == kind)
    }

    /// Returns the first child in the grammar field `field_name`.
    pub fn find_field(self, field_name: &str) -> Option<Self> {
        self.node.child_by_field_name(field_name).map(|node| Self { node, ..self })
    }

    /// Returns every child in the repeated field `field_name`, without commas and comments.
    pub fn collect_field_nodes(self, field_name: &str) -> Vec<Self> {
        self.node
            .children_by_field_name(field_name, &mut self.node.walk())
            .filter(|node| !node.is_extra() && node.kind() != ",")
            .map(|node| Self { node, ..self })
            .collect()
    }

    /// Returns the text of the field `field_name`, or `""` if it is absent.
    pub fn field_text(self, field_name: &str) -> &'a str {
        self.find_field(field_name).map_or_default(Self::text)
    }

    /// Returns the named children of the field `field_name`, or none if it is absent.
    pub fn collect_field_children(self, field_name: &str) -> Vec<Self> {
        self.find_field(field_name).map_or_default(Self::named_children)
    }

    /// Returns whether a child or a Java modifier has the text `keyword`, such as `static`.
    pub fn has_keyword(self, keyword: &str) -> bool {
        self.children().into_iter().any(|child| {
            child.text() == keyword || (child.kind() == "modifiers" && child.has_keyword(keyword))
        })
    }
}
