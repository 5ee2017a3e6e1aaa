//! Runs a program to its end, within a budget, and builds its [`Recording`].

use std::cell::RefCell;
use std::rc::Rc;

use super::checkpoints::CheckpointList;
use super::index::{CallRecord, MarkRecord, Recording, SubBoardRecord, TileRecord};
use crate::analysis::board_write::{LabelDecoder, locate_cell};
use crate::analysis::budget::{FUEL_PER_STEP, MAX_RECORDS, compute_fuel_limit, compute_step_limit};
use crate::analysis::call_tracker::CallTracker;
use crate::analysis::inference::{PreparedRun, ProgramModel, RowAliases, SubBoard};
use crate::interpreter::{LoadError, LoadErrorKind, RuntimeError, Vm, VmError, VmEvent, VmResult};
use crate::job;
use crate::tiler::{Cell, Problem};

/// The instructions that run between two progress reports.
const FUEL_PER_YIELD: i64 = (1 << 16) * FUEL_PER_STEP;

/// The most skipped statements that a recording lists.
const MAX_SKIPPED_STATEMENTS: usize = 100;

/// The number of cells of a tile.
const MARKS_PER_TILE: usize = 3;

/// The most marks that are stored for a call. Some programs also mark the fourth center cell.
const MAX_MARKS_PER_CALL: usize = MARKS_PER_TILE + 1;

/// The recorder's data for an active call.
struct ActiveCallRecord {
    call_index: usize,
    sub_board_index: usize,
    /// The tile that the call has allocated, if it has a statement for that.
    tile_index: Option<usize>,
    /// The first cells that the call has marked. They are the special squares of its callees.
    marked_cells: Vec<Cell>,
}

/// A run in progress.
struct Recorder {
    recording: Recording,
    vm: Vm,
    call_tracker: CallTracker<ActiveCallRecord>,
    label_decoder: LabelDecoder,
}

impl Recording {
    /// Runs the program of `model` on `problem`. A crash ends the recording, and is not an error.
    pub async fn record(model: Rc<ProgramModel>, problem: Problem) -> Result<Self, LoadError> {
        job::yield_progress(0.0).await;
        let prepared_run = model.prepare_run(problem)?;
        let mut recorder = Recorder::new(prepared_run, model, problem);
        recorder.record_steps().await?;
        Ok(recorder.finish_recording())
    }
}

impl Recorder {
    fn new(prepared_run: PreparedRun, model: Rc<ProgramModel>, problem: Problem) -> Self {
        let first_index = model.roles.first_index();
        let row_aliases = RowAliases::from_prepared_run(&prepared_run, first_index, problem.side());
        let call_tracker = CallTracker::new(model.target_function_index());
        let mut vm = prepared_run.vm;
        vm.set_fuel(compute_fuel_limit(problem));
        let checkpoints = CheckpointList::new(vm.clone());
        let recording = Recording {
            model,
            problem,
            last_step: 0,
            crash: None,
            skipped_statements: Vec::new(),
            calls: Vec::new(),
            marks: Vec::new(),
            return_steps: Vec::new(),
            tiles: Vec::new(),
            tile_completion_steps: Vec::new(),
            max_depth: 0,
            is_truncated: false,
            sub_boards: Vec::new(),
            latest_mark_numbers: vec![0; problem.cell_count() as usize],
            row_aliases,
            replay_cursor: RefCell::new(checkpoints.first().clone()),
            checkpoints,
        };
        Self { recording, vm, call_tracker, label_decoder: LabelDecoder::default() }
    }

    /// Records every step, up to the end of the run or its crash.
    async fn record_steps(&mut self) -> Result<(), LoadError> {
        let step_limit = compute_step_limit(self.recording.problem);
        let mut fuel_at_last_yield = self.vm.fuel();
        for step in 1_u32.. {
            if fuel_at_last_yield - self.vm.fuel() > FUEL_PER_YIELD {
                fuel_at_last_yield = self.vm.fuel();
                job::yield_progress(self.estimate_progress()).await;
            }
            if self.exceeds_budget(step, step_limit) && !self.call_tracker.calls().is_empty() {
                self.recording.is_truncated = true;
                self.record_crash(RuntimeError::TooManySteps, step);
                break;
            }
            let result = match self.vm.step() {
                Ok(Some(event)) => self.record_event(event, step),
                Ok(None) => break,
                Err(error) => Err(error),
            };
            match result {
                Ok(()) => self.recording.last_step = step.into(),
                Err(VmError::Runtime(error)) => {
                    self.record_crash(error, step);
                    break;
                }
                Err(error) => {
                    let internal_error =
                        LoadErrorKind::Internal(format!("{error:?}")).into_file_error();
                    return Err(self.vm.build_load_error(error).unwrap_or(internal_error));
                }
            }
            self.recording.checkpoints.save_periodic_checkpoint(step, &self.vm);
        }
        Ok(())
    }

    /// Returns the number of marks as a fraction of the number of cells, at most 1.
    fn estimate_progress(&self) -> f64 {
        let mark_count = self.recording.marks.len() as u64;
        mark_count as f64 / self.recording.problem.cell_count().max(mark_count) as f64
    }

    /// Returns whether `step` is beyond `step_limit`, or the recording has too many records.
    fn exceeds_budget(&self, step: u32, step_limit: u64) -> bool {
        let Recording { calls, marks, tiles, .. } = &self.recording;
        u64::from(step) > step_limit || calls.len() + marks.len() + tiles.len() > MAX_RECORDS
    }

