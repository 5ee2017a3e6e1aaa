//! The search for the smallest repair.
//!
//! Every mutation is run on one failing problem. Those that reduce its distance from a correct run
//! are measured on a few dozen problems, and the best are mutated further, so several bugs are fixed
//! one after another. A result is returned only if the caller's validator accepts its source text.

mod best_first;
mod candidate;
mod iteration;
mod line_changes;
mod ranking;
mod state;
mod task;

pub use best_first::{RepairOutcome, find_repair};
pub use line_changes::{LineChange, Repair};
pub use task::{RepairEffort, RepairTask, RepairValidator, ValidationResult};
