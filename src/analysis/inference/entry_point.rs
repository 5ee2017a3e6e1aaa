//! Runs the setup of a program: its own code up to the first call of the recursive function.

use std::rc::Rc;

use super::initialized_program::{InitializedProgram, SetupKind};
use super::limits::INITIALIZATION_FUEL;
use crate::interpreter::ast::{CONSTRUCTOR_NAME, Expression, Type, VariableDeclaration};
use crate::interpreter::bytecode::{Bytecode, CompiledFunction, Op};
use crate::interpreter::{
    ArrayKind, InputOverride, Language, LoadError, LoadErrorKind, Value, Vm, VmEvent, VmResult,
    compiler,
};
use crate::tiler::{Cell, Problem};

/// The reserve fuel of a setup. It suffices to clear a contest-style array of a million cells.
const INITIALIZATION_RESERVE_FUEL: i64 = 30_000_000;

/// The most functions named `main` that are tried. A Java file can have one in each class.
const MAX_MAIN_FUNCTIONS: usize = 4;

/// The most placeholder arguments that are created for one call.
const MAX_PLACEHOLDER_ARGUMENTS: usize = 32;

/// The variables that a call override can use. `row` and `col` are 0-based.
const CALL_OVERRIDE_VARIABLES: [&str; 4] = ["side", "k", "row", "col"];

/// A way to reach the first call of the recursive function, which is called the target.
#[derive(Clone)]
pub(super) struct EntryPoint {
    pub bytecode: Rc<Bytecode>,
    pub target_function_index: u32,
    /// The function to call if neither the top-level code nor `main` reaches the target.
    pub fallback_function_index: Option<u32>,
}

impl EntryPoint {
    pub fn target_function(&self) -> &CompiledFunction {
        &self.bytecode.functions[self.target_function_index as usize]
    }

    /// Returns an error on the first line of the target. `build_kind` receives the target's name.
    pub fn build_load_error(&self, build_kind: fn(String) -> LoadErrorKind) -> LoadError {
        let function = &self.target_function().definition;
        build_kind(function.name.clone()).into_line_error(function.span.line)
    }

    /// Returns whether the program supplies the arguments of the first call. Otherwise they are
    /// placeholders.
    pub fn has_first_call_in_source(&self) -> bool {
        self.fallback_function_index != Some(self.target_function_index)
    }

    fn setup_kind(&self) -> SetupKind {
        if self.fallback_function_index.is_some() {
            SetupKind::Partial
        } else {
            SetupKind::Complete
        }
    }

    /// Returns the index of the parameter that the target's code accesses first, other than the
    /// receiver.
    pub fn find_first_used_parameter(&self) -> Option<usize> {
        let function = self.target_function();
        let op_range = function.op_range.start as usize..function.op_range.end as usize;
        let mut accessed_slots = self.bytecode.ops[op_range].iter().filter_map(|op| match op {
            Op::LoadLocal(slot) | Op::StoreLocal(slot) => Some(*slot as usize),
            _ => None,
        });
        let receiver_count = usize::from(function.definition.is_method);
        let parameter_slots = receiver_count..function.parameters().len();
        accessed_slots.find(|slot| parameter_slots.contains(slot))
    }

    /// Runs the setup, and returns the program at its first call of the target, if that is reached.
    ///
    /// `size_override` supplies the size input, and `input_offset` is added to the default value of
    /// all other inputs. The executed instructions are subtracted from `budget`.
    pub fn initialize_program(
        &self,
        size_override: Option<InputOverride>,
        input_offset: i64,
        budget: &mut i64,
    ) -> Option<InitializedProgram> {
        let mut vm = Vm::new(self.bytecode.clone());
        vm.assume_inputs(size_override, input_offset);
        let function_indices = [self.bytecode.top_level_index]
            .into_iter()
            .chain(self.find_main_functions().iter().copied().take(MAX_MAIN_FUNCTIONS))
            .chain(self.fallback_function_index);
        for function_index in function_indices {
            if *budget < 0 {
                break;
            }
            vm.set_fuel(INITIALIZATION_FUEL);
            vm.set_reserve_fuel(INITIALIZATION_RESERVE_FUEL);
            let has_reached_target =
                self.call_with_placeholders(&mut vm, function_index) == Ok(true);
            *budget -= INITIALIZATION_FUEL - vm.fuel();
            *budget -= INITIALIZATION_RESERVE_FUEL - vm.take_reserve_fuel();
            if has_reached_target {
                return self.complete_initialization(vm);
            }
        }
        None
    }

    /// Returns the functions named `main`. Python does not call them implicitly, so it has none.
    fn find_main_functions(&self) -> &[u32] {
        if self.bytecode.language != Language::Python
            && let Some(symbol) = self.bytecode.find_symbol("main")
        {
            return self.bytecode.find_functions(symbol);
        }
        &[]
    }

    fn complete_initialization(&self, vm: Vm) -> Option<InitializedProgram> {
        InitializedProgram::new(vm, self.target_function_index, self.setup_kind()).ok()
    }

