//! Parameterless functions that test the semantics of each language.

use super::directory::TestDirectory;
use super::paths::read_project_file;
use super::samples::FUNCTION_ONLY_SAMPLE;

/// A file with fewer cases than this has probably not been parsed correctly.
const MIN_CASE_COUNT: usize = 21;

/// A file of `tests/differential/cases`, in which a comment `= N` gives a function's return value.
pub struct SemanticCases {
    pub source: String,
    pub function_names: Vec<String>,
    /// The return value of each function in `function_names`.
    pub expected_values: Vec<String>,
}

impl SemanticCases {
    /// Loads the cases of the language whose file extension is `extension`.
    pub fn load(extension: &str) -> Self {
        let source = read_project_file(&format!("tests/differential/cases/cases.{extension}"));
        let marker = if extension == "py" { "# = " } else { "// = " };
        let mut function_names = Vec::new();
        let mut expected_values = Vec::new();
        for line in source.lines() {
            let Some((code, value)) = line.rsplit_once(marker) else { continue };
            let before_parameters = code.split('(').next().unwrap();
            function_names.push(before_parameters.rsplit(' ').next().unwrap().to_owned());
            expected_values.push(value.to_owned());
        }
        assert!(function_names.len() >= MIN_CASE_COUNT);
        Self { source, function_names, expected_values }
    }
}

/// Returns the value that the `print` command shows for a call of each of `function_names`, which
/// `source` defines in the language of `extension`.
pub fn evaluate_functions(source: &str, extension: &str, function_names: &[String]) -> Vec<String> {
    // `load` requires a tiling function, so one is appended.
    let tiling_sample = match extension {
        "cpp" => FUNCTION_ONLY_SAMPLE,
        "java" => "near-corners.java",
        _ => "loop-closure-tuples.py",
    };
    let directory = TestDirectory::new();
    let file_name = format!("all.{extension}");
    directory.write_file(&file_name, source.to_owned() + &directory.read_file(tiling_sample));

    let qualifier = if extension == "java" { "Cases." } else { "" };
    let mut script = format!("load {file_name}");
    for function_name in function_names {
        script += &format!("\nprint {qualifier}{function_name}()");
    }
    let output = directory.run_script(script);
    assert_eq!(output.stderr, "", "{}", output.stdout);

    let lines: Vec<&str> = output.stdout.lines().collect();
    let value_lines = &lines[lines.len() - function_names.len()..];
    value_lines.iter().map(|line| line.rsplit(" = ").next().unwrap().to_owned()).collect()
}
