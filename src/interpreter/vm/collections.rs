//! Creating, extending, searching and iterating over collections.

use std::cmp::Ordering;

use super::fuel::FUEL_PER_STORED_ITEM;
use super::indexing::AccessMode;
use super::state::Vm;
use crate::interpreter::Language;
use crate::interpreter::ast::{BinaryOperator, BindingMode, CollectionKind, NumericType};
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::limits::{MAX_COLLECTED_BYTES, MAX_SEQUENCE_LENGTH};
use crate::interpreter::object::{ArrayKind, ArrayObject, Dictionary, DictionaryEntry, Object};
use crate::interpreter::value::{Address, Handle, Value};

impl Vm {
    /// Returns the length of `value`, or `None` if it is not an array, a dictionary or a range.
    pub fn collection_len(&self, value: Value) -> Option<usize> {
        let Value::Object(handle) = value else { return None };
        match self.heap.get(handle) {
            Object::Array(array) => Some(array.length),
            Object::Dictionary(dictionary) => Some(dictionary.entry_indices.len()),
            Object::Range { length, .. } => Some(*length as usize),
            Object::Instance { .. } => None,
        }
    }

    /// Returns the items that a loop over `iterable` visits. A C++ map yields pairs, and any other
    /// dictionary yields its keys.
    pub(in crate::interpreter) fn collect_items(
        &mut self,
        iterable: Value,
    ) -> VmResult<Vec<Value>> {
        if iterable.is_number() {
            return Err(RuntimeError::WrongType.into());
        }
        let (Value::Object(handle), Some(length)) = (iterable, self.collection_len(iterable))
        else {
            return Err(iterable.to_type_error());
        };
        self.consume_fuel(length)?;
        if length > MAX_COLLECTED_BYTES / size_of::<Value>() {
            return Err(RuntimeError::TooMuchMemory.into());
        }
        match self.heap.get(handle) {
            &Object::Range { start, length, step } => {
                Ok((0..length).map(|index| Value::Int(start + index * step)).collect())
            }
            Object::Dictionary(dictionary) => {
                let yields_pairs = !dictionary.is_set && self.language() == Language::C;
                let entries = self.collect_entries(handle)?.into_iter();
                if yields_pairs {
                    self.allocate_pairs(entries.map(|entry| [entry.key, entry.value]))
                } else {
                    Ok(entries.map(|entry| entry.key).collect())
                }
            }
            _ => (0..length).map(|index| self.read_value(Address::new(handle, index))).collect(),
        }
    }

    /// Returns the entries of the dictionary `handle` in iteration order: by insertion for a Python
    /// `dict`, and by key in C++. Fails for a hash table, whose order is unspecified.
    pub(in crate::interpreter) fn collect_entries(
        &mut self,
        handle: Handle,
    ) -> VmResult<Vec<DictionaryEntry>> {
        let Object::Dictionary(dictionary) = self.heap.get(handle) else {
            return Err(VmError::Unsupported);
        };
        let mut indices: Vec<usize> = dictionary.entry_indices.values().copied().collect();
        match self.language() {
            Language::Python if !dictionary.is_set => indices.sort_unstable(),
            Language::C => {}
            _ if indices.len() < 2 => {}
            _ => return Err(VmError::Unsupported),
        }
        let entries: Vec<DictionaryEntry> =
            indices.into_iter().map(|index| dictionary.entries[index]).collect();
        self.consume_fuel(entries.len())?;
        Ok(entries)
    }

    /// Allocates a tuple for each of `pairs`.
    pub(in crate::interpreter) fn allocate_pairs(
        &mut self,
        pairs: impl Iterator<Item = [Value; 2]>,
    ) -> VmResult<Vec<Value>> {
        pairs.map(|pair| self.heap.allocate_array(ArrayKind::Tuple, pair.to_vec())).collect()
    }

