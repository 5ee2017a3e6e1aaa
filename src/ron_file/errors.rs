//! Localized messages for the errors of the `ron` crate.

use super::bounded_list::EXPECTED_LIST;
use crate::i18n::{List, Message, find_closest_match, msg};

/// Returns the message that explains `error`.
pub(super) fn describe_ron_error(error: &ron::Error) -> Message {
    use ron::Error;
    let describe_missing_token = |token: &str| msg!("ron-expected", token);
    match error {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            match find_closest_match(found, expected.iter().copied()) {
                Some(suggestion) => {
                    msg!("unknown-token-suggestion", word = found, suggestion)
                }
                None => msg!("unknown-token", word = found, options = List(*expected)),
            }
        }
        Error::MissingStructField { field, .. } => msg!("ron-missing-field", field),
        Error::DuplicateStructField { field, .. } => msg!("ron-duplicate-field", field),
        Error::ExpectedDifferentStructName { expected, found } => {
            msg!("ron-type-mismatch", expected, found)
        }
        Error::Eof | Error::UnclosedBlockComment => msg!("ron-unexpected-eof"),
        Error::ExpectedComma => describe_missing_token(","),
        Error::ExpectedArray => describe_missing_token("["),
        Error::ExpectedArrayEnd => describe_missing_token("]"),
        Error::ExpectedMap => describe_missing_token("{"),
        Error::ExpectedMapEnd => describe_missing_token("}"),
        Error::ExpectedMapColon => describe_missing_token(":"),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => {
            describe_missing_token("(")
        }
        Error::ExpectedStructLikeEnd => describe_missing_token(")"),
        Error::ExpectedString | Error::ExpectedStringEnd => describe_missing_token("\""),
        Error::ExpectedInteger | Error::IntegerOutOfBounds | Error::InvalidIntegerDigit { .. } => {
            msg!("ron-expected-integer")
        }
        // The bounded deserializers pass their limit as the length in `found`.
        Error::ExpectedDifferentLength { expected, found } if expected == EXPECTED_LIST => {
            msg!("ron-too-many-items", limit = found)
        }
        Error::ExpectedDifferentLength { expected, found } if expected == "a text" => {
            msg!("ron-too-long", limit = found)
        }
        Error::ExpectedIdentifier => msg!("ron-expected-identifier"),
        Error::InvalidEscape(_) => msg!("ron-escape"),
        Error::TrailingCharacters => msg!("ron-trailing"),
        Error::ExceededRecursionLimit => msg!("ron-too-deep"),
        _ => msg!("ron-other", detail = error),
    }
}
