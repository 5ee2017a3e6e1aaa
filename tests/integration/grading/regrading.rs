//! Regrading into a workbook that contains manual scores.

use calamine::{Data, Reader, Xlsx};

use super::homework::{create_homework, format_lesson, grade_homework, submit_answers};
use crate::support::{TestDirectory, TextPattern, assert_contains, assert_not_contains, message};

const LESSON_ITEMS: &str = r#"Ask(text: "How many tiles?", answer: 21), Write(text: "Why is t local?", points: 3), HandIn(text: "Hand in your program.", points: 5)"#;
const ARGUMENTS: &str = "class --out g.xlsx --force";
const SCORE_COLUMN: usize = 2;
const STATUS_COLUMN: usize = 4;
const Q1_COLUMN: usize = 5;
const Q2_COLUMN: usize = 6;
const NOTE_COLUMN: usize = 9;

type Rows = Vec<Vec<String>>;

struct Sheet {
    name: String,
    rows: Rows,
}

fn get_graded_label() -> String {
    message("status-ok").to_text()
}

fn get_pending_label() -> String {
    message("status-pending").to_text()
}

/// Returns a directory with two submissions that have been graded into `g.xlsx`.
fn create_graded_class() -> TestDirectory {
    let directory = create_homework(LESSON_ITEMS);
    submit_answers(&directory, "class/a.ron", "001 李雷", "21\nBecause.");
    submit_answers(&directory, "class/b.ron", "002 韩梅梅", "21\nBecause.");
    grade_homework(&directory, ARGUMENTS);
    directory
}

fn read_sheets(directory: &TestDirectory, file_name: &str) -> Vec<Sheet> {
    let mut workbook: Xlsx<_> = calamine::open_workbook(directory.get_path(file_name)).unwrap();
    let format_row = |row: &[Data]| row.iter().map(Data::to_string).collect();
    let sheets = workbook.worksheets().into_iter();
    sheets
        .map(|(name, range)| Sheet { name, rows: range.rows().map(format_row).collect() })
        .collect()
}

/// Returns the row of `student_id` in the first sheet of `g.xlsx`.
fn read_row(directory: &TestDirectory, student_id: &str) -> Vec<String> {
    let rows = read_sheets(directory, "g.xlsx").remove(0).rows;
    rows.into_iter().find(|row| row[0] == student_id).unwrap()
}

