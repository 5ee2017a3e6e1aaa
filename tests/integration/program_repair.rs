//! The repairs that `check` offers. The differential tests confirm them with the real compilers.

use serde_json::Value;

use crate::support::{
    Sample, TestDirectory, assert_contains, assert_not_contains, check_edited_sample,
    write_edited_sample,
};

/// Asserts that `report` has a repaired source that contains `expected_code`.
#[track_caller]
fn assert_repair_contains(report: &Value, expected_code: &str) {
    let Some(repaired_source) = report["repaired"].as_str() else {
        panic!("expected a repair with {expected_code:?} in {report}");
    };
    assert_contains(repaired_source, expected_code);
}

#[test]
fn every_sample_gets_expected_verdict_location_and_passing_repair() {
    let directory = TestDirectory::new();
    for Sample { file_name, is_correct, bug_lines, .. } in Sample::load_all() {
        let report = directory.check_file(&file_name);
        let expected_verdict = if is_correct { "algorithm" } else { "invalid" };
        assert_eq!(report["verdict"], expected_verdict, "{file_name}");
        assert_eq!(report["boards"], 340, "{file_name}");
        if is_correct {
            continue;
        }
        let bugs = report["bugs"].as_array().unwrap();
        for bug in bugs {
            assert!(bug_lines.iter().any(|&line| bug["line"] == line), "{report}");
        }
        let state = directory.get_state(&format!("check {file_name}\ngoto end\ndiverge"));
        assert_eq!(state["step"], bugs[0]["step"], "{file_name}");
        directory.write_file(&file_name, report["repaired"].as_str().unwrap());
        assert_eq!(directory.check_file(&file_name)["verdict"], "algorithm", "{file_name}");
    }
}

#[test]
fn seeded_bugs_are_repaired_in_place() {
    for (file_name, replacements, expected_code) in [
        (
            "four-arm-scanner.java",
            &[("if (size == 1) {\n            return;\n        }", "")][..],
            "if (size == 1) return;",
        ),
        ("scan-one-based-size-two.cpp", &[("    return false;\n", "")], "return 0;"),
        ("scan-one-based-size-two.cpp", &[("y + d - 1", "y + d")], "rep(j, y, y + d - 1)"),
        ("loop-class-lambda.cpp", &[("continue;", "")], "continue;"),
        ("near-pow-exponent-size-two.cpp", &[("c <= col + 1", "col <= col + 1")], "; c <= col + 1"),
        (
            "mine.cpp",
            &[("int a, int b, int n", "int n, int a, int b"), ("0, a, b, n", "0, n, a, b")],
            "dfs(p, q, h, p, q)",
        ),
        ("mine.cpp", &[("t = ++id, ", ""), ("= t;", "= id;")], "int t = "),
        (
            "mine.cpp",
            &[("dfs(x, y, a, b, h)", "return dfs(x, y, a, b, h)")],
            "q) dfs(x, y, a, b, h)",
        ),
        ("halves.py", &[("/ 2", "// 2"), ("count += 1", "count =+ 1")], "count += 1"),
        ("halves.py", &[("/ 2", "// 2"), ("count += 1", "++count")], "    count += 1\n    label"),
        ("halves.py", &[("/ 2", "// 2"), ("global count", "count = 0")], "global count"),
        ("halves.py", &[("/ 2", "// 2"), ("board[r][c]", "board[r, c]")], "board[r][c]"),
        ("halves.py", &[("/ 2", "// 2"), (" and ", " & ")], "half and x"),
        ("four-arm-python2.py", &[("global mark", "mark = 0")], "    global mark\n"),
        (
            "near-pow-exponent-size-two.cpp",
            &[("k - 1, midRow, midCol, gapRow", "k, midRow, midCol, gapRow")],
            "k - 1, midRow, midCol, gapRow",
        ),
    ] {
        assert_repair_contains(&check_edited_sample(file_name, replacements), expected_code);
    }
}

#[test]
fn file_with_syntax_error_gets_no_repair() {
    let report = check_edited_sample("slip.cpp", &[("cout << endl;", "cout << endl")]);
    assert_eq!(report["repaired"], Value::Null, "{report}");
    assert_eq!(report["faults"][0]["line"], 42, "{report}");
    assert_eq!(report["faults"][1]["line"], 19, "{report}");
}

#[test]
fn uninitialized_variable_is_named_and_initialized() {
    for (file_name, old_text, new_text, variable, expected_code) in [
        ("halves.py", "    global count\n", "", "`count`", "global count"),
        ("halves.py", "count = 0\n", "", "`count`", "count = 0"),
        ("mine.cpp", "t = ++id", "t", "`t`", "t = ++id"),
    ] {
        let report = check_edited_sample(file_name, &[(old_text, new_text)]);
        assert_contains(report["faults"][0]["message"].as_str().unwrap(), variable);
        assert_repair_contains(&report, expected_code);
    }
}

#[test]
fn repair_does_not_move_bug_to_larger_board() {
    let directory = TestDirectory::new();
    let file_name = write_edited_sample(&directory, "mine.cpp", &[("n == 1", "n == 1 || n == 32")]);
    let output = directory.run_binary(&["check", &file_name, "--size", "32", "--json"]);
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    directory.write_file(&file_name, report["repaired"].as_str().unwrap());
    for side in ["32", "64"] {
        assert_eq!(
            directory.run_binary(&["check", &file_name, "--size", side]).status,
            Some(0),
            "{report}"
        );
    }
}

#[test]
fn repair_does_not_assign_to_final_variable() {
    let directory = TestDirectory::new();
    let file_name = "chain-instance-size-two.java";
    // Inserting `c++` on the preceding line would also pass, but `c` is final.
    let correct_call = "tile(r, left, h, r, c - 1);";
    let wrong_call = "tile(r, left, h, r, c - 2);";
    let correct_source = directory.read_file(file_name);
    let wrong_source =
        correct_source.replacen(correct_call, wrong_call, 2).replacen(wrong_call, correct_call, 1);
    directory.write_file("Slip.java", wrong_source);
    assert_eq!(directory.check_file("Slip.java")["repaired"], correct_source);

    let final_counter =
        [("private int nextTile", "private final int nextTile"), ("nextTile++;", "")];
    let report = check_edited_sample(file_name, &final_counter);
    assert_ne!(report["verdict"], "algorithm");
    assert_not_contains(report["repaired"].as_str().unwrap_or_default(), "nextTile++");
}

#[test]
fn const_parameter_of_another_function_does_not_block_repair() {
    let const_function = "void show(const int g[][65]);\nvoid show(const int g[][65]) {}\nint main";
    let report =
        check_edited_sample("mine.cpp", &[("g[p-1][q] = t;", ""), ("int main", const_function)]);
    assert_repair_contains(&report, "g[p-1][q] = t");
}
