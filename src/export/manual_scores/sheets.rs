//! Locating the generated sheets and columns in a workbook that the teacher may have rearranged.

use std::collections::{BTreeMap, HashMap};

use super::cells::{RowCells, SheetCells, get_text, get_value};
use super::translations::Translations;
use crate::grading::ManualValue;
use crate::i18n::{Message, msg};

/// The teacher may insert a title above the headings.
const MAX_TITLE_ROWS: usize = 20;

/// The sheets of grades, questions and files. That of answers is optional.
const REQUIRED_SHEET_COUNT: usize = 3;

/// The columns of the sheet of grades other than its questions.
const FIXED_COLUMN_COUNT: usize = 7;
const QUESTIONS_COLUMN_COUNT: usize = 6;
const ANSWERS_COLUMN_COUNT: usize = 5;

/// In the sheet of questions.
const QUESTION_NUMBER_COLUMN: usize = 0;
const QUESTION_TEXT_COLUMN: usize = 1;

/// The index for a column that the teacher has deleted. No row has a cell there.
const ABSENT_COLUMN: usize = usize::MAX;

/// The generated sheets of one workbook.
pub(super) struct GradeSheets<'a> {
    pub grades: GradeTable<'a>,
    pub files: GradeTable<'a>,
    questions: &'a SheetCells,
    answers: Option<&'a SheetCells>,
    /// The number of all sheets, including any that the teacher has added.
    sheet_count: usize,
}

impl<'a> GradeSheets<'a> {
    /// Returns `None` if `sheets` lack a sheet or a column that is needed to detect manual scores.
    pub fn from_sheets(sheets: &'a [SheetCells]) -> Option<Self> {
        let files = GradeTable::parse(find_sheet(sheets, msg!("gradebook-files"))?)?;
        let grades = match find_sheet(sheets, msg!("gradebook-grades")) {
            Some(sheet) => GradeTable::parse(sheet)?,
            // The teacher may have renamed it.
            None => sheets
                .iter()
                .filter(|sheet| sheet.name != files.sheet.name)
                .find_map(GradeTable::parse)?,
        };
        // Without the file names, a manual score cannot be distinguished from a computed one.
        if grades.file_column == ABSENT_COLUMN {
            return None;
        }
        Some(Self {
            grades,
            files,
            questions: find_sheet(sheets, msg!("gradebook-questions"))?,
            answers: find_sheet(sheets, msg!("gradebook-answers")),
            sheet_count: sheets.len(),
        })
    }

    /// Returns whether the teacher has added a sheet, a column or a title.
    pub fn has_added_cells(&self) -> bool {
        self.sheet_count > REQUIRED_SHEET_COUNT + usize::from(self.answers.is_some())
            || self.grades.has_added_cells()
            || self.files.has_added_cells()
            || self.questions.is_wider_than(QUESTIONS_COLUMN_COUNT)
            || self.answers.is_some_and(|sheet| sheet.is_wider_than(ANSWERS_COLUMN_COUNT))
    }

    /// Returns the text of each question, by its index in the workbook.
    pub fn collect_question_texts(&self) -> BTreeMap<usize, &'a str> {
        let mut texts: BTreeMap<usize, &str> = BTreeMap::new();
        for row in &self.questions.rows {
            if let Ok(question_number @ 1..) =
                get_text(row, QUESTION_NUMBER_COLUMN).parse::<usize>()
            {
                texts.insert(question_number - 1, get_text(row, QUESTION_TEXT_COLUMN));
            }
        }
        texts
    }

    /// Returns the free-text answers, by file name and by the text of the question's number.
    pub fn collect_written_answers(&self) -> HashMap<(&'a str, String), &'a str> {
        let mut answers = HashMap::new();
        if let Some(sheet) = self.answers
            && let Some((headings, rows)) = sheet.rows.split_first()
            && let Some(file_column) = find_column(headings, msg!("gradebook-file"))
            && let Some(number_column) = find_column(headings, msg!("gradebook-number"))
            && let Some(answer_column) = find_column(headings, msg!("gradebook-answer"))
        {
            for row in rows {
                let key = (get_text(row, file_column), get_text(row, number_column).to_owned());
                answers.insert(key, get_text(row, answer_column));
            }
        }
        answers
    }
}

