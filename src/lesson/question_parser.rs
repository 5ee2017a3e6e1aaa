//! Converts the fields of a question item to a [`Question`].
//!
//! The signatures that are built here are hashed into stored question ids and fingerprints, so
//! their format must never change.

use ron::value::RawValue;

use super::format::RawQuestion;
use super::quiz::LessonExercise;
use super::{Goal, Query, Question, QuestionKind};
use crate::i18n::{Diagnostic, msg};
use crate::ron_file::RonDocument;

/// The maximum value of the `points` field.
const MAX_POINTS: f64 = 65_535.0;

/// The value of a question without a `points` field: 1 point.
const DEFAULT_CENTIPOINTS: u32 = 100;

/// The floating-point error that is tolerated when `points` is converted to whole centipoints.
const CENTIPOINT_TOLERANCE: f64 = 1e-6;

/// The item that contains a question, named as in a lesson file.
#[derive(Clone, Copy)]
pub(super) enum QuestionItemKind {
    Ask,
    Task,
    Tile,
    Write,
    HandIn,
}

/// A question kind with the value for [`Question::signature`].
struct ParsedKind {
    kind: QuestionKind,
    signature: String,
}

impl ParsedKind {
    fn new(kind: QuestionKind, signature: impl Into<String>) -> Self {
        Self { kind, signature: signature.into() }
    }
}

/// Parses the `fields` of `item_text`, a slice of `document`. Fails if the `answer` and `goal`
/// fields are invalid for `item_kind`, or if a value is invalid.
pub(super) fn parse_question<'a>(
    item_kind: QuestionItemKind,
    fields: RawQuestion<'a>,
    document: RonDocument<'a>,
    item_text: &str,
) -> Result<Question, Diagnostic> {
    let ParsedKind { kind, signature } = match (item_kind, fields.answer, fields.goal) {
        (QuestionItemKind::Ask, Some(raw_answer), None) => {
            parse_answer_field(raw_answer, document)?
        }
        (QuestionItemKind::Task, None, Some(raw_goal)) => {
            let goal = document.parse_fragment(raw_goal.get_ron())?;
            ParsedKind::new(QuestionKind::Goal(goal), remove_whitespace(raw_goal.get_ron()))
        }
        (QuestionItemKind::Tile, None, None) => ParsedKind::new(QuestionKind::Tiling, "Tile"),
        (QuestionItemKind::Write, None, None) => ParsedKind::new(QuestionKind::FreeText, "Write"),
        (QuestionItemKind::HandIn, None, None) => {
            ParsedKind::new(QuestionKind::ProgramSubmission, "HandIn")
        }
        _ => return Err(document.build_fragment_error(item_text, msg!("lesson-invalid-fields"))),
    };
    let max_centipoints = match (&kind, fields.points) {
        // A submission does not contain the checked program, so this goal cannot be regraded.
        (QuestionKind::Goal(Goal::Checked), _) => 0,
        (_, Some(raw_points)) => parse_centipoints(raw_points.get_ron(), document)?,
        (_, None) => DEFAULT_CENTIPOINTS,
    };
    Ok(Question {
        kind,
        hints: fields.hints,
        wrong_answer_feedback: fields.wrong_answer_feedback,
        follow_up: fields.follow_up,
        max_centipoints,
        signature,
    })
}

/// Parses `raw_answer` as a number, a `(row, column)` pair, an exercise or a query.
fn parse_answer_field<'a>(
    raw_answer: &'a RawValue,
    document: RonDocument<'a>,
) -> Result<ParsedKind, Diagnostic> {
    let answer_text = raw_answer.get_ron();
    if let Ok(number) = document.parse_fragment::<i64>(answer_text) {
        let kind = QuestionKind::Query(Query::Number(number));
        return Ok(ParsedKind::new(kind, format!("Number({number})")));
    }
    if let Ok((row, column)) = document.parse_fragment::<(i32, i32)>(answer_text) {
        let kind = QuestionKind::Query(Query::Cell(row, column));
        return Ok(ParsedKind::new(kind, format!("Cell({row},{column})")));
    }
    let trimmed_text = raw_answer.trim().get_ron();
    if !trimmed_text.starts_with(|character: char| character.is_ascii_alphabetic()) {
        return Err(document.build_fragment_error(answer_text, msg!("lesson-invalid-answer")));
    }
    if LessonExercise::VARIANT_NAMES.iter().any(|name| trimmed_text.starts_with(name)) {
        let exercise = LessonExercise::new(document.parse_fragment(answer_text)?);
        return Ok(ParsedKind::new(
            QuestionKind::Exercise(exercise),
            remove_whitespace(answer_text),
        ));
    }
    let query: Query = document.parse_fragment(answer_text)?;
    let signature = match &query {
        // The wording of the options is not part of the signature.
        Query::Choice(options) => {
            options.iter().map(|option| if option.is_correct { 'y' } else { 'n' }).collect()
        }
        _ => remove_whitespace(answer_text),
    };
    Ok(ParsedKind::new(QuestionKind::Query(query), signature))
}

/// Parses `points_text` and converts it to hundredths of a point. Fails unless it is a number from
/// 0 to [`MAX_POINTS`] with at most two decimal places.
fn parse_centipoints<'a>(
    points_text: &'a str,
    document: RonDocument<'a>,
) -> Result<u32, Diagnostic> {
    let parsed_points = document
        .parse_fragment::<f64>(points_text)
        .or_else(|_| document.parse_fragment::<u16>(points_text).map(f64::from));
    if let Ok(points) = parsed_points
        && (0.0..=MAX_POINTS).contains(&points)
    {
        let centipoints = points * 100.0;
        if (centipoints - centipoints.round()).abs() < CENTIPOINT_TOLERANCE {
            return Ok(centipoints.round() as u32);
        }
    }
    Err(document
        .build_fragment_error(points_text, msg!("lesson-invalid-points", limit = MAX_POINTS)))
}

fn remove_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}
