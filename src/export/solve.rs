//! Printing the finished board, four rows at a time, in memory proportional to its side.

use std::io::{self, Write};

use crate::tiler::{BlockGenerator, BoardBlock, Cell, LabelScheme, Run};

pub const MAX_SOLVE_SIDE: i64 = 1 << 16;

/// The side of a [`BoardBlock`], and so the number of rows that are formatted together.
const BLOCK_SIDE: usize = 4;

/// The size of the buffer for one label and its separator.
const FIELD_BUFFER_BYTES: usize = 16;

/// The length of the longest label, which has ten digits, with its separator.
const MAX_FIELD_BYTES: usize = 11;

/// The bytes that one call of [`RowBuffer::push_fields`] may write past the end of the row.
const ROW_SLACK_BYTES: usize = BLOCK_SIDE * FIELD_BUFFER_BYTES;

/// The highest label in every scheme other than [`LabelScheme::Number`].
const MAX_CATEGORY_LABEL: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SolutionFormat {
    Grid,
    Spaces,
    Tabs,
    Csv,
    Json,
}

impl SolutionFormat {
    /// Returns the byte that follows each label.
    fn get_separator(self) -> u8 {
        match self {
            Self::Grid | Self::Spaces => b' ',
            Self::Tabs => b'\t',
            Self::Csv | Self::Json => b',',
        }
    }

    /// Returns whether a row's last label keeps its separator, as in the textbook programs' output.
    fn has_trailing_separator(self) -> bool {
        matches!(self, Self::Spaces | Self::Tabs)
    }

    /// Returns the bytes that end row `row_index` of a board with `side` rows.
    fn get_row_ending(self, row_index: i64, side: i64) -> &'static [u8] {
        match self {
            Self::Grid | Self::Spaces | Self::Tabs | Self::Csv => b"\n",
            Self::Json if row_index + 1 < side => b"],[",
            Self::Json => b"]]}\n",
        }
    }
}

/// A label and its separator. Copying the whole buffer is one instruction, for any `length`.
#[derive(Clone, Copy)]
struct FormattedLabel {
    bytes: [u8; FIELD_BUFFER_BYTES],
    length: usize,
}

/// The four ASCII digits of each number below 10,000, with the first digit in the lowest byte.
static DIGIT_TABLE: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < 10_000 {
        table[number as usize] = u32::from_le_bytes(*b"0000")
            + number / 1000
            + ((number / 100 % 10) << 8)
            + ((number / 10 % 10) << 16)
            + ((number % 10) << 24);
        number += 1;
    }
    table
};

impl FormattedLabel {
    /// Formats `label`, right-aligned in `width` columns, and appends `separator`.
    #[inline]
    fn new(label: u64, width: usize, separator: u8) -> Self {
        const EIGHT_ZEROS: u64 = u64::from_le_bytes(*b"00000000");
        if width > 0 || !(1..100_000_000).contains(&label) {
            return Self::with_padding(label, width, separator);
        }
        // The fast path puts eight digits into one register, and shifts out the leading zeros.
        let high_digits = DIGIT_TABLE[(label as u32 / 10_000) as usize];
        let low_digits = DIGIT_TABLE[(label as u32 % 10_000) as usize];
        let digits = u64::from(high_digits) | u64::from(low_digits) << 32;
        let leading_zero_count = (digits ^ EIGHT_ZEROS).trailing_zeros() / 8;
        let field = u128::from(separator) << 64 | u128::from(digits);
        // The mask is a no-op, but lets the compiler prove that the shift is below 64 bits.
        let bytes = (field >> ((8 * leading_zero_count) & 63)).to_le_bytes();
        Self { bytes, length: 9 - leading_zero_count as usize }
    }

    /// The slow path of [`Self::new`], for any `label` and `width`.
    #[inline(never)]
    fn with_padding(label: u64, width: usize, separator: u8) -> Self {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(label).as_bytes();
        let end = digits.len().max(width);
        let mut bytes = [b' '; FIELD_BUFFER_BYTES];
        bytes[end - digits.len()..end].copy_from_slice(digits);
        bytes[end] = separator;
        Self { bytes, length: end + 1 }
    }
}

/// The text of one row. `bytes` is allocated once, and its first `length` bytes are valid.
struct RowBuffer {
    bytes: Vec<u8>,
    length: usize,
}

impl RowBuffer {
    fn new(side: i64) -> Self {
        Self { bytes: vec![0; side as usize * MAX_FIELD_BYTES + ROW_SLACK_BYTES], length: 0 }
    }

    /// Appends at most [`BLOCK_SIDE`] `fields`.
    #[inline]
    fn push_fields<const N: usize>(&mut self, fields: [&FormattedLabel; N]) {
        let free_bytes = &mut self.bytes[self.length..self.length + ROW_SLACK_BYTES];
        let mut offset = 0;
        for field in fields {
            free_bytes[offset..offset + FIELD_BUFFER_BYTES].copy_from_slice(&field.bytes);
            // The mask is a no-op, but lets the compiler remove the bounds checks.
            offset += field.length & (FIELD_BUFFER_BYTES - 1);
        }
        self.length += offset;
    }

    /// Appends `ending`, and returns the row's text. The buffer is then empty.
    fn finish_row(&mut self, format: SolutionFormat, ending: &[u8]) -> &[u8] {
        let mut end = std::mem::take(&mut self.length);
        if !format.has_trailing_separator() {
            end -= 1;
        }
        self.bytes[end..end + ending.len()].copy_from_slice(ending);
        &self.bytes[..end + ending.len()]
    }
}

