//! The prompt for the special square that a program was given, when its output is ambiguous.

use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, UserInput};
use crate::app::protocol::AppResult;
use crate::command;
use crate::i18n::normalize_text;
use crate::notation::TokenStream;
use crate::tiler::Cell;

type CellCallback = Box<dyn FnOnce(Cell, &mut AppContext)>;

pub struct SpecialSquarePromptMode {
    on_reply: Option<CellCallback>,
}

impl SpecialSquarePromptMode {
    /// Returns a prompt that passes the entered cell to `on_reply`.
    pub fn new(on_reply: impl FnOnce(Cell, &mut AppContext) + 'static) -> Self {
        Self { on_reply: Some(Box::new(on_reply)) }
    }

    /// Closes the prompt. A `reply` that is not a cell is dispatched again, as a command.
    fn handle_reply(&mut self, reply: &str, context: &mut AppContext) {
        context.close_modes(ModeLevel::Transient);
        let parse_context = context.create_parse_context();
        if let Ok(cell) = TokenStream::new(reply, &parse_context).parse_all(command::parse_cell)
            && let Some(on_reply) = self.on_reply.take()
        {
            on_reply(cell, context);
        } else {
            context.send_input(UserInput::RawText(reply.to_owned()));
        }
    }
}

impl Mode for SpecialSquarePromptMode {
    fn kind(&self) -> ModeKind {
        ModeKind::SpecialSquarePrompt
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            // A blank line may have ended the paste before its `end` line arrived.
            UserInput::RawText(reply) if normalize_text(reply) == "end" => {}
            UserInput::RawText(reply) => self.handle_reply(reply, context),
            UserInput::Enter | UserInput::Cancel => context.close_modes(ModeLevel::Transient),
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }
}
