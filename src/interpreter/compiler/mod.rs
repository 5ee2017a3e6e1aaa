//! Compiles a [`TranslationUnit`](super::ast::TranslationUnit) to stack-based
//! [`Bytecode`](super::bytecode::Bytecode) in a single pass.
//!
//! `state` defines the compiler, and every other file adds the methods for one construct. A
//! `compile_*` method translates AST nodes, and an `emit_*` method appends instructions. Code for an
//! unsupported construct is `Op::Unsupported`, which is an error only if it is executed.

mod allocation;
mod assignments;
mod calls;
mod constructors;
mod emit;
mod expressions;
mod functions;
mod incremental;
mod initializers;
mod loops;
mod name_usage;
mod names;
mod numeric_types;
mod program;
mod recursion_reachability;
mod scopes;
mod state;
mod statements;
#[cfg(test)]
mod tests;

pub use incremental::{compile_debugger_expression, compile_replacement_expression};
pub use program::{SiteRecording, compile_program};
