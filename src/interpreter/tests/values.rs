//! The results of programs, which must be those of each language's reference implementation.

use super::support::{run_c, run_java, run_program, run_python};
use crate::interpreter::{
    EvaluationError, ExpressionEvaluator, Language, RuntimeError, ValueSnapshot,
};

#[test]
fn integer_division_rounds_as_in_each_language() {
    assert_eq!(run_c("return -7 / 2 * 10 + -7 % 2;").unwrap(), "-31");
    assert_eq!(run_java("return -7 / 2 * 10 + -7 % 2;").unwrap(), "-31");
    assert_eq!(run_python("return -7 // 2, -7 % 2, 7 / 2").unwrap(), "(-4, 1, 3.5)");
}

#[test]
fn stores_narrow_to_the_declared_type() {
    assert_eq!(run_java("int n = 2147483647; n++; return n;").unwrap(), "-2147483648");
    assert_eq!(run_c("unsigned char c = 255; c += 2; return c;").unwrap(), "1");
    assert_eq!(run_c("int n = 2.9; return n;").unwrap(), "2");
}

#[test]
fn c_pointers_alias_arrays_and_variables() {
    let body = "int a[3] = {1, 2, 3}; int n = 0; int *p = a + 1; int *q = &n;
                *p = 7; *q = p[1]; return a[1] * 10 + n;";
    assert_eq!(run_c(body).unwrap(), "73");
}

#[test]
fn c_memset_fills_only_the_requested_bytes() {
    let body = "int a[2][2] = {{1, 2}, {3, 4}}; memset(a, 0, 3 * sizeof(int));
                return a[0][1] + a[1][0] + a[1][1] + sizeof(a);";
    assert_eq!(run_c(body).unwrap(), "20");
}

#[test]
fn cpp_copies_a_vector_unless_it_is_passed_by_reference() {
    let source = "void set_copy(vector<int> v) { v[0] = 1; }
                  void set_original(vector<int> &v) { v[1] = 2; }
                  int run() {
                      vector<int> v(2, 0); set_copy(v); set_original(v); v.push_back(3);
                      return v[0] * 100 + v[1] * 10 + v.back();
                  }";
    assert_eq!(run_program(Language::C, source).unwrap(), "23");
}

#[test]
fn cpp_lambdas_capture_by_value_or_by_reference() {
    let body = "int a = 1, b = 1; auto f = [a, &b]() { return a * 10 + b; };
                a = 2; b = 2; return f();";
    assert_eq!(run_c(body).unwrap(), "12");
}

#[test]
fn cpp_map_inserts_a_default_value() {
    assert_eq!(
        run_c("map<int, int> m; m[4] += 2; m[5]; return m[4] * 10 + m.size();").unwrap(),
        "22"
    );
}

#[test]
fn java_dispatches_on_receiver_and_argument_types() {
    let source = "class Base { int get() { return 1; } }
                  class Derived extends Base { int get() { return 2; } }
                  class Main {
                      static int pick(int n) { return 3; }
                      static int pick(double x) { return 4; }
                      static int run() {
                          Base object = new Derived();
                          return object.get() * 100 + pick(1) * 10 + pick(1.5);
                      }
                  }";
    assert_eq!(run_program(Language::Java, source).unwrap(), "234");
}

#[test]
fn python_list_repetition_aliases_rows() {
    assert_eq!(run_python("m = [[0] * 2] * 2\nm[0][0] = 1\nreturn m").unwrap(), "[[1, 0], [1, 0]]");
}

#[test]
fn python_binds_default_keyword_and_variadic_arguments() {
    let source = "
def f(a, b=2, *rest):
    return a, b, len(rest)
def run():
    return [f(1), f(b=5, a=4), f(*[6, 7, 8, 9])]
";
    assert_eq!(run_program(Language::Python, source).unwrap(), "[(1, 2, 0), (4, 5, 0), (6, 7, 2)]");
}

#[test]
fn python_closures_share_nonlocal_variables() {
    let body =
        "n = 0\ndef increment():\n    nonlocal n\n    n += 1\nincrement()\nincrement()\nreturn n";
    assert_eq!(run_python(body).unwrap(), "2");
}

#[test]
fn python_builtins_match_cpython() {
    let cases = [
        ("list(range(5, 0, -2))", "[5, 3, 1]"),
        ("[1, 2, 3, 4][::-2]", "[4, 2]"),
        ("[1, 2, 3, 4][-3:-1]", "[2, 3]"),
        ("sorted([3, 1, 2])", "[1, 2, 3]"),
        ("list(reversed([1, 2]))", "[2, 1]"),
        ("list(enumerate([7, 8], 1))", "[(1, 7), (2, 8)]"),
        ("list(zip([1, 2, 3], [4, 5]))", "[(1, 4), (2, 5)]"),
        ("list(itertools.product([0, 1], repeat=2))", "[(0, 0), (0, 1), (1, 0), (1, 1)]"),
        ("min(3, 1, 2), max([3, 9]), sum([1, 2], 4)", "(1, 9, 7)"),
        ("any([0, 1]), all([0, 1])", "(True, False)"),
        ("divmod(-7, 2), round(2.5), abs(-3)", "((-4, 1), 2, 3)"),
        ("pow(2, 3), math.pow(2, 3), math.floor(-0.5)", "(8, 8.0, -1)"),
        ("list({2: 0, 1: 0}.keys())", "[2, 1]"),
        ("(1, 2) < (1, 3), 2 in [1, 2]", "(True, True)"),
        ("(np.ones((1, 2), dtype=int) * 3).tolist()", "[[3, 3]]"),
    ];
    for (expression, expected) in cases {
        let actual = run_python(&format!("return {expression}"));
        assert_eq!(actual.as_deref(), Ok(expected), "{expression}");
    }
}

#[test]
fn python_list_methods_modify_the_receiver() {
    let body =
        "v = [1, 2]\nv.insert(0, 3)\nv.extend([4, 5])\nv.remove(1)\nv.pop()\nv.reverse()\nreturn v";
    assert_eq!(run_python(body).unwrap(), "[4, 2, 3]");
}

#[test]
fn evaluator_is_reusable_after_an_error() {
    let mut evaluator = ExpressionEvaluator::new("a / b", Language::C, &["a", "b"]).unwrap();
    assert_eq!(
        evaluator.evaluate(&[7, 0]),
        Err(EvaluationError::Runtime(RuntimeError::DivideByZero))
    );
    assert_eq!(evaluator.evaluate(&[7, 2]), Ok(ValueSnapshot::Int(3)));
}

#[test]
fn evaluator_rejects_undefined_names_and_syntax_errors() {
    let find_error = |text: &str| ExpressionEvaluator::new(text, Language::C, &["a"]).err();
    assert_eq!(find_error("a + b"), Some(EvaluationError::UndefinedName("b".to_owned())));
    assert_eq!(find_error("a +"), Some(EvaluationError::Syntax));
}
