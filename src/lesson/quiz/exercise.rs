//! The common interface of the three kinds of exercise.

use super::tile_order::AnswerMode;
use super::{AnswerResult, CodeExercise, CostExercise, Seed, TileOrderExercise};
use crate::debugger::SessionConfig;
use crate::i18n::{Lang, Message};
use crate::notation::Settings;

/// An exercise that is independent of the session's run. It may have several questions.
#[derive(Clone, Debug)]
pub enum Exercise {
    TileOrder(TileOrderExercise),
    Code(CodeExercise),
    Cost(CostExercise),
}

impl Exercise {
    /// Creates an exercise on a random board of `side` that asks for up to `max_tile_count` tiles.
    pub fn new_tile_order(
        side: i64,
        max_tile_count: usize,
        config: &SessionConfig,
        seed: &mut Seed,
    ) -> Self {
        let problem = seed.draw_problem(side);
        let program = config.program.without_bugs();
        Self::TileOrder(TileOrderExercise::new(
            problem,
            program,
            max_tile_count,
            AnswerMode::Incremental,
            seed,
        ))
    }

    pub fn build_prompt(&self, settings: &Settings) -> Message {
        match self {
            Self::TileOrder(exercise) => exercise.build_prompt(),
            Self::Code(exercise) => exercise.build_prompt(settings),
            Self::Cost(exercise) => exercise.build_prompt(),
        }
    }

    pub fn build_hints(&self) -> Vec<Message> {
        match self {
            Self::TileOrder(exercise) => exercise.build_hints(),
            Self::Code(exercise) => exercise.build_hints(),
            Self::Cost(exercise) => exercise.build_hints(),
        }
    }

    /// Grades `text` as an answer to the current question. A correct answer advances to the next.
    pub fn grade_answer(&mut self, text: &str, settings: &Settings) -> AnswerResult {
        match self {
            Self::TileOrder(exercise) => exercise.grade_answer(text),
            Self::Code(exercise) => exercise.grade_answer(text, settings),
            Self::Cost(exercise) => exercise.grade_answer(text),
        }
    }

    /// Returns the answer to the current question, and advances to the next.
    pub fn reveal_answer(&mut self, settings: &Settings) -> Message {
        match self {
            Self::TileOrder(exercise) => exercise.reveal_answer(),
            Self::Code(exercise) => exercise.reveal_answer(settings),
            Self::Cost(exercise) => exercise.reveal_answer(),
        }
    }

    /// Returns the answer to the current question as the user could type it.
    pub fn format_reference_answer(&self, settings: &Settings) -> String {
        Lang::En.render_message(&self.clone().reveal_answer(settings), &[])
    }

    /// Returns whether the last answer was code that failed on some board.
    pub fn has_counterexample(&self) -> bool {
        matches!(self, Self::Code(exercise) if exercise.counterexample.is_some())
    }

    pub fn is_done(&self) -> bool {
        match self {
            Self::TileOrder(exercise) => exercise.is_done(),
            Self::Code(exercise) => exercise.is_done(),
            Self::Cost(exercise) => exercise.is_done(),
        }
    }
}
