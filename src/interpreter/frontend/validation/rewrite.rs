//! Rewrites valid C, C++ and Java that the grammars reject to forms that they accept. The result is
//! only parsed and never run. Line numbers are preserved.

use crate::interpreter::Language;
use crate::interpreter::frontend::lexer::{
    is_identifier, is_identifier_char, is_whitespace, tokenize,
};

/// Macros of the Windows and Qt headers that only annotate a declaration.
const ANNOTATION_MACROS: [&str; 10] = [
    "WINAPI", "APIENTRY", "CALLBACK", "PASCAL", "afx_msg", "_In_", "_In_opt_", "_Out_", "Q_OBJECT",
    "emit",
];

/// Keywords of C++ that are ordinary identifiers in C.
const CPP_KEYWORDS: [&str; 14] = [
    "catch",
    "class",
    "delete",
    "friend",
    "namespace",
    "new",
    "operator",
    "private",
    "public",
    "template",
    "this",
    "throw",
    "try",
    "using",
];

/// Returns the replacement for the first token of `following`, or `None` to keep that token.
pub type RewriteRule = fn(preceding: &[&str], following: &[&str]) -> Option<&'static str>;

/// Applies `rule` to each token of `text` that is not whitespace.
pub fn rewrite_tokens(text: &str, language: Language, rule: RewriteRule) -> String {
    let code_tokens: Vec<&str> =
        tokenize(text, language).filter(|token| !is_whitespace(token)).collect();
    let mut rewritten = String::with_capacity(text.len());
    let mut index = 0;
    for token in tokenize(text, language) {
        if is_whitespace(token) {
            rewritten += token;
        } else {
            let (preceding, following) = code_tokens.split_at(index);
            rewritten += rule(preceding, following).unwrap_or(token);
            index += 1;
        }
    }
    rewritten
}

/// Rewrites macros of system headers, compiler extensions, and `#` and `##` from macro bodies.
pub fn rewrite_cpp(preceding: &[&str], following: &[&str]) -> Option<&'static str> {
    let is_format_macro = |name: &str| name.starts_with("PRI") || name.starts_with("SCN");
    match (preceding, following) {
        (_, [name, next, ..]) if ANNOTATION_MACROS.contains(name) && is_identifier(next) => {
            Some("")
        }
        ([.., "public" | "protected" | "private"], ["slots", ..]) => Some(""),
        ([.., string], [name, ..]) if string.ends_with('"') && is_format_macro(name) => Some(""),
        (_, ["typeof" | "__typeof" | "__typeof__", "(", ..]) => Some("decltype"),
        // `va_arg(list, int)` becomes `sizeof(int)`.
        (_, ["va_arg", "(", _, ",", ..]) => Some("sizeof"),
        ([.., "va_arg", "("], [_, ",", ..]) | ([.., "va_arg", "(", _], [",", ..]) => Some(""),
        // `case 1 ... 5:` becomes `case 1 + 5:`.
        ([.., "case", _], [".", ".", ".", ..]) => Some("+"),
        ([.., "case", _, "."] | [.., "case", _, ".", "."], [".", ..]) => Some(""),
        // A default argument may be a braced list, and its parameter may have no name.
        (_, ["=", "{", ..]) => Some("= name"),
        (
            [.., "(" | ",", "const", _, "*" | "&"]
            | [.., "(" | ",", "char" | "int" | "void", "*" | "&"],
            ["=", ..],
        ) => Some(" name ="),
        // `a->*b` becomes `a->b`.
        ([.., "-", ">"], ["*", ..]) => Some(""),
        // These take a type as their first argument.
        (_, ["typeid", "(", ..]) => Some("sizeof"),
        ([.., "offsetof", "("], ["struct", ..]) => Some(""),
        ([.., "using"], ["enum", ..]) => Some(""),
        // A label may end a block.
        ([.., ":"], ["}", ..]) => Some(";}"),
        // `a ## b` becomes `a`, and `, ## b` becomes `, b`.
        ([.., left, "#", "#"], _) if left.starts_with(is_identifier_char) => Some(""),
        (_, ["#", ..]) => Some(""),
        _ => None,
    }
}

/// Rewrites constructs that are valid in C but not in C++.
pub fn rewrite_c(preceding: &[&str], following: &[&str]) -> Option<&'static str> {
    match following {
        [name, ..] if CPP_KEYWORDS.contains(name) => Some("name"),
        // `f(a) int a; {` becomes `f(a); int a; void name() {`.
        [")", remainder @ ..] => {
            let token_count = remainder.iter().take_while(is_declaration_token).count();
            let is_header = remainder.get(token_count) == Some(&"{")
                && is_old_style_definition(preceding, &remainder[..token_count]);
            if is_header { Some(");") } else { None }
        }
        ["{", ..] => {
            let token_count = preceding.iter().rev().take_while(is_declaration_token).count();
            let (prefix, declarations) = preceding.split_at(preceding.len() - token_count);
            let header = prefix.strip_suffix(&[")"])?;
            if is_old_style_definition(header, declarations) { Some("void name() {") } else { None }
        }
        // C89's implicit `int`.
        ["static" | "const" | "register" | "extern", _, "=" | ";" | ",", ..] => Some("int"),
        _ => None,
    }
}

/// Rewrites Java 25's module imports, and a `super(..)` or `this(..)` that follows other statements.
pub fn rewrite_java(preceding: &[&str], following: &[&str]) -> Option<&'static str> {
    match (preceding, following) {
        ([.., "import"], ["module", name, ..]) if is_identifier(name) => Some(""),
        ([.., ";" | "}"], ["super" | "this", "(", ..]) => Some("name"),
        _ => None,
    }
}

/// Returns whether `header` ends with a function's name and `(a, b`, and `declarations` are the
/// `int a; int b;` of a K&R definition.
fn is_old_style_definition(header: &[&str], declarations: &[&str]) -> bool {
    let is_parameter = |token: &&&str| is_identifier(token) || **token == ",";
    let parameter_count = header.iter().rev().take_while(is_parameter).count();
    let (prefix, parameters) = header.split_at(header.len() - parameter_count);
    let [.., function_name, "("] = prefix else { return false };
    is_identifier(function_name)
        && !["if", "while", "switch"].contains(function_name)
        && matches!(declarations, [type_name, _, .., ";"] if is_identifier(type_name))
        && parameters.split(|token| *token == ",").all(|parameter| parameter.len() == 1)
        && declarations[1..].contains(&parameters[0])
}

/// Returns whether `token` can be in the parameter declarations of a K&R definition.
fn is_declaration_token(token: &&&str) -> bool {
    token.starts_with(is_identifier_char) || ["*", ",", ";", "[", "]"].contains(token)
}
