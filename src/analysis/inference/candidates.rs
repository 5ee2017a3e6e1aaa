//! Generates the role assignments to evaluate in trials, most likely first.

use std::cmp::Reverse;

use super::exponent_usage::is_used_as_exponent;
use super::initialization_plan::SizeEncoding;
use super::initialized_program::InitializedProgram;
use super::limits::MAX_HARDCODED_EXPONENT;
use super::parameter_role::ParameterRole;
use super::probes::{PROBE_SIDES, PROBE_SIZE_INPUT, get_large_probe};
use super::role_assignment::RoleAssignment;
use super::role_enumeration::{RarityRank, enumerate_assignments};
use super::search_space::{ProbeInitialization, RoleSearchSpace, build_probe_override};
use crate::interpreter::{Value, Vm};

/// The most assignments that are generated from a first call, for each setup, side and base.
const MAX_CALL_SITE_CANDIDATES: usize = 400;

/// The most assignments that are generated for each base when no first call constrains them.
const MAX_EXHAUSTIVE_CANDIDATES: usize = 3000;

/// The coordinates that a program may use for its first row and column.
const COORDINATE_BASES: [i64; 2] = [0, 1];

/// The amount by which all inputs but the size are changed, to detect which arguments depend on
/// them.
const INPUT_PERTURBATION: i64 = 1;

/// A hypothesis about how to call the recursive function.
#[derive(Clone)]
pub(super) struct RoleCandidate {
    /// An index into [`RoleSearchSpace::initializations`].
    pub initialization_index: usize,
    pub roles: RoleAssignment,
    /// How to interpret the size input of that setup, if it has one.
    pub size_encoding: SizeEncoding,
    pub evidence: CallSiteEvidence,
}

/// How well the program's own first call supports a candidate. The fields are compared in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CallSiteEvidence {
    /// Whether the sub-board depends on no input other than the size.
    pub is_input_independent: bool,
    special_evidence: SpecialSquareEvidence,
    /// Whether the function uses the exponent parameter in a power of 2.
    is_used_as_exponent: bool,
    /// Whether the setup has allocated a grid that is large enough for the side.
    has_board_capacity: bool,
    /// Whether the function accesses the size parameter first, as a base case does.
    is_size_read_first: bool,
    /// Whether a value such as 8 or 16 is interpreted as a side. It is unlikely to be an exponent.
    has_typical_side: bool,
}

/// What the first call passes for the special square, from the weakest evidence to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum SpecialSquareEvidence {
    #[default]
    OffBoard,
    Absent,
    OnBoard,
    FromInput,
}

impl CallSiteEvidence {
    pub fn has_special_from_input(self) -> bool {
        self.special_evidence == SpecialSquareEvidence::FromInput
    }
}

/// A numeric argument of the first call.
#[derive(Clone, Copy)]
struct ObservedArgument {
    /// `None` if it is not an integer.
    value: Option<i64>,
    /// Whether it depends on an input other than the size.
    is_from_input: bool,
}

/// The first call of one setup.
struct ObservedCall<'a> {
    search_space: &'a RoleSearchSpace<'a>,
    initialization_index: usize,
    /// One argument for each of [`RoleSearchSpace::parameter_paths`].
    arguments: Vec<ObservedArgument>,
}

/// Returns the candidates under which the first call covers a whole board. The instructions of any
/// additional setups are subtracted from `budget`.
pub(super) fn generate_call_site_candidates(
    search_space: &RoleSearchSpace<'_>,
    budget: &mut i64,
) -> Vec<RoleCandidate> {
    let mut candidates = Vec::new();
    if !search_space.entry_point.has_first_call_in_source() && search_space.call_override.is_none()
    {
        return candidates;
    }
    for initialization_index in 0..search_space.initializations.len() {
        let Some(call) = ObservedCall::new(search_space, initialization_index, budget) else {
            continue;
        };
        for side in call.collect_possible_sides() {
            for coordinate_base in COORDINATE_BASES {
                let assignments = call.enumerate_matching_assignments(side, coordinate_base);
                candidates.extend(
                    assignments.into_iter().filter_map(|roles| call.build_candidate(roles, side)),
                );
            }
        }
    }
    let path_count = search_space.parameter_paths.len();
    candidates.sort_by_key(|candidate| {
        (Reverse(candidate.evidence), RarityRank::from_assignment(&candidate.roles, path_count))
    });
    candidates
}

