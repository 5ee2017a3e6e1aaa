//! Selecting the counted submission among a student's duplicates.

use std::collections::HashMap;

use super::grade_row::{GradeRow, GradeStatus};
use crate::i18n::msg;
use crate::lesson::Student;
use crate::lesson::name::compute_name_key;

/// Of two submissions by one student, the higher rank is counted. Fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SubmissionRank {
    has_name: bool,
    /// Ungraded work counts with its maximum points.
    centipoints: u32,
    /// The recorded time or, for a file that has none, the modification time.
    submitted_at_seconds: Option<u64>,
    modified_at_ms: Option<u64>,
}

/// Returns the rank of `row`, or `None` if it has no readable file.
fn rank_submission(row: &GradeRow) -> Option<SubmissionRank> {
    let grade = row.grade()?;
    let modified_at_ms = row.graded_file?.modified_at_ms;
    let modified_at_seconds = modified_at_ms.map(|milliseconds| milliseconds / 1000);
    Some(SubmissionRank {
        has_name: grade.student.has_nonempty_name(),
        centipoints: grade.sum_centipoints() + grade.sum_pending_centipoints(),
        submitted_at_seconds: grade.submitted_at.or(modified_at_seconds),
        modified_at_ms,
    })
}

/// Flags the `rows` that share a student id as duplicates, and clears `is_counted` on all but each
/// student's best submission.
pub(super) fn resolve_duplicates(rows: &mut [GradeRow], roster: &[Student]) {
    let mut indexes_by_id: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        if row.is_counted && !row.student.id.is_empty() {
            let student = row.roster_index.map_or(&row.student, |index| &roster[index]);
            indexes_by_id.entry(student.id.clone()).or_default().push(index);
        }
    }
    for indexes in indexes_by_id.values().filter(|indexes| indexes.len() > 1) {
        for &index in indexes {
            rows[index].status = GradeStatus::Duplicate;
            rows[index].is_counted = false;
        }
        for index in select_best_submissions(rows, indexes) {
            rows[index].is_counted = true;
            rows[index].notes.insert(0, msg!("grade-best-submission", count = indexes.len()));
        }
    }
}

/// Returns the index of each student's best row among `indexes`, whose rows share a student id.
fn select_best_submissions(rows: &[GradeRow], indexes: &[usize]) -> Vec<usize> {
    let mut ranked_indexes = indexes.to_vec();
    ranked_indexes.sort_by_key(|&index| rank_submission(&rows[index]));
    // Without a roster entry, only their names distinguish two students who have one id.
    let mut best_by_name_key: HashMap<Vec<char>, Vec<usize>> = HashMap::new();
    for index in ranked_indexes.into_iter().rev() {
        let GradeRow { student, roster_index, .. } = &rows[index];
        let name_key = compute_name_key(&student.name);
        if !best_by_name_key.is_empty() && (roster_index.is_some() || name_key.is_empty()) {
            continue;
        }
        let best_indexes = best_by_name_key.entry(name_key).or_default();
        let has_same_name =
            |&best_index: &usize| rows[best_index].student.matches_name(&student.name);
        if !best_indexes.iter().any(has_same_name) {
            best_indexes.push(index);
        }
    }
    best_by_name_key.into_values().flatten().collect()
}
