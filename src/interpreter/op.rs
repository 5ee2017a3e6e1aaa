//! The instruction set, which all source languages share.

use super::ast::{BinaryOperator, CollectionKind, NumericType, UnaryOperator};
use super::object::ArrayKind;
use super::stdlib::builtin::{Builtin, ForeignCallEffect};
use super::value::Symbol;

/// An instruction of the stack machine. A store leaves the stored value on the stack.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    LoadInt(i32),
    LoadConstant(u32),
    Pop,
    /// Pushes a copy of the value that is this many slots below the top.
    Duplicate(u8),
    LoadLocal(u32),
    StoreLocal(u32),
    LocalAddress(u32),
    /// Pops the initial value of a local variable, which may be a reference.
    DeclareLocal(u32),
    LoadGlobal(u32),
    StoreGlobal(u32),
    GlobalAddress(u32),
    LoadItem,
    StoreItem,
    ItemAddress,
    LoadField(Symbol),
    StoreField(Symbol),
    FieldAddress(Symbol),
    /// Converts a pointer to a reference.
    MakeReference,
    Convert(NumericType),
    /// Applies the value semantics of C: an array decays to a pointer, and any other object is
    /// copied.
    Copy,
    Unary(UnaryOperator),
    Binary(BinaryOperator),
    /// Python's `+=`, which extends a list in place.
    AddInPlace,
    /// Replaces this many values with a collection of them.
    BuildCollection(CollectionKind, u32),
    /// Pops an element of a comprehension and adds it to the collection below it.
    AppendToCollection(CollectionKind),
    /// Replaces a sequence of this length with its items, the first on top.
    Unpack(u32),
    /// Replaces a length and a fill value with a new array.
    NewArray(ArrayKind, NumericType),
    NewInstance(u32),
    /// Pushes the most recently created instance of a class.
    LoadLatestInstance(u32),
    Jump(u32),
    /// Pops a condition and jumps if it is false.
    JumpIfFalse {
        target: u32,
        /// Whether the test is reported as a step.
        is_step: bool,
        /// The outcome that leads to the recursion. The setup uses it instead of the condition.
        forced_condition: Option<bool>,
    },
    /// Jumps if the truth of the top value equals `jump_condition`, and otherwise pops that value.
    ShortCircuit {
        target: u32,
        jump_condition: bool,
    },
    /// Jumps if the top value is set, and otherwise pops it.
    JumpIfSet(u32),
    /// Pushes a local variable even if it is unset.
    LoadLocalUnchecked(u32),
    /// Pushes a global variable even if it is unset.
    LoadGlobalUnchecked(u32),
    /// Pushes the next item of a loop, or jumps to `target` at its end.
    IteratorNext {
        /// The local that holds the iterable. The next local holds the index of the next item.
        slot: u16,
        target: u32,
        is_by_reference: bool,
    },
    /// Pushes a closure of the function whose code follows, and jumps over that code.
    MakeClosure(u32),
    CallFunction(u32, Arity),
    /// Calls the first of its operands with the others as arguments.
    CallValue(Arity),
    /// Calls a method of the first of its operands.
    CallMethod(Symbol, Arity),
    /// Calls the overload that matches the arguments best. The fields are the class index, which
    /// is `None` for a free function, and the symbol of the name.
    CallNamed(Option<u16>, u16, Arity),
    CallBuiltin(Builtin, Arity),
    /// Replaces the arguments of a function that is not in the file with an unknown value.
    CallForeign(ForeignCallEffect, Arity),
    /// Ends the prologue of a function and reports the call as a step.
    EnterFunction,
    Return,
    Throw,
    Unsupported,
    /// Reports a condition step with this outcome, and has no other effect.
    ConditionStep(bool),
    /// Reports a switch step on the top value, and has no other effect.
    SwitchStep,
    /// Reports a statement step, unless the statement wrote to a watched object or was only a call.
    /// Such a statement has already been reported.
    EndStatement {
        is_call: bool,
    },
}

/// The shape of the argument list of a call.
#[derive(Clone, Copy, Debug)]
pub struct Arity {
    /// The number of stack slots, including keyword and spread markers.
    pub argument_count: u8,
    /// Whether there is no keyword or spread argument.
    pub is_positional: bool,
}

impl Arity {
    pub fn from_positional_count(argument_count: usize) -> Self {
        Self { argument_count: argument_count as u8, is_positional: true }
    }
}
