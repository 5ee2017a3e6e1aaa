//! A gradebook as the sheets of a workbook. `export/manual_scores/` reads them back.

use std::ops::Range;

use super::fields::{
    build_row_notes, compute_total, describe_status, format_question_text, get_file_name,
    get_question_points, list_written_answers,
};
use crate::export::sheet::{SpreadsheetValue, WorkbookSheet};
use crate::grading::{GradeRow, Gradebook, ManualValue, QuestionStatistics};
use crate::i18n::{Lang, msg};
use crate::lesson::{Grade, QuestionKind, convert_to_points};
use crate::view::Localizer;

/// The languages in which an earlier run may have written a workbook.
pub const WORKBOOK_LANGUAGES: [Lang; 2] = [Lang::En, Lang::Zh];

/// The id, name, score, maximum score and status come before the questions.
pub const FIRST_QUESTION_COLUMN: usize = 5;
const SCORE_COLUMN: usize = 2;

/// A sum is rounded to millionths, which removes floating-point error.
const SUM_PRECISION: f64 = 1e6;

impl From<&ManualValue> for SpreadsheetValue {
    fn from(value: &ManualValue) -> Self {
        match value {
            ManualValue::Points(points) => Self::Number(*points),
            ManualValue::Text(text) => Self::Text(text.clone()),
            ManualValue::Formula { parts, result } => {
                Self::Formula { parts: parts.clone(), result: *result }
            }
        }
    }
}

/// Returns the sheets of grades, questions and files, and of free-text answers if there are any.
pub fn build_grade_sheets(gradebook: &Gradebook, localizer: &Localizer) -> Vec<WorkbookSheet> {
    let question_count = gradebook.lesson.iter_questions().count();
    let builder = SheetBuilder { gradebook, localizer, question_count };
    let mut sheets = vec![
        builder.build_grades_sheet(),
        builder.build_questions_sheet(),
        builder.build_files_sheet(),
    ];
    let answers_sheet = builder.build_answers_sheet();
    if !answers_sheet.rows.is_empty() {
        sheets.push(answers_sheet);
    }
    sheets
}

struct SheetBuilder<'a> {
    gradebook: &'a Gradebook<'a>,
    localizer: &'a Localizer,
    question_count: usize,
}

