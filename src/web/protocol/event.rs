//! The events that the scripts send to the engine.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// A user action or a timer event.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum UiEvent {
    /// Shows the start screen.
    ShowBanner,
    ListLessons,
    /// Shows the open question again, after another view has replaced it.
    ShowQuestion,
    /// Switches between English and Chinese.
    ToggleLanguage,
    /// A line from the prompt: commands, an answer, or the reply to a confirmation.
    Line(String),
    /// The commands of a button. Unlike a `Line`, they are never interpreted as a free-text answer.
    Commands(String),
    /// Goes to the previous page or step.
    Back,
    /// The step that the slider was dragged to. It is a string because it can exceed 2^53.
    SeekToStep(String),
    OpenLink(StepLink),
    /// Opens the file that the script has written to the store at this path.
    Open(PathBuf),
    /// Checks the editor's text as a program or as a program's output.
    Check(String),
    /// The text for a pending paste request.
    Paste(String),
    /// Presents the open lesson, or else the built-in lecture, as slides.
    Present,
    /// Replays the current session from its first command.
    Replay,
    /// Advances playback by this number of steps.
    Tick(u32),
    /// Stops playback.
    Stop,
    /// Runs the next time slice of a job, or the next command of a line.
    Continue,
    Cancel,
}

/// The URL fragment parameters of a link to a step. Users store these URLs, so the serialized
/// names must not change.
#[derive(Serialize, Deserialize)]
pub struct StepLink {
    /// The side, and the row and column of the special square, separated by commas.
    pub board: String,
    /// `None` means step 0.
    pub step: Option<String>,
    /// The commands that apply non-default settings, a bug or an edit, separated by semicolons.
    #[serde(rename = "with", skip_serializing_if = "Option::is_none")]
    pub config_commands: Option<String>,
}
