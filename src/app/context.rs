//! The contract between the app and its modes.
//!
//! A [`Mode`] reads and changes the [`AppContext`], and queues an [`Effect`] there for anything
//! that involves other modes. The three types refer to each other, so they share this file.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use super::expected_input::ExpectedInput;
use super::protocol::{
    AppReply, AppResult, Host, InputRequest, Interactivity, Keymap, SettingOverrides,
};
use super::sessions::SessionHistory;
use super::state::{LessonState, LoadedProgram, ProgramState, RestartScope, WrittenFiles};
use super::tile_editor::CompletedTiling;
use crate::command::Move;
use crate::debugger::{Cursor, Position, Session, SessionConfig};
use crate::i18n::{Message, msg};
use crate::job::Job;
use crate::lesson::{Lesson, LessonRun, PanelVisibility};
use crate::notation::{CommandContext, SettingScope};
use crate::store::{self, Account, Store};

/// One layer of the mode stack, such as a lesson, a quiz or a yes-or-no prompt.
///
/// To add a mode, add a [`ModeKind`], implement this trait in `modes/`, and pass a value to
/// [`AppContext::open_mode`].
pub trait Mode {
    fn kind(&self) -> ModeKind;

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult>;

    fn handle_notification(
        &mut self,
        _notification: &Notification,
        _context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        Ok(DispatchResult::Unhandled)
    }

    /// Returns the input that this mode waits for while it is the innermost one.
    fn next_input_request(&self, _context: &AppContext) -> InputRequest {
        InputRequest::Command { keymap: Keymap::Default }
    }

    /// Returns whether the session, board or program that this mode belongs to has been replaced.
    fn is_stale(&self, _context: &AppContext) -> bool {
        false
    }

    /// Returns whether this mode replaces the outer mode on screen, which must then be redrawn.
    fn occupies_screen(&self, _context: &AppContext) -> bool {
        false
    }

    /// Returns whether this mode waits for an answer, or for Enter to turn a page.
    fn has_open_question(&self) -> bool {
        false
    }

    /// Returns the answer if `line` is free text for an open question, and not a list of commands.
    fn parse_free_text_answer<'a>(&self, _line: &'a str, _context: &AppContext) -> Option<&'a str> {
        None
    }

    /// Returns the parts of the panel that may be shown at `cursor`.
    fn get_panel_visibility(&self, _cursor: &Cursor) -> PanelVisibility {
        PanelVisibility::default()
    }

    /// Returns the state of the lesson if a student is taking one in this mode.
    fn get_lesson_status(&self) -> Option<LessonStatus<'_>> {
        None
    }

    /// Returns the kind of answer for which the web page offers buttons and taps.
    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        ExpectedInput::AnyCommand
    }

    /// Returns the lesson that this mode takes, presents or enrolls for.
    #[cfg(target_arch = "wasm32")]
    fn lesson(&self) -> Option<&Lesson> {
        None
    }

    /// Returns the path of the trace that this mode replays.
    #[cfg(target_arch = "wasm32")]
    fn trace_path(&self) -> Option<&Path> {
        None
    }

    /// Returns the question that a lesson still waits on, for display below another view.
    #[cfg(target_arch = "wasm32")]
    fn build_pending_question(&self, _context: &AppContext) -> Vec<crate::view::ViewBlock> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeKind {
    Base,
    Enrollment,
    Lesson,
    Presentation,
    Quiz,
    Tiling,
    Replay,
    SpecialSquarePrompt,
    Confirmation,
    Paste,
    Playback,
}

/// The nesting depth of a mode. Opening a mode closes those at the same or a deeper level.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum ModeLevel {
    Base,
    Lesson,
    /// The mode belongs to one session.
    Practice,
    /// The mode lasts only as long as the command that opened it.
    Transient,
}

impl ModeKind {
    pub fn level(self) -> ModeLevel {
        match self {
            Self::Base => ModeLevel::Base,
            Self::Enrollment | Self::Lesson | Self::Presentation => ModeLevel::Lesson,
            Self::Quiz | Self::Tiling | Self::Replay => ModeLevel::Practice,
            Self::SpecialSquarePrompt | Self::Confirmation | Self::Paste | Self::Playback => {
                ModeLevel::Transient
            }
        }
    }
}

