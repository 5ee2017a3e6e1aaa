//! The terminal's event loop: passes input to the app, and prints its replies.

use std::rc::Rc;
use std::time::SystemTime;

use super::completion::PromptStyle;
use super::console::{Console, OutputStream};
use super::disk::DiskStore;
use super::editor::{LineEditor, PROMPT};
use super::playback::PlaybackDriver;
use crate::app::{
    App, AppInput, AppReply, Host, InputRequest, Interactivity, Keymap, SettingOverrides,
};
use crate::command::Command;
use crate::debugger::SessionConfig;
use crate::export::Fonts;
use crate::i18n::{Diagnostic, DiagnosticKind, Message, msg};
use crate::render::{self, Screen};
use crate::store::Store;
use crate::view::{Localizer, ScreenUpdate, SpanStyle, StyledLine, ViewOutput};

/// The app, together with the console and the store that it runs on.
pub struct TerminalHost {
    pub app: App,
    pub console: Console,
    pub store: Rc<dyn Store>,
}

/// The result of processing one input.
#[derive(Clone, Copy, PartialEq)]
pub enum InputOutcome {
    Done,
    Quit,
    /// The diagnostic has already been printed.
    Failed(DiagnosticKind),
}

fn load_system_fonts() -> Fonts {
    let mut fonts = Fonts::new();
    fonts.load_system_fonts();
    fonts
}

impl TerminalHost {
    /// Creates the app with the initial session `config` and the command line's `overrides`, and
    /// prints its start-up warnings.
    pub fn new(config: SessionConfig, overrides: SettingOverrides) -> Self {
        let console = Console::new();
        let store: Rc<dyn Store> = Rc::new(DiskStore::from_environment());
        let host = Host {
            store: store.clone(),
            random: Box::new(|| fastrand::u64(..)),
            now: || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            fonts: load_system_fonts,
            home_directory: std::env::home_dir(),
            is_web: false,
        };
        let interactivity =
            if console.is_interactive() { Interactivity::OutputOnly } else { Interactivity::Batch };
        let (app, replies) = App::new(host, config, overrides, interactivity);
        let mut terminal_host = Self { app, console, store };
        terminal_host.handle_replies(replies);
        terminal_host
    }

    /// Returns the screen of standard output, with the user's settings applied.
    pub fn query_screen(&self) -> Screen {
        self.app.apply_screen_settings(self.console.query_stream_screen(OutputStream::Stdout))
    }

    /// Returns the screen of standard error, with the user's settings applied.
    pub fn query_error_screen(&self) -> Screen {
        self.app.apply_screen_settings(self.console.query_stream_screen(OutputStream::Stderr))
    }

    /// Prints `output` to standard output in the language of `localizer`.
    pub fn print_view(&mut self, output: &ViewOutput, localizer: &Localizer) {
        let screen = self.query_screen();
        self.console.print_view(output, localizer, screen);
    }

    /// Prints `output` to standard output in the app's current language.
    pub fn show_view(&mut self, output: impl Into<ViewOutput>) {
        self.print_view(&output.into(), &self.app.create_localizer());
    }

    pub fn show_message(&mut self, message: Message) {
        self.show_view(self.app.create_localizer().format_plain(message));
    }

    /// Prints each of `warnings` to standard error.
    pub fn print_warnings(&mut self, warnings: impl IntoIterator<Item = Message>) {
        for warning in warnings {
            let line = self.app.create_localizer().format_plain(warning);
            let text = self.query_error_screen().format_lines(&[line]);
            self.console.write_stderr(&text);
        }
    }

    /// Prints `diagnostic` to standard error.
    pub fn print_error(&mut self, diagnostic: &Diagnostic) {
        let screen = self.query_error_screen();
        let lines = render::render_diagnostic(diagnostic, &self.app.create_localizer(), screen);
        self.console.write_stderr(&screen.format_lines(&lines));
    }

    pub fn show_banner(&mut self) {
        let replies = self.app.show_banner();
        self.handle_replies(replies);
    }

    /// Erases the command history, the screen and its scrollback, if the line editor is running.
    fn erase_history_and_screen(&mut self) {
        if let Some(editor) = &mut self.console.editor {
            editor.erase_history();
            self.console.erase_screen();
        }
    }

