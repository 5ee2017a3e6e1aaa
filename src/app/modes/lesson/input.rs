//! Routes input and notifications during a lesson.

use super::lifecycle;
use super::state::LessonMode;
use crate::app::context::{AppContext, LessonStatus, Mode, ModeKind};
use crate::app::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use crate::app::expected_input::ExpectedInput;
use crate::app::handlers::{accounts, file_output};
use crate::app::protocol::{AppResult, InputRequest, Keymap};
use crate::app::question_flow::QuestionFlow;
use crate::app::state::RestartScope;
use crate::command::{Command, FileCommand, FileDestination, LessonCommand, ShowCommand};
use crate::debugger::Cursor;
use crate::i18n::msg;
use crate::lesson::{Goal, PanelVisibility, QuestionKind};
use crate::store::Progress;

impl Mode for LessonMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Lesson
    }

    /// A finished lesson stays open, so that the student can submit it or return to a page.
    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            UserInput::RawText(text) => self.reject_misdirected_input(text, context)?,
            UserInput::Command(Command::Undo)
                if self.can_undo_restart
                    && context.sessions.current_revision() == self.undo_barrier =>
            {
                self.has_just_ended = false;
                self.undo_restart(context)?;
                return Ok(DispatchResult::Handled);
            }
            UserInput::Command(command) => {
                self.check_command_look_ahead(command, context)?;
                self.has_just_ended = false;
                if self.execute_lesson_wide_command(command, context)? == DispatchResult::Handled {
                    return Ok(DispatchResult::Handled);
                }
            }
            UserInput::Enter
                if self.has_just_ended
                    && let Some(next_lesson) =
                        lifecycle::find_next_lesson(&self.lesson_run.lesson) =>
            {
                context.open_lesson(next_lesson.lesson, RestartScope::NoAccount);
                return Ok(DispatchResult::Handled);
            }
            _ => {}
        }
        if self.is_finished() {
            return Ok(DispatchResult::Unhandled);
        }
        self.handle_page_input(input, context)
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match notification {
            Notification::ActionComputed(_, result) => {
                self.check_action_look_ahead(&result.cursor)?;
                return Ok(DispatchResult::Unhandled);
            }
            Notification::CheckStarted(source) => {
                context.program_state.checked_outside_lesson = None;
                self.store_checked_program(source, context)?;
            }
            Notification::ProgramChecked { source, has_passed: true } => {
                self.handle_passed_program(source, context)?
            }
            Notification::ProgramChecked { source, has_passed: false } => {
                self.handle_failed_program(source, context)
            }
            _ if self.is_finished() => return Ok(DispatchResult::Unhandled),
            Notification::RedisplayNeeded(_) => self.redisplay_question(context),
            Notification::InnerModeClosed if self.is_awaiting_answer => {
                context.show_footer(self.build_question_reminder(context))
            }
            Notification::SettingsChanged(_) => {
                self.show_page(self.format_penalized_hints(context), context)
            }
            Notification::PositionChanged(_) if self.is_goal_met(context) => {
                self.finish_task(context)
            }
            Notification::PositionChanged(notice) => self.show_move(notice, context),
            Notification::CheckPassed if matches!(self.pending_goal(), Some(Goal::Checked)) => {
                self.finish_task(context)
            }
            Notification::InnerModeClosed | Notification::CheckPassed => {
                return Ok(DispatchResult::Unhandled);
            }
        }
        Ok(DispatchResult::Handled)
    }

    fn next_input_request(&self, context: &AppContext) -> InputRequest {
        let is_tiling = self.is_awaiting_answer && self.tile_editor.is_some();
        let keymap =
            if is_tiling && context.should_redraw() { Keymap::Tiling } else { Keymap::Default };
        InputRequest::Command { keymap }
    }

    fn has_open_question(&self) -> bool {
        !self.is_finished()
    }

    fn parse_free_text_answer<'a>(&self, line: &'a str, context: &AppContext) -> Option<&'a str> {
        self.parse_written_answer(line, context)
    }

    fn get_panel_visibility(&self, cursor: &Cursor) -> PanelVisibility {
        self.compute_panel_visibility(cursor)
    }

    fn get_lesson_status(&self) -> Option<LessonStatus<'_>> {
        Some(LessonStatus {
            lesson_run: &self.lesson_run,
            #[cfg(any(test, target_arch = "wasm32"))]
            is_awaiting_answer: self.is_awaiting_answer,
            enforced_visibility: self.compute_enforced_visibility(),
        })
    }

    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        if self.is_finished() && !self.has_just_ended {
            ExpectedInput::AnyCommand
        } else if !self.is_awaiting_answer {
            ExpectedInput::Continue
        } else if let Some(question) = &self.question {
            question.get_expected_input()
        } else if self.tile_editor.is_some() {
            ExpectedInput::Tiles
        } else if self.is_awaiting_program() {
            ExpectedInput::Program
        } else {
            ExpectedInput::Task
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn lesson(&self) -> Option<&crate::lesson::Lesson> {
        Some(&self.lesson_run.lesson)
    }

    #[cfg(target_arch = "wasm32")]
    fn build_pending_question(&self, context: &AppContext) -> Vec<crate::view::ViewBlock> {
        if self.is_awaiting_answer { self.build_question_reminder(context) } else { Vec::new() }
    }
}

