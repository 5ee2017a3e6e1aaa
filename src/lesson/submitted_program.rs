//! The stored form of a program that a student submits as an answer.

use crate::analysis::SourceFile;
use crate::i18n::{Message, msg};
use crate::interpreter::Language;

/// The maximum size of the source text, which is stored in both the progress and the submission.
const MAX_PROGRAM_KIB: usize = 128;
const MAX_PROGRAM_BYTES: usize = MAX_PROGRAM_KIB * 1024;

/// The maximum length of a stored program, including its file name and its entry call.
pub(super) const MAX_SUBMITTED_PROGRAM_CHARS: usize = 2 * MAX_PROGRAM_BYTES;

/// The maximum length of a free-text answer.
pub const MAX_FREE_TEXT_CHARS: usize = 2000;

/// The parts of a stored program.
pub struct SubmittedProgram<'a> {
    /// The extension determines the language.
    pub file_name: &'a str,
    /// The initial call that the student specified, or `None` if it is inferred.
    pub entry_call: Option<&'a str>,
    pub text: &'a str,
}

impl<'a> SubmittedProgram<'a> {
    /// Serializes `source` as a line with its file name, a line with its entry call, and its text.
    /// Fails if the text exceeds `MAX_PROGRAM_KIB`.
    pub fn serialize_source(source: &SourceFile) -> Result<String, Message> {
        if source.text.len() > MAX_PROGRAM_BYTES {
            return Err(msg!(
                "submission-program-too-large",
                bytes = source.text.len(),
                limit = MAX_PROGRAM_KIB
            ));
        }
        let file_name = Self::get_file_name(source).replace('\n', " ");
        let entry_call = source.entry_call.as_deref().unwrap_or_default().replace('\n', " ");
        Ok(format!("{file_name}\n{entry_call}\n{}", source.text))
    }

    /// Returns the name under which `source` is stored, whose extension is that of its language.
    pub fn get_file_name(source: &SourceFile) -> String {
        if Language::from_file_name(&source.name) == Some(source.language) {
            return source.name.clone();
        }
        let file_stem = source.name.rsplit_once('.').map_or(&*source.name, |(stem, _)| stem);
        format!("{file_stem}.{}", source.language.extension())
    }

    /// Parses `stored_text`, the output of [`Self::serialize_source`]. Returns `None` if it is
    /// malformed or too large.
    pub fn parse(stored_text: &'a str) -> Option<Self> {
        let (file_name, remainder) = stored_text.split_once('\n')?;
        let (entry_call, text) = remainder.split_once('\n')?;
        if text.len() > MAX_PROGRAM_BYTES {
            return None;
        }
        let entry_call = if entry_call.is_empty() { None } else { Some(entry_call) };
        Some(Self { file_name, entry_call, text })
    }
}
