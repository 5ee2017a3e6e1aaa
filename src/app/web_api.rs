//! The queries and operations that only the web page needs.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::context::{Mode, ModeKind};
use super::event::Notification;
use super::{App, AppInput, AppReply, ExpectedInput, InputRequest};
use crate::analysis::SourceFile;
use crate::command;
use crate::debugger::Session;
use crate::i18n::Lang;
use crate::lesson::{Lesson, LessonRun, PanelVisibility, Student};
use crate::notation::Setting;
use crate::store::settings;
use crate::view::ViewBlock;

impl App {
    pub fn get_expected_input(&self) -> ExpectedInput {
        self.modes.innermost_mode().get_expected_input()
    }

    /// Returns the lesson that is being taken or presented.
    pub fn current_lesson(&self) -> Option<&Lesson> {
        self.modes.iter().find_map(Mode::lesson)
    }

    /// Returns the path of the trace that is being replayed.
    pub fn replay_path(&self) -> Option<&Path> {
        self.modes.innermost_mode().trace_path()
    }

    pub fn is_presenting(&self) -> bool {
        self.modes.contains(ModeKind::Presentation)
    }

    /// Returns the student's progress in the open lesson.
    pub fn lesson_run(&self) -> Option<&LessonRun> {
        self.modes.find_lesson_status().map(|status| status.lesson_run)
    }

    /// Returns the question that the open lesson still waits on.
    pub fn build_question_reminder(&self) -> Vec<ViewBlock> {
        self.modes.iter().flat_map(|mode| mode.build_pending_question(&self.context)).collect()
    }

    pub fn signed_in_student(&self) -> Option<&Student> {
        self.context.account.as_ref().map(|account| &account.student)
    }

    /// Returns the directory for the signed-in student's autosaves and editor texts.
    pub fn get_work_directory(&self) -> PathBuf {
        self.context.get_work_directory()
    }

    /// Returns whether the banner or a list hides an open question, which then accepts no answer.
    pub fn is_question_hidden(&self) -> bool {
        self.context.display.is_question_hidden && self.modes.has_open_question()
    }

    /// Shows the open question again, at the step that it is about.
    pub fn show_question(&mut self) -> Vec<AppReply> {
        self.context.repeatable_move = None;
        self.context.notify_modes(Notification::RedisplayNeeded(None));
        self.handle_input(AppInput::Continue)
    }

    /// Returns the parts of the panel that the open lesson or quiz allows.
    pub fn panel_visibility(&self) -> PanelVisibility {
        self.context.display.panel_visibility
    }

    /// Returns whether an unrestricted view of the current step could disclose an answer.
    pub fn should_hide_answer(&self) -> bool {
        if self.modes.innermost_mode().kind() == ModeKind::Quiz {
            return true;
        }
        let Some(status) = self.modes.find_lesson_status() else { return false };
        // A homework page stays restricted after it is answered.
        let is_restricted =
            status.is_awaiting_answer || status.lesson_run.lesson.homework.is_some();
        is_restricted && self.panel_visibility() != PanelVisibility::default()
    }

    /// Returns whether an empty line repeats a move, and so turns no page and closes no question.
    pub fn should_enter_repeat_move(&self) -> bool {
        if !self.is_awaiting_command() {
            return false;
        }
        match self.get_expected_input() {
            ExpectedInput::AnyCommand => true,
            ExpectedInput::Continue => self.replay_path().is_some(),
            _ => self.context.repeatable_move.is_some(),
        }
    }

    fn is_awaiting_command(&self) -> bool {
        matches!(self.next_input_request(), InputRequest::Command { .. })
    }

    /// Runs the commands in `line`. Unlike [`AppInput::Line`], it is never a free-text answer.
    pub fn run_commands(&mut self, line: &str) -> Vec<AppReply> {
        if !self.is_awaiting_command() {
            return Vec::new();
        }
        self.pending_commands = command::split_commands(line).map(str::to_owned).collect();
        self.handle_input(AppInput::Continue)
    }

    pub fn current_session(&self) -> &Session {
        &self.context.sessions.current
    }

    /// Returns the program that the user last loaded, even if it was rejected.
    pub fn get_program_source(&self) -> Option<Rc<SourceFile>> {
        self.context.get_current_program().map(|program| program.source)
    }

    /// Returns the numbers of the lines that the repair of the loaded program changes.
    pub fn list_repair_lines(&self) -> Vec<usize> {
        let repair = self.context.program_state.find_repair(self.config());
        repair
            .map_or_default(|repair| repair.line_changes.iter().map(|change| change.line).collect())
    }

    /// Makes the current language override that of any session that is loaded or resumed later.
    pub fn pin_language(&mut self) {
        self.context.overrides.lang = Some(self.create_localizer().lang);
    }

    /// Saves and pins the language if `set lang` has just cleared the override.
    pub fn save_chosen_language(&mut self) -> Vec<AppReply> {
        if self.context.overrides.lang.is_none() {
            self.save_language(self.create_localizer().lang);
        }
        std::mem::take(&mut self.context.replies)
    }

    /// Switches to `lang` and saves it. Unlike `set`, this records no action and closes no mode.
    pub fn switch_language(&mut self, lang: Lang) -> Vec<AppReply> {
        self.save_language(lang);
        // `SettingsChanged` would draw a quiz or a tiling as a plain step, without its question.
        let is_practice =
            matches!(self.modes.innermost_mode().kind(), ModeKind::Quiz | ModeKind::Tiling);
        if is_practice && self.get_expected_input() != ExpectedInput::Continue {
            return self.show_question();
        }
        self.context.notify_modes(Notification::SettingsChanged(None));
        self.handle_input(AppInput::Continue)
    }

    fn save_language(&mut self, lang: Lang) {
        self.context.overrides.lang = Some(lang);
        let save_result = self.context.with_store(|store, warnings| {
            let mut saved_settings = settings::load_settings(store, warnings);
            saved_settings.retain(|setting| !matches!(setting, Setting::Lang(_)));
            saved_settings.push(Setting::Lang(lang));
            settings::save_settings(store, &saved_settings, warnings)
        });
        self.context.warn_once_if_save_failed(save_result);
    }
}
