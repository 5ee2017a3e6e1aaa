//! The submission file: a student's answers to a homework lesson.

use serde::{Deserialize, Serialize};

use super::migrations::questions_v1::find_questions_by_fingerprint;
use super::page_record::PageRecord;
use crate::i18n::{Diagnostic, msg};
use crate::lesson::{
    self, AnswerRecord, Grade, GradingState, Lesson, LessonRun, MAX_LESSON_ITEMS, QuestionMatch,
    QuestionRef, Student,
};
use crate::ron_file::{self, RonDocument};

/// Version 3 adds `submitted_at`.
const VERSION: u32 = 3;

/// Each answer is written on one line.
const PRETTY_DEPTH: usize = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Submission")]
struct Submission {
    version: u32,
    #[serde(rename = "lesson")]
    lesson_name: String,
    fingerprint: String,
    student: StudentRecord,
    /// In seconds since the Unix epoch.
    #[serde(default)]
    submitted_at: Option<u64>,
    /// From version 2 every question has a record, even an unanswered one. That distinguishes a
    /// reworded question from a new one.
    #[serde(deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_LESSON_ITEMS>")]
    answers: Vec<PageRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StudentRecord {
    id: String,
    #[serde(default)]
    name: String,
}

impl Submission {
    /// Returns the questions that the student was asked, or `None` for a version 1 submission to
    /// an unknown version of `lesson`.
    fn find_questions(&self, lesson: &Lesson) -> Option<Vec<QuestionRef>> {
        if self.version == 1 {
            return find_questions_by_fingerprint(&self.fingerprint, lesson);
        }
        Some(self.answers.iter().filter_map(PageRecord::to_question_ref).collect())
    }

    fn find_answer(&self, question: &QuestionRef) -> Option<&PageRecord> {
        self.answers.iter().find(|answer| answer.page_number == question.page_number)
    }

    /// Returns whether the answer to `pair.old` is also an answer to `pair.new` in `run`.
    fn is_answer_transferable(&self, pair: &QuestionMatch, run: &LessonRun) -> bool {
        if !pair.is_equivalent {
            return false;
        }
        match self.find_answer(&pair.old) {
            Some(answer) if answer.context_hash.is_some() => {
                answer.context_hash == run.compute_context_hash(pair.new.page_number - 1)
            }
            _ => true,
        }
    }
}

/// Returns the submission for `run`, made at `submitted_at` seconds since the Unix epoch.
pub fn serialize_submission(run: &LessonRun, submitted_at: u64) -> String {
    let Student { id, name } = run.student.clone();
    let questions = run.lesson.question_refs();
    let submission = Submission {
        version: VERSION,
        lesson_name: run.lesson.name.clone(),
        fingerprint: run.lesson.fingerprint.clone(),
        student: StudentRecord { id, name },
        submitted_at: Some(submitted_at),
        answers: questions.iter().map(|question| build_page_record(question, run)).collect(),
    };
    format!("Submission{}\n", ron_file::serialize_pretty(&submission, PRETTY_DEPTH))
}

fn build_page_record(question: &QuestionRef, run: &LessonRun) -> PageRecord {
    let page_index = question.page_number - 1;
    let AnswerRecord { attempts, hint_count, is_revealed } =
        run.records.get(&page_index).cloned().unwrap_or_default();
    PageRecord {
        page_number: question.page_number,
        question_id: Some(question.id),
        context_hash: run.compute_context_hash(page_index),
        attempts,
        hint_count,
        is_revealed,
    }
}

/// Grades the attempts in the submission `document` against the current version of `lesson`.
///
/// Fails if `document` is not a submission, or is one for another lesson.
pub fn grade_submission(document: RonDocument, lesson: &Lesson) -> Result<Grade, Diagnostic> {
    let submission: Submission =
        document.parse_versioned(VERSION, |submission: &Submission| submission.version)?;
    if submission.lesson_name != lesson.name {
        let error = msg!("submission-lesson-mismatch", name = submission.lesson_name);
        return Err(document.build_file_error(error));
    }
    let student = Student::new(&submission.student.id, &submission.student.name);
    let mut run = LessonRun::new(lesson.clone(), student)?;
    let old_questions = submission.find_questions(lesson);
    let current_questions = lesson.question_refs();
    let mut pairs = match &old_questions {
        Some(old_questions) => lesson::match_questions(old_questions, current_questions),
        // Page numbers alone cannot map an answer to a question.
        None => Vec::new(),
    };
    pairs.retain(|pair| submission.is_answer_transferable(pair, &run));
    for pair in &pairs {
        if let Some(answer) = submission.find_answer(&pair.old) {
            run.records.insert(pair.new.page_number - 1, answer.to_answer_record());
        }
    }
    let mut grade = run.compute_grade();
    for (score, question) in grade.scores.iter_mut().zip(current_questions) {
        if pairs.iter().all(|pair| pair.new != *question) {
            score.grading_state = GradingState::QuestionChanged;
        }
    }
    grade.is_outdated = old_questions
        .is_none_or(|old_questions| pairs.len() < old_questions.len().max(current_questions.len()));
    grade.submitted_at = submission.submitted_at;
    Ok(grade)
}

/// Returns the number of questions for which the submission `document` has a higher score than
/// `run`, or has attempts where `run` has none.
///
/// Returns 0 for any other file, and for the submission of another student id.
pub fn count_missing_answers(document: RonDocument, run: &LessonRun) -> usize {
    let Ok(submitted_grade) = grade_submission(document, &run.lesson) else { return 0 };
    if submitted_grade.student.id != run.student.id {
        return 0;
    }
    let current_grade = run.compute_grade();
    let is_missing = |&index: &usize| {
        let has_lost_attempts =
            !submitted_grade.attempts[index].is_empty() && current_grade.attempts[index].is_empty();
        let has_lower_score =
            current_grade.scores[index].centipoints < submitted_grade.scores[index].centipoints;
        has_lost_attempts || has_lower_score
    };
    (0..current_grade.scores.len()).filter(is_missing).count()
}
