//! Breakpoints on the lines and the variables of a user program.

use std::ops::Range;

use super::frames::{find_field, iter_frame_variables};
use super::index::Recording;
use crate::interpreter::bytecode::Op;
use crate::interpreter::{Value, Vm, VmEvent};
use crate::job;
use crate::tiler::{Direction, SourceBreakpoint};

/// The segments that are searched between two progress reports. A segment runs from one checkpoint
/// to the next.
const SEGMENTS_PER_YIELD: usize = 4;

/// Resolves a name that the program does not define, such as `depth`. Its arguments are the name,
/// the call index and the call depth.
type FallbackResolver<'a> = dyn Fn(&str, usize, usize) -> Option<i64> + 'a;

impl Recording {
    /// Returns whether `line` has an instruction that can report a step.
    pub fn has_step_on_line(&self, line: usize) -> bool {
        let bytecode = self.checkpoints.first().vm.bytecode();
        let mut ops = bytecode.ops.iter().zip(&bytecode.origins);
        ops.any(|(&op, origin)| origin.span.line == line && can_report_step(op))
    }

    /// Returns whether the first component of `path` names a local, a field or a global.
    pub fn has_variable(&self, path: &str) -> bool {
        let bytecode = self.checkpoints.first().vm.bytecode();
        let name = path.split('.').next().unwrap_or_default();
        let mut locals = bytecode.functions.iter().flat_map(|function| &function.variables);
        let mut fields = bytecode.classes.iter().flat_map(|class| &class.fields);
        locals.any(|local| local.name == name)
            || fields.any(|&(symbol, _)| bytecode.resolve_symbol(symbol) == name)
            || bytecode.globals.iter().any(|global| global.name.rsplit('.').next() == Some(name))
    }

    /// Returns the first step of `steps` in `direction` at which `breakpoint` is hit.
    /// `resolve_fallback` supplies the values of names that the program does not define.
    pub async fn find_breakpoint_hit(
        &self,
        breakpoint: &SourceBreakpoint,
        steps: Range<u64>,
        direction: Direction,
        resolve_fallback: &FallbackResolver<'_>,
    ) -> Option<u64> {
        let mut segments = self.split_at_checkpoints(steps);
        if direction == Direction::Backward {
            segments.reverse();
        }
        let segment_count = segments.len();
        for (index, segment) in segments.into_iter().enumerate() {
            if segment.is_empty() {
                continue;
            }
            if (index + 1).is_multiple_of(SEGMENTS_PER_YIELD) {
                job::yield_progress(index as f64 / segment_count as f64).await;
            }
            let hit_step = self.search_segment(breakpoint, segment, direction, resolve_fallback);
            if hit_step.is_some() {
                return hit_step;
            }
        }
        None
    }

    /// Splits the recorded part of `steps` into segments that each replay from one checkpoint.
    fn split_at_checkpoints(&self, steps: Range<u64>) -> Vec<Range<u32>> {
        let end_step = steps.end.min(self.last_step + 1) as u32;
        let mut start_step = steps.start.clamp(1, self.last_step + 1) as u32;
        let mut segments = Vec::new();
        for checkpoint_step in self.checkpoints.iter_steps() {
            let boundary = checkpoint_step + 1;
            if start_step < boundary && boundary < end_step {
                segments.push(start_step..boundary);
                start_step = boundary;
            }
        }
        segments.push(start_step..end_step);
        segments
    }

    /// Returns the first step of `segment` in `direction` at which `breakpoint` is hit. Replay only
    /// runs forward, so a backward search keeps the last hit.
    fn search_segment(
        &self,
        breakpoint: &SourceBreakpoint,
        segment: Range<u32>,
        direction: Direction,
        resolve_fallback: &FallbackResolver<'_>,
    ) -> Option<u64> {
        let mut checkpoint = self.checkpoints.find_preceding(segment.start - 1).clone();
        let mut hit_step = None;
        while checkpoint.step + 1 < segment.end {
            let event = self.advance_checkpoint(&mut checkpoint);
            if checkpoint.step >= segment.start
                && is_breakpoint_hit(breakpoint, &checkpoint.vm, event, resolve_fallback)
            {
                hit_step = Some(checkpoint.step.into());
                if direction != Direction::Backward {
                    break;
                }
            }
        }
        hit_step
    }
}

/// Returns whether executing `op` can produce an event.
fn can_report_step(op: Op) -> bool {
    matches!(
        op,
        Op::EnterFunction
            | Op::Return
            | Op::ConditionStep(_)
            | Op::SwitchStep
            | Op::EndStatement { .. }
            | Op::StoreItem
            | Op::JumpIfFalse { is_step: true, .. }
    )
}

