//! The methods of lists, vectors, maps and sets.

use BuiltinMethod::*;
use strum::EnumString;

use super::memory;
use crate::interpreter::Language;
use crate::interpreter::ast::CollectionKind;
use crate::interpreter::error::{RuntimeError, VmError, VmResult};
use crate::interpreter::heap::WatchTag;
use crate::interpreter::object::{ArrayKind, Object};
use crate::interpreter::value::{Address, Handle, Symbol, Value};
use crate::interpreter::vm::Vm;

/// The number of items that a linear-time method moves for one unit of fuel.
const ITEMS_PER_FUEL_UNIT: usize = 8;

/// Methods that are not implemented, but are known not to modify their receiver.
const UNIMPLEMENTED_READ_ONLY_METHODS: [&str; 13] = [
    "toString",
    "stream",
    "sum",
    "max",
    "min",
    "any",
    "all",
    "mean",
    "reshape",
    "flatten",
    "transpose",
    "ravel",
    "tobytes",
];

/// A method that the interpreter implements. The strum names are its names in source code.
#[derive(Clone, Copy, PartialEq, PartialOrd, EnumString)]
#[strum(serialize_all = "snake_case")]
enum BuiltinMethod {
    // The methods that modify their receiver. They must precede `Size`.
    #[strum(
        serialize = "append",
        serialize = "push_back",
        serialize = "emplace_back",
        serialize = "add"
    )]
    Append,
    #[strum(serialize = "set", serialize = "put")]
    Put,
    Extend,
    Insert,
    Pop,
    PopBack,
    Remove,
    Clear,
    Resize,
    Assign,
    Fill,
    Reverse,
    // The read-only methods.
    #[strum(serialize = "size", serialize = "length")]
    Size,
    #[strum(serialize = "empty", serialize = "isEmpty")]
    Empty,
    #[strum(serialize = "contains", serialize = "containsKey")]
    Contains,
    #[strum(serialize = "copy", serialize = "clone")]
    ShallowCopy,
    #[strum(serialize = "astype", serialize = "tolist")]
    Convert,
    Get,
    At,
    Front,
    Back,
    Begin,
    End,
    Reserve,
    Index,
    Count,
    Items,
    Keys,
    Values,
    BitLength,
}

impl BuiltinMethod {
    fn is_mutating(self) -> bool {
        self < Size
    }
}

/// Returns whether a method called `name` is implemented.
pub fn is_builtin_method(name: &str) -> bool {
    name.parse::<BuiltinMethod>().is_ok()
}

/// Returns whether the method `name` is implemented and modifies its receiver.
pub fn is_mutating_method(name: &str) -> bool {
    name.parse().is_ok_and(BuiltinMethod::is_mutating)
}

/// Returns whether the method `name` is known not to modify its receiver.
pub fn is_read_only_method(name: &str) -> bool {
    match name.parse::<BuiltinMethod>() {
        Ok(method) => !method.is_mutating(),
        Err(_) => UNIMPLEMENTED_READ_ONLY_METHODS.contains(&name),
    }
}

/// Calls the method `name` of `receiver`, which is not a class instance. During the setup, an
/// unsupported call that may modify `receiver` makes its elements unknown.
pub fn call_builtin_method(
    vm: &mut Vm,
    name: Symbol,
    receiver: Value,
    arguments: &[Value],
) -> VmResult<Value> {
    let method = vm.bytecode().resolve_symbol(name).parse::<BuiltinMethod>();
    let result = match (receiver, method) {
        (Value::Int(integer), Ok(BitLength)) => {
            Ok(Value::Int(integer.unsigned_abs().bit_width().into()))
        }
        (Value::Object(handle), Ok(method)) if method.is_mutating() => {
            call_mutating_method(vm, method, handle, arguments)
        }
        (Value::Object(handle), Ok(method)) => call_read_only_method(vm, method, handle, arguments),
        _ => Err(receiver.to_type_error()),
    };
    if result == Err(VmError::Unsupported)
        && !is_read_only_method(vm.bytecode().resolve_symbol(name))
    {
        vm.invalidate_elements(receiver)?;
    }
    result
}

/// Calls the read-only `method` of the collection `handle`.
fn call_read_only_method(
    vm: &mut Vm,
    method: BuiltinMethod,
    handle: Handle,
    arguments: &[Value],
) -> VmResult<Value> {
    let receiver = Value::Object(handle);
    let length = vm.collection_len(receiver).unwrap_or(0);
    let array_kind = vm.heap().get_array_kind(receiver);
    let is_array = array_kind.is_some();
    Ok(match (method, arguments) {
        (Size, []) => Value::Int(length as i64),
        (Empty, []) => Value::Bool(length == 0),
        (Get, &[key, ..]) if !is_array => match vm.find_entry(handle, key)? {
            Some(address) => vm.read_value(address)?,
            None => arguments.get(1).copied().unwrap_or(Value::Null),
        },
        (Get | At, &[key]) => vm.read_item(receiver, key)?,
        (Front, []) if is_array => vm.read_item(receiver, Value::Int(0))?,
        (Back, []) if is_array => vm.read_item(receiver, Value::Int(length as i64 - 1))?,
        (Begin, []) if is_array => Value::Pointer(Address::new(handle, 0)),
        (End, []) if is_array => Value::Pointer(Address::new(handle, length)),
        (Reserve, _) => Value::Null,
        (Contains, &[item]) => Value::Bool(vm.contains_item(receiver, item)?),
        (Count, &[item]) if !is_array => Value::Int(vm.contains_item(receiver, item)?.into()),
        (Count, &[item]) => Value::Int(vm.find_item_indices(receiver, item)?.len() as i64),
        (Index, &[item]) => find_first_index(vm, receiver, item)?,
        // NumPy's `copy` also copies the rows, so it takes the next arm.
        (ShallowCopy, []) if array_kind != Some(ArrayKind::Numpy) => {
            let heap = vm.heap_mut();
            heap.materialize_items(handle, length)?;
            Value::Object(heap.allocate_object(heap.get(handle).clone())?)
        }
        (ShallowCopy | Convert, _) => vm.heap_mut().deep_copy_value(receiver)?,
        (Items | Keys | Values, []) => {
            let entries = vm.collect_entries(handle)?.into_iter();
            let items = match method {
                Keys => entries.map(|entry| entry.key).collect(),
                Values => entries.map(|entry| entry.value).collect(),
                _ => vm.allocate_pairs(entries.map(|entry| [entry.key, entry.value]))?,
            };
            vm.heap_mut().allocate_array(ArrayKind::List, items)?
        }
        _ => return Err(VmError::Unsupported),
    })
}

