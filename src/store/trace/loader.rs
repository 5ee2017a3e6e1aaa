//! Loading a trace by replaying its moves.

use std::collections::BTreeMap;
use std::path::Path;

use super::format::{
    FrameRecord, MAX_TRACE_BYTES, MoveRecord, ProblemRecord, SourceRecord, TraceFile, VERSION,
};
use crate::analysis::SourceFile;
use crate::command::{self, Action, Command, ConfigChange};
use crate::debugger::{Cursor, Session, SessionConfig};
use crate::i18n::{Diagnostic, Message, msg};
use crate::job;
use crate::notation::{CommandContext, Setting, SettingScope};
use crate::ron_file::RonDocument;
use crate::store::{Store, files};
use crate::tiler::{Args, Problem};

/// The time slices for which a recorded `continue` searches before its recorded step is used.
const MAX_SEARCH_SLICES: u32 = 20;

/// The number of moves that a job processes between two yields.
pub const MOVES_PER_SLICE: usize = 64;

/// A parsed move: an action, and the step and top frame that the trace records after it.
pub struct RecordedMove {
    pub action: Action,
    pub step: Option<u64>,
    pub top_frame: Option<Args>,
    pub is_scripted: bool,
}

impl RecordedMove {
    /// Parses the move in `fragment`, which is a slice of `document`. `config` is the
    /// configuration before the move.
    pub(in crate::store) fn parse<'a>(
        document: RonDocument<'a>,
        fragment: &'a str,
        config: &SessionConfig,
    ) -> Result<Self, Diagnostic> {
        let MoveRecord { command, step, top_frame, source, is_scripted } =
            document.parse_fragment(fragment)?;
        let action = match source {
            Some(source) => build_load_action(source)
                .map_err(|error| document.build_fragment_error(fragment, error))?,
            None => parse_action(&command, config)
                .map_err(|error| document.build_command_error(fragment, &command, error))?,
        };
        let top_frame =
            top_frame.map(|FrameRecord { tr, tc, dr, dc, size }| Args { tr, tc, dr, dc, size });
        Ok(Self { action, step, top_frame, is_scripted })
    }

    /// Applies the action to `cursor`, and returns the new cursor. The recorded step is used only
    /// if a search exceeds its budget.
    pub fn replay_move(&self, cursor: &Cursor) -> Result<Cursor, Message> {
        // Only navigation can be replaced by a jump, so other actions run to completion.
        let mut slice_budget =
            if matches!(self.action, Action::Move(_)) { MAX_SEARCH_SLICES } else { u32::MAX };
        match job::run_with_budget(&mut slice_budget, cursor.apply_action(&self.action)) {
            Some(result) => Ok(result?.cursor),
            None => Ok(cursor.with_step(self.step.ok_or(msg!("replay-needs-step"))?)),
        }
    }

    /// Returns whether `cursor` has the recorded step and top frame, as far as they are recorded.
    pub fn matches_cursor(&self, cursor: &Cursor) -> bool {
        self.step.is_none_or(|step| step == cursor.step())
            && self.top_frame.is_none_or(|top_frame| Some(top_frame) == cursor.top_args())
    }

    /// Adds the move to the journal of `session`. `cursor` is the position after the move.
    pub fn append_to_session(&self, session: &mut Session, cursor: Cursor) -> Result<(), Message> {
        let entry_index = session.journal.len();
        session.record_action(&self.action, cursor)?;
        if self.is_scripted {
            session.flag_entries_as_scripted(entry_index);
        }
        Ok(())
    }
}

/// Returns the action that loads the program in `source`. Fails if its language is unknown.
fn build_load_action(source: SourceRecord) -> Result<Action, Message> {
    let SourceRecord { name, language, entry_call, text } = source;
    let language = language.parse().map_err(|_| msg!("source-unknown-language"))?;
    let source_file = SourceFile::new(&name, language, text.into(), entry_call);
    Ok(ConfigChange::Program(Some(source_file)).into())
}

/// Parses the command `text` under `config`. Fails for any command that is not an [`Action`], so a
/// trace cannot do file I/O.
fn parse_action(text: &str, config: &SessionConfig) -> Result<Action, Diagnostic> {
    let context =
        CommandContext { has_user_program: config.source.is_some(), ..CommandContext::default() };
    match command::parse_command(text, &context)? {
        Command::Action(action) => Ok(action),
        _ => Err(msg!("command-not-allowed-in-file").into()),
    }
}

