//! Separates directives from code and executes them.

use std::iter::Peekable;

use super::conditions::evaluate_condition;
use super::macros::{Macro, MacroExpander, is_trivia};
use crate::interpreter::Language;
use crate::interpreter::error::{LoadError, LoadErrorKind};
use crate::interpreter::frontend::lexer::{
    count_newlines, is_comment, is_identifier_char, is_whitespace, tokenize,
};

/// Replaces each `*` of the type in `new int*[n]`, which the grammar cannot parse. Lowering converts
/// a type name with this suffix back to a pointer.
pub const POINTER_SUFFIX: &str = "__pointer";

/// The directives that compilers accept. Most of them are ignored here.
const KNOWN_DIRECTIVES: [&str; 20] = [
    "define",
    "undef",
    "include",
    "include_next",
    "import",
    "using",
    "embed",
    "if",
    "ifdef",
    "ifndef",
    "elif",
    "elifdef",
    "elifndef",
    "else",
    "endif",
    "line",
    "error",
    "warning",
    "pragma",
    "ident",
];

pub struct PreprocessorOutput {
    pub text: String,
    /// The first line with an unknown directive, or with a `#` outside a directive.
    pub invalid_line: Option<usize>,
}

/// The state of one `#if ... #endif`.
struct ConditionalDirective {
    /// Whether the current branch is selected.
    is_active: bool,
    /// Whether the current branch or an earlier one is selected.
    has_taken_branch: bool,
}

#[derive(Default)]
struct Preprocessor<'a> {
    expander: MacroExpander<'a>,
    /// The enclosing conditionals, innermost last.
    conditional_stack: Vec<ConditionalDirective>,
    /// The code since the last directive, which is not yet expanded.
    pending_tokens: Vec<&'a str>,
    output_tokens: Vec<&'a str>,
    line: usize,
    invalid_line: Option<usize>,
}

/// Returns the single-line directives of `source`, so that a debugger expression can use its macros.
pub fn extract_directives(source: &str) -> String {
    let mut directives = String::new();
    for line in source.lines() {
        if line.trim_start().starts_with('#') && !line.ends_with('\\') && !line.contains("/*") {
            directives += line;
            directives.push('\n');
        }
    }
    directives
}

/// Executes the directives of `source` and expands its macros. Fails on an unsupported condition,
/// or if expansion exceeds a limit.
pub fn preprocess_source(source: &str) -> Result<PreprocessorOutput, LoadError> {
    let mut preprocessor = Preprocessor { line: 1, ..Preprocessor::default() };
    let mut tokens = tokenize(source, Language::C).peekable();
    let mut is_line_start = true;
    while let Some(token) = tokens.next() {
        if token == "#" && is_line_start {
            preprocessor.flush_pending_tokens()?;
            let directive = preprocessor.read_directive(&mut tokens);
            preprocessor.process_directive(&directive)?;
        } else {
            preprocessor.process_code_token(token);
        }
        is_line_start = token == "\n" || (is_line_start && is_trivia(token));
    }
    preprocessor.flush_pending_tokens()?;
    Ok(PreprocessorOutput {
        text: join_tokens(&preprocessor.output_tokens),
        invalid_line: preprocessor.invalid_line,
    })
}

impl<'a> Preprocessor<'a> {
    /// Returns whether every enclosing conditional has selected its current branch.
    fn is_active(&self) -> bool {
        self.conditional_stack.iter().all(|conditional| conditional.is_active)
    }

    /// Expands the pending code with the macros that are currently defined.
    fn flush_pending_tokens(&mut self) -> Result<(), LoadError> {
        self.expander.expand_tokens(&self.pending_tokens, &mut self.output_tokens)?;
        self.pending_tokens.clear();
        Ok(())
    }

