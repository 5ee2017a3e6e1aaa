//! The values that all formats of a gradebook share.

use crate::grading::{GradeRow, GradeStatus, Gradebook};
use crate::i18n::{List, Message, msg};
use crate::lesson::{Grade, GradingState, QuestionKind, convert_to_points};
use crate::view::Localizer;

/// Returns the points in `grade` for the question at `index`, or `None` if it is not graded.
pub fn get_question_points(grade: &Grade, index: usize) -> Option<f64> {
    let score = grade.scores[index];
    if score.grading_state != GradingState::Graded {
        return None;
    }
    Some(convert_to_points(score.centipoints))
}

/// Returns the points of `grade`, and the maximum points of the questions that are unchanged since
/// it was submitted. With no grade or no such question, returns `None` and the lesson's maximum.
pub fn compute_total(gradebook: &Gradebook, grade: Option<&Grade>) -> (Option<f64>, f64) {
    if let Some(grade) = grade {
        let mut max_centipoints = 0;
        let mut has_unchanged_question = false;
        for ((_, question), score) in gradebook.lesson.iter_questions().zip(&grade.scores) {
            if score.grading_state != GradingState::QuestionChanged {
                max_centipoints += question.max_centipoints;
                has_unchanged_question = true;
            }
        }
        if has_unchanged_question || !grade.is_outdated {
            let points = convert_to_points(grade.sum_centipoints());
            return (Some(points), convert_to_points(max_centipoints));
        }
    }
    (None, convert_to_points(gradebook.lesson.sum_max_centipoints()))
}

/// A student's answer to a free-text question.
pub struct WrittenAnswer<'a> {
    /// One-based.
    pub question_number: usize,
    pub text: &'a str,
}

/// Returns the free-text answers in the file of `row`.
pub fn list_written_answers<'a>(
    gradebook: &Gradebook,
    row: &GradeRow<'a>,
) -> Vec<WrittenAnswer<'a>> {
    let mut answers: Vec<WrittenAnswer> = Vec::new();
    let Some(grade) = row.grade() else { return answers };
    for (index, (_, question)) in gradebook.lesson.iter_questions().enumerate() {
        if matches!(question.kind, QuestionKind::FreeText)
            && let Some(text) = grade.attempts[index].first()
        {
            answers.push(WrittenAnswer { question_number: index + 1, text });
        }
    }
    answers
}

/// Returns the sentences for the note column of `row`: any read error, the gradebook's notes, and
/// the findings of `check`.
pub fn build_row_notes(row: &GradeRow, localizer: &Localizer) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    if let Some(file) = row.graded_file
        && let Err(error) = &file.grade
    {
        notes.push(error.clone());
    }
    for message in row.notes.iter().chain(&describe_manual_grading(row)) {
        notes.push(localizer.format_message(message));
    }
    if let Some(file) = row.graded_file {
        for (index, finding) in &file.findings {
            notes.push(format!("q{}: {finding}", index + 1));
        }
    }
    notes
}

/// Returns the notes on the scores in `row` that the teacher has entered or has yet to enter.
fn describe_manual_grading(row: &GradeRow) -> Vec<Message> {
    let mut notes: Vec<Message> = Vec::new();
    let ungraded_indexes = row.list_ungraded_questions();
    if !ungraded_indexes.is_empty() {
        let questions = List(ungraded_indexes.iter().map(|index| format!("q{}", index + 1)));
        notes.push(msg!("grade-pending-questions", questions));
    }
    notes.extend(row.list_stale_scores().into_iter().map(describe_stale_score));
    if row.manual.total.is_some() {
        notes.push(msg!("grade-manual-total"));
    }
    if row.has_stale_total() {
        notes.push(msg!("grade-stale-total"));
    }
    notes
}

/// Returns the note for a manual score of the question at `index` whose work has changed.
pub fn describe_stale_score(index: usize) -> Message {
    msg!("grade-stale-score", number = index + 1)
}

pub fn describe_status(status: GradeStatus) -> Message {
    match status {
        GradeStatus::Unreadable => msg!("status-unreadable"),
        GradeStatus::Missing => msg!("status-missing"),
        GradeStatus::NameMismatch => msg!("status-name-mismatch"),
        GradeStatus::Duplicate => msg!("status-duplicate"),
        GradeStatus::NotOnRoster => msg!("status-not-on-roster"),
        GradeStatus::VersionMismatch => msg!("status-version-mismatch"),
        GradeStatus::NeedsGrading => msg!("status-pending"),
        GradeStatus::Ok => msg!("status-ok"),
    }
}

/// Returns the path of the file of `row`, or an empty string if it has none.
pub fn get_file_name<'a>(row: &GradeRow<'a>) -> &'a str {
    row.graded_file.map_or("", |file| &file.file_name)
}

/// Returns the text of the page at `page_index` as one line. The quadrant that differs between
/// students is replaced by an ellipsis.
pub fn format_question_text(
    gradebook: &Gradebook,
    page_index: usize,
    localizer: &Localizer,
) -> String {
    let text = &gradebook.lesson.pages[page_index].text;
    text.render_line(localizer.lang, &localizer.names).replace("{quadrant}", "…")
}