/// Applies `edit` to the sheet at `sheet_index`, and saves the workbook with values for formulas.
fn edit_sheet(directory: &TestDirectory, sheet_index: usize, edit: impl FnOnce(&mut Rows)) {
    let mut sheets = read_sheets(directory, "g.xlsx");
    edit(&mut sheets[sheet_index].rows);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for Sheet { name, rows } in sheets {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        for (cells, row) in rows.iter().zip(0..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell.parse::<f64>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) if cell.starts_with('=') => {
                        sheet.write_formula(row, column, cell.as_str()).unwrap()
                    }
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    workbook.save(directory.get_path("g.xlsx")).unwrap();
}

#[test]
fn manual_scores_survive_late_submission_and_row_reordering() {
    let directory = create_graded_class();
    edit_sheet(&directory, 0, |rows| {
        rows[1][Q2_COLUMN] = "2.5".into();
        rows[2][Q1_COLUMN] = "0.5".into();
        rows.swap(1, 2);
    });
    submit_answers(&directory, "class/0.ron", "003 王芳", "21\nLate.");
    assert_eq!(
        directory.run_binary(&["lesson", "grade", "w.ron", "class", "-o", "g.xlsx"]).status,
        Some(2)
    );
    for options in ["--roster roster.csv --lang zh", "--lang en"] {
        grade_homework(&directory, &format!("{ARGUMENTS} {options}"));
        assert_eq!(read_row(&directory, "001")[Q1_COLUMN..=Q2_COLUMN], ["1", "2.5"]);
        assert_eq!(read_row(&directory, "001")[SCORE_COLUMN], "3.5");
        assert_eq!(read_row(&directory, "002")[Q1_COLUMN..=Q2_COLUMN], ["0.5", ""]);
        assert_eq!(read_row(&directory, "003")[Q1_COLUMN..=Q2_COLUMN], ["1", ""]);
    }
    assert_eq!(read_row(&directory, "001")[STATUS_COLUMN], get_graded_label());
    assert_eq!(read_row(&directory, "002")[STATUS_COLUMN], get_pending_label());
}

#[test]
fn manual_scores_are_read_from_legacy_workbook_saved_by_libreoffice() {
    let directory = create_graded_class();
    directory.copy_fixture("tests/fixtures/class/marked-in-libreoffice.xlsx", "g.xlsx");
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(
        read_row(&directory, "001")[SCORE_COLUMN..=Q2_COLUMN],
        ["3.5", "9", &get_graded_label(), "1", "2.5"]
    );
    assert_eq!(read_row(&directory, "002")[Q2_COLUMN], "1.5");
}

#[test]
fn computed_score_is_not_treated_as_manual() {
    let directory = create_graded_class();
    directory.write_file("w.ron", format_lesson(&LESSON_ITEMS.replace("21)", "21, points: 2)")));
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(read_row(&directory, "001")[Q1_COLUMN], "2");
    assert!(!directory.get_path("g.backup-1.xlsx").exists());
}

#[test]
fn manual_score_moves_with_its_question_but_not_to_another_lesson() {
    let directory = create_graded_class();
    edit_sheet(&directory, 0, |rows| rows[1][Q2_COLUMN] = "2.5".into());
    directory.write_file(
        "w.ron",
        format_lesson(&format!(r#"Ask(text: "Calls?", answer: 85), {LESSON_ITEMS}"#)),
    );
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(read_row(&directory, "001")[Q1_COLUMN..=Q2_COLUMN + 1], ["", "1", "2.5"]);

    let unrelated_items =
        r#"Write(text: "A?"), Write(text: "B?"), Write(text: "C?"), Write(text: "D?")"#;
    directory.write_file("w.ron", format_lesson(unrelated_items));
    grade_homework(&directory, ARGUMENTS);
    assert!(!read_row(&directory, "001").contains(&"2.5".to_owned()));
    assert_eq!(read_sheets(&directory, "g.backup-2.xlsx")[0].rows[1][Q2_COLUMN + 1], "2.5");
}

#[test]
fn manual_score_for_changed_answer_is_flagged_until_confirmed() {
    let directory = create_graded_class();
    edit_sheet(&directory, 0, |rows| rows[1][Q2_COLUMN] = "2.5".into());
    submit_answers(&directory, "class/a.ron", "001 李雷", "21\nAnother reason.");
    for _ in 0..2 {
        grade_homework(&directory, ARGUMENTS);
        let row = read_row(&directory, "001");
        assert_eq!(row[STATUS_COLUMN..=Q2_COLUMN], [&get_pending_label(), "1", "2.5"]);
        assert_contains(&row[NOTE_COLUMN], message("grade-stale-score").with("number", 2));
    }
    edit_sheet(&directory, 0, |rows| rows[1][NOTE_COLUMN].clear());
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(
        read_row(&directory, "001")[STATUS_COLUMN..=Q2_COLUMN],
        [&get_graded_label(), "1", "2.5"]
    );
}

#[test]
fn manual_scores_survive_run_without_their_submission() {
    let directory = create_graded_class();
    edit_sheet(&directory, 0, |rows| rows[2][SCORE_COLUMN] = "8".into());
    edit_sheet(&directory, 2, |rows| rows[2][Q2_COLUMN] = "2".into());
    for arguments in ["class/a.ron --out g.xlsx --force", ARGUMENTS] {
        grade_homework(&directory, arguments);
        let rows = read_sheets(&directory, "g.xlsx").remove(0).rows;
        assert_eq!(rows.len(), 3);
        assert_eq!([&rows[2][SCORE_COLUMN], &rows[2][Q2_COLUMN]], ["8", "2"]);
    }
}

#[test]
fn unrecognized_content_is_kept_in_backup() {
    let directory = create_graded_class();
    edit_sheet(&directory, 0, |rows| rows[1].push("See me.".into()));
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(read_sheets(&directory, "g.backup-1.xlsx")[0].rows[1].last().unwrap(), "See me.");

    directory.write_file("class/g.xlsx", "not a workbook");
    for _ in 0..2 {
        grade_homework(&directory, "class --out class/g.xlsx --force");
        assert_eq!(directory.read_file("class/g.backup-1.xlsx"), "not a workbook");
        assert_eq!(read_sheets(&directory, "class/g.xlsx")[0].rows.len(), 3);
    }
}

/// Grades the class again with the roster, and returns whether it warns of edits that are not kept.
fn regrade_and_detect_warning(directory: &TestDirectory) -> bool {
    let output =
        directory.run_command_line(&format!("lesson grade w.ron {ARGUMENTS} --roster roster.csv"));
    output.assert_status(0);
    message("gradebook-other-edits").is_in(&output.stderr)
}

#[test]
fn manual_total_is_flagged_after_late_submission() {
    let directory = create_graded_class();
    regrade_and_detect_warning(&directory);
    edit_sheet(&directory, 0, |rows| {
        rows[1][SCORE_COLUMN] = "0".into();
        rows[2][SCORE_COLUMN] = "7".into();
    });
    submit_answers(&directory, "class/c.ron", "003 王芳", "21\nLate.");
    assert!(!regrade_and_detect_warning(&directory));
    assert_not_contains(&read_row(&directory, "001")[NOTE_COLUMN], message("grade-stale-total"));
    edit_sheet(&directory, 0, |rows| rows[1][Q2_COLUMN] = "2".into());
    assert!(!regrade_and_detect_warning(&directory));
    let row = read_row(&directory, "003");
    assert_eq!(row[SCORE_COLUMN], "0");
    assert_eq!(row[STATUS_COLUMN], get_pending_label());
    assert_contains(&row[NOTE_COLUMN], message("grade-stale-total"));

    edit_sheet(&directory, 0, |rows| rows[1][NOTE_COLUMN].clear());
    assert!(!regrade_and_detect_warning(&directory));
    let row = read_row(&directory, "003");
    assert_eq!(row[STATUS_COLUMN], get_graded_label());
    assert_contains(&row[NOTE_COLUMN], message("grade-manual-total"));
}

#[test]
fn manual_formula_moves_with_its_row() {
    let directory = create_graded_class();
    edit_sheet(&directory, 0, |rows| {
        rows[1][SCORE_COLUMN] = "=SUM(G2:H2)".into();
        rows[2][SCORE_COLUMN] = "=SUM(F3:H3)*0.9".into();
    });
    for _ in 0..2 {
        assert!(!regrade_and_detect_warning(&directory));
        let mut workbook: Xlsx<_> = calamine::open_workbook(directory.get_path("g.xlsx")).unwrap();
        let formulas = workbook.worksheet_formula(&message("gradebook-grades").to_text()).unwrap();
        let actual = [2, 3].map(|row| formulas.get_value((row, SCORE_COLUMN as u32)).unwrap());
        assert_eq!(actual, ["SUM(G3:H3)", "SUM(F4:H4)*0.9"]);
    }
}

#[test]
fn discarded_edit_causes_backup_and_warning() {
    const NAME_COLUMN: usize = 1;
    let directory = create_graded_class();
    for _ in 0..2 {
        assert!(!regrade_and_detect_warning(&directory));
    }
    assert!(!directory.get_path("g.backup-1.xlsx").exists());
    let edits = [
        (1, NAME_COLUMN, "Fang"),
        (1, STATUS_COLUMN, "excused"),
        (2, NAME_COLUMN, "Lei"),
        (2, STATUS_COLUMN, "excused"),
        (2, Q1_COLUMN, ""),
        (2, Q2_COLUMN, "=G4"),
        (2, NOTE_COLUMN, "Good."),
    ];
    for (index, (row, column, text)) in edits.into_iter().enumerate() {
        edit_sheet(&directory, 0, |rows| rows[row][column] = text.into());
        assert!(regrade_and_detect_warning(&directory), "{row} {column}");
        assert!(directory.get_path(&format!("g.backup-{}.xlsx", index + 1)).exists());
    }
}

#[test]
fn manual_score_survives_rewording_of_only_question() {
    let directory = create_homework(r#"Write(text: "Why is t lcoal?", points: 3)"#);
    submit_answers(&directory, "class/a.ron", "001 李雷", "Because.");
    grade_homework(&directory, ARGUMENTS);
    edit_sheet(&directory, 0, |rows| rows[1][Q1_COLUMN] = "2.5".into());
    directory.write_file("w.ron", format_lesson(r#"Write(text: "Why is t local?", points: 3)"#));
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(read_row(&directory, "001")[Q1_COLUMN], "2.5");
}

#[test]
fn manual_score_for_changed_program_is_flagged() {
    let directory = create_homework(r#"HandIn(text: "Yours.", points: 5)"#);
    submit_answers(&directory, "class/a.ron", "001 李雷", "check mine.cpp");
    grade_homework(&directory, ARGUMENTS);
    edit_sheet(&directory, 0, |rows| rows[1][Q1_COLUMN] = "4".into());
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(read_row(&directory, "001")[STATUS_COLUMN..=Q1_COLUMN], [&get_graded_label(), "4"]);
    directory.write_file("mine.cpp", directory.read_file("mine.cpp") + "// Revised.\n");
    submit_answers(&directory, "class/a.ron", "001 李雷", "check mine.cpp");
    grade_homework(&directory, ARGUMENTS);
    assert_eq!(read_row(&directory, "001")[STATUS_COLUMN..=Q1_COLUMN], [&get_pending_label(), "4"]);
}
