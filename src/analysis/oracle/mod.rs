//! Compares a run with what every correct program does, whatever its structure and its call order.
//!
//! A call receives a sub-board with one special square. It must cover the other cells with L-shaped
//! tiles, and write nowhere else.
//!
//! A run produces a [`RunLog`]. From that, the oracle derives the first [`Violation`], which is
//! shown to the user, and a [`RunDistance`], which guides the search for a repair.

mod arguments;
mod distance;
mod guided_run;
mod logger;
mod run_log;
mod violation;
mod violation_finder;

pub use distance::RunDistance;
pub use logger::RunLimit;
pub use run_log::RunLog;
pub use violation::{Violation, ViolationKind};
