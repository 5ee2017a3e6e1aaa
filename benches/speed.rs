//! Measures the figures of docs/performance.md. `cargo bench -- FILTER` runs a subset.

use std::assert_matches;
use std::hint::black_box;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use divan::Bencher;
use divan::counter::ItemsCount;
use tromino::{Machine, Problem};

const TROMINO: &str = env!("CARGO_BIN_EXE_tromino");
const EXPONENTS: [u32; 3] = [3, 10, 30];
const SOURCES: [&str; 3] =
    ["chain-vector-exponent.cpp", "four-arm-scanner.java", "chain-chinese-names.py"];

fn main() {
    divan::main();
}

fn get_temporary_path(file_name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(file_name)
}

fn get_sample_path(file_name: &str) -> String {
    format!("{}/tests/fixtures/sources/{file_name}", env!("CARGO_MANIFEST_DIR"))
}

/// Returns a command that runs `program` with the space-separated `arguments` in the temporary
/// directory.
fn create_command(program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command
        .args(arguments.split_whitespace())
        .current_dir(get_temporary_path(""))
        .env("TROMINO_HOME", "home");
    command.env("LC_ALL", "C.UTF-8").env("TERM", "xterm").env("COLUMNS", "80").env("LINES", "24");
    command
}

/// Runs `command` to completion with its output piped, and returns the output's length in bytes.
fn run_to_completion(command: &mut Command) -> usize {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdout.take().unwrap();
    let mut buffer = vec![0; 1 << 16];
    let mut byte_count = 0;
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        byte_count += length;
    }
    assert_matches!(child.wait().unwrap().code(), Some(0 | 1));
    assert!(byte_count > 0);
    byte_count
}

/// Runs the REPL with the temporary file `script` as its standard input.
fn run_script_file() -> usize {
    run_to_completion(
        create_command(TROMINO, "")
            .stdin(std::fs::File::open(get_temporary_path("script")).unwrap()),
    )
}

/// Measures the lines per second of a script of `line_count` lines on a board of side 2^`k`.
/// `format_line` receives a random step, row and column.
fn bench_script(
    bencher: Bencher,
    k: u32,
    line_count: usize,
    format_line: impl Fn(u64, i64, i64) -> String,
) {
    let side = 1_i64 << k;
    let step_count = Problem::new(side, 0, 1).unwrap().steps();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut script = format!("new {side} 0 1\n");
    for _ in 0..line_count {
        script += &format_line(rng.u64(1..step_count), rng.i64(1..side), rng.i64(0..side));
        script += "\n";
    }
    std::fs::write(get_temporary_path("script"), script).unwrap();
    bencher.counter(ItemsCount::new(line_count)).bench_local(run_script_file);
}

/// Saves to `file_name` the trace of a session on side 1,024 that runs `line` `count` times.
fn save_trace(line: &str, count: usize, file_name: &str) {
    let lines =
        format!("new 1024 0 1\n{}save {file_name} force", format!("{line}\n").repeat(count));
    std::fs::write(get_temporary_path("script"), lines).unwrap();
    run_script_file();
}

mod machine {
    use super::*;

    fn create_problem(k: u32) -> Problem {
        Problem::new(1 << k, 0, 1).unwrap()
    }

    #[divan::bench(args = EXPONENTS, min_time = 0.5)]
    fn step(bencher: Bencher, k: u32) {
        let mut machine = Machine::new(create_problem(k));
        bencher.bench_local(|| {
            if black_box(machine.step()).is_none() {
                machine.seek(0);
            }
        });
    }

    #[divan::bench(args = EXPONENTS, min_time = 0.5)]
    fn seek(bencher: Bencher, k: u32) {
        let mut machine = Machine::new(create_problem(k));
        let step_count = create_problem(k).steps();
        let mut rng = fastrand::Rng::with_seed(1);
        bencher.bench_local(|| black_box(&mut machine).seek(rng.u64(..step_count)));
    }
}

#[divan::bench_group(sample_count = 9, sample_size = 1)]
mod commands {
    use super::*;

    #[divan::bench(args = EXPONENTS)]
    fn goto_and_back(bencher: Bencher, k: u32) {
        bench_script(bencher, k, 10_000, |step, _, _| format!("goto {step}; back"));
    }

