//! The parsed forms of the commands that are not actions: views, lessons and files.

use std::path::PathBuf;

use crate::notation::{ListingLanguage, QuizTopic};
use crate::tiler::{Cell, EventKind, Quadrant};

/// A read-only command that displays part of the session.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShowCommand {
    Panel,
    Stack,
    /// The whole board, or the part around a cell.
    Board(Option<Cell>),
    Code,
    Stats,
    Json,
    Tree,
    Breakpoints,
    Notes,
    Settings,
    Bugs,
    Explain,
    ExplainCell(Cell),
}

/// A command for lessons, quizzes and manual tiling.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonCommand {
    List,
    /// Opens a lesson. `name` is its number or its name.
    Start {
        name: String,
        should_restart: bool,
    },
    /// Shows the open page again, or else resumes the last lesson, or else opens the next one.
    Continue,
    Restart,
    /// Restores the answers from before the last restart.
    Restore,
    /// Corrects the signed-in student's name.
    Rename(String),
    Answer(String),
    Hint,
    Reveal,
    Skip,
    Previous,
    /// Opens a page. `None` lists the pages.
    Page(Option<u64>),
    Leave,
    Predict,
    /// Starts a quiz. `None` mixes all topics.
    Quiz(Option<QuizTopic>),
    Tile(TileCommand),
}

/// A command that manually places or removes a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileCommand {
    PlaceCells([Cell; 3]),
    /// Places a tile in the 2 × 2 square with this top-left cell, omitting this corner. `None`
    /// selects the orientation that fits.
    PlaceInSquare(Cell, Option<Quadrant>),
    /// Enters tiling mode without placing a tile, for placement with the keyboard.
    Begin,
    Remove(Cell),
}

/// A command that may access files. Lessons and traces cannot contain one.
#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    Save(FileDestination),
    SaveLesson(FileDestination),
    Submit(FileDestination),
    Export(FileDestination, ExportOptions),
    Load(PathBuf),
    /// Loads a user program. If `file` is `None`, the source is pasted.
    LoadSource {
        file: Option<PathBuf>,
        call: Option<String>,
    },
    Reload,
    Replay(PathBuf),
    /// Restores the autosave with this number, where 1 is the newest.
    Resume(u64),
    ListAutosaves,
    SignOut(Confirmation),
    Check {
        target: CheckTarget,
        special: Option<Cell>,
        origin: Option<i64>,
    },
    /// Shows the statement that makes a program log its calls.
    ShowLogStatement(ListingLanguage),
    SaveSettings,
    ClearSavedSettings,
}

/// Whether a command was typed with `force`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confirmation {
    Required,
    Confirmed,
}

/// The output file of a command.
#[derive(Clone, Debug, PartialEq)]
pub struct FileDestination {
    pub path: PathBuf,
    /// Whether to overwrite an existing file without confirmation.
    pub is_forced: bool,
}

/// The options of `export`. The file extension selects the format.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ExportOptions {
    pub subject: ExportSubject,
    pub start_step: Option<u64>,
    pub end_step: Option<u64>,
    /// The interval between two frames of an animation.
    pub granularity: Option<StepGranularity>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ExportSubject {
    /// The current step for an image, and the whole run for any other format.
    #[default]
    Session,
    Tree,
    Board,
    Stages,
    Table,
}

/// Selects the steps of one event kind. `None` selects every step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepGranularity(pub Option<EventKind>);

/// The input of `check`.
#[derive(Clone, Debug, PartialEq)]
pub enum CheckTarget {
    File(PathBuf),
    Paste,
    /// The loaded program if there is one, and otherwise pasted text.
    Unspecified,
}
