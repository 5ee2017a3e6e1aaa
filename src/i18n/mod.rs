//! All user-facing text, as Fluent files in English and Simplified Chinese.
//!
//! The rest of the program works with [`Message`]s: a key and its arguments, in no language.

mod catalog;
mod diagnostic;
mod fluent_file;
mod key;
mod lang;
mod message;
mod normalization;

pub use diagnostic::{Diagnostic, DiagnosticKind};
pub use key::Key;
pub use lang::Lang;
pub use message::{IntoMessageArgument, List, Message};
pub(crate) use message::{msg, msg_for};
pub use normalization::{find_closest_match, normalize_char, normalize_text, sanitize_char};

/// The notices that the licenses of the bundled crates and fonts require. A test generates the file.
pub const LICENSE_NOTICES: &str = include_str!("../../NOTICES.txt");
