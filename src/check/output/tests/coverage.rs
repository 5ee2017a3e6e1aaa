//! A pass accounts for every cell that was printed, whatever its content.

use std::ops::RangeInclusive;

use super::support::*;
use crate::check::output::parser::parse_board;
use crate::check::tiling::verify_tiling;
use crate::check::{FaultDetail, Verdict};
use crate::tiler::{Cell, LabelScheme};

/// Returns the verdict on the board in `text`, without the bug search, or `None` if it has no board.
fn compute_verdict(text: &str) -> Option<Verdict> {
    let parsed_board = parse_board(text, None).ok()?;
    Some(verify_tiling(&parsed_board.board, None).verdict())
}

/// Returns the board of `side` on which the cells of the tiles in `missing_tiles` have `fill`.
fn build_incomplete_grid(side: i64, missing_tiles: RangeInclusive<u64>, fill: &str) -> LabelGrid {
    relabel_grid(&build_example_grid(side, 2, 1), |number| {
        if missing_tiles.contains(&number) { fill.into() } else { number.to_string() }
    })
}

/// Returns the board of `side` with one of `names` for each shape, and `special` in the special square.
fn build_shape_labeled_grid(side: i64, names: [&str; 4], special: &str) -> LabelGrid {
    let run = build_textbook_run(side, 2, 1);
    let get_name = |number: u64| {
        number.checked_sub(1).map_or(special, |index| names[index as usize]).to_owned()
    };
    relabel_grid(&build_final_grid(&run, LabelScheme::Shape, "0"), get_name)
}

/// Returns `grid` formatted with several separators and field widths.
fn list_layouts(grid: &LabelGrid) -> Vec<String> {
    let trim_lines =
        |text: String| text.lines().map(|line| line.trim_end().to_owned() + "\n").collect();
    vec![
        format_with_spaces(grid),
        format_rows(grid, |text| format!("{text}\t"), "\n"),
        format_rows(grid, |text| format!("{text},"), "\n\n"),
        format_rows(grid, |text| format!("|{text:^10}"), "|\n"),
        trim_lines(format_rows(grid, |text| format!("{text:>3} "), "\n")),
        format!(
            "Enter the size and the square:\n8 2 1\n{}Press any key . . .\n",
            format_with_spaces(grid)
        ),
    ]
}

#[test]
fn verifier_treats_fill_values_as_uncovered() {
    for (side, missing_tiles) in
        [(4, 3..=5), (4, 5..=5), (8, 17..=21), (8, 9..=9), (8, 1..=1), (16, 23..=43)]
    {
        for fill in
            ["77", "99", "255", "2139062143", "-858993460", "None", "空白", "未覆盖", "inf", " "]
        {
            for text in list_layouts(&build_incomplete_grid(side, missing_tiles.clone(), fill)) {
                assert_eq!(compute_verdict(&text), Some(Verdict::Invalid), "\n{text}");
            }
        }
    }
}

#[test]
fn ambiguous_fill_value_does_not_pass() {
    for (fill, tile) in [("1", 9), ("2", 21), ("19", 9), ("19", 21), ("22", 9), ("22", 21)] {
        let text = format_with_spaces(&build_incomplete_grid(8, tile..=tile, fill));
        assert!(!compute_verdict(&text).unwrap().is_pass(), "\n{text}");
    }
    assert_eq!(
        compute_verdict(&format_with_spaces(&build_incomplete_grid(4, 2..=5, "9"))),
        Some(Verdict::Invalid)
    );
    assert_eq!(compute_verdict("77 0\n77 77"), Some(Verdict::Unclear));
}

#[test]
fn parser_accepts_word_as_special_square() {
    for word in ["Gap", "special", "特殊", "特殊方格", "XX"] {
        for (side, row, col) in [(4, 1, 2), (8, 0, 0), (8, 2, 5), (8, 7, 7), (16, 9, 1)] {
            let grid = relabel_grid(&build_example_grid(side, row, col), |number| {
                if number == 0 { word.into() } else { number.to_string() }
            });
            for text in list_layouts(&grid) {
                let report = check_text(&text, None);
                let expected = (Verdict::Algorithm, Some(Cell::new(row, col)));
                assert_eq!((report.verdict(), report.special), expected, "\n{text}");
            }
        }
    }
}

