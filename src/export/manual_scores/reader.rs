//! Comparing each row in the sheet of grades with its computed row in the sheet of files.

use std::collections::{HashMap, HashSet};

use super::cells::{RowCells, SheetCells, get_points, get_text, get_value};
use super::sheets::{GradeSheets, GradeTable};
use super::translations::RowLabels;
use crate::export::formula::{format_column, split_formula};
use crate::export::grades::FIRST_QUESTION_COLUMN;
use crate::export::question_matcher::{CurrentQuestion, match_questions};
use crate::grading::roster::normalize_id;
use crate::grading::{Gradebook, ManualRow, ManualScore, ManualValue, ScoredWork};
use crate::lesson::{QuestionKind, Student, convert_to_points};
use crate::view::Localizer;

/// Points have two decimals, so a smaller difference is a rounding error.
const POINTS_TOLERANCE: f64 = 1e-6;

/// The differences between a workbook and its generated contents.
#[derive(Default)]
pub struct WorkbookEdits {
    pub rows: Vec<ManualRow>,
    /// The number of manual scores in `rows`, including totals.
    pub score_count: usize,
    /// Whether there are edits that `rows` cannot preserve, such as an added column.
    pub has_other_edits: bool,
}

/// Returns the edits in `sheets`, with each score under its question in `gradebook`, or `None` if
/// `sheets` are not a gradebook. `localizer` has the variable names that question texts mention.
pub fn read_manual_scores(
    sheets: &[SheetCells],
    gradebook: &Gradebook,
    localizer: &Localizer,
) -> Option<WorkbookEdits> {
    let sheets = GradeSheets::from_sheets(sheets)?;
    let reader = WorkbookReader::new(&sheets, gradebook, localizer);
    let has_other_edits = sheets.has_added_cells() || reader.has_scores_in_files_sheet();
    let mut edits = WorkbookEdits { has_other_edits, ..WorkbookEdits::default() };
    for cells in sheets.grades.rows {
        reader.read_row(&reader.join_row(cells), &mut edits);
    }
    Some(edits)
}

/// The sheets of one workbook, indexed by file name, and their relation to the current lesson.
struct WorkbookReader<'a> {
    grades: &'a GradeTable<'a>,
    files: &'a GradeTable<'a>,
    /// The rows of `files`, by file name.
    computed_rows: HashMap<&'a str, &'a RowCells>,
    /// By file name and by the text of the question's number.
    written_answers: HashMap<(&'a str, String), &'a str>,
    /// The questions that the lesson still has, by their index in the workbook.
    current_questions: HashMap<usize, CurrentQuestion<'a>>,
    /// The number of leading columns that a formula may refer to: 0 if any question has moved.
    stable_column_count: usize,
    labels: RowLabels,
    /// The normalized id and the name of each student on the roster.
    roster_students: HashSet<(&'a str, &'a str)>,
    lesson_max_points: f64,
}

/// A row in the sheet of grades, joined with the row for the same file in the sheet of files.
struct JoinedRow<'a> {
    cells: &'a RowCells,
    file_name: &'a str,
    note: &'a str,
    computed_cells: Option<&'a RowCells>,
    /// The points from which `cells` started: `computed_cells`, unless the file has a name mismatch.
    /// Such a file's points are only in the sheet of files.
    baseline: Option<&'a RowCells>,
    /// The checksum of each question, separated by spaces. `None` if the workbook has none.
    checksums: Option<&'a str>,
}

impl JoinedRow<'_> {
    /// Returns whether the row names a file that the sheet of files no longer has.
    fn is_baseline_missing(&self) -> bool {
        !self.file_name.is_empty() && self.computed_cells.is_none()
    }
}

/// The two values that one row has for one question.
struct QuestionValues {
    /// The manually entered value, or a copy of `computed` if there is none.
    entered: Option<ManualValue>,
    computed: Option<ManualValue>,
}

impl<'a> WorkbookReader<'a> {
    fn new(sheets: &'a GradeSheets, gradebook: &Gradebook<'a>, localizer: &Localizer) -> Self {
        let GradeSheets { grades, files, .. } = sheets;
        let current_questions =
            match_questions(sheets.collect_question_texts(), gradebook, localizer);
        let question_count = gradebook.lesson.iter_questions().count();
        let is_unmoved = |index: usize| {
            grades.question_columns.get(&index) == Some(&(FIRST_QUESTION_COLUMN + index))
                && current_questions.get(&index).is_some_and(|question| question.index == index)
        };
        let is_same_layout =
            grades.question_columns.len() == question_count && (0..question_count).all(is_unmoved);
        let stable_column_count =
            if is_same_layout { FIRST_QUESTION_COLUMN + question_count } else { 0 };
        let computed_rows = files.rows.iter().map(|row| (get_text(row, files.file_column), row));
        let roster = gradebook.roster.unwrap_or_default();
        Self {
            grades,
            files,
            computed_rows: computed_rows.collect(),
            written_answers: sheets.collect_written_answers(),
            current_questions,
            stable_column_count,
            labels: RowLabels::new(grades.question_columns.keys().copied()),
            roster_students: roster
                .iter()
                .map(|student| (normalize_id(&student.id), &*student.name))
                .collect(),
            lesson_max_points: convert_to_points(gradebook.lesson.sum_max_centipoints()),
        }
    }

