//! Detecting a sheet's id and name columns: from its header row, or else from their content.

use std::collections::HashSet;

use super::columns::RosterColumns;
use super::headers::{
    ID_HEADERS, NAME_HEADERS, find_best_header_columns, has_any_header, has_unambiguous_id_header,
    is_header_row,
};
use super::ids::{MIN_LONG_ID_BYTES, has_digit, is_id_with_digits, is_scientific_notation};
use super::table::RosterRow;
use crate::i18n::{List, Message, msg, normalize_text};

/// Common values in other text columns, such as gender.
const NON_NAME_VALUES: [&str; 10] =
    ["男", "女", "是", "否", "m", "f", "male", "female", "yes", "no"];

/// Common endings of the name of a department, a major or a class.
const DEPARTMENT_SUFFIXES: [&str; 9] =
    ["学院", "系", "专业", "班", "工程", "科学", "技术", "计算机", "学部"];

/// Among fewer ids than this, duplicates are no evidence against an id column.
const MIN_IDS_FOR_UNIQUENESS_CHECK: usize = 3;

/// Row numbers may reach this multiple of the row count, since rows may have been deleted.
const MAX_ROW_NUMBER_FACTOR: u64 = 2;

/// The rows and columns that contain the students of one sheet.
pub(super) struct RosterLayout {
    /// The index of the row after the first header row, or 0 if there is no header row.
    pub first_row_index: usize,
    /// The columns of each list of students, from left to right.
    pub column_groups: Vec<RosterColumns>,
}

impl RosterLayout {
    /// Detects the layout of `rows`. Fails if more than one column could hold the ids.
    pub fn detect(rows: &[RosterRow]) -> Result<Self, Message> {
        let Some(header_index) = rows.iter().position(is_header_row) else {
            let id_column = infer_id_column(rows)?;
            let column_groups = vec![infer_name_column(rows, id_column)];
            return Ok(Self { first_row_index: 0, column_groups });
        };
        let header_row = &rows[header_index];
        let data_rows = &rows[header_index + 1..];
        let column_groups = RosterColumns::from_header_row(header_row);
        let id_column = column_groups[0].id_column;
        if is_id_column_uncertain(&column_groups[0], header_row, data_rows)
            && let Some(other_column) = find_other_id_column(data_rows, id_column)
        {
            return Err(build_ambiguous_column_error(&[id_column, other_column]));
        }
        Ok(Self { first_row_index: header_index + 1, column_groups })
    }
}

fn build_ambiguous_column_error(columns: &[usize]) -> Message {
    msg!("roster-ambiguous-id-column", columns = List(columns.iter().map(|column| column + 1)))
}

/// Returns whether the id column in `columns` may not contain ids: its header in `header_row`
/// is ambiguous, and its values in `data_rows` are short, email addresses or row numbers.
fn is_id_column_uncertain(
    columns: &RosterColumns,
    header_row: &RosterRow,
    data_rows: &[RosterRow],
) -> bool {
    if has_unambiguous_id_header(header_row) {
        return false;
    }
    let has_short_ids = !has_any_header(header_row, &[&["id", "sid"]])
        && columns.compute_median_id_length(data_rows) < MIN_LONG_ID_BYTES;
    let is_email_column = !has_any_header(header_row, ID_HEADERS);
    has_short_ids || is_email_column || is_row_number_column(data_rows, columns.id_column)
}

/// Returns a column of `rows` other than `id_column` that holds long ids.
fn find_other_id_column(rows: &[RosterRow], id_column: usize) -> Option<usize> {
    find_id_columns(rows).into_iter().find(|&column| {
        column != id_column && !is_row_number_column(rows, column) && has_long_ids(rows, column)
    })
}

