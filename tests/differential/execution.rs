//! Compares the interpreter with native runs, call by call and write by write.
//!
//! `MUTANTS` sets the number of seeded mutants of each correct sample.

use std::collections::BTreeMap;

use serde_json::Value;
use tree_sitter::Node;

use super::instrumentation::{LOG_LIMIT_STATUS, LoggedVariables, instrument_source};
use super::native_run::run_natively;
use super::parameters::read_parameter;
use super::syntax::{is_binary_operation, list_subtree, parse_source};
use crate::support::{
    FUNCTION_ONLY_SAMPLE, Sample, TestDirectory, TextPattern, capture_output, message,
};

/// A mutation replaces a token by another one of the same group.
const TOKEN_GROUPS: [&[&str]; 5] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-", "*", "%"],
    &["&&", "||"],
    &["and", "or"],
    &["0", "1", "2"],
];
/// The other mutants may be rejected by the interpreter or by the compiler.
const MIN_COMPARED_PERCENT: usize = 90;

/// The frame that a `call` step pushes.
struct EnteredFrame {
    function_name: String,
    /// Each number in the frame's variables, by the expression that reads it.
    numbers: BTreeMap<String, i64>,
}

impl EnteredFrame {
    /// Returns `None` if `step` is not a call.
    fn from_step(step: &Value) -> Option<Self> {
        if step["event"]["kind"] != "call" {
            return None;
        }
        let frame = step["stack"].as_array()?.last()?;
        let mut numbers = BTreeMap::new();
        for (name, value) in frame["locals"].as_object()? {
            collect_numbers(name.clone(), value, &mut numbers);
        }
        Some(Self { function_name: frame["function"].as_str()?.to_owned(), numbers })
    }
}

/// Adds each number in `value` to `numbers`. `expression` is the source code that reads `value`.
fn collect_numbers(expression: String, value: &Value, numbers: &mut BTreeMap<String, i64>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                collect_numbers(format!("{expression}[{index}]"), item, numbers);
            }
        }
        Value::Object(fields) => {
            for (field_name, field) in fields {
                collect_numbers(format!("{expression}.{field_name}"), field, numbers);
            }
        }
        Value::Number(number) => {
            numbers.insert(expression, number.as_f64().unwrap() as i64);
        }
        _ => {}
    }
}

/// Returns, for each function in `steps`, the numeric expressions that all of its calls define.
fn find_logged_variables(steps: &[Value]) -> LoggedVariables {
    let mut logged_variables = LoggedVariables::new();
    for EnteredFrame { function_name, numbers } in steps.iter().filter_map(EnteredFrame::from_step)
    {
        let variables =
            logged_variables.entry(function_name).or_insert(numbers.keys().cloned().collect());
        variables.retain(|variable| numbers.contains_key(variable));
    }
    logged_variables
}

/// Returns the line that the instrumented program logs for `step`, or `None` if it is neither a
/// call nor a write. `origin` is the array index of the board's first row and column.
fn format_log_line(
    step: &Value,
    logged_variables: &LoggedVariables,
    origin: i64,
) -> Option<String> {
    if let Some(frame) = EnteredFrame::from_step(step) {
        let mut line = format!("@ {}", frame.function_name);
        for variable in &logged_variables[&frame.function_name] {
            line += &format!(" {}", frame.numbers[variable]);
        }
        return Some(line);
    }
    let row = step["event"]["row"].as_i64()? + origin;
    let col = step["event"]["col"].as_i64()? + origin;
    let label = step["event"]["tile"].as_i64()?;
    Some(format!("@ write {row} {col} {label}"))
}

/// Returns `source` as a complete program that current compilers accept. Macros are expanded, so
/// that the writes in them can be instrumented.
fn prepare_native_source(directory: &TestDirectory, sample: &Sample, source: &str) -> String {
    match sample.file_name.as_str() {
        "four-arm-python2.py" => {
            let without_output = source.split("\nprint\n").next().unwrap();
            without_output
                .replace("raw_input", "input")
                .replace("xrange", "range")
                .replace(" / ", " // ")
        }
        FUNCTION_ONLY_SAMPLE => format!("{source}int main() {{ coverBoard(0, 0, 2, 5, 8); }}"),
        _ if source.contains("#define") => {
            // The includes are masked, so that only the sample's own macros are expanded.
            let masked_source = source.replace("#include", "@include");
            let output =
                capture_output(directory.create_command("cpp").arg("-P"), masked_source.as_bytes());
            output.stdout.replace("@include", "#include")
        }
        _ => source.to_owned(),
    }
}

