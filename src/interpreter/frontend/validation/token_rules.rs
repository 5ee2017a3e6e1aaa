//! Finds the errors that need only tokens: unterminated literals and unbalanced brackets.

use crate::interpreter::Language;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::frontend::lexer::{count_newlines, tokenize};

/// A bracket that has not been closed yet.
struct OpenBracket {
    closing_token: &'static str,
    line: usize,
}

impl OpenBracket {
    fn into_error(self) -> LoadError {
        LoadErrorKind::MissingToken(self.closing_token.to_owned()).into_line_error(self.line)
    }
}

/// Returns the first unterminated string or comment, or unmatched bracket, in `text`.
pub fn find_token_error(text: &str, language: Language) -> Option<LoadError> {
    let mut open_brackets: Vec<OpenBracket> = Vec::new();
    let mut line = 1;
    for token in tokenize(text, language) {
        if let Some(terminator) = find_missing_terminator(token) {
            return Some(LoadErrorKind::MissingToken(terminator.to_owned()).into_line_error(line));
        }
        match token {
            "(" => open_brackets.push(OpenBracket { closing_token: ")", line }),
            "[" => open_brackets.push(OpenBracket { closing_token: "]", line }),
            "{" => open_brackets.push(OpenBracket { closing_token: "}", line }),
            ")" | "]" | "}" => match open_brackets.pop() {
                Some(bracket) if bracket.closing_token == token => {}
                Some(bracket) if bracket.closing_token != "}" => return Some(bracket.into_error()),
                _ => return Some(LoadErrorKind::Syntax.into_line_error(line)),
            },
            _ => {}
        }
        line += count_newlines(token);
    }
    open_brackets.pop().map(OpenBracket::into_error)
}

/// Returns the text that should end `token`, if it is an unterminated string or comment.
fn find_missing_terminator(token: &str) -> Option<&'static str> {
    let delimiters = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")];
    let (opener, terminator) =
        delimiters.into_iter().find(|(opener, _)| token.starts_with(opener))?;
    let Some(content) = token[opener.len()..].strip_suffix(terminator) else {
        return Some(terminator);
    };
    let backslash_count = content.len() - content.trim_end_matches('\\').len();
    let is_terminator_escaped = opener != "/*" && backslash_count % 2 == 1;
    if is_terminator_escaped { Some(terminator) } else { None }
}
