//! Variables through which a function receives the special square without a parameter: globals,
//! fields and captured variables.

use crate::interpreter::{Address, GLOBAL_SPACE, Object, Value, Vm};

/// The most variables that are considered. Each ordered pair of them costs a trial.
const MAX_IMPLICIT_INPUTS: usize = 12;

/// A number that is visible to the first call but is not one of its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct ImplicitInput {
    pub name: String,
    location: ImplicitInputLocation,
    /// The member of the object or pair at `location`, or `None` for the variable itself.
    member_index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ImplicitInputLocation {
    /// The index of a global.
    Global(usize),
    /// A slot of the top frame: the receiver or a captured variable.
    Local(usize),
}

impl ImplicitInput {
    /// Returns the implicit inputs that are visible to the top frame of `vm`.
    pub(super) fn collect_candidates(vm: &Vm) -> Vec<Self> {
        let Some(frame) = vm.frames().last() else { return Vec::new() };
        let function = vm.frame_function(frame);
        let is_shared = |slot: u32| {
            let is_receiver = slot == 0 && function.definition.is_method;
            is_receiver || function.captures.iter().any(|&(_, inner_slot)| inner_slot == slot)
        };
        let locals =
            function.variables.iter().filter(|variable| is_shared(variable.slot)).map(|variable| {
                (&variable.name, ImplicitInputLocation::Local(variable.slot as usize))
            });
        let globals = vm.bytecode().globals.iter().enumerate();
        let globals =
            globals.map(|(index, global)| (&global.name, ImplicitInputLocation::Global(index)));
        locals
            .chain(globals)
            .map(|(name, location)| Self { name: name.clone(), location, member_index: None })
            .flat_map(|input| input.expand_members(vm))
            .filter(|input| input.is_numeric(vm))
            .take(MAX_IMPLICIT_INPUTS)
            .collect()
    }

    /// Returns the members of this variable if it is an instance or a pair, and otherwise itself.
    fn expand_members(self, vm: &Vm) -> Vec<Self> {
        let handle = self.read_value(vm).and_then(Value::heap_handle);
        let build_member = |member_index: usize, name: String| Self {
            name,
            location: self.location,
            member_index: Some(member_index),
        };
        match handle.map(|handle| vm.heap().get(handle)) {
            Some(Object::Instance { fields, .. }) => fields
                .iter()
                .enumerate()
                .map(|(index, &(symbol, _))| {
                    build_member(index, vm.bytecode().resolve_symbol(symbol).to_owned())
                })
                .collect(),
            Some(Object::Array(pair)) if pair.length == 2 => {
                (0..2).map(|index| build_member(index, format!("{}[{index}]", self.name))).collect()
            }
            _ => vec![self],
        }
    }

    fn is_numeric(&self, vm: &Vm) -> bool {
        matches!(self.read_value(vm), Some(Value::Int(_) | Value::Unknown { .. }))
    }

    fn read_value(&self, vm: &Vm) -> Option<Value> {
        Some(vm.peek_value(self.resolve_address(vm)?))
    }

    /// Returns the address of the number in `vm`, or `None` if its frame or object does not exist.
    pub(super) fn resolve_address(&self, vm: &Vm) -> Option<Address> {
        let variable_address = match self.location {
            ImplicitInputLocation::Global(index) => Address::new(GLOBAL_SPACE, index),
            ImplicitInputLocation::Local(slot) => vm.frames().last()?.local_address(slot),
        };
        let Some(member_index) = self.member_index else { return Some(variable_address) };
        Some(Address::new(vm.peek_value(variable_address).heap_handle()?, member_index))
    }
}
