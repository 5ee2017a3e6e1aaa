//! The limits that several parts of the lesson format share.

/// The maximum length of a list within one lesson item, such as the options of a question.
pub(super) const MAX_LIST_ENTRIES: usize = 12;
