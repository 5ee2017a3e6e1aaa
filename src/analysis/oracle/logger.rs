//! Runs a program and builds its [`RunLog`].

use std::collections::BTreeSet;

use super::run_log::{LoggedCall, LoggedWrite, RunLog, StepLocation};
use crate::analysis::board_write::{LabelDecoder, locate_cell};
use crate::analysis::budget::{MAX_RECORDS, compute_fuel_limit, compute_step_limit};
use crate::analysis::call_tracker::CallTracker;
use crate::analysis::inference::{PreparedRun, ProgramModel, RowAliases};
use crate::interpreter::bytecode::Op;
use crate::interpreter::{RuntimeError, Vm, VmError, VmEvent, VmResult, WatchedWrite};
use crate::tiler::Problem;

/// The recursion depth that is allowed beyond the board's exponent. It suffices even for a base
/// case at size 0.
const CALL_DEPTH_MARGIN: usize = 3;

/// The cost of allocating a list or a tuple, in instructions.
const FUEL_PER_ALLOCATION: i64 = 25;

/// The budget of a run.
#[derive(Clone, Copy)]
pub enum RunLimit {
    /// The budget of a recording, so that the step numbers of the two agree.
    Full,
    /// This many instructions, and no deeper recursion than a correct program needs.
    Fuel(i64),
    /// Like `Fuel`, but wrong arguments are corrected, and a crash ends only its own call.
    Guided(i64),
}

/// The logger's data for an active call.
pub(super) struct LoggedFrame {
    /// The innermost call of the recursive function that is this call or encloses it.
    call_index: usize,
    /// The instruction of the last condition that this call evaluated.
    last_condition_op: Option<u32>,
}

/// A run in progress.
pub(super) struct RunLogger<'a> {
    pub run_log: RunLog,
    pub vm: Vm,
    pub model: &'a ProgramModel,
    pub call_tracker: CallTracker<LoggedFrame>,
    label_decoder: LabelDecoder,
    /// The most nested calls of the recursive function.
    max_depth: usize,
}

impl RunLog {
    /// Runs `prepared_run`, which is the program of `model` on `problem`, within `run_limit`.
    pub fn record(
        prepared_run: PreparedRun,
        model: &ProgramModel,
        problem: Problem,
        run_limit: RunLimit,
    ) -> Self {
        let mut logger = RunLogger::new(prepared_run, model, problem, run_limit);
        let initial_fuel = logger.vm.fuel();
        let initial_slot_count = logger.vm.heap().slot_count();
        let result = logger.log_events();
        logger.log_outcome(result);
        let allocation_count = logger.vm.heap().slot_count().saturating_sub(initial_slot_count);
        logger.run_log.instruction_count =
            initial_fuel - logger.vm.fuel() + FUEL_PER_ALLOCATION * allocation_count as i64;
        logger.run_log
    }
}

impl<'a> RunLogger<'a> {
    fn new(
        prepared_run: PreparedRun,
        model: &'a ProgramModel,
        problem: Problem,
        run_limit: RunLimit,
    ) -> Self {
        let first_index = model.roles.first_index();
        let run_log = RunLog {
            problem,
            crash: None,
            load_error: None,
            crash_snippet: String::new(),
            instruction_count: 0,
            called_functions: Vec::new(),
            foreign_call_lines: BTreeSet::new(),
            has_skipped_ops: false,
            is_guided: matches!(run_limit, RunLimit::Guided(_)),
            intervention_count: 0,
            last_location: StepLocation::default(),
            calls: Vec::with_capacity(problem.call_count() as usize),
            writes: Vec::with_capacity(problem.cell_count() as usize),
            labels: vec![None; problem.cell_count() as usize],
            row_aliases: RowAliases::from_prepared_run(&prepared_run, first_index, problem.side()),
            first_index,
        };
        let (fuel, max_depth) = match run_limit {
            RunLimit::Full => (compute_fuel_limit(problem), usize::MAX),
            RunLimit::Fuel(fuel) | RunLimit::Guided(fuel) => {
                (fuel, problem.side_exponent() as usize + CALL_DEPTH_MARGIN)
            }
        };
        let mut vm = prepared_run.vm;
        vm.set_fuel(fuel);
        Self {
            run_log,
            vm,
            model,
            call_tracker: CallTracker::new(model.target_function_index()),
            label_decoder: LabelDecoder::default(),
            max_depth,
        }
    }

    /// Logs every step, up to the end of the run or the error that stops it.
    fn log_events(&mut self) -> VmResult<()> {
        let step_limit = compute_step_limit(self.run_log.problem);
        loop {
            self.run_log.last_location.step += 1;
            let step = self.run_log.last_location.step;
            let record_count = self.run_log.calls.len() + self.run_log.writes.len();
            if u64::from(step) > step_limit || record_count > MAX_RECORDS {
                return Err(RuntimeError::TooManySteps.into());
            }
            match self.vm.step() {
                Ok(Some(VmEvent::Call)) => self.log_call(step)?,
                Ok(Some(VmEvent::Return(_))) => self.log_return(step),
                Ok(Some(VmEvent::Condition(_) | VmEvent::Switch(_))) => self.log_condition(),
                Ok(Some(VmEvent::Write(write))) => self.log_write(write, step)?,
                Ok(Some(VmEvent::Statement)) => {}
                Ok(None) => {
                    self.run_log.last_location.step -= 1;
                    return Ok(());
                }
                Err(error) => self.recover_from_crash(error)?,
            }
        }
    }

