//! Runs one version of a program, with or without a mutation.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::compile_errors;
use super::edits::{AstEdit, Mutation};
use super::source_map::SourceMap;
use crate::analysis::inference::{PreparedRun, ProgramModel, TestHarness};
use crate::analysis::oracle::{RunLimit, RunLog};
use crate::interpreter::ast::{Expression, TranslationUnit};
use crate::interpreter::bytecode::{Bytecode, Op};
use crate::interpreter::compiler;
use crate::tiler::Problem;

/// The estimated cost of parsing and compiling one byte of source text, in VM instructions.
const INSTRUCTIONS_PER_PARSED_BYTE: i64 = 60;

/// The estimated cost of compiling one replacement expression, in VM instructions.
const INSTRUCTIONS_PER_PATCHED_SITE: i64 = 1200;

/// One version of a program, which can be run unchanged or with a mutation.
pub struct MutantRunner {
    /// The cost of all work so far, in VM instructions.
    pub instruction_count: i64,
    harness: TestHarness,
    pub(super) unit: TranslationUnit,
    pub(super) source_map: SourceMap,
    /// A copy of the bytecode that is patched in place. It has no other owner between two runs, so
    /// only the first patch clones it.
    patched_bytecode: Option<Rc<Bytecode>>,
    /// The key is the side of the board, and the row and the column of the special square.
    prepared_run_cache: BTreeMap<[i64; 3], CachedRun>,
}

struct CachedRun {
    prepared_run: PreparedRun,
    /// The estimated cost of cloning `prepared_run`, in VM instructions.
    clone_cost: i64,
}

impl MutantRunner {
    /// Creates a runner for `source_text`, with the entry point and parameter roles of
    /// `original_model`. Returns `None` if `source_text` cannot be loaded with them.
    pub fn from_source_text(original_model: &ProgramModel, source_text: Rc<str>) -> Option<Self> {
        let (model, parsed_file) = original_model.with_source_text(source_text.clone())?;
        Some(Self {
            instruction_count: Self::estimate_parse_cost(&source_text),
            source_map: SourceMap::new(source_text, parsed_file.text, model.language),
            harness: TestHarness::new(Rc::new(model)),
            unit: parsed_file.unit,
            patched_bytecode: None,
            prepared_run_cache: BTreeMap::new(),
        })
    }

    pub(super) fn model(&self) -> &ProgramModel {
        &self.harness.model
    }

    /// Returns the estimated cost of loading `source_text`, in VM instructions.
    pub fn estimate_parse_cost(source_text: &str) -> i64 {
        INSTRUCTIONS_PER_PARSED_BYTE * source_text.len() as i64
    }

    /// Returns the number of constructs that a compiler might reject. A repair must not increase
    /// it.
    pub fn count_compile_errors(&self) -> usize {
        compile_errors::count_compile_errors(self.model().bytecode(), &self.unit)
    }

    /// Returns the whole file with `mutation` applied, or `None` if its edits overlap or are inside
    /// a macro expansion.
    pub fn render_mutated_source(&self, mutation: &Mutation) -> Option<String> {
        self.source_map.apply_edits(&mutation.text_edits)
    }

    /// Returns the 1-based line on which each edit of `mutation` starts.
    pub fn find_affected_lines(&self, mutation: &Mutation) -> Vec<usize> {
        let edits = mutation.text_edits.iter();
        edits.map(|edit| self.source_map.find_line_number(edit.range.start)).collect()
    }

    /// Returns a VM that is initialized for `problem`, or `None` if the initialization fails.
    fn prepare_run(&mut self, problem: Problem) -> Option<PreparedRun> {
        let key = [problem.side(), problem.special().row, problem.special().col];
        if !self.prepared_run_cache.contains_key(&key) {
            let result = self.harness.prepare_run(problem);
            self.instruction_count += std::mem::take(&mut self.harness.instruction_count);
            let prepared_run = result.ok()?;
            let clone_cost = TestHarness::estimate_clone_cost(&prepared_run.vm, problem);
            self.prepared_run_cache.insert(key, CachedRun { prepared_run, clone_cost });
        }
        let cached_run = &self.prepared_run_cache[&key];
        self.instruction_count += cached_run.clone_cost;
        Some(cached_run.prepared_run.clone())
    }

