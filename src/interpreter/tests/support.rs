//! Helpers that compile and run a program.

use std::rc::Rc;

use crate::interpreter::{
    Language, RecoveryMode, Value, ValueSnapshot, Vm, VmEvent, VmResult, compiler, frontend,
};

/// Enough fuel for every test program that terminates.
pub const TEST_FUEL: i64 = 1_000_000;

/// The levels of nested objects that a formatted result expands.
const RESULT_DEPTH: usize = 3;

/// Compiles `source` and runs its top-level code. Returns the VM, still in setup mode.
pub fn load_program(language: Language, source: &str) -> Vm {
    let parsed_file = frontend::parse_file(source, language).unwrap();
    assert_eq!(parsed_file.syntax_errors, [], "{source}");
    let bytecode = Rc::new(
        compiler::compile_program(&parsed_file, language, &[], compiler::SiteRecording::Disabled)
            .unwrap(),
    );
    let mut vm = Vm::new(bytecode.clone());
    vm.set_fuel(TEST_FUEL);
    vm.begin_call(bytecode.top_level_index, &[]).unwrap();
    vm.run_to_completion().unwrap();
    vm
}

/// Loads `source` and begins a call of its function `run` in `recovery_mode`.
pub fn start_with_mode(language: Language, source: &str, recovery_mode: RecoveryMode) -> Vm {
    let mut vm = load_program(language, source);
    let name = vm.bytecode().find_symbol("run").unwrap();
    let function_index = vm.bytecode().find_functions(name)[0];
    vm.set_recovery_mode(recovery_mode);
    vm.set_fuel(TEST_FUEL);
    vm.begin_call(function_index, &[]).unwrap();
    vm
}

/// Loads `source` and begins a call of its function `run` in strict mode.
pub fn start_program(language: Language, source: &str) -> Vm {
    start_with_mode(language, source, RecoveryMode::Strict)
}

/// Runs `vm` to completion and returns its events.
pub fn collect_events(vm: &mut Vm) -> VmResult<Vec<VmEvent>> {
    std::iter::from_fn(|| vm.step().transpose()).collect()
}

/// Runs `vm` to completion and returns the result of its call, formatted.
pub fn finish_call(vm: &mut Vm) -> VmResult<String> {
    vm.run_to_completion()?;
    let result = vm.pop_result().unwrap();
    Ok(ValueSnapshot::with_depth(result, vm, RESULT_DEPTH).format_value(vm.language()))
}

/// Returns the formatted result of the function `run` of `source`.
pub fn run_program(language: Language, source: &str) -> VmResult<String> {
    finish_call(&mut start_program(language, source))
}

/// Returns a Python file whose function `run` has the unindented statements `body`.
pub fn wrap_python_body(body: &str) -> String {
    format!(
        "import itertools, math\nimport numpy as np\ndef run():\n    {}\n",
        body.replace('\n', "\n    ")
    )
}

/// Returns the formatted result of the Python function body `body`.
pub fn run_python(body: &str) -> VmResult<String> {
    run_program(Language::Python, &wrap_python_body(body))
}

/// Returns the formatted result of a C or C++ function that has `body` and returns a `long`.
pub fn run_c(body: &str) -> VmResult<String> {
    run_program(Language::C, &format!("long run() {{ {body} }}"))
}

/// Returns the formatted result of a Java method that has `body` and returns a `long`.
pub fn run_java(body: &str) -> VmResult<String> {
    run_program(Language::Java, &format!("class Main {{ static long run() {{ {body} }} }}"))
}

/// Returns the value of the global `name`.
pub fn read_global(vm: &Vm, name: &str) -> Value {
    vm.globals()[vm.bytecode().global_indices[name] as usize]
}
