//! Helpers for the integration and differential tests.

mod directory;
mod messages;
mod paths;
mod process;
#[cfg(unix)]
mod pseudo_terminal;
mod samples;
mod semantic_cases;

pub use directory::TestDirectory;
pub use messages::{Message, TextPattern, assert_contains, assert_not_contains, message};
pub use paths::{get_binary_path, get_extension, get_project_path, read_project_file};
pub use process::{ProcessOutput, capture_output};
#[cfg(unix)]
pub use pseudo_terminal::PseudoTerminal;
pub use samples::{
    FUNCTION_ONLY_SAMPLE, Sample, check_edited_sample, extract_labels, join_notes,
    read_expected_labels, run_to_end, write_edited_sample, write_modified_sample,
};
pub use semantic_cases::{SemanticCases, evaluate_functions};
