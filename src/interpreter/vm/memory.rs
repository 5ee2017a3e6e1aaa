//! Reads and writes by address. This is where accesses are logged and watched writes are detected.

use super::event::{MemoryAccess, WatchedWrite};
use super::fuel::FUEL_PER_STORED_ITEM;
use super::state::Vm;
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::heap::WatchTag;
use crate::interpreter::limits::MAX_LOGGED_ACCESSES;
use crate::interpreter::object::{ArrayKind, Object};
use crate::interpreter::value::{Address, GLOBAL_SPACE, STACK_SPACE, Value};

impl Vm {
    /// Returns the address that `address` aliases, or `address` if it holds no reference.
    ///
    /// A chain has at most two links: a reference to a local that a closure has since captured.
    #[inline]
    pub(super) fn resolve_alias(&self, address: Address) -> Address {
        let follow_reference = |address: Address| match self.stack.get(address.index as usize) {
            Some(&Value::Reference(target)) if address.space == STACK_SPACE => target,
            _ => address,
        };
        follow_reference(follow_reference(address))
    }

    /// Returns the value at `address` with no side effect. An item that is not stored yet yields
    /// the fill value, and an invalid address yields [`Value::Unset`].
    #[inline]
    pub fn peek_value(&self, address: Address) -> Value {
        let address = self.resolve_alias(address);
        let index = address.index as usize;
        let value = match address.space {
            STACK_SPACE => self.stack.get(index).copied(),
            GLOBAL_SPACE => self.globals.get(index).copied(),
            handle => self.heap.get(handle).get_value(index),
        };
        match value {
            None | Some(Value::Reference(_)) => Value::Unset,
            Some(value) => value,
        }
    }

    /// Reads the value at `address` as the program does. An unset value is an error, except during
    /// the setup, where it yields an unknown value.
    pub fn read_value(&mut self, address: Address) -> VmResult<Value> {
        let address = self.resolve_alias(address);
        let index = address.index as usize;
        if let Some(array) = self.heap.get_array(address.space)
            && array.is_fill_copied
            && (array.stored_items.len()..array.length).contains(&index)
        {
            self.heap.materialize_items(address.space, index + 1)?;
        }
        let value = self.peek_value(address);
        if self.heap.watch_tag(address.space) == WatchTag::RowArray
            && let Some(row_handle) = value.heap_handle()
            && row_handle != address.space
        {
            self.heap.set_watch_tag(row_handle, WatchTag::Row(address.index));
        }
        let op_index = self.current_op;
        self.log_access(MemoryAccess { op_index, address, value, is_write: false });
        match value {
            Value::Unset if self.is_in_setup() => Ok(self.create_unknown()),
            Value::Unset => Err(RuntimeError::Unset.into()),
            _ => Ok(value),
        }
    }

    /// Writes `value` to `address` as the program does.
    pub fn write_value(&mut self, address: Address, mut value: Value) -> VmResult<()> {
        let address = self.resolve_alias(address);
        let index = address.index as usize;
        match address.space {
            STACK_SPACE => *self.stack.get_mut(index).ok_or(RuntimeError::Null)? = value,
            GLOBAL_SPACE => *self.globals.get_mut(index).ok_or(RuntimeError::Null)? = value,
            _ => value = self.write_heap_value(address, value)?,
        }
        let op_index = self.current_op;
        self.log_access(MemoryAccess { op_index, address, value, is_write: true });
        Ok(())
    }

    /// Writes `value` to the heap `address`. Returns it as converted to the element type.
    #[inline]
    fn write_heap_value(&mut self, address: Address, mut value: Value) -> VmResult<Value> {
        let handle = address.space;
        let index = address.index as usize;
        if let Some(array) = self.heap.get_array(handle) {
            value = value.convert_to_type(array.element_type);
            if index >= array.length {
                return Err(RuntimeError::Null.into());
            }
            // Writing the fill value stores nothing, so clearing a large array takes no memory.
            if index >= array.stored_items.len()
                && (value != array.fill_value || array.is_fill_copied)
            {
                self.heap.materialize_items(handle, index + 1)?;
            }
        }
        self.release_reserve_fuel(FUEL_PER_STORED_ITEM);
        self.pending_write = self.detect_watched_write(address, value)?;
        if let Some(stored_value) = self.heap.get_mut(handle).get_stored_value_mut(index) {
            *stored_value = value;
        }
        Ok(value)
    }

    /// Exchanges the values at two addresses. If either is watched, a watched write is pending.
    pub(in crate::interpreter) fn swap_values(
        &mut self,
        first_address: Address,
        second_address: Address,
    ) -> VmResult<()> {
        let first_value = self.read_value(first_address)?;
        let second_value = self.read_value(second_address)?;
        self.write_value(first_address, second_value)?;
        let first_write = self.pending_write;
        self.write_value(second_address, first_value)?;
        self.pending_write = self.pending_write.or(first_write);
        Ok(())
    }

    /// Fails if a watched write is pending. An operation that writes several values calls this,
    /// because a step can report only one write.
    pub(in crate::interpreter) fn reject_watched_write(&self) -> VmResult<()> {
        if self.pending_write.is_some() { Err(VmError::Unsupported) } else { Ok(()) }
    }

    #[inline(always)]
    fn log_access(&mut self, access: MemoryAccess) {
        if let Some(access_log) = &mut self.access_log
            && access_log.len() < MAX_LOGGED_ACCESSES
        {
            access_log.push(access);
        }
    }

    /// Describes the write of `value` to the heap `address`, or returns `None` if its object is not
    /// watched. Fails if the address has no pair of indices.
    #[inline]
    fn detect_watched_write(
        &self,
        address: Address,
        value: Value,
    ) -> VmResult<Option<WatchedWrite>> {
        let index = i64::from(address.index);
        let watch_tag = self.heap.watch_tag(address.space);
        let indices = match watch_tag {
            WatchTag::None => return Ok(None),
            WatchTag::RowArray => return Err(VmError::Unsupported),
            WatchTag::Row(row_index) => [row_index.into(), index],
            WatchTag::FlatArray(row_length) => {
                [index / i64::from(row_length), index % i64::from(row_length)]
            }
            WatchTag::PairDictionary => {
                self.decode_pair_key(address).ok_or(VmError::Unsupported)?
            }
        };
        Ok(Some(WatchedWrite { watch_tag, indices, value }))
    }

    /// Returns the key of the dictionary entry at the heap `address` if it is a pair of integers.
    pub fn decode_pair_key(&self, address: Address) -> Option<[i64; 2]> {
        let Object::Dictionary(dictionary) = self.heap.get(address.space) else { return None };
        let key = dictionary.entries.get(address.index as usize)?.key;
        match self.heap.resolve_array(key)?.stored_items[..] {
            [row, column] => Some([row.to_exact_int()?, column.to_exact_int()?]),
            _ => None,
        }
    }

    /// Returns `value` as C passes it: an array decays to a pointer, and any other object is copied.
    pub(in crate::interpreter) fn pass_by_value(&mut self, value: Value) -> VmResult<Value> {
        match value {
            Value::Object(handle) if self.heap.get_array_kind(value) == Some(ArrayKind::Array) => {
                Ok(Value::Pointer(Address::new(handle, 0)))
            }
            _ => self.heap.deep_copy_value(value),
        }
    }
}
