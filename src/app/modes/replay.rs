//! `replay`: steps through the commands of a trace, forward and backward.
//!
//! The session holds the whole trace from the start, followed by the commands that return to the
//! displayed move. So a reply note, a `save` or an export at any point includes every note.

use std::path::PathBuf;

use crate::app::context::{AppContext, Mode, ModeKind, ModeLevel};
use crate::app::event::{DispatchResult, Notification, UserInput};
#[cfg(target_arch = "wasm32")]
use crate::app::expected_input::ExpectedInput;
use crate::app::protocol::{AppResult, InputRequest, Keymap};
use crate::app::sessions::SessionId;
use crate::command::{Action, Command, ConfigChange, LessonCommand, Move, StepAmount};
use crate::debugger::{ActionResult, Cursor, Session};
use crate::i18n::{Diagnostic, DiagnosticKind, Message, msg};
use crate::store::trace::RecordedMove;
use crate::tiler::{Args, Direction};
use crate::view::{self, SpanStyle, StyledLine, ViewBlock};

/// The number of moves that a seek replays before it yields to the host.
const MOVES_PER_SLICE: u64 = 64;

/// A trace that has been loaded for replay.
pub struct ReplayTrace {
    /// A saved copy of the web page embeds this file, regardless of the replay position.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    pub path: PathBuf,
    pub moves: Vec<RecordedMove>,
    /// Reports a mismatch between the recorded and the recomputed state.
    pub warning: Option<Message>,
}

pub struct ReplayMode {
    session_id: SessionId,
    trace: ReplayTrace,
    /// The moves that have been replayed so far.
    replayed_session: Session,
    /// The journal length at the end of the trace.
    full_journal_length: usize,
    final_cursor: Cursor,
    /// The indices in `trace.moves` of the user's own commands, and of the last move.
    user_move_indices: Vec<usize>,
    /// For each replayed user move, the journal length before it and its scripted setup.
    undo_checkpoints: Vec<usize>,
    pending_seek: Option<ReplaySeek>,
}

#[derive(Clone, Copy)]
struct ReplaySeek {
    direction: Direction,
    move_count: u64,
}

impl Mode for ReplayMode {
    fn kind(&self) -> ModeKind {
        ModeKind::Replay
    }

