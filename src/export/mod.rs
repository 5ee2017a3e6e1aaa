//! File output: images, animations, the HTML player, tables, JSON, worksheets and grades.
//!
//! To add a format to the `export` command, add an `ExportFormat` variant with its extension in
//! `plan.rs`, write it in a file of its own, and call that from `writer.rs`.

mod animation;
mod call_columns;
mod check_report;
mod feedback;
mod formula;
mod grades;
mod json;
mod manual_scores;
mod markdown;
mod plan;
mod player;
#[cfg_attr(target_arch = "wasm32", path = "canvas.rs")]
mod png;
mod question_matcher;
mod sheet;
mod solve;
mod tiles;
mod worksheet;
mod writer;

pub use check_report::{build_check_row, format_report_json};
pub use feedback::{ProgramFeedback, build_student_feedback, is_feedback_note};
pub use grades::{build_grade_sheets, build_grade_table, summarize_grades};
pub use json::format_state_json;
pub use manual_scores::{SheetCells, SpreadsheetCell, read_manual_scores};
pub use plan::ExportPlan;
pub use png::Fonts;
pub use sheet::{SpreadsheetValue, TextTable, WorkbookSheet};
pub use solve::{MAX_SOLVE_SIDE, SolutionFormat, write_solution};
pub use worksheet::{WorksheetHtml, generate_worksheets};
