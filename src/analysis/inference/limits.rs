//! The limits that several stages of the inference share.

/// The instructions that the inference of one file may execute, over all setups and trials.
pub(super) const INFERENCE_INSTRUCTION_BUDGET: i64 = 100_000_000;

/// The instructions that one function may execute when it is called to set the program up.
pub(super) const INITIALIZATION_FUEL: i64 = 300_000;

/// The instructions that one trial may execute.
pub(super) const TRIAL_FUEL: i64 = 300_000;

/// The steps that one trial may take. A run on a board of side 8 takes a few hundred, or a few
/// thousand if it scans the board.
pub(super) const MAX_TRIAL_STEPS: usize = 20_000;

/// A program that reads no size is assumed to have a fixed side of at most 2 to this power.
pub(super) const MAX_HARDCODED_EXPONENT: u32 = 12;
