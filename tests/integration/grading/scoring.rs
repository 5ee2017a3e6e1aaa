//! The scores, statuses and notes that submissions get.

use calamine::{Data, Reader, Xlsx};

use super::homework::{
    QUESTIONS, create_homework, format_lesson, grade_homework, read_first_sheet, submit_answers,
};
use crate::support::{TestDirectory, TextPattern, assert_contains, assert_not_contains, message};

#[track_caller]
fn assert_starts_with(row: &str, expected_prefix: &str) {
    assert!(row.starts_with(expected_prefix), "expected the prefix {expected_prefix:?} in {row:?}");
}

#[test]
fn score_is_recomputed_from_answers_and_names_are_escaped() {
    let directory = TestDirectory::new();
    let submission = directory.read_file("submission.ron");
    let tampered_submission =
        submission.replace("version: 1,", "version: 1, score: 100,").replace("李雷", "=cmd|calc");
    directory.write_file("in/a.ron", tampered_submission);
    directory.write_file("in/b.ron", submission.replace("2026001", "2026002"));
    directory.write_file("in/c.ron", &submission[..100]);
    let output = directory.run_binary(&["lesson", "grade", "lesson.ron", "in"]);
    output.assert_status(0);
    let rows: Vec<&str> = output.stdout.split("\r\n").collect();
    assert_starts_with(rows[0], "\u{feff}id,name,score");
    assert_starts_with(rows[1], "2026001,'=cmd|calc,5.1,");
    assert_not_contains(rows[2], ",5.1,");
    assert_contains(rows[3], "unreadable");
}

#[test]
fn tile_order_answer_with_legacy_letters_keeps_its_score() {
    let output = TestDirectory::new().run_binary(&[
        "lesson",
        "grade",
        "tile-order.ron",
        "tile-order-submission.ron",
    ]);
    assert_contains(&output.stdout, "2026001,Ann,3,4,ok,0,1,3,");
}

