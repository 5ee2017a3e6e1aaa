//! Question ids for version 1 of progress and submissions, which stores only page numbers.

use std::collections::BTreeMap;

use crate::lesson::{Lesson, QuestionRef};
use crate::ron_file::RonDocument;

/// The questions of the lessons that were released with version 1, by lesson fingerprint.
///
/// The file must never change. It maps answers to those lessons to the current questions.
const RELEASED_QUESTIONS: RonDocument =
    RonDocument { name: "released.ron", text: include_str!("../released.ron") };

/// Returns the questions of the version of `lesson` that has `fingerprint`, or `None` if that is
/// neither the current version nor a released one.
pub fn find_questions_by_fingerprint(
    fingerprint: &str,
    lesson: &Lesson,
) -> Option<Vec<QuestionRef>> {
    if fingerprint == lesson.fingerprint {
        return Some(lesson.question_refs().to_vec());
    }
    let mut questions_by_fingerprint: BTreeMap<String, Vec<QuestionRef>> = RELEASED_QUESTIONS
        .parse_fragment(RELEASED_QUESTIONS.text)
        .expect("released.ron is valid, which a test checks");
    questions_by_fingerprint.remove(fingerprint)
}
