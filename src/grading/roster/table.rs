//! A roster as rows of text cells, before its columns are identified, and its size limits.

use crate::i18n::{Message, msg};

pub(super) const MAX_STUDENTS: usize = 5000;

/// Allows for titles, blank rows and repeated header rows in a roster of the maximum size.
pub const MAX_ROWS: usize = 4 * MAX_STUDENTS;

/// Cells in further columns are ignored.
pub const MAX_COLUMNS: usize = 100;

/// The start of the Chinese, Japanese and Korean scripts, whose names contain no spaces.
pub(super) const FIRST_CJK_CHAR: char = '\u{2e80}';

/// One row of a table.
#[derive(Clone, Debug, Default)]
pub struct RosterRow {
    /// The line in a text file or the row in a worksheet, counted from 1.
    pub line_number: usize,
    pub cells: Vec<String>,
}

/// One table.
pub struct RosterSheet {
    /// The name of the worksheet, or `None` for a text file.
    pub name: Option<String>,
    pub rows: Vec<RosterRow>,
}

impl RosterSheet {
    /// Returns the location of `row`, for use in another message.
    pub(super) fn format_row_location(&self, row: &RosterRow) -> Message {
        match &self.name {
            Some(sheet) => msg!("roster-row", sheet, row = row.line_number),
            None => msg!("roster-line", line = row.line_number),
        }
    }
}

/// Returns the error for a roster with too many students or rows.
pub fn build_roster_limit_error() -> Message {
    msg!("roster-too-long", limit = MAX_STUDENTS)
}
