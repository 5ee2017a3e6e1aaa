//! The generated text of a workbook, in each language in which it may have been written.

use std::collections::BTreeMap;

use crate::export::grades::{WORKBOOK_LANGUAGES, describe_stale_score, describe_status};
use crate::grading::GradeStatus;
use crate::i18n::{Message, msg};

/// One message, rendered in each of [`WORKBOOK_LANGUAGES`].
pub(super) struct Translations([String; WORKBOOK_LANGUAGES.len()]);

impl Translations {
    pub fn new(message: Message) -> Self {
        Self(WORKBOOK_LANGUAGES.map(|lang| lang.render_message(&message, &[])))
    }

    /// Returns whether `text`, once trimmed, is one of the translations.
    pub fn matches_text(&self, text: &str) -> bool {
        self.0.iter().any(|translation| translation == text.trim())
    }

    /// Returns whether `text` contains one of the translations.
    pub fn occurs_in(&self, text: &str) -> bool {
        self.0.iter().any(|translation| text.contains(translation))
    }
}

/// The statuses and remarks to look for in each row, rendered once for the whole workbook.
pub(super) struct RowLabels {
    pub missing_status: Translations,
    pub name_mismatch_status: Translations,
    pub orphaned_row_remark: Translations,
    manual_total_remark: Translations,
    pub stale_total_remark: Translations,
    /// By the index of the question in the workbook.
    pub stale_score_remarks: BTreeMap<usize, Translations>,
}

impl RowLabels {
    /// Renders the labels for a workbook whose questions have `question_indexes`.
    pub fn new(question_indexes: impl Iterator<Item = usize>) -> Self {
        Self {
            missing_status: Translations::new(describe_status(GradeStatus::Missing)),
            name_mismatch_status: Translations::new(describe_status(GradeStatus::NameMismatch)),
            orphaned_row_remark: Translations::new(msg!("grade-orphaned-row")),
            manual_total_remark: Translations::new(msg!("grade-manual-total")),
            stale_total_remark: Translations::new(msg!("grade-stale-total")),
            stale_score_remarks: question_indexes
                .map(|index| (index, Translations::new(describe_stale_score(index))))
                .collect(),
        }
    }

    /// Returns `note` without whitespace, and without the remarks about manual scores.
    pub fn strip_remarks(&self, note: &str) -> String {
        let row_remarks =
            [&self.orphaned_row_remark, &self.manual_total_remark, &self.stale_total_remark];
        let mut text = note.to_owned();
        for remark in row_remarks.into_iter().chain(self.stale_score_remarks.values()) {
            for translation in &remark.0 {
                text = text.replace(translation, "");
            }
        }
        text.split_whitespace().collect()
    }
}
