//! Scores. They are never stored, and are always recomputed from the attempts.

use std::collections::BTreeSet;

use super::format::HomeworkRules;
use super::submitted_program::MAX_SUBMITTED_PROGRAM_CHARS;
use super::{
    AnswerRecord, Lesson, LessonRun, MAX_FREE_TEXT_CHARS, PageState, Question, QuestionKind,
    Student,
};

/// The maximum number of attempts per question in a [`Grade`]. The grades of a whole class are in
/// memory at once.
const MAX_REPORTED_ATTEMPTS: usize = 6;

/// The length to which a [`Grade`] truncates an attempt, other than free text or a program.
const MAX_ATTEMPT_CHARS: usize = 400;

/// The result of one question.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct QuestionScore {
    /// Whether an attempt is correct and the answer was not revealed.
    pub is_solved: bool,
    pub is_revealed: bool,
    /// The number of distinct wrong attempts before the first correct one.
    pub wrong_attempt_count: usize,
    pub hint_count: u16,
    /// The score, in hundredths of a point.
    pub centipoints: u32,
    pub grading_state: GradingState,
}

/// Whether the score of a question is final.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GradingState {
    #[default]
    Graded,
    /// Free text or a program that is not graded yet, with its maximum score in centipoints.
    Pending(u32),
    /// The student was not asked the current version of this question, so it has no score.
    QuestionChanged,
}

/// Converts `centipoints` to points, such as 150 to 1.5.
pub fn convert_to_points(centipoints: u32) -> f64 {
    f64::from(centipoints) / 100.0
}

impl QuestionScore {
    /// Returns whether the question is solved, revealed, or pending manual grading.
    pub fn is_finished(self) -> bool {
        self.is_solved || self.is_revealed || self.grading_state != GradingState::Graded
    }

    pub fn is_solved_on_first_attempt(self) -> bool {
        self.is_solved && self.wrong_attempt_count == 0
    }
}

/// One student's results for a lesson.
pub struct Grade {
    pub student: Student,
    /// One score for each question.
    pub scores: Vec<QuestionScore>,
    /// The attempts at each question, truncated in number and in length.
    pub attempts: Vec<Vec<String>>,
    /// Whether the lesson's questions have changed since the submission was made.
    pub is_outdated: bool,
    /// When the submission was made, in seconds since the Unix epoch. Format version 3 records it.
    pub submitted_at: Option<u64>,
}

impl Grade {
    /// Returns whether any question has a pending score.
    pub fn has_pending_scores(&self) -> bool {
        self.scores.iter().any(|score| matches!(score.grading_state, GradingState::Pending(_)))
    }

    /// Returns the maximum total score of the pending questions, in hundredths of a point.
    pub fn sum_pending_centipoints(&self) -> u32 {
        let mut total_centipoints = 0;
        for score in &self.scores {
            if let GradingState::Pending(centipoints) = score.grading_state {
                total_centipoints += centipoints;
            }
        }
        total_centipoints
    }

    /// Returns the total score, in hundredths of a point.
    pub fn sum_centipoints(&self) -> u32 {
        self.scores.iter().map(|score| score.centipoints).sum()
    }
}

impl Lesson {
    /// Returns the maximum total score, in hundredths of a point.
    pub fn sum_max_centipoints(&self) -> u32 {
        self.iter_questions().map(|(_, question)| question.max_centipoints).sum()
    }
}

impl LessonRun {
    /// Returns the score of the page at `page_index`, or `None` if it has no question.
    pub fn grade_page(&self, page_index: usize) -> Option<QuestionScore> {
        let question = self.pages.get(page_index)?.question.as_ref()?;
        let Some(record) = self.records.get(&page_index) else {
            return Some(QuestionScore::default());
        };
        let rules = self.lesson.homework.unwrap_or_default();
        if question.kind.has_deferred_grading() {
            return Some(grade_deferred_record(question, record, rules));
        }
        Some(grade_record(question, record, &self.page_states[page_index], rules))
    }

