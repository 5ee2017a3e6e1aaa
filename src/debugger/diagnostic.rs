//! The messages for errors that occur while a program is loaded, run or evaluated.

use std::ops::Range;

use crate::analysis::{MAX_USER_PROGRAM_SIDE, SourceFile};
use crate::i18n::{Diagnostic, Message, msg};
use crate::interpreter::limits::{MAX_CALL_DEPTH, MAX_HEAP_BYTES, MAX_SOURCE_BYTES};
use crate::interpreter::{
    EvaluationError, LoadError, LoadErrorKind, RuntimeError, SourceLimit, find_ascii_equivalent,
};

/// The full-width space, which is invisible and therefore has a message of its own.
const IDEOGRAPHIC_SPACE: char = '\u{3000}';

/// Describes `error` in one line, with the name of `source` and the line number but no excerpt.
pub fn describe_load_error(source: &SourceFile, error: &LoadError) -> Message {
    let name = &source.name;
    let reason = describe_load_error_kind(&error.kind);
    match error.line {
        0 => msg!("error-in-file", name, reason),
        line => msg!("source-at-line", name, line, reason),
    }
}

fn describe_load_error_kind(kind: &LoadErrorKind) -> Message {
    match kind {
        LoadErrorKind::FileTooLarge { byte_count } => {
            msg!("source-too-large", bytes = byte_count, limit = MAX_SOURCE_BYTES >> 20)
        }
        LoadErrorKind::SideTooLarge { side } => {
            msg!("source-side-too-large", side, limit = MAX_USER_PROGRAM_SIDE)
        }
        LoadErrorKind::LimitExceeded { limit, actual } => {
            let quantity = describe_limited_quantity(*limit);
            msg!("source-limit-exceeded", quantity, actual, limit = limit.max_value())
        }
        LoadErrorKind::Internal(detail) => msg!("internal-error", detail),
        LoadErrorKind::Syntax => msg!("source-syntax"),
        LoadErrorKind::MissingToken(token) => msg!("source-missing-token", token),
        LoadErrorKind::Indentation => msg!("source-indentation"),
        LoadErrorKind::NonAsciiPunctuation(IDEOGRAPHIC_SPACE) => msg!("source-wide-space"),
        LoadErrorKind::NonAsciiPunctuation(character) => {
            let ascii = find_ascii_equivalent(*character).unwrap_or(' ');
            msg!("source-punctuation", token = character, ascii)
        }
        LoadErrorKind::NoRecursion => msg!("source-no-recursion"),
        LoadErrorKind::NoBoard(function) => msg!("source-no-board", function),
        LoadErrorKind::UnknownParameterRoles(function) => msg!("source-no-roles", function),
        LoadErrorKind::InvalidEntryCall => msg!("source-invalid-entry-call"),
        LoadErrorKind::BoardArrayTooSmall { side, max_side } => {
            msg!("source-array-too-small", requested = side, side = max_side)
        }
        LoadErrorKind::Unsupported(code) => msg!("source-unsupported", code),
        LoadErrorKind::UndeclaredVariable(name) => msg!("source-undeclared", name),
        LoadErrorKind::ExternalValue(code, origin) => {
            msg!("source-external-value", code, from = origin)
        }
    }
}

fn describe_limited_quantity(limit: SourceLimit) -> Message {
    match limit {
        SourceLimit::Classes => msg!("limit-classes"),
        SourceLimit::Functions => msg!("limit-functions"),
        SourceLimit::Locals => msg!("limit-locals"),
        SourceLimit::Instructions => msg!("limit-instructions"),
        SourceLimit::Symbols => msg!("limit-symbols"),
        SourceLimit::MacroTokens => msg!("limit-macro-tokens"),
        SourceLimit::MacroDepth => msg!("limit-macro-depth"),
        SourceLimit::ParserOperations => msg!("limit-parser-operations"),
        SourceLimit::Nesting => msg!("limit-nesting"),
        SourceLimit::ExpressionTokens => msg!("limit-expression-tokens"),
    }
}

/// Describes `error`, which was raised by the source text `code`.
pub fn describe_runtime_error(error: RuntimeError, code: &str) -> Message {
    match error {
        RuntimeError::OutOfRange { index, length, is_watched: true } => {
            msg!("runtime-error-off-board", code, index, length)
        }
        RuntimeError::OutOfRange { index, length, .. } => {
            msg!("runtime-error-out-of-range", code, index, length)
        }
        RuntimeError::FloatIndex(value) => {
            msg!("runtime-error-expected-integer", code, value = format!("{value:?}"))
        }
        RuntimeError::Unset => msg!("runtime-error-uninitialized", code),
        RuntimeError::Null => msg!("runtime-error-null", code),
        RuntimeError::NoKey => msg!("runtime-error-key-not-found", code),
        RuntimeError::DivideByZero => msg!("runtime-error-division-by-zero", code),
        RuntimeError::BadNumber => msg!("runtime-error-number-out-of-range", code),
        RuntimeError::WrongType => msg!("runtime-error-type-mismatch", code),
        RuntimeError::WrongArguments => msg!("runtime-error-argument-count", code),
        RuntimeError::Thrown => msg!("runtime-error-uncaught-exception"),
        RuntimeError::TooManyFrames => msg!("runtime-error-stack-overflow", limit = MAX_CALL_DEPTH),
        RuntimeError::TooManySteps => msg!("runtime-error-step-limit"),
        RuntimeError::TooMuchMemory => {
            msg!("runtime-error-memory-limit", limit = MAX_HEAP_BYTES >> 20)
        }
    }
}

/// Describes why `expression` could not be evaluated.
pub(super) fn describe_evaluation_error(error: EvaluationError, expression: &str) -> Message {
    match error {
        EvaluationError::Syntax => msg!("print-syntax", text = expression),
        EvaluationError::UndefinedName(name) => msg!("no-variable-here", name),
        EvaluationError::UnknownValue => msg!("print-unknown", text = expression),
        EvaluationError::Runtime(error) => {
            msg!("print-evaluation-failed", reason = describe_runtime_error(error, expression))
        }
    }
}

/// Converts `error` to a diagnostic, with an excerpt of `source` if the error has a line.
pub fn build_load_diagnostic(source: &SourceFile, error: &LoadError) -> Diagnostic {
    let message = describe_load_error_kind(&error.kind);
    let diagnostic = match error.line.checked_sub(1) {
        Some(line_index) => {
            let span = compute_error_span(&source.text, line_index, error.column);
            message.into_diagnostic(&source.text, span)
        }
        None => Diagnostic::from(message),
    };
    diagnostic.with_file_name(&source.name)
}

/// Returns the byte range of `text` to underline: the character at `column` of the line at
/// `line_index` (both 0-based), or that line without its indentation if `column` is `None`.
fn compute_error_span(text: &str, line_index: usize, column: Option<usize>) -> Range<usize> {
    let line_start: usize = text.split_inclusive('\n').take(line_index).map(str::len).sum();
    let line = text[line_start..].lines().next().unwrap_or_default();
    match column {
        Some(column) => {
            let offset = line.char_indices().nth(column).map_or(line.len(), |(offset, _)| offset);
            line_start + offset..line_start + offset + 1
        }
        None => {
            let indent_length = line.len() - line.trim_start().len();
            line_start + indent_length..line_start + line.len()
        }
    }
}
