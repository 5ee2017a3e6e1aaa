//! One student's answers in one lesson, across all its versions. No answer is ever deleted.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::migrations::progress_v1::LessonProgressV1;
use super::stored_answer::{StoredAnswer, link_answers};
use crate::lesson::{self, Lesson, LessonRun, QuestionId, QuestionMatch, QuestionRef};

/// Whether an opened lesson differs from the version that the student last took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResumeStatus {
    Unchanged,
    Changed,
}

/// The stored position and answers of one student in one lesson.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Standing", deny_unknown_fields)]
pub struct LessonProgress {
    /// Identifies the version last taken, which `completed_page_count` and `questions` refer to.
    pub(super) fingerprint: String,
    /// The number of pages before the open one.
    #[serde(rename = "passed")]
    pub completed_page_count: usize,
    /// Whether the student has ever reached the end.
    #[serde(rename = "done")]
    pub is_completed: bool,
    /// Whether the lesson was taken without a student id. The progress key cannot show that if the
    /// lesson's name contains a `/`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_anonymous: bool,
    questions: Vec<QuestionRef>,
    answers: Vec<StoredAnswer>,
    /// The answers that a restart or a concurrent answer has replaced.
    #[serde(rename = "earlier", default, skip_serializing_if = "Vec::is_empty")]
    archived_answers: Vec<StoredAnswer>,
    /// The state before each restart. The last backup is restored first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    backups: Vec<RestartBackup>,
    /// The record from format version 1, until the lesson that it belongs to is opened.
    #[serde(rename = "by_page", default, skip_serializing_if = "Option::is_none")]
    legacy_progress: Option<LessonProgressV1>,
}

/// The open page and the answers before a restart.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RestartBackup {
    page_index: usize,
    answers: Vec<StoredAnswer>,
}

impl From<LessonProgressV1> for LessonProgress {
    fn from(legacy_progress: LessonProgressV1) -> Self {
        Self {
            fingerprint: legacy_progress.fingerprint.clone(),
            completed_page_count: legacy_progress.completed_page_count,
            is_completed: legacy_progress.is_completed,
            legacy_progress: Some(legacy_progress),
            ..Self::default()
        }
    }
}

/// Returns whether `lesson` is part of the ungraded built-in course.
fn is_tutorial(lesson: &Lesson) -> bool {
    lesson.homework.is_none() && lesson::is_built_in(lesson)
}

impl LessonProgress {
    /// Returns the index of the answer to `question` on the board and step that it has in `run`.
    fn find_answer_index(&self, question: &QuestionRef, run: &LessonRun) -> Option<usize> {
        let context_hash = run.compute_context_hash(question.page_number - 1);
        self.answers.iter().position(|answer| answer.matches_question(question.id, &context_hash))
    }

    /// Restores the stored page and answers into `run`. If `is_restart`, backs them up instead and
    /// moves `run` to its first page.
    pub(super) fn open_lesson(&mut self, run: &mut LessonRun, is_restart: bool) -> ResumeStatus {
        let is_other_version =
            !self.fingerprint.is_empty() && self.fingerprint != run.lesson.fingerprint;
        let remapped_page_index = if is_other_version && lesson::is_built_in(&run.lesson) {
            self.remap_page_index(&run.lesson)
        } else {
            None
        };
        self.restore_answers(run);
        run.page_index = match remapped_page_index {
            Some(page_index) => page_index,
            // A teacher may have added a question, which must not be skipped.
            None if is_other_version => run.find_resume_page_index(),
            None => self.completed_page_count.min(run.page_states.len()),
        };
        let is_remapped_to_end = remapped_page_index.is_some() && run.is_finished();
        let is_changed = is_other_version && !is_remapped_to_end;
        // A finished lesson restarts. Finished homework keeps its answers, for `submit`.
        if is_restart || (run.is_finished() && run.lesson.homework.is_none() && !is_changed) {
            self.restart_lesson(run);
        }
        self.update_from_run(run);
        if is_changed && !is_restart { ResumeStatus::Changed } else { ResumeStatus::Unchanged }
    }

    /// Resets `run`, and adds a backup of it. An empty backup is added only if no backup has answers.
    fn restart_lesson(&mut self, run: &mut LessonRun) {
        let new_backup = self.take_answers(run);
        self.backups.retain(|backup| !backup.answers.is_empty());
        if self.backups.is_empty() || !new_backup.answers.is_empty() {
            self.backups.push(new_backup);
        }
    }

    /// Resets `run` to its first page with no answers, and returns its previous state.
    fn take_answers(&mut self, run: &mut LessonRun) -> RestartBackup {
        let mut answers: Vec<StoredAnswer> = Vec::new();
        for question in run.lesson.question_refs() {
            if let Some(index) = self.find_answer_index(question, run) {
                let answer = self.answers.remove(index);
                self.archive_answer(answer.clone());
                answers.push(answer);
            }
        }
        run.records.clear();
        run.unsaved_page_indexes.clear();
        RestartBackup { page_index: std::mem::take(&mut run.page_index), answers }
    }

    /// Restores the last backup into `run`, whose previous state becomes the first backup.
    /// Returns `false` if there is no backup.
    pub(super) fn undo_restart(&mut self, run: &mut LessonRun) -> bool {
        self.restore_answers(run);
        self.update_from_run(run);
        let Some(backup) = self.backups.pop() else { return false };
        let previous_state = self.take_answers(run);
        self.backups.insert(0, previous_state);
        self.answers.extend(backup.answers);
        self.restore_answers(run);
        run.page_index = backup.page_index.min(run.page_states.len());
        self.update_from_run(run);
        true
    }

