//! Stepping through a student's program. These tests need no compiler; the differential tests
//! compare the same samples with native runs.

use serde_json::{Value, json};

use crate::support::{
    FUNCTION_ONLY_SAMPLE, Sample, SemanticCases, TestDirectory, assert_contains,
    evaluate_functions, extract_labels, message, read_expected_labels, run_to_end,
    write_modified_sample,
};

/// The base case of [`FUNCTION_ONLY_SAMPLE`], which is on line 7.
const BASE_CASE: &str = "if (size == 1) return;";

#[test]
fn correct_samples_produce_native_board() {
    let directory = TestDirectory::new();
    for Sample { file_name, is_correct, .. } in Sample::load_all() {
        if is_correct {
            let labels = extract_labels(&run_to_end(&directory, &file_name, "8 2 5"));
            assert_eq!(labels, read_expected_labels(&file_name), "{file_name}");
        }
    }
}

/// Returns whether the program `file_name` ends normally with a valid tiling of the 8 × 8 board
/// whose special square is at `row` and `col`.
fn produces_tiling(directory: &TestDirectory, file_name: &str, row: u32, col: u32) -> bool {
    let final_state = run_to_end(directory, file_name, &format!("8 {row} {col}"));
    if final_state["event"]["kind"] == "crash" {
        return false;
    }
    let mut board_text = String::new();
    for labels in extract_labels(&final_state).as_array().unwrap() {
        board_text += &labels.to_string().replace("null", "-1").replace(['[', ']'], "");
        board_text += "\n";
    }
    directory.write_file("out.txt", board_text);
    directory.run_command_line(&format!("check out.txt --special {row} {col}")).status == Some(0)
}

#[test]
fn incorrect_samples_crash_or_produce_invalid_tiling() {
    let directory = TestDirectory::new();
    let special_squares = [(2, 5), (4, 1), (1, 4), (4, 3), (7, 7)];
    let mut crashes = Vec::new();
    for Sample { file_name, is_correct, .. } in Sample::load_all() {
        if is_correct {
            continue;
        }
        let has_failing_board = special_squares
            .iter()
            .any(|&(row, col)| !produces_tiling(&directory, &file_name, row, col));
        assert!(has_failing_board, "{file_name}");
        if let Some(cause) = run_to_end(&directory, &file_name, "8 2 5")["event"]["cause"].as_str()
        {
            crashes.push(format!("{file_name} {cause}"));
        }
    }
    assert_eq!(
        crashes,
        [
            "four-arm-true-division.py float-index",
            "loop-size-for-half.java overflow",
            "scan-no-base-case.py overflow",
            "scan-size-zero-base.c off-board"
        ]
    );
}

#[test]
fn semantic_cases_have_expected_values() {
    for extension in ["cpp", "java", "py"] {
        let cases = SemanticCases::load(extension);
        let actual_values = evaluate_functions(&cases.source, extension, &cases.function_names);
        for (index, function_name) in cases.function_names.iter().enumerate() {
            assert_eq!(
                actual_values[index], cases.expected_values[index],
                "{extension} {function_name}"
            );
        }
    }
}

#[test]
fn random_seeks_match_sequential_steps() {
    let directory = TestDirectory::new();
    for file_name in ["four-arm-scanner.java", "loop-closure-tuples.py"] {
        let mut script = format!("new 32 9 20\nload {file_name}\n");
        let steps = directory.export_steps(&script).unwrap();
        assert!(steps.len() > 4096);

        let mut rng = fastrand::Rng::with_seed(1);
        let step_numbers: Vec<usize> = (0..60).map(|_| rng.usize(1..steps.len())).collect();
        for step_number in &step_numbers {
            script += &format!("goto {}; back; show json\n", step_number + 1);
        }
        let stdout = directory.run_script(script).stdout;
        let states: Vec<Value> =
            stdout.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        assert_eq!(states.len(), step_numbers.len());
        for (state, step_number) in states.iter().zip(step_numbers) {
            let expected = &steps[step_number - 1];
            assert_eq!(state["stack"], expected["stack"]);
            assert_eq!(state["event"], expected["event"]);
        }
    }
}

#[test]
fn crash_is_last_step_and_can_be_reversed() {
    for (sample_name, old_text, new_text, expected_cause) in [
        (
            FUNCTION_ONLY_SAMPLE,
            "grid[topRow + half][topCol + half] =",
            "grid[topRow + half][topCol + 32] =",
            "off-board",
        ),
        (FUNCTION_ONLY_SAMPLE, "const int current = trominoNo++,", "int current,", "unset"),
        (FUNCTION_ONLY_SAMPLE, BASE_CASE, "if (size == 1) for (;;) {}", "endless"),
        ("four-arm-python2.py", "half = size / 2", "half = size", "overflow"),
        (
            FUNCTION_ONLY_SAMPLE,
            BASE_CASE,
            "if (size == 1) for (int *p = 0;; ) { int **q = new int *[1]; q[0] = p; p = (int *)q; }",
            "endless",
        ),
        ("four-arm-python2.py", "    global mark\n", "", "unset"),
        ("four-arm-python2.py", "count = mark", "count = mark; assert mark < 3", "thrown"),
        ("four-arm-python2.py", "count = mark", "count = 'tile ' + mark", "wrong-type"),
        ("four-arm-python2.py", "j in xrange(n)]", "j in xrange(n - 1)]", "off-board"),
        ("four-arm-print-trace.py", "range(SIZE)]", "range(SIZE // 2)]", "off-board"),
        ("mine.cpp", "h = n / 2", "h", "unset"),
        ("mine.cpp", "h = n / 2", "h = n", "overflow"),
        ("four-arm-scanner.java", "board = new int", "int[][] board = new int", "null"),
    ] {
        let directory = TestDirectory::new();
        let file_name = write_modified_sample(&directory, sample_name, old_text, new_text);
        let final_state = run_to_end(&directory, &file_name, "4 0 1");
        let expected_event = json!({"kind": "crash", "cause": expected_cause});
        assert_eq!(final_state["event"], expected_event, "{new_text}");
        let previous_state =
            directory.get_state(&format!("new 4 0 1\nload {file_name}\ncontinue\nback"));
        assert_eq!(previous_state["step"].as_u64().unwrap() + 1, final_state["step"]);
    }
}

