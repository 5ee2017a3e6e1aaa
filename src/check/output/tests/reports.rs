//! The findings for a board that was parsed: its convention, its faults and its bug.

use std::assert_matches;

use proptest::prelude::*;
use strum::VariantArray;

use super::support::*;
use crate::check::findings::{FaultKind, LabeledCell};
use crate::check::{
    CheckNote, CheckReport, CoordinateError, FaultDetail, LabelConvention, LabelGapCause,
    NumberingAnomaly, Verdict,
};
use crate::command::{self, Command};
use crate::debugger::{Session, SessionConfig};
use crate::job;
use crate::tiler::tests::{
    build_seeded_config, generate_buggy_programs, generate_correct_programs, generate_problems,
};
use crate::tiler::{Cell, LabelScheme, NamedBug, Problem, Program, Run};

/// Executes the reproduction commands of `report`, and returns the final board of the resulting session.
fn replay_report_commands(report: &CheckReport) -> LabelGrid {
    let script =
        report.format_reproduction_commands().expect("the report has reproduction commands");
    let mut session = Session::new(SessionConfig::default());
    for text in command::split_commands(&script) {
        let Ok(Command::Action(action)) = command::parse_command(text, &Default::default()) else {
            panic!("`{text}` is not an action");
        };
        job::run_to_completion(session.apply_action(&action)).unwrap();
    }
    let config = &session.cursor.config;
    build_final_grid(&config.build_run().unwrap(), config.settings.labels, "0")
}

proptest! {
    #![proptest_config(build_seeded_config(60))]

    #[test]
    fn check_accepts_and_reproduces_every_convention(
        problem in generate_problems(2..=5),
        program in generate_correct_programs(),
        special_text in "0|1|7|-1|X",
    ) {
        let run = Run::new_without_bugs(problem, &program);
        let special = Some(problem.special());
        for scheme in
            [LabelScheme::Number, LabelScheme::Cycle, LabelScheme::Shape, LabelScheme::Color]
        {
            let text = format_with_spaces(&build_final_grid(&run, scheme, &special_text));
            let report = check_text(&text, special);
            prop_assert_eq!(report.verdict(), Verdict::Algorithm, "\n{}", text);
            prop_assert_eq!(replay_report_commands(&report), build_final_grid(&run, scheme, "0"));

            let inferred_report = check_text(&text, None);
            let is_unclear = inferred_report.verdict() == Verdict::Unclear;
            prop_assert!(inferred_report.special == special || is_unclear, "\n{}", text);
        }
    }

    #[test]
    fn bug_search_reproduces_board_of_random_bug(
        problem in generate_problems(3..=4),
        program in generate_buggy_programs(),
    ) {
        let run = Run::new(problem, program).unwrap();
        prop_assume!(run.crash.is_none() && run.has_incorrect_board());
        let grid = build_final_grid(&run, LabelScheme::Number, "0");
        let report = check_text(&format_with_spaces(&grid), Some(problem.special()));
        prop_assume!(!report.verdict().is_pass());
        prop_assert_eq!(replay_report_commands(&report), grid);
    }
}

#[test]
fn bug_search_finds_named_bugs_only_with_known_special_square() {
    let problem = Problem::new(8, 1, 2).unwrap();
    for named_bug in
        NamedBug::VARIANTS.iter().filter(|named_bug| **named_bug != NamedBug::NoBaseCase)
    {
        let name = named_bug.name();
        let bug = named_bug.to_bug();
        let run = Run::new(problem, Program::TEXTBOOK.with_edits(bug.to_edits())).unwrap();
        let text = format_with_spaces(&build_final_grid(&run, LabelScheme::Number, "0"));
        let report_without_input = check_text(&text, None);
        assert!(report_without_input.diagnosis.bug_candidates.is_empty(), "{name}");
        assert!(report_without_input.is_special_needed, "{name}");
        for input in ["k (1-6): 3\nrow, column (0-7): 1 2\n", "2 3 8\n"] {
            let report = check_text(&format!("{input}{text}"), None);
            let candidates = &report.diagnosis.bug_candidates;
            let is_found = candidates.iter().any(|candidate| candidate.bug == bug);
            assert!(run.crash.is_some() || is_found || report.is_special_needed, "{name} {input}");
            assert!(
                candidates.iter().all(|candidate| candidate.config.problem == problem),
                "{name}"
            );
            assert_eq!(report.verdict(), Verdict::Invalid, "{name}");
        }
    }
}