    /// Calls `function_index` with placeholder arguments, and returns whether that reached the
    /// target. For a method, it first constructs a receiver if the class has no instance.
    fn call_with_placeholders(&self, vm: &mut Vm, function_index: u32) -> VmResult<bool> {
        let function = &self.bytecode.functions[function_index as usize];
        let mut arguments = Vec::new();
        if function.definition.is_method
            && let Some(class_index) = function.class_index
        {
            if vm.latest_instance(class_index) == Value::Null {
                self.create_default_instance(vm, class_index)?;
                if function.definition.name != CONSTRUCTOR_NAME
                    && let Some(constructor_index) = self.find_constructor(class_index)
                    && self.call_with_placeholders(vm, constructor_index) == Ok(true)
                {
                    return Ok(true);
                }
            }
            arguments.push(vm.latest_instance(class_index));
        }
        vm.unwind_frames(0);
        let parameters = function.parameters().iter().skip(arguments.len());
        for parameter in parameters.take(MAX_PLACEHOLDER_ARGUMENTS) {
            arguments.push(self.create_placeholder_argument(vm, parameter)?);
        }
        vm.begin_call(function_index, &arguments)?;
        self.run_to_target(vm)
    }

    fn find_constructor(&self, class_index: usize) -> Option<u32> {
        let symbol = self.bytecode.find_symbol(CONSTRUCTOR_NAME)?;
        self.bytecode.iter_overloads(Some(class_index), symbol).next()
    }

    /// Allocates an instance of `class_index` and runs its field initializers, but no constructor.
    fn create_default_instance(&self, vm: &mut Vm, class_index: usize) -> VmResult<Value> {
        let instance = vm.allocate_instance(class_index)?;
        vm.unwind_frames(0);
        vm.begin_call(self.bytecode.classes[class_index].initializer_index, &[instance])?;
        vm.run_to_completion()?;
        Ok(instance)
    }

    /// Returns a placeholder for `parameter`, and pushes it on the stack as a garbage collection
    /// root. A parameter with a default value is left unset.
    fn create_placeholder_argument(
        &self,
        vm: &mut Vm,
        parameter: &VariableDeclaration,
    ) -> VmResult<Value> {
        let name_usage = &self.bytecode.name_usage;
        let is_used_as_pair = self.bytecode.language == Language::Python
            && name_usage.pair_names.contains(&parameter.name)
            && !name_usage.grid_names.contains(&parameter.name);
        let value = if parameter.initializer.is_some() {
            Value::Unset
        } else if let Type::Named(type_name) = &parameter.declared_type
            && let Some(class_index) = self.bytecode.find_class(type_name)
        {
            self.create_default_instance(vm, class_index)?
        } else if is_used_as_pair || matches!(parameter.declared_type, Type::Pair) {
            let members = vec![vm.create_unknown(), vm.create_unknown()];
            vm.heap_mut().allocate_array(ArrayKind::Tuple, members)?
        } else {
            vm.create_unknown()
        };
        vm.push_root(value);
        Ok(value)
    }

    /// Runs `vm` until just before the step that enters the target. Returns `false` if the program
    /// ends first.
    fn run_to_target(&self, vm: &mut Vm) -> VmResult<bool> {
        while let Some(event) = vm.step()? {
            if event == VmEvent::Call && vm.is_in_function(self.target_function_index) {
                vm.finish_setup();
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Discards the first call of `program`, and evaluates `call_override` for `problem` in the
    /// caller's scope instead. Returns `None` if that fails or does not reach the target.
    pub fn override_first_call(
        &self,
        program: InitializedProgram,
        call_override: &Expression,
        problem: Problem,
    ) -> Option<InitializedProgram> {
        let mut vm = program.vm;
        let caller_index = vm.setup_frame_count().checked_sub(1);
        let scope_function_index = caller_index
            .map_or(self.bytecode.top_level_index, |index| vm.frames()[index].function_index());
        // Without a caller, the scope is the end of the top-level code.
        let scope_op_index = caller_index.map_or(u32::MAX, |index| vm.frame_op_index(index));
        let mut slots = vm.copy_scope_slots(caller_index);
        let Cell { row, col } = problem.special();
        slots.extend([problem.side(), problem.side_exponent().into(), row, col].map(Value::Int));
        let (bytecode, function_index) = compiler::compile_debugger_expression(
            &self.bytecode,
            call_override,
            scope_function_index,
            scope_op_index,
            &CALL_OVERRIDE_VARIABLES,
        )
        .ok()?;
        vm.unwind_frames(vm.setup_frame_count());
        vm.suspend_frames();
        vm.load_extended_bytecode(Rc::new(bytecode));
        vm.set_fuel(INITIALIZATION_FUEL);
        vm.begin_call_with_slots(function_index, &slots);
        if self.run_to_target(&mut vm) != Ok(true) {
            return None;
        }
        self.complete_initialization(vm)
    }
}
