//! What a mode receives: input from the user, and notifications from the rest of the app.

use std::rc::Rc;

use super::protocol::{PlaybackKey, TileKey};
use crate::analysis::SourceFile;
use crate::command::{Action, Command, CommandLookup, LessonCommand};
use crate::debugger::ActionResult;
use crate::i18n::{Diagnostic, Message};
use crate::tiler::Direction;

/// A text input or key event from the user.
pub enum UserInput {
    /// One command, answer or reply, before it is parsed.
    RawText(String),
    /// Text that failed to parse as a command.
    InvalidCommand {
        text: String,
        error: Diagnostic,
    },
    Command(Command),
    /// A command that the user has confirmed at a yes-or-no prompt.
    ConfirmedCommand(LessonCommand),
    Enter,
    TurnPage(Direction),
    TileKey(TileKey),
    PastedLine {
        line: String,
        has_more: bool,
    },
    EndOfPaste,
    PlaybackKey(PlaybackKey),
    Continue,
    Cancel,
}

/// A change in the app that modes may react to. An `Option<Message>` is a notice to show with it.
pub enum Notification {
    /// The result of an action is computed but not yet recorded, so a mode can still reject it.
    ActionComputed(Action, ActionResult),
    /// The session is at another position, which is not displayed yet.
    PositionChanged(Option<Message>),
    /// A setting has changed, and the position has not.
    SettingsChanged(Option<Message>),
    /// The user program is about to be checked.
    CheckStarted(Rc<SourceFile>),
    /// The check of the user program has ended.
    ProgramChecked { source: Rc<SourceFile>, has_passed: bool },
    /// The user program, or its output, has passed `check`.
    CheckPassed,
    /// An inner mode has closed, and no question has been shown since.
    InnerModeClosed,
    /// The innermost mode is no longer on screen, and must draw itself again.
    RedisplayNeeded(Option<Message>),
}

/// Whether a mode has consumed an input or a notification. If not, the next outer mode gets it.
#[derive(Clone, Copy, PartialEq)]
pub enum DispatchResult {
    Handled,
    Unhandled,
}

impl UserInput {
    pub fn from_action(action: impl Into<Action>) -> Self {
        Self::Command(Command::Action(action.into()))
    }

    pub fn as_lesson_command(&self) -> Option<&LessonCommand> {
        match self {
            Self::Command(Command::Lesson(command)) => Some(command),
            _ => None,
        }
    }

    /// Returns the text of an input that matches no command name, and so is probably an answer.
    pub fn as_unknown_command(&self) -> Option<&str> {
        match self {
            Self::InvalidCommand { text, .. }
                if matches!(CommandLookup::from_text(text), CommandLookup::Unknown) =>
            {
                Some(text)
            }
            _ => None,
        }
    }

    /// Returns whether an open question would grade this input or deduct points for it.
    pub fn is_answer(&self) -> bool {
        self.is_question_command() || self.as_unknown_command().is_some()
    }

    /// Returns whether only the innermost mode and the base mode may receive this input.
    pub fn is_innermost_only(&self) -> bool {
        self.is_question_command()
            || matches!(self, Self::RawText(_) | Self::InvalidCommand { .. } | Self::Enter)
    }

    fn is_question_command(&self) -> bool {
        use LessonCommand::{Answer, Hint, Reveal, Tile};
        matches!(self.as_lesson_command(), Some(Answer(_) | Hint | Reveal | Tile(_)))
    }
}

impl Notification {
    /// Returns whether only the innermost mode and the base mode may receive this notification.
    pub fn is_innermost_only(&self) -> bool {
        matches!(self, Self::InnerModeClosed | Self::RedisplayNeeded(_))
    }
}
