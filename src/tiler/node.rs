//! The recursion tree of a correct program, computed in closed form.
//!
//! A call of a given size always takes the same number of steps and places the same number of
//! tiles. So a call's step and tile number follow from its parent's, without executing its siblings.

use super::problem::{count_steps, count_tiles};
use super::{Args, MarkTiming, Problem, Program, Quadrant, QuadrantOrder};

/// One call in the recursion tree, with its position in the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecursionNode {
    pub args: Args,
    /// The root call has depth 1.
    pub depth: u32,
    /// The step that pushes the call's frame.
    pub step: u64,
    /// The next unassigned tile number at `step`. It is the call's own, unless it is a base case.
    pub tile: u64,
}

/// The number of test and mark statements that one call has executed.
pub(super) struct StatementCounts {
    pub test_count: u8,
    pub mark_count: u8,
}

impl RecursionNode {
    /// Creates the node of the first call of `program` on `problem`.
    pub fn new_root(problem: Problem, program: &Program) -> Self {
        Self { args: problem.root_args(), depth: 1, step: 1, tile: program.first }
    }

    /// Returns the step that pops this call's frame.
    pub fn return_step(&self) -> u64 {
        self.step + count_steps(self.args.size) - 1
    }

    /// Returns the step that assigns this call's tile number.
    #[inline]
    fn tile_step(&self) -> u64 {
        self.step + 1
    }

    /// Counts the tests and marks of this call for the quadrants at `0..=last_slot`.
    #[inline]
    fn count_statements_through(&self, program: &Program, last_slot: u8) -> StatementCounts {
        let test_count = last_slot + 1;
        // The quadrant that contains the special square is not marked.
        let includes_special = program.order.get_slot(self.args.special_quadrant()) <= last_slot;
        StatementCounts { test_count, mark_count: test_count - u8::from(includes_special) }
    }

    /// Counts the tests and marks that this call executes before its call for `slot`.
    #[inline]
    pub(super) fn count_statements_before_call(
        &self,
        program: &Program,
        slot: u8,
    ) -> StatementCounts {
        let last_slot = match program.marks {
            MarkTiming::Textbook => slot,
            MarkTiming::BeforeCalls => QuadrantOrder::LAST_SLOT,
        };
        self.count_statements_through(program, last_slot)
    }

    /// Returns the step at which this call pushes the frame for the quadrant at `slot`.
    #[inline]
    pub(super) fn compute_call_step(&self, program: &Program, slot: u8) -> u64 {
        let counts = self.count_statements_before_call(program, slot);
        let statement_steps = u64::from(counts.test_count + counts.mark_count);
        let earlier_call_steps = u64::from(slot) * count_steps(self.args.half_size());
        self.tile_step() + statement_steps + earlier_call_steps + 1
    }

    /// Returns the step that marks `quadrant`, which must not contain the special square.
    pub fn compute_mark_step(&self, program: &Program, quadrant: Quadrant) -> u64 {
        let slot = program.order.get_slot(quadrant);
        match program.marks {
            MarkTiming::Textbook => self.compute_call_step(program, slot) - 1,
            MarkTiming::BeforeCalls => {
                let counts = self.count_statements_through(program, slot);
                self.tile_step() + u64::from(counts.test_count + counts.mark_count)
            }
        }
    }

    /// Returns the node of the call that this call makes for `quadrant`.
    #[inline]
    pub fn compute_child(&self, program: &Program, quadrant: Quadrant) -> Self {
        let slot = program.order.get_slot(quadrant);
        Self {
            args: self.args.compute_child_args(quadrant),
            depth: self.depth + 1,
            step: self.compute_call_step(program, slot),
            tile: self.tile + 1 + u64::from(slot) * count_tiles(self.args.half_size()),
        }
    }

    /// Iterates in execution order over the calls of this subtree that place a tile.
    pub fn iter_tile_nodes(self, program: &Program) -> impl Iterator<Item = Self> {
        let mut stack = if self.args.size > 1 { vec![self] } else { Vec::new() };
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            if node.args.size > 2 {
                let quadrants = program.order.quadrants().into_iter().rev();
                stack.extend(quadrants.map(|quadrant| node.compute_child(program, quadrant)));
            }
            Some(node)
        })
    }
}
