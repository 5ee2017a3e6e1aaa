//! Parsing and formatting of a coordinate such as `tr+s-1` under a naming scheme.

use super::{NamingScheme, VariableRole};
use crate::i18n::{Message, msg};
use crate::tiler::{CoordinateExpression, CoordinateVariable};

/// The maximum absolute value of the constant in a coordinate.
const MAX_COORDINATE_OFFSET: i64 = 9;

/// Parses `text` as a sum such as `tr + s - 1`, with its terms in any order.
pub fn parse_coordinate(text: &str, names: &NamingScheme) -> Result<CoordinateExpression, Message> {
    parse_terms(text, names).ok_or_else(|| {
        msg!("invalid-coordinate", text = text.trim(), limit = MAX_COORDINATE_OFFSET)
    })
}

/// Returns `None` unless `text` is a sum of one base variable, at most one `s`, and small constants.
fn parse_terms(text: &str, names: &NamingScheme) -> Option<CoordinateExpression> {
    let mut base: Option<CoordinateVariable> = None;
    let mut has_half_size = false;
    let mut offset: i64 = 0;
    let sum = text.replace(' ', "").replace('-', "+-");
    for term in sum.split('+').filter(|term| !term.is_empty()) {
        if let Ok(constant) = term.parse::<i8>() {
            offset += i64::from(constant);
            continue;
        }
        match names.find_role(term)? {
            VariableRole::S if !has_half_size => has_half_size = true,
            role if base.is_none() => base = Some(role.to_coordinate_variable()?),
            _ => return None,
        }
    }
    if offset.abs() > MAX_COORDINATE_OFFSET {
        return None;
    }
    Some(CoordinateExpression { base: base?, has_half_size, offset: offset as i8 })
}

/// Formats `expression` with the variable names of `names`, without spaces.
pub fn format_coordinate(expression: CoordinateExpression, names: &NamingScheme) -> String {
    let mut text = names.coordinate_name(expression.base).to_owned();
    if expression.has_half_size {
        text.push('+');
        text.push_str(names.variable_name(VariableRole::S));
    }
    if expression.offset != 0 {
        text += &format!("{:+}", expression.offset);
    }
    text
}
