//! The timeline of the built-in program. It stores no history: the machine seeks to each step.

mod conversion;

use std::cell::{OnceCell, RefCell, RefMut};
use std::ops::Range;

use super::diagnostic::describe_evaluation_error;
use super::{
    ArgumentValues, BoardWrite, CallTreeNode, CalleeSummary, PlacedTile, ResumeLines, RunTotals,
    Snapshot, StackFrame, SubBoard, Timeline,
};
use crate::i18n::{Message, msg};
use crate::interpreter::{ExpressionEvaluator, Language, ValueSnapshot};
use crate::job::Job;
use crate::notation::{Listing, Settings, VariableRole};
use crate::tiler::{
    Args, Branch, Breakpoint, Cell, Direction, Event, EventKind, LineId, Machine, Problem,
    Quadrant, Run,
};
use conversion::{SnapshotBuilder, VALUE_LANGUAGE, convert_write};

pub(super) struct BuiltInTimeline {
    run: Run,
    snapshot_builder: SnapshotBuilder,
    /// Stays at the most recently requested step, since the next request is usually adjacent.
    machine: RefCell<Machine>,
    first_wrong_step: OnceCell<Option<u64>>,
}

impl BuiltInTimeline {
    pub fn new(run: Run, settings: &Settings) -> Self {
        Self {
            snapshot_builder: SnapshotBuilder::new(&run.program, settings),
            machine: RefCell::new(run.build_machine_at(0)),
            first_wrong_step: OnceCell::new(),
            run,
        }
    }

    /// Moves the shared machine to `step` and returns it.
    fn seek_machine(&self, step: u64) -> RefMut<'_, Machine> {
        let mut machine = self.machine.borrow_mut();
        match step.checked_sub(machine.position()) {
            Some(0) => {}
            Some(1) => _ = machine.step(),
            _ => machine.seek(step),
        }
        machine
    }

    fn build_tree_node(&self, args: Args, quadrant: Option<Quadrant>) -> CallTreeNode {
        // A correct call places (size² - 1) / 3 tiles, and each tile corresponds to four calls.
        let descendant_count =
            if self.is_correct() { Some(4 * ((args.size.pow(2) - 1) / 3)) } else { None };
        CallTreeNode {
            call_text: self.snapshot_builder.names.format_call(args),
            sub_board: Some(args.into()),
            quadrant,
            descendant_count,
            call_index: None,
        }
    }
}

/// Returns the arguments that `sub_board` was converted from.
fn restore_args(sub_board: Option<SubBoard>) -> Args {
    sub_board
        .and_then(SubBoard::to_standard_args)
        .expect("a call of the built-in program has all five arguments")
}

impl Timeline for BuiltInTimeline {
    fn listing(&self) -> &Listing {
        &self.snapshot_builder.listing
    }

    fn language(&self) -> Language {
        VALUE_LANGUAGE
    }

    fn function_line(&self) -> usize {
        self.listing().find_line_number(LineId::Entry)
    }

    fn last_step(&self) -> u64 {
        self.run.step_count
    }

    fn compute_totals(&self) -> RunTotals {
        let problem = self.run.problem;
        RunTotals {
            step_count: problem.steps(),
            call_count: problem.call_count(),
            recursive_call_count: problem.call_count(),
            tile_count: problem.tiles(),
            finished_tile_count: problem.tiles(),
            mark_count: 3 * problem.tiles(),
            max_depth: problem.side_exponent() as usize + 1,
            is_closed_form: true,
        }
    }

    fn get_snapshot(&self, step: u64) -> Snapshot {
        self.snapshot_builder.build_snapshot(&self.seek_machine(step))
    }

    fn find_nth_step(&self, kind: EventKind, ordinal: u64) -> Option<u64> {
        self.run.find_nth_event_step(kind, ordinal)
    }

    fn evaluate_expression(
        &self,
        snapshot: &Snapshot,
        frame_number: usize,
        expression: &str,
    ) -> Result<ValueSnapshot, Message> {
        let frame = snapshot.get_frame(frame_number).ok_or_else(|| msg!("no-frames"))?;
        let mut names = Vec::new();
        let mut values = Vec::new();
        for (name, role) in self.snapshot_builder.names.list_variables() {
            let value = match role {
                None => snapshot.tile_counter(),
                Some(VariableRole::T) => frame.tile_label,
                Some(role) => Some(role.get_value(restore_args(frame.sub_board))),
            };
            if let Some(value) = value {
                names.push(name);
                values.push(value);
            }
        }
        ExpressionEvaluator::new(expression, VALUE_LANGUAGE, &names)
            .and_then(|mut evaluator| evaluator.evaluate(&values))
            .map_err(|error| describe_evaluation_error(error, expression))
    }