/// Asserts that `source`, a variant of `sample`, makes the same calls and writes in the interpreter
/// as natively. Returns their number, or `None` if the interpreter or the compiler rejects `source`.
fn compare_runs(sample: &Sample, source: &str) -> Option<usize> {
    let directory = TestDirectory::new();
    let extension = sample.extension();
    directory.write_file(&sample.file_name, source);
    let script = format!("new {}\nload {}", sample.problem, sample.file_name);
    let steps = directory.export_steps(&script).ok()?;
    let is_one_based =
        message("inference-board-one-based").is_in(&directory.run_script(&script).stdout);
    let logged_variables = find_logged_variables(&steps);
    let mut interpreted_log: Vec<String> = steps
        .iter()
        .filter_map(|step| format_log_line(step, &logged_variables, i64::from(is_one_based)))
        .collect();

    let native_source = prepare_native_source(&directory, sample, source);
    let instrumented_source = instrument_source(&native_source, extension, &logged_variables);
    let output = run_natively(&directory, &instrumented_source, extension, &sample.input)?;
    let status = output.status?;
    let first_call = format!("@ {} ", steps[0]["stack"][0]["function"].as_str().unwrap());
    let native_log: Vec<&str> = output
        .stderr
        .lines()
        .filter(|line| line.starts_with("@ "))
        .skip_while(|line| !line.starts_with(&first_call))
        .collect();
    if status == LOG_LIMIT_STATUS {
        interpreted_log.truncate(native_log.len());
    }

    let context = format!("{}, which exited with status {status}:\n{source}", sample.file_name);
    for (index, line) in interpreted_log.iter().enumerate() {
        assert_eq!(Some(&line.as_str()), native_log.get(index), "event {index} of {context}");
    }
    match steps.last().unwrap()["event"]["cause"].as_str() {
        None => assert_eq!(interpreted_log.len(), native_log.len(), "{context}"),
        Some("overflow" | "endless") => assert_ne!(status, 0, "{context}"),
        // In C and C++, the other crashes are undefined behavior.
        Some(_) if extension.starts_with('c') => {}
        // Java logs a write before it checks the indexes.
        Some(_) => {
            assert!(status != 0 && native_log.len() <= interpreted_log.len() + 1, "{context}")
        }
    }
    Some(interpreted_log.len())
}

/// Returns `source` with one operator, number or variable of a binary operation replaced. The
/// token is on one of `executed_lines`, which are 1-based.
fn mutate_token(
    source: &str,
    extension: &str,
    executed_lines: &[usize],
    rng: &mut fastrand::Rng,
) -> String {
    let tree = parse_source(source, extension);
    let mut tokens = list_subtree(tree.root_node());
    tokens.retain(|node| {
        node.child_count() == 0
            && node.parent().is_some_and(is_binary_operation)
            && executed_lines.contains(&(node.start_position().row + 1))
    });
    loop {
        let token = *rng.choice(&tokens).unwrap();
        let Some(new_text) = rng.choice(list_replacements(token, &tokens, source)) else {
            continue;
        };
        if new_text != &source[token.byte_range()] {
            let mut mutant = source.to_owned();
            mutant.replace_range(token.byte_range(), new_text);
            return mutant;
        }
    }
}

/// Returns the group of `token`. That of an identifier is the identifiers of `tokens` on its line.
fn list_replacements<'a>(token: Node, tokens: &[Node], source: &'a str) -> Vec<&'a str> {
    let text = &source[token.byte_range()];
    if let Some(group) = TOKEN_GROUPS.iter().find(|group| group.contains(&text)) {
        return group.to_vec();
    }
    if token.kind() != "identifier" {
        return Vec::new();
    }
    let row = token.start_position().row;
    tokens
        .iter()
        .filter(|node| node.kind() == "identifier" && node.start_position().row == row)
        .map(|node| &source[node.byte_range()])
        .collect()
}

#[test]
#[ignore = "requires gcc, g++, javac and python3"]
fn samples_match_native_calls_and_writes() {
    let mut event_count = 0;
    for sample in Sample::load_all() {
        event_count += compare_runs(&sample, &sample.read_source()).expect(&sample.file_name);
    }
    println!("{event_count} calls and writes match");
}

#[test]
#[ignore = "requires gcc, g++, javac and python3"]
fn mutants_match_native_calls_and_writes() {
    let mutants_per_sample = read_parameter("MUTANTS", 6);
    let mut mutant_count = 0;
    let mut compared_count = 0;
    let mut event_count = 0;
    for (seed, sample) in (0..).zip(Sample::load_all()) {
        if !sample.is_correct {
            continue;
        }
        let source = sample.read_source();
        let mut rng = fastrand::Rng::with_seed(seed);
        let steps =
            TestDirectory::new().export_steps(&format!("load {}", sample.file_name)).unwrap();
        let executed_lines: Vec<usize> =
            steps.iter().map(|step| step["line"].as_u64().unwrap() as usize).collect();
        for _ in 0..mutants_per_sample {
            let mutant = mutate_token(&source, sample.extension(), &executed_lines, &mut rng);
            mutant_count += 1;
            if let Some(matching_event_count) = compare_runs(&sample, &mutant) {
                compared_count += 1;
                event_count += matching_event_count;
            }
        }
    }
    println!(
        "compared {compared_count} of {mutant_count} mutants; {event_count} calls and writes match"
    );
    assert!(100 * compared_count >= MIN_COMPARED_PERCENT * mutant_count);
}
