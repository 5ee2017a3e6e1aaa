//! The id under which answers are stored. Unlike a page number, it remains valid when a lesson is
//! edited. `question_hash.rs` computes it.

use serde::{Deserialize, Serialize};

/// The id of a question. It is serialized as its four fields in hexadecimal, joined by `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename = "Identity", into = "String", try_from = "String")]
pub struct QuestionId {
    /// The hash of the question's signature, the run that it is about, and its correct answer.
    pub(super) content_hash: u32,
    /// The hash of the run and the step.
    pub(super) position_hash: u32,
    /// The hash of the prompt and the options.
    pub(super) wording_hash: u32,
    /// The number of earlier questions with the same three hashes.
    pub(super) duplicate_index: u32,
}

/// A question's id and its location in one version of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Placed", deny_unknown_fields)]
pub struct QuestionRef {
    /// 1-based.
    #[serde(rename = "page")]
    pub page_number: usize,
    pub id: QuestionId,
}

impl From<QuestionId> for String {
    fn from(id: QuestionId) -> Self {
        let QuestionId { content_hash, position_hash, wording_hash, duplicate_index } = id;
        format!("{content_hash:08x}-{position_hash:08x}-{wording_hash:08x}-{duplicate_index:x}")
    }
}

impl TryFrom<String> for QuestionId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fields: Option<Vec<u32>> =
            text.splitn(4, '-').map(|field| u32::from_str_radix(field, 16).ok()).collect();
        let Some(&[content_hash, position_hash, wording_hash, duplicate_index]) = fields.as_deref()
        else {
            return Err("a question's id is damaged");
        };
        Ok(Self { content_hash, position_hash, wording_hash, duplicate_index })
    }
}
