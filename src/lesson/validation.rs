//! `lesson check`: solves every page of a lesson, and of homework for a simulated class.

use std::collections::HashMap;

use super::{Lesson, PageState};
use crate::i18n::{Diagnostic, Message, msg};
use crate::job;
use crate::ron_file::RonDocument;

/// The number of students for whom homework is checked.
const SIMULATED_STUDENT_COUNT: u32 = 200;

/// If this many initial students get identical homework, it is assumed not to be randomized.
const MAX_IDENTICAL_TRIALS: u32 = 20;

/// A lesson without errors.
pub struct ValidatedLesson {
    pub lesson: Lesson,
    /// Constructs that are valid but probably unintended.
    pub warnings: Vec<Message>,
    /// The mean fraction of answers that two students have in common. It is `None` unless the
    /// lesson is homework with an automatically graded question that has points.
    pub shared_answer_ratio: Option<f64>,
}

impl Lesson {
    /// Parses and checks `document`. Fails with all of its errors, sorted by line.
    pub async fn validate(document: RonDocument<'_>) -> Result<ValidatedLesson, Vec<Diagnostic>> {
        let mut diagnostics = Vec::new();
        let lesson = Self::parse_with_recovery(document, &mut diagnostics)
            .map_err(|diagnostic| vec![diagnostic])?;
        let baseline_states = lesson.build_page_states_with_recovery("", &mut diagnostics);
        let statistics = match lesson.homework {
            Some(_) => Some(simulate_class(&lesson, &baseline_states, &mut diagnostics).await),
            None => None,
        };
        if !diagnostics.is_empty() {
            diagnostics
                .sort_by_key(|diagnostic| diagnostic.excerpt.as_ref().map(|excerpt| excerpt.line));
            return Err(diagnostics);
        }
        let mut warnings = collect_fence_warnings(&lesson);
        let mut shared_answer_ratio = None;
        if let Some(statistics) = statistics {
            warnings.extend(statistics.collect_identical_answer_warnings());
            shared_answer_ratio = statistics.compute_shared_answer_ratio();
        }
        Ok(ValidatedLesson { lesson, warnings, shared_answer_ratio })
    }
}

/// The distribution of the correct answers to one question over a simulated class.
struct AnswerDistribution {
    /// 1-based, among all questions of the lesson.
    question_number: usize,
    page_index: usize,
    /// The number of students who have each answer.
    student_counts: HashMap<String, u32>,
}

/// The results of a simulated class.
struct ClassStatistics {
    student_count: u32,
    /// One entry for each question that is graded automatically and has points.
    distributions: Vec<AnswerDistribution>,
}

impl ClassStatistics {
    /// Creates the statistics for `lesson` with no students.
    fn new(lesson: &Lesson) -> Self {
        let mut distributions = Vec::new();
        for (question_index, (page_index, question)) in lesson.iter_questions().enumerate() {
            if !question.kind.has_deferred_grading() && question.max_centipoints > 0 {
                distributions.push(AnswerDistribution {
                    question_number: question_index + 1,
                    page_index,
                    student_counts: HashMap::new(),
                });
            }
        }
        Self { student_count: 0, distributions }
    }

    /// Counts the answers of a student who has `page_states`.
    fn add_student(&mut self, page_states: &[PageState]) {
        self.student_count += 1;
        for distribution in &mut self.distributions {
            let answer = page_states[distribution.page_index].get_shareable_answer();
            *distribution.student_counts.entry(answer).or_default() += 1;
        }
    }

    /// Returns a warning for each question where more than half of the students have one answer.
    fn collect_identical_answer_warnings(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        for distribution in &self.distributions {
            let max_student_count =
                distribution.student_counts.values().copied().max().unwrap_or(0);
            if 2 * max_student_count > self.student_count {
                warnings.push(msg!(
                    "lesson-identical-answers",
                    number = distribution.question_number,
                    page = distribution.page_index + 1,
                    percent = 100 * max_student_count / self.student_count
                ));
            }
        }
        warnings
    }

    /// Returns the fraction of ordered pairs of students who have the same answer, averaged over
    /// the questions. Returns `None` if there are no questions.
    fn compute_shared_answer_ratio(&self) -> Option<f64> {
        if self.distributions.is_empty() {
            return None;
        }
        let pair_count = self.student_count * (self.student_count - 1);
        let mut ratio_sum = 0.0;
        for distribution in &self.distributions {
            let matching_pair_count: u32 = distribution
                .student_counts
                .values()
                .map(|student_count| student_count * (student_count - 1))
                .sum();
            ratio_sum += f64::from(matching_pair_count) / f64::from(pair_count);
        }
        Some(ratio_sum / self.distributions.len() as f64)
    }
}

/// Solves `lesson` for students with consecutive ids, and appends new errors to `diagnostics`.
/// `baseline_states` are the page states of the empty student id.
async fn simulate_class(
    lesson: &Lesson,
    baseline_states: &[PageState],
    diagnostics: &mut Vec<Diagnostic>,
) -> ClassStatistics {
    let mut statistics = ClassStatistics::new(lesson);
    let mut is_randomized = false;
    for student_number in 1..=SIMULATED_STUDENT_COUNT {
        job::yield_progress(f64::from(student_number) / f64::from(SIMULATED_STUDENT_COUNT)).await;
        let mut student_diagnostics = Vec::new();
        let page_states = lesson
            .build_page_states_with_recovery(&student_number.to_string(), &mut student_diagnostics);
        statistics.add_student(&page_states);
        merge_student_diagnostics(diagnostics, student_diagnostics, student_number);
        is_randomized |= !has_same_answers(&page_states, baseline_states);
        if student_number == MAX_IDENTICAL_TRIALS && !is_randomized {
            break;
        }
    }
    statistics
}

/// Returns whether each page has the same position and answer in `left_states` and `right_states`.
fn has_same_answers(left_states: &[PageState], right_states: &[PageState]) -> bool {
    left_states.iter().zip(right_states).all(|(left, right)| {
        left.position == right.position && left.reference_attempt == right.reference_attempt
    })
}

/// Appends to `diagnostics` those of `student_diagnostics` that have a new location, each with
/// `student_number` added to its message.
fn merge_student_diagnostics(
    diagnostics: &mut Vec<Diagnostic>,
    mut student_diagnostics: Vec<Diagnostic>,
    student_number: u32,
) {
    student_diagnostics.retain(|diagnostic| {
        diagnostics.iter().all(|reported| reported.excerpt != diagnostic.excerpt)
    });
    for diagnostic in student_diagnostics {
        let message = msg!(
            "lesson-for-student",
            student = student_number,
            reason = diagnostic.message.clone()
        );
        diagnostics.push(Diagnostic { message, ..diagnostic });
    }
}

/// Returns a warning for each page of `lesson` with a code fence that its format version ignores.
fn collect_fence_warnings(lesson: &Lesson) -> Vec<Message> {
    let mut warnings = Vec::new();
    for (page_index, page) in lesson.pages.iter().enumerate() {
        if page.text.has_fence() && !page.text.allows_code_blocks {
            warnings.push(msg!("lesson-code-fence-version", page = page_index + 1));
        }
    }
    warnings
}
