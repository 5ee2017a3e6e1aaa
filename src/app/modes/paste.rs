//! Collects a pasted program or program output, line by line.

use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, UserInput};
use crate::app::protocol::{AppResult, InputRequest};
use crate::check;
use crate::command::{self, Command};
use crate::i18n::{Diagnostic, msg, normalize_text};
use crate::interpreter::Language;
use crate::store::files::{self, MAX_FILE_BYTES};

/// A paste below this size is parsed at each blank line, to see whether a board is complete.
const MAX_EAGER_PARSE_BYTES: usize = 1 << 16;

/// This number of consecutive blank lines ends a paste for `check`, regardless of its content.
const MAX_CONSECUTIVE_BLANK_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum PasteKind {
    /// The input of `check`: a program or its output.
    CheckInput,
    /// The input of `load`.
    Program,
}

type PasteCallback = Box<dyn FnOnce(String, &mut AppContext) -> AppResult>;

pub struct PasteMode {
    kind: PasteKind,
    text: String,
    /// The number of blank lines at the end of the paste so far.
    blank_line_count: usize,
    on_complete: Option<PasteCallback>,
}

/// Returns whether `line` may end a paste, so that the host must report if more lines are buffered.
pub fn can_end_paste(line: &str) -> bool {
    line.trim().is_empty() || is_quit_command(line) || strip_end_keyword(line).is_some()
}

fn is_quit_command(line: &str) -> bool {
    command::find_command(&normalize_text(line.trim())).is_some_and(|spec| spec.name == "quit")
}

/// Returns `line` without a trailing `end`, typed after a paste that had no final newline.
fn strip_end_keyword(line: &str) -> Option<&str> {
    let can_end_line = |character: char| "});]".contains(character) || character.is_ascii_digit();
    line.strip_suffix("end").filter(|pasted_text| pasted_text.trim_end().ends_with(can_end_line))
}

impl Mode for PasteMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Paste
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            UserInput::PastedLine { line, has_more: false }
                if context.can_prompt() && is_quit_command(line) =>
            {
                context.close_modes(ModeLevel::Transient);
                context.send_input(UserInput::Command(Command::Quit));
            }
            UserInput::PastedLine { line, has_more: false }
                if context.can_prompt()
                    && let Some(last_line) = strip_end_keyword(line) =>
            {
                self.text.extend([last_line, "\n"]);
                context.send_input(UserInput::EndOfPaste);
            }
            UserInput::PastedLine { line, has_more } => {
                let is_blank = line.trim().is_empty();
                self.blank_line_count = if is_blank { self.blank_line_count + 1 } else { 0 };
                if normalize_text(line.trim()) == "end" || (!has_more && self.is_complete()) {
                    self.finish_paste(context)?;
                } else {
                    self.append_line(line)?;
                }
            }
            UserInput::EndOfPaste => self.finish_paste(context)?,
            UserInput::Cancel => return Err(Diagnostic::from_interrupt()),
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn next_input_request(&self, _context: &AppContext) -> InputRequest {
        InputRequest::Paste
    }
}

impl PasteMode {
    /// Prompts for a paste, and passes its text to `on_complete`.
    pub fn start_paste(
        kind: PasteKind,
        on_complete: impl FnOnce(String, &mut AppContext) -> AppResult + 'static,
        context: &mut AppContext,
    ) {
        if context.can_prompt() {
            context.show_message(match kind {
                PasteKind::Program => msg!("source-paste-prompt"),
                PasteKind::CheckInput => msg!("paste-prompt"),
            });
        }
        context.open_mode(Self {
            kind,
            text: String::new(),
            blank_line_count: 0,
            on_complete: Some(Box::new(on_complete)),
        });
    }

    fn append_line(&mut self, line: &str) -> AppResult {
        self.text.extend([line, "\n"]);
        if self.text.len() > MAX_FILE_BYTES {
            return Err(files::build_size_limit_error("-".as_ref(), MAX_FILE_BYTES).into());
        }
        Ok(())
    }

    /// Returns whether the trailing blank lines end the paste.
    ///
    /// Some programs print blank lines between rows, so one blank line needs a complete board.
    fn is_complete(&self) -> bool {
        if self.kind == PasteKind::Program {
            return false;
        }
        if self.blank_line_count == 1 {
            return Language::detect_if_source_code(&self.text).is_none()
                && self.text.len() < MAX_EAGER_PARSE_BYTES
                && check::has_complete_board(&self.text);
        }
        self.blank_line_count >= MAX_CONSECUTIVE_BLANK_LINES
    }

    fn finish_paste(&mut self, context: &mut AppContext) -> AppResult {
        context.close_modes(ModeLevel::Transient);
        let Some(on_complete) = self.on_complete.take() else { return Ok(()) };
        on_complete(std::mem::take(&mut self.text), context)
    }
}