/// Returns the id column of `rows`, which have no header row. Fails if it is ambiguous.
fn infer_id_column(rows: &[RosterRow]) -> Result<usize, Message> {
    let mut candidates = find_id_columns(rows);
    if candidates.iter().any(|&column| !is_row_number_column(rows, column)) {
        candidates.retain(|&column| !is_row_number_column(rows, column));
    }
    // Scores are short, but phone numbers or a second list cannot be distinguished from the ids.
    let has_long_candidate = candidates.iter().any(|&column| has_long_ids(rows, column));
    if has_long_candidate {
        candidates.retain(|&column| has_long_ids(rows, column));
    }
    match candidates[..] {
        [] => Ok(0),
        [column] => Ok(column),
        [0, ..] if !has_long_candidate => Ok(0),
        _ => Err(build_ambiguous_column_error(&candidates)),
    }
}

/// Returns `id_column` together with the most likely name column of `rows`, if there is one.
fn infer_name_column(rows: &[RosterRow], id_column: usize) -> RosterColumns {
    let mut columns = RosterColumns::from_id_column(id_column);
    // The name header may be a known one even though the id header is not.
    for row in rows {
        if is_id_with_digits(&columns.extract_id(row)) {
            break;
        }
        if let [name_column] = find_best_header_columns(row, NAME_HEADERS)[..]
            && name_column != id_column
        {
            columns.name_columns.push(name_column);
            return columns;
        }
    }
    // The names are most likely just after the ids, then before them, then further to the right.
    let column_count = count_columns(rows);
    let next_column = (id_column + 1..column_count).take(1);
    let search_order = next_column.chain((0..id_column).rev()).chain(id_column + 2..column_count);
    let mut candidates = search_order.filter(|&column| is_name_column(rows, column));
    columns.name_columns.extend(candidates.next());
    columns.is_name_ambiguous = candidates.next().is_some();
    columns
}

fn count_columns(rows: &[RosterRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

fn has_long_ids(rows: &[RosterRow], column: usize) -> bool {
    RosterColumns::from_id_column(column).compute_median_id_length(rows) >= MIN_LONG_ID_BYTES
}

/// Returns whether `values` has more than half as many distinct values as values.
fn is_mostly_distinct(values: &[impl AsRef<str>]) -> bool {
    let distinct_values: HashSet<&str> = values.iter().map(AsRef::as_ref).collect();
    2 * distinct_values.len() > values.len()
}

/// Returns the columns in which at least half of `rows` have an id, and most of those differ.
fn find_id_columns(rows: &[RosterRow]) -> Vec<usize> {
    let is_id_column = |&column: &usize| {
        let ids = RosterColumns::from_id_column(column).collect_ids_with_digits(rows);
        // Rounding to scientific notation makes different ids equal.
        let may_be_unique = ids.len() < MIN_IDS_FOR_UNIQUENESS_CHECK
            || ids.iter().any(|id| is_scientific_notation(id))
            || is_mostly_distinct(&ids);
        !ids.is_empty() && 2 * ids.len() >= rows.len() && may_be_unique
    };
    (0..count_columns(rows)).filter(is_id_column).collect()
}

/// Returns whether at least half of `rows` have a possible name in `column`, and most differ.
fn is_name_column(rows: &[RosterRow], column: usize) -> bool {
    let cells = rows.iter().filter_map(|row| Some(row.cells.get(column)?.trim()));
    let names: Vec<&str> = cells.filter(|cell| is_possible_name(cell)).collect();
    2 * names.len() >= rows.len() && is_mostly_distinct(&names)
}

fn is_possible_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !has_digit(cell)
        && !NON_NAME_VALUES.contains(&&*normalize_text(cell))
        && !DEPARTMENT_SUFFIXES.iter().any(|suffix| cell.ends_with(suffix))
}

/// Returns whether `column` numbers `rows`: it starts at 1, and has only small integers.
fn is_row_number_column(rows: &[RosterRow], column: usize) -> bool {
    let ids = RosterColumns::from_id_column(column).collect_ids_with_digits(rows);
    let max_row_number = MAX_ROW_NUMBER_FACTOR * rows.len() as u64;
    ids.first().is_some_and(|id| id.parse() == Ok(1_u64))
        && ids.iter().all(|id| id.parse::<u64>().is_ok_and(|number| number <= max_row_number))
}
