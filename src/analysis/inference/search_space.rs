//! The fixed inputs of a role search: the numeric arguments, and one setup for each input that may
//! be the size.

use std::rc::Rc;

use super::entry_point::EntryPoint;
use super::initialized_program::InitializedProgram;
use super::parameter_path::ParameterPath;
use super::probes::PROBE_SIZE_INPUT;
use super::role_assignment::RoleAssignment;
use crate::interpreter::InputOverride;
use crate::interpreter::ast::Expression;

/// The most inputs that are tried as the size. Each costs a run of the setup.
const MAX_SIZE_INPUT_CANDIDATES: usize = 10;

/// The same limit while no setup has succeeded. A program may reject the default input of 1 as a
/// size, but the size is then among its first few inputs.
const MAX_FALLBACK_SIZE_INPUTS: usize = 3;

/// A run of the setup in which at most one input was [`PROBE_SIZE_INPUT`].
pub(super) struct ProbeInitialization {
    /// The index of that input, or `None` if all inputs had their default value.
    pub size_input_index: Option<usize>,
    pub program: InitializedProgram,
}

impl ProbeInitialization {
    /// Returns the side that the program's own first call passes according to `roles`.
    pub fn compute_first_call_side(&self, roles: &RoleAssignment) -> Option<i64> {
        let mut vm = self.program.vm.clone();
        roles.resolve_inputs(&mut vm);
        Some(roles.read_sub_board(&vm)?.size)
    }
}

/// Returns the override that gives the input `size_input_index`, if any, the probe size.
pub(super) fn build_probe_override(size_input_index: Option<usize>) -> Option<InputOverride> {
    Some(InputOverride { input_index: size_input_index?, value: PROBE_SIZE_INPUT })
}

pub(super) struct RoleSearchSpace<'a> {
    pub entry_point: &'a EntryPoint,
    /// A first call that the user supplied to replace the program's own.
    pub call_override: Option<Rc<Expression>>,
    /// The setups that reached the target. There is at least one, and that without a size is last.
    pub initializations: Vec<ProbeInitialization>,
    /// The numeric arguments of the first call.
    pub parameter_paths: Vec<ParameterPath>,
}

impl<'a> RoleSearchSpace<'a> {
    /// Runs the setups, and subtracts their instructions from `budget`. Returns `None` if none of
    /// them reaches the recursive function through `entry_point`.
    pub fn new(
        entry_point: &'a EntryPoint,
        call_override: Option<Rc<Expression>>,
        budget: &mut i64,
    ) -> Option<Self> {
        let mut initializations = Vec::new();
        let mut parameter_paths = Vec::new();
        let mut input_count = MAX_SIZE_INPUT_CANDIDATES;
        for size_input_index in [None].into_iter().chain((0..MAX_SIZE_INPUT_CANDIDATES).map(Some)) {
            if size_input_index.is_some_and(|index| index >= input_count) {
                break;
            }
            let size_override = build_probe_override(size_input_index);
            let Some(mut program) = entry_point.initialize_program(size_override, 0, budget) else {
                if initializations.is_empty() {
                    input_count = input_count.min(MAX_FALLBACK_SIZE_INPUTS);
                }
                continue;
            };
            parameter_paths = ParameterPath::collect_numeric_paths(&program.vm);
            // An input that is only passed on to the first call must be counted too.
            if entry_point.has_first_call_in_source() {
                for path in &parameter_paths {
                    program.vm.resolve_input(path.read_value(&program.vm));
                }
            }
            input_count = program.vm.input_count();
            initializations.push(ProbeInitialization { size_input_index, program });
        }
        if initializations.is_empty() {
            return None;
        }
        initializations.sort_by_key(|initialization| initialization.size_input_index.is_none());
        Some(Self { entry_point, call_override, initializations, parameter_paths })
    }
}
