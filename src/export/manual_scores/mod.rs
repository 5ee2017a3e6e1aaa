//! Reading the teacher's manual edits in a workbook from [`super::build_grade_sheets`].
//!
//! The sheet of files holds the computed values, so a cell in the sheet of grades that differs from
//! it is a manual score. Sheets and columns are found by their headings, in either language.

mod cells;
mod reader;
mod sheets;
mod translations;

pub use cells::{SheetCells, SpreadsheetCell};
pub use reader::read_manual_scores;
