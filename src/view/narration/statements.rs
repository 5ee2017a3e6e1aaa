//! Describes the steps within a call: tests, statements, tile allocations, marks and crashes.

use super::narrator::{
    NarrationStyle, Narrator, describe_bool, format_assignments, join_sentences,
};
use crate::debugger::{BoardWrite, CrashCause, StepEvent, SubBoard, describe_runtime_error};
use crate::i18n::{Message, msg};
use crate::tiler::{Cell, Quadrant};

impl Narrator<'_> {
    /// Describes a condition with the result `is_true`. `quadrant` is the one that it tests.
    pub(super) fn describe_test(&self, is_true: bool, quadrant: Option<Quadrant>) -> Message {
        let line = self.line;
        let Some(quadrant) = quadrant else {
            let test_sentence = msg!("user-program-test", line, result = describe_bool(is_true));
            return join_sentences(test_sentence, self.describe_special_square());
        };
        if self.style == NarrationStyle::Algorithm
            && let Some(SubBoard { special: Some(special), .. }) = self.sub_board()
        {
            let tile = self.tile_label();
            if is_true {
                return msg!("narration-contains-special", special, quadrant, tile);
            }
            return msg!("narration-lacks-special", special, quadrant, tile);
        }
        msg!("bug-test", line, quadrant, result = describe_bool(is_true))
    }

    /// Describes where the special square of the current call is, which most conditions test.
    fn describe_special_square(&self) -> Option<Message> {
        let sub_board = self.sub_board()?;
        let SubBoard { origin, size: side, special } = sub_board;
        if side == 1 {
            return Some(msg!("user-program-one-cell", origin));
        }
        let special = special?;
        if !sub_board.contains(special) {
            return None;
        }
        let quadrant = sub_board.classify_cell(special);
        Some(msg!("user-program-special-quadrant", special, side, origin, quadrant))
    }

    /// Describes a statement by the variables that it assigns, or else by its source text.
    pub(super) fn describe_statement(&self) -> Message {
        let line = self.line;
        match &self.snapshot.statement {
            Some(statement) if !statement.assignments.is_empty() => {
                let language = self.cursor.timeline.language();
                let values = format_assignments(&statement.assignments, language);
                msg!("user-program-assigns", line, values)
            }
            statement => {
                let code = statement.as_ref().map_or("", |statement| &statement.code);
                msg!("user-program-statement", line, code)
            }
        }
    }

    /// Describes the allocation of `label`, which is `None` if it is never written to the board.
    pub(super) fn describe_tile(&self, label: Option<i64>) -> Message {
        let (Some(label), Some(sub_board)) = (label, self.sub_board()) else {
            return self.describe_statement();
        };
        let SubBoard { origin, size: side, .. } = sub_board;
        match self.style {
            NarrationStyle::Algorithm => msg!("narration-tile", tile = label, half = side / 2),
            NarrationStyle::Diverged => msg!("bug-tile", tile = label),
            NarrationStyle::Source if side > 1 => msg!("user-program-tile", label, side, origin),
            NarrationStyle::Source => self.describe_statement(),
        }
    }

    /// Describes the write of `label` to `cell`. `quadrant` is the one whose branch wrote it.
    pub(super) fn describe_mark(
        &self,
        cell: Cell,
        label: i64,
        quadrant: Option<Quadrant>,
    ) -> Message {
        let line = self.line;
        let Some(quadrant) = quadrant else {
            let mark_sentence = msg!("user-program-mark", line, label, cell);
            return join_sentences(mark_sentence, self.describe_marked_cell(cell));
        };
        if self.style == NarrationStyle::Algorithm
            && let Some(frame) = self.snapshot.top_frame()
            && let Some(reserved_tile) = &frame.reserved_tile
        {
            let mark_count = reserved_tile.mark_count;
            return msg!("narration-mark", quadrant, cell, tile = label, count = mark_count);
        }
        if let Some(previous_write) = self.find_previous_write(cell) {
            msg!("bug-overwrite", line, tile = label, cell, old = previous_write.value)
        } else if self.cursor.is_special_square(cell) {
            msg!("bug-mark-special", line, tile = label, cell)
        } else {
            msg!("bug-mark", line, tile = label, cell)
        }
    }

    /// Describes how the marked `cell` relates to the board and to the current call, or returns
    /// `None` if none of the cases applies.
    fn describe_marked_cell(&self, cell: Cell) -> Option<Message> {
        let problem = self.cursor.timeline.problem()?;
        if cell.to_index(problem.side()).is_none() {
            return Some(msg!("user-program-mark-off-board"));
        }
        if matches!(self.event, StepEvent::Mark { is_row_aliased: true, .. }) {
            return Some(msg!("user-program-mark-aliased"));
        }
        if cell == problem.special() {
            return Some(msg!("user-program-mark-special"));
        }
        if let Some(previous_write) = self.find_previous_write(cell) {
            return Some(msg!("user-program-mark-overwrite", old = previous_write.value));
        }
        let sub_board = self.sub_board()?;
        let SubBoard { origin, size: side, .. } = sub_board;
        if let Some(quadrant) = sub_board.find_center_quadrant(cell) {
            return Some(msg!("user-program-mark-corner", quadrant, side, origin));
        }
        if !sub_board.contains(cell) {
            return Some(msg!("user-program-mark-outside", side, origin));
        }
        None
    }

    /// Returns the latest write to `cell` before the current step.
    fn find_previous_write(&self, cell: Cell) -> Option<BoardWrite> {
        self.cursor.timeline.find_last_write(cell, self.snapshot.step - 1)
    }

    pub(super) fn describe_crash(&self, cause: CrashCause) -> Message {
        let line = self.line;
        let is_single_cell = self.sub_board().is_some_and(|sub_board| sub_board.size <= 1);
        match cause {
            CrashCause::OffBoard(cell) if is_single_cell => msg!("crash-no-base-case", line, cell),
            CrashCause::OffBoard(cell) => msg!("crash-off-board", line, cell),
            CrashCause::StackOverflow => msg!("crash-overflow", depth = self.snapshot.stack.len()),
            CrashCause::Runtime(error) => {
                let statement = self.snapshot.statement.as_ref();
                let code = statement.map_or("", |statement| &statement.substituted_code);
                msg!("user-program-crash", line, reason = describe_runtime_error(error, code))
            }
        }
    }
}
