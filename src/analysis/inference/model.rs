//! The result of the inference: everything that is needed to run a program on any problem.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::call_graph::CallGraph;
use super::entry_point::EntryPoint;
use super::initialization_plan::{InitializationPlan, PreparedRun};
use super::initialized_program::InitializedProgram;
use super::limits::INFERENCE_INSTRUCTION_BUDGET;
use super::parameter_role::ParameterRole;
use super::probes::PROBE_SIDES;
use super::role_assignment::RoleAssignment;
use super::sub_board::SubBoard;
use super::value_path::RootNames;
use crate::interpreter::ast::{BindingMode, Function, Type};
use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::frontend::ParsedFile;
use crate::interpreter::{Language, LoadError, LoadErrorKind, compiler, frontend};
use crate::tiler::Problem;

/// The smallest side that a setup is run with. Its other inputs are assumed to be 1, and a board of
/// side 1 has no cell (1, 1).
const MIN_SETUP_SIDE: i64 = 2;

/// A user program, with its recursive function, the roles of the parameters, and its board.
pub struct ProgramModel {
    pub language: Language,
    pub source_text: Rc<str>,
    pub function_name: String,
    pub roles: RoleAssignment,
    /// The source name of each argument that has a role, in declaration order.
    pub parameter_names: Vec<(String, ParameterRole)>,
    /// The names of the variables that the file lacks and that were created for it.
    pub synthesized_variables: Vec<String>,
    /// The line of the program's own first call, if runs start from that call.
    pub first_call_line: Option<usize>,
    /// The same line, if the arguments of that call do not describe a whole board.
    pub overridden_call_line: Option<usize>,
    pub(super) entry_point: EntryPoint,
    pub(super) initialization_plan: InitializationPlan,
    /// The instruction indices of the statements in which a call obtains its tile label.
    pub(in crate::analysis) tile_statements: BTreeSet<u32>,
    /// The indices of the instructions that write to a global or a field during a run.
    pub(in crate::analysis) shared_writes: BTreeSet<u32>,
}

impl ProgramModel {
    /// Creates a model that can prepare runs. The descriptive fields are left empty.
    pub(super) fn new(
        source_text: Rc<str>,
        entry_point: EntryPoint,
        roles: RoleAssignment,
        initialization_plan: InitializationPlan,
    ) -> Self {
        Self {
            language: entry_point.bytecode.language,
            source_text,
            function_name: entry_point.target_function().definition.name.clone(),
            roles,
            parameter_names: Vec::new(),
            synthesized_variables: Vec::new(),
            first_call_line: None,
            overridden_call_line: None,
            entry_point,
            initialization_plan,
            tile_statements: BTreeSet::new(),
            shared_writes: BTreeSet::new(),
        }
    }

    /// Applies this model to `source_text`, a slightly edited version of its program, without any
    /// trials. The result is suitable only for a [`TestHarness`](super::TestHarness).
    ///
    /// Returns `None` if the text does not compile, or lacks the function or the board.
    pub fn with_source_text(&self, source_text: Rc<str>) -> Option<(Self, ParsedFile)> {
        let parsed_file = frontend::parse_file(&source_text, self.language).ok()?;
        let entry_point = self.remap_entry_point(&parsed_file)?;
        let mut plan = self.initialization_plan.clone();
        if let Some(board_location) = &mut plan.board_location {
            let old_names = RootNames::new(self.bytecode(), self.target_function_index());
            let new_names =
                RootNames::new(&entry_point.bytecode, entry_point.target_function_index);
            board_location.path = board_location.path.remap_root(&old_names, &new_names)?;
        }
        let mut model = Self::new(source_text, entry_point, self.roles.clone(), plan);
        model.parameter_names.clone_from(&self.parameter_names);
        Some((model, parsed_file))
    }