#[test]
fn parser_reads_full_board_with_word_labels() {
    for side in [4, 8, 16] {
        for mut grid in [
            build_shape_labeled_grid(side, ["LR", "LL", "UR", "UL"], "XX"),
            build_shape_labeled_grid(side, ["右下", "左下", "右上", "左上"], "特殊"),
            build_shape_labeled_grid(side, ["red", "green", "blue", "yellow"], "0"),
            relabel_grid(&build_example_grid(side, 2, 1), |number| format!("T{number:02}")),
            relabel_grid(&build_example_grid(side, 2, 1), |number| format!("{number}号")),
            relabel_grid(&build_example_grid(side, 2, 1), |number| format!("{number:x}")),
        ] {
            for text in list_layouts(&grid) {
                let report = check_text(&text, None);
                assert_eq!((report.verdict(), report.side), (Verdict::Algorithm, side), "\n{text}");
            }
            // On side 4, an unknown word on one tile may be the label of that tile's shape.
            for fill in ["--", "0", "empty", if side > 4 { "ZZ" } else { "空白" }] {
                for (row, col) in [(0, 0), (0, 1), (1, 0)] {
                    grid[row][col] = fill.into();
                }
                let text = format_with_spaces(&grid);
                assert!(
                    compute_verdict(&text).is_none_or(|verdict| !verdict.is_pass()),
                    "\n{text}"
                );
            }
        }
    }
}

#[test]
fn check_rejects_partially_tiled_board() {
    let complete_grid = build_example_grid(8, 6, 6);
    for fill in [" ", "空白"] {
        for placed_tiles in [1..=16, 2..=6, 12..=16] {
            let format_label = |number: u64| {
                if placed_tiles.contains(&number) { number.to_string() } else { fill.into() }
            };
            let mut grid = relabel_grid(&complete_grid, format_label);
            grid[3][3] = "1".into();
            grid[4][3] = "1".into();
            let text = format_rows(&grid, |text| format!("{text:>4}"), "\n");
            let report = check_text(&text, None);
            assert_eq!((report.verdict(), report.side), (Verdict::Invalid, 8), "\n{text}");
        }
    }
}

#[test]
fn parser_reads_wide_fields_with_blank_quadrant() {
    let grid = build_incomplete_grid(8, 12..=16, " ");
    for width in [7, 9, 12] {
        let text = format_rows(&grid, |text| format!("{text:>width$}"), "\n");
        assert_eq!(compute_verdict(&text), Some(Verdict::Invalid), "\n{text}");
    }
}

#[test]
fn parser_includes_rows_after_complete_board() {
    let first_board = format_with_spaces(&build_example_grid(8, 2, 1));
    assert_eq!(compute_verdict(&format!("{first_board}{}", "0 ".repeat(8))), None);
    for fill in [" ", "空白"] {
        let last_board = format_with_spaces(&build_incomplete_grid(8, 9..=9, fill));
        assert_eq!(
            compute_verdict(&format!("{first_board}Case 2:\n{last_board}")),
            Some(Verdict::Invalid)
        );
    }
    let smaller_board = format_with_spaces(&build_example_grid(4, 1, 1));
    assert_eq!(compute_verdict(&format!("{first_board}{smaller_board}")), Some(Verdict::Algorithm));
}

/// Returns the board of `side` with `format_label` applied to each tile's index, and `#` as the special square.
fn build_index_labeled_grid(side: i64, format_label: impl Fn(u8) -> String) -> LabelGrid {
    relabel_grid(&build_example_grid(side, 2, 1), |number| {
        if number == 0 { "#".into() } else { format_label(number as u8 - 1) }
    })
}

fn assert_not_passing(text: &str) {
    assert!(compute_verdict(text).is_none_or(|verdict| !verdict.is_pass()), "\n{text}");
}

#[test]
fn parser_ignores_unrelated_repeated_numbers() {
    for other_text in [
        "Finished at 10:10:05\nElapsed time: 00:00:01\n",
        "ChessBoard(0, 0, 0, 1, 8)\nChessBoard(0, 0, 0, 1, 4)\n",
        "ChessBoard(0, 0, 3, 3, 4)\nChessBoard(2, 2, 3, 3, 2)\nChessBoard(2, 2, 2, 2, 1)\n",
        "Enter size row col: 0 0 0\nEnter size row col: 0 0 0\n",
        "size row col: 2 0 0\nsize row col: 2 1 1\n",
    ] {
        for side in [4, 8, 16] {
            let text = format_with_spaces(&build_example_grid(side, 2, 1)) + other_text;
            assert_eq!(compute_verdict(&text), Some(Verdict::Algorithm), "\n{text}");
        }
    }
    let text = "size row col: 2 0 0\nsize row col: 2 1 1\n1 1\n1 0\n";
    assert_eq!(compute_verdict(text), Some(Verdict::Algorithm));
}

