use proptest::prelude::*;

use super::*;
use crate::i18n::{Diagnostic, Lang};
use crate::job;
use crate::notation::{Listing, ListingLanguage, NamingScheme};
use crate::ron_file::RonDocument;
use crate::store::submission::grade_submission;
use crate::tiler::tests::build_seeded_config;
use crate::tiler::{Cell, Program, Quadrant};

const FROZEN_LESSON: &str = include_str!("../../tests/frozen/v1/lesson.ron");
const FROZEN_SUBMISSION: &str = include_str!("../../tests/frozen/v1/submission.ron");

/// Runs `lesson check` on `text`, and returns the lesson or its errors.
fn validate_lesson(text: &str) -> Result<Lesson, Vec<Diagnostic>> {
    let document = RonDocument { name: "lesson.ron", text };
    job::run_to_completion(Lesson::validate(document)).map(|validated| validated.lesson)
}

/// Parses `text` as an answer to `solution`, with the pseudocode listing and the default names.
fn parse_answer(solution: &Solution, text: &str) -> Option<Answer> {
    let names = NamingScheme::default();
    let listing = Listing::new(&Program::TEXTBOOK, ListingLanguage::Pseudo, &names);
    solution.parse_answer(text, &listing, &names)
}

/// Asserts that each of `texts` parses as `expected`, when that is the correct answer.
fn assert_parses_as(expected: Answer, texts: &[&str]) {
    let solution = Solution::new(expected, Vec::new());
    for text in texts {
        assert_eq!(parse_answer(&solution, text), Some(expected), "{text}");
    }
}

/// Returns `text` with about `byte_count` bytes at `offset`, modulo its length, replaced by
/// `replacement`.
fn corrupt_text(text: &str, offset: usize, byte_count: usize, replacement: &str) -> String {
    let start_offset = text.floor_char_boundary(offset % text.len());
    let end_offset = text.floor_char_boundary(start_offset + byte_count);
    format!("{}{replacement}{}", &text[..start_offset], &text[end_offset..])
}

#[test]
fn built_in_lessons_are_valid_bilingual_and_interactive() {
    for (index, document) in BUILT_IN_LESSONS.into_iter().enumerate() {
        let name = document.name;
        let lesson = validate_lesson(document.text).unwrap();
        assert_eq!(lesson.name, name);
        if index < NUMBERED_LESSON_COUNT {
            assert!((5..=10).contains(&lesson.minutes.unwrap()), "{name}");
        }
        if name != "lecture" {
            for consecutive_pages in lesson.pages.windows(3) {
                assert!(consecutive_pages.iter().any(|page| page.question.is_some()), "{name}");
            }
        }
        for page in &lesson.pages {
            assert!(page.text.is_translated(), "{name}");
        }
        for (_, question) in lesson.iter_questions() {
            for text in question.hints.iter().chain(&question.follow_up) {
                assert!(text.is_translated(), "{name}");
            }
        }
    }
}

#[test]
fn starter_lessons_are_valid_as_tutorial_and_homework() {
    for lang in [Lang::En, Lang::Zh] {
        let text = copy_lesson(get_starter_lesson(lang), "a \"b", 7);
        validate_lesson(&text).unwrap();
        let homework_text = text.replace("// homework", "homework").replace("2 5", "random");
        validate_lesson(&homework_text).unwrap();
    }
}

#[test]
fn lecture_notes_total_45_minutes() {
    let lecture = Lesson::parse(find_built_in_lesson("lecture").unwrap()).unwrap();
    let notes = lecture.pages.iter().flat_map(|page| &page.speaker_notes);
    let total_minutes: u16 = notes.map(|(minutes, _)| minutes).sum();
    assert_eq!(total_minutes, 45);
}

