//! Automatic repair of a user program.
//!
//! `mutation/` generates small changes and runs the changed program. `search/` combines them into a
//! repair that the caller's [`RepairValidator`] accepts.

mod mutation;
mod search;

pub use mutation::{MutantRunner, Mutation, MutationKind, RepairHint};
pub use search::{
    LineChange, Repair, RepairEffort, RepairOutcome, RepairTask, RepairValidator, ValidationResult,
    find_repair,
};
