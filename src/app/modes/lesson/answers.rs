//! The lesson's part of the shared question flow, with its hints and `reveal`.

use super::state::LessonMode;
use crate::app::context::AppContext;
use crate::app::event::UserInput;
use crate::app::modes::ConfirmationMode;
use crate::app::protocol::AppReply;
use crate::app::question_flow::{
    self, AttemptedAnswer, Correctness, OpenQuestion, QueryQuestion, QuestionFlow,
};
use crate::command::{LessonCommand, ShowCommand};
use crate::i18n::{Message, msg};
use crate::lesson::quiz::AnswerResult;
use crate::lesson::{Answer, Goal, QuestionKind};
use crate::view::{SpanStyle, StyledLine};

impl QuestionFlow for LessonMode {
    fn open_question(&self) -> Option<&OpenQuestion> {
        if self.is_awaiting_answer { self.question.as_ref() } else { None }
    }

    fn record_attempt(
        &mut self,
        answer: AttemptedAnswer,
        correctness: Correctness,
        context: &mut AppContext,
    ) {
        let Some(attempt) = self.serialize_attempt(answer, context) else { return };
        self.store_attempt(attempt, context);
        if correctness == Correctness::Incorrect && self.is_homework() {
            context.replies.push(AppReply::PenalizedAnswer);
        }
    }

    /// Each attempt starts from the page's initial exercise, so that it can be regraded alone.
    fn grade_exercise(&mut self, text: &str, context: &AppContext) -> Option<AnswerResult> {
        let (_, page_state) = self.pending_question()?;
        let mut exercise = page_state.exercise.clone()?;
        let result = exercise.grade_answer(text, &context.config().settings);
        let should_display = match result {
            AnswerResult::Correct(_) => true,
            AnswerResult::Incorrect(_) => exercise.has_counterexample(),
            AnswerResult::Malformed(_) | AnswerResult::Partial => false,
        };
        if should_display {
            self.question = Some(OpenQuestion::Exercise(exercise));
        }
        Some(result)
    }

    /// The author's feedback on `answer` takes precedence over the generated one.
    fn explain_wrong_answer(
        &self,
        question: &QueryQuestion,
        answer: Answer,
        context: &AppContext,
    ) -> StyledLine {
        // The feedback uses the student's variable names and line numbers.
        let mut position = question.position.clone();
        position.config.settings.names = context.cursor().names().clone();
        position.config.settings.code = context.config().settings.code;
        let cursor = position.to_cursor();
        if let Some((page_question, _)) = self.pending_question()
            && let Some(text) = page_question.find_author_feedback(
                answer,
                &question.solution,
                &question.position.config,
            )
        {
            let localizer = context.create_localizer();
            let verdict = question.describe_wrong_answer(answer, &cursor, context);
            let markup = text.render_line(localizer.lang, &localizer.names);
            return localizer
                .format_line(&verdict, SpanStyle::Error)
                .append_sentence(StyledLine::from_markup(&markup, SpanStyle::Plain));
        }
        question.format_generated_feedback(answer, &cursor, context)
    }

    fn return_to_question(&self, question: &QueryQuestion, context: &mut AppContext) {
        context.navigate_to_page_position(&question.position);
    }

    /// A page with a board is redrawn, so that the board stays in the viewport.
    fn can_redraw(&self, context: &AppContext) -> bool {
        let Some((_, page_state)) = self.pending_question() else { return false };
        let has_board = matches!(
            page_state.show_command,
            None | Some(ShowCommand::Board(_) | ShowCommand::Panel)
        );
        has_board && context.should_redraw() && self.is_at_page_position(context)
    }

    fn redraw_question(&mut self, feedback: Vec<StyledLine>, context: &mut AppContext) {
        self.show_page(feedback, context);
    }

    fn handle_partial_answer(&mut self, context: &mut AppContext) {
        let feedback = context.localize_line(msg!("tile-order-incomplete"), SpanStyle::Current);
        self.show_exercise_feedback(feedback, context);
    }

    /// This also ends a task, a tiling or a written answer. A script continues to the next page.
    fn close_question(&mut self, feedback: StyledLine, context: &mut AppContext) {
        self.is_awaiting_answer = false;
        self.show_page(vec![feedback], context);
        if !self.is_presenter() && !context.is_interactive() {
            self.open_next_page(context);
        }
    }
}

