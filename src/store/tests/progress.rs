//! Stored answers across lesson versions, concurrent instances and older formats.

use crate::i18n::Lang;
use crate::lesson::{self, Grade, Lesson, LessonRun, STARTER_NAME, Student};
use crate::ron_file::RonDocument;
use crate::store::memory::MemoryStore;
use crate::store::{Progress, submission};

const QUESTION_ONE: &str = r#"Ask(text: "One?", answer: Number(1))"#;
const QUESTION_TWO: &str = r#"Ask(text: "Two?", answer: Number(2))"#;
const DEPTH_QUESTION: &str = r#"Run("goto 4"), Ask(text: "Depth?", answer: Depth)"#;
const CHOICE_QUESTION: &str =
    r#"Ask(text: "Yes?", answer: Choice([(text: "a", right: true), (text: "b")]))"#;

const STUDENT_ID: &str = "7";
const ANONYMOUS_ID: &str = "";

fn parse_lesson(text: &str) -> Lesson {
    Lesson::parse(RonDocument { name: "lesson.ron", text }).unwrap()
}

/// Returns a homework lesson with `items`, which are in RON.
fn build_homework(items: &[&str]) -> Lesson {
    let items = items.join(", ");
    parse_lesson(&format!(
        r#"Lesson(version: 1, name: "n", title: "t", homework: (), beats: [{items}])"#
    ))
}

fn open_lesson(store: &MemoryStore, lesson: Lesson, student_id: &str) -> LessonRun {
    let mut run = LessonRun::new(lesson, Student::new(student_id, "")).unwrap();
    let is_restart = false;
    let (_, save_result) = Progress::open_lesson(store, &mut run, is_restart, &mut Vec::new());
    save_result.unwrap();
    run
}

fn open_homework(store: &MemoryStore, items: &[&str]) -> LessonRun {
    open_lesson(store, build_homework(items), STUDENT_ID)
}

fn submit_answer(store: &MemoryStore, run: &mut LessonRun, page_index: usize, attempt: &str) {
    let ((), save_result) = Progress::update_lesson(store, run, &mut Vec::new(), |run| {
        run.page_index = page_index;
        run.add_current_attempt(attempt.into());
    });
    save_result.unwrap();
}

/// Returns the attempts on each page of `run`, with `-` for a page that has no record.
fn format_attempts(run: &LessonRun) -> String {
    let format_page = |page_index| match run.records.get(&page_index) {
        Some(record) => record.attempts.join(","),
        None => "-".to_owned(),
    };
    (0..run.page_states.len()).map(format_page).collect::<Vec<_>>().join(" ")
}

/// Opens the homework with `items`, and returns its attempts as [`format_attempts`] does.
fn load_attempts(store: &MemoryStore, items: &[&str]) -> String {
    format_attempts(&open_homework(store, items))
}

/// Grades the submission `text` against the homework with `items`.
fn grade_submission(text: &str, items: &[&str]) -> Grade {
    let document = RonDocument { name: "submission.ron", text };
    submission::grade_submission(document, &build_homework(items)).unwrap()
}

#[test]
fn answers_persist_across_lesson_versions() {
    let store = MemoryStore::default();
    let original_items = [QUESTION_ONE, QUESTION_TWO, DEPTH_QUESTION];
    let mut run = open_homework(&store, &original_items);
    for (page_index, attempt) in [(0, "5"), (0, "1"), (1, "2"), (2, "2")] {
        submit_answer(&store, &mut run, page_index, attempt);
    }
    let submission_text = submission::serialize_submission(&run, 0);

    let reworded_question = QUESTION_ONE.replace("One?", "Reworded?");
    let corrected_question = QUESTION_ONE.replace("(1)", "(5)");
    let depth_at_step_5 = DEPTH_QUESTION.replace('4', "5");
    let depth_at_step_9 = DEPTH_QUESTION.replace('4', "9");
    let new_page = r#"Say("New.")"#;
    for (items, expected_attempts, expected_centipoints, is_outdated) in [
        (vec![new_page, QUESTION_TWO, QUESTION_ONE, DEPTH_QUESTION], "- 2 5,1 2", 275, false),
        (vec![&reworded_question, QUESTION_TWO, &depth_at_step_5], "5,1 2 -", 175, true),
        (vec![&reworded_question, QUESTION_TWO, DEPTH_QUESTION], "5,1 2 2", 275, false),
        (original_items.to_vec(), "5,1 2 2", 275, false),
        (vec![&corrected_question, CHOICE_QUESTION, &depth_at_step_9], "- - -", 0, true),
        (vec![QUESTION_TWO], "2", 100, true),
        (original_items.to_vec(), "5,1 2 2", 275, false),
    ] {
        assert_eq!(load_attempts(&store, &items), expected_attempts);
        let grade = grade_submission(&submission_text, &items);
        assert_eq!(grade.sum_centipoints(), expected_centipoints, "{items:?}");
        assert_eq!(grade.is_outdated, is_outdated, "{items:?}");
    }
}

#[test]
fn answer_does_not_match_similar_question() {
    let store = MemoryStore::default();
    let similar_question = CHOICE_QUESTION.replace("Yes?", "Other?");
    let mut run = open_homework(&store, &[CHOICE_QUESTION, &similar_question]);
    submit_answer(&store, &mut run, 0, "1");
    assert_eq!(load_attempts(&store, &[&similar_question, CHOICE_QUESTION]), "- 1");
    assert_eq!(load_attempts(&store, &[&similar_question]), "-");
    assert_eq!(load_attempts(&store, &[CHOICE_QUESTION, &similar_question]), "1 -");
}

