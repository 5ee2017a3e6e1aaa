//! The seven variables of `cover` and the three global names, independent of any naming scheme.

use strum::{IntoStaticStr, VariantArray};

use crate::tiler::{Args, ConditionField, CoordinateVariable};

/// A parameter or a local of `cover`, identified by its name in the textbook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum VariableRole {
    Tr,
    Tc,
    Dr,
    Dc,
    Size,
    T,
    S,
}

/// A global of the program: the function, the board or the tile counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GlobalName {
    Cover,
    Board,
    Tile,
}

impl GlobalName {
    /// Returns the name of this global in the textbook.
    pub fn standard_name(self) -> &'static str {
        self.into()
    }
}

impl VariableRole {
    /// The parameters of `cover`, in the textbook's order.
    pub const ARGUMENTS: [Self; 5] = [Self::Tr, Self::Tc, Self::Dr, Self::Dc, Self::Size];

    /// Returns the name of this variable in the textbook.
    pub fn standard_name(self) -> &'static str {
        self.into()
    }

    /// Returns this variable as the base of a coordinate, or `None` if it cannot be one.
    pub fn to_coordinate_variable(self) -> Option<CoordinateVariable> {
        match self {
            Self::Tr => Some(CoordinateVariable::Tr),
            Self::Tc => Some(CoordinateVariable::Tc),
            Self::Dr => Some(CoordinateVariable::Dr),
            Self::Dc => Some(CoordinateVariable::Dc),
            Self::Size | Self::T | Self::S => None,
        }
    }

    /// Returns the breakpoint field for this variable, or `None` if a condition cannot use it.
    pub fn to_condition_field(self) -> Option<ConditionField> {
        match self {
            Self::Tr => Some(ConditionField::Tr),
            Self::Tc => Some(ConditionField::Tc),
            Self::Dr => Some(ConditionField::Dr),
            Self::Dc => Some(ConditionField::Dc),
            Self::Size => Some(ConditionField::Size),
            Self::T => Some(ConditionField::Tile),
            Self::S => None,
        }
    }

    /// Returns this variable's field of `args`, or `None` for a local.
    pub fn select_argument_mut(self, args: &mut Args) -> Option<&mut i64> {
        match self {
            Self::Tr => Some(&mut args.tr),
            Self::Tc => Some(&mut args.tc),
            Self::Dr => Some(&mut args.dr),
            Self::Dc => Some(&mut args.dc),
            Self::Size => Some(&mut args.size),
            Self::T | Self::S => None,
        }
    }

    /// Returns the value of this variable in the call with `args`. `t` cannot be derived from the
    /// arguments, so its value is 0.
    pub fn get_value(self, args: Args) -> i64 {
        match self {
            Self::Tr => args.tr,
            Self::Tc => args.tc,
            Self::Dr => args.dr,
            Self::Dc => args.dc,
            Self::Size => args.size,
            Self::S => args.half_size(),
            Self::T => 0,
        }
    }

    /// Returns the parameters whose values differ between `left` and `right`.
    pub fn list_differing_arguments(left: Args, right: Args) -> Vec<Self> {
        Self::ARGUMENTS
            .into_iter()
            .filter(|role| role.get_value(left) != role.get_value(right))
            .collect()
    }
}
