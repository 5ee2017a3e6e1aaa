//! The trace file: a session's initial configuration and its commands.

mod format;
mod loader;
mod writer;

pub use format::MAX_TRACE_BYTES;
pub(super) use format::{MoveRecord, VERSION};
pub(super) use loader::MOVES_PER_SLICE;
pub use loader::{LoadedTrace, RecordedMove, load_trace, load_trace_file};
pub use writer::serialize_trace;
pub(super) use writer::{FOOTER, format_entry, format_header};
