//! Pages that are answered by an action: reaching a goal in the debugger, or placing tiles.

use super::state::LessonMode;
use crate::app::context::AppContext;
use crate::app::question_flow::QuestionFlow;
use crate::app::tile_editor::TileEdit;
use crate::app::tiling_flow::TileComparison;
use crate::i18n::msg;
use crate::lesson::Goal;
use crate::view::{SpanStyle, StyledLine, ViewOutput};

/// The attempt that is stored when `check` has met a [`Goal::Checked`].
const CHECK_ATTEMPT: &str = "check";

impl LessonMode {
    pub(super) fn is_goal_met(&self, context: &AppContext) -> bool {
        if let Some(goal) = self.pending_goal()
            && let Some((_, page_state)) = self.pending_question()
            && let Some((_, solved_position)) = &page_state.goal_solution
        {
            return goal.is_met(&page_state.position, solved_position, context.cursor());
        }
        false
    }

    /// Stores that the goal is met, and closes the task.
    pub(super) fn finish_task(&mut self, context: &mut AppContext) {
        let Some((_, page_state)) = self.pending_question() else { return };
        if matches!(self.pending_goal(), Some(Goal::Checked)) {
            self.store_attempt(CHECK_ATTEMPT.to_owned(), context);
            return self.finish_check_task(context);
        }
        self.store_attempt(
            Goal::serialize_attempt(&page_state.position, context.cursor()),
            context,
        );
        self.close_question(context.localize_line(msg!("task-done"), SpanStyle::Success), context);
    }

    /// Closes a task that `check` has met. Only text is shown, so the verdict stays on screen.
    pub(super) fn finish_check_task(&mut self, context: &mut AppContext) {
        let feedback = context.localize_line(msg!("task-done"), SpanStyle::Success);
        if !context.is_interactive() {
            return self.close_question(feedback, context);
        }
        self.is_awaiting_answer = false;
        context.show_view(ViewOutput::from_blocks(self.build_page_text(vec![feedback], context)));
    }

    /// Moves the session to the goal position, and returns the commands that reach it.
    pub(super) fn reveal_task_solution(&self, context: &mut AppContext) -> Option<StyledLine> {
        let (_, page_state) = self.pending_question()?;
        let (actions, solved_position) = page_state.goal_solution.as_ref()?;
        context.navigate_to_page_position(solved_position);
        let commands: Vec<String> =
            actions.iter().map(|action| context.config().format_action(action)).collect();
        let message = if commands.is_empty() {
            msg!("hint-check")
        } else {
            msg!("answer-revealed-task", commands = commands.join("; "))
        };
        Some(context.localize_line(message, SpanStyle::Current))
    }

    /// Applies `edit` to the page's tiling, and stores the tiles.
    pub(super) fn apply_tile_edit(&mut self, edit: TileEdit, context: &mut AppContext) {
        let Some(mut editor) = self.tile_editor.take() else { return };
        if editor.update_preview(edit) {
            self.tile_editor = Some(editor);
            return self.show_tiles(None, context);
        }
        let revision = context.sessions.current_revision();
        let result = self.update_progress(context, |lesson_run| {
            editor.sync_with_stored_tiles(lesson_run.get_saved_tiles());
            let result = editor.apply_edit(edit, revision);
            if result.is_ok() {
                lesson_run.add_current_attempt(editor.puzzle.serialize_tiles());
            }
            result
        });
        let comparison = if self.is_homework() {
            TileComparison::WhenComplete
        } else {
            TileComparison::AfterEachEdit
        };
        let status = editor.format_status(comparison, context);
        let is_complete = editor.puzzle.is_complete();
        self.tile_editor = Some(editor);
        match result {
            Ok(()) if is_complete => self.close_question(status, context),
            Ok(()) => self.show_tiles(Some(status), context),
            Err(error) if context.should_redraw() => {
                self.show_tiles(Some(context.localize_line(error, SpanStyle::Current)), context)
            }
            Err(error) => context.show_message(error),
        }
    }
}
