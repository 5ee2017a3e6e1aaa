//! Writing and validating lesson files.

use crate::support::{
    ProcessOutput, TestDirectory, assert_contains, assert_not_contains, get_project_path, message,
};

/// Runs `lesson check` on the project's file `lesson_path`.
fn check_lesson(directory: &TestDirectory, lesson_path: &str) -> ProcessOutput {
    directory.run_binary(&["lesson", "check", get_project_path(lesson_path).to_str().unwrap()])
}

#[test]
fn common_authoring_mistakes_are_accepted_or_located() {
    let directory = TestDirectory::new();
    for file_name in ["bare-number.ron", "half-point.ron", "nested-comment.ron"] {
        check_lesson(&directory, &format!("tests/fixtures/class/{file_name}")).assert_status(0);
    }
    let output = check_lesson(&directory, "tests/fixtures/class/open-quote.ron");
    let expected_error = message("error-in-file-at-position")
        .with("name", "open-quote.ron")
        .with("line", 5)
        .with("column", 13)
        .with_message("reason", message("ron-unclosed-quote"));
    assert_contains(&output.stderr, expected_error);
}

#[test]
fn lesson_with_leading_comment_is_valid_and_opens() {
    let directory = TestDirectory::new();
    let lesson = r###"Lesson(version: 1, title: r##"a "# ，"##, beats: [Say("Hello.")])"###;
    for comment in ["/* a /* b */ c */", "// Trace(\n", "/**/ /* \" */"] {
        directory.write_file("l.ron", format!("{comment} {lesson}"));
        directory.run_binary(&["lesson", "check", "l.ron"]).assert_status(0);
        assert_contains(&directory.run_script("load l.ron").stdout, "Hello.");
    }
}

#[test]
fn copy_of_built_in_lesson_gets_new_name() {
    let directory = TestDirectory::new();
    for lesson_name in ["assignment", "homework"] {
        directory.run_binary(&["lesson", "new", "copy.ron", "--from", lesson_name, "--force"]);
        assert_contains(&directory.read_file("copy.ron"), "name: \"copy-");
    }
}

#[test]
fn assignment_answers_differ_between_students() {
    let stderr = check_lesson(&TestDirectory::new(), "lessons/assignment.ron").stderr;
    let overlap_percent = message("lesson-answer-overlap").capture_integer("percent", &stderr);
    assert!(overlap_percent.unwrap() < 15, "{stderr}");
    assert_not_contains(&stderr, message("lesson-identical-answers"));
    assert_not_contains(&stderr, message("lesson-code-fence-version"));
}

#[test]
fn legacy_homework_has_identical_answer_warning_and_is_unlisted() {
    let directory = TestDirectory::new();
    let output = check_lesson(&directory, "lessons/homework.ron");
    assert_contains(&output.stderr, message("lesson-identical-answers").with("number", 3));
    assert_not_contains(&directory.run_script("lessons").stdout, "homework");
}

#[test]
fn note_with_leading_question_mark_is_saved_as_question() {
    let directory = TestDirectory::new();
    directory.run_script(
        "new 8 0 1; step 2\nnote ?\nstep 3\nnote ？ [Depth] 栈有几层？\nsave lesson q.ron",
    );
    let stdout = directory.run_script("load q.ron\n0 0 0 1 4\n2").stdout;
    assert_eq!(message("answer-correct").count_in(&stdout), 2, "{stdout}");
    assert_contains(&stdout, message("predict-call"));
    assert_contains(&stdout, "栈有几层？");
}