#[test]
fn check_distinguishes_valid_and_ambiguous_tilings() {
    let other_tiling = "0 1 1 2 2 3 4 4\n5 1 6 2 3 3 4 7\n5 5 6 6 8 8 7 7\n9 9 10 10 8 11 12 12\n\
        9 13 10 14 11 11 12 15\n13 13 14 14 16 16 15 15\n17 17 18 19 16 20 21 21\n\
        17 18 18 19 19 20 20 21\n";
    assert_eq!(check_text(other_tiling, None).verdict(), Verdict::Valid);
    assert_eq!(check_text(&other_tiling.replace("18", "17"), None).verdict(), Verdict::Unclear);
    assert_eq!(check_text("1 1 1 1\n1 0 1 1\n1 1 1 1\n1 1 1 1", None).verdict(), Verdict::Unclear);
}

#[test]
fn wrong_square_fault_explains_coordinate_mismatch() {
    let expected = Cell::new(2, 6);
    for (actual, cause) in [
        (Cell::new(6, 2), Some(CoordinateError::Swapped)),
        (Cell::new(3, 7), Some(CoordinateError::NotDecremented)),
        (Cell::new(1, 5), Some(CoordinateError::Decremented)),
        (Cell::new(5, 6), Some(CoordinateError::RowsFromBottom)),
        (Cell::new(1, 2), Some(CoordinateError::Cartesian)),
        (Cell::new(0, 0), None),
    ] {
        let text = format_with_spaces(&build_example_grid(8, actual.row, actual.col));
        let report = check_text(&text, Some(expected));
        assert_eq!(report.verdict(), Verdict::Invalid);
        assert_eq!(report.faults[0].detail, FaultDetail::WrongSquare { expected, actual, cause });
    }
}

#[test]
fn first_wrong_call_is_reported_only_for_uncovered_cell() {
    let find_first_wrong_call = |label: &str| {
        let mut grid = build_example_grid(8, 4, 4);
        grid[6][0] = label.into();
        let report = check_text(&format_with_spaces(&grid), Some(Cell::new(4, 4)));
        assert_eq!(report.verdict(), Verdict::Invalid);
        assert_eq!(report.format_reproduction_commands(), None);
        report.diagnosis.first_wrong_call.map(|args| args.to_array())
    };
    assert_eq!(find_first_wrong_call("0"), Some([6, 0, 6, 1, 2]));
    assert_eq!(find_first_wrong_call("12"), None);
}

#[test]
fn check_recognizes_row_major_numbering() {
    let mut seen_labels = vec!["0".to_owned()];
    let mut grid = build_example_grid(8, 4, 1);
    for label in grid.iter_mut().flatten() {
        if !seen_labels.contains(label) {
            seen_labels.push(label.clone());
        }
        *label = seen_labels.iter().position(|seen_label| seen_label == label).unwrap().to_string();
    }
    let report = check_text(&format_with_spaces(&grid), None);
    assert_eq!(report.verdict(), Verdict::Algorithm);
    assert_eq!(report.convention, Some(LabelConvention::RowMajorOrder));
}

#[test]
fn ambiguous_special_square_is_unclear_without_bug_candidates() {
    let run = Run::new_without_bugs(
        Problem::new(8, 3, 3).unwrap(),
        &Program { first: 0, ..Program::TEXTBOOK },
    );
    let report =
        check_text(&format_with_spaces(&build_final_grid(&run, LabelScheme::Number, "0")), None);
    assert_eq!(report.verdict(), Verdict::Unclear);
    assert_eq!(report.special, None);
    assert!(report.diagnosis.bug_candidates.is_empty());
}

