//! The scores that the teacher has entered into an earlier workbook.

use std::collections::BTreeMap;

use crate::lesson::{Grade, Student, compute_stable_hash};

/// The content of a cell. Text is preserved, but does not count as a score.
#[derive(Clone, Debug, PartialEq)]
pub enum ManualValue {
    Points(f64),
    Text(String),
    Formula {
        /// The formula, split at each occurrence of the number of its own row.
        parts: Vec<String>,
        /// `None` if no spreadsheet has calculated it.
        result: Option<f64>,
    },
}

impl ManualValue {
    /// Returns the numeric value, or `None` for text and for an uncalculated formula.
    pub fn get_points(&self) -> Option<f64> {
        match self {
            Self::Points(points) => Some(*points),
            Self::Formula { result, .. } => *result,
            Self::Text(_) => None,
        }
    }
}

/// The work that a manual score was given for, as far as the workbook records it.
#[derive(Clone, Debug)]
pub enum ScoredWork {
    /// A free-text answer.
    WrittenAnswer(String),
    /// An automatically graded answer, whose computed score the teacher has overridden.
    Computed {
        /// `None` if the cell was left blank.
        points: Option<f64>,
        /// `None` if the workbook has no column of checksums.
        checksum: Option<String>,
    },
    /// The work is unknown, or an earlier run flagged the score and the teacher has not confirmed it.
    Unconfirmed,
}

/// One cell that the teacher has entered.
#[derive(Clone, Debug)]
pub struct ManualScore {
    pub value: ManualValue,
    pub work: ScoredWork,
}

/// The cells that the teacher has entered into one row.
#[derive(Clone, Debug, Default)]
pub struct ManualRow {
    pub student: Student,
    /// The path of the submission that the row showed. It is empty if there was none.
    pub file_name: String,
    /// By the index of the question in the current lesson.
    pub scores: BTreeMap<usize, ManualScore>,
    /// A total that replaces the sum of the questions.
    pub total: Option<ManualScore>,
}

impl Grade {
    /// Returns a checksum of the attempts at each question, to detect a resubmission.
    pub fn compute_checksums(&self) -> Vec<String> {
        let format_checksum = |attempts: &Vec<String>| {
            format!("#{:08x}", compute_stable_hash(&attempts.join("\0")) as u32)
        };
        self.attempts.iter().map(format_checksum).collect()
    }
}