/// Returns all candidates, for a function that the file does not call or calls incorrectly.
pub(super) fn generate_exhaustive_candidates(
    search_space: &RoleSearchSpace<'_>,
) -> Vec<RoleCandidate> {
    let paths = &search_space.parameter_paths;
    let mut assignments: Vec<RoleAssignment> = COORDINATE_BASES
        .into_iter()
        .flat_map(|base| {
            enumerate_assignments(paths, base, &|_, _| true, MAX_EXHAUSTIVE_CANDIDATES)
        })
        .collect();
    assignments.sort_by_key(|roles| RarityRank::from_assignment(roles, paths.len()));
    assignments
        .into_iter()
        .map(|roles| RoleCandidate {
            initialization_index: search_space.initializations.len() - 1,
            roles,
            size_encoding: SizeEncoding::Side,
            evidence: CallSiteEvidence::default(),
        })
        .collect()
}

impl<'a> ObservedCall<'a> {
    /// Reads the arguments of the setup `initialization_index`, and reruns it with other inputs to
    /// detect which of them change. Returns `None` if the call override fails after that setup.
    fn new(
        search_space: &'a RoleSearchSpace<'a>,
        initialization_index: usize,
        budget: &mut i64,
    ) -> Option<Self> {
        let entry_point = search_space.entry_point;
        let initialization = &search_space.initializations[initialization_index];
        let read_values = |mut vm: Vm| -> Vec<Option<i64>> {
            let paths = search_space.parameter_paths.iter();
            paths.map(|path| vm.resolve_input(path.read_value(&vm)).to_exact_int()).collect()
        };
        let mut program = initialization.program.clone();
        if let Some(call_override) = &search_space.call_override {
            program = entry_point.override_first_call(program, call_override, get_large_probe())?;
        }
        let reads_input = search_space.call_override.is_none() && program.vm.input_count() > 0;
        let values = read_values(program.vm);
        let size_override = build_probe_override(initialization.size_input_index);
        let perturbed_values = if reads_input
            && let Some(program) =
                entry_point.initialize_program(size_override, INPUT_PERTURBATION, budget)
        {
            read_values(program.vm)
        } else {
            values.clone()
        };
        let arguments = values
            .into_iter()
            .zip(perturbed_values)
            .map(|(value, perturbed_value)| ObservedArgument {
                value,
                is_from_input: value != perturbed_value,
            })
            .collect();
        Some(Self { search_space, initialization_index, arguments })
    }

    fn initialization(&self) -> &ProbeInitialization {
        &self.search_space.initializations[self.initialization_index]
    }

    /// Returns the sides of the boards that this call may be intended to cover.
    fn collect_possible_sides(&self) -> Vec<i64> {
        if self.search_space.call_override.is_some() {
            vec![get_large_probe().side()]
        } else if self.initialization().size_input_index.is_some() {
            PROBE_SIDES.to_vec()
        } else {
            (1..=MAX_HARDCODED_EXPONENT).map(|exponent| 1 << exponent).collect()
        }
    }

    /// Returns the assignments under which this call covers a whole board of side `side`.
    fn enumerate_matching_assignments(
        &self,
        side: i64,
        coordinate_base: i64,
    ) -> Vec<RoleAssignment> {
        let has_call_override = self.search_space.call_override.is_some();
        let special = get_large_probe().special();
        let is_allowed = |path_index: usize, role: ParameterRole| {
            // The program's own call may pass any special square.
            if role.is_special() && !has_call_override {
                return true;
            }
            let argument = self.arguments[path_index];
            let is_origin = matches!(role, ParameterRole::Top | ParameterRole::Left);
            argument.value == Some(role.compute_first_call_value(side, special, coordinate_base))
                && !(argument.is_from_input && is_origin)
        };
        let mut assignments = enumerate_assignments(
            &self.search_space.parameter_paths,
            coordinate_base,
            &is_allowed,
            MAX_CALL_SITE_CANDIDATES,
        );
        // A call override supplies the arguments itself, so it can run without any roles.
        if has_call_override {
            assignments.push(RoleAssignment { coordinate_base, ..RoleAssignment::default() });
        }
        assignments
    }