    /// Logs the call that the VM entered at `step`. Fails if the recursion is too deep.
    fn log_call(&mut self, step: u32) -> VmResult<()> {
        if let Some(frame) = self.vm.frames().last()
            && !self.run_log.called_functions.contains(&frame.function_index())
        {
            self.run_log.called_functions.push(frame.function_index());
        }
        let enclosing_call_index = self.find_current_call_index().unwrap_or(0);
        self.call_tracker.remove_ended_calls(&self.vm);
        if !self.call_tracker.is_in_target(&self.vm) {
            self.push_frame(enclosing_call_index);
            return Ok(());
        }
        let call_index = self.run_log.calls.len();
        let caller_index = self.find_current_call_index();
        if let Some(caller_index) = caller_index {
            self.run_log.calls[caller_index].callee_indices.push(call_index);
        }
        self.run_log.calls.push(LoggedCall {
            sub_board: self.model.roles.read_sub_board(&self.vm),
            call_location: self.locate_step(step),
            ..LoggedCall::default()
        });
        if self.run_log.is_guided {
            self.correct_call_arguments(call_index, caller_index)?;
            if self.run_log.calls[call_index].expected_args.is_none() {
                self.vm.force_return_to_depth(self.vm.call_depth() - 1);
                return Ok(());
            }
        }
        self.push_frame(call_index);
        if self.call_tracker.exceeds_target_depth(self.max_depth) {
            return Err(RuntimeError::TooManyFrames.into());
        }
        Ok(())
    }

    /// Tracks the call that was just entered, as part of the logged call `call_index`.
    fn push_frame(&mut self, call_index: usize) {
        self.call_tracker.push_call(&self.vm, LoggedFrame { call_index, last_condition_op: None });
    }

    /// Returns the index of the logged call that the innermost tracked call is part of.
    fn find_current_call_index(&self) -> Option<usize> {
        self.call_tracker.innermost_data().map(|frame| frame.call_index)
    }

    /// Logs the return that the VM executed at `step`.
    fn log_return(&mut self, step: u32) {
        if let Some(call) = self.call_tracker.remove_ended_calls(&self.vm)
            && call.is_target
        {
            let location = self.build_location(step, self.vm.current_op(), &call.data);
            self.run_log.calls[call.data.call_index].return_location = Some(location);
        }
    }

    /// Records the condition that the top frame has just evaluated.
    fn log_condition(&mut self) {
        if let Some(frame) = self.call_tracker.find_top_frame_data_mut(&self.vm) {
            frame.last_condition_op = Some(self.vm.current_op());
        }
    }

    /// Logs `write`, which the VM made at `step`. Fails if its value is not a label.
    fn log_write(&mut self, write: WatchedWrite, step: u32) -> VmResult<()> {
        self.call_tracker.remove_ended_calls(&self.vm);
        let cell = locate_cell(write, self.run_log.first_index);
        let label = self.label_decoder.decode_label(&mut self.vm, write.value)?;
        let call_index = self.find_current_call_index().unwrap_or(0);
        let location = self.locate_step(step);
        let run_log = &mut self.run_log;
        run_log.calls[call_index].write_indices.push(run_log.writes.len());
        run_log.writes.push(LoggedWrite { cell, label, location });
        if let Some(cell_index) = run_log.row_aliases.compute_canonical_index(cell) {
            run_log.labels[cell_index] = Some(label);
        }
        Ok(())
    }

    /// Logs `result`, with which the run has ended, and the instructions that it skipped.
    fn log_outcome(&mut self, result: VmResult<()>) {
        let bytecode = self.vm.bytecode();
        self.run_log.last_location.line = bytecode.op_line(self.vm.current_op());
        match result {
            Ok(()) => {}
            Err(VmError::Runtime(error)) => {
                self.call_tracker.remove_ended_calls(&self.vm);
                self.run_log.crash = Some(error);
                self.run_log.crash_snippet = bytecode.format_error_snippet(self.vm.current_op());
                let location = self.locate_step(self.run_log.last_location.step);
                self.run_log.last_location.related_line = Some(location.line);
            }
            Err(error) => self.run_log.load_error = self.vm.build_load_error(error),
        }
        for &op_index in self.vm.skipped_ops() {
            self.run_log.has_skipped_ops = true;
            if matches!(bytecode.ops[op_index as usize], Op::CallForeign(..)) {
                self.run_log.foreign_call_lines.insert(bytecode.op_line(op_index));
            }
        }
    }

    /// Returns the location to report for `step`, which the VM has just executed.
    ///
    /// A helper that has evaluated no condition made no decision, so its caller's line is reported.
    fn locate_step(&self, step: u32) -> StepLocation {
        let mut calls = self.call_tracker.calls().iter();
        match calls.rfind(|call| call.is_target || call.data.last_condition_op.is_some()) {
            Some(call) => {
                self.build_location(step, self.vm.frame_op_index(call.frame_index), &call.data)
            }
            None => {
                let line = self.vm.bytecode().op_line(self.vm.current_op());
                StepLocation { step, line, related_line: None }
            }
        }
    }

    /// Returns the location of `step` at the instruction `op_index` of `frame`.
    fn build_location(&self, step: u32, op_index: u32, frame: &LoggedFrame) -> StepLocation {
        let bytecode = self.vm.bytecode();
        StepLocation {
            step,
            line: bytecode.op_line(op_index),
            related_line: frame
                .last_condition_op
                .map(|condition_op| bytecode.op_line(condition_op)),
        }
    }
}
