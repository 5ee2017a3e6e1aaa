//! Recognising the column headers of a roster. All known headers are in normalized form.

use super::ids::is_id;
use super::table::RosterRow;
use crate::i18n::normalize_text;

pub(super) const STUDENT_ID_HEADERS: &[&str] = &[
    "学号",
    "学生学号",
    "学籍号",
    "学生证号",
    "学工号",
    "学号工号",
    "學號",
    "studentid",
    "studentno",
    "studentnumber",
    "idnumber",
    "sisuserid",
    "stuid",
    "stuno",
    "matricno",
    "matriculationnumber",
];
pub(super) const LOGIN_HEADERS: &[&str] =
    &["username", "userid", "sisloginid", "用户名", "账号", "考号", "学生编号"];
/// A column with one of these may also contain row numbers.
const AMBIGUOUS_ID_HEADERS: &[&str] = &["sid", "id", "number", "no", "编号"];
/// In order of preference.
pub(super) const ID_HEADERS: &[&[&str]] =
    &[STUDENT_ID_HEADERS, LOGIN_HEADERS, AMBIGUOUS_ID_HEADERS];

pub(super) const FULL_NAME_HEADERS: &[&str] =
    &["姓名", "学生姓名", "中文姓名", "真实姓名", "学员姓名", "全名", "studentname", "fullname"];
const AMBIGUOUS_NAME_HEADERS: &[&str] = &["name", "student", "学生", "名字"];
/// In order of preference.
pub(super) const NAME_HEADERS: &[&[&str]] = &[FULL_NAME_HEADERS, AMBIGUOUS_NAME_HEADERS];
pub(super) const FAMILY_NAME_HEADERS: &[&str] =
    &["lastname", "surname", "familyname", "姓", "姓氏"];
pub(super) const GIVEN_NAME_HEADERS: &[&str] = &["firstname", "givenname", "名", "名字"];

/// Moodle's grading worksheet may identify students only by their email address.
pub(super) const EMAIL_HEADERS: &[&str] =
    &["email", "emailaddress", "email地址", "电子邮件", "电子邮件地址", "电子邮箱", "邮箱"];
/// Moodle fills this column with values such as `Participant 101`, which are not ids.
const PARTICIPANT_HEADERS: &[&str] = &["identifier", "标识符", "识别码"];

/// A row with an unambiguous header is a student's row only if a cell has this many digits.
const MIN_UNAMBIGUOUS_ID_DIGITS: usize = 5;

/// Returns the letters and digits of `cell` before any parenthesis, in lower case. For example,
/// `学 号（必填）` becomes `学号`, and `Student_ID` becomes `studentid`.
pub(super) fn normalize_header(cell: &str) -> String {
    let text = normalize_text(cell);
    let before_parenthesis = text.split('(').next().unwrap_or_default();
    before_parenthesis.chars().filter(|character| character.is_alphanumeric()).collect()
}

/// Returns the indexes of the cells in `row` that are one of `headers`.
pub(super) fn find_header_columns(row: &RosterRow, headers: &[&str]) -> Vec<usize> {
    (0..row.cells.len())
        .filter(|&column| headers.contains(&normalize_header(&row.cells[column]).as_str()))
        .collect()
}

/// Returns the columns for the first of `header_groups` that occurs in `row`.
pub(super) fn find_best_header_columns(row: &RosterRow, header_groups: &[&[&str]]) -> Vec<usize> {
    for headers in header_groups {
        let columns = find_header_columns(row, headers);
        if !columns.is_empty() {
            return columns;
        }
    }
    Vec::new()
}

/// Returns whether `row` has a header from any of `header_groups`.
pub(super) fn has_any_header(row: &RosterRow, header_groups: &[&[&str]]) -> bool {
    !find_best_header_columns(row, header_groups).is_empty()
}

/// Returns the columns that have an id header in `row`, or else an email or participant header.
pub(super) fn find_id_header_columns(row: &RosterRow) -> Vec<usize> {
    let id_columns = find_best_header_columns(row, ID_HEADERS);
    if !id_columns.is_empty() {
        return id_columns;
    }
    // A title may contain the teacher's email address, but has no name header in its row.
    let fallback_columns = find_best_header_columns(row, &[EMAIL_HEADERS, PARTICIPANT_HEADERS]);
    let name_headers = [FULL_NAME_HEADERS, AMBIGUOUS_NAME_HEADERS, FAMILY_NAME_HEADERS];
    if !fallback_columns.is_empty() && has_any_header(row, &name_headers) {
        return fallback_columns;
    }
    Vec::new()
}

/// Returns whether `cell` is the header of a column of names.
pub(super) fn is_name_header(cell: &str) -> bool {
    let header = normalize_header(cell);
    NAME_HEADERS.iter().any(|headers| headers.contains(&header.as_str()))
}

/// Returns whether `row` has a header that can only mean student ids.
pub(super) fn has_unambiguous_id_header(row: &RosterRow) -> bool {
    has_any_header(row, &[STUDENT_ID_HEADERS, LOGIN_HEADERS])
}

/// Returns whether `row` has an id header, and no cell in the format of a student id.
pub(super) fn is_header_row(row: &RosterRow) -> bool {
    // An ambiguous header may be data: a student can be named Sid, or have a `No` in another cell.
    let is_unambiguous = has_unambiguous_id_header(row) || has_any_header(row, NAME_HEADERS);
    let min_digit_count = if is_unambiguous { MIN_UNAMBIGUOUS_ID_DIGITS } else { 1 };
    let is_student_id = |cell: &String| {
        is_id(cell.trim()) && cell.chars().filter(char::is_ascii_digit).count() >= min_digit_count
    };
    !find_id_header_columns(row).is_empty() && !row.cells.iter().any(is_student_id)
}
