//! The question flow that lessons and quizzes share: recognize an answer, grade it, record the
//! attempt, and then give feedback or close the question.

use super::context::AppContext;
use super::event::UserInput;
#[cfg(target_arch = "wasm32")]
use super::expected_input::ExpectedInput;
use crate::command::{CommandLookup, LessonCommand};
use crate::debugger::{Cursor, Position};
use crate::i18n::{Message, msg, normalize_text};
use crate::lesson::quiz::{AnswerResult, Exercise};
use crate::lesson::{self, Answer, Query, Solution};
use crate::view::{self, SpanStyle, StyledLine};

/// A question that is graded automatically.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a mode holds only one question")]
pub enum OpenQuestion {
    Query(QueryQuestion),
    Exercise(Exercise),
}

/// A question about one step of a run.
#[derive(Clone)]
pub struct QueryQuestion {
    pub query: Query,
    pub solution: Solution,
    pub position: Position,
}

/// An answer that counts as an attempt.
pub enum AttemptedAnswer<'a> {
    Query(Answer),
    Exercise(&'a str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Correctness {
    Correct,
    Incorrect,
}

/// A mode that asks questions. It supplies storage and drawing, and inherits the flow.
pub trait QuestionFlow {
    /// Returns the question that awaits an answer.
    fn open_question(&self) -> Option<&OpenQuestion>;

    /// Stores or scores one attempt at the open question.
    fn record_attempt(
        &mut self,
        answer: AttemptedAnswer,
        correctness: Correctness,
        context: &mut AppContext,
    );

    /// Grades `text` against the open exercise, and updates the exercise that is displayed.
    fn grade_exercise(&mut self, text: &str, context: &AppContext) -> Option<AnswerResult>;

    /// Formats the feedback on a wrong `answer` to `question`.
    fn explain_wrong_answer(
        &self,
        question: &QueryQuestion,
        answer: Answer,
        context: &AppContext,
    ) -> StyledLine;

    /// Moves the session to the position of `question`, to describe its correct answer.
    fn return_to_question(&self, _question: &QueryQuestion, _context: &mut AppContext) {}

    /// Returns whether feedback can be drawn together with the whole question.
    fn can_redraw(&self, context: &AppContext) -> bool;

    /// Draws the open question with `feedback` below it.
    fn redraw_question(&mut self, feedback: Vec<StyledLine>, context: &mut AppContext);

    /// Responds to an answer that is correct so far but incomplete.
    fn handle_partial_answer(&mut self, context: &mut AppContext);

    /// Shows `feedback` on a wrong answer to an exercise.
    fn show_exercise_error(&mut self, feedback: StyledLine, context: &mut AppContext) {
        self.show_exercise_feedback(feedback, context);
    }

    /// Ends the open question, and shows `feedback`.
    fn close_question(&mut self, feedback: StyledLine, context: &mut AppContext);

