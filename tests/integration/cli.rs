//! Command-line options: shell completions, output files, and `check` on many files.

use crate::support::{TestDirectory, assert_contains, assert_not_contains, message};

#[test]
fn completions_include_subcommands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = TestDirectory::new().run_binary(&["completions", shell]).stdout;
        assert!(script.contains("worksheet") && script.contains("special"), "{shell}");
    }
}

#[test]
fn code_out_writes_listing_and_does_not_overwrite() {
    let directory = TestDirectory::new();
    let arguments = ["code", "c", "--lang", "zh", "--out", "new.c"];
    directory.run_binary(&arguments).assert_status(0);
    directory.run_binary(&arguments).assert_status(2);
    assert_eq!(
        directory.read_file("new.c"),
        directory.run_binary(&["code", "c", "--lang", "zh"]).stdout
    );
}

#[test]
fn piped_board_may_exceed_line_length_limit() {
    let directory = TestDirectory::new();
    let json = directory.run_binary(&["solve", "256", "3", "4", "--format", "json"]).stdout;
    let board = &json[json.find("[[").unwrap()..];
    assert!(board.len() > 1 << 16);
    let output = directory.run_with_input(&["-e", "check"], board.as_bytes());
    assert_contains(&output.stdout, message("verdict-algorithm"));
}

#[test]
fn check_searches_subdirectories_and_writes_feedback() {
    let directory = TestDirectory::new();
    directory.write_file("class/01/src/MAIN.CPP", directory.read_file("mine.cpp"));
    directory.write_file("class/02/main.cpp", directory.read_file("slip.cpp"));
    directory.write_file("class/02/main.exe", "MZ");
    directory.write_file("class/.DS_Store", "");
    for input_path in ["class", "class/**/*.cpp"] {
        let output =
            directory.run_binary(&["check", input_path, "--csv", "--feedback", "notes", "--force"]);
        output.assert_status(0);
        let rows: Vec<&str> = output.stdout.lines().collect();
        assert_eq!(rows.len(), 3, "{output:?}");
        assert!(rows[0].ends_with("note,boards_passed,lines"), "{output:?}");
        assert!(rows[1].ends_with(",340,"), "{output:?}");
        assert!(rows[2].ends_with(",19"), "{output:?}");
    }
    let feedback = directory.read_file("notes/02.txt");
    assert_contains(&feedback, message("program-repair-hint").with("count", 1).with("lines", 19));
    assert_not_contains(&feedback, "g[p-1][q] = t");
}

#[test]
fn feedback_neither_hides_nor_overwrites_input_file() {
    let directory = TestDirectory::new();
    directory.write_file("class/a.cpp", directory.read_file("mine.cpp"));
    directory.write_file("class/a.cpp.txt", "my output");
    directory.run_binary(&["check", "class", "--feedback", "class", "--force"]).assert_status(2);
    assert_eq!(directory.read_file("class/a.cpp.txt"), "my output");
    for _ in 0..2 {
        let output = directory.run_command_line("check class --csv --feedback class/notes --force");
        assert_eq!(output.stdout.lines().count(), 3, "{output:?}");
    }
}

#[test]
fn files_in_one_student_directory_share_feedback_file() {
    let directory = TestDirectory::new();
    for (file_name, sample_name) in [
        ("li/a.cpp", "slip.cpp"),
        ("li/out.txt", "cycling.txt"),
        ("b/1.cpp", "mine.cpp"),
        ("b/2.cpp", "mine.cpp"),
    ] {
        directory.write_file(&format!("class/{file_name}"), directory.read_file(sample_name));
    }
    let output = directory.run_binary(&["check", "class", "--feedback", "notes"]);
    assert_contains(&output.stderr, message("feedback-written").with("count", 3));
    assert_contains(&directory.read_file("notes/li.txt"), "== out.txt ==");
    let pass_message = message("program-algorithm").with("boards", 340);
    assert_contains(&directory.read_file("notes/b_2.cpp.txt"), pass_message);
}

#[test]
fn csv_row_of_correct_board_includes_warnings() {
    let directory = TestDirectory::new();
    let board = "2 2 3 3\n2 0 1 3\n4 1 1 5\n4 4 5 5\n";
    for (program_output, expected_key) in [
        (format!("size: 4\nsquare: 1 2\n{board}"), Some("input-differs")),
        (format!("size: 8\nsquare: 1 1\n{board}"), Some("input-differs")),
        (format!("{board}Segmentation fault\n"), Some("crashed-source-required")),
        (format!("size: 4\nsquare: 2 2\n{board}"), None),
    ] {
        directory.write_file("out.txt", program_output);
        let csv = directory.run_binary(&["check", "out.txt", "--csv"]).stdout;
        assert_contains(&csv, ",algorithm,");
        match expected_key {
            Some(key) => assert_contains(&csv, message(key)),
            None => assert_contains(&csv, ",,,,\r\n"),
        }
    }
}
