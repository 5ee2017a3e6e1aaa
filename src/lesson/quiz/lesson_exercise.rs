//! A quiz exercise that is used as one question of a lesson.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use serde::Deserialize;

use super::cost::{CostQuantity, FormulaKind};
use super::tile_order::AnswerMode;
use super::{AnswerResult, CodeExercise, CostExercise, Exercise, Seed, TileOrderExercise};
use crate::debugger::SessionConfig;
use crate::i18n::{Message, msg};
use crate::lesson::query::QuadrantSpec;
use crate::notation::{BlankLine, KeywordEnum, Setting, Settings};
use crate::tiler::Branch;

/// The number of consecutive tiles that a question on an 8 × 8 board asks for.
const TILE_ORDER_LENGTH: usize = 6;

/// An exercise as a lesson file specifies it.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum ExerciseSpec {
    TileOrder,
    Blank(BlankSpec),
    Formula(CostQuantity, FormulaKind),
}

/// A line of the listing, as a lesson file specifies it.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum BlankSpec {
    Base,
    Half,
    Test(QuadrantSpec),
    Then(QuadrantSpec),
    Mark(QuadrantSpec),
    Else(QuadrantSpec),
}

impl BlankSpec {
    fn to_blank_line(self) -> BlankLine {
        match self {
            Self::Base => BlankLine::Base,
            Self::Half => BlankLine::Half,
            Self::Test(spec) => BlankLine::Test(spec.to_quadrant()),
            Self::Then(spec) => BlankLine::Call(spec.to_quadrant(), Branch::Then),
            Self::Mark(spec) => BlankLine::Mark(spec.to_quadrant()),
            Self::Else(spec) => BlankLine::Call(spec.to_quadrant(), Branch::Else),
        }
    }
}

/// Identifies an attempt at a blank. The clones of a [`LessonExercise`] share one cache, and may
/// differ in their quadrant.
#[derive(Debug, PartialEq, Eq, Hash)]
struct AttemptCacheKey {
    blank: BlankLine,
    stored_attempt: String,
}

/// The exercise of a lesson question, with the conversion of its attempts to and from storage.
#[derive(Clone, Debug)]
pub struct LessonExercise {
    spec: ExerciseSpec,
    /// Whether each attempt is correct. Running one on 340 boards is slow, and many students give
    /// the same answer.
    result_cache: Rc<RefCell<HashMap<AttemptCacheKey, bool>>>,
}

impl LessonExercise {
    /// The variants of [`ExerciseSpec`], as a lesson file spells them.
    pub const VARIANT_NAMES: [&str; 3] = ["TileOrder", "Blank", "Formula"];

    pub fn new(spec: ExerciseSpec) -> Self {
        Self { spec, result_cache: Rc::default() }
    }

    /// Returns the quadrant of the blank, or `None` if this exercise has none.
    pub(in crate::lesson) fn quadrant_spec_mut(&mut self) -> Option<&mut QuadrantSpec> {
        match &mut self.spec {
            ExerciseSpec::Blank(
                BlankSpec::Test(spec)
                | BlankSpec::Then(spec)
                | BlankSpec::Mark(spec)
                | BlankSpec::Else(spec),
            ) => Some(spec),
            _ => None,
        }
    }

    /// Returns whether the tiles that are asked for depend on the student's seed.
    pub fn has_random_tiles(&self) -> bool {
        matches!(self.spec, ExerciseSpec::TileOrder)
    }

    /// Creates the exercise for a page with `config`, or fails if the board size is unsupported.
    pub fn build_exercise(&self, config: &SessionConfig, seed: u64) -> Result<Exercise, Message> {
        match self.spec {
            ExerciseSpec::TileOrder => {
                if ![4, 8].contains(&config.problem.side()) {
                    return Err(msg!("tile-order-invalid-size", side = config.problem.side()));
                }
                Ok(Exercise::TileOrder(TileOrderExercise::new(
                    config.problem,
                    config.program.without_bugs(),
                    TILE_ORDER_LENGTH,
                    AnswerMode::Complete,
                    &mut Seed(seed),
                )))
            }
            ExerciseSpec::Blank(spec) => {
                Ok(Exercise::Code(CodeExercise::from_blank(&config.program, spec.to_blank_line())))
            }
            ExerciseSpec::Formula(quantity, kind) => {
                Ok(Exercise::Cost(CostExercise::from_single_question(quantity, kind)))
            }
        }
    }

    /// Converts `text`, an attempt at `exercise`, to its stored form. Code is stored with the
    /// language and the names of `settings`, and tiles with letters that are the same for every student.
    pub fn serialize_attempt(
        &self,
        exercise: &Exercise,
        text: &str,
        settings: &Settings,
    ) -> String {
        match exercise {
            Exercise::TileOrder(tile_order) => {
                tile_order.translate_answer(text, &tile_order.with_canonical_letters())
            }
            Exercise::Code(_) => format!("{}|{}|{text}", settings.code.keyword(), settings.names),
            Exercise::Cost(_) => text.to_owned(),
        }
    }

    /// Converts `stored_attempt` back to the text to type at `exercise`, and the settings under which
    /// to grade it. Returns `None` if it is malformed.
    pub fn deserialize_attempt(
        &self,
        exercise: &Exercise,
        stored_attempt: &str,
    ) -> Option<(String, Settings)> {
        match exercise {
            Exercise::TileOrder(tile_order) => {
                let text = tile_order
                    .with_canonical_letters()
                    .translate_answer(stored_attempt, tile_order);
                Some((text, Settings::default()))
            }
            Exercise::Code(_) => Self::parse_stored_code(stored_attempt),
            Exercise::Cost(_) => Some((stored_attempt.to_owned(), Settings::default())),
        }
    }

    /// Parses `LANGUAGE|NAMES|TEXT`.
    fn parse_stored_code(stored_attempt: &str) -> Option<(String, Settings)> {
        let [language, names, text] =
            stored_attempt.splitn(3, '|').collect::<Vec<&str>>().try_into().ok()?;
        let mut config = SessionConfig::default();
        config.apply_setting(&Setting::from_key_value("code", language).ok()?);
        config.apply_setting(&Setting::from_key_value("names", names).ok()?);
        Some((text.to_owned(), config.settings))
    }

    /// Returns whether `stored_attempt` is a correct answer to `exercise`.
    pub fn is_correct_attempt(&self, exercise: &Exercise, stored_attempt: &str) -> bool {
        if let Exercise::TileOrder(tile_order) = exercise {
            let result = tile_order.with_canonical_letters().grade_answer(stored_attempt);
            return matches!(result, AnswerResult::Correct(_));
        }
        let ExerciseSpec::Blank(spec) = self.spec else {
            return self.regrade_attempt(exercise, stored_attempt);
        };
        let key = AttemptCacheKey {
            blank: spec.to_blank_line(),
            stored_attempt: stored_attempt.to_owned(),
        };
        let mut cache = self.result_cache.borrow_mut();
        *cache.entry(key).or_insert_with(|| self.regrade_attempt(exercise, stored_attempt))
    }

    /// Grades `stored_attempt` on a copy of `exercise`, and returns whether it is correct.
    fn regrade_attempt(&self, exercise: &Exercise, stored_attempt: &str) -> bool {
        let Some((text, settings)) = self.deserialize_attempt(exercise, stored_attempt) else {
            return false;
        };
        matches!(exercise.clone().grade_answer(&text, &settings), AnswerResult::Correct(_))
    }
}
