//! Resolves a command name, and suggests a correction for an unknown one.
//!
//! The table is a parameter because its own `help` row resolves a name.

use super::arguments::list_show_keywords;
use super::spec::CommandParseResult;
use super::{Command, CommandSpec};
use crate::i18n::{Diagnostic, find_closest_match, msg};
use crate::notation::{Setting, TokenStream};

/// The result of looking up the first token of a command.
pub enum CommandLookup {
    Found(&'static CommandSpec),
    /// The token is not a command, and this is the suggested correction.
    Misspelled(String),
    Unknown,
}

impl CommandLookup {
    /// Consumes the next token of `tokens`, and looks it up in `commands`.
    pub(super) fn from_tokens(tokens: &mut TokenStream, commands: &'static [CommandSpec]) -> Self {
        let name = tokens.next_token().unwrap_or_default();
        if let Some(spec) = commands.iter().find(|spec| spec.has_name(&name)) {
            return Self::Found(spec);
        }
        match suggest_command(&name, commands) {
            Some(suggestion) => Self::Misspelled(suggestion),
            None => Self::Unknown,
        }
    }
}

/// Returns the command that the user probably meant by `name`, which is not in `commands`.
fn suggest_command(name: &str, commands: &[CommandSpec]) -> Option<String> {
    if list_show_keywords().contains(&name) {
        return Some(format!("show {name}"));
    }
    if Setting::find_spec(name).is_some() {
        return Some(format!("set {name}"));
    }
    // A missing space, as in `step3`.
    if let Some(digit_index) = name.find(|c: char| c.is_ascii_digit()) {
        let (prefix, numeric_suffix) = name.split_at(digit_index);
        if commands.iter().any(|spec| spec.has_name(prefix)) {
            return Some(format!("{prefix} {numeric_suffix}"));
        }
    }
    find_closest_match(name, commands.iter().map(|spec| spec.name)).map(str::to_owned)
}

/// Parses the name or an alias of one of `commands`.
pub(super) fn parse_command_name(
    tokens: &mut TokenStream,
    commands: &'static [CommandSpec],
) -> Result<&'static CommandSpec, Diagnostic> {
    let message = match CommandLookup::from_tokens(tokens, commands) {
        CommandLookup::Found(spec) => return Ok(spec),
        CommandLookup::Misspelled(suggestion) => {
            msg!("unknown-command-suggestion", word = tokens.last_token(), suggestion)
        }
        CommandLookup::Unknown => msg!("unknown-command", word = tokens.last_token()),
    };
    Err(tokens.build_error(message))
}

/// Parses the argument of `help`: nothing, `all`, or the name of one of `commands`.
pub(super) fn parse_help(
    tokens: &mut TokenStream,
    commands: &'static [CommandSpec],
) -> CommandParseResult {
    if tokens.consume_keyword(&["all", "全部"]) {
        return Ok(Command::HelpAll);
    }
    if tokens.is_at_end() {
        return Ok(Command::Help(None));
    }
    Ok(Command::Help(Some(parse_command_name(tokens, commands)?)))
}