/// Writes the finished board of `run`, whose program must be correct. The special square is 0.
pub fn write_solution(
    run: &Run,
    scheme: LabelScheme,
    format: SolutionFormat,
    output: &mut dyn Write,
) -> io::Result<()> {
    let side = run.problem.side();
    let width = if format == SolutionFormat::Grid { measure_label_width(run, scheme) } else { 0 };
    let separator = format.get_separator();
    let format_label = |label: u64| FormattedLabel::new(label, width, separator);
    let mut rows: [RowBuffer; BLOCK_SIDE] = std::array::from_fn(|_| RowBuffer::new(side));
    let block_generator = if side >= BLOCK_SIDE as i64 {
        Some(BlockGenerator::new(run.problem, &run.program, scheme))
    } else {
        None
    };
    if format == SolutionFormat::Json {
        let Cell { row, col } = run.problem.special();
        write!(output, "{{\"size\":{side},\"special\":[{row},{col}],\"board\":[[")?;
    }
    for top_row in (0..side).step_by(BLOCK_SIDE) {
        if let Some(block_generator) = &block_generator {
            block_generator.visit_block_row(top_row, &mut |BoardBlock { labels, pattern }| {
                // This is the hot loop, so the arrays are unrolled instead of built with `map`.
                let fields = [
                    format_label(labels[0]),
                    format_label(labels[1]),
                    format_label(labels[2]),
                    format_label(labels[3]),
                    format_label(labels[4]),
                    format_label(labels[5]),
                ];
                let (pattern_rows, _) = pattern.as_chunks::<BLOCK_SIDE>();
                for (row, label_indexes) in rows.iter_mut().zip(pattern_rows) {
                    let get_field = |col: usize| &fields[usize::from(label_indexes[col])];
                    row.push_fields([get_field(0), get_field(1), get_field(2), get_field(3)]);
                }
            });
        } else {
            for cell in Cell::iter_board(side) {
                let field = format_label(compute_cell_label(run, scheme, cell));
                rows[cell.row as usize].push_fields([&field]);
            }
        }
        for (row, row_index) in rows.iter_mut().zip(top_row..side) {
            output.write_all(row.finish_row(format, format.get_row_ending(row_index, side)))?;
        }
    }
    output.flush()
}

/// Returns the number of digits in the highest label of `run` under `scheme`.
fn measure_label_width(run: &Run, scheme: LabelScheme) -> usize {
    let max_label = if scheme == LabelScheme::Number {
        run.program.first + run.problem.tiles().saturating_sub(1)
    } else {
        MAX_CATEGORY_LABEL
    };
    max_label.to_string().len()
}

/// Returns the label that `run` writes to `cell`, or 0 for the special square.
fn compute_cell_label(run: &Run, scheme: LabelScheme, cell: Cell) -> u64 {
    match run.iter_writes(cell).next() {
        Some(write) => scheme.compute_label(write.tile, write.call_args),
        None => 0,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tiler::tests::{build_seeded_config, generate_correct_programs, generate_problems};
    use crate::tiler::{Event, Program};

    const LABEL_SCHEMES: [LabelScheme; 4] =
        [LabelScheme::Number, LabelScheme::Cycle, LabelScheme::Shape, LabelScheme::Color];

    /// Returns the labels that result from stepping through `run`.
    fn compute_expected_board(run: &Run, scheme: LabelScheme) -> Vec<Vec<u64>> {
        let side = run.problem.side() as usize;
        let mut board = vec![vec![0; side]; side];
        let mut machine = run.build_machine_at(0);
        while let Some(event) = machine.step() {
            if let Event::Mark { cell, tile, .. } = event {
                let label = scheme.compute_label(tile, machine.top_frame().unwrap().args);
                board[cell.row as usize][cell.col as usize] = label;
            }
        }
        board
    }

    fn format_with_spaces(board: &[Vec<u64>]) -> String {
        let mut text = String::new();
        for row in board {
            text.extend(row.iter().map(|label| format!("{label} ")));
            text.push('\n');
        }
        text
    }

    #[test]
    fn formatted_label_keeps_all_digits() {
        for exponent in 0..10 {
            let power = 10u64.pow(exponent);
            for label in [power - 1, power, power + 7] {
                let field = FormattedLabel::new(label, 0, b',');
                assert_eq!(&field.bytes[..field.length], format!("{label},").as_bytes());
            }
        }
    }

    proptest! {
        #![proptest_config(build_seeded_config(150))]

        #[test]
        fn write_solution_matches_machine_marks(
            problem in generate_problems(0..=6),
            program in generate_correct_programs(),
            first_label in prop_oneof![0..3u64, 9_990..10_010u64, 999_000..=1_000_000u64],
            scheme_index in 0..LABEL_SCHEMES.len(),
        ) {
            let run = Run::new_without_bugs(problem, &Program { first: first_label, ..program });
            let scheme = LABEL_SCHEMES[scheme_index];
            let format_solution = |format| {
                let mut output = Vec::new();
                write_solution(&run, scheme, format, &mut output).unwrap();
                String::from_utf8(output).unwrap()
            };
            let board = compute_expected_board(&run, scheme);
            let expected = format_with_spaces(&board);
            prop_assert_eq!(&format_solution(SolutionFormat::Spaces), &expected);
            prop_assert_eq!(format_solution(SolutionFormat::Tabs), expected.replace(' ', "\t"));
            let expected_csv = expected.replace(" \n", "\n").replace(' ', ",");
            prop_assert_eq!(format_solution(SolutionFormat::Csv), expected_csv);
            let grid = format_solution(SolutionFormat::Grid);
            prop_assert!(grid.split_whitespace().eq(expected.split_whitespace()));
            let json: serde_json::Value =
                serde_json::from_str(&format_solution(SolutionFormat::Json)).unwrap();
            prop_assert_eq!(&json["board"], &serde_json::json!(board));
        }
    }
}
