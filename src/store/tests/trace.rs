//! Traces and autosaves of generated sessions.

use std::cmp::Ordering;

use proptest::prelude::*;

use crate::command::{self, Command};
use crate::debugger::{Session, SessionConfig};
use crate::i18n::Diagnostic;
use crate::job;
use crate::ron_file::RonDocument;
use crate::store::memory::MemoryStore;
use crate::store::trace::{self, LoadedTrace};
use crate::store::{Autosaver, Store};
use crate::tiler::tests::build_seeded_config;

const COMMAND_PATTERN: &str = "(step|back|next|rn|up|down|goto|goto tile|delete) [0-9]|step (tile|mark|call|return)|fin|rf|c|rc|restart|\
    diverge|undo|undo|goto end|(bookmark|goto|delete) [ab]|(watch|goto cell) [0-3] [0-3]|break (size|tr|tile)[<=>][0-4]|\
    new (4|8|2\\^30) [1-3] [1-3]( origin 1)?|set (order br tl bl tr|marks first|first 0|lang zh|names r0|names t=k a-d|origin 1|labels shape)|\
    bug (off|hide|strict|no-base-case|early-return)|edit tl test <= <|note \\PC{1,9}";

const TRACE_NAME: &str = "trace.ron";

/// Runs the valid commands in `lines`, and calls `after_command` after each line. Asserts that a
/// failed command changes nothing, and that `undo` restores the previous position.
fn run_session(lines: &[String], mut after_command: impl FnMut(&Session)) -> Session {
    let mut session = Session::new(SessionConfig::default());
    let mut undo_positions = Vec::new();
    for line in lines {
        let old_position = session.cursor.to_position();
        let old_entry_count = session.journal.len();
        match command::parse_command(line, &session.cursor.config.to_command_context(0)) {
            Ok(Command::Action(action)) => {
                _ = job::run_to_completion(session.apply_action(&action))
            }
            Ok(_) if session.undo_action().is_some() => {
                assert_eq!(Some(session.cursor.to_position()), undo_positions.pop())
            }
            _ => {}
        }
        match session.journal.len().cmp(&old_entry_count) {
            Ordering::Greater => undo_positions.push(old_position),
            Ordering::Equal => assert_eq!(session.cursor.to_position(), old_position, "{line}"),
            Ordering::Less => {}
        }
        assert_eq!(session.cursor.snapshot, session.cursor.to_position().to_cursor().snapshot);
        after_command(&session);
    }
    session
}

fn load_trace(text: &str) -> Result<LoadedTrace, Diagnostic> {
    let document = RonDocument { name: TRACE_NAME, text };
    job::run_to_completion(trace::load_trace(document, &SessionConfig::default(), drop))
}

/// Saves `session` to a new autosave, which is closed afterwards.
fn create_autosave(store: &MemoryStore, session: &Session) {
    Autosaver::default().save_session(store, store.state_directory(), session).unwrap();
}

/// Loads the newest autosave. Returns `None` if there is none, and panics if it is invalid.
fn load_latest_autosave(store: &MemoryStore) -> Option<LoadedTrace> {
    let paths = Autosaver::default().list_other_autosaves(store, store.state_directory());
    let config = SessionConfig::default();
    Some(job::run_to_completion(Autosaver::load_autosave(store, paths.first()?, &config)).unwrap())
}

proptest! {
    #![proptest_config(build_seeded_config(200))]

    #[test]
    fn trace_and_autosave_round_trip_session(
        lines in proptest::collection::vec(COMMAND_PATTERN, 0..30),
    ) {
        let store = MemoryStore::default();
        let mut autosaver = Autosaver::default();
        let session = run_session(&lines, |session| {
            autosaver.truncate_entries(session.journal.len());
            autosaver.save_session(&store, store.state_directory(), session).unwrap();
        });
        let autosave = load_latest_autosave(&store);
        prop_assert!(autosave.is_some() || session.journal.is_empty());
        let saved_trace = load_trace(&trace::serialize_trace(&session).unwrap()).unwrap();
        for trace in [saved_trace].into_iter().chain(autosave) {
            prop_assert_eq!(trace.session.cursor.to_position(), session.cursor.to_position());
            prop_assert_eq!(&trace.session.journal, &session.journal);
            prop_assert_eq!(trace.build_mismatch_warning(), None);
        }
    }

    #[test]
    fn corrupt_trace_does_not_panic(
        lines in proptest::collection::vec(COMMAND_PATTERN, 0..6),
        offset: usize,
        deleted_byte_count in 0..9usize,
        replacement in "[-0-9\"\\\\(),:\\[\\]，”\n/*]{0,20}|.{0,5}",
    ) {
        let mut text = trace::serialize_trace(&run_session(&lines, |_| {})).unwrap();
        let start_offset = text.floor_char_boundary(offset % text.len());
        let end_offset = text.floor_char_boundary(start_offset + deleted_byte_count);
        text.replace_range(start_offset..end_offset, &replacement);
        if let Err(error) = load_trace(&text) {
            prop_assert_eq!(error.file_name.as_deref(), Some(TRACE_NAME));
        }
    }
}

#[test]
fn truncated_autosave_loses_only_last_command() {
    let store = MemoryStore::default();
    create_autosave(&store, &run_session(&["step 5".into(), "step 7".into()], |_| {}));
    let (path, text) = store.read_all_files().pop_first().unwrap();
    store.insert_file(path, &text[..text.len() - 9]);
    assert_eq!(load_latest_autosave(&store).unwrap().session.cursor.step(), 5);
}

#[test]
fn autosave_evicts_only_closed_sessions() {
    let store = MemoryStore::default();
    let session = run_session(&["step".into()], |_| {});
    let mut open_autosaver = Autosaver::default();
    open_autosaver.save_session(&store, store.state_directory(), &session).unwrap();
    let (oldest_path, _) = store.read_all_files().pop_first().unwrap();
    for _ in 0..30 {
        create_autosave(&store, &session);
    }
    assert!(store.exists(&oldest_path));
    assert_eq!(store.read_all_files().len(), 11);
}

#[test]
fn oversized_session_fails_to_save_but_resumes() {
    let store = MemoryStore::default();
    let session = run_session(&vec![format!("note {}", "\"".repeat(30_000)); 600], |_| {});
    assert_eq!(trace::serialize_trace(&session).unwrap_err().key(), "trace-too-large");
    create_autosave(&store, &session);
    // `assert_eq!` would print both journals, which have many megabytes.
    assert!(load_latest_autosave(&store).unwrap().session.journal == session.journal);
}