    /// Compiles `parsed_file`, and returns the entry point in it that corresponds to this model's.
    fn remap_entry_point(&self, parsed_file: &ParsedFile) -> Option<EntryPoint> {
        let old_target = &self.entry_point.target_function().definition;
        let function_bodies = &parsed_file.unit.function_bodies;
        let body_index = function_bodies
            .iter()
            .position(|(function, _)| has_same_signature(function, old_target))?;
        let call_graph = CallGraph::from_parsed_file(parsed_file, self.language);
        if call_graph.find_reachable_syntax_error(body_index, &parsed_file.syntax_errors).is_some()
        {
            return None;
        }
        let call_offsets = call_graph.find_call_offsets_reaching(body_index);
        // The repair search mutates the expression sites of an edited program.
        let bytecode = compiler::compile_program(
            parsed_file,
            self.language,
            &call_offsets,
            compiler::SiteRecording::Enabled,
        )
        .ok()?;
        let remap_function_index = |old_index: u32| {
            let old_function = &self.bytecode().functions[old_index as usize].definition;
            let mut functions = bytecode.functions.iter();
            let new_index = functions
                .position(|function| has_same_signature(&function.definition, old_function))?;
            Some(new_index as u32)
        };
        let target_function_index = remap_function_index(self.target_function_index())?;
        let fallback_function_index =
            self.entry_point.fallback_function_index.and_then(remap_function_index);
        Some(EntryPoint {
            bytecode: Rc::new(bytecode),
            target_function_index,
            fallback_function_index,
        })
    }

    pub fn bytecode(&self) -> &Rc<Bytecode> {
        &self.entry_point.bytecode
    }

    /// Returns the name and the value of each argument of a correct call on `sub_board`.
    pub fn compute_named_arguments(&self, sub_board: SubBoard) -> Vec<(&str, i64)> {
        let coordinate_base = self.roles.coordinate_base;
        self.parameter_names
            .iter()
            .map(|(name, role)| (name.as_str(), role.compute_value(sub_board, coordinate_base)))
            .collect()
    }

    /// Returns the source text that denotes the board, or `None` if no board was detected.
    pub fn board_name(&self) -> Option<&str> {
        Some(&self.initialization_plan.board_location.as_ref()?.name)
    }

    /// Returns whether the board is a C++ container of which each call receives a copy.
    pub fn is_board_passed_by_value(&self) -> bool {
        self.language == Language::C
            && self.entry_point.target_function().parameters().iter().any(|parameter| {
                Some(&*parameter.name) == self.board_name()
                    && parameter.binding_mode == BindingMode::Value
                    && matches!(parameter.declared_type, Type::Vector(_) | Type::StdArray(..))
            })
    }

    /// Returns the index of the recursive function in the bytecode.
    pub fn target_function_index(&self) -> u32 {
        self.entry_point.target_function_index
    }

    /// Returns the first line of the recursive function.
    pub fn function_line(&self) -> usize {
        self.entry_point.target_function().definition.span.line
    }

    /// Runs the setup for the side of `problem`, or for another side if it rejects that one. The
    /// executed instructions are subtracted from `budget`.
    pub(super) fn initialize_program(
        &self,
        problem: Problem,
        budget: &mut i64,
    ) -> Result<InitializedProgram, LoadError> {
        let size_input = self.initialization_plan.size_input;
        for side in [problem.side().max(MIN_SETUP_SIDE)].into_iter().chain(PROBE_SIDES) {
            let size_override = size_input.map(|input| input.build_override(side));
            if let Some(program) = self.entry_point.initialize_program(size_override, 0, budget) {
                return Ok(program);
            }
        }
        Err(self.entry_point.build_load_error(LoadErrorKind::UnknownParameterRoles))
    }

    /// Runs the setup for `problem` with a full instruction budget of its own.
    pub(super) fn initialize_with_full_budget(
        &self,
        problem: Problem,
    ) -> Result<InitializedProgram, LoadError> {
        let mut budget = INFERENCE_INSTRUCTION_BUDGET;
        self.initialize_program(problem, &mut budget)
    }

    /// Returns the program at step 0 of `problem`. Fails if the setup does, or if the board array
    /// is too small.
    pub fn prepare_run(&self, problem: Problem) -> Result<PreparedRun, LoadError> {
        let program = self.initialize_with_full_budget(problem)?;
        self.initialization_plan.prepare_run(&self.entry_point, program, &self.roles, problem)
    }
}

/// Returns whether two functions have the same name, class and number of parameters.
fn has_same_signature(left: &Function, right: &Function) -> bool {
    left.name == right.name
        && left.class_name == right.class_name
        && left.parameters.len() == right.parameters.len()
}
