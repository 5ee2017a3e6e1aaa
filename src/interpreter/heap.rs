//! The garbage-collected heap. Clones share their objects, copy-on-write.

use std::rc::Rc;

use super::error::{RuntimeError, VmError, VmResult};
use super::limits::{MAX_HEAP_BYTES, MAX_VALUE_DEPTH};
use super::object::ArrayKind;
use super::object::{ArrayObject, Object};
use super::value::{Address, Handle, Value};

/// The minimum allocation between two garbage collections.
const GC_THRESHOLD_BYTES: usize = 1 << 20;

/// Marks an object whose writes the VM reports, and defines how an address maps to two indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WatchTag {
    /// The object is not watched.
    None,
    /// An array of rows. Reading a row from it tags that row, and replacing a row is unsupported.
    RowArray,
    /// A row, with the index at which it was last read. One object can be several aliased rows.
    Row(i32),
    /// A matrix in row-major order, with its row length.
    FlatArray(i32),
    /// A dictionary whose keys are pairs of indices.
    PairDictionary,
}

#[derive(Clone)]
struct HeapSlot {
    object: Rc<Object>,
    watch_tag: WatchTag,
}

impl HeapSlot {
    fn new(object: Object) -> Self {
        Self { object: Rc::new(object), watch_tag: WatchTag::None }
    }
}

/// The objects of one run, addressed by [`Handle`].
#[derive(Clone, Default)]
pub struct Heap {
    slots: Vec<HeapSlot>,
    free_handles: Vec<Handle>,
    allocated_bytes: usize,
    /// The size of the objects that survived the last garbage collection.
    live_bytes: usize,
}

impl Heap {
    /// Returns the estimated size of all objects, including garbage.
    pub fn allocated_bytes(&self) -> usize {
        self.allocated_bytes
    }

