//! Standard output and standard error, and the capabilities of the terminal behind them.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::Range;
use std::rc::Rc;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{Clear, ClearType};
use terminal_size::{Height, Width, terminal_size_of};

use super::editor::LineEditor;
use super::progress::ProgressIndicator;
use super::{probe, signals};
use crate::i18n::Diagnostic;
use crate::job::{Job, JobStatus};
use crate::notation::ViewMode;
use crate::render::{self, Screen};
use crate::store::Store;
use crate::view::{Localizer, ScreenUpdate, ViewOutput};

/// The size assumed for a terminal that does not report one: that of a VT100.
const DEFAULT_TERMINAL_WIDTH: usize = 80;
const DEFAULT_TERMINAL_HEIGHT: usize = 24;

/// A value of `COLUMNS` or `LINES` outside this range is ignored.
const VALID_DIMENSIONS: Range<usize> = 1..10_000;

const WRITE_ERROR_EXIT_CODE: i32 = 2;

#[derive(Clone, Copy)]
pub(super) enum OutputStream {
    Stdout,
    Stderr,
}

/// The process's standard streams, with the line editor and the progress bar that share them.
pub struct Console {
    /// `None` unless commands are read interactively.
    pub(super) editor: Option<LineEditor>,
    is_stdout_terminal: bool,
    is_stderr_terminal: bool,
    has_ansi_support: bool,
    /// Whether the terminal cannot draw box characters one column wide.
    is_ascii_only: bool,
    /// Whether the last output was a page drawn from the top of the screen.
    is_showing_page: bool,
    /// `None` unless a job is running.
    progress_indicator: Option<ProgressIndicator>,
}

impl Console {
    pub fn new() -> Self {
        let is_stdout_terminal = io::stdout().is_terminal();
        let is_stderr_terminal = io::stderr().is_terminal();
        // On Windows, `supports_ansi` also enables escape sequences, for both streams.
        #[cfg(windows)]
        let has_ansi_support =
            !(is_stdout_terminal || is_stderr_terminal) || crossterm::ansi_support::supports_ansi();
        #[cfg(not(windows))]
        let has_ansi_support = std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        // `Screen::has_color` decides whether to use colour, so the crate's detection is disabled.
        colored::control::set_override(true);
        Self {
            editor: None,
            is_stdout_terminal,
            is_stderr_terminal,
            has_ansi_support,
            is_ascii_only: false,
            is_showing_page: false,
            progress_indicator: None,
        }
    }

    /// Returns whether standard output is a terminal that interprets escape sequences.
    pub(super) fn can_redraw(&self) -> bool {
        self.is_stdout_terminal && self.has_ansi_support
    }

    /// Probes whether the terminal can draw box characters, and falls back to ASCII if it cannot.
    /// Returns the type-ahead that the probe consumed.
    pub fn detect_unicode_support(&mut self) -> String {
        if !self.can_redraw() || !io::stdin().is_terminal() {
            self.is_ascii_only = false;
            return String::new();
        }
        let probe_result = probe::probe_box_character();
        self.is_ascii_only = probe_result.is_double_width() || probe::is_legacy_console();
        probe_result.type_ahead
    }

    /// Starts the line editor, with `type_ahead` as its first input. Returns false if standard
    /// input is not a terminal or the editor cannot be created.
    pub fn start_line_editor(&mut self, store: &Rc<dyn Store>, type_ahead: &str) -> bool {
        self.editor =
            if io::stdin().is_terminal() { LineEditor::new(store, type_ahead) } else { None };
        if self.editor.is_some() {
            signals::enable_interactive_mode();
        }
        self.editor.is_some()
    }

    /// Returns whether the line editor is running, or both stdin and stdout are terminals.
    pub fn is_interactive(&self) -> bool {
        self.editor.is_some() || (self.is_stdout_terminal && io::stdin().is_terminal())
    }

    /// Exits silently with status 0 on a broken pipe. Otherwise prints `error` and exits with 2.
    pub fn exit_on_write_error(error: &io::Error) -> ! {
        if error.kind() == ErrorKind::BrokenPipe {
            std::process::exit(0);
        }
        let _ = writeln!(io::stderr(), "tromino: {error}");
        std::process::exit(WRITE_ERROR_EXIT_CODE)
    }

