//! The commands that change a session, and the canonical text in which files store them.

use std::fmt::{self, Display, Formatter};
use std::rc::Rc;

use super::edit::format_edit;
use super::{GotoTarget, Move};
use crate::analysis::SourceFile;
use crate::notation::{NamingScheme, Setting};
use crate::tiler::{Breakpoint, Cell, NamedBug, Problem, ProgramEdit};

/// A command that changes the session. Its `Display` output parses back to the same action.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Move(Move),
    Change(ConfigChange),
}

/// A change to a session's configuration or annotations. A [`Move`] changes only its position.
#[derive(Clone, Debug, PartialEq)]
pub enum ConfigChange {
    /// Starts a new board. `origin` is the index base, 0 or 1, in which the square was typed.
    New {
        problem: Problem,
        origin: i64,
    },
    Bookmark(String),
    AddBreakpoint(Breakpoint),
    Delete(DeleteTarget),
    Set(Setting),
    Edit(ProgramEdit),
    Bug(BugAction),
    Note(Rc<str>),
    /// Switches to a user program, or with `None` to the built-in one.
    Program(Option<Rc<SourceFile>>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeleteTarget {
    AllBreakpoints,
    Breakpoint(u64),
    Bookmark(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BugAction {
    Apply(NamedBug),
    Off,
    /// Sets whether the listing hides which lines are incorrect, for a debugging exercise.
    Hide(bool),
}

impl Action {
    /// Formats `actions` as one command line, separated by semicolons.
    pub fn format_script(actions: impl IntoIterator<Item = Self>) -> String {
        actions.into_iter().map(|action| action.to_string()).collect::<Vec<String>>().join("; ")
    }

    /// Creates the action `goto step`.
    pub fn from_target_step(step: u64) -> Self {
        Self::Move(Move::Goto(GotoTarget::Step(step)))
    }
}

impl From<Move> for Action {
    fn from(movement: Move) -> Self {
        Self::Move(movement)
    }
}

impl From<ConfigChange> for Action {
    fn from(change: ConfigChange) -> Self {
        Self::Change(change)
    }
}

impl Display for Action {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(movement) => movement.fmt(formatter),
            Self::Change(change) => change.fmt(formatter),
        }
    }
}

impl Display for ConfigChange {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::New { problem, origin } => {
                let Cell { row, col } = problem.special().offset_by(*origin, *origin);
                let origin_option = if *origin == 1 { " origin 1" } else { "" };
                write!(formatter, "new {} {row} {col}{origin_option}", problem.side())
            }
            Self::Bookmark(name) => write!(formatter, "bookmark {name}"),
            Self::AddBreakpoint(breakpoint @ Breakpoint::Watch(_)) => {
                write!(formatter, "watch {}", NamingScheme::default().format_breakpoint(breakpoint))
            }
            Self::AddBreakpoint(breakpoint) => {
                write!(formatter, "break {}", NamingScheme::default().format_breakpoint(breakpoint))
            }
            Self::Program(None) => write!(formatter, "unload"),
            // A trace stores the source text in a separate field.
            Self::Program(Some(source)) => write!(formatter, "load {}", source.name),
            Self::Delete(DeleteTarget::AllBreakpoints) => write!(formatter, "delete"),
            Self::Delete(DeleteTarget::Breakpoint(number)) => write!(formatter, "delete {number}"),
            Self::Delete(DeleteTarget::Bookmark(name)) => write!(formatter, "delete {name}"),
            Self::Set(setting) => {
                write!(formatter, "set {} {}", setting.key(), setting.format_value())
            }
            Self::Edit(edit) => write!(formatter, "edit {}", format_edit(*edit)),
            Self::Bug(BugAction::Apply(bug)) => write!(formatter, "bug {}", bug.name()),
            Self::Bug(BugAction::Off) => write!(formatter, "bug off"),
            Self::Bug(BugAction::Hide(true)) => write!(formatter, "bug hide"),
            Self::Bug(BugAction::Hide(false)) => write!(formatter, "bug show"),
            Self::Note(text) => write!(formatter, "note {text}"),
        }
    }
}
