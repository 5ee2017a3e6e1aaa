//! Parses a log of calls, which even a program that crashes can print, and compares it with runs.

use crate::check::BugCandidate;
use crate::check::findings::{CallMismatch, FaultDetail};
use crate::debugger::SessionConfig;
use crate::job;
use crate::notation::VariableRole;
use crate::tiler::{
    Args, Bug, Cell, Crash, Event, Machine, Problem, Program, ProgramEdit, Quadrant, QuadrantOrder,
    RecursionNode, Run,
};

/// Slightly more than the calls of a correct run on the largest board. Later calls cannot be the
/// first wrong one.
const MAX_LOGGED_CALLS: usize = 1_400_000;

/// The word that precedes the arguments on a log line.
const LOG_KEYWORD: &str = "cover";

/// The arguments are `tr`, `tc`, `dr`, `dc` and `size`.
const ARGUMENT_COUNT: usize = 5;

/// The separators of each line format. A stack trace quotes source such as `cover(0, 0, 0, 1, 8)`,
/// so the format without punctuation is tried first.
const SEPARATOR_SETS: [&[char]; 2] = [&[' ', '\t'], &[' ', '\t', ',', '(', ')', ':']];

pub struct CallLog {
    /// The calls, with 0-based coordinates. There is at least one.
    pub calls: Vec<Args>,
    /// Whether the log was printed with 1-based coordinates.
    pub is_one_based: bool,
    /// The other lines of the output that may contain the final board.
    pub remaining_text: String,
}

/// The longest prefix of a log that a run of one program matches.
pub struct MatchedPrefix {
    /// The machine after the last step that was compared.
    pub machine: Machine,
    pub call_count: usize,
}

/// A call that has not returned, with the quadrants that it has yet to cover.
struct PendingCall {
    node: RecursionNode,
    remaining_quadrants: Vec<Quadrant>,
}

/// The state after the correct prefix of a log. Each call may visit its quadrants in any order.
pub struct LogTraversal {
    pub program: Program,
    pub matched_call_count: usize,
    /// The last correct call.
    pub last_node: RecursionNode,
    pending_calls: Vec<PendingCall>,
}

/// The first wrong call of a log.
pub struct CallDiagnosis {
    pub detail: FaultDetail,
    /// The step of a correct run at the expected call or, if none is expected, at the last correct one.
    pub reference_step: u64,
}

/// Returns the arguments if `line` has [`LOG_KEYWORD`] followed by exactly five integers.
fn parse_call(line: &str, separators: &[char]) -> Option<Args> {
    let (_, arguments) = line.rsplit_once(LOG_KEYWORD)?;
    let numbers: Vec<i64> = arguments
        .split(separators)
        .filter(|word| !word.is_empty())
        .take(ARGUMENT_COUNT + 1)
        .map_while(|word| word.parse::<i32>().ok().map(i64::from))
        .collect();
    Some(Args::from_array(numbers.try_into().ok()?))
}

impl CallLog {
    /// Parses the log lines of `text`. Returns `None` if there are none.
    pub fn parse(text: &str) -> Option<Self> {
        let separators = SEPARATOR_SETS
            .into_iter()
            .find(|separators| text.lines().any(|line| parse_call(line, separators).is_some()))?;
        let mut calls: Vec<Args> = Vec::new();
        let mut text_before_last_call = String::new();
        let mut text_after_last_call = String::new();
        for line in text.lines() {
            let Some(call) = parse_call(line, separators) else {
                text_after_last_call.extend([line, "\n"]);
                continue;
            };
            if calls.len() < MAX_LOGGED_CALLS {
                calls.push(call);
            }
            text_before_last_call += &std::mem::take(&mut text_after_last_call);
        }
        let is_one_based = calls[0].origin() == Cell::new(1, 1);
        if is_one_based {
            for call in &mut calls {
                let decremented = Args::from_array(call.to_array().map(|value| value - 1));
                *call = Args { size: call.size, ..decremented };
            }
        }
        // A board that precedes the last call of a truncated log cannot be the final one.
        let is_complete = Problem::new(calls[0].size, 0, 0)
            .is_ok_and(|problem| problem.call_count() == calls.len() as u64);
        let remaining_text = if is_complete {
            text_before_last_call + &text_after_last_call
        } else {
            text_after_last_call
        };
        Some(Self { calls, is_one_based, remaining_text })
    }

