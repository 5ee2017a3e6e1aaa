//! Hides the parts of the panel that would disclose the answer to a question.

use super::look_ahead::can_run_reveal_answer;
use super::state::LessonMode;
use crate::debugger::Cursor;
use crate::lesson::{PanelVisibility, Query, QuestionKind};

impl LessonMode {
    /// Returns what the panel may show at `cursor`. A program that the student loaded is unrestricted.
    pub(super) fn compute_panel_visibility(&self, cursor: &Cursor) -> PanelVisibility {
        let unrestricted = PanelVisibility::default();
        let Some((page, page_state)) = self.lesson_run.current_page() else { return unrestricted };
        if page_state.position.config.source != cursor.config.source {
            return unrestricted;
        }
        let mut visibility = self.hide_answers(page.visibility);
        let is_at_question = self.is_awaiting_answer && cursor.step() == page_state.position.step;
        let has_hidden_answer = self.hide_answers(unrestricted) != unrestricted;
        if has_hidden_answer && (is_at_question || self.is_strict()) {
            visibility.has_narration = false;
        }
        visibility
    }

    /// Returns what `show stack` and `show json` may show. Only strict homework restricts them.
    ///
    /// A hint may refer to `show stack`, so it removes the restriction for its own question.
    pub(super) fn compute_enforced_visibility(&self) -> PanelVisibility {
        let unrestricted = PanelVisibility::default();
        if !self.is_strict() || !self.is_on_protected_page() {
            unrestricted
        } else if self.shown_hint_count > 0 {
            self.hide_other_answers(unrestricted)
        } else {
            self.hide_answers(unrestricted)
        }
    }

    /// Returns false on a page that needs every command: a task, free text or a program.
    fn is_on_protected_page(&self) -> bool {
        let Some((page, _)) = self.lesson_run.current_page() else { return false };
        page.question.as_ref().is_none_or(|question| can_run_reveal_answer(&question.kind))
    }

    /// Returns the queries of the other homework pages that are about the open page's step.
    fn list_queries_at_same_step(&self) -> Vec<&Query> {
        let mut queries: Vec<&Query> = Vec::new();
        if !self.is_homework() || !self.is_on_protected_page() {
            return queries;
        }
        let current_index = self.lesson_run.page_index;
        let current_position = &self.lesson_run.page_states[current_index].position;
        for (page_index, page) in self.lesson_run.pages.iter().enumerate() {
            let position = &self.lesson_run.page_states[page_index].position;
            if let Some(question) = &page.question
                && let QuestionKind::Query(query) = &question.kind
                && page_index != current_index
                && position.step == current_position.step
                && position.config.has_same_run(&current_position.config)
            {
                queries.push(query);
            }
        }
        queries
    }

    /// Returns `visibility` without the parts that answer any question at the open page's step.
    fn hide_answers(&self, mut visibility: PanelVisibility) -> PanelVisibility {
        // In homework, a part that one answer reveals could answer the next question.
        if (self.is_awaiting_answer || self.is_homework())
            && let Some((question, _)) = self.lesson_run.current_question()
        {
            match &question.kind {
                QuestionKind::Query(query) => visibility = visibility.hide_answer(query),
                QuestionKind::Exercise(_) => {
                    visibility.has_code = false;
                    visibility.has_pending_marks = false;
                }
                _ => {}
            }
        }
        self.hide_other_answers(visibility)
    }

    /// Returns `visibility` without the parts that answer other pages' questions at this step.
    fn hide_other_answers(&self, mut visibility: PanelVisibility) -> PanelVisibility {
        // A question about a frame cannot be answered without the stack.
        let needs_stack = visibility.has_stack && self.lesson_run.current_question().is_some();
        for query in self.list_queries_at_same_step() {
            visibility = visibility.hide_answer(query);
        }
        visibility.has_stack |= needs_stack;
        visibility
    }
}