    /// Returns the answer text if `input` answers the open question.
    ///
    /// An answer takes precedence over a short command with the same spelling, such as `br` or `s`.
    fn find_answer<'a>(&self, input: &'a UserInput, context: &AppContext) -> Option<&'a str> {
        let question = self.open_question()?;
        match input {
            UserInput::RawText(text) if question.accepts_text(text, context) => Some(text),
            _ if let Some(LessonCommand::Answer(text)) = input.as_lesson_command() => Some(text),
            _ => input.as_unknown_command(),
        }
    }

    /// Grades `text` as the answer to the open question.
    fn submit_answer(&mut self, text: &str, context: &mut AppContext) {
        match self.open_question() {
            Some(OpenQuestion::Query(question)) => {
                let question = question.clone();
                self.submit_query_answer(&question, text, context);
            }
            Some(OpenQuestion::Exercise(_)) => self.submit_exercise_answer(text, context),
            None => {}
        }
    }

    fn submit_query_answer(
        &mut self,
        question: &QueryQuestion,
        text: &str,
        context: &mut AppContext,
    ) {
        let Some(answer) = question.parse_answer(text, context) else {
            context.show_message(question.describe_parse_error(text, context));
            return;
        };
        if question.solution.correct_answers.contains(&answer) {
            self.record_attempt(AttemptedAnswer::Query(answer), Correctness::Correct, context);
            self.return_to_question(question, context);
            let answer = question.describe_answer(answer, context);
            let feedback =
                context.localize_line(msg!("answer-correct", answer), SpanStyle::Success);
            self.close_question(feedback, context);
            return;
        }
        self.record_attempt(AttemptedAnswer::Query(answer), Correctness::Incorrect, context);
        let feedback = self.explain_wrong_answer(question, answer, context);
        if self.can_redraw(context) {
            self.redraw_question(vec![feedback], context);
        } else {
            show_retry_prompt(feedback, context);
        }
    }

    fn submit_exercise_answer(&mut self, text: &str, context: &mut AppContext) {
        let Some(result) = self.grade_exercise(text, context) else { return };
        let attempt = AttemptedAnswer::Exercise(text);
        match result {
            AnswerResult::Malformed(error) => {
                let feedback = context.localize_line(error, SpanStyle::Current);
                self.show_exercise_feedback(feedback, context);
            }
            AnswerResult::Partial => self.handle_partial_answer(context),
            AnswerResult::Correct(answer) => {
                self.record_attempt(attempt, Correctness::Correct, context);
                let feedback =
                    context.localize_line(msg!("answer-correct", answer), SpanStyle::Success);
                self.close_question(feedback, context);
            }
            AnswerResult::Incorrect(reasons) => {
                self.record_attempt(attempt, Correctness::Incorrect, context);
                let verdict = msg!("answer-incorrect", answer = text);
                let feedback = format_wrong_answer(verdict, reasons, context);
                self.show_exercise_error(feedback, context);
            }
        }
    }

    fn show_exercise_feedback(&mut self, feedback: StyledLine, context: &mut AppContext) {
        if context.should_redraw() {
            self.redraw_question(vec![feedback], context);
        } else {
            context.show_view(feedback);
        }
    }

    /// Shows `hints[index]`, with the question and the earlier hints if that can be redrawn.
    fn show_hint(&mut self, hints: &[String], index: usize, context: &mut AppContext) {
        if index < hints.len() && self.can_redraw(context) {
            self.redraw_question(format_hints(&hints[..=index], context), context);
        } else {
            show_single_hint(hints, index, context);
        }
    }
}

