//! The application without any I/O: it takes input from a host and returns replies as data.
//!
//! [`App::handle_input`] never blocks. After each call, [`App::next_input_request`] tells the host
//! which input to supply next.
//!
//! Input passes through the `mode_stack`. Each of the `modes/` consumes its own input, and
//! the base mode passes every other command to one of the `handlers/`.

pub mod completion;
mod context;
mod display;
mod event;
#[cfg(target_arch = "wasm32")]
mod expected_input;
mod handlers;
mod history_filter;
mod mode_stack;
mod modes;
mod protocol;
mod question_flow;
mod sessions;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod tile_editor;
mod tiling_flow;
#[cfg(target_arch = "wasm32")]
mod web_api;

#[cfg(target_arch = "wasm32")]
pub use expected_input::ExpectedInput;
pub use modes::can_end_paste;
pub use protocol::{
    AppInput, AppReply, Host, InputRequest, Interactivity, Keymap, PlaybackKey, SettingOverrides,
    TileKey,
};

use std::collections::VecDeque;
use std::path::Path;

use crate::command::{self, Command, LessonCommand, MAX_LINE_BYTES, Move};
use crate::debugger::{Session, SessionConfig};
use crate::i18n::{Diagnostic, Message, msg};
use crate::job::JobStatus;
use crate::render::Screen;
use crate::store;
use crate::tiler::Direction;
use crate::view::{self, BoardView, Localizer};
use context::{AppContext, Effect, ModeKind, PendingJob};
use event::{Notification, UserInput};
use mode_stack::ModeStack;
use protocol::AppResult;

pub struct App {
    context: AppContext,
    modes: ModeStack,
    /// The commands of the current line that have not run yet.
    pending_commands: VecDeque<String>,
    active_job: Option<ActiveJob>,
    /// Whether the last line of input contains a student id, a name or an answer.
    is_line_private: bool,
}

struct ActiveJob {
    job: PendingJob,
    /// The completed fraction, from 0 to 1.
    progress: f64,
}

impl App {
    /// Creates the app, and returns it with the warnings from loading the saved settings.
    ///
    /// `config` has the host's defaults. The saved settings and then `overrides` are applied to it.
    pub fn new(
        host: Host,
        mut config: SessionConfig,
        overrides: SettingOverrides,
        interactivity: Interactivity,
    ) -> (Self, Vec<AppReply>) {
        let mut warnings: Vec<Message> = Vec::new();
        for setting in store::settings::load_settings(&*host.store, &mut warnings) {
            config.apply_setting(&setting);
        }
        if let Some(lang) = overrides.lang {
            config.settings.lang = lang;
        }
        let app = Self {
            context: AppContext::new(host, Session::new(config), overrides, interactivity),
            modes: ModeStack::new(),
            pending_commands: VecDeque::new(),
            active_job: None,
            is_line_private: false,
        };
        (app, warnings.into_iter().map(AppReply::Warning).collect())
    }

    /// Switches to [`Interactivity::Interactive`].
    pub fn enable_prompts(&mut self) {
        self.context.interactivity = Interactivity::Interactive;
    }

    pub fn create_localizer(&self) -> Localizer {
        self.context.create_localizer()
    }

    pub fn format_output_path(&self, path: &Path) -> String {
        self.context.format_output_path(path)
    }

    pub fn config(&self) -> &SessionConfig {
        self.context.config()
    }

    /// Returns whether the last program that the user supplied failed to load.
    pub fn is_program_rejected(&self) -> bool {
        self.context.program_state.is_rejected
    }

    pub fn replace_session(&mut self, session: Session) {
        self.context.replace_session(session);
    }

    /// Returns the host's `screen` with the user's display settings applied.
    pub fn apply_screen_settings(&self, screen: Screen) -> Screen {
        let settings = self.context.overrides.apply_to(&self.config().settings);
        Screen {
            has_color: settings.color.is_enabled(screen.has_color),
            is_ascii: settings.ascii.is_enabled(screen.is_ascii),
            is_interactive: self.context.is_interactive(),
            view: settings.view,
            ..screen
        }
    }