    /// Ends the recording and all active calls with `error` at `step`.
    fn record_crash(&mut self, error: RuntimeError, step: u32) {
        self.recording.last_step = step.into();
        self.recording.crash = Some(error);
        for call in self.call_tracker.calls() {
            self.recording.calls[call.data.call_index].end_step = step;
        }
    }

    /// Lists the skipped statements and returns the recording.
    fn finish_recording(mut self) -> Recording {
        let bytecode = self.vm.bytecode();
        for &op_index in self.vm.skipped_ops().iter().take(MAX_SKIPPED_STATEMENTS) {
            let snippet = bytecode.format_source_snippet(op_index);
            self.recording.skipped_statements.push((bytecode.op_line(op_index), snippet));
        }
        self.recording
    }

    /// Adds `event`, which the VM has just reported for `step`, to the index.
    fn record_event(&mut self, event: VmEvent, step: u32) -> VmResult<()> {
        // This ends the call that has returned, and any that an exception handler has unwound.
        if event != VmEvent::Call {
            while let Some(call) = self.call_tracker.pop_ended_call(&self.vm) {
                self.recording.calls[call.data.call_index].end_step = step;
            }
        }
        let model = &self.recording.model;
        match event {
            VmEvent::Call => self.record_call(step),
            VmEvent::Return(_) => self.recording.return_steps.push(step),
            VmEvent::Statement if model.tile_statements.contains(&self.vm.current_op()) => {
                self.record_tile_allocation(step);
            }
            VmEvent::Write(write) => {
                let cell = locate_cell(write, model.roles.first_index());
                let label = self.label_decoder.decode_label(&mut self.vm, write.value)?;
                self.record_mark(cell, label, step);
            }
            VmEvent::Statement | VmEvent::Condition(_) | VmEvent::Switch(_) => {}
        }
        Ok(())
    }

    /// Records the call that the VM entered at `step`.
    fn record_call(&mut self, step: u32) {
        let call_index = self.recording.calls.len();
        let sub_board_index = if self.call_tracker.is_in_target(&self.vm) {
            let record = SubBoardRecord::new(call_index, self.read_sub_board());
            self.recording.sub_boards.push(record);
            self.recording.sub_boards.len() - 1
        } else {
            self.call_tracker.innermost_data().map_or(0, |caller| caller.sub_board_index)
        };
        self.recording.calls.push(CallRecord {
            start_step: step,
            end_step: step,
            sub_board_index: sub_board_index as u32,
        });
        let active_call = ActiveCallRecord {
            call_index,
            sub_board_index,
            tile_index: None,
            marked_cells: Vec::new(),
        };
        self.call_tracker.push_call(&self.vm, active_call);
        self.recording.max_depth = self.recording.max_depth.max(self.call_tracker.calls().len());
    }

    /// Returns the sub-board of the call that was just entered, if its arguments describe one.
    fn read_sub_board(&self) -> Option<SubBoard> {
        let roles = &self.recording.model.roles;
        if roles.is_first_call_only {
            return None;
        }
        let mut sub_board = roles.read_sub_board(&self.vm)?;
        if sub_board.special.is_none() {
            sub_board.special = self.infer_special_square(sub_board);
        }
        Some(sub_board)
    }

    /// Returns the special square of `sub_board` for a program that does not pass it: the caller's
    /// special square or a cell that the caller has marked, whichever is inside `sub_board`.
    fn infer_special_square(&self, sub_board: SubBoard) -> Option<Cell> {
        let Some(caller) = self.call_tracker.find_innermost_target() else {
            return Some(self.recording.problem.special()).filter(|&cell| sub_board.contains(cell));
        };
        let caller_sub_board =
            self.recording.sub_boards[caller.data.sub_board_index].to_sub_board();
        let inherited_cell = caller_sub_board.and_then(|sub_board| sub_board.special);
        let marked_cells = caller.data.marked_cells.iter().copied();
        inherited_cell.into_iter().chain(marked_cells).find(|&cell| sub_board.contains(cell))
    }

    /// Records that the innermost call of the recursive function allocated its label at `step`.
    fn record_tile_allocation(&mut self, step: u32) {
        let Some(call) = self.call_tracker.find_target_data_mut() else { return };
        let tiles = &mut self.recording.tiles;
        call.tile_index = Some(tiles.len());
        tiles.push(TileRecord { step, call_index: call.call_index as u32, label: None });
    }

    /// Records that `label` was written to `cell` at `step`.
    fn record_mark(&mut self, cell: Cell, label: i64, step: u32) {
        let Some(call) = self.call_tracker.find_target_data_mut() else { return };
        let recording = &mut self.recording;
        if call.marked_cells.is_empty() {
            let call_index = call.call_index as u32;
            match call.tile_index {
                Some(tile_index) => recording.tiles[tile_index].label = Some(label),
                None => recording.tiles.push(TileRecord { step, call_index, label: Some(label) }),
            }
        }
        if call.marked_cells.len() + 1 == MARKS_PER_TILE {
            recording.tile_completion_steps.push(step);
        }
        if call.marked_cells.len() < MAX_MARKS_PER_CALL {
            call.marked_cells.push(cell);
        }
        let mark_number = recording.marks.len() as u32 + 1;
        let previous_mark_number = match recording.row_aliases.compute_canonical_index(cell) {
            Some(index) => {
                std::mem::replace(&mut recording.latest_mark_numbers[index], mark_number)
            }
            None => 0,
        };
        recording.marks.push(MarkRecord {
            step,
            label,
            cell: cell.into(),
            sub_board_index: call.sub_board_index as u32,
            previous_mark_number,
        });
    }
}
