//! The one-sentence description of a step.

use super::narrator::{NarrationStyle, Narrator};
use super::values::describe_snapshot_values;
use crate::debugger::{Cursor, StepEvent, SubBoard};
use crate::i18n::{List, Message, msg};
use crate::tiler::EventKind;

/// Describes what the step of `cursor` did.
pub fn describe_step(cursor: &Cursor) -> Message {
    match Narrator::new(cursor) {
        Some(narrator) => narrator.describe_step(),
        None => msg!("narration-start"),
    }
}

/// Describes the step of `cursor` without reference to frames or listing lines, where the step
/// has such a description.
pub fn describe_board_step(cursor: &Cursor) -> Message {
    let Some(narrator) = Narrator::new(cursor) else {
        if cursor.config.has_user_program() {
            return msg!("narration-start");
        }
        return msg!("narration-simple-start");
    };
    narrator.describe_board_step().unwrap_or_else(|| narrator.describe_step())
}

impl Narrator<'_> {
    pub(super) fn describe_step(&self) -> Message {
        let description = match *self.event {
            StepEvent::Call => self.describe_call(),
            StepEvent::Return { ref frame, .. } => self.describe_return(frame),
            StepEvent::Test { is_true, comparison } => {
                self.describe_test(is_true, comparison.map(|comparison| comparison.quadrant))
            }
            StepEvent::Switch(ref value) => {
                let value = value.format_value(self.cursor.timeline.language());
                msg!("user-program-switch", line = self.line, value)
            }
            StepEvent::Statement => self.describe_statement(),
            StepEvent::Tile(label) => self.describe_tile(label),
            StepEvent::Mark { cell, label, quadrant, .. } => {
                self.describe_mark(cell, label, quadrant)
            }
            StepEvent::Crash(cause) => self.describe_crash(cause),
        };
        self.append_expected_values(description)
    }

    /// At the first wrong step, extends `description` with what the reference program does.
    fn append_expected_values(&self, description: Message) -> Message {
        let timeline = &self.cursor.timeline;
        let step = self.snapshot.step;
        if self.style == NarrationStyle::Diverged
            && timeline.find_first_wrong_step() == Some(step)
            && let Some(expected_snapshot) = timeline.get_expected_snapshot(step)
        {
            let expected_values = List(describe_snapshot_values(&expected_snapshot, self.cursor));
            return msg!("bug-first-violation", detail = description, expected = expected_values);
        }
        description
    }

    /// Returns the description in terms of the board alone, or `None` if the default one applies.
    fn describe_board_step(&self) -> Option<Message> {
        if self.style != NarrationStyle::Algorithm {
            return None;
        }
        if self.snapshot.stack.is_empty() {
            let tile_count = self.snapshot.step_count(EventKind::Tile);
            return Some(msg!("narration-simple-end", tiles = tile_count));
        }
        match self.event {
            StepEvent::Call => {
                let SubBoard { origin, size: side, special } = self.sub_board()?;
                let special = special?;
                let call_site = self.snapshot.caller_call_site();
                Some(match call_site.and_then(|call_site| call_site.quadrant) {
                    Some(quadrant) => {
                        msg!("narration-simple-call", quadrant, side, origin, special)
                    }
                    None => msg!("narration-simple-first-call", side, special),
                })
            }
            StepEvent::Tile(Some(tile)) => Some(msg!("narration-simple-tile", tile)),
            StepEvent::Return { frame, .. } => Some(match frame.sub_board? {
                SubBoard { origin, size: 1, .. } => msg!("narration-simple-leaf-return", origin),
                SubBoard { origin, size: side, .. } => {
                    msg!("narration-simple-return", side, origin)
                }
            }),
            _ => None,
        }
    }
}
