//! Text layout: wrapping, adjacent columns and tables.

use textwrap::{Options, WordSplitter, WrapAlgorithm};

use crate::view::StyledLine;

/// The space between adjacent columns.
pub(super) const GUTTER_WIDTH: usize = 2;

/// The longest quoted command or parenthesised list of numbers that is kept on one line.
const MAX_UNBREAKABLE_BYTES: usize = 26;
/// The same for a parenthesised list of names, such as `(tr, tc)`.
const MAX_NAME_PAIR_BYTES: usize = 12;

impl StyledLine {
    /// Splits this line into lines of at most `width` columns. Continuation lines repeat its
    /// leading spaces and add its hanging indent.
    pub fn wrap(&self, width: usize) -> Vec<Self> {
        if self.width() <= width {
            return vec![self.clone()];
        }
        let text = mask_unbreakable_spaces(&self.to_plain_text());
        let leading_space_count = text.len() - text.trim_start_matches(' ').len();
        let indent = " ".repeat((leading_space_count + self.hanging_indent).min(width / 2));
        // A wide character takes two columns.
        let options = Options::new(width.max(2))
            .subsequent_indent(&indent)
            .wrap_algorithm(WrapAlgorithm::FirstFit)
            .word_splitter(WordSplitter::NoHyphenation);

        // Each wrapped line is located in `text`, to recover its styles and its masked spaces.
        let mut lines = Vec::new();
        let mut offset = 0;
        for (line_index, wrapped_text) in textwrap::wrap(&text, options).iter().enumerate() {
            let indent_len = if line_index == 0 { 0 } else { indent.len().min(wrapped_text.len()) };
            let (line_indent, content) = wrapped_text.split_at(indent_len);
            let start = offset + text[offset..].find(content).unwrap_or(0);
            offset = start + content.len();
            let content_line = self.slice_bytes(start, offset);
            lines.push(Self::from_plain_text(line_indent).append_line(content_line));
        }
        lines
    }

    /// Returns the part of this line from byte offset `start` to `end`, with its styles.
    fn slice_bytes(&self, start: usize, end: usize) -> Self {
        let mut line = Self::default();
        let mut span_offset = 0;
        for (text, style) in &self.spans {
            let local_start = start.saturating_sub(span_offset).min(text.len());
            let local_end = end.saturating_sub(span_offset).min(text.len());
            line = line.append_span(&text[local_start..local_end], *style);
            span_offset += text.len();
        }
        line
    }
}

/// Returns `text` with `_` for each space inside `4 × 4`, `(3, 4)` or a short quoted command, so
/// that no line breaks there. Byte offsets are preserved.
fn mask_unbreakable_spaces(text: &str) -> String {
    let mut masked_text = text.replace(" × ", "_×_");
    let mut offset = 0;
    while let Some(relative_start) = text[offset..].find(['(', '`']) {
        let start = offset + relative_start;
        let closing_delimiter = if text[start..].starts_with('(') { ')' } else { '`' };
        offset = start + 1;
        let Some(content_len) = text[offset..].find(closing_delimiter) else { continue };
        offset += content_len + 1;
        let group = &text[start..offset];
        if is_unbreakable(group) {
            masked_text.replace_range(start..offset, &group.replace(' ', "_"));
        }
    }
    masked_text
}

/// Returns whether `group`, which includes its parentheses or backquotes, must stay on one line.
fn is_unbreakable(group: &str) -> bool {
    let is_command = group.starts_with('`');
    let is_number_list = group[1..].starts_with(|character: char| character.is_ascii_digit());
    let is_name_pair = group.len() <= MAX_NAME_PAIR_BYTES && group.contains(", ");
    group.len() <= MAX_UNBREAKABLE_BYTES && (is_command || is_number_list || is_name_pair)
}

/// Wraps each of `lines` to `width` columns.
pub(super) fn wrap_lines(lines: &[StyledLine], width: usize) -> Vec<StyledLine> {
    lines.iter().flat_map(|line| line.wrap(width)).collect()
}

/// Returns the width of the widest of `lines`, or 0 if there are none.
pub(super) fn measure_max_width(lines: &[StyledLine]) -> usize {
    lines.iter().map(StyledLine::width).max().unwrap_or(0)
}

/// Returns the number of rows that `lines` take when wrapped to `width` columns.
pub(super) fn measure_height(lines: &[StyledLine], width: usize) -> usize {
    lines.iter().map(|line| line.wrap(width).len()).sum()
}

/// Pads the first of `lines`, so that [`join_horizontally`] gives them at least `width` columns.
pub(super) fn pad_first_line(lines: &mut [StyledLine], width: usize) {
    if let Some(first_line) = lines.first_mut() {
        *first_line = std::mem::take(first_line).pad_to_width(width);
    }
}

/// Joins `left_column` and `right_column` row by row, [`GUTTER_WIDTH`] columns apart.
pub(super) fn join_horizontally(
    left_column: Vec<StyledLine>,
    right_column: Vec<StyledLine>,
) -> Vec<StyledLine> {
    let left_width = measure_max_width(&left_column) + GUTTER_WIDTH;
    let mut lines = left_column;
    lines.resize(lines.len().max(right_column.len()), StyledLine::default());
    for (line, right_line) in lines.iter_mut().zip(right_column) {
        if right_line.width() > 0 {
            *line = std::mem::take(line).pad_to_width(left_width).append_line(right_line);
        }
    }
    lines
}

/// Renders `rows` of cells as aligned columns. The last column wraps within itself.
pub(super) fn render_table(rows: &[Vec<StyledLine>]) -> Vec<StyledLine> {
    // The last column is not padded, so its width stays 0.
    let mut column_widths = vec![0; rows.first().map_or(0, Vec::len)];
    for column_index in 0..column_widths.len().saturating_sub(1) {
        let max_cell_width = rows.iter().map(|row| row[column_index].width()).max().unwrap_or(0);
        column_widths[column_index] = max_cell_width + GUTTER_WIDTH;
    }
    let last_column_offset = column_widths.iter().sum();

    let mut lines = Vec::with_capacity(rows.len());
    for row in rows {
        let mut line = StyledLine::default();
        for (cell, &width) in row.iter().zip(&column_widths) {
            line = line.append_line(cell.clone().pad_to_width(width));
        }
        lines.push(line.with_hanging_indent(last_column_offset));
    }
    lines
}
