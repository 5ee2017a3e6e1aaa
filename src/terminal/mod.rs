//! The terminal host: connects the app to an interactive prompt or a script, and to the disk.

mod completion;
mod console;
mod disk;
mod editor;
mod history;
mod host;
mod keys;
mod playback;
mod probe;
mod progress;
mod queued_input;
mod script;
mod signals;

pub use console::Console;
pub use host::{InputOutcome, TerminalHost};
pub use script::ScriptReader;
pub use signals::INTERRUPTED_EXIT_CODE;
