//! Selects the sites to mutate, and calls the mutation generators.
//!
//! The order of the mutations is significant: the search uses it to break ties.

use std::collections::BTreeMap;

use super::context::MutationContext;
use super::edits::Mutation;
use super::ingredients::IngredientPool;
use super::runner::MutantRunner;
use super::{
    control_flow, counters, initialization, language_pitfalls, multi_site, site_mutations,
    variables,
};
use crate::analysis::oracle::{RunLimit, RunLog};
use crate::interpreter::bytecode::{Bytecode, Op};
use crate::tiler::Problem;

/// The estimated cost of generating one mutation, in VM instructions.
const INSTRUCTIONS_PER_MUTATION: i64 = 300;

/// A longer expression has too many mutations to try.
const MAX_SITE_BYTES: usize = 400;

/// These two limits bound the work for a file that is much larger than a typical solution.
const MAX_SITES: usize = 400;
const MAX_EXPRESSION_MUTATIONS: usize = 30_000;

impl MutantRunner {
    /// Returns the indices of the mutable sites that a run on `problem` executes.
    ///
    /// A site is executed if replacing it with a `throw` changes the run.
    pub fn find_executed_sites(&mut self, problem: Problem, limit: RunLimit) -> Vec<usize> {
        let Some(original_run) = self.run_problem(problem, limit) else { return Vec::new() };
        let mut site_indices =
            collect_mutable_sites(self.model().bytecode(), &original_run.called_functions);
        site_indices.retain(|&site_index| {
            let patched_run = self.run_with_patched_sites(
                &[site_index],
                |_, _| Some(Op::Throw),
                |runner| runner.run_problem(problem, limit),
            );
            patched_run.is_some_and(|patched_run| {
                patched_run.instruction_count != original_run.instruction_count
                    || patched_run.crash != original_run.crash
            })
        });
        site_indices
    }

    fn build_mutation_context(&self, executed_sites: &[usize]) -> MutationContext<'_> {
        MutationContext::new(self.model(), &self.source_map, executed_sites)
    }

    /// Returns the mutations of the expressions at `site_indices`. They run without reparsing.
    pub fn generate_expression_mutations(&self, site_indices: &[usize]) -> Vec<Mutation> {
        let context = self.build_mutation_context(site_indices);
        let mut pools_by_function: BTreeMap<u32, IngredientPool> = BTreeMap::new();
        let mut mutations = Vec::new();
        for &site_index in site_indices {
            let function_index = context.bytecode.expression_sites[site_index].function_index;
            let ingredients = pools_by_function
                .entry(function_index)
                .or_insert_with(|| IngredientPool::from_function(&context, function_index));
            let mut new_mutations =
                site_mutations::generate_site_mutations(&context, site_index, ingredients);
            new_mutations.retain(|mutation| self.has_valid_ranges(mutation));
            mutations.append(&mut new_mutations);
            if mutations.len() >= MAX_EXPRESSION_MUTATIONS {
                mutations.truncate(MAX_EXPRESSION_MUTATIONS);
                break;
            }
        }
        mutations
    }

    /// Returns whether each edit of `mutation` has a valid range. The two comparisons of Python's
    /// `a < b < c` have no separate spans, so an edit between them does not.
    fn has_valid_ranges(&self, mutation: &Mutation) -> bool {
        let expanded_text = &self.source_map.expanded_text;
        mutation.text_edits.iter().all(|edit| expanded_text.get(edit.range.clone()).is_some())
    }

    /// Returns the mutations that make the same change at several sites, of which at least one is
    /// in `executed_sites`.
    pub fn generate_multi_site_mutations(&mut self, executed_sites: &[usize]) -> Vec<Mutation> {
        let bytecode = self.model().bytecode();
        let function_indices: Vec<u32> = executed_sites
            .iter()
            .map(|&site_index| bytecode.expression_sites[site_index].function_index)
            .collect();
        let site_indices = collect_mutable_sites(bytecode, &function_indices);
        let single_mutations = self.generate_expression_mutations(&site_indices);
        self.instruction_count += INSTRUCTIONS_PER_MUTATION * single_mutations.len() as i64;

        let context = self.build_mutation_context(executed_sites);
        let mut mutations = multi_site::generate_multi_site_mutations(&context, &single_mutations);
        mutations.retain(|mutation| {
            mutation.ast_edits.iter().any(|edit| executed_sites.contains(&edit.site_index))
        });
        mutations
    }

    /// Returns the mutations of the statements and variables of the functions that contain
    /// `executed_sites`. Some are generated only if `failed_run` shows their symptom.
    pub fn generate_statement_mutations(
        &self,
        executed_sites: &[usize],
        failed_run: &RunLog,
    ) -> Vec<Mutation> {
        let context = self.build_mutation_context(executed_sites);
        let mut mutations = control_flow::generate_mutations(&context, failed_run);
        mutations.extend(counters::generate_mutations(&context, failed_run));
        mutations.extend(variables::mutate_variable_scopes(&context));
        mutations.extend(variables::add_global_declarations(&context, &self.unit));
        mutations.extend(language_pitfalls::generate_mutations(&context, &self.unit));
        mutations.extend(variables::remove_global_declarations(&context));
        mutations.extend(variables::toggle_reference_parameters(&context));
        mutations.extend(initialization::mutate_table_entries(&context));
        mutations.extend(language_pitfalls::use_floor_division(&context, failed_run));
        mutations.extend(initialization::copy_aliased_rows(&context, failed_run));
        mutations
    }
}

/// Returns the indices of the sites in `function_indices` that are short enough to be mutated.
fn collect_mutable_sites(bytecode: &Bytecode, function_indices: &[u32]) -> Vec<usize> {
    let is_mutable = |&site_index: &usize| {
        let site = &bytecode.expression_sites[site_index];
        let span = site.expression.span;
        span.end.saturating_sub(span.start) <= MAX_SITE_BYTES
            && function_indices.contains(&site.function_index)
    };
    (0..bytecode.expression_sites.len()).filter(is_mutable).take(MAX_SITES).collect()
}
