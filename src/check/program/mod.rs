//! Tests a student's source file on every small board, and searches for the smallest repair.

mod checker;
mod problems;
mod run_verifier;
mod test_run;
mod validator;
mod violation_faults;

pub use checker::check_program;
pub use problems::FULL_BOARD_COUNT;
