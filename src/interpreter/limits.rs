//! Every limit on what the interpreter loads and executes.
//!
//! Source files are untrusted. Together, these limits bound the time, the heap memory and the
//! native stack that any file can take.

// Source text and preprocessing

/// The size of a source file, in bytes. A beginner's program has a few thousand.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;

/// The length of a Python f-string, in bytes. The search for the closing quote is repeated for
/// each unterminated f-string, and would otherwise be quadratic.
pub const MAX_F_STRING_BYTES: usize = 1000;

/// The length of the delimiter of a C++ raw string, in bytes, as in the C++ standard.
pub const MAX_DELIMITER_BYTES: usize = 16;

/// The tokens that macro expansion may process in one file. Expansion can be exponential.
pub const MAX_EXPANDED_TOKENS: usize = 2_000_000;

/// The nesting of macro expansions, in levels. Each level uses native stack.
pub const MAX_EXPANSION_DEPTH: usize = 64;

/// The length of a macro's argument list, in tokens. An unclosed parenthesis would otherwise be
/// searched for up to the end of the file.
pub const MAX_MACRO_ARGUMENT_TOKENS: usize = 2000;

// Parsing

/// The cost of parsing one file, in tree-sitter operations. Error recovery can be slow.
pub const MAX_PARSER_OPERATIONS: usize = 1_000_000;

/// The depth of a syntax tree, in nodes. Lowering is recursive and must not overflow the native
/// stack.
pub const MAX_NESTING_DEPTH: usize = 200;

/// The distance between two statement or item separators, in tokens. A longer expression would
/// exceed [`MAX_NESTING_DEPTH`] too, so it is rejected before it is parsed.
pub const MAX_EXPRESSION_TOKENS: usize = 20 * MAX_NESTING_DEPTH;

/// The length of a C++ template argument list, in tokens. It bounds the lookahead at each `<`.
pub const MAX_TEMPLATE_ARGUMENT_TOKENS: usize = 100;

/// The dimensions of a Java array type. Each one nests the type one level deeper.
pub const MAX_ARRAY_DIMENSIONS: usize = 8;

/// The length of the subject of a Python `match`, in bytes. Each case gets a copy of it.
pub const MAX_MATCH_SUBJECT_BYTES: usize = 200;

/// The element and the clauses of a comprehension, in syntax nodes. Each one nests the generated
/// code one level deeper.
pub const MAX_COMPREHENSION_NODES: usize = 15;

/// The offset in its line, in bytes, up to which a syntax error gets a column. Computing a column
/// scans the line.
pub const MAX_COLUMN_BYTES: usize = 1000;

// Compilation

/// The instructions of a program. It bounds the memory of the bytecode.
pub const MAX_INSTRUCTIONS: usize = 400_000;

/// The number of distinct identifiers. `Op::CallNamed` stores a symbol in 16 bits.
pub const MAX_SYMBOLS: usize = u16::MAX as usize;

/// The functions of a program. Call graph analysis is superlinear in their number.
pub const MAX_FUNCTIONS: usize = 2000;

/// The classes of a program. Name resolution searches them linearly.
pub const MAX_CLASSES: usize = 100;

/// The local variable slots of a function. Name resolution searches them linearly.
pub const MAX_LOCALS: u32 = 2000;

/// The arguments of a call. An instruction stores their count in a byte, and a keyword argument
/// takes two stack slots.
pub const MAX_ARGUMENTS: usize = 100;

/// The overloads that the compiler matches one call against. It repeats this for every call.
pub const MAX_OVERLOADS: usize = 100;

/// The length of an inheritance chain, in classes. Base classes can form a cycle.
pub const MAX_INHERITANCE_DEPTH: usize = 8;

/// The nesting of a type, in levels. A `typedef` can name a type that is far larger than its text.
pub const MAX_TYPE_DEPTH: usize = 8;

// Execution

