//! One row of the gradebook: a submitted file, or a student who has submitted none.

use std::ops::Range;

use super::manual_scores::{ManualRow, ManualValue, ScoredWork};
use super::roster::normalize_id;
use crate::i18n::{List, Message, msg, sanitize_char};
use crate::lesson::{Grade, GradingState, Student, convert_to_points};

/// One submitted file, and its grade.
pub struct GradedFile {
    pub file_name: String,
    /// The error is the localized reason why the file cannot be read.
    pub grade: Result<Grade, String>,
    /// The checksum of the attempts at each question. It is empty if the file cannot be read.
    pub checksums: Vec<String>,
    /// The modification time of the file, in milliseconds since the Unix epoch.
    pub modified_at_ms: Option<u64>,
    /// For each submitted program, the index of its question and the summary from `check`.
    pub findings: Vec<(usize, String)>,
}

/// The variants are in order of precedence: a row has the first one that applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GradeStatus {
    Unreadable,
    Missing,
    NameMismatch,
    Duplicate,
    NotOnRoster,
    VersionMismatch,
    NeedsGrading,
    Ok,
}

impl GradeStatus {
    /// Returns the value for the `status` column of the CSV. Scripts depend on these.
    pub fn id(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Missing => "missing",
            Self::NameMismatch => "other-name",
            Self::Duplicate => "duplicate",
            Self::NotOnRoster => "not-on-roster",
            Self::VersionMismatch => "other-version",
            Self::NeedsGrading => "to-mark",
            Self::Ok => "ok",
        }
    }
}

/// A submitted file, or a student who has submitted none.
pub struct GradeRow<'a> {
    /// The name is the roster's if it matches the submitted name.
    pub student: Student,
    /// The index of the student's entry in the roster.
    pub roster_index: Option<usize>,
    pub status: GradeStatus,
    pub graded_file: Option<&'a GradedFile>,
    pub notes: Vec<Message>,
    /// Whether this row determines the student's grade.
    pub is_counted: bool,
    pub manual: ManualRow,
}

impl<'a> GradeRow<'a> {
    /// Returns a counted row for `student`, with no file and no roster entry.
    pub(super) fn new(student: Student, status: GradeStatus) -> Self {
        Self {
            student,
            roster_index: None,
            status,
            graded_file: None,
            notes: Vec::new(),
            is_counted: true,
            manual: ManualRow::default(),
        }
    }

    /// Returns the row for `file`. `roster_index` is its student's index in `roster`, if any.
    pub(super) fn from_file(
        file: &'a GradedFile,
        roster: Option<&[Student]>,
        roster_index: Option<usize>,
    ) -> Self {
        let Ok(grade) = &file.grade else {
            let row = Self::new(Student::default(), GradeStatus::Unreadable);
            return Self { graded_file: Some(file), is_counted: false, ..row };
        };
        let roster_entry = roster.zip(roster_index).map(|(roster, index)| &roster[index]);
        let is_name_mismatch =
            roster_entry.is_some_and(|entry| !entry.matches_name(&grade.student.name));
        let status = if is_name_mismatch {
            GradeStatus::NameMismatch
        } else if roster.is_some() && roster_index.is_none() {
            GradeStatus::NotOnRoster
        } else if grade.is_outdated {
            GradeStatus::VersionMismatch
        } else if grade.has_pending_scores() {
            GradeStatus::NeedsGrading
        } else {
            GradeStatus::Ok
        };
        let name = match roster_entry {
            Some(entry) if !is_name_mismatch && !entry.name.is_empty() => &entry.name,
            _ => &grade.student.name,
        };
        let mut notes: Vec<Message> = Vec::new();
        if let Some(entry) = roster_entry {
            notes.extend(describe_roster_differences(&grade.student, entry));
        }
        notes.extend(describe_lesson_changes(grade));
        Self {
            student: Student::new(&grade.student.id, name),
            roster_index,
            status,
            graded_file: Some(file),
            notes,
            is_counted: !is_name_mismatch,
            manual: ManualRow::default(),
        }
    }