impl OpenQuestion {
    /// Returns whether `text` is an answer, even if it could also be parsed as a command.
    fn accepts_text(&self, text: &str, context: &AppContext) -> bool {
        match self {
            Self::Query(question) => question.parse_answer(text, context).is_some(),
            Self::Exercise(Exercise::TileOrder(exercise)) => exercise.is_answer_input(text),
            Self::Exercise(_) => match CommandLookup::from_text(text) {
                // Only the full name of a command is taken as that command, apart from these three.
                CommandLookup::Found(spec) => {
                    !normalize_text(text).trim_start().starts_with(spec.name)
                        && !["help", "hint", "quit"].contains(&spec.name)
                }
                CommandLookup::Misspelled(_) | CommandLookup::Unknown => true,
            },
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn get_expected_input(&self) -> ExpectedInput {
        match self {
            Self::Query(question) => ExpectedInput::from_solution(&question.solution),
            Self::Exercise(exercise) => ExpectedInput::from_exercise(exercise),
        }
    }

    /// Returns the generated hints, from the weakest to the strongest.
    pub fn build_hints(&self) -> Vec<Message> {
        match self {
            Self::Query(question) => question.solution.hints.clone(),
            Self::Exercise(exercise) => exercise.build_hints(),
        }
    }

    /// Returns the feedback for `reveal`. An exercise advances to its next question.
    pub fn reveal_answer(&mut self, context: &AppContext) -> StyledLine {
        let answer = match self {
            Self::Query(question) => {
                question.describe_answer(question.solution.correct_answers[0], context)
            }
            Self::Exercise(exercise) => exercise.reveal_answer(&context.config().settings),
        };
        context.localize_line(msg!("answer-revealed", answer), SpanStyle::Current)
    }
}

impl QueryQuestion {
    /// Returns `None` if `text` does not have the form that the question expects.
    fn parse_answer(&self, text: &str, context: &AppContext) -> Option<Answer> {
        let cursor = context.cursor();
        self.solution.parse_answer(text, cursor.timeline.listing(), cursor.names())
    }

    /// Returns the message that states the expected form, for `text` that failed to parse.
    fn describe_parse_error(&self, text: &str, context: &AppContext) -> Message {
        let names = context.cursor().names();
        let answer_format = self.solution.describe_answer_format(names);
        let mut words = text.split(|character: char| !character.is_alphanumeric());
        if words.any(|word| names.find_role(word).is_some()) {
            msg!("answer-numeric-required", form = answer_format)
        } else {
            msg!("not-an-answer", form = answer_format)
        }
    }

    fn describe_answer(&self, answer: Answer, context: &AppContext) -> Message {
        let listing = context.cursor().timeline.listing();
        view::lesson::describe_answer(answer, &self.query, listing, &context.create_localizer())
    }

    /// Returns the sentence that `answer` is wrong. `cursor` is at the step of the question.
    pub fn describe_wrong_answer(
        &self,
        answer: Answer,
        cursor: &Cursor,
        context: &AppContext,
    ) -> Message {
        let description = match answer {
            Answer::Choice(option_number) => msg!("verbatim", text = option_number),
            Answer::Line(None) => msg!("line-reference"),
            _ => {
                let listing = cursor.timeline.listing();
                let localizer = context.create_localizer();
                view::lesson::describe_answer(answer, &self.query, listing, &localizer)
            }
        };
        msg!("answer-incorrect", answer = description)
    }

    /// Formats the generated feedback on a wrong `answer`. `cursor` is at the step of the question.
    pub fn format_generated_feedback(
        &self,
        answer: Answer,
        cursor: &Cursor,
        context: &AppContext,
    ) -> StyledLine {
        let verdict = self.describe_wrong_answer(answer, cursor, context);
        let reasons = lesson::build_feedback(&self.query, &self.solution, answer, cursor);
        format_wrong_answer(verdict, reasons, context)
    }
}

/// Formats `verdict` as an error, followed by `reasons`.
fn format_wrong_answer(
    verdict: Message,
    reasons: Vec<Message>,
    context: &AppContext,
) -> StyledLine {
    let mut line = context.localize_line(verdict, SpanStyle::Error);
    for reason in reasons {
        line = line.append_sentence(context.localize_line(reason, SpanStyle::Plain));
    }
    line
}

/// Shows `feedback` and the prompt to try again, without redrawing the question.
pub fn show_retry_prompt(feedback: StyledLine, context: &mut AppContext) {
    context.show_lines([feedback, context.localize_line(msg!("prompt-retry"), SpanStyle::Dim)]);
}

pub fn format_hints(hints: &[String], context: &AppContext) -> Vec<StyledLine> {
    hints.iter().map(|hint| format_hint(hint, context)).collect()
}

fn format_hint(hint: &str, context: &AppContext) -> StyledLine {
    let label = context.localize_line(msg!("hint"), SpanStyle::Current);
    label.append_sentence(StyledLine::from_markup(hint, SpanStyle::Plain))
}

/// Shows `hints[index]` without redrawing the question, or reports that there is no such hint.
pub fn show_single_hint(hints: &[String], index: usize, context: &mut AppContext) {
    match hints.get(index) {
        Some(hint) => context.show_view(format_hint(hint, context)),
        None if hints.is_empty() => context.show_message(msg!("no-hints")),
        None => context.show_message(msg!("no-more-hints")),
    }
}