#[test]
fn parse_answer_accepts_equivalent_forms() {
    assert_parses_as(
        Answer::Cell(Cell::new(3, 4)),
        &[
            "3 4",
            "(3,4)",
            "（３，４）",
            "board[3][4]",
            "第3行第4列",
            "dc=4 dr=3",
            "row 3, column 4",
        ],
    );
    assert_parses_as(
        Answer::Quadrant(Quadrant::TopLeft),
        &["tl", "TL", "top-left", "top left", "左上", "左上角", "the top-left quadrant"],
    );
    assert_parses_as(Answer::Number(21), &["21", "２１", "21块", "21种", "t=21", "21."]);
    let choice_solution =
        Solution { option_count: 3, ..Solution::new(Answer::Choice(2), Vec::new()) };
    for text in ["B", "②", "二"] {
        assert_eq!(parse_answer(&choice_solution, text), Some(Answer::Choice(2)), "{text}");
    }
}

#[test]
fn parse_answer_rejects_commands() {
    let choice_solution =
        Solution { option_count: 3, ..Solution::new(Answer::Choice(2), Vec::new()) };
    assert_eq!(parse_answer(&choice_solution, "b"), None);
    let cell_solution = Solution::new(Answer::Cell(Cell::new(3, 4)), Vec::new());
    assert_eq!(parse_answer(&cell_solution, "watch 3 4"), None);
}

#[test]
fn parse_student_accepts_id_first_or_last() {
    let expected = Student::new("002", "Han Mei");
    assert_eq!(Student::parse("Han Mei 002"), expected);
    assert_eq!(Student::parse("002 Han Mei"), expected);
}

#[test]
fn validate_rejects_file_commands_and_exceeded_limits() {
    for (script, expected_key) in [
        ("save x.ron", "command-not-allowed-in-file"),
        ("load x.ron", "command-not-allowed-in-file"),
        ("export x.png", "command-not-allowed-in-file"),
        ("set keep", "command-not-allowed-in-file"),
        ("play", "command-not-allowed-in-file"),
        ("lesson 1", "command-not-allowed-in-file"),
        ("new 2^30 0 0; break size=4 and dr=1; continue", "lesson-search-too-long"),
        (&"step;".repeat(2001), "lesson-too-many-commands"),
    ] {
        let text = format!("Lesson(version: 1, title: \"t\", beats: [Run(\"{script}\")])");
        let diagnostics = validate_lesson(&text).unwrap_err();
        assert_eq!(diagnostics[0].message.key(), expected_key);
    }
}

#[test]
fn paragraphs_join_lines_per_language() {
    let text: LocalizedText =
        ron::from_str("(en: \"one\n  two {t}\n\n three\", zh: \"一，\n 二\")").unwrap();
    assert_eq!(
        text.render_paragraphs(Lang::En, &NamingScheme::default()),
        ["one two t", "three"].map(|text| Paragraph::Prose(text.into()))
    );
    assert_eq!(
        text.render_paragraphs(Lang::Zh, &NamingScheme::default()),
        [Paragraph::Prose("一，二".into())]
    );
}

proptest! {
    #![proptest_config(build_seeded_config(600))]

    #[test]
    fn corrupt_lesson_or_submission_does_not_panic(
        lesson_index in 0..NUMBERED_LESSON_COUNT,
        offset: usize,
        byte_count in 0..12usize,
        replacement in "[-0-9\"\\\\(),:\\[\\]，”\n/*r#]{0,20}|.{0,5}|Cell\\(9,9\\)",
    ) {
        let original_text = BUILT_IN_LESSONS[lesson_index].text;
        let lesson_text = corrupt_text(original_text, offset, byte_count, &replacement);
        if let Err(diagnostics) = validate_lesson(&lesson_text) {
            prop_assert!(!diagnostics.is_empty());
        }

        let lesson_document = RonDocument { name: "lesson.ron", text: FROZEN_LESSON };
        let lesson = Lesson::parse(lesson_document).unwrap();
        let submission_text = corrupt_text(FROZEN_SUBMISSION, offset, byte_count, &replacement);
        let submission = RonDocument { name: "submission.ron", text: &submission_text };
        if let Ok(grade) = grade_submission(submission, &lesson) {
            prop_assert!(grade.sum_centipoints() <= lesson.sum_max_centipoints());
        }
    }
}
