//! Parsing a class roster in the formats that registrars and LMSs export.
//!
//! Every skipped row and every inferred column produces a warning.

mod columns;
mod headers;
mod ids;
mod index;
mod layout;
mod sheet_reader;
mod table;
#[cfg(test)]
mod tests;
mod text_parser;

pub use ids::{format_number_cell, normalize_id};
pub use index::RosterIndex;
pub use table::{MAX_COLUMNS, MAX_ROWS, RosterRow, RosterSheet, build_roster_limit_error};
pub use text_parser::parse_rows;

use std::collections::HashMap;

use crate::i18n::{List, Message, msg};
use crate::lesson::Student;
use headers::is_header_row;
use ids::MIN_LONG_ID_BYTES;
use layout::RosterLayout;
use sheet_reader::{RosterEntry, read_entries};
use table::MAX_STUDENTS;

/// Further warnings are replaced by their count.
const MAX_WARNINGS: usize = 10;

#[derive(Debug, Default)]
pub struct Roster {
    pub students: Vec<Student>,
    pub warnings: Vec<Message>,
}

impl Roster {
    /// Reads the students from `sheets`, in order. `SheetFilter` selects the sheets.
    ///
    /// Fails if there is no student, if there are more than `MAX_STUDENTS`, or if one id has two names.
    pub fn from_sheets(mut sheets: Vec<RosterSheet>) -> Result<Self, Message> {
        for sheet in &mut sheets {
            sheet.rows.retain(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()));
        }
        sheets.retain(|sheet| !sheet.rows.is_empty());
        let filter = SheetFilter::new(&sheets);
        let mut warnings: Vec<Message> = Vec::new();
        let included_sheets = sheets.iter().filter(|sheet| filter.includes_sheet(sheet));
        let sheet_names: Vec<&String> =
            included_sheets.filter_map(|sheet| sheet.name.as_ref()).collect();
        if sheet_names.len() > 1 {
            warnings.push(msg!("roster-sheets-merged", sheets = List(sheet_names)));
        }
        let mut unique_entries = UniqueEntries::default();
        for sheet in &sheets {
            if !filter.includes_sheet(sheet) {
                let sheet = sheet.name.as_deref().unwrap_or_default();
                warnings.push(msg!("roster-sheet-skipped", sheet));
                continue;
            }
            for entry in read_entries(sheet, &mut warnings)? {
                unique_entries.insert(entry)?;
            }
        }
        if warnings.len() > MAX_WARNINGS {
            let omitted_count = warnings.len() - MAX_WARNINGS;
            warnings.truncate(MAX_WARNINGS);
            warnings.push(msg!("roster-more-skipped", count = omitted_count));
        }
        let students: Vec<Student> =
            unique_entries.entries.into_iter().map(|entry| entry.student).collect();
        match students.len() {
            0 => Err(msg!("roster-empty")),
            1..=MAX_STUDENTS => Ok(Self { students, warnings }),
            _ => Err(build_roster_limit_error()),
        }
    }
}

/// Selects the sheets of a workbook that list students.
enum SheetFilter {
    /// No sheet has a header row.
    All,
    /// The sheets with a header row, and those with names beside ids of length `id_bytes`.
    /// That is measured in the first sheet with a header row.
    WithHeader { id_bytes: Option<usize> },
}

impl SheetFilter {
    fn new(sheets: &[RosterSheet]) -> Self {
        match sheets.iter().find(|sheet| has_header_row(sheet)) {
            Some(sheet) => Self::WithHeader { id_bytes: measure_id_length(sheet) },
            None => Self::All,
        }
    }

    fn includes_sheet(&self, sheet: &RosterSheet) -> bool {
        match *self {
            Self::All => true,
            Self::WithHeader { id_bytes } => {
                has_header_row(sheet)
                    || (id_bytes.is_some() && measure_id_length(sheet) == id_bytes)
            }
        }
    }
}

fn has_header_row(sheet: &RosterSheet) -> bool {
    sheet.rows.iter().any(is_header_row)
}

/// Returns the median length in bytes of the ids in `sheet`, or `None` unless they are long and
/// have names beside them.
fn measure_id_length(sheet: &RosterSheet) -> Option<usize> {
    let layout = RosterLayout::detect(&sheet.rows).ok()?;
    let columns = layout.column_groups.first()?;
    let id_bytes = columns.compute_median_id_length(&sheet.rows[layout.first_row_index..]);
    if id_bytes < MIN_LONG_ID_BYTES || columns.name_columns.is_empty() {
        return None;
    }
    Some(id_bytes)
}

/// The first entry for each student id, in order.
#[derive(Default)]
struct UniqueEntries {
    entries: Vec<RosterEntry>,
    index_by_id: HashMap<String, usize>,
}

impl UniqueEntries {
    /// Adds `entry` if its id is new. Fails if an earlier entry has that id with another name.
    fn insert(&mut self, entry: RosterEntry) -> Result<(), Message> {
        let Some(&index) = self.index_by_id.get(&entry.student.id) else {
            self.index_by_id.insert(entry.student.id.clone(), self.entries.len());
            self.entries.push(entry);
            return Ok(());
        };
        let first_entry = &self.entries[index];
        if first_entry.student.matches_name(&entry.student.name) {
            return Ok(());
        }
        Err(msg!(
            "roster-duplicate-id",
            id = entry.student.id,
            first = first_entry.location.clone(),
            name = &first_entry.student.name,
            second = entry.location,
            other = entry.student.name
        ))
    }
}