    #[divan::bench(args = EXPONENTS)]
    fn why(bencher: Bencher, k: u32) {
        bench_script(bencher, k, 1000, |_, row, col| format!("why {row} {col}"));
    }

    #[divan::bench(args = EXPONENTS)]
    fn far_breakpoint(bencher: Bencher, k: u32) {
        let last_origin = (1_i64 << k) - 2;
        bench_script(bencher, k, 1000, |_, _, _| {
            format!(
                "restart; break size=2 and tr>={last_origin} and tc>={last_origin}; continue; delete"
            )
        });
    }

    #[divan::bench(args = EXPONENTS)]
    fn panel(bencher: Bencher, k: u32) {
        bench_script(bencher, k, 1000, |step, _, _| format!("goto {step}; show panel"));
    }

    #[divan::bench(args = [10_000, 100_000])]
    fn load_trace(bencher: Bencher, count: usize) {
        save_trace("step 7", count, "t.ron");
        bencher.bench_local(|| run_to_completion(create_command(TROMINO, "t.ron -e").arg("quit")));
    }
}

/// Each benchmark runs with its address space limited to 256 MB.
#[divan::bench_group(sample_count = 5, sample_size = 1)]
mod class {
    use super::*;

    fn create_memory_limited_command(arguments: &str) -> Command {
        let mut command = create_command("sh", "-c");
        command
            .arg(format!("ulimit -v 250000; exec '{TROMINO}' {arguments}"))
            .stderr(Stdio::null());
        command
    }

    fn write_roster(count: usize) {
        let rows: String = (0..count).map(|id| format!("{},学生{id}\n", 20_260_000 + id)).collect();
        std::fs::write(get_temporary_path("roster.csv"), format!("学号,姓名\n{rows}")).unwrap();
    }

    /// Each submission answers every question except the manual tiling.
    #[divan::bench]
    fn grade_5000(bencher: Bencher) {
        std::fs::create_dir_all(get_temporary_path("class")).unwrap();
        for number in 0..5000 {
            let id = 20_260_000 + number;
            let answers = format!(
                "lesson assignment restart; {id} 学生{number}; 0 0 1 1 2; page 2; 3 4; page 3; 7; page 4; 8; page 5; answer A B C; page 6; tr, tc, dr, dc, s; submit class/{id}.ron force"
            );
            run_to_completion(
                create_command(TROMINO, "-e")
                    .arg(answers)
                    .env("TROMINO_HOME", format!("homes/{id}")),
            );
        }
        write_roster(5000);
        bencher.bench_local(|| {
            run_to_completion(&mut create_memory_limited_command(
                "lesson grade assignment class --roster roster.csv --out grades.xlsx --force",
            ))
        });
    }

    #[divan::bench]
    fn worksheets_1000(bencher: Bencher) {
        write_roster(1000);
        bencher.bench_local(|| {
            run_to_completion(&mut create_memory_limited_command(
                "lesson worksheet assignment --roster roster.csv --force",
            ))
        });
    }
}

#[divan::bench_group(sample_count = 9, sample_size = 1)]
mod check {
    use super::*;

    /// One wrong cell is the worst case: the board is fully covered, and no bug matches it.
    #[divan::bench(args = [16, 32])]
    fn bug_search(bencher: Bencher, side: i64) {
        let board = create_command(TROMINO, &format!("solve {side} 5 9 --format spaces"))
            .output()
            .unwrap()
            .stdout;
        let board = String::from_utf8_lossy(&board);
        let (without_last_cell, _) = board.trim_end().rsplit_once(' ').unwrap();
        std::fs::write(get_temporary_path("typo.txt"), format!("{without_last_cell} 7\n")).unwrap();
        bencher.bench_local(|| {
            run_to_completion(&mut create_command(TROMINO, "check typo.txt --special 5 9"))
        });
    }

    /// Returns the file names that `tests/fixtures/sources/index.tsv` lists with `verdict`.
    fn list_samples(verdict: &str) -> Vec<String> {
        let rows = include_str!("../tests/fixtures/sources/index.tsv")
            .lines()
            .filter_map(|row| row.split_once('\t'));
        rows.filter(|(_, rest)| rest.starts_with(verdict))
            .map(|(file_name, _)| file_name.to_owned())
            .collect()
    }

    #[divan::bench(args = list_samples("right"))]
    fn correct_source(bencher: Bencher, file_name: &str) {
        bencher.bench_local(|| {
            run_to_completion(create_command(TROMINO, "check").arg(get_sample_path(file_name)))
        });
    }

