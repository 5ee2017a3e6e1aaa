//! Lowers Java's types.

use std::rc::Rc;

use crate::interpreter::ast::{NumericType, Type};
use crate::interpreter::frontend::lexer::split_words;
use crate::interpreter::frontend::syntax_node::SyntaxNode;
use crate::interpreter::limits::MAX_ARRAY_DIMENSIONS;

/// Wraps `element_type` in one array type for each `[` in `dimensions`, up to
/// [`MAX_ARRAY_DIMENSIONS`].
pub(super) fn add_array_dimensions(element_type: Type, dimensions: &str) -> Type {
    let mut array_type = element_type;
    for _ in dimensions.matches('[').take(MAX_ARRAY_DIMENSIONS) {
        array_type = Type::Pointer(Rc::new(array_type));
    }
    array_type
}

/// Lowers the type `node` without its package and type arguments. Returns [`Type::Any`] for `None`.
pub(super) fn lower_java_type(node: Option<SyntaxNode>) -> Type {
    let Some(node) = node else { return Type::Any };
    if node.kind() == "array_type" {
        let element_type = lower_java_type(node.find_field("element"));
        return add_array_dimensions(element_type, node.field_text("dimensions"));
    }
    let qualified_name = node.text().split('<').next().unwrap_or_default();
    let name = split_words(qualified_name).last().unwrap_or_default();
    match name {
        "int" => Type::Number(NumericType::Int),
        "long" | "char" => Type::Number(NumericType::Long),
        "short" => Type::Number(NumericType::Short),
        "byte" => Type::Number(NumericType::Byte),
        "float" | "double" => Type::Number(NumericType::Float),
        "boolean" => Type::Number(NumericType::Bool),
        "var" | "void" | "Integer" | "Long" => Type::Any,
        "List" | "ArrayList" | "LinkedList" | "Vector" | "Stack" | "ArrayDeque" => {
            Type::Vector(Rc::default())
        }
        "Map" | "HashMap" | "LinkedHashMap" => Type::Map(Rc::default()),
        "Set" | "HashSet" => Type::Set,
        _ => Type::Named(name.to_owned()),
    }
}
