//! The detailed description of a step, for the `explain` command.

use super::narrator::{NarrationStyle, Narrator, format_assignments};
use super::values::describe_line_values;
use crate::debugger::{Cursor, ExecutedStatement, StackFrame, StepEvent, SubBoard};
use crate::i18n::{List, Message, msg};
use crate::tiler::{Cell, Quadrant};
use crate::view::stack::StackRow;

/// The number of cells in an L-shaped tile.
const CELLS_PER_TILE: u8 = 3;

/// A summary sentence, with the details that are listed under it.
pub struct StepExplanation {
    pub summary: Message,
    pub details: Vec<Message>,
}

/// Explains the step of `cursor`.
pub fn explain_step(cursor: &Cursor) -> StepExplanation {
    let Some(narrator) = Narrator::new(cursor) else { return explain_start(cursor) };
    narrator.explain_event().unwrap_or_else(|| StepExplanation {
        summary: narrator.describe_step(),
        details: Vec::new(),
    })
}

/// Explains step 0: how the program was set up, or else which problem it will solve.
fn explain_start(cursor: &Cursor) -> StepExplanation {
    let mut summary = msg!("narration-start");
    let mut details = Vec::new();
    if let Some(setup) = cursor.timeline.describe_setup() {
        details.push(setup.summary);
        details.extend(setup.skipped_statements);
    } else if let Some(problem) = cursor.timeline.problem() {
        summary = msg!("explain-start", side = problem.side(), special = problem.special());
    }
    StepExplanation { summary, details }
}

/// Describes the return address of a callee of `caller`. `None` is the entry point.
fn describe_return_address(caller: Option<&StackFrame>) -> Message {
    if let Some(caller) = caller
        && let Some(call_site) = caller.call_site
    {
        return msg!("return-address-line", line = call_site.line, call = caller.format_call());
    }
    msg!("return-address-main")
}

