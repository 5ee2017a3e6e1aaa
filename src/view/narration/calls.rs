//! Describes call steps and return steps.

use super::narrator::{NarrationStyle, Narrator, join_sentences};
use crate::debugger::{CallSite, StackFrame, SubBoard};
use crate::i18n::{Message, msg};
use crate::tiler::{Cell, EventKind, Problem};

impl Narrator<'_> {
    pub(super) fn describe_call(&self) -> Message {
        let Some(frame) = self.snapshot.top_frame() else { return msg!("narration-start") };
        let Some(CallSite { line, quadrant }) = self.snapshot.caller_call_site() else {
            return describe_first_call(frame);
        };
        if self.style == NarrationStyle::Diverged {
            return msg!("bug-call", line, call = frame.format_call());
        }
        let Some(sub_board) = frame.recursive_sub_board() else {
            return msg!("user-program-call", line, call = frame.format_call());
        };
        let SubBoard { origin, size: side, special } = sub_board;
        if self.style == NarrationStyle::Algorithm
            && let Some(quadrant) = quadrant
            && let Some(special) = special
        {
            return msg!("narration-call", quadrant, side, origin, special, line);
        }
        let call_sentence = match quadrant {
            Some(quadrant) => msg!("user-program-call-quadrant", line, quadrant, side, origin),
            None => msg!("user-program-call-not-quadrant", line, side, origin),
        };
        let special_sentence = special.map(|special| {
            if sub_board.contains(special) {
                msg!("user-program-special", special)
            } else {
                msg!("user-program-special-outside", special)
            }
        });
        join_sentences(call_sentence, special_sentence)
    }

    /// Describes the return of `frame`, which is no longer on the stack.
    pub(super) fn describe_return(&self, frame: &StackFrame) -> Message {
        let line = self.line;
        let problem = self.cursor.timeline.problem();
        if let Some(problem) = problem
            && self.snapshot.stack.is_empty()
        {
            return self.describe_end(problem);
        }
        match (self.style, frame.recursive_sub_board()) {
            (NarrationStyle::Diverged, _) => msg!("bug-return", call = frame.format_call(), line),
            (NarrationStyle::Algorithm, Some(SubBoard { size: 1, .. })) => {
                msg!("narration-leaf-return", line)
            }
            (NarrationStyle::Algorithm, Some(SubBoard { origin, size: side, .. })) => {
                msg!("narration-return", side, origin, line, tile = self.tile_label())
            }
            (_, Some(sub_board @ SubBoard { origin, size: side @ 2.., .. }))
                if let Some(problem) = problem =>
            {
                match self.count_uncovered_cells(problem, sub_board) {
                    0 => msg!("user-program-return-covered", side, origin, line),
                    uncovered_count => msg!(
                        "user-program-return-uncovered",
                        side,
                        origin,
                        count = uncovered_count,
                        line
                    ),
                }
            }
            _ => msg!("user-program-return", call = frame.format_call(), line),
        }
    }

    /// Describes the return of the first call, and the state in which it leaves `problem`.
    fn describe_end(&self, problem: Problem) -> Message {
        match self.style {
            NarrationStyle::Algorithm => {
                msg!("narration-end", tiles = self.snapshot.step_count(EventKind::Tile))
            }
            NarrationStyle::Diverged if self.cursor.timeline.has_incorrect_board() => {
                msg!("bug-end")
            }
            NarrationStyle::Diverged => msg!("bug-end-harmless"),
            NarrationStyle::Source => {
                match self.count_uncovered_cells(problem, problem.root_args().into()) {
                    0 => msg!("user-program-end"),
                    uncovered_count => msg!("user-program-end-uncovered", count = uncovered_count),
                }
            }
        }
    }

    /// Counts the unmarked cells of `sub_board` that are on the board of `problem`, excluding the
    /// special squares of both.
    fn count_uncovered_cells(&self, problem: Problem, sub_board: SubBoard) -> usize {
        let clip_to_board = |start: i64| start.max(0)..(start + sub_board.size).min(problem.side());
        let mut uncovered_count = 0;
        for row in clip_to_board(sub_board.origin.row) {
            for column in clip_to_board(sub_board.origin.col) {
                let cell = Cell::new(row, column);
                let is_special = cell == problem.special() || Some(cell) == sub_board.special;
                if !is_special
                    && self.cursor.timeline.find_last_write(cell, self.snapshot.step).is_none()
                {
                    uncovered_count += 1;
                }
            }
        }
        uncovered_count
    }
}

fn describe_first_call(frame: &StackFrame) -> Message {
    match frame.standard_args() {
        Some(args) => msg!("narration-first-call", side = args.size, special = args.special()),
        None => msg!("user-program-first-call", call = frame.format_call()),
    }
}
