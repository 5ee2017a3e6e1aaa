//! Error recovery: after an instruction fails, the VM runs a handler, skips a region or stops.

use std::ops::Range;

use super::state::{RecoveryMode, Vm};
use crate::interpreter::ast::ExceptionFilter;
use crate::interpreter::bytecode::{Bytecode, Op, RecoveryRegion, RecoveryRegionKind};
use crate::interpreter::error::{LoadError, LoadErrorKind, RuntimeError, VmError, VmResult};
use crate::interpreter::limits::{MAX_ABORTED_LOOPS, MAX_ENCLOSING_REGIONS};
use crate::interpreter::value::Value;
use crate::interpreter::{Language, stdlib};

/// The fuel that a recovery costs, and the most that each inspected region adds. A program that
/// fails repeatedly therefore terminates.
const RECOVERY_FUEL_COST: usize = 64;

/// The reserve fuel that is released to the setup after one of its loops is aborted.
const FUEL_AFTER_ABORTED_LOOP: i64 = 100_000;

/// How a region that encloses a failing instruction responds to the error.
enum RecoveryAction {
    /// The error propagates to the next enclosing region.
    Propagate,
    /// Execution resumes after the region.
    SkipRegion,
    /// Execution resumes at the handler that starts at this instruction.
    RunHandler(u32),
}

impl Vm {
    /// Resumes execution after `error` if the recovery mode allows that, and otherwise fails.
    #[cold]
    pub(super) fn recover_from_error(&mut self, error: VmError) -> VmResult<()> {
        self.pending_write = None;
        if self.is_in_setup() && self.fuel < 0 {
            return self.abort_setup_loop();
        }
        self.consume_fuel(RECOVERY_FUEL_COST)?;
        if self.recovery_mode == RecoveryMode::Trial && matches!(error, VmError::UnknownValue(_)) {
            self.has_needed_unknown = true;
        }
        let bytecode = self.bytecode.clone();
        for frame_index in (self.setup_frame_count..self.frames.len()).rev() {
            for region in bytecode.iter_enclosing_regions(self.frame_op_index(frame_index)) {
                self.consume_fuel(region.op_range.len().min(RECOVERY_FUEL_COST))?;
                match self.choose_recovery_action(region, error)? {
                    RecoveryAction::Propagate => {}
                    RecoveryAction::SkipRegion => return self.skip_region(frame_index, region),
                    RecoveryAction::RunHandler(handler_op) => {
                        self.resume_frame(frame_index, handler_op);
                        return Ok(());
                    }
                }
            }
        }
        Err(error)
    }

    /// Returns how `region` responds to `error`. Fails if the run must stop.
    fn choose_recovery_action(
        &mut self,
        region: &RecoveryRegion,
        error: VmError,
    ) -> VmResult<RecoveryAction> {
        match (self.recovery_mode, region.kind) {
            (RecoveryMode::Strict, _) => self.choose_strict_action(region, error),
            (RecoveryMode::Setup, RecoveryRegionKind::Condition)
            | (_, RecoveryRegionKind::Statement) => Ok(RecoveryAction::SkipRegion),
            _ => Ok(RecoveryAction::Propagate),
        }
    }

    /// Returns how `region` responds to `error` in [`RecoveryMode::Strict`], and records the
    /// failing instruction if it is skipped.
    fn choose_strict_action(
        &mut self,
        region: &RecoveryRegion,
        error: VmError,
    ) -> VmResult<RecoveryAction> {
        match (region.kind, error) {
            (_, VmError::Runtime(runtime_error)) if runtime_error.is_limit_exceeded() => Err(error),
            // Exception types are not tracked, so the matching handler cannot be determined.
            (RecoveryRegionKind::Try(_), VmError::Runtime(RuntimeError::Thrown)) => {
                Err(VmError::Unsupported)
            }
            (RecoveryRegionKind::Try(Some((handler_op, filter))), VmError::Runtime(error)) => {
                let is_caught = match filter {
                    ExceptionFilter::All => true,
                    ExceptionFilter::IndexError => matches!(error, RuntimeError::OutOfRange { .. }),
                    ExceptionFilter::OtherErrors => false,
                };
                if !is_caught {
                    return Err(VmError::Unsupported);
                }
                Ok(RecoveryAction::RunHandler(handler_op))
            }
            (RecoveryRegionKind::Statement, _)
                if self.is_ignorable_error(error)
                    && self.can_skip_statement(region.op_range.clone())? =>
            {
                self.skipped_ops.insert(self.current_op);
                Ok(RecoveryAction::SkipRegion)
            }
            _ => Ok(RecoveryAction::Propagate),
        }
    }

