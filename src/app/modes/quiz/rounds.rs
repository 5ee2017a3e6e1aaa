//! Generates the rounds of a quiz. A round is one exercise, or a series of predictions.

use crate::app::context::AppContext;
use crate::app::question_flow::{OpenQuestion, QueryQuestion};
use crate::debugger::{Cursor, Position};
use crate::i18n::Message;
use crate::lesson;
use crate::lesson::quiz::{CodeExercise, CostExercise, Exercise, Seed};
use crate::notation::{KeywordEnum, QuizTopic};
use crate::store::QuizHistory;

const PREDICTIONS_PER_MIXED_ROUND: u64 = 3;
const TILES_PER_MIXED_ROUND: usize = 6;

/// The side of the first board of `quiz board`.
const INTRODUCTORY_SIDE: i64 = 4;
/// The side of every other generated board.
const QUIZ_SIDE: i64 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum QuizKind {
    /// Predictions on the session's own run, to its end.
    Predict,
    SingleTopic(QuizTopic),
    Mixed,
}

pub struct QuizRound {
    pub question: OpenQuestion,
    /// `Some` if `question` is a query.
    pub prediction: Option<Prediction>,
}

/// The state of a round that asks what the next call, mark or return will be.
pub struct Prediction {
    pub prompt: Message,
    /// The step that the open question is about.
    target_step: u64,
    /// The number of questions left in the round, including the open one.
    remaining_count: u64,
}

impl QuizRound {
    /// Returns a round of up to `question_count` predictions from `cursor`, or `None` at the end.
    pub fn from_cursor(cursor: &Cursor, question_count: u64) -> Option<Self> {
        let next_question = lesson::find_next_question(cursor)?;
        let query = next_question.kind.to_query();
        let position = cursor.to_position();
        let solution = query.solve(&position).ok()?;
        Some(Self {
            question: OpenQuestion::Query(QueryQuestion { query, solution, position }),
            prediction: Some(Prediction {
                prompt: next_question.kind.to_prompt(),
                target_step: next_question.step,
                remaining_count: question_count,
            }),
        })
    }

    pub fn query_question(&self) -> Option<&QueryQuestion> {
        match &self.question {
            OpenQuestion::Query(question) => Some(question),
            OpenQuestion::Exercise(_) => None,
        }
    }

    pub fn topic(&self) -> QuizTopic {
        match self.question {
            OpenQuestion::Query(_) => QuizTopic::Calls,
            OpenQuestion::Exercise(Exercise::TileOrder(_)) => QuizTopic::Board,
            OpenQuestion::Exercise(Exercise::Code(_)) => QuizTopic::Code,
            OpenQuestion::Exercise(Exercise::Cost(_)) => QuizTopic::Cost,
        }
    }

    /// Returns whether the round is an exercise with no question left.
    pub fn is_done(&self) -> bool {
        matches!(&self.question, OpenQuestion::Exercise(exercise) if exercise.is_done())
    }

    pub fn has_counterexample(&self) -> bool {
        matches!(&self.question, OpenQuestion::Exercise(exercise) if exercise.has_counterexample())
    }
}

impl Prediction {
    /// Moves the session to the predicted step. Returns the rest of the round, if there is any.
    pub fn advance_to_next_prediction(&self, context: &mut AppContext) -> Option<QuizRound> {
        let target = Position::new(context.config().clone(), self.target_step);
        context.navigate_to_page_position(&target);
        if self.remaining_count == 1 {
            return None;
        }
        QuizRound::from_cursor(context.cursor(), self.remaining_count - 1)
    }
}