/// The sheet of grades or of files, with the indexes of its columns.
pub(super) struct GradeTable<'a> {
    sheet: &'a SheetCells,
    /// The rows below the headings.
    pub rows: &'a [RowCells],
    pub id_column: usize,
    pub name_column: usize,
    pub score_column: usize,
    pub max_score_column: usize,
    pub status_column: usize,
    pub file_column: usize,
    pub note_column: usize,
    /// Only in the sheet of files, and not in a workbook from an earlier release.
    pub checksums_column: Option<usize>,
    /// By the index of the question in the workbook.
    pub question_columns: BTreeMap<usize, usize>,
}

impl<'a> GradeTable<'a> {
    /// Returns `None` if `sheet` lacks the heading of the id or of the score.
    fn parse(sheet: &'a SheetCells) -> Option<Self> {
        let mut first_rows = sheet.rows.iter().take(MAX_TITLE_ROWS + 1);
        let headings_index =
            first_rows.position(|row| find_column(row, msg!("sheet-id")).is_some())?;
        let headings = &sheet.rows[headings_index];
        let find_optional_column =
            |heading: Message| find_column(headings, heading).unwrap_or(ABSENT_COLUMN);
        Some(Self {
            sheet,
            rows: &sheet.rows[headings_index + 1..],
            id_column: find_column(headings, msg!("sheet-id"))?,
            name_column: find_optional_column(msg!("sheet-name")),
            score_column: find_column(headings, msg!("gradebook-score"))?,
            max_score_column: find_optional_column(msg!("gradebook-max-score")),
            status_column: find_optional_column(msg!("gradebook-status")),
            file_column: find_optional_column(msg!("gradebook-file")),
            note_column: find_optional_column(msg!("gradebook-note")),
            checksums_column: find_column(headings, msg!("gradebook-checksums")),
            question_columns: find_question_columns(headings),
        })
    }

    /// Returns the value in `row` for the question at `question_index` in the workbook.
    pub fn get_score(&self, row: &RowCells, question_index: usize) -> Option<ManualValue> {
        get_value(row, *self.question_columns.get(&question_index)?)
    }

    /// Returns whether the teacher has added a title or a column.
    fn has_added_cells(&self) -> bool {
        let has_title = self.rows.len() + 1 < self.sheet.rows.len();
        let generated_column_count = FIXED_COLUMN_COUNT
            + self.question_columns.len()
            + usize::from(self.checksums_column.is_some());
        has_title || self.sheet.is_wider_than(generated_column_count)
    }
}

fn find_sheet(sheets: &[SheetCells], name: Message) -> Option<&SheetCells> {
    let translations = Translations::new(name);
    sheets.iter().find(|sheet| translations.matches_text(&sheet.name))
}

/// Returns the index of the first column that has `heading` in the row `headings`.
fn find_column(headings: &RowCells, heading: Message) -> Option<usize> {
    let translations = Translations::new(heading);
    headings.keys().copied().find(|&column| translations.matches_text(get_text(headings, column)))
}

/// Returns the first column for each question in the row `headings`, by the question's index.
fn find_question_columns(headings: &RowCells) -> BTreeMap<usize, usize> {
    let mut columns: BTreeMap<usize, usize> = BTreeMap::new();
    for (&column, cell) in headings {
        let digits = cell.text.trim_matches(|character: char| !character.is_ascii_digit());
        if let Ok(question_number @ 1..) = digits.parse::<usize>()
            && Translations::new(msg!("gradebook-question", number = question_number))
                .matches_text(&cell.text)
        {
            columns.entry(question_number - 1).or_insert(column);
        }
    }
    columns
}
