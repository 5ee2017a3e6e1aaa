//! Runtime errors, and the recovery from them in each mode.

use std::assert_matches;

use super::support::{
    finish_call, run_c, run_java, run_python, start_program, start_with_mode, wrap_python_body,
};
use crate::interpreter::{Language, LoadErrorKind, RecoveryMode, RuntimeError, VmError};

#[test]
fn python_crashes_have_the_expected_error() {
    let cases = [
        ("return [1, 2][-3]", RuntimeError::OutOfRange { index: -3, length: 2, is_watched: false }),
        ("return [1, 2][2 / 2]", RuntimeError::FloatIndex(1.0)),
        ("n += 1", RuntimeError::Unset),
        ("return None[0]", RuntimeError::Null),
        ("return {1: 2}[3]", RuntimeError::NoKey),
        ("return 1 % 0", RuntimeError::DivideByZero),
        ("return 1 << -1", RuntimeError::BadNumber),
        ("pair = (1, 2)\npair[0] = 3", RuntimeError::WrongType),
        ("return run(1)", RuntimeError::WrongArguments),
        ("raise ValueError()", RuntimeError::Thrown),
        ("assert 1 > 2", RuntimeError::Thrown),
    ];
    for (body, expected) in cases {
        assert_eq!(run_python(body), Err(expected.into()), "{body}");
    }
}

#[test]
fn undefined_behavior_in_c_is_a_crash() {
    let out_of_range = RuntimeError::OutOfRange { index: -1, length: 2, is_watched: false };
    assert_eq!(run_c("int a[2] = {1, 2}; return a[-1];"), Err(out_of_range.into()));
    assert_eq!(run_c("int n; return n + 1;"), Err(RuntimeError::Unset.into()));
    assert_eq!(run_c("int *p = NULL; return p[0];"), Err(RuntimeError::Null.into()));
    assert_eq!(run_c("int n = 0; return 1 / n;"), Err(RuntimeError::DivideByZero.into()));
}

#[test]
fn java_exceptions_are_crashes() {
    assert_eq!(
        run_java("int[][] m = new int[2][]; return m[0][0];"),
        Err(RuntimeError::Null.into())
    );
    assert_eq!(run_java("int[] a = new int[-1]; return 0;"), Err(RuntimeError::BadNumber.into()));
}

#[test]
fn handler_catches_a_matching_error() {
    assert_eq!(run_python("try:\n    [][0]\nexcept IndexError:\n    return 1").unwrap(), "1");
    let body = "try { int n = 0; return 1 / n; } catch (Exception e) { return 2; }";
    assert_eq!(run_java(body).unwrap(), "2");
}

#[test]
fn handler_that_may_not_match_is_unsupported() {
    let body = "try:\n    1 // 0\nexcept IndexError:\n    return 1";
    assert_eq!(run_python(body), Err(VmError::Unsupported));
}

#[test]
fn trial_mode_skips_a_crashing_statement() {
    let source = wrap_python_body("n = 1 // 0\nreturn 5");
    let mut vm = start_with_mode(Language::Python, &source, RecoveryMode::Trial);
    assert_eq!(finish_call(&mut vm).unwrap(), "5");
}

#[test]
fn strict_mode_skips_only_non_mutating_foreign_calls() {
    let mut vm = start_program(Language::C, "int run() { Sleep(10); return 5; }");
    assert_eq!(finish_call(&mut vm).unwrap(), "5");
    assert_eq!(vm.skipped_ops().len(), 1);
    assert_eq!(run_c("undefined(); return 5;"), Err(VmError::Unsupported));
}

#[test]
fn branch_on_input_reports_where_the_input_was_read() {
    let source = "def run():\n    n = int(input())\n    if n:\n        return 1\n";
    let mut vm = start_program(Language::Python, source);
    let error = finish_call(&mut vm).unwrap_err();
    let load_error = vm.build_load_error(error).unwrap();
    assert_eq!(load_error.line, 3);
    assert_matches!(load_error.kind, LoadErrorKind::ExternalValue(_, 2));
}

#[test]
fn undeclared_variable_is_named() {
    let mut vm = start_program(Language::C, "int run() { if (missing) return 1; return 0; }");
    let error = finish_call(&mut vm).unwrap_err();
    let expected = LoadErrorKind::UndeclaredVariable("missing".to_owned());
    assert_eq!(vm.build_load_error(error).unwrap().kind, expected);
}