    /// Returns the free-text answer in `file_name` to the question at `old_index` in the workbook.
    fn find_written_answer(&self, file_name: &'a str, old_index: usize) -> Option<&'a str> {
        self.written_answers.get(&(file_name, (old_index + 1).to_string())).copied()
    }

    /// Returns whether the teacher has scored a free-text answer in the sheet of files. Such a score
    /// is lost if its file is not counted, since that file has no row in the sheet of grades.
    fn has_scores_in_files_sheet(&self) -> bool {
        self.current_questions.iter().any(|(&old_index, question)| {
            let has_score = |row: &'a RowCells| {
                let file_name = get_text(row, self.files.file_column);
                self.find_written_answer(file_name, old_index).is_some()
                    && self.files.get_score(row, old_index).is_some()
            };
            matches!(question.kind, QuestionKind::FreeText) && self.files.rows.iter().any(has_score)
        })
    }

    fn join_row(&self, cells: &'a RowCells) -> JoinedRow<'a> {
        let file_name = get_text(cells, self.grades.file_column);
        let computed_cells =
            if file_name.is_empty() { None } else { self.computed_rows.get(file_name).copied() };
        let get_computed_text =
            |column: usize| computed_cells.map_or("", |cells| get_text(cells, column));
        let status = get_computed_text(self.files.status_column);
        let is_name_mismatch = self.labels.name_mismatch_status.matches_text(status);
        JoinedRow {
            cells,
            file_name,
            note: get_text(cells, self.grades.note_column),
            computed_cells,
            baseline: if is_name_mismatch { None } else { computed_cells },
            checksums: self.files.checksums_column.map(get_computed_text),
        }
    }

    /// Adds the teacher's changes in `row` to `edits`.
    fn read_row(&self, row: &JoinedRow<'a>, edits: &mut WorkbookEdits) {
        let id = get_text(row.cells, self.grades.id_column);
        let name = get_text(row.cells, self.grades.name_column);
        let mut manual_row = ManualRow {
            student: Student::new(id, name),
            file_name: row.file_name.to_owned(),
            ..ManualRow::default()
        };
        let mut computed_sum: Option<f64> = None;
        for (&old_index, &column) in &self.grades.question_columns {
            let QuestionValues { entered, computed } = self.read_question_values(row, old_index);
            let computed_points = computed.as_ref().and_then(ManualValue::get_points);
            if let Some(points) = computed_points {
                *computed_sum.get_or_insert(0.0) += points;
            }
            let formula = self.read_formula(row.cells, column, edits);
            if formula.is_none() && entered == computed {
                continue;
            }
            if let Some(value) = formula.or(entered)
                && let Some(question) = self.current_questions.get(&old_index)
            {
                let work = self.identify_question_work(row, old_index, computed_points);
                manual_row.scores.insert(question.index, ManualScore { value, work });
            } else {
                // The teacher has cleared a computed score, or the question was removed.
                edits.has_other_edits = true;
            }
        }
        if let Some(value) = self.read_total(row, edits) {
            let work = self.identify_total_work(row, computed_sum);
            manual_row.total = Some(ManualScore { value, work });
        }
        edits.has_other_edits |= self.has_edited_note(row) || self.has_edited_labels(row);

        let score_count = manual_row.scores.len() + usize::from(manual_row.total.is_some());
        if score_count == 0 {
            return;
        }
        if manual_row.student == Student::default() && row.file_name.is_empty() {
            // The row belongs to no student: it may hold averages, for example.
            edits.has_other_edits = true;
        } else {
            edits.score_count += score_count;
            edits.rows.push(manual_row);
        }
    }

    /// Returns the values in `row` for the question at `old_index` in the workbook.
    fn read_question_values(&self, row: &JoinedRow<'a>, old_index: usize) -> QuestionValues {
        let grades_value = self.grades.get_score(row.cells, old_index);
        let files_value = row.baseline.and_then(|cells| self.files.get_score(cells, old_index));
        let has_written_answer = self.find_written_answer(row.file_name, old_index).is_some();
        let question = self.current_questions.get(&old_index);
        let is_deferred = question.is_some_and(|question| question.kind.has_deferred_grading());
        // The teacher may have entered a pending score into the sheet of files. Free text never has
        // a computed score.
        let is_entered_in_files_sheet = (has_written_answer && files_value == grades_value)
            || (is_deferred && grades_value.is_none());
        if is_entered_in_files_sheet {
            QuestionValues { entered: files_value, computed: None }
        } else {
            QuestionValues { entered: grades_value, computed: files_value }
        }
    }

    /// Returns the work that the score in `row` for the question at `old_index` was given for.
    fn identify_question_work(
        &self,
        row: &JoinedRow<'a>,
        old_index: usize,
        computed_points: Option<f64>,
    ) -> ScoredWork {
        let is_flagged = self.labels.stale_score_remarks[&old_index].occurs_in(row.note);
        if is_flagged || row.is_baseline_missing() {
            return ScoredWork::Unconfirmed;
        }
        if let Some(answer) = self.find_written_answer(row.file_name, old_index) {
            return ScoredWork::WrittenAnswer(answer.to_owned());
        }
        let checksum = row.checksums.map(|text| text.split(' ').nth(old_index).unwrap_or(""));
        ScoredWork::Computed { points: computed_points, checksum: checksum.map(str::to_owned) }
    }

    /// Returns the work that the total in `row` was given for, whose points were `computed_sum`.
    fn identify_total_work(&self, row: &JoinedRow, computed_sum: Option<f64>) -> ScoredWork {
        if self.labels.stale_total_remark.occurs_in(row.note) || row.is_baseline_missing() {
            return ScoredWork::Unconfirmed;
        }
        let points = computed_sum.map(|sum| (sum * 100.0).round() / 100.0);
        ScoredWork::Computed { points, checksum: row.checksums.map(str::to_owned) }
    }

    /// Returns whether the note of `row` is neither empty nor the computed note. The remarks about
    /// manual scores are ignored, since deleting one is how the teacher confirms a score.
    fn has_edited_note(&self, row: &JoinedRow) -> bool {
        let note = self.labels.strip_remarks(row.note);
        let computed_note =
            row.computed_cells.map_or("", |cells| get_text(cells, self.files.note_column));
        !note.is_empty() && note != self.labels.strip_remarks(computed_note)
    }

    /// Returns whether the teacher has changed the id, name, maximum score or status of `row`.
    fn has_edited_labels(&self, row: &JoinedRow) -> bool {
        let Self { grades, files, labels, .. } = self;
        let status = get_text(row.cells, grades.status_column);
        let is_status_unchanged = match row.computed_cells {
            Some(computed_cells) => status == get_text(computed_cells, files.status_column),
            None => labels.missing_status.matches_text(status),
        };
        if !is_status_unchanged {
            return true;
        }
        let id = normalize_id(get_text(row.cells, grades.id_column));
        let name = get_text(row.cells, grades.name_column);
        if let Some(baseline) = row.baseline {
            let max_score = get_text(row.cells, grades.max_score_column);
            return id != normalize_id(get_text(baseline, files.id_column))
                || name != get_text(baseline, files.name_column)
                || max_score != get_text(baseline, files.max_score_column);
        }
        // Any other row is for a student on the roster, or only preserves an earlier run's scores.
        let is_recognized_student = self.roster_students.contains(&(id, name))
            || labels.orphaned_row_remark.occurs_in(row.note);
        !is_recognized_student
            || get_points(row.cells, grades.max_score_column) != Some(self.lesson_max_points)
    }

    /// Returns the formula in `column` of `cells` if it is valid in the new workbook. Any other
    /// formula is replaced by its result, which sets `edits.has_other_edits`.
    fn read_formula(
        &self,
        cells: &RowCells,
        column: usize,
        edits: &mut WorkbookEdits,
    ) -> Option<ManualValue> {
        let cell = cells.get(&column)?;
        let formula = cell.formula.as_deref()?;
        let Some(parts) = split_formula(formula, cell.row_number, self.stable_column_count) else {
            edits.has_other_edits = true;
            return None;
        };
        Some(ManualValue::Formula { parts, result: get_points(cells, column) })
    }

    /// Returns the total in `row`, unless it is the sum of its questions or the computed total.
    fn read_total(&self, row: &JoinedRow, edits: &mut WorkbookEdits) -> Option<ManualValue> {
        let column = self.grades.score_column;
        let cell = row.cells.get(&column)?;
        if let Some(formula) = &cell.formula {
            if self.is_generated_sum(formula, cell.row_number) {
                return None;
            }
            let formula = self.read_formula(row.cells, column, edits);
            return formula.or_else(|| get_value(row.cells, column));
        }
        let total_value = get_value(row.cells, column)?;
        let ManualValue::Points(points) = total_value else { return Some(total_value) };
        let question_columns = self.grades.question_columns.values();
        let scores = question_columns.filter_map(|&column| get_points(row.cells, column));
        let question_sum = scores.reduce(|sum, score| sum + score);
        let computed_total =
            row.baseline.and_then(|baseline| get_points(baseline, self.files.score_column));
        let equals_total = |expected: f64| (expected - points).abs() < POINTS_TOLERANCE;
        if question_sum.is_some_and(equals_total) || computed_total.is_some_and(equals_total) {
            return None;
        }
        Some(total_value)
    }

    /// Returns whether `formula` is the sum of all questions in row `row_number`.
    fn is_generated_sum(&self, formula: &str, row_number: u32) -> bool {
        let format_cell = |column: Option<&usize>| {
            format!("{}{row_number}", format_column(column.copied().unwrap_or(0)))
        };
        let first_cell = format_cell(self.grades.question_columns.values().min());
        let last_cell = format_cell(self.grades.question_columns.values().max());
        formula == format!("SUM({first_cell}:{last_cell})")
            || (first_cell == last_cell && formula == format!("SUM({first_cell})"))
    }
}
