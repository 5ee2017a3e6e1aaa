//! Naming schemes, which make the variable names on screen match those of a course's textbook.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use strum::VariantArray;

use super::{GlobalName, VariableRole};
use crate::tiler::{
    Args, Breakpoint, CallCondition, Cell, ConditionField, CoordinateVariable, SourceBreakpoint,
};

/// The identifiers and the parameter order of the listing. The default is the textbook's scheme.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NamingScheme {
    /// Only the names that differ from the standard ones, so that equal schemes compare equal.
    variable_overrides: BTreeMap<VariableRole, String>,
    pub(super) global_overrides: BTreeMap<GlobalName, String>,
    /// Whether the parameters `dr, dc` come before `tr, tc`.
    pub(super) is_special_first: bool,
    /// Whether the quadrants are called A to D.
    pub has_quadrant_letters: bool,
}

impl NamingScheme {
    /// Returns each built-in scheme with its keyword.
    pub fn list_presets() -> [(&'static str, Self); 4] {
        use VariableRole::{Dc, Dr, S, Size, T, Tc, Tr};

        let mut r0 = Self::from_variable_names(&[
            (Tr, "r0"),
            (Tc, "c0"),
            (Size, "len"),
            (T, "n"),
            (S, "newLen"),
        ]);
        r0.rename_global(GlobalName::Cover, "processBoard");
        r0.rename_global(GlobalName::Tile, "num");
        r0.has_quadrant_letters = true;

        let mut special_first = Self::from_variable_names(&[
            (Tr, "leftRow"),
            (Tc, "leftCol"),
            (Dr, "specialRow"),
            (Dc, "specialCol"),
        ]);
        special_first.is_special_first = true;

        [
            ("textbook", Self::default()),
            ("num", Self::from_variable_names(&[(T, "num")])),
            ("r0", r0),
            ("special-first", special_first),
        ]
    }

    pub fn list_preset_names() -> Vec<&'static str> {
        Self::list_presets().map(|(name, _)| name).into()
    }

    /// Creates the textbook's scheme with the variables in `overrides` renamed.
    fn from_variable_names(overrides: &[(VariableRole, &str)]) -> Self {
        let mut scheme = Self::default();
        for &(role, name) in overrides {
            scheme.rename_variable(role, name);
        }
        scheme
    }

    pub fn variable_name(&self, role: VariableRole) -> &str {
        self.variable_overrides.get(&role).map_or(role.standard_name(), String::as_str)
    }

    pub fn global_name(&self, global: GlobalName) -> &str {
        self.global_overrides.get(&global).map_or(global.standard_name(), String::as_str)
    }

    pub fn coordinate_name(&self, variable: CoordinateVariable) -> &str {
        self.variable_name(match variable {
            CoordinateVariable::Tr => VariableRole::Tr,
            CoordinateVariable::Tc => VariableRole::Tc,
            CoordinateVariable::Dr => VariableRole::Dr,
            CoordinateVariable::Dc => VariableRole::Dc,
        })
    }

    /// Returns the name of `field` in a breakpoint condition. Only parameters can be renamed there.
    pub fn field_name(&self, field: ConditionField) -> &str {
        for role in VariableRole::ARGUMENTS {
            if role.to_condition_field() == Some(field) {
                return self.variable_name(role);
            }
        }
        field.id()
    }

    /// Returns the names of the five parameters, in this scheme's order.
    pub fn parameter_names(&self) -> [&str; 5] {
        self.reorder_arguments(VariableRole::ARGUMENTS).map(|role| self.variable_name(role))
    }

    /// Converts five values from the standard parameter order to this scheme's order. The
    /// permutation is its own inverse, so this also converts back.
    pub fn reorder_arguments<T>(&self, [tr, tc, dr, dc, size]: [T; 5]) -> [T; 5] {
        if self.is_special_first { [dr, dc, tr, tc, size] } else { [tr, tc, dr, dc, size] }
    }

    pub(super) fn rename_variable(&mut self, role: VariableRole, name: &str) {
        if name == role.standard_name() {
            self.variable_overrides.remove(&role);
        } else {
            self.variable_overrides.insert(role, name.to_owned());
        }
    }

    pub(super) fn rename_global(&mut self, global: GlobalName, name: &str) {
        if name == global.standard_name() {
            self.global_overrides.remove(&global);
        } else {
            self.global_overrides.insert(global, name.to_owned());
        }
    }

    /// Applies each override in which `other` differs from the textbook's scheme.
    pub(super) fn merge_overrides(&mut self, other: &Self) {
        self.variable_overrides.extend(other.variable_overrides.clone());
        self.global_overrides.extend(other.global_overrides.clone());
        self.is_special_first |= other.is_special_first;
        self.has_quadrant_letters |= other.has_quadrant_letters;
    }