impl Narrator<'_> {
    /// Returns the explanation, or `None` if the event has no additional details.
    fn explain_event(&self) -> Option<StepExplanation> {
        match *self.event {
            StepEvent::Call => Some(self.explain_call(self.snapshot.top_frame()?)),
            StepEvent::Return { ref frame, .. } => Some(self.explain_return(frame)),
            _ if let Some(statement) = &self.snapshot.statement => {
                Some(self.explain_statement(statement))
            }
            _ if self.style == NarrationStyle::Diverged => None,
            StepEvent::Tile(Some(label)) => self.explain_tile(label),
            StepEvent::Test { is_true, comparison: Some(comparison) } => {
                self.explain_test(is_true, comparison.quadrant)
            }
            StepEvent::Mark { cell, label, quadrant: Some(quadrant), .. } => {
                self.explain_mark(cell, label, quadrant)
            }
            _ => None,
        }
    }

    /// Explains the call that pushed `frame`.
    fn explain_call(&self, frame: &StackFrame) -> StepExplanation {
        let arguments = StackRow::from_frame(frame).arguments;
        let address = describe_return_address(self.snapshot.get_frame(1));
        let depth = self.snapshot.stack.len();
        if self.style == NarrationStyle::Source {
            let details = vec![
                msg!("user-program-explain-arguments", arguments, address),
                msg!("user-program-explain-frame-allocation", depth),
            ];
            return StepExplanation { summary: self.describe_step(), details };
        }
        let details = vec![
            msg!("explain-call-arguments", arguments, address),
            msg!("explain-call-frame-allocation", depth),
            msg!("explain-call-entry", next = frame.next_line),
        ];
        StepExplanation { summary: msg!("explain-call"), details }
    }

    /// Explains the return that popped `frame`.
    fn explain_return(&self, frame: &StackFrame) -> StepExplanation {
        let frame_text = StackRow::from_frame(frame).to_text();
        let address = describe_return_address(self.snapshot.top_frame());
        let mut details = vec![
            msg!("explain-return-freed", frame = frame_text, depth = self.snapshot.stack.len()),
            msg!("explain-return-control", address),
        ];
        let result = match (self.style, frame.sub_board) {
            (NarrationStyle::Source, _) | (_, None) => {
                return StepExplanation { summary: self.describe_step(), details };
            }
            (_, Some(SubBoard { size: 1, .. })) => msg!("explain-return-nothing"),
            (NarrationStyle::Diverged, _) => msg!("explain-return-written"),
            (NarrationStyle::Algorithm, Some(SubBoard { origin, size: side, .. })) => {
                msg!("explain-return-result", side, origin)
            }
        };
        details.insert(0, result);
        StepExplanation { summary: msg!("explain-return"), details }
    }

    /// Explains `statement` by its values and by the variables after it.
    fn explain_statement(&self, statement: &ExecutedStatement) -> StepExplanation {
        let values = List(describe_line_values(self.cursor));
        let mut details = vec![msg!(
            "user-program-explain-line",
            line = self.line,
            code = &statement.code,
            values
        )];
        if let Some(frame) = self.snapshot.top_frame() {
            let frame_text = StackRow::from_frame(frame).to_text();
            details.push(msg!("user-program-explain-frame", frame = frame_text));
        }
        if let Some(globals) = &self.snapshot.globals
            && !globals.is_empty()
        {
            let values = format_assignments(globals, self.cursor.timeline.language());
            details.push(msg!("user-program-explain-globals", values));
        }
        StepExplanation { summary: self.describe_step(), details }
    }

    fn explain_tile(&self, label: i64) -> Option<StepExplanation> {
        let frame = self.snapshot.top_frame()?;
        let args = frame.standard_args()?;
        let details = vec![
            msg!("explain-tile-number", tile = label),
            msg!(
                "explain-tile-split",
                half = args.half_size(),
                special = args.special(),
                quadrant = args.special_quadrant()
            ),
            msg!("explain-tile-reserved-cells", cells = List(frame.pending_cells())),
        ];
        Some(StepExplanation { summary: msg!("explain-tile", side = args.size), details })
    }

    /// Explains the test of `quadrant`, whose result is `is_true`.
    fn explain_test(&self, is_true: bool, quadrant: Quadrant) -> Option<StepExplanation> {
        let args = self.snapshot.top_frame()?.standard_args()?;
        let child_args = args.compute_child_args(quadrant);
        let last_cell = SubBoard::from(child_args).bottom_right_cell();
        let outcome = if is_true {
            msg!("explain-test-contains-special", cell = child_args.special())
        } else {
            msg!("explain-test-lacks-special", cell = child_args.special())
        };
        let details = vec![
            msg!("explain-test-bounds", quadrant, first = child_args.origin(), last = last_cell),
            msg!("explain-test-values", values = List(describe_line_values(self.cursor))),
            outcome,
        ];
        let summary = msg!("explain-test", line = self.line, special = args.special(), quadrant);
        Some(StepExplanation { summary, details })
    }

    /// Explains the write of `label` to `cell`, the centre cell of `quadrant`.
    fn explain_mark(&self, cell: Cell, label: i64, quadrant: Quadrant) -> Option<StepExplanation> {
        let reserved_tile = self.snapshot.top_frame()?.reserved_tile.as_ref()?;
        let progress = if reserved_tile.mark_count == CELLS_PER_TILE {
            msg!("explain-mark-tile-complete", tile = label)
        } else {
            let cells = List(&reserved_tile.pending_cells);
            msg!("explain-mark-remaining-cells", tile = label, cells)
        };
        let counter = self.snapshot.tile_counter()?;
        let details = vec![
            msg!("explain-mark-corner", cell, quadrant),
            msg!("explain-mark-local", tile = label, counter),
            progress,
        ];
        let values = List(describe_line_values(self.cursor));
        Some(StepExplanation { summary: msg!("explain-mark", line = self.line, values), details })
    }
}
