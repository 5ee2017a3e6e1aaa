//! Displays the open question of a quiz.

use super::rounds::QuizKind;
use super::state::QuizMode;
use crate::app::context::{AppContext, Mode};
use crate::app::question_flow::OpenQuestion;
use crate::i18n::{Message, msg};
use crate::lesson::quiz::Exercise;
use crate::notation::QuizTopic;
use crate::view::{self, MainView, NarrationMode, SpanStyle, StyledLine, ViewBlock, ViewOutput};

impl QuizMode {
    /// Shows the open question between the `previous_feedback` on the last one and its own `feedback`.
    pub(super) fn show_question(
        &self,
        previous_feedback: Vec<StyledLine>,
        feedback: Vec<StyledLine>,
        context: &mut AppContext,
    ) {
        let localizer = context.create_localizer();
        let mut footer = ViewBlock::from_lines(previous_feedback);
        if let Some(question) = self.build_question_text(context) {
            footer.push(ViewBlock::Question(vec![localizer.format_plain(question)]));
        }
        footer.extend(ViewBlock::from_lines(feedback));
        if localizer.names.has_quadrant_letters && self.round.topic() == QuizTopic::Code {
            footer.push(localizer.format_dim(msg!("quiz-letters")).into());
        }
        footer.push(localizer.format_dim(self.build_input_prompt(context)).into());
        let header = localizer.format_strong(self.build_header(context));
        let main_view = match &self.round.question {
            OpenQuestion::Query(_) => {
                let visibility = self.get_panel_visibility(context.cursor());
                MainView::from_step(context.cursor(), visibility, NarrationMode::Hidden)
            }
            OpenQuestion::Exercise(exercise) => {
                view::quiz::build_exercise_view(exercise, &context.config().settings, &localizer)
            }
        };
        context.repeatable_move = None;
        context.show_view(ViewOutput::new_page(header, main_view, footer));
    }

    /// Shows the open question again: at its own step, and without a counterexample.
    pub(super) fn redisplay_question(&mut self, context: &mut AppContext) {
        match &mut self.round.question {
            OpenQuestion::Query(question) => context.navigate_to_page_position(&question.position),
            OpenQuestion::Exercise(Exercise::Code(exercise)) => exercise.counterexample = None,
            OpenQuestion::Exercise(_) => {}
        }
        self.show_question(Vec::new(), Vec::new(), context);
    }

    /// Shows the step that the user has moved to, with a reminder that a question is open.
    pub(super) fn show_move(&self, notice: &Option<Message>, context: &mut AppContext) {
        let reminder = match self.round.query_question() {
            Some(question) => msg!(
                "prompt-predict-open",
                step = question.position.step,
                command = self.kind.command_name()
            ),
            None => msg!("quiz-prompt-open"),
        };
        context.show_step(notice, vec![context.localize_line(reminder, SpanStyle::Dim).into()]);
        context.hide_question_on_web();
    }

    fn build_header(&self, context: &AppContext) -> Message {
        let score = self.describe_score();
        if self.kind == QuizKind::Predict {
            msg!("predict-header", position = view::describe_position(context.cursor()), score)
        } else {
            msg!("quiz-header", topic = view::quiz::describe_topic(self.round.topic()), score)
        }
    }

    /// Returns the text of the question, or `None` for an exercise that is done.
    fn build_question_text(&self, context: &AppContext) -> Option<Message> {
        match &self.round.question {
            OpenQuestion::Query(_) => Some(self.round.prediction.as_ref()?.prompt.clone()),
            OpenQuestion::Exercise(exercise) if exercise.is_done() => None,
            OpenQuestion::Exercise(exercise) => {
                Some(exercise.build_prompt(&context.config().settings))
            }
        }
    }

    fn build_input_prompt(&self, context: &AppContext) -> Message {
        if let Some(question) = self.round.query_question() {
            let names = context.create_localizer().names;
            msg!("prompt-predict", form = question.solution.describe_answer_format(&names))
        } else if self.round.is_done() {
            msg!("quiz-prompt-next")
        } else if self.round.has_counterexample() {
            msg!("quiz-prompt-listing")
        } else {
            msg!("quiz-prompt")
        }
    }
}