impl LessonMode {
    /// Executes `command` if it applies on every page, and also after the last one.
    fn execute_lesson_wide_command(
        &mut self,
        command: &Command,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match command {
            Command::Lesson(LessonCommand::Restart) => {
                let restart_scope = RestartScope::Account(self.lesson_run.account_key.clone());
                lifecycle::restart_lesson(self.lesson_run.lesson.clone(), restart_scope, context);
            }
            Command::Lesson(LessonCommand::Restore) => self.undo_restart(context)?,
            Command::Lesson(LessonCommand::Rename(name))
                if !self.lesson_run.student.id.is_empty() =>
            {
                self.lesson_run.student = accounts::rename_student(name, context)?
            }
            Command::Lesson(LessonCommand::Skip) => self.open_next_page(context),
            Command::Lesson(LessonCommand::Previous) => self.open_previous_page(context),
            Command::Lesson(LessonCommand::Page(None)) => self.show_table_of_contents(context),
            Command::Lesson(LessonCommand::Page(Some(page_number))) => {
                self.go_to_page(*page_number, context)?
            }
            Command::File(FileCommand::Submit(destination)) => {
                self.submit_lesson(destination, context)?
            }
            Command::File(FileCommand::SignOut(_)) if context.account.is_some() => {
                // `lesson` then opens it for the next student.
                context.lesson_state.last_closed_lesson = Some(self.lesson_run.lesson.clone());
                return Ok(DispatchResult::Unhandled);
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn submit_lesson(
        &mut self,
        destination: &FileDestination,
        context: &mut AppContext,
    ) -> AppResult {
        if !self.is_presenter() {
            context.with_store(|store, warnings| {
                Progress::refresh_lesson(store, &mut self.lesson_run, warnings)
            });
        }
        let warning = self.describe_outdated_program(context);
        file_output::write_submission(&self.lesson_run, destination, warning, context)
    }

    /// Handles `input` that concerns the open page.
    fn handle_page_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            _ if let Some(text) = self.find_answer(input, context) => {
                self.submit_answer(text, context)
            }
            _ if self.is_awaiting_answer
                && let Some(editor) = &self.tile_editor
                && let Some(edit) = editor.parse_edit(input, context) =>
            {
                self.apply_tile_edit(edit, context)
            }
            UserInput::Command(Command::Lesson(command)) => {
                return self.execute_page_command(command, context);
            }
            UserInput::ConfirmedCommand(LessonCommand::Reveal) if self.is_awaiting_answer => {
                self.reveal_answer(context)
            }
            UserInput::ConfirmedCommand(LessonCommand::Answer(text))
                if matches!(self.pending_kind(), Some(QuestionKind::FreeText)) =>
            {
                self.store_written_answer(text, context)
            }
            UserInput::Command(Command::Show(ShowCommand::Board(None)))
                if let Some(editor) = &self.tile_editor
                    && editor.puzzle.problem == context.config().problem =>
            {
                self.show_tiles(None, context)
            }
            UserInput::Command(Command::Undo)
                if context.sessions.current_revision() == self.undo_barrier
                    && !context.sessions.is_just_loaded() =>
            {
                context.show_message(msg!("nothing-to-undo"))
            }
            UserInput::Enter if !self.is_awaiting_answer => self.open_next_page(context),
            UserInput::Enter if context.repeatable_move.is_none() => {
                self.redisplay_question(context)
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn execute_page_command(
        &mut self,
        command: &LessonCommand,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match (command, self.pending_kind()) {
            (LessonCommand::Answer(text), Some(QuestionKind::FreeText)) => {
                self.confirm_written_answer(text, context)?
            }
            // After `check` has found a repair, these commands are about the user program.
            (LessonCommand::Hint | LessonCommand::Reveal, _)
                if self.is_awaiting_program()
                    && context.program_state.find_repair(context.config()).is_some() =>
            {
                return Ok(DispatchResult::Unhandled);
            }
            (
                LessonCommand::Reveal,
                Some(QuestionKind::FreeText | QuestionKind::ProgramSubmission),
            ) => context.show_message(msg!("nothing-to-reveal")),
            (LessonCommand::Hint, Some(_)) => self.show_next_hint(context),
            (LessonCommand::Reveal, Some(_)) => self.confirm_reveal(context),
            (LessonCommand::Continue, _) => self.redisplay_question(context),
            (LessonCommand::Leave, _) => {
                lifecycle::leave_lesson(self.lesson_run.lesson.clone(), context)
            }
            (LessonCommand::Tile(_), _) => return Err(msg!("leave-first").into()),
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }
}
