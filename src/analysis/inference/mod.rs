//! Infers how to run a user program: which function is the recursion, what role each of its
//! parameters has, and which array is the board.
//!
//! Roles are inferred from trial runs, not from identifiers. The program's own first call suggests
//! candidate roles, and trials on small boards choose among them. [`ProgramModel::infer`], in
//! `model_builder`, drives these stages:
//!
//! | stage | modules |
//! |---|---|
//! | rank the recursive functions | `call_graph` |
//! | run the program's setup up to the first call | `entry_point`, `initialized_program`, `search_space` |
//! | generate candidate role assignments | `role_enumeration`, `candidates` |
//! | find the board and adapt it to a problem | `board_detection`, `board_location`, `board_adapter` |
//! | score each candidate | `candidate_evaluator`, `trial`, `trial_score` |
//! | select the best candidate, and accept or reject it | `search`, `validation` |
//!
//! The thresholds are heuristics. Each is a named constant, and changing one can change the model
//! that is inferred for an existing program.

mod board_adapter;
mod board_detection;
mod board_location;
mod call_graph;
mod candidate_evaluator;
mod candidates;
mod entry_point;
mod exponent_usage;
mod implicit_input;
mod initialization_plan;
mod initialized_program;
mod limits;
mod model;
mod model_builder;
mod parameter_path;
mod parameter_role;
mod probes;
mod ratio;
mod role_assignment;
mod role_enumeration;
mod row_aliases;
mod search;
mod search_space;
mod statement_classifier;
mod sub_board;
mod test_harness;
#[cfg(test)]
mod tests;
mod trial;
mod trial_score;
mod validation;
mod value_path;

pub use initialization_plan::PreparedRun;
pub use model::ProgramModel;
pub use parameter_role::ParameterRole;
pub(super) use row_aliases::RowAliases;
pub use sub_board::SubBoard;
pub use test_harness::TestHarness;
