//! The program as source text, in each language and under any naming scheme.
//!
//! `parser.rs` parses a line that the user has retyped. `edits.rs` turns the result into an edit of
//! the program, and `blanks.rs` into the expressions of a fill-in answer.

mod blanks;
mod edits;
mod iterative;
mod lines;
mod parser;
mod program;
mod recursive;
mod syntax;

pub use blanks::{BlankLine, ListingBlank};
pub use lines::{Listing, ListingLine};
pub use program::{format_log_statement, generate_program};
