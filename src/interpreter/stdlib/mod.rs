//! The library functions and methods that user programs can call.
//!
//! To add a function:
//!
//! 1. add a variant to [`builtin::Builtin`], with its name in each language;
//! 2. implement it in `math`, `sequences`, `numpy` or `memory`;
//! 3. add an arm that calls it to [`call_builtin`].
//!
//! To add a method, add a variant to `BuiltinMethod` in `methods` and a match arm for it.

pub mod builtin;
mod functions;
mod math;
mod memory;
mod methods;
mod numpy;
mod sequences;

pub use functions::call_builtin;
pub use methods::{
    call_builtin_method, is_builtin_method, is_mutating_method, is_read_only_method,
};