#[test]
fn added_page_keeps_score_and_changed_question_is_not_scored() {
    let directory = create_homework(QUESTIONS);
    submit_answers(&directory, "a.ron", "001 李雷", "85\n21");
    directory.write_file("w.ron", format_lesson(&format!(r#"Say("New."), {QUESTIONS}"#)));
    assert_starts_with(&grade_homework(&directory, "a.ron")[0], "001,李雷,2.5,2.5,ok,0,0,1.5,1,");

    directory
        .write_file("w.ron", format_lesson(&QUESTIONS.replace("Count(Tiles)", "Count(Cells)")));
    let rows = grade_homework(&directory, "a.ron");
    assert_contains(&rows[0], ",other-version,0,0,1.5,,");
    assert_contains(&rows[0], message("grade-questions-changed").with("questions", "q2"));
}

#[test]
fn corrected_choice_is_not_scored() {
    let original = r#"Ask(text: "So?", answer: Choice([(text: "4", right: true), (text: "5")]))"#;
    let corrected = r#"Ask(text: "So?", answer: Choice([(text: "5", right: true), (text: "4")]))"#;
    let directory = create_homework(original);
    submit_answers(&directory, "a.ron", "001 李雷", "1");
    directory.write_file("w.ron", format_lesson(corrected));
    assert_starts_with(&grade_homework(&directory, "a.ron")[0], "001,李雷,,1,other-version");
}

#[test]
fn question_with_changed_random_board_is_not_scored() {
    let original = r#"Run("new 2 random; step 2"), Ask(text: "Where?", answer: SpecialQuadrant)"#;
    let extended = format!(r#"Run("new 8 random"), Say("New."), {original}"#);
    let directory = create_homework(original);
    // On side 2, one lesson name in four still gives the empty id the same board after the insertion.
    for index in 0..12 {
        let write_lesson = |lesson_items: &str| {
            let lesson = format_lesson(lesson_items).replace("\"w\"", &format!("\"w{index}\""));
            directory.write_file("w.ron", lesson);
        };
        write_lesson(original);
        submit_answers(&directory, "a.ron", "001 李雷", "tl");
        let original_rows = grade_homework(&directory, "a.ron");
        write_lesson(&extended);
        let rows = grade_homework(&directory, "a.ron");
        if rows != original_rows {
            assert_contains(&rows[0], ",,1,other-version");
        }
    }
}

#[test]
fn edited_comment_in_lesson_program_keeps_score() {
    let source = TestDirectory::new().read_file("four-arm-scanner.java");
    let lesson_items = format!(
        "Program(language: \"java\", text: r#\"// Old.\n{source}\"#), \
         Ask(text: \"Calls?\", answer: Count(Calls))"
    );
    let directory = create_homework(&lesson_items);
    submit_answers(&directory, "a.ron", "001 李雷", "85");
    directory.write_file("w.ron", format_lesson(&lesson_items.replace("// Old.", "// New.")));
    assert_starts_with(&grade_homework(&directory, "a.ron")[0], "001,李雷,1,1,ok");
}

#[test]
fn version_1_submission_to_changed_lesson_is_not_scored() {
    let directory = TestDirectory::new();
    let lesson =
        directory.read_file("lesson.ron").replacen("beats: [", r#"beats: [Say("New."),"#, 1);
    directory.write_file("w.ron", lesson);
    let rows = grade_homework(&directory, "submission.ron");
    assert_starts_with(&rows[0], "2026001,李雷,,7,other-version,");
}

#[test]
fn duplicate_with_name_and_pending_points_is_preferred() {
    let directory = create_homework(&format!(r#"{QUESTIONS}, Write(text: "Why?", points: 5)"#));
    submit_answers(&directory, "in/a.ron", "001 李雷", "skip\nskip\nback; and the caller goes on");
    submit_answers(&directory, "in/b.ron", "0001 李雷", "85\n21");
    submit_answers(&directory, "in/c.ron", "001 Nameless", "85\n21\nBecause.");
    submit_answers(&directory, "in/d.ron", "002 Nameless", "85");
    // Earlier releases did not ask for a name.
    for file_name in ["in/c.ron", "in/d.ron"] {
        directory.write_file(file_name, directory.read_file(file_name).replace("Nameless", ""));
    }
    directory.write_file("roster.csv", "id,name\n1,李雷\n2,韩梅梅");
    let output = directory.run_command_line("lesson grade w.ron in --roster roster.csv");
    let best_note = message("grade-best-submission").with("count", 3);
    let best_row = output.stdout.lines().find(|row| best_note.is_in(row)).unwrap();
    assert_contains(best_row, "back; and the caller goes on");
    assert_contains(&output.stderr, message("grade-pending-count").with("count", 1));
    assert_contains(&output.stderr, message("grade-no-name-list").with("students", "002 韩梅梅"));
}

#[test]
fn name_mismatch_is_not_credited_and_best_duplicate_is() {
    let directory = create_homework(QUESTIONS);
    submit_answers(&directory, "in/a.ron", "001 李雷", "85\n21");
    submit_answers(&directory, "in/b.ron", "001 李雷", "85");
    submit_answers(&directory, "in/c.ron", "002 刘洋", "85\n21");
    let rows = grade_homework(&directory, "in --roster roster.csv");
    assert_starts_with(&rows[2], "002,刘洋,");
    assert_contains(&rows[2], "other-name");
    assert_contains(&rows[2], "韩梅梅");

    grade_homework(&directory, "in --roster roster.csv --out g.xlsx --feedback notes --lang zh");
    let workbook: Xlsx<_> = calamine::open_workbook(directory.get_path("g.xlsx")).unwrap();
    assert!(workbook.sheet_names().len() >= 2);
    let sheet = read_first_sheet(&directory, "g.xlsx");
    let read_column =
        |index: usize| Vec::from_iter(sheet.rows().take(4).map(|row| row[index].clone()));
    let id_heading = message("sheet-id").in_chinese().to_text();
    assert_eq!(read_column(0), [&id_heading, "003", "001", "002"].map(Data::from));
    assert_eq!(read_column(2)[1..], [Data::Empty, Data::Float(2.5), Data::Empty]);
    assert_contains(&directory.read_file("notes/001_李雷.txt"), "2.5");
}

#[test]
fn program_is_checked_and_written_answer_is_left_pending() {
    let directory = create_homework(r#"Write(text: "Why?"), HandIn(text: "Yours.", points: 5)"#);
    directory.write_file(
        "Bad.java",
        directory.read_file("four-arm-scanner.java").replacen("s - 1", "s", 1),
    );
    let answers = "=it halves; step by step\ncheck four-arm-scanner.java";
    submit_answers(&directory, "in/a.ron", "001 李雷", answers);
    directory.run_script("load w.ron\n002 韩梅梅\nskip\ncheck Bad.java");
    directory.run_script("load w.ron\n002 韩梅梅\nsubmit in/b.ron");
    let rows = grade_homework(&directory, "in --feedback notes");
    assert_starts_with(&rows[0], "001,李雷,5,6,to-mark,");
    assert_contains(&rows[0], "it halves; step by step");
    assert_starts_with(&rows[1], "002,韩梅梅,0,6,ok,");
    assert_contains(
        &directory.read_file("notes/002_韩梅梅.txt"),
        message("program-first-violation"),
    );
}

fn remove_formatting(text: &str) -> String {
    text.replace('`', "").split_whitespace().collect()
}

#[test]
fn check_notes_reach_every_output_and_partial_pass_is_left_pending() {
    let directory = create_homework(r#"HandIn(text: "Yours.", points: 5)"#);
    directory
        .write_file("small.cpp", directory.read_file("mine.cpp").replace("[65][65]", "[4][4]"));
    submit_answers(&directory, "in/a.ron", "001 李雷", "check mine.cpp");
    submit_answers(&directory, "in/b.ron", "002 韩梅梅", "check small.cpp");
    let rows = grade_homework(&directory, "in --feedback notes");
    assert_starts_with(&rows[0], "001,李雷,5,5,ok,");
    assert_starts_with(&rows[1], "002,韩梅梅,0,5,to-mark,0,0,,");

    grade_homework(&directory, "in --out g.xlsx");
    let sheet = read_first_sheet(&directory, "g.xlsx");
    let submissions = [("mine.cpp", "notes/001_李雷.txt"), ("small.cpp", "notes/002_韩梅梅.txt")];
    for (index, (program_file, feedback_file)) in submissions.into_iter().enumerate() {
        let report = directory.check_file(program_file);
        let notes = report["notes"].as_array().unwrap();
        assert!(!notes.is_empty());
        let note_cell = sheet[(index + 1, sheet.width() - 1)].to_string();
        for output in [&rows[index], &note_cell, &directory.read_file(feedback_file)] {
            for note in notes {
                let expected_note = remove_formatting(note.as_str().unwrap());
                assert_contains(&remove_formatting(output), expected_note.as_str());
            }
        }
    }
}
