//! The parts of the app's state that outlive any one mode, one file for each owner.

mod lessons;
mod programs;
mod written_files;

pub use lessons::{LessonConfigs, LessonState, RestartScope};
pub use programs::{LoadedProgram, ProgramState};
pub use written_files::{DocumentKey, WrittenFiles};