    /// Prints or applies each of `replies`. The last error or quit among them is the outcome.
    fn handle_replies(&mut self, replies: Vec<AppReply>) -> InputOutcome {
        let has_failed = replies
            .iter()
            .any(|reply| matches!(reply, AppReply::Error(_) | AppReply::PenalizedAnswer));
        // The remaining lines of a paste assume that this one succeeded.
        let has_discarded_paste = has_failed
            && self.console.editor.as_mut().is_some_and(LineEditor::discard_pasted_input);

        let mut outcome = InputOutcome::Done;
        for (index, reply) in replies.into_iter().enumerate() {
            match reply {
                AppReply::Show(mut output, localizer) => {
                    // A redraw would hide the earlier replies before the user has read them.
                    if index > 0 {
                        output.update = ScreenUpdate::Append;
                    }
                    self.print_view(&output, &localizer);
                }
                AppReply::Data(line) => self.console.write_stdout(&(line + "\n")),
                AppReply::Warning(warning) => self.print_warnings([warning]),
                AppReply::Error(diagnostic) => {
                    self.print_error(&diagnostic);
                    outcome = InputOutcome::Failed(diagnostic.kind);
                }
                AppReply::Prefill(text) => {
                    if let Some(editor) = &mut self.console.editor {
                        editor.prefill = text;
                    }
                }
                AppReply::SignedOut => self.erase_history_and_screen(),
                AppReply::PenalizedAnswer => {}
                AppReply::Quit => outcome = InputOutcome::Quit,
            }
        }
        if has_discarded_paste {
            self.print_warnings([msg!("paste-discarded")]);
        }
        outcome
    }

    /// Passes `input` to the app, and serves its requests until it requests the next command.
    ///
    /// If the line editor is not running, a paste is read from `read_script_line`, which returns
    /// `None` at end of input.
    pub fn process_input(
        &mut self,
        input: AppInput,
        mut read_script_line: impl FnMut() -> Option<String>,
    ) -> InputOutcome {
        let mut replies = self.app.handle_input(input);
        loop {
            let outcome = self.handle_replies(replies);
            let next_input = match self.app.next_input_request() {
                InputRequest::Command { .. } => {
                    self.console.clear_progress();
                    return outcome;
                }
                InputRequest::NextCommand => AppInput::Continue,
                InputRequest::JobInProgress(progress) => {
                    match self.console.report_progress(progress) {
                        Ok(()) => AppInput::Continue,
                        Err(_) => AppInput::Cancel,
                    }
                }
                InputRequest::Paste => self.read_pasted_line(&mut read_script_line),
                InputRequest::Confirmation(question) => self.prompt_for_confirmation(question),
                InputRequest::Playback { .. } => {
                    replies = PlaybackDriver::new(&mut self.app, &mut self.console).run_playback();
                    continue;
                }
            };
            replies = self.app.handle_input(next_input);
        }
    }

    /// Reads one line of a paste from the line editor, or without one from `read_script_line`.
    fn read_pasted_line(&mut self, read_script_line: impl FnOnce() -> Option<String>) -> AppInput {
        if let Some(editor) = &mut self.console.editor {
            return editor.read_pasted_line();
        }
        match read_script_line() {
            Some(line) => AppInput::PastedLine { line, has_more: false },
            None => AppInput::EndOfPaste,
        }
    }

    /// Reads the reply to `question`. Cancels if the line editor is not running.
    fn prompt_for_confirmation(&mut self, question: Message) -> AppInput {
        let line = self.app.create_localizer().format_plain(question);
        let text = self.query_screen().format_lines(&[line]);
        let Some(editor) = &mut self.console.editor else { return AppInput::Cancel };
        editor.read_confirmation(&format!("{} ", text.trim_end()))
    }

    /// Starts the line editor with `type_ahead` as its first input, and enables the app's
    /// prompts. Returns false if standard input is not a terminal.
    pub fn enable_interactive_mode(&mut self, type_ahead: &str) -> bool {
        let has_editor = self.console.start_line_editor(&self.store, type_ahead);
        if has_editor {
            self.app.enable_prompts();
        }
        has_editor
    }

    /// Reads and runs commands until the user quits.
    pub fn run_repl(&mut self) {
        while let Some(input) = self.read_command() {
            let history_entry = match &input {
                AppInput::Line(line) => Some(line.clone()),
                _ => None,
            };
            let outcome = self.process_input(input, || None);
            if let Some(line) = history_entry
                && let Some(editor) = &mut self.console.editor
                && !self.app.is_last_line_private()
            {
                editor.add_to_history(&line);
            }
            if outcome == InputOutcome::Quit {
                return;
            }
        }
        // Ctrl-D also runs `quit`, so that an open quiz restores the session that it replaced.
        self.process_input(AppInput::Command(Command::Quit), || None);
    }

    /// Prompts for a command. Returns `None` at end of input, or without a line editor.
    fn read_command(&mut self) -> Option<AppInput> {
        let screen = self.query_screen();
        let prompt_style = PromptStyle {
            prompt: screen.format_line(&StyledLine::new(PROMPT, SpanStyle::Strong)),
            has_color: screen.has_color,
            available_width: screen.width.saturating_sub(PROMPT.len()),
            lang: self.app.create_localizer().lang,
        };
        let keymap = match self.app.next_input_request() {
            InputRequest::Command { keymap } => keymap,
            _ => Keymap::Default,
        };
        self.console.editor.as_mut()?.read_command(prompt_style, keymap)
    }
}
