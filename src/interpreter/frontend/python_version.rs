//! Distinguishes Python 2 from Python 3.

use super::lexer::{is_whitespace, tokenize};
use crate::interpreter::Language;

#[derive(Clone, Copy, PartialEq)]
pub enum PythonVersion {
    Python2,
    Python3,
}

/// Returns the version whose syntax rules apply to `source`.
pub fn detect_syntax_version(source: &str) -> PythonVersion {
    if has_python2_division(source) || source.contains("from __future__ import division") {
        PythonVersion::Python2
    } else {
        PythonVersion::Python3
    }
}

/// Returns whether `/` is floor division for integers in `source`: it has a Python 2 shebang or
/// construct, and does not import `division` from `__future__`.
pub fn has_python2_division(source: &str) -> bool {
    let tokens: Vec<&str> = tokenize(source, Language::Python)
        .filter(|token| *token == "\n" || !is_whitespace(token))
        .collect();
    let first_line = source.lines().next().unwrap_or_default();
    let has_python2_shebang = first_line.starts_with("#!") && first_line.contains("python2");
    let imports_true_division = tokens.contains(&"__future__") && tokens.contains(&"division");
    (has_python2_shebang || tokens.windows(2).any(is_python2_construct)) && !imports_true_division
}

/// Returns whether `token_pair` starts a `print` statement, or a call of `raw_input` or `xrange`.
fn is_python2_construct(token_pair: &[&str]) -> bool {
    match token_pair {
        ["raw_input" | "xrange", "("] => true,
        ["print", operand] => {
            operand.starts_with(char::is_alphanumeric) || operand.starts_with(['"', '\''])
        }
        _ => false,
    }
}
