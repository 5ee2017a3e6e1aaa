//! Converts between the arguments of a call and its sub-board, given the role of each parameter.

use std::collections::BTreeSet;

use strum::EnumCount;

use super::implicit_input::ImplicitInput;
use super::parameter_path::ParameterPath;
use super::parameter_role::ParameterRole::{self, *};
use super::sub_board::SubBoard;
use crate::interpreter::ast::NumericType;
use crate::interpreter::{Language, Value, Vm, VmError, VmResult};
use crate::tiler::{Args, Cell};

/// Arguments beyond 2 to this power are ignored, so that every derived coordinate fits in 32 bits.
const MAX_ARGUMENT_EXPONENT: i64 = 28;
const MAX_ARGUMENT_MAGNITUDE: i64 = 1 << MAX_ARGUMENT_EXPONENT;

/// The roles of the parameters of the recursive function, and its coordinate conventions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoleAssignment {
    pub parameter_roles: Vec<(ParameterPath, ParameterRole)>,
    /// The coordinate of the first row and column in the arguments: 0 or 1.
    pub coordinate_base: i64,
    /// Whether the arguments are 1-based although the board array is 0-based.
    pub has_index_offset: bool,
    /// Whether the roles start the function correctly but do not describe its recursive calls.
    pub is_first_call_only: bool,
    /// The variables that hold the row and the column of the special square, if no parameters do.
    pub implicit_inputs: Vec<ImplicitInput>,
}

/// The order in which a signature lists the two coordinates of a cell.
#[derive(Clone, Copy, PartialEq)]
enum CoordinateOrder {
    RowFirst,
    ColumnFirst,
}

impl RoleAssignment {
    /// Returns the index of the first row and column in the board array.
    pub fn first_index(&self) -> i64 {
        self.coordinate_base - i64::from(self.has_index_offset)
    }

    /// Returns the path of the first argument that has `target_role`.
    pub(super) fn find_path(&self, target_role: ParameterRole) -> Option<ParameterPath> {
        let &(path, _) = self.parameter_roles.iter().find(|(_, role)| *role == target_role)?;
        Some(path)
    }

    /// Returns the order of `row_role` and `col_role`, or `None` if either is unassigned.
    fn find_coordinate_order(
        &self,
        row_role: ParameterRole,
        col_role: ParameterRole,
    ) -> Option<CoordinateOrder> {
        if self.find_path(row_role)? < self.find_path(col_role)? {
            Some(CoordinateOrder::RowFirst)
        } else {
            Some(CoordinateOrder::ColumnFirst)
        }
    }

    /// Returns whether the origin or the special square is passed in `order`.
    fn has_coordinate_order(&self, order: CoordinateOrder) -> bool {
        self.find_coordinate_order(Top, Left) == Some(order)
            || self.find_coordinate_order(Row, Col) == Some(order)
    }

    /// Returns whether neither the origin nor the special square is passed column first.
    pub fn is_row_first(&self) -> bool {
        !self.has_coordinate_order(CoordinateOrder::ColumnFirst)
    }

    /// Returns whether the origin and the special square are passed in opposite orders.
    pub(super) fn has_mixed_coordinate_order(&self) -> bool {
        self.has_coordinate_order(CoordinateOrder::ColumnFirst)
            && self.has_coordinate_order(CoordinateOrder::RowFirst)
    }

    /// Returns whether the special square is among the arguments.
    pub fn has_special(&self) -> bool {
        self.parameter_roles.iter().any(|(_, role)| role.is_special())
    }

    /// Returns the paths of the arguments that hold the special square.
    pub(super) fn collect_special_paths(&self) -> BTreeSet<ParameterPath> {
        self.parameter_roles
            .iter()
            .filter(|(_, role)| role.is_special())
            .map(|&(path, _)| path)
            .collect()
    }

