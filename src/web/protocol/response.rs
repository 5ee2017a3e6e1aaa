//! The engine's responses to events and queries.

use std::path::PathBuf;

use serde::Serialize;

use super::view::ViewJson;
use crate::app::ExpectedInput;

/// The result of one event: the views to display, and the state of the page's controls.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EngineResponse {
    pub views: Vec<ViewJson>,
    pub request: InputRequestJson,
    /// Text to put on the command line.
    pub prefill: Option<String>,
    /// The language tag, for the `lang` attribute.
    pub lang: &'static str,
    pub expected: ExpectedInputJson,
    /// The number of options of an open multiple-choice question, or 0.
    pub option_count: usize,
    /// The name of the open lesson.
    pub lesson: Option<String>,
    /// `None` unless the open lesson is homework.
    pub submission: Option<SubmissionJson>,
    pub is_replaying: bool,
    pub is_presenting: bool,
    pub side: i64,
    /// A string, because from side 2^26 on a step number can exceed JavaScript's safe integers.
    pub step: String,
    /// A string for the same reason as `step`.
    pub last_step: String,
    /// Whether an empty line repeats a move, so that Enter may be held.
    pub enter_repeats_move: bool,
    /// Whether an export, a replay or a link of this step would reveal the open question's answer.
    pub hides_answer: bool,
    /// Whether the playback buttons and the slider apply to the current mode.
    pub has_timeline: bool,
    /// The name of the student who is signed in.
    pub student: Option<String>,
    /// The directory of the current student's autosaves and drafts.
    pub work_directory: PathBuf,
    /// Whether this event signed a student out, so that the page must discard their data.
    pub has_signed_out: bool,
    /// Whether the last line contained a student id or a homework answer.
    pub is_last_line_private: bool,
    /// Whether this event caused an error or a penalty, so that queued lines must be discarded.
    pub has_failed: bool,
    /// Whether the student's program failed to load.
    pub is_program_rejected: bool,
    /// The 1-based lines of the student's program that have an error.
    pub error_lines: Vec<usize>,
}

/// The input that the engine waits for.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum InputRequestJson {
    Command,
    Paste,
    Confirmation,
    /// A `Continue` or `Cancel` event. `progress` is from 0 to 1.
    Job {
        progress: f64,
    },
    /// A `Tick` or `Stop` event. `speed` is in steps per second.
    Playback {
        speed: f64,
    },
}

/// The kind of answer that the current mode accepts, which determines what a tap does.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ExpectedInputJson {
    /// No question is open.
    Command,
    NextPage,
    Cell,
    Quadrant,
    Line,
    Choice,
    Number,
    Frame,
    Letters,
    Tiles,
    Program,
    /// A task that is solved with debugger commands, or an answer that must be typed.
    Navigation,
    StudentId,
    /// Another view has replaced the open question, so a tap must not answer it.
    Hidden,
}

impl From<ExpectedInput> for ExpectedInputJson {
    fn from(expected_input: ExpectedInput) -> Self {
        match expected_input {
            ExpectedInput::AnyCommand => Self::Command,
            ExpectedInput::Continue => Self::NextPage,
            ExpectedInput::Cell => Self::Cell,
            ExpectedInput::Quadrant => Self::Quadrant,
            ExpectedInput::Line => Self::Line,
            ExpectedInput::Choice(_) => Self::Choice,
            ExpectedInput::Number => Self::Number,
            ExpectedInput::Frame => Self::Frame,
            ExpectedInput::Letters => Self::Letters,
            ExpectedInput::Tiles => Self::Tiles,
            ExpectedInput::Program => Self::Program,
            ExpectedInput::Task => Self::Navigation,
            ExpectedInput::Name => Self::StudentId,
        }
    }
}

/// The state of the button that submits homework.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SubmissionJson {
    /// The command that saves the submission to a file named after the student's id.
    pub command: String,
    pub is_finished: bool,
}

/// The completions of the last word of a command line.
#[derive(Serialize)]
pub struct CompletionsJson {
    /// The command line before its last word.
    pub prefix: String,
    pub candidates: Vec<String>,
}
