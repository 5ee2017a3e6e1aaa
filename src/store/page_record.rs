//! An answer that is stored under its page number, as in submissions and version 1 of progress.

use serde::{Deserialize, Serialize};

use crate::lesson::{AnswerRecord, MAX_ATTEMPTS, QuestionId, QuestionRef};
use crate::ron_file;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PageRecord {
    /// Counted from 1.
    #[serde(rename = "page")]
    pub page_number: usize,
    /// The question on the page. Submissions have it from version 2.
    #[serde(rename = "question", default, skip_serializing_if = "Option::is_none")]
    pub question_id: Option<QuestionId>,
    /// The hash of the student's board and step when the answer was given.
    #[serde(rename = "basis", default, skip_serializing_if = "Option::is_none")]
    pub context_hash: Option<String>,
    #[serde(deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_ATTEMPTS>")]
    pub attempts: Vec<String>,
    #[serde(rename = "hints", default)]
    pub hint_count: u16,
    #[serde(rename = "revealed", default)]
    pub is_revealed: bool,
}

impl PageRecord {
    pub fn to_answer_record(&self) -> AnswerRecord {
        AnswerRecord {
            attempts: self.attempts.clone(),
            hint_count: self.hint_count,
            is_revealed: self.is_revealed,
        }
    }

    /// Returns the answered question, or `None` if the record has no question id.
    pub fn to_question_ref(&self) -> Option<QuestionRef> {
        Some(QuestionRef { page_number: self.page_number, id: self.question_id? })
    }
}
