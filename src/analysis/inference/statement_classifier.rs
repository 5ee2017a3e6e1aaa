//! Classifies the statements of a program by what they write during one run.

use std::collections::{BTreeMap, BTreeSet};

use super::limits::MAX_TRIAL_STEPS;
use crate::interpreter::bytecode::Op;
use crate::interpreter::{MemoryAccess, RecoveryMode, Value, Vm, VmEvent};

/// One execution of a statement, with the values that it stored.
#[derive(Clone)]
struct StatementWrites {
    op_index: u32,
    values: Vec<Value>,
}

/// A statement that a call executed before its first mark.
struct LabelObservation {
    op_index: u32,
    /// Whether the statement stored the label of that mark.
    has_stored_label: bool,
}

fn iter_logged_writes(vm: &Vm) -> impl Iterator<Item = &MemoryAccess> {
    vm.logged_accesses().iter().filter(|access| access.is_write)
}

/// Runs `vm`, and returns the indices of the instructions that wrote to a global or a field.
pub(super) fn find_shared_writes(mut vm: Vm) -> BTreeSet<u32> {
    vm.start_access_log();
    // The writes before a runtime error count too.
    let _ = vm.run_to_completion();
    let ops = &vm.bytecode().ops;
    iter_logged_writes(&vm)
        .map(|access| access.op_index)
        .filter(|&op_index| {
            matches!(ops[op_index as usize], Op::StoreGlobal(_) | Op::StoreField(_))
        })
        .collect()
}

/// Runs `vm`, and returns the instruction indices of the statements in which a call of
/// `target_function_index` obtains its tile label: the last to store it before the first mark.
pub(super) fn find_tile_statements(vm: Vm, target_function_index: u32) -> BTreeSet<u32> {
    let observations_by_call = collect_label_observations(vm, target_function_index);
    // Another variable can equal the label by coincidence, so a statement needs a majority of votes.
    let mut votes: BTreeMap<u32, i64> = BTreeMap::new();
    for observation in observations_by_call.iter().flatten() {
        let vote = if observation.has_stored_label { 1 } else { -1 };
        *votes.entry(observation.op_index).or_default() += vote;
    }
    let is_tile_statement = |observation: &&LabelObservation| {
        observation.has_stored_label && votes[&observation.op_index] > 0
    };
    observations_by_call
        .iter()
        .filter_map(|observations| observations.iter().rfind(is_tile_statement))
        .map(|observation| observation.op_index)
        .collect()
}

/// Runs `vm`, and returns the observations of each call of `target_function_index` that marks a cell.
fn collect_label_observations(
    mut vm: Vm,
    target_function_index: u32,
) -> Vec<Vec<LabelObservation>> {
    // The statements of each active call so far, or `None` after its first mark.
    let mut active_calls: Vec<Option<Vec<StatementWrites>>> = Vec::new();
    let mut observations_by_call = Vec::new();
    vm.set_recovery_mode(RecoveryMode::Strict);
    for _ in 0..MAX_TRIAL_STEPS {
        vm.start_access_log();
        let Ok(Some(event)) = vm.step() else { break };
        let depth = vm.frames()[vm.setup_frame_count()..]
            .iter()
            .filter(|frame| frame.function_index() == target_function_index)
            .count();
        active_calls.resize(depth, Some(Vec::new()));
        let Some(current_call) = active_calls.last_mut() else { continue };
        match event {
            VmEvent::Statement if let Some(statements) = current_call => {
                let values = iter_logged_writes(&vm).map(|access| access.value).collect();
                statements.push(StatementWrites { op_index: vm.current_op(), values });
            }
            VmEvent::Write(write) if let Some(statements) = current_call.take() => {
                let observations = statements.into_iter().map(|statement| LabelObservation {
                    op_index: statement.op_index,
                    has_stored_label: statement.values.contains(&write.value),
                });
                observations_by_call.push(observations.collect());
            }
            _ => {}
        }
    }
    observations_by_call
}