    /// Returns the candidate for `roles` on a board of side `side`, or `None` if the setup has a
    /// size input and the side of its first call does not follow from that input.
    fn build_candidate(&self, roles: RoleAssignment, side: i64) -> Option<RoleCandidate> {
        let initialization = self.initialization();
        let first_call_side = initialization.compute_first_call_side(&roles);
        let matches_size_input = first_call_side.is_some_and(|side| PROBE_SIDES.contains(&side));
        if initialization.size_input_index.is_some() && !matches_size_input {
            return None;
        }
        let size_encoding = match first_call_side {
            Some(PROBE_SIZE_INPUT) => SizeEncoding::Side,
            _ => SizeEncoding::Exponent,
        };
        Some(RoleCandidate {
            initialization_index: self.initialization_index,
            evidence: self.compute_evidence(&roles, side),
            roles,
            size_encoding,
        })
    }

    /// Returns the arguments whose role in `roles` satisfies `predicate`.
    fn select_arguments(
        &self,
        roles: &RoleAssignment,
        predicate: fn(ParameterRole) -> bool,
    ) -> impl Iterator<Item = ObservedArgument> {
        let paths = self.search_space.parameter_paths.iter();
        paths
            .zip(&self.arguments)
            .filter(move |&(argument_path, _)| {
                roles
                    .parameter_roles
                    .iter()
                    .any(|(path, role)| path == argument_path && predicate(*role))
            })
            .map(|(_, &argument)| argument)
    }

    fn compute_special_evidence(&self, roles: &RoleAssignment, side: i64) -> SpecialSquareEvidence {
        let iter_coordinates = || self.select_arguments(roles, ParameterRole::is_special);
        let is_on_board = |argument: ObservedArgument| {
            argument.value.is_some_and(|value| (0..side + roles.coordinate_base).contains(&value))
        };
        if !roles.has_special() {
            SpecialSquareEvidence::Absent
        } else if iter_coordinates().all(|argument| argument.is_from_input) {
            SpecialSquareEvidence::FromInput
        } else if iter_coordinates().all(is_on_board) {
            SpecialSquareEvidence::OnBoard
        } else {
            SpecialSquareEvidence::OffBoard
        }
    }

    /// Returns how well this call supports `roles` on a board of side `side`.
    fn compute_evidence(&self, roles: &RoleAssignment, side: i64) -> CallSiteEvidence {
        let entry_point = self.search_space.entry_point;
        let InitializedProgram { vm, grids, .. } = &self.initialization().program;
        let is_input_independent = self
            .select_arguments(roles, |role| !role.is_special())
            .all(|argument| !argument.is_from_input);
        let exponent_path = roles.find_path(ParameterRole::Exponent);
        let is_used_as_exponent = exponent_path.is_some_and(|path| {
            let name = path.format_name(vm);
            is_used_as_exponent(&entry_point.bytecode, entry_point.target_function_index, &name)
        });
        let has_board_capacity = grids
            .iter()
            .any(|grid| vm.collection_len(Value::Object(grid.handle)) >= Some(side as usize));
        // Every role set starts with a role that determines the size.
        let is_size_read_first = roles.parameter_roles.first().is_some_and(|(size_path, _)| {
            Some(size_path.parameter_index) == entry_point.find_first_used_parameter()
        });
        CallSiteEvidence {
            is_input_independent,
            special_evidence: self.compute_special_evidence(roles, side),
            is_used_as_exponent,
            has_board_capacity,
            is_size_read_first,
            has_typical_side: side > PROBE_SIZE_INPUT && exponent_path.is_none(),
        }
    }
}
