//! Enumerates the assignments of roles to parameters, most common signature first.

use super::parameter_path::ParameterPath;
use super::parameter_role::ParameterRole::{self, *};
use super::role_assignment::RoleAssignment;

/// The sets of roles that specify a sub-board, most common first.
const SUB_BOARD_ROLE_SETS: [&[ParameterRole]; 9] = [
    &[Side, Top, Left],
    &[Exponent, Top, Left],
    &[Bottom, Right, Top, Left],
    &[BottomExclusive, RightExclusive, Top, Left],
    &[Side, Side, Top, Left],
    &[Side, Bottom, Right, Top, Left],
    &[Side, BottomExclusive, RightExclusive, Top, Left],
    &[Side, Exponent, Top, Left],
    &[Side, MiddleRow, MiddleCol],
];

/// The sets of roles that specify the special square. With the empty set, the program searches the
/// board for the occupied cell.
const SPECIAL_SQUARE_ROLE_SETS: [&[ParameterRole]; 3] =
    [&[Row, Col], &[], &[RelativeRow, RelativeCol]];

/// The number of roles in the textbook signature: `tr`, `tc`, `dr`, `dc` and `size`.
const TEXTBOOK_ROLE_COUNT: usize = 5;

/// The number of roles in the longest common signature: two corners and the special square. Any
/// further parameter is more likely to be a label or a depth than to have a role.
const MAX_TYPICAL_ROLE_COUNT: usize = 6;

/// How unusual a set of roles is. The fields are compared in order, and `false` is more common.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RarityRank {
    is_center_based: bool,
    is_shorter_than_textbook: bool,
    /// Whether it leaves a parameter without a role, or has more roles than is typical.
    has_unexpected_role_count: bool,
    has_non_textbook_role_count: bool,
    has_relative_special: bool,
}

impl RarityRank {
    /// Ranks `roles` for a function with `path_count` numeric arguments.
    fn new(roles: &[ParameterRole], path_count: usize) -> Self {
        Self {
            is_center_based: roles.contains(&MiddleRow),
            is_shorter_than_textbook: roles.len() < TEXTBOOK_ROLE_COUNT,
            has_unexpected_role_count: roles.len() != path_count.min(MAX_TYPICAL_ROLE_COUNT),
            has_non_textbook_role_count: roles.len() != TEXTBOOK_ROLE_COUNT,
            has_relative_special: roles.contains(&RelativeRow),
        }
    }

    /// Ranks the roles of `assignment` for a function with `path_count` numeric arguments.
    pub fn from_assignment(assignment: &RoleAssignment, path_count: usize) -> Self {
        let roles: Vec<_> = assignment.parameter_roles.iter().map(|&(_, role)| role).collect();
        Self::new(&roles, path_count)
    }
}

/// Returns up to `max_count` assignments of roles to `paths`, most common first.
///
/// `is_allowed` takes an index into `paths` and a role, and returns whether they may be paired.
pub(super) fn enumerate_assignments(
    paths: &[ParameterPath],
    coordinate_base: i64,
    is_allowed: &dyn Fn(usize, ParameterRole) -> bool,
    max_count: usize,
) -> Vec<RoleAssignment> {
    let mut role_sets = Vec::new();
    for sub_board_roles in SUB_BOARD_ROLE_SETS {
        for special_roles in SPECIAL_SQUARE_ROLE_SETS {
            role_sets.push([sub_board_roles, special_roles].concat());
        }
    }
    role_sets.retain(|roles| roles.len() <= paths.len());
    role_sets.sort_by_key(|roles| RarityRank::new(roles, paths.len()));

    let mut enumerator = AssignmentEnumerator {
        paths,
        coordinate_base,
        is_allowed,
        max_count,
        chosen_indices: Vec::new(),
        assignments: Vec::new(),
    };
    for roles in role_sets {
        enumerator.assign_remaining_roles(&roles);
    }
    enumerator.assignments
}

/// The state of the backtracking search of [`enumerate_assignments`].
struct AssignmentEnumerator<'a> {
    paths: &'a [ParameterPath],
    coordinate_base: i64,
    is_allowed: &'a dyn Fn(usize, ParameterRole) -> bool,
    max_count: usize,
    /// The index into `paths` for each role that has been assigned so far.
    chosen_indices: Vec<usize>,
    assignments: Vec<RoleAssignment>,
}

impl AssignmentEnumerator<'_> {
    /// Adds every assignment of `roles` that extends `chosen_indices`.
    fn assign_remaining_roles(&mut self, roles: &[ParameterRole]) {
        let Some(&role) = roles.get(self.chosen_indices.len()) else {
            let paths = self.chosen_indices.iter().map(|&path_index| self.paths[path_index]);
            self.assignments.push(RoleAssignment {
                parameter_roles: paths.zip(roles.iter().copied()).collect(),
                coordinate_base: self.coordinate_base,
                ..RoleAssignment::default()
            });
            return;
        };
        for path_index in 0..self.paths.len() {
            if self.assignments.len() < self.max_count
                && !self.chosen_indices.contains(&path_index)
                && (self.is_allowed)(path_index, role)
            {
                self.chosen_indices.push(path_index);
                self.assign_remaining_roles(roles);
                self.chosen_indices.pop();
            }
        }
    }
}