    /// Returns the current size and the capabilities of `stream`, before the user's settings.
    pub(super) fn query_stream_screen(&self, stream: OutputStream) -> Screen {
        let is_terminal = match stream {
            OutputStream::Stdout => self.is_stdout_terminal,
            OutputStream::Stderr => self.is_stderr_terminal,
        };
        let is_color_allowed = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut screen = Screen {
            has_color: is_terminal && self.has_ansi_support && is_color_allowed,
            is_ascii: self.is_ascii_only,
            ..Screen::PIPE
        };

        if is_terminal && let Some((Width(width), Height(height))) = query_terminal_size(stream) {
            screen.width = width.into();
            screen.height = height.into();
            return screen;
        }
        if is_terminal || self.editor.is_some() {
            screen.width = DEFAULT_TERMINAL_WIDTH;
            screen.height = DEFAULT_TERMINAL_HEIGHT;
        }
        screen.width = read_dimension_variable("COLUMNS").unwrap_or(screen.width);
        screen.height = read_dimension_variable("LINES").unwrap_or(screen.height);
        screen
    }

    /// Renders `output` for `screen` and writes it to standard output. `output.update` applies
    /// only at an interactive prompt that can redraw; elsewhere the text is appended.
    pub(super) fn print_view(
        &mut self,
        output: &ViewOutput,
        localizer: &Localizer,
        screen: Screen,
    ) {
        let text = screen.format_lines(&render::render_output(output, localizer, screen));
        let is_paged = screen.view != ViewMode::Plain && self.editor.is_some() && self.can_redraw();
        if is_paged && output.update != ScreenUpdate::Append {
            self.print_page(&text, output.update, screen.height);
        } else {
            self.write_stdout(&text);
        }
    }

    /// Draws `text` from the top of a screen of `row_count` rows.
    fn print_page(&mut self, text: &str, update: ScreenUpdate, row_count: usize) {
        let mut sequence = String::new();
        // Erasing the previous output would lose it, so it is moved to the scrollback instead.
        if update == ScreenUpdate::Clear || !self.is_showing_page {
            sequence += &"\n".repeat(row_count.saturating_sub(1));
        }
        sequence += &MoveTo(0, 0).to_string();
        for line in text.lines() {
            sequence += &format!("{}{line}\n", Clear(ClearType::CurrentLine));
        }
        sequence += &Clear(ClearType::FromCursorDown).to_string();
        self.write_stdout(&sequence);
        self.is_showing_page = true;
    }

    /// Erases the screen and its scrollback, if the terminal can.
    pub(super) fn erase_screen(&mut self) {
        if self.can_redraw() {
            let sequence =
                format!("{}{}{}", MoveTo(0, 0), Clear(ClearType::All), Clear(ClearType::Purge));
            self.write_stdout(&sequence);
        }
    }

    /// Writes and flushes `text`. Exits the process if the write fails.
    pub fn write_stdout(&mut self, text: &str) {
        self.clear_progress();
        self.is_showing_page = false;
        let mut stdout = io::stdout().lock();
        if let Err(error) = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
            Self::exit_on_write_error(&error);
        }
    }

    /// Writes `text`, ignoring any write error.
    pub fn write_stderr(&mut self, text: &str) {
        self.clear_progress();
        self.is_showing_page = false;
        let _ = io::stderr().write_all(text.as_bytes());
    }

    /// Runs `future` to completion with a progress bar. Fails if a signal cancels it.
    pub fn run_job<T>(&mut self, future: impl Future<Output = T>) -> Result<T, Diagnostic> {
        let mut job = Job::new(future);
        loop {
            match job.run_time_slice() {
                JobStatus::Done(result) => return Ok(result),
                JobStatus::Paused(progress) => self.report_progress(progress)?,
            }
        }
    }

    /// Displays `progress`, a fraction from 0 to 1. Fails if a signal has cancelled the job.
    pub fn report_progress(&mut self, progress: f64) -> Result<(), Diagnostic> {
        self.progress_indicator.get_or_insert_with(ProgressIndicator::new).set_progress(progress)
    }

    /// Erases the progress bar, if any, and restores the previous handling of Ctrl-C.
    pub(super) fn clear_progress(&mut self) {
        if let Some(indicator) = self.progress_indicator.take() {
            indicator.clear();
        }
    }
}

fn query_terminal_size(stream: OutputStream) -> Option<(Width, Height)> {
    match stream {
        OutputStream::Stdout => terminal_size_of(io::stdout()),
        OutputStream::Stderr => terminal_size_of(io::stderr()),
    }
}

/// Parses the environment variable `name`. Returns `None` unless it is in [`VALID_DIMENSIONS`].
fn read_dimension_variable(name: &str) -> Option<usize> {
    let dimension = std::env::var(name).ok()?.parse().ok()?;
    if VALID_DIMENSIONS.contains(&dimension) { Some(dimension) } else { None }
}
