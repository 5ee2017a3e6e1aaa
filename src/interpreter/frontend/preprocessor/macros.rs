//! Macro definitions and their expansion.

use std::collections::BTreeMap;

use crate::interpreter::Language;
use crate::interpreter::error::LoadError;
use crate::interpreter::error::SourceLimit;
use crate::interpreter::frontend::lexer::{is_comment, is_identifier_char, is_whitespace};
use crate::interpreter::limits::MAX_MACRO_ARGUMENT_TOKENS;

/// Each multiple of this length counts as one more token, so that long strings are limited too.
const BYTES_PER_TOKEN: usize = 4;

#[derive(Clone)]
pub struct Macro<'a> {
    /// `None` for an object-like macro.
    parameters: Option<Vec<&'a str>>,
    pub body: Vec<&'a str>,
}

impl<'a> Macro<'a> {
    /// Parses the `tokens` after the name in a `#define`. The macro is function-like only if `(`
    /// follows the name without whitespace.
    pub fn from_tokens(tokens: &[&'a str]) -> Self {
        if tokens.first() == Some(&"(")
            && let Some(close_index) = tokens.iter().position(|token| *token == ")")
        {
            let mut parameters = tokens[..close_index].to_vec();
            parameters.retain(|token| token.starts_with(is_identifier_char));
            return Self { parameters: Some(parameters), body: tokens[close_index + 1..].to_vec() };
        }
        Self { parameters: None, body: tokens.to_vec() }
    }
}

/// The defined macros by name.
pub type MacroTable<'a> = BTreeMap<&'a str, Macro<'a>>;

/// The parenthesized arguments of a function-like macro.
struct MacroArguments<'a> {
    arguments: Vec<Vec<&'a str>>,
    /// The number of tokens after the macro name, up to and including the `)`.
    token_count: usize,
}

#[derive(Default)]
pub struct MacroExpander<'a> {
    pub macros: MacroTable<'a>,
    /// The names of the macros being expanded. A macro is not expanded inside its own expansion.
    expansion_stack: Vec<&'a str>,
    processed_token_count: usize,
}

impl<'a> MacroExpander<'a> {
    /// Appends `tokens` to `output` with all macros expanded. Fails if that exceeds
    /// `MAX_EXPANDED_TOKENS` or `MAX_EXPANSION_DEPTH`.
    pub fn expand_tokens(
        &mut self,
        mut tokens: &[&'a str],
        output: &mut Vec<&'a str>,
    ) -> Result<(), LoadError> {
        while let Some(&token) = tokens.split_off_first() {
            self.consume_token_budget(1 + token.len() / BYTES_PER_TOKEN)?;
            match self.find_expandable_macro(token) {
                Some(Macro { parameters: None, body }) => self.expand_body(token, &body, output)?,
                Some(Macro { parameters: Some(parameters), body })
                    if let Some(invocation) = parse_macro_arguments(tokens) =>
                {
                    let body =
                        self.substitute_arguments(&body, &parameters, &invocation.arguments)?;
                    self.expand_body(token, &body, output)?;
                    let (argument_tokens, remainder) = tokens.split_at(invocation.token_count);
                    // The newlines between the arguments follow the expansion.
                    output.extend(argument_tokens.iter().flat_map(|token| token.matches('\n')));
                    tokens = remainder;
                }
                _ => output.push(token),
            }
        }
        Ok(())
    }

    /// Returns the macro `name`, or `None` if it is undefined or already being expanded.
    fn find_expandable_macro(&self, name: &str) -> Option<Macro<'a>> {
        let definition = self.macros.get(name)?;
        if self.expansion_stack.contains(&name) { None } else { Some(definition.clone()) }
    }

    /// Appends the expanded `body` of the macro `name` to `output`, between spaces so that it cannot
    /// merge with the adjacent tokens.
    fn expand_body(
        &mut self,
        name: &'a str,
        body: &[&'a str],
        output: &mut Vec<&'a str>,
    ) -> Result<(), LoadError> {
        self.expansion_stack.push(name);
        output.push(" ");
        self.expand_tokens(body, output)?;
        output.push(" ");
        self.expansion_stack.pop();
        Ok(())
    }

    /// Returns `body` with each of `parameters` replaced by its expanded argument. A stringized
    /// parameter, `#name`, becomes an empty string literal.
    fn substitute_arguments(
        &mut self,
        body: &[&'a str],
        parameters: &[&str],
        arguments: &[Vec<&'a str>],
    ) -> Result<Vec<&'a str>, LoadError> {
        let mut output: Vec<&str> = Vec::new();
        // The unnamed entry counts nested arguments toward the depth limit.
        self.expansion_stack.push("");
        for &token in body {
            let parameter_index = parameters.iter().position(|name| *name == token);
            match parameter_index.and_then(|index| arguments.get(index)) {
                Some(_) if output.last() == Some(&"#") => {
                    output.pop();
                    output.push("\"\"");
                }
                Some(argument) => self.expand_tokens(argument, &mut output)?,
                None => output.push(token),
            }
        }
        self.expansion_stack.pop();
        Ok(output)
    }

    /// Counts `token_count` more tokens, and fails if the token or depth limit is exceeded.
    fn consume_token_budget(&mut self, token_count: usize) -> Result<(), LoadError> {
        self.processed_token_count += token_count;
        SourceLimit::MacroTokens.check_value(self.processed_token_count)?;
        SourceLimit::MacroDepth.check_value(self.expansion_stack.len())
    }
}

/// Returns whether `token` is whitespace or a comment.
pub fn is_trivia(token: &str) -> bool {
    is_whitespace(token) || is_comment(token, Language::C)
}

/// Parses the argument list at the start of `tokens`. Returns `None` if there is none, or if it is
/// not closed within [`MAX_MACRO_ARGUMENT_TOKENS`].
fn parse_macro_arguments<'a>(tokens: &[&'a str]) -> Option<MacroArguments<'a>> {
    let open_index = tokens.iter().position(|token| !is_trivia(token))?;
    if tokens[open_index] != "(" {
        return None;
    }
    let mut arguments: Vec<Vec<&str>> = vec![Vec::new()];
    let mut depth: usize = 0;
    for (index, &token) in
        tokens.iter().enumerate().skip(open_index + 1).take(MAX_MACRO_ARGUMENT_TOKENS)
    {
        match token {
            ")" if depth == 0 => return Some(MacroArguments { arguments, token_count: index + 1 }),
            "," if depth == 0 => {
                arguments.push(Vec::new());
                continue;
            }
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        arguments.last_mut()?.push(if is_trivia(token) { " " } else { token });
    }
    None
}
