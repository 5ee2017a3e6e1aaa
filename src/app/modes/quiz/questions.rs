//! The quiz's part of the shared question flow.

use super::state::QuizMode;
use crate::app::context::AppContext;
use crate::app::question_flow::{
    self, AttemptedAnswer, Correctness, OpenQuestion, QueryQuestion, QuestionFlow,
};
use crate::lesson::Answer;
use crate::lesson::quiz::AnswerResult;
use crate::view::StyledLine;

impl QuestionFlow for QuizMode {
    fn open_question(&self) -> Option<&OpenQuestion> {
        if self.round.is_done() { None } else { Some(&self.round.question) }
    }

    fn record_attempt(
        &mut self,
        _answer: AttemptedAnswer,
        correctness: Correctness,
        context: &mut AppContext,
    ) {
        self.score_attempt(correctness, context);
    }

    fn grade_exercise(&mut self, text: &str, context: &AppContext) -> Option<AnswerResult> {
        let OpenQuestion::Exercise(exercise) = &mut self.round.question else { return None };
        Some(exercise.grade_answer(text, &context.config().settings))
    }

    fn explain_wrong_answer(
        &self,
        question: &QueryQuestion,
        answer: Answer,
        context: &AppContext,
    ) -> StyledLine {
        let cursor = context.cursor().with_step(question.position.step);
        question.format_generated_feedback(answer, &cursor, context)
    }

    fn can_redraw(&self, context: &AppContext) -> bool {
        let question = self.round.query_question();
        context.should_redraw()
            && question.is_none_or(|question| question.position.step == context.cursor().step())
    }

    fn redraw_question(&mut self, feedback: Vec<StyledLine>, context: &mut AppContext) {
        self.show_question(Vec::new(), feedback, context);
    }

    fn handle_partial_answer(&mut self, context: &mut AppContext) {
        self.shown_hint_count = 0;
        self.redraw_question(Vec::new(), context);
    }

    fn show_exercise_error(&mut self, feedback: StyledLine, context: &mut AppContext) {
        if self.can_redraw(context) || self.round.has_counterexample() {
            self.redraw_question(vec![feedback], context);
        } else {
            question_flow::show_retry_prompt(feedback, context);
        }
    }

    fn close_question(&mut self, feedback: StyledLine, context: &mut AppContext) {
        self.advance_question(vec![feedback], context);
    }
}

impl QuizMode {
    pub(super) fn show_next_hint(&mut self, context: &mut AppContext) {
        let localizer = context.create_localizer();
        let messages = self.round.question.build_hints();
        let hints: Vec<String> =
            messages.iter().map(|hint| localizer.format_message(hint)).collect();
        self.show_hint(&hints, self.shown_hint_count, context);
        self.shown_hint_count += 1;
    }

    pub(super) fn reveal_answer(&mut self, context: &mut AppContext) {
        self.score_attempt(Correctness::Incorrect, context);
        let feedback = self.round.question.reveal_answer(context);
        self.close_question(feedback, context);
    }
}
