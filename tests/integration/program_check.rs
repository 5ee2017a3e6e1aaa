//! The verdicts and reports of `check` on source files. These tests need no compiler.

use serde_json::Value;

use crate::support::{
    TestDirectory, assert_contains, assert_not_contains, check_edited_sample, join_notes, message,
    write_edited_sample,
};

#[test]
fn program_that_only_draws_tiles_is_unreadable() {
    let report = check_edited_sample("four-arm-scanner.java", &[("] = t;", "].setBackground(t);")]);
    assert_eq!(report["verdict"], "unreadable");
}

#[test]
fn function_called_from_main_is_checked() {
    let correct_source = TestDirectory::new().read_file("mine.cpp");
    let start = correct_source.find("void").unwrap();
    let end = correct_source.find("int main").unwrap();
    let unused_function = correct_source[start..end].replace("dfs", "old");
    let report = check_edited_sample("slip.cpp", &[("void", &(unused_function + "void"))]);
    assert_eq!(report["verdict"], "invalid");
}

#[test]
fn source_code_and_traceback_are_detected_by_content() {
    let directory = TestDirectory::new();
    directory.write_file("code.txt", directory.read_file("four-arm-strict-greater.java"));
    assert_eq!(directory.check_file("code.txt")["boards"], 340);
    directory.write_file(
        "crash.txt",
        "Traceback (most recent call last):\n  print(f'{b[0]}' if b else 0)\nIndexError",
    );
    let report = directory.check_file("crash.txt");
    assert_contains(report["error"].as_str().unwrap(), message("crashed-no-board"));
}

#[test]
fn output_that_contains_keywords_is_not_source_code() {
    let directory = TestDirectory::new();
    let board = "{{0,2,3,3},\n{2,2,1,3},\n{4,1,1,5},\n{4,4,5,5}};\n";
    for first_line in ["Enter k for the board (2^k):", "class 2 student 1001"] {
        directory.write_file("out.txt", format!("{first_line}\n{board}"));
        assert_eq!(directory.check_file("out.txt")["verdict"], "algorithm", "{first_line}");
    }
}

#[test]
fn unsupported_language_is_reported() {
    let directory = TestDirectory::new();
    directory.write_file("a.go", "func f(n int) {\n if n == 1 { return }\n s := n / 2\n f(s)\n}\n");
    let report = directory.check_file("a.go");
    assert_contains(report["error"].as_str().unwrap(), message("source-not-a-program"));
}

#[cfg(unix)]
#[test]
fn reload_checks_file_again() {
    let edit_after_check = "echo 'check slip.cpp; export a.md'; \
        until [ -f a.md ]; do sleep 0.05; done; cp mine.cpp slip.cpp";
    let output =
        TestDirectory::new().run_shell(&format!("({edit_after_check}; echo reload) | $TROMINO"));
    assert_contains(&output.stdout, message("inference-summary").with("name", "slip.cpp"));
    assert_contains(&output.stdout, message("program-algorithm").with("boards", 340));
}

#[test]
fn options_that_select_no_board_are_an_error() {
    let directory = TestDirectory::new();
    for options in ["--special 16 16", "--special 0 0 --origin 1", "--size 1"] {
        let output = directory.run_command_line(&format!("check slip.cpp {options}"));
        output.assert_status(2);
        assert_contains(&output.stderr, message("program-no-boards"));
    }
}

#[test]
fn correct_function_with_wrong_entry_call_is_unclear() {
    for entry_call in [
        "dfs(0, 0, a, b, n / 2)",
        "int k = n; n = 1 << k; dfs(0, 0, a, b, k)",
        "dfs(a, b, 0, 0, n)",
    ] {
        let report = check_edited_sample("mine.cpp", &[("dfs(0, 0, a, b, n)", entry_call)]);
        assert_eq!(report["verdict"], "unclear", "{report}");
        assert_eq!(report["faults"][0]["line"], 39, "{report}");
    }
}

#[test]
fn syntax_error_outside_function_is_invalid_but_function_runs() {
    let directory = TestDirectory::new();
    for (file_name, appended_line) in [
        ("mine.cpp", "void show() { cout << endl }"),
        ("four-arm-scanf-gbk.c", "void show(void) { puts(\"\") }"),
        ("four-arm-scanner.java", "class Printer { void show() { int a = 1 } }"),
        ("four-arm-python2.py", "print(1, 2"),
    ] {
        let mut bytes = directory.read_bytes(file_name);
        let expected_line = bytes.iter().filter(|&&byte| byte == b'\n').count() + 2;
        bytes.extend(format!("\n{appended_line}\n").bytes());
        directory.write_file(file_name, bytes);

        let report = directory.check_file(file_name);
        assert_eq!(report["verdict"], "invalid", "{report}");
        assert_eq!(report["boards_passed"], 340, "{report}");
        assert_eq!(report["faults"][0]["kind"], "syntax", "{report}");
        assert_eq!(report["faults"][0]["line"], expected_line, "{report}");

        let output = directory.run_binary(&["check", file_name]);
        output.assert_status(1);
        assert_contains(&output.stdout, appended_line);
        assert_eq!(directory.get_state(&format!("load {file_name}\nstep 3"))["step"], 3);
    }
}

