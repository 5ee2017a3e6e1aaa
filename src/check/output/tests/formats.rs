//! Every common way to print a board is parsed.

use proptest::prelude::*;

use super::support::*;
use crate::check::output::{check_output, has_complete_board};
use crate::check::{BoardParseError, CheckError, CheckOptions, Verdict};
use crate::job;
use crate::tiler::tests::{build_seeded_config, generate_correct_programs, generate_problems};
use crate::tiler::{Args, Cell, LabelScheme, Program, Run};

/// The number of texts that [`list_output_formats`] returns for a side of at most 8.
const OUTPUT_FORMAT_COUNT: usize = 34;

/// Returns each row of `grid` with `separator` between its cells.
fn join_cells(grid: &LabelGrid, separator: &str) -> Vec<String> {
    grid.iter().map(|row| row.join(separator)).collect()
}

/// Formats `grid` with row and column numbers that start at `first_index`.
fn format_with_headers(grid: &LabelGrid, first_index: usize) -> String {
    let header: String =
        (first_index..first_index + grid.len()).map(|index| format!("{index:4}")).collect();
    let mut output = format!("    {header}\n");
    for (row, index) in
        format_rows(grid, |text| format!("{text:>4}"), "\n").lines().zip(first_index..)
    {
        output += &format!("{index:3}|{row}\n");
    }
    output
}

/// Returns the tiles of `run` in each list format.
fn list_tile_list_formats(run: &Run) -> [String; 4] {
    let format_plain_line = |args: Args| {
        let [first_cell, second_cell, third_cell] = args.tile_cells();
        format!("{first_cell} {second_cell} {third_cell}\n")
    };
    let format_numbered_line = |(args, number): (Args, usize)| {
        let [first_cell, second_cell, third_cell] =
            args.tile_cells().map(|cell| cell.offset_by(1, 1));
        format!("tile {number}: {first_cell}, {second_cell}, {third_cell}\n")
    };
    [
        list_tile_calls(run).into_iter().map(format_plain_line).collect(),
        list_tile_calls(run).into_iter().rev().zip(1..).map(format_numbered_line).collect(),
        list_corner_lines(run, [1, 2, 3, 4]).concat(),
        list_corner_lines(run, [3, 0, 2, 1]).concat(),
    ]
}

/// Returns the final board of `run` in each format in which programs print it.
fn list_output_formats(run: &Run) -> Vec<String> {
    let build_with_special =
        |special_text: &str| build_final_grid(run, LabelScheme::Number, special_text);
    let grid = build_with_special("0");
    let side = grid.len();
    let spaced_text = format_with_spaces(&grid);
    let rule = format!("+{}\n", "----+".repeat(side));
    let format_box_corner = |text: &str| {
        text.parse().map_or(text, |shape: usize| ["┘", "└", "┐", "┌"][shape - 1]).to_owned()
    };
    let mut outputs = vec![
        format_rows(&grid, |text| format!("{text}\t"), "\n"),
        format_rows(&build_with_special(""), |text| format!("{text}\t"), "\n"),
        format_rows(&build_with_special(" "), |text| format!("{text:>4}"), "\n"),
        format_rows(&build_with_special(" "), |text| format!("{text:<4}"), "\n"),
        format_with_spaces(&build_with_special(" ")),
        format_rows(&build_with_special("X"), |text| format!("{text:>4}"), "\n\n"),
        format_rows(&build_with_special("-1"), |text| format!("{text:>5}"), ""),
        format_rows(&build_with_special("#"), |text| format!("\x1b[41m{text:>3}\x1b[0m"), "\n"),
        format_rows(&grid, |text| format!("{text:>2}"), "\n"),
        join_cells(&build_with_special(""), ",").join("\n"),
        join_cells(&grid, "；").join("\n"),
        format!("[[{}]]", join_cells(&build_with_special("None"), ", ").join("], [")),
        format!("array([[{}.]])", join_cells(&grid, ".,\n  ").join(".],\n [")),
        rule.clone() + &format_rows(&grid, |text| format!("|{text:^4}"), &format!("|\n{rule}")),
        format!("Enter k (1-10): 请输入行、列：{spaced_text}Press any key . . ."),
        format!("size x y: {side} 1 1 {}took 0.002 s", spaced_text.trim_end()),
        format!("{side} 1 2\n{spaced_text}21 tiles\n3\n"),
        format!("{}\n{spaced_text}", format_with_spaces(&vec![vec!["0".into(); side]; side])),
        format_rows(&grid, |text| format!("{text:<2}"), "\n"),
        format!(
            "Row, column? {}",
            format_rows(&build_with_special(""), |text| format!("{text}\t"), "\n")
        ),
        format!("{0}\n{spaced_text}{0}", "* ".repeat(side)),
        format_rows(&build_final_grid(run, LabelScheme::Shape, "#"), format_box_corner, "\n"),
        format_rows(&build_with_special("-1"), |text| format!("{text}\n"), "\n"),
        format!(
            "Side, row, column? {side} 1 1\n{}",
            format_rows(&grid, |text| format!("{text}\n"), "")
        ),
        format_with_headers(&grid, 0),
        format_with_headers(&grid, 1),
        join_cells(&grid, " ")
            .iter()
            .zip(1..)
            .map(|(row, number)| format!("第{number}行：{row}\n"))
            .collect(),
    ];
    outputs.extend(list_tile_list_formats(run));
    if side <= 8 {
        let format_letter = |text: &str| {
            text.parse().map_or(text.into(), |number: u8| char::from(b'A' - 1 + number).to_string())
        };
        outputs.extend([
            format_rows(&grid, |text| format!("{:x} ", text.parse::<u8>().unwrap()), "\n"),
            format_rows(&build_with_special(" "), format_letter, "\n"),
            format_rows(
                &build_with_special("*"),
                |text| format_letter(text).to_lowercase() + " ",
                "\n",
            ),
        ]);
    }
    outputs
}