#[test]
fn truncated_last_board_does_not_pass() {
    let first_board = format_with_spaces(&build_example_grid(8, 2, 1));
    for last_grid in [
        build_example_grid(16, 2, 1),
        build_incomplete_grid(16, 1..=85, "0"),
        build_example_grid(8, 5, 5),
    ] {
        assert_not_passing(&format!(
            "{first_board}Case 2:\n{}",
            format_with_spaces(&last_grid[..3].to_vec())
        ));
    }
}

#[test]
fn parser_treats_out_of_sequence_word_as_fill_value() {
    let formats: [fn(u8) -> String; 2] = [
        |index| format!("T{}", char::from(b'A' + index)),
        |index| format!("{}q", char::from(b'A' + index)),
    ];
    for format_label in formats {
        for (side, last_index) in [(4, 4), (8, 20)] {
            let text = format_with_spaces(&build_index_labeled_grid(side, format_label));
            assert_eq!(compute_verdict(&text), Some(Verdict::Algorithm), "\n{text}");
            for fill in ["unset", "NA", "todo"] {
                for missing_index in [0, 2, last_index] {
                    let format_cell = |index| {
                        if index == missing_index { fill.into() } else { format_label(index) }
                    };
                    let text = format_with_spaces(&build_index_labeled_grid(side, format_cell));
                    assert_eq!(compute_verdict(&text), Some(Verdict::Invalid), "\n{text}");
                }
            }
        }
    }
    let format_letters = |index: u8| {
        String::from_iter([index / 26, index % 26].map(|digit| char::from(b'A' + digit)))
    };
    assert_eq!(
        compute_verdict(&format_with_spaces(&build_index_labeled_grid(16, format_letters))),
        Some(Verdict::Algorithm)
    );
    let format_cell = |index| if index == 84 { "todo".into() } else { format_letters(index) };
    assert_eq!(
        compute_verdict(&format_with_spaces(&build_index_labeled_grid(16, format_cell))),
        Some(Verdict::Invalid)
    );
}

#[test]
fn verifier_accepts_nonconsecutive_shape_labels() {
    for side in [4, 8, 16] {
        for names in [["31", "32", "33", "36"], ["1", "2", "3", "9"]] {
            let text = format_with_spaces(&build_shape_labeled_grid(side, names, "0"));
            assert_eq!(compute_verdict(&text), Some(Verdict::Algorithm), "\n{text}");
        }
    }
    let text = format_with_spaces(&build_shape_labeled_grid(8, ["1", "2", "3", "99"], "0"));
    assert_eq!(compute_verdict(&text), Some(Verdict::Unclear));
}

#[test]
fn parser_accepts_letters_and_symbols_after_digits() {
    for alphabet in ["123456789ABCDEFGHIJKL", "123456789abcdefghijkl", "123456789:;<=>?@ABCDE"] {
        let format_label = |index: u8| alphabet[index.into()..][..1].to_owned();
        let format_grid = |grid: &LabelGrid| format_rows(grid, |text| format!("{text:>4}"), "\n");
        let text = format_grid(&build_index_labeled_grid(8, format_label));
        assert_eq!(compute_verdict(&text), Some(Verdict::Algorithm), "\n{text}");
        for fill in [".", "0", "x"] {
            let format_cell = |index| if index == 13 { fill.into() } else { format_label(index) };
            assert_not_passing(&format_grid(&build_index_labeled_grid(8, format_cell)));
        }
    }
}

#[test]
fn verifier_accepts_counter_that_wraps_or_starts_at_ten() {
    let text =
        format_with_spaces(&build_index_labeled_grid(8, |index| (index % 20 + 1).to_string()));
    assert_eq!(compute_verdict(&text), Some(Verdict::Algorithm));
    assert_not_passing(&format_with_spaces(&build_index_labeled_grid(8, |index| {
        (index % 20).to_string()
    })));
    assert_eq!(compute_verdict("10 0\n10 10"), Some(Verdict::Algorithm));
}

