//! The queries as lesson files name them. The variant and field names are part of the file format.

use serde::Deserialize;

use crate::lesson::LocalizedText;
use crate::lesson::limits::MAX_LIST_ENTRIES;
use crate::ron_file;
use crate::tiler::Quadrant;

/// What a question asks. The current call is the innermost call of the recursive function.
#[derive(Clone, Debug, Deserialize)]
pub enum Query {
    /// The arguments of the next recursive call.
    NextCall,
    /// The arguments that the current call passes for a quadrant.
    Child(QuadrantSpec),
    /// The top-left cell that the current call passes for a quadrant.
    ChildOrigin(QuadrantSpec),
    /// The special square that the current call passes for a quadrant.
    ChildSpecial(QuadrantSpec),
    /// The quadrant that contains the special square of the current call.
    SpecialQuadrant,
    /// The cell that is marked next.
    NextMark,
    /// The label that the next mark writes.
    NextNumber,
    /// The tile number of the current call.
    LocalTile,
    /// The value of the shared tile counter.
    Counter,
    /// The number of frames on the stack.
    Depth,
    /// The arguments of the caller of the current call.
    ReturnsTo,
    /// The line at which the caller continues after the current call returns.
    ResumeLine,
    /// The quadrant that the caller handles after the current call returns.
    ResumeQuadrant,
    /// The final label of the cell at this row and column.
    TileAt(i32, i32),
    /// A total of the whole run.
    Count(CountKind),
    /// Any line that contains a bug.
    BugLine,
    /// A constant number.
    Number(i64),
    /// A constant row and column.
    Cell(i32, i32),
    /// A constant quadrant.
    Quadrant(QuadrantSpec),
    /// A multiple-choice question.
    Choice(
        #[serde(deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_LIST_ENTRIES>")]
        Vec<ChoiceOption>,
    ),
}

impl Query {
    /// Returns the quadrant parameter, if the query has one.
    pub(in crate::lesson) fn quadrant_spec_mut(&mut self) -> Option<&mut QuadrantSpec> {
        match self {
            Self::Child(spec)
            | Self::ChildOrigin(spec)
            | Self::ChildSpecial(spec)
            | Self::Quadrant(spec) => Some(spec),
            _ => None,
        }
    }
}

/// A quadrant as a lesson file names it.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum QuadrantSpec {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    /// Chosen at random for each student.
    Any,
}

impl QuadrantSpec {
    /// Returns the quadrant. [`Self::Any`] must be replaced before a question is asked.
    pub(in crate::lesson) fn to_quadrant(self) -> Quadrant {
        match self {
            Self::TopLeft | Self::Any => Quadrant::TopLeft,
            Self::TopRight => Quadrant::TopRight,
            Self::BottomLeft => Quadrant::BottomLeft,
            Self::BottomRight => Quadrant::BottomRight,
        }
    }

    pub(in crate::lesson) fn from_quadrant(quadrant: Quadrant) -> Self {
        match quadrant {
            Quadrant::TopLeft => Self::TopLeft,
            Quadrant::TopRight => Self::TopRight,
            Quadrant::BottomLeft => Self::BottomLeft,
            Quadrant::BottomRight => Self::BottomRight,
        }
    }
}

/// The quantity that [`Query::Count`] asks for.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum CountKind {
    Cells,
    Tiles,
    Calls,
    Steps,
    /// The maximum stack depth.
    Depth,
}

/// One option of a [`Query::Choice`].
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[serde(rename = "Alternative")]
pub struct ChoiceOption {
    pub text: LocalizedText,
    #[serde(default, rename = "right")]
    pub is_correct: bool,
    /// Shown to a student who chooses this option wrongly.
    #[serde(rename = "why")]
    pub feedback: Option<LocalizedText>,
}
