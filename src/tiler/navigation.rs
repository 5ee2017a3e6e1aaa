//! Target steps of debugger commands. A result is a step number to pass to [`Machine::seek`].

use super::problem::count_steps;
use super::{EventKind, Machine, Run};

/// The direction of a move or a search through the steps of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

impl Run {
    /// Returns the step of the `ordinal`th event of `kind`, counted from 1, or `None` if the run
    /// has no such event.
    pub fn find_nth_event_step(&self, kind: EventKind, ordinal: u64) -> Option<u64> {
        let mut machine = self.build_machine_at(self.step_count);
        if ordinal == 0 || machine.event_count(kind) < ordinal {
            return None;
        }
        // Binary search is valid because the event count never decreases.
        let mut low: u64 = 0;
        let mut high = self.step_count;
        while low < high {
            let middle = low.midpoint(high);
            machine.seek(middle);
            if machine.event_count(kind) < ordinal {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Some(low)
    }

    /// Returns the step that assigns the tile number `tile`, or `None` if no step does.
    pub fn find_tile_step(&self, tile: u64) -> Option<u64> {
        let ordinal = tile.checked_sub(self.program.first)?.checked_add(1)?;
        self.find_nth_event_step(EventKind::Tile, ordinal)
    }
}

impl Machine {
    /// Returns the step that pops the frame at `frame_index`, or the step of an earlier crash.
    pub(crate) fn find_return_step(&self, frame_index: usize) -> u64 {
        let frame = &self.stack[frame_index];
        if self.program.is_correct() {
            return frame.call_step + count_steps(frame.args.size) - 1;
        }
        let mut lookahead = self.clone();
        while lookahead.stack.len() > frame_index && lookahead.step().is_some() {}
        lookahead.position
    }

    /// Returns the machine just after the next event of `kind`, or `None` if the run ends first.
    /// Events of every kind are frequent, so this executes few steps.
    pub(crate) fn peek_next_event(&self, kind: EventKind) -> Option<Self> {
        let mut lookahead = self.clone();
        while lookahead.event_count(kind) == self.event_count(kind) {
            lookahead.step()?;
        }
        Some(lookahead)
    }
}
