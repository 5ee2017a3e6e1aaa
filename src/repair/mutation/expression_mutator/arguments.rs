//! Mutations of several arguments of a call, or of both indexes of a cell.

use super::mutator::ExpressionMutator;
use crate::repair::mutation::costs;
use crate::repair::mutation::edits::TextEdit;
use crate::repair::mutation::hint::MutationKind;
use crate::repair::mutation::ingredients::{Ingredient, collect_coordinates};

/// Later arguments are not reordered, because the number of mutations grows quadratically.
const MAX_PERMUTED_ARGUMENTS: usize = 8;

impl ExpressionMutator<'_> {
    /// Adds the mutations that reorder arguments, or replace two adjacent arguments with a pair
    /// from elsewhere in the function.
    pub fn mutate_arguments(&mut self) {
        let mut arguments = collect_coordinates(self.expression, self.source_map);
        arguments.truncate(MAX_PERMUTED_ARGUMENTS);
        for last_index in 1..arguments.len() {
            for first_index in 0..last_index {
                self.reorder_arguments(&arguments, first_index, last_index);
            }
            self.replace_coordinate_pair(&arguments, last_index - 1);
        }
    }

    /// Adds the permutations of `arguments` whose outermost changes are at `first_index` and
    /// `last_index`: a swap, a rotation in each direction, and a swap of two pairs.
    fn reorder_arguments(
        &mut self,
        arguments: &[Ingredient],
        first_index: usize,
        last_index: usize,
    ) {
        self.add_permutation(arguments, costs::SWAP_ARGUMENTS, |order| {
            order.swap(first_index, last_index);
        });
        if first_index + 1 < last_index {
            self.add_permutation(arguments, costs::ROTATE_ARGUMENTS, |order| {
                order[first_index..=last_index].rotate_left(1);
            });
            self.add_permutation(arguments, costs::ROTATE_ARGUMENTS, |order| {
                order[first_index..=last_index].rotate_right(1);
            });
        }
        if first_index + 2 < last_index {
            self.add_permutation(arguments, costs::SWAP_ARGUMENT_PAIRS, |order| {
                order.swap(first_index, last_index - 1);
                order.swap(first_index + 1, last_index);
            });
        }
    }

    /// Adds a mutation that reorders `arguments` as `permute` reorders their indices.
    fn add_permutation(
        &mut self,
        arguments: &[Ingredient],
        cost: u32,
        permute: impl Fn(&mut [usize]),
    ) {
        let mut permutation: Vec<usize> = (0..arguments.len()).collect();
        permute(&mut permutation);
        let mut replacements = Vec::new();
        for (new_index, &old_index) in permutation.iter().enumerate() {
            if new_index != old_index {
                replacements.push((new_index, &arguments[old_index]));
            }
        }
        self.replace_arguments(&replacements, MutationKind::ArgumentOrder, cost);
        if let Some(mutation) = self.mutations.last_mut() {
            mutation.argument_permutation = permutation;
        }
    }

    /// Replaces the argument at `row_index` and the next with each pair that differs in both.
    fn replace_coordinate_pair(&mut self, arguments: &[Ingredient], row_index: usize) {
        let column_index = row_index + 1;
        for [row, column] in &self.ingredients.coordinate_pairs {
            if row.text != arguments[row_index].text && column.text != arguments[column_index].text
            {
                self.replace_arguments(
                    &[(row_index, row), (column_index, column)],
                    MutationKind::CoordinatePair,
                    costs::REPLACE_COORDINATE_PAIR,
                );
            }
        }
    }

    /// Adds one mutation that makes all `replacements`, each an argument index and its new value.
    fn replace_arguments(
        &mut self,
        replacements: &[(usize, &Ingredient)],
        kind: MutationKind,
        cost: u32,
    ) {
        let mut mutated_expression = self.expression.clone();
        let mut arguments = mutated_expression.coordinates_mut();
        let mut edits = Vec::new();
        for &(index, ingredient) in replacements {
            let span = arguments[index].unwrap_singleton_sequence().span;
            edits.push(TextEdit::replace_span(span, &ingredient.text));
            *arguments[index] = ingredient.expression.clone();
        }
        self.add_mutation(mutated_expression.kind, kind, cost, edits);
    }
}
