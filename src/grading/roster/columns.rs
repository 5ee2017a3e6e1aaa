//! The columns that hold one list of students, and reading a student's id and name from them.

use super::headers::{
    EMAIL_HEADERS, FAMILY_NAME_HEADERS, FULL_NAME_HEADERS, GIVEN_NAME_HEADERS, LOGIN_HEADERS,
    NAME_HEADERS, STUDENT_ID_HEADERS, find_best_header_columns, find_header_columns,
    find_id_header_columns, normalize_header,
};
use super::ids::{clean_id_cell, is_id_with_digits};
use super::table::{FIRST_CJK_CHAR, RosterRow};

/// The column indexes of one list of students.
pub(super) struct RosterColumns {
    pub id_column: usize,
    /// Tried in order if the cell in `id_column` is empty. An LMS also exports unused columns.
    fallback_id_columns: Vec<usize>,
    /// Empty, or the full name, or the family name and the given name.
    pub name_columns: Vec<usize>,
    /// Whether another column is an equally good candidate for the names.
    pub is_name_ambiguous: bool,
}

impl RosterColumns {
    /// Returns a list with ids in `id_column`, and no names.
    pub fn from_id_column(id_column: usize) -> Self {
        Self {
            id_column,
            fallback_id_columns: Vec::new(),
            name_columns: Vec::new(),
            is_name_ambiguous: false,
        }
    }

    /// Returns the columns of each list under the header row `row`. An attendance sheet often has
    /// two lists in adjacent columns.
    pub fn from_header_row(row: &RosterRow) -> Vec<Self> {
        let id_columns = find_id_header_columns(row);
        let full_name_columns = find_best_header_columns(row, NAME_HEADERS);
        let name_part_columns = find_name_part_columns(row);
        let mut groups: Vec<Self> = Vec::new();
        for (index, &id_column) in id_columns.iter().enumerate() {
            let full_name_column = full_name_columns.get(index).copied();
            let repeats_first_header = normalize_header(&row.cells[id_column])
                == normalize_header(&row.cells[id_columns[0]]);
            // Such a column is a second id of the same students.
            if full_name_column.is_none() && !repeats_first_header {
                continue;
            }
            let name_columns = match name_part_columns {
                Some(columns) => columns.to_vec(),
                None => Vec::from_iter(full_name_column),
            };
            groups.push(Self { name_columns, ..Self::from_id_column(id_column) });
        }
        if let [only_group] = &mut groups[..] {
            for headers in [STUDENT_ID_HEADERS, LOGIN_HEADERS, EMAIL_HEADERS] {
                only_group.fallback_id_columns.extend(find_header_columns(row, headers));
            }
        }
        groups
    }

    pub fn has_name_before_id(&self) -> bool {
        self.name_columns.first().is_some_and(|&column| column < self.id_column)
    }

    /// Returns the id in the first id column of `row` that is not blank, or an empty string.
    pub fn extract_id(&self, row: &RosterRow) -> String {
        let columns = std::iter::once(&self.id_column).chain(&self.fallback_id_columns);
        let mut cells = columns.filter_map(|column| row.cells.get(*column));
        cells.find(|cell| !cell.trim().is_empty()).map_or_default(|cell| clean_id_cell(cell))
    }

    /// Returns the full name in `row`, with its parts in the order that its script uses.
    pub fn extract_name(&self, row: &RosterRow) -> String {
        let mut parts: Vec<String> = Vec::new();
        for &column in &self.name_columns {
            let cell = row.cells.get(column).map_or("", String::as_str);
            parts.push(cell.split_whitespace().collect::<Vec<&str>>().join(" "));
        }
        let [family_name, given_name] = &parts[..] else {
            return parts.concat();
        };
        if family_name.contains(|character: char| character >= FIRST_CJK_CHAR) {
            format!("{family_name}{given_name}")
        } else {
            format!("{given_name} {family_name}")
        }
    }

    /// Returns the ids in `rows` that contain a digit.
    pub fn collect_ids_with_digits(&self, rows: &[RosterRow]) -> Vec<String> {
        rows.iter().map(|row| self.extract_id(row)).filter(|id| is_id_with_digits(id)).collect()
    }

    /// Returns the median length in bytes of the ids in `rows` that contain a digit, or 0.
    pub fn compute_median_id_length(&self, rows: &[RosterRow]) -> usize {
        let mut lengths: Vec<usize> =
            self.collect_ids_with_digits(rows).iter().map(String::len).collect();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied().unwrap_or(0)
    }
}

/// Returns the columns of the family name and the given name, if the header row `row` has both and
/// no column for the full name.
fn find_name_part_columns(row: &RosterRow) -> Option<[usize; 2]> {
    if !find_header_columns(row, FULL_NAME_HEADERS).is_empty() {
        return None;
    }
    let family_name_column = *find_header_columns(row, FAMILY_NAME_HEADERS).first()?;
    let given_name_column = *find_header_columns(row, GIVEN_NAME_HEADERS).first()?;
    Some([family_name_column, given_name_column])
}
