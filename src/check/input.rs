//! The entry point of a check.

use std::rc::Rc;

use super::{CheckError, CheckOptions, CheckReport, output, program};
use crate::analysis::SourceFile;
use crate::interpreter::Language;

/// The work that a student has submitted.
pub enum CheckInput {
    Program(Rc<SourceFile>),
    Output(String),
}

impl CheckInput {
    /// Classifies `text` as source code or program output. `file_name` is `None` for pasted text.
    ///
    /// Source code in any language is classified as a program, because its number literals could
    /// otherwise be parsed as a board.
    pub fn from_text(file_name: Option<&str>, text: String) -> Self {
        let Some(language) = detect_language(file_name, &text) else {
            return Self::Output(text);
        };
        let default_name = format!("pasted.{}", language.extension());
        let file_name = file_name.unwrap_or(&default_name);
        Self::Program(SourceFile::new(file_name, language, text.into(), None))
    }

    /// Checks the input against `options`. Returns an error if it cannot be parsed or loaded.
    pub async fn run_check(&self, options: &CheckOptions) -> Result<CheckReport, CheckError> {
        match self {
            Self::Program(source) => program::check_program(source, options).await,
            Self::Output(text) => output::check_output(text, options).await,
        }
    }
}

/// Returns the language that `file_name` or else `text` indicates, or `None` for program output.
fn detect_language(file_name: Option<&str>, text: &str) -> Option<Language> {
    if let Some(language) = file_name.and_then(Language::from_file_name) {
        return Some(language);
    }
    let language = Language::detect_if_source_code(text)?;
    // A traceback quotes source lines, but is output.
    if output::has_traceback(text) { None } else { Some(language) }
}
