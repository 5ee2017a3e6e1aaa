//! Reads the call stack and the variables of a paused VM.

use crate::interpreter::bytecode::{LocalVariable, Op};
use crate::interpreter::{Value, ValueSnapshot, Vm};

/// The most variables that are shown for one frame or one step.
pub(super) const MAX_DISPLAYED_VARIABLES: usize = 24;

/// A frame of a user program, for display.
#[derive(Clone, Debug, PartialEq)]
pub struct CallFrameSnapshot {
    pub function_name: String,
    /// The index of the call in the recording.
    pub call_index: usize,
    /// The line that the frame is executing.
    pub line: usize,
    /// The name and the value of each parameter, excluding the receiver.
    pub parameters: Vec<(String, ValueSnapshot)>,
    /// The name and the value of each local variable that is in scope and can be displayed.
    pub locals: Vec<(String, ValueSnapshot)>,
}

/// Returns the indices of the frames that are shown to the user, outermost first. They are those
/// above the setup that have reported their call step.
pub(super) fn iter_visible_frame_indices(vm: &Vm) -> impl DoubleEndedIterator<Item = usize> {
    (vm.setup_frame_count()..vm.frames().len())
        .filter(|&frame_index| vm.frames()[frame_index].call_index().is_some())
}

/// Returns the instruction that the frame at `frame_index` is executing.
fn find_current_op(vm: &Vm, frame_index: usize) -> u32 {
    let is_top_frame = frame_index + 1 == vm.frames().len();
    // After a return, the last instruction was the callee's, and the frame is still at the call.
    if is_top_frame && matches!(vm.bytecode().ops[vm.current_op() as usize], Op::Return) {
        vm.next_op().saturating_sub(1)
    } else {
        vm.frame_op_index(frame_index)
    }
}

/// Returns the variables that are in scope in the frame at `frame_index`, with their values.
pub(super) fn iter_frame_variables(
    vm: &Vm,
    frame_index: usize,
) -> impl DoubleEndedIterator<Item = (&LocalVariable, Value)> {
    let frame = &vm.frames()[frame_index];
    let op_index = find_current_op(vm, frame_index);
    vm.frame_function(frame)
        .variables
        .iter()
        .filter(move |variable| variable.scope.contains(&op_index))
        .map(move |variable| (variable, vm.peek_value(frame.local_address(variable.slot as usize))))
}

/// Returns the field `name` of the instance that `object` refers to, if it has one.
pub(super) fn find_field(vm: &Vm, object: Value, name: &str) -> Option<Value> {
    vm.heap().get(object.heap_handle()?).get_field(vm.bytecode().find_symbol(name)?)
}

/// Returns the visible frames of `vm`, outermost first.
pub(super) fn capture_call_stack(vm: &Vm) -> Vec<CallFrameSnapshot> {
    iter_visible_frame_indices(vm).map(|frame_index| capture_frame(vm, frame_index)).collect()
}

/// Returns a snapshot of the visible frame at `frame_index`.
fn capture_frame(vm: &Vm, frame_index: usize) -> CallFrameSnapshot {
    let frame = &vm.frames()[frame_index];
    let function = &vm.frame_function(frame).definition;
    let receiver_count = usize::from(function.is_method);
    let variables = iter_frame_variables(vm, frame_index).skip(receiver_count);
    let mut parameters = Vec::new();
    let mut locals = Vec::new();
    for (variable, value) in variables.take(MAX_DISPLAYED_VARIABLES) {
        let snapshot = ValueSnapshot::from_value(value, vm);
        // The compiler's temporaries have no name.
        let is_hidden = variable.name.is_empty()
            || matches!(snapshot, ValueSnapshot::Unset | ValueSnapshot::Elided);
        if (variable.slot as usize) < function.parameters.len() {
            parameters.push((variable.name.clone(), snapshot));
        } else if !is_hidden {
            locals.push((variable.name.clone(), snapshot));
        }
    }
    CallFrameSnapshot {
        function_name: function.name.clone(),
        call_index: frame.call_index().expect("a visible frame has a call index") as usize,
        line: vm.bytecode().op_line(find_current_op(vm, frame_index)),
        parameters,
        locals,
    }
}
