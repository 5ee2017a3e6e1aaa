use super::statement_position::collect_statement_positions;
use super::traversal::ExpressionContext;
use super::{MutantRunner, Mutation, MutationKind};
use crate::analysis::{ProgramModel, RunLimit};
use crate::interpreter::ast::{Expression, ExpressionKind};
use crate::interpreter::{Language, frontend};
use crate::job::run_to_completion;
use crate::tiler::Problem;

const C_PROGRAM: &str = "\
int board[16][16];
int tile = 1;
void cover(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int t = tile++;
    int s = size / 2;
    if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
    else { board[tr + s - 1][tc + s - 1] = t; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
    if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
    else { board[tr + s - 1][tc + s] = t; cover(tr, tc + s, tr + s - 1, tc + s, s); }
    if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
    else { board[tr + s][tc + s - 1] = t; cover(tr + s, tc, tr + s, tc + s - 1, s); }
    if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
    else { board[tr + s][tc + s] = t; cover(tr + s, tc + s, tr + s, tc + s, s); }
}
";

const PYTHON_PROGRAM: &str = "\
board = [[0] * 16 for _ in range(16)]
tile = 0
def cover(tr, tc, dr, dc, size):
    global tile
    if size == 1:
        return
    tile += 1
    t = tile
    s = size // 2
    for i in range(2):
        for j in range(2):
            top = tr + i * s
            left = tc + j * s
            if top <= dr and dr < top + s and left <= dc and dc < left + s:
                cover(top, left, dr, dc, s)
            else:
                board[tr + s - 1 + i][tc + s - 1 + j] = t
                cover(top, left, tr + s - 1 + i, tc + s - 1 + j, s)
";

const RUN_LIMIT: RunLimit = RunLimit::Fuel(100_000);

/// Returns a runner for `source`, with the parameter roles of the correct program in `language`.
fn create_runner(source: &str, language: Language) -> MutantRunner {
    let correct_source = get_correct_source(language);
    let model = run_to_completion(ProgramModel::infer(correct_source.into(), language, None));
    MutantRunner::from_source_text(&model.expect(correct_source), source.into()).expect(source)
}

fn get_correct_source(language: Language) -> &'static str {
    if language == Language::Python { PYTHON_PROGRAM } else { C_PROGRAM }
}

/// Returns the total distance of a run on `problem` from a correct one.
fn measure_penalty(runner: &mut MutantRunner, problem: Problem) -> Option<u32> {
    Some(runner.run_problem(problem, RUN_LIMIT)?.compute_distance().total_penalty())
}

/// Replaces each `correct_code` of the program in `language` with `faulty_code`, and returns the
/// cheapest mutation that restores the program. Asserts that it also fixes a run.
fn find_fix(language: Language, correct_code: &str, faulty_code: &str) -> Mutation {
    let correct_source = get_correct_source(language);
    let mut runner = create_runner(&correct_source.replace(correct_code, faulty_code), language);
    let problem = Problem::new(4, 2, 2).unwrap();
    let failed_run = runner.run_problem(problem, RUN_LIMIT).unwrap();
    let executed_sites = runner.find_executed_sites(problem, RUN_LIMIT);
    let mut mutations = runner.generate_expression_mutations(&executed_sites);
    mutations.extend(runner.generate_statement_mutations(&executed_sites, &failed_run));
    mutations.extend(runner.generate_multi_site_mutations(&executed_sites));
    mutations.retain(|mutation| {
        runner.render_mutated_source(mutation).as_deref() == Some(correct_source)
    });
    let fix = mutations.into_iter().min_by_key(|mutation| mutation.cost).expect(faulty_code);

    let fixed_penalty = runner.run_with_mutation(&fix, |runner| measure_penalty(runner, problem));
    assert_eq!(fixed_penalty, Some(0), "{faulty_code}");
    assert_ne!(measure_penalty(&mut runner, problem), Some(0), "the mutation must be undone");
    fix
}

