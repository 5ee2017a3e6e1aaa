//! The messages for a check's findings, and the report on a program's output.

mod bugs;
mod errors;
mod faults;
mod notes;
mod output_report;
mod verdict;
mod violations;

pub use bugs::describe_bug;
pub use errors::build_check_diagnostic;
pub use faults::{MAX_FAULTS_SHOWN, describe_fault};
pub use notes::{describe_advice, describe_check_note, describe_convention};
pub use output_report::{build_report_view, format_debug_instructions};
pub use verdict::{get_verdict_label, get_verdict_style};
