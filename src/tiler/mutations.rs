//! Small mutations of one line of the program.

use super::{
    CoordinateExpression, CoordinateVariable, MarkStatement, ProgramEdit, QuadrantTest, Relation,
};

/// Returns the mutations of `line`. The result may include `line` itself and duplicates.
pub(super) fn generate_line_mutations(line: ProgramEdit) -> Vec<ProgramEdit> {
    let mut mutations: Vec<ProgramEdit> = Vec::new();
    match line {
        ProgramEdit::Test(quadrant, test) => {
            for relation in Relation::ORDERINGS {
                let row_mutation = QuadrantTest { row_relation: relation, ..test };
                let column_mutation = QuadrantTest { column_relation: relation, ..test };
                mutations.push(ProgramEdit::Test(quadrant, row_mutation));
                mutations.push(ProgramEdit::Test(quadrant, column_mutation));
            }
        }
        ProgramEdit::Mark(quadrant, Some(mark)) => {
            for coordinates in generate_coordinate_mutations(mark.coordinates) {
                let moved_mark = MarkStatement { coordinates, ..mark };
                mutations.push(ProgramEdit::Mark(quadrant, Some(moved_mark)));
            }
            mutations.push(ProgramEdit::Mark(quadrant, None));
            let counter_mark = MarkStatement { has_shared_counter: true, ..mark };
            mutations.push(ProgramEdit::Mark(quadrant, Some(counter_mark)));
        }
        ProgramEdit::Call(quadrant, branch, [tr, tc, dr, dc]) => {
            for [tr, tc] in generate_coordinate_mutations([tr, tc]) {
                mutations.push(ProgramEdit::Call(quadrant, branch, [tr, tc, dr, dc]));
            }
            for [dr, dc] in generate_coordinate_mutations([dr, dc]) {
                mutations.push(ProgramEdit::Call(quadrant, branch, [tr, tc, dr, dc]));
            }
        }
        ProgramEdit::BaseCase(_) | ProgramEdit::Mark(_, None) => {}
    }
    mutations
}

/// Returns the pairs that change only `row`, only `col`, or both in the same way.
fn generate_coordinate_mutations(
    [row, col]: [CoordinateExpression; 2],
) -> Vec<[CoordinateExpression; 2]> {
    let candidates = list_coordinate_expressions();
    let mut mutations: Vec<[CoordinateExpression; 2]> = Vec::new();
    for &new_row in &candidates {
        for &new_col in &candidates {
            if new_row == row || new_col == col || is_same_change([row, col], [new_row, new_col]) {
                mutations.push([new_row, new_col]);
            }
        }
    }
    mutations
}

/// Returns every coordinate that a mutation can produce: an argument, with or without `+s`, and
/// with an offset of at most 1. The order determines how bugs rank in the catalog.
fn list_coordinate_expressions() -> Vec<CoordinateExpression> {
    let mut expressions: Vec<CoordinateExpression> = Vec::new();
    for base in CoordinateVariable::ALL {
        let edge = CoordinateExpression::from_variable(base);
        let center = CoordinateExpression::plus_half_size(base);
        expressions.extend([
            CoordinateExpression { offset: -1, ..edge },
            center,
            CoordinateExpression { offset: 1, ..edge },
            CoordinateExpression { offset: -1, ..center },
            edge,
            CoordinateExpression { offset: 1, ..center },
        ]);
    }
    expressions
}

/// Returns whether each term either changes in the same way in `row` and `col`, or becomes equal
/// in `new_row` and `new_col`.
fn is_same_change(
    [row, col]: [CoordinateExpression; 2],
    [new_row, new_col]: [CoordinateExpression; 2],
) -> bool {
    let bases_match = classify_substitution(row.base, new_row.base)
        == classify_substitution(col.base, new_col.base);
    let row_keeps_half_size = new_row.has_half_size == row.has_half_size;
    let col_keeps_half_size = new_col.has_half_size == col.has_half_size;
    let half_sizes_match = row_keeps_half_size == col_keeps_half_size
        || new_row.has_half_size == new_col.has_half_size;
    let offsets_match = new_row.offset - row.offset == new_col.offset - col.offset
        || new_row.offset == new_col.offset;
    bases_match && half_sizes_match && offsets_match
}

/// How one coordinate variable differs from another that replaces it.
#[derive(PartialEq)]
struct VariableSubstitution {
    /// Whether `tr` or `tc` is exchanged with `dr` or `dc`.
    swaps_origin_and_special: bool,
    /// Whether a row is exchanged with a column.
    swaps_axis: bool,
}

fn classify_substitution(
    original: CoordinateVariable,
    replacement: CoordinateVariable,
) -> VariableSubstitution {
    use CoordinateVariable::{Dc, Dr, Tc};
    VariableSubstitution {
        swaps_origin_and_special: matches!(original, Dr | Dc) != matches!(replacement, Dr | Dc),
        swaps_axis: matches!(original, Tc | Dc) != matches!(replacement, Tc | Dc),
    }
}
