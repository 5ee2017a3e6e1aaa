//! Running the binary in a pseudo-terminal, with a terminal emulator that renders its screen.

use std::io::Write;
use std::time::{Duration, Instant};

use super::directory::TestDirectory;
use super::messages::TextPattern;

const PROMPT: &str = "tromino>";
const CURSOR_POSITION_QUERY: &[u8] = b"\x1b[6n";
const TIMEOUT: Duration = Duration::from_secs(40);
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// Some systems queue only 1 KiB of input, and accept no more until the echo has been read.
const MAX_WRITE_BYTES: usize = 256;

/// A shell in a pseudo-terminal of 80 columns and 24 rows.
pub struct PseudoTerminal {
    session: expectrl::session::OsSession,
    emulator: vt100::Parser,
    raw_output: Vec<u8>,
}

impl PseudoTerminal {
    /// Runs `shell_command` in `sh` and waits for the prompt. When the command exits, the shell
    /// prints `status`, the exit status, and `icanon` or `-icanon` for the terminal mode.
    pub fn spawn(directory: &TestDirectory, shell_command: &str) -> Self {
        Self::spawn_with_box_width(directory, shell_command, 1)
    }

    /// Does the same as [`Self::spawn`] in a terminal that reports box-drawing characters as
    /// `box_width` columns wide.
    pub fn spawn_with_box_width(
        directory: &TestDirectory,
        shell_command: &str,
        box_width: u8,
    ) -> Self {
        let script = format!(
            "trap : INT; stty rows 24 cols 80 echo; {shell_command}; \
             echo status $? $(stty -a | grep -o -- '-\\?icanon'); read x"
        );
        let mut shell = directory.create_command("sh");
        shell.args(["-c", &script]);
        let mut terminal = Self {
            session: expectrl::Session::spawn(shell).unwrap(),
            emulator: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            raw_output: Vec::new(),
        };
        terminal.wait_until("the cursor position query or the prompt", |terminal| {
            terminal.has_received(CURSOR_POSITION_QUERY) || terminal.screen_text().contains(PROMPT)
        });
        if !terminal.screen_text().contains(PROMPT) {
            terminal.send_keys(&format!("\x1b[1;{}R", 1 + box_width));
        }
        terminal.wait_for(PROMPT);
        terminal
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn screen_text(&self) -> String {
        self.screen().contents()
    }

    /// Returns all output so far, including escape sequences.
    pub fn raw_output(&self) -> &[u8] {
        &self.raw_output
    }

    /// Returns whether the raw output so far contains `bytes`.
    pub fn has_received(&self, bytes: &[u8]) -> bool {
        self.raw_output.windows(bytes.len()).any(|window| window == bytes)
    }

    /// Writes `keys` to the terminal as typed input.
    pub fn send_keys(&mut self, keys: &str) -> &mut Self {
        for chunk in keys.as_bytes().chunks(MAX_WRITE_BYTES) {
            self.session.write_all(chunk).unwrap();
            while self.read_available_output() > 0 {}
        }
        self
    }

    /// Reads output until `condition` is true. Panics with `description` after [`TIMEOUT`].
    #[track_caller]
    pub fn wait_until(&mut self, description: &str, condition: impl Fn(&Self) -> bool) {
        let start_time = Instant::now();
        while !condition(self) {
            assert!(
                start_time.elapsed() < TIMEOUT,
                "timeout while waiting for {description}:\n{}",
                self.screen_text()
            );
            if self.read_available_output() == 0 {
                std::thread::sleep(POLL_INTERVAL);
            }
        }
    }

    /// Waits until the screen contains `pattern`.
    #[track_caller]
    pub fn wait_for(&mut self, pattern: impl TextPattern) -> &mut Self {
        self.wait_until(&format!("{pattern:?}"), |terminal| pattern.is_in(&terminal.screen_text()));
        self
    }

    /// Waits until the screen contains `pattern` and ends with an empty prompt.
    #[track_caller]
    pub fn wait_for_reply(&mut self, pattern: impl TextPattern) -> &mut Self {
        self.wait_until(&format!("{pattern:?} and the prompt"), |terminal| {
            let screen_text = terminal.screen_text();
            screen_text.trim_end().ends_with(PROMPT) && pattern.is_in(&screen_text)
        });
        self
    }

    pub fn resize(&mut self, column_count: u16, row_count: u16) {
        self.session.get_process_mut().set_window_size(column_count, row_count).unwrap();
    }

    /// Sends `SIGKILL` to the process that this terminal started.
    pub fn kill(&mut self) {
        self.session.get_process_mut().kill(expectrl::process::unix::Signal::SIGKILL).unwrap();
    }

    /// Passes pending output to the emulator without blocking, and returns its length in bytes.
    fn read_available_output(&mut self) -> usize {
        let mut buffer = [0; 4096];
        let length = self.session.try_read(&mut buffer).unwrap_or(0);
        self.emulator.process(&buffer[..length]);
        self.raw_output.extend(&buffer[..length]);
        length
    }
}
