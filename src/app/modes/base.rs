//! The outermost mode, which handles the input that no other mode has consumed.

use crate::app::context::{AppContext, Mode, ModeKind};
use crate::app::event::{DispatchResult, Notification, UserInput};
use crate::app::handlers::{actions, commands};
use crate::app::protocol::AppResult;
use crate::command::{self, Move};
use crate::i18n::msg;
use crate::tiler::Direction;
use crate::view::SpanStyle;

/// It has no state other than the session.
pub struct BaseMode;

impl Mode for BaseMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Base
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            UserInput::RawText(text) => {
                let parsed_input =
                    match command::parse_command(text, &context.create_parse_context()) {
                        Ok(command) => UserInput::Command(command),
                        Err(error) => UserInput::InvalidCommand { text: text.clone(), error },
                    };
                context.send_input(parsed_input);
            }
            UserInput::InvalidCommand { error, .. } => return Err(error.clone()),
            UserInput::Command(command) => commands::execute_command(command, context)?,
            UserInput::Enter => {
                let single_step = Move::from_step_count(Direction::Forward, 1);
                let next_move = context.repeatable_move.clone().unwrap_or(single_step);
                context.send_input(UserInput::from_action(next_move));
            }
            UserInput::Cancel => context.show_styled_message(msg!("how-to-quit"), SpanStyle::Dim),
            UserInput::ConfirmedCommand(_)
            | UserInput::TurnPage(_)
            | UserInput::TileKey(_)
            | UserInput::PastedLine { .. }
            | UserInput::EndOfPaste
            | UserInput::PlaybackKey(_)
            | UserInput::Continue => {}
        }
        Ok(DispatchResult::Handled)
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match notification {
            Notification::ActionComputed(action, result) => {
                actions::commit_action(action, result.clone(), context)?
            }
            Notification::SettingsChanged(notice) => {
                context.notify_modes(Notification::PositionChanged(notice.clone()))
            }
            Notification::PositionChanged(notice) | Notification::RedisplayNeeded(notice) => {
                context.show_step(notice, Vec::new())
            }
            Notification::CheckStarted(source) => {
                context.program_state.checked_outside_lesson = Some(source.clone())
            }
            Notification::ProgramChecked { .. }
            | Notification::CheckPassed
            | Notification::InnerModeClosed => {}
        }
        Ok(DispatchResult::Handled)
    }
}
