//! Static analysis of the side effects of code that error recovery skips.

use std::collections::BTreeSet;
use std::ops::Range;

use super::state::{RecoveryMode, Vm};
use crate::interpreter::ast::BindingMode;
use crate::interpreter::bytecode::{Bytecode, ForeignCallEffect, Op};
use crate::interpreter::error::{VmError, VmResult};
use crate::interpreter::limits::MAX_ANALYZED_CALLEES;
use crate::interpreter::stdlib;
use crate::interpreter::value::{Address, GLOBAL_SPACE, STACK_SPACE};

/// The relation of a range of instructions to the code that is skipped.
#[derive(Clone, Copy, PartialEq)]
enum AnalyzedCode {
    /// The skipped region itself, in the top frame.
    SkippedRegion,
    /// The body of a function that the region may call.
    Callee,
}

impl Vm {
    /// Returns whether the statement `op_range` and its callees only assign variables.
    pub(super) fn can_skip_statement(&mut self, op_range: Range<u32>) -> VmResult<bool> {
        self.can_skip_ops(op_range, AnalyzedCode::SkippedRegion, &mut BTreeSet::new())
    }

    /// Returns whether `op_range` and its callees only assign variables. The
    /// functions in `visited_callees` are not analyzed again.
    fn can_skip_ops(
        &mut self,
        op_range: Range<u32>,
        analyzed_code: AnalyzedCode,
        visited_callees: &mut BTreeSet<u32>,
    ) -> VmResult<bool> {
        let bytecode = self.bytecode.clone();
        for op in self.collect_ops_outside_closures(op_range.clone())? {
            let leaves_range = match op {
                Op::Return => analyzed_code == AnalyzedCode::SkippedRegion,
                Op::Jump(target) => !(op_range.start..=op_range.end).contains(&target),
                _ => false,
            };
            if leaves_range || has_side_effect(&bytecode, op) {
                return Ok(false);
            }
            for callee_index in list_possible_callees(&bytecode, op) {
                if !visited_callees.insert(callee_index) {
                    continue;
                }
                let callee = &bytecode.functions[callee_index as usize];
                let has_reference_parameter = callee
                    .parameters()
                    .iter()
                    .any(|parameter| parameter.binding_mode == BindingMode::Reference);
                if has_reference_parameter || visited_callees.len() > MAX_ANALYZED_CALLEES {
                    return Ok(false);
                }
                let callee_ops = callee.op_range.clone();
                if !self.can_skip_ops(callee_ops, AnalyzedCode::Callee, visited_callees)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Invalidates every variable that the skipped instructions `op_range` could have assigned.
    /// Fails if one of them aliases a watched object.
    pub(super) fn invalidate_assigned_variables(&mut self, op_range: Range<u32>) -> VmResult<()> {
        self.invalidate_store_targets(op_range, AnalyzedCode::SkippedRegion, &mut BTreeSet::new())
    }

    /// Invalidates the targets of the stores in `op_range`. In [`RecoveryMode::Strict`], this
    /// includes the globals that its callees assign, except those in `visited_callees`.
    fn invalidate_store_targets(
        &mut self,
        op_range: Range<u32>,
        analyzed_code: AnalyzedCode,
        visited_callees: &mut BTreeSet<u32>,
    ) -> VmResult<()> {
        let locals_base = self.frames.last().map_or(0, |frame| frame.locals_base as usize);
        for op in self.collect_ops_outside_closures(op_range)? {
            let target = match op {
                Op::StoreLocal(slot) if analyzed_code == AnalyzedCode::SkippedRegion => {
                    Some(Address::new(STACK_SPACE, locals_base + slot as usize))
                }
                Op::StoreGlobal(index) => Some(Address::new(GLOBAL_SPACE, index as usize)),
                _ => None,
            };
            if let Some(address) = target {
                let unknown = self.create_unknown();
                self.write_value(address, unknown)?;
            }
            if self.recovery_mode != RecoveryMode::Strict {
                continue;
            }
            for callee_index in list_possible_callees(&self.bytecode, op) {
                if visited_callees.insert(callee_index) {
                    let callee_ops =
                        self.bytecode.functions[callee_index as usize].op_range.clone();
                    self.invalidate_store_targets(
                        callee_ops,
                        AnalyzedCode::Callee,
                        visited_callees,
                    )?;
                }
            }
        }
        if self.pending_write.take().is_some() { Err(VmError::Unsupported) } else { Ok(()) }
    }

    /// Returns the instructions in `op_range`, excluding the bodies of the closures that it creates.
    fn collect_ops_outside_closures(&mut self, op_range: Range<u32>) -> VmResult<Vec<Op>> {
        self.consume_fuel(op_range.len())?;
        let mut ops = Vec::new();
        let mut op_index = op_range.start;
        while op_index < op_range.end {
            let op = self.bytecode.ops[op_index as usize];
            ops.push(op);
            op_index = match op {
                Op::MakeClosure(index) => self.bytecode.functions[index as usize].op_range.end,
                _ => op_index + 1,
            };
        }
        Ok(ops)
    }
}

/// Returns whether `op` may modify an object, throw, or call code that cannot be analyzed.
fn has_side_effect(bytecode: &Bytecode, op: Op) -> bool {
    match op {
        Op::StoreItem
        | Op::StoreField(_)
        | Op::AddInPlace
        | Op::Unsupported
        | Op::Throw
        | Op::CallValue(_)
        | Op::MakeReference
        | Op::CallForeign(ForeignCallEffect::Unknown | ForeignCallEffect::MayMutateArguments, _) => {
            true
        }
        Op::CallBuiltin(builtin, _) => builtin.mutates_arguments(),
        Op::CallMethod(name, _) => stdlib::is_mutating_method(bytecode.resolve_symbol(name)),
        _ => false,
    }
}

/// Returns the indices of the functions of the file that `op` may call by name.
fn list_possible_callees(bytecode: &Bytecode, op: Op) -> Vec<u32> {
    match op {
        Op::CallFunction(function_index, _) => vec![function_index],
        Op::CallMethod(name, _) => bytecode.find_functions(name).to_vec(),
        Op::CallNamed(_, name, _) => bytecode.find_functions(name.into()).to_vec(),
        _ => Vec::new(),
    }
}
