//! Queries on tree-sitter syntax trees that work for the grammars of all four languages.

use tree_sitter::{Node, Parser, Tree};

/// An expression of the form `array[index]`.
pub struct Subscript<'tree> {
    pub array: Node<'tree>,
    pub index: Node<'tree>,
}

/// An expression of the form `board[row][col]`.
pub struct CellAccess<'tree> {
    pub board: Node<'tree>,
    pub row: Node<'tree>,
    pub col: Node<'tree>,
}

/// Parses `source` in the language of `extension`.
pub fn parse_source(source: &str, extension: &str) -> Tree {
    let grammar = match extension {
        "java" => tree_sitter_java::LANGUAGE,
        "py" => tree_sitter_python::LANGUAGE,
        _ => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).unwrap();
    parser.parse(source, None).unwrap()
}

/// Returns `root` and its descendants in preorder.
pub fn list_subtree(root: Node) -> Vec<Node> {
    let mut nodes = vec![root];
    nodes.extend(root.children(&mut root.walk()).flat_map(list_subtree));
    nodes
}

/// Returns the named children of `node`, without comments.
pub fn list_children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// Returns whether the kind of `node` starts with one of `prefixes`.
pub fn has_kind_prefix(node: Node, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| node.kind().starts_with(prefix))
}

pub fn is_block(node: Node) -> bool {
    has_kind_prefix(node, &["block", "compound_statement", "case_statement"])
}

pub fn is_binary_operation(node: Node) -> bool {
    has_kind_prefix(node, &["binary_", "comparison_", "boolean_"])
}

pub fn get_body(function: Node) -> Node {
    function.child_by_field_name("body").unwrap()
}

/// Returns the parts of `node`, or `None` if it is not a subscript expression.
pub fn match_subscript(node: Node) -> Option<Subscript> {
    if !["subscript_expression", "array_access", "subscript"].contains(&node.kind()) {
        return None;
    }
    let mut index = node.named_child(1).unwrap();
    if index.kind() == "subscript_argument_list" {
        index = index.named_child(0).unwrap();
    }
    Some(Subscript { array: node.named_child(0).unwrap(), index })
}

/// Returns the parts of `node`, or `None` if it is not a double subscript.
pub fn match_cell_access(node: Node) -> Option<CellAccess> {
    let outer = match_subscript(node)?;
    let inner = match_subscript(outer.array)?;
    Some(CellAccess { board: inner.array, row: inner.index, col: outer.index })
}

/// Returns the name of the function that `node` defines, or `None` if it defines none. A lambda has
/// the name of the variable that it initializes.
pub fn get_function_name<'a>(node: Node, source: &'a str) -> Option<&'a str> {
    let mut name_node = match node.kind() {
        "lambda_expression" => node.parent()?,
        "function_definition" | "method_declaration" => node,
        _ => return None,
    };
    while let Some(child) =
        name_node.child_by_field_name("declarator").or(name_node.child_by_field_name("name"))
    {
        name_node = child;
    }
    Some(&source[name_node.byte_range()])
}
