//! The description of a mutation that is shown to the user.

/// The kind of bug that a mutation fixes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MutationKind {
    /// A wrong literal, variable or sum.
    Value,
    /// A missing or redundant operand, such as `+ 1`.
    Offset,
    /// A wrong arithmetic, bitwise or assignment operator.
    Operator,
    Comparison,
    /// A wrong logical operator or negation, or a missing or redundant part of a condition.
    Logic,
    /// `=` in place of `==`, or the reverse.
    Equality,
    ArgumentOrder,
    /// A call that needs the arguments of another call of the same function.
    Arguments,
    /// Two adjacent arguments or indexes that are both wrong.
    CoordinatePair,
    /// A tile counter that is not incremented correctly.
    Counter,
    /// Floating-point division in place of integer division.
    Division,
    MissingCall,
    MissingMark,
    RedundantCode,
    BaseCase,
    MissingReturn,
    MissingReturnValue,
    MissingContinue,
    Braces,
    Indentation,
    /// A semicolon that is the whole body of a branch or a loop.
    Semicolon,
    /// A missing or redundant `else`.
    Else,
    MissingBreak,
    StatementOrder,
    /// A variable that all calls share, but that must be local.
    SharedVariable,
    /// A local variable that all calls must share.
    Global,
    PassedByValue,
    /// Rows of the board that are the same list.
    AliasedRows,
    Uninitialized,
    Undeclared,
    /// `board[row, col]` in place of `board[row][col]`.
    IndexSyntax,
    /// Square brackets in place of the parentheses of a call.
    Brackets,
}

/// Describes the bug that a mutation fixes, without revealing the fix.
#[derive(Clone, Debug, PartialEq)]
pub struct RepairHint {
    pub kind: MutationKind,
    /// The faulty code as it is written in the file. Empty if the hint quotes no code.
    pub faulty_code: String,
}
