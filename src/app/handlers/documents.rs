//! `load` and `replay` for lessons and traces.

use std::io::Read;
use std::path::Path;

use crate::app::context::AppContext;
use crate::app::event::Notification;
use crate::app::modes::{ReplayMode, ReplayTrace};
use crate::app::protocol::AppResult;
use crate::app::state::{DocumentKey, RestartScope};
use crate::i18n::{Message, msg};
use crate::interpreter::Language;
use crate::lesson::Lesson;
use crate::ron_file::{DocumentKind, RonDocument};
use crate::store::ContentHash;
use crate::store::files::{self, MAX_FILE_BYTES};
use crate::store::trace::{self, LoadedTrace, RecordedMove};

/// The length of the prefix that is read to distinguish a lesson or a trace from a program.
const MAX_HEADER_BYTES: u64 = 4096;

/// Returns whether `path` is a program. A trace or a lesson may also have a program's extension.
pub fn is_program_file(path: &Path, context: &AppContext) -> bool {
    if Language::from_file_name(&path.to_string_lossy()).is_none() {
        return false;
    }
    let mut header: Vec<u8> = Vec::new();
    let file = context.host.store.open(path);
    if file.and_then(|file| file.take(MAX_HEADER_BYTES).read_to_end(&mut header)).is_err() {
        // Loading it as a program reports the error.
        return true;
    }
    let kind = RonDocument { name: "", text: &files::decode_text(&header) }.detect_kind();
    !matches!(kind, DocumentKind::Trace | DocumentKind::Lesson)
}

/// Opens the lesson or the trace at `path`.
pub fn load_document(path: &Path, context: &mut AppContext) -> AppResult {
    let bytes = files::read_bytes(&*context.host.store, path, trace::MAX_TRACE_BYTES)?;
    let name = path.display().to_string();
    let text = files::decode_text(&bytes);
    let document = RonDocument { name: &name, text: &text };
    match document.detect_kind() {
        DocumentKind::Trace => {
            let content_hash = ContentHash::from_reader(&bytes[..])
                .map_err(|error| files::build_read_error(path, &error))?;
            load_trace(path, text, content_hash, context);
            Ok(())
        }
        DocumentKind::Submission => Err(document.build_file_error(msg!("file-is-submission"))),
        DocumentKind::Lesson | DocumentKind::Other if bytes.len() > MAX_FILE_BYTES => {
            Err(files::build_size_limit_error(path, MAX_FILE_BYTES).into())
        }
        DocumentKind::Lesson => {
            context.open_lesson(Lesson::parse(document)?, RestartScope::NoAccount);
            Ok(())
        }
        DocumentKind::Other => {
            Err(msg!("file-format-unrecognized").into_diagnostic(&text, 0..0).with_file_name(&name))
        }
    }
}

/// Makes the trace in `text` the current session. `content_hash` lets `save` replace `path` later.
fn load_trace(path: &Path, text: String, content_hash: ContentHash, context: &mut AppContext) {
    let user_config = context.config().clone();
    let path = path.to_owned();
    let name = path.display().to_string();
    let notice = msg!("loaded", name = &name);
    let computation = async move {
        trace::load_trace(RonDocument { name: &name, text: &text }, &user_config, drop).await
    };
    context.start_job(computation, move |loaded_trace, context| {
        activate_loaded_session(loaded_trace, notice, context);
        let document_key = DocumentKey::Trace(context.sessions.current_id);
        context.written_files.record_file(&*context.host.store, &path, document_key, content_hash);
        Ok(())
    });
}

/// Replays the trace at `path`. It is loaded completely first, so the replay cannot fail later.
pub fn replay_trace(path: &Path, context: &mut AppContext) {
    let store = context.host.store.clone();
    let user_config = context.config().clone();
    let path = path.to_owned();
    let computation = async move {
        let mut moves: Vec<RecordedMove> = Vec::new();
        let collect_move = |recorded_move: RecordedMove| moves.push(recorded_move);
        let loaded_trace =
            trace::load_trace_file(&*store, &path, &user_config, collect_move).await?;
        let warning = loaded_trace.build_mismatch_warning();
        Ok((ReplayTrace { path, moves, warning }, loaded_trace.session))
    };
    context.start_job(computation, |(trace, session), context| {
        ReplayMode::start_replay(trace, session, context);
        Ok(())
    });
}

/// Makes `loaded_trace` the current session, and shows its last step with `notice`.
pub fn activate_loaded_session(
    loaded_trace: LoadedTrace,
    mut notice: Message,
    context: &mut AppContext,
) {
    context.emit_warnings(loaded_trace.build_mismatch_warning());
    let notes = loaded_trace.session.list_sorted_notes();
    if let Some(last_note) = notes.last() {
        notice = msg!("has-notes", notice, count = notes.len(), step = last_note.step);
    }
    context.replace_session(loaded_trace.session);
    context.notify_modes(Notification::PositionChanged(Some(notice)));
}
