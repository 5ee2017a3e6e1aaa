//! Class instances and their fields.

use super::indexing::AccessMode;
use super::state::Vm;
use crate::interpreter::Language;
use crate::interpreter::ast::NumericType;
use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::object::{ArrayKind, Object};
use crate::interpreter::value::{Address, GLOBAL_SPACE, Handle, Symbol, Value};

impl Vm {
    /// Allocates an instance of the class `class_index`, with no fields yet.
    pub fn allocate_instance(&mut self, class_index: usize) -> VmResult<Value> {
        let object = Object::Instance { class_index, fields: Vec::new() };
        let instance = Value::Object(self.heap.allocate_object(object)?);
        for index in self.bytecode.iter_class_hierarchy(Some(class_index)) {
            self.latest_instances[index] = instance;
        }
        Ok(instance)
    }

    /// Returns the address of the instance or static field `name` of `object`, or `None` if there
    /// is no such field and none is created.
    pub fn resolve_field_address(
        &mut self,
        object: Value,
        name: Symbol,
        access_mode: AccessMode,
    ) -> Option<Address> {
        let Value::Object(handle) = object else { return None };
        let bytecode = &self.bytecode;
        match self.heap.get(handle) {
            Object::Instance { class_index, fields } => {
                if let Some(index) = fields.iter().position(|&(field_name, _)| field_name == name) {
                    return Some(Address::new(handle, index));
                }
                // In Python, an assignment creates an instance field that shadows a static one.
                let shadows_static_field =
                    access_mode == AccessMode::Write && bytecode.language == Language::Python;
                if !shadows_static_field
                    && let Some(global_index) = bytecode
                        .find_static_field(Some(*class_index), bytecode.resolve_symbol(name))
                {
                    return Some(Address::new(GLOBAL_SPACE, global_index as usize));
                }
                match access_mode {
                    AccessMode::Read => None,
                    AccessMode::Write => self.add_field(handle, name),
                }
            }
            Object::Array(array)
                if array.kind == ArrayKind::Tuple && bytecode.language == Language::C =>
            {
                find_initializer_list_index(bytecode, name).map(|index| Address::new(handle, index))
            }
            _ => None,
        }
    }

    /// Adds the unset field `name` to the instance `handle`. Returns `None` if the heap is full.
    fn add_field(&mut self, handle: Handle, name: Symbol) -> Option<Address> {
        self.heap.reserve_bytes(size_of::<(Symbol, Value)>()).ok()?;
        let Object::Instance { fields, .. } = self.heap.get_mut(handle) else { return None };
        fields.push((name, Value::Unset));
        Some(Address::new(handle, fields.len() - 1))
    }

    /// Returns `object.name`: a field, a bound method, or the `length` or `shape` of an array.
    pub(super) fn read_field(&mut self, object: Value, name: Symbol) -> VmResult<Value> {
        if let Some(address) = self.resolve_field_address(object, name, AccessMode::Read) {
            return self.read_value(address);
        }
        let handle = match object {
            Value::Object(handle) => handle,
            Value::Null => return Err(RuntimeError::Null.into()),
            Value::Unknown { .. } if !self.is_in_setup() => return Ok(object),
            _ => return Ok(self.create_unknown()),
        };
        match (self.heap.get(handle), self.bytecode.resolve_symbol(name)) {
            (Object::Array(array), "length") => Ok(Value::Int(array.length as i64)),
            (Object::Array(array), "shape") => {
                let dimensions = [Some(array), self.heap.resolve_array(array.get(0))];
                let lengths = dimensions
                    .into_iter()
                    .flatten()
                    .map(|dimension| Value::Int(dimension.length as i64))
                    .collect();
                self.heap.allocate_array(ArrayKind::Tuple, lengths)
            }
            (&Object::Instance { class_index, .. }, _) => {
                let method_index = self.bytecode.iter_overloads(Some(class_index), name).next();
                match method_index {
                    Some(method_index) => Ok(Value::BoundMethod(method_index, handle)),
                    None => Ok(self.create_unknown()),
                }
            }
            _ => Err(VmError::Unsupported),
        }
    }

    /// Performs `object.name = value`, converting `value` to the declared type of the field.
    pub(super) fn write_field(
        &mut self,
        object: Value,
        name: Symbol,
        value: Value,
    ) -> VmResult<()> {
        // The write can be dropped, because reading the field back yields an unknown value.
        if object.is_unknown() {
            return Ok(());
        }
        let address = self
            .resolve_field_address(object, name, AccessMode::Write)
            .ok_or(object.to_type_error())?;
        self.write_value(address, value.convert_to_type(self.find_field_type(object, name)))
    }

    /// Returns the declared type of the field `name` of `object`, or `Any` if it has none.
    fn find_field_type(&self, object: Value, name: Symbol) -> NumericType {
        if let Value::Object(handle) = object
            && let &Object::Instance { class_index, .. } = self.heap.get(handle)
        {
            for index in self.bytecode.iter_class_hierarchy(Some(class_index)) {
                for &(field_name, numeric_type) in &self.bytecode.classes[index].fields {
                    if field_name == name {
                        return numeric_type;
                    }
                }
            }
        }
        NumericType::Any
    }
}

/// Returns the index of the field `name` in an untyped initializer list such as `{1, 2}`.
///
/// The list can be a `std::pair` or any struct that has the field. Returns `None` if there is no
/// such struct, or if several have the field at different indices.
fn find_initializer_list_index(bytecode: &Bytecode, name: Symbol) -> Option<usize> {
    match bytecode.resolve_symbol(name) {
        "first" => return Some(0),
        "second" => return Some(1),
        _ => {}
    }
    let mut indices = bytecode
        .classes
        .iter()
        .filter_map(|class| class.fields.iter().position(|&(field_name, _)| field_name == name));
    let first_index = indices.next()?;
    if indices.all(|index| index == first_index) { Some(first_index) } else { None }
}