    /// Returns the problem of the first call, or `None` if that call does not cover a whole board.
    pub fn infer_problem(&self) -> Option<Problem> {
        let first_call = self.calls[0];
        let problem = Problem::new(first_call.size, first_call.dr, first_call.dc).ok()?;
        if problem.root_args() == first_call { Some(problem) } else { None }
    }

    /// Runs `program` until a call differs from the log, or the log or the run ends.
    fn match_prefix(&self, problem: Problem, program: Program) -> MatchedPrefix {
        let mut machine = Machine::with_program(problem, program);
        let mut call_count = 0;
        while let Some(&logged_call) = self.calls.get(call_count) {
            match machine.step() {
                Some(Event::Call)
                    if machine.top_frame().map(|frame| frame.args) == Some(logged_call) =>
                {
                    call_count += 1;
                }
                Some(Event::Call) | None => break,
                Some(_) => {}
            }
        }
        MatchedPrefix { machine, call_count }
    }

    /// Returns the longest prefix that a correct program with one fixed quadrant order matches.
    pub fn find_longest_prefix(&self, problem: Problem) -> MatchedPrefix {
        QuadrantOrder::iter_permutations()
            .map(|order| self.match_prefix(problem, Program { order, ..Program::TEXTBOOK }))
            .min_by_key(|prefix| self.calls.len() - prefix.call_count)
            .expect("there are 24 quadrant orders")
    }

    /// Returns whether `program` makes the logged calls, up to the end of the log or a stack overflow.
    pub fn matches_program(&self, problem: Problem, program: Program) -> bool {
        // An off-board write stops neither C nor Python, and the calls do not depend on writes.
        let program_without_marks =
            program.with_edits(Quadrant::ALL.map(|quadrant| ProgramEdit::Mark(quadrant, None)));
        let prefix = self.match_prefix(problem, program_without_marks);
        prefix.call_count == self.calls.len()
            || prefix.machine.event() == Some(Event::Crash(Crash::Overflow))
    }

    /// Returns whether the log continues after a call of size 2 but has none of size 1. Then the
    /// log statement follows the base case, or the base case is size 2.
    pub fn omits_single_cell_calls(&self) -> bool {
        self.calls.iter().all(|call| call.size > 1)
            && self.calls.iter().rev().skip(1).any(|call| call.size == 2)
    }

    /// Follows the log for as long as each call covers a remaining quadrant of its caller.
    /// `program` determines the step numbers.
    pub fn traverse_calls(&self, problem: Problem, program: Program) -> LogTraversal {
        let leaf_size = if self.omits_single_cell_calls() { 2 } else { 1 };
        let mut last_node = RecursionNode::new_root(problem, &program);
        let mut matched_call_count = 1;
        let mut pending_calls: Vec<PendingCall> = Vec::new();
        loop {
            if last_node.args.size > leaf_size {
                let remaining_quadrants = program.order.quadrants().to_vec();
                pending_calls.push(PendingCall { node: last_node, remaining_quadrants });
            }
            while pending_calls.last().is_some_and(|call| call.remaining_quadrants.is_empty()) {
                pending_calls.pop();
            }
            let Some(caller) = pending_calls.last_mut() else { break };
            let Some(&call) = self.calls.get(matched_call_count) else { break };
            let Some(index) = caller.find_quadrant_index(call) else { break };
            let quadrant = caller.remaining_quadrants.remove(index);
            last_node = caller.node.compute_child(&program, quadrant);
            matched_call_count += 1;
        }
        LogTraversal { program, matched_call_count, last_node, pending_calls }
    }

