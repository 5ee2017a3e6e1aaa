//! Prevents one question from disclosing the answer to another. On paper, all are visible at once.

use super::questions::{RequiredContext, WorksheetQuestion};
use crate::i18n::{Message, msg};
use crate::lesson::{Answer, PanelVisibility};
use crate::notation::VariableRole;
use crate::tiler::{Args, Cell};
use crate::view::{Localizer, StackRow};

/// A shorter answer may occur in another question's text by coincidence.
const MIN_LEAKED_ANSWER_BYTES: usize = 8;

/// Iterates over those of `questions` that are about the same run as `question`.
fn iter_same_run_questions<'a>(
    question: &'a WorksheetQuestion,
    questions: &'a [WorksheetQuestion],
) -> impl Iterator<Item = &'a WorksheetQuestion> {
    questions.iter().filter(|other| {
        other.required_context.requires_run()
            && other.cursor.config.has_same_run(&question.cursor.config)
    })
}

/// Returns the step at which the board of `question` is drawn: the earliest of any question on it.
pub(super) fn find_board_step(
    question: &WorksheetQuestion,
    questions: &[WorksheetQuestion],
) -> u64 {
    if question.required_context == RequiredContext::Step {
        return question.cursor.step();
    }
    let steps = iter_same_run_questions(question, questions).map(|other| other.cursor.step());
    steps.min().unwrap_or(question.cursor.step())
}

/// Returns the visibility of `question`, without the parts that another on its run must hide.
pub(super) fn compute_visibility(
    question: &WorksheetQuestion,
    questions: &[WorksheetQuestion],
) -> PanelVisibility {
    let mut visibility = question.visibility;
    for other in iter_same_run_questions(question, questions) {
        visibility.has_pending_marks &= other.visibility.has_pending_marks;
        visibility.has_call_sites &= other.visibility.has_call_sites;
        visibility.has_values &= other.visibility.has_values;
    }
    visibility
}

/// Formats the stack `row` with arguments `args`, without the answers to earlier questions.
pub(super) fn format_redacted_frame(
    row: &StackRow,
    args: Args,
    question: &WorksheetQuestion,
    questions: &[WorksheetQuestion],
    localizer: &Localizer,
) -> String {
    let mut text = row.to_text();
    let [tr, tc, dr, dc, _] =
        VariableRole::ARGUMENTS.map(|role| localizer.names.variable_name(role));
    for other in iter_same_run_questions(question, questions) {
        let is_earlier = other.required_context == RequiredContext::Run
            || other.cursor.step() < question.cursor.step();
        if other.number == question.number || !is_earlier {
            continue;
        }
        for &answer in &other.hidden_answers {
            let is_whole_frame = match answer {
                Answer::Frame(answer_args) => answer_args == args,
                Answer::UserArguments(_) => answer == parse_argument_values(&row.arguments),
                _ => false,
            };
            if is_whole_frame {
                return localizer
                    .format_message(&msg!("sheet-call-reference", number = other.number));
            }
            // The board's own special square and origin are known from the figure.
            if let Answer::Cell(cell) = answer {
                if cell != question.cursor.config.problem.special() {
                    text = redact_cell(&text, dr, dc, cell);
                }
                if cell != Cell::new(0, 0) {
                    text = redact_cell(&text, tr, tc, cell);
                }
            }
        }
    }
    text
}

/// Returns `text` with `?` for the variables `row_name` and `col_name` where they equal `cell`.
fn redact_cell(text: &str, row_name: &str, col_name: &str, cell: Cell) -> String {
    let values = format!("{row_name}={} {col_name}={} ", cell.row, cell.col);
    text.replace(&values, &format!("{row_name}=? {col_name}=? "))
}

/// Parses the values in `arguments`, such as `row=0 col=4 n=2`.
fn parse_argument_values(arguments: &str) -> Answer {
    let values = arguments.split(' ').filter_map(|pair| pair.split_once('=')?.1.parse().ok());
    Answer::from_user_arguments(&values.collect::<Vec<i64>>())
}

/// Returns a warning for each leak that redaction cannot remove, which the author must fix.
pub(super) fn find_answer_leaks(questions: &[WorksheetQuestion]) -> Vec<Message> {
    let mut warnings: Vec<Message> = Vec::new();
    for target in questions {
        let source = questions
            .iter()
            .find(|source| source.number != target.number && discloses_answer(source, target));
        if let Some(source) = source {
            warnings.push(msg!(
                "sheet-answer-leak",
                source = source.number,
                target = target.number
            ));
        }
    }
    warnings
}

/// Returns whether the text or the figure of `source` shows the answer to `target`.
fn discloses_answer(source: &WorksheetQuestion, target: &WorksheetQuestion) -> bool {
    let is_in_source_text = |answer: &String| {
        answer.len() >= MIN_LEAKED_ANSWER_BYTES
            && source.list_text_lines().iter().any(|line| line.contains(answer.as_str()))
    };
    if let Some(exercise) = &target.exercise
        && is_in_source_text(&exercise.format_reference_answer(&target.cursor.config.settings))
    {
        return true;
    }
    if !source.cursor.config.has_same_run(&target.cursor.config) {
        return false;
    }
    let shows_later_board = match source.required_context {
        RequiredContext::LetteredTiling => true,
        RequiredContext::Step => {
            source.visibility.has_board && source.cursor.step() > target.cursor.step()
        }
        _ => false,
    };
    let is_answered_by_board =
        !target.hidden_answers.is_empty() || target.required_context == RequiredContext::Puzzle;
    let shows_hidden_stack = target.required_context == RequiredContext::Step
        && !target.visibility.has_stack
        && source.visibility.has_stack
        && source.required_context.requires_exact_step()
        && source.cursor.step() == target.cursor.step();
    let quotes_call = matches!(target.hidden_answers[..], [Answer::Frame(_), ..])
        && target.accepted_answers.iter().any(is_in_source_text);
    (shows_later_board && is_answered_by_board) || shows_hidden_stack || quotes_call
}
