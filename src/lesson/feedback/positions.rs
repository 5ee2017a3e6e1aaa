//! Explains a wrong cell, quadrant or argument list.

use std::cmp::Ordering;

use crate::debugger::{Cursor, SubBoard};
use crate::i18n::{List, Message, msg};
use crate::lesson::query::find_next_event;
use crate::lesson::{Answer, Query};
use crate::notation::VariableRole;
use crate::tiler::{Args, Cell, EventKind, Quadrant};

/// The call that a question about arguments refers to: the one for `quadrant` of `parent`.
#[derive(Clone, Copy)]
struct QueriedCall {
    parent: SubBoard,
    quadrant: Quadrant,
}

impl QueriedCall {
    /// Returns the call that `query` asks about at `cursor`, or `None` if it asks about none.
    fn find(query: &Query, cursor: &Cursor) -> Option<Self> {
        match query {
            Query::Child(spec) | Query::ChildOrigin(spec) | Query::ChildSpecial(spec) => {
                Some(Self { parent: find_top_sub_board(cursor)?, quadrant: spec.to_quadrant() })
            }
            Query::NextCall => {
                let snapshot = find_next_event(cursor, EventKind::Call)?;
                let caller = snapshot.get_frame(1)?;
                Some(Self { parent: caller.sub_board?, quadrant: caller.call_site?.quadrant? })
            }
            _ => None,
        }
    }

    /// Returns the arguments that a correct program passes for `quadrant` of the same parent.
    fn compute_sibling_args(self, quadrant: Quadrant) -> Option<Args> {
        Some(self.parent.to_standard_args()?.compute_child_args(quadrant))
    }

    /// Explains `cell` as a wrong top-left cell of this call.
    fn explain_wrong_origin(self, cell: Cell) -> Message {
        self.explain_cell_outside(cell).unwrap_or_else(|| msg!("answer-feedback-not-origin", cell))
    }

    /// Explains `cell` as a wrong special square of this call.
    fn explain_wrong_special(self, cell: Cell) -> Message {
        if let Some(explanation) = self.explain_cell_outside(cell) {
            return explanation;
        }
        let special_quadrant =
            self.parent.special.map(|special| self.parent.classify_cell(special));
        if special_quadrant == Some(self.quadrant) {
            msg!("answer-feedback-has-special", cell)
        } else {
            msg!("answer-feedback-off-centre", cell)
        }
    }

    /// Describes the position of `cell`, if it is outside this call's quadrant.
    fn explain_cell_outside(self, cell: Cell) -> Option<Message> {
        let Self { parent, quadrant } = self;
        if !parent.contains(cell) {
            let last_cell = parent.bottom_right_cell();
            return Some(msg!(
                "answer-feedback-outside-call",
                cell,
                first = parent.origin,
                last = last_cell
            ));
        }
        if !parent.compute_quadrant_bounds(quadrant).contains(cell) {
            let actual_quadrant = parent.classify_cell(cell);
            return Some(msg!(
                "answer-feedback-other-quadrant",
                cell,
                quadrant,
                other = actual_quadrant
            ));
        }
        None
    }
}

fn find_top_sub_board(cursor: &Cursor) -> Option<SubBoard> {
    cursor.snapshot.top_frame()?.drawable_sub_board()
}

/// Returns whether `answer` is the correct argument list for any quadrant of the parent of the call
/// that `query` asks about.
pub(super) fn is_sibling_call(query: &Query, answer: Answer, cursor: &Cursor) -> bool {
    let Answer::Frame(args) = answer else { return false };
    let Some(call) = QueriedCall::find(query, cursor) else { return false };
    Quadrant::ALL.into_iter().any(|quadrant| call.compute_sibling_args(quadrant) == Some(args))
}

