//! Drives the inference: tries each recursive function and each entry point until one has a model.

use std::rc::Rc;

use super::call_graph::{CallGraph, find_first_syntax_error};
use super::entry_point::EntryPoint;
use super::exponent_usage::has_exponent_argument;
use super::initialization_plan::SizeEncoding;
use super::limits::{INFERENCE_INSTRUCTION_BUDGET, TRIAL_FUEL};
use super::model::ProgramModel;
use super::probes::{PROBE_PROBLEMS, get_large_probe, get_small_probe};
use super::search::{RoleSearchResult, infer_roles};
use super::search_space::RoleSearchSpace;
use super::statement_classifier::{find_shared_writes, find_tile_statements};
use crate::interpreter::ast::Expression;
use crate::interpreter::bytecode::Bytecode;
use crate::interpreter::limits::MAX_SOURCE_BYTES;
use crate::interpreter::{Language, LoadError, LoadErrorKind, Vm, compiler, frontend};

/// The most recursive functions that are tried. Each costs a compilation and a role search.
const MAX_CANDIDATE_FUNCTIONS: usize = 4;

/// The most callers of one recursive function that are tried as fallback entry points.
const MAX_FALLBACK_ENTRY_POINTS: usize = 6;

impl ProgramModel {
    /// Infers the model of `source_text`. `entry_call` is the source text of a first call that
    /// replaces the program's own.
    ///
    /// If no function has a model, the error is that of the most likely function.
    pub async fn infer(
        source_text: Rc<str>,
        language: Language,
        entry_call: Option<&str>,
    ) -> Result<Self, LoadError> {
        if source_text.len() > MAX_SOURCE_BYTES {
            return Err(
                LoadErrorKind::FileTooLarge { byte_count: source_text.len() }.into_file_error()
            );
        }
        let parsed_file = frontend::parse_file(&source_text, language)?;
        let syntax_errors = &parsed_file.syntax_errors;
        let call_graph = CallGraph::from_parsed_file(&parsed_file, language);
        let call_override = match entry_call {
            Some(call_text) => Some(parse_call_override(call_text, &source_text, language)?),
            None => None,
        };

        let mut budget = INFERENCE_INSTRUCTION_BUDGET;
        let mut first_error: Option<LoadError> = None;
        let body_indices = call_graph.rank_candidate_functions(entry_call.unwrap_or_default());
        for body_index in body_indices.into_iter().take(MAX_CANDIDATE_FUNCTIONS) {
            if let Some(error) = call_graph.find_reachable_syntax_error(body_index, syntax_errors) {
                return Err(first_error.unwrap_or(error));
            }
            let call_offsets = call_graph.find_call_offsets_reaching(body_index);
            let bytecode = compiler::compile_program(
                &parsed_file,
                language,
                &call_offsets,
                compiler::SiteRecording::Disabled,
            )?;
            for entry_point in collect_entry_points(&Rc::new(bytecode), &call_graph, body_index) {
                let Some(search_space) =
                    RoleSearchSpace::new(&entry_point, call_override.clone(), &mut budget)
                else {
                    continue;
                };
                match infer_roles(&search_space, &mut budget).await {
                    Ok(result) => {
                        return Self::from_search_result(source_text, entry_point, result);
                    }
                    Err(error) => first_error.get_or_insert(error),
                };
                // The program reaches the function by itself, so a fallback would never be called.
                if entry_point.fallback_function_index.is_none() {
                    break;
                }
            }
        }

        let default_kind = match entry_call {
            Some(_) => LoadErrorKind::InvalidEntryCall,
            None => LoadErrorKind::NoRecursion,
        };
        // A syntax error is more specific than an error without a line.
        let error = match first_error {
            Some(error) if error.line > 0 || syntax_errors.is_empty() => Some(error),
            _ => find_first_syntax_error(syntax_errors.iter()),
        };
        Err(error.unwrap_or(default_kind.into_file_error()))
    }

    /// Builds the model for `result`, and fills its descriptive fields from further probe runs.
    fn from_search_result(
        source_text: Rc<str>,
        entry_point: EntryPoint,
        result: RoleSearchResult,
    ) -> Result<Self, LoadError> {
        let RoleSearchResult { mut roles, initialization_plan } = result;
        roles.parameter_roles.sort_by_key(|&(path, _)| path);
        let mut model = Self::new(source_text, entry_point, roles, initialization_plan);
        let program = model.initialize_with_full_budget(get_small_probe())?;
        for &(path, role) in &model.roles.parameter_roles {
            model.parameter_names.push((path.format_name(&program.vm), role));
        }
        model.synthesized_variables = program.synthesized_variables;
        model.locate_first_call(&program.vm);
        model.initialization_plan.has_input_sized_board = model.is_board_input_sized(&program.vm);
        model.classify_statements();
        Ok(model)
    }