    /// Returns whether `error` is neither a crash nor the failure of a call with side effects.
    fn is_ignorable_error(&self, error: VmError) -> bool {
        match (error, self.bytecode.ops[self.current_op as usize]) {
            (VmError::Runtime(_), _) | (_, Op::CallForeign(..)) => false,
            (VmError::Unsupported, Op::CallMethod(name, _)) => {
                stdlib::is_read_only_method(self.bytecode.resolve_symbol(name))
            }
            _ => true,
        }
    }

    /// Resumes the frame at `frame_index` after `region`, whose results all become unknown.
    fn skip_region(&mut self, frame_index: usize, region: &RecoveryRegion) -> VmResult<()> {
        self.resume_frame(frame_index, region.op_range.end);
        self.invalidate_assigned_variables(region.op_range.clone())?;
        if region.kind == RecoveryRegionKind::Condition {
            let unknown = self.create_unknown();
            self.stack.push(unknown);
        }
        Ok(())
    }

    /// Skips the loop in which the setup exhausted its fuel, such as an event loop or output loop.
    fn abort_setup_loop(&mut self) -> VmResult<()> {
        self.aborted_loop_count = self.aborted_loop_count.saturating_add(1);
        if self.aborted_loop_count > MAX_ABORTED_LOOPS {
            return Err(RuntimeError::TooManySteps.into());
        }
        let bytecode = self.bytecode.clone();
        for frame_index in (self.setup_frame_count..self.frames.len()).rev() {
            let outermost_loop = bytecode
                .iter_enclosing_regions(self.frame_op_index(frame_index))
                .take(MAX_ENCLOSING_REGIONS)
                .filter(|region| is_abortable_loop(&bytecode, region))
                .last();
            if let Some(region) = outermost_loop {
                self.release_reserve_fuel(FUEL_AFTER_ABORTED_LOOP);
                return self.skip_region(frame_index, region);
            }
        }
        Err(RuntimeError::TooManySteps.into())
    }

    /// Discards the callees and the operands of the frame at `frame_index`, and jumps to `op_index`.
    fn resume_frame(&mut self, frame_index: usize, op_index: u32) {
        self.frames.truncate(frame_index + 1);
        self.stack.truncate(self.slot_range(&self.frames[frame_index]).end);
        self.next_op = op_index;
    }

    /// Converts `error`, which has just stopped the VM, to the reason why the program cannot be
    /// interpreted. Returns `None` if the program crashed.
    pub fn build_load_error(&self, error: VmError) -> Option<LoadError> {
        let snippet = self.bytecode.format_source_snippet(self.current_op);
        let line = self.bytecode.op_line(self.current_op);
        let load_error = match error {
            VmError::Runtime(_) => return None,
            VmError::Unsupported => LoadErrorKind::Unsupported(snippet).into_line_error(line),
            VmError::UnknownValue(origin_line) => match self.find_undeclared_name(origin_line) {
                Some(name) => LoadErrorKind::UndeclaredVariable(name.to_owned())
                    .into_line_error(origin_line as usize),
                None => LoadErrorKind::ExternalValue(snippet, origin_line as usize)
                    .into_line_error(line),
            },
        };
        Some(load_error)
    }

    /// Returns the undeclared global whose unknown value originates on `origin_line`. Python has no
    /// declarations, so it never has one.
    fn find_undeclared_name(&self, origin_line: u32) -> Option<&str> {
        if self.language() == Language::Python {
            return None;
        }
        let global = self.bytecode.globals.iter().find(|global| {
            !global.is_declared
                && matches!(global.initial_value, Value::Unknown { line, .. } if line == origin_line)
        })?;
        Some(&global.name)
    }
}

/// Returns whether `region` is a statement that contains a loop and does not lead to the recursion.
fn is_abortable_loop(bytecode: &Bytecode, region: &RecoveryRegion) -> bool {
    let Range { start, end } = region.op_range;
    let ops = &bytecode.ops[start as usize..end as usize];
    let has_backward_jump = ops.iter().zip(start..end).any(
        |(&op, op_index)| matches!(op, Op::Jump(target) if (start..op_index).contains(&target)),
    );
    let has_forced_condition =
        ops.iter().any(|op| matches!(op, Op::JumpIfFalse { forced_condition: Some(_), .. }));
    region.kind == RecoveryRegionKind::Statement && has_backward_jump && !has_forced_condition
}
