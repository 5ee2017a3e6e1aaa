//! Subscripts: resolving `container[key]` to an address.

use super::state::Vm;
use crate::interpreter::Language;
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::heap::WatchTag;
use crate::interpreter::limits::{MAX_KEY_DEPTH, MAX_KEY_TUPLE_LENGTH};
use crate::interpreter::object::{
    ArrayKind, DICTIONARY_ENTRY_BYTES, DictionaryEntry, DictionaryKey, Object,
};
use crate::interpreter::value::{Address, Handle, Value};

/// The purpose for which the address of an item or a field is resolved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccessMode {
    /// A missing dictionary key or field is not created.
    Read,
    /// A missing dictionary key or field is created.
    Write,
}

impl Vm {
    /// Returns `container[key]`.
    #[inline]
    pub(in crate::interpreter) fn read_item(
        &mut self,
        container: Value,
        key: Value,
    ) -> VmResult<Value> {
        match container {
            Value::Unknown { .. } if !self.is_in_setup() => Ok(container),
            Value::Unknown { .. } | Value::Str(_) => Ok(self.create_unknown()),
            Value::Object(handle)
                if let &Object::Range { start, length, step } = self.heap.get(handle) =>
            {
                let index = self.resolve_index(key, 0, length, WatchTag::None)?;
                Ok(Value::Int(start + step * index))
            }
            _ => {
                let address = self.resolve_item_address(container, key, AccessMode::Read)?;
                self.read_value(address)
            }
        }
    }

    /// Performs `container[key] = value`.
    pub(in crate::interpreter) fn write_item(
        &mut self,
        container: Value,
        key: Value,
        value: Value,
    ) -> VmResult<()> {
        if self.language() == Language::Python
            && let Some(array) = self.heap.resolve_array(container)
            && array.kind == ArrayKind::Tuple
        {
            return Err(RuntimeError::WrongType.into());
        }
        let address = self.resolve_item_address(container, key, AccessMode::Write)?;
        // NumPy would broadcast the value over the row.
        if let Some(array) = self.heap.get_array(address.space)
            && array.kind == ArrayKind::Numpy
            && matches!(array.get(address.index as usize), Value::Object(_))
        {
            return Err(VmError::Unsupported);
        }
        self.write_value(address, value)
    }

    /// Returns the address of `container[key]`.
    pub(super) fn resolve_item_address(
        &mut self,
        container: Value,
        key: Value,
        access_mode: AccessMode,
    ) -> VmResult<Address> {
        let is_python = self.language() == Language::Python;
        let base = match container {
            Value::Object(handle) => Address::new(handle, 0),
            Value::Pointer(address) => address,
            _ if is_python && container.is_number() => return Err(RuntimeError::WrongType.into()),
            Value::Int(0) => return Err(RuntimeError::Null.into()),
            _ => return Err(container.to_type_error()),
        };
        let (length, kind) = match self.heap.get_array(base.space) {
            Some(array) => (array.length as i64, array.kind),
            // A Python instance with no `__getitem__` is indexed as a named tuple.
            None if is_python
                && let Object::Instance { fields, .. } = self.heap.get(base.space)
                && self.bytecode.find_symbol("__getitem__").is_none() =>
            {
                (fields.len() as i64, ArrayKind::Tuple)
            }
            None if matches!(container, Value::Object(_)) => {
                return self.resolve_entry_address(base.space, key, access_mode);
            }
            // A pointer to a single variable accepts only the index 0.
            None => return self.resolve_index(key, 0, 1, WatchTag::None).map(|_| base),
        };
        if let Value::Object(key_handle) = key {
            return match kind {
                ArrayKind::Numpy => self.resolve_numpy_address(container, key_handle, access_mode),
                ArrayKind::List => Err(RuntimeError::WrongType.into()),
                _ => Err(VmError::Unsupported),
            };
        }
        let watch_tag = self.heap.watch_tag(base.space);
        let index = self.resolve_index(key, base.index.into(), length, watch_tag)?;
        Ok(Address::new(base.space, index as usize))
    }

    /// Returns the address of NumPy's `matrix[i, j]`, where `key_handle` is the tuple `(i, j)`.
    fn resolve_numpy_address(
        &mut self,
        matrix: Value,
        key_handle: Handle,
        access_mode: AccessMode,
    ) -> VmResult<Address> {
        let keys = self.heap.get_array(key_handle).map(|tuple| &tuple.stored_items[..]);
        let Some(&[row_key, column_key]) = keys else { return Err(VmError::Unsupported) };
        if row_key.heap_handle().is_some() || column_key.heap_handle().is_some() {
            return Err(VmError::Unsupported);
        }
        let row = self.read_item(matrix, row_key)?;
        self.resolve_item_address(row, column_key, access_mode)
    }

