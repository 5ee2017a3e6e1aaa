//! Breakpoints and watchpoints, and the search for the nearest hit in either direction.

use std::ops::Range;

use super::{CallCondition, Cell, Direction, Event, Machine, RecursionNode, Relation, Run};
use crate::job;

/// The number of calls that a search expands between two yields.
const CALLS_PER_YIELD: u32 = 1024;

/// A condition that stops `continue` and `reverse-continue`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breakpoint {
    /// Stops at the call step of each frame that matches the condition.
    Call(CallCondition),
    /// Stops at each step that marks the cell.
    Watch(Cell),
    /// Stops in a user program only.
    Source(Box<SourceBreakpoint>),
}

/// A breakpoint in a user program: a line, comparisons of its variables, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceBreakpoint {
    pub line: Option<usize>,
    pub comparisons: Vec<VariableComparison>,
}

/// A comparison such as `size >= 4` on a variable of a user program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VariableComparison {
    pub variable_name: String,
    pub relation: Relation,
    /// A number or a variable name.
    pub right_operand: String,
}

impl Breakpoint {
    /// Returns whether the latest step of `machine` hits this breakpoint.
    pub fn is_hit(&self, machine: &Machine) -> bool {
        match self {
            Self::Call(condition) => condition.matches_current_step(machine),
            Self::Source(_) => false,
            Self::Watch(watched_cell) => {
                matches!(machine.event, Some(Event::Mark { cell, .. }) if cell == *watched_cell)
            }
        }
    }
}

/// An entry in the work list of the depth-first search for a matching call.
enum SearchTask {
    /// Push tasks for the call and its children, unless nothing in its subtree can match.
    Expand(RecursionNode),
    /// Test the call itself.
    Match(RecursionNode),
}

impl Run {
    /// Returns the step in `steps` that hits `breakpoint`: the first one if `direction` is forward,
    /// and the last one if it is backward.
    pub async fn find_breakpoint_hit(
        &self,
        breakpoint: &Breakpoint,
        steps: Range<u64>,
        direction: Direction,
    ) -> Option<u64> {
        let hits: Vec<u64> = match breakpoint {
            Breakpoint::Source(_) => Vec::new(),
            Breakpoint::Watch(cell) => self.iter_writes(*cell).map(|write| write.step).collect(),
            Breakpoint::Call(condition) if self.program.is_correct() => {
                return self.find_matching_call(condition, steps, direction).await;
            }
            Breakpoint::Call(condition) => {
                job::yield_progress(0.0).await;
                self.collect_matching_steps(condition)
            }
        };
        let mut hits_in_range = hits.into_iter().filter(|step| steps.contains(step));
        match direction {
            Direction::Forward => hits_in_range.next(),
            Direction::Backward => hits_in_range.next_back(),
        }
    }

    /// Executes the whole run and returns every call step that matches `condition`.
    fn collect_matching_steps(&self, condition: &CallCondition) -> Vec<u64> {
        let mut machine = self.build_machine_at(0);
        let mut steps: Vec<u64> = Vec::new();
        while machine.step().is_some() {
            if condition.matches_current_step(&machine) {
                steps.push(machine.position);
            }
        }
        steps
    }

    /// Searches the recursion tree of a correct program in `direction` for a call step in `steps`
    /// that matches `condition`. Subtrees that cannot match are pruned.
    async fn find_matching_call(
        &self,
        condition: &CallCondition,
        steps: Range<u64>,
        direction: Direction,
    ) -> Option<u64> {
        let root = RecursionNode::new_root(self.problem, &self.program);
        let mut tasks = vec![SearchTask::Expand(root)];
        let mut expanded_count: u32 = 0;
        while let Some(task) = tasks.pop() {
            match task {
                SearchTask::Match(node) => {
                    if steps.contains(&node.step) && condition.matches_node(&node) {
                        return Some(node.step);
                    }
                }
                SearchTask::Expand(node) => {
                    expanded_count = expanded_count.wrapping_add(1);
                    if expanded_count.is_multiple_of(CALLS_PER_YIELD) {
                        job::yield_progress(self.estimate_progress(node.step, direction)).await;
                    }
                    let overlaps_steps = node.step < steps.end && node.return_step() > steps.start;
                    if overlaps_steps && condition.can_match_subtree(&node) {
                        self.push_search_tasks(&mut tasks, node, direction);
                    }
                }
            }
        }
        None
    }

    /// Pushes the tasks for `node` and its children so that they pop in `direction` of time.
    fn push_search_tasks(
        &self,
        tasks: &mut Vec<SearchTask>,
        node: RecursionNode,
        direction: Direction,
    ) {
        let start_index = tasks.len();
        tasks.push(SearchTask::Match(node));
        if node.args.size > 1 {
            for quadrant in self.program.order.quadrants() {
                tasks.push(SearchTask::Expand(node.compute_child(&self.program, quadrant)));
            }
        }
        if direction == Direction::Forward {
            tasks[start_index..].reverse();
        }
    }

    /// Returns the fraction of the run that a search in `direction` has passed at `step`.
    fn estimate_progress(&self, step: u64, direction: Direction) -> f64 {
        let fraction = step as f64 / self.step_count as f64;
        match direction {
            Direction::Forward => fraction,
            Direction::Backward => 1.0 - fraction,
        }
    }
}
