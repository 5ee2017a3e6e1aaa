//! A parsed [`Command`], and the [`CommandSpec`] that describes its syntax.
//!
//! The two types refer to each other: a spec parses to a command, and `help NAME` holds a spec.

use strum::VariantArray;

use super::{Action, ConfigChange, FileCommand, LessonCommand, Move, ShowCommand};
use crate::i18n::{Diagnostic, Message, msg};
use crate::notation::{Setting, TokenStream};

pub(super) type CommandParseResult = Result<Command, Diagnostic>;

/// Any command that can be typed at the prompt.
///
/// A lesson or a trace can contain only an [`Action`] or a [`ShowCommand`], and neither does file I/O.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Action(Action),
    Show(ShowCommand),
    Lesson(LessonCommand),
    File(FileCommand),
    Undo,
    /// Plays the run, optionally at a speed in steps per second.
    Play(Option<f64>),
    /// Edits a line of the listing: its number and its new text, which may be empty.
    EditLine(usize, String),
    Print(String),
    /// Overrides the first call of a user program. `None` restores the program's own call.
    Call(Option<String>),
    Help(Option<&'static CommandSpec>),
    HelpAll,
    Licenses,
    Quit,
}

impl From<Move> for Command {
    fn from(movement: Move) -> Self {
        Self::Action(Action::Move(movement))
    }
}

impl From<ConfigChange> for Command {
    fn from(change: ConfigChange) -> Self {
        Self::Action(Action::Change(change))
    }
}

/// A section of `help`. The variants are in display order.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum CommandGroup {
    Move,
    Inspect,
    Breakpoints,
    Learn,
    Bugs,
    Files,
    Other,
}

impl CommandGroup {
    pub fn title(self) -> Message {
        match self {
            Self::Move => msg!("command-group-navigation"),
            Self::Inspect => msg!("command-group-inspect"),
            Self::Breakpoints => msg!("command-group-breakpoints"),
            Self::Learn => msg!("command-group-learn"),
            Self::Bugs => msg!("command-group-debug"),
            Self::Files => msg!("command-group-files"),
            Self::Other => msg!("command-group-other"),
        }
    }
}

/// The kind of text after a command's name. It determines completion and where the command ends.
#[derive(Debug)]
pub(super) enum ArgumentKind {
    /// Tokens. The function lists the keywords that completion offers.
    Keywords(fn() -> Vec<&'static str>),
    /// A file path, or one of these keywords.
    Path(&'static [&'static str]),
    /// The rest of the line, including any `;` or `#`.
    Text,
}

impl ArgumentKind {
    pub(super) const NO_COMPLETIONS: Self = Self::Keywords(Vec::new);
}

/// One row of the command table.
#[derive(Debug)]
pub struct CommandSpec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The syntax of the arguments. Upper-case words are placeholders.
    pub usage: &'static str,
    /// A complete, valid command.
    pub example: &'static str,
    pub group: CommandGroup,
    pub summary: fn() -> Message,
    pub(super) argument_kind: ArgumentKind,
    /// Parses the tokens after the command's name.
    pub(super) parse_arguments: fn(&mut TokenStream) -> CommandParseResult,
}

impl PartialEq for CommandSpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl CommandSpec {
    /// Returns whether the lower-case `name` is this command's name or one of its aliases.
    pub(super) fn has_name(&self, name: &str) -> bool {
        self.name == name || self.aliases.contains(&name)
    }

    pub fn has_path_argument(&self) -> bool {
        matches!(self.argument_kind, ArgumentKind::Path(_))
    }

    /// Returns the keywords that can follow `previous_arguments`.
    pub fn list_completions(&self, previous_arguments: &[&str]) -> Vec<&'static str> {
        match (self.name, previous_arguments) {
            ("set", [key] | [key @ "order", ..]) => {
                Setting::find_spec(key).map_or_default(|spec| (spec.list_completions)())
            }
            // The first argument of `new` is a number, and `random` follows it.
            ("new", []) => Vec::new(),
            ("new", [_, _, _]) => vec!["origin"],
            ("new", [_]) | ("break", [.., "and"]) | (_, []) => self.list_keywords(),
            _ => Vec::new(),
        }
    }

    fn list_keywords(&self) -> Vec<&'static str> {
        match self.argument_kind {
            ArgumentKind::Keywords(list_keywords) => list_keywords(),
            ArgumentKind::Path(keywords) => keywords.to_vec(),
            ArgumentKind::Text => Vec::new(),
        }
    }
}
