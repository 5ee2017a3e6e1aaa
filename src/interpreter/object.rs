//! The objects that are allocated on the heap: arrays, dictionaries, class instances and ranges.

use std::collections::BTreeMap;

use super::ast::NumericType;
use super::value::{Symbol, Value};

/// The estimated size of an object, excluding its values.
const OBJECT_OVERHEAD_BYTES: usize = 112;

/// The estimated size of a dictionary entry, including its node in the index.
pub(super) const DICTIONARY_ENTRY_BYTES: usize = 2 * OBJECT_OVERHEAD_BYTES;

/// The source-level type of an [`ArrayObject`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArrayKind {
    /// A growable array: a Python list, a `vector` or an `ArrayList`.
    List,
    Tuple,
    /// A built-in array of C or Java.
    Array,
    /// A `std::array`.
    StdArray,
    Numpy,
}

/// A lazily stored array. Every item after `stored_items` equals `fill_value`, so
/// `int a[2050][2050]` takes no memory until it is written.
#[derive(Clone, Debug)]
pub struct ArrayObject {
    pub kind: ArrayKind,
    pub element_type: NumericType,
    pub stored_items: Vec<Value>,
    pub length: usize,
    pub fill_value: Value,
    /// Whether each item is a deep copy of `fill_value`, which is made on first access.
    pub is_fill_copied: bool,
}

impl ArrayObject {
    /// Creates an array that stores all of `items`.
    pub fn from_items(kind: ArrayKind, items: Vec<Value>) -> Self {
        Self {
            kind,
            element_type: NumericType::Any,
            length: items.len(),
            stored_items: items,
            fill_value: Value::Unset,
            is_fill_copied: false,
        }
    }

    /// Creates an array of `length` copies of `fill_value`, none of which is stored yet.
    pub fn with_fill_value(
        kind: ArrayKind,
        element_type: NumericType,
        length: usize,
        fill_value: Value,
    ) -> Self {
        Self {
            kind,
            element_type,
            length,
            stored_items: Vec::new(),
            fill_value: fill_value.convert_to_type(element_type),
            is_fill_copied: matches!(fill_value, Value::Object(_)),
        }
    }

    /// Returns the item at `index`, or the fill value if it is not stored. It does not check bounds.
    pub fn get(&self, index: usize) -> Value {
        self.stored_items.get(index).copied().unwrap_or(self.fill_value)
    }
}

/// A dictionary key in a form that is ordered and independent of the heap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DictionaryKey {
    Null,
    Int(i64),
    Str(Symbol),
    Tuple(Vec<DictionaryKey>),
}

/// A key and its value.
#[derive(Clone, Copy, Debug)]
pub struct DictionaryEntry {
    pub key: Value,
    pub value: Value,
}

/// A dictionary, a map or a set.
#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    /// The index in `entries` of each key that is present.
    pub entry_indices: BTreeMap<DictionaryKey, usize>,
    /// The entries in insertion order. A removed entry stays here, so that addresses are stable.
    pub entries: Vec<DictionaryEntry>,
    pub is_set: bool,
    /// The value that a C++ map inserts for a missing key.
    pub default_value: Option<Value>,
}

/// An object on the heap.
#[derive(Clone, Debug)]
pub enum Object {
    Array(ArrayObject),
    Dictionary(Dictionary),
    Instance { class_index: usize, fields: Vec<(Symbol, Value)> },
    Range { start: i64, length: i64, step: i64 },
}

impl Object {
    /// The placeholder in a heap slot that holds no object.
    pub(super) const VACANT: Self = Self::Range { start: 0, length: 0, step: 0 };

    /// Returns every value that the object refers to: first the stored values in address order,
    /// then any keys, fill value and default value.
    pub fn collect_values(&self) -> Vec<Value> {
        match self {
            Self::Array(array) => {
                array.stored_items.iter().copied().chain([array.fill_value]).collect()
            }
            Self::Dictionary(dictionary) => {
                let values = dictionary.entries.iter().map(|entry| entry.value);
                let keys = dictionary.entries.iter().map(|entry| entry.key);
                values.chain(keys).chain(dictionary.default_value).collect()
            }
            Self::Instance { fields, .. } => fields.iter().map(|&(_, value)| value).collect(),
            Self::Range { .. } => Vec::new(),
        }
    }

    /// Returns the value of the field `name`, or `None` unless this is an instance that has it.
    pub fn get_field(&self, name: Symbol) -> Option<Value> {
        let Self::Instance { fields, .. } = self else { return None };
        fields.iter().find(|&&(field_name, _)| field_name == name).map(|&(_, value)| value)
    }

    /// Returns the item, entry value or field at `index`, or `None` if `index` is out of range.
    #[inline]
    pub(super) fn get_value(&self, index: usize) -> Option<Value> {
        match self {
            Self::Array(array) if index < array.length => Some(array.get(index)),
            Self::Dictionary(dictionary) => dictionary.entries.get(index).map(|entry| entry.value),
            Self::Instance { fields, .. } => fields.get(index).map(|&(_, value)| value),
            Self::Array(_) | Self::Range { .. } => None,
        }
    }

    /// Returns the item, entry value or field at `index`, or `None` if it is not stored.
    #[inline]
    pub(super) fn get_stored_value_mut(&mut self, index: usize) -> Option<&mut Value> {
        match self {
            Self::Array(array) => array.stored_items.get_mut(index),
            Self::Dictionary(dictionary) => {
                dictionary.entries.get_mut(index).map(|entry| &mut entry.value)
            }
            Self::Instance { fields, .. } => fields.get_mut(index).map(|(_, value)| value),
            Self::Range { .. } => None,
        }
    }

    /// Returns the estimated size of the object, excluding the objects that it refers to.
    #[inline]
    pub(super) fn estimate_bytes(&self) -> usize {
        let content_bytes = match self {
            Self::Array(array) => array.stored_items.capacity() * size_of::<Value>(),
            Self::Dictionary(dictionary) => dictionary.entries.len() * DICTIONARY_ENTRY_BYTES,
            Self::Instance { fields, .. } => fields.len() * size_of::<(Symbol, Value)>(),
            Self::Range { .. } => 0,
        };
        OBJECT_OVERHEAD_BYTES + content_bytes
    }
}
