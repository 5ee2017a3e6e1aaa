//! Encoding sheets as an `.xlsx` file.

use rust_xlsxwriter::utility::cell_range;
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet, XlsxError};
use unicode_width::UnicodeWidthStr;

use crate::export::{SpreadsheetValue, WorkbookSheet};
use crate::i18n::sanitize_char;

/// Longer text is truncated. Excel allows 32,767 UTF-16 code units, and a character may need two.
const MAX_CELL_CHARS: usize = 16_000;

/// In widths of a digit.
const MIN_COLUMN_WIDTH: usize = 8;
const MAX_COLUMN_WIDTH: usize = 60;
const COLUMN_PADDING: usize = 3;

/// The number format with which a spreadsheet keeps a cell as text, even after an edit.
const TEXT_NUMBER_FORMAT: &str = "@";

/// Returns the bytes of an `.xlsx` file with `sheets`.
pub fn encode_workbook(sheets: &[WorkbookSheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        write_sheet(workbook.add_worksheet(), sheet)?;
    }
    workbook.save_to_buffer()
}

/// Fills the empty `worksheet` from `sheet`, with a frozen row of headings.
fn write_sheet(worksheet: &mut Worksheet, sheet: &WorkbookSheet) -> Result<(), XlsxError> {
    let heading_format = Format::new().set_bold();
    let text_format = Format::new().set_num_format(TEXT_NUMBER_FORMAT);
    worksheet.set_name(&sheet.name)?;
    // A spreadsheet calculates a formula with an empty result when it opens the file.
    worksheet.set_formula_result_default("");
    worksheet.write_row_with_format(0, 0, &sheet.headings, &heading_format)?;
    worksheet.set_freeze_panes(1, 0)?;
    for (values, row_index) in sheet.rows.iter().zip(1..) {
        for (value, column) in values.iter().zip(0..) {
            write_cell(worksheet, row_index, column, value, &text_format)?;
        }
    }
    for column in 0..sheet.headings.len() {
        worksheet.set_column_width(column as u16, compute_column_width(sheet, column) as f64)?;
    }
    Ok(())
}

/// Writes `value` at `row_index` and `column`, which are zero-based. Text gets `text_format`.
fn write_cell(
    worksheet: &mut Worksheet,
    row_index: u32,
    column: u16,
    value: &SpreadsheetValue,
    text_format: &Format,
) -> Result<(), XlsxError> {
    match value {
        SpreadsheetValue::Blank => {}
        SpreadsheetValue::Number(number) => {
            worksheet.write_number(row_index, column, *number)?;
        }
        SpreadsheetValue::Text(text) => {
            let text: String = text.chars().take(MAX_CELL_CHARS).map(sanitize_char).collect();
            worksheet.write_string_with_format(row_index, column, text, text_format)?;
        }
        SpreadsheetValue::Formula { parts, result } => {
            let formula = Formula::new(parts.join(&(row_index + 1).to_string()));
            let result = result.map_or_default(|result| result.to_string());
            worksheet.write_formula(row_index, column, formula.set_result(result))?;
        }
        SpreadsheetValue::Sum { columns, value } => {
            let last_column = columns.end as u16 - 1;
            let range = cell_range(row_index, columns.start as u16, row_index, last_column);
            let formula = Formula::new(format!("SUM({range})")).set_result(value.to_string());
            worksheet.write_formula(row_index, column, formula)?;
        }
    }
    Ok(())
}

/// Returns the width that fits the text in `column` of `sheet`. The library's autofit is not used,
/// because it measures a Chinese character as no wider than a letter.
fn compute_column_width(sheet: &WorkbookSheet, column: usize) -> usize {
    let mut max_width = sheet.headings[column].width();
    for values in &sheet.rows {
        if let Some(SpreadsheetValue::Text(text)) = values.get(column) {
            max_width = max_width.max(text.width());
        }
    }
    (max_width + COLUMN_PADDING).clamp(MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH)
}
