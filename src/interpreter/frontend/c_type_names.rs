//! The names of the numeric types of C and C++, including common `typedef`s of system headers.

use super::lexer::split_words;
use crate::interpreter::ast::NumericType;

/// Returns the type that `specifiers` names, such as `unsigned char`, or `None` if it is not numeric.
pub fn parse_numeric_type(specifiers: &str) -> Option<NumericType> {
    let contains_any = |names: &[&str]| split_words(specifiers).any(|word| names.contains(&word));
    let is_unsigned = contains_any(&["unsigned"]);
    if contains_any(&["float", "double"]) {
        Some(NumericType::Float)
    } else if contains_any(&["bool", "_Bool", "BOOL"]) {
        Some(NumericType::Bool)
    } else if contains_any(&["uint8_t"]) || (is_unsigned && contains_any(&["char"])) {
        Some(NumericType::Unsigned(8))
    } else if contains_any(&["uint16_t"]) || (is_unsigned && contains_any(&["short"])) {
        Some(NumericType::Unsigned(16))
    } else if contains_any(&["long", "int64_t", "uint64_t", "__int64", "ptrdiff_t"]) {
        Some(NumericType::Long)
    } else if is_unsigned || contains_any(&["size_t", "uint32_t", "DWORD", "UINT"]) {
        Some(NumericType::Unsigned(32))
    } else if contains_any(&["char", "int8_t"]) {
        Some(NumericType::Byte)
    } else if contains_any(&["short", "int16_t"]) {
        Some(NumericType::Short)
    } else if contains_any(&["int", "signed", "int32_t"]) {
        Some(NumericType::Int)
    } else {
        None
    }
}
