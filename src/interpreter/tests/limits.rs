//! The limits of the VM. Where it is fast, a test runs both at a limit and at the limit plus 1.

use std::assert_matches;

use super::support::{
    TEST_FUEL, finish_call, run_c, run_program, run_python, start_program, start_with_mode,
    wrap_python_body,
};
use crate::interpreter::limits::*;
use crate::interpreter::{
    EvaluationError, ExpressionEvaluator, Language, RecoveryMode, RuntimeError, Value,
    ValueSnapshot, VmError,
};

#[test]
fn fuel_stops_an_infinite_loop() {
    assert_eq!(run_c("for (;;) {}"), Err(RuntimeError::TooManySteps.into()));
}

#[test]
fn handler_cannot_catch_an_exceeded_limit() {
    let body = "try:\n    run()\nexcept:\n    return 1";
    assert_eq!(run_python(body), Err(RuntimeError::TooManyFrames.into()));
}

#[test]
fn call_depth_is_limited() {
    let run_at_depth = |depth: usize| {
        let source = format!(
            "int f(int n) {{ return n == {depth} ? n : f(n + 1); }} int run() {{ return f(2); }}"
        );
        run_program(Language::C, &source)
    };
    assert_eq!(run_at_depth(MAX_CALL_DEPTH), Ok(MAX_CALL_DEPTH.to_string()));
    assert_eq!(run_at_depth(MAX_CALL_DEPTH + 1), Err(RuntimeError::TooManyFrames.into()));
}

#[test]
fn heap_size_is_limited() {
    let item_count = MAX_HEAP_BYTES / size_of::<Value>();
    let body = format!("return [0, 1] * {item_count}");
    assert_eq!(run_python(&body), Err(RuntimeError::TooMuchMemory.into()));
}

#[test]
fn garbage_does_not_count_toward_the_heap_limit() {
    let iteration_count = 2 * MAX_HEAP_BYTES / (20_000 * size_of::<Value>());
    let body = format!("for i in range({iteration_count}):\n    v = [0, 1] * 10000\nreturn len(v)");
    let mut vm = start_program(Language::Python, &wrap_python_body(&body));
    vm.set_fuel(100 * TEST_FUEL);
    assert_eq!(finish_call(&mut vm).unwrap(), "20000");
}

#[test]
fn copied_items_are_limited() {
    let item_count = MAX_COLLECTED_BYTES / size_of::<Value>() + 1;
    let body = format!("return sum(range({item_count}))");
    assert_eq!(run_python(&body), Err(RuntimeError::TooMuchMemory.into()));
}

#[test]
fn sequence_length_is_limited() {
    let declare_array = |length: i64| run_c(&format!("vector<int> v({length}, 7); return v[9];"));
    assert_eq!(declare_array(MAX_SEQUENCE_LENGTH - 1).unwrap(), "7");
    assert_eq!(declare_array(MAX_SEQUENCE_LENGTH), Err(RuntimeError::TooMuchMemory.into()));
    let body = format!("return range({})", MAX_SEQUENCE_LENGTH + 1);
    assert_eq!(run_python(&body), Err(RuntimeError::BadNumber.into()));
}

#[test]
fn cyclic_lists_exceed_the_value_depth() {
    let setup = "a = []\na.append(a)\nb = []\nb.append(b)\n";
    assert_eq!(run_python(&format!("{setup}return a == b")), Err(VmError::Unsupported));
    assert_eq!(run_python(&format!("{setup}return deepcopy(a)")), Err(VmError::Unsupported));
}

#[test]
fn dictionary_keys_are_limited() {
    let insert_key = |key: &str| run_python(&format!("return len({{{key}: 1}})"));
    let format_tuple = |length: usize| format!("({})", "0, ".repeat(length));
    assert_eq!(insert_key(&format_tuple(MAX_KEY_TUPLE_LENGTH)).unwrap(), "1");
    assert_eq!(insert_key(&format_tuple(MAX_KEY_TUPLE_LENGTH + 1)), Err(VmError::Unsupported));
    let nest_tuples = |depth: usize| format!("{}0{}", "(".repeat(depth), ",)".repeat(depth));
    assert_eq!(insert_key(&nest_tuples(MAX_KEY_DEPTH)).unwrap(), "1");
    assert_eq!(insert_key(&nest_tuples(MAX_KEY_DEPTH + 1)), Err(VmError::Unsupported));
}

#[test]
fn zip_arguments_are_limited() {
    let zip_lists =
        |arity: usize| run_python(&format!("return len(list(zip({})))", "[0], ".repeat(arity)));
    assert_eq!(zip_lists(MAX_COMBINED_ITERABLES).unwrap(), "1");
    assert_eq!(zip_lists(MAX_COMBINED_ITERABLES + 1), Err(VmError::Unsupported));
}

