//! Detects whether the terminal can draw box characters. Their width is measured by printing one
//! and querying the cursor position.

use std::io::{self, Write};

#[derive(Default)]
pub(super) struct TerminalProbeResult {
    /// The width of a box character in columns, or `None` if it could not be measured.
    character_width: Option<u16>,
    /// The user's input that was consumed while waiting for the terminal's response.
    pub type_ahead: String,
}

impl TerminalProbeResult {
    pub fn is_double_width(&self) -> bool {
        self.character_width == Some(2)
    }
}

/// Measures a box character in raw mode, and then erases it.
pub(super) fn probe_box_character() -> TerminalProbeResult {
    if crossterm::terminal::enable_raw_mode().is_err() {
        return TerminalProbeResult::default();
    }
    let result = measure_box_character().unwrap_or_default();
    let _ = write_and_flush_stdout("\r  \r");
    let _ = crossterm::terminal::disable_raw_mode();
    result
}

fn write_and_flush_stdout(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()
}

/// Prints a box character and reads the cursor position report. crossterm's own query is not
/// used, since it blocks for two seconds if there is no response, and discards type-ahead.
#[cfg(unix)]
fn measure_box_character() -> io::Result<TerminalProbeResult> {
    const RESPONSE_TIMEOUT_MS: i64 = 200;
    const MAX_RESPONSE_BYTES: usize = 4096;

    // Input that is already queued is left for the line editor.
    if poll_stdin(0)? {
        return Ok(TerminalProbeResult::default());
    }
    write_and_flush_stdout("\r─\x1b[6n")?;
    let mut response: Vec<u8> = Vec::new();
    let mut buffer = [0_u8; 1];
    while response.len() < MAX_RESPONSE_BYTES
        && poll_stdin(RESPONSE_TIMEOUT_MS)?
        && rustix::io::read(io::stdin(), &mut buffer)? == 1
    {
        response.push(buffer[0]);
        if let Some(result) = parse_cursor_report(&String::from_utf8_lossy(&response)) {
            return Ok(result);
        }
    }
    let type_ahead = String::from_utf8_lossy(&response).into_owned();
    Ok(TerminalProbeResult { character_width: None, type_ahead })
}

/// Returns whether standard input becomes readable within `timeout_ms`, which is below 1000.
#[cfg(unix)]
fn poll_stdin(timeout_ms: i64) -> io::Result<bool> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let stdin = io::stdin();
    let timeout = Timespec { tv_sec: 0, tv_nsec: timeout_ms * 1_000_000 };
    let ready_count = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&timeout))?;
    Ok(ready_count > 0)
}

/// Parses `text` as type-ahead followed by `ESC [ row ; column R`, where `column` counts from 1.
#[cfg(unix)]
fn parse_cursor_report(text: &str) -> Option<TerminalProbeResult> {
    let (type_ahead, report) = text.rsplit_once("\x1b[")?;
    let (_row, column) = report.strip_suffix('R')?.split_once(';')?;
    let column: u16 = column.parse().ok()?;
    Some(TerminalProbeResult {
        character_width: column.checked_sub(1),
        type_ahead: type_ahead.to_owned(),
    })
}

/// Prints a box character and reads the cursor position from the console API.
#[cfg(not(unix))]
fn measure_box_character() -> io::Result<TerminalProbeResult> {
    write_and_flush_stdout("\r─")?;
    let (column, _row) = crossterm::cursor::position()?;
    Ok(TerminalProbeResult { character_width: Some(column), type_ahead: String::new() })
}

/// Returns whether this is the legacy Windows console, which has no font fallback and whose own
/// fonts lack some of the glyphs.
///
/// Windows Terminal sets no environment variable for a program started by a double click. It is
/// recognised by its screen buffer, which is only as tall as the window because the scrollback
/// is stored elsewhere.
#[cfg(windows)]
pub(super) fn is_legacy_console() -> bool {
    const TERMINAL_VARIABLES: [&str; 3] = ["WT_SESSION", "TERM_PROGRAM", "TERM"];

    if TERMINAL_VARIABLES.iter().any(|name| std::env::var_os(name).is_some()) {
        return false;
    }
    let Ok(buffer_info) =
        crossterm_winapi::ScreenBuffer::current().and_then(|buffer| buffer.info())
    else {
        return true;
    };
    let window = buffer_info.terminal_window();
    let window_height = window.bottom - window.top + 1;
    buffer_info.buffer_size().height > window_height
}

#[cfg(not(windows))]
pub(super) fn is_legacy_console() -> bool {
    false
}
