//! The summary that `lesson grade` prints.

use std::cmp::Reverse;

use super::fields::format_question_text;
use crate::grading::{GradeRow, GradeStatus, Gradebook, QuestionStatistics};
use crate::i18n::{List, Message, msg};
use crate::lesson::QuestionKind;
use crate::view::Localizer;

const MAX_MOST_MISSED_QUESTIONS: usize = 5;

/// Returns the lines of the summary: counts, the flagged students, and the most missed questions.
pub fn summarize_grades(gradebook: &Gradebook, localizer: &Localizer) -> Vec<Message> {
    let rows = &gradebook.rows;
    let file_count = rows.iter().filter(|row| row.graded_file.is_some()).count();
    let graded_count = rows.iter().filter_map(GradeRow::grade).count();
    let mut summary = vec![msg!("grade-count", graded = graded_count, files = file_count)];
    summary.extend(describe_flagged_students(gradebook));

    let outdated_count = gradebook.iter_counted_grades().filter(|grade| grade.is_outdated).count();
    if outdated_count > 0 {
        summary.push(msg!("grade-version-mismatch-count", count = outdated_count));
    }
    let pending_count = rows.iter().filter(|row| row.is_counted && row.needs_grading()).count();
    if pending_count > 0 {
        summary.push(msg!("grade-pending-count", count = pending_count));
    }
    // If no file is readable, they probably share one cause, which a workbook would hide.
    if graded_count == 0
        && let Some(error) = rows.iter().find_map(|row| row.graded_file?.grade.as_ref().err())
    {
        summary.push(msg!("verbatim", text = error));
    }
    summary.extend(describe_most_missed_questions(gradebook, localizer));
    summary
}

/// Returns one line for each kind of problem that some students have, with those students.
fn describe_flagged_students(gradebook: &Gradebook) -> Vec<Message> {
    let mut lines: Vec<Message> = Vec::new();
    let mut add_line = |students: Vec<String>, build_line: fn(List<Vec<String>>) -> Message| {
        if !students.is_empty() {
            lines.push(build_line(List(students)));
        }
    };
    let list_students = |status: GradeStatus| gradebook.list_students_with_status(status);
    add_line(list_students(GradeStatus::Missing), |students| msg!("grade-missing", students));
    add_line(list_students(GradeStatus::NameMismatch), |students| {
        msg!("grade-name-mismatch-list", students)
    });
    add_line(list_students(GradeStatus::Duplicate), |students| msg!("grade-duplicate", students));
    add_line(list_students(GradeStatus::NotOnRoster), |students| {
        msg!("grade-not-on-roster", students)
    });
    add_line(gradebook.list_unnamed_students(), |students| msg!("grade-no-name-list", students));
    lines
}

/// A question that some students did not solve on the first attempt.
struct MissedQuestion {
    index: usize,
    page_index: usize,
    statistics: QuestionStatistics,
}

/// Returns a heading and one line for each of the most missed questions, or nothing if none was.
fn describe_most_missed_questions(gradebook: &Gradebook, localizer: &Localizer) -> Vec<Message> {
    let mut missed_questions: Vec<MissedQuestion> = Vec::new();
    for (index, (page_index, question)) in gradebook.lesson.iter_questions().enumerate() {
        let statistics = gradebook.compute_question_statistics(index);
        if statistics.missed_count > 0 && !matches!(question.kind, QuestionKind::FreeText) {
            missed_questions.push(MissedQuestion { index, page_index, statistics });
        }
    }
    if missed_questions.is_empty() {
        return Vec::new();
    }
    missed_questions.sort_by_key(|question| Reverse(question.statistics.missed_count));
    let mut lines = vec![msg!("grade-most-missed-heading")];
    for question in missed_questions.iter().take(MAX_MOST_MISSED_QUESTIONS) {
        lines.push(msg!(
            "grade-missed",
            number = question.index + 1,
            count = question.statistics.missed_count,
            total = question.statistics.graded_count,
            text = format_question_text(gradebook, question.page_index, localizer)
        ));
    }
    lines
}
