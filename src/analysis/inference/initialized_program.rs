//! A program at its first recursive call, with the variables that a code fragment lacks.

use super::limits::INITIALIZATION_FUEL;
use crate::interpreter::ast::NumericType;
use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::{
    AccessMode, Address, ArrayKind, GLOBAL_SPACE, Handle, Language, Object, RecoveryMode,
    STACK_SPACE, Value, Vm, VmResult,
};

/// The side of a synthesized board until it is adapted to a problem.
const SYNTHESIZED_BOARD_SIDE: i64 = 32;

/// The initial value of a synthesized tile counter. It differs from the 0 of an empty cell.
const SYNTHESIZED_COUNTER_VALUE: i64 = 1;

/// How much of the program's own setup precedes the first call.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SetupKind {
    /// The top-level code or `main` makes the call.
    Complete,
    /// A fallback function makes the call, so some variables may not have been initialized.
    Partial,
}

/// A program that is paused at the first call of the recursive function.
#[derive(Clone)]
pub(super) struct InitializedProgram {
    pub vm: Vm,
    /// The names of the variables that the file lacks and that were created for it.
    pub synthesized_variables: Vec<String>,
    pub synthesized_board: Option<Handle>,
    pub grids: Vec<GridVariable>,
}

/// A variable that the source text indexes twice, and the object that it holds.
#[derive(Clone)]
pub(super) struct GridVariable {
    pub name: String,
    pub handle: Handle,
}

/// A parameter, global or field that the recursive function can access.
struct VisibleVariable<'a> {
    name: &'a str,
    address: Address,
}

impl InitializedProgram {
    /// Wraps `vm`, which is paused at the first call of `target_function_index`, and synthesizes
    /// the board, the tile counter and the default arguments that its setup did not provide.
    pub fn new(mut vm: Vm, target_function_index: u32, setup_kind: SetupKind) -> VmResult<Self> {
        let bytecode = vm.bytecode().clone();
        let variables =
            collect_visible_variables(&mut vm, &bytecode, target_function_index, setup_kind);
        let mut program = Self {
            vm,
            synthesized_variables: Vec::new(),
            synthesized_board: None,
            grids: Vec::new(),
        };
        program.synthesize_missing_variables(&bytecode, &variables, setup_kind)?;
        if bytecode.language == Language::Python {
            resolve_none_arguments(&mut program.vm)?;
        }
        Ok(program)
    }