    /// Returns the start screen. While a question is open its board is empty, to hide the answer.
    pub fn show_banner(&mut self) -> Vec<AppReply> {
        // Errors in the progress file are reported when a lesson needs it.
        let progress = store::Progress::load_read_only(&*self.context.host.store);
        let can_resume = !self.context.list_autosaves().is_empty();
        let cursor = self.context.cursor();
        let step = if self.modes.has_open_question() { 0 } else { cursor.step() };
        let board_view = BoardView::from_cursor(&cursor.with_step(step), None);
        let localizer = self.create_localizer();
        let banner = view::help::build_banner(board_view, &progress, can_resume, &localizer);
        self.context.show_menu(banner);
        std::mem::take(&mut self.context.replies)
    }

    /// Returns whether the host must omit the last line from its history.
    ///
    /// The result is final once the app waits for a command again.
    pub fn is_last_line_private(&self) -> bool {
        self.is_line_private
    }

    pub fn next_input_request(&self) -> InputRequest {
        if let Some(active_job) = &self.active_job {
            return InputRequest::JobInProgress(active_job.progress);
        }
        match self.modes.innermost_mode().next_input_request(&self.context) {
            InputRequest::Command { .. } if !self.pending_commands.is_empty() => {
                InputRequest::NextCommand
            }
            request => request,
        }
    }

    /// Handles `input` by running at most one command, or one time slice of a job.
    pub fn handle_input(&mut self, input: AppInput) -> Vec<AppReply> {
        if let Err(error) = self.dispatch_input(input).and_then(|()| self.apply_effects()) {
            self.abort_command(error);
        }
        if self.context.replies.iter().any(|reply| matches!(reply, AppReply::Quit)) {
            self.pending_commands.clear();
        }
        if self.context.can_prompt()
            && self.active_job.is_none()
            && !self.modes.contains(ModeKind::Replay)
        {
            self.context.autosave_session();
        }
        std::mem::take(&mut self.context.replies)
    }

    /// Drops all pending work of the current line, and reports `error`.
    fn abort_command(&mut self, error: Diagnostic) {
        self.active_job = None;
        self.pending_commands.clear();
        self.context.effects.clear();
        self.modes.unwind_after_error(&self.context);
        self.sync_display_state();
        self.context.replies.push(AppReply::Error(error));
    }

    /// Converts the host's `input` for the modes. Input that was not requested is ignored.
    fn dispatch_input(&mut self, input: AppInput) -> AppResult {
        let user_input = match (input, self.next_input_request()) {
            (AppInput::Cancel, request)
                if self.active_job.is_some() || matches!(request, InputRequest::NextCommand) =>
            {
                return Err(Diagnostic::from_interrupt());
            }
            (AppInput::Cancel, _) => UserInput::Cancel,
            (AppInput::Continue, _) if self.active_job.is_some() => return self.advance_job(),
            (AppInput::Continue, _) if self.modes.is_busy(&self.context) => UserInput::Continue,
            (AppInput::Continue, InputRequest::NextCommand) => return self.dispatch_next_command(),
            (AppInput::Line(reply), InputRequest::Confirmation(_)) => UserInput::RawText(reply),
            (AppInput::PastedLine { line, has_more }, InputRequest::Paste) => {
                UserInput::PastedLine { line, has_more }
            }
            (AppInput::EndOfPaste, InputRequest::Paste) => UserInput::EndOfPaste,
            (AppInput::PlaybackKey(key), InputRequest::Playback { .. }) => {
                UserInput::PlaybackKey(key)
            }
            (input, InputRequest::Command { keymap }) => {
                return self.dispatch_prompt_input(input, keymap);
            }
            _ => return Ok(()),
        };
        self.modes.dispatch_input(&user_input, &mut self.context)
    }

