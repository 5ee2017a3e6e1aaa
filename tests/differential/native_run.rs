//! Building and running a whole program with its language's own toolchain.

use crate::support::{ProcessOutput, TestDirectory, capture_output};

/// The shell's exit status after a failed C or C++ compilation.
const COMPILE_ERROR_STATUS: i32 = 99;
/// The shell's exit status if a program is not installed.
pub const COMMAND_NOT_FOUND_STATUS: i32 = 127;

/// Builds `source`, in the language of `extension`, and runs it with `input`. Its standard output
/// is discarded. Returns `None` if it does not compile.
pub fn run_natively(
    directory: &TestDirectory,
    source: &str,
    extension: &str,
    input: &str,
) -> Option<ProcessOutput> {
    directory.write_file(&format!("real.{extension}"), source);
    let run_if_built = format!("|| exit {COMPILE_ERROR_STATUS}; timeout 5 ./real");
    let shell_command = match extension {
        "c" => format!("gcc -w real.c -o real -lm {run_if_built}"),
        "cpp" => format!("g++ -w -std=c++17 real.cpp -o real {run_if_built}"),
        "java" => "timeout 30 java -Dfile.encoding=UTF-8 -XX:TieredStopAtLevel=1 real.java".into(),
        _ => "timeout 10 python3 real.py".into(),
    };
    let mut shell = directory.create_command("sh");
    shell.args(["-c", &format!("{shell_command} >/dev/null")]);
    let output = capture_output(&mut shell, input.as_bytes());
    assert_ne!(output.status, Some(COMMAND_NOT_FOUND_STATUS), "{}", output.stderr);
    if output.status == Some(COMPILE_ERROR_STATUS) || output.stderr.contains("compilation failed") {
        return None;
    }
    Some(output)
}
