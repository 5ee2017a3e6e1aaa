//! Operators. A token whose semantics differ between languages has a variant for each.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    /// `/` in C and Java: the quotient of two integers is truncated toward 0.
    Divide,
    /// `/` in Python 3: the quotient is always a float.
    TrueDivide,
    /// `//` in Python.
    FloorDivide,
    /// `/` in Python 2: floor division if both operands are integers.
    Python2Divide,
    /// `%` in C and Java: the result has the sign of the dividend.
    Remainder,
    /// `%` in Python: the result has the sign of the divisor.
    Modulo,
    Power,
    ShiftLeft,
    ShiftRight,
    /// `>>>` in Java.
    UnsignedShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Is,
    In,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnaryOperator {
    Negate,
    Not,
    BitNot,
}