    /// Returns the index of the page in `lesson` that corresponds to the open page of the version
    /// last taken, or `None` if that version's questions are unknown.
    fn remap_page_index(&self, lesson: &Lesson) -> Option<usize> {
        let old_questions = match &self.legacy_progress {
            Some(legacy_progress) if self.questions.is_empty() => {
                legacy_progress.find_questions(lesson)?
            }
            _ => self.questions.clone(),
        };
        let mut pairs = lesson::match_questions(&old_questions, lesson.question_refs());
        pairs.sort_by_key(|pair| pair.old.page_number);
        let completed_pair_count =
            pairs.partition_point(|pair| pair.old.page_number <= self.completed_page_count);
        let (completed_pairs, remaining_pairs) = pairs.split_at(completed_pair_count);
        let min_page_index = completed_pairs.last().map_or(0, |pair| pair.new.page_number);
        let Some(QuestionMatch { old, new, .. }) = remaining_pairs.first() else {
            return Some(if self.is_completed { lesson.pages.len() } else { min_page_index });
        };
        // The open page keeps its distance from the next question, and never moves past it.
        let shifted_page_index =
            (self.completed_page_count + new.page_number).saturating_sub(old.page_number);
        Some(shifted_page_index.max(min_page_index).min(new.page_number - 1))
    }

    /// Copies the stored answers into `run`. An unsaved answer in `run` takes precedence, and the
    /// stored one is then archived.
    pub(super) fn restore_answers(&mut self, run: &mut LessonRun) {
        self.import_legacy_answers(&run.lesson);
        let old_questions =
            std::mem::replace(&mut self.questions, run.lesson.question_refs().to_vec());
        self.link_question_versions(&old_questions, &run.lesson);
        self.remove_conflicting_ids();
        for question in run.lesson.question_refs() {
            let page_index = question.page_number - 1;
            let is_unsaved = run.unsaved_page_indexes.contains(&page_index);
            let Some(index) = self.find_answer_index(question, run) else {
                // An archived answer without a current one means that another instance restarted.
                if !is_unsaved && self.has_archived_answer(question.id) {
                    run.records.remove(&page_index);
                }
                continue;
            };
            self.answers[index].context_hash = run.compute_context_hash(page_index);
            if is_unsaved {
                self.archive_answer(self.answers[index].clone());
            } else {
                run.records.insert(page_index, self.answers[index].to_answer_record());
            }
        }
    }

    /// Copies the open page and the unsaved answers from `run`.
    pub(super) fn update_from_run(&mut self, run: &LessonRun) {
        self.fingerprint.clone_from(&run.lesson.fingerprint);
        self.is_anonymous = run.account_key.is_empty();
        self.completed_page_count = run.page_index;
        self.is_completed |= run.is_finished();
        for question in run.lesson.question_refs() {
            let page_index = question.page_number - 1;
            if !run.unsaved_page_indexes.contains(&page_index) {
                continue;
            }
            let record = run.records.get(&page_index).cloned().unwrap_or_default();
            let context_hash = run.compute_context_hash(page_index);
            if let Some(index) = self.find_answer_index(question, run) {
                let question_ids = self.answers[index].question_ids.clone();
                self.answers[index] = StoredAnswer::new(question_ids, context_hash, record);
            } else {
                self.answers.push(StoredAnswer::new(vec![question.id], context_hash, record));
            }
        }
    }

    /// Adds to each answer to one of `old_questions` the id that its question has in `lesson`.
    ///
    /// A question whose step or correct answer has changed counts as new, except in a tutorial.
    fn link_question_versions(&mut self, old_questions: &[QuestionRef], lesson: &Lesson) {
        // This runs at every save, and `is_tutorial` compares whole lesson texts.
        if old_questions == lesson.question_refs() {
            return;
        }
        let is_tutorial = is_tutorial(lesson);
        for QuestionMatch { old, new, is_equivalent } in
            lesson::match_questions(old_questions, lesson.question_refs())
        {
            if old.id == new.id || !(is_equivalent || is_tutorial) {
                continue;
            }
            link_answers(&mut self.answers, old.id, new.id);
            for backup in &mut self.backups {
                link_answers(&mut backup.answers, old.id, new.id);
            }
        }
    }

    /// Unlinks ids that were treated as versions of one question, but that both occur in the
    /// current lesson. The answer stays linked to the oldest id.
    fn remove_conflicting_ids(&mut self) {
        let current_ids: BTreeSet<QuestionId> =
            self.questions.iter().map(|question| question.id).collect();
        for answer in &mut self.answers {
            let oldest_id = answer.question_ids.iter().copied().find(|id| current_ids.contains(id));
            answer.question_ids.retain(|id| Some(*id) == oldest_id || !current_ids.contains(id));
        }
    }

    /// Replaces `legacy_progress` with its converted answers, if its version of `lesson` is known.
    /// An answer is archived if it has no question, or if its question already has an answer.
    fn import_legacy_answers(&mut self, lesson: &Lesson) {
        let Some(legacy_progress) = &self.legacy_progress else { return };
        let Some(questions) = legacy_progress.find_questions(lesson) else { return };
        for legacy_answer in legacy_progress.convert_answers(&questions) {
            if let Some(&id) = legacy_answer.question_ids.first()
                && !self.answers.iter().any(|answer| answer.has_question_id(id))
            {
                self.answers.push(legacy_answer);
            } else {
                self.archive_answer(legacy_answer);
            }
        }
        self.legacy_progress = None;
        self.link_question_versions(&questions, lesson);
    }

    fn has_archived_answer(&self, id: QuestionId) -> bool {
        self.archived_answers.iter().any(|answer| answer.has_question_id(id))
    }

    fn archive_answer(&mut self, answer: StoredAnswer) {
        if !self.archived_answers.contains(&answer) {
            self.archived_answers.push(answer);
        }
    }
}