    /// Iterates over `(standard name, name in this scheme)` for each variable.
    pub fn iter_name_pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        VariableRole::VARIANTS.iter().map(|&role| (role.standard_name(), self.variable_name(role)))
    }

    /// Iterates over this scheme's names of the variables and then of the globals.
    pub(super) fn iter_names(&self) -> impl Iterator<Item = &str> {
        let variable_names = VariableRole::VARIANTS.iter().map(|&role| self.variable_name(role));
        variable_names.chain(GlobalName::VARIANTS.iter().map(|&global| self.global_name(global)))
    }

    /// Returns each name that an expression may use with its role, which is `None` for the tile
    /// counter. A standard name is included unless this scheme uses it for another variable.
    pub fn list_variables(&self) -> Vec<(&str, Option<VariableRole>)> {
        let mut variables: Vec<(&str, Option<VariableRole>)> = VariableRole::VARIANTS
            .iter()
            .map(|&role| (self.variable_name(role), Some(role)))
            .collect();
        variables.push((self.global_name(GlobalName::Tile), None));

        let standard_variables = VariableRole::VARIANTS
            .iter()
            .map(|&role| (role.standard_name(), Some(role)))
            .chain([(GlobalName::Tile.standard_name(), None)]);
        for (standard_name, role) in standard_variables {
            if variables.iter().all(|(name, _)| *name != standard_name) {
                variables.push((standard_name, role));
            }
        }
        variables
    }

    /// Returns the variable called `name` in this scheme or, as a fallback, in the textbook's. The
    /// comparison ignores ASCII case.
    pub fn find_role(&self, name: &str) -> Option<VariableRole> {
        let roles = VariableRole::VARIANTS;
        roles
            .iter()
            .find(|&&role| self.variable_name(role).eq_ignore_ascii_case(name))
            .or_else(|| roles.iter().find(|role| role.standard_name().eq_ignore_ascii_case(name)))
            .copied()
    }

    /// Returns whether `name` is this scheme's or the standard name of `global`, ignoring ASCII case.
    pub fn matches_global_name(&self, global: GlobalName, name: &str) -> bool {
        self.global_name(global).eq_ignore_ascii_case(name)
            || global.standard_name().eq_ignore_ascii_case(name)
    }

    /// Returns a name that is used twice, if any. Two variable names that differ only in case
    /// conflict, because commands ignore case.
    pub(super) fn find_duplicate_name(&self) -> Option<String> {
        for &role in VariableRole::VARIANTS {
            let name = self.variable_name(role);
            if self.find_role(name) != Some(role) {
                return Some(name.to_owned());
            }
        }
        for &global in GlobalName::VARIANTS {
            let name = self.global_name(global);
            if self.iter_names().filter(|&candidate| candidate == name).count() > 1 {
                return Some(name.to_owned());
            }
        }
        None
    }

    /// Replaces each placeholder of `template`, such as `{tr}` or `{cover}`, with its name.
    pub fn expand_template(&self, template: &str) -> String {
        let global_pairs = GlobalName::VARIANTS
            .iter()
            .map(|&global| (global.standard_name(), self.global_name(global)));
        let mut text = template.to_owned();
        for (standard_name, name) in self.iter_name_pairs().chain(global_pairs) {
            text = text.replace(&format!("{{{standard_name}}}"), name);
        }
        text
    }

    /// Formats `cell` as in `board[3][4]`.
    pub fn format_cell(&self, cell: Cell) -> String {
        format!("{}[{}][{}]", self.global_name(GlobalName::Board), cell.row, cell.col)
    }

    /// Formats `args` as in `tr=0 tc=4 dr=3 dc=4 size=4`.
    pub fn format_arguments(&self, args: Args) -> String {
        let pairs = self.parameter_names().into_iter().zip(self.reorder_arguments(args.to_array()));
        pairs.map(|(name, value)| format!("{name}={value}")).collect::<Vec<String>>().join(" ")
    }

    /// Formats the call with `args` as in `cover(0, 4, 3, 4, 4)`.
    pub fn format_call(&self, args: Args) -> String {
        let arguments = self.reorder_arguments(args.to_array()).map(|value| value.to_string());
        format!("{}({})", self.global_name(GlobalName::Cover), arguments.join(", "))
    }

    /// Formats `condition` as in `size=4 and tr>=8`.
    pub fn format_condition(&self, condition: &CallCondition) -> String {
        let mut comparisons: Vec<String> = Vec::new();
        for comparison in &condition.0 {
            let name = self.field_name(comparison.field);
            comparisons.push(format!("{name}{}{}", comparison.relation.symbol(), comparison.value));
        }
        comparisons.join(" and ")
    }

    /// Formats `breakpoint` as the arguments of `break` or `watch`.
    pub fn format_breakpoint(&self, breakpoint: &Breakpoint) -> String {
        match breakpoint {
            Breakpoint::Call(condition) => self.format_condition(condition),
            Breakpoint::Watch(cell) => format!("{} {}", cell.row, cell.col),
            Breakpoint::Source(breakpoint) => format_source_breakpoint(breakpoint),
        }
    }
}

fn format_source_breakpoint(breakpoint: &SourceBreakpoint) -> String {
    let mut comparisons: Vec<String> = Vec::new();
    for comparison in &breakpoint.comparisons {
        let operator = comparison.relation.symbol();
        comparisons
            .push(format!("{}{operator}{}", comparison.variable_name, comparison.right_operand));
    }
    let condition = comparisons.join(" and ");
    match breakpoint.line {
        Some(line) if condition.is_empty() => format!("line {line}"),
        Some(line) => format!("line {line} if {condition}"),
        // Without `if`, a variable called `line` would parse as the keyword.
        None if condition.starts_with("line") => format!("if {condition}"),
        None => condition,
    }
}

/// Writes the value of `set names` that selects this scheme.
impl Display for NamingScheme {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::list_presets().iter().find(|(_, preset)| preset == self) {
            return formatter.write_str(name);
        }
        let global_pairs = self
            .global_overrides
            .iter()
            .map(|(global, name)| (global.standard_name(), name.as_str()));
        let mut changes: Vec<String> = self
            .iter_name_pairs()
            .chain(global_pairs)
            .map(|(standard_name, name)| format!("{standard_name}={name}"))
            .collect();
        if self.is_special_first {
            changes.push("special-first".to_owned());
        }
        if self.has_quadrant_letters {
            changes.push("a-d".to_owned());
        }
        formatter.write_str(&changes.join(" "))
    }
}