    #[divan::bench(args = list_samples("wrong"), sample_count = 3)]
    fn repair(bencher: Bencher, file_name: &str) {
        bencher.bench_local(|| {
            run_to_completion(create_command(TROMINO, "check").arg(get_sample_path(file_name)))
        });
    }

    /// Returns a program with so many bugs that the repair search exhausts its budget.
    fn create_unrepairable_source() -> String {
        let text = std::fs::read_to_string(get_sample_path("four-arm-scanner.java")).unwrap();
        text.replace("size / 2", "size % 3 * tile")
            .replace(">= t", "== d")
            .replace("s - 1", "t * t")
    }

    #[divan::bench(sample_count = 3)]
    fn exhausted_search(bencher: Bencher) {
        std::fs::write(get_temporary_path("unrepairable.java"), create_unrepairable_source())
            .unwrap();
        bencher.bench_local(|| {
            run_to_completion(&mut create_command(TROMINO, "check unrepairable.java"))
        });
    }

    /// Checks three copies of each sample, and twelve unrepairable files.
    #[divan::bench(sample_count = 3)]
    fn class_of_120(bencher: Bencher) {
        std::fs::create_dir_all(get_temporary_path("programs")).unwrap();
        for (id, file_name) in [list_samples("right"), list_samples("wrong")]
            .concat()
            .iter()
            .cycle()
            .take(108)
            .enumerate()
        {
            std::fs::copy(
                get_sample_path(file_name),
                get_temporary_path(&format!("programs/{id}-{file_name}")),
            )
            .unwrap();
        }
        for id in 108..120 {
            std::fs::write(
                get_temporary_path(&format!("programs/{id}.java")),
                create_unrepairable_source(),
            )
            .unwrap();
        }
        bencher.bench_local(|| {
            run_to_completion(&mut create_command(TROMINO, "check programs --csv"))
        });
    }

    #[divan::bench]
    fn verdict_1024(bencher: Bencher) {
        let board =
            create_command(TROMINO, "solve 1024 5 9 --format spaces").output().unwrap().stdout;
        std::fs::write(get_temporary_path("large.txt"), board).unwrap();
        bencher.bench_local(|| run_to_completion(&mut create_command(TROMINO, "check large.txt")));
    }
}

#[divan::bench_group(sample_count = 15, sample_size = 1)]
mod solve_4096 {
    use super::*;

    const SOLVE: &str = "solve 4096 5 9 --format spaces";

    #[divan::bench]
    fn tromino() {
        run_to_completion(&mut create_command(TROMINO, SOLVE));
    }

    #[divan::bench]
    fn tuned_c(bencher: Bencher) {
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cover.c");
        assert!(
            create_command("cc", "-O2 -DTUNED -o cover").arg(source).status().unwrap().success()
        );
        let expected = create_command(TROMINO, SOLVE).output().unwrap().stdout;
        let actual =
            create_command(get_temporary_path("cover"), "4096 5 9").output().unwrap().stdout;
        assert!(actual == expected, "cover.c and `solve` print different boards");
        bencher.bench_local(|| {
            run_to_completion(&mut create_command(get_temporary_path("cover"), "4096 5 9"))
        });
    }

    #[divan::bench]
    fn cat(bencher: Bencher) {
        std::fs::write(
            get_temporary_path("board.txt"),
            create_command(TROMINO, SOLVE).output().unwrap().stdout,
        )
        .unwrap();
        bencher.bench_local(|| run_to_completion(&mut create_command("cat", "board.txt")));
    }
}

/// A student's program, in each language. Side 256 has 87,381 calls.
#[divan::bench_group(sample_count = 15, sample_size = 1)]
mod source {
    use super::*;

    #[divan::bench(args = SOURCES)]
    fn record_256(bencher: Bencher, file_name: &str) {
        bencher.bench_local(|| {
            run_to_completion(
                create_command(TROMINO, "-e").arg("new 256 5 9").arg(get_sample_path(file_name)),
            )
        });
    }

