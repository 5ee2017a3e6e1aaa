//! Reads with a timeout, which detect a paste.
//!
//! A terminal without bracketed paste, as on Windows, delivers a paste as ordinary key presses.
//! It differs from typing only in that the next line is available immediately.

use std::time::Duration;

/// The maximum delay within one paste. Unix terminals measure it in tenths of a second.
pub(super) const PASTE_TIMEOUT: Duration = Duration::from_millis(100);

/// The result of a read with a timeout.
pub(super) enum QueuedInput {
    Line(String),
    /// The text that arrived before the timeout. It is usually empty.
    PartialLine(String),
    /// Ctrl-C.
    Interrupt,
}

/// Makes reads of standard input return after `timeout` without input. It must be called after
/// rustyline has enabled raw mode.
///
/// Polling standard input would miss the bytes that rustyline has already buffered, so the
/// timeout is applied to rustyline's own reads.
#[cfg(unix)]
pub(super) fn set_read_timeout(timeout: Duration) {
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    if let Ok(mut termios) = tcgetattr(std::io::stdin()) {
        let deciseconds = (timeout.as_millis() / 100) as u8;
        termios.special_codes[SpecialCodeIndex::VMIN] = 0;
        termios.special_codes[SpecialCodeIndex::VTIME] = deciseconds;
        let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &termios);
    }
}

/// Reads key events until a line ends, or until none arrives for `timeout`. On Windows rustyline
/// reads one key at a time, so all remaining input is still in the console's queue.
#[cfg(not(unix))]
pub(super) fn read_console_input(timeout: Duration) -> QueuedInput {
    use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

    let mut line = String::new();
    while event::poll(timeout).unwrap_or(false) {
        let Ok(Event::Key(key)) = event::read() else { continue };
        if key.kind != KeyEventKind::Press {
            continue;
        }
        match key.code {
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => {
                return QueuedInput::Interrupt;
            }
            KeyCode::Char(character) if !character.is_control() => line.push(character),
            KeyCode::Tab => line.push('\t'),
            KeyCode::Enter | KeyCode::Char('\n') => {
                // The console does not echo input that is read as events.
                eprintln!("{line}");
                return QueuedInput::Line(line);
            }
            _ => {}
        }
    }
    QueuedInput::PartialLine(line)
}
