//! Keeps the program in a submission up to date with the one that the student last checked.

use super::state::LessonMode;
use crate::analysis::SourceFile;
use crate::app::context::AppContext;
use crate::app::protocol::AppResult;
use crate::i18n::{List, Message, msg};
use crate::lesson::{Goal, QuestionKind, SubmittedProgram};
use crate::view::SpanStyle;

impl LessonMode {
    /// Stores `source` before it is checked: on the open `HandIn` page, or else on the only page
    /// that has an earlier version of the same file.
    pub(super) fn store_checked_program(
        &mut self,
        source: &SourceFile,
        context: &mut AppContext,
    ) -> AppResult {
        let current_index = self.lesson_run.page_index;
        if self.list_submission_pages().contains(&current_index) {
            return self.store_program(current_index, source, context);
        }
        if self.is_presenter() || self.is_lesson_program(source) {
            return Ok(());
        }
        match self.find_pages_with_same_name(source)[..] {
            [page_index] => self.store_program(page_index, source, context),
            _ => Ok(()),
        }
    }

    /// Handles a pass of `source`, which completes an open `HandIn` page.
    ///
    /// A program that is not stored yet replaces another file if there is one candidate page.
    pub(super) fn handle_passed_program(
        &mut self,
        source: &SourceFile,
        context: &mut AppContext,
    ) -> AppResult {
        if matches!(self.pending_kind(), Some(QuestionKind::ProgramSubmission))
            && self.is_stored_on_page(self.lesson_run.page_index, source)
        {
            self.finish_check_task(context);
            return Ok(());
        }
        match self.list_candidate_pages(source)[..] {
            [page_index] => self.store_program(page_index, source, context)?,
            ref page_indices => warn_program_not_stored(source, page_indices, context),
        }
        Ok(())
    }

    /// Handles a failure of `source`, which never replaces another file.
    pub(super) fn handle_failed_program(&self, source: &SourceFile, context: &mut AppContext) {
        warn_program_not_stored(source, &self.list_candidate_pages(source), context);
    }

    /// Returns a warning if a submitted file was changed and checked while the lesson was closed.
    pub(super) fn describe_outdated_program(&self, context: &AppContext) -> Option<Message> {
        let source = context.program_state.checked_outside_lesson.as_ref()?;
        let page_indices = self.find_pages_with_same_name(source);
        if page_indices.iter().any(|&index| self.is_stored_on_page(index, source)) {
            return None;
        }
        let page_number = page_indices.first()? + 1;
        Some(msg!("submission-program-outdated", name = &source.name, page = page_number))
    }

    fn store_program(
        &mut self,
        page_index: usize,
        source: &SourceFile,
        context: &mut AppContext,
    ) -> AppResult {
        let attempt = SubmittedProgram::serialize_source(source)?;
        self.can_undo_restart = false;
        self.update_progress(context, |lesson_run| lesson_run.add_attempt(page_index, attempt));
        let notice = msg!("submission-program-stored", name = &source.name);
        context.show_styled_message(notice, SpanStyle::Current);
        Ok(())
    }

    /// Returns the indices of the `HandIn` pages.
    fn list_submission_pages(&self) -> Vec<usize> {
        let questions = self.lesson_run.lesson.iter_questions();
        questions
            .filter(|(_, question)| matches!(question.kind, QuestionKind::ProgramSubmission))
            .map(|(page_index, _)| page_index)
            .collect()
    }

    /// Returns the indices of the visited `HandIn` pages that could store `source`.
    ///
    /// There are none if `source` is already stored, or belongs to the lesson.
    fn list_candidate_pages(&self, source: &SourceFile) -> Vec<usize> {
        let mut page_indices = self.list_submission_pages();
        let is_stored = page_indices.iter().any(|&index| self.is_stored_on_page(index, source));
        if self.is_presenter() || is_stored || self.is_lesson_program(source) {
            return Vec::new();
        }
        page_indices.retain(|&index| {
            index < self.lesson_run.page_index || self.get_stored_program(index).is_some()
        });
        page_indices
    }

    /// Returns the indices of the `HandIn` pages whose program has the file name of `source`.
    fn find_pages_with_same_name(&self, source: &SourceFile) -> Vec<usize> {
        let file_name = SubmittedProgram::get_file_name(source);
        let mut page_indices = self.list_submission_pages();
        page_indices.retain(|&index| {
            self.get_stored_program(index).is_some_and(|program| program.file_name == file_name)
        });
        page_indices
    }

    fn get_stored_program(&self, page_index: usize) -> Option<SubmittedProgram<'_>> {
        SubmittedProgram::parse(self.lesson_run.records.get(&page_index)?.attempts.first()?)
    }

    fn is_stored_on_page(&self, page_index: usize, source: &SourceFile) -> bool {
        self.get_stored_program(page_index).is_some_and(|program| program.text == &*source.text)
    }

    /// Returns whether a check of `source` is about the open page's own program or task.
    fn is_lesson_program(&self, source: &SourceFile) -> bool {
        let Some((page, page_state)) = self.lesson_run.current_page() else { return false };
        let page_source = page_state.position.config.source.as_ref();
        if page_source.is_some_and(|page_source| page_source.name == source.name) {
            return true;
        }
        let kind = page.question.as_ref().map(|question| &question.kind);
        matches!(kind, Some(QuestionKind::Goal(Goal::Checked)))
            && self.find_pages_with_same_name(source).is_empty()
    }
}

/// Reports that `source` was not stored on any of `page_indices`, unless that list is empty.
fn warn_program_not_stored(source: &SourceFile, page_indices: &[usize], context: &mut AppContext) {
    if page_indices.is_empty() {
        return;
    }
    let pages = List(page_indices.iter().map(|index| index + 1));
    let notice = msg!("submission-program-not-stored", name = &source.name, pages);
    context.show_styled_message(notice, SpanStyle::Current);
}
