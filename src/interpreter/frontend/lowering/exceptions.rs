//! Maps the exception types of Java and Python to the runtime errors that they match.

use crate::interpreter::ast::ExceptionFilter;
use crate::interpreter::frontend::lexer::split_words;

const BASE_EXCEPTION_NAMES: [&str; 4] =
    ["Exception", "BaseException", "Throwable", "RuntimeException"];

const INDEX_ERROR_SUBSTRINGS: [&str; 2] = ["Index", "Lookup"];

const OTHER_ERROR_SUBSTRINGS: [&str; 6] =
    ["KeyError", "TypeError", "NullPointer", "ZeroDivision", "Arithmetic", "NameError"];

/// Returns the filter for a handler of `exception_types`, or `None` if it matches no runtime error.
pub(super) fn parse_exception_filter(exception_types: &str) -> Option<ExceptionFilter> {
    let contains_any = |substrings: &[&str]| {
        substrings.iter().any(|substring| exception_types.contains(substring))
    };
    if split_words(exception_types).any(|name| BASE_EXCEPTION_NAMES.contains(&name)) {
        Some(ExceptionFilter::All)
    } else if contains_any(&INDEX_ERROR_SUBSTRINGS) {
        Some(ExceptionFilter::IndexError)
    } else if contains_any(&OTHER_ERROR_SUBSTRINGS) {
        Some(ExceptionFilter::OtherErrors)
    } else {
        None
    }
}
