//! The virtual machine, which executes bytecode one step at a time.
//!
//! Its call stack is a `Vec`, so it never recurses to run a call, and a clone is a checkpoint.
//! Only this module accesses the registers. Clients and the standard library use the methods of
//! [`Vm`]:
//!
//! | task | methods |
//! |---|---|
//! | start a call | [`Vm::begin_call`], [`Vm::begin_call_with_slots`] |
//! | run | [`Vm::set_fuel`], [`Vm::set_recovery_mode`], [`Vm::step`], [`Vm::run_to_completion`] |
//! | end the setup | [`Vm::assume_inputs`], [`Vm::finish_setup`], [`Vm::suspend_frames`] |
//! | abandon calls | [`Vm::force_return`], [`Vm::force_return_to_depth`], [`Vm::unwind_frames`] |
//! | inspect | [`Vm::frames`], [`Vm::current_op`], [`Vm::peek_value`], [`Vm::heap`] |
//! | trace memory | [`Vm::start_access_log`], [`Vm::logged_accesses`] |
//!
//! The *setup* is the part of a run before the call that the client wants to observe. Its frames
//! stay at the bottom of the call stack, and are never resumed.

mod arithmetic;
mod callee_resolution;
mod calls;
mod collections;
mod dispatch;
mod event;
mod fast_path;
mod fields;
mod foreign_calls;
mod frame;
mod fuel;
mod indexing;
mod inputs;
mod memory;
mod operators;
mod recovery;
mod side_effects;
mod state;

pub(super) use calls::EvaluatedArguments;
pub use event::{MemoryAccess, VmEvent, WatchedWrite};
pub use indexing::AccessMode;
pub use inputs::InputOverride;
pub use state::{RecoveryMode, Vm};
