//! Computes the answer to a query from the timeline, with hints and likely wrong answers.

use super::definition::ChoiceOption;
use super::{CountKind, Query, call_queries, tile_queries};
use crate::debugger::{Cursor, Position};
use crate::i18n::{Message, msg};
use crate::job;
use crate::lesson::{Answer, Solution};
use crate::tiler::{Cell, EventKind};

/// The exclusive upper bound on a count that can be asked for. It prevents `i64` overflow in
/// arithmetic on the answer.
const COUNT_LIMIT: u64 = 1 << 62;

impl Query {
    /// Returns the solution at `position`, or an error if the query has no answer there.
    pub fn solve(&self, position: &Position) -> Result<Solution, Message> {
        // A constant answer does not need the timeline, which may have to be recorded.
        let build_cursor =
            || job::run_to_completion(Cursor::new(position.config.clone(), position.step));
        match *self {
            Self::NextCall => call_queries::solve_next_call(&build_cursor()?),
            Self::Child(spec) => call_queries::solve_child(&build_cursor()?, spec.to_quadrant()),
            Self::ChildOrigin(spec) => call_queries::solve_child_cell(
                &build_cursor()?,
                spec.to_quadrant(),
                call_queries::ArgumentCell::Origin,
            ),
            Self::ChildSpecial(spec) => call_queries::solve_child_cell(
                &build_cursor()?,
                spec.to_quadrant(),
                call_queries::ArgumentCell::Special,
            ),
            Self::ReturnsTo => call_queries::solve_returns_to(&build_cursor()?),
            Self::ResumeLine => call_queries::solve_resume_line(&build_cursor()?),
            Self::ResumeQuadrant => call_queries::solve_resume_quadrant(&build_cursor()?),
            Self::SpecialQuadrant => tile_queries::solve_special_quadrant(&build_cursor()?),
            Self::NextMark => tile_queries::solve_next_mark(&build_cursor()?),
            Self::NextNumber => tile_queries::solve_next_number(&build_cursor()?),
            Self::LocalTile => tile_queries::solve_local_tile(&build_cursor()?),
            Self::Counter => tile_queries::solve_counter(&build_cursor()?),
            Self::TileAt(row, column) => {
                tile_queries::solve_tile_at(&build_cursor()?, Cell::new(row.into(), column.into()))
            }
            Self::Depth => Ok(solve_depth(&build_cursor()?)),
            Self::Count(kind) => solve_count(&build_cursor()?, kind),
            Self::BugLine => solve_bug_line(position),
            Self::Number(value) => Ok(Solution::new(Answer::Number(value), Vec::new())),
            Self::Cell(row, column) => {
                Ok(Solution::new(Answer::Cell(Cell::new(row.into(), column.into())), Vec::new()))
            }
            Self::Quadrant(spec) => {
                Ok(Solution::new(Answer::Quadrant(spec.to_quadrant()), Vec::new()))
            }
            Self::Choice(ref options) => solve_choice(options),
        }
    }
}

fn solve_depth(cursor: &Cursor) -> Solution {
    let depth = cursor.snapshot.stack.len() as i64;
    let call_count = cursor.snapshot.step_count(EventKind::Call) as i64;
    Solution::new(Answer::Number(depth), vec![msg!("hint-depth")])
        .with_misconception(Answer::Number(call_count), msg!("misconception-all-calls"))
}

/// Returns the total of `kind`. Only a total that has a closed form has a hint.
fn solve_count(cursor: &Cursor, kind: CountKind) -> Result<Solution, Message> {
    let totals = cursor.timeline.compute_totals();
    let total_count = match kind {
        CountKind::Cells => cursor.timeline.problem().map_or(0, |problem| problem.cell_count()),
        CountKind::Tiles => totals.finished_tile_count,
        CountKind::Calls => totals.recursive_call_count,
        CountKind::Steps => totals.step_count,
        CountKind::Depth => totals.max_depth as u64,
    };
    if total_count >= COUNT_LIMIT {
        return Err(msg!("query-too-large"));
    }
    let answer = Answer::Number(total_count as i64);
    if !totals.is_closed_form {
        return Ok(Solution::new(answer, Vec::new()));
    }
    let hint = match kind {
        CountKind::Cells => msg!("hint-cells"),
        CountKind::Tiles => msg!("hint-tiles"),
        CountKind::Calls => msg!("hint-calls"),
        CountKind::Steps => msg!("hint-steps"),
        CountKind::Depth => msg!("hint-max-depth"),
    };
    let answer_without_leaves = match kind {
        CountKind::Depth => Some(Answer::Number(totals.max_depth as i64 - 1)),
        CountKind::Calls => Some(Answer::Number(totals.tile_count as i64)),
        CountKind::Cells | CountKind::Tiles | CountKind::Steps => None,
    };
    Ok(Solution::new(answer, vec![hint])
        .with_misconception(answer_without_leaves, msg!("misconception-leaf-calls-omitted")))
}

/// Returns the lines that differ from the correct built-in program. Each is a correct answer.
fn solve_bug_line(position: &Position) -> Result<Solution, Message> {
    if position.config.has_user_program() {
        return Err(msg!("source-built-in-only"));
    }
    let incorrect_lines = position.config.program.find_incorrect_lines();
    let correct_answers: Vec<Answer> =
        incorrect_lines.iter().map(|(edit, _)| Answer::Line(Some(edit.line_id()))).collect();
    let Some(&first_answer) = correct_answers.first() else { return Err(msg!("no-bug")) };
    Ok(Solution { correct_answers, ..Solution::new(first_answer, vec![msg!("hint-bug")]) })
}

/// Returns the correct `options`. Fails unless some are correct and some are not.
fn solve_choice(options: &[ChoiceOption]) -> Result<Solution, Message> {
    let mut correct_answers = Vec::new();
    for (option, option_number) in options.iter().zip(1..) {
        if option.is_correct {
            correct_answers.push(Answer::Choice(option_number));
        }
    }
    if correct_answers.is_empty() || correct_answers.len() == options.len() {
        return Err(msg!("query-invalid-choice"));
    }
    let solution = Solution::new(correct_answers[0], Vec::new());
    Ok(Solution { correct_answers, option_count: options.len(), ..solution })
}
