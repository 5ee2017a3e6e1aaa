//! The serde types and limits of the trace format. A change to them needs a new version.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::ron_file;
use crate::store::files::MIB;

/// Version 2 adds `source` and `staged`.
pub const VERSION: u32 = 2;

pub const MAX_TRACE_BYTES: usize = 32 * MIB;

/// Bounds the memory usage of a loaded trace.
pub const MAX_MOVES: usize = 500_000;

/// The parts of the file stay unparsed, so that an error in one can point at its text.
#[derive(Deserialize)]
#[serde(rename = "Trace", deny_unknown_fields)]
pub struct TraceFile<'a> {
    pub version: u32,
    /// A [`ProblemRecord`].
    #[serde(borrow)]
    pub problem: &'a RawValue,
    /// A map from each setting's key to its value.
    #[serde(borrow)]
    pub settings: &'a RawValue,
    /// Each is a [`MoveRecord`].
    #[serde(borrow, deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_MOVES>")]
    pub moves: Vec<&'a RawValue>,
}

/// The board's side and its special square.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProblemRecord {
    pub size: i64,
    pub row: i64,
    pub col: i64,
}

/// A command, and the position after it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveRecord {
    pub command: String,
    /// A move that is added manually may omit it.
    #[serde(default)]
    pub step: Option<u64>,
    #[serde(rename = "top", default, skip_serializing_if = "Option::is_none")]
    pub top_frame: Option<FrameRecord>,
    /// The program that a `load` command read. Loading a trace never opens the named file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<SourceRecord>,
    /// Whether a lesson or a quiz issued the command. A replay does not pause at such a move.
    #[serde(rename = "staged", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_scripted: bool,
}

/// A student's source file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SourceRecord {
    pub name: String,
    pub language: String,
    #[serde(rename = "call", default, skip_serializing_if = "Option::is_none")]
    pub entry_call: Option<String>,
    pub text: String,
}

/// The arguments of a call.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameRecord {
    pub tr: i64,
    pub tc: i64,
    pub dr: i64,
    pub dc: i64,
    pub size: i64,
}