/// The state of a lesson in progress, as the rest of the app sees it.
pub struct LessonStatus<'a> {
    pub lesson_run: &'a LessonRun,
    #[cfg(any(test, target_arch = "wasm32"))]
    pub is_awaiting_answer: bool,
    /// The parts that even `show stack` and `show json` may show.
    pub enforced_visibility: PanelVisibility,
}

/// Deferred code that changes the context, such as the last step of a job.
pub type Callback = Box<dyn FnOnce(&mut AppContext) -> AppResult>;

/// A long computation. Only the callback that it returns has side effects, so it can be cancelled.
pub type PendingJob = Job<'static, Callback>;

/// An operation that the app performs after the current handler returns, unless that fails.
pub enum Effect {
    OpenMode(Box<dyn Mode>),
    CloseModes(ModeLevel),
    /// Opens a lesson in whichever mode it needs: enrollment for homework, or else the lesson mode.
    OpenLesson(Box<Lesson>, RestartScope),
    SendInput(UserInput),
    Notify(Notification),
    StartJob(PendingJob),
}

/// The state that all modes and handlers share. Its output methods are in `display.rs`.
pub struct AppContext {
    pub host: Host,
    pub overrides: SettingOverrides,
    pub interactivity: Interactivity,
    /// The signed-in student.
    pub account: Option<Account>,
    pub sessions: SessionHistory,
    pub written_files: WrittenFiles,
    pub lesson_state: LessonState,
    pub program_state: ProgramState,
    /// The last manual tiling that was completed, for `undo`.
    pub completed_tiling: Option<CompletedTiling>,
    /// The move that Enter repeats.
    pub repeatable_move: Option<Move>,
    pub display: DisplayState,
    pub replies: Vec<AppReply>,
    pub effects: VecDeque<Effect>,
    has_warned_save_failure: bool,
}

/// How the open modes restrict and arrange the output.
#[derive(Default)]
pub struct DisplayState {
    /// The parts of the panel that the innermost lesson or quiz allows.
    pub panel_visibility: PanelVisibility,
    /// The parts that `show stack` and `show json` may show. Only strict homework restricts them.
    pub enforced_visibility: PanelVisibility,
    /// Whether the banner, a list or another step has replaced the open question on screen.
    pub is_question_hidden: bool,
    /// Whether pages and steps are shown as slides.
    pub is_presenting: bool,
}

impl AppContext {
    pub fn new(
        host: Host,
        session: Session,
        overrides: SettingOverrides,
        interactivity: Interactivity,
    ) -> Self {
        Self {
            host,
            overrides,
            interactivity,
            account: None,
            sessions: SessionHistory::new(session),
            written_files: WrittenFiles::default(),
            lesson_state: LessonState::default(),
            program_state: ProgramState::default(),
            completed_tiling: None,
            repeatable_move: None,
            display: DisplayState::default(),
            replies: Vec::new(),
            effects: VecDeque::new(),
            has_warned_save_failure: false,
        }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.sessions.current.cursor
    }

    pub fn config(&self) -> &SessionConfig {
        &self.cursor().config
    }

    /// Returns whether a user sees the output as it is produced.
    pub fn is_interactive(&self) -> bool {
        self.interactivity != Interactivity::Batch
    }

    /// Returns whether a user can reply to a prompt.
    pub fn can_prompt(&self) -> bool {
        self.interactivity == Interactivity::Interactive
    }

    /// Returns the program that the user last loaded, even if it was rejected.
    pub fn get_current_program(&self) -> Option<LoadedProgram> {
        self.program_state.get_current_program(self.sessions.current_id, self.config())
    }

    pub fn create_parse_context(&mut self) -> CommandContext {
        let seed = (self.host.random)();
        CommandContext {
            home_directory: self.host.home_directory.clone(),
            ..self.config().to_command_context(seed)
        }
    }

    pub fn navigate_to(&mut self, position: &Position) {
        self.sessions.current.restore_position(position);
    }

    /// Navigates to the `position` of a lesson page or a quiz. A replay skips these journal entries.
    pub fn navigate_to_page_position(&mut self, position: &Position) {
        let first_entry_index = self.sessions.current.journal.len();
        self.navigate_to(position);
        self.sessions.current.flag_entries_as_scripted(first_entry_index);
    }

