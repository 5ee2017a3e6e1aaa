//! The steps that the VM reports, and the API that controls a run.

use super::support::{collect_events, finish_call, start_program, start_with_mode};
use crate::interpreter::VmEvent::{Call, Condition, Return, Statement, Switch};
use crate::interpreter::{InputOverride, Language, RecoveryMode, Value};

const C_FACTORIAL: &str = "int f(int n) { if (n < 2) return 1; return n * f(n - 1); }
                           int run() { int result = f(2); return result; }";

const JAVA_FACTORIAL: &str = "class Main {
    static int f(int n) { if (n < 2) return 1; return n * f(n - 1); }
    static int run() { int result = f(2); return result; }
}";

const PYTHON_FACTORIAL: &str = "
def f(n):
    if n < 2:
        return 1
    return n * f(n - 1)
def run():
    result = f(2)
    return result
";

#[test]
fn every_language_reports_the_same_steps() {
    let expected = [
        Call,
        Call,
        Condition(false),
        Call,
        Condition(true),
        Return(Value::Int(1)),
        Return(Value::Int(2)),
        Statement,
        Return(Value::Int(2)),
    ];
    for (language, source) in [
        (Language::C, C_FACTORIAL),
        (Language::Java, JAVA_FACTORIAL),
        (Language::Python, PYTHON_FACTORIAL),
    ] {
        assert_eq!(collect_events(&mut start_program(language, source)).unwrap(), expected);
    }
}

#[test]
fn call_statement_emits_no_statement_event() {
    let mut vm = start_program(Language::C, "void f() {} void run() { f(); }");
    let expected = [Call, Call, Return(Value::Null), Return(Value::Null)];
    assert_eq!(collect_events(&mut vm).unwrap(), expected);
}

#[test]
fn switch_reports_its_subject() {
    let source = "int run() { switch (2) { case 1: return 10; case 2: return 20; } }";
    let expected = [Call, Switch(Value::Int(2)), Return(Value::Int(20))];
    assert_eq!(collect_events(&mut start_program(Language::C, source)).unwrap(), expected);
}

#[test]
fn finish_setup_restricts_the_run_to_the_current_call() {
    let mut vm = start_program(Language::C, C_FACTORIAL);
    vm.step().unwrap();
    vm.step().unwrap();
    vm.finish_setup();
    assert_eq!(vm.step(), Ok(Some(Call)));
    assert_eq!(vm.call_depth(), 1);
    let frame = *vm.frames().last().unwrap();
    assert_eq!(frame.call_index(), Some(0));
    assert_eq!(vm.peek_value(frame.local_address(0)), Value::Int(2));
    assert_eq!(finish_call(&mut vm).unwrap(), "2");
    assert_eq!(vm.frames().len(), 1);
}

#[test]
fn clone_is_independent_of_the_original() {
    let mut vm = start_program(Language::C, "int a[1] = {1}; int run() { return ++a[0]; }");
    let mut checkpoint = vm.clone();
    assert_eq!(finish_call(&mut vm).unwrap(), "2");
    assert_eq!(finish_call(&mut checkpoint).unwrap(), "2");
}

#[test]
fn access_log_changes_neither_events_nor_fuel() {
    let mut fast_vm = start_program(Language::Python, PYTHON_FACTORIAL);
    let mut logging_vm = fast_vm.clone();
    logging_vm.start_access_log();
    assert_eq!(collect_events(&mut fast_vm), collect_events(&mut logging_vm));
    assert_eq!(fast_vm.fuel(), logging_vm.fuel());
    assert!(fast_vm.logged_accesses().is_empty());
    let writes = logging_vm.logged_accesses().iter().filter(|access| access.is_write);
    assert_eq!(writes.map(|write| write.value).collect::<Vec<_>>(), [Value::Int(2)]);
}

#[test]
fn setup_assumes_numbers_for_inputs() {
    let source = r#"int run() { int a, b; scanf("%d %d", &a, &b); return a * 100 + b; }"#;
    let mut vm = start_with_mode(Language::C, source, RecoveryMode::Setup);
    vm.assume_inputs(Some(InputOverride { input_index: 1, value: 8 }), 2);
    assert_eq!(finish_call(&mut vm).unwrap(), "308");
    assert_eq!(vm.input_count(), 2);
}
