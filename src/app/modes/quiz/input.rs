//! Routes input and notifications during a quiz.

use super::rounds::{QuizKind, QuizRound};
use super::state::QuizMode;
use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use crate::app::expected_input::ExpectedInput;
use crate::app::protocol::AppResult;
use crate::app::question_flow::QuestionFlow;
use crate::command::{Command, LessonCommand};
use crate::debugger::Cursor;
use crate::i18n::msg;
use crate::lesson::{self, PanelVisibility};
use crate::view::SpanStyle;

impl Mode for QuizMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Quiz
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            // A `;` has split this closing brace off a line of code.
            UserInput::RawText(text) if text.trim() == "}" => {}
            _ if let Some(text) = self.find_answer(input, context) => {
                self.submit_answer(text, context)
            }
            UserInput::Enter if self.round.is_done() => self.start_next_round(Vec::new(), context),
            UserInput::Enter if context.repeatable_move.is_none() => {
                self.redisplay_question(context)
            }
            UserInput::Command(Command::Quit) => {
                self.restore_position(context);
                return Ok(DispatchResult::Unhandled);
            }
            UserInput::Command(Command::Lesson(command)) => {
                return self.execute_lesson_command(command, context);
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        use Notification::{PositionChanged, RedisplayNeeded, SettingsChanged};
        match notification {
            RedisplayNeeded(_) => self.redisplay_question(context),
            PositionChanged(notice) | SettingsChanged(notice)
                if self.program != context.config().program =>
            {
                let notice =
                    notice.clone().map(|notice| context.localize_line(notice, SpanStyle::Current));
                self.start_next_round(Vec::from_iter(notice), context);
            }
            SettingsChanged(_) if self.round.prediction.is_none() => {
                self.redisplay_question(context)
            }
            PositionChanged(notice) | SettingsChanged(notice) => self.show_move(notice, context),
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    /// When the built-in program changes, a quiz continues with a new question and `predict` ends.
    fn is_stale(&self, context: &AppContext) -> bool {
        if self.scope != context.sessions.current_scope() {
            return true;
        }
        let Some(question) = self.round.query_question() else { return false };
        question.position.config.source != context.config().source
            || (self.kind == QuizKind::Predict && self.program != context.config().program)
    }

    fn occupies_screen(&self, _context: &AppContext) -> bool {
        true
    }

    fn has_open_question(&self) -> bool {
        true
    }

    fn get_panel_visibility(&self, _cursor: &Cursor) -> PanelVisibility {
        match self.round.query_question() {
            Some(question) => PanelVisibility::default().hide_answer(&question.query),
            None => PanelVisibility::default(),
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        self.round.question.get_expected_input()
    }
}

impl QuizMode {
    fn execute_lesson_command(
        &mut self,
        command: &LessonCommand,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        let is_prediction = self.round.prediction.is_some();
        match command {
            LessonCommand::Hint if !self.round.is_done() => self.show_next_hint(context),
            LessonCommand::Reveal if !self.round.is_done() => self.reveal_answer(context),
            LessonCommand::Answer(_) | LessonCommand::Hint | LessonCommand::Reveal => {
                context.show_message(msg!("no-question"))
            }
            LessonCommand::Skip if is_prediction => self.advance_question(Vec::new(), context),
            LessonCommand::Skip => self.start_next_round(Vec::new(), context),
            LessonCommand::Predict if is_prediction => self.redisplay_question(context),
            LessonCommand::Quiz(None) if self.kind != QuizKind::Predict => {
                self.redisplay_question(context)
            }
            LessonCommand::Leave => {
                self.restore_position(context);
                context.close_modes(ModeLevel::Practice);
                context.request_redisplay(self.describe_score());
            }
            LessonCommand::Tile(_) => return Err(msg!("leave-first").into()),
            LessonCommand::Predict
            | LessonCommand::Quiz(_)
            | LessonCommand::Start { .. }
            | LessonCommand::Continue => {
                self.validate_replacing_command(command, context)?;
                self.restore_position(context);
                return Ok(DispatchResult::Unhandled);
            }
            LessonCommand::List
            | LessonCommand::Restart
            | LessonCommand::Restore
            | LessonCommand::Rename(_)
            | LessonCommand::Previous
            | LessonCommand::Page(_) => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    /// Fails now if `command` would fail after the quiz has restored the session position.
    fn validate_replacing_command(
        &self,
        command: &LessonCommand,
        context: &AppContext,
    ) -> AppResult {
        match command {
            LessonCommand::Start { name, .. } => {
                lesson::find_built_in_lesson(name)?;
            }
            LessonCommand::Predict if let Some(position) = self.get_return_position(context) => {
                QuizRound::from_cursor(&position.to_cursor(), 1).ok_or(msg!("predict-at-end"))?;
            }
            _ => {}
        }
        Ok(())
    }
}
