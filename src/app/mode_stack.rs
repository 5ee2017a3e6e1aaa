//! The stack of open modes, and the routing of input and notifications through it.
//!
//! Each goes to the innermost mode first, and outward until a mode handles it. An answer skips
//! every mode between the innermost and the base, so an outer mode's question is never answered.

use super::context::{AppContext, LessonStatus, Mode, ModeKind, ModeLevel};
use super::event::{DispatchResult, Notification, UserInput};
use super::modes::BaseMode;
use super::protocol::{AppResult, InputRequest};
use crate::i18n::msg;
use crate::lesson::PanelVisibility;

pub struct ModeStack {
    /// The open modes other than the base mode, outermost first.
    modes: Vec<Box<dyn Mode>>,
    /// Whether a mode that occupied the screen has closed, and the outer one is not yet notified.
    has_pending_close_notification: bool,
}

impl ModeStack {
    pub fn new() -> Self {
        Self { modes: Vec::new(), has_pending_close_notification: false }
    }

    pub fn innermost_mode(&self) -> &dyn Mode {
        match self.modes.last() {
            Some(mode) => mode.as_ref(),
            None => &BaseMode,
        }
    }

    /// Iterates over the open modes other than the base mode, outermost first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &dyn Mode> {
        self.modes.iter().map(|mode| mode.as_ref() as &dyn Mode)
    }

    pub fn contains(&self, kind: ModeKind) -> bool {
        self.iter().any(|mode| mode.kind() == kind)
    }

    pub fn dispatch_input(&mut self, input: &UserInput, context: &mut AppContext) -> AppResult {
        if context.display.is_question_hidden && self.has_open_question() {
            // A question that is not on screen accepts no answer. It is shown again instead.
            match input {
                UserInput::RawText(_) => return BaseMode.handle_input(input, context).map(drop),
                UserInput::Enter | UserInput::TileKey(_) => {
                    let redisplay = Notification::RedisplayNeeded(None);
                    return self.dispatch_notification(&redisplay, context);
                }
                _ if input.is_answer() => {
                    let redisplay = Notification::RedisplayNeeded(Some(msg!("question-not-shown")));
                    return self.dispatch_notification(&redisplay, context);
                }
                _ => {}
            }
        }
        let max_mode_count = if input.is_innermost_only() { 1 } else { self.modes.len() };
        self.dispatch_to_modes(max_mode_count, |mode| mode.handle_input(input, context))
    }

    pub fn dispatch_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult {
        // A question is redrawn without a notice, so the notice is shown before it.
        if let Notification::RedisplayNeeded(Some(notice)) = notification
            && self.has_open_question()
        {
            context.show_message(notice.clone());
        }
        let max_mode_count = if notification.is_innermost_only() { 1 } else { self.modes.len() };
        self.dispatch_to_modes(max_mode_count, |mode| {
            mode.handle_notification(notification, context)
        })
    }

    /// Calls `handler` on up to `max_mode_count` modes from the innermost outward, and then on the
    /// base mode. Stops at the first that returns [`DispatchResult::Handled`].
    fn dispatch_to_modes(
        &mut self,
        max_mode_count: usize,
        mut handler: impl FnMut(&mut dyn Mode) -> AppResult<DispatchResult>,
    ) -> AppResult {
        for mode in self.modes.iter_mut().rev().take(max_mode_count) {
            if handler(mode.as_mut())? == DispatchResult::Handled {
                return Ok(());
            }
        }
        handler(&mut BaseMode).map(drop)
    }

    /// Pushes `mode`, after removing the modes at the same or a deeper level.
    pub fn open_mode(&mut self, mode: Box<dyn Mode>) {
        self.remove_modes(mode.kind().level());
        self.modes.push(mode);
    }

    /// Closes every mode at `level` or deeper.
    pub fn close_modes(&mut self, level: ModeLevel, context: &AppContext) {
        let closed_modes = self.remove_modes(level);
        self.has_pending_close_notification |=
            closed_modes.iter().any(|mode| mode.occupies_screen(context));
    }

    /// Closes a mode that belongs to another session or board.
    pub fn close_stale_modes(&mut self, context: &AppContext) {
        if self.has_stale_mode(context) {
            self.close_modes(ModeLevel::Practice, context);
        }
    }

    /// Removes the modes that a failed command had opened or made stale.
    pub fn unwind_after_error(&mut self, context: &AppContext) {
        let level =
            if self.has_stale_mode(context) { ModeLevel::Practice } else { ModeLevel::Transient };
        self.remove_modes(level);
    }

    /// Returns whether [`Notification::InnerModeClosed`] is due, and resets that flag.
    pub fn take_pending_close_notification(&mut self) -> bool {
        std::mem::take(&mut self.has_pending_close_notification)
    }

    fn remove_modes(&mut self, level: ModeLevel) -> Vec<Box<dyn Mode>> {
        let first_index = self.modes.partition_point(|mode| mode.kind().level() < level);
        self.modes.split_off(first_index)
    }

    fn has_stale_mode(&self, context: &AppContext) -> bool {
        self.iter().any(|mode| mode.is_stale(context))
    }

    pub fn has_open_question(&self) -> bool {
        self.innermost_mode().has_open_question()
    }

    /// Returns the state of the lesson that the student is taking, even below other modes.
    pub fn find_lesson_status(&self) -> Option<LessonStatus<'_>> {
        self.iter().find_map(Mode::get_lesson_status)
    }

    pub fn is_homework_in_progress(&self) -> bool {
        self.find_lesson_status().is_some_and(|status| status.lesson_run.lesson.homework.is_some())
    }

    /// Returns whether homework is in progress or waits for a student id.
    pub fn is_homework_open(&self) -> bool {
        self.is_homework_in_progress() || self.contains(ModeKind::Enrollment)
    }

    /// Returns the parts of the panel that the innermost non-transient mode allows.
    pub fn get_panel_visibility(&self, context: &AppContext) -> PanelVisibility {
        let mode = self.iter().rfind(|mode| mode.kind().level() < ModeLevel::Transient);
        mode.map_or_default(|mode| mode.get_panel_visibility(context.cursor()))
    }

    /// Returns whether the innermost mode has pending work that needs no input.
    pub fn is_busy(&self, context: &AppContext) -> bool {
        matches!(
            self.innermost_mode().next_input_request(context),
            InputRequest::NextCommand | InputRequest::JobInProgress(_)
        )
    }
}