    /// Returns the index `offset + key`, checked against `length`. In Python, a negative index
    /// counts from the end. `watch_tag` is the tag of the indexed object, for the error.
    #[inline]
    pub(in crate::interpreter) fn resolve_index(
        &mut self,
        key: Value,
        offset: i64,
        length: i64,
        watch_tag: WatchTag,
    ) -> VmResult<i64> {
        let index = match self.resolve_input(key) {
            Value::Float(float) => return Err(RuntimeError::FloatIndex(float).into()),
            key => key.as_int().ok_or_else(|| key.to_type_error())?.saturating_add(offset),
        };
        let is_from_end = index < 0 && self.language() == Language::Python;
        let absolute_index = if is_from_end { index + length } else { index };
        if !(0..length).contains(&absolute_index) {
            let is_watched = watch_tag != WatchTag::None;
            return Err(RuntimeError::OutOfRange { index, length, is_watched }.into());
        }
        Ok(absolute_index)
    }

    /// Returns the address of the value for `key` in the dictionary `handle`. A C++ map inserts a
    /// missing key in either `access_mode`.
    pub fn resolve_entry_address(
        &mut self,
        handle: Handle,
        key: Value,
        access_mode: AccessMode,
    ) -> VmResult<Address> {
        let key = self.resolve_input(key);
        let dictionary_key = self.build_dictionary_key(key)?;
        let Object::Dictionary(dictionary) = self.heap.get(handle) else {
            return Err(VmError::Unsupported);
        };
        if let Some(&entry_index) = dictionary.entry_indices.get(&dictionary_key) {
            return Ok(Address::new(handle, entry_index));
        }
        let value = match (dictionary.default_value, access_mode) {
            (Some(default_value), _) => self.heap.deep_copy_value(default_value)?,
            (None, AccessMode::Write) => Value::Null,
            (None, AccessMode::Read) => return Err(RuntimeError::NoKey.into()),
        };
        self.heap.reserve_bytes(DICTIONARY_ENTRY_BYTES)?;
        let Object::Dictionary(dictionary) = self.heap.get_mut(handle) else {
            return Err(VmError::Unsupported);
        };
        let entry_index = dictionary.entries.len();
        dictionary.entry_indices.insert(dictionary_key, entry_index);
        dictionary.entries.push(DictionaryEntry { key, value });
        Ok(Address::new(handle, entry_index))
    }

    /// Returns the address of the value for `key` in the dictionary `handle`, or `None` if the key
    /// is missing.
    pub(in crate::interpreter) fn find_entry(
        &mut self,
        handle: Handle,
        key: Value,
    ) -> VmResult<Option<Address>> {
        let dictionary_key = self.build_dictionary_key(key)?;
        let Object::Dictionary(dictionary) = self.heap.get(handle) else {
            return Err(VmError::Unsupported);
        };
        let entry_index = dictionary.entry_indices.get(&dictionary_key);
        Ok(entry_index.map(|&index| Address::new(handle, index)))
    }

    /// Converts `value` to a key. Fails unless it is null, a string, an integer or a short tuple.
    pub(in crate::interpreter) fn build_dictionary_key(
        &mut self,
        value: Value,
    ) -> VmResult<DictionaryKey> {
        self.build_key_at_depth(value, 0)
    }

    /// Converts `value`, which is nested in `depth` tuples, to a key.
    fn build_key_at_depth(&mut self, value: Value, depth: usize) -> VmResult<DictionaryKey> {
        match self.resolve_input(value) {
            Value::Null => Ok(DictionaryKey::Null),
            Value::Str(symbol) => Ok(DictionaryKey::Str(symbol)),
            Value::Object(handle)
                if depth < MAX_KEY_DEPTH
                    && let Some(tuple) = self.heap.get_array(handle)
                    && tuple.length <= MAX_KEY_TUPLE_LENGTH =>
            {
                let mut keys = Vec::with_capacity(tuple.length);
                for item in self.collect_items(value)? {
                    keys.push(self.build_key_at_depth(item, depth + 1)?);
                }
                Ok(DictionaryKey::Tuple(keys))
            }
            value => value.to_exact_int().map(DictionaryKey::Int).ok_or(value.to_type_error()),
        }
    }
}