#[test]
fn numpy_dimensions_are_limited() {
    let run_with_ones = |dimension_count: usize, suffix: &str| {
        run_python(&format!("return len(np.ones(({})){suffix})", "1, ".repeat(dimension_count)))
    };
    assert_eq!(run_with_ones(MAX_NUMPY_DIMENSIONS, "").unwrap(), "1");
    assert_eq!(run_with_ones(MAX_NUMPY_DIMENSIONS + 1, ""), Err(VmError::Unsupported));
    assert_eq!(run_with_ones(MAX_BROADCAST_DIMENSIONS, " * 2").unwrap(), "1");
    assert_eq!(run_with_ones(MAX_BROADCAST_DIMENSIONS + 1, " * 2"), Err(VmError::Unsupported));
}

#[test]
fn access_log_is_limited() {
    let source = wrap_python_body(&format!("return sum([1] * {})", 2 * MAX_LOGGED_ACCESSES));
    let mut vm = start_program(Language::Python, &source);
    vm.start_access_log();
    vm.run_to_completion().unwrap();
    assert_eq!(vm.logged_accesses().len(), MAX_LOGGED_ACCESSES);
}

#[test]
fn distinguished_inputs_are_limited() {
    let body = format!("for i in range({}):\n    n = int(input()) + 1", 2 * MAX_INPUTS);
    let mut vm = start_with_mode(Language::Python, &wrap_python_body(&body), RecoveryMode::Setup);
    vm.run_to_completion().unwrap();
    assert_eq!(vm.input_count(), MAX_INPUTS);
}

#[test]
fn aborted_setup_loops_are_limited() {
    let run_loops = |loop_count: u8| {
        let calls = "spin(); ".repeat(loop_count.into());
        let source = format!("void spin() {{ while (1) {{}} }} int run() {{ {calls} return 5; }}");
        let mut vm = start_with_mode(Language::C, &source, RecoveryMode::Setup);
        vm.set_reserve_fuel(TEST_FUEL);
        finish_call(&mut vm)
    };
    assert_eq!(run_loops(MAX_ABORTED_LOOPS).unwrap(), "5");
    assert_eq!(run_loops(MAX_ABORTED_LOOPS + 1), Err(RuntimeError::TooManySteps.into()));
}

#[test]
fn foreign_call_invalidates_only_small_arrays() {
    let read_after_call = |length: usize| {
        let source = wrap_python_body(&format!("v = [7] * {length}\nundefined(v)\nreturn v[0]"));
        let mut vm = start_with_mode(Language::Python, &source, RecoveryMode::Setup);
        vm.run_to_completion().unwrap();
        vm.pop_result().unwrap()
    };
    assert_matches!(read_after_call(MAX_SMALL_ARRAY_LENGTH), Value::Unknown { .. });
    assert_eq!(read_after_call(MAX_SMALL_ARRAY_LENGTH + 1), Value::Int(7));
}

#[test]
fn statement_with_too_many_callees_is_not_skipped() {
    let run_with_callees = |callee_count: usize| {
        let mut source = String::new();
        let mut calls = String::new();
        for index in 0..callee_count {
            source += &format!("void f{index}() {{}}\n");
            calls += &format!("f{index}(); ");
        }
        source += &format!("int run() {{ if (rand()) {{ {calls} }} return 5; }}");
        run_program(Language::C, &source)
    };
    assert_eq!(run_with_callees(MAX_ANALYZED_CALLEES).unwrap(), "5");
    assert_matches!(run_with_callees(MAX_ANALYZED_CALLEES + 1), Err(VmError::UnknownValue(_)));
}

#[test]
fn evaluation_fuel_is_limited() {
    let text = format!("sum(range({}))", MAX_EVALUATION_FUEL + 1);
    let mut evaluator = ExpressionEvaluator::new(&text, Language::Python, &[]).unwrap();
    assert_eq!(evaluator.evaluate(&[]), Err(EvaluationError::Runtime(RuntimeError::TooManySteps)));
}

#[test]
fn snapshots_are_truncated() {
    let capture_result = |expression: &str, depth: usize| {
        let source = wrap_python_body(&format!("return {expression}"));
        let mut vm = start_program(Language::Python, &source);
        vm.run_to_completion().unwrap();
        ValueSnapshot::with_depth(vm.pop_result().unwrap(), &vm, depth)
    };
    let long_string = format!("'{}'", "x".repeat(MAX_DISPLAYED_CHARS + 1));
    assert_eq!(
        capture_result(&long_string, 0),
        ValueSnapshot::Str("x".repeat(MAX_DISPLAYED_CHARS))
    );
    let format_list = |length: usize| format!("[0] * {length}");
    assert_matches!(
        capture_result(&format_list(MAX_INLINE_ITEMS), 0),
        ValueSnapshot::Sequence { .. }
    );
    assert_eq!(capture_result(&format_list(MAX_INLINE_ITEMS + 1), 0), ValueSnapshot::Elided);
    let mut items = vec![ValueSnapshot::Int(0); MAX_DISPLAYED_ITEMS];
    items.push(ValueSnapshot::Elided);
    let expected = ValueSnapshot::Sequence { items, is_tuple: false };
    assert_eq!(capture_result(&format_list(MAX_DISPLAYED_ITEMS + 5), 1), expected);
}
