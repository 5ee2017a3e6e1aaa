//! An interpreter for beginners' C, C++, Java and Python.
//!
//! It performs no I/O, contains no user-facing text and imports nothing else of the crate.
//!
//! | module | responsibility |
//! |---|---|
//! | [`frontend`] | parses each language into one [`ast`] |
//! | [`compiler`] | lowers the AST to [`bytecode`] |
//! | `vm` | executes bytecode one step at a time, and reports each step as a [`VmEvent`] |
//! | `stdlib` | implements the library functions and methods |
//! | [`limits`] | bounds the time and memory that any input can take |
//!
//! To observe a data structure, a client gives it a [`WatchTag`]. The [`Vm`] then reports each
//! write to it as a [`WatchedWrite`].

pub mod ast;
pub mod bytecode;
pub mod compiler;
mod error;
mod evaluator;
pub mod frontend;
mod heap;
mod language;
pub mod limits;
mod object;
mod op;
mod stdlib;
#[cfg(test)]
mod tests;
mod value;
mod value_snapshot;
mod vm;

pub use error::{LoadError, LoadErrorKind, RuntimeError, SourceLimit, VmError, VmResult};
pub use evaluator::{EvaluationError, ExpressionEvaluator, FramePosition};
pub use frontend::{Certainty, find_ascii_equivalent, find_syntax_error};
pub use heap::WatchTag;
pub use language::Language;
pub use object::{ArrayKind, ArrayObject, Object};
use stdlib::builtin;
pub use value::{Address, GLOBAL_SPACE, Handle, STACK_SPACE, Symbol, Value};
pub use value_snapshot::ValueSnapshot;
pub use vm::{AccessMode, InputOverride, MemoryAccess, RecoveryMode, Vm, VmEvent, WatchedWrite};
