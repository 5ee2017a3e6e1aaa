//! Runs one program on many problems, with one run of its setup for each side.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::initialization_plan::PreparedRun;
use super::initialized_program::InitializedProgram;
use super::limits::INFERENCE_INSTRUCTION_BUDGET;
use super::model::ProgramModel;
use crate::analysis::oracle::{RunLimit, RunLog};
use crate::interpreter::{LoadError, Vm};
use crate::tiler::Problem;

/// The fixed cost of preparing a run. Preparation executes no bytecode, so it is charged as the
/// number of instructions that take about as long.
const INSTRUCTIONS_PER_RUN: i64 = 300;

/// The cost of adapting one cell of the board.
const INSTRUCTIONS_PER_CELL: i64 = 16;

/// The cost of cloning one slot of the heap.
const INSTRUCTIONS_PER_HEAP_SLOT: i64 = 2;

/// Prepares and records runs of one model, and accounts for their cost.
pub struct TestHarness {
    pub model: Rc<ProgramModel>,
    /// The total cost of all setups and runs so far, in instructions.
    pub instruction_count: i64,
    /// The initialized program for each side. If the setup reads no size, the only key is `None`.
    initialization_cache: BTreeMap<Option<i64>, InitializedProgram>,
}

impl TestHarness {
    pub fn new(model: Rc<ProgramModel>) -> Self {
        Self { model, instruction_count: 0, initialization_cache: BTreeMap::new() }
    }

    /// Returns the program at step 0 of `problem`, reusing a cached setup if there is one.
    pub fn prepare_run(&mut self, problem: Problem) -> Result<PreparedRun, LoadError> {
        let model = &*self.model;
        let plan = &model.initialization_plan;
        let cache_key = if plan.size_input.is_some() { Some(problem.side()) } else { None };
        if !self.initialization_cache.contains_key(&cache_key) {
            let mut budget = INFERENCE_INSTRUCTION_BUDGET;
            let result = model.initialize_program(problem, &mut budget);
            self.instruction_count += INFERENCE_INSTRUCTION_BUDGET - budget;
            self.initialization_cache.insert(cache_key, result?);
        }
        let program = &self.initialization_cache[&cache_key];
        self.instruction_count += Self::estimate_clone_cost(&program.vm, problem);
        plan.prepare_run(&model.entry_point, program.clone(), &model.roles, problem)
    }

    /// Returns the cost of cloning `vm` and adapting it to `problem`, in instructions.
    pub fn estimate_clone_cost(vm: &Vm, problem: Problem) -> i64 {
        INSTRUCTIONS_PER_RUN
            + INSTRUCTIONS_PER_CELL * problem.cell_count() as i64
            + INSTRUCTIONS_PER_HEAP_SLOT * vm.heap().slot_count() as i64
    }

    /// Runs the program on `problem` until it ends or reaches `run_limit`, and returns the log.
    pub fn run_problem(
        &mut self,
        problem: Problem,
        run_limit: RunLimit,
    ) -> Result<RunLog, LoadError> {
        let run_log = RunLog::record(self.prepare_run(problem)?, &self.model, problem, run_limit);
        self.instruction_count += run_log.instruction_count;
        Ok(run_log)
    }
}
