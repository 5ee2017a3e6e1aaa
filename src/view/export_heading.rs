//! The heading of an exported file.

use super::Localizer;
use crate::debugger::Cursor;
use crate::i18n::msg;

/// The localised text at the top of an export.
pub struct ExportHeading {
    pub title: String,
    /// One line for each unusual property of the problem or the program.
    pub remarks: Vec<String>,
}

impl ExportHeading {
    pub fn from_cursor(cursor: &Cursor, localizer: &Localizer) -> Self {
        let source_name = cursor.config.source.as_ref().map(|source| source.name.as_str());
        let title = match cursor.timeline.problem() {
            Some(problem) => msg!("export-title", side = problem.side(), cell = problem.special()),
            None => msg!("verbatim", text = source_name.unwrap_or_default()),
        };
        let mut remarks = Vec::from_iter(cursor.config.describe_one_based_origin());
        if let Some(name) = source_name {
            remarks.push(msg!("export-user-program", name));
        } else if !cursor.timeline.is_correct() {
            remarks.push(msg!("export-has-bug"));
        }
        Self {
            title: localizer.format_message(&title),
            remarks: remarks.iter().map(|remark| localizer.format_message(remark)).collect(),
        }
    }
}