proptest! {
    #![proptest_config(build_seeded_config(60))]

    #[test]
    fn check_accepts_every_output_format(
        problem in generate_problems(2..=4),
        program in generate_correct_programs(),
    ) {
        let run = Run::new_without_bugs(problem, &Program { first: 1, ..program });
        for text in list_output_formats(&run) {
            let report = check_text(&text, None);
            prop_assert_eq!(report.verdict(), Verdict::Algorithm, "\n{}", text);
            prop_assert_eq!(report.special, Some(problem.special()), "\n{}", text);
        }
    }

    #[test]
    fn check_does_not_panic_on_arbitrary_text(
        noise in "([0-9]{1,2}|[ \t,\n]{1,2}|\n|[X#.\\[\\]-]|cover 0 0 1 1 4|\\PC|\x1b){0,120}",
        offset: usize,
        format_index in 0..OUTPUT_FORMAT_COUNT,
    ) {
        let outputs = list_output_formats(&build_textbook_run(4, 1, 2));
        let mut corrupted = outputs[format_index].clone();
        let insertion = &noise[..noise.floor_char_boundary(offset % 7)];
        corrupted.insert_str(corrupted.floor_char_boundary(offset % corrupted.len()), insertion);
        for text in [noise, corrupted] {
            let options = CheckOptions::default();
            if let Ok(report) = job::run_to_completion(check_output(&text, &options)) {
                let is_invalid = report.verdict() == Verdict::Invalid;
                prop_assert!(!is_invalid || !report.faults.is_empty(), "{}", text);
            }
        }
    }
}

#[test]
fn check_rejects_cropped_board_with_dimensions() {
    let grid = build_example_grid(8, 1, 1);
    for (row_count, column_count) in [(7, 6), (7, 8), (8, 7), (6, 6), (4, 8), (3, 4), (4, 3)] {
        let cropped: LabelGrid =
            grid[..row_count].iter().map(|row| row[..column_count].to_vec()).collect();
        let result = job::run_to_completion(check_output(
            &format_with_spaces(&cropped),
            &CheckOptions::default(),
        ));
        let expected = BoardParseError::InvalidDimensions { row_count, column_count };
        assert_eq!(result.err(), Some(CheckError::NoBoard(expected)));
    }
}

#[test]
fn has_complete_board_rejects_partial_paste() {
    for side in [4, 8] {
        let grid = build_example_grid(side, 1, 1);
        let text = format_rows(&grid, |text| format!("{text}\t"), "\n\n").replace("\t\n", "\n");
        let is_complete_after_row =
            text.match_indices("\n\n").map(|(row_end, _)| has_complete_board(&text[..row_end]));
        assert!(is_complete_after_row.eq((1..=side).map(|row_count| row_count == side)));
    }
}

#[test]
fn parser_finds_two_by_two_board_in_unrelated_text() {
    for text in [
        "1 0\n1 1\n0 1",
        "(0-7) 1 0\n1 1\nProcess returned 0 (0x0)",
        "1 0\n1 1\n\n1 0\n1 1",
        "1\n1 1",
        "A#\nAA",
        "k? 1 0 1 1",
        "  0 1\n0 1 X\n1 1 1",
    ] {
        let report = check_text(text, None);
        assert_eq!(report.verdict(), Verdict::Algorithm, "{text}");
        assert_eq!(report.special, Some(Cell::new(0, 1)), "{text}");
    }
}
