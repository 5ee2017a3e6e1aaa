//! Transferring the manual scores of an earlier workbook to the rows of a new gradebook.

use std::collections::{HashMap, HashSet};

use super::grade_row::{GradeRow, GradeStatus};
use super::gradebook::Gradebook;
use super::manual_scores::ManualRow;
use super::roster::normalize_id;
use crate::i18n::msg;

/// Finds the gradebook row for each manual row. No row is returned twice.
#[derive(Default)]
struct RowMatcher<'a> {
    indexes_by_normalized_id: HashMap<String, Vec<usize>>,
    index_by_file_name: HashMap<&'a str, usize>,
    used_indexes: HashSet<usize>,
}

impl<'a> RowMatcher<'a> {
    fn new(gradebook: &Gradebook<'a>) -> Self {
        let mut matcher = Self::default();
        for index in gradebook.list_student_rows() {
            let row = &gradebook.rows[index];
            let id = normalize_id(&row.student.id);
            if !id.is_empty() {
                matcher.indexes_by_normalized_id.entry(id.to_owned()).or_default().push(index);
            }
            if let Some(file) = row.graded_file {
                matcher.index_by_file_name.insert(&file.file_name, index);
            }
        }
        matcher
    }

    /// Returns the index of the unused row of `gradebook` that best matches `manual_row`, and
    /// records it as used. A row with the same file is preferred, and then one with the exact id.
    fn take_row_index(&mut self, manual_row: &ManualRow, gradebook: &Gradebook) -> Option<usize> {
        let student = &manual_row.student;
        let same_file_index = self.index_by_file_name.get(&*manual_row.file_name).copied();
        let mut candidates: Vec<usize> = Vec::new();
        if student.id.is_empty() {
            candidates.extend(same_file_index);
        } else if let Some(indexes) = self.indexes_by_normalized_id.get(normalize_id(&student.id)) {
            for &index in indexes {
                let row = &gradebook.rows[index];
                // The same file matches under any name: the roster may have been corrected.
                if (same_file_index == Some(index) && row.is_counted)
                    || gradebook.get_listed_student(row).matches_name(&student.name)
                {
                    candidates.push(index);
                }
            }
        }
        candidates.retain(|index| !self.used_indexes.contains(index));
        let best_index = candidates.into_iter().max_by_key(|&index| {
            (same_file_index == Some(index), gradebook.rows[index].student.id == student.id)
        })?;
        self.used_indexes.insert(best_index);
        Some(best_index)
    }
}

impl Gradebook<'_> {
    /// Attaches each of `manual_rows` to its student's row, or to a new row if there is none.
    pub fn apply_manual_scores(&mut self, manual_rows: Vec<ManualRow>) {
        let mut matcher = RowMatcher::new(self);
        for manual_row in manual_rows {
            let Some(index) = matcher.take_row_index(&manual_row, self) else {
                let mut row = GradeRow::new(manual_row.student.clone(), GradeStatus::Missing);
                row.notes.push(msg!("grade-orphaned-row"));
                row.manual = manual_row;
                self.rows.push(row);
                continue;
            };
            let row = &mut self.rows[index];
            row.manual = manual_row;
            if matches!(row.status, GradeStatus::NeedsGrading | GradeStatus::Ok) {
                row.status =
                    if row.needs_grading() { GradeStatus::NeedsGrading } else { GradeStatus::Ok };
            }
        }
    }
}
