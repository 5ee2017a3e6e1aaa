//! `quiz code`: lines of the listing to fill in, one at a time.

use super::evaluator::{self, Counterexample};
use super::{AnswerResult, Seed};
use crate::i18n::{Message, msg};
use crate::notation::{BlankLine, Listing, ListingBlank, Settings};
use crate::tiler::{Branch, MarkTiming, Program, Quadrant};

/// An exercise whose questions are blanks in the listing.
#[derive(Clone, Debug)]
pub struct CodeExercise {
    program: Program,
    /// The unanswered blanks, starting with the current one. All of them are hidden at once,
    /// because one line would reveal the answer to another.
    remaining_blanks: Vec<BlankLine>,
    /// The board on which the last incorrect answer failed.
    pub counterexample: Option<Counterexample>,
}

impl CodeExercise {
    /// Creates an exercise on the lines of one quadrant of `program`, or on the lines before the
    /// quadrants. `seed` selects which.
    pub fn new(program: &Program, seed: &mut Seed) -> Self {
        // There is one outcome per quadrant, and a fifth for the lines before the quadrants.
        let first_blank = match Quadrant::ALL.get(seed.draw_integer(5) as usize) {
            Some(&quadrant) => BlankLine::Test(quadrant),
            None => BlankLine::Base,
        };
        Self::from_blank(program, first_blank)
    }

    /// Creates an exercise that starts with `first_blank`, and includes the other lines of its group.
    pub(super) fn from_blank(program: &Program, first_blank: BlankLine) -> Self {
        let mut remaining_blanks = match first_blank {
            BlankLine::Test(quadrant)
            | BlankLine::Mark(quadrant)
            | BlankLine::Call(quadrant, _) => vec![
                BlankLine::Test(quadrant),
                BlankLine::Call(quadrant, Branch::Then),
                BlankLine::Mark(quadrant),
                BlankLine::Call(quadrant, Branch::Else),
            ],
            BlankLine::Base | BlankLine::Half => vec![BlankLine::Base, BlankLine::Half],
        };
        // The sort is stable, so it only moves `first_blank` to the front.
        remaining_blanks.sort_by_key(|blank| *blank != first_blank);
        Self {
            program: Program { marks: MarkTiming::Textbook, ..program.without_bugs() },
            remaining_blanks,
            counterexample: None,
        }
    }

    /// Adds the blanks of `other`, for a worksheet that shows one listing for both exercises.
    pub fn merge_blanks(mut self, other: &Self) -> Self {
        for &blank in &other.remaining_blanks {
            if !self.remaining_blanks.contains(&blank) {
                self.remaining_blanks.push(blank);
            }
        }
        self
    }

    /// Returns the listing with all remaining blanks, the line number of the current blank, and
    /// that blank's expected expressions.
    pub fn build_listing(&self, settings: &Settings) -> (Listing, usize, Vec<String>) {
        let mut listing = Listing::new(&self.program, settings.code, &settings.names);
        let current_blank = self.insert_blanks(&mut listing);
        (listing, current_blank.line_number, current_blank.expressions)
    }

    /// Inserts the remaining blanks into `listing`. Returns the current one, or an empty one if the
    /// exercise is finished.
    fn insert_blanks(&self, listing: &mut Listing) -> ListingBlank {
        let mut current_blank = ListingBlank::default();
        for &blank in self.remaining_blanks.iter().rev() {
            current_blank = listing.insert_blank(&self.program, blank);
        }
        current_blank
    }

    pub(super) fn build_prompt(&self, settings: &Settings) -> Message {
        let (_, line, _) = self.build_listing(settings);
        match self.remaining_blanks[0] {
            BlankLine::Base => msg!("quiz-code-base", line),
            BlankLine::Half => msg!("quiz-code-half", line),
            BlankLine::Test(quadrant) => msg!("quiz-code-test", line, quadrant),
            BlankLine::Call(quadrant, Branch::Then) => msg!("quiz-code-then", line, quadrant),
            BlankLine::Mark(quadrant) => msg!("quiz-code-mark", line, quadrant),
            BlankLine::Call(quadrant, Branch::Else) => msg!("quiz-code-else", line, quadrant),
        }
    }

    pub(super) fn build_hints(&self) -> Vec<Message> {
        match self.remaining_blanks[0] {
            BlankLine::Base => vec![msg!("quiz-hint-base")],
            BlankLine::Half => vec![msg!("quiz-hint-half")],
            BlankLine::Test(_) => vec![msg!("quiz-hint-halves"), msg!("quiz-hint-test")],
            BlankLine::Call(_, Branch::Then) => {
                vec![msg!("quiz-hint-halves"), msg!("quiz-hint-then")]
            }
            BlankLine::Mark(_) => vec![msg!("quiz-hint-centre"), msg!("quiz-hint-label")],
            BlankLine::Call(_, Branch::Else) => {
                vec![msg!("quiz-hint-halves"), msg!("quiz-hint-else")]
            }
        }
    }

    /// Grades `text` by running it in the current blank. A correct answer advances to the next.
    pub(super) fn grade_answer(&mut self, text: &str, settings: &Settings) -> AnswerResult {
        let blank = self.remaining_blanks[0];
        if matches!(blank, BlankLine::Mark(_)) && text.contains("==") {
            return AnswerResult::Malformed(msg!("quiz-code-compares"));
        }
        let (listing, _, expected) = self.build_listing(settings);
        let actual = listing.parse_blank_answer(blank, text);
        if actual.len() != expected.len() {
            return AnswerResult::Malformed(msg!("quiz-code-count", count = expected.len()));
        }
        match evaluator::find_counterexample(&self.program, blank, &actual, settings) {
            Err(message) => AnswerResult::Malformed(message),
            Ok(Some(counterexample)) => {
                let messages = counterexample.messages.clone();
                self.counterexample = Some(counterexample);
                AnswerResult::Incorrect(messages)
            }
            Ok(None) => {
                let reference_answer = self.reveal_answer(settings);
                if actual.concat().replace(' ', "") == expected.concat().replace(' ', "") {
                    return AnswerResult::Correct(reference_answer);
                }
                AnswerResult::Correct(msg!(
                    "quiz-code-equivalent",
                    entered = actual.join(", "),
                    expected = reference_answer
                ))
            }
        }
    }

    /// Returns the expressions of the current blank, and advances to the next.
    pub(super) fn reveal_answer(&mut self, settings: &Settings) -> Message {
        let (_, _, expressions) = self.build_listing(settings);
        self.remaining_blanks.remove(0);
        self.counterexample = None;
        msg!("verbatim", text = expressions.join(", "))
    }

    pub(super) fn is_done(&self) -> bool {
        self.remaining_blanks.is_empty()
    }
}
