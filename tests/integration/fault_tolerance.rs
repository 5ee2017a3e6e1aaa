//! Signals, full disks, corrupt state files, concurrent processes and closed pipes.

use crate::support::{TestDirectory, TextPattern, assert_contains, assert_not_contains, message};

#[test]
fn interrupted_save_preserves_old_file() {
    let directory = TestDirectory::new();
    let original_trace = directory.read_file("trace.ron");
    // Beyond the file size limit, the kernel kills the writer with SIGXFSZ. If that signal is
    // ignored, the write fails instead.
    let save_with_size_limit = |shell_setup: &str| {
        directory.run_shell(&format!(
            "(yes 'step; back' | head -n 400; echo save trace.ron force) \
             | ({shell_setup} ulimit -f 8; exec $TROMINO) | tail -n 1"
        ))
    };
    assert_not_contains(&save_with_size_limit("").stdout, message("saved"));
    assert_eq!(directory.read_file("trace.ron"), original_trace);
    assert_contains(&save_with_size_limit("trap '' XFSZ;").stderr, message("io-storage-full"));
    assert_eq!(directory.read_file("trace.ron"), original_trace);
}

#[test]
fn save_does_not_replace_fifo() {
    let output =
        TestDirectory::new().run_shell("mkfifo pipe; $TROMINO -e 'save pipe force'; test -p pipe");
    output.assert_status(0);
    assert_contains(&output.stderr, message("cannot-write").with("name", "pipe"));
}

#[test]
fn lesson_continues_without_state_directory_and_warns_once() {
    let directory = TestDirectory::new();
    directory.write_file("home", "a file at the path of the state directory");
    let output = directory.run_script("lesson 2\ntl\n2\n1 2");
    output.assert_status(0);
    assert_eq!(message("cannot-autosave").count_in(&output.stderr), 1, "{output:?}");
    assert_eq!(message("answer-correct").count_in(&output.stdout), 3, "{output:?}");
}

#[test]
fn corrupt_state_file_is_renamed_and_newer_one_is_unchanged() {
    let directory = TestDirectory::new();
    let corrupt_contents = "Oops(\n";
    let newer_contents = "Trace(version: 9, other: 1)\n";
    for (path, script) in [
        ("home/progress.ron", "lesson 2"),
        ("home/settings.ron", "set keep"),
        ("home/studies/1.study", "resume"),
    ] {
        directory.write_file(path, corrupt_contents);
        assert_contains(&directory.run_script(script).stderr, message("corrupt-file-renamed"));
        assert_eq!(directory.read_file(&format!("{path}.damaged-1")), corrupt_contents);

        directory.write_file(path, newer_contents);
        assert_contains(&directory.run_script(script).stderr, message("state-version-newer"));
        assert_eq!(directory.read_file(path), newer_contents);
    }
}

#[test]
fn concurrent_processes_lose_no_progress() {
    let directory = TestDirectory::new();
    directory.run_shell(
        "for n in 2 3 4 5 6 7 8 9; do $TROMINO -e \"lesson $n; skip; skip\" & done; wait",
    );
    let listing = directory.run_script("lessons").stdout;
    let in_progress = message("lesson-state-in-progress");
    assert_eq!(listing.lines().filter(|line| in_progress.is_in(line)).count(), 8, "{listing}");
}

#[test]
fn closed_pipe_exits_without_error() {
    let directory = TestDirectory::new();
    for producer in ["$TROMINO solve 65536 0 0", "yes 'show json' | $TROMINO"] {
        let output = directory.run_shell(&format!("({producer}; echo status $? >&2) | head -c 10"));
        assert_eq!(output.stdout.len(), 10);
        assert_eq!(output.stderr, "status 0\n");
    }
}

#[test]
fn script_does_not_replace_last_autosave() {
    let directory = TestDirectory::new();
    directory.write_file("home/studies/1.study", directory.read_file("recent.study"));
    directory.run_script("step 3");
    assert_eq!(directory.get_state("resume")["step"], 60);
}

#[test]
fn signal_during_export_leaves_no_file_unless_ignored() {
    let directory = TestDirectory::new();
    // Returns the exit status, followed by the files in the output directory.
    let signal_export = |env_options: &str, step_count: u32, signal: &str| {
        let shell_command = format!(
            "mkdir out; \
             (exec env {env_options} $TROMINO -e 'new 2^9 0 0; export out/a.jsonl to {step_count}') \
             >/dev/null & \
             until [ -n \"$(ls -A out)\" ]; do :; done; \
             kill -{signal} $!; wait $!; echo $?; ls -A out; rm -r out"
        );
        directory.run_shell(&shell_command).stdout
    };
    assert_eq!(signal_export("", 1_000_000, "TERM"), "143\n");
    assert_eq!(signal_export("", 1_000_000, "INT"), "130\n");
    assert_eq!(signal_export("--default-signal=HUP", 1_000_000, "HUP"), "129\n");
    assert_eq!(signal_export("--ignore-signal=HUP", 20_000, "HUP"), "0\na.jsonl\n");
}

#[test]
fn save_follows_dangling_symlink_and_rejects_symlink_loop() {
    let directory = TestDirectory::new();
    let output = directory.run_shell(
        "mkdir d; ln -s real.ron d/link; \
         $TROMINO -e 'save d/link; save d/real.ron' && test -L d/link",
    );
    output.assert_status(0);
    assert!(directory.read_file("d/real.ron").starts_with("Trace("));

    let output = directory.run_shell("ln -s loop loop; $TROMINO -e 'save loop'; test -L loop");
    assert_contains(&output.stderr, message("cannot-write"));
}
