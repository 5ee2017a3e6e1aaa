//! The syntax of each listing language.

use crate::notation::ListingLanguage;

/// Templates and tokens of one language. In a template, `@` is the placeholder, and a name in braces
/// such as `{tile}` is expanded by the naming scheme.
pub(super) struct ListingSyntax {
    pub header: &'static str,
    pub parameter: &'static str,
    /// The statement that makes the counter assignable, or empty if the language needs none.
    pub global_declaration: &'static str,
    pub base_case: &'static str,
    /// The lines that assign `t` and `s`. The last one assigns `s`.
    pub tile_statements: &'static [&'static str],
    pub if_header: &'static str,
    pub and_operator: &'static str,
    pub not_operator: &'static str,
    /// The prefix that declares a boolean local.
    pub bool_declaration: &'static str,
    /// The qualifier of the board, the counter and the function, such as `self.`.
    pub receiver_prefix: &'static str,
    pub statement_terminator: &'static str,
    /// The text that replaces a deleted line.
    pub empty_statement: &'static str,
    pub function_end: &'static str,
    pub has_braces: bool,
}

const PSEUDO: ListingSyntax = ListingSyntax {
    header: "{cover}(@):",
    parameter: "@",
    global_declaration: "",
    base_case: "if @: return",
    tile_statements: &["{tile} += 1; {t} = {tile}; {s} = {size}/2"],
    if_header: "if @:",
    and_operator: "and",
    not_operator: "not ",
    bool_declaration: "",
    receiver_prefix: "",
    statement_terminator: "",
    empty_statement: "pass",
    function_end: "return",
    has_braces: false,
};

const PYTHON: ListingSyntax = ListingSyntax {
    header: "def {cover}(@):",
    global_declaration: "global {tile}",
    tile_statements: &["{t} = {tile} = {tile} + 1", "{s} = {size} // 2"],
    ..PSEUDO
};

const C: ListingSyntax = ListingSyntax {
    header: "void {cover}(@) {",
    parameter: "int @",
    global_declaration: "",
    base_case: "if (@) return;",
    tile_statements: &["int {t} = ++{tile}, {s} = {size} / 2;"],
    if_header: "if (@) {",
    and_operator: "&&",
    not_operator: "!",
    bool_declaration: "int ",
    receiver_prefix: "",
    statement_terminator: ";",
    empty_statement: "/* ... */",
    function_end: "}",
    has_braces: true,
};

const JAVA: ListingSyntax =
    ListingSyntax { header: "static void {cover}(@) {", bool_declaration: "boolean ", ..C };

const RUST: ListingSyntax = ListingSyntax {
    header: "fn {cover}(&mut self, @) {",
    parameter: "@: usize",
    base_case: "if @ { return; }",
    tile_statements: &["self.{tile} += 1;", "let ({t}, {s}) = (self.{tile}, {size} / 2);"],
    if_header: "if @ {",
    bool_declaration: "let ",
    receiver_prefix: "self.",
    ..C
};

impl ListingSyntax {
    pub fn from_language(language: ListingLanguage) -> &'static Self {
        match language {
            ListingLanguage::Pseudo => &PSEUDO,
            ListingLanguage::C => &C,
            ListingLanguage::Java => &JAVA,
            ListingLanguage::Python => &PYTHON,
            ListingLanguage::Rust => &RUST,
        }
    }
}
