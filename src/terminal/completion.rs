//! Tab completion and the inline hint after the cursor. Both are derived from the command table.

use std::borrow::Cow;
use std::cell::RefCell;
use std::path::{MAIN_SEPARATOR_STR, Path};

use rustyline::Context;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use unicode_width::UnicodeWidthStr;

use crate::app::completion::{complete_command, complete_file_path, find_current_command};
use crate::command::{self, CommandSpec};
use crate::i18n::{Lang, normalize_text};
use crate::notation::NamingScheme;
use crate::render::Screen;
use crate::view::{Localizer, SpanStyle, StyledLine};

/// The display settings of the command prompt and its hints.
#[derive(Clone, Default)]
pub(super) struct PromptStyle {
    /// The prompt text, including any colour escape sequences.
    pub prompt: String,
    pub has_color: bool,
    /// The number of columns to the right of the prompt.
    pub available_width: usize,
    pub lang: Lang,
}

/// Implements rustyline's completion, hint and highlighting callbacks.
#[derive(Default)]
pub(super) struct EditorHelper {
    pub prompt_style: PromptStyle,
    /// Whether the current line is a command, as opposed to pasted text or a confirmation.
    pub is_reading_command: bool,
    /// A copy of the edit buffer, because rustyline discards its own when a read fails.
    pub current_line: RefCell<String>,
    /// If set, the next read fails once no input has arrived for this duration.
    #[cfg(unix)]
    pub read_timeout: std::cell::Cell<Option<std::time::Duration>>,
}

impl EditorHelper {
    /// Returns the hint for a cursor at the end of `line`: the remainder of the only possible
    /// completion, or the usage of a command that has no arguments yet.
    fn build_hint(&self, line: &str) -> Option<InlineHint> {
        let spec = find_current_command(line);
        let completions = complete_command(line);
        let word = &line[completions.start_offset..];
        let is_command_name =
            spec.is_none() && command::find_command(&normalize_text(word)).is_some();
        if let [candidate] = &completions.candidates[..]
            && !word.is_empty()
            && !is_command_name
        {
            let remainder = candidate.get(word.len()..)?;
            return Some(InlineHint { text: remainder.to_owned(), is_completion: true });
        }

        let last_command = line.rsplit(';').next()?;
        if let Some(spec) = spec
            && word.is_empty()
            && last_command.split_whitespace().count() == 1
        {
            let localizer =
                Localizer { lang: self.prompt_style.lang, names: NamingScheme::default() };
            return Some(InlineHint { text: localizer.format_usage(spec), is_completion: false });
        }
        None
    }
}

impl Completer for EditorHelper {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor_offset: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let prefix = &line[..cursor_offset];
        if find_current_command(prefix).is_some_and(CommandSpec::has_path_argument)
            && let Some(paths) =
                complete_file_path(prefix, std::env::home_dir().as_deref(), list_directory_entries)
        {
            return Ok((paths.start_offset, paths.candidates));
        }
        let words = complete_command(prefix);
        Ok((words.start_offset, words.candidates.iter().map(|word| format!("{word} ")).collect()))
    }
}

/// Returns the UTF-8 names in `directory`, with a path separator after each subdirectory.
fn list_directory_entries(directory: &Path) -> Vec<String> {
    // Joining makes the empty path refer to the working directory.
    let Ok(entries) = Path::new(".").join(directory).read_dir() else { return Vec::new() };
    let mut names = Vec::new();
    for entry in entries.flatten() {
        let Ok(mut name) = entry.file_name().into_string() else { continue };
        if entry.path().is_dir() {
            name.push_str(MAIN_SEPARATOR_STR);
        }
        names.push(name);
    }
    names
}

/// Dimmed text after the cursor.
pub(super) struct InlineHint {
    text: String,
    /// Whether the right arrow key inserts `text`. False for a usage string.
    is_completion: bool,
}

impl Hint for InlineHint {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        if self.is_completion { Some(&self.text) } else { None }
    }
}

impl Hinter for EditorHelper {
    type Hint = InlineHint;

    fn hint(&self, line: &str, cursor_offset: usize, _: &Context) -> Option<InlineHint> {
        // This is the only callback that rustyline runs both before its first read and after
        // each edit, so the buffer is copied and the timeout is applied here.
        line.clone_into(&mut self.current_line.borrow_mut());
        #[cfg(unix)]
        if let Some(timeout) = self.read_timeout.take() {
            super::queued_input::set_read_timeout(timeout);
        }

        let available_width = self.prompt_style.available_width;
        // Without colour, a hint is indistinguishable from typed text.
        if !self.is_reading_command
            || !self.prompt_style.has_color
            || cursor_offset < line.len()
            || line.len() > available_width
        {
            return None;
        }
        let hint = self.build_hint(line)?;
        if line.width() + hint.text.width() < available_width { Some(hint) } else { None }
    }
}

impl Highlighter for EditorHelper {
    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(
        &'s self,
        prompt: &'p str,
        is_default_prompt: bool,
    ) -> Cow<'b, str> {
        if is_default_prompt && self.is_reading_command {
            Cow::Borrowed(&self.prompt_style.prompt)
        } else {
            Cow::Borrowed(prompt)
        }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        let screen = Screen { has_color: self.prompt_style.has_color, ..Screen::PIPE };
        screen.format_line(&StyledLine::new(hint, SpanStyle::Dim)).into()
    }
}

impl Validator for EditorHelper {}

impl rustyline::Helper for EditorHelper {}