    /// Grades every question.
    pub fn compute_grade(&self) -> Grade {
        let page_indexes = 0..self.page_states.len();
        let scores = page_indexes.filter_map(|page_index| self.grade_page(page_index)).collect();
        let mut attempts = Vec::new();
        for (page_index, question) in self.lesson.iter_questions() {
            attempts.push(match self.records.get(&page_index) {
                Some(record) => truncate_attempts(&question.kind, &record.attempts),
                None => Vec::new(),
            });
        }
        Grade {
            student: self.student.clone(),
            scores,
            attempts,
            is_outdated: false,
            submitted_at: None,
        }
    }
}

/// Grades the attempts in `record` against `page_state`, with the penalties of `rules`.
fn grade_record(
    question: &Question,
    record: &AnswerRecord,
    page_state: &PageState,
    rules: HomeworkRules,
) -> QuestionScore {
    // A goal or a tiling has at most one attempt, and an incomplete one has no penalty.
    let has_graded_attempts = question.kind.has_graded_attempts();
    let max_attempt_count = if has_graded_attempts { usize::MAX } else { 1 };
    let correct_index = record
        .attempts
        .iter()
        .take(max_attempt_count)
        .position(|attempt| page_state.is_correct_attempt(&question.kind, attempt));
    let has_correct_attempt = correct_index.is_some();
    let wrong_attempt_count = if has_graded_attempts {
        let wrong_attempts = &record.attempts[..correct_index.unwrap_or(record.attempts.len())];
        // A stored file may repeat an answer, which counts once.
        BTreeSet::from_iter(wrong_attempts).len()
    } else {
        0
    };
    let centipoints = if has_correct_attempt || record.is_revealed {
        apply_penalties(question.max_centipoints, record, wrong_attempt_count, rules)
    } else {
        0
    };
    QuestionScore {
        is_solved: has_correct_attempt && !record.is_revealed,
        is_revealed: record.is_revealed,
        wrong_attempt_count,
        hint_count: record.hint_count,
        centipoints,
        grading_state: GradingState::Graded,
    }
}

/// Returns the provisional score of a `question` with deferred grading. It is pending if `record`
/// has an answer, and 0 otherwise.
fn grade_deferred_record(
    question: &Question,
    record: &AnswerRecord,
    rules: HomeworkRules,
) -> QuestionScore {
    let grading_state = if record.attempts.is_empty() {
        GradingState::Graded
    } else {
        GradingState::Pending(apply_penalties(question.max_centipoints, record, 0, rules))
    };
    QuestionScore { hint_count: record.hint_count, grading_state, ..QuestionScore::default() }
}

/// Returns `max_centipoints` minus the penalties of `rules` for `wrong_attempt_count` attempts and
/// for the hints and the reveal in `record`.
fn apply_penalties(
    max_centipoints: u32,
    record: &AnswerRecord,
    wrong_attempt_count: usize,
    rules: HomeworkRules,
) -> u32 {
    let mut penalty_percent = u32::from(rules.wrong_cost) * wrong_attempt_count as u32
        + u32::from(rules.hint_cost) * u32::from(record.hint_count);
    if record.is_revealed {
        penalty_percent += u32::from(rules.reveal_cost);
    }
    let remaining_percent = 100_u32.saturating_sub(penalty_percent);
    // Adding 50 rounds to the nearest centipoint.
    (remaining_percent * max_centipoints + 50) / 100
}

/// Returns the part of `attempts` that a [`Grade`] reports for a question of `kind`.
fn truncate_attempts(kind: &QuestionKind, attempts: &[String]) -> Vec<String> {
    let max_char_count = match kind {
        QuestionKind::ProgramSubmission => MAX_SUBMITTED_PROGRAM_CHARS,
        QuestionKind::FreeText => MAX_FREE_TEXT_CHARS,
        _ => MAX_ATTEMPT_CHARS,
    };
    let max_attempt_count = if kind.has_deferred_grading() { 1 } else { MAX_REPORTED_ATTEMPTS };
    attempts
        .iter()
        .take(max_attempt_count)
        .map(|attempt| attempt.chars().take(max_char_count).collect())
        .collect()
}
