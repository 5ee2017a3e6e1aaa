//! Read-only queries on a machine for display: its counters and its current line.

use super::{Crash, Event, EventKind, Frame, LineId, Machine};

impl Machine {
    /// Returns the innermost frame, or `None` if the stack is empty.
    pub(crate) fn top_frame(&self) -> Option<&Frame> {
        self.stack.last()
    }

    /// Returns the number of events of `kind` so far.
    pub(crate) fn event_count(&self, kind: EventKind) -> u64 {
        match kind {
            EventKind::Call => self.call_count,
            EventKind::Tile => self.tile_count,
            EventKind::Mark => self.mark_count,
            EventKind::Return => self.call_count - self.stack.len() as u64,
        }
    }

    /// Returns the value of the shared counter: the most recently assigned tile number.
    pub(crate) fn tile_counter(&self) -> i64 {
        (self.program.first + self.tile_count) as i64 - 1
    }

    /// Returns the line to highlight after the latest step, or `None` at step 0.
    pub(crate) fn get_current_line(&self) -> Option<LineId> {
        match self.event? {
            Event::Call => Some(LineId::Entry),
            Event::Tile(_) => Some(LineId::Tile),
            Event::Test { quadrant, .. } => Some(LineId::Test(quadrant)),
            Event::Mark { quadrant, .. } => Some(LineId::Mark(quadrant)),
            // The root call has no caller, so its return is shown at its own last line.
            Event::Return(frame) => {
                self.get_top_call_site().or(Some(frame.get_next_line(&self.program)))
            }
            Event::Crash(Crash::Overflow) => self.get_top_call_site(),
            Event::Crash(_) => self.top_frame().map(|frame| frame.get_next_line(&self.program)),
        }
    }

    /// Returns the line of the top frame's latest call, if there is one.
    fn get_top_call_site(&self) -> Option<LineId> {
        self.top_frame()?.get_call_site(&self.program)
    }
}
