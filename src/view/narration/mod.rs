//! Describes one step in words: its position in the run, its effect, and the reason for it.

mod calls;
mod explanation;
mod narrator;
mod sentence;
mod statements;
mod status;
mod values;

pub(super) use explanation::explain_step;
pub(super) use sentence::{describe_board_step, describe_step};
pub use status::describe_position;
pub(super) use status::{describe_selected_frame, describe_status};
pub(super) use values::{describe_iterative_values, describe_line_values};
