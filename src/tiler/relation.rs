//! The comparison operators of quadrant tests and breakpoint conditions.

use strum::IntoStaticStr;

/// A comparison operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
pub enum Relation {
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = "<=")]
    LessOrEqual,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = ">=")]
    GreaterOrEqual,
    #[strum(serialize = "=")]
    Equal,
    #[strum(serialize = "!=")]
    NotEqual,
}

impl Relation {
    /// The operators that a quadrant test can use.
    pub const ORDERINGS: [Self; 4] =
        [Self::Less, Self::LessOrEqual, Self::Greater, Self::GreaterOrEqual];

    /// Returns whether `left` and `right` satisfy this relation.
    pub fn evaluate(self, left: i64, right: i64) -> bool {
        match self {
            Self::Less => left < right,
            Self::LessOrEqual => left <= right,
            Self::Greater => left > right,
            Self::GreaterOrEqual => left >= right,
            Self::Equal => left == right,
            Self::NotEqual => left != right,
        }
    }

    pub fn symbol(self) -> &'static str {
        self.into()
    }
}
