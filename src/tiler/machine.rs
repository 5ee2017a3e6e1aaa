//! The explicit stack as a state machine that runs one step at a time. Read `textbook.rs` first.
//!
//! There, one iteration of `cover_board_iteratively` processes a whole quadrant. A debugger must
//! pause after every test, mark and call, which takes three changes:
//!
//! | `cover_board_iteratively` | [`Machine`] |
//! |---|---|
//! | the local `stack` | a field, so that it outlives a pause |
//! | the `while` loop | the caller's loop: [`Machine::step`] is one iteration |
//! | the return address `next_quadrant` | a [`ResumePoint`]: a quadrant and a statement in it |
//!
//! With the textbook's mark timing, the resume point of a [`Frame`] advances as follows. The
//! numbers are slots, that is, indexes into the order in which the quadrants are visited.
//!
//! ```text
//! Entry -> Test(0) -> Mark(0) -> Call(0) -> Test(1) -> ... -> Call(3) -> Return
//!   |         |                     ^
//!   |         +---------------------+  if the special square is in the quadrant
//!   +-> popped, in the base case
//! ```
//!
//! The tests and coordinates, such as `tr + s - 1`, are read from a [`Program`], so that the same
//! machine can visit the quadrants in another order or run a program with a bug.

use super::crash::detect_crash;
use super::frame::ResumePoint;
use super::{Args, Crash, Event, Frame, MarkTiming, Problem, Program, QuadrantOrder};

/// A state machine that executes the chessboard cover one step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub(crate) problem: Problem,
    pub(crate) program: Program,
    /// The calls that have not returned yet. The last frame is the one that is running.
    pub(super) stack: Vec<Frame>,
    /// The number of steps executed.
    pub(super) position: u64,
    /// The event of the latest step, or `None` at step 0.
    pub(super) event: Option<Event>,
    /// The number of tile numbers assigned, which determines the textbook's shared counter.
    pub(super) tile_count: u64,
    /// The number of frames pushed.
    pub(super) call_count: u64,
    /// The number of cells written.
    pub(super) mark_count: u64,
}

impl Machine {
    /// Creates a machine at step 0, with an empty stack, that runs the textbook program on `problem`.
    pub fn new(problem: Problem) -> Self {
        Self::with_program(problem, Program::TEXTBOOK)
    }

    /// Creates a machine at step 0 that runs `program` on `problem`.
    pub(crate) fn with_program(problem: Problem, program: Program) -> Self {
        // A correct run has one frame for each of the sizes 2^k, ..., 2, 1 at most.
        let max_depth = problem.side_exponent() as usize + 1;
        Self {
            problem,
            program,
            stack: Vec::with_capacity(max_depth),
            position: 0,
            event: None,
            tile_count: 0,
            call_count: 0,
            mark_count: 0,
        }
    }

    /// Executes one step and returns its event, or returns `None` if the run has finished.
    pub fn step(&mut self) -> Option<Event> {
        if self.is_finished() {
            return None;
        }
        self.position += 1;
        let event = match detect_crash(&self.stack, &self.program, self.problem.side()) {
            Some(crash) => self.abort_run(crash),
            None => self.execute_statement(),
        };
        self.event = Some(event);
        self.event
    }

