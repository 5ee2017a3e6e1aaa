//! Parses arbitrary text as a program, records a run, and inspects some of its steps.
//!
//! These modules are private to the library, so their source is included by path.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the rest of the library uses them")]

#[path = "../../src/analysis/mod.rs"]
mod analysis;
#[path = "../../src/interpreter/mod.rs"]
mod interpreter;
#[path = "../../src/job.rs"]
mod job;
#[path = "../../src/tiler/mod.rs"]
mod tiler;

use analysis::SourceFile;
use interpreter::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let source = SourceFile::new("fuzzed", Language::detect_from_text(&text), (*text).into(), None);
    let problem = tiler::Problem::new(4, 2, 1).unwrap();
    let Ok(recording) = job::run_to_completion(source.record_run(problem)) else { return };
    let steps = [recording.last_step, 0, recording.last_step / 2, 3];
    // The last lines of the input also serve as expressions to evaluate.
    for (step, line) in steps.into_iter().zip(text.lines().rev()) {
        assert_eq!(recording.inspect_step(step), recording.inspect_step(step));
        let _ = recording.evaluate_expression(step.min(recording.last_step), 0, line);
    }
});