    /// Sets `first_call_line` and `overridden_call_line` from `vm`, which is at the first call.
    fn locate_first_call(&mut self, vm: &Vm) {
        let plan = &self.initialization_plan;
        if !self.entry_point.has_first_call_in_source() || plan.call_override.is_some() {
            return;
        }
        let Some(caller_index) = vm.setup_frame_count().checked_sub(1) else { return };
        self.first_call_line = Some(vm.bytecode().op_span(vm.frame_op_index(caller_index)).line);
        let passes_exponent_as_side =
            plan.size_input.is_some_and(|input| input.encoding == SizeEncoding::Side)
                && has_exponent_argument(vm, caller_index);
        if plan.is_first_call_overridden || passes_exponent_as_side {
            self.overridden_call_line = self.first_call_line;
        }
    }

    /// Returns whether the board is allocated for the side that the program covers. It is not if a
    /// larger size input gives as many rows as in `small_probe_vm`.
    fn is_board_input_sized(&self, small_probe_vm: &Vm) -> bool {
        let plan = &self.initialization_plan;
        if plan.size_input.is_none() {
            return true;
        }
        let Ok(large_program) = self.initialize_with_full_budget(get_large_probe()) else {
            return true;
        };
        let count_rows = |vm: &Vm| plan.board_location.as_ref()?.count_rows(vm);
        count_rows(&large_program.vm) != count_rows(small_probe_vm)
    }

    /// Sets `shared_writes` and `tile_statements` from a run on the largest probe that fits.
    fn classify_statements(&mut self) {
        let mut problems = PROBE_PROBLEMS.iter().rev();
        let Some(mut run) = problems.find_map(|&problem| self.prepare_run(problem).ok()) else {
            return;
        };
        run.vm.set_fuel(TRIAL_FUEL);
        self.shared_writes = find_shared_writes(run.vm.clone());
        self.tile_statements = find_tile_statements(run.vm, self.target_function_index());
    }
}

fn parse_call_override(
    call_text: &str,
    source_text: &str,
    language: Language,
) -> Result<Rc<Expression>, LoadError> {
    let (expression, _) = frontend::parse_expression(call_text, source_text, language)
        .map_err(|_| LoadErrorKind::InvalidEntryCall.into_file_error())?;
    Ok(Rc::new(expression))
}

/// Returns the entry points for the function `target_body_index` of `call_graph`, in the order to
/// try them: the program's own, then each caller, then a direct call.
fn collect_entry_points(
    bytecode: &Rc<Bytecode>,
    call_graph: &CallGraph<'_>,
    target_body_index: usize,
) -> Vec<EntryPoint> {
    let find_function_index = |body_index: usize| {
        let definition = call_graph.get_function(body_index);
        let mut functions = bytecode.functions.iter();
        let index = functions.position(|function| Rc::ptr_eq(&function.definition, definition))?;
        Some(index as u32)
    };
    let Some(target_function_index) = find_function_index(target_body_index) else {
        return Vec::new();
    };
    // A closure cannot be called from outside its scope, and `main` is always tried anyway.
    let is_valid_fallback = |&function_index: &u32| {
        let function = &bytecode.functions[function_index as usize];
        function.captures.is_empty() && bytecode.resolve_symbol(function.name) != "main"
    };
    // The outermost caller comes first, because it performs the most setup.
    let caller_indices = call_graph
        .find_transitive_callers(target_body_index)
        .into_iter()
        .rev()
        .filter_map(find_function_index)
        .filter(is_valid_fallback)
        .take(MAX_FALLBACK_ENTRY_POINTS);

    let build_entry_point = |fallback_function_index| EntryPoint {
        bytecode: bytecode.clone(),
        target_function_index,
        fallback_function_index,
    };
    let mut entry_points = vec![build_entry_point(None)];
    entry_points.extend(caller_indices.map(|caller_index| build_entry_point(Some(caller_index))));
    if is_valid_fallback(&target_function_index) {
        entry_points.push(build_entry_point(Some(target_function_index)));
    }
    entry_points
}