    /// Returns the number of slots, including vacant ones.
    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }

    /// Accounts for `byte_count` more bytes. Fails if the heap would exceed [`MAX_HEAP_BYTES`].
    pub(super) fn reserve_bytes(&mut self, byte_count: usize) -> VmResult<()> {
        if byte_count > MAX_HEAP_BYTES.saturating_sub(self.allocated_bytes) {
            return Err(RuntimeError::TooMuchMemory.into());
        }
        self.allocated_bytes += byte_count;
        Ok(())
    }

    /// Moves `object` to the heap and returns its handle.
    pub fn allocate_object(&mut self, object: Object) -> VmResult<Handle> {
        self.reserve_bytes(object.estimate_bytes())?;
        let slot = HeapSlot::new(object);
        if let Some(handle) = self.free_handles.pop() {
            self.slots[handle as usize] = slot;
            return Ok(handle);
        }
        self.slots.push(slot);
        Ok(self.slots.len() as Handle - 1)
    }

    /// Allocates an array of `items` and returns it as a value.
    pub fn allocate_array(&mut self, kind: ArrayKind, items: Vec<Value>) -> VmResult<Value> {
        let array = ArrayObject::from_items(kind, items);
        self.allocate_object(Object::Array(array)).map(Value::Object)
    }

    /// Stores `value` in a new one-item array, which outlives any frame, and returns its address.
    pub(super) fn box_value(&mut self, value: Value) -> VmResult<Address> {
        let array = ArrayObject::from_items(ArrayKind::Array, vec![value]);
        let handle = self.allocate_object(Object::Array(array))?;
        Ok(Address::new(handle, 0))
    }

    /// Returns the object at `handle`, which must be a heap handle.
    #[inline]
    pub fn get(&self, handle: Handle) -> &Object {
        &self.slots[handle as usize].object
    }

    /// Returns the object at `handle` for writing. It is copied first if a clone shares it.
    #[inline]
    pub(super) fn get_mut(&mut self, handle: Handle) -> &mut Object {
        Rc::make_mut(&mut self.slots[handle as usize].object)
    }

    /// Returns the array at `handle`, or `None` for any other object or address space.
    #[inline]
    pub fn get_array(&self, handle: Handle) -> Option<&ArrayObject> {
        match &*self.slots.get(handle as usize)?.object {
            Object::Array(array) => Some(array),
            _ => None,
        }
    }

    /// Returns the array that `value` is or points into.
    #[inline]
    pub(super) fn resolve_array(&self, value: Value) -> Option<&ArrayObject> {
        self.get_array(value.heap_handle()?)
    }

    /// Returns the kind of the array `value`, or `None` for any other value, including a pointer.
    pub(super) fn get_array_kind(&self, value: Value) -> Option<ArrayKind> {
        let Value::Object(handle) = value else { return None };
        self.get_array(handle).map(|array| array.kind)
    }

    /// Returns the array at `handle` for writing. Fails for any other object or address space.
    pub fn get_array_mut(&mut self, handle: Handle) -> VmResult<&mut ArrayObject> {
        let slot = self.slots.get_mut(handle as usize).ok_or(VmError::Unsupported)?;
        match Rc::make_mut(&mut slot.object) {
            Object::Array(array) => Ok(array),
            _ => Err(VmError::Unsupported),
        }
    }

    /// Returns the watch tag of `handle`. The stack and the globals have none.
    #[inline]
    pub fn watch_tag(&self, handle: Handle) -> WatchTag {
        self.slots.get(handle as usize).map_or(WatchTag::None, |slot| slot.watch_tag)
    }

    #[inline]
    pub(super) fn is_watched(&self, handle: Handle) -> bool {
        self.watch_tag(handle) != WatchTag::None
    }

    pub fn set_watch_tag(&mut self, handle: Handle, watch_tag: WatchTag) {
        self.slots[handle as usize].watch_tag = watch_tag;
    }

    /// Makes the array at `handle` store at least `item_count` items. Ignores any other object.
    pub fn materialize_items(&mut self, handle: Handle, item_count: usize) -> VmResult<()> {
        let Some(array) = self.get_array(handle) else { return Ok(()) };
        let ArrayObject { fill_value, is_fill_copied, .. } = *array;
        let missing_count = item_count.saturating_sub(array.stored_items.len());
        // A growing `Vec` can have twice the capacity that it needs.
        self.reserve_bytes(missing_count.saturating_mul(2 * size_of::<Value>()))?;
        for _ in 0..missing_count {
            let item = if is_fill_copied { self.deep_copy_value(fill_value)? } else { fill_value };
            self.get_array_mut(handle)?.stored_items.push(item);
        }
        Ok(())
    }

    /// Copies `value` and the objects nested in it. The targets of pointers are not copied.
    #[inline]
    pub(super) fn deep_copy_value(&mut self, value: Value) -> VmResult<Value> {
        self.copy_nested_value(value, 0)
    }

    /// Copies `value`, which is nested `depth` levels deep in the object that is being copied.
    fn copy_nested_value(&mut self, value: Value, depth: usize) -> VmResult<Value> {
        let Value::Object(handle) = value else { return Ok(value) };
        if depth > MAX_VALUE_DEPTH {
            return Err(VmError::Unsupported);
        }
        let copy_handle = self.allocate_object(self.get(handle).clone())?;
        // `copy` is moved out of its slot, because copying its children borrows the heap.
        let mut copy = std::mem::replace(self.get_mut(copy_handle), Object::VACANT);
        let mut index = 0;
        while let Some(child) = copy.get_stored_value_mut(index) {
            *child = self.copy_nested_value(*child, depth + 1)?;
            index += 1;
        }
        *self.get_mut(copy_handle) = copy;
        Ok(Value::Object(copy_handle))
    }

    /// Returns whether the heap has grown by [`GC_THRESHOLD_BYTES`] plus a quarter of its live size.
    #[inline]
    pub(super) fn should_collect_garbage(&self) -> bool {
        self.allocated_bytes > self.live_bytes + GC_THRESHOLD_BYTES + self.live_bytes / 4
    }

    /// Frees every object that is unreachable from `roots`.
    pub(super) fn collect_garbage(&mut self, roots: impl Iterator<Item = Value>) {
        let mut is_reachable = vec![false; self.slots.len()];
        let mut worklist: Vec<Handle> = roots.filter_map(Value::heap_handle).collect();
        let mut live_bytes = 0;
        while let Some(handle) = worklist.pop() {
            if is_reachable[handle as usize] {
                continue;
            }
            is_reachable[handle as usize] = true;
            let object = self.get(handle);
            live_bytes += object.estimate_bytes();
            worklist.extend(object.collect_values().into_iter().filter_map(Value::heap_handle));
        }
        self.live_bytes = live_bytes;
        self.allocated_bytes = live_bytes;
        self.free_unreachable_slots(&is_reachable);
    }

    /// Frees each slot whose entry in `is_reachable` is false.
    fn free_unreachable_slots(&mut self, is_reachable: &[bool]) {
        let last_live_index = is_reachable.iter().rposition(|&is_reachable| is_reachable);
        self.slots.truncate(last_live_index.map_or(0, |index| index + 1));
        // In descending order, so that the lowest handle is reused first.
        self.free_handles = (0..self.slots.len() as Handle)
            .rev()
            .filter(|&handle| !is_reachable[handle as usize])
            .collect();
        let vacant_slot = HeapSlot::new(Object::VACANT);
        for &handle in &self.free_handles {
            self.slots[handle as usize] = vacant_slot.clone();
        }
    }

    /// Estimates the memory that a clone would retain: the slot table, and the objects that no
    /// earlier clone shares.
    pub(super) fn estimate_unshared_bytes(&self) -> usize {
        let object_bytes: usize = self
            .slots
            .iter()
            .filter(|slot| Rc::strong_count(&slot.object) == 1)
            .map(|slot| slot.object.estimate_bytes())
            .sum();
        object_bytes + self.slots.len() * (size_of::<HeapSlot>() + size_of::<Handle>())
    }
}