impl LessonMode {
    /// Returns the text under which `answer` is stored for the open page.
    fn serialize_attempt(&self, answer: AttemptedAnswer, context: &AppContext) -> Option<String> {
        let (question, page_state) = self.pending_question()?;
        match (answer, &question.kind) {
            (AttemptedAnswer::Query(answer), _) => {
                Some(answer.to_stored_text(&page_state.position.config))
            }
            (AttemptedAnswer::Exercise(text), QuestionKind::Exercise(lesson_exercise)) => {
                let exercise = page_state.exercise.as_ref()?;
                Some(lesson_exercise.serialize_attempt(exercise, text, &context.config().settings))
            }
            (AttemptedAnswer::Exercise(_), _) => None,
        }
    }

    /// Returns the hints for the open page: the author's, and then the generated ones.
    fn list_hints(&self, context: &AppContext) -> Vec<String> {
        let Some((question, page_state)) = self.pending_question() else { return Vec::new() };
        let generated_hints: Vec<Message> = if let Some(exercise) = &page_state.exercise {
            exercise.build_hints()
        } else if let Some(open_question) = &self.question {
            open_question.build_hints()
        } else if let Some(editor) = &self.tile_editor {
            Vec::from_iter(editor.puzzle.build_hint())
        } else {
            Vec::from_iter(self.pending_goal().map(Goal::build_hint))
        };
        let localizer = context.create_localizer();
        let mut hints: Vec<String> = Vec::new();
        for hint in &question.hints {
            hints.push(hint.render_line(localizer.lang, &localizer.names));
        }
        for hint in &generated_hints {
            hints.push(localizer.format_message(hint));
        }
        hints
    }

    /// Returns the hints penalized since the page was opened, so that a redraw preserves them.
    pub(super) fn format_penalized_hints(&self, context: &AppContext) -> Vec<StyledLine> {
        if !self.is_homework() || self.tile_editor.is_some() {
            return Vec::new();
        }
        let mut hints = self.list_hints(context);
        hints.truncate(self.shown_hint_count);
        question_flow::format_hints(&hints, context)
    }

    pub(super) fn show_next_hint(&mut self, context: &mut AppContext) {
        let hints = self.list_hints(context);
        let mut hint_index = self.shown_hint_count;
        if self.tile_editor.is_some() {
            // The last hint of a tiling changes with each move, so it can be requested again.
            hint_index = hint_index.min(hints.len().saturating_sub(1));
        }
        self.show_hint(&hints, hint_index, context);
        if hint_index < hints.len() {
            self.shown_hint_count += 1;
            let hint_count = u16::try_from(self.shown_hint_count).unwrap_or(u16::MAX);
            self.update_progress(context, |lesson_run| {
                lesson_run.update_current_record(|record| {
                    record.hint_count = record.hint_count.max(hint_count)
                })
            });
        }
    }

    /// Reveals the answer, after confirmation if that would incur a penalty.
    pub(super) fn confirm_reveal(&mut self, context: &mut AppContext) {
        let reveal_penalty =
            self.lesson_run.lesson.homework.map_or(0, |rules| u32::from(rules.reveal_cost));
        let has_penalty = reveal_penalty > 0
            && !self.is_presenter()
            && self.lesson_run.is_unfinished(self.lesson_run.page_index);
        if !has_penalty || !context.can_prompt() {
            return self.reveal_answer(context);
        }
        let on_confirm = |context: &mut AppContext| {
            context.send_input(UserInput::ConfirmedCommand(LessonCommand::Reveal));
            Ok(())
        };
        let question = msg!("reveal-question", cost = reveal_penalty);
        ConfirmationMode::request_confirmation(
            question,
            msg!("reveal-declined"),
            on_confirm,
            context,
        );
    }

    pub(super) fn reveal_answer(&mut self, context: &mut AppContext) {
        self.update_progress(context, |lesson_run| {
            lesson_run.update_current_record(|record| record.is_revealed = true)
        });
        if let Some(OpenQuestion::Query(question)) = &self.question {
            self.return_to_question(question, context);
        }
        let feedback = if let Some(question) = &mut self.question {
            question.reveal_answer(context)
        } else if let Some(editor) = &mut self.tile_editor {
            editor.reveal_solution(context)
        } else {
            self.reveal_task_solution(context).unwrap_or_default()
        };
        self.close_question(feedback, context);
    }
}
