//! The types that the app and its host exchange.

use std::path::PathBuf;
use std::rc::Rc;

use crate::command::Command;
use crate::export::Fonts;
use crate::i18n::{Diagnostic, Lang, Message};
use crate::lesson::Lesson;
use crate::notation::{AutoSwitch, Setting, Settings};
use crate::store::Store;
use crate::tiler::Direction;
use crate::view::{Localizer, ViewOutput};

/// The result of a command. The error is shown to the user as [`AppReply::Error`].
pub type AppResult<T = ()> = Result<T, Diagnostic>;

/// The services that the host provides. The app has no other access to the system.
pub struct Host {
    pub store: Rc<dyn Store>,
    /// Returns a random seed.
    pub random: Box<dyn FnMut() -> u64>,
    /// Returns the time in seconds since the Unix epoch.
    pub now: fn() -> u64,
    /// Loads the fonts for image exports.
    pub fonts: fn() -> Fonts,
    /// The directory that `~/` expands to.
    pub home_directory: Option<PathBuf>,
    /// Whether the host is the web page, whose prompts do not mention terminal keys.
    pub is_web: bool,
}

/// Settings from command-line flags. They take precedence over a loaded trace until `set` clears them.
#[derive(Clone, Copy, Debug, Default)]
pub struct SettingOverrides {
    pub lang: Option<Lang>,
    pub color: Option<AutoSwitch>,
    pub is_ascii_forced: bool,
}

impl SettingOverrides {
    /// Returns `settings` with these overrides applied.
    pub(super) fn apply_to(self, settings: &Settings) -> Settings {
        Settings {
            lang: self.lang.unwrap_or(settings.lang),
            color: self.color.unwrap_or(settings.color),
            ascii: if self.is_ascii_forced { AutoSwitch::Always } else { settings.ascii },
            ..settings.clone()
        }
    }

    /// Removes the override of `setting`, if there is one.
    pub(super) fn clear_override(&mut self, setting: &Setting) {
        match setting {
            Setting::Lang(_) => self.lang = None,
            Setting::Color(_) => self.color = None,
            Setting::Ascii(_) => self.is_ascii_forced = false,
            _ => {}
        }
    }
}

/// Whether a user sees the output and can respond to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interactivity {
    /// A script, whose output goes to a file or a pipe.
    Batch,
    /// The user sees the output, but gave all commands in advance.
    OutputOnly,
    /// The user types the commands and can be prompted. Only such a session is autosaved.
    Interactive,
}

/// An input from the host.
pub enum AppInput {
    /// Commands, an answer or the reply to a prompt. A blank line is the Enter key.
    Line(String),
    /// PageDown or PageUp on an empty line.
    TurnPage(Direction),
    /// A key that moves a tile, on an empty line.
    TileKey(TileKey),
    /// One line of a paste. `has_more` is true if further lines are already buffered.
    PastedLine {
        line: String,
        has_more: bool,
    },
    EndOfPaste,
    PlaybackKey(PlaybackKey),
    /// Runs the next time slice of a job, or the next command of a line.
    Continue,
    /// Ctrl-C.
    Cancel,
    /// A command built from the command-line arguments.
    Command(Command),
    /// Starts a presentation of the lesson.
    Present(Box<Lesson>),
}

/// A key press during manual tiling.
#[derive(Clone, Copy, Debug)]
pub enum TileKey {
    /// Moves the preview tile by a row offset and a column offset.
    Move(i64, i64),
    Rotate,
    /// Removes the last placed tile.
    RemoveLast,
}

/// The key bindings that apply on an empty line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keymap {
    Default,
    /// The arrow keys and the space bar also turn pages.
    Paging,
    /// The arrow keys move the preview tile, and the space bar rotates it.
    Tiling,
}

/// A key press or timer tick during `play`.
#[derive(Clone, Copy, Debug)]
pub enum PlaybackKey {
    /// The timer has advanced by this number of steps.
    Tick(u32),
    TogglePause,
    Faster,
    Slower,
    Step(Direction),
    Stop,
}

/// An output for the host.
pub enum AppReply {
    /// A view with its own localizer, since a lesson can change the variable names on each page.
    Show(ViewOutput, Localizer),
    /// A line of machine-readable output.
    Data(String),
    Warning(Message),
    /// The command failed and changed nothing. The rest of its line is dropped.
    Error(Diagnostic),
    /// A wrong answer has incurred a penalty, so the host drops the lines that were pasted with it.
    PenalizedAnswer,
    /// The initial text of the next input line.
    Prefill(String),
    /// The student has changed. The host clears its screen, line history and buffered text.
    SignedOut,
    Quit,
}

/// The input that the app waits for.
pub enum InputRequest {
    Command {
        keymap: Keymap,
    },
    /// A line in reply to this yes-or-no question.
    Confirmation(Message),
    Paste,
    /// A [`PlaybackKey`], while `frame` is on screen. `speed` is in steps per second.
    Playback {
        frame: ViewOutput,
        speed: f64,
        is_paused: bool,
    },
    /// [`AppInput::Continue`], for the next command of a line.
    NextCommand,
    /// [`AppInput::Continue`] or [`AppInput::Cancel`], for a job with this progress from 0 to 1.
    JobInProgress(f64),
}
