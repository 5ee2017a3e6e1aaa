//! Checks a student's work: the output of a program, or its source file. No native code is run.
//!
//! `output/` parses printed text and `program/` runs a source file. Both pass their boards to the
//! verifier in `tiling/`, and record what they find as the typed values of `findings/`.
//! [`CheckReport::verdict`] derives the verdict from those values, and `view/` formats them.

mod error;
mod findings;
mod input;
mod options;
mod output;
mod program;
mod report;
#[cfg(test)]
mod tests;
mod tiling;
mod verdict;

pub use error::{BoardParseError, CheckError};
pub use findings::{
    Advice, CallMismatch, CheckNote, CoordinateError, Fault, FaultDetail, LabelGapCause,
    NumberingAnomaly, UserCall, ViolationDetail, WrongArgument,
};
pub use input::CheckInput;
pub use options::CheckOptions;
pub use output::has_complete_board;
pub use program::FULL_BOARD_COUNT;
pub use report::{BugCandidate, CheckReport, ProgramReport};
pub use tiling::{Board, LabelConvention};
pub use verdict::Verdict;

pub use crate::repair::RepairEffort;
