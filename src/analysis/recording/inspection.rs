//! Replays a recording to one step, to describe that step or to evaluate an expression there.

use std::cell::RefMut;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::checkpoints::Checkpoint;
use super::frames::{
    CallFrameSnapshot, MAX_DISPLAYED_VARIABLES, capture_call_stack, iter_visible_frame_indices,
};
use super::index::Recording;
use crate::interpreter::ast::Span;
use crate::interpreter::bytecode::Op;
use crate::interpreter::{
    EvaluationError, ExpressionEvaluator, FramePosition, RuntimeError, Value, ValueSnapshot, Vm,
    VmEvent,
};
use crate::tiler::Cell;

/// The most globals and fields that are shown beside the frames.
const MAX_SHARED_VARIABLES: usize = 3;

/// The most source bytes into which values are substituted.
const MAX_SNIPPET_BYTES: usize = 400;

/// The effect of a step.
#[derive(Clone, Debug, PartialEq)]
pub enum ExecutedAction {
    Call,
    /// The frame that returned, and its result.
    Return(Box<CallFrameSnapshot>, ValueSnapshot),
    Condition(bool),
    Switch(ValueSnapshot),
    Statement {
        is_tile_allocation: bool,
    },
    Mark {
        cell: Cell,
        label: i64,
    },
    Crash(RuntimeError),
}

/// A step and the state after it, for display.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepDetails {
    /// The effect of the step, or `None` at step 0.
    pub action: Option<ExecutedAction>,
    /// The line of the step. For a return, this is in the callee.
    pub line: usize,
    /// The frames, outermost first.
    pub call_stack: Vec<CallFrameSnapshot>,
    /// The source code that the step executed. It is empty for a call.
    pub code: String,
    /// The same code, with each variable that was read replaced by its numeric value.
    pub substituted_code: String,
    /// The targets that the step assigned, with their new values.
    pub assignments: Vec<(String, ValueSnapshot)>,
    /// The numeric globals and fields that the run modifies, with their current values.
    pub shared_variables: Vec<(String, ValueSnapshot)>,
}

impl Recording {
    /// Moves the replay cursor to the state after `step`, which must not be a crash, and returns it.
    fn seek_to_step(&self, step: u32) -> RefMut<'_, Checkpoint> {
        let mut cursor = self.replay_cursor.borrow_mut();
        let checkpoint = self.checkpoints.find_preceding(step);
        if !(checkpoint.step..=step).contains(&cursor.step) {
            cursor.clone_from(checkpoint);
        }
        cursor.vm.stop_access_log();
        for _ in cursor.step..step {
            // The VM is deterministic, and each of these steps succeeded when it was recorded.
            let _ = cursor.vm.step();
        }
        cursor.step = step;
        cursor
    }

    /// Executes the step after `checkpoint` with the access log on. Returns `None` for a crash.
    pub(super) fn advance_checkpoint(&self, checkpoint: &mut Checkpoint) -> Option<VmEvent> {
        checkpoint.step += 1;
        checkpoint.vm.start_access_log();
        if self.is_truncated && u64::from(checkpoint.step) == self.last_step {
            return None;
        }
        checkpoint.vm.step().ok()?
    }

    /// Returns the details of `step`, or of the last step if `step` is beyond it.
    pub fn inspect_step(&self, step: u64) -> StepDetails {
        let step = step.min(self.last_step) as u32;
        let mut cursor = self.seek_to_step(step.saturating_sub(1));
        if step == 0 {
            return StepDetails {
                shared_variables: self.collect_shared_variables(&cursor.vm),
                ..StepDetails::default()
            };
        }
        // A return pops its frame, so that frame is captured before the step.
        let is_return = self.return_steps.binary_search(&step).is_ok();
        let returning_frame = if is_return { capture_call_stack(&cursor.vm).pop() } else { None };
        let event = self.advance_checkpoint(&mut cursor);
        let vm = &cursor.vm;
        let action = self.convert_to_action(event, step, returning_frame, vm);
        let span = vm.bytecode().op_span(vm.current_op());
        let mut details = StepDetails {
            line: span.line,
            call_stack: capture_call_stack(vm),
            assignments: collect_assignments(vm),
            shared_variables: self.collect_shared_variables(vm),
            ..StepDetails::default()
        };
        match action {
            ExecutedAction::Call => {}
            ExecutedAction::Crash(_) if span.start == span.end => {
                details.code = vm.bytecode().format_error_snippet(vm.current_op());
                details.substituted_code = details.code.clone();
            }
            _ => {
                details.code = vm.bytecode().format_source_snippet(vm.current_op());
                details.substituted_code = substitute_read_values(vm, span);
            }
        }
        details.action = Some(action);
        details
    }

    /// Converts `event`, which `vm` has just reported for `step`. `None` represents a crash.
    fn convert_to_action(
        &self,
        event: Option<VmEvent>,
        step: u32,
        returning_frame: Option<CallFrameSnapshot>,
        vm: &Vm,
    ) -> ExecutedAction {
        let Some(event) = event else {
            return ExecutedAction::Crash(self.crash.unwrap_or(RuntimeError::TooManySteps));
        };
        match (event, returning_frame) {
            (VmEvent::Call, _) => ExecutedAction::Call,
            (VmEvent::Return(result), Some(frame)) => {
                ExecutedAction::Return(Box::new(frame), ValueSnapshot::from_value(result, vm))
            }
            (VmEvent::Condition(condition), _) => ExecutedAction::Condition(condition),
            (VmEvent::Switch(value), _) => {
                ExecutedAction::Switch(ValueSnapshot::from_value(value, vm))
            }
            (VmEvent::Write(_), _) => {
                let mark = self.marks[self.marks.partition_point(|mark| mark.step < step)];
                ExecutedAction::Mark { cell: mark.cell(), label: mark.label }
            }
            (VmEvent::Statement | VmEvent::Return(_), _) => ExecutedAction::Statement {
                is_tile_allocation: self.model.tile_statements.contains(&vm.current_op()),
            },
        }
    }

    /// Returns the numeric globals and fields that the run modifies, with their values in `vm`.
    fn collect_shared_variables(&self, vm: &Vm) -> Vec<(String, ValueSnapshot)> {
        let mut variables = BTreeMap::new();
        for &op_index in &self.model.shared_writes {
            if let Some(value) = self.read_store_target(vm, op_index) {
                variables.insert(vm.bytecode().format_source_snippet(op_index), value);
            }
        }
        variables
            .into_iter()
            .filter(|(_, value)| value.is_number())
            .take(MAX_SHARED_VARIABLES)
            .map(|(name, value)| (name, ValueSnapshot::from_value(value, vm)))
            .collect()
    }

    /// Returns the value in `vm` of the global or the field that the instruction `op_index` stores
    /// to. A field is looked up in the receiver of the first call, and only until that returns.
    fn read_store_target(&self, vm: &Vm, op_index: u32) -> Option<Value> {
        match vm.bytecode().ops[op_index as usize] {
            Op::StoreGlobal(global_index) => Some(vm.globals()[global_index as usize]),
            Op::StoreField(name) if vm.call_depth() > 0 => {
                let initial_vm = &self.checkpoints.first().vm;
                let receiver = initial_vm.peek_value(initial_vm.frames().last()?.local_address(0));
                vm.heap().get(receiver.heap_handle()?).get_field(name)
            }
            _ => None,
        }
    }

    /// Returns the arguments of the call `call_index` of the recursive function, in the order of
    /// the model's `parameter_names`.
    pub fn read_call_arguments(&self, call_index: usize) -> Vec<i64> {
        let cursor = self.seek_to_step(self.calls[call_index].start_step);
        self.model.roles.read_argument_values(&cursor.vm)
    }

    /// Evaluates `text` after `step`, in the visible frame that is `frame_offset` below the top.
    pub fn evaluate_expression(
        &self,
        step: u64,
        frame_offset: usize,
        text: &str,
    ) -> Result<ValueSnapshot, EvaluationError> {
        let mut checkpoint = self.seek_to_step((step as u32).saturating_sub(1)).clone();
        if step > 0 {
            self.advance_checkpoint(&mut checkpoint);
        }
        let vm = checkpoint.vm;
        let top_frame_index = vm.frames().len().checked_sub(1);
        // If there is no such visible frame, the top frame supplies the variables.
        let frame_index =
            iter_visible_frame_indices(&vm).nth_back(frame_offset).or(top_frame_index);
        let position = frame_index.map(|frame_index| {
            let op_index = if step > 0 && Some(frame_index) == top_frame_index {
                vm.next_op().saturating_sub(1)
            } else {
                vm.frame_op_index(frame_index)
            };
            FramePosition { frame_index, op_index }
        });
        ExpressionEvaluator::with_frame(vm, position, text, &self.model.source_text, &[])?
            .evaluate(&[])
    }
}

