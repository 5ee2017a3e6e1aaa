//! Helpers that set, submit and grade a homework lesson, which is always in `w.ron`.

use std::io::{Cursor, Write};

use calamine::{Data, Range, Reader, Xlsx};
use zip::write::SimpleFileOptions;

use crate::support::TestDirectory;

/// Two questions worth 1.5 points and 1 point. The answers are 85 and 21.
pub const QUESTIONS: &str = r#"Run("new 8 0 1"), Ask(text: "Calls?", answer: 85, points: 1.5), Ask(text: "Tiles?", answer: Count(Tiles))"#;

/// Returns a homework lesson that consists of `lesson_items`, which are in RON.
pub fn format_lesson(lesson_items: &str) -> String {
    format!(r#"Lesson(version: 2, name: "w", title: "W", homework: (), beats: [{lesson_items}])"#)
}

/// Returns a directory with a homework of `lesson_items`, and three students in `roster.csv`.
pub fn create_homework(lesson_items: &str) -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("w.ron", format_lesson(lesson_items));
    directory.write_file("roster.csv", "学号,姓名\n003,王芳\n001,李雷\n002,韩梅梅\n");
    directory
}

/// Enters `answers` as `student` (`ID NAME`) with no stored progress, and submits to `file_name`.
pub fn submit_answers(directory: &TestDirectory, file_name: &str, student: &str, answers: &str) {
    // This creates the parent directories, which `submit` does not.
    directory.write_file(file_name, "");
    let _ = std::fs::remove_dir_all(directory.get_path("home"));
    let script = format!("load w.ron\n{student}\n{answers}\nsubmit {file_name} force");
    directory.run_script(script).assert_status(0);
}

/// Runs `lesson grade` with the space-separated `arguments`, and returns the CSV rows without the
/// header.
pub fn grade_homework(directory: &TestDirectory, arguments: &str) -> Vec<String> {
    let output = directory.run_command_line(&format!("lesson grade w.ron {arguments}"));
    output.assert_status(0);
    output.stdout.lines().skip(1).map(str::to_owned).collect()
}

/// Returns the `columns` of each CSV row in `rows`, joined by spaces.
pub fn select_columns(rows: &[String], columns: &[usize]) -> Vec<String> {
    let text = rows.join("\n");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let mut selected_rows = Vec::new();
    for record in reader.records() {
        let record = record.unwrap();
        let fields = Vec::from_iter(columns.iter().map(|&column| &record[column]));
        selected_rows.push(fields.join(" ").replace('\\', "/"));
    }
    selected_rows
}

/// Returns the first sheet of the workbook `file_name`.
pub fn read_first_sheet(directory: &TestDirectory, file_name: &str) -> Range<Data> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(directory.get_path(file_name)).unwrap();
    workbook.worksheet_range_at(0).unwrap().unwrap()
}

/// Returns a zip archive of `entries`, each a name with its contents.
pub fn create_zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(contents).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
