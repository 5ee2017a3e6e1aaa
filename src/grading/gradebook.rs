//! A class's submissions, matched with its roster.

use super::duplicates::resolve_duplicates;
use super::grade_row::{GradeRow, GradeStatus, GradedFile};
use super::roster::RosterIndex;
use crate::lesson::{Grade, GradingState, Lesson, QuestionScore, Student};

/// The grades of one class in one lesson.
pub struct Gradebook<'a> {
    pub lesson: &'a Lesson,
    pub roster: Option<&'a [Student]>,
    /// One row for each file, and then one for each student who has submitted nothing.
    pub rows: Vec<GradeRow<'a>>,
}

/// The results for one question, over all counted submissions.
#[derive(Default)]
pub struct QuestionStatistics {
    /// The number of students who have a score for the question.
    pub graded_count: usize,
    /// The number of graded students who did not solve it on the first attempt.
    pub missed_count: usize,
}

impl QuestionStatistics {
    fn add_score(&mut self, score: QuestionScore) {
        if score.grading_state != GradingState::Graded {
            return;
        }
        self.graded_count += 1;
        if !score.is_solved_on_first_attempt() {
            self.missed_count += 1;
        }
    }
}

impl<'a> Gradebook<'a> {
    /// Matches `files` with the students in `roster`, and resolves duplicate submissions.
    pub fn new(lesson: &'a Lesson, files: &'a [GradedFile], roster: Option<&'a [Student]>) -> Self {
        let roster_students = roster.unwrap_or_default();
        let submitters: Vec<Option<&Student>> =
            files.iter().map(|file| Some(&file.grade.as_ref().ok()?.student)).collect();
        let roster_indexes = RosterIndex::new(roster_students).match_students(&submitters);
        let mut rows: Vec<GradeRow> = Vec::new();
        for (file, roster_index) in files.iter().zip(roster_indexes) {
            rows.push(GradeRow::from_file(file, roster, roster_index));
        }
        resolve_duplicates(&mut rows, roster_students);
        add_missing_students(&mut rows, roster_students);
        Self { lesson, roster, rows }
    }

    /// Returns the indexes of one row for each student, in roster order, and then of each
    /// unreadable file. A name mismatch is listed only if that student has no other file.
    pub fn list_student_rows(&self) -> Vec<usize> {
        let mut indexes: Vec<usize> =
            (0..self.rows.len()).filter(|&index| !is_superseded(&self.rows[index])).collect();
        indexes.sort_by_key(|&index| {
            let row = &self.rows[index];
            (row.roster_index.unwrap_or(usize::MAX), !row.is_counted, &row.student.id)
        });
        indexes.dedup_by(|index, previous_index| {
            let roster_index = self.rows[*index].roster_index;
            roster_index.is_some() && roster_index == self.rows[*previous_index].roster_index
        });
        indexes
    }

    /// Returns the student of `row` from the roster or, as a fallback, from the file.
    pub fn get_listed_student<'b>(&'b self, row: &'b GradeRow) -> &'b Student {
        match (self.roster, row.roster_index) {
            (Some(roster), Some(index)) if row.status == GradeStatus::NameMismatch => {
                &roster[index]
            }
            _ => &row.student,
        }
    }

    /// Iterates over the grades of the counted rows.
    pub fn iter_counted_grades(&self) -> impl Iterator<Item = &'a Grade> + Clone {
        self.rows.iter().filter(|row| row.is_counted).filter_map(GradeRow::grade)
    }

    pub fn compute_question_statistics(&self, question_index: usize) -> QuestionStatistics {
        let mut statistics = QuestionStatistics::default();
        for grade in self.iter_counted_grades() {
            statistics.add_score(grade.scores[question_index]);
        }
        statistics
    }

    /// Returns the id and roster name of each student whose counted submission has no name.
    pub fn list_unnamed_students(&self) -> Vec<String> {
        let mut labels: Vec<String> = Vec::new();
        for row in &self.rows {
            if row.is_counted
                && row.student.has_nonempty_name()
                && row.grade().is_some_and(|grade| !grade.student.has_nonempty_name())
            {
                labels.push(format!("{} {}", row.student.id, row.student.name));
            }
        }
        labels
    }

    /// Returns the id and name in each row that has `status`, with duplicates listed once.
    pub fn list_students_with_status(&self, status: GradeStatus) -> Vec<String> {
        let mut labels: Vec<String> = Vec::new();
        for row in &self.rows {
            if row.status == status && !is_superseded(row) {
                labels.push(format!("{} {}", row.student.id, row.student.name).trim().to_owned());
            }
        }
        labels
    }
}

/// Returns whether a better submission by the same student counts instead of `row`.
fn is_superseded(row: &GradeRow) -> bool {
    row.status == GradeStatus::Duplicate && !row.is_counted
}

/// Appends a row for each student in `roster` who has none in `rows`.
fn add_missing_students(rows: &mut Vec<GradeRow>, roster: &[Student]) {
    let mut has_row = vec![false; roster.len()];
    for roster_index in rows.iter().filter_map(|row| row.roster_index) {
        has_row[roster_index] = true;
    }
    for (roster_index, student) in roster.iter().enumerate() {
        if !has_row[roster_index] {
            let row = GradeRow::new(student.clone(), GradeStatus::Missing);
            rows.push(GradeRow { roster_index: Some(roster_index), ..row });
        }
    }
}
