//! `place`: manual tiling of the session's board, outside any lesson.

use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use crate::app::expected_input::ExpectedInput;
use crate::app::protocol::{AppResult, InputRequest, Keymap};
use crate::app::question_flow;
use crate::app::sessions::ModeScope;
use crate::app::tile_editor::{CompletedTiling, TileEdit, TileEditor};
use crate::app::tiling_flow::TileComparison;
use crate::command::{Command, LessonCommand, ShowCommand, TileCommand};
use crate::i18n::{Message, msg};
use crate::view::{SpanStyle, StyledLine};

#[derive(Clone)]
pub struct TilingMode {
    scope: ModeScope,
    editor: TileEditor,
}

impl Mode for TilingMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Tiling
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            _ if let Some(edit) = self.editor.parse_edit(input, context) => {
                self.handle_edit(edit, context)
            }
            UserInput::Command(Command::Lesson(LessonCommand::Hint)) => {
                let localizer = context.create_localizer();
                let hint =
                    self.editor.puzzle.build_hint().map(|hint| localizer.format_message(&hint));
                question_flow::show_single_hint(hint.as_slice(), 0, context);
            }
            UserInput::Command(Command::Lesson(LessonCommand::Reveal)) => {
                let feedback = self.editor.reveal_solution(context);
                self.show_board(Some(feedback), context);
            }
            UserInput::Command(Command::Lesson(LessonCommand::Leave)) => {
                context.close_modes(ModeLevel::Practice);
                context.request_redisplay(msg!("puzzle-exited"));
            }
            UserInput::Command(Command::Show(ShowCommand::Board(None))) => {
                self.show_board(None, context)
            }
            UserInput::Enter if context.repeatable_move.is_none() => self.show_board(None, context),
            _ => return Ok(DispatchResult::Unhandled),
        }
        self.close_if_complete(context);
        Ok(DispatchResult::Handled)
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match notification {
            Notification::RedisplayNeeded(_) => self.show_board(None, context),
            // An outer mode would show its own question with the step.
            Notification::PositionChanged(notice) | Notification::SettingsChanged(notice) => {
                context.show_step(notice, Vec::new());
                context.hide_question_on_web();
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn next_input_request(&self, context: &AppContext) -> InputRequest {
        let keymap = if context.should_redraw() { Keymap::Tiling } else { Keymap::Default };
        InputRequest::Command { keymap }
    }

    fn is_stale(&self, context: &AppContext) -> bool {
        self.scope != context.sessions.current_scope()
    }

    fn occupies_screen(&self, _context: &AppContext) -> bool {
        true
    }

    fn has_open_question(&self) -> bool {
        true
    }

    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        ExpectedInput::Tiles
    }
}

impl TilingMode {
    /// Opens the mode with `command` as its first edit, unless that is an illegal move.
    pub fn start_tiling(command: TileCommand, context: &mut AppContext) -> AppResult {
        let editor = TileEditor::new(context.config().problem)?;
        let mut mode = Self { scope: context.sessions.current_scope(), editor };
        if let Err(error) = mode.apply_edit(TileEdit::Command(command), context) {
            context.show_message(error);
            return Ok(());
        }
        mode.show_status(context);
        context.open_mode(mode.clone());
        mode.close_if_complete(context);
        Ok(())
    }

    /// Reopens a completed tiling and undoes its last tile, if that is the latest change.
    ///
    /// Returns whether it did.
    pub fn reopen_for_undo(context: &mut AppContext) -> bool {
        let current_scope = context.sessions.current_scope();
        let revision = context.sessions.current_revision();
        let is_latest_change = |tiling: &mut CompletedTiling| {
            tiling.scope == current_scope && tiling.editor.can_undo(revision)
        };
        let Some(tiling) = context.completed_tiling.take_if(is_latest_change) else { return false };
        context.open_mode(Self { scope: tiling.scope, editor: tiling.editor });
        context.send_input(UserInput::Command(Command::Undo));
        true
    }

    fn handle_edit(&mut self, edit: TileEdit, context: &mut AppContext) {
        match self.apply_edit(edit, context) {
            Ok(()) => self.show_status(context),
            Err(error) if context.should_redraw() => {
                self.show_board(Some(context.localize_line(error, SpanStyle::Current)), context)
            }
            Err(error) => context.show_message(error),
        }
    }

    /// Applies `edit` to the preview tile, or else to the board.
    fn apply_edit(&mut self, edit: TileEdit, context: &AppContext) -> Result<(), Message> {
        if self.editor.update_preview(edit) {
            return Ok(());
        }
        self.editor.apply_edit(edit, context.sessions.current_revision())
    }

    fn close_if_complete(&self, context: &mut AppContext) {
        if self.editor.puzzle.is_complete() {
            context.completed_tiling =
                Some(CompletedTiling { scope: self.scope, editor: self.editor.clone() });
            context.close_modes(ModeLevel::Practice);
        }
    }

    fn show_status(&self, context: &mut AppContext) {
        let status = self.editor.format_status(TileComparison::AfterEachEdit, context);
        self.show_board(Some(status), context);
    }

    fn show_board(&self, feedback: Option<StyledLine>, context: &mut AppContext) {
        let header = context.localize_line(msg!("puzzle-header"), SpanStyle::Strong);
        self.editor.show_board(header, feedback, context);
    }
}
