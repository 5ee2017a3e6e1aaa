//! The errors of a user program: either it cannot be interpreted, or it crashes.

use strum::IntoStaticStr;

use super::limits;

/// The reason why a file cannot be interpreted, with its location.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadError {
    pub kind: LoadErrorKind,
    /// The 1-based line, or 0 if the error applies to the whole file.
    pub line: usize,
    /// The 0-based column in characters, if it is known.
    pub column: Option<usize>,
}

/// The reason why a file cannot be interpreted.
#[derive(Clone, Debug, PartialEq)]
pub enum LoadErrorKind {
    FileTooLarge {
        byte_count: usize,
    },
    SideTooLarge {
        side: i64,
    },
    /// The quantity that `limit` bounds had reached `actual` when loading stopped.
    LimitExceeded {
        limit: SourceLimit,
        actual: usize,
    },
    /// A bug in the interpreter, described by the text.
    Internal(String),
    Syntax,
    MissingToken(String),
    Indentation,
    NonAsciiPunctuation(char),
    NoRecursion,
    /// The named function writes to no array.
    NoBoard(String),
    /// No assignment of roles to the parameters of the named function is plausible.
    UnknownParameterRoles(String),
    /// The entry call that the user supplied never reaches a function of the file.
    InvalidEntryCall,
    /// The board array fits `max_side` at most, which is less than the requested `side`.
    BoardArrayTooSmall {
        side: i64,
        max_side: i64,
    },
    /// The source snippet uses an unsupported feature.
    Unsupported(String),
    /// The file does not declare the named variable.
    UndeclaredVariable(String),
    /// The source snippet needs an external value, which originates on the given line.
    ExternalValue(String, usize),
}

/// A limit on the size or complexity of a source file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SourceLimit {
    Classes,
    Functions,
    Locals,
    Instructions,
    Symbols,
    MacroTokens,
    MacroDepth,
    ParserOperations,
    Nesting,
    ExpressionTokens,
}

impl SourceLimit {
    /// Returns the greatest value that is allowed.
    pub fn max_value(self) -> usize {
        match self {
            Self::Classes => limits::MAX_CLASSES,
            Self::Functions => limits::MAX_FUNCTIONS,
            Self::Locals => limits::MAX_LOCALS as usize,
            Self::Instructions => limits::MAX_INSTRUCTIONS,
            Self::Symbols => limits::MAX_SYMBOLS,
            Self::MacroTokens => limits::MAX_EXPANDED_TOKENS,
            Self::MacroDepth => limits::MAX_EXPANSION_DEPTH,
            Self::ParserOperations => limits::MAX_PARSER_OPERATIONS,
            Self::Nesting => limits::MAX_NESTING_DEPTH,
            Self::ExpressionTokens => limits::MAX_EXPRESSION_TOKENS,
        }
    }

    /// Fails with an error for the whole file if `actual` exceeds this limit.
    pub(super) fn check_value(self, actual: usize) -> Result<(), LoadError> {
        if actual > self.max_value() {
            return Err(LoadErrorKind::LimitExceeded { limit: self, actual }.into_file_error());
        }
        Ok(())
    }
}

impl LoadErrorKind {
    /// Returns an error of this kind on the 1-based `line`.
    pub fn into_line_error(self, line: usize) -> LoadError {
        LoadError { kind: self, line, column: None }
    }

    /// Returns an error of this kind that applies to the whole file.
    pub fn into_file_error(self) -> LoadError {
        self.into_line_error(0)
    }
}

/// A crash of a user program. The strum names are part of the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RuntimeError {
    OutOfRange {
        index: i64,
        length: i64,
        /// Whether the indexed object has a watch tag.
        is_watched: bool,
    },
    FloatIndex(f64),
    /// An uninitialized variable was read.
    Unset,
    /// A null or dangling reference was dereferenced.
    Null,
    NoKey,
    DivideByZero,
    /// A length or a shift count is negative, or an integer overflowed.
    BadNumber,
    WrongType,
    WrongArguments,
    /// The program threw an exception or failed an assertion.
    Thrown,
    #[strum(to_string = "overflow")]
    TooManyFrames,
    #[strum(to_string = "endless")]
    TooManySteps,
    TooMuchMemory,
}

impl RuntimeError {
    /// Returns whether the program exceeded a limit of the VM. No handler can catch such an error.
    pub(super) fn is_limit_exceeded(self) -> bool {
        matches!(self, Self::TooManyFrames | Self::TooManySteps | Self::TooMuchMemory)
    }
}

/// An error that stops the VM.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VmError {
    /// The program crashed.
    Runtime(RuntimeError),
    /// The VM does not implement the operation.
    Unsupported,
    /// The operation needs an unknown value, which originates on the given line.
    UnknownValue(u32),
}

impl From<RuntimeError> for VmError {
    fn from(error: RuntimeError) -> Self {
        Self::Runtime(error)
    }
}

pub type VmResult<T> = Result<T, VmError>;
