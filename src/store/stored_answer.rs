//! An answer that is stored under the ids of its question, as in progress from version 2.

use serde::{Deserialize, Serialize};

use crate::lesson::{AnswerRecord, QuestionId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Answered", deny_unknown_fields)]
pub(super) struct StoredAnswer {
    /// The question's id in each version of the lesson that had it, oldest first.
    #[serde(rename = "question")]
    pub question_ids: Vec<QuestionId>,
    /// The hash of the student's board and step when the answer was given. It is `None` for free
    /// text, for a program, and in format version 2.
    #[serde(rename = "basis", default, skip_serializing_if = "Option::is_none")]
    pub context_hash: Option<String>,
    attempts: Vec<String>,
    #[serde(rename = "hints")]
    hint_count: u16,
    #[serde(rename = "revealed")]
    is_revealed: bool,
}

impl StoredAnswer {
    pub fn new(
        question_ids: Vec<QuestionId>,
        context_hash: Option<String>,
        record: AnswerRecord,
    ) -> Self {
        let AnswerRecord { attempts, hint_count, is_revealed } = record;
        Self { question_ids, context_hash, attempts, hint_count, is_revealed }
    }

    pub fn to_answer_record(&self) -> AnswerRecord {
        AnswerRecord {
            attempts: self.attempts.clone(),
            hint_count: self.hint_count,
            is_revealed: self.is_revealed,
        }
    }

    pub fn has_question_id(&self, id: QuestionId) -> bool {
        self.question_ids.contains(&id)
    }

    /// Returns whether this answers the question `id` on the board and step of `context_hash`.
    pub fn matches_question(&self, id: QuestionId, context_hash: &Option<String>) -> bool {
        self.has_question_id(id)
            && (self.context_hash.is_none() || self.context_hash == *context_hash)
    }
}

/// Adds `new_id` to each of `answers` that has `old_id`, unless `new_id` already has an answer in
/// the same context.
pub(super) fn link_answers(answers: &mut [StoredAnswer], old_id: QuestionId, new_id: QuestionId) {
    for index in 0..answers.len() {
        let context_hash = &answers[index].context_hash;
        if answers[index].has_question_id(old_id)
            && !answers.iter().any(|answer| answer.matches_question(new_id, context_hash))
        {
            answers[index].question_ids.push(new_id);
        }
    }
}
