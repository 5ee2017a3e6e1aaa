//! Values for display: independent of the heap, and truncated where they are long.

use super::Language;
use super::limits::{MAX_DISPLAYED_CHARS, MAX_DISPLAYED_ITEMS, MAX_INLINE_ITEMS};
use super::object::{ArrayKind, ArrayObject, Dictionary, Object};
use super::value::{Symbol, Value};
use super::vm::Vm;

/// A copy of a [`Value`] that can be displayed without the VM.
#[derive(Clone, Debug, PartialEq)]
pub enum ValueSnapshot {
    Int(i64),
    Float(f64),
    Bool(bool),
    Null,
    Str(String),
    Sequence {
        items: Vec<ValueSnapshot>,
        is_tuple: bool,
    },
    /// The fields of an instance or the entries of a dictionary, by name or formatted key.
    Fields(Vec<(String, ValueSnapshot)>),
    Unset,
    Unknown,
    /// Omitted content: a function, a deeply nested object or the rest of a long sequence.
    Elided,
}

impl ValueSnapshot {
    /// Copies `value` from `vm` for inline display. An object is elided unless it is small and flat.
    pub fn from_value(value: Value, vm: &Vm) -> Self {
        Self::with_depth(value, vm, 0)
    }

    /// Copies `value` from `vm`, expanding `depth` levels of objects. Objects at the level after
    /// those are shown inline.
    pub(super) fn with_depth(value: Value, vm: &Vm, depth: usize) -> Self {
        match value {
            Value::Int(integer) => Self::Int(integer),
            Value::Float(float) => Self::Float(float),
            Value::Bool(boolean) => Self::Bool(boolean),
            Value::Null => Self::Null,
            Value::Unset => Self::Unset,
            Value::Unknown { .. } => Self::Unknown,
            Value::Str(symbol) => {
                let text = vm.bytecode().resolve_symbol(symbol);
                Self::Str(text.chars().take(MAX_DISPLAYED_CHARS).collect())
            }
            Value::Object(handle) => Self::from_object(vm.heap().get(handle), 0, vm, depth),
            Value::Pointer(address) if let Some(handle) = value.heap_handle() => {
                let start_index = address.index.max(0) as usize;
                Self::from_object(vm.heap().get(handle), start_index, vm, depth)
            }
            _ => Self::Elided,
        }
    }

    /// Copies `object`. An array is copied from `start_index` on.
    fn from_object(object: &Object, start_index: usize, vm: &Vm, depth: usize) -> Self {
        if depth == 0 && !is_shown_inline(object) {
            return Self::Elided;
        }
        match object {
            Object::Array(array) => Self::from_array(array, start_index, vm, depth),
            Object::Instance { fields, .. } => Self::from_fields(fields, vm, depth),
            Object::Dictionary(dictionary) => Self::from_dictionary(dictionary, vm, depth),
            Object::Range { .. } => Self::Elided,
        }
    }

    fn from_array(array: &ArrayObject, start_index: usize, vm: &Vm, depth: usize) -> Self {
        let mut items: Vec<Self> = (start_index..array.length)
            .take(MAX_DISPLAYED_ITEMS)
            .map(|index| Self::from_child(array.get(index), vm, depth))
            .collect();
        if array.length > start_index + MAX_DISPLAYED_ITEMS {
            items.push(Self::Elided);
        }
        Self::Sequence { items, is_tuple: array.kind == ArrayKind::Tuple }
    }

    fn from_fields(fields: &[(Symbol, Value)], vm: &Vm, depth: usize) -> Self {
        let mut snapshots = Vec::new();
        for &(symbol, value) in fields.iter().take(MAX_DISPLAYED_ITEMS) {
            let name = vm.bytecode().resolve_symbol(symbol).to_owned();
            snapshots.push((name, Self::from_child(value, vm, depth)));
        }
        Self::Fields(snapshots)
    }

    fn from_dictionary(dictionary: &Dictionary, vm: &Vm, depth: usize) -> Self {
        let mut snapshots = Vec::new();
        for &index in dictionary.entry_indices.values().take(MAX_DISPLAYED_ITEMS) {
            let entry = dictionary.entries[index];
            let key = Self::from_value(entry.key, vm).format_value(vm.language());
            snapshots.push((key, Self::from_child(entry.value, vm, depth)));
        }
        Self::Fields(snapshots)
    }

    /// Copies `value`, which belongs to an object that is copied with `parent_depth`.
    fn from_child(value: Value, vm: &Vm, parent_depth: usize) -> Self {
        if parent_depth == 0 && value.heap_handle().is_some() {
            return Self::Elided;
        }
        Self::with_depth(value, vm, parent_depth.saturating_sub(1))
    }

    /// Formats the snapshot on one line, with the literals of `language`.
    pub fn format_value(&self, language: Language) -> String {
        let is_python = language == Language::Python;
        match self {
            Self::Int(integer) => integer.to_string(),
            Self::Float(float) => format!("{float:?}"),
            Self::Str(text) => format!("\"{text}\""),
            Self::Bool(true) if is_python => "True".to_owned(),
            Self::Bool(false) if is_python => "False".to_owned(),
            Self::Bool(boolean) => boolean.to_string(),
            Self::Null if is_python => "None".to_owned(),
            Self::Null => "null".to_owned(),
            Self::Sequence { items, is_tuple } => {
                let texts: Vec<String> =
                    items.iter().map(|item| item.format_value(language)).collect();
                let list = texts.join(", ");
                if *is_tuple { format!("({list})") } else { format!("[{list}]") }
            }
            Self::Fields(fields) => {
                let texts: Vec<String> = fields
                    .iter()
                    .map(|(name, value)| format!("{name}={}", value.format_value(language)))
                    .collect();
                format!("{{{}}}", texts.join(", "))
            }
            Self::Unset | Self::Unknown => "?".to_owned(),
            Self::Elided => "…".to_owned(),
        }
    }
}

/// Returns whether `object` is small enough to be shown as one value of a stack frame.
fn is_shown_inline(object: &Object) -> bool {
    match object {
        Object::Array(array) => {
            array.length <= MAX_INLINE_ITEMS && array.get(0).heap_handle().is_none()
        }
        Object::Instance { fields, .. } => fields.len() <= MAX_INLINE_ITEMS,
        Object::Dictionary(_) | Object::Range { .. } => false,
    }
}
