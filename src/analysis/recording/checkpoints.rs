//! The copies of the VM from which a recording is replayed.

use crate::interpreter::Vm;

/// The most memory that the checkpoints of a recording may retain.
const MAX_CHECKPOINT_BYTES: usize = 40 << 20;

/// The most checkpoints of a recording.
const MAX_CHECKPOINTS: usize = 256;

/// The steps between two checkpoints, until one of those limits doubles the interval.
const INITIAL_CHECKPOINT_INTERVAL: u32 = 4096;

/// The state of the VM after a step.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub step: u32,
    pub vm: Vm,
    /// The estimated memory that this checkpoint retains and the previous one does not.
    byte_count: usize,
}

/// Evenly spaced checkpoints in ascending order. The first is at step 0.
pub(super) struct CheckpointList {
    checkpoints: Vec<Checkpoint>,
    /// The number of steps between two checkpoints.
    interval: u32,
}

impl CheckpointList {
    /// Creates a list whose only checkpoint is `vm`, at step 0.
    pub fn new(vm: Vm) -> Self {
        Self {
            checkpoints: vec![Checkpoint { step: 0, vm, byte_count: 0 }],
            interval: INITIAL_CHECKPOINT_INTERVAL,
        }
    }

    /// Returns the checkpoint at step 0.
    pub fn first(&self) -> &Checkpoint {
        &self.checkpoints[0]
    }

    /// Returns the step of each checkpoint.
    pub fn iter_steps(&self) -> impl Iterator<Item = u32> {
        self.checkpoints.iter().map(|checkpoint| checkpoint.step)
    }

    /// Returns the last checkpoint at or before `step`.
    pub fn find_preceding(&self, step: u32) -> &Checkpoint {
        let next_index = self.checkpoints.partition_point(|checkpoint| checkpoint.step <= step);
        &self.checkpoints[next_index - 1]
    }

    /// Saves `vm` as the state after `step` if that is a multiple of the interval.
    #[inline]
    pub fn save_periodic_checkpoint(&mut self, step: u32, vm: &Vm) {
        if step.is_multiple_of(self.interval) {
            self.save_checkpoint(step, vm);
        }
    }

    fn save_checkpoint(&mut self, step: u32, vm: &Vm) {
        // The estimate must precede the clone, which shares every object.
        let byte_count = vm.estimate_unshared_bytes();
        self.checkpoints.push(Checkpoint { step, vm: vm.clone(), byte_count });
        while self.exceeds_limits() {
            self.double_interval();
        }
    }

    fn exceeds_limits(&self) -> bool {
        let byte_count: usize =
            self.checkpoints.iter().map(|checkpoint| checkpoint.byte_count).sum();
        self.checkpoints.len() > MAX_CHECKPOINTS || byte_count > MAX_CHECKPOINT_BYTES
    }

    /// Doubles the interval and drops every other checkpoint.
    fn double_interval(&mut self) {
        self.interval *= 2;
        let mut dropped_bytes = 0;
        self.checkpoints.retain_mut(|checkpoint| {
            if !checkpoint.step.is_multiple_of(self.interval) {
                dropped_bytes = checkpoint.byte_count;
                return false;
            }
            // This checkpoint now retains what it shared with the dropped one, up to a whole heap.
            if checkpoint.step > 0 {
                let max_bytes = checkpoint.byte_count.max(checkpoint.vm.heap().allocated_bytes());
                checkpoint.byte_count = (checkpoint.byte_count + dropped_bytes).min(max_bytes);
            }
            dropped_bytes = 0;
            true
        });
    }
}
