//! The kind of input that the app expects, for a host that offers buttons and taps.

use crate::lesson::quiz::Exercise;
use crate::lesson::{Answer, Solution};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpectedInput {
    /// No question is open.
    AnyCommand,
    /// A request for the next page or round.
    Continue,
    Cell,
    Quadrant,
    Line,
    /// One of this number of options.
    Choice(usize),
    Number,
    Frame,
    /// The letters of tiles, in order.
    Letters,
    Tiles,
    /// The user's program.
    Program,
    /// A debugging task, or text that needs a keyboard.
    Task,
    /// A student's id and name.
    Name,
}

impl ExpectedInput {
    pub(super) fn from_solution(solution: &Solution) -> Self {
        match solution.correct_answers[0] {
            Answer::Cell(_) => Self::Cell,
            Answer::Quadrant(_) => Self::Quadrant,
            Answer::Line(_) => Self::Line,
            Answer::Choice(_) => Self::Choice(solution.option_count),
            Answer::Frame(_) | Answer::UserArguments(_) => Self::Frame,
            Answer::Number(_) | Answer::End => Self::Number,
        }
    }

    pub(super) fn from_exercise(exercise: &Exercise) -> Self {
        match exercise {
            _ if exercise.is_done() => Self::Continue,
            Exercise::TileOrder(_) => Self::Letters,
            Exercise::Code(_) | Exercise::Cost(_) => Self::Task,
        }
    }
}
