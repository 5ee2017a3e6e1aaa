//! Files that released versions wrote must still open. They are in `tests/frozen`.

use serde_json::json;

use crate::support::{
    Message, TestDirectory, TextPattern, assert_contains, get_project_path, message,
    read_project_file,
};

/// The gradebook row of the frozen submissions, up to the file name.
const EXPECTED_GRADE_ROW: &str = "2026001,李雷,5.1,7,ok,1,1,1.1,1,1,0,1,1,";

/// Asserts that `submission_name` gets [`EXPECTED_GRADE_ROW`] for `lesson.ron`.
#[track_caller]
fn assert_submission_is_graded(directory: &TestDirectory, submission_name: &str) {
    let output = directory.run_binary(&["lesson", "grade", "lesson.ron", submission_name]);
    assert_contains(&output.stdout, format!("{EXPECTED_GRADE_ROW}{submission_name}").as_str());
}

/// Asserts that `home/progress.ron` restores a built-in lesson's page and the homework's score.
#[track_caller]
fn assert_progress_is_restored(directory: &TestDirectory) {
    let in_progress = message("lesson-state-in-progress").with("page", 4).with("pages", 8);
    assert_contains(&directory.run_script("lessons").stdout, in_progress);
    let score = message("homework-done").with("score", "5.1").with("points", 7);
    assert_contains(&directory.run_script("load lesson.ron\n2026001 李雷").stdout, score);
}

#[test]
fn version_1_trace_and_autosave_open() {
    let directory = TestDirectory::new();
    let state = directory.get_state("load trace.ron");
    assert_eq!(state["step"], 60);
    assert_eq!(state["stack"][1]["tile"], 5);

    let script = "load trace.ron\nset lang en\nshow breaks\nshow notes\nset\nshow code";
    let stdout = directory.run_script(script).stdout;
    assert_contains(&stdout, message("bookmark-at").with("step", 5));
    for stored_text in [
        "break len=2 and r0>=2",
        "watch 3 3",
        "这块骨牌为什么没放完; \"why\"",
        "tl tr br bl",
        "board[r0+newLen-1][c0+newLen-1] = num",
    ] {
        assert_contains(&stdout, stored_text);
    }

    directory.write_file("home/studies/1-1.study", directory.read_file("recent.study"));
    assert_eq!(directory.get_state("resume"), state);
}

#[test]
fn version_1_lesson_submission_and_progress_open() {
    let directory = TestDirectory::new();
    directory.run_binary(&["lesson", "check", "lesson.ron"]).assert_status(0);
    assert_submission_is_graded(&directory, "submission.ron");
    directory.write_file("home/progress.ron", directory.read_file("progress.ron"));
    assert_progress_is_restored(&directory);
}

#[test]
fn version_1_settings_open() {
    let directory = TestDirectory::new();
    directory.write_file("home/settings.ron", directory.read_file("settings.ron"));
    assert_contains(&directory.run_script("show code").stdout, "static void cover(int specialRow");
    let chinese_position = message("position").with("step", 1).in_chinese();
    assert_contains(&directory.run_script("step").stdout, chinese_position);
}

#[test]
fn version_1_progress_resumes_at_same_question() {
    // The step and the answer identify the question, whose page number may have changed.
    let line_answer = |line: u32| message("line-number").with("line", line);
    let literal_answer = |text: &str| message("verbatim").with("text", text);
    let cases: [(&str, u32, Message); 5] = [
        ("coming-back", 192, line_answer(8)),
        ("cost", 0, literal_answer("11")),
        ("no-recursion", 20, literal_answer("tr=0 tc=2 dr=1 dc=2 size=2")),
        ("bug-hunt", 42, line_answer(23)),
        ("write-it", 1, literal_answer("(4, 3)")),
    ];
    for (lesson_name, expected_step, expected_answer) in cases {
        let directory = TestDirectory::new();
        directory.copy_fixture("tests/frozen/v1/partway.ron", "home/progress.ron");
        let stdout = directory.run_script(format!("lesson {lesson_name}\nreveal")).stdout;
        let resumed_step = message("page-header").capture_integer("step", &stdout);
        assert_eq!(resumed_step, Some(expected_step.into()), "{stdout}");
        assert_contains(
            &stdout,
            message("answer-revealed").with_message("answer", expected_answer),
        );

        let listing = directory.run_script("lessons").stdout;
        let puzzle_row = listing.lines().find(|line| line.contains("puzzle")).unwrap();
        assert!(message("lesson-state-done").is_in(puzzle_row), "{listing}");
    }
}

