//! Support for all RON file formats: version checks, and errors that point at their line.

mod bounded_list;
mod errors;
mod scanner;

pub use bounded_list::deserialize_bounded_list;

use std::ops::Range;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use crate::i18n::{Diagnostic, Message, msg};
use errors::describe_ron_error;
use scanner::{find_lexical_error, scan_code_chars};

/// The maximum distance to search backward for the start of a `#![enable(…)]` line. The limit keeps
/// the search linear on a very long line.
const MAX_ATTRIBUTE_BYTES: usize = 200;

/// The unparsed text of a RON file, and the file name to show in its errors.
#[derive(Clone, Copy)]
pub struct RonDocument<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// The format of a RON file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DocumentKind {
    Lesson,
    Trace,
    Submission,
    Other,
}

fn build_ron_options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

/// Serializes `value` as indented RON. Values nested deeper than `depth_limit` stay on one line.
pub fn serialize_pretty(value: &impl Serialize, depth_limit: usize) -> String {
    let config = ron::ser::PrettyConfig::new().depth_limit(depth_limit).new_line("\n");
    build_ron_options()
        .to_string_pretty(value, config)
        .expect("every stored type is representable in RON")
}

impl<'a> RonDocument<'a> {
    /// Detects the format from the name of the top-level struct or, if the file omits that name as
    /// RON allows, from its field names.
    pub fn detect_kind(self) -> DocumentKind {
        let start = scan_code_chars(self.text)
            .find(|&(offset, c)| !c.is_whitespace() && !self.is_in_attribute(offset))
            .map_or(0, |(offset, _)| offset);
        let body = &self.text[start..];
        if body.starts_with(['(', '（']) {
            let is_trace = body.contains("moves") && !body.contains("beats");
            return if is_trace { DocumentKind::Trace } else { DocumentKind::Lesson };
        }
        match body.split(|c: char| !c.is_ascii_alphabetic()).next() {
            Some("Lesson") => DocumentKind::Lesson,
            Some("Trace") => DocumentKind::Trace,
            Some("Submission") => DocumentKind::Submission,
            _ => DocumentKind::Other,
        }
    }

    /// Returns whether the byte at `offset` is on a line that starts with `#!`.
    fn is_in_attribute(self, offset: usize) -> bool {
        let search_start =
            self.text.floor_char_boundary(offset.saturating_sub(MAX_ATTRIBUTE_BYTES));
        let line_start = match self.text[search_start..offset].rfind('\n') {
            Some(index) => search_start + index + 1,
            None => search_start,
        };
        self.text[line_start..].starts_with("#!")
    }

    /// Parses the whole document, and checks that its version, which `get_version` reads from the
    /// parsed value, is in `1..=latest_version`.
    pub fn parse_versioned<T: Deserialize<'a>>(
        self,
        latest_version: u32,
        get_version: fn(&T) -> u32,
    ) -> Result<T, Diagnostic> {
        let result = self.parse_fragment::<T>(self.text);
        // A newer format may fail to parse. That is reported as a version error, not a syntax error.
        let version = match &result {
            Ok(value) => Some(get_version(value)),
            Err(_) => self.find_newer_version(latest_version),
        };
        match version {
            Some(0) => Err(self.build_file_error(msg!("version-zero", known = latest_version))),
            Some(version) if version > latest_version => {
                Err(self.build_file_error(msg!("version-newer", version, known = latest_version)))
            }
            _ => result,
        }
    }

    /// Returns the document's `version` field if it exceeds `latest_version`. The document need not
    /// be valid RON.
    pub fn find_newer_version(self, latest_version: u32) -> Option<u32> {
        let (field_offset, _) = scan_code_chars(self.text)
            .find(|&(offset, _)| self.text[offset..].starts_with("version"))?;
        let (_, value) = self.text[field_offset..].split_once(':')?;
        let digits = value.trim_start().split(|c: char| !c.is_ascii_digit()).next()?;
        let version: u32 = digits.parse().ok()?;
        if version > latest_version { Some(version) } else { None }
    }

    /// Parses `fragment`, which must be a slice of this document's text.
    pub fn parse_fragment<T: Deserialize<'a>>(self, fragment: &'a str) -> Result<T, Diagnostic> {
        let result = build_ron_options().from_str(fragment);
        result.map_err(|error| self.build_parse_error(fragment, &error))
    }

    /// Converts `error` in `fragment` to a diagnostic. A lexical error takes precedence over it.
    fn build_parse_error(self, fragment: &str, error: &ron::error::SpannedError) -> Diagnostic {
        if let Some(lexical_error) = find_lexical_error(fragment) {
            return self.build_span_error(fragment, lexical_error.span, lexical_error.message);
        }
        let start = compute_byte_offset(fragment, error.span.start);
        let end = compute_byte_offset(fragment, error.span.end);
        let whitespace_length = measure_leading_whitespace(&fragment[start..end.max(start)]);
        let span = start + whitespace_length..end;
        self.build_span_error(fragment, span, describe_ron_error(&error.code))
    }

    /// Returns a diagnostic for the whole file, with no position.
    pub fn build_file_error(self, message: Message) -> Diagnostic {
        Diagnostic::from(message).with_file_name(self.name)
    }

    /// Returns a diagnostic that points at `fragment`, which must be a slice of this document's text.
    pub fn build_fragment_error(self, fragment: &str, message: Message) -> Diagnostic {
        let span = measure_leading_whitespace(fragment)..fragment.trim_end().len();
        self.build_span_error(fragment, span, message)
    }

    /// Relocates `diagnostic`, an error in `command`, to the position of `command` in `fragment`.
    pub fn build_command_error(
        self,
        fragment: &str,
        command: &str,
        diagnostic: Diagnostic,
    ) -> Diagnostic {
        let Some(start) = fragment.find(command) else {
            return self.build_fragment_error(fragment, diagnostic.message);
        };
        let span = match diagnostic.excerpt {
            Some(excerpt) if excerpt.text == command => excerpt.span,
            _ => 0..command.len(),
        };
        self.build_span_error(fragment, start + span.start..start + span.end, diagnostic.message)
    }

    /// Returns a diagnostic that points at the byte range `span` of `fragment`.
    fn build_span_error(self, fragment: &str, span: Range<usize>, message: Message) -> Diagnostic {
        let offset = fragment.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        message
            .into_diagnostic(self.text, offset + span.start..offset + span.end)
            .with_file_name(self.name)
    }
}

/// Returns the length in bytes of the whitespace at the start of `text`.
fn measure_leading_whitespace(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

/// Converts `position`, a one-based line and column, to a byte offset in `text`.
fn compute_byte_offset(text: &str, position: ron::error::Position) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    match text[line_start..].char_indices().nth(position.col.saturating_sub(1)) {
        Some((offset, _)) => line_start + offset,
        None => text.len(),
    }
}
