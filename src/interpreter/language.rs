//! The supported source languages and their file extensions.
//!
//! Detecting a language from source text needs the parsers, so it is in `frontend/detection.rs`.

use strum::{EnumString, IntoStaticStr};

/// The file extensions of common programming languages that the interpreter does not support.
const UNSUPPORTED_EXTENSIONS: [&str; 12] =
    ["cs", "go", "js", "kt", "lua", "m", "pas", "php", "rb", "rs", "swift", "ts"];

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    /// C or C++.
    #[default]
    #[strum(
        to_string = "cpp",
        serialize = "c",
        serialize = "cc",
        serialize = "cxx",
        serialize = "c++"
    )]
    C,
    #[strum(to_string = "java")]
    Java,
    #[strum(to_string = "python", serialize = "py", serialize = "pyw")]
    Python,
}

impl Language {
    /// Returns the language of the extension of `file_name`, or `None` if it is missing or unknown.
    pub fn from_file_name(file_name: &str) -> Option<Self> {
        let (_, extension) = file_name.rsplit_once('.')?;
        extension.parse().ok()
    }

    /// Returns whether `file_name` has the extension of an unsupported programming language.
    pub fn has_unsupported_extension(file_name: &str) -> bool {
        let Some((_, extension)) = file_name.rsplit_once('.') else { return false };
        UNSUPPORTED_EXTENSIONS.contains(&extension.to_lowercase().as_str())
    }

    /// Returns the usual file extension, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::C | Self::Java => self.into(),
            Self::Python => "py",
        }
    }
}
