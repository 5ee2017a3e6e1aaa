//! Text edits that insert, remove or reindent statements in the formatting style of the file.

use super::edits::TextEdit;
use super::source_map::SourceMap;
use super::statement_position::StatementPosition;
use crate::interpreter::ast::Statement;

/// The side of an existing statement on which a new one is inserted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum InsertionSide {
    Before,
    After,
}

impl SourceMap {
    /// Returns `code` with a semicolon if the language requires one.
    pub fn format_statement(&self, code: &str) -> String {
        if self.is_python() { code.to_owned() } else { format!("{code};") }
    }

    /// Returns whether `statement` shares no line with other code.
    fn is_on_separate_lines(&self, statement: &Statement) -> bool {
        self.is_at_line_start(statement.span.start) && self.is_at_line_end(statement.span.end)
    }

    /// Returns the edits that insert the statement `code` on `side` of the statement at `position`.
    /// They add braces if that statement is an unbraced body.
    pub fn insert_adjacent_statement(
        &self,
        position: StatementPosition,
        code: &str,
        side: InsertionSide,
    ) -> Vec<TextEdit> {
        let span = position.statement().span;
        let separator = if self.is_python() { "; " } else { " " };
        let needs_new_line =
            self.is_on_separate_lines(position.statement()) && !position.is_unbraced_body;
        let edit = match side {
            InsertionSide::Before if needs_new_line => self.insert_line_before(span.start, code),
            InsertionSide::Before => TextEdit::insert(span.start, format!("{code}{separator}")),
            InsertionSide::After if needs_new_line => {
                let indentation = self.get_indentation(span.start);
                self.insert_line_after(span.end, &format!("{indentation}{code}"))
            }
            InsertionSide::After => TextEdit::insert(span.end, format!("{separator}{code}")),
        };
        if position.is_unbraced_body {
            vec![TextEdit::insert(span.start, "{ "), edit, TextEdit::insert(span.end, " }")]
        } else {
            vec![edit]
        }
    }

    /// Returns the edit that inserts `code` before the statement that starts at `offset`. It gets a
    /// separate line if that statement is the first on its line.
    pub fn insert_statement_before(&self, offset: usize, code: &str) -> TextEdit {
        if self.is_at_line_start(offset) {
            self.insert_line_before(offset, code)
        } else {
            TextEdit::insert(offset, format!("{code} "))
        }
    }

    /// Returns the edit that inserts `code` above the line of `offset`, with the same indentation.
    pub fn insert_line_before(&self, offset: usize, code: &str) -> TextEdit {
        let indentation = self.get_indentation(offset);
        TextEdit::insert(self.find_line_range(offset).start, format!("{indentation}{code}\n"))
    }

    /// Returns the edit that inserts `line`, which is already indented, below the line of `offset`.
    pub fn insert_line_after(&self, offset: usize, line: &str) -> TextEdit {
        let line_end = self.find_line_range(offset).end;
        if line_end == self.expanded_text.len() {
            TextEdit::insert(line_end, format!("\n{line}"))
        } else {
            TextEdit::insert(line_end + 1, format!("{line}\n"))
        }
    }

    /// Returns the edit that deletes the lines from that of `start` to that of `end`, inclusive.
    pub fn remove_lines(&self, start: usize, end: usize) -> TextEdit {
        let next_line_start = (self.find_line_range(end).end + 1).min(self.expanded_text.len());
        TextEdit::delete(self.find_line_range(start).start..next_line_start)
    }

    /// Returns the edit that removes the statement at `position`. It leaves `pass` or `{}` where
    /// the syntax requires a statement.
    pub fn remove_statement(&self, position: StatementPosition) -> TextEdit {
        let span = position.statement().span;
        if position.is_unbraced_body || (self.is_python() && position.siblings.len() == 1) {
            TextEdit::replace_span(span, if self.is_python() { "pass" } else { "{}" })
        } else if self.is_on_separate_lines(position.statement()) {
            self.remove_lines(span.start, span.end)
        } else if let Some(next_statement) = position.following_siblings().first()
            && !self.is_at_line_end(span.end)
        {
            TextEdit::delete(span.start..next_statement.span.start)
        } else {
            TextEdit::delete(span.start..span.end)
        }
    }

    /// Returns the edits that move the Python `statements` to `new_indentation`. Returns `None` if
    /// there is no statement, or the first does not start its line.
    pub fn reindent_statements(
        &self,
        statements: &[Statement],
        new_indentation: &str,
    ) -> Option<Vec<TextEdit>> {
        let start = statements.first()?.span.start;
        let end = statements.last()?.span.end;
        if !self.is_at_line_start(start) {
            return None;
        }
        let old_indentation = self.get_indentation(start);
        let mut edits = Vec::new();
        let mut line_start = self.find_line_range(start).start;
        while line_start < end {
            let line_range = self.find_line_range(line_start);
            let has_code = !self.is_at_line_end(line_start);
            if has_code && self.expanded_text[line_range.clone()].starts_with(old_indentation) {
                let indentation_range = line_start..line_start + old_indentation.len();
                edits.push(TextEdit::new(indentation_range, new_indentation));
            }
            line_start = line_range.end + 1;
        }
        Some(edits)
    }
}
