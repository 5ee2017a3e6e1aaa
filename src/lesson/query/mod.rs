//! The questions that a lesson can ask about a run, and the solver that computes their answers.

mod call_queries;
mod definition;
mod lookahead;
mod solver;
#[cfg(test)]
mod tests;
mod tile_queries;

pub use definition::{CountKind, QuadrantSpec, Query};
pub(super) use lookahead::find_next_event;
pub use lookahead::find_next_question;
