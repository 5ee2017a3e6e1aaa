//! The iterative listing: the same algorithm as a loop over an explicit stack.

use super::syntax::ListingSyntax;
use super::{Listing, ListingLine};
use crate::notation::{ListingLanguage, NamingScheme};
use crate::tiler::{Branch, LineId, Quadrant};

/// The identifiers that the templates declare.
const LOOP_LOCALS: [&str; 9] = ["f", "q", "qr", "qc", "mr", "mc", "next", "stack", "Frame"];

/// The number of spaces per indentation level in the templates.
const TEMPLATE_INDENT_WIDTH: usize = 2;

impl Listing {
    /// Creates the iterative listing in `language` with `names`. One loop body handles all four
    /// quadrants, and its lines have the ids of the top-left quadrant.
    pub fn new_iterative(language: ListingLanguage, names: &NamingScheme) -> Self {
        let (template, frame_prefix) = match language {
            ListingLanguage::Pseudo => (include_str!("loops/pseudo.txt"), "f."),
            ListingLanguage::C => (include_str!("loops/c.txt"), "f->"),
            ListingLanguage::Java => (include_str!("loops/java.txt"), "f."),
            ListingLanguage::Python => (include_str!("loops/python.txt"), "f."),
            ListingLanguage::Rust => (include_str!("loops/rust.txt"), ""),
        };
        let syntax = ListingSyntax::from_language(language);
        let format_arguments = |row: &str, col: &str| {
            names.reorder_arguments(["qr", "qc", row, col, "{s}"]).join(", ")
        };
        let then_arguments =
            format_arguments(&format!("{frame_prefix}{{dr}}"), &format!("{frame_prefix}{{dc}}"));
        let else_arguments = format_arguments("mr", "mc");
        let mut text =
            template.replace("@THEN@", &then_arguments).replace("@ELSE@", &else_arguments);
        // On a conflict with the naming scheme, the template's local is renamed.
        for local in LOOP_LOCALS {
            if names.iter_names().any(|name| name == local) {
                text = rename_identifier(&text, local, &format!("{local}_"));
            }
        }
        let parameters = names.parameter_names();
        let declarations = parameters.map(|name| syntax.parameter.replace('@', name));
        let text = names
            .expand_template(&text)
            .replace("@ARGS@", &parameters.join(", "))
            .replace("@TYPED@", &declarations.join(", "));
        Self {
            lines: text.lines().map(parse_template_line).collect(),
            syntax,
            names: names.clone(),
        }
    }
}

/// Parses one line of a template. It may end in ` § ` and a tag that selects its [`LineId`].
fn parse_template_line(text: &str) -> ListingLine {
    let (code, tag) = text.split_once(" § ").unwrap_or((text, ""));
    let line_id = match tag {
        "first" => Some(LineId::Entry),
        "pop" => Some(LineId::End),
        "tile" => Some(LineId::Tile),
        "test" => Some(LineId::Test(Quadrant::TopLeft)),
        "then" => Some(LineId::Call(Quadrant::TopLeft, Branch::Then)),
        "mark" => Some(LineId::Mark(Quadrant::TopLeft)),
        "else" => Some(LineId::Call(Quadrant::TopLeft, Branch::Else)),
        _ => None,
    };
    ListingLine {
        indent: (code.len() - code.trim_start().len()) / TEMPLATE_INDENT_WIDTH,
        text: code.trim().to_owned(),
        line_id,
    }
}

/// Replaces each whole-word occurrence of `old_name` in `text` with `new_name`.
fn rename_identifier(text: &str, old_name: &str, new_name: &str) -> String {
    let is_delimiter = |c: char| !c.is_alphanumeric() && c != '_';
    let mut result = String::new();
    for segment in text.split_inclusive(is_delimiter) {
        if segment.trim_end_matches(is_delimiter) == old_name {
            result += &segment.replacen(old_name, new_name, 1);
        } else {
            result += segment;
        }
    }
    result
}
