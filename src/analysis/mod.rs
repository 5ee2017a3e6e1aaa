//! Runs a user program on a board. It performs no I/O and contains no user-facing text.
//!
//! | module | responsibility |
//! |---|---|
//! | [`inference`] | determines how to call the recursive function, and which array is the board |
//! | `recording` | indexes one run, so that any of its steps can be inspected |
//! | [`oracle`] | compares a run with the rules of the problem |
//!
//! All three consume the events of the VM. `call_tracker` maintains the active calls for them, and
//! `board_write` converts a watched write to a *mark*: a label that is written to a cell.

mod board_write;
mod budget;
mod call_tracker;
pub mod inference;
pub mod oracle;
mod recording;
mod source_file;

pub use inference::{ParameterRole, ProgramModel, SubBoard, TestHarness};
pub use oracle::{RunDistance, RunLimit, RunLog, Violation, ViolationKind};
pub use recording::{
    CallFrameSnapshot, ExecutedAction, MarkRecord, Recording, StepDetails, TileRecord,
};
pub use source_file::{MAX_USER_PROGRAM_SIDE, SourceFile};
