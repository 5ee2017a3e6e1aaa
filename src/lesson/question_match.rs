//! Matches the questions of two versions of a lesson.

use std::collections::BTreeMap;

use super::{QuestionId, QuestionRef};

/// A question of the old version of a lesson, and its counterpart in the new version.
pub struct QuestionMatch {
    pub old: QuestionRef,
    pub new: QuestionRef,
    /// Whether an answer to `old` is guaranteed to have the same score for `new`.
    pub is_equivalent: bool,
}

/// The part of two ids that may differ in one matching pass.
#[derive(Clone, Copy)]
enum AllowedChange {
    Nothing,
    Position,
    Wording,
    Content,
}

impl AllowedChange {
    /// The passes, in the order in which they run.
    const ALL: [Self; 4] = [Self::Nothing, Self::Position, Self::Wording, Self::Content];

    /// Returns `id` with the fields that this pass ignores set to 0.
    fn mask_id(self, id: QuestionId) -> QuestionId {
        match self {
            Self::Nothing => id,
            Self::Position => QuestionId { position_hash: 0, duplicate_index: 0, ..id },
            Self::Wording => QuestionId { wording_hash: 0, duplicate_index: 0, ..id },
            Self::Content => QuestionId { content_hash: 0, duplicate_index: 0, ..id },
        }
    }
}

/// Questions from both versions, each list in page order.
#[derive(Default)]
struct QuestionGroup {
    old: Vec<QuestionRef>,
    new: Vec<QuestionRef>,
}

impl QuestionGroup {
    /// Partitions the questions into groups whose ids differ only by `allowed_change`.
    fn partition_by_id(self, allowed_change: AllowedChange) -> impl Iterator<Item = Self> {
        let mut groups: BTreeMap<QuestionId, Self> = BTreeMap::new();
        for question in self.old {
            groups.entry(allowed_change.mask_id(question.id)).or_default().old.push(question);
        }
        for question in self.new {
            groups.entry(allowed_change.mask_id(question.id)).or_default().new.push(question);
        }
        groups.into_values()
    }

    /// Pairs the old and the new questions in order.
    fn into_matches(self) -> impl Iterator<Item = QuestionMatch> {
        let is_unique = self.old.len() == 1;
        self.old.into_iter().zip(self.new).map(move |(old, new)| {
            // On a student's random board, a different step may have a different answer.
            let has_same_answer = old.id.content_hash == new.id.content_hash
                && old.id.position_hash == new.id.position_hash;
            let is_unambiguous = is_unique || old.page_number == new.page_number;
            QuestionMatch { old, new, is_equivalent: has_same_answer && is_unambiguous }
        })
    }
}

/// Returns the questions in `old_questions` that have a counterpart in `new_questions`.
///
/// At most one of a question's step, wording and correct answer may have changed. Questions that
/// are otherwise identical are paired in order, provided that both versions have equally many.
pub fn match_questions(
    old_questions: &[QuestionRef],
    new_questions: &[QuestionRef],
) -> Vec<QuestionMatch> {
    let mut matches = Vec::new();
    let mut unmatched = QuestionGroup { old: old_questions.to_vec(), new: new_questions.to_vec() };
    for allowed_change in AllowedChange::ALL {
        for group in std::mem::take(&mut unmatched).partition_by_id(allowed_change) {
            if group.old.len() == group.new.len() {
                matches.extend(group.into_matches());
            } else {
                unmatched.old.extend(group.old);
                unmatched.new.extend(group.new);
            }
        }
        unmatched.old.sort_by_key(|question| question.page_number);
        unmatched.new.sort_by_key(|question| question.page_number);
    }
    matches
}
