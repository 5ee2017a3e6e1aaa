//! Explains what a wrong answer would mean. A misconception is named only if it produces exactly
//! that answer.

mod lines;
mod numbers;
mod positions;

use super::{Answer, Query, Solution};
use crate::debugger::Cursor;
use crate::i18n::{List, Message, msg};
use crate::tiler::Cell;

/// Returns the feedback on the wrong `answer` to `query`, in one or two sentences. `cursor` is at
/// the step where the question was asked.
pub fn build_feedback(
    query: &Query,
    solution: &Solution,
    answer: Answer,
    cursor: &Cursor,
) -> Vec<Message> {
    if let Some(explanation) = lines::explain_other_frame_line(query, answer, cursor) {
        return vec![explanation];
    }
    let mut misconceptions = solution.misconceptions.iter();
    if let Some((_, explanation)) = misconceptions.find(|(wrong_answer, _)| *wrong_answer == answer)
    {
        return vec![explanation.clone()];
    }
    let mut feedback = vec![explain_wrong_answer(query, solution, answer, cursor)];
    // The arguments for another quadrant need no second explanation.
    if let Some(explanation) = detect_coordinate_error(answer, solution.correct_answers[0])
        && !positions::is_sibling_call(query, answer, cursor)
    {
        feedback.push(explanation);
    }
    feedback
}

/// Describes what `answer` denotes, as opposed to what `query` asks for.
fn explain_wrong_answer(
    query: &Query,
    solution: &Solution,
    answer: Answer,
    cursor: &Cursor,
) -> Message {
    match (answer, solution.correct_answers[0]) {
        (Answer::Cell(cell), _) => positions::explain_wrong_cell(query, cell, cursor),
        (Answer::Frame(actual), Answer::Frame(expected)) => {
            positions::explain_wrong_arguments(query, actual, expected, cursor)
        }
        (Answer::Quadrant(quadrant), _) => {
            positions::explain_wrong_quadrant(query, quadrant, cursor)
        }
        (Answer::Number(actual), Answer::Number(expected)) => {
            numbers::explain_wrong_number(query, actual, expected, cursor)
        }
        (Answer::Line(line_id), _) => lines::explain_wrong_line(query, line_id, cursor),
        (Answer::UserArguments(actual), Answer::UserArguments(expected)) => {
            let mut differing_names = Vec::new();
            for (index, name) in solution.parameter_names.split(' ').enumerate() {
                if actual.get(index) != expected.get(index) {
                    differing_names.push(name);
                }
            }
            msg!("misconception-arguments", which = List(differing_names))
        }
        _ => msg!("wrong"),
    }
}

/// Names the coordinate convention, transposed or 1-based, under which `actual` equals `expected`.
fn detect_coordinate_error(actual: Answer, expected: Answer) -> Option<Message> {
    let (actual_cells, expected_cells) = match (actual, expected) {
        (Answer::Cell(actual), Answer::Cell(expected)) => ([actual; 2], [expected; 2]),
        (Answer::Frame(actual), Answer::Frame(expected)) if actual.size == expected.size => {
            ([actual.origin(), actual.special()], [expected.origin(), expected.special()])
        }
        _ => return None,
    };
    if actual_cells == expected_cells.map(|cell| Cell::new(cell.col, cell.row)) {
        Some(msg!("misconception-swapped"))
    } else if actual_cells == expected_cells.map(|cell| cell.offset_by(1, 1)) {
        Some(msg!("misconception-one-based"))
    } else {
        None
    }
}