    /// Runs the program on `problem`, with any mutation that [`Self::run_with_mutation`] has
    /// applied. Returns `None` if the initialization fails.
    pub fn run_problem(&mut self, problem: Problem, limit: RunLimit) -> Option<RunLog> {
        let mut prepared_run = self.prepare_run(problem)?;
        if let Some(patched_bytecode) = &self.patched_bytecode {
            prepared_run.vm.load_patched_bytecode(patched_bytecode.clone());
        }
        let run_log = RunLog::record(prepared_run, &self.harness.model, problem, limit);
        self.instruction_count += run_log.instruction_count;
        Some(run_log)
    }

    /// Calls `run_trial` with a runner for the program that `mutation` produces, and returns its
    /// result. Returns `None` if that program cannot be compiled.
    pub fn run_with_mutation<T>(
        &mut self,
        mutation: &Mutation,
        run_trial: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if mutation.ast_edits.is_empty() {
            self.run_with_text_edits(mutation, run_trial)
        } else {
            self.run_with_ast_edits(&mutation.ast_edits, run_trial)
        }
    }

    /// Parses the file with `mutation` applied, and calls `run_trial` with a new runner for it.
    fn run_with_text_edits<T>(
        &mut self,
        mutation: &Mutation,
        run_trial: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let source_text = self.render_mutated_source(mutation)?;
        // Parsing is charged here, so that it counts even if it fails.
        self.instruction_count += Self::estimate_parse_cost(&source_text);
        let mut mutant_runner = Self::from_source_text(self.model(), source_text.into())?;
        mutant_runner.instruction_count = 0;
        let result = run_trial(&mut mutant_runner);
        self.instruction_count += mutant_runner.instruction_count;
        result
    }

    /// Calls `run_trial` while each site of `ast_edits` jumps to its edited expression.
    fn run_with_ast_edits<T>(
        &mut self,
        ast_edits: &[AstEdit],
        run_trial: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let original_bytecode = self.model().bytecode().clone();
        let sites = &original_bytecode.expression_sites;
        let mut replacements: BTreeMap<usize, Expression> = BTreeMap::new();
        for edit in ast_edits {
            let replacement = replacements
                .entry(edit.site_index)
                .or_insert_with(|| sites[edit.site_index].expression.clone());
            edit.apply_to(replacement)?;
        }
        self.instruction_count += INSTRUCTIONS_PER_PATCHED_SITE * replacements.len() as i64;
        let compile_patch = |bytecode: &mut Bytecode, site_index: usize| {
            let jump = Op::Jump(bytecode.ops.len() as u32);
            let site = &sites[site_index];
            compiler::compile_replacement_expression(bytecode, site, &replacements[&site_index])
                .then_some(jump)
        };
        let site_indices: Vec<usize> = replacements.keys().copied().collect();
        self.run_with_patched_sites(&site_indices, compile_patch, run_trial)
    }

    /// Calls `run_trial` while the first instruction of each of `site_indices` is replaced, and
    /// then restores the bytecode.
    ///
    /// `compile_patch` returns the new instruction for a site, and may append to the bytecode. If
    /// it returns `None`, so does this function.
    pub(super) fn run_with_patched_sites<T>(
        &mut self,
        site_indices: &[usize],
        compile_patch: impl Fn(&mut Bytecode, usize) -> Option<Op>,
        run_trial: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let original_bytecode = self.model().bytecode().clone();
        let get_first_op_index = |site_index: usize| {
            original_bytecode.expression_sites[site_index].op_range.start as usize
        };

        let bytecode =
            Rc::make_mut(self.patched_bytecode.get_or_insert_with(|| original_bytecode.clone()));
        let mut is_patched = true;
        for &site_index in site_indices {
            let Some(op) = compile_patch(bytecode, site_index) else {
                is_patched = false;
                break;
            };
            bytecode.ops[get_first_op_index(site_index)] = op;
        }
        let result = if is_patched { run_trial(self) } else { None };

        let bytecode = Rc::make_mut(self.patched_bytecode.as_mut()?);
        for &site_index in site_indices {
            let op_index = get_first_op_index(site_index);
            bytecode.ops[op_index] = original_bytecode.ops[op_index];
        }
        bytecode.ops.truncate(original_bytecode.ops.len());
        bytecode.origins.truncate(original_bytecode.origins.len());
        bytecode.constants.truncate(original_bytecode.constants.len());
        bytecode.regions.truncate(original_bytecode.regions.len());
        result
    }
}
