//! The programs that `tromino code` prints must compile, and print the same board as `solve`.

use crate::support::{TestDirectory, assert_contains, capture_output, message};

/// The file that a native compiler writes. The extension is required on Windows, and harmless
/// elsewhere.
const EXECUTABLE_NAME: &str = "cover.exe";

/// How to build and run a program in one language.
struct Toolchain {
    /// The language argument of `tromino code`.
    language: &'static str,
    source_file: &'static str,
    /// The compiler and its arguments. It is empty for an interpreted language.
    build_command: &'static [&'static str],
    run_command: &'static [&'static str],
}

impl Toolchain {
    /// Writes `source` to the source file, and compiles it. A warning fails the test.
    fn build_program(&self, directory: &TestDirectory, source: &str) {
        directory.write_file(self.source_file, source);
        if let [compiler, arguments @ ..] = self.build_command {
            capture_output(directory.create_command(compiler).args(arguments), b"")
                .assert_clean_exit();
        }
    }

    /// Runs the built program with the space-separated `arguments` and `input`, and returns its
    /// standard output with LF line endings.
    fn run_program(&self, directory: &TestDirectory, arguments: &str, input: &str) -> String {
        let program = match self.run_command[0] {
            EXECUTABLE_NAME => directory.get_path(EXECUTABLE_NAME).display().to_string(),
            interpreter => interpreter.to_owned(),
        };
        let mut command = directory.create_command(&program);
        command.args(&self.run_command[1..]).args(arguments.split_whitespace());
        capture_output(&mut command, input.as_bytes()).stdout.replace("\r\n", "\n")
    }
}

fn verify_generated_programs(toolchain: &Toolchain) {
    verify_recursive_program(toolchain, "r0", &[]);
    let options = ["--order", "br,tl,bl,tr", "--marks", "first", "--first", "2"];
    verify_recursive_program(toolchain, "special-first", &options);
    // The last naming scheme collides with the loop's own variables.
    for naming_scheme in ["r0", "special-first", "tr=q tc=f s=next board=stack"] {
        verify_iterative_program(toolchain, naming_scheme);
    }
}

/// Verifies the board and the call log of the program for `naming_scheme` and `options`.
fn verify_recursive_program(toolchain: &Toolchain, naming_scheme: &str, options: &[&str]) {
    let directory = TestDirectory::new();
    let code_arguments =
        [&["code", toolchain.language, "--names", naming_scheme], options].concat();
    let source = directory.run_binary(&code_arguments).stdout;
    directory.run_script(format!("set names {naming_scheme}; set keep"));
    let log_statement = directory.run_binary(&["check", "--how", toolchain.language]).stdout;
    toolchain.build_program(&directory, &insert_first_statement(&source, &log_statement));

    for (arguments, input, problem) in
        [("16 9 2", "", "16 9 2"), ("", "2 1 1\n", "2 1 1"), ("", "", "8 0 1")]
    {
        let stdout = toolchain.run_program(&directory, arguments, input);
        let board: String =
            stdout.split_inclusive('\n').filter(|line| !line.starts_with("cover")).collect();
        let solve_arguments = [&["solve", problem, "--format", "tabs"], options].concat();
        assert_eq!(board, directory.run_binary(&solve_arguments).stdout);

        directory.write_file("log.txt", stdout);
        assert_contains(
            &directory.run_binary(&["check", "log.txt"]).stdout,
            message("log-complete"),
        );
    }
}

/// Returns `source` with `statement` inserted at the start of the tiling function's body.
fn insert_first_statement(source: &str, statement: &str) -> String {
    let signature_start = source.find("cover(").or(source.find("processBoard(")).unwrap();
    let body_start = signature_start + source[signature_start..].find('\n').unwrap() + 1;
    format!("{}    {statement}{}", &source[..body_start], &source[body_start..])
}

fn verify_iterative_program(toolchain: &Toolchain, naming_scheme: &str) {
    let directory = TestDirectory::new();
    let source =
        directory.run_binary(&["code", toolchain.language, "--loop", "--names", naming_scheme]);
    toolchain.build_program(&directory, &source.stdout);
    let expected = directory.run_binary(&["solve", "16 9 2", "--format", "tabs"]).stdout;
    assert_eq!(toolchain.run_program(&directory, "", "16 9 2\n"), expected, "{naming_scheme}");
}

#[test]
#[ignore = "requires rustc"]
fn rust_program_prints_expected_board() {
    verify_generated_programs(&Toolchain {
        language: "rust",
        source_file: "cover.rs",
        build_command: &["rustc", "cover.rs", "-o", EXECUTABLE_NAME],
        run_command: &[EXECUTABLE_NAME],
    });
}

#[test]
#[ignore = "requires gcc"]
fn c_program_prints_expected_board() {
    verify_generated_programs(&Toolchain {
        language: "c",
        source_file: "cover.c",
        build_command: &["gcc", "-Wall", "cover.c", "-o", EXECUTABLE_NAME],
        run_command: &[EXECUTABLE_NAME],
    });
}

#[test]
#[ignore = "requires javac"]
fn java_program_prints_expected_board() {
    verify_generated_programs(&Toolchain {
        language: "java",
        source_file: "Main.java",
        build_command: &["javac", "Main.java"],
        run_command: &["java", "-cp", ".", "Main"],
    });
}

#[test]
#[ignore = "requires python3"]
fn python_program_prints_expected_board() {
    verify_generated_programs(&Toolchain {
        language: "python",
        source_file: "cover.py",
        build_command: &[],
        run_command: &["python3", "cover.py"],
    });
}