    /// Dispatches `input` that arrived at the command prompt while `keymap` was active.
    fn dispatch_prompt_input(&mut self, input: AppInput, keymap: Keymap) -> AppResult {
        let user_input = match (input, keymap) {
            (AppInput::Line(line), _) if !line.trim().is_empty() => {
                return self.dispatch_line(&line);
            }
            (AppInput::Line(_), Keymap::Paging) => UserInput::TurnPage(Direction::Forward),
            (AppInput::Line(_), _) => UserInput::Enter,
            (AppInput::TileKey(key), Keymap::Tiling) => UserInput::TileKey(key),
            (AppInput::TurnPage(direction), Keymap::Paging) => UserInput::TurnPage(direction),
            (AppInput::TurnPage(direction), _) => {
                UserInput::from_action(Move::from_step_count(direction, 1))
            }
            (AppInput::Command(command), _) => UserInput::Command(command),
            (AppInput::Present(_), _) if self.modes.is_homework_in_progress() => {
                return Err(msg!("present-in-homework").into());
            }
            (AppInput::Present(lesson), _) => {
                return modes::start_presentation(*lesson, &mut self.context);
            }
            _ => return Ok(()),
        };
        self.modes.dispatch_input(&user_input, &mut self.context)
    }

    /// Dispatches a non-blank `line` as a free-text answer, or else as a list of commands.
    fn dispatch_line(&mut self, line: &str) -> AppResult {
        let student = self.context.account.as_ref().map(|account| &account.student);
        self.is_line_private = history_filter::is_private_line(line, student);
        if line.len() > MAX_LINE_BYTES {
            return Err(msg!("line-too-long", limit = MAX_LINE_BYTES >> 10).into());
        }
        if let Some(text) = self.modes.innermost_mode().parse_free_text_answer(line, &self.context)
        {
            self.is_line_private = true;
            if self.context.display.is_question_hidden {
                // A hidden question does not store the answer, so the text becomes the prefill.
                self.context.replies.push(AppReply::Prefill(line.to_owned()));
            }
            let answer = Command::Lesson(LessonCommand::Answer(text.to_owned()));
            return self.modes.dispatch_input(&UserInput::Command(answer), &mut self.context);
        }
        self.pending_commands = command::split_commands(line).map(str::to_owned).collect();
        self.dispatch_next_command()
    }

    fn dispatch_next_command(&mut self) -> AppResult {
        let Some(text) = self.pending_commands.pop_front() else { return Ok(()) };
        if self.modes.is_homework_open() && history_filter::is_private_in_homework(&text) {
            self.is_line_private = true;
        }
        self.modes.dispatch_input(&UserInput::RawText(text), &mut self.context)
    }

    /// Applies the queued effects, including those that they queue in turn.
    fn apply_effects(&mut self) -> AppResult {
        loop {
            self.modes.close_stale_modes(&self.context);
            self.sync_display_state();
            if let Some(effect) = self.context.effects.pop_front() {
                self.apply_effect(effect)?;
            } else if self.modes.take_pending_close_notification()
                && !self.context.is_last_reply_question()
            {
                self.context.notify_modes(Notification::InnerModeClosed);
            } else {
                return Ok(());
            }
        }
    }

    fn apply_effect(&mut self, effect: Effect) -> AppResult {
        match effect {
            Effect::OpenMode(mode) => self.modes.open_mode(mode),
            Effect::CloseModes(level) => self.modes.close_modes(level, &self.context),
            Effect::OpenLesson(lesson, restart_scope) => {
                handlers::lessons::open_lesson(*lesson, restart_scope, &mut self.context)?
            }
            Effect::SendInput(input) => self.modes.dispatch_input(&input, &mut self.context)?,
            Effect::Notify(notification) => {
                self.modes.dispatch_notification(&notification, &mut self.context)?
            }
            Effect::StartJob(job) => {
                self.active_job = Some(ActiveJob { job, progress: 0.0 });
                self.advance_job()?;
            }
        }
        Ok(())
    }

    /// Copies the display restrictions of the open modes into the context.
    fn sync_display_state(&mut self) {
        self.context.display.panel_visibility = self.modes.get_panel_visibility(&self.context);
        self.context.display.enforced_visibility =
            self.modes.find_lesson_status().map_or_default(|status| status.enforced_visibility);
        self.context.display.is_presenting = self.modes.contains(ModeKind::Presentation);
    }

    /// Runs one time slice of the active job, and its callback if it completes.
    fn advance_job(&mut self) -> AppResult {
        let Some(ActiveJob { mut job, .. }) = self.active_job.take() else { return Ok(()) };
        match job.run_time_slice() {
            JobStatus::Paused(progress) => {
                self.active_job = Some(ActiveJob { job, progress });
                Ok(())
            }
            JobStatus::Done(callback) => callback(&mut self.context),
        }
    }
}
