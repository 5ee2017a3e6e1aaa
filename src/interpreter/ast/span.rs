//! Source locations.

/// A byte range of the parsed text, in which macros are already expanded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    /// The line of `start`, from 1. It is the same in the parsed text and in the original file.
    pub line: usize,
    pub start: usize,
    /// Exclusive.
    pub end: usize,
}

impl Span {
    /// Returns the empty span at `start`, for generated code that has a line but no source text.
    pub fn shrink_to_start(self) -> Self {
        Self { end: self.start, ..self }
    }
}