    /// Returns the next item of a loop, or `None` at its end. The stack has the iterable at
    /// `stack_index`, followed by the index of that item.
    pub(super) fn advance_iterator(
        &mut self,
        stack_index: usize,
        binding_mode: BindingMode,
    ) -> VmResult<Option<Value>> {
        let iterable = self.stack[stack_index];
        let item_index = self.stack[stack_index + 1].as_int().unwrap_or(0);
        self.stack[stack_index + 1] = Value::Int(item_index + 1);
        match iterable {
            Value::Object(handle)
                if let &Object::Range { start, length, step } = self.heap.get(handle) =>
            {
                if item_index >= length {
                    return Ok(None);
                }
                Ok(Some(Value::Int(start + item_index * step)))
            }
            Value::Object(handle) if let Some(array) = self.heap.get_array(handle) => {
                let address = Address::new(handle, item_index as usize);
                if item_index as usize >= array.length {
                    Ok(None)
                } else if binding_mode == BindingMode::Reference {
                    Ok(Some(Value::Reference(address)))
                } else {
                    self.read_value(address).map(Some)
                }
            }
            // Any other iterable is replaced with a tuple of its items in the first iteration.
            _ => {
                let items = self.collect_items(iterable)?;
                self.stack[stack_index] = self.heap.allocate_array(ArrayKind::Tuple, items)?;
                self.stack[stack_index + 1] = Value::Int(0);
                self.advance_iterator(stack_index, binding_mode)
            }
        }
    }

    /// Replaces the top value with its `item_count` items or fields, the first on top.
    pub(super) fn unpack_sequence(&mut self, item_count: usize) -> VmResult<()> {
        let items = match self.pop_value() {
            Value::Unknown { .. } => (0..item_count).map(|_| self.create_unknown()).collect(),
            Value::Object(handle)
                if let instance @ Object::Instance { .. } = self.heap.get(handle) =>
            {
                instance.collect_values()
            }
            Value::Null => return Err(RuntimeError::WrongType.into()),
            iterable => self.collect_items(iterable)?,
        };
        if items.len() != item_count {
            return Err(RuntimeError::WrongType.into());
        }
        self.stack.extend(items.into_iter().rev());
        Ok(())
    }

    /// Allocates a collection of `values`. For a dictionary, they are alternating keys and values.
    pub(in crate::interpreter) fn build_collection(
        &mut self,
        kind: CollectionKind,
        values: Vec<Value>,
    ) -> VmResult<Value> {
        let values_per_element = match kind {
            CollectionKind::List => return self.heap.allocate_array(ArrayKind::List, values),
            CollectionKind::Tuple | CollectionKind::InitializerList => {
                return self.heap.allocate_array(ArrayKind::Tuple, values);
            }
            CollectionKind::Set => 1,
            CollectionKind::Dict => 2,
        };
        let dictionary =
            Dictionary { is_set: kind == CollectionKind::Set, ..Dictionary::default() };
        let collection = Value::Object(self.heap.allocate_object(Object::Dictionary(dictionary))?);
        for element in values.chunks(values_per_element) {
            self.add_to_collection(collection, element)?;
        }
        Ok(collection)
    }

    /// Adds `element` to `collection`: one item to a list or a set, or a key and a value to a
    /// dictionary.
    pub(in crate::interpreter) fn add_to_collection(
        &mut self,
        collection: Value,
        element: &[Value],
    ) -> VmResult<()> {
        let (Value::Object(handle), Some(&item)) = (collection, element.first()) else {
            return Err(collection.to_type_error());
        };
        if self.heap.get_array(handle).is_none() {
            let address = self.resolve_entry_address(handle, item, AccessMode::Write)?;
            return self.write_value(address, element.get(1).copied().unwrap_or(Value::Null));
        }
        let item = if self.language() == Language::C { self.pass_by_value(item)? } else { item };
        self.release_reserve_fuel(FUEL_PER_STORED_ITEM);
        // A growing `Vec` can have twice the capacity that it needs.
        self.heap.reserve_bytes(2 * size_of::<Value>())?;
        let array = self.materialize_array(handle)?;
        array.stored_items.push(item.convert_to_type(array.element_type));
        array.length += 1;
        Ok(())
    }

