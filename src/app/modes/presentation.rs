//! Presents a lesson as slides, one key press at a time.

use super::lesson::LessonMode;
use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use crate::app::expected_input::ExpectedInput;
use crate::app::protocol::{AppResult, InputRequest, Keymap};
use crate::command::{Command, LessonCommand};
use crate::debugger::Cursor;
use crate::lesson::{Lesson, LessonRun, PanelVisibility, Student};
use crate::tiler::Direction;

struct PresentationMode {
    lesson_mode: LessonMode,
    /// Whether the output of a command may have scrolled the slide out of the viewport.
    is_slide_hidden: bool,
}

pub fn start_presentation(lesson: Lesson, context: &mut AppContext) -> AppResult {
    let lesson_run = LessonRun::new(lesson, Student::default())?;
    let lesson_mode = LessonMode::new_presentation(lesson_run, context);
    let mut mode = PresentationMode { lesson_mode, is_slide_hidden: false };
    // A script presses no keys, so every slide is printed with its answer.
    while !context.is_interactive() && !mode.lesson_mode.is_finished() {
        mode.turn_slide(Direction::Forward, context);
    }
    context.open_mode(mode);
    Ok(())
}

impl Mode for PresentationMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Presentation
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        if let UserInput::Command(command) = input {
            self.is_slide_hidden = !is_slide_command(command);
        }
        match input {
            UserInput::TurnPage(direction) => {
                self.turn_slide(*direction, context);
                Ok(DispatchResult::Handled)
            }
            UserInput::Command(Command::Lesson(LessonCommand::Leave))
                if self.lesson_mode.is_finished() =>
            {
                context.lesson_state.user_config = None;
                context.close_modes(ModeLevel::Lesson);
                Ok(DispatchResult::Unhandled)
            }
            _ => self.lesson_mode.handle_input(input, context),
        }
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        self.lesson_mode.handle_notification(notification, context)
    }

    fn next_input_request(&self, _context: &AppContext) -> InputRequest {
        InputRequest::Command { keymap: Keymap::Paging }
    }

    fn get_panel_visibility(&self, cursor: &Cursor) -> PanelVisibility {
        self.lesson_mode.get_panel_visibility(cursor)
    }

    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        ExpectedInput::Continue
    }

    #[cfg(target_arch = "wasm32")]
    fn lesson(&self) -> Option<&Lesson> {
        self.lesson_mode.lesson()
    }
}

impl PresentationMode {
    /// Handles one paging key press. After other commands, it first returns to the current slide.
    fn turn_slide(&mut self, direction: Direction, context: &mut AppContext) {
        let was_hidden = std::mem::take(&mut self.is_slide_hidden);
        let has_left_slide = was_hidden || !self.lesson_mode.is_at_displayed_position(context);
        if has_left_slide && !self.lesson_mode.is_finished() {
            self.lesson_mode.restore_slide(context);
        } else {
            self.lesson_mode.advance_slide(direction, context);
        }
    }
}

/// Returns whether `command` draws a slide, which therefore stays in the viewport.
fn is_slide_command(command: &Command) -> bool {
    use LessonCommand::{Answer, Continue, Hint, Page, Previous, Reveal, Skip, Tile};
    matches!(
        command,
        Command::Lesson(
            Page(Some(_)) | Skip | Previous | Reveal | Continue | Answer(_) | Hint | Tile(_)
        )
    )
}
