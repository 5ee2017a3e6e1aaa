//! An in-memory host that sends input to the app and records its output.

use std::cell::OnceCell;
use std::rc::Rc;

use unicode_width::UnicodeWidthStr;

use super::message_pattern::{Captures, MessagePattern};
use crate::app::context::{LessonStatus, ModeKind};
use crate::app::{
    App, AppInput, AppReply, Host, InputRequest, Interactivity, PlaybackKey, SettingOverrides,
};
use crate::command;
use crate::debugger::{Position, SessionConfig};
use crate::export::Fonts;
use crate::i18n::{Lang, Message};
use crate::render::{self, Screen};
use crate::store::memory::MemoryStore;
use crate::tiler::Direction;
use crate::view::StyledLine;

const RANDOM_SEED: u64 = 7;

/// The constant time of the host's clock, in seconds since the Unix epoch.
const CURRENT_TIMESTAMP: u64 = 1_800_000_000;

/// A screen width in columns at which no message wraps. [`Screen::PIPE`] still wraps panels at 80.
const UNWRAPPED_WIDTH: usize = 1000;

pub struct TestHost {
    pub(super) app: App,
    screen: Screen,
    /// The replies to the last input line.
    replies: Vec<AppReply>,
    /// The text of `replies` on `screen`.
    pub(super) output: String,
    /// The cached result of [`Self::get_unwrapped_output`].
    unwrapped_output: OnceCell<String>,
    /// The number of job time slices that may run before the host sends Ctrl-C.
    pub(super) remaining_job_slices: u32,
    /// The text of the last question that was printed.
    pub(super) last_question: Option<String>,
}

/// Creates an interactive host with an empty store, and a screen of `width` columns and `height` rows.
pub fn create_test_host(lang: Lang, width: usize, height: usize) -> TestHost {
    let screen = Screen { width, height, ..Screen::PIPE };
    TestHost::new(&MemoryStore::default(), Interactivity::Interactive, lang, screen)
}

impl TestHost {
    pub(super) fn new(
        store: &MemoryStore,
        interactivity: Interactivity,
        lang: Lang,
        screen: Screen,
    ) -> Self {
        let mut rng = fastrand::Rng::with_seed(RANDOM_SEED);
        let host = Host {
            store: Rc::new(store.clone()),
            random: Box::new(move || rng.u64(..)),
            now: || CURRENT_TIMESTAMP,
            fonts: Fonts::new,
            is_web: false,
            home_directory: None,
        };
        let overrides = SettingOverrides { lang: Some(lang), ..SettingOverrides::default() };
        let (app, _) = App::new(host, SessionConfig::default(), overrides, interactivity);
        Self {
            app,
            screen,
            output: String::new(),
            replies: Vec::new(),
            unwrapped_output: OnceCell::new(),
            remaining_job_slices: u32::MAX,
            last_question: None,
        }
    }

    /// Creates an interactive English host on `store`, with no limit on the line width.
    pub(super) fn with_store(store: &MemoryStore) -> Self {
        Self::new(store, Interactivity::Interactive, Lang::En, Screen::PIPE)
    }

    pub(super) fn with_empty_store() -> Self {
        Self::with_store(&MemoryStore::default())
    }

    /// Runs each command of `line` as its own input line, and returns the output of the last one.
    ///
    /// Panics if an output line other than JSON is wider than the screen.
    pub fn run_commands(&mut self, line: &str) -> String {
        let commands: Vec<&str> =
            if line.is_empty() { vec![""] } else { command::split_commands(line).collect() };
        for command in commands {
            self.send_line(command);
            let overflowing_line = self.output.lines().find(|row| row.width() > self.screen.width);
            assert!(
                overflowing_line.is_none() || command == "show json",
                "{command}: {overflowing_line:?}"
            );
        }
        self.output.clone()
    }

