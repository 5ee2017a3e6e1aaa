//! The debugger: a run as a [`Timeline`], a [`Cursor`] on it, and the [`Session`] with its journal.
//!
//! There are two engines. `built_in/` drives the tiler, and `recorded/` replays a user program on
//! the VM. Both produce the same [`Snapshot`], [`StepEvent`], [`StackFrame`] and [`BoardWrite`],
//! and no other module accesses the types that they convert from.

mod built_in;
mod calls;
mod config;
mod config_script;
mod cursor;
mod diagnostic;
mod event;
mod frame;
mod journal;
mod navigation;
mod note;
mod position;
mod recorded;
mod session;
mod snapshot;
mod sub_board;
#[cfg(test)]
mod tests;
mod timeline;
mod write;

pub use calls::{ArgumentValues, CallTreeNode, CalleeSummary, PlacedTile, ResumeLines};
pub use config::SessionConfig;
pub use cursor::{ActionResult, Cursor};
pub use diagnostic::{build_load_diagnostic, describe_load_error, describe_runtime_error};
pub use event::{CrashCause, EvaluatedComparison, QuadrantComparison, StepEvent};
pub use frame::{CallSite, ReservedTile, StackFrame, VariableSnapshot};
pub use journal::JournalEntry;
pub use note::{Note, RunKey, sort_by_run_and_step};
pub use position::Position;
pub use recorded::describe_program_model;
pub use session::Session;
pub use snapshot::{BoardProgress, ExecutedStatement, Snapshot};
pub use sub_board::{SubBoard, encode_sub_board};
pub use timeline::{RunTotals, SetupDescription, Timeline};
pub use write::BoardWrite;
