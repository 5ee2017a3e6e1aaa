//! Parsing rosters, and matching submissions to their students.

use super::homework::{QUESTIONS, create_homework, grade_homework, select_columns, submit_answers};
use crate::support::{ProcessOutput, TestDirectory, assert_contains, get_project_path, message};

/// Grades `a.ron` with the roster `file_name` of `tests/fixtures/class`.
fn grade_with_roster(directory: &TestDirectory, file_name: &str) -> ProcessOutput {
    let roster_path = get_project_path("tests/fixtures/class").join(file_name);
    directory.run_binary(&[
        "lesson",
        "grade",
        "w.ron",
        "a.ron",
        "--roster",
        roster_path.to_str().unwrap(),
    ])
}

#[test]
fn every_roster_format_gives_same_students() {
    let directory = create_homework(QUESTIONS);
    submit_answers(&directory, "a.ron", "202600010001 李雷", "85");
    for file_name in [
        "title-row.xlsx",
        "row-number-first.csv",
        "moodle.csv",
        "name-first.csv",
        "tabs-and-commas.txt",
    ] {
        let csv =
            grade_with_roster(&directory, file_name).stdout.replace(", ", "").replace('"', "");
        let students: Vec<String> =
            csv.lines().skip(1).map(|row| row.split(',').take(2).collect()).collect();
        let expected = ["202600010001李雷", "202600010002韩梅梅", "002600010003王芳"];
        assert_eq!(students, expected, "{file_name}");
    }
}

#[test]
fn malformed_roster_is_rejected_with_line_numbers() {
    let directory = create_homework(QUESTIONS);
    submit_answers(&directory, "a.ron", "202600010001 李雷", "85");
    let duplicate_id = message("roster-duplicate-id")
        .with_message("first", message("roster-line").with("line", 2))
        .with_message("second", message("roster-line").with("line", 5));
    for (file_name, expected_message) in [
        ("open-quote.csv", message("roster-unclosed-quote").with("line", 2)),
        ("same-id-twice.csv", duplicate_id),
    ] {
        let output = grade_with_roster(&directory, file_name);
        output.assert_status(2);
        assert_contains(&output.stderr, expected_message);
    }
}

#[test]
fn matching_ignores_accents_and_leading_zeros() {
    let directory = create_homework(QUESTIONS);
    let roster = "id,name\n123,José García\n2026003,王小明\n2026004,王明小\n0045,Ann Lee";
    directory.write_file("roster.csv", roster);
    submit_answers(&directory, "in/a.ron", "0000123 Jose Garcia", "85");
    submit_answers(&directory, "in/b.ron", "2026003 王明小", "85");
    submit_answers(&directory, "in/c.ron", "45 Lee Ann", "85");
    let rows = grade_homework(&directory, "in --roster roster.csv");
    assert_eq!(select_columns(&rows, &[4]), ["ok", "other-name", "ok", "missing"], "{rows:?}");
}

#[test]
fn name_match_does_not_displace_another_id() {
    let directory = create_homework(QUESTIONS);
    directory.write_file("roster.csv", "Name,Email\nWei Wang,ww1@x.edu");
    submit_answers(&directory, "class/a.ron", "ww1 Wei Wang", "85");
    submit_answers(&directory, "class/b.ron", "ww2 Wei Wang", "85\n21");
    let list_rows =
        || select_columns(&grade_homework(&directory, "class --roster roster.csv"), &[0, 4]);
    assert_eq!(list_rows(), ["WW1 ok", "WW2 not-on-roster"]);
    submit_answers(&directory, "class/a.ron", "ww3 Wei Wang", "85");
    assert_eq!(list_rows(), ["WW3 not-on-roster", "WW2 not-on-roster", "WW1@X.EDU missing"]);
}

#[test]
fn name_without_letters_is_treated_as_missing() {
    let directory = create_homework(QUESTIONS);
    submit_answers(&directory, "class/a.ron", "001 Nameless", "85\n21");
    directory
        .write_file("class/a.ron", directory.read_file("class/a.ron").replace("Nameless", "???"));
    submit_answers(&directory, "class/b.ron", "001 李雷", "85");
    let rows = grade_homework(&directory, "class --roster roster.csv");
    assert_contains(&rows[0], message("grade-no-name"));
    assert_contains(&rows[1], message("grade-best-submission").with("count", 2));
}
