//! The instruction budget. One unit of fuel is the cost of one instruction or equivalent work.

use super::state::Vm;
use crate::interpreter::error::{RuntimeError, VmResult};
use crate::interpreter::limits::MAX_FUEL_PER_OPERATION;
use crate::interpreter::value::Value;

/// The reserve fuel that is released for each stored item, so that the setup can fill a large array.
pub(super) const FUEL_PER_STORED_ITEM: i64 = 24;

impl Vm {
    /// Returns the remaining fuel. It is negative once the budget is exceeded.
    #[inline]
    pub fn fuel(&self) -> i64 {
        self.fuel
    }

    /// Allows `fuel` more instructions before the run fails with [`RuntimeError::TooManySteps`].
    pub fn set_fuel(&mut self, fuel: i64) {
        self.fuel = fuel;
    }

    /// Sets the fuel that is released gradually, as the program stores items and after an aborted
    /// loop.
    pub fn set_reserve_fuel(&mut self, reserve_fuel: i64) {
        self.reserve_fuel = reserve_fuel;
    }

    /// Sets `reserve_fuel` to 0 and returns its previous value.
    pub fn take_reserve_fuel(&mut self) -> i64 {
        std::mem::take(&mut self.reserve_fuel)
    }

    /// Moves up to `requested_fuel` from the reserve to the budget.
    #[inline]
    pub(super) fn release_reserve_fuel(&mut self, requested_fuel: i64) {
        let released_fuel = requested_fuel.min(self.reserve_fuel);
        self.fuel += released_fuel;
        self.reserve_fuel -= released_fuel;
    }

    /// Consumes fuel for `instruction_count` instructions. Fails if that exceeds the budget.
    pub(in crate::interpreter) fn consume_fuel(
        &mut self,
        instruction_count: usize,
    ) -> VmResult<()> {
        let cost = (instruction_count as u64).min(MAX_FUEL_PER_OPERATION);
        self.fuel = self.fuel.saturating_sub(cost as i64);
        self.check_fuel()
    }

    #[inline]
    fn check_fuel(&self) -> VmResult<()> {
        if self.fuel < 0 { Err(RuntimeError::TooManySteps.into()) } else { Ok(()) }
    }

    /// Collects garbage if the heap exceeds its threshold, and checks the budget. Every loop
    /// iteration and every call passes a safepoint.
    #[inline]
    pub(super) fn run_safepoint(&mut self) -> VmResult<()> {
        if self.heap.should_collect_garbage() {
            self.collect_garbage();
        }
        self.check_fuel()
    }

    /// Collects garbage and consumes fuel. It must run between two instructions, when every live
    /// value is reachable from the registers.
    #[cold]
    fn collect_garbage(&mut self) {
        self.fuel -= (self.heap.allocated_bytes() / size_of::<Value>()) as i64;
        let roots = self.stack.iter().chain(&self.globals).chain(&self.latest_instances);
        self.heap.collect_garbage(roots.copied());
    }
}
