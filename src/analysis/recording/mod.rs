//! The recording of one complete run.
//!
//! A [`Recording`] has an index of calls and marks, and periodic checkpoints of the VM. Any step is
//! reached by replaying from the nearest checkpoint.

mod breakpoints;
mod checkpoints;
mod frames;
mod index;
mod inspection;
mod recorder;

pub use frames::CallFrameSnapshot;
pub use index::{MarkRecord, Recording, TileRecord};
pub use inspection::{ExecutedAction, StepDetails};