    /// Sends `line`, and serves the app's requests until it waits for another line.
    pub(super) fn send_line(&mut self, line: &str) {
        self.clear_output();
        let mut input = match self.app.next_input_request() {
            InputRequest::Paste => AppInput::PastedLine { line: line.into(), has_more: false },
            _ => AppInput::Line(line.into()),
        };
        loop {
            for reply in self.app.handle_input(input) {
                self.record_reply(reply);
            }
            input = match self.app.next_input_request() {
                InputRequest::Command { .. } | InputRequest::Paste => return,
                InputRequest::Confirmation(question) => {
                    let localizer = self.app.create_localizer();
                    let prompt = localizer.format_plain(question);
                    self.record_reply(AppReply::Show(prompt.into(), localizer));
                    return;
                }
                InputRequest::JobInProgress(_) if self.remaining_job_slices == 0 => {
                    AppInput::Cancel
                }
                InputRequest::JobInProgress(_) => {
                    self.remaining_job_slices -= 1;
                    AppInput::Continue
                }
                InputRequest::NextCommand => AppInput::Continue,
                InputRequest::Playback { is_paused: false, .. } => {
                    AppInput::PlaybackKey(PlaybackKey::Step(Direction::Forward))
                }
                InputRequest::Playback { .. } => AppInput::PlaybackKey(PlaybackKey::Stop),
            };
        }
    }

    /// Shows the banner, and returns its text.
    pub(super) fn render_banner(&mut self) -> String {
        self.clear_output();
        for reply in self.app.show_banner() {
            self.record_reply(reply);
        }
        self.output.clone()
    }

    fn clear_output(&mut self) {
        self.output.clear();
        self.replies.clear();
        self.unwrapped_output.take();
    }

    fn record_reply(&mut self, reply: AppReply) {
        self.output += &self.render_reply(&reply, self.screen);
        if let AppReply::Show(view, _) = &reply
            && let Some(lines) = view.find_question()
        {
            self.last_question = Some(lines.iter().map(StyledLine::to_plain_text).collect());
        }
        self.replies.push(reply);
    }

    /// Returns the last output at [`UNWRAPPED_WIDTH`], where a pattern can match a whole message.
    fn get_unwrapped_output(&self) -> &str {
        self.unwrapped_output.get_or_init(|| {
            let screen = Screen { width: UNWRAPPED_WIDTH, ..self.screen };
            self.replies.iter().map(|reply| self.render_reply(reply, screen)).collect()
        })
    }

    /// Returns the text that a terminal with this `screen` prints for `reply`.
    fn render_reply(&self, reply: &AppReply, screen: Screen) -> String {
        let screen = self.app.apply_screen_settings(screen);
        let lines = match reply {
            AppReply::Show(view, localizer) => render::render_output(view, localizer, screen),
            AppReply::Data(line) => return format!("{line}\n"),
            AppReply::Warning(warning) => {
                vec![self.app.create_localizer().format_plain(warning.clone())]
            }
            AppReply::Error(diagnostic) => {
                render::render_diagnostic(diagnostic, &self.app.create_localizer(), screen)
            }
            AppReply::Prefill(_)
            | AppReply::PenalizedAnswer
            | AppReply::SignedOut
            | AppReply::Quit => return String::new(),
        };
        screen.format_lines(&lines)
    }
}

// Queries about the last output and the app's state.
impl TestHost {
    pub(super) fn format_message(&self, message: &Message) -> String {
        self.app.create_localizer().format_message(message)
    }

    /// Returns the captures of `pattern` in the last output, or `None` if it is not shown.
    pub(super) fn find_captures(&self, pattern: &MessagePattern) -> Option<Captures> {
        pattern.find_captures(self.get_unwrapped_output(), &self.app.create_localizer())
    }

    /// Returns the index of the first line of the last output that matches `pattern`.
    pub(super) fn find_line_index(&self, pattern: &MessagePattern) -> Option<usize> {
        let localizer = self.app.create_localizer();
        self.get_unwrapped_output().lines().position(|line| pattern.is_match(line, &localizer))
    }

