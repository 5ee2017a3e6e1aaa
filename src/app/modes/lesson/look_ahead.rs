//! Strict homework, which forbids advancing past the step of an unanswered question.

use super::state::LessonMode;
use crate::app::context::AppContext;
use crate::app::protocol::AppResult;
use crate::command::{Command, FileCommand, LessonCommand, ShowCommand};
use crate::debugger::{Cursor, SessionConfig};
use crate::i18n::msg;
use crate::lesson::QuestionKind;

impl LessonMode {
    pub(super) fn is_strict(&self) -> bool {
        !self.is_presenter()
            && self.lesson_run.lesson.homework.is_some_and(|rules| !rules.look_ahead)
    }

    /// Fails if `command` could disclose the answer to the open or another unfinished question.
    pub(super) fn check_command_look_ahead(
        &self,
        command: &Command,
        context: &AppContext,
    ) -> AppResult {
        if !self.is_strict() {
            return Ok(());
        }
        if let Some(kind) = self.find_protected_question() {
            let is_allowed = match command {
                // The listing contains the lines that an exercise leaves blank.
                Command::Show(ShowCommand::Code) | Command::EditLine(..) => {
                    !matches!(kind, QuestionKind::Exercise(_))
                }
                Command::Undo => matches!(kind, QuestionKind::Tiling),
                _ => is_allowed_in_strict_mode(command),
            };
            return if is_allowed { Ok(()) } else { Err(msg!("lookahead-forbidden").into()) };
        }
        let is_allowed = match command {
            Command::File(file_command) => !matches!(file_command, FileCommand::Export(..)),
            _ => is_allowed_in_strict_mode(command),
        };
        if is_allowed { Ok(()) } else { self.check_other_questions(context.config(), u64::MAX) }
    }

    /// Fails if an action that leads to `cursor` advances past the step of an unfinished question.
    pub(super) fn check_action_look_ahead(&self, cursor: &Cursor) -> AppResult {
        if !self.is_strict() || self.is_at_or_before_page_step(cursor) {
            return Ok(());
        }
        if self.find_protected_question().is_some() {
            return Err(msg!("lookahead-forbidden").into());
        }
        self.check_other_questions(&cursor.config, cursor.step())
    }

    /// Returns the kind of the pending question if a later step could disclose its answer.
    fn find_protected_question(&self) -> Option<&QuestionKind> {
        self.pending_kind().filter(|kind| can_run_reveal_answer(kind))
    }

    /// Returns whether `cursor` is on the open page's run, and not past its step.
    fn is_at_or_before_page_step(&self, cursor: &Cursor) -> bool {
        let Some((_, page_state)) = self.lesson_run.current_page() else { return false };
        cursor.step() <= page_state.position.step
            && cursor.config.has_same_run(&page_state.position.config)
    }

    /// Fails if an unfinished question is about the run of `config` before `step`.
    ///
    /// A task is exempt, since it needs the debugger.
    fn check_other_questions(&self, config: &SessionConfig, step: u64) -> AppResult {
        if self.pending_goal().is_some() {
            return Ok(());
        }
        for (page_index, question) in self.lesson_run.lesson.iter_questions() {
            let position = &self.lesson_run.page_states[page_index].position;
            if can_run_reveal_answer(&question.kind)
                && position.step < step
                && position.config.has_same_run(config)
                && self.lesson_run.is_unfinished(page_index)
            {
                return Err(msg!("lookahead-forbidden-by-page", page = page_index + 1).into());
            }
        }
        Ok(())
    }
}

/// Returns whether a later step of the run could disclose the answer to a question of this `kind`.
pub(super) fn can_run_reveal_answer(kind: &QuestionKind) -> bool {
    kind.has_graded_attempts() || matches!(kind, QuestionKind::Tiling)
}

/// Returns whether `command` is on the allowlist, so that a new command is forbidden by default.
///
/// Every action is on it, and is checked by its result instead.
fn is_allowed_in_strict_mode(command: &Command) -> bool {
    use FileCommand::{
        ClearSavedSettings, ListAutosaves, Save, SaveLesson, SaveSettings, SignOut, Submit,
    };
    use LessonCommand::{
        Answer, Continue, Hint, Leave, List, Page, Previous, Rename, Restart, Restore, Reveal,
        Skip, Start, Tile,
    };
    use ShowCommand::{Board, Breakpoints, Bugs, Code, Json, Notes, Panel, Settings, Stack};
    matches!(
        command,
        Command::Show(
            Panel | Stack | Board(_) | Code | Json | Breakpoints | Notes | Settings | Bugs
        ) | Command::Lesson(Answer(_) | Hint | Reveal | Tile(_) | Skip | Previous | Page(_))
            | Command::Lesson(
                Leave | List | Start { .. } | Continue | Restart | Restore | Rename(_)
            )
            | Command::File(Save(_) | SaveLesson(_) | Submit(_) | SignOut(_) | ListAutosaves)
            | Command::File(SaveSettings | ClearSavedSettings)
            | Command::Action(_)
            | Command::EditLine(..)
            | Command::Help(_)
            | Command::HelpAll
            | Command::Quit
    )
}
