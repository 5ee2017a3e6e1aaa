//! In-process tests that compile and execute small programs in each language.

mod errors;
mod events;
mod limits;
mod support;
mod values;
mod watches;