#[test]
fn check_rejects_overlapping_tile_list() {
    let report =
        check_text("1 1 1 2 2 1\n0 0 0 1 1 0\n0 2 0 3 1 2\n2 0 3 0 3 1\n2 2 3 2 3 3", None);
    assert_eq!(report.verdict(), Verdict::Invalid);
    assert_eq!(report.faults[0].kind(), FaultKind::Overlap);
    assert_eq!(report.faults[0].cells, [Cell::new(1, 2)]);
}

/// Checks a correct board with `renumber` applied to its tile numbers. Asserts that it passes with
/// `highlighted_cell_count` highlighted cells, and returns the anomaly in its numbering.
fn find_numbering_anomaly(
    renumber: impl Fn(u64) -> u64,
    highlighted_cell_count: usize,
) -> NumberingAnomaly {
    let format_label =
        |number: u64| if number == 0 { "0".to_owned() } else { renumber(number).to_string() };
    let grid = relabel_grid(&build_example_grid(8, 1, 6), format_label);
    let report = check_text(&format_with_spaces(&grid), None);
    assert_eq!(report.verdict(), Verdict::Algorithm);
    assert!(report.diagnosis.bug_candidates.is_empty());
    assert_eq!(report.highlighted_cells.len(), highlighted_cell_count);
    let [CheckNote::IrregularNumbering(anomaly)] = report.notes() else {
        panic!("unexpected notes: {:?}", report.notes());
    };
    anomaly.clone()
}

fn build_labeled_cell(label: u64, row: i64, col: i64) -> LabeledCell {
    LabeledCell { cell: Cell::new(row, col), label: label.to_string() }
}

#[test]
fn swapped_numbers_pass_with_warning() {
    for (lower_number, higher_number, first_tile, second_tile) in [
        (4, 5, build_labeled_cell(5, 0, 2), build_labeled_cell(4, 2, 0)),
        (1, 20, build_labeled_cell(20, 3, 3), build_labeled_cell(1, 6, 4)),
    ] {
        let swap_numbers = |number: u64| {
            if number == lower_number || number == higher_number {
                lower_number + higher_number - number
            } else {
                number
            }
        };
        assert_eq!(
            find_numbering_anomaly(swap_numbers, 6),
            NumberingAnomaly::Swapped(first_tile, second_tile)
        );
    }
}

#[test]
fn numbering_gaps_pass_with_warning() {
    let count_earlier_leaves =
        |number: u64| (3..number).filter(|tile| tile % 5 != 2).count() as u64;
    assert_eq!(
        find_numbering_anomaly(|number| number + 4 * count_earlier_leaves(number), 3),
        NumberingAnomaly::Gap {
            previous_label: "3".to_owned(),
            next: build_labeled_cell(8, 0, 2),
            cause: LabelGapCause::IncrementBeforeBaseCase,
        }
    );
    assert_eq!(
        find_numbering_anomaly(|number| 2 * number, 3),
        NumberingAnomaly::Gap {
            previous_label: "2".to_owned(),
            next: build_labeled_cell(4, 1, 1),
            cause: LabelGapCause::RepeatedIncrement,
        }
    );
}

#[test]
fn out_of_order_numbers_pass_with_warning() {
    let renumber =
        |number: u64| if (9..=11).contains(&number) { 9 + (number + 1) % 3 * 6 } else { number };
    assert_matches!(find_numbering_anomaly(renumber, 3), NumberingAnomaly::OutOfOrder { .. });
}

#[test]
fn depth_labels_must_differ_from_uncovered_cells() {
    assert!(!check_text("X 1 1 1\n1 1 0 1\n1 0 0 1\n1 1 1 1\n", None).verdict().is_pass());
    assert!(check_text("X 2 2 2\n2 2 1 2\n2 1 1 2\n2 2 2 2\n", None).verdict().is_pass());
}
