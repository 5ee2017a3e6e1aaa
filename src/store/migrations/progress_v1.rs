//! Version 1 of `progress.ron`, which stores answers by page number.
//!
//! A page number identifies a question only together with its lesson. So a lesson's version 1
//! record is embedded unchanged in the current format, and is converted when the lesson is opened.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::questions_v1::find_questions_by_fingerprint;
use crate::lesson::{Lesson, QuestionRef};
use crate::ron_file::RonDocument;
use crate::store::page_record::PageRecord;
use crate::store::stored_answer::StoredAnswer;

pub const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(rename = "Progress", deny_unknown_fields)]
struct ProgressV1 {
    version: u32,
    lessons: BTreeMap<String, LessonProgressV1>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "StandingV1", deny_unknown_fields)]
pub struct LessonProgressV1 {
    pub fingerprint: String,
    #[serde(rename = "passed")]
    pub completed_page_count: usize,
    #[serde(rename = "done")]
    pub is_completed: bool,
    answers: Vec<PageRecord>,
}

/// Returns the records in `document` by progress key, or `None` if it is not a version 1 file.
pub fn parse_lessons(document: RonDocument) -> Option<BTreeMap<String, LessonProgressV1>> {
    let progress: ProgressV1 = document.parse_fragment(document.text).ok()?;
    if progress.version > VERSION {
        return None;
    }
    Some(progress.lessons)
}

impl LessonProgressV1 {
    /// Returns the questions of the version of `lesson` that was answered, if it is known.
    pub fn find_questions(&self, lesson: &Lesson) -> Option<Vec<QuestionRef>> {
        find_questions_by_fingerprint(&self.fingerprint, lesson)
    }

    /// Converts the answers to the current format, with the ids in `questions`. An answer whose
    /// page has no question gets no id.
    pub(in crate::store) fn convert_answers(&self, questions: &[QuestionRef]) -> Vec<StoredAnswer> {
        let mut answers: Vec<StoredAnswer> = Vec::new();
        for record in &self.answers {
            let question =
                questions.iter().find(|question| question.page_number == record.page_number);
            let question_ids = Vec::from_iter(question.map(|question| question.id));
            answers.push(StoredAnswer::new(question_ids, None, record.to_answer_record()));
        }
        answers
    }
}
