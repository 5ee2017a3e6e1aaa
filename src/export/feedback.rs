//! The feedback note for a student: each question with their answers, the correct ones and the score.

use super::grades::compute_total;
use crate::debugger::Cursor;
use crate::grading::Gradebook;
use crate::i18n::{Diagnostic, Lang, Message, msg};
use crate::lesson::{
    self, Grade, GradingState, LessonRun, PageState, Query, Question, QuestionKind, QuestionScore,
    convert_to_points,
};
use crate::notation::Settings;
use crate::view::{self, Localizer, SpanStyle, StyledLine};

const INDENT_COLUMNS: usize = 2;

/// The title and the student, which may each wrap, precede the score within this number of lines.
const MAX_HEADER_LINES: usize = 8;

/// The text of the `check` report on a submitted program.
pub struct ProgramFeedback {
    pub question_index: usize,
    pub report: String,
}

/// One question with the state that its feedback is formatted from.
struct GradedQuestion<'a> {
    question: &'a Question,
    page_state: &'a PageState,
    cursor: Cursor,
    localizer: Localizer,
}

/// Builds the feedback note for `grade`. `program_feedback` has the reports on its programs.
pub fn build_student_feedback(
    gradebook: &Gradebook,
    grade: &Grade,
    program_feedback: &[ProgramFeedback],
    settings: &Settings,
) -> Result<Vec<StyledLine>, Diagnostic> {
    let mut lesson_run = LessonRun::new(gradebook.lesson.clone(), grade.student.clone())?;
    let mut lines = format_header(gradebook, grade, settings);
    for (question_index, (page_index, question)) in gradebook.lesson.iter_questions().enumerate() {
        lesson_run.page_index = page_index;
        let score = grade.scores[question_index];
        let cursor = lesson_run.page_states[page_index].build_cursor(settings);
        let localizer = Localizer { lang: settings.lang, names: cursor.names().clone() };
        lines.push(StyledLine::default());
        lines.push(localizer.format_plain(describe_score(question_index + 1, question, score)));
        if score.grading_state == GradingState::QuestionChanged {
            continue;
        }
        let Some((question, page_state)) = lesson_run.current_question() else { continue };
        let mut body =
            view::lesson::format_question(&lesson_run, &cursor.config.settings, &localizer);
        let graded_question = GradedQuestion { question, page_state, cursor, localizer };
        body.extend(graded_question.format_attempts(&grade.attempts[question_index]));
        body.extend(graded_question.format_outcome(score));
        for feedback in program_feedback {
            if feedback.question_index == question_index {
                body.extend(feedback.report.lines().map(StyledLine::from_plain_text));
            }
        }
        lines.extend(body.into_iter().map(|line| line.with_indent(INDENT_COLUMNS)));
    }
    Ok(lines)
}

/// Returns whether `text` has the header of a note from grading or from `check`, in either language.
pub fn is_feedback_note(text: &str) -> bool {
    [Lang::En, Lang::Zh].into_iter().any(|lang| has_feedback_header(text, lang))
}

fn has_feedback_header(text: &str, lang: Lang) -> bool {
    let check_title = lang.render_message(&msg!("check-feedback-title"), &[]);
    if text.lines().next() == Some(&check_title) {
        return true;
    }
    let score_line = lang.render_message(&msg!("grade-report-score", score = 0, out_of = 0), &[]);
    let score_label = score_line.split('0').next().unwrap_or(&score_line);
    let outdated_line = lang.render_message(&msg!("grade-outdated"), &[]);
    let mut candidate_lines = text.lines().take(MAX_HEADER_LINES).skip(2);
    candidate_lines.any(|line| line.starts_with(score_label) || line == outdated_line)
}

fn format_header(gradebook: &Gradebook, grade: &Grade, settings: &Settings) -> Vec<StyledLine> {
    let localizer = Localizer { lang: settings.lang, names: settings.names.clone() };
    let total_message = match compute_total(gradebook, Some(grade)) {
        (Some(score), max_points) => msg!("grade-report-score", score, out_of = max_points),
        (None, _) => msg!("grade-outdated"),
    };
    vec![
        StyledLine::from_plain_text(view::lesson::format_title(gradebook.lesson, &localizer)),
        StyledLine::from_plain_text(format!("{} {}", grade.student.id, grade.student.name)),
        localizer.format_plain(total_message),
    ]
}

