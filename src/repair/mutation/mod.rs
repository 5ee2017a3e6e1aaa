//! Generates small changes that might repair a program, and runs the changed program.
//!
//! One expression has thousands of mutations, too many to parse the file again for each. Such a
//! mutation is therefore compiled alone, and the bytecode is patched to jump to it. A mutation of
//! statements produces a new source text, which is parsed.
//!
//! A *site* is an index into `Bytecode::expression_sites`: an expression that can be patched.

mod block_boundaries;
mod branches;
mod compile_errors;
mod context;
mod control_flow;
mod costs;
mod counters;
mod edits;
mod expression_mutator;
mod expression_queries;
mod generation;
mod hint;
mod ingredients;
mod initialization;
mod language_pitfalls;
mod multi_site;
mod runner;
mod site_mutations;
mod source_map;
mod statement_edits;
mod statement_position;
#[cfg(test)]
mod tests;
mod traversal;
mod variables;

pub use edits::Mutation;
pub use hint::{MutationKind, RepairHint};
pub use runner::MutantRunner;
