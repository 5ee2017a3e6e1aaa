//! A repair as a list of changed lines.

use std::rc::Rc;

use similar::{Algorithm, capture_diff_slices};

use crate::repair::RepairHint;

/// Only a prefix of this length is compared to measure the similarity of two lines.
const MAX_COMPARED_BYTES: usize = 200;

/// A change to the program that the validator has accepted.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The repaired source text.
    pub text: Rc<str>,
    pub line_changes: Vec<LineChange>,
}

/// One line that is modified, inserted or deleted.
#[derive(Clone, Debug)]
pub struct LineChange {
    /// The 1-based line in the original file. An inserted line has the number of the line after it.
    pub line: usize,
    /// `None` for an inserted line.
    pub old_text: Option<String>,
    /// `None` for a deleted line.
    pub new_text: Option<String>,
    pub hint: RepairHint,
}

/// The hint of a mutation, with a 1-based line of the original file that the mutation changes.
#[derive(Clone)]
pub struct LineHint {
    pub line: usize,
    pub hint: RepairHint,
}

/// A line of the old text, of the new text or of both. `line` is its 1-based position in the old text.
struct DiffRow<'a> {
    line: usize,
    old_text: Option<&'a str>,
    new_text: Option<&'a str>,
}

impl DiffRow<'_> {
    fn is_changed(&self) -> bool {
        self.old_text != self.new_text
    }
}

/// Aligns the lines of `old_source` and `new_source`, including the unchanged ones.
fn diff_lines<'a>(old_source: &'a str, new_source: &'a str) -> Vec<DiffRow<'a>> {
    let old_lines: Vec<&str> = old_source.split('\n').collect();
    let new_lines: Vec<&str> = new_source.split('\n').collect();
    let mut rows: Vec<DiffRow> = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines) {
        let mut line = operation.old_range().start + 1;
        let mut old_hunk = &old_lines[operation.old_range()];
        let mut new_hunk = &new_lines[operation.new_range()];
        while !old_hunk.is_empty() || !new_hunk.is_empty() {
            let is_inserted = is_first_line_unpaired(new_hunk, old_hunk);
            let is_deleted = is_first_line_unpaired(old_hunk, new_hunk);
            let old_text = if is_inserted { None } else { old_hunk.split_off_first().copied() };
            let new_text = if is_deleted { None } else { new_hunk.split_off_first().copied() };
            rows.push(DiffRow { line, old_text, new_text });
            if !is_inserted {
                line += 1;
            }
        }
    }
    rows
}

/// Returns whether the first line of `hunk` has no counterpart in `other_hunk`. If `hunk` is longer,
/// the more similar of its first two lines is paired with the first line of `other_hunk`.
fn is_first_line_unpaired(hunk: &[&str], other_hunk: &[&str]) -> bool {
    if hunk.len() <= other_hunk.len() {
        return false;
    }
    let Some(other_line) = other_hunk.first() else {
        return true;
    };
    let measure_distance =
        |line: &str| strsim::levenshtein(truncate_line(line), truncate_line(other_line));
    measure_distance(hunk[1]) < measure_distance(hunk[0])
}

fn truncate_line(line: &str) -> &str {
    &line[..line.floor_char_boundary(MAX_COMPARED_BYTES)]
}

/// Returns the line of `old_source` that corresponds to the 1-based `line` of `new_source`.
pub fn map_to_original_line(old_source: &str, new_source: &str, line: usize) -> usize {
    let mut new_rows =
        diff_lines(old_source, new_source).into_iter().filter(|row| row.new_text.is_some());
    new_rows.nth(line - 1).map_or(line, |row| row.line)
}

/// Returns `new_source` with the changed line at `change_index` restored from `old_source`.
/// Returns `None` if there is no such change, or if it is the only one.
pub fn revert_line_change(
    old_source: &str,
    new_source: &str,
    change_index: usize,
) -> Option<Rc<str>> {
    let mut rows = diff_lines(old_source, new_source);
    let mut changed_rows: Vec<&mut DiffRow> =
        rows.iter_mut().filter(|row| row.is_changed()).collect();
    if changed_rows.len() <= 1 {
        return None;
    }
    let row = changed_rows.get_mut(change_index)?;
    row.new_text = row.old_text;
    let lines: Vec<&str> = rows.iter().filter_map(|row| row.new_text).collect();
    Some(lines.join("\n").into())
}

impl Repair {
    /// Returns the repair that changes `old_source` to `text`. Each changed line gets the first of
    /// the nearest `hints`.
    pub(super) fn new(old_source: &str, text: Rc<str>, hints: &[LineHint]) -> Self {
        let mut line_changes: Vec<LineChange> = Vec::new();
        for row in diff_lines(old_source, &text).into_iter().filter(DiffRow::is_changed) {
            if let Some(nearest_hint) = hints.iter().min_by_key(|hint| hint.line.abs_diff(row.line))
            {
                line_changes.push(LineChange {
                    line: row.line,
                    old_text: row.old_text.map(str::to_owned),
                    new_text: row.new_text.map(str::to_owned),
                    hint: nearest_hint.hint.clone(),
                });
            }
        }
        Self { text, line_changes }
    }

    /// Groups the line changes by their hint, in the order of the file.
    pub fn group_changes_by_bug(&self) -> Vec<Vec<&LineChange>> {
        let mut groups: Vec<Vec<&LineChange>> = Vec::new();
        for change in &self.line_changes {
            match groups.iter_mut().find(|group| group[0].hint == change.hint) {
                Some(group) => group.push(change),
                None => groups.push(vec![change]),
            }
        }
        groups
    }
}
