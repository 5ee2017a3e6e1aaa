//! Explains a wrong number.

use crate::debugger::Cursor;
use crate::i18n::{Message, msg};
use crate::lesson::Query;
use crate::lesson::query::CountKind;
use crate::tiler::{LabelScheme, Problem, Quadrant};

/// Explains the answer `number` to `query`, whose correct answer is `expected`.
pub(super) fn explain_wrong_number(
    query: &Query,
    number: i64,
    expected: i64,
    cursor: &Cursor,
) -> Message {
    let label_scheme = cursor.config.label_scheme();
    let explanation = match query {
        Query::TileAt(..) if label_scheme != LabelScheme::Number => {
            Some(explain_label(label_scheme, number))
        }
        Query::NextNumber | Query::LocalTile | Query::TileAt(..) => {
            explain_tile_number(number, cursor)
        }
        Query::Counter => Some(explain_counter(number, cursor)),
        // Another program may have helper frames, and its recursion may end at size 2.
        _ if cursor.timeline.compute_totals().is_closed_form => {
            explain_count(query, number, expected, cursor.config.problem)
        }
        _ => None,
    };
    explanation.unwrap_or_else(|| describe_comparison(number, expected))
}

/// Reports whether `number` is smaller or larger than `expected`.
fn describe_comparison(number: i64, expected: i64) -> Message {
    if number < expected {
        msg!("answer-feedback-too-small", number)
    } else {
        msg!("answer-feedback-too-large", number)
    }
}

/// Explains `number` as a depth or a total of the textbook algorithm on `problem`, if `query` asks
/// for one.
fn explain_count(query: &Query, number: i64, expected: i64, problem: Problem) -> Option<Message> {
    let side = problem.side();
    let max_depth = i64::from(problem.side_exponent()) + 1;
    let comparison = describe_comparison(number, expected);
    Some(match query {
        Query::Depth | Query::Count(CountKind::Depth) if number > max_depth => {
            msg!("answer-feedback-too-deep", number, side)
        }
        Query::Depth | Query::Count(CountKind::Depth) if number >= 1 => {
            msg!("answer-feedback-depth", number, side, newest = side >> (number - 1))
        }
        Query::Count(CountKind::Tiles) => msg!(
            "answer-feedback-tiles",
            number,
            covered = 3 * i128::from(number),
            cells = problem.cell_count() - 1
        ),
        Query::Count(CountKind::Cells) if number == side => msg!("answer-feedback-one-row", number),
        Query::Count(CountKind::Cells) => {
            msg!("answer-feedback-cells", compared = comparison, side)
        }
        Query::Count(CountKind::Calls) if number as u64 == problem.cell_count() => {
            msg!("answer-feedback-leaves", number)
        }
        Query::Count(CountKind::Calls) if number == expected - 1 => {
            msg!("answer-feedback-first-call", number)
        }
        Query::Count(CountKind::Calls) => {
            msg!("answer-feedback-calls", compared = comparison, side, half = side / 2)
        }
        _ => return None,
    })
}

/// Returns the step that allocates the tile `number`.
fn find_tile_step(number: i64, cursor: &Cursor) -> Option<u64> {
    cursor.timeline.find_tile_step(u64::try_from(number).ok()?)
}

/// Reports whether the counter reaches `number` before or after the step of `cursor`.
fn explain_counter(number: i64, cursor: &Cursor) -> Message {
    match find_tile_step(number, cursor) {
        Some(step) if step > cursor.step() => msg!("answer-feedback-number-unassigned", number),
        Some(_) => msg!("answer-feedback-number-assigned-earlier", number),
        None => msg!("answer-feedback-no-such-tile", number),
    }
}

/// Names the call that places the tile `number`. Returns `None` if its sub-board is unknown.
fn explain_tile_number(number: i64, cursor: &Cursor) -> Option<Message> {
    let Some(step) = find_tile_step(number, cursor) else {
        return Some(msg!("answer-feedback-no-such-tile", number));
    };
    let sub_board = cursor.timeline.get_snapshot(step).top_frame()?.sub_board?;
    Some(msg!("answer-feedback-tile", number, side = sub_board.size, origin = sub_board.origin))
}

/// Describes the tiles that have the label `number` under `label_scheme`.
fn explain_label(label_scheme: LabelScheme, number: i64) -> Message {
    match (label_scheme, number) {
        (LabelScheme::Shape, 1..=4) => {
            msg!("answer-feedback-shape", number, quadrant = Quadrant::ALL[number as usize - 1])
        }
        (LabelScheme::Cycle, 1..=4) => msg!("answer-feedback-cycle", number, later = number + 4),
        (LabelScheme::Color, 1) => msg!("answer-feedback-large-color"),
        (LabelScheme::Color, 2..=3) => msg!("answer-feedback-small-color", number),
        (LabelScheme::Color, _) => msg!("answer-feedback-no-such-label", number, last = 3),
        _ => msg!("answer-feedback-no-such-label", number, last = 4),
    }
}
