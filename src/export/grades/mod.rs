//! A gradebook as a CSV table for scripts, as a workbook for the teacher, and as a summary.

mod csv_table;
mod fields;
mod summary;
mod workbook;

pub use csv_table::build_grade_table;
pub(super) use fields::{
    compute_total, describe_stale_score, describe_status, format_question_text,
};
pub use summary::summarize_grades;
pub use workbook::build_grade_sheets;
pub(super) use workbook::{FIRST_QUESTION_COLUMN, WORKBOOK_LANGUAGES};
