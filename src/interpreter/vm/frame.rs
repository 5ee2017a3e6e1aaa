//! A frame of the call stack.

use crate::interpreter::value::{Address, STACK_SPACE};

/// The call index of a frame that is in its prologue, or whose function is synthetic.
const NOT_ENTERED: u32 = u32::MAX;

/// A call that has begun and has not returned yet.
#[derive(Clone, Copy, Debug)]
pub struct CallFrame {
    pub(super) function_index: u32,
    /// The stack index of the first local variable.
    pub(super) locals_base: u32,
    /// The length to which a return truncates the stack.
    pub(super) stack_base: u32,
    /// The instruction after the call instruction.
    pub(super) return_address: u32,
    /// The number of calls that were entered before this one, or [`NOT_ENTERED`].
    pub(super) call_index: u32,
    pub(super) statement_effects: StatementEffects,
}

/// The steps that the current statement of a frame has already reported.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StatementEffects {
    pub has_watched_write: bool,
    pub has_call: bool,
}

impl CallFrame {
    #[inline]
    pub(super) fn new(
        function_index: u32,
        locals_base: usize,
        stack_base: usize,
        return_address: u32,
    ) -> Self {
        Self {
            function_index,
            locals_base: locals_base as u32,
            stack_base: stack_base as u32,
            return_address,
            call_index: NOT_ENTERED,
            statement_effects: StatementEffects::default(),
        }
    }

    /// Returns the index of the called function in the bytecode.
    #[inline]
    pub fn function_index(&self) -> u32 {
        self.function_index
    }

    /// Returns the number of calls that were entered before this one since the end of the setup,
    /// or `None` if the frame has not reported its call step.
    #[inline]
    pub fn call_index(&self) -> Option<u32> {
        if self.call_index == NOT_ENTERED { None } else { Some(self.call_index) }
    }

    /// Returns the address of the local variable in `slot`. The parameters have the first slots.
    #[inline]
    pub fn local_address(&self, slot: usize) -> Address {
        Address::new(STACK_SPACE, self.locals_base as usize + slot)
    }
}