#[test]
fn concurrent_instances_share_one_record() {
    let store = MemoryStore::default();
    let items = [QUESTION_ONE, QUESTION_TWO];
    let mut first_run = open_homework(&store, &items);
    let mut second_run = open_homework(&store, &items);
    submit_answer(&store, &mut first_run, 0, "5");
    submit_answer(&store, &mut second_run, 0, "1");
    submit_answer(&store, &mut first_run, 0, "6");
    submit_answer(&store, &mut first_run, 1, "2");
    assert_eq!(load_attempts(&store, &items), "5,1 2");
}

#[test]
fn v1_answers_migrate_once_questions_are_known() {
    let store = MemoryStore::default();
    store.insert_file("home/progress.ron", include_str!("../../../tests/frozen/v1/progress.ron"));
    let prepend_page =
        |text: &str| parse_lesson(&text.replace("beats: [", r#"beats: [Say("New."),"#));

    let built_in_text = lesson::find_built_in_lesson("divide").unwrap().text;
    let run = open_lesson(&store, prepend_page(built_in_text), ANONYMOUS_ID);
    assert!(format_attempts(&run).starts_with("- - top-left 2 -"));
    assert_eq!(run.page_index, 4);

    let homework_text = include_str!("../../../tests/frozen/v1/lesson.ron");
    let student_id = "2026001";
    let run = open_lesson(&store, prepend_page(homework_text), student_id);
    assert!(run.records.is_empty());
    let run = open_lesson(&store, parse_lesson(homework_text), student_id);
    assert_eq!(run.compute_grade().sum_centipoints(), 510);
    let run = open_lesson(&store, prepend_page(homework_text), student_id);
    assert_eq!(run.compute_grade().sum_centipoints(), 510);
}

#[test]
fn starter_named_lessons_have_separate_progress() {
    let store = MemoryStore::default();
    let open_with_title = |title: &str| {
        let mut lesson = build_homework(&[QUESTION_ONE, QUESTION_TWO]);
        lesson.name = STARTER_NAME.into();
        lesson.title = ron::from_str(&format!("{title:?}")).unwrap();
        open_lesson(&store, lesson, ANONYMOUS_ID)
    };
    submit_answer(&store, &mut open_with_title("A"), 0, "1");
    assert_eq!(format_attempts(&open_with_title("B")), "- -");
    assert_eq!(format_attempts(&open_with_title("A")), "1 -");

    let copy_starter = |seed| lesson::copy_lesson(lesson::get_starter_lesson(Lang::En), "a", seed);
    assert_ne!(copy_starter(1 << 60), copy_starter(2 << 60));
}

#[test]
fn answer_persists_after_appended_but_not_prepended_option() {
    let store = MemoryStore::default();
    submit_answer(&store, &mut open_homework(&store, &[CHOICE_QUESTION]), 0, "1");
    let with_appended_option = CHOICE_QUESTION.replace("])", r#", (text: "c")])"#);
    assert_eq!(load_attempts(&store, &[&with_appended_option]), "1");
    let with_prepended_option = CHOICE_QUESTION.replace("([", r#"([(text: "c"), "#);
    assert_eq!(load_attempts(&store, &[&with_prepended_option]), "-");
}

#[test]
fn answer_matches_at_most_one_question() {
    let store = MemoryStore::default();
    let reworded_question = QUESTION_ONE.replace("One?", "Other?");
    submit_answer(&store, &mut open_homework(&store, &[QUESTION_ONE]), 0, "1");
    assert_eq!(load_attempts(&store, &[&reworded_question]), "1");
    assert_eq!(load_attempts(&store, &[&reworded_question, QUESTION_ONE]), "- 1");
}

#[test]
fn shortened_lesson_does_not_restart() {
    let store = MemoryStore::default();
    let open_ungraded = |items: &[&str]| {
        let mut lesson = build_homework(items);
        lesson.homework = None;
        open_lesson(&store, lesson, ANONYMOUS_ID)
    };
    submit_answer(&store, &mut open_ungraded(&[QUESTION_ONE, QUESTION_TWO]), 0, "1");
    open_ungraded(&[QUESTION_ONE]);
    assert_eq!(format_attempts(&open_ungraded(&[QUESTION_ONE, QUESTION_TWO])), "1 -");
}

#[test]
fn answer_is_ignored_after_correct_option_changes() {
    let store = MemoryStore::default();
    submit_answer(&store, &mut open_homework(&store, &[CHOICE_QUESTION]), 0, "2");
    let changed_question = CHOICE_QUESTION.replace("\"a\"", "\"c\"");
    assert_eq!(load_attempts(&store, &[&changed_question]), "-");
    assert_eq!(load_attempts(&store, &[CHOICE_QUESTION]), "2");
}

#[test]
fn duplicate_wrong_attempt_counts_once() {
    let mut run = open_homework(&MemoryStore::default(), &[QUESTION_ONE]);
    run.records.entry(0).or_default().attempts = vec!["5".into(), "5".into(), "1".into()];
    let grade = grade_submission(&submission::serialize_submission(&run, 1_234), &[QUESTION_ONE]);
    assert_eq!(grade.scores[0].wrong_attempt_count, 1);
    assert_eq!(grade.sum_centipoints(), 75);
    assert_eq!(grade.submitted_at, Some(1_234));
}
