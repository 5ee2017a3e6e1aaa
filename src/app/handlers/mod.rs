//! The command handlers. To add a command, add its row to `command/table.rs` and its arm to
//! [`commands::execute_command`].

pub mod accounts;
pub mod actions;
mod autosaves;
mod check_input;
pub mod commands;
mod documents;
pub mod file_output;
mod inspection;
pub mod lessons;
mod program_check;
mod programs;
mod settings;