#[test]
fn unsupported_code_is_rejected_with_location() {
    let directory = TestDirectory::new();
    let locate_error = |column: u32, error| {
        let location =
            message("error-in-file-at-position").with("name", "mine.cpp").with("line", 7);
        location.with("column", column).with_message("reason", error)
    };
    let unsupported = |code: &str| message("source-unsupported").with("code", code);
    let undeclared = |name: &str| message("source-undeclared").with("name", name);
    for (code, expected_message) in [
        (
            "if (size == 1) return；",
            locate_error(26, message("source-punctuation").with("token", "；")),
        ),
        ("if (size == 1 return;", locate_error(18, message("source-missing-token"))),
        ("if (isSmall(size)) return;", locate_error(5, unsupported("isSmall(size)"))),
        ("if (size == rand()) return;", message("source-external-value")),
        ("if (sise == 1) return;", locate_error(5, undeclared("sise"))),
        ("if (size == 1) return; gird[0][0] = 1;", undeclared("gird")),
        (
            "if (size == 1) return; fill_n(&grid[0][0], 1, 1);",
            unsupported("fill_n(&grid[0][0], 1, 1)"),
        ),
        (
            "if (size == 1) return; vector<int> v(2); v.erase(v.begin());",
            unsupported("v.erase(v.begin())"),
        ),
        ("if (size == 1) goto done;", locate_error(5, unsupported("goto done;"))),
    ] {
        let file_name = write_modified_sample(&directory, FUNCTION_ONLY_SAMPLE, BASE_CASE, code);
        let output = directory.run_binary(&[&file_name, "-e", "step"]);
        output.assert_status(2);
        assert_contains(&output.stderr, expected_message);
        assert_contains(&output.stderr, "^");
    }
}

#[cfg(unix)]
#[test]
fn reload_keeps_board_and_breakpoints_and_source_is_never_overwritten() {
    let directory = TestDirectory::new();
    let source = directory.read_file(FUNCTION_ONLY_SAMPLE);
    directory.write_file("mine.cpp", &source);
    let output = directory.run_shell(
        "(echo 'new 4 3 3; load mine.cpp; break 14 if half = 1; export a.md'; \
         until [ -f a.md ]; do sleep 0.05; done; \
         sed 's/No = 1/No = 50/' mine.cpp > b; mv b mine.cpp; \
         echo 'reload; continue; print current; save mine.cpp force') | $TROMINO",
    );
    assert!(output.stdout.ends_with("current = 51\n"), "{output:?}");
    assert_contains(&output.stderr, message("source-overwrite-forbidden"));
    assert_eq!(directory.read_file("mine.cpp"), source.replace("No = 1", "No = 50"));
}

#[test]
fn print_has_no_side_effects() {
    let directory = TestDirectory::new();
    let setup = format!("load {FUNCTION_ONLY_SAMPLE}\nstep 20");
    let prints = "print trominoNo++\nprint grid[7][7] = 9\nprint (coverBoard(0, 0, 0, 0, 8), 1)";
    assert_eq!(
        directory.get_state(&format!("{setup}\n{prints}\nstep 20")),
        directory.get_state(&format!("{setup}\nstep 20"))
    );
}

#[test]
fn trace_loads_without_source_file() {
    let directory = TestDirectory::new();
    for Sample { file_name, .. } in Sample::load_all().iter().step_by(5) {
        let saved_state = directory.get_state(&format!(
            "load {file_name}\nnew 4 1 2\nwatch 2 1\ncontinue\nnext\nsave t.ron force"
        ));
        std::fs::remove_file(directory.get_path(file_name)).unwrap();
        assert_eq!(directory.get_state("load t.ron"), saved_state);
    }
}

#[test]
fn megabyte_of_comments_does_not_change_board() {
    let directory = TestDirectory::new();
    let sample_name = "four-arm-python2.py";
    let statement = "    mark += 1\n";
    let commented_statement = "    # 注释\n".repeat(75_000) + statement;
    let file_name = write_modified_sample(&directory, sample_name, statement, &commented_statement);
    let labels = extract_labels(&run_to_end(&directory, &file_name, "8 2 5"));
    assert_eq!(labels, read_expected_labels(sample_name));
}
