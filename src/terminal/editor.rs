//! The line editor: reads commands, confirmations and pasted blocks from the terminal.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::mem;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{Behavior, CompletionType, Config, Event, EventHandler};

use super::completion::{EditorHelper, PromptStyle};
use super::history::{HistoryFile, MAX_HISTORY_LINES, RustylineEditor, is_invalid_data_error};
use super::keys::{KeyAction, KeyHandler, KeyState};
use super::queued_input::{PASTE_TIMEOUT, QueuedInput};
use super::signals;
use crate::app::{AppInput, Keymap, can_end_paste};
use crate::store::Store;

pub(super) const PROMPT: &str = "tromino> ";

/// The character that Ctrl-D sends in raw mode.
const END_OF_TRANSMISSION: char = '\x04';

/// The values of `TERM` for which rustyline does not enable raw mode.
#[cfg(unix)]
const UNSUPPORTED_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Splits `text` at LF, CR and CRLF (which the Windows clipboard preserves). The text after the
/// last line ending is always included, even if it is empty.
fn split_lines(text: &str) -> VecDeque<String> {
    text.replace("\r\n", "\n").split(['\r', '\n']).map(str::to_owned).collect()
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

/// Wraps rustyline with a queue of lines, so that a pasted block is returned one line at a time.
pub(super) struct LineEditor {
    inner: RustylineEditor,
    history_file: HistoryFile,
    key_state: Arc<Mutex<KeyState>>,
    /// The pasted or typed-ahead lines that have not been returned yet.
    pending_lines: VecDeque<String>,
    /// The initial contents of the next edit buffer.
    pub prefill: String,
}

impl LineEditor {
    /// Creates an editor with the history in `store`, and queues `type_ahead` as its first input.
    /// Returns `None` if rustyline cannot be initialised.
    pub fn new(store: &Rc<dyn Store>, type_ahead: &str) -> Option<Self> {
        // If stdout is redirected, the prompt must still go to the terminal.
        let behavior =
            if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        let config = Config::builder()
            .max_history_size(MAX_HISTORY_LINES)
            .ok()?
            .completion_type(CompletionType::List)
            .behavior(behavior)
            .build();
        let mut inner = RustylineEditor::with_config(config).ok()?;
        inner.set_helper(Some(EditorHelper::default()));

        let key_state: Arc<Mutex<KeyState>> = Arc::default();
        let key_handler = KeyHandler(key_state.clone());
        inner.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(key_handler)));

        let history_file = HistoryFile::new(store.clone());
        history_file.load_entries(&mut inner);

        let mut pending_lines = split_lines(&type_ahead.replace(END_OF_TRANSMISSION, "quit\n"));
        let mut prefill = pending_lines.pop_back().unwrap_or_default();
        if prefill.contains(char::is_control) {
            prefill.clear();
        }
        Some(Self { inner, history_file, key_state, pending_lines, prefill })
    }

    pub fn add_to_history(&mut self, line: &str) {
        self.history_file.append_entry(&mut self.inner, line);
    }

    /// Erases the history from memory and from the disk.
    pub fn erase_history(&mut self) {
        self.history_file.erase_entries(&mut self.inner);
    }

    /// Reads a command line, or a key that `keymap` binds. Returns `None` at end of input.
    pub fn read_command(&mut self, prompt_style: PromptStyle, keymap: Keymap) -> Option<AppInput> {
        if let Some(helper) = self.inner.helper_mut() {
            helper.prompt_style = prompt_style;
        }
        // An empty line is a command too, so the blank lines of a pasted block are skipped.
        loop {
            while self.pending_lines.pop_front_if(|line| is_blank(line)).is_some() {}
            let input = self.read_input(PROMPT, Some(keymap));
            let is_blank_line = matches!(&input, Some(AppInput::Line(line)) if is_blank(line));
            if !is_blank_line || !self.has_pending_text() {
                return input;
            }
        }
    }

    /// Reads the next line of a paste that the app has requested. Ctrl-D ends the paste.
    pub fn read_pasted_line(&mut self) -> AppInput {
        let line = match self.read_input("", None) {
            Some(AppInput::Line(line)) => line,
            Some(input) => {
                // The remainder of a cancelled paste must not run as commands.
                self.buffer_queued_input();
                self.pending_lines.clear();
                self.prefill.clear();
                return input;
            }
            None => return AppInput::EndOfPaste,
        };
        if self.pending_lines.is_empty() && can_end_paste(&line) {
            match self.read_queued_input(PASTE_TIMEOUT) {
                QueuedInput::Line(text) => self.pending_lines = split_lines(&text),
                QueuedInput::PartialLine(text) => self.prefill = text,
                QueuedInput::Interrupt => return AppInput::Cancel,
            }
        }
        let has_more = !self.pending_lines.is_empty() || !self.prefill.is_empty();
        AppInput::PastedLine { line, has_more }
    }

    /// Reads the reply to `question`. Input that arrived before the question was displayed does
    /// not count as the reply, and stays queued.
    pub fn read_confirmation(&mut self, question: &str) -> AppInput {
        if !self.buffer_queued_input() {
            return AppInput::Cancel;
        }
        // A reply that was pasted in advance must not run as a command either.
        self.pending_lines.pop_front_if(|line| ["y", "n", "yes", "no"].contains(&line.trim()));
        let saved_lines = mem::take(&mut self.pending_lines);
        let saved_prefill = mem::take(&mut self.prefill);
        let input = self.read_input(question, None);
        self.pending_lines = saved_lines;
        self.prefill = saved_prefill;
        input.unwrap_or(AppInput::Cancel)
    }

    /// Discards the unread lines of a paste, and returns whether any of them was non-blank.
    /// A partial line with no queued line before it is treated as typing, and is preserved.
    pub fn discard_pasted_input(&mut self) -> bool {
        match self.read_queued_input(Duration::ZERO) {
            QueuedInput::Line(text) => {
                self.pending_lines.extend(split_lines(&text));
                self.buffer_queued_input();
                self.prefill.clear();
            }
            QueuedInput::PartialLine(text) => self.prefill = text,
            QueuedInput::Interrupt => {}
        }
        let had_pending_text = self.has_pending_text();
        self.pending_lines.clear();
        had_pending_text
    }

    fn has_pending_text(&self) -> bool {
        self.pending_lines.iter().any(|line| !is_blank(line))
    }

    /// Returns the next pending line, or else displays `prompt` and reads from the terminal.
    /// Returns `None` at end of input (Ctrl-D).
    fn read_input(&mut self, prompt: &str, keymap: Option<Keymap>) -> Option<AppInput> {
        if let Some(line) = self.pending_lines.pop_front() {
            return Some(AppInput::Line(line));
        }
        let result = self.edit_line(prompt, keymap);
        // A Ctrl-C that preceded this line must not cancel the command on it.
        signals::take_cancel_request();
        match result {
            Ok(text) => Some(self.accept_input(&text)),
            Err(error) if is_invalid_data_error(&error) => Some(AppInput::Cancel),
            Err(ReadlineError::Interrupted | ReadlineError::Signal(_)) => Some(AppInput::Cancel),
            // Ctrl-V fails with this error if the clipboard contains no text.
            #[cfg(windows)]
            Err(ReadlineError::SystemError(_)) => {
                self.prefill = self.take_partial_line();
                self.read_input(prompt, keymap)
            }
            Err(_) => None,
        }
    }

    /// Returns the action of the key that ended the read, if any. Otherwise returns the first
    /// line of `text`, and queues the others.
    fn accept_input(&mut self, text: &str) -> AppInput {
        let key_action = self.key_state.lock().ok().and_then(|state| state.pending_action);
        match key_action {
            Some(KeyAction::TurnPage(direction)) => AppInput::TurnPage(direction),
            Some(KeyAction::TileKey(key)) => AppInput::TileKey(key),
            None => {
                self.pending_lines = split_lines(text);
                AppInput::Line(self.pending_lines.pop_front().unwrap_or_default())
            }
        }
    }

    /// Runs rustyline for one read. `keymap` is `None` for text that is not a command.
    fn edit_line(&mut self, prompt: &str, keymap: Option<Keymap>) -> rustyline::Result<String> {
        if let Ok(mut state) = self.key_state.lock() {
            state.keymap = keymap;
            state.pending_action = None;
        }
        if let Some(helper) = self.inner.helper_mut() {
            helper.is_reading_command = keymap.is_some();
        }
        let prefill = mem::take(&mut self.prefill);
        self.inner.readline_with_initial(prompt, (&prefill, ""))
    }

    /// Returns the contents of the edit buffer at the time that the last read failed.
    fn take_partial_line(&self) -> String {
        self.inner.helper().map_or_default(|helper| helper.current_line.take())
    }

    /// Queues all input until none arrives for [`PASTE_TIMEOUT`]. Returns false on Ctrl-C.
    fn buffer_queued_input(&mut self) -> bool {
        loop {
            match self.read_queued_input(PASTE_TIMEOUT) {
                QueuedInput::Line(text) => self.pending_lines.extend(split_lines(&text)),
                QueuedInput::PartialLine(text) => {
                    self.prefill = text;
                    return true;
                }
                QueuedInput::Interrupt => return false,
            }
        }
    }

    /// Reads until a line ends, or until no input arrives for `timeout`.
    #[cfg(not(unix))]
    fn read_queued_input(&mut self, timeout: Duration) -> QueuedInput {
        super::queued_input::read_console_input(timeout)
    }

    /// Reads until a line ends, or until no input arrives for `timeout`.
    #[cfg(unix)]
    fn read_queued_input(&mut self, timeout: Duration) -> QueuedInput {
        use crossterm::cursor::MoveToPreviousLine;
        use crossterm::execute;
        use crossterm::terminal::{Clear, ClearType};

        // Outside raw mode the timeout has no effect, so the read would block.
        if std::env::var("TERM").is_ok_and(|term| UNSUPPORTED_TERMINALS.contains(&term.as_str())) {
            return QueuedInput::PartialLine(String::new());
        }
        if let Some(helper) = self.inner.helper() {
            helper.read_timeout.set(Some(timeout));
        }
        match self.edit_line("", None) {
            Ok(line) => QueuedInput::Line(line),
            Err(ReadlineError::Interrupted) => QueuedInput::Interrupt,
            Err(_) => {
                // rustyline prints a newline even after a timeout, so that line is erased.
                let _ =
                    execute!(io::stderr(), MoveToPreviousLine(1), Clear(ClearType::CurrentLine));
                QueuedInput::PartialLine(self.take_partial_line())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn split_lines_normalizes_line_endings() {
        assert_eq!(super::split_lines("a\r\nb\rc\n\nd\r\n"), ["a", "b", "c", "", "d", ""]);
    }
}