#[test]
fn version_2_submission_and_progress_open_after_lesson_edit() {
    let directory = TestDirectory::new();
    directory.copy_fixture("tests/frozen/v2/progress.ron", "home/progress.ron");
    directory.copy_fixture("tests/frozen/v2/submission.ron", "submission.ron");
    let edited_lesson =
        directory.read_file("lesson.ron").replace("beats: [", "beats: [Say(\"New.\"),");
    directory.write_file("lesson.ron", edited_lesson);
    assert_progress_is_restored(&directory);
    assert_submission_is_graded(&directory, "submission.ron");
}

#[test]
fn version_2_trace_and_lesson_open() {
    let directory = TestDirectory::new();
    let trace_path = get_project_path("tests/frozen/v2/trace.ron");
    directory.run_binary(&["replay", trace_path.to_str().unwrap()]).assert_clean_exit();

    let lesson_path = get_project_path("tests/frozen/v2/lesson.ron");
    let output = directory.run_binary(&[lesson_path.to_str().unwrap(), "-e", "0 2 1 2 2; 2 3; 1"]);
    output.assert_status(0);
    assert_contains(&output.stdout, message("lesson-score").with("correct", 3).with("total", 3));
}

#[test]
fn version_3_accounts_progress_and_submission_open() {
    let directory = TestDirectory::new();
    directory.copy_fixture("tests/frozen/v3/progress.ron", "home/progress.ron");
    directory.copy_fixture("tests/frozen/v3/students.ron", "home/students.ron");
    directory.copy_fixture("tests/frozen/v3/submission.ron", "submission.ron");
    let output = directory.run_script("load lesson.ron\n2026001 韩梅梅");
    assert_contains(&output.stderr, message("student-conflict"));
    directory.run_script("load lesson.ron\n2026001 李雷\nlesson restore\nsubmit restored.ron");
    assert_submission_is_graded(&directory, "submission.ron");
    assert_submission_is_graded(&directory, "restored.ron");
}

#[test]
fn student_id_determines_board() {
    let get_first_frame = |student_id: &str| {
        let state = TestDirectory::new().get_state(&format!("load lesson.ron\n{student_id} Li"));
        state["stack"][0].clone()
    };
    let frame = get_first_frame("2026001");
    assert_eq!(frame, json!({"tr": 0, "tc": 0, "dr": 2, "dc": 5, "size": 8, "tile": 1}));
    assert_eq!(get_first_frame("２０２６００１ 李雷"), frame);
    assert_ne!(get_first_frame("2026002"), frame);
}

/// Traces and lessons store step numbers, so the steps of a program must never change.
#[test]
fn step_sequence_of_each_language_is_unchanged() {
    let directory = TestDirectory::new();
    let mut actual = String::new();
    for file_name in [
        "chain-switch-one-based.c",
        "loop-class-lambda.cpp",
        "chain-instance-size-two.java",
        "loop-closure-tuples.py",
    ] {
        actual += file_name;
        for step in directory.export_steps(&format!("new 4 2 1\nload {file_name}")).unwrap() {
            actual += &format!(" {}:{}", step["event"]["kind"].as_str().unwrap(), step["line"]);
        }
        actual += "\n";
    }
    assert_eq!(actual, read_project_file("tests/frozen/v2/steps.txt"));
}
