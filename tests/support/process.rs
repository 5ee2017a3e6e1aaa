//! Running a child process and capturing its output.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status and the output of a finished process.
#[derive(Debug)]
pub struct ProcessOutput {
    /// The exit status, or `None` if a signal terminated the process.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl ProcessOutput {
    /// Asserts that the exit status is `expected_status`.
    #[track_caller]
    pub fn assert_status(&self, expected_status: i32) {
        assert_eq!(self.status, Some(expected_status), "{self:?}");
    }

    /// Asserts that the exit status is 0 and that standard error is empty.
    #[track_caller]
    pub fn assert_clean_exit(&self) {
        self.assert_status(0);
        assert_eq!(self.stderr, "");
    }
}

/// Runs `command` to completion with `input` as its standard input.
pub fn capture_output(command: &mut Command, input: &[u8]) -> ProcessOutput {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => panic!("cannot start {}: {error}", command.get_program().display()),
    };
    let mut stdin = child.stdin.take().unwrap();
    // Writing from a second thread prevents a deadlock when both pipes are full.
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    ProcessOutput {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
