//! Differential tests against gcc, g++, Java and CPython.
//!
//! - `execution` compares the interpreter with native runs, call by call and write by write.
//! - `expressions` compares the values of expressions.
//! - `verdicts` compares the verdicts and repairs of `check` with the results of native runs.
//!
//! The other modules support these three, and share no code with the library.

mod execution;
mod expressions;
mod instrumentation;
mod mutants;
mod mutation_finder;
mod mutations;
mod native_oracle;
mod native_run;
mod parameters;
mod syntax;
mod tiling_verifier;
mod verdicts;