/// Explains the answer `cell` to `query`, by its position in the queried call or else on the board.
pub(super) fn explain_wrong_cell(query: &Query, cell: Cell, cursor: &Cursor) -> Message {
    if let Err(error) = cursor.config.check_cell_bounds(cell) {
        return error;
    }
    if let Some(call) = QueriedCall::find(query, cursor) {
        return match query {
            Query::ChildOrigin(_) => call.explain_wrong_origin(cell),
            _ => call.explain_wrong_special(cell),
        };
    }
    if cursor.is_special_square(cell) {
        return msg!("answer-feedback-board-special", cell);
    }
    if let Some(write) = cursor.timeline.find_last_write(cell, cursor.step()) {
        let label = write.compute_label(cursor.config.label_scheme());
        return msg!("answer-feedback-marked", cell, tile = label);
    }
    // The cell is unwritten so far, so its first write is its next one.
    if matches!(query, Query::NextMark)
        && let Some(next_write) = cursor.timeline.list_writes(cell).first()
        && let Some(SubBoard { origin, size: side, .. }) = next_write.sub_board
    {
        return msg!("answer-feedback-marked-later", cell, side, origin);
    }
    msg!("answer-feedback-empty-cell", cell, row = cell.row, col = cell.col)
}

/// Explains the answer `actual` to `query`, whose correct answer is `expected`.
pub(super) fn explain_wrong_arguments(
    query: &Query,
    actual: Args,
    expected: Args,
    cursor: &Cursor,
) -> Message {
    if matches!(query, Query::ReturnsTo) {
        let mut frames = cursor.snapshot.stack.iter().rev();
        return match frames.position(|frame| frame.standard_args() == Some(actual)) {
            Some(0) => msg!("answer-feedback-returning-frame"),
            Some(_) => msg!("answer-feedback-lower-frame"),
            None => msg!("answer-feedback-no-such-frame"),
        };
    }
    // The geometric explanation is invalid if a bug makes the program pass other arguments.
    if let Some(call) = QueriedCall::find(query, cursor)
        && call.compute_sibling_args(call.quadrant) == Some(expected)
    {
        return explain_argument_geometry(call, actual, expected);
    }
    let differing_roles = VariableRole::list_differing_arguments(actual, expected);
    let names = differing_roles.into_iter().map(|role| cursor.names().variable_name(role));
    msg!("misconception-arguments", which = List(names))
}

/// Explains the first of size, origin and special square in which `actual` differs from `expected`,
/// the arguments of `call`.
fn explain_argument_geometry(call: QueriedCall, actual: Args, expected: Args) -> Message {
    if actual.size != expected.size {
        return msg!("answer-feedback-other-size", given = actual.size, side = call.parent.size);
    }
    let origin = actual.origin();
    let origin_quadrant = Quadrant::ALL
        .into_iter()
        .find(|&quadrant| call.parent.compute_quadrant_bounds(quadrant).origin == origin);
    match origin_quadrant {
        Some(quadrant) if quadrant != call.quadrant => {
            msg!("answer-feedback-other-origin", origin, other = quadrant)
        }
        Some(_) => {
            msg!("answer-feedback-special", detail = call.explain_wrong_special(actual.special()))
        }
        None => msg!("answer-feedback-origin", detail = call.explain_wrong_origin(origin)),
    }
}

/// Explains the answer `quadrant` to `query`.
pub(super) fn explain_wrong_quadrant(
    query: &Query,
    quadrant: Quadrant,
    cursor: &Cursor,
) -> Message {
    if matches!(query, Query::SpecialQuadrant)
        && let Some(sub_board) = find_top_sub_board(cursor)
        && let Some(special) = sub_board.special
    {
        let bounds = sub_board.compute_quadrant_bounds(quadrant);
        return msg!(
            "answer-feedback-lacks-special",
            quadrant,
            first = bounds.origin,
            last = bounds.bottom_right_cell(),
            cell = special
        );
    }
    // Only the built-in program has a known quadrant order.
    if matches!(query, Query::ResumeQuadrant)
        && !cursor.config.has_user_program()
        && let Some(call_site) = cursor.snapshot.caller_call_site()
        && let Some(current_quadrant) = call_site.quadrant
    {
        let order = cursor.config.program.order;
        return match order.get_slot(quadrant).cmp(&order.get_slot(current_quadrant)) {
            Ordering::Less => msg!("answer-feedback-quadrant-done", quadrant),
            Ordering::Equal => msg!("answer-feedback-quadrant-finishing", quadrant),
            Ordering::Greater => msg!("answer-feedback-quadrant-later", quadrant),
        };
    }
    let whole_board = SubBoard::from(cursor.config.problem.root_args());
    let bounds = whole_board.compute_quadrant_bounds(quadrant);
    msg!(
        "answer-feedback-quadrant",
        quadrant,
        first = bounds.origin,
        last = bounds.bottom_right_cell()
    )
}