    /// Returns the bugs whose programs make exactly the logged calls, the most likely first.
    pub async fn find_matching_bugs(&self, problem: Problem) -> Vec<BugCandidate> {
        if problem.side() > Run::MAX_BUG_SIDE {
            return Vec::new();
        }
        let catalog = Bug::build_catalog();
        let mut candidates: Vec<BugCandidate> = Vec::new();
        for (index, &bug) in catalog.iter().enumerate() {
            job::yield_progress(index as f64 / catalog.len() as f64).await;
            let buggy_program = Program::TEXTBOOK.with_edits(bug.to_edits());
            let mut variants =
                QuadrantOrder::iter_permutations().map(|order| Program { order, ..buggy_program });
            if let Some(program) = variants.find(|&program| self.matches_program(problem, program))
            {
                let mut config = SessionConfig::new(problem);
                config.program = program;
                candidates.push(BugCandidate { bug, config });
            }
        }
        // A short log matches many bugs, and those with the fewest edits are the most likely.
        candidates.sort_by_key(|candidate| {
            let has_other_order = candidate.config.program.order != QuadrantOrder::TEXTBOOK;
            (has_other_order, candidate.bug.to_edits().len())
        });
        candidates
    }
}

impl PendingCall {
    /// Returns the index of the remaining quadrant that `call` covers.
    fn find_quadrant_index(&self, call: Args) -> Option<usize> {
        self.remaining_quadrants
            .iter()
            .position(|&quadrant| self.node.args.compute_child_args(quadrant) == call)
    }

    /// Returns the first remaining quadrant whose call differs from `call` in the fewest arguments.
    fn find_closest_quadrant(&self, call: Args) -> Quadrant {
        let count_differences = |quadrant: &Quadrant| {
            let expected = self.node.args.compute_child_args(*quadrant);
            VariableRole::list_differing_arguments(expected, call).len()
        };
        let closest_quadrant =
            self.remaining_quadrants.iter().copied().min_by_key(count_differences);
        closest_quadrant.expect("a pending call has a remaining quadrant")
    }
}

impl LogTraversal {
    /// Returns whether the traversal has visited every call of a correct run.
    pub fn is_complete(&self) -> bool {
        self.pending_calls.is_empty()
    }

    /// Explains why `actual`, the call after the correct prefix, is wrong. `bug_candidates` are the
    /// bugs that match the log. If there is one, the traversal's quadrant order is the student's.
    pub fn diagnose_call(&self, actual: Args, bug_candidates: &[BugCandidate]) -> CallDiagnosis {
        let call_number = self.matched_call_count + 1;
        if self.last_node.args.size == 1 && actual.size < 1 {
            let detail = FaultDetail::CallBelowBaseCase { call_number, actual };
            return CallDiagnosis { detail, reference_step: self.last_node.step };
        }
        let Some((caller, outer_calls)) = self.pending_calls.split_last() else {
            let detail = FaultDetail::ExtraCall { call_number, actual };
            return CallDiagnosis { detail, reference_step: self.last_node.step };
        };
        let is_skipped = outer_calls.iter().any(|call| call.find_quadrant_index(actual).is_some());
        let is_order_known = !bug_candidates.is_empty();
        let quadrant = if is_order_known || is_skipped {
            caller.remaining_quadrants[0]
        } else {
            caller.find_closest_quadrant(actual)
        };
        let expected_node = caller.node.compute_child(&self.program, quadrant);
        let mismatch = CallMismatch {
            call_number,
            actual,
            expected: expected_node.args,
            caller: caller.node.args,
            quadrant,
        };
        let detail = if is_skipped {
            FaultDetail::SkippedCall(mismatch)
        } else {
            FaultDetail::WrongCall(mismatch)
        };
        CallDiagnosis { detail, reference_step: expected_node.step }
    }
}
