//! Errors for the user: a message, and optionally the source text that caused it.

use std::ops::Range;

use super::{Message, msg};

/// The number of bytes of a long line that an excerpt keeps on each side of the error position.
const EXCERPT_CONTEXT_BYTES: usize = 120;

/// The part of a command or a file that contains an error.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceExcerpt {
    /// The line number, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The text of the line, truncated around the error if it is long.
    pub text: String,
    /// The byte range of the error in `text`.
    pub span: Range<usize>,
}

impl SourceExcerpt {
    /// Creates the excerpt around the byte range `span` of `source`. The range is clamped to one
    /// line and adjusted to character boundaries.
    fn new(source: &str, span: Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |index| index + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |offset| start + offset);
        let text_start =
            source.ceil_char_boundary(start.saturating_sub(EXCERPT_CONTEXT_BYTES)).max(line_start);
        let text_end = source.floor_char_boundary(start + EXCERPT_CONTEXT_BYTES).min(line_end);
        let end = source.ceil_char_boundary(span.end.clamp(start, text_end));
        Self {
            line: source[..start].matches('\n').count() + 1,
            column: source[line_start..start].chars().count() + 1,
            text: source[text_start..text_end].to_owned(),
            span: start - text_start..end - text_start,
        }
    }
}

/// The error of a command that failed.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub message: Message,
    pub excerpt: Option<Box<SourceExcerpt>>,
    /// The file that the excerpt is from.
    pub file_name: Option<String>,
    pub kind: DiagnosticKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiagnosticKind {
    /// The command could not be executed.
    Error,
    /// The command ran, and found that its input is incorrect.
    CheckFailed,
    /// The user canceled the command, which is not reported as an error.
    Interrupted,
}

impl From<Message> for Diagnostic {
    fn from(message: Message) -> Self {
        Self { message, excerpt: None, file_name: None, kind: DiagnosticKind::Error }
    }
}

impl Message {
    /// Converts this message to a diagnostic that points at the byte range `span` of `source`.
    pub fn into_diagnostic(self, source: &str, span: Range<usize>) -> Diagnostic {
        let excerpt = SourceExcerpt::new(source, span);
        Diagnostic { excerpt: Some(Box::new(excerpt)), ..self.into() }
    }
}

impl Diagnostic {
    /// Creates the diagnostic of a command that the user canceled.
    pub fn from_interrupt() -> Self {
        Self { kind: DiagnosticKind::Interrupted, ..msg!("interrupted").into() }
    }

    /// Prepends `prefix` to the excerpt, so that an argument is shown as part of a whole command.
    pub fn with_excerpt_prefix(mut self, prefix: &str) -> Self {
        if let Some(excerpt) = &mut self.excerpt {
            excerpt.text.insert_str(0, prefix);
            excerpt.span = excerpt.span.start + prefix.len()..excerpt.span.end + prefix.len();
        }
        self
    }

    pub fn with_file_name(self, file_name: &str) -> Self {
        Self { file_name: Some(file_name.to_owned()), ..self }
    }
}
