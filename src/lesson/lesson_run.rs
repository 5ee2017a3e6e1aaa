//! One student's progress through one lesson.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lesson, LessonPage, PageState, Question, QuestionKind, Student};
use crate::i18n::Diagnostic;

/// The maximum number of stored attempts at one question. A further attempt replaces the last one.
pub const MAX_ATTEMPTS: usize = 50;

/// A student's input on one page. Records are stored, and scores are always recomputed from them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnswerRecord {
    /// The attempts in their stored form, oldest first.
    pub attempts: Vec<String>,
    pub hint_count: u16,
    pub is_revealed: bool,
}

/// A lesson that is instantiated for one student, with that student's answers.
pub struct LessonRun {
    pub lesson: Lesson,
    pub student: Student,
    /// The key of the student's stored progress. It is empty for progress without a student id.
    pub account_key: String,
    /// The lesson's pages, with this student's random quadrants substituted.
    pub pages: Vec<LessonPage>,
    /// One state for each page.
    pub page_states: Vec<PageState>,
    /// The index of the current page, or the page count once the lesson is finished.
    pub page_index: usize,
    /// The records, keyed by page index.
    pub records: BTreeMap<usize, AnswerRecord>,
    /// The pages whose records have changed since they were last saved.
    pub unsaved_page_indexes: BTreeSet<usize>,
}

impl LessonRun {
    /// Starts `lesson` for `student`. Fails if a setup command fails or a question has no answer.
    pub fn new(lesson: Lesson, student: Student) -> Result<Self, Diagnostic> {
        let page_states = lesson.build_page_states(&student.id)?;
        let mut pages = Vec::with_capacity(lesson.pages.len());
        for (page, page_state) in lesson.pages.iter().zip(&page_states) {
            pages.push(match page_state.quadrant {
                Some(quadrant) => page.with_quadrant(quadrant),
                None => page.clone(),
            });
        }
        Ok(Self {
            lesson,
            account_key: student.id.clone(),
            student,
            pages,
            page_states,
            page_index: 0,
            records: BTreeMap::new(),
            unsaved_page_indexes: BTreeSet::new(),
        })
    }

    /// Returns whether the student has advanced past the last page.
    pub fn is_finished(&self) -> bool {
        self.page_index >= self.page_states.len()
    }

    /// Returns the current page and its state, or `None` if the lesson is finished.
    pub fn current_page(&self) -> Option<(&LessonPage, &PageState)> {
        self.pages.get(self.page_index).zip(self.page_states.get(self.page_index))
    }

    /// Returns the question and the state of the current page, or `None` if there is no question.
    pub fn current_question(&self) -> Option<(&Question, &PageState)> {
        let (page, page_state) = self.current_page()?;
        Some((page.question.as_ref()?, page_state))
    }

    /// Returns whether the page at `page_index` has a question that still needs an answer.
    pub fn is_unfinished(&self, page_index: usize) -> bool {
        self.grade_page(page_index).is_some_and(|score| !score.is_finished())
    }

    /// Returns the index at which to resume a lesson that was edited: the page after the last of
    /// the leading finished questions.
    pub fn find_resume_page_index(&self) -> usize {
        let mut resume_index = 0;
        for (page_index, _) in self.lesson.iter_questions() {
            if self.is_unfinished(page_index) {
                break;
            }
            resume_index = page_index + 1;
        }
        resume_index
    }

    /// Applies `update` to the record of the current page, unless that record is final.
    pub fn update_current_record(&mut self, update: impl FnOnce(&mut AnswerRecord)) {
        self.update_record(self.page_index, update);
    }

    /// Returns the kind of the question at `page_index`, or `None` if there is no question.
    fn get_question_kind(&self, page_index: usize) -> Option<&QuestionKind> {
        Some(&self.pages.get(page_index)?.question.as_ref()?.kind)
    }

    /// Applies `update` to the record at `page_index`. The record of a solved or revealed question
    /// is final, unless its grading is deferred.
    fn update_record(&mut self, page_index: usize, update: impl FnOnce(&mut AnswerRecord)) {
        let has_deferred_grading =
            self.get_question_kind(page_index).is_some_and(QuestionKind::has_deferred_grading);
        if has_deferred_grading || self.is_unfinished(page_index) {
            update(self.records.entry(page_index).or_default());
            self.unsaved_page_indexes.insert(page_index);
        }
    }

    /// Returns the serialized partial tiling of the current page, or `None` if there is none or the
    /// question is finished.
    pub fn get_saved_tiles(&self) -> Option<&str> {
        let record = self.records.get(&self.page_index)?;
        if !self.is_unfinished(self.page_index) {
            return None;
        }
        record.attempts.first().map(String::as_str)
    }

    /// Adds `attempt` to the record of the current page.
    pub fn add_current_attempt(&mut self, attempt: String) {
        self.add_attempt(self.page_index, attempt);
    }

    /// Adds `attempt` to the record of the page at `page_index`. A repeated answer is stored once.
    pub fn add_attempt(&mut self, page_index: usize, attempt: String) {
        let has_graded_attempts =
            self.get_question_kind(page_index).is_some_and(QuestionKind::has_graded_attempts);
        // The other kinds, such as a goal or a tiling, store only the latest attempt.
        let max_attempt_count = if has_graded_attempts { MAX_ATTEMPTS } else { 1 };
        self.update_record(page_index, |record| {
            if !record.attempts.contains(&attempt) {
                record.attempts.truncate(max_attempt_count - 1);
                record.attempts.push(attempt);
            }
        });
    }
}
