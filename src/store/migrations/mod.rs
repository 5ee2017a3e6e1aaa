//! Readers for older versions of the stored formats.
//!
//! A version that only lacks fields needs no code here: serde gives those their default values.

pub(super) mod progress_v1;
pub(super) mod questions_v1;
