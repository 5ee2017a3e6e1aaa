//! The subset of the C preprocessor that beginners use: macros and conditional compilation.
//!
//! Directives and skipped branches are replaced with their newlines, so line numbers are preserved.

mod conditions;
mod directives;
mod macros;
#[cfg(test)]
mod tests;

pub use directives::{POINTER_SUFFIX, extract_directives, preprocess_source};