/// Returns whether `breakpoint` is hit by the step for which `vm` has just reported `event`.
fn is_breakpoint_hit(
    breakpoint: &SourceBreakpoint,
    vm: &Vm,
    event: Option<VmEvent>,
    resolve_fallback: &FallbackResolver<'_>,
) -> bool {
    let Some(frame_index) = find_triggering_frame(breakpoint, vm, event) else { return false };
    // A caller that is in its prologue, or is synthetic, has no call index.
    let call_index = vm.frames()[frame_index].call_index().unwrap_or(u32::MAX) as usize;
    let call_depth = frame_index + 1 - vm.setup_frame_count();
    let evaluate_operand = |operand: &str| {
        operand
            .parse()
            .ok()
            .or_else(|| resolve_variable_path(vm, frame_index, operand)?.to_exact_int())
            .or_else(|| resolve_fallback(operand, call_index, call_depth))
    };
    breakpoint.comparisons.iter().all(|comparison| {
        let left = evaluate_operand(&comparison.variable_name);
        let right = evaluate_operand(&comparison.right_operand);
        left.zip(right).is_some_and(|(left, right)| comparison.relation.evaluate(left, right))
    })
}

/// Returns the index of the frame in which to evaluate the comparisons of `breakpoint`, or `None`
/// if the last step, which reported `event`, does not trigger it.
fn find_triggering_frame(
    breakpoint: &SourceBreakpoint,
    vm: &Vm,
    event: Option<VmEvent>,
) -> Option<usize> {
    if vm.call_depth() == 0 || vm.frames().last()?.call_index().is_none() {
        return None;
    }
    let top_index = vm.frames().len() - 1;
    let is_call = event == Some(VmEvent::Call);
    let get_frame_line = |frame_index: usize| vm.bytecode().op_line(vm.frame_op_index(frame_index));
    match breakpoint.line {
        Some(line) if get_frame_line(top_index) == line => Some(top_index),
        // The only step of a call statement is the call step of its callee.
        Some(line) if is_call && vm.call_depth() > 1 && get_frame_line(top_index - 1) == line => {
            Some(top_index - 1)
        }
        // A breakpoint with no line triggers wherever its comparisons may have become true.
        None if is_call || has_written_compared_variable(breakpoint, vm) => Some(top_index),
        _ => None,
    }
}

/// Returns whether the last step of `vm` assigned a variable that `breakpoint` compares, or the
/// object that contains it.
fn has_written_compared_variable(breakpoint: &SourceBreakpoint, vm: &Vm) -> bool {
    vm.logged_accesses().iter().filter(|access| access.is_write).any(|write| {
        let span = vm.bytecode().op_span(write.op_index);
        let target = vm.bytecode().text.get(span.start..span.end).unwrap_or_default();
        // The `>` is that of `->`.
        let last_component = target.rsplit(['.', '>']).next();
        breakpoint.comparisons.iter().any(|comparison| {
            let path = &comparison.variable_name;
            path.rsplit('.').next() == last_component || path.split('.').next() == Some(target)
        })
    })
}

/// Returns the value of `path`, such as `size`, `corner.x` or `self.count`, in the frame at
/// `frame_index`.
fn resolve_variable_path(vm: &Vm, frame_index: usize, path: &str) -> Option<Value> {
    let mut components = path.split('.');
    let mut value = resolve_variable(vm, frame_index, components.next()?)?;
    for field_name in components {
        value = find_field(vm, value, field_name)?;
    }
    Some(value)
}

/// Returns the value of `name` in the frame at `frame_index`: a local, a field of `this`, a static
/// field or a global, in that order.
fn resolve_variable(vm: &Vm, frame_index: usize, name: &str) -> Option<Value> {
    let find_local = |name: &str| {
        let mut variables = iter_frame_variables(vm, frame_index);
        variables.rfind(|(variable, _)| variable.name == name).map(|(_, value)| value)
    };
    if let Some(value) = find_local(name) {
        return Some(value);
    }
    if let Some(receiver) = find_local("this")
        && let Some(value) = find_field(vm, receiver, name)
    {
        return Some(value);
    }
    let bytecode = vm.bytecode();
    let class_index = vm.frame_function(&vm.frames()[frame_index]).class_index;
    let global_index = bytecode
        .find_static_field(class_index, name)
        .or_else(|| bytecode.global_indices.get(name).copied())?;
    Some(vm.globals()[global_index as usize])
}
