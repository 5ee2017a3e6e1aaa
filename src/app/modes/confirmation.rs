//! A yes-or-no prompt before an operation that overwrites data or incurs a penalty.

use crate::app::context::{AppContext, Callback, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, UserInput};
use crate::app::protocol::{AppResult, InputRequest};
use crate::i18n::{Message, normalize_text};

const AFFIRMATIVE_REPLIES: [&str; 4] = ["y", "yes", "是", "好"];

pub struct ConfirmationMode {
    question: Message,
    /// Shown for any reply other than a yes.
    declined_message: Message,
    on_confirm: Option<Callback>,
}

impl ConfirmationMode {
    /// Asks `question`, and calls `on_confirm` on a yes. Requires [`AppContext::can_prompt`].
    pub fn request_confirmation(
        question: Message,
        declined_message: Message,
        on_confirm: impl FnOnce(&mut AppContext) -> AppResult + 'static,
        context: &mut AppContext,
    ) {
        let on_confirm: Callback = Box::new(on_confirm);
        context.open_mode(Self { question, declined_message, on_confirm: Some(on_confirm) });
    }
}

impl Mode for ConfirmationMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Confirmation
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        let is_confirmed = match input {
            UserInput::RawText(reply) => {
                AFFIRMATIVE_REPLIES.contains(&normalize_text(reply).trim())
            }
            UserInput::Cancel => false,
            _ => return Ok(DispatchResult::Unhandled),
        };
        context.close_modes(ModeLevel::Transient);
        match self.on_confirm.take() {
            Some(on_confirm) if is_confirmed => on_confirm(context)?,
            _ => context.show_message(self.declined_message.clone()),
        }
        Ok(DispatchResult::Handled)
    }

    fn next_input_request(&self, _context: &AppContext) -> InputRequest {
        InputRequest::Confirmation(self.question.clone())
    }
}
