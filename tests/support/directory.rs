//! Running the binary in a temporary working directory.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use super::paths::{get_binary_path, get_project_path};
use super::process::{ProcessOutput, capture_output};

/// The directories whose files every [`TestDirectory`] starts with.
const DEFAULT_FIXTURES: [&str; 3] =
    ["tests/fixtures/samples", "tests/fixtures/sources", "tests/frozen/v1"];

/// A temporary working directory with copies of the fixtures. Its subdirectory `home` is
/// `TROMINO_HOME`.
pub struct TestDirectory(tempfile::TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        let directory = Self(tempfile::tempdir().unwrap());
        for fixture_directory in DEFAULT_FIXTURES {
            directory.copy_fixtures(fixture_directory);
        }
        directory
    }

    /// Copies every file of the project's `fixture_directory` into this directory.
    pub fn copy_fixtures(&self, fixture_directory: &str) {
        for entry in std::fs::read_dir(get_project_path(fixture_directory)).unwrap() {
            let entry = entry.unwrap();
            std::fs::copy(entry.path(), self.0.path().join(entry.file_name())).unwrap();
        }
    }

    /// Copies the project's file `fixture_path` to `file_name` in this directory.
    pub fn copy_fixture(&self, fixture_path: &str, file_name: &str) {
        self.write_file(file_name, std::fs::read(get_project_path(fixture_path)).unwrap());
    }

    /// Returns the absolute path of `file_name`.
    pub fn get_path(&self, file_name: &str) -> PathBuf {
        self.0.path().join(file_name)
    }

    /// Writes `contents` to `file_name`, and creates any missing parent directories.
    pub fn write_file(&self, file_name: &str, contents: impl AsRef<[u8]>) {
        let path = self.get_path(file_name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    pub fn read_file(&self, file_name: &str) -> String {
        std::fs::read_to_string(self.get_path(file_name)).unwrap()
    }

    pub fn read_bytes(&self, file_name: &str) -> Vec<u8> {
        std::fs::read(self.get_path(file_name)).unwrap()
    }

    /// Returns a command that runs `program` in this directory with a fixed locale and terminal type.
    pub fn create_command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        command.env("TROMINO_HOME", "home").env("TROMINO", get_binary_path());
        command.env("LANG", "C.UTF-8").env("TERM", "xterm-256color");
        for variable in ["LC_ALL", "LC_MESSAGES", "NO_COLOR", "COLUMNS", "LINES"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs the binary with `arguments` and an empty standard input.
    pub fn run_binary(&self, arguments: &[&str]) -> ProcessOutput {
        self.run_with_input(arguments, b"")
    }

    /// Runs the binary with the space-separated `arguments` and an empty standard input.
    pub fn run_command_line(&self, arguments: &str) -> ProcessOutput {
        self.run_binary(&Vec::from_iter(arguments.split(' ')))
    }

    /// Runs the binary with `arguments`, and with `input` as its standard input.
    pub fn run_with_input(&self, arguments: &[&str], input: &[u8]) -> ProcessOutput {
        capture_output(self.create_command(&get_binary_path()).args(arguments), input)
    }

    /// Runs the REPL with `script` piped to its standard input.
    pub fn run_script(&self, script: impl AsRef<[u8]>) -> ProcessOutput {
        self.run_with_input(&[], script.as_ref())
    }

    /// Runs `shell_command` in `sh`, where `$TROMINO` is the path of the binary.
    pub fn run_shell(&self, shell_command: &str) -> ProcessOutput {
        capture_output(self.create_command("sh").args(["-c", shell_command]), b"")
    }

    /// Returns the report that `check --json` prints for `file_name`.
    pub fn check_file(&self, file_name: &str) -> Value {
        let output = self.run_binary(&["check", file_name, "--json"]);
        match serde_json::from_str(&output.stdout) {
            Ok(report) => report,
            Err(error) => {
                let contents = self.read_bytes(file_name);
                panic!("{error}: {output:?} for\n{}", String::from_utf8_lossy(&contents))
            }
        }
    }

    /// Returns the state that `show json` prints after `script`, which must succeed.
    pub fn get_state(&self, script: &str) -> Value {
        let output = self.run_script(format!("{script}\nshow json"));
        output.assert_clean_exit();
        serde_json::from_str(output.stdout.lines().last().unwrap()).unwrap()
    }

    /// Returns every step, from step 1, of the run that `script` sets up. The error is the standard
    /// error of a script that fails.
    pub fn export_steps(&self, script: &str) -> Result<Vec<Value>, String> {
        let output = self.run_script(format!("{script}\nexport steps.jsonl force"));
        if output.status != Some(0) {
            return Err(output.stderr);
        }
        let mut steps = self.read_json_lines("steps.jsonl");
        steps.retain(|step| step["step"] != 0);
        Ok(steps)
    }

    /// Parses each line of `file_name` as JSON.
    pub fn read_json_lines(&self, file_name: &str) -> Vec<Value> {
        self.read_file(file_name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
