//! The cells of an existing workbook.

use std::collections::BTreeMap;

use crate::grading::ManualValue;
use crate::i18n::normalize_text;

/// A cell that is not empty.
pub struct SpreadsheetCell {
    /// Empty for a formula that has not been calculated.
    pub text: String,
    pub formula: Option<String>,
    /// One-based, as in a formula.
    pub row_number: u32,
}

/// The cells of a row, by column index.
pub(super) type RowCells = BTreeMap<usize, SpreadsheetCell>;

/// One sheet of a workbook, without its empty rows.
pub struct SheetCells {
    pub name: String,
    pub rows: Vec<RowCells>,
}

impl SheetCells {
    /// Returns whether there is a cell beyond the first `column_count` columns.
    pub(super) fn is_wider_than(&self, column_count: usize) -> bool {
        self.rows.iter().any(|row| row.range(column_count..).next().is_some())
    }
}

/// Returns the trimmed text in `column` of `row`, which is empty if there is no such cell.
pub(super) fn get_text(row: &RowCells, column: usize) -> &str {
    row.get(&column).map_or("", |cell| cell.text.trim())
}

/// Returns the value in `column` of `row`, or `None` if it is blank. A formula gives its result, or
/// its source as text if it has not been calculated.
pub(super) fn get_value(row: &RowCells, column: usize) -> Option<ManualValue> {
    let cell = row.get(&column)?;
    let text = cell.text.trim();
    if let Ok(points) = normalize_text(text).parse::<f64>()
        && points.is_finite()
    {
        return Some(ManualValue::Points(points));
    }
    if !text.is_empty() {
        return Some(ManualValue::Text(text.to_owned()));
    }
    let formula = cell.formula.as_ref()?;
    Some(ManualValue::Text(format!("={formula}")))
}

/// Returns the number in `column` of `row`, or `None` if that cell has none.
pub(super) fn get_points(row: &RowCells, column: usize) -> Option<f64> {
    get_value(row, column)?.get_points()
}