    /// Queues `token` for expansion, or only its newlines if it is in a skipped branch.
    fn process_code_token(&mut self, token: &'a str) {
        if self.is_active() {
            if token == "#" {
                self.invalid_line.get_or_insert(self.line);
            }
            self.pending_tokens.push(token);
        } else {
            self.pending_tokens.extend(token.matches('\n'));
        }
        self.line += count_newlines(token);
    }

    /// Consumes `tokens` to the end of the logical line, and returns them without comments and line
    /// continuations.
    fn read_directive(
        &mut self,
        tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    ) -> Vec<&'a str> {
        let mut directive: Vec<&str> = Vec::new();
        while let Some(token) =
            tokens.next_if(|token| *token != "\n" || directive.last() == Some(&"\\"))
        {
            self.output_tokens.extend(token.matches('\n'));
            self.line += count_newlines(token);
            directive.push(token);
        }
        directive.retain(|token| !["\\", "\n"].contains(token) && !is_comment(token, Language::C));
        directive
    }

    /// Validates and executes `directive`, the tokens after a `#`.
    fn process_directive(&mut self, directive: &[&'a str]) -> Result<(), LoadError> {
        if !is_known_directive(directive) && self.is_active() {
            self.invalid_line.get_or_insert(self.line);
        }
        self.execute_directive(directive).ok_or_else(|| {
            let text = format!("#{}", directive.concat());
            LoadErrorKind::Unsupported(text).into_line_error(self.line)
        })
    }

    /// Updates the macros or the conditional stack. Returns `None` if the condition of `directive`
    /// is unsupported.
    fn execute_directive(&mut self, directive: &[&'a str]) -> Option<()> {
        let words: Vec<&str> =
            directive.iter().copied().filter(|token| !is_trivia(token)).collect();
        let is_active = self.is_active();
        let macros = &mut self.expander.macros;
        match words[..] {
            ["define", name, ..] if is_active => {
                let name_index = directive.iter().position(|token| *token == name).unwrap_or(0);
                macros.insert(name, Macro::from_tokens(&directive[name_index + 1..]));
            }
            ["undef", name] if is_active => {
                macros.remove(name);
            }
            [keyword @ ("if" | "ifdef" | "ifndef"), ref condition @ ..] => {
                let is_taken = match keyword {
                    "if" => is_active && evaluate_condition(&condition.concat(), macros)?,
                    "ifdef" => macros.contains_key(condition.first()?),
                    _ => !macros.contains_key(condition.first()?),
                };
                self.conditional_stack
                    .push(ConditionalDirective { is_active: is_taken, has_taken_branch: is_taken });
            }
            [keyword @ ("elif" | "else"), ref condition @ ..] => {
                if let Some(conditional) = self.conditional_stack.last_mut() {
                    conditional.is_active = !conditional.has_taken_branch
                        && (keyword == "else" || evaluate_condition(&condition.concat(), macros)?);
                    conditional.has_taken_branch |= conditional.is_active;
                }
            }
            ["endif", ..] => {
                self.conditional_stack.pop();
            }
            _ => {}
        }
        Some(())
    }
}

/// Returns whether a compiler accepts `directive`. It may also be empty, or a line number.
fn is_known_directive(directive: &[&str]) -> bool {
    let name = directive.iter().find(|token| !is_trivia(token));
    name.is_none_or(|name| KNOWN_DIRECTIVES.contains(name) || name.parse::<usize>().is_ok())
}

/// Concatenates `tokens`, replacing each `*` in the type after `new` with [`POINTER_SUFFIX`].
fn join_tokens(tokens: &[&str]) -> String {
    let mut text = String::new();
    let mut is_in_allocated_type = false;
    for &token in tokens {
        if token == "new" {
            is_in_allocated_type = true;
        } else if is_in_allocated_type {
            is_in_allocated_type =
                token == "*" || is_whitespace(token) || token.starts_with(is_identifier_char);
        }
        if is_in_allocated_type && token == "*" {
            text.truncate(text.trim_end_matches(' ').len());
            text += POINTER_SUFFIX;
        } else {
            text += token;
        }
    }
    text
}
