//! The sample programs in `tests/fixtures/sources`, and modified copies of them.

use serde_json::Value;

use super::directory::TestDirectory;
use super::paths::{get_extension, get_project_path, read_project_file};

/// A correct C++ sample that has the recursive function and its globals, but no `main`.
pub const FUNCTION_ONLY_SAMPLE: &str = "four-arm-function-only.cpp";

/// A row of `tests/fixtures/sources/index.tsv`.
pub struct Sample {
    pub file_name: String,
    pub is_correct: bool,
    /// The side and the special square that the sample's `main` derives from `input`.
    pub problem: String,
    /// The standard input of a native run.
    pub input: String,
    /// The 1-based numbers of the lines that have bugs.
    pub bug_lines: Vec<usize>,
}

impl Sample {
    /// Returns every sample, in the order of the index.
    pub fn load_all() -> Vec<Self> {
        let index = read_project_file("tests/fixtures/sources/index.tsv");
        index.lines().skip(1).map(Self::parse_row).collect()
    }

    fn parse_row(row: &str) -> Self {
        let fields: Vec<&str> = row.split('\t').collect();
        let [file_name, verdict, problem, input, bug_lines] = fields[..] else {
            panic!("expected 5 fields in the row {row:?}");
        };
        Self {
            file_name: file_name.into(),
            is_correct: verdict == "right",
            problem: problem.into(),
            input: input.replace("\\n", "\n"),
            bug_lines: bug_lines.split(',').filter_map(|line| line.parse().ok()).collect(),
        }
    }

    pub fn extension(&self) -> &str {
        get_extension(&self.file_name)
    }

    /// Returns the decoded source code, with LF line endings.
    pub fn read_source(&self) -> String {
        let path = get_project_path("tests/fixtures/sources").join(&self.file_name);
        let bytes = std::fs::read(path).unwrap();
        let is_gbk = self.file_name.contains("gbk");
        let encoding = if is_gbk { encoding_rs::GBK } else { encoding_rs::UTF_8 };
        let (source, _, _) = encoding.decode(&bytes);
        source.replace('\r', "")
    }
}

/// Runs the program `file_name` on `problem` (`SIZE ROW COL`), and returns its final state.
pub fn run_to_end(directory: &TestDirectory, file_name: &str, problem: &str) -> Value {
    directory.get_state(&format!("new {problem}\nload {file_name}\ngoto end"))
}

/// Returns the board of `state`, with null in each cell that was never written.
pub fn extract_labels(state: &Value) -> Value {
    let mut board = state["board"].clone();
    let side = board.as_array().unwrap().len();
    for row in 0..side {
        for col in 0..side {
            if state["written"][row][col] != true {
                board[row][col] = Value::Null;
            }
        }
    }
    board
}

/// Returns the labels that a native build of the sample `file_name` writes on the problem `8 2 5`.
pub fn read_expected_labels(file_name: &str) -> Value {
    let boards: Value =
        serde_json::from_str(&read_project_file("tests/fixtures/sources/boards.json")).unwrap();
    boards[file_name].clone()
}

/// Writes a copy of the sample `file_name` in which the first `old_text` is replaced by `new_text`,
/// and returns the name of the copy: `mine` with the same extension.
pub fn write_modified_sample(
    directory: &TestDirectory,
    file_name: &str,
    old_text: &str,
    new_text: &str,
) -> String {
    let source = directory.read_file(file_name);
    assert!(source.contains(old_text), "{file_name} does not contain {old_text:?}");
    let copy_name = format!("mine.{}", get_extension(file_name));
    directory.write_file(&copy_name, source.replacen(old_text, new_text, 1));
    copy_name
}

/// Writes a copy of the sample `file_name` with each of `replacements` applied at every occurrence,
/// and returns the name of the copy: `changed` with the same extension.
pub fn write_edited_sample(
    directory: &TestDirectory,
    file_name: &str,
    replacements: &[(&str, &str)],
) -> String {
    let mut source = directory.read_file(file_name);
    for (old_text, new_text) in replacements {
        assert!(source.contains(old_text), "{file_name} does not contain {old_text:?}");
        source = source.replace(old_text, new_text);
    }
    let copy_name = format!("changed.{}", get_extension(file_name));
    directory.write_file(&copy_name, source);
    copy_name
}

/// Returns the report of `check --json` for the sample `file_name` with `replacements` applied.
pub fn check_edited_sample(file_name: &str, replacements: &[(&str, &str)]) -> Value {
    let directory = TestDirectory::new();
    directory.check_file(&write_edited_sample(&directory, file_name, replacements))
}

/// Returns the strings in the `notes` of `report`, one on each line.
pub fn join_notes(report: &Value) -> String {
    let notes = report["notes"].as_array().unwrap();
    Vec::from_iter(notes.iter().map(|note| note.as_str().unwrap())).join("\n")
}
