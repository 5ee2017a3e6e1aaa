//! Tracks the active calls of a run, with data that a client attaches to each.
//!
//! Return events do not suffice for that: an exception handler, a skipped statement and a forced
//! return all end calls with no event. The tracker therefore compares itself with the VM's frames.

use crate::interpreter::Vm;

/// A call that has reported its call step.
pub struct TrackedCall<T> {
    /// The index of its frame in [`Vm::frames`].
    pub frame_index: usize,
    /// Whether it is a call of the recursive function, rather than of a helper.
    pub is_target: bool,
    pub data: T,
    /// The call index of its frame, which distinguishes it from a later call at the same depth.
    call_index: Option<u32>,
}

impl<T> TrackedCall<T> {
    /// Returns whether the frame of this call is still on the stack of `vm`.
    #[inline]
    fn is_active(&self, vm: &Vm) -> bool {
        vm.frames().get(self.frame_index).is_some_and(|frame| frame.call_index() == self.call_index)
    }
}

/// The path from the root of the call tree to the current call.
///
/// A client calls [`Self::push_call`] on each call event. An ended call stays until the client
/// removes it, so that the client can record how it ended.
pub struct CallTracker<T> {
    target_function_index: u32,
    calls: Vec<TrackedCall<T>>,
}

impl<T> CallTracker<T> {
    /// Creates a tracker for a run of the recursive function `target_function_index`.
    pub fn new(target_function_index: u32) -> Self {
        Self { target_function_index, calls: Vec::new() }
    }

    /// Returns whether the top frame of `vm` is a call of the recursive function.
    #[inline]
    pub fn is_in_target(&self, vm: &Vm) -> bool {
        vm.is_in_function(self.target_function_index)
    }

    /// Tracks the call that `vm` has just entered, and attaches `data` to it.
    #[inline]
    pub fn push_call(&mut self, vm: &Vm, data: T) {
        let frame_index = vm.frames().len() - 1;
        self.calls.push(TrackedCall {
            frame_index,
            is_target: self.is_in_target(vm),
            data,
            call_index: vm.frames()[frame_index].call_index(),
        });
    }

    /// Removes and returns the innermost call if it has ended in `vm`.
    #[inline]
    pub fn pop_ended_call(&mut self, vm: &Vm) -> Option<TrackedCall<T>> {
        self.calls.pop_if(|call| !call.is_active(vm))
    }

    /// Removes the calls that have ended in `vm`, and returns the outermost of them. After a return
    /// event, that is the call that returned.
    #[inline]
    pub fn remove_ended_calls(&mut self, vm: &Vm) -> Option<TrackedCall<T>> {
        let mut outermost_call = None;
        while let Some(call) = self.pop_ended_call(vm) {
            outermost_call = Some(call);
        }
        outermost_call
    }

    /// Returns the tracked calls, outermost first.
    pub fn calls(&self) -> &[TrackedCall<T>] {
        &self.calls
    }

    /// Returns the data of the innermost call, or `None` if no call is tracked.
    #[inline]
    pub fn innermost_data(&self) -> Option<&T> {
        self.calls.last().map(|call| &call.data)
    }

    /// Returns the innermost call of the recursive function.
    pub fn find_innermost_target(&self) -> Option<&TrackedCall<T>> {
        self.calls.iter().rfind(|call| call.is_target)
    }

    /// Returns the data of the innermost call of the recursive function.
    pub fn find_target_data_mut(&mut self) -> Option<&mut T> {
        self.calls.iter_mut().rfind(|call| call.is_target).map(|call| &mut call.data)
    }

    /// Returns the data of the call in the top frame of `vm`, or `None` if that is not tracked.
    #[inline]
    pub fn find_top_frame_data_mut(&mut self, vm: &Vm) -> Option<&mut T> {
        let frame_count = vm.frames().len();
        let call = self.calls.iter_mut().rfind(|call| call.frame_index + 1 == frame_count)?;
        Some(&mut call.data)
    }

    /// Returns whether more than `max_depth` calls of the recursive function are nested.
    #[inline]
    pub fn exceeds_target_depth(&self, max_depth: usize) -> bool {
        self.calls.len() > max_depth
            && self.calls.iter().filter(|call| call.is_target).count() > max_depth
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::CallTracker;
    use crate::interpreter::{Language, RecoveryMode, Vm, VmEvent, compiler, frontend};

    /// Runs the Python `source`, whose recursive function is `f`. For each call event, returns the
    /// active calls, outermost first: `T` for a call of `f` and `h` for any other.
    fn trace_call_paths(source: &str) -> Vec<String> {
        let parsed_file = frontend::parse_file(source, Language::Python).unwrap();
        let bytecode = compiler::compile_program(
            &parsed_file,
            Language::Python,
            &[],
            compiler::SiteRecording::Disabled,
        );
        let bytecode = Rc::new(bytecode.unwrap());
        let target_function_index = bytecode.find_functions(bytecode.find_symbol("f").unwrap())[0];
        let mut tracker = CallTracker::new(target_function_index);
        let mut vm = Vm::new(bytecode.clone());
        vm.set_recovery_mode(RecoveryMode::Strict);
        vm.set_fuel(10_000);
        vm.begin_call(bytecode.top_level_index, &[]).unwrap();
        let mut paths = Vec::new();
        while let Some(event) = vm.step().unwrap() {
            tracker.remove_ended_calls(&vm);
            if event == VmEvent::Call {
                tracker.push_call(&vm, ());
                let calls = tracker.calls().iter();
                paths.push(calls.map(|call| if call.is_target { 'T' } else { 'h' }).collect());
            }
        }
        paths
    }

    #[test]
    fn distinguishes_target_calls_from_helper_calls() {
        let source = "
def helper(n):
    f(n - 1)
def f(n):
    if n > 0:
        helper(n)
        f(n - 1)
f(1)
";
        assert_eq!(trace_call_paths(source), ["T", "Th", "ThT", "TT"]);
    }

    #[test]
    fn removes_calls_that_an_exception_handler_unwound() {
        let source = "
def helper():
    return 0
def f(n):
    if n == 0:
        return [][0]
    f(n - 1)
try:
    f(1)
except IndexError:
    helper()
";
        assert_eq!(trace_call_paths(source), ["T", "TT", "h"]);
    }
}
