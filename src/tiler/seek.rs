//! Seeking to any step without a history: descend the recursion tree and skip completed calls.

use super::machine::get_resume_point_after_call;
use super::problem::{count_calls, count_marks};
use super::{Event, Frame, Machine, Program, QuadrantOrder, RecursionNode};

impl Machine {
    /// Moves forward or backward to `step`, or to the last step if the run is shorter.
    ///
    /// The time is proportional to the depth of the stack, not to the distance moved.
    pub fn seek(&mut self, step: u64) {
        if self.program.is_correct() {
            self.reset_state();
            if step > 0 {
                self.descend_to_last_call(step);
            }
        } else if step < self.position {
            // With a bug, a call has no fixed number of steps, so the run is replayed from step 0.
            self.reset_state();
        }
        while self.position < step && self.step().is_some() {}
    }

    /// Returns to step 0, keeping the allocation of the stack.
    fn reset_state(&mut self) {
        self.stack.clear();
        self.position = 0;
        self.event = None;
        self.tile_count = 0;
        self.call_count = 0;
        self.mark_count = 0;
    }

    /// Builds the state just after the last call step at or before `step`, starting from step 0.
    fn descend_to_last_call(&mut self, step: u64) {
        let program = &self.program;
        let mut node = RecursionNode::new_root(self.problem, program);
        while node.args.size > 1 && node.compute_call_step(program, 0) <= step {
            // Call steps increase with the slot, so this count is the last slot that has started.
            let slot: u8 = (1..QuadrantOrder::LAST_SLOT + 1)
                .map(|slot| u8::from(node.compute_call_step(program, slot) <= step))
                .sum();
            let frame = build_suspended_frame(&node, program, slot);
            let completed_child_count = u64::from(slot);
            let child_size = node.args.half_size();
            self.call_count += 1 + completed_child_count * count_calls(child_size);
            self.mark_count +=
                u64::from(frame.mark_count) + completed_child_count * count_marks(child_size);
            self.stack.push(frame);
            node = node.compute_child(program, program.order.get_quadrant(slot));
        }
        self.stack.push(Frame::new(node.args, node.step));
        self.call_count += 1;
        self.tile_count = node.tile - program.first;
        self.position = node.step;
        self.event = Some(Event::Call);
    }
}

/// Returns the frame of `node` while its call for the quadrant at `slot` is running.
#[inline]
fn build_suspended_frame(node: &RecursionNode, program: &Program, slot: u8) -> Frame {
    let counts = node.count_statements_before_call(program, slot);
    let special_slot = program.order.get_slot(node.args.special_quadrant());
    Frame {
        tile: Some(node.tile),
        resume_point: get_resume_point_after_call(program, slot),
        test_results: [0, 1, 2, 3].map(|slot| slot == special_slot && slot < counts.test_count),
        mark_count: counts.mark_count,
        call_count: slot + 1,
        ..Frame::new(node.args, node.step)
    }
}
