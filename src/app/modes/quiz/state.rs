//! The state of a quiz, and the transitions between its questions and rounds.

use super::rounds::{QuizKind, QuizRound};
use crate::app::context::{AppContext, ModeLevel};
use crate::app::protocol::AppResult;
use crate::app::question_flow::Correctness;
use crate::app::sessions::ModeScope;
use crate::debugger::Position;
use crate::i18n::{Message, msg};
use crate::lesson::PanelVisibility;
use crate::store::QuizHistory;
use crate::tiler::Program;
use crate::view::{SpanStyle, StyledLine, ViewBlock, ViewOutput};

pub struct QuizMode {
    pub(super) scope: ModeScope,
    /// The program that the round was generated for.
    pub(super) program: Program,
    pub(super) kind: QuizKind,
    pub(super) round: QuizRound,
    /// The position of the session before the quiz moved it.
    return_position: Option<Position>,
    /// The number of hints requested for the open question.
    pub(super) shown_hint_count: usize,
    /// Whether the open question has been attempted. Only the first attempt is scored.
    has_attempted: bool,
    correct_count: u32,
    question_count: u32,
}

impl QuizMode {
    pub fn start_quiz(kind: QuizKind, context: &mut AppContext) -> AppResult {
        let mut return_position: Option<Position> = None;
        let round =
            kind.create_first_round(&mut return_position, context).ok_or(msg!("predict-at-end"))?;
        let mode = Self {
            scope: context.sessions.current_scope(),
            program: context.config().program,
            kind,
            round,
            return_position,
            shown_hint_count: 0,
            has_attempted: false,
            correct_count: 0,
            question_count: 0,
        };
        mode.show_question(Vec::new(), Vec::new(), context);
        context.open_mode(mode);
        Ok(())
    }

    /// Restores the session position from before the quiz.
    pub(super) fn restore_position(&mut self, context: &mut AppContext) {
        if let Some(position) = self.get_return_position(context) {
            context.navigate_to_page_position(&position);
        }
        self.return_position = None;
    }

    /// Returns the position from before the quiz, with the current settings.
    pub(super) fn get_return_position(&self, context: &AppContext) -> Option<Position> {
        let mut position = self.return_position.clone()?;
        for setting in context.config().collect_settings() {
            position.config.apply_setting(&setting);
        }
        Some(position)
    }

    pub(super) fn describe_score(&self) -> Message {
        msg!("predict-score", correct = self.correct_count, asked = self.question_count)
    }

    /// Adds an attempt to the score and the quiz history, if it is the first at this question.
    pub(super) fn score_attempt(&mut self, correctness: Correctness, context: &mut AppContext) {
        if self.has_attempted {
            return;
        }
        let is_correct = correctness == Correctness::Correct;
        self.has_attempted = true;
        self.question_count += 1;
        self.correct_count += u32::from(is_correct);
        if self.kind != QuizKind::Predict {
            let save_result = context.with_store(|store, warnings| {
                QuizHistory::record_result(store, self.round.topic(), is_correct, warnings)
            });
            context.warn_once_if_save_failed(save_result);
        }
    }

    /// Shows the next question, below the `feedback` on the previous one.
    pub(super) fn advance_question(&mut self, feedback: Vec<StyledLine>, context: &mut AppContext) {
        self.shown_hint_count = 0;
        self.has_attempted = false;
        if let Some(prediction) = &self.round.prediction {
            let Some(round) = prediction.advance_to_next_prediction(context) else {
                return self.start_next_round(feedback, context);
            };
            self.round = round;
        } else if self.round.is_done() && !context.is_interactive() {
            // If printed below the next exercise, `feedback` would appear to be its answer.
            context.show_lines(feedback);
            return self.start_next_round(Vec::new(), context);
        }
        self.show_question(feedback, Vec::new(), context);
    }

    /// Shows the next round after `feedback`, or closes the quiz with its score if there is none.
    pub(super) fn start_next_round(
        &mut self,
        mut feedback: Vec<StyledLine>,
        context: &mut AppContext,
    ) {
        self.shown_hint_count = 0;
        self.has_attempted = false;
        if let Some(round) = self.kind.create_next_round(&mut self.return_position, context) {
            self.round = round;
            self.scope = context.sessions.current_scope();
            self.program = context.config().program;
            return self.show_question(feedback, Vec::new(), context);
        }
        feedback.push(context.localize_line(self.describe_score(), SpanStyle::Strong));
        let footer = ViewBlock::from_lines(feedback);
        let visibility = PanelVisibility::default();
        context.show_view(ViewOutput::from_move(context.cursor(), visibility, None, footer));
        context.close_modes(ModeLevel::Practice);
    }
}