impl SheetBuilder<'_> {
    /// Returns the sheet with one row for each student. Only this sheet has the manual scores.
    fn build_grades_sheet(&self) -> WorkbookSheet {
        let mut rows: Vec<Vec<SpreadsheetValue>> = Vec::new();
        for index in self.gradebook.list_student_rows() {
            let row = &self.gradebook.rows[index];
            let mut cells = if row.is_counted {
                self.build_row_cells(row, &row.student.name, row.grade())
            } else {
                self.build_row_cells(row, self.get_roster_name(row), None)
            };
            self.insert_manual_scores(&mut cells, row);
            rows.push(cells);
        }
        let name = self.localizer.format_unquoted(&msg!("gradebook-grades"));
        WorkbookSheet { name, headings: self.build_grade_headings(), rows }
    }

    /// Returns the sheet with one row for each file. It has only computed values, and so is the
    /// baseline against which a later run detects manual scores.
    fn build_files_sheet(&self) -> WorkbookSheet {
        let mut rows: Vec<Vec<SpreadsheetValue>> = Vec::new();
        for row in &self.gradebook.rows {
            let Some(file) = row.graded_file else { continue };
            let mut cells = self.build_row_cells(row, &row.student.name, row.grade());
            cells.push(file.checksums.join(" ").into());
            rows.push(cells);
        }
        let mut headings = self.build_grade_headings();
        headings.push(self.localizer.format_unquoted(&msg!("gradebook-checksums")));
        let name = self.localizer.format_unquoted(&msg!("gradebook-files"));
        WorkbookSheet { name, headings, rows }
    }

    /// Returns the headings that the sheets of grades and of files share.
    fn build_grade_headings(&self) -> Vec<String> {
        let mut headings = vec![
            msg!("sheet-id"),
            msg!("sheet-name"),
            msg!("gradebook-score"),
            msg!("gradebook-max-score"),
            msg!("gradebook-status"),
        ];
        headings.extend(
            (1..=self.question_count)
                .map(|question_number| msg!("gradebook-question", number = question_number)),
        );
        headings.extend([msg!("gradebook-file"), msg!("gradebook-note")]);
        headings.iter().map(|heading| self.localizer.format_unquoted(heading)).collect()
    }

    /// Returns the name in the roster entry of `row`, or else the submitted name.
    fn get_roster_name<'r>(&'r self, row: &'r GradeRow) -> &'r str {
        match (self.gradebook.roster, row.roster_index) {
            (Some(roster), Some(index)) => &roster[index].name,
            _ => &row.student.name,
        }
    }

    fn get_question_columns(&self) -> Range<usize> {
        FIRST_QUESTION_COLUMN..FIRST_QUESTION_COLUMN + self.question_count
    }

    /// Returns the cells of `row`, showing `name` and the points of `grade`.
    fn build_row_cells(
        &self,
        row: &GradeRow,
        name: &str,
        grade: Option<&Grade>,
    ) -> Vec<SpreadsheetValue> {
        let (points, max_points) = compute_total(self.gradebook, grade);
        let total_cell = match points {
            // A formula updates the total when the teacher enters the pending scores.
            Some(value) if grade.is_some_and(Grade::has_pending_scores) => {
                SpreadsheetValue::Sum { columns: self.get_question_columns(), value }
            }
            _ => points.into(),
        };
        let leading_cells: [SpreadsheetValue; FIRST_QUESTION_COLUMN] = [
            row.student.id.clone().into(),
            name.to_owned().into(),
            total_cell,
            SpreadsheetValue::Number(max_points),
            self.localizer.format_unquoted(&describe_status(row.status)).into(),
        ];
        let mut cells = Vec::from(leading_cells);
        for index in 0..self.question_count {
            cells.push(grade.and_then(|grade| get_question_points(grade, index)).into());
        }
        cells.push(get_file_name(row).to_owned().into());
        cells.push(build_row_notes(row, self.localizer).join(" ").into());
        cells
    }

    /// Overwrites `cells` with the manual scores of `row`, and updates the total.
    fn insert_manual_scores(&self, cells: &mut [SpreadsheetValue], row: &GradeRow) {
        for (index, score) in &row.manual.scores {
            cells[FIRST_QUESTION_COLUMN + index] = (&score.value).into();
        }
        if let Some(manual_total) = &row.manual.total {
            cells[SCORE_COLUMN] = (&manual_total.value).into();
        } else if !row.manual.scores.is_empty() {
            let get_points = |cell: &SpreadsheetValue| match cell {
                SpreadsheetValue::Number(points)
                | SpreadsheetValue::Formula { result: Some(points), .. } => *points,
                _ => 0.0,
            };
            let points_sum: f64 = cells[self.get_question_columns()].iter().map(get_points).sum();
            let value = (points_sum * SUM_PRECISION).round() / SUM_PRECISION;
            cells[SCORE_COLUMN] =
                SpreadsheetValue::Sum { columns: self.get_question_columns(), value };
        }
    }

    /// Returns the sheet with the text and statistics of each question.
    fn build_questions_sheet(&self) -> WorkbookSheet {
        let mut rows: Vec<Vec<SpreadsheetValue>> = Vec::new();
        for (index, (page_index, question)) in self.gradebook.lesson.iter_questions().enumerate() {
            let mut cells = vec![
                SpreadsheetValue::Number((index + 1) as f64),
                format_question_text(self.gradebook, page_index, self.localizer).into(),
                SpreadsheetValue::Number(convert_to_points(question.max_centipoints)),
            ];
            let QuestionStatistics { graded_count, missed_count } =
                self.gradebook.compute_question_statistics(index);
            if graded_count > 0 && !matches!(question.kind, QuestionKind::FreeText) {
                let grades = self.gradebook.iter_counted_grades();
                let points_sum: f64 =
                    grades.filter_map(|grade| get_question_points(grade, index)).sum();
                let mean_points = (100.0 * points_sum / graded_count as f64).round() / 100.0;
                cells.push(SpreadsheetValue::Number(graded_count as f64));
                cells.push(SpreadsheetValue::Number((graded_count - missed_count) as f64));
                cells.push(SpreadsheetValue::Number(mean_points));
            }
            rows.push(cells);
        }
        let headings = [
            msg!("gradebook-number"),
            msg!("gradebook-question-text"),
            msg!("gradebook-points"),
            msg!("gradebook-scored-count"),
            msg!("gradebook-first-attempt"),
            msg!("gradebook-mean-score"),
        ];
        WorkbookSheet {
            name: self.localizer.format_message(&msg!("gradebook-questions")),
            headings: headings.map(|heading| self.localizer.format_message(&heading)).into(),
            rows,
        }
    }

    /// Returns the sheet with one row for each free-text answer.
    fn build_answers_sheet(&self) -> WorkbookSheet {
        let mut rows: Vec<Vec<SpreadsheetValue>> = Vec::new();
        for row in &self.gradebook.rows {
            for answer in list_written_answers(self.gradebook, row) {
                rows.push(vec![
                    row.student.id.clone().into(),
                    row.student.name.clone().into(),
                    SpreadsheetValue::Number(answer.question_number as f64),
                    answer.text.to_owned().into(),
                    get_file_name(row).to_owned().into(),
                ]);
            }
        }
        let headings = [
            msg!("sheet-id"),
            msg!("sheet-name"),
            msg!("gradebook-number"),
            msg!("gradebook-answer"),
            msg!("gradebook-file"),
        ];
        WorkbookSheet {
            name: self.localizer.format_unquoted(&msg!("gradebook-answers")),
            headings: headings.map(|heading| self.localizer.format_unquoted(&heading)).into(),
            rows,
        }
    }
}
