//! Turns an initialized program into a run on a given problem.

use std::rc::Rc;

use super::board_location::{BoardAdaptationError, BoardLocation};
use super::entry_point::EntryPoint;
use super::initialized_program::InitializedProgram;
use super::parameter_path::ParameterPath;
use super::role_assignment::RoleAssignment;
use crate::interpreter::ast::Expression;
use crate::interpreter::{
    Handle, InputOverride, LoadError, LoadErrorKind, RecoveryMode, Value, Vm,
};
use crate::tiler::{Cell, Problem};

/// How an input specifies the size of the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SizeEncoding {
    Side,
    Exponent,
}

/// The input from which the setup reads the size of the board.
#[derive(Clone, Copy)]
pub(super) struct SizeInput {
    pub input_index: usize,
    pub encoding: SizeEncoding,
}

impl SizeInput {
    /// Returns the override that makes the setup read a board of side `side`.
    pub fn build_override(self, side: i64) -> InputOverride {
        let value = match self.encoding {
            SizeEncoding::Side => side,
            SizeEncoding::Exponent => side.ilog2().into(),
        };
        InputOverride { input_index: self.input_index, value }
    }
}

/// How to adapt the setup of a program to any problem.
#[derive(Clone)]
pub(super) struct InitializationPlan {
    /// `None` if the setup reads no size.
    pub size_input: Option<SizeInput>,
    pub board_location: Option<BoardLocation>,
    /// A first call that the user supplied to replace the program's own.
    pub call_override: Option<Rc<Expression>>,
    /// Whether the arguments of the program's own first call do not describe a whole board.
    pub is_first_call_overridden: bool,
    /// Whether the program allocates its board for exactly the side that it then covers.
    pub has_input_sized_board: bool,
}

/// A program at step 0 of a run.
#[derive(Clone)]
pub struct PreparedRun {
    pub vm: Vm,
    /// The watched board, or `None` if no board was detected.
    pub board: Option<Handle>,
}

impl InitializationPlan {
    /// Sets the arguments, the implicit inputs and the board of `program` to those of `problem`.
    pub fn prepare_run(
        &self,
        entry_point: &EntryPoint,
        mut program: InitializedProgram,
        roles: &RoleAssignment,
        problem: Problem,
    ) -> Result<PreparedRun, LoadError> {
        let build_roles_error =
            || entry_point.build_load_error(LoadErrorKind::UnknownParameterRoles);
        roles.resolve_inputs(&mut program.vm);
        let setup_side = if entry_point.has_first_call_in_source() {
            roles.read_sub_board(&program.vm).map(|sub_board| sub_board.size)
        } else {
            None
        };

        if let Some(call_override) = &self.call_override {
            program = entry_point
                .override_first_call(program, call_override, problem)
                .ok_or(LoadErrorKind::InvalidEntryCall.into_file_error())?;
        } else {
            roles
                .write_arguments(problem.root_args(), &mut program.vm)
                .map_err(|_| build_roles_error())?;
        }
        let Cell { row, col } =
            problem.special().offset_by(roles.coordinate_base, roles.coordinate_base);
        for (input, coordinate) in roles.implicit_inputs.iter().zip([row, col]) {
            let address = input.resolve_address(&program.vm).ok_or_else(build_roles_error)?;
            program
                .vm
                .write_value(address, Value::Int(coordinate))
                .map_err(|_| build_roles_error())?;
        }
        // A placeholder argument without a role needs a value: it may be a first label or a depth.
        if !entry_point.has_first_call_in_source() {
            for path in ParameterPath::collect_numeric_paths(&program.vm) {
                path.resolve_input(&mut program.vm);
            }
        }

        let mut board = None;
        if let Some(board_location) = &self.board_location {
            let board_handle = board_location
                .adapt_to_problem(
                    &mut program,
                    setup_side,
                    self.has_input_sized_board,
                    roles,
                    problem,
                )
                .map_err(|error| match error {
                    BoardAdaptationError::TooSmall { max_side } => {
                        LoadErrorKind::BoardArrayTooSmall { side: problem.side(), max_side }
                            .into_file_error()
                    }
                    BoardAdaptationError::Unsupported => build_roles_error(),
                })?;
            board = Some(board_handle);
        }
        program.vm.set_recovery_mode(RecoveryMode::Strict);
        Ok(PreparedRun { vm: program.vm, board })
    }
}
