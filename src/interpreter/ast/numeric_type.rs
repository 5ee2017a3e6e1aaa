//! The numeric types of C, C++ and Java.

/// The type that a number is converted to when it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NumericType {
    /// An unknown or non-numeric type. Values are stored without conversion.
    #[default]
    Any,
    Bool,
    Byte,
    Short,
    Int,
    Long,
    /// `float` or `double`.
    Float,
    /// An unsigned integer with this number of bits.
    Unsigned(u8),
}

impl NumericType {
    /// Returns the result of `sizeof`. A non-numeric type has the size of a pointer.
    pub fn size_in_bytes(self) -> i64 {
        match self {
            Self::Bool | Self::Byte => 1,
            Self::Short => 2,
            Self::Int => 4,
            Self::Unsigned(bit_count) => (bit_count / 8).into(),
            Self::Long | Self::Float | Self::Any => 8,
        }
    }
}
