//! Mutations that model the bugs of students' programs.

use std::ops::Range;

/// The order of the variants determines which mutants a seed generates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MutationKind {
    Variable,
    Operator,
    Comparison,
    Number,
    AddedOffset,
    DroppedTerm,
    SwappedOperands,
    /// One of the kinds above, at every site where the same replacement applies.
    MultiSite,
    DeletedStatement,
    DuplicatedStatement,
    MissingBraces,
    StraySemicolon,
    Indentation,
    /// A local variable that became a global or a field.
    SharedVariable,
    TrueDivision,
    AliasedRows,
}

impl MutationKind {
    /// Returns the relative probability of selecting this kind.
    pub fn weight(self) -> usize {
        match self {
            Self::Variable | Self::Comparison | Self::DroppedTerm => 4,
            Self::AddedOffset | Self::DeletedStatement | Self::Operator | Self::MultiSite => 3,
            Self::SwappedOperands | Self::Number | Self::Indentation => 2,
            _ => 1,
        }
    }
}

/// The replacement of a byte range of the original source.
#[derive(Clone)]
pub struct TextEdit {
    pub range: Range<usize>,
    pub new_text: String,
}

impl TextEdit {
    pub fn new(range: Range<usize>, new_text: impl Into<String>) -> Self {
        Self { range, new_text: new_text.into() }
    }
}

/// One bug, which may consist of several edits.
pub struct Mutation {
    pub kind: MutationKind,
    pub edits: Vec<TextEdit>,
}
