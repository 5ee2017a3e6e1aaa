//! Runs a variant of a sample natively on every board of sides 2 to 16, and verifies the results.
//!
//! The driver of each language prints one line for each board. A crash or a timeout truncates that
//! output.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::native_run::COMMAND_NOT_FOUND_STATUS;
use super::tiling_verifier::{ArrayLayout, Correctness, OracleVerdict, verify_tiling};
use crate::support::{TestDirectory, get_extension, read_project_file};

/// These flags trap undefined behavior at run time, and make the driver the entry point.
const C_FLAGS: &str = "-fsanitize=undefined,bounds-strict,float-cast-overflow \
    -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS -Wl,--wrap=main -lm";
/// These warnings report undefined behavior that is detected only at compile time.
const C_WARNINGS: [&str; 4] =
    ["-Wuninitialized", "-Wmaybe-uninitialized", "-Wsequence-point", "-Wreturn-type"];
/// These flags shorten the JVM's startup.
const JAVA_FLAGS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// An entry of `tests/differential/drivers/samples.ron`.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DriverConfig {
    /// Text replacements in the source. A Python sample needs no `call` besides these.
    edits: Vec<(String, String)>,
    /// The statements that replace `main`.
    call: String,
    /// An expression for the final array.
    board: String,
    /// The side of a fixed-size C array, or 0 if the array has the side of the board.
    capacity: usize,
    /// This and the next two fields are those of [`ArrayLayout`].
    origin: i64,
    empty_label: i64,
    special_label: i64,
}

/// The shell commands that build and run a program with its driver.
///
/// `run` limits CPU time and not elapsed time, so that a loaded machine causes no timeout.
struct DriverCommands {
    build: String,
    run: String,
}

impl DriverConfig {
    fn load(sample_name: &str) -> Self {
        let text = read_project_file("tests/differential/drivers/samples.ron");
        let mut configs: BTreeMap<String, Self> = ron::from_str(&text).unwrap();
        configs.remove(sample_name).unwrap()
    }

    /// Writes `source`, in the language of `extension`, and its driver to `directory`.
    fn write_program(
        &self,
        directory: &TestDirectory,
        source: &str,
        extension: &str,
    ) -> DriverCommands {
        let mut source = source.trim_start_matches('\u{feff}').replace('\r', "");
        for (old_text, new_text) in &self.edits {
            source = source.replace(old_text, new_text);
        }
        match extension {
            "py" => self.write_python_program(directory, &source),
            "java" => self.write_java_program(directory, &source),
            _ => self.write_c_program(directory, &source, extension),
        }
    }

    fn write_python_program(&self, directory: &TestDirectory, source: &str) -> DriverCommands {
        directory.write_file("real.py", source);
        directory.write_file("driver.py", self.fill_template(include_str!("drivers/driver.py")));
        DriverCommands {
            build: "true".into(),
            run: "ulimit -t 10; exec python3 -S driver.py".into(),
        }
    }

    fn write_java_program(&self, directory: &TestDirectory, source: &str) -> DriverCommands {
        let (_, after_keyword) = source.split_once("class ").unwrap();
        let class_name = after_keyword.split([' ', '\n']).next().unwrap();
        let driver =
            self.fill_template(include_str!("drivers/driver.java")).replace("$CLASS", class_name);
        let unclosed_class = source.trim_end().strip_suffix('}').unwrap_or(source);
        directory.write_file(&format!("{class_name}.java"), format!("{unclosed_class}{driver}"));
        DriverCommands {
            build: format!("javac -J{} -encoding UTF-8 {class_name}.java", JAVA_FLAGS.join(" -J")),
            run: format!(
                "ulimit -t 10; exec java -XX:-UsePerfData {} Driver",
                JAVA_FLAGS.join(" ")
            ),
        }
    }

    fn write_c_program(
        &self,
        directory: &TestDirectory,
        source: &str,
        extension: &str,
    ) -> DriverCommands {
        let driver = self.fill_template(include_str!("drivers/driver.c"));
        directory.write_file(&format!("real.{extension}"), format!("{source}{driver}"));
        let compiler = if extension == "c" { "gcc" } else { "g++ -std=c++17 -fno-access-control" };
        // AddressSanitizer is several times slower, and only heap arrays need it.
        let heap_flag = if source.contains("malloc") { "-fsanitize=address" } else { "" };
        let warnings = C_WARNINGS.join(" ");
        DriverCommands {
            build: format!("{compiler} real.{extension} -o real {C_FLAGS} {warnings} {heap_flag}"),
            run: "ulimit -t 2; ASAN_OPTIONS=handle_segv=0:detect_leaks=0:symbolize=0 exec ./real"
                .into(),
        }
    }

    fn fill_template(&self, template: &str) -> String {
        template
            .replace("$CALL", &self.call)
            .replace("$BOARD", &self.board)
            .replace("$CAPACITY", &self.capacity.to_string())
    }
}

/// Returns the worst verdict of the boards in a driver's output `lines`, and stops reading at the
/// first failure. Returns `None` if the driver reports a compile error.
fn verify_boards(
    mut lines: impl Iterator<Item = String>,
    layout: &ArrayLayout,
) -> Option<OracleVerdict> {
    let mut worst_verdict = OracleVerdict::new(Correctness::Correct, "");
    for side in [2, 4, 8, 16] {
        for special_square in (0..side * side).map(|index| (index / side, index % side)) {
            let OracleVerdict { correctness, reason } = match lines.next().as_deref() {
                Some("compile-error") => return None,
                Some("undefined") => OracleVerdict::new(Correctness::Undefined, "sanitizer error"),
                Some(line) => verify_tiling(line, layout, side, special_square),
                None => OracleVerdict::new(Correctness::Incorrect, "crash or timeout"),
            };
            if correctness > worst_verdict.correctness {
                worst_verdict = OracleVerdict::new(
                    correctness,
                    format!("side {side}, {special_square:?}: {reason}"),
                );
            }
            if correctness > Correctness::Ambiguous {
                return Some(worst_verdict);
            }
        }
    }
    Some(worst_verdict)
}

/// Returns the verdict on `source`, a variant of the sample `sample_name`, or `None` if it does not
/// compile.
pub fn verify_natively(sample_name: &str, source: &str) -> Option<OracleVerdict> {
    let directory = TestDirectory::new();
    let config = DriverConfig::load(sample_name);
    let commands = config.write_program(&directory, source, get_extension(sample_name));
    let build_output = directory.run_shell(&commands.build);
    assert_ne!(build_output.status, Some(COMMAND_NOT_FOUND_STATUS), "{}", build_output.stderr);
    if build_output.status != Some(0) {
        return None;
    }
    if let Some(&warning) =
        C_WARNINGS.iter().find(|warning| build_output.stderr.contains(**warning))
    {
        return Some(OracleVerdict::new(Correctness::Undefined, warning));
    }

    let mut command = directory.create_command("sh");
    command.args(["-c", &format!("ulimit -c 0; {}", commands.run)]);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let DriverConfig { origin, empty_label, special_label, .. } = config;
    let verdict = verify_boards(lines, &ArrayLayout { origin, empty_label, special_label });
    child.kill().unwrap();
    child.wait().unwrap();
    verdict
}
