//! A gradebook as a table of text, with fixed English headings.

use super::fields::{
    build_row_notes, compute_total, get_file_name, get_question_points, list_written_answers,
};
use crate::export::sheet::TextTable;
use crate::grading::{GradeRow, Gradebook};
use crate::view::Localizer;

/// The columns before the questions.
const LEADING_HEADINGS: [&str; 7] =
    ["id", "name", "score", "out_of", "status", "hints", "wrong_tries"];

/// The columns after the questions.
const TRAILING_HEADINGS: [&str; 2] = ["file", "note"];

/// Returns one row for each file, and then one for each student who has submitted nothing.
pub fn build_grade_table(gradebook: &Gradebook, localizer: &Localizer) -> TextTable {
    let question_count = gradebook.lesson.iter_questions().count();
    let mut headings = Vec::from(LEADING_HEADINGS.map(str::to_owned));
    headings.extend((1..=question_count).map(|question_number| format!("q{question_number}")));
    headings.extend(TRAILING_HEADINGS.map(str::to_owned));
    let mut rows = vec![headings];
    for row in &gradebook.rows {
        rows.push(format_row(gradebook, row, localizer));
    }
    TextTable(rows)
}

fn format_row(gradebook: &Gradebook, row: &GradeRow, localizer: &Localizer) -> Vec<String> {
    let format_points = |points: Option<f64>| points.map_or_default(|points| points.to_string());
    let grade = row.grade();
    let (points, max_points) = compute_total(gradebook, grade);
    let mut cells = vec![
        row.student.id.clone(),
        row.student.name.clone(),
        format_points(points),
        max_points.to_string(),
        row.status.id().to_owned(),
    ];
    if let Some(grade) = grade
        && points.is_some()
    {
        let hint_count: usize =
            grade.scores.iter().map(|score| usize::from(score.hint_count)).sum();
        let wrong_attempt_count: usize =
            grade.scores.iter().map(|score| score.wrong_attempt_count).sum();
        cells.extend([hint_count.to_string(), wrong_attempt_count.to_string()]);
    } else {
        cells.extend([String::new(), String::new()]);
    }
    for index in 0..gradebook.lesson.iter_questions().count() {
        cells.push(format_points(grade.and_then(|grade| get_question_points(grade, index))));
    }
    let mut notes = build_row_notes(row, localizer);
    for answer in list_written_answers(gradebook, row) {
        notes.push(format!("q{}: {}", answer.question_number, answer.text));
    }
    cells.extend([get_file_name(row).to_owned(), notes.join(" ")]);
    cells
}