    /// Executes the statement at the resume point of the top frame, and advances the resume point.
    ///
    /// The comment above each arm is the statement of the recursive function that it executes.
    fn execute_statement(&mut self) -> Event {
        let Some(frame) = self.stack.last_mut() else {
            // Only the first step finds the stack empty: cover(0, 0, dr, dc, side)
            return self.push_frame(self.problem.root_args());
        };
        let program = &self.program;
        match frame.resume_point {
            // if size == 1 { return; }
            ResumePoint::Entry if program.is_base_case(frame.args) => self.pop_frame(),

            // tile_counter += 1; let t = tile_counter;
            ResumePoint::Entry => {
                let tile = program.first + self.tile_count;
                self.tile_count += 1;
                frame.tile = Some(tile);
                frame.resume_point = ResumePoint::Test(0);
                Event::Tile(tile)
            }

            // if dr < tr + s && dc < tc + s, or the test of another quadrant
            ResumePoint::Test(slot) => {
                let quadrant = program.order.get_quadrant(slot);
                let holds = program.get_arm(quadrant).test.evaluate(frame.args);
                // The result is saved because a later step selects the call's arguments by it.
                frame.test_results[usize::from(slot)] = holds;
                frame.resume_point = if !holds && program.has_mark(slot) {
                    ResumePoint::Mark(slot)
                } else {
                    get_resume_point_after_mark(program, slot)
                };
                Event::Test { quadrant, holds }
            }

            // board[tr + s - 1][tc + s - 1] = t;
            // The machine stores no board. It reports the write in the event.
            ResumePoint::Mark(slot) => {
                let quadrant = program.order.get_quadrant(slot);
                let mark = program.get_arm(quadrant).mark.expect("the test step checked has_mark");
                let cell = mark.evaluate_cell(frame.args);
                let tile = match frame.tile {
                    Some(t) if !mark.has_shared_counter => t,
                    // A common bug: writing the counter, which deeper calls have incremented.
                    _ => program.first + self.tile_count - 1,
                };
                self.mark_count += 1;
                frame.mark_count += 1;
                frame.resume_point = get_resume_point_after_mark(program, slot);
                Event::Mark { quadrant, cell, tile }
            }

            // cover(tr, tc, dr, dc, s);
            ResumePoint::Call(slot) => {
                let arm = program.get_arm(program.order.get_quadrant(slot));
                let callee_args = arm.evaluate_call_arguments(frame.get_branch(slot), frame.args);
                save_return_address(frame, program, slot);
                self.push_frame(callee_args)
            }

            // The end of the function body.
            ResumePoint::Return => self.pop_frame(),
        }
    }

    /// Starts a call with `args`. The next step runs the new frame from its entry.
    fn push_frame(&mut self, args: Args) -> Event {
        self.call_count += 1;
        self.stack.push(Frame::new(args, self.position));
        Event::Call
    }

    /// Returns from the running call. The next step runs its caller from the saved resume point.
    fn pop_frame(&mut self) -> Event {
        let frame = self.stack.pop().expect("the returning frame is on the stack");
        Event::Return(frame)
    }

    /// Ends the run with `crash`. After a stack overflow, the top frame stays suspended at its call.
    fn abort_run(&mut self, crash: Crash) -> Event {
        if let Some(frame) = self.stack.last_mut()
            && let ResumePoint::Call(slot) = frame.resume_point
        {
            save_return_address(frame, &self.program, slot);
        }
        Event::Crash(crash)
    }

    /// Returns the call stack, from the outermost frame to the innermost.
    pub fn stack(&self) -> &[Frame] {
        &self.stack
    }

    /// Returns the number of steps executed.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Returns the event of the latest step, or `None` at step 0.
    pub fn event(&self) -> Option<Event> {
        self.event
    }

    /// Returns whether the root call has returned or the program has crashed.
    pub(crate) fn is_finished(&self) -> bool {
        let has_returned = self.position > 0 && self.stack.is_empty();
        has_returned || matches!(self.event, Some(Event::Crash(_)))
    }
}

/// Suspends `frame` at its call for `slot`, and stores where it resumes when that call returns.
fn save_return_address(frame: &mut Frame, program: &Program, slot: u8) {
    frame.call_count += 1;
    frame.resume_point = get_resume_point_after_call(program, slot);
}

/// Returns the resume point after the quadrant at `slot` has been tested and, if needed, marked.
fn get_resume_point_after_mark(program: &Program, slot: u8) -> ResumePoint {
    match program.marks {
        MarkTiming::Textbook => ResumePoint::Call(slot),
        // All four quadrants are tested and marked before the first call.
        MarkTiming::BeforeCalls if slot == QuadrantOrder::LAST_SLOT => ResumePoint::Call(0),
        MarkTiming::BeforeCalls => ResumePoint::Test(slot + 1),
    }
}

/// Returns the resume point after the call for the quadrant at `slot` has returned.
pub(super) fn get_resume_point_after_call(program: &Program, slot: u8) -> ResumePoint {
    if slot == QuadrantOrder::LAST_SLOT {
        return ResumePoint::Return;
    }
    match program.marks {
        MarkTiming::Textbook => ResumePoint::Test(slot + 1),
        MarkTiming::BeforeCalls => ResumePoint::Call(slot + 1),
    }
}
