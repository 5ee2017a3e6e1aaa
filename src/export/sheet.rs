//! Tables as CSV, and as the sheets of a workbook.

use std::ops::Range;

use crate::i18n::{normalize_char, sanitize_char};

/// A row of headings, and then the data rows. In the tables of `check` and `lesson grade` the
/// headings are fixed English words, which scripts depend on.
pub struct TextTable(pub(super) Vec<Vec<String>>);

impl TextTable {
    /// Returns the table of `check --csv`, with one of `rows` for each file.
    pub fn from_check_rows(rows: Vec<Vec<String>>) -> Self {
        let headings = [
            "file",
            "verdict",
            "size",
            "special",
            "convention",
            "bug",
            "note",
            "boards_passed",
            "lines",
        ];
        Self([vec![headings.map(str::to_owned).into()], rows].concat())
    }

    /// Converts the table to a sheet named `name`, in which every cell is text.
    pub fn into_workbook_sheet(self, name: &str) -> WorkbookSheet {
        let mut rows = self.0.into_iter();
        let headings = rows.next().unwrap_or_default();
        WorkbookSheet {
            name: name.to_owned(),
            headings,
            rows: rows.map(|row| row.into_iter().map(SpreadsheetValue::Text).collect()).collect(),
        }
    }

    /// Returns the table as CSV. It starts with a BOM, without which Excel misdecodes Chinese.
    pub fn to_csv(&self) -> String {
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for row in &self.0 {
            writer
                .write_record(row.iter().map(|cell| escape_formula(cell)))
                .expect("every row has one cell for each heading");
        }
        format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
    }
}

/// Returns `cell` without control characters, and with a leading `'` if a spreadsheet would
/// otherwise evaluate it as a formula.
fn escape_formula(cell: &str) -> String {
    let is_formula_prefix =
        |character: char| matches!(normalize_char(character), '=' | '+' | '-' | '@');
    let mut escaped = String::new();
    if cell.trim_start().starts_with(is_formula_prefix) {
        escaped.push('\'');
    }
    escaped.extend(cell.chars().map(sanitize_char));
    escaped
}

/// One sheet of a workbook.
pub struct WorkbookSheet {
    pub name: String,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<SpreadsheetValue>>,
}

/// The value of a cell in a workbook. Text is never interpreted as a number or a formula.
pub enum SpreadsheetValue {
    Blank,
    Text(String),
    Number(f64),
    /// A formula that sums `columns` in its own row. `value` is its cached result.
    Sum {
        columns: Range<usize>,
        value: f64,
    },
    /// A formula that the teacher has entered. Its `parts` are joined with the number of its row.
    Formula {
        parts: Vec<String>,
        result: Option<f64>,
    },
}

impl From<String> for SpreadsheetValue {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Option<f64>> for SpreadsheetValue {
    fn from(number: Option<f64>) -> Self {
        number.map_or(Self::Blank, Self::Number)
    }
}
