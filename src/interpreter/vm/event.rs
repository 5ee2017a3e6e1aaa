//! What the VM reports to its client.

use crate::interpreter::heap::WatchTag;
use crate::interpreter::value::{Address, Value};

/// The effect of one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VmEvent {
    /// A function was entered. Its frame is the top one, and its parameters are bound.
    Call,
    /// A function returned this value. Its frame has been popped.
    Return(Value),
    /// The condition of a branch or a loop had this outcome.
    Condition(bool),
    /// A `switch` was entered with this value.
    Switch(Value),
    /// A statement that produced no other event ended.
    Statement,
    /// A watched object was written.
    Write(WatchedWrite),
}

/// A write to an object that has a [`WatchTag`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchedWrite {
    /// The tag of the object that was written.
    pub watch_tag: WatchTag,
    /// The outer and the inner index, as in `matrix[outer][inner]`.
    pub indices: [i64; 2],
    /// The stored value, after conversion to the element type.
    pub value: Value,
}

/// A read or a write of a variable, an item or a field.
#[derive(Clone, Copy, Debug)]
pub struct MemoryAccess {
    /// The instruction that made the access.
    pub op_index: u32,
    pub address: Address,
    pub value: Value,
    pub is_write: bool,
}
