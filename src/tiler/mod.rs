//! The tiling algorithm. This module has no I/O, user-facing text or file formats.
//!
//! Read `textbook.rs` first, and then `machine.rs`, which runs the same recursion one step at a
//! time. `program.rs` defines what the machine runs, and `node.rs` has the closed forms with which
//! seeking and searching skip whole calls.

mod blocks;
mod breakpoint;
mod bug;
mod condition;
mod crash;
mod edit;
mod event;
mod frame;
mod geometry;
mod inspection;
mod labels;
mod machine;
mod mutations;
mod navigation;
mod node;
mod problem;
mod program;
mod relation;
mod run;
mod seek;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(test)]
mod textbook;

pub use crash::Crash;
pub use event::Event;
pub use frame::Frame;
pub use geometry::{Args, Cell, Quadrant};
pub use machine::Machine;
pub use problem::{Problem, ProblemError};

pub(crate) use blocks::{BlockGenerator, BoardBlock};
pub(crate) use breakpoint::{Breakpoint, SourceBreakpoint, VariableComparison};
pub(crate) use bug::{Bug, NamedBug};
pub(crate) use condition::{CallCondition, ConditionField, FieldComparison};
pub(crate) use edit::ProgramEdit;
pub(crate) use event::EventKind;
pub(crate) use labels::LabelScheme;
pub(crate) use navigation::Direction;
pub(crate) use node::RecursionNode;
pub(crate) use program::{
    BaseCaseSize, Branch, CoordinateExpression, CoordinateVariable, LineId, MarkStatement,
    MarkTiming, Program, QuadrantOrder, QuadrantTest,
};
pub(crate) use relation::Relation;
pub(crate) use run::{CellWrite, Run};
