//! The `Mutation::cost` of each kind of change.
//!
//! A cost estimates the size of a change, from 1 for one operator to 8 for a new variable with all
//! its uses. The search tries cheaper mutations first and prefers them, because the smaller of two
//! equally effective changes is more likely what the author intended.

/// The highest cost of a small mutation, such as the replacement of one literal or variable.
pub const MAX_SMALL_MUTATION: u32 = 2;

// Operators.
pub const REPLACE_OPERATOR: u32 = 1;
pub const REPLACE_COMPOUND_ASSIGNMENT: u32 = 2;
pub const DELETE_UNARY_OPERATOR: u32 = 2;
/// Adds or removes `++`, or moves it to the other side of its operand.
pub const CHANGE_INCREMENT: u32 = 2;
pub const DELETE_ARITHMETIC_OPERAND: u32 = 2;
pub const DELETE_LOGICAL_OPERAND: u32 = 5;
/// Added if the deleted operand is the left one.
pub const LEFT_OPERAND_PENALTY: u32 = 1;

// Arguments and indexes.
pub const SWAP_ARGUMENTS: u32 = 3;
pub const ROTATE_ARGUMENTS: u32 = 5;
pub const SWAP_ARGUMENT_PAIRS: u32 = 5;
pub const REPLACE_COORDINATE_PAIR: u32 = 5;
pub const REPLACE_ALL_ARGUMENTS: u32 = 4;

// Values.
pub const REPLACE_LITERAL: u32 = 2;
pub const REPLACE_ATOM: u32 = 2;
pub const REPLACE_ATOM_WITH_ONE: u32 = 5;
pub const REPLACE_BINARY_WITH_ATOM: u32 = 4;
pub const REPLACE_WITH_SUM: u32 = 3;
pub const OFFSET_BY_ONE: u32 = 3;
pub const OFFSET_BY_ATOM: u32 = 4;
pub const DIVIDE_BY_TWO: u32 = 4;
pub const CONVERT_TO_INTEGER: u32 = 4;

// Conditions.
pub const NEGATE_SIMPLE_CONDITION: u32 = 2;
pub const NEGATE_COMPOUND_CONDITION: u32 = 5;
pub const REPLACE_COMPARISON: u32 = 4;
pub const APPEND_COMPARISON: u32 = 5;

// Statements.
pub const DELETE_STATEMENT: u32 = 4;
pub const SWAP_STATEMENTS: u32 = 5;
pub const FILL_EMPTY_BRANCH: u32 = 3;
/// Copies a call or a mark from elsewhere in the function.
pub const INSERT_DONOR_STATEMENT: u32 = 4;
/// Added if a mark is inserted after a statement, or a call at another index than in its own block.
pub const UNUSUAL_POSITION_PENALTY: u32 = 1;
/// Added if the block that receives the statement already has more than one.
pub const MULTI_STATEMENT_BLOCK_PENALTY: u32 = 1;

// Control flow.
pub const INSERT_BASE_CASE: u32 = 4;
pub const INSERT_JUMP: u32 = 3;
pub const INSERT_RETURN_VALUE: u32 = 2;
pub const DELETE_RETURN_KEYWORD: u32 = 2;
pub const TOGGLE_ELSE: u32 = 3;
pub const INSERT_BRACES: u32 = 2;
pub const MOVE_CLOSING_BRACE: u32 = 4;
pub const CHANGE_INDENTATION: u32 = 2;

// Syntax that is valid, but does not mean what the author intended.
pub const FIX_PUNCTUATION: u32 = 1;
pub const FIX_COUNTER_STATEMENT: u32 = 1;
/// Replaces every `&` with `and`, or every `/` with `//`.
pub const REPLACE_ALL_OPERATORS: u32 = 2;
pub const COPY_ALIASED_ROW: u32 = 2;

// Variables and counters.
/// Makes one variable local, global, static, a reference or a copy.
pub const CHANGE_VARIABLE_SCOPE: u32 = 2;
/// Deletes a `global` or `nonlocal` statement. Each name in it adds 1.
pub const DELETE_GLOBAL_STATEMENT: u32 = 1;
pub const INITIALIZE_VARIABLE: u32 = 2;
pub const INITIALIZE_WITH_INCREMENT: u32 = 3;
pub const INSERT_COUNTER_INCREMENT: u32 = 3;
pub const COPY_COUNTER_TO_LOCAL: u32 = 5;
pub const INTRODUCE_GLOBAL_COUNTER: u32 = 7;
pub const ALLOCATE_LOCAL_LABEL: u32 = 8;

/// Added to the cost of a mutation that is repeated at several sites.
pub const MULTI_SITE_PENALTY: u32 = 2;
/// A repeated mutation costs 1 more for each group of this many sites.
pub const SITES_PER_COST_UNIT: u32 = 2;