    pub fn replace_session(&mut self, session: Session) {
        self.sessions.replace_current(session);
        self.repeatable_move = None;
    }

    /// Clears the account and all work, except the display settings and the last closed lesson.
    pub fn reset_user_state(&mut self) {
        let mut initial_config = SessionConfig::default();
        for setting in self.config().collect_settings() {
            if setting.spec().scope != SettingScope::Run {
                initial_config.apply_setting(&setting);
            }
        }
        self.sessions.reset_history(Session::new(initial_config));
        self.account = None;
        self.written_files = WrittenFiles::default();
        self.lesson_state = LessonState {
            last_closed_lesson: self.lesson_state.last_closed_lesson.take(),
            ..LessonState::default()
        };
        self.program_state = ProgramState::default();
        self.completed_tiling = None;
        self.repeatable_move = None;
        self.has_warned_save_failure = false;
    }

    /// Returns the autosave directory of the signed-in student, or the anonymous one.
    pub fn get_work_directory(&self) -> PathBuf {
        store::get_work_directory(&*self.host.store, self.account.as_ref())
    }

    pub fn list_autosaves(&self) -> Vec<PathBuf> {
        self.sessions.list_autosaves(&*self.host.store, &self.get_work_directory())
    }

    pub fn autosave_session(&mut self) {
        let work_directory = self.get_work_directory();
        let save_result = self.sessions.autosave_current(&*self.host.store, &work_directory);
        self.warn_once_if_save_failed(save_result);
    }

    /// Formats the `path` of a written file: absolute for a user, and as given for a script.
    pub fn format_output_path(&self, path: &Path) -> String {
        if self.is_interactive() {
            self.host.store.resolve_display_path(path).display().to_string()
        } else {
            path.display().to_string()
        }
    }

    /// Calls `operation` with the store, and emits the warnings that it collects.
    pub fn with_store<T>(
        &mut self,
        operation: impl FnOnce(&dyn Store, &mut Vec<Message>) -> T,
    ) -> T {
        let mut warnings: Vec<Message> = Vec::new();
        let result = operation(&*self.host.store, &mut warnings);
        self.emit_warnings(warnings);
        result
    }

    pub fn emit_warnings(&mut self, warnings: impl IntoIterator<Item = Message>) {
        self.replies.extend(warnings.into_iter().map(AppReply::Warning));
    }

    /// Warns that work is not being saved, the first time that `save_result` is an error.
    pub fn warn_once_if_save_failed(&mut self, save_result: Result<(), Message>) {
        if let Err(error) = save_result
            && !self.has_warned_save_failure
        {
            self.has_warned_save_failure = true;
            self.emit_warnings([msg!("cannot-autosave", reason = error)]);
        }
    }

    pub fn open_mode(&mut self, mode: impl Mode + 'static) {
        self.effects.push_back(Effect::OpenMode(Box::new(mode)));
    }

    /// Closes every mode at `level` or deeper.
    pub fn close_modes(&mut self, level: ModeLevel) {
        self.effects.push_back(Effect::CloseModes(level));
    }

    /// Opens `lesson`, after archiving the answers that `restart_scope` selects.
    pub fn open_lesson(&mut self, lesson: Lesson, restart_scope: RestartScope) {
        self.effects.push_back(Effect::OpenLesson(Box::new(lesson), restart_scope));
    }

    /// Dispatches `input` as if the user had given it.
    pub fn send_input(&mut self, input: UserInput) {
        self.effects.push_back(Effect::SendInput(input));
    }

    pub fn notify_modes(&mut self, notification: Notification) {
        self.effects.push_back(Effect::Notify(notification));
    }

    /// Runs `computation` in time slices, and then passes its result to `on_success`.
    pub fn start_job<T: 'static>(
        &mut self,
        computation: impl Future<Output = AppResult<T>> + 'static,
        on_success: impl FnOnce(T, &mut Self) -> AppResult + 'static,
    ) {
        let job = Job::new(async move {
            let result = computation.await;
            Box::new(move |context: &mut Self| on_success(result?, context)) as Callback
        });
        self.effects.push_back(Effect::StartJob(job));
    }
}
