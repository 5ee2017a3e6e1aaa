//! Selecting mutations at random, and applying them to a correct program.

use std::collections::BTreeSet;

use super::mutations::{Mutation, MutationKind, TextEdit};

pub struct Mutant {
    pub source: String,
    /// The 1-based numbers of the changed lines of `source`, and of the lines next to deleted ones.
    pub changed_lines: BTreeSet<usize>,
    /// One line of text for each edit.
    pub description: String,
}

/// Returns `source` with `mutation_count` of `mutations` applied, no two of them on the same line.
pub fn generate_mutant(
    source: &str,
    mutations: &[Mutation],
    mutation_count: usize,
    rng: &mut fastrand::Rng,
) -> Mutant {
    // The kind is selected first, so that kinds with many sites do not dominate.
    let kinds: BTreeSet<MutationKind> = mutations.iter().map(|mutation| mutation.kind).collect();
    let weighted_kinds: Vec<MutationKind> =
        kinds.into_iter().flat_map(|kind| vec![kind; kind.weight()]).collect();
    let mut selected_mutations = Vec::new();
    let mut used_lines = BTreeSet::new();
    while selected_mutations.len() < mutation_count {
        let kind = *rng.choice(&weighted_kinds).unwrap();
        let candidates: Vec<&Mutation> =
            mutations.iter().filter(|mutation| mutation.kind == kind).collect();
        let mutation = rng.choice(candidates).unwrap();
        let lines = list_affected_lines(mutation, source);
        if lines.is_disjoint(&used_lines) {
            used_lines.extend(lines);
            selected_mutations.push(mutation);
        }
    }
    apply_mutations(source, &selected_mutations)
}

/// Returns the 1-based number of the line of `source` that contains the byte `offset`.
fn get_line_number(source: &str, offset: usize) -> usize {
    source[..offset].matches('\n').count() + 1
}

/// Returns the numbers of the lines of `source` that `mutation` edits.
fn list_affected_lines(mutation: &Mutation, source: &str) -> BTreeSet<usize> {
    let mut lines = BTreeSet::new();
    for TextEdit { range, .. } in &mutation.edits {
        let end_offset = range.start + source[range.clone()].trim_end().len();
        lines.extend(get_line_number(source, range.start)..=get_line_number(source, end_offset));
    }
    lines
}

fn apply_mutations(original_source: &str, mutations: &[&Mutation]) -> Mutant {
    let mut edits: Vec<(MutationKind, &TextEdit)> = Vec::new();
    for mutation in mutations {
        edits.extend(mutation.edits.iter().map(|edit| (mutation.kind, edit)));
    }
    edits.sort_by_key(|(_, edit)| (edit.range.start, edit.range.end));

    let mut source = String::new();
    let mut copied_length = 0;
    let mut new_offsets = Vec::new();
    for (_, edit) in &edits {
        source += &original_source[copied_length..edit.range.start];
        new_offsets.push(source.len());
        source += &edit.new_text;
        copied_length = edit.range.end;
    }
    source += &original_source[copied_length..];

    let mut changed_lines = BTreeSet::new();
    let mut description = String::new();
    for ((kind, TextEdit { range, new_text }), offset) in edits.into_iter().zip(new_offsets) {
        let old_text = &original_source[range.clone()];
        let line = get_line_number(&source, offset);
        let is_line_deletion = old_text.ends_with('\n');
        if is_line_deletion {
            let previous_code_end = source[..offset].trim_end().len();
            let next_code_start = source.len() - source[offset..].trim_start().len();
            changed_lines.insert(get_line_number(&source, previous_code_end));
            changed_lines.insert(get_line_number(&source, next_code_start));
        } else {
            changed_lines
                .extend(line..=get_line_number(&source, offset + new_text.trim_end().len()));
        }
        description += &format!("line {line}, {kind:?}: replaced {old_text:?} by {new_text:?}\n");
    }
    Mutant { source, changed_lines, description }
}
