//! Solves the queries about tiles, marks and the special square.

use super::find_next_event;
use crate::debugger::{Cursor, Snapshot, StepEvent, SubBoard};
use crate::i18n::{List, Message, msg};
use crate::lesson::{Answer, Solution};
use crate::tiler::{Cell, EventKind, LabelScheme, Quadrant};

/// The next mark step after a cursor.
struct NextMark {
    snapshot: Snapshot,
    line: usize,
    cell: Cell,
    label: i64,
    /// The quadrant whose branch makes the mark, if that is known.
    quadrant: Option<Quadrant>,
}

impl NextMark {
    fn find(cursor: &Cursor) -> Result<Self, Message> {
        if let Some(snapshot) = find_next_event(cursor, EventKind::Mark)
            && let Some(StepEvent::Mark { cell, label, quadrant, .. }) = snapshot.event
            && let Some(line) = snapshot.line
        {
            return Ok(Self { snapshot, line, cell, label, quadrant });
        }
        Err(msg!("query-no-later-step"))
    }

    /// Returns the solution with `answer`, whose only hint is the line of this mark.
    fn build_line_solution(&self, answer: Answer) -> Solution {
        Solution::new(answer, vec![msg!("hint-user-program-line", line = self.line)])
    }
}

pub(super) fn solve_special_quadrant(cursor: &Cursor) -> Result<Solution, Message> {
    let frame = cursor.snapshot.find_innermost_recursive_frame();
    let Some(sub_board @ SubBoard { size: 2.., special: Some(special), .. }) =
        frame.and_then(|frame| frame.sub_board)
    else {
        return Err(msg!("query-needs-frame"));
    };
    let Cell { row, col } = sub_board.split_cell();
    let hint = msg!("hint-special-quadrant", row, col, cell = special);
    Ok(Solution::new(Answer::Quadrant(sub_board.classify_cell(special)), vec![hint]))
}

pub(super) fn solve_next_mark(cursor: &Cursor) -> Result<Solution, Message> {
    let mark = NextMark::find(cursor)?;
    let answer = Answer::Cell(mark.cell);
    let marking_frame = mark.snapshot.top_frame().expect("a mark step has a frame");
    let (Some(quadrant), Some(args)) = (mark.quadrant, marking_frame.standard_args()) else {
        return Ok(mark.build_line_solution(answer));
    };
    let center_cells = Quadrant::ALL.map(|quadrant| args.get_center_cell(quadrant));
    let hints = vec![
        msg!("hint-mark-quadrant", side = args.size, origin = args.origin(), quadrant),
        msg!("hint-centre", centre = List(center_cells)),
    ];
    let mut solution = Solution::new(answer, hints);
    let pending_cells = cursor.snapshot.stack.iter().flat_map(|frame| frame.pending_cells());
    for &cell in pending_cells.chain(marking_frame.pending_cells()) {
        solution =
            solution.with_misconception(Answer::Cell(cell), msg!("misconception-marked-later"));
    }
    Ok(solution
        .with_misconception(Answer::Cell(args.special()), msg!("misconception-marks-special")))
}

pub(super) fn solve_next_number(cursor: &Cursor) -> Result<Solution, Message> {
    let mark = NextMark::find(cursor)?;
    let answer = Answer::Number(mark.label);
    let (Some(quadrant), Some(counter)) = (mark.quadrant, mark.snapshot.tile_counter()) else {
        return Ok(mark.build_line_solution(answer));
    };
    let mark_statement = cursor.config.program.get_arm(quadrant).mark;
    if mark_statement.is_some_and(|statement| statement.has_shared_counter) {
        return Ok(Solution::new(answer, vec![msg!("hint-shared-counter")]));
    }
    Ok(Solution::new(answer, vec![msg!("hint-local-tile-number")])
        .with_misconception(Answer::Number(counter), msg!("misconception-shared-counter"))
        .with_misconception(Answer::Number(counter + 1), msg!("misconception-new-tile")))
}

pub(super) fn solve_local_tile(cursor: &Cursor) -> Result<Solution, Message> {
    let Some(frame) = cursor.snapshot.find_innermost_recursive_frame() else {
        return Err(msg!("query-needs-frame"));
    };
    let answer = Answer::Number(cursor.timeline.find_tile_label(frame)?);
    // The hint and the misconception name the variables of the built-in program.
    if cursor.config.has_user_program() {
        return Ok(Solution::new(answer, Vec::new()));
    }
    let counter_answer = cursor.snapshot.tile_counter().map(Answer::Number);
    Ok(Solution::new(answer, vec![msg!("hint-local-tile-number")])
        .with_misconception(counter_answer, msg!("misconception-shared-counter")))
}

pub(super) fn solve_counter(cursor: &Cursor) -> Result<Solution, Message> {
    let counter = cursor.snapshot.tile_counter().ok_or_else(|| msg!("no-tiles"))?;
    Ok(Solution::new(Answer::Number(counter), vec![msg!("hint-counter")]))
}

/// Solves for the label that `cell` has at the end of the run.
pub(super) fn solve_tile_at(cursor: &Cursor, cell: Cell) -> Result<Solution, Message> {
    let Some(write) = cursor.timeline.find_last_write(cell, u64::MAX) else {
        return Err(msg!("cell-never-marked", cell));
    };
    let label_scheme = cursor.config.label_scheme();
    let mut hints = Vec::new();
    // The `why` command that the hint suggests shows tile numbers, not labels.
    if label_scheme == LabelScheme::Number {
        hints.push(msg!("hint-why", row = cell.row, col = cell.col));
    }
    Ok(Solution::new(Answer::Number(write.compute_label(label_scheme)), hints))
}