    pub(super) fn is_shown(&self, pattern: &MessagePattern) -> bool {
        self.find_captures(pattern).is_some()
    }

    /// Returns whether the last output contains the lesson text `markup`, ignoring its layout.
    pub(super) fn is_text_shown(&self, markup: &str) -> bool {
        let strip_layout = |text: &str| text.replace(['`', ' ', '\n'], "");
        strip_layout(self.get_unwrapped_output()).contains(&strip_layout(markup))
    }

    /// Returns the message key of the last input line's error, or `None` if it succeeded.
    pub(super) fn get_error_key(&self) -> Option<&'static str> {
        self.replies.iter().find_map(|reply| match reply {
            AppReply::Error(diagnostic) => Some(diagnostic.message.key()),
            _ => None,
        })
    }

    pub(super) fn has_failed(&self) -> bool {
        self.get_error_key().is_some()
    }

    /// Returns the message key of the pending yes-or-no prompt, if there is one.
    pub(super) fn get_confirmation_key(&self) -> Option<&'static str> {
        match self.app.next_input_request() {
            InputRequest::Confirmation(question) => Some(question.key()),
            _ => None,
        }
    }

    pub(super) fn get_position(&self) -> Position {
        self.app.context.cursor().to_position()
    }

    pub(super) fn get_mode_kind(&self) -> ModeKind {
        self.app.modes.innermost_mode().kind()
    }

    /// Returns the status of the lesson. Panics unless the innermost mode is a lesson.
    pub(super) fn get_lesson_status(&self) -> LessonStatus<'_> {
        self.app.modes.innermost_mode().get_lesson_status().expect(&self.output)
    }
}

// Assertions. Those that take a `line` run it first, and check the output of its last command.
impl TestHost {
    #[track_caller]
    pub(super) fn assert_shown(&self, pattern: &MessagePattern) {
        assert!(self.is_shown(pattern), "expected {pattern:?} in:\n{}", self.output);
    }

    #[track_caller]
    pub(super) fn assert_not_shown(&self, pattern: &MessagePattern) {
        assert!(!self.is_shown(pattern), "unexpected {pattern:?} in:\n{}", self.output);
    }

    /// Asserts that the last output contains the text of the lesson's current page.
    #[track_caller]
    pub(super) fn assert_page_shown(&self) {
        let localizer = self.app.create_localizer();
        let (page, _) = self.get_lesson_status().lesson_run.current_page().unwrap();
        let text = page.text.render_line(localizer.lang, &localizer.names);
        assert!(self.is_text_shown(&text), "expected {text:?} in:\n{}", self.output);
    }

    #[track_caller]
    pub(super) fn run_and_assert_shown(&mut self, line: &str, pattern: MessagePattern) {
        self.run_commands(line);
        assert!(self.is_shown(&pattern), "{line}: expected {pattern:?} in:\n{}", self.output);
    }

    /// Asserts that `line` fails with an error whose message key starts with `key_prefix`.
    #[track_caller]
    pub(super) fn run_and_assert_error(&mut self, line: &str, key_prefix: &str) {
        self.run_commands(line);
        let error_key = self.get_error_key();
        assert!(
            error_key.is_some_and(|key| key.starts_with(key_prefix)),
            "{line}: expected error {key_prefix}, got {error_key:?}:\n{}",
            self.output
        );
    }

    /// Asserts that `line` opens the yes-or-no prompt with the message key `expected_key`.
    #[track_caller]
    pub(super) fn run_and_assert_confirmation(&mut self, line: &str, expected_key: &str) {
        self.run_commands(line);
        assert_eq!(self.get_confirmation_key(), Some(expected_key), "{line}\n{}", self.output);
    }

    /// Asserts that the output of `line` leaves one row for the prompt, and returns that output.
    #[track_caller]
    pub(super) fn run_and_assert_fits_screen(&mut self, line: &str) -> String {
        let output = self.run_commands(line);
        assert!(output.lines().count() < self.screen.height, "{line}\n{output}");
        output
    }
}
