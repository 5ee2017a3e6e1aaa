//! Formats messages in the user's language and with the user's variable names.

use super::{SpanStyle, StyledLine};
use crate::i18n::{Diagnostic, Lang, Message, msg};
use crate::notation::{GlobalName, NamingScheme};

/// The language and the naming scheme in which messages are rendered.
#[derive(Clone, Debug, Default)]
pub struct Localizer {
    pub lang: Lang,
    pub names: NamingScheme,
}

impl Localizer {
    /// Renders `message`. Commands in the result are enclosed in backquotes.
    pub fn format_message(&self, message: &Message) -> String {
        let naming_variables = [
            ("letters", if self.names.has_quadrant_letters { "yes" } else { "no" }),
            ("cover", self.names.global_name(GlobalName::Cover)),
        ];
        let variables: Vec<(&str, &str)> =
            self.names.iter_name_pairs().chain(naming_variables).collect();
        self.lang.render_message(message, &variables)
    }

    /// Renders `message` without backquotes, for printed pages and images.
    pub fn format_unquoted(&self, message: &Message) -> String {
        self.format_message(message).replace('`', "")
    }

    /// Renders `message` as one line in `style`, with its commands highlighted.
    pub fn format_line(&self, message: &Message, style: SpanStyle) -> StyledLine {
        StyledLine::from_markup(&self.format_message(message), style)
    }

    pub fn format_plain(&self, message: Message) -> StyledLine {
        self.format_line(&message, SpanStyle::Plain)
    }

    pub fn format_dim(&self, message: Message) -> StyledLine {
        self.format_line(&message, SpanStyle::Dim)
    }

    pub fn format_strong(&self, message: Message) -> StyledLine {
        self.format_line(&message, SpanStyle::Strong)
    }

    /// Renders `diagnostic` as one line, prefixed with its file name and position if it has them.
    pub fn format_diagnostic(&self, diagnostic: &Diagnostic) -> String {
        let reason = diagnostic.message.clone();
        let message = match (&diagnostic.file_name, &diagnostic.excerpt) {
            (Some(name), Some(excerpt)) => msg!(
                "error-in-file-at-position",
                name,
                line = excerpt.line,
                column = excerpt.column,
                reason
            ),
            (Some(name), None) => msg!("error-in-file", name, reason),
            (None, _) => reason,
        };
        self.format_message(&message)
    }
}
