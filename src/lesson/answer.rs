//! The answer to a query, and the solution that it is compared with.

use crate::debugger::SessionConfig;
use crate::i18n::{Message, msg};
use crate::notation::{Listing, NamingScheme};
use crate::tiler::{Args, Cell, LineId, Quadrant};

/// The maximum number of arguments in an [`Answer::UserArguments`].
const MAX_USER_ARGUMENTS: usize = 10;

/// An answer, independent of the listing language and the variable names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Number(i64),
    /// A line of the listing. `None` is a line without an id, such as `else`.
    Line(Option<LineId>),
    Cell(Cell),
    /// The arguments of a call in the built-in program.
    Frame(Args),
    /// The arguments of a call in a student's program, padded with `None`.
    UserArguments([Option<i32>; MAX_USER_ARGUMENTS]),
    Quadrant(Quadrant),
    /// The 1-based number of an option.
    Choice(usize),
    /// The answer "the program ends".
    End,
}

impl Answer {
    /// Creates an [`Self::UserArguments`]. A value in `arguments` that overflows `i32` becomes `None`.
    pub fn from_user_arguments(arguments: &[i64]) -> Self {
        Self::UserArguments(std::array::from_fn(|index| i32::try_from(*arguments.get(index)?).ok()))
    }

    /// Formats the answer as a student who sees `listing` and `names` would type it.
    pub fn format_answer(self, listing: &Listing, names: &NamingScheme) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Line(Some(line_id)) => listing.find_line_number(line_id).to_string(),
            Self::Line(None) => "0".to_owned(),
            Self::Cell(cell) => cell.to_string(),
            Self::Frame(args) => names.format_arguments(args),
            Self::UserArguments(arguments) => {
                arguments.iter().flatten().map(i32::to_string).collect::<Vec<String>>().join(" ")
            }
            Self::Quadrant(quadrant) => quadrant.id().to_owned(),
            Self::Choice(option_number) => option_number.to_string(),
            Self::End => "end".to_owned(),
        }
    }

    /// Returns the stored form, which uses the default names and the canonical listing of `config`.
    pub fn to_stored_text(self, config: &SessionConfig) -> String {
        self.format_answer(&config.build_canonical_listing(), &NamingScheme::default())
    }
}

/// The computed answers and hints for one query.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The reference answer, followed by any other accepted answers. It is never empty.
    pub correct_answers: Vec<Answer>,
    /// Likely wrong answers, each with an explanation of the misconception that produces it.
    pub misconceptions: Vec<(Answer, Message)>,
    /// The hints, from the least to the most specific.
    pub hints: Vec<Message>,
    /// The number of options of a multiple-choice question, and 0 for any other.
    pub option_count: usize,
    /// The space-separated parameter names of an [`Answer::UserArguments`].
    pub parameter_names: String,
}

impl Solution {
    pub fn new(correct_answer: Answer, hints: Vec<Message>) -> Self {
        Self {
            correct_answers: vec![correct_answer],
            misconceptions: Vec::new(),
            hints,
            option_count: 0,
            parameter_names: String::new(),
        }
    }

    /// Adds `explanation` as the feedback on `wrong_answer`. Does nothing if that is `None`.
    pub fn with_misconception(
        mut self,
        wrong_answer: impl Into<Option<Answer>>,
        explanation: Message,
    ) -> Self {
        if let Some(wrong_answer) = wrong_answer.into() {
            self.misconceptions.push((wrong_answer, explanation));
        }
        self
    }

    /// Returns a description of the expected input format, with the parameter names of `names`.
    pub fn describe_answer_format(&self, names: &NamingScheme) -> Message {
        match self.correct_answers[0] {
            Answer::Line(_) => msg!("answer-format-line"),
            Answer::Cell(_) => msg!("answer-format-cell"),
            Answer::Frame(_) => {
                msg!("answer-format-frame", names = names.parameter_names().join(" "))
            }
            Answer::UserArguments(_) => {
                msg!("answer-format-numbers", names = &self.parameter_names)
            }
            Answer::Quadrant(_) => msg!("answer-format-quadrant"),
            Answer::Choice(_) => msg!("answer-format-choice", last = self.option_count),
            Answer::Number(_) | Answer::End => msg!("answer-format-number"),
        }
    }
}
