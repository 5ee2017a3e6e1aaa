//! The result of syntax validation.

use crate::interpreter::error::LoadError;

/// Whether a reported syntax error is known to be a real one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    /// A compiler rejects the file.
    Certain,
    /// The grammar rejects the line, which may be valid.
    Possible,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError {
    pub cause: LoadError,
    pub certainty: Certainty,
}

impl SyntaxError {
    pub(super) fn new_certain(cause: LoadError) -> Self {
        Self { cause, certainty: Certainty::Certain }
    }
}
