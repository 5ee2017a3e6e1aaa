//! Compiles functions: their parameters, their locals and their implicit return.

use std::rc::Rc;

use super::initializers::DefaultInitialization;
use super::state::{Compiler, FunctionBuilder};
use crate::interpreter::Language;
use crate::interpreter::ast::{BindingMode, Function, NumericType, Span, VariableDeclaration};
use crate::interpreter::bytecode::{CompiledFunction, Op};
use crate::interpreter::limits::MAX_LOCALS;
use crate::interpreter::value::Value;

impl Compiler<'_> {
    /// Adds an empty function to be compiled later, and returns its index.
    pub(super) fn reserve_function(&mut self) -> u32 {
        let function_index = self.bytecode.functions.len() as u32;
        self.bytecode.functions.push(CompiledFunction::default());
        function_index
    }

    /// Stores `function` at `function_index`, with the code that `compile_body` emits.
    fn build_function(
        &mut self,
        function_index: u32,
        function: CompiledFunction,
        compile_body: impl FnOnce(&mut Self),
    ) {
        let start = self.next_op_index();
        // A nested function is not part of the recovery region that defines it.
        let outer_region = self.current_region.take();
        self.function_builders.push(FunctionBuilder {
            function_index,
            function,
            ..FunctionBuilder::default()
        });
        self.with_scope(compile_body);
        let mut function = self.function_builders.pop().unwrap_or_default().function;
        function.op_range = start..self.next_op_index();
        self.bytecode.functions[function_index as usize] = function;
        self.current_region = outer_region;
    }

    /// Compiles `definition` into the reserved function at `function_index`.
    pub(super) fn compile_function(&mut self, function_index: u32, definition: &Rc<Function>) {
        let parameters = &definition.parameters;
        let is_variadic =
            parameters.iter().any(|parameter| parameter.binding_mode == BindingMode::Variadic);
        let function = CompiledFunction {
            definition: definition.clone(),
            name: self.intern_symbol(&definition.name),
            class_index: self.current_class,
            has_fixed_arity: !is_variadic,
            ..CompiledFunction::default()
        };
        self.build_function(function_index, function, |compiler| {
            for parameter in parameters {
                compiler.declare_local(&parameter.name, parameter.declared_type.numeric_type());
            }
            for (slot, parameter) in parameters.iter().enumerate() {
                compiler.compile_parameter(slot as u32, parameter, &definition.name);
            }
            compiler.declare_python_locals(definition);
            compiler.emit_op(Op::EnterFunction, definition.span);
            compiler.emit_implicit_super_call(definition);
            compiler.compile_block(&definition.body);
            compiler.emit_implicit_return(definition);
        });
    }

    /// Declares the names that `function` binds, except its parameters and its `global` and
    /// `nonlocal` names.
    fn declare_python_locals(&mut self, function: &Function) {
        for name in function.locals.iter().take(MAX_LOCALS as usize + 1) {
            let is_outer = function.globals.contains(name) || function.nonlocals.contains(name);
            let is_parameter = function.parameters.iter().any(|parameter| parameter.name == *name);
            if !is_outer && !is_parameter {
                self.declare_local(name, NumericType::Any);
            }
        }
    }

    /// Emits the return that runs if control reaches the end of `function`.
    fn emit_implicit_return(&mut self, function: &Function) {
        let end_offset = function.span.end;
        let span = Span { line: function.last_line, start: end_offset, end: end_offset };
        let result = match function.return_type {
            NumericType::Any => Value::Null,
            // C leaves the result undefined, so it is an error for the caller to use it.
            _ => Value::Unset,
        };
        self.emit_constant(result, span);
        self.emit_op(Op::Return, span);
    }

    /// Emits the prologue for `parameter` of `function_name`, whose argument is in `slot`. It applies
    /// the default argument, then converts or copies an argument that is passed by value.
    fn compile_parameter(
        &mut self,
        slot: u32,
        parameter: &VariableDeclaration,
        function_name: &str,
    ) {
        let span = parameter.span;
        if parameter.initializer.is_some() {
            self.emit_op(Op::LoadLocalUnchecked(slot), span);
            let skip_jump = self.emit_jump_if_set(span);
            // Python evaluates a default argument once, so `count=[0]` works as a counter.
            if self.is_language(Language::Python) {
                self.compile_static_initializer(parameter, function_name);
            } else {
                self.compile_initializer(parameter, DefaultInitialization::Zeroed);
            }
            self.patch_jump(skip_jump);
            self.emit_op(Op::DeclareLocal(slot), span);
        }
        let numeric_type = parameter.declared_type.numeric_type();
        if parameter.binding_mode == BindingMode::Value
            && (numeric_type != NumericType::Any || self.is_language(Language::C))
        {
            self.emit_op(Op::LoadLocalUnchecked(slot), span);
            self.emit_conversion_or_copy(numeric_type, span);
            self.emit_op(Op::DeclareLocal(slot), span);
        }
        self.record_grid_parameter(parameter);
    }

    /// Pushes the value of `declaration` in `function_name`, evaluating its initializer only the
    /// first time. Returns the index of the hidden global that stores it.
    pub(super) fn compile_static_initializer(
        &mut self,
        declaration: &VariableDeclaration,
        function_name: &str,
    ) -> u32 {
        let span = declaration.span;
        // The spaces prevent a collision with any identifier.
        let global_name = format!("{function_name} {} {}", span.start, declaration.name);
        let numeric_type = declaration.declared_type.numeric_type();
        let global_index = self.add_global(&global_name, numeric_type, Value::Unset);
        self.emit_op(Op::LoadGlobalUnchecked(global_index), span);
        let skip_jump = self.emit_jump_if_set(span);
        self.compile_initializer(declaration, DefaultInitialization::Zeroed);
        self.emit_op(Op::StoreGlobal(global_index), span);
        self.patch_jump(skip_jump);
        global_index
    }

    /// Pushes a closure of `definition`, whose code directly follows the instruction that creates it.
    pub(super) fn compile_closure(&mut self, definition: &Rc<Function>, span: Span) {
        let function_index = self.reserve_function();
        self.emit_op(Op::MakeClosure(function_index), span);
        self.compile_function(function_index, definition);
    }

    /// Adds a synthetic function without parameters, as in [`Self::build_synthetic_function`], and
    /// returns its index.
    pub(super) fn add_synthetic_function(&mut self, compile_body: impl FnOnce(&mut Self)) -> u32 {
        let function_index = self.reserve_function();
        self.build_synthetic_function(function_index, Vec::new(), compile_body);
        function_index
    }

    /// Compiles a function that is not in the source into the reserved `function_index`. It takes
    /// `parameters`, and returns the value that the code of `compile_body` pushes.
    pub(super) fn build_synthetic_function(
        &mut self,
        function_index: u32,
        parameters: Vec<VariableDeclaration>,
        compile_body: impl FnOnce(&mut Self),
    ) {
        let function = CompiledFunction {
            definition: Rc::new(Function { parameters, ..Function::default() }),
            name: self.intern_symbol(""),
            class_index: self.current_class,
            has_fixed_arity: true,
            is_synthetic: true,
            ..CompiledFunction::default()
        };
        self.build_function(function_index, function, |compiler| {
            compile_body(compiler);
            compiler.emit_op(Op::Return, Span::default());
        });
    }
}
