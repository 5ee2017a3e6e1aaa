//! Free-text answers, which are stored for the teacher to grade.

use super::free_text::{is_accidental_write_command, parse_free_text};
use super::state::LessonMode;
use crate::app::context::AppContext;
use crate::app::event::UserInput;
use crate::app::modes::ConfirmationMode;
use crate::app::protocol::AppResult;
use crate::app::question_flow::QuestionFlow;
use crate::command::LessonCommand;
use crate::i18n::msg;
use crate::lesson::{
    MAX_FREE_TEXT_CHARS, QuestionKind, Student, SubmittedProgram, starts_with_similar_id,
};
use crate::view::{SpanStyle, StyledLine};

impl LessonMode {
    /// Returns the answer in `line` if the page awaits free text and `line` is not a command.
    pub(super) fn parse_written_answer<'a>(
        &self,
        line: &'a str,
        context: &AppContext,
    ) -> Option<&'a str> {
        if !matches!(self.pending_kind(), Some(QuestionKind::FreeText))
            || starts_with_similar_id(line.trim(), &self.lesson_run.student.id)
        {
            return None;
        }
        parse_free_text(line, &context.config().to_command_context(0))
    }

    /// Fails for homework input intended for another prompt: another student's id, or a sentence
    /// that would run as `save`.
    pub(super) fn reject_misdirected_input(&self, text: &str, context: &AppContext) -> AppResult {
        let Student { id, name } = &self.lesson_run.student;
        if starts_with_similar_id(text, id) {
            return Err(msg!("student-already-signed-in", id, name).into());
        }
        if !id.is_empty()
            && is_accidental_write_command(text, &context.config().to_command_context(0))
        {
            return Err(msg!("sentence-not-expected").into());
        }
        Ok(())
    }

    /// Stores `text`. If it is shorter than the stored answer it may be a mistyped command, so a
    /// user is asked first.
    pub(super) fn confirm_written_answer(
        &mut self,
        text: &str,
        context: &mut AppContext,
    ) -> AppResult {
        let char_count = text.chars().count();
        if char_count > MAX_FREE_TEXT_CHARS {
            return Err(msg!(
                "written-answer-too-long",
                count = char_count,
                limit = MAX_FREE_TEXT_CHARS
            )
            .into());
        }
        let stored_char_count = self.get_stored_answer().map_or(0, |text| text.chars().count());
        if char_count >= stored_char_count || !context.can_prompt() {
            self.store_written_answer(text, context);
            return Ok(());
        }
        let confirmed_answer = UserInput::ConfirmedCommand(LessonCommand::Answer(text.to_owned()));
        let on_confirm = |context: &mut AppContext| {
            context.send_input(confirmed_answer);
            Ok(())
        };
        ConfirmationMode::request_confirmation(
            msg!("written-answer-replace-question"),
            msg!("written-answer-declined"),
            on_confirm,
            context,
        );
        Ok(())
    }

    pub(super) fn store_written_answer(&mut self, text: &str, context: &mut AppContext) {
        self.store_attempt(text.to_owned(), context);
        self.close_question(self.format_stored_answer(context).unwrap_or_default(), context);
    }

    fn get_stored_answer(&self) -> Option<&String> {
        self.lesson_run.records.get(&self.lesson_run.page_index)?.attempts.first()
    }

    /// Formats the open page's stored free text or program name, which the student can still change.
    pub(super) fn format_stored_answer(&self, context: &AppContext) -> Option<StyledLine> {
        let stored_answer = self.get_stored_answer()?;
        let (question, _) = self.lesson_run.current_question()?;
        match question.kind {
            QuestionKind::FreeText => {
                let label =
                    context.localize_line(msg!("written-answer-stored"), SpanStyle::Success);
                Some(label.append_sentence(StyledLine::from_plain_text(stored_answer)))
            }
            QuestionKind::ProgramSubmission => {
                let name = SubmittedProgram::parse(stored_answer)?.file_name;
                let notice = msg!("submission-program-stored", name);
                Some(context.localize_line(notice, SpanStyle::Current))
            }
            _ => None,
        }
    }
}