    fn find_breakpoint_hit<'a>(
        &'a self,
        breakpoint: &'a Breakpoint,
        steps: Range<u64>,
        direction: Direction,
    ) -> Job<'a, Option<u64>> {
        Job::new(self.run.find_breakpoint_hit(breakpoint, steps, direction))
    }

    fn is_breakpoint_hit(&self, breakpoint: &Breakpoint, step: u64) -> bool {
        breakpoint.is_hit(&self.seek_machine(step))
    }

    fn find_call_end(&self, step: u64, stack_index: usize) -> u64 {
        self.seek_machine(step).find_return_step(stack_index)
    }

    fn find_next_recursive_call(&self, step: u64) -> Option<u64> {
        let mut machine = self.seek_machine(step);
        while machine.step()? != Event::Call {}
        Some(machine.position())
    }

    fn read_arguments(&self, frame: &StackFrame) -> ArgumentValues {
        ArgumentValues::Standard(restore_args(frame.sub_board))
    }

    fn find_resume_lines(&self, snapshot: &Snapshot) -> Result<ResumeLines, Message> {
        let program = &self.run.program;
        let machine = self.seek_machine(snapshot.step);
        let [.., caller, _] = machine.stack() else { return Err(msg!("query-needs-caller")) };
        let first_test = LineId::Test(program.order.get_quadrant(0));
        Ok(ResumeLines {
            call_line: caller.get_call_site(program).expect("a caller has made a call"),
            next_line: Some(caller.get_next_line(program)),
            restart_lines: vec![LineId::Entry, LineId::BaseCase, LineId::Tile, first_test],
        })
    }

    fn get_tree_node(&self, frame: Option<&StackFrame>) -> CallTreeNode {
        let args = match frame {
            Some(frame) => restore_args(frame.sub_board),
            None => self.run.problem.root_args(),
        };
        self.build_tree_node(args, None)
    }

    fn list_callees(&self, node: &CallTreeNode) -> Vec<CallTreeNode> {
        let program = &self.run.program;
        let args = restore_args(node.sub_board);
        if args.size <= program.base_case_size.unwrap_or(1).max(1) {
            return Vec::new();
        }
        let build_child = |quadrant: Quadrant| {
            self.build_tree_node(program.compute_child_args(args, quadrant), Some(quadrant))
        };
        program.order.quadrants().map(build_child).into()
    }

    fn problem(&self) -> Option<Problem> {
        Some(self.run.problem)
    }

    fn list_writes(&self, cell: Cell) -> Vec<BoardWrite> {
        self.run.iter_writes(cell).map(convert_write).collect()
    }

    fn find_last_write(&self, cell: Cell, step: u64) -> Option<BoardWrite> {
        self.run.find_last_write(cell, step).map(convert_write)
    }

    fn find_tile_step(&self, tile: u64) -> Option<u64> {
        self.run.find_tile_step(tile)
    }

    fn describe_missing_tile(&self, tile: u64) -> Message {
        let first_label = self.run.program.first as i64;
        let last_label = self.seek_machine(self.last_step()).tile_counter();
        if last_label < first_label {
            msg!("no-tiles")
        } else {
            msg!("no-such-tile", tile, first = first_label, last = last_label)
        }
    }

    fn find_tile_label(&self, frame: &StackFrame) -> Result<i64, Message> {
        if restore_args(frame.sub_board).size <= 1 {
            return Err(msg!("query-needs-frame"));
        }
        if let Some(label) = frame.tile_label {
            return Ok(label);
        }
        match self.seek_machine(frame.call_step).peek_next_event(EventKind::Tile) {
            Some(machine) => Ok(machine.tile_counter()),
            None => Err(msg!("query-no-later-step")),
        }
    }

    fn find_placed_tile(&self, frame: &StackFrame) -> Option<PlacedTile> {
        if let Some(reserved_tile) = &frame.reserved_tile
            && reserved_tile.mark_count == 0
        {
            let cells = reserved_tile.pending_cells.clone();
            return Some(PlacedTile { label: reserved_tile.number as i64, cells });
        }
        // A call allocates its tile in the step after its call step. That step runs on a copy,
        // because a program with a bug can only seek backward by running again from step 0.
        let mut machine = self.seek_machine(frame.call_step).clone();
        let Event::Tile(tile) = machine.step()? else { return None };
        let cells = machine.top_frame()?.iter_pending_cells(&self.run.program).collect();
        Some(PlacedTile { label: tile as i64, cells })
    }

    fn find_callee(&self, frame: &StackFrame, quadrant: Quadrant) -> Option<CalleeSummary> {
        let args = restore_args(frame.sub_board);
        if args.size <= 1 {
            return None;
        }
        let arm = self.run.program.get_arm(quadrant);
        let branch = if arm.test.evaluate(args) { Branch::Then } else { Branch::Else };
        let callee_args = arm.evaluate_call_arguments(branch, args);
        Some(CalleeSummary {
            arguments: ArgumentValues::Standard(callee_args),
            sub_board: Some(callee_args.into()),
            call_line: self.listing().find_line_number(LineId::Call(quadrant, branch)),
        })
    }

    fn find_next_quadrant(&self, caller: &StackFrame, _callee: &StackFrame) -> Option<Quadrant> {
        self.listing().get_line(caller.next_line)?.line_id?.quadrant()
    }

    fn is_correct(&self) -> bool {
        self.run.program.is_correct()
    }

    fn list_buggy_lines(&self) -> Vec<usize> {
        if self.is_correct() {
            return Vec::new();
        }
        let incorrect_lines = self.run.program.find_incorrect_lines();
        incorrect_lines
            .iter()
            .map(|(edit, _)| self.listing().find_line_number(edit.line_id()))
            .collect()
    }

    fn find_first_wrong_step(&self) -> Option<u64> {
        *self.first_wrong_step.get_or_init(|| self.run.find_first_wrong_step())
    }

    fn describe_divergence(&self) -> Option<Message> {
        if self.find_first_wrong_step().is_some() {
            None
        } else if self.is_correct() {
            Some(msg!("no-bug"))
        } else {
            Some(msg!("bug-no-effect"))
        }
    }

    fn get_expected_snapshot(&self, step: u64) -> Option<Snapshot> {
        let correct_run = Run::new_without_bugs(self.run.problem, &self.run.program);
        Some(self.snapshot_builder.build_uncached_snapshot(&correct_run.build_machine_at(step)))
    }

    fn has_incorrect_board(&self) -> bool {
        self.run.has_incorrect_board()
    }
}
