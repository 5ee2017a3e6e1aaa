//! Identifies a heap object by how it is reached from the first call. Unlike a handle, such a path
//! stays valid in another run of the setup.

use std::collections::{BTreeSet, VecDeque};

use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::{Address, Handle, STACK_SPACE, Value, Vm};

/// The most indices in a path: a variable and three levels of members.
const MAX_PATH_LENGTH: usize = 4;

/// The most members of one object that are searched, so that a large array is not traversed.
const MAX_CHILD_VALUES: usize = 64;

/// An index into the root values, followed by an index into the members of each object.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ValuePath {
    root_index: usize,
    member_indices: Vec<usize>,
}

/// The names of the root values, in the same order. A temporary slot has none.
pub(super) struct RootNames<'a>(Vec<Option<&'a str>>);

impl<'a> RootNames<'a> {
    /// Collects the names for a first call of `function_index`.
    pub fn new(bytecode: &'a Bytecode, function_index: u32) -> Self {
        let function = &bytecode.functions[function_index as usize];
        let locals = (0..function.slot_count).map(|slot| {
            let variable = function.variables.iter().find(|variable| variable.slot == slot)?;
            Some(variable.name.as_str())
        });
        let classes = bytecode.classes.iter().map(|class| Some(class.name.as_str()));
        let globals = bytecode.globals.iter().map(|global| Some(global.name.as_str()));
        Self(locals.chain(classes).chain(globals).collect())
    }
}

impl ValuePath {
    /// Returns a shortest path to `target_handle` in `vm`, by breadth-first search.
    pub fn find_shortest(vm: &Vm, target_handle: Handle) -> Option<Self> {
        let mut queue = VecDeque::new();
        for (root_index, value) in collect_root_values(vm).into_iter().enumerate() {
            queue.push_back((Self { root_index, member_indices: Vec::new() }, value));
        }
        let mut visited_handles = BTreeSet::new();
        while let Some((path, value)) = queue.pop_front() {
            if value.heap_handle() == Some(target_handle) {
                return Some(path);
            }
            if 1 + path.member_indices.len() >= MAX_PATH_LENGTH {
                continue;
            }
            if let Some(handle) = value.heap_handle()
                && !visited_handles.insert(handle)
            {
                continue;
            }
            let children = collect_child_values(vm, value).into_iter().take(MAX_CHILD_VALUES);
            for (member_index, child) in children.enumerate() {
                if matches!(child, Value::Object(_) | Value::Pointer(_)) {
                    let mut child_path = path.clone();
                    child_path.member_indices.push(member_index);
                    queue.push_back((child_path, child));
                }
            }
        }
        None
    }

    /// Returns the object at this path in `vm`, if there is one.
    pub fn resolve_handle(&self, vm: &Vm) -> Option<Handle> {
        let mut value = *collect_root_values(vm).get(self.root_index)?;
        for &member_index in &self.member_indices {
            value = *collect_child_values(vm, value).get(member_index)?;
        }
        value.heap_handle()
    }

    /// Translates this path from a program with `old_names` to a version with `new_names`. Returns
    /// `None` if that has no root of the same name.
    pub fn remap_root(&self, old_names: &RootNames<'_>, new_names: &RootNames<'_>) -> Option<Self> {
        let root_name = *old_names.0.get(self.root_index)?;
        let root_index = new_names.0.iter().position(|&name| name == root_name)?;
        Some(Self { root_index, member_indices: self.member_indices.clone() })
    }
}

/// Returns the slots of the top frame, the latest instance of each class, and the globals.
fn collect_root_values(vm: &Vm) -> Vec<Value> {
    let slots = vm.frames().last().map_or(0..0, |frame| vm.slot_range(frame));
    let locals = slots.map(|slot| vm.peek_value(Address::new(STACK_SPACE, slot)));
    let instances = (0..vm.bytecode().classes.len()).map(|index| vm.latest_instance(index));
    locals.chain(instances).chain(vm.globals().iter().copied()).collect()
}

/// Returns the members of `value` if it is an object, or its target if it points to a variable.
fn collect_child_values(vm: &Vm, value: Value) -> Vec<Value> {
    if let Some(handle) = value.heap_handle() {
        vm.heap().get(handle).collect_values()
    } else if let Value::Pointer(address) = value {
        vec![vm.peek_value(address)]
    } else {
        Vec::new()
    }
}