/// The session that results from replaying a trace.
pub struct LoadedTrace {
    pub session: Session,
    move_count: usize,
    /// The moves, counted from 1, whose result differs from the recorded position.
    mismatched_move_numbers: Vec<usize>,
}

impl LoadedTrace {
    /// Appends `recorded_move` to the session. `cursor` is the position after replaying it.
    pub(in crate::store) fn add_move(
        &mut self,
        recorded_move: &RecordedMove,
        cursor: Cursor,
    ) -> Result<(), Message> {
        self.move_count += 1;
        if !recorded_move.matches_cursor(&cursor) {
            self.mismatched_move_numbers.push(self.move_count);
        }
        recorded_move.append_to_session(&mut self.session, cursor)
    }

    /// Returns whether the loading job should yield before it replays move `move_number`.
    pub(in crate::store) fn should_yield_before(&self, move_number: usize) -> bool {
        // A single move may rerun a student's whole program.
        move_number.is_multiple_of(MOVES_PER_SLICE) || self.session.cursor.timeline.has_slow_seek()
    }

    /// Returns a warning if any move's result differs from its recorded position.
    pub fn build_mismatch_warning(&self) -> Option<Message> {
        let first_move_number = self.mismatched_move_numbers.first()?;
        Some(msg!(
            "trace-mismatch",
            count = self.mismatched_move_numbers.len(),
            first = first_move_number
        ))
    }
}

/// Parses the trace in `document` and replays its moves, calling `on_move` after each.
///
/// The terminal settings, which a trace does not store, are taken from `local_config`.
pub async fn load_trace(
    document: RonDocument<'_>,
    local_config: &SessionConfig,
    mut on_move: impl FnMut(RecordedMove),
) -> Result<LoadedTrace, Diagnostic> {
    let file: TraceFile = document.parse_versioned(VERSION, |file: &TraceFile| file.version)?;
    let mut session = Session::new(parse_initial_config(document, &file, local_config)?);
    session.journal.reserve_exact(file.moves.len());
    let mut trace = LoadedTrace { session, move_count: 0, mismatched_move_numbers: Vec::new() };
    for (raw_move, move_number) in file.moves.iter().zip(1..) {
        if trace.should_yield_before(move_number) {
            job::yield_progress(move_number as f64 / file.moves.len() as f64).await;
        }
        let fragment = raw_move.get_ron();
        let to_diagnostic = |error: Message| document.build_fragment_error(fragment, error);
        let recorded_move = RecordedMove::parse(document, fragment, &trace.session.cursor.config)?;
        let cursor = recorded_move.replay_move(&trace.session.cursor).map_err(to_diagnostic)?;
        trace.add_move(&recorded_move, cursor).map_err(to_diagnostic)?;
        on_move(recorded_move);
    }
    Ok(trace)
}

/// Reads the file at `path`, and loads it with [`load_trace`].
pub async fn load_trace_file(
    store: &dyn Store,
    path: &Path,
    local_config: &SessionConfig,
    on_move: impl FnMut(RecordedMove),
) -> Result<LoadedTrace, Diagnostic> {
    let text = files::read_text(store, path, MAX_TRACE_BYTES)?;
    let document = RonDocument { name: &path.display().to_string(), text: &text };
    load_trace(document, local_config, on_move).await
}

/// Returns the configuration before the first move of `file`, which was parsed from `document`.
fn parse_initial_config<'a>(
    document: RonDocument<'a>,
    file: &TraceFile<'a>,
    local_config: &SessionConfig,
) -> Result<SessionConfig, Diagnostic> {
    let problem_text = file.problem.get_ron();
    let ProblemRecord { size, row, col } = document.parse_fragment(problem_text)?;
    let problem = Problem::new(size, row, col).map_err(|_| {
        document.build_fragment_error(
            problem_text,
            msg!("trace-invalid-problem", side = size, row, col),
        )
    })?;
    let mut config = SessionConfig::new(problem);
    for setting in local_config.collect_settings() {
        if setting.spec().scope == SettingScope::Terminal {
            config.apply_setting(&setting);
        }
    }
    let settings_text = file.settings.get_ron();
    for (key, value) in document.parse_fragment::<BTreeMap<String, String>>(settings_text)? {
        let setting = Setting::from_key_value(&key, &value)
            .map_err(|error| document.build_command_error(settings_text, &key, error))?;
        config.apply_setting(&setting);
    }
    Ok(config)
}