    /// Stores every item of the array `handle` and returns it for a bulk update. Fails if the array
    /// is watched, because such an update cannot be reported as single writes.
    pub(in crate::interpreter) fn materialize_array(
        &mut self,
        handle: Handle,
    ) -> VmResult<&mut ArrayObject> {
        if self.heap.is_watched(handle) {
            return Err(VmError::Unsupported);
        }
        let length = self.heap.get_array(handle).map_or(0, |array| array.length);
        self.heap.materialize_items(handle, length)?;
        self.heap.get_array_mut(handle)
    }

    /// Allocates an array of `length` copies of `fill_value`.
    pub fn allocate_array(
        &mut self,
        kind: ArrayKind,
        element_type: NumericType,
        length: Value,
        fill_value: Value,
    ) -> VmResult<Value> {
        let length = self.validate_length(length)?;
        let array = ArrayObject::with_fill_value(kind, element_type, length, fill_value);
        self.heap.allocate_object(Object::Array(array)).map(Value::Object)
    }

    /// Converts `length` to an integer. Fails unless it is in `0..MAX_SEQUENCE_LENGTH`.
    pub(in crate::interpreter) fn validate_length(&mut self, length: Value) -> VmResult<usize> {
        match self.coerce_to_integer(length)? {
            ..0 => Err(RuntimeError::BadNumber.into()),
            MAX_SEQUENCE_LENGTH.. => Err(RuntimeError::TooMuchMemory.into()),
            length => Ok(length as usize),
        }
    }

    /// Returns Python's `sequence * repeat_count`, whose items alias those of `sequence`.
    pub(super) fn repeat_sequence(
        &mut self,
        kind: ArrayKind,
        sequence: Value,
        repeat_count: i64,
    ) -> VmResult<Value> {
        let items = self.collect_items(sequence)?;
        let repeat_count = repeat_count.clamp(0, MAX_SEQUENCE_LENGTH) as usize;
        if let [item] = items[..] {
            let mut array =
                ArrayObject::with_fill_value(kind, NumericType::Any, repeat_count, item);
            array.is_fill_copied = false;
            return self.heap.allocate_object(Object::Array(array)).map(Value::Object);
        }
        // The reservation fails before `repeat` can allocate too much native memory.
        let item_count = items.len().saturating_mul(repeat_count);
        self.heap.reserve_bytes(item_count.saturating_mul(size_of::<Value>()))?;
        self.heap.allocate_array(kind, items.repeat(repeat_count))
    }

    /// Returns the result of Python's `left += right`, which extends a list in place.
    pub(in crate::interpreter) fn add_in_place(
        &mut self,
        left: Value,
        right: Value,
    ) -> VmResult<Value> {
        if self.heap.get_array_kind(left) != Some(ArrayKind::List) {
            return self.apply_binary(BinaryOperator::Add, left, right);
        }
        for item in self.collect_items(right)? {
            self.add_to_collection(left, &[item])?;
        }
        Ok(left)
    }

    /// Returns whether `item` is a key, a substring or an item of `collection`.
    pub(in crate::interpreter) fn contains_item(
        &mut self,
        collection: Value,
        item: Value,
    ) -> VmResult<bool> {
        if let Value::Object(handle) = collection
            && matches!(self.heap.get(handle), Object::Dictionary(_))
        {
            return Ok(self.find_entry(handle, item)?.is_some());
        }
        if let (Value::Str(string), Value::Str(substring)) = (collection, item) {
            let text = self.bytecode.resolve_symbol(string);
            return Ok(text.contains(self.bytecode.resolve_symbol(substring)));
        }
        Ok(!self.find_item_indices(collection, item)?.is_empty())
    }

    /// Returns the indices of the items of `collection` that equal `item`.
    pub(in crate::interpreter) fn find_item_indices(
        &mut self,
        collection: Value,
        item: Value,
    ) -> VmResult<Vec<usize>> {
        let mut indices = Vec::new();
        for (index, candidate) in self.collect_items(collection)?.into_iter().enumerate() {
            if self.compare_values(item, candidate)? == Some(Ordering::Equal) {
                indices.push(index);
            }
        }
        Ok(indices)
    }
}
