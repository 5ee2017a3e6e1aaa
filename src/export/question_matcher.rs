//! Matching the questions of an earlier workbook with those of the current lesson.

use std::collections::{BTreeMap, HashMap};

use super::grades::{WORKBOOK_LANGUAGES, format_question_text};
use crate::grading::Gradebook;
use crate::i18n::sanitize_char;
use crate::lesson::QuestionKind;
use crate::view::Localizer;

/// The fraction of its characters that a corrected question shares with the original.
const MIN_SIMILARITY: f64 = 0.7;

/// Edit distance takes quadratic time, so only this many leading characters are compared.
const MAX_COMPARED_CHARS: usize = 500;

/// A question of the current lesson.
pub(super) struct CurrentQuestion<'a> {
    pub index: usize,
    pub kind: &'a QuestionKind,
}

/// Maps each key of `old_texts`, the question texts of a workbook by index, to the same question in
/// the lesson of `gradebook`.
///
/// Questions are matched by their text. A reworded question is matched by its index, if the number
/// of questions is unchanged. If fewer than half are equal or similar, the workbook is for another
/// lesson, and the result is empty.
pub(super) fn match_questions<'a>(
    mut old_texts: BTreeMap<usize, &str>,
    gradebook: &Gradebook<'a>,
    localizer: &Localizer,
) -> HashMap<usize, CurrentQuestion<'a>> {
    let old_question_count = old_texts.len();
    let question_count = gradebook.lesson.iter_questions().count();
    let localizers =
        WORKBOOK_LANGUAGES.map(|lang| Localizer { lang, names: localizer.names.clone() });
    let mut matches: HashMap<usize, CurrentQuestion> = HashMap::new();
    let mut unmatched_questions: Vec<CurrentQuestion> = Vec::new();
    let mut similar_count = 0;
    for (index, (page_index, question)) in gradebook.lesson.iter_questions().enumerate() {
        let question = CurrentQuestion { index, kind: &question.kind };
        let translations = localizers.each_ref().map(|localizer| -> String {
            let text = format_question_text(gradebook, page_index, localizer);
            text.chars().map(sanitize_char).collect()
        });
        let is_equal = |old_text: &str| translations.iter().any(|text| text.trim() == old_text);
        if let Some((&old_index, _)) = old_texts.iter().find(|(_, old_text)| is_equal(old_text)) {
            old_texts.remove(&old_index);
            matches.insert(old_index, question);
            continue;
        }
        if let Some(old_text) = old_texts.get(&index)
            && translations.iter().any(|text| is_similar(text, old_text))
        {
            similar_count += 1;
        }
        unmatched_questions.push(question);
    }
    if 2 * (matches.len() + similar_count) < question_count.min(old_question_count) {
        return HashMap::new();
    }
    for question in unmatched_questions {
        if old_question_count == question_count && old_texts.contains_key(&question.index) {
            matches.insert(question.index, question);
        }
    }
    matches
}

fn is_similar(left: &str, right: &str) -> bool {
    let [left, right] =
        [left, right].map(|text| text.chars().take(MAX_COMPARED_CHARS).collect::<String>());
    strsim::normalized_damerau_levenshtein(&left, &right) >= MIN_SIMILARITY
}
