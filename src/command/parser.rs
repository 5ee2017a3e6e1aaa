//! The entry points that parse a command with the command table.

use super::lookup::parse_command_name;
use super::spec::CommandParseResult;
use super::{COMMANDS, CommandLookup, CommandSpec};
use crate::notation::{CommandContext, TokenStream};

/// Returns the command whose name or alias is the lower-case `name`.
pub fn find_command(name: &str) -> Option<&'static CommandSpec> {
    COMMANDS.iter().find(|spec| spec.has_name(name))
}

impl CommandLookup {
    /// Looks up the first token of `text` in the command table.
    pub fn from_text(text: &str) -> Self {
        Self::from_tokens(&mut TokenStream::new(text, &CommandContext::default()), COMMANDS)
    }
}

/// Parses `text` as exactly one command in `context`.
pub fn parse_command(text: &str, context: &CommandContext) -> CommandParseResult {
    let mut tokens = TokenStream::new(text, context);
    // Users also type shell examples such as `tromino check FILE` at the prompt.
    if text.split_whitespace().nth(1).is_some() {
        tokens.consume_keyword(&["tromino"]);
    }
    let spec = parse_command_name(&mut tokens, COMMANDS)?;
    tokens.example = spec.example;
    tokens.parse_all(spec.parse_arguments)
}