#[test]
fn possible_syntax_error_is_unclear_unless_function_fails() {
    let directory = TestDirectory::new();
    for (sample_name, expected_verdict) in [("mine.cpp", "unclear"), ("slip.cpp", "invalid")] {
        let replacements = [("cout << endl;", "cout << << endl;")];
        let file_name = write_edited_sample(&directory, sample_name, &replacements);
        let report = directory.check_file(&file_name);
        assert_eq!(report["verdict"], expected_verdict, "{report}");
        assert_eq!(report["faults"][0]["kind"], "syntax", "{report}");
        assert_eq!(report["faults"][0]["line"], 42, "{report}");

        let output = directory.run_binary(&["check", &file_name]);
        output.assert_status(1);
        assert_not_contains(&output.stdout, message("program-syntax-error"));
    }
}

#[test]
fn undersized_array_is_the_only_fault() {
    let replacements = [
        ("/ 2", "// 2"),
        ("[0] * 8", "[0] * (n - 1)"),
        ("range(8)", "range(n)"),
        ("board = [", "n = int(input())\nboard = ["),
        ("5, 8)", "5, n)"),
    ];
    let report = check_edited_sample("halves.py", &replacements);
    let faults = report["faults"].as_array().unwrap();
    assert_eq!(faults.len(), 1, "{report}");
    assert_contains(faults[0]["message"].as_str().unwrap(), message("violation-array-too-small"));
}

#[test]
fn json_escapes_control_characters_and_preserves_source() {
    let directory = TestDirectory::new();
    let control_text = "\u{9b}2J \u{202e}";
    let file_name = write_edited_sample(&directory, "slip.cpp", &[("左上", control_text)]);
    let json = directory.run_binary(&["check", &file_name, "--json"]).stdout;
    assert!(!json.contains(['\u{9b}', '\u{202e}']));
    let report: Value = serde_json::from_str(&json).unwrap();
    assert_contains(report["repaired"].as_str().unwrap(), control_text);
}

#[test]
fn advice_for_pasted_program_does_not_suggest_reload() {
    let directory = TestDirectory::new();
    let script = format!("check -\n{}end\nreveal", directory.read_file("slip.cpp"));
    let stdout = directory.run_script(script).stdout;
    assert_contains(&stdout, message("program-recheck-paste"));
    assert_not_contains(&stdout, message("program-recheck-reload"));
}

#[test]
fn advice_on_command_line_ends_with_a_runnable_command() {
    let directory = TestDirectory::new();
    directory.write_file("a; #1.cpp", directory.read_file("slip.cpp"));
    let stdout = directory.run_binary(&["check", "a; #1.cpp"]).stdout;
    assert_not_contains(&stdout, message("inference-override-command"));
    let suggested_command = stdout.lines().last().unwrap();
    let output = directory.run_script(suggested_command);
    assert_contains(&output.stdout, message("program-cause").with("lines", 19));
}

#[test]
fn labels_may_be_negative_or_zero() {
    let report = check_edited_sample("mine.cpp", &[("t = ++id", "t = ++id - 3")]);
    assert_eq!(report["boards_passed"], 340, "{report}");
}

#[test]
fn swap_with_board_cell_is_not_skipped() {
    let swap = "{ int temporary[1] = {t}; std::swap(g[p-1][q], temporary[0]); }";
    let report = check_edited_sample("mine.cpp", &[("g[p-1][q] = t;", swap)]);
    assert_eq!(report["verdict"], "unreadable", "{report}");
}

#[test]
fn call_of_undefined_function_is_rejected_or_reported() {
    let check_with_callee = |function_name: &str| {
        let call = format!("{function_name}(p, q, p, q");
        check_edited_sample("mine.cpp", &[("dfs(p, q, p, q", &call)])
    };
    for function_name in ["coverLeft", "chessbord", "single", "globalCover"] {
        assert_eq!(check_with_callee(function_name)["verdict"], "unreadable", "{function_name}");
    }
    for function_name in ["fillRest", "triangle"] {
        let notes = join_notes(&check_with_callee(function_name));
        assert_contains(&notes, message("program-skipped").with("count", 1).with("lines", 32));
    }
}
