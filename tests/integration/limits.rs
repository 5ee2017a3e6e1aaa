//! Oversized and infinite input, with the address space limited to 256 MiB.

use crate::support::{
    FUNCTION_ONLY_SAMPLE, Message, ProcessOutput, TestDirectory, assert_contains, message,
    write_modified_sample,
};

/// An error must not quote much of an oversized input.
const MAX_ERROR_BYTES: usize = 2000;

/// Runs the binary in 256 MiB of address space. `sh` interprets `arguments`.
fn run_with_memory_limit(directory: &TestDirectory, arguments: &str) -> ProcessOutput {
    directory.run_shell(&format!("ulimit -v 262144; $TROMINO {arguments}"))
}

/// Returns the message `key` with `limit` as its `limit` argument.
fn create_limit_message(key: &'static str, limit: u32) -> Message {
    message(key).with("limit", limit)
}

fn write_oversized_files(directory: &TestDirectory) {
    let lesson_start = "Lesson(version: 1, title: \"t\", beats: [";
    let trace_start = "Trace(version: 1, problem: (), settings: {}, moves: [";
    directory.write_file("deep.ron", format!("{lesson_start}{}", "[".repeat(100_000)));
    directory.write_file("beats.ron", format!("{lesson_start}{}])", "1,".repeat(8_000_000)));
    directory.write_file("moves.ron", format!("{trace_start}{}])", "1,".repeat(16_000_000)));
    directory.write_file("wide.ron", format!("Lesson(version: 1, {}: 1)", "x".repeat(1_000_000)));
    directory.write_file("ones.txt", "1 ".repeat(8_000_000));
    directory.write_file("lines.txt", "1\n".repeat(8_000_000));
    directory.write_file("huge.txt", ("1 ".repeat(2048) + "\n").repeat(2048));
}

#[test]
fn input_over_each_limit_gives_short_error() {
    let directory = TestDirectory::new();
    write_oversized_files(&directory);
    let file_too_large = |mebibytes| create_limit_message("file-too-large", mebibytes);
    let board_too_large = create_limit_message("board-too-large", 1024);
    for (arguments, expected_status, expected_message) in [
        ("/dev/zero", 2, file_too_large(32)),
        ("replay /dev/zero", 2, file_too_large(32)),
        ("check /dev/zero", 2, file_too_large(16)),
        ("check - </dev/zero", 2, file_too_large(16)),
        ("lesson check /dev/zero", 2, file_too_large(16)),
        ("lesson grade lesson.ron submission.ron --roster /dev/zero", 2, file_too_large(16)),
        ("</dev/zero", 1, create_limit_message("line-too-long", 64)),
        ("-e check </dev/zero", 1, file_too_large(16)),
        ("deep.ron", 2, message("ron-too-deep")),
        ("beats.ron", 2, create_limit_message("ron-too-many-items", 500)),
        ("moves.ron", 2, create_limit_message("ron-too-many-items", 500_000)),
        ("wide.ron", 2, message("verbatim").with("text", "xxx...")),
        ("check ones.txt", 2, board_too_large.clone()),
        ("check lines.txt", 2, board_too_large.clone()),
        ("check huge.txt", 2, board_too_large),
        ("solve 2^17 0 0", 2, create_limit_message("solve-too-large", 65_536)),
        ("-e 'new 2^31 0 0'", 1, create_limit_message("side-too-large", 1 << 30)),
        ("-e 'new 128 0 0; bug strict'", 1, create_limit_message("bug-board-too-large", 64)),
        ("-e 'new 128 0 0; export a.html'", 1, create_limit_message("export-player-too-large", 64)),
        ("-e 'new 2^30 0 0; export a.jsonl'", 1, message("export-too-many-steps")),
        ("-e 'new 2^30 0 0; export a.md'", 1, message("export-too-many-calls")),
    ] {
        let output = run_with_memory_limit(&directory, arguments);
        assert_eq!(output.status, Some(expected_status), "{arguments}: {output:?}");
        assert!(output.stderr.len() < MAX_ERROR_BYTES, "{arguments}: {output:?}");
        assert_contains(&output.stderr, expected_message);
    }
}

#[test]
fn long_notes_and_traces_are_processed_or_rejected() {
    let directory = TestDirectory::new();
    let run_script = |script: String| {
        directory.write_file("script", script);
        run_with_memory_limit(&directory, "<script >/dev/null")
    };
    let long_note = format!("note {}\n", "x".repeat(65_000));

    let output = run_script(long_note.repeat(600));
    output.assert_status(1);
    assert_contains(&output.stderr, create_limit_message("notes-too-long", 32));

    let exports = "export a.html; export a.md; show notes; save big.ron\n";
    run_script(long_note.repeat(500) + exports).assert_status(0);

    let output = run_script("load big.ron\n".repeat(6) + "undo; replay big.ron; save lesson l.ron");
    output.assert_status(1);
    assert_contains(&output.stderr, create_limit_message("file-too-large", 16));
}

#[test]
fn program_over_each_limit_is_stopped() {
    let directory = TestDirectory::new();
    let mut exponential_macros = String::new();
    for level in 1..40 {
        exponential_macros += &format!("#define M{level} M{0} M{0}\n", level - 1);
    }
    let nested_parentheses = format!("size = {}size{};", "(".repeat(5000), ")".repeat(5000));
    for (code, expected_message) in [
        ("// padding\n".repeat(100_000), create_limit_message("file-too-large", 1)),
        (nested_parentheses, message("limit-nesting")),
        ("size += 0;".repeat(90_000), message("source-limit-exceeded")),
        ("{ ( [ ; ".repeat(100_000), message("limit-nesting")),
        ("size=".repeat(200_000), message("limit-expression-tokens")),
        ("; ) ".repeat(200_000), message("limit-parser-operations")),
        (format!("\n{exponential_macros}M39"), message("limit-macro-tokens")),
        (
            "int *all = new int[9000000]; all[8999999] = 1;".into(),
            message("runtime-error-memory-limit"),
        ),
        ("for (;;) grid[0][0] = 1;".into(), message("runtime-error-step-limit")),
    ] {
        let file_name = write_modified_sample(
            &directory,
            FUNCTION_ONLY_SAMPLE,
            "if (size == 1) return;",
            &format!("if (size == 1) {{ {code}\n return; }}"),
        );
        directory.write_file(
            &file_name,
            directory.read_file(&file_name).replace("[32][32]", "[256][256]"),
        );
        let output = run_with_memory_limit(&directory, &format!("{file_name} -e 'goto end'"));
        assert!(matches!(output.status, Some(0..=2)), "{expected_message:?}: {output:?}");
        assert_contains(&(output.stdout + &output.stderr), expected_message);
    }
}