/// The call stack above the setup frames, in frames. A recursion that halves an input of 256 needs
/// about ten, so one this deep is considered infinite.
pub const MAX_CALL_DEPTH: usize = 64;

/// The heap, in bytes, including garbage that has not been collected yet. It keeps the process
/// small enough for a browser tab.
pub const MAX_HEAP_BYTES: usize = 48 << 20;

/// The items, in bytes, that may be copied out of a collection at once. The copy is not on the
/// heap, and an operation can hold several.
pub const MAX_COLLECTED_BYTES: usize = MAX_HEAP_BYTES / 4;

/// The length of an array or a range, in items. An address stores an index in an `i32`.
pub const MAX_SEQUENCE_LENGTH: i64 = 1 << 30;

/// The nesting of objects that is copied, compared or measured, in levels. A list can contain
/// itself.
pub const MAX_VALUE_DEPTH: usize = 12;

/// The length of a tuple that is a dictionary key, in items. Keys are not counted as heap memory.
pub const MAX_KEY_TUPLE_LENGTH: usize = 5;

/// The nesting of tuples in a dictionary key, in levels. Keys are not counted as heap memory.
pub const MAX_KEY_DEPTH: usize = 2;

/// The overloads that the VM compares at one call. The comparison consumes no fuel.
pub const MAX_RUNTIME_OVERLOADS: usize = 16;

/// The fuel for one debugger expression and the functions that it calls, in instructions. It keeps
/// the prompt responsive.
pub const MAX_EVALUATION_FUEL: i64 = 5_000_000;

/// The fuel that one operation can be charged, in instructions. It prevents an integer overflow.
pub const MAX_FUEL_PER_OPERATION: u64 = 1 << 40;

/// The entries of the access log. One statement can read a whole matrix.
pub const MAX_LOGGED_ACCESSES: usize = 4096;

// Library functions

/// The iterables that `zip` and `itertools.product` accept. A product is exponential in their
/// number.
pub const MAX_COMBINED_ITERABLES: usize = 4;

/// The dimensions of a NumPy array. Each one multiplies the cost of a copy.
pub const MAX_NUMPY_DIMENSIONS: usize = 3;

/// The dimensions over which a NumPy operator is broadcast. It covers vectors and matrices.
pub const MAX_BROADCAST_DIMENSIONS: usize = 2;

// Setup and error recovery

/// The inputs that the setup distinguishes. It bounds the list for a program that reads in a loop.
pub const MAX_INPUTS: usize = 64;

/// The loops that the setup may abort on fuel exhaustion. Each abort grants more fuel.
pub const MAX_ABORTED_LOOPS: u8 = 3;

/// The recovery regions around an instruction that are searched for a loop to abort. Each one is
/// scanned in full.
pub const MAX_ENCLOSING_REGIONS: usize = 8;

/// The functions that are analyzed to decide whether a statement can be skipped. The analysis is
/// recursive.
pub const MAX_ANALYZED_CALLEES: usize = MAX_CALL_DEPTH;

/// The length, in items, of an array that a foreign call invalidates during the setup. It covers a
/// table of offsets. A call that takes a longer array is assumed to draw it.
pub const MAX_SMALL_ARRAY_LENGTH: usize = 16;

/// The fuel that invalidating a collection is charged, in instructions. Invalidating an array takes
/// constant time regardless of its length.
pub const MAX_INVALIDATION_FUEL: usize = 1 << 10;

// Display

/// The length of a source snippet, in whitespace-separated words. It keeps a message short.
pub const MAX_SNIPPET_WORDS: usize = 60;

/// The items or fields of an object that a snapshot includes. A row of 16 is shown in full.
pub const MAX_DISPLAYED_ITEMS: usize = 16;

/// The characters of a string that a snapshot includes. It fits in half a terminal line.
pub const MAX_DISPLAYED_CHARS: usize = 40;

/// The items or fields of an object that is shown inline, as one value of a stack frame.
pub const MAX_INLINE_ITEMS: usize = 4;