#[test]
fn expression_bug_yields_its_fix() {
    for (correct_code, faulty_code, expected_kind) in [
        ("dr >= tr + s && dc >= tc", "dr > tr + s && dc >= tc", MutationKind::Comparison),
        ("[tr + s - 1][tc + s] =", "[tr + s][tc + s] =", MutationKind::Value),
        ("cover(tr, tc + s, tr", "cover(tc + s, tr, tr", MutationKind::ArgumentOrder),
        ("tile++", "tile", MutationKind::Counter),
    ] {
        let fix = find_fix(Language::C, correct_code, faulty_code);
        assert_eq!(fix.hint.kind, expected_kind, "{faulty_code}");
        assert_eq!(fix.ast_edits.len(), 1, "{faulty_code}");
    }
}

#[test]
fn statement_bug_yields_its_fix() {
    for (language, correct_code, faulty_code, expected_kind) in [
        (Language::C, "    if (size == 1) return;\n", "", MutationKind::BaseCase),
        (Language::C, "(size == 1) return", "(size == 1); return", MutationKind::Semicolon),
        (Language::C, "int t =", "static int t =", MutationKind::SharedVariable),
        (Language::Python, "    global tile\n", "", MutationKind::Global),
        (Language::Python, "tile += 1", "tile =+ 1", MutationKind::Operator),
    ] {
        let fix = find_fix(language, correct_code, faulty_code);
        assert_eq!(fix.hint.kind, expected_kind, "{correct_code}");
        assert!(fix.ast_edits.is_empty(), "{correct_code}");
    }
}

#[test]
fn repeated_bug_yields_one_multi_site_fix() {
    let fix = find_fix(Language::C, ">=", ">");
    assert_eq!(fix.hint.kind, MutationKind::Comparison);
    assert_eq!(fix.ast_edits.len(), C_PROGRAM.matches(">=").count());
}

fn parse_expression(source: &str, language: Language) -> Expression {
    frontend::parse_expression(source, "", language).expect(source).0
}

/// Returns each identifier that the traversal of `expression` visits, with its context.
fn collect_identifiers(expression: &Expression) -> Vec<(&str, ExpressionContext)> {
    let mut identifiers = Vec::new();
    for subexpression in expression.collect_subexpressions() {
        if let ExpressionKind::Identifier(name) = &subexpression.expression.kind {
            identifiers.push((name.as_str(), subexpression.usage));
        }
    }
    identifiers
}

#[test]
fn operands_of_comparison_are_full_expressions() {
    use ExpressionContext::{Condition, FullExpression, Operand, Other};
    let expression = parse_expression("a + b < c && !d && e[f]", Language::C);
    let expected_identifiers = [
        ("a", Operand),
        ("b", Operand),
        ("c", FullExpression),
        ("d", Condition),
        ("e", Other),
        ("f", FullExpression),
    ];
    assert_eq!(collect_identifiers(&expression), expected_identifiers);
}

#[test]
fn both_traversals_skip_the_same_children() {
    for (language, source, expected_child_count) in [
        (Language::C, "f(a)", 1),
        (Language::C, "a++", 0),
        (Language::C, "sizeof(a + b)", 0),
        (Language::C, "new int[a]", 0),
        (Language::Python, "[a for a in b if c]", 1),
        (Language::Python, "a[b:c]", 0),
        (Language::Python, "any(a for a in b)", 0),
        (Language::Python, "lambda a: a", 0),
    ] {
        let mut expression = parse_expression(source, language);
        assert_eq!(expression.children_mut().len(), expected_child_count, "{source}");
        assert_eq!(collect_identifiers(&expression).len(), expected_child_count, "{source}");
    }
}

#[test]
fn statement_positions_are_in_lifo_block_order_without_skipped_blocks() {
    let function_source = "\
def f(a):
    if a:
        a = 0
    else:
        a = 0
    while a:
        a = 0
    else:
        a = 0
    try:
        a = 0
    except Exception:
        a = 0
    finally:
        a = 0
    def g():
        return 0
";
    let runner = create_runner(&format!("{function_source}{PYTHON_PROGRAM}"), Language::Python);
    let bytecode = runner.model().bytecode();
    let function_index =
        bytecode.functions.iter().position(|function| function.definition.name == "f").unwrap();
    let lines: Vec<usize> = collect_statement_positions(bytecode, function_index as u32)
        .iter()
        .map(|position| position.statement().span.line)
        .collect();
    assert_eq!(lines, [2, 6, 10, 16, 11, 7, 5, 3]);
}
