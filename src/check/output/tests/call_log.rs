//! Call logs, with and without a board.

use std::assert_matches;

use super::support::*;
use crate::check::{CheckNote, FaultDetail, Verdict};
use crate::tiler::{Args, Bug, Event, NamedBug, Problem, Program, Quadrant, Run};

fn format_call_line(args: Args) -> String {
    format!("cover {}\n", args.to_array().map(|value| value.to_string()).join(" "))
}

/// Returns the correct log of the call with `args`, in which every call shuffles its quadrants.
fn generate_shuffled_log(args: Args, rng: &mut fastrand::Rng) -> Vec<String> {
    let mut quadrants = Quadrant::ALL;
    rng.shuffle(&mut quadrants);
    let mut lines = vec![format_call_line(args)];
    if args.size > 1 {
        for quadrant in quadrants {
            lines.extend(generate_shuffled_log(args.compute_child_args(quadrant), rng));
        }
    }
    lines
}

fn build_example_log() -> Vec<String> {
    generate_shuffled_log(
        Problem::new(8, 1, 2).unwrap().root_args(),
        &mut fastrand::Rng::with_seed(1),
    )
}

/// Returns the log that `program` prints, after a prompt on its first line.
fn record_log(program: Program) -> String {
    let run = Run::new(Problem::new(8, 1, 2).unwrap(), program).unwrap();
    let mut machine = run.build_machine_at(0);
    let mut text = String::from("Side? ");
    while let Some(event) = machine.step() {
        if event == Event::Call
            && let Some(frame) = machine.top_frame()
        {
            text += &format_call_line(frame.args);
        }
    }
    text
}

#[test]
fn call_log_allows_any_order_but_requires_all_quadrants() {
    let report = check_text(&build_example_log().concat(), None);
    assert_eq!(report.verdict(), Verdict::Algorithm);
    assert!(report.notes.contains(&CheckNote::LogWithoutBoard), "{:?}", report.notes);
    for index in 1..84 {
        let mut lines = build_example_log();
        lines.remove(index);
        // Without one of its last four calls, the log is a correct prefix in another order.
        let is_invalid = check_text(&lines.concat(), None).verdict() == Verdict::Invalid;
        assert_eq!(is_invalid, index < 81, "{index}");
    }
}

#[test]
fn check_requires_correct_log_and_board() {
    let log = build_example_log();
    let correct_grid = build_example_grid(8, 1, 2);
    let mut incomplete_grid = correct_grid.clone();
    incomplete_grid[7][7] = "0".into();
    let correct_board = format_with_spaces(&correct_grid);
    let incomplete_board = format_with_spaces(&incomplete_grid);
    let log_without_single_cells: Vec<String> =
        log.iter().filter(|line| !line.ends_with(" 1\n")).cloned().collect();
    for (lines, board, expected_verdict) in [
        (log.clone(), correct_board.clone(), Verdict::Algorithm),
        (log.clone(), incomplete_board.clone(), Verdict::Invalid),
        (log.clone(), format_with_spaces(&build_example_grid(8, 2, 1)), Verdict::Invalid),
        (log.clone(), format_with_spaces(&build_example_grid(4, 1, 2)), Verdict::Invalid),
        (log.clone(), format_with_spaces(&correct_grid[..6].to_vec()), Verdict::Unclear),
        ([&log[..3], &log[4..]].concat(), correct_board.clone(), Verdict::Invalid),
        (log[30..].to_vec(), incomplete_board.clone(), Verdict::Invalid),
        (log_without_single_cells.clone(), correct_board, Verdict::Algorithm),
        (log_without_single_cells, String::new(), Verdict::Unclear),
    ] {
        assert_eq!(
            check_text(&(lines.concat() + &board), None).verdict(),
            expected_verdict,
            "{board}"
        );
    }
    assert_eq!(check_text(&(incomplete_board + &log.concat()), None).verdict(), Verdict::Invalid);
}

#[test]
fn call_log_ending_at_first_single_cell_reports_base_case() {
    let report = check_text(&(build_example_log()[..4].concat() + "Segmentation fault"), None);
    assert_eq!(
        report.notes,
        [
            CheckNote::LogParsed { call_count: 4 },
            CheckNote::LogTruncated { call_count: 4, total_call_count: 85 },
            CheckNote::LogEndsAtBaseCase,
            CheckNote::LogWithoutBoard,
            CheckNote::CrashWithLogOnly,
        ]
    );
}

#[test]
fn call_log_with_size_zero_reports_missing_base_case() {
    let text =
        "cover 0 0 1 1 2\ncover 0 0 0 0 1\ncover 0 0 -1 -1 0\ncover 0 0 -1 -1 0\nRecursionError";
    let report = check_text(text, None);
    let bugs: Vec<Bug> =
        report.diagnosis.bug_candidates.iter().map(|candidate| candidate.bug).collect();
    assert_eq!(bugs, [NamedBug::NoBaseCase.to_bug()]);
}

#[test]
fn truncated_call_log_reports_first_wrong_call() {
    let correct_log = record_log(Program::TEXTBOOK);
    assert_eq!(check_text(&correct_log, None).verdict(), Verdict::Algorithm);
    assert_eq!(check_text(&correct_log[..200], None).verdict(), Verdict::Unclear);

    let bug = NamedBug::DForT.to_bug();
    let buggy_log = record_log(Program::TEXTBOOK.with_edits(bug.to_edits()));
    let text = format!("{}\nTraceback:\n  cover(0, 0, 1, 2, 8)\nIndexError", &buggy_log[..500]);
    let report = check_text(&text, None);
    assert_eq!(report.verdict(), Verdict::Invalid);
    assert!(report.diagnosis.bug_candidates.iter().any(|candidate| candidate.bug == bug));
    let first_difference = correct_log
        .lines()
        .zip(buggy_log.lines())
        .position(|(expected, actual)| expected != actual)
        .unwrap();
    assert_matches!(
        report.faults[0].detail,
        FaultDetail::WrongCall(mismatch) if mismatch.call_number == first_difference + 1
    );
}

#[test]
fn correct_call_log_with_unparsable_board_does_not_pass() {
    let root_args = Problem::new(2, 0, 0).unwrap().root_args();
    let log = generate_shuffled_log(root_args, &mut fastrand::Rng::with_seed(1)).concat();
    assert!(!check_text(&format!("{log}0 1\n0 1\n"), None).verdict().is_pass());
    assert!(check_text(&format!("2\n0 0\n{log}"), None).verdict().is_pass());
}