#[test]
fn parser_rejects_extra_symbol_row_but_accepts_border() {
    for side in [4, 8] {
        let letters = build_index_labeled_grid(side, |index| char::from(b'A' + index).to_string());
        for board in
            [format_with_spaces(&build_example_grid(side, 2, 1)), format_with_spaces(&letters)]
        {
            for cell in [". ", "A ", "None "] {
                assert_not_passing(&format!("{board}{}\n", cell.repeat(side as usize)));
            }
        }
    }
    let text = format_with_spaces(&build_example_grid(8, 2, 1)) + &"# ".repeat(8);
    assert_eq!(compute_verdict(&text), Some(Verdict::Algorithm));
}

#[test]
fn dot_among_shape_symbols_does_not_pass() {
    let corners = "┐#..\n┐┐┌.\n┐┌┌┌\n┐┐┌┌\n";
    assert_eq!(compute_verdict(corners), Some(Verdict::Invalid));
    assert_not_passing(&corners.replace('┐', "@").replace('┌', "$"));
}

/// Returns the lines that Luogu P1228 requires for a board of `side`.
fn list_p1228_lines(side: i64) -> Vec<String> {
    list_corner_lines(&build_textbook_run(side, 2, 1), [1, 2, 3, 4])
}

#[test]
fn parser_accepts_tile_list_after_board() {
    let board = "2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n";
    let list = "1: 1 2 2 1 2 2\n2: 0 0 1 0 1 1\n3: 0 2 0 3 1 3\n4: 2 0 3 0 3 1\n5: 2 3 3 2 3 3\n";
    assert_eq!(compute_verdict(&format!("{board}{list}")), Some(Verdict::Algorithm));
}

#[test]
fn parser_accepts_tile_list_of_max_side() {
    let report = check_text(&list_p1228_lines(1024).join("\n"), None);
    assert_eq!((report.verdict(), report.side), (Verdict::Algorithm, 1024));
}

#[test]
fn tile_list_fault_quotes_malformed_line() {
    let with_input_and_count = format!("3 3 2\n{}21\n", list_p1228_lines(8).concat());
    assert_eq!(check_text(&with_input_and_count, None).verdict(), Verdict::Algorithm);
    for input in ["8 3 2", "3 2 8", "3 2 1", "Size, row, column: 3 3 2"] {
        let text = format!("{input}\n{}", list_p1228_lines(8).concat());
        assert_eq!(check_text(&text, None).verdict(), Verdict::Algorithm, "{input}");
    }
    for (index, line) in [
        (0, "4 4 5"),
        (0, "3 3 5"),
        (0, "8 8 5"),
        (0, "3 3 1"),
        (7, "4 4 5"),
        (21, "4 4 5"),
        (7, "4 4 0"),
        (7, "4 4 -1"),
        (7, "4 4"),
    ] {
        let mut lines = list_p1228_lines(8);
        lines.insert(index, format!("{line}\n"));
        let report = check_text(&lines.concat(), None);
        assert_eq!(report.verdict(), Verdict::Invalid, "{line}");
        let FaultDetail::MalformedLines { first_numbers, .. } = &report.faults[0].detail else {
            panic!("unexpected faults for `{line}`: {:?}", report.faults);
        };
        let expected_numbers: Vec<i32> =
            line.split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(*first_numbers, expected_numbers);
    }
}

#[test]
fn parser_rejects_left_half_of_board() {
    for (side, row, col) in [(4, 0, 1), (8, 2, 5), (8, 0, 0), (8, 7, 0), (16, 9, 9)] {
        let mut grid = build_example_grid(side, row, col);
        assert_eq!(compute_verdict(&format_with_spaces(&grid).repeat(2)), Some(Verdict::Algorithm));
        for cells in &mut grid {
            cells.truncate(side as usize / 2);
        }
        assert!(
            !compute_verdict(&format_with_spaces(&grid)).is_some_and(Verdict::is_pass),
            "{side} {row} {col}"
        );
    }
}

#[test]
fn tile_list_reports_word_or_missing_number() {
    let count_faults = |text: &str| parse_board(text, None).unwrap().faults.len();
    let list = "3 3 1\n2 1 2\n1 4 3\n4 1 2\n4 4 1\n";
    assert_eq!(count_faults(list), 0);
    assert_eq!(count_faults(&list.replace("1 4 3", "2 2 x\n1 4 3")), 1);
    assert_eq!(count_faults(&format!("{list}3 3\n")), 1);
}
