//! Evaluates an expression that the user typed, alone or in a frame of a paused program.

use std::rc::Rc;

use super::bytecode::{Bytecode, Op};
use super::error::{RuntimeError, VmError};
use super::limits::MAX_EVALUATION_FUEL;
use super::value::Value;
use super::vm::{RecoveryMode, Vm};
use super::{Language, ValueSnapshot, compiler, frontend};

/// The levels of nested objects that a result expands, which is enough for a matrix.
const RESULT_DEPTH: usize = 2;

/// The reason why an expression has no value.
#[derive(Debug, PartialEq)]
pub enum EvaluationError {
    Syntax,
    UndefinedName(String),
    Runtime(RuntimeError),
    /// The result depends on an external value or on an unsupported operation.
    UnknownValue,
}

/// A frame of a paused VM, and the instruction that determines which of its variables are in scope.
#[derive(Clone, Copy, Debug)]
pub struct FramePosition {
    pub frame_index: usize,
    pub op_index: u32,
}

/// An expression that is compiled once and can be evaluated for any values of its variables.
pub struct ExpressionEvaluator {
    vm: Vm,
    /// The synthetic function that computes the expression.
    function_index: u32,
    /// The local variables of the frame in which the expression is evaluated.
    frame_slots: Vec<Value>,
}

impl ExpressionEvaluator {
    /// Compiles the standalone expression `text`, in which only `variable_names` are defined.
    pub fn new(
        text: &str,
        language: Language,
        variable_names: &[&str],
    ) -> Result<Self, EvaluationError> {
        let empty_program = frontend::parse_file("", language)
            .and_then(|parsed_file| {
                compiler::compile_program(
                    &parsed_file,
                    language,
                    &[],
                    compiler::SiteRecording::Disabled,
                )
            })
            .map_err(|_| EvaluationError::Syntax)?;
        Self::with_frame(Vm::new(Rc::new(empty_program)), None, text, "", variable_names)
    }

    /// Compiles `text` in the scope of `position` in `vm`, or in the global scope if that is `None`.
    ///
    /// `source_text` is the program's file, which supplies its macros and its Python version.
    /// `variable_names` are additional variables, whose values are passed to [`Self::evaluate`].
    pub fn with_frame(
        mut vm: Vm,
        position: Option<FramePosition>,
        text: &str,
        source_text: &str,
        variable_names: &[&str],
    ) -> Result<Self, EvaluationError> {
        let bytecode = vm.bytecode();
        let (expression, _) = frontend::parse_expression(text, source_text, bytecode.language)
            .map_err(|_| EvaluationError::Syntax)?;
        let scope_function_index = match position {
            Some(position) => vm.frames()[position.frame_index].function_index(),
            None => bytecode.top_level_index,
        };
        let (extended_bytecode, function_index) = compiler::compile_debugger_expression(
            bytecode,
            &expression,
            scope_function_index,
            position.map_or(u32::MAX, |position| position.op_index),
            variable_names,
        )
        .map_err(|_| EvaluationError::Syntax)?;
        if let Some(name) = find_undefined_name(bytecode, &extended_bytecode) {
            return Err(EvaluationError::UndefinedName(name.to_owned()));
        }
        let frame_slots = vm.copy_scope_slots(position.map(|position| position.frame_index));
        vm.load_extended_bytecode(Rc::new(extended_bytecode));
        vm.suspend_frames();
        vm.set_recovery_mode(RecoveryMode::Strict);
        vm.stop_access_log();
        Ok(Self { vm, function_index, frame_slots })
    }

    /// Evaluates the expression. `values` has one value for each variable name, in the same order.
    pub fn evaluate(&mut self, values: &[i64]) -> Result<ValueSnapshot, EvaluationError> {
        let variables = values.iter().map(|&value| Value::Int(value));
        let slots: Vec<Value> = self.frame_slots.iter().copied().chain(variables).collect();
        // An earlier evaluation that failed has left its frames on the stack.
        self.vm.unwind_frames(self.vm.setup_frame_count());
        self.vm.set_fuel(MAX_EVALUATION_FUEL);
        self.vm.begin_call_with_slots(self.function_index, &slots);
        match self.vm.run_to_completion() {
            Ok(()) => {}
            Err(VmError::Runtime(error)) => return Err(EvaluationError::Runtime(error)),
            Err(_) => return Err(EvaluationError::UnknownValue),
        }
        match self.vm.pop_result() {
            None | Some(Value::Unknown { .. }) => Err(EvaluationError::UnknownValue),
            Some(result) => Ok(ValueSnapshot::with_depth(result, &self.vm, RESULT_DEPTH)),
        }
    }
}

/// Returns the first undeclared global that `extended` reads and that `original` does not have.
fn find_undefined_name<'a>(original: &Bytecode, extended: &'a Bytecode) -> Option<&'a str> {
    for &op in &extended.ops[original.ops.len()..] {
        let Op::LoadGlobal(global_index) = op else { continue };
        let global = &extended.globals[global_index as usize];
        if !global.is_declared && global_index as usize >= original.globals.len() {
            return Some(&global.name);
        }
    }
    None
}