/// Calls the mutating `method` of the collection `handle`. Most such methods return null.
fn call_mutating_method(
    vm: &mut Vm,
    method: BuiltinMethod,
    handle: Handle,
    arguments: &[Value],
) -> VmResult<Value> {
    let receiver = Value::Object(handle);
    let length = vm.collection_len(receiver).unwrap_or(0);
    let is_array = vm.heap().get_array(handle).is_some();
    let is_set =
        matches!(vm.heap().get(handle), Object::Dictionary(dictionary) if dictionary.is_set);
    let language = vm.language();
    if !matches!(method, Append | Put | PopBack) {
        vm.consume_fuel(length / ITEMS_PER_FUEL_UNIT)?;
    }
    match (method, arguments) {
        // Java's `add` returns whether the collection changed.
        (Append, &[item]) if language == Language::Java => {
            vm.add_to_collection(receiver, &[item])?;
            return Ok(Value::Bool(vm.collection_len(receiver) > Some(length)));
        }
        (Append, &[item]) => vm.add_to_collection(receiver, &[item])?,
        // `emplace_back` constructs the item from its arguments.
        (Append, [_, _, ..]) if language == Language::C => {
            let item = vm.build_collection(CollectionKind::InitializerList, arguments.to_vec())?;
            vm.add_to_collection(receiver, &[item])?;
        }
        (Insert, &[item]) if is_set => vm.add_to_collection(receiver, &[item])?,
        (Insert, &[Value::Int(index @ 0..), item]) if language == Language::Python => {
            vm.add_to_collection(receiver, &[item])?;
            let items = &mut vm.materialize_array(handle)?.stored_items;
            items[length.min(index as usize)..].rotate_right(1);
        }
        (Put, &[key, value]) => vm.write_item(receiver, key, value)?,
        (Extend, &[iterable]) => _ = vm.add_in_place(receiver, iterable)?,
        (Fill, &[value]) => memory::fill_array(vm, receiver, value)?,
        (Remove, &[key]) if !is_array && !vm.heap().is_watched(handle) => {
            let dictionary_key = vm.build_dictionary_key(key)?;
            if let Object::Dictionary(dictionary) = vm.heap_mut().get_mut(handle) {
                dictionary.entry_indices.remove(&dictionary_key);
            }
        }
        (Pop | PopBack | Remove, _)
            if is_array && (language == Language::Python || method == PopBack) =>
        {
            let index = match (method, arguments.first()) {
                (Remove, Some(&item)) => find_first_index(vm, receiver, item)?,
                (_, Some(&index)) => index,
                (_, None) => Value::Int(length as i64 - 1),
            };
            let index = vm.resolve_index(index, 0, length as i64, WatchTag::None)?;
            let array = vm.materialize_array(handle)?;
            array.length -= 1;
            return Ok(array.stored_items.remove(index as usize));
        }
        (Reverse, []) => vm.materialize_array(handle)?.stored_items.reverse(),
        (Clear, []) => resize_array(vm, handle, Value::Int(0), None)?,
        (Resize, &[new_length, ..]) => {
            resize_array(vm, handle, new_length, arguments.get(1).copied())?;
        }
        (Assign, &[new_length, fill_value]) => {
            resize_array(vm, handle, Value::Int(0), None)?;
            resize_array(vm, handle, new_length, Some(fill_value))?;
        }
        _ => return Err(VmError::Unsupported),
    }
    Ok(Value::Null)
}

/// Returns the index of the first item of `collection` that equals `item`. Fails if there is none.
fn find_first_index(vm: &mut Vm, collection: Value, item: Value) -> VmResult<Value> {
    let indices = vm.find_item_indices(collection, item)?;
    let &first_index = indices.first().ok_or(RuntimeError::NoKey)?;
    Ok(Value::Int(first_index as i64))
}

/// Sets the length of the array `handle`. New items are copies of `fill_value`, or of the array's
/// current fill value if that is `None`.
fn resize_array(
    vm: &mut Vm,
    handle: Handle,
    length: Value,
    fill_value: Option<Value>,
) -> VmResult<()> {
    let length = vm.validate_length(length)?;
    let fill_value = fill_value.map(|value| vm.heap_mut().deep_copy_value(value)).transpose()?;
    let array = vm.materialize_array(handle)?;
    array.stored_items.truncate(length);
    array.length = length;
    if let Some(fill_value) = fill_value {
        array.fill_value = fill_value;
        array.is_fill_copied = matches!(fill_value, Value::Object(_));
    }
    Ok(())
}
