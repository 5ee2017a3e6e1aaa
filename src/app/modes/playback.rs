//! `play`: automatic stepping. It steps a copy of the cursor, so Ctrl-C leaves the session unchanged.

use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, Notification, UserInput};
use crate::app::protocol::{AppResult, InputRequest, PlaybackKey};
use crate::command::{Action, PLAY_SPEED_RANGE};
use crate::debugger::{ActionResult, Cursor};
use crate::i18n::{Diagnostic, msg};
use crate::tiler::Direction;
use crate::view::{SpanStyle, ViewOutput};

/// The factor by which `+` and `-` change the speed.
const SPEED_FACTOR: f64 = 2.0;

pub struct PlaybackMode {
    cursor: Cursor,
    steps_per_second: f64,
    is_paused: bool,
}

impl Mode for PlaybackMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Playback
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match input {
            UserInput::PlaybackKey(key) => self.handle_key(*key, context),
            UserInput::Cancel => return Err(Diagnostic::from_interrupt()),
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn next_input_request(&self, context: &AppContext) -> InputRequest {
        let speed = (self.steps_per_second * 10.0).round() / 10.0;
        let key_help =
            if self.is_paused { msg!("play-paused", speed) } else { msg!("play-keys", speed) };
        let footer = vec![context.localize_line(key_help, SpanStyle::Dim).into()];
        let frame =
            ViewOutput::from_move(&self.cursor, context.display.panel_visibility, None, footer);
        InputRequest::Playback { frame, speed: self.steps_per_second, is_paused: self.is_paused }
    }
}

impl PlaybackMode {
    pub fn new(cursor: &Cursor, steps_per_second: f64) -> Self {
        Self { cursor: cursor.with_step(cursor.step()), steps_per_second, is_paused: false }
    }

    fn handle_key(&mut self, key: PlaybackKey, context: &mut AppContext) {
        match key {
            PlaybackKey::Tick(step_count) => self.advance_steps(step_count, context),
            PlaybackKey::Stop => self.stop_playback(context),
            PlaybackKey::TogglePause => self.is_paused = !self.is_paused,
            PlaybackKey::Faster => self.set_speed(self.steps_per_second * SPEED_FACTOR),
            PlaybackKey::Slower => self.set_speed(self.steps_per_second / SPEED_FACTOR),
            PlaybackKey::Step(direction) => {
                let step = match direction {
                    Direction::Forward => self.cursor.step() + 1,
                    Direction::Backward => self.cursor.step().saturating_sub(1),
                };
                self.cursor = self.cursor.with_step(step);
                self.is_paused = true;
            }
        }
    }

    fn set_speed(&mut self, steps_per_second: f64) {
        self.steps_per_second =
            steps_per_second.clamp(*PLAY_SPEED_RANGE.start(), *PLAY_SPEED_RANGE.end());
    }

    /// Advances by `step_count` steps. Playback stops at the end of the run or at a breakpoint.
    fn advance_steps(&mut self, step_count: u32, context: &mut AppContext) {
        for _ in 0..step_count {
            self.cursor = self.cursor.with_step(self.cursor.step() + 1);
            if self.cursor.is_at_end() || self.cursor.describe_breakpoint_hit().is_some() {
                self.stop_playback(context);
                return;
            }
        }
    }

    /// Closes the mode, and moves the session to the step that playback has reached.
    fn stop_playback(&self, context: &mut AppContext) {
        let action = Action::from_target_step(self.cursor.step());
        let notice = self.cursor.describe_breakpoint_hit();
        let result = ActionResult { cursor: self.cursor.clone(), notice };
        context.close_modes(ModeLevel::Transient);
        context.notify_modes(Notification::ActionComputed(action, result));
    }
}