    /// Initializes the grids and counters among `variables` that have no value, and fills `grids`.
    fn synthesize_missing_variables(
        &mut self,
        bytecode: &Bytecode,
        variables: &[VisibleVariable<'_>],
        setup_kind: SetupKind,
    ) -> VmResult<()> {
        let name_usage = &bytecode.name_usage;
        let is_partial_setup = setup_kind == SetupKind::Partial;
        let has_board = variables.iter().any(|variable| {
            name_usage.grid_names.contains(variable.name)
                && self.vm.collection_len(self.vm.peek_value(variable.address)) > Some(0)
        });
        for &VisibleVariable { name, address } in variables {
            let value = self.vm.peek_value(address);
            let is_grid = name_usage.grid_names.contains(name);
            let is_empty = matches!(value, Value::Unset | Value::Null)
                || self.vm.collection_len(value) == Some(0);
            if is_grid
                && !is_empty
                && let Some(handle) = value.heap_handle()
            {
                self.grids.push(GridVariable { name: name.to_owned(), handle });
            }
            let is_missing = value.is_unknown() || (is_partial_setup && is_empty);
            if !is_missing {
                continue;
            }

            // If the program has a board, an undeclared grid is a misspelling of its name.
            let is_typo = has_board
                && address.space == GLOBAL_SPACE
                && !bytecode.globals[address.index as usize].is_declared;
            let is_shared_counter =
                address.space != STACK_SPACE && name_usage.counter_names.contains(name);
            let synthesized_value = if is_grid && !is_typo {
                self.synthesize_board(name)?
            } else if is_partial_setup && is_shared_counter {
                Value::Int(SYNTHESIZED_COUNTER_VALUE)
            } else {
                continue;
            };
            self.vm.write_value(address, synthesized_value)?;
            if !self.synthesized_variables.iter().any(|other_name| other_name == name) {
                self.synthesized_variables.push(name.to_owned());
            }
        }
        Ok(())
    }

    /// Allocates a zero-filled board for the variable `name`.
    fn synthesize_board(&mut self, name: &str) -> VmResult<Value> {
        // A NumPy array accepts both `board[row][col]` and `board[row, col]`.
        let array_kind = match self.vm.bytecode().language {
            Language::Python => ArrayKind::Numpy,
            Language::C | Language::Java => ArrayKind::List,
        };
        let side = Value::Int(SYNTHESIZED_BOARD_SIDE);
        let row = self.vm.allocate_array(array_kind, NumericType::Any, side, Value::Int(0))?;
        let board = self.vm.allocate_array(array_kind, NumericType::Any, side, row)?;
        if let Some(handle) = board.heap_handle() {
            self.synthesized_board.get_or_insert(handle);
            self.grids.push(GridVariable { name: name.to_owned(), handle });
        }
        Ok(board)
    }
}

/// Returns the parameters of the first call, the globals, and the grid and counter fields of the
/// receiver. After a partial setup, a Python receiver gains the fields that it lacks.
fn collect_visible_variables<'a>(
    vm: &mut Vm,
    bytecode: &'a Bytecode,
    target_function_index: u32,
    setup_kind: SetupKind,
) -> Vec<VisibleVariable<'a>> {
    let frame = vm.frames()[vm.setup_frame_count()];
    let function = &bytecode.functions[target_function_index as usize];
    let mut variables = Vec::new();
    for (slot, parameter) in function.parameters().iter().enumerate() {
        variables
            .push(VisibleVariable { name: &parameter.name, address: frame.local_address(slot) });
    }
    for (index, global) in bytecode.globals.iter().enumerate() {
        let name = global.name.rsplit('.').next().unwrap_or_default();
        variables.push(VisibleVariable { name, address: Address::new(GLOBAL_SPACE, index) });
    }
    if !function.definition.is_method {
        return variables;
    }

    let receiver = vm.peek_value(frame.local_address(0));
    let can_add_fields = setup_kind == SetupKind::Partial && bytecode.language == Language::Python;
    let name_usage = &bytecode.name_usage;
    for name in name_usage.grid_names.iter().chain(&name_usage.counter_names) {
        let access_mode = if can_add_fields && bytecode.text.contains(&format!("self.{name}")) {
            AccessMode::Write
        } else {
            AccessMode::Read
        };
        if let Some(symbol) = bytecode.find_symbol(name)
            && let Some(address) = vm.resolve_field_address(receiver, symbol, access_mode)
        {
            variables.push(VisibleVariable { name, address });
        }
    }
    variables
}

/// Replaces each `None` argument of the first call with the integer or pair that the function
/// assigns to it, as in `if side is None: side = len(board)`.
fn resolve_none_arguments(vm: &mut Vm) -> VmResult<()> {
    let frame = vm.frames()[vm.setup_frame_count()];
    let none_addresses: Vec<Address> = (0..vm.frame_function(&frame).parameters().len())
        .map(|slot| frame.local_address(slot))
        .filter(|&address| vm.peek_value(address) == Value::Null)
        .collect();
    if none_addresses.is_empty() {
        return Ok(());
    }
    let mut lookahead_vm = vm.clone();
    lookahead_vm.set_recovery_mode(RecoveryMode::Trial);
    lookahead_vm.set_fuel(INITIALIZATION_FUEL);
    for address in none_addresses {
        while lookahead_vm.peek_value(address) == Value::Null
            && lookahead_vm.frames().len() == vm.frames().len()
        {
            let Ok(Some(_)) = lookahead_vm.step() else { break };
        }
        let value = match lookahead_vm.peek_value(address) {
            integer @ Value::Int(_) => integer,
            Value::Object(handle)
                if let Some(pair) = lookahead_vm.heap().get_array(handle)
                    && matches!(pair.stored_items[..], [Value::Int(_), Value::Int(_)]) =>
            {
                Value::Object(vm.heap_mut().allocate_object(Object::Array(pair.clone()))?)
            }
            _ => continue,
        };
        vm.write_value(address, value)?;
    }
    Ok(())
}
