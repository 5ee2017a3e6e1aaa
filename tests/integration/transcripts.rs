//! Runs every `console` block of the manual and of `tests/fixtures/transcripts`, and compares the
//! output.
//!
//! A transcript has the standard output, then the standard error, then `[exit N]` unless N is 0.
//! A line of `...` matches any lines. `SNAPSHOTS=overwrite` regenerates each output that has no
//! such line.

use std::path::{Path, PathBuf};

use crate::support::{
    TestDirectory, assert_contains, capture_output, get_binary_path, get_project_path,
    read_project_file,
};

/// Splits `command_line` at whitespace outside double quotes.
fn split_arguments(command_line: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    for (index, segment) in command_line.split('"').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            arguments.push(segment);
        } else {
            arguments.extend(segment.split_whitespace());
        }
    }
    arguments
}

/// Runs the binary with `command_line`, which may end in `< FILE`, and returns its transcript.
fn record_transcript(directory: &TestDirectory, command_line: &str) -> String {
    let (arguments, input) = match command_line.split_once(" < ") {
        Some((arguments, input_file)) => (arguments, directory.read_file(input_file)),
        None => (command_line, String::new()),
    };
    let mut command = directory.create_command(&get_binary_path());
    command.args(split_arguments(arguments)).env("COLUMNS", "96");
    let output = capture_output(&mut command, input.as_bytes());

    let mut transcript = output.stdout + &output.stderr;
    if let Some(status) = output.status
        && status != 0
    {
        transcript += &format!("[exit {status}]\n");
    }
    transcript.replace(['\r', '\u{feff}'], "")
}

/// Verifies or regenerates the transcripts in the Markdown file at `path`. Its commands share one
/// working directory.
fn verify_transcripts(path: &Path) {
    let directory = TestDirectory::new();
    let markdown = std::fs::read_to_string(path).unwrap();
    let should_overwrite = std::env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite");
    let is_output_line = |line: &&str| !line.starts_with("$ ") && !line.starts_with("```");

    let mut lines = markdown.split_inclusive('\n').peekable();
    let mut regenerated_markdown = String::new();
    let mut is_in_console_block = false;
    while let Some(line) = lines.next() {
        regenerated_markdown += line;
        if line.starts_with("```") {
            is_in_console_block = line == "```console\n";
        }
        if is_in_console_block && let Some(command_line) = line.strip_prefix("$ tromino ") {
            let expected: String = std::iter::from_fn(|| lines.next_if(is_output_line)).collect();
            let actual = record_transcript(&directory, command_line.trim_end());
            let has_wildcard = expected.lines().any(|line| line == "...");
            if should_overwrite && !has_wildcard {
                regenerated_markdown += &actual;
            } else {
                snapbox::Assert::new().normalize_paths(false).eq(actual, expected.as_str());
                regenerated_markdown += &expected;
            }
        }
    }
    if should_overwrite {
        std::fs::write(path, regenerated_markdown).unwrap();
    }
}

/// Returns the Markdown files directly in `relative_directory`, which must have at least one.
fn list_markdown_files(relative_directory: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(get_project_path(relative_directory)).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            paths.push(path);
        }
    }
    assert!(!paths.is_empty());
    paths
}

/// Returns the heading levels and the commands of the Markdown file at `path`, in order.
fn extract_outline(path: &Path) -> Vec<String> {
    let markdown = std::fs::read_to_string(path).unwrap().replace("--lang zh ", "");
    let mut outline = Vec::new();
    for line in markdown.lines() {
        match line.split(' ').next() {
            Some("$") => outline.push(line.to_owned()),
            Some(heading_level @ ("#" | "##" | "###")) => outline.push(heading_level.to_owned()),
            _ => {}
        }
    }
    outline
}

#[test]
fn transcripts_match_output() {
    for path in list_markdown_files("tests/fixtures/transcripts") {
        verify_transcripts(&path);
    }
}

#[test]
fn manual_examples_match_output() {
    for path in ["", "docs", "docs/zh"].into_iter().flat_map(list_markdown_files) {
        verify_transcripts(&path);
    }
}

#[test]
fn readme_panel_matches_output() {
    for (readme_path, language) in [("README.md", "en"), ("README.zh.md", "zh")] {
        let output = TestDirectory::new().run_binary(&["--lang", language, "-e", "goto 111; show"]);
        let (_, panel) = output.stdout.split_once('\n').unwrap();
        assert!(panel.lines().count() > 18, "{panel}");
        assert_contains(&read_project_file(readme_path), panel);
    }
}

#[test]
fn manual_example_lesson_is_valid() {
    for page_path in ["docs/lessons.md", "docs/zh/lessons.md"] {
        let markdown = read_project_file(page_path);
        let (_, after_fence) = markdown.split_once("```ron\n").unwrap();
        let (lesson, _) = after_fence.split_once("```").unwrap();
        let directory = TestDirectory::new();
        directory.write_file("example.ron", lesson);
        directory.run_binary(&["lesson", "check", "example.ron"]).assert_status(0);
    }
}

#[test]
fn chinese_pages_have_same_outline_as_english_pages() {
    for chinese_path in list_markdown_files("docs/zh") {
        let english_path = get_project_path("docs").join(chinese_path.file_name().unwrap());
        assert_eq!(extract_outline(&chinese_path), extract_outline(&english_path));
    }
}