/// Returns the heading of `question`, whose one-based number is `question_number`.
fn describe_score(question_number: usize, question: &Question, score: QuestionScore) -> Message {
    let max_points = convert_to_points(question.max_centipoints);
    match score.grading_state {
        GradingState::Graded => {
            let score = convert_to_points(score.centipoints);
            msg!("grade-report-question", number = question_number, score, out_of = max_points)
        }
        GradingState::Pending(_) => {
            msg!("grade-report-pending", number = question_number, out_of = max_points)
        }
        GradingState::QuestionChanged => msg!("grade-report-changed", number = question_number),
    }
}

impl GradedQuestion<'_> {
    fn format_attempts(&self, attempts: &[String]) -> Vec<StyledLine> {
        if attempts.is_empty() {
            return vec![self.localizer.format_plain(msg!("grade-report-unanswered"))];
        }
        attempts.iter().filter_map(|attempt| self.format_attempt(attempt)).flatten().collect()
    }

    /// Formats one stored `attempt`. Returns `None` if it produces no feedback.
    fn format_attempt(&self, attempt: &str) -> Option<Vec<StyledLine>> {
        let kind = &self.question.kind;
        let line = match kind {
            QuestionKind::Query(query) => return self.format_query_attempt(query, attempt),
            QuestionKind::Exercise(lesson_exercise) => {
                let exercise = self.page_state.exercise.as_ref()?;
                let (text, _) = lesson_exercise.deserialize_attempt(exercise, attempt)?;
                self.label_answer(StyledLine::from_plain_text(&text))
            }
            QuestionKind::FreeText => self.label_answer(StyledLine::from_plain_text(attempt)),
            QuestionKind::Tiling | QuestionKind::Goal(_)
                if !self.page_state.is_correct_attempt(kind, attempt) =>
            {
                self.localizer.format_plain(msg!("grade-report-unfinished"))
            }
            _ => return None,
        };
        Some(vec![line])
    }

    /// Formats the answer in `attempt`, followed by the explanation if it is wrong.
    fn format_query_attempt(&self, query: &Query, attempt: &str) -> Option<Vec<StyledLine>> {
        let localizer = &self.localizer;
        let solution = self.page_state.solution.as_ref()?;
        let config = &self.page_state.position.config;
        let answer = solution.parse_stored_answer(attempt, config)?;
        let listing = self.cursor.timeline.listing();
        let description = view::lesson::describe_answer(answer, query, listing, localizer);
        let mut lines = vec![self.label_answer(localizer.format_plain(description))];
        if solution.correct_answers.contains(&answer) {
            return Some(lines);
        }
        if let Some(text) = self.question.find_author_feedback(answer, solution, config) {
            let markup = text.render_line(localizer.lang, &localizer.names);
            lines.push(
                StyledLine::from_markup(&markup, SpanStyle::Plain).with_indent(INDENT_COLUMNS),
            );
        } else {
            for reason in lesson::build_feedback(query, solution, answer, &self.cursor) {
                lines.push(localizer.format_plain(reason).with_indent(INDENT_COLUMNS));
            }
        }
        Some(lines)
    }

    fn label_answer(&self, answer: StyledLine) -> StyledLine {
        self.localizer.format_plain(msg!("grade-report-student-answer")).append_sentence(answer)
    }

    /// Formats the hints and reveal in `score`, and the accepted answers if points were lost.
    fn format_outcome(&self, score: QuestionScore) -> Vec<StyledLine> {
        let localizer = &self.localizer;
        let mut lines: Vec<StyledLine> = Vec::new();
        if score.hint_count > 0 {
            lines
                .push(localizer.format_plain(msg!("grade-report-hints", count = score.hint_count)));
        }
        if score.is_revealed {
            lines.push(localizer.format_plain(msg!("grade-report-revealed")));
        }
        let accepted_answers = view::lesson::list_accepted_answers(
            self.question,
            self.page_state,
            &self.cursor,
            localizer,
        );
        if !accepted_answers.is_empty() && !score.is_solved_on_first_attempt() {
            lines.push(localizer.format_plain(msg!("grade-report-accepted")));
            for answer in &accepted_answers {
                lines.push(StyledLine::from_plain_text(answer).with_indent(INDENT_COLUMNS));
            }
        }
        lines
    }
}
