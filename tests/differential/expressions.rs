//! Compares the values of expressions with those that the real languages compute.

use super::native_run::run_natively;
use crate::support::{SemanticCases, TestDirectory, evaluate_functions};

const EXTENSIONS: [&str; 3] = ["cpp", "java", "py"];
const RANDOM_EXPRESSION_COUNT: usize = 600;
const MAX_EXPRESSION_DEPTH: usize = 4;

/// Returns the native return value of each of `function_names`, which `source` defines.
fn evaluate_natively(source: &str, extension: &str, function_names: &[String]) -> Vec<String> {
    let repeat_for_functions = |template: &str| {
        String::from_iter(function_names.iter().map(|name| template.replace("NAME", name)))
    };
    let program = match extension {
        "cpp" => {
            let prints = repeat_for_functions("fprintf(stderr, \"%d\\n\", NAME());");
            format!("{source}#include <cstdio>\nint main() {{ {prints} }}")
        }
        "java" => {
            let prints = repeat_for_functions("System.err.println(NAME());");
            let main_method = format!("public static void main(String[] a) {{ {prints} }}");
            source.replace("class Cases {", &format!("class Cases {{ {main_method}"))
        }
        _ => {
            let prints = repeat_for_functions("print(NAME(), file=sys.stderr)\n");
            format!("{source}import sys\n{prints}")
        }
    };
    let output = run_natively(&TestDirectory::new(), &program, extension, "")
        .unwrap_or_else(|| panic!("the {extension} program does not compile"));
    output.assert_status(0);
    output.stderr.lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "requires g++, javac and python3"]
fn semantic_cases_match_native_values() {
    for extension in EXTENSIONS {
        let cases = SemanticCases::load(extension);
        let native_values = evaluate_natively(&cases.source, extension, &cases.function_names);
        assert_eq!(native_values, cases.expected_values);
    }
}

/// The productions of the nonterminals `N`, an integer, and `B`, a condition. None of them can
/// overflow or divide by zero.
struct Grammar {
    integer_productions: Vec<&'static str>,
    condition_productions: Vec<&'static str>,
}

impl Grammar {
    /// The productions of `N` that have no nonterminal.
    const OPERANDS: [&str; 6] = ["a", "b", "c", "(a)", "(c)", "3"];
    /// The productions of `B` that do not contain `B`. `<` is listed twice to double its weight.
    const COMPARISONS: [&str; 7] =
        ["N < N", "N < N", "N > N", "N >= N", "N <= N", "N == N", "N != N"];

    fn for_language(extension: &str) -> Self {
        let mut integers = vec![
            "N + N",
            "N - N",
            "N * 2",
            "(N)",
            "(N)",
            "(N & N)",
            "(N ^ N & N | N)",
            "(N >> 1)",
            "(1 << a + 1)",
            "- N",
            "~N",
            "N % 5",
            "row[a]",
        ];
        let mut conditions = Self::COMPARISONS.to_vec();
        conditions.push("(B)");
        if extension == "py" {
            integers.extend([
                "N // 3",
                "(N if B else N)",
                "(N if B else N if B else N)",
                "(B)",
                "b ** 2",
                "(N or N and N)",
            ]);
            conditions.extend([
                "B and B",
                "B or B",
                "not B",
                "N < N <= N",
                "N & N",
                "N ^ N",
                "N | N",
            ]);
        } else {
            integers.extend([
                "N / 3",
                "(B ? N : N)",
                "(B ? N : B ? N : N)",
                "(int) N",
                "(int) (N * 1.5)",
            ]);
            conditions.extend(["B && B", "B && B", "B || B", "!(B)", "B & B", "B | B", "B ^ B"]);
        }
        if extension == "cpp" {
            integers.extend(["(B)", "!N", "(N, N)", "*row"]);
            conditions.push("N");
        }
        Self { integer_productions: integers, condition_productions: conditions }
    }

    /// Returns `template` with each nonterminal expanded at random. Below `remaining_depth` levels,
    /// only productions that end the recursion are used.
    fn expand_template(
        &self,
        template: &str,
        remaining_depth: usize,
        rng: &mut fastrand::Rng,
    ) -> String {
        let mut expression = String::new();
        for symbol in template.chars() {
            let productions: &[&str] = match symbol {
                'N' if remaining_depth == 0 || rng.bool() => &Self::OPERANDS,
                'N' => &self.integer_productions,
                'B' if remaining_depth == 0 => &Self::COMPARISONS,
                'B' => &self.condition_productions,
                terminal => {
                    expression.push(terminal);
                    continue;
                }
            };
            let production = rng.choice(productions).unwrap();
            expression += &self.expand_template(production, remaining_depth.saturating_sub(1), rng);
        }
        expression
    }
}

/// Returns a source file in which each of `function_names` returns the expression at the same index
/// of `expressions`.
fn format_source(function_names: &[String], expressions: &[String], extension: &str) -> String {
    let mut functions = String::new();
    for (name, expression) in function_names.iter().zip(expressions) {
        if extension == "py" {
            functions += &format!("def {name}(): return {expression}\n");
        } else {
            functions += &format!("static int {name}() {{ return {expression}; }}\n");
        }
    }
    let globals = "int a = 1, b = -4, c = 7, row[] = {5, 6};";
    match extension {
        "cpp" => format!("{globals}\n{functions}"),
        "java" => format!("class Cases {{ static {globals}\n{functions}}}\n"),
        _ => format!("a, b, c, row = 1, -4, 7, [5, 6]\n{functions}"),
    }
}

#[test]
#[ignore = "requires g++, javac and python3"]
fn random_expressions_match_native_values() {
    for extension in EXTENSIONS {
        let grammar = Grammar::for_language(extension);
        let mut rng = fastrand::Rng::with_seed(1);
        let templates = ["N + N", if extension == "py" { "1 if B else 0" } else { "B ? 1 : 0" }];
        let mut function_names = Vec::new();
        let mut expressions = Vec::new();
        for index in 0..RANDOM_EXPRESSION_COUNT {
            function_names.push(format!("f{index}"));
            expressions.push(grammar.expand_template(
                templates[index % 2],
                MAX_EXPRESSION_DEPTH,
                &mut rng,
            ));
        }

        let source = format_source(&function_names, &expressions, extension);
        let actual_values = evaluate_functions(&source, extension, &function_names);
        let expected_values = evaluate_natively(&source, extension, &function_names);
        let mut mismatches = Vec::new();
        for (index, expression) in expressions.iter().enumerate() {
            let actual = &actual_values[index];
            let expected = &expected_values[index];
            if actual != expected {
                mismatches.push(format!("{expression}: expected {expected}, got {actual}"));
            }
        }
        assert!(mismatches.is_empty(), "{extension}: {mismatches:#?}");
    }
}