    /// Replaces each unknown argument that has a role with the number that `vm` assumes for it.
    pub(super) fn resolve_inputs(&self, vm: &mut Vm) {
        for &(path, _) in &self.parameter_roles {
            path.resolve_input(vm);
        }
    }

    /// Returns the argument for each role in the top frame of `vm`, with 0 for a non-integer.
    pub fn read_argument_values(&self, vm: &Vm) -> Vec<i64> {
        self.parameter_roles
            .iter()
            .map(|(path, _)| path.read_value(vm).to_exact_int().unwrap_or(0))
            .collect()
    }

    /// Returns the sub-board that was passed to the top frame of `vm`, or `None` if the arguments
    /// do not determine its origin and size.
    pub fn read_sub_board(&self, vm: &Vm) -> Option<SubBoard> {
        let mut values = [None; ParameterRole::COUNT];
        // If two parameters have the same role, the first one takes precedence.
        for &(path, role) in self.parameter_roles.iter().rev() {
            values[role as usize] = path
                .read_value(vm)
                .to_exact_int()
                .filter(|value| (-MAX_ARGUMENT_MAGNITUDE..=MAX_ARGUMENT_MAGNITUDE).contains(value));
        }
        let get_value = |role: ParameterRole| values[role as usize];
        let get_cell = |row_role: ParameterRole, col_role: ParameterRole| {
            let row = get_value(row_role)? - self.coordinate_base;
            let col = get_value(col_role)? - self.coordinate_base;
            Some(Cell::new(row, col))
        };

        let size = if let Some(side) = get_value(Side) {
            side
        } else if let Some(exponent) = get_value(Exponent)
            && exponent <= MAX_ARGUMENT_EXPONENT
        {
            if exponent < 0 { 0 } else { 1 << exponent }
        } else if let Some(bottom) = get_value(Bottom) {
            bottom + 1 - get_value(Top)?
        } else {
            get_value(BottomExclusive)? - get_value(Top)?
        };
        let origin = match get_cell(Top, Left) {
            Some(origin) => origin,
            None => get_cell(MiddleRow, MiddleCol)?.offset_by(-size / 2, -size / 2),
        };
        let special = get_cell(Row, Col)
            .or_else(|| Some(origin.offset_by(get_value(RelativeRow)?, get_value(RelativeCol)?)));
        Some(SubBoard { origin, size, special })
    }

    /// Overwrites the arguments in the top frame of `vm` with those that correspond to `args`.
    pub fn write_arguments(&self, args: Args, vm: &mut Vm) -> VmResult<()> {
        for &(path, role) in &self.parameter_roles {
            if path.member_index.is_some() {
                copy_aggregate_argument(vm, path.parameter_index)?;
            }
            let value = Value::Int(role.compute_value(args.into(), self.coordinate_base));
            let numeric_type = vm.frames().last().map_or(NumericType::Any, |frame| {
                let parameter = &vm.frame_function(frame).parameters()[path.parameter_index];
                parameter.declared_type.numeric_type()
            });
            let address = path.resolve_address(vm).ok_or(VmError::Unsupported)?;
            vm.write_value(address, value.convert_to_type(numeric_type))?;
        }
        Ok(())
    }
}

/// Replaces the object in parameter `parameter_index` of the top frame with a copy, because the
/// same tuple may have been passed for two parameters. A C struct is not copied.
fn copy_aggregate_argument(vm: &mut Vm, parameter_index: usize) -> VmResult<()> {
    let path = ParameterPath { parameter_index, member_index: None };
    let Some(address) = path.resolve_address(vm) else { return Ok(()) };
    let mut aggregate = vm.peek_value(address);
    let Value::Object(handle) = aggregate else { return Ok(()) };
    if vm.collection_len(aggregate).is_some() || vm.bytecode().language != Language::C {
        let object = vm.heap().get(handle).clone();
        aggregate = Value::Object(vm.heap_mut().allocate_object(object)?);
    }
    vm.write_value(address, aggregate)?;
    Ok(())
}
