//! Mutations that make the same change at several sites.
//!
//! If a bug is repeated on several lines, often no run improves until all of them are fixed.

use std::collections::{BTreeMap, BTreeSet};

use super::context::MutationContext;
use super::costs;
use super::edits::{AstEdit, Mutation, TextEdit};
use super::hint::MutationKind;
use super::source_map::SourceMap;
use crate::interpreter::ast::ExpressionKind;

/// Mutations with equal keys are merged.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MutationGroupKey {
    /// The result of [`compute_change_key`].
    change: Vec<String>,
    /// The result of [`compute_context_key`], or `None` for the group that includes all contexts.
    syntactic_context: Option<String>,
}

/// Returns a merged mutation for each change that occurs more than once in `single_mutations`: one
/// for each syntactic context and, if the change is small, one for all contexts together.
pub(super) fn generate_multi_site_mutations(
    context: &MutationContext,
    single_mutations: &[Mutation],
) -> Vec<Mutation> {
    let mut groups: BTreeMap<MutationGroupKey, Vec<usize>> = BTreeMap::new();
    for (mutation_index, mutation) in single_mutations.iter().enumerate() {
        let [ast_edit] = &mutation.ast_edits[..] else { continue };
        if !is_repeatable(mutation.hint.kind) {
            continue;
        }
        let change = compute_change_key(context.source_map, mutation, ast_edit);
        if mutation.cost <= costs::MAX_SMALL_MUTATION {
            let key = MutationGroupKey { change: change.clone(), syntactic_context: None };
            groups.entry(key).or_default().push(mutation_index);
        }
        let syntactic_context = Some(compute_context_key(context, ast_edit));
        let key = MutationGroupKey { change, syntactic_context };
        groups.entry(key).or_default().push(mutation_index);
    }
    let distinct_groups: BTreeSet<Vec<usize>> =
        groups.into_values().filter(|group| group.len() > 1).collect();
    distinct_groups.iter().map(|group| merge_group(single_mutations, group)).collect()
}

/// Returns whether a mutation of `kind` may be repeated. The others copy code that is specific to
/// one quadrant.
fn is_repeatable(kind: MutationKind) -> bool {
    !matches!(
        kind,
        MutationKind::MissingCall
            | MutationKind::MissingMark
            | MutationKind::Arguments
            | MutationKind::CoordinatePair
    )
}

/// Returns a key for the change that `mutation` makes, regardless of its position and of spaces.
/// `ast_edit` is its only AST edit.
fn compute_change_key(
    source_map: &SourceMap,
    mutation: &Mutation,
    ast_edit: &AstEdit,
) -> Vec<String> {
    if !mutation.argument_permutation.is_empty() {
        let callee_name = ast_edit.replacement.callee_name();
        return vec![format!("{callee_name:?} {:?}", mutation.argument_permutation)];
    }
    let describe_edit = |edit: &TextEdit| {
        // An insertion replaces nothing, so it is identified by the expression that it extends.
        let old_text = if edit.range.is_empty() {
            &mutation.hint.faulty_code
        } else {
            &source_map.expanded_text[edit.range.clone()]
        };
        format!("{old_text} -> {}", edit.text).replace(' ', "")
    };
    mutation.text_edits.iter().map(describe_edit).collect()
}

/// Returns a key for the syntactic context of the subexpression that `ast_edit` replaces: which
/// argument of which function it is, whether it is a row or a column index, or its sibling operand.
fn compute_context_key(context: &MutationContext, ast_edit: &AstEdit) -> String {
    let source_map = context.source_map;
    let mut root = context.bytecode.expression_sites[ast_edit.site_index].expression.clone();
    let mut parent = &mut root;
    let mut key = String::new();
    for &child_index in ast_edit.path.iter().rev() {
        key = match &parent.kind {
            ExpressionKind::Sequence(_) => key,
            ExpressionKind::Binary(operator, left, right) if operator.is_comparison() => {
                let sibling = if child_index == 0 { right } else { left };
                format!("? {}", source_map.get_original_snippet(sibling.span))
            }
            ExpressionKind::Binary(operator, left, _) => {
                format!("{} {operator:?} {child_index}", source_map.get_original_snippet(left.span))
            }
            ExpressionKind::Index(base, _) => {
                let is_column_index = matches!(base.kind, ExpressionKind::Index(..));
                format!("[{is_column_index}]")
            }
            kind => {
                let discriminant = std::mem::discriminant(kind);
                format!("{discriminant:?} {:?} {child_index}", parent.callee_name())
            }
        };
        parent = parent.child_mut(child_index).expect("the path was built from this expression");
    }
    key
}

/// Merges the elements of `single_mutations` at the indices in `group`, which is not empty.
fn merge_group(single_mutations: &[Mutation], group: &[usize]) -> Mutation {
    let first_mutation = &single_mutations[group[0]];
    let size_penalty = group.len() as u32 / costs::SITES_PER_COST_UNIT;
    let mut merged_mutation = Mutation {
        hint: first_mutation.hint.clone(),
        cost: first_mutation.cost + costs::MULTI_SITE_PENALTY + size_penalty,
        text_edits: Vec::new(),
        ast_edits: Vec::new(),
        argument_permutation: Vec::new(),
    };
    for &mutation_index in group {
        let mutation = &single_mutations[mutation_index];
        merged_mutation.text_edits.extend_from_slice(&mutation.text_edits);
        merged_mutation.ast_edits.extend_from_slice(&mutation.ast_edits);
    }
    merged_mutation
}
