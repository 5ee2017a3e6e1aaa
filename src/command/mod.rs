//! The commands of the prompt: their types, their parsers, and the table that lists them.
//!
//! Start at `table.rs`, which also explains how to add a command.

mod action;
mod arguments;
mod board_arguments;
mod conditions;
mod edit;
mod file_arguments;
mod line;
mod lookup;
mod move_arguments;
mod moves;
mod parser;
mod spec;
mod subcommands;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub use action::{Action, BugAction, ConfigChange, DeleteTarget};
pub use arguments::PLAY_SPEED_RANGE;
pub use board_arguments::{
    build_problem, parse_cell, parse_problem, parse_side, parse_tile_command,
};
pub use conditions::parse_condition;
pub use file_arguments::{expand_home_directory, parse_granularity, parse_step_range};
pub use line::{MAX_LINE_BYTES, split_commands};
pub use lookup::CommandLookup;
pub use move_arguments::{FrameNumber, GotoTarget, RepeatCount, StepAmount};
pub use moves::Move;
pub use parser::{find_command, parse_command};
pub use spec::{Command, CommandGroup, CommandSpec};
pub use subcommands::{
    CheckTarget, Confirmation, ExportOptions, ExportSubject, FileCommand, FileDestination,
    LessonCommand, ShowCommand, StepGranularity, TileCommand,
};
pub use table::COMMANDS;
