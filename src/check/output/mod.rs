//! Parses what a student's program printed, verifies it, and searches for the bug that explains it.

mod board_report;
mod bug_search;
mod call_log;
mod checker;
mod log_report;
mod parser;
mod special_square;
#[cfg(test)]
mod tests;

pub use checker::{check_output, has_complete_board, has_traceback};