    fn handle_input(
        &mut self,
        input: &UserInput,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        use LessonCommand::{Continue, Leave, Page, Previous, Skip};
        match input {
            UserInput::Continue if !context.is_interactive() => self.print_next_move(context)?,
            _ if let Some(seek) = self.find_seek(input) => self.seek_moves(seek, context)?,
            UserInput::Cancel if self.pending_seek.is_some() => {
                self.pending_seek = None;
                self.show_current_move(None, context);
            }
            UserInput::Command(Command::Undo) => close_replay(msg!("undid-load"), context),
            UserInput::Command(Command::Lesson(Leave)) => {
                close_replay(msg!("replay-closed"), context)
            }
            UserInput::Command(Command::Lesson(Skip | Previous | Page(_) | Continue)) => {
                return Err(msg!("leave-first").into());
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn handle_notification(
        &mut self,
        notification: &Notification,
        context: &mut AppContext,
    ) -> AppResult<DispatchResult> {
        match notification {
            // A check during a replay does not complete a lesson's task.
            Notification::CheckStarted(_) | Notification::CheckPassed => {}
            // An action of the viewer's own ends the replay.
            Notification::ActionComputed(action, result) => {
                let result = ActionResult { notice: Some(msg!("replay-exited")), ..result.clone() };
                context.close_modes(ModeLevel::Practice);
                context.notify_modes(Notification::ActionComputed(action.clone(), result));
            }
            _ => return Ok(DispatchResult::Unhandled),
        }
        Ok(DispatchResult::Handled)
    }

    fn next_input_request(&self, context: &AppContext) -> InputRequest {
        if self.pending_seek.is_none() {
            InputRequest::Command { keymap: Keymap::Paging }
        } else if context.is_interactive() {
            let move_count = self.user_move_indices.len().max(1);
            InputRequest::JobInProgress(self.undo_checkpoints.len() as f64 / move_count as f64)
        } else {
            InputRequest::NextCommand
        }
    }

    fn is_stale(&self, context: &AppContext) -> bool {
        self.session_id != context.sessions.current_id
    }

    fn occupies_screen(&self, context: &AppContext) -> bool {
        context.is_interactive()
    }

    #[cfg(target_arch = "wasm32")]
    fn get_expected_input(&self) -> ExpectedInput {
        ExpectedInput::Continue
    }

    #[cfg(target_arch = "wasm32")]
    fn trace_path(&self) -> Option<&std::path::Path> {
        Some(&self.trace.path)
    }
}

impl ReplayMode {
    /// Starts to replay `trace`, whose final state is `full_session`.
    ///
    /// For a user it waits for keys. For a script it prints every move.
    pub fn start_replay(trace: ReplayTrace, full_session: Session, context: &mut AppContext) {
        let moves = &trace.moves;
        let is_note = |recorded_move: &&RecordedMove| {
            matches!(recorded_move.action, Action::Change(ConfigChange::Note(_)))
        };
        let note_count = moves.iter().filter(is_note).count();
        let user_move_indices = (0..moves.len())
            .filter(|&index| !moves[index].is_scripted || index + 1 == moves.len())
            .collect();
        let replayed_session = Session::new(full_session.initial_config.clone());
        let full_journal_length = full_session.journal.len();
        let final_cursor = full_session.cursor.clone();
        context.replace_session(full_session);
        let mut mode = Self {
            session_id: context.sessions.current_id,
            trace,
            replayed_session,
            full_journal_length,
            final_cursor,
            user_move_indices,
            undo_checkpoints: Vec::new(),
            pending_seek: None,
        };
        if context.is_interactive() {
            let mut notice = mode.trace.warning.clone();
            if notice.is_none() && note_count > 0 {
                notice = Some(msg!("replay-notes", count = note_count));
            }
            mode.show_current_move(notice, context);
        } else {
            mode.pending_seek =
                Some(ReplaySeek { direction: Direction::Forward, move_count: u64::MAX });
        }
        context.open_mode(mode);
    }

    /// Returns the seek that `input` starts or continues.
    fn find_seek(&self, input: &UserInput) -> Option<ReplaySeek> {
        match input {
            UserInput::Continue => self.pending_seek,
            &UserInput::TurnPage(direction) => Some(ReplaySeek { direction, move_count: 1 }),
            UserInput::Command(Command::Action(Action::Move(movement))) => match *movement {
                Move::Step(StepAmount { kind: None, count }) => {
                    Some(ReplaySeek { direction: Direction::Forward, move_count: count })
                }
                Move::Back(StepAmount { kind: None, count }) => {
                    Some(ReplaySeek { direction: Direction::Backward, move_count: count })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Performs one time slice of `seek`, and shows the move at which it ends.
    fn seek_moves(&mut self, seek: ReplaySeek, context: &mut AppContext) -> AppResult {
        self.pending_seek = None;
        for _ in 0..seek.move_count.min(MOVES_PER_SLICE) {
            let boundary_notice = match seek.direction {
                Direction::Forward if !self.apply_next_move()? => msg!("replay-at-end"),
                Direction::Backward if !self.undo_last_move() => msg!("replay-at-start"),
                _ => continue,
            };
            self.show_current_move(Some(boundary_notice), context);
            return Ok(());
        }
        if seek.move_count > MOVES_PER_SLICE {
            let move_count = seek.move_count - MOVES_PER_SLICE;
            self.pending_seek = Some(ReplaySeek { move_count, ..seek });
        } else {
            self.show_current_move(None, context);
        }
        Ok(())
    }

    /// Applies the next user move and the scripted moves before it. Returns false at the end.
    fn apply_next_move(&mut self) -> Result<bool, Message> {
        let Some(&last_index) = self.user_move_indices.get(self.undo_checkpoints.len()) else {
            return Ok(false);
        };
        let first_index = self.last_applied_index().map_or(0, |index| index + 1);
        let session = &mut self.replayed_session;
        let journal_length = session.journal.len();
        for recorded_move in &self.trace.moves[first_index..=last_index] {
            recorded_move
                .append_to_session(session, recorded_move.replay_move(&session.cursor)?)?;
        }
        self.undo_checkpoints.push(journal_length);
        Ok(true)
    }

    /// Reverts the last user move. Returns false at the start of the trace.
    fn undo_last_move(&mut self) -> bool {
        let Some(journal_length) = self.undo_checkpoints.pop() else { return false };
        while self.replayed_session.journal.len() > journal_length {
            self.replayed_session.undo_action();
        }
        true
    }

    fn last_applied_index(&self) -> Option<usize> {
        Some(self.user_move_indices[self.undo_checkpoints.len().checked_sub(1)?])
    }

    fn last_applied_move(&self) -> Option<&RecordedMove> {
        self.trace.moves.get(self.last_applied_index()?)
    }

    /// Returns a warning if `cursor` differs from the position recorded for the last move.
    fn describe_mismatch(&self, cursor: &Cursor) -> Option<Message> {
        let last_move = self.last_applied_move()?;
        if last_move.matches_cursor(cursor) {
            return None;
        }
        let describe_frame = |args: Option<Args>| match args {
            Some(args) => msg!("verbatim", text = cursor.names().format_arguments(args)),
            None => msg!("stack-empty"),
        };
        Some(msg!(
            "replay-mismatch",
            recorded = last_move.step.unwrap_or(cursor.step()),
            recorded_top = describe_frame(last_move.top_frame),
            step = cursor.step(),
            top = describe_frame(cursor.top_args())
        ))
    }

    /// Prints one move for a script. At the end, closes the mode and fails if there was a mismatch.
    fn print_next_move(&mut self, context: &mut AppContext) -> AppResult {
        if self.apply_next_move()?
            && let Some(last_move) = self.last_applied_move()
        {
            let cursor = &self.replayed_session.cursor;
            let localizer = context.create_localizer_for(&cursor.config);
            let mismatch = self.describe_mismatch(cursor);
            let summary = view::format_step_summary(cursor, mismatch.as_ref(), &localizer);
            let command = if last_move.is_scripted {
                localizer.format_message(&msg!("replay-page-state"))
            } else {
                last_move.action.to_string()
            };
            let prefix = StyledLine::new(format!("[{command}] "), SpanStyle::Command);
            context.show_view(prefix.append_line(summary));
            return Ok(());
        }
        context.close_modes(ModeLevel::Practice);
        let Some(warning) = self.trace.warning.take() else { return Ok(()) };
        context.sessions.restore_previous();
        Err(Diagnostic { kind: DiagnosticKind::CheckFailed, ..warning.into() })
    }

    /// Moves the current session to the position and the settings of the last replayed move.
    fn sync_session(&self, context: &mut AppContext) {
        let position = self.replayed_session.cursor.to_position();
        let session = &mut context.sessions.current;
        session.truncate_journal(self.full_journal_length, self.final_cursor.clone());
        session.restore_position(&position);
        session.apply_settings(&position.config);
        session.flag_entries_as_scripted(self.full_journal_length);
    }

    fn show_current_move(&self, notice: Option<Message>, context: &mut AppContext) {
        self.sync_session(context);
        let counter = msg!(
            "replay-command",
            number = self.undo_checkpoints.len(),
            count = self.user_move_indices.len()
        );
        let command = match self.last_applied_move() {
            Some(last_move) if last_move.is_scripted => {
                context.localize_line(msg!("replay-page-state"), SpanStyle::Dim)
            }
            Some(last_move) => StyledLine::new(
                context.config().format_action(&last_move.action),
                SpanStyle::Command,
            ),
            None => context.localize_line(msg!("replay-keys"), SpanStyle::Dim),
        };
        let mut lines =
            vec![context.localize_line(counter, SpanStyle::Strong).append_sentence(command)];
        if let Some(mismatch) = self.describe_mismatch(context.cursor()) {
            lines.push(context.localize_line(mismatch, SpanStyle::Error));
        }
        context.show_step(&notice, ViewBlock::from_lines(lines));
    }
}

/// Restores the viewer's own session, which makes the mode stale and so closes it.
fn close_replay(notice: Message, context: &mut AppContext) {
    context.sessions.restore_previous();
    context.notify_modes(Notification::PositionChanged(Some(notice)));
}