    /// Returns the grade, or `None` if the row has no readable file.
    pub fn grade(&self) -> Option<&'a Grade> {
        self.graded_file?.grade.as_ref().ok()
    }

    /// Returns the indexes of the questions that need manual grading and have no points yet.
    pub fn list_ungraded_questions(&self) -> Vec<usize> {
        let mut indexes: Vec<usize> = Vec::new();
        let Some(grade) = self.grade() else { return indexes };
        for (index, score) in grade.scores.iter().enumerate() {
            let manual_value = self.manual.scores.get(&index).map(|score| &score.value);
            if matches!(score.grading_state, GradingState::Pending(_))
                && !matches!(
                    manual_value,
                    Some(ManualValue::Points(_) | ManualValue::Formula { .. })
                )
            {
                indexes.push(index);
            }
        }
        indexes
    }

    /// Returns the indexes of the questions whose manual score may have been given for other work.
    pub fn list_stale_scores(&self) -> Vec<usize> {
        let mut indexes: Vec<usize> = Vec::new();
        for (&index, score) in &self.manual.scores {
            if !self.is_current_work(&score.work, index..index + 1) {
                indexes.push(index);
            }
        }
        indexes
    }

    /// Returns whether a manual total may have been given for other work.
    pub fn has_stale_total(&self) -> bool {
        let Some(total) = &self.manual.total else { return false };
        let question_count = self.grade().map_or(0, |grade| grade.scores.len());
        !self.is_current_work(&total.work, 0..question_count)
    }

    /// Returns whether `work` is still this row's work for the questions at `question_indexes`.
    fn is_current_work(&self, work: &ScoredWork, question_indexes: Range<usize>) -> bool {
        let (Some(file), Some(grade)) = (self.graded_file, self.grade()) else {
            return !matches!(work, ScoredWork::Unconfirmed);
        };
        match work {
            ScoredWork::WrittenAnswer(scored_answer) => {
                let attempts = &grade.attempts[question_indexes.start];
                let answer = attempts.first().map_or("", String::as_str);
                // A workbook replaces control characters, and a spreadsheet may trim spaces.
                let answer: String = answer.chars().map(sanitize_char).collect();
                answer.trim() == scored_answer.trim()
            }
            ScoredWork::Computed { points, checksum } => {
                let current_points = self.sum_computed_points(grade, question_indexes.clone());
                let current_checksums = &file.checksums;
                *points == current_points
                    && checksum.as_ref().is_none_or(|checksum| {
                        *checksum == current_checksums[question_indexes].join(" ")
                    })
                    && strip_directory(&file.file_name) == strip_directory(&self.manual.file_name)
            }
            ScoredWork::Unconfirmed => false,
        }
    }

    /// Returns the automatic points in `grade` for the questions at `question_indexes`, or `None`
    /// if none of them is graded or the row is not counted.
    fn sum_computed_points(&self, grade: &Grade, question_indexes: Range<usize>) -> Option<f64> {
        if !self.is_counted {
            return None;
        }
        let mut centipoints: Option<u32> = None;
        for score in &grade.scores[question_indexes] {
            if score.grading_state == GradingState::Graded {
                *centipoints.get_or_insert(0) += score.centipoints;
            }
        }
        centipoints.map(convert_to_points)
    }

    /// Returns whether the teacher still has to enter or confirm a score in this row.
    pub fn needs_grading(&self) -> bool {
        !self.list_ungraded_questions().is_empty()
            || !self.list_stale_scores().is_empty()
            || self.has_stale_total()
    }
}

/// Returns the last component of `path`. The directory may differ between two runs.
fn strip_directory(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Returns a note for each difference between the submitted `student` and their `roster_entry`.
fn describe_roster_differences(student: &Student, roster_entry: &Student) -> Vec<Message> {
    let mut notes: Vec<Message> = Vec::new();
    if !roster_entry.matches_name(&student.name) {
        notes.push(msg!(
            "grade-name-mismatch",
            listed = &roster_entry.name,
            entered = &student.name
        ));
    } else if !student.has_nonempty_name() && roster_entry.has_nonempty_name() {
        notes.push(msg!("grade-no-name"));
    }
    if normalize_id(&roster_entry.id) != normalize_id(&student.id) {
        notes.push(msg!("grade-matched-by-name", listed = &roster_entry.id));
    } else if roster_entry.id != student.id {
        notes.push(msg!("grade-id-spelling", listed = &roster_entry.id));
    }
    notes
}

/// Returns the notes on how the lesson has changed since the submission with `grade` was made.
fn describe_lesson_changes(grade: &Grade) -> Vec<Message> {
    let mut notes: Vec<Message> = Vec::new();
    if grade.is_outdated {
        notes.push(msg!("grade-outdated"));
    }
    let mut changed_questions: Vec<String> = Vec::new();
    for (score, question_number) in grade.scores.iter().zip(1..) {
        if score.grading_state == GradingState::QuestionChanged {
            changed_questions.push(format!("q{question_number}"));
        }
    }
    if !changed_questions.is_empty() {
        notes.push(msg!("grade-questions-changed", questions = List(changed_questions)));
    }
    notes
}
