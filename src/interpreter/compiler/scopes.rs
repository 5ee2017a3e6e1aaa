//! Local variables: their slots, their lexical scopes and their capture by closures.

use super::state::{Compiler, FunctionBuilder};
use crate::interpreter::ast::NumericType;
use crate::interpreter::bytecode::LocalVariable;
use crate::interpreter::limits::MAX_LOCALS;

/// A local variable that a name resolves to.
#[derive(Clone, Copy)]
pub(super) struct ResolvedLocal {
    pub slot: u32,
    pub numeric_type: NumericType,
}

impl FunctionBuilder {
    fn allocate_slot(&mut self) -> u32 {
        let slot = self.function.slot_count;
        self.function.slot_count += 1;
        slot
    }

    /// Returns the innermost visible variable `name`, or else an existing capture of that name.
    fn find_variable(&self, name: &str) -> Option<&LocalVariable> {
        let variables = &self.function.variables;
        for &variable_index in self.visible_variables.iter().rev() {
            if variables[variable_index].name == name {
                return Some(&variables[variable_index]);
            }
        }
        variables.iter().find(|variable| variable.name == name && self.is_capture(variable.slot))
    }

    /// Returns whether `slot` holds a variable that is captured from the enclosing function.
    fn is_capture(&self, slot: u32) -> bool {
        self.function.captures.iter().any(|&(_, inner_slot)| inner_slot == slot)
    }

    /// Captures `outer_local`, the variable `name` of the enclosing function, in a new slot.
    fn add_capture(&mut self, name: &str, outer_local: ResolvedLocal) -> ResolvedLocal {
        let slot = self.allocate_slot();
        let numeric_type = outer_local.numeric_type;
        self.function.captures.push((outer_local.slot, slot));
        self.function.variables.push(LocalVariable {
            name: name.to_owned(),
            slot,
            numeric_type,
            scope: 0..u32::MAX,
        });
        ResolvedLocal { slot, numeric_type }
    }
}

impl Compiler<'_> {
    /// Runs `compile_body` in a new lexical scope, and ends the variables that it declares.
    pub(super) fn with_scope(&mut self, compile_body: impl FnOnce(&mut Self)) {
        let outer_variable_count = self.current_builder().visible_variables.len();
        compile_body(self);
        let scope_end = self.next_op_index();
        let builder = self.current_builder();
        for variable_index in builder.visible_variables.drain(outer_variable_count..) {
            builder.function.variables[variable_index].scope.end = scope_end;
        }
    }

    /// Allocates an unnamed slot in the current function, for a temporary value.
    pub(super) fn allocate_slot(&mut self) -> u32 {
        self.current_builder().allocate_slot()
    }

    /// Declares the local `name` from the next instruction on, and returns its slot.
    pub(super) fn declare_local(&mut self, name: &str, numeric_type: NumericType) -> u32 {
        let scope_start = self.next_op_index();
        let builder = self.current_builder();
        let slot = builder.allocate_slot();
        // Beyond the limit compilation will fail, and more variables would only slow down lookups.
        if slot <= MAX_LOCALS {
            builder.visible_variables.push(builder.function.variables.len());
            builder.function.variables.push(LocalVariable {
                name: name.to_owned(),
                slot,
                numeric_type,
                scope: scope_start..u32::MAX,
            });
        }
        slot
    }

    /// Resolves `name` to a local of the current function. A local of an enclosing function is
    /// captured as a side effect.
    pub(super) fn resolve_local(&mut self, name: &str) -> Option<ResolvedLocal> {
        self.resolve_local_at_depth(name, self.function_builders.len() - 1)
    }

    /// Resolves `name` to a local of the function at nesting `depth`, capturing it if necessary.
    fn resolve_local_at_depth(&mut self, name: &str, depth: usize) -> Option<ResolvedLocal> {
        let builder = &self.function_builders[depth];
        if let Some(variable) = builder.find_variable(name) {
            return Some(ResolvedLocal {
                slot: variable.slot,
                numeric_type: variable.numeric_type,
            });
        }
        if depth == 0 || builder.function.definition.globals.contains(name) {
            return None;
        }
        let outer_local = self.resolve_local_at_depth(name, depth - 1)?;
        Some(self.function_builders[depth].add_capture(name, outer_local))
    }
}