    /// The time includes that of `record_256`.
    #[divan::bench(args = SOURCES)]
    fn thousand_gotos_and_backs_256(bencher: Bencher, file_name: &str) {
        let mut rng = fastrand::Rng::with_seed(1);
        let moves = (0..1000).map(|_| format!("; goto {}; back", rng.u64(2..400_000)));
        let line = format!("new 256 5 9{}", moves.collect::<String>());
        bencher.bench_local(|| {
            run_to_completion(
                create_command(TROMINO, "-e").arg(&line).arg(get_sample_path(file_name)),
            )
        });
    }

    /// Both CPython's time and tromino's include process startup.
    #[divan::bench(args = ["tromino, recording", "tromino, checking", "python3", "python3, empty"])]
    fn same_python_file_256(bencher: Bencher, runner: &str) {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/cover.py");
        // `python3` on the PATH may be a slow wrapper script.
        let output =
            create_command("python3", "-c").arg("import sys; print(sys.executable)").output();
        let python = String::from_utf8(output.unwrap().stdout).unwrap();
        bencher.bench_local(|| match runner {
            "tromino, recording" => {
                run_to_completion(create_command(TROMINO, "-e").args(["new 256 5 9", file]))
            }
            "tromino, checking" => run_to_completion(
                create_command(TROMINO, "check --size 256 --special 5 9").arg(file),
            ),
            "python3" => run_to_completion(create_command(python.trim(), "").arg(file)),
            _ => run_to_completion(&mut create_command(python.trim(), "-c print()")),
        });
    }
}

/// These run in a pseudo-terminal that replies immediately to a cursor position query.
#[cfg(unix)]
#[divan::bench_group(sample_count = 300, sample_size = 1)]
mod terminal {
    use std::cell::RefCell;
    use std::io::Write;

    use expectrl::session::OsSession;

    use super::*;

    fn spawn_shell(line: &str) -> OsSession {
        let mut shell = create_command("sh", "-c");
        shell.arg(format!("stty rows 24 cols 80; {line}"));
        expectrl::Session::spawn(shell).unwrap()
    }

    /// Writes `keys`, and reads output until it contains `reply`.
    fn send_and_wait(session: &mut OsSession, keys: &str, reply: &str) {
        session.write_all(keys.as_bytes()).unwrap();
        let mut output = String::new();
        let mut buffer = [0; 1 << 14];
        while !output.contains(reply) {
            let length = session.read(&mut buffer).unwrap();
            let text = String::from_utf8_lossy(&buffer[..length]);
            if text.contains("\x1b[6n") {
                session.write_all(b"\x1b[1;2R").unwrap();
            }
            output += &text;
        }
    }

    #[divan::bench]
    fn empty_rust_program(bencher: Bencher) {
        std::fs::write(get_temporary_path("empty.rs"), "fn main() {}").unwrap();
        assert!(create_command("rustc", "-O empty.rs").status().unwrap().success());
        let mut session = spawn_shell("while read go; do ./empty; echo ready; done");
        bencher.bench_local(|| send_and_wait(&mut session, "\n", "ready"));
    }

    #[divan::bench]
    fn first_prompt(bencher: Bencher) {
        bench_startup(bencher, TROMINO);
    }

    #[divan::bench(args = SOURCES, sample_count = 50)]
    fn first_panel_of(bencher: Bencher, file_name: &str) {
        bench_startup(bencher, &format!("{TROMINO} '{}'", get_sample_path(file_name)));
    }

    /// Measures the time from starting the shell command `line` to its first prompt.
    fn bench_startup(bencher: Bencher, line: &str) {
        let _ = std::fs::remove_dir_all(get_temporary_path("home"));
        let session = RefCell::new(spawn_shell(&format!(
            "{line}; while echo ready; read go; do {line}; done"
        )));
        send_and_wait(&mut session.borrow_mut(), "", "tromino>");
        let quit = || send_and_wait(&mut session.borrow_mut(), "\x04", "ready");
        bencher
            .with_inputs(quit)
            .bench_local_values(|()| send_and_wait(&mut session.borrow_mut(), "\n", "tromino>"));
    }

    /// Measures one step, with its rendering and autosave, after `command_count` earlier commands.
    #[divan::bench(args = [0, 100_000])]
    fn step_after(bencher: Bencher, command_count: usize) {
        save_trace("step", command_count, "session.ron");
        let mut session = spawn_shell(&format!("exec {TROMINO} session.ron"));
        send_and_wait(&mut session, "", "tromino>");
        bencher.bench_local(|| send_and_wait(&mut session, "\x1b[6~", "\x1b[?2004h"));
    }
}
