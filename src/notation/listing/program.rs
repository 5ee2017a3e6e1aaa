//! Generates a complete program that contains the listing.

use super::Listing;
use crate::notation::{ListingLanguage, NamingScheme, VariableRole};

/// One level of indentation in a generated program.
const INDENT: &str = "    ";

/// Returns a program in `language` that reads `SIZE ROW COL`, runs `listing` and prints the board.
///
/// Its tiles are numbered from `first_tile`. It starts with `header_comment`, and shows `prompt`
/// when it asks for input.
pub fn generate_program(
    listing: &Listing,
    first_tile: u64,
    language: ListingLanguage,
    header_comment: &str,
    prompt: &str,
) -> String {
    let (template, nesting_depth) = match language {
        ListingLanguage::Pseudo => ("@COVER@\n", 0),
        ListingLanguage::C => (include_str!("programs/c.txt"), 0),
        ListingLanguage::Java => (include_str!("programs/java.txt"), 1),
        ListingLanguage::Python => (include_str!("programs/python.txt"), 0),
        ListingLanguage::Rust => (include_str!("programs/rust.txt"), 1),
    };
    let names = &listing.names;
    let base_indent = INDENT.repeat(nesting_depth);
    let lines: Vec<String> = listing
        .iter_indented_lines(INDENT.len())
        .map(|line| format!("{base_indent}{line}"))
        .collect();
    names
        .expand_template(template)
        .replace("@ABOUT@", header_comment)
        .replace("@PROMPT@", prompt)
        .replace("@COUNTER@", &(first_tile as i64 - 1).to_string())
        .replace("@START@", &names.reorder_arguments(["0", "0", "row", "col", "side"]).join(", "))
        .replace("@COVER@", &lines.join("\n"))
}

/// Returns a statement in `language` that prints the arguments of `cover`. The output is flushed,
/// so that the log is complete even if the program crashes.
pub fn format_log_statement(language: ListingLanguage, names: &NamingScheme) -> String {
    let parameter_names = VariableRole::ARGUMENTS.map(|role| names.variable_name(role));
    let arguments = parameter_names.join(", ");
    match language {
        ListingLanguage::C => {
            format!("printf(\"cover %d %d %d %d %d\\n\", {arguments}); fflush(stdout);")
        }
        ListingLanguage::Java => {
            format!("System.out.printf(\"cover %d %d %d %d %d%n\", {arguments});")
        }
        ListingLanguage::Python | ListingLanguage::Pseudo => {
            format!("print(\"cover\", {arguments}, flush=True)")
        }
        ListingLanguage::Rust => {
            format!("println!(\"cover {{{}}}\");", parameter_names.join("} {"))
        }
    }
}
