//! Reading the students of one sheet, and skipping its titles, repeated headers and footers.

use super::columns::RosterColumns;
use super::headers::{is_header_row, is_name_header};
use super::ids::{MIN_LONG_ID_BYTES, has_digit, is_id, is_scientific_notation};
use super::layout::RosterLayout;
use super::table::{RosterRow, RosterSheet};
use crate::i18n::{Message, msg, normalize_text};
use crate::lesson::Student;

/// Labels of summary rows, and names of the account with which Canvas previews a course.
const NON_STUDENT_LABELS: [&str; 21] = [
    "应到",
    "实到",
    "缺勤",
    "缺席",
    "请假",
    "present",
    "absent",
    "合计",
    "总计",
    "共计",
    "小计",
    "人数",
    "总人数",
    "平均",
    "平均分",
    "total",
    "count",
    "average",
    "student, test",
    "test student",
    "测试学生",
];

/// A student, and the row that lists them.
pub(super) struct RosterEntry {
    pub student: Student,
    pub location: Message,
}

/// Returns the students in `sheet`, and adds a warning for each skipped row. Lists in adjacent
/// columns are concatenated from left to right.
///
/// Fails if the id column is ambiguous, or if a spreadsheet has rounded an id.
pub(super) fn read_entries(
    sheet: &RosterSheet,
    warnings: &mut Vec<Message>,
) -> Result<Vec<RosterEntry>, Message> {
    let layout = RosterLayout::detect(&sheet.rows)?;
    warnings.extend(build_name_column_warning(&layout, &sheet.rows));
    let classifier = RowClassifier::new(&layout, &sheet.rows);
    let RosterLayout { first_row_index, mut column_groups } = layout;
    let mut entry_lists: Vec<Vec<RosterEntry>> = Vec::new();
    for (row_index, row) in sheet.rows.iter().enumerate().skip(first_row_index) {
        if is_header_row(row) {
            column_groups = RosterColumns::from_header_row(row);
            continue;
        }
        entry_lists.resize_with(entry_lists.len().max(column_groups.len()), Vec::new);
        for (columns, entries) in column_groups.iter().zip(&mut entry_lists) {
            let id = columns.extract_id(row);
            let name = columns.extract_name(row);
            let location = sheet.format_row_location(row);
            if is_scientific_notation(&id) {
                return Err(msg!("roster-id-scientific-notation", location, id));
            }
            let candidate = StudentCandidate {
                id: &id,
                name: &name,
                row,
                row_index,
                columns,
                previous_student_count: entries.len(),
            };
            // Of several adjacent lists, one may end before the others.
            let is_after_list_end = column_groups.len() != 1 && id.is_empty() && name.is_empty();
            if classifier.is_student(&candidate) {
                entries.push(RosterEntry { student: Student::new(&id, &name), location });
            } else if !is_after_list_end {
                let text = row.cells.join(" ");
                warnings.push(msg!("roster-skipped", location, text = text.trim()));
            }
        }
    }
    Ok(entry_lists.into_iter().flatten().collect())
}

/// Returns a warning if the name column of `layout` is ambiguous, or if there is none even though
/// `rows` have several columns.
fn build_name_column_warning(layout: &RosterLayout, rows: &[RosterRow]) -> Option<Message> {
    if let [RosterColumns { name_columns, is_name_ambiguous: true, .. }] = &layout.column_groups[..]
    {
        return Some(msg!("roster-name-column-inferred", column = name_columns[0] + 1));
    }
    let has_several_cells =
        |row: &RosterRow| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
    if layout.column_groups.iter().any(|columns| columns.name_columns.is_empty())
        && rows[layout.first_row_index..].iter().any(has_several_cells)
    {
        return Some(msg!("roster-no-names"));
    }
    None
}

/// The id and name that one row has in one list.
struct StudentCandidate<'a> {
    id: &'a str,
    name: &'a str,
    row: &'a RosterRow,
    row_index: usize,
    columns: &'a RosterColumns,
    /// The number of students above this row in the same list.
    previous_student_count: usize,
}

/// Distinguishes the students' rows in one sheet from its other rows.
struct RowClassifier {
    has_header_row: bool,
    /// It is 0 if no id contains a digit.
    median_id_bytes: usize,
    /// The index of the row after the last one whose id has more than half the median length.
    footer_row_index: usize,
}

impl RowClassifier {
    fn new(layout: &RosterLayout, rows: &[RosterRow]) -> Self {
        let data_rows = &rows[layout.first_row_index..];
        let groups = &layout.column_groups;
        let median_id_bytes =
            groups.first().map_or(0, |columns| columns.compute_median_id_length(data_rows));
        let has_typical_id = |row: &RosterRow| {
            groups.iter().any(|columns| 2 * columns.extract_id(row).len() > median_id_bytes)
        };
        Self {
            has_header_row: layout.first_row_index > 0,
            median_id_bytes,
            footer_row_index: rows.iter().rposition(has_typical_id).map_or(0, |index| index + 1),
        }
    }

    fn is_student(&self, candidate: &StudentCandidate) -> bool {
        let id_has_digit = has_digit(candidate.id);
        let is_unknown_header = !id_has_digit && is_name_header(candidate.name);
        if !is_id(candidate.id)
            || is_unknown_header
            || self.is_student_count(candidate)
            || self.is_summary(candidate)
        {
            return false;
        }
        // Without a header row, a title may have a short number, and an unknown header has no digit.
        self.has_header_row
            || (!self.is_title(candidate) && (id_has_digit || self.median_id_bytes == 0))
    }

    /// Returns whether the sheet's ids are long, and `id` has at most half their median length.
    fn is_short_id(&self, id: &str) -> bool {
        self.median_id_bytes >= MIN_LONG_ID_BYTES && 2 * id.len() <= self.median_id_bytes
    }

    fn is_title(&self, candidate: &StudentCandidate) -> bool {
        self.is_short_id(candidate.id)
            && (candidate.previous_student_count == 0
                || !candidate.name.contains(char::is_alphabetic))
    }

    /// Returns whether `candidate` is a footer: a label, and then a student count in the id column.
    fn is_student_count(&self, candidate: &StudentCandidate) -> bool {
        let StudentCandidate { id, name, previous_student_count, .. } = *candidate;
        let has_name_after_id = !name.is_empty() && !candidate.columns.has_name_before_id();
        if !self.is_short_id(id) || has_name_after_id {
            return false;
        }
        let Ok(footer_count) = id.parse::<usize>() else { return false };
        (footer_count == previous_student_count && name.is_empty())
            || (footer_count <= previous_student_count
                && candidate.row_index >= self.footer_row_index)
    }

    /// Returns whether `candidate` has one of [`NON_STUDENT_LABELS`]. Cells other than the id and
    /// the name count only if the id is atypical.
    fn is_summary(&self, candidate: &StudentCandidate) -> bool {
        let StudentCandidate { id, name, row, .. } = *candidate;
        let is_atypical_id =
            self.is_short_id(id) || (name.is_empty() && id.len() < self.median_id_bytes);
        is_non_student_label(id)
            || is_non_student_label(name)
            || (is_atypical_id && row.cells.iter().any(|cell| is_non_student_label(cell)))
    }
}

fn is_non_student_label(cell: &str) -> bool {
    NON_STUDENT_LABELS.contains(&normalize_text(cell).trim().trim_end_matches(':'))
}
