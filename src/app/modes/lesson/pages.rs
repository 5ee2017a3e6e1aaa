//! Navigation between the pages of a lesson.

use super::lifecycle;
use super::state::LessonMode;
use crate::app::context::{AppContext, ModeLevel};
use crate::app::protocol::AppResult;
use crate::app::question_flow::{OpenQuestion, QueryQuestion};
use crate::app::state::LessonConfigs;
use crate::app::tile_editor::TileEditor;
use crate::i18n::msg;
use crate::lesson::QuestionKind;
use crate::tiler::Direction;
use crate::view::{self, StyledLine};

impl LessonMode {
    /// Opens the page at `page_index`, with `notices`. A script continues to the next question.
    pub(super) fn open_page(
        &mut self,
        page_index: usize,
        mut notices: Vec<StyledLine>,
        context: &mut AppContext,
    ) {
        context.close_modes(ModeLevel::Practice);
        context.repeatable_move = None;
        self.update_progress(context, |lesson_run| lesson_run.page_index = page_index);
        loop {
            self.initialize_page(context);
            if self.is_finished() {
                break;
            }
            self.show_page(std::mem::take(&mut notices), context);
            if self.is_awaiting_answer || self.is_presenter() || context.is_interactive() {
                break;
            }
            self.lesson_run.page_index += 1;
        }
        if self.lesson_run.page_index != page_index {
            // Saves the page that the loop has reached.
            self.update_progress(context, |_| {});
        }
        if self.is_finished() {
            if !notices.is_empty() {
                context.show_lines(notices);
            }
            lifecycle::finish_lesson(&self.lesson_run, self.role, context);
            self.has_just_ended = context.is_interactive() && !self.is_presenter();
        }
    }

    pub(super) fn open_next_page(&mut self, context: &mut AppContext) {
        let next_index = (self.lesson_run.page_index + 1).min(self.lesson_run.page_states.len());
        self.open_page(next_index, Vec::new(), context);
    }

    pub(super) fn open_previous_page(&mut self, context: &mut AppContext) {
        let current_index = self.lesson_run.page_index;
        let mut previous_index = current_index.saturating_sub(1);
        // In a script, a page with no question would immediately advance to the current one.
        if !context.is_interactive() {
            let question_indices = self.lesson_run.lesson.iter_questions().map(|(index, _)| index);
            if let Some(index) = question_indices.filter(|&index| index < current_index).last() {
                previous_index = index;
            }
        }
        self.open_page(previous_index, Vec::new(), context);
    }

    /// Opens the page with the one-based `page_number`.
    pub(super) fn go_to_page(&mut self, page_number: u64, context: &mut AppContext) -> AppResult {
        let page_count = self.lesson_run.page_states.len();
        if !(1..=page_count as u64).contains(&page_number) {
            return Err(msg!("no-such-page", page = page_number, last = page_count).into());
        }
        self.open_page(page_number as usize - 1, Vec::new(), context);
        Ok(())
    }

    pub(super) fn show_table_of_contents(&self, context: &mut AppContext) {
        let localizer = context.create_localizer();
        context.show_menu(view::lesson::build_table_of_contents(&self.lesson_run, &localizer));
    }

    /// Moves the session to the page's position, and prepares the page's question.
    fn initialize_page(&mut self, context: &mut AppContext) {
        self.is_awaiting_answer = false;
        self.shown_hint_count = 0;
        self.question = None;
        self.tile_editor = None;
        let Some((page, page_state)) = self.lesson_run.current_page() else { return };
        context.navigate_to_page_position(&page_state.position);
        if context.lesson_state.lesson_configs.is_none() {
            context.lesson_state.lesson_configs =
                Some(LessonConfigs::from_lesson_run(&self.lesson_run));
        }
        self.undo_barrier = context.sessions.current_revision();
        let Some(question) = &page.question else { return };
        self.is_awaiting_answer = true;
        match &question.kind {
            QuestionKind::Query(query)
                if let Some(solution) =
                    page_state.compute_solution(&question.kind, &context.config().settings) =>
            {
                let position = page_state.position.clone();
                let question = QueryQuestion { query: query.clone(), solution, position };
                self.question = Some(OpenQuestion::Query(question));
            }
            QuestionKind::Exercise(_) => {
                self.question = page_state.exercise.clone().map(OpenQuestion::Exercise)
            }
            QuestionKind::Tiling
                if let Ok(mut editor) = TileEditor::new(page_state.position.config.problem) =>
            {
                editor.sync_with_stored_tiles(self.lesson_run.get_saved_tiles());
                self.tile_editor = Some(editor);
            }
            _ => {}
        }
    }

    /// Returns whether the session is at the position that the page specifies.
    pub(super) fn is_at_page_position(&self, context: &AppContext) -> bool {
        let Some((_, page_state)) = self.lesson_run.current_page() else { return false };
        let position = &page_state.position;
        position.step == context.cursor().step()
            && position.selected_frame_index == context.cursor().selected_frame_index
            && position.config.has_same_run(context.config())
    }

    /// Moves the session back to the page's position, and shows the page again.
    pub(super) fn redisplay_question(&mut self, context: &mut AppContext) {
        context.close_modes(ModeLevel::Practice);
        if let Some((_, page_state)) = self.lesson_run.current_page() {
            context.navigate_to_page_position(&page_state.position);
            self.show_page(self.format_penalized_hints(context), context);
        }
    }

    /// Returns whether the session is at the step at which the page was last shown.
    pub fn is_at_displayed_position(&self, context: &AppContext) -> bool {
        self.displayed_position.step == context.cursor().step()
            && self.displayed_position.config.has_same_run(context.config())
    }

    /// Shows the current slide again, at the step at which it was last shown.
    pub fn restore_slide(&mut self, context: &mut AppContext) {
        context.navigate_to_page_position(&self.displayed_position);
        self.show_page(Vec::new(), context);
    }

    /// Moves by one slide in `direction`. A question and its answer are two slides.
    pub fn advance_slide(&mut self, direction: Direction, context: &mut AppContext) {
        let page_index = self.lesson_run.page_index;
        let is_answered = !self.is_awaiting_answer && self.lesson_run.current_question().is_some();
        match direction {
            Direction::Forward if self.is_awaiting_answer => self.reveal_answer(context),
            Direction::Forward => self.open_next_page(context),
            Direction::Backward if is_answered => self.open_page(page_index, Vec::new(), context),
            Direction::Backward => {
                self.open_page(page_index.saturating_sub(1), Vec::new(), context)
            }
        }
    }
}
