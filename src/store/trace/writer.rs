//! Serializing a session as a trace.

use std::collections::BTreeMap;

use super::format::{
    FrameRecord, MAX_MOVES, MAX_TRACE_BYTES, MoveRecord, ProblemRecord, SourceRecord, VERSION,
};
use crate::command::{Action, ConfigChange};
use crate::debugger::{JournalEntry, Session};
use crate::i18n::{Message, msg};
use crate::notation::SettingScope;
use crate::ron_file;
use crate::store::files::MIB;
use crate::tiler::Args;

/// The text after the last move.
pub const FOOTER: &str = "    ],\n)\n";

/// Returns the trace of `session`. Fails if it would exceed a limit that loading enforces.
pub fn serialize_trace(session: &Session) -> Result<String, Message> {
    let mut text = format_header(session);
    for (index, entry) in session.journal.iter().enumerate() {
        text += &format_entry(entry);
        if index == MAX_MOVES || text.len() + FOOTER.len() > MAX_TRACE_BYTES {
            return Err(msg!(
                "trace-too-large",
                limit = MAX_TRACE_BYTES / MIB,
                command_limit = MAX_MOVES
            ));
        }
    }
    Ok(text + FOOTER)
}

/// Returns the trace of `session` up to its first move. Terminal settings are omitted.
pub fn format_header(session: &Session) -> String {
    let config = &session.initial_config;
    let special = config.problem.special();
    let problem = ProblemRecord { size: config.problem.side(), row: special.row, col: special.col };
    let mut settings: BTreeMap<&str, String> = BTreeMap::new();
    for setting in config.collect_settings() {
        if setting.spec().scope != SettingScope::Terminal {
            settings.insert(setting.key(), setting.format_value());
        }
    }
    let problem = ron_file::serialize_pretty(&problem, 0);
    let settings = ron_file::serialize_pretty(&settings, 1).replace('\n', "\n    ");
    format!(
        "Trace(\n    version: {VERSION},\n    problem: {problem},\n    settings: {settings},\n    moves: [\n"
    )
}

/// Returns `entry` as one line of the list of moves, with its line ending.
pub fn format_entry(entry: &JournalEntry) -> String {
    let top_frame =
        entry.top_args().map(|Args { tr, tc, dr, dc, size }| FrameRecord { tr, tc, dr, dc, size });
    let record = MoveRecord {
        command: entry.action.to_string(),
        step: Some(entry.step),
        top_frame,
        source: build_source_record(&entry.action),
        is_scripted: entry.is_scripted,
    };
    format!("        {},\n", ron_file::serialize_pretty(&record, 0))
}

/// Returns the program that `action` loads, or `None` if it loads none.
fn build_source_record(action: &Action) -> Option<SourceRecord> {
    let Action::Change(ConfigChange::Program(Some(source))) = action else {
        return None;
    };
    Some(SourceRecord {
        name: source.name.clone(),
        language: <&str>::from(source.language).to_owned(),
        entry_call: source.entry_call.clone(),
        text: source.text.to_string(),
    })
}
