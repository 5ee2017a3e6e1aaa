//! Message keys. They are resolved at compile time, so an unknown key is a compile error.

use std::cmp::Ordering;
use std::fmt;

use super::fluent_file::{self, FluentFile};

/// The name of a message, the file that defines it, and the arguments that it uses.
pub struct Key {
    pub(super) name: &'static str,
    pub(super) file: &'static FluentFile,
    argument_names: &'static [&'static str],
}

/// Every key, sorted by name. `build.rs` generates this table from the Fluent files.
pub(super) static KEYS: &[Key] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// The arguments that the renderer passes to every message: the course's variable names.
const COMMON_ARGUMENT_NAMES: &[&str] =
    &["tr", "tc", "dr", "dc", "size", "t", "s", "cover", "letters"];

impl Key {
    /// Returns the key called `name`, or `None` if there is none or if `argument_names` are not
    /// exactly the arguments that its message uses. Common arguments may be omitted.
    pub const fn find(name: &str, argument_names: &[&str]) -> Option<&'static Self> {
        let mut low: usize = 0;
        let mut high = KEYS.len();
        while low < high {
            let middle = low.midpoint(high);
            let key = &KEYS[middle];
            match compare_strings(key.name, name) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal if key.accepts_arguments(argument_names) => return Some(key),
                Ordering::Equal => return None,
            }
        }
        None
    }

    /// Returns whether `argument_names` has every argument that the message needs, and no other.
    const fn accepts_arguments(&self, argument_names: &[&str]) -> bool {
        is_subset_of_union(self.argument_names, argument_names, COMMON_ARGUMENT_NAMES)
            && is_subset_of_union(argument_names, self.argument_names, &[])
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

// The standard library's string comparisons and iterators are not `const`.

/// Returns whether each of `names` is in `first_set` or in `second_set`.
const fn is_subset_of_union(names: &[&str], first_set: &[&str], second_set: &[&str]) -> bool {
    match names {
        [] => true,
        [name, rest @ ..] => {
            (contains_name(first_set, name) || contains_name(second_set, name))
                && is_subset_of_union(rest, first_set, second_set)
        }
    }
}

const fn contains_name(names: &[&str], target: &str) -> bool {
    match names {
        [] => false,
        [name, rest @ ..] => compare_strings(name, target).is_eq() || contains_name(rest, target),
    }
}

/// Compares `left` and `right` bytewise, like `str::cmp`.
const fn compare_strings(left: &str, right: &str) -> Ordering {
    let left = left.as_bytes();
    let right = right.as_bytes();
    let mut index = 0;
    while index < left.len() && index < right.len() && left[index] == right[index] {
        index += 1;
    }
    if index == left.len() && index == right.len() {
        Ordering::Equal
    } else if index == left.len() || (index < right.len() && left[index] < right[index]) {
        Ordering::Less
    } else {
        Ordering::Greater
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn find_requires_exact_argument_names() {
        assert!(Key::find("position", &["total", "step"]).is_some());
        assert!(Key::find("position", &["step"]).is_none());
        assert!(Key::find("position", &["step", "total", "line"]).is_none());
        assert!(Key::find("positio", &["step", "total"]).is_none());
        assert!(Key::find("size-is-fixed", &[]).is_some());
        assert!(KEYS.iter().all(|key| Key::find(key.name, key.argument_names).is_some()));
    }
}