impl QuizKind {
    pub(super) fn command_name(self) -> &'static str {
        if self == Self::Predict { "predict" } else { "quiz" }
    }

    /// Creates the first round. Predictions start at the current step if the run has any left.
    pub(super) fn create_first_round(
        self,
        return_position: &mut Option<Position>,
        context: &mut AppContext,
    ) -> Option<QuizRound> {
        if matches!(self, Self::Predict | Self::SingleTopic(QuizTopic::Calls))
            && let Some(round) = QuizRound::from_cursor(context.cursor(), u64::MAX)
        {
            return Some(round);
        }
        self.generate_round(INTRODUCTORY_SIDE, return_position, context)
    }

    /// Creates a later round. Returns `None` for `predict`, which has only one.
    pub(super) fn create_next_round(
        self,
        return_position: &mut Option<Position>,
        context: &mut AppContext,
    ) -> Option<QuizRound> {
        self.generate_round(QUIZ_SIDE, return_position, context)
    }

    /// Generates a random round. `tile_order_side` is the board side for `quiz board`.
    ///
    /// A round that moves the session first saves its position in `return_position`.
    fn generate_round(
        self,
        tile_order_side: i64,
        return_position: &mut Option<Position>,
        context: &mut AppContext,
    ) -> Option<QuizRound> {
        let mut seed = Seed((context.host.random)());
        let topic = match self {
            Self::Predict => return None,
            Self::SingleTopic(topic) => topic,
            Self::Mixed => choose_weighted_topic(&mut seed, context),
        };
        let config = context.config();
        let exercise = match topic {
            QuizTopic::Board if self == Self::Mixed => {
                Exercise::new_tile_order(QUIZ_SIDE, TILES_PER_MIXED_ROUND, config, &mut seed)
            }
            QuizTopic::Board => {
                Exercise::new_tile_order(tile_order_side, usize::MAX, config, &mut seed)
            }
            QuizTopic::Code => Exercise::Code(CodeExercise::new(&config.program, &mut seed)),
            QuizTopic::Cost => Exercise::Cost(CostExercise::new(&mut seed)),
            QuizTopic::Calls => {
                return_position.get_or_insert_with(|| context.cursor().to_position());
                return self.generate_predictions(&mut seed, context);
            }
        };
        Some(QuizRound { question: OpenQuestion::Exercise(exercise), prediction: None })
    }

    /// Generates predictions on a new board: from a random step in a mixed quiz, or else from step 0.
    fn generate_predictions(self, seed: &mut Seed, context: &mut AppContext) -> Option<QuizRound> {
        let mut config = context.config().clone();
        // A new board would discard the user's program, bookmarks, breakpoints and notes.
        let is_board_in_use = config.has_user_program()
            || !config.bookmarks.is_empty()
            || !config.breakpoints.is_empty()
            || context.sessions.current.has_notes_on_current_run();
        let last_step = if is_board_in_use {
            context.cursor().timeline.last_step()
        } else {
            config.problem = seed.draw_problem(QUIZ_SIDE);
            config.input_origin = 0;
            config.program = config.program.without_bugs();
            config.problem.steps()
        };
        let mut first_step = 0;
        let mut question_count = u64::MAX;
        if self == Self::Mixed {
            // The last eighth of the run is excluded, since few events remain there.
            first_step = seed.draw_integer((last_step - last_step / 8).max(1));
            question_count = PREDICTIONS_PER_MIXED_ROUND;
        }
        let create_round = |step: u64| {
            QuizRound::from_cursor(&Position::new(config.clone(), step).to_cursor(), question_count)
        };
        let round = create_round(first_step).or_else(|| create_round(0))?;
        context.navigate_to_page_position(&round.query_question()?.position);
        Some(round)
    }
}

/// Draws a topic, with a higher probability for those with recent incorrect answers.
fn choose_weighted_topic(seed: &mut Seed, context: &mut AppContext) -> QuizTopic {
    let history = context.with_store(QuizHistory::load);
    let mut weighted_topics: Vec<QuizTopic> = Vec::new();
    for &(topic, _) in QuizTopic::KEYWORDS {
        let weight = history.compute_topic_weight(topic) as usize;
        weighted_topics.extend(std::iter::repeat_n(topic, weight));
    }
    seed.choose_element(&weighted_topics)
}