/// Returns whether `inner` lies within `outer`.
fn contains_span(outer: Span, inner: Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// Returns the source text of `span` on one line, with each expression that the last step read
/// replaced by its numeric value.
fn substitute_read_values(vm: &Vm, span: Span) -> String {
    let bytecode = vm.bytecode();
    let mut reads: Vec<(Span, Value)> = Vec::new();
    for access in vm.logged_accesses() {
        let read_span = bytecode.op_span(access.op_index);
        let is_in_snippet = read_span.start < read_span.end && contains_span(span, read_span);
        if !access.is_write && access.value.is_number() && is_in_snippet {
            reads.push((read_span, access.value));
        }
    }
    // Of nested reads, such as those of `a[i]` and `a`, the outermost sorts first and is used.
    reads.sort_by_key(|(read_span, _)| (read_span.start, Reverse(read_span.end)));
    let text = &bytecode.text;
    let end_offset = text.floor_char_boundary(span.end.min(span.start + MAX_SNIPPET_BYTES));
    let mut offset = span.start;
    let mut output = String::new();
    for (read_span, value) in reads {
        if read_span.start >= offset && read_span.end <= end_offset {
            output += text.get(offset..read_span.start).unwrap_or_default();
            output += &ValueSnapshot::from_value(value, vm).format_value(vm.language());
            offset = read_span.end;
        }
    }
    output += text.get(offset..end_offset).unwrap_or_default();
    output.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// Returns the source text of each target that the last step assigned, with its final value.
fn collect_assignments(vm: &Vm) -> Vec<(String, ValueSnapshot)> {
    let bytecode = vm.bytecode();
    let step_span = bytecode.op_span(vm.current_op());
    let accesses = vm.logged_accesses().iter();
    let writes = accesses.filter(|access| access.is_write && access.value != Value::Unset);
    let mut assignments: Vec<(String, ValueSnapshot)> = Vec::new();
    for write in writes.take(MAX_DISPLAYED_VARIABLES) {
        let target = bytecode.format_source_snippet(write.op_index);
        let is_store = matches!(
            bytecode.ops[write.op_index as usize],
            Op::StoreLocal(_) | Op::StoreGlobal(_) | Op::StoreField(_) | Op::StoreItem
        );
        let is_in_step = contains_span(step_span, bytecode.op_span(write.op_index));
        if is_store && is_in_step && !target.is_empty() {
            assignments.retain(|(earlier_target, _)| *earlier_target != target);
            assignments.push((target, ValueSnapshot::from_value(write.value, vm)));
        }
    }
    assignments
}
