//! Deserialization of a list with a maximum length.

use std::fmt::{self, Formatter};

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The "expected" text of the error for a list that is too long, by which `errors.rs` detects it.
pub(super) const EXPECTED_LIST: &str = "a list";

/// Deserializes a list, and fails at the first item beyond `MAX_ITEM_COUNT`, so that a malicious
/// file cannot exhaust memory.
pub fn deserialize_bounded_list<
    'de,
    D: Deserializer<'de>,
    T: Deserialize<'de>,
    const MAX_ITEM_COUNT: usize,
>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let visitor = BoundedListVisitor { max_item_count: MAX_ITEM_COUNT, items: Vec::new() };
    deserializer.deserialize_seq(visitor)
}

struct BoundedListVisitor<T> {
    max_item_count: usize,
    items: Vec<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for BoundedListVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(EXPECTED_LIST)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut sequence: A) -> Result<Vec<T>, A::Error> {
        while let Some(item) = sequence.next_element()? {
            if self.items.len() == self.max_item_count {
                return Err(A::Error::invalid_length(self.max_item_count, &self));
            }
            self.items.push(item);
        }
        Ok(self.items)
    }
}
