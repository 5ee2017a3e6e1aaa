//! Detects a fill value: the label with which the program initialised its board.
//!
//! Cells that still have it can form L-shaped tiles, so only the other labels show that it is not a
//! tile.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use super::convention::LabelConvention;
use super::labels::TILE_CELL_COUNT;
use super::numbering;
use super::regions::find_regions;
use crate::tiler::{Cell, Problem, Program, Quadrant, RecursionNode};

/// A board of this side has five tiles: too few to distinguish a labelling pattern from chance.
pub const FIVE_TILE_SIDE: i64 = 4;

/// Shapes, colours and cycles use labels in a range of this size, in any combination.
pub const SHAPE_COUNT: u32 = 4;

/// The highest label of a single tile: a counter from 2 that four calls of size 1 have incremented.
const MAX_FIRST_LABEL: i32 = 6;

/// The first label of a counter that starts at 10, so that all labels have two digits.
const TWO_DIGIT_FIRST_LABELS: [i32; 2] = [10, 11];

/// The tile number of the symbol `.`.
const DOT_LABEL: i32 = '.' as i32;

/// Two tiles may have one number by mistake, so a fill value must cover the cells of three.
const MIN_FILL_CELL_COUNT: usize = 3 * TILE_CELL_COUNT;

/// An outlier's gap is at least this multiple of the step between the other labels, or more than
/// this multiple of their range.
const OUTLIER_GAP_FACTOR: i64 = 2;

/// The ratios between the sides and between the areas of a call and its recursive calls.
const SUB_BOARD_RATIOS: [i64; 2] = [2, 4];

/// The number of cells with each label.
type LabelCounts = BTreeMap<i32, usize>;

/// A label that is much further from the others than they are from each other.
struct LabelOutlier {
    label: i32,
    is_highest: bool,
    /// The difference between most successive other labels, if there is such a majority.
    step: Option<i64>,
}

/// A combination of a tile's orientation and label.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ShapeLabel {
    /// The quadrant that the tile leaves uncovered.
    shape: Quadrant,
    label: i32,
}

/// Counts the cells of `board` other than `excluded_cell` by label. A label that is on one cell
/// only marks the special square, and is omitted.
fn count_cells_by_label(board: &Board, excluded_cell: Option<Cell>) -> LabelCounts {
    let mut label_counts = LabelCounts::new();
    for cell in Cell::iter_board(board.side).filter(|&cell| Some(cell) != excluded_cell) {
        if let Some(label) = board.get_tile_number(cell) {
            *label_counts.entry(label).or_default() += 1;
        }
    }
    label_counts.retain(|_, count| *count > 1);
    label_counts
}

/// Returns the labels that are on more than one tile. The special square may add a cell to a tile.
fn list_repeated_labels(label_counts: &LabelCounts) -> Vec<i32> {
    label_counts.keys().copied().filter(|label| label_counts[label] > TILE_CELL_COUNT + 1).collect()
}

/// Returns a label of `board` that is certainly a fill value.
pub fn find_fill_label(board: &Board) -> Option<i32> {
    if !board.is_printed() {
        return None;
    }
    let label_counts = count_cells_by_label(board, None);
    let repeated_labels = list_repeated_labels(&label_counts);
    // Five tiles that are labelled by shape can have a single repeated label too.
    if let [label] = repeated_labels[..]
        && label_counts[&label] >= MIN_FILL_CELL_COUNT
        && label_counts.len() > 1
        && board.side > FIVE_TILE_SIDE
    {
        return Some(label);
    }
    let outlier = find_outlier(board, &label_counts)?;
    let others_are_unique = repeated_labels.iter().all(|&label| label == outlier.label);
    let others_are_from_counter = match outlier.step {
        Some(step) => step == 1 || others_are_unique,
        None => label_counts.len() == 2 && others_are_unique,
    };
    if outlier.is_highest && others_are_from_counter { Some(outlier.label) } else { None }
}

/// Returns whether the sorted `labels` grow like the sides or the areas of nested calls.
fn is_geometric(labels: &[i64]) -> bool {
    SUB_BOARD_RATIOS
        .iter()
        .any(|ratio| labels.array_windows().all(|[previous, next]| *next == ratio * previous))
}

/// Returns the highest or else the lowest numeric label in `label_counts`, if it is an outlier.
fn find_outlier(board: &Board, label_counts: &LabelCounts) -> Option<LabelOutlier> {
    let numeric_labels = label_counts.keys().filter(|&&label| board.is_numeric(label));
    let labels: Vec<i64> = numeric_labels.map(|&label| label.into()).collect();
    let lowest_label = *labels.first()?;
    let highest_label = *labels.last()?;
    if highest_label - lowest_label < i64::from(SHAPE_COUNT) || is_geometric(&labels) {
        return None;
    }
    let gaps: Vec<i64> = labels.array_windows().map(|[previous, next]| next - previous).collect();
    for (label, (&gap, other_gaps)) in
        [(highest_label, gaps.split_last()?), (lowest_label, gaps.split_first()?)]
    {
        let step = find_majority(other_gaps);
        let is_widest = other_gaps.iter().all(|&other_gap| other_gap < gap);
        let skips_step = step.is_some_and(|step| gap >= OUTLIER_GAP_FACTOR * step);
        let exceeds_range = gap > OUTLIER_GAP_FACTOR * other_gaps.iter().sum::<i64>();
        if is_widest && (skips_step || exceeds_range) {
            return Some(LabelOutlier {
                label: label as i32,
                is_highest: label == highest_label,
                step,
            });
        }
    }
    None
}

/// Returns the value that more than half of `values` have.
fn find_majority(values: &[i64]) -> Option<i64> {
    let mut sorted_values = values.to_vec();
    sorted_values.sort_unstable();
    let median = *sorted_values.get(sorted_values.len() / 2)?;
    let median_count = sorted_values.iter().filter(|&&value| value == median).count();
    if median_count > sorted_values.len() / 2 { Some(median) } else { None }
}

/// Returns a label that may be a fill value, on a `board` that can be partitioned into L-shaped
/// tiles around the special square of `problem`. `convention` is the one that was inferred, if any.
pub fn find_ambiguous_label(
    board: &Board,
    problem: Problem,
    convention: Option<LabelConvention>,
) -> Option<i32> {
    if !board.is_printed() {
        return None;
    }
    let special = problem.special();
    if board.side == 2 {
        let label = board.get_tile_number(problem.root_args().tile_cells()[0])?;
        let is_first_label = label <= MAX_FIRST_LABEL || TWO_DIGIT_FIRST_LABELS.contains(&label);
        return if is_first_label { None } else { Some(label) };
    }
    if let Some(label) = board.get_tile_number(special)
        && !board.is_numeric(label)
    {
        return Some(label);
    }
    if convention.is_some_and(|convention| excludes_fill_value(convention, board, special)) {
        return None;
    }
    let label_counts = count_cells_by_label(board, Some(special));
    let shape_labels = list_shape_labels(board, problem);
    let has_label_per_shape = is_one_to_one(&shape_labels);
    if let Some(outlier) = find_outlier(board, &label_counts) {
        // Any four numbers can denote the shapes, but one with more digits may be a fill value.
        let has_equal_width =
            |label: &i32| label.checked_ilog10() == outlier.label.checked_ilog10();
        if !has_label_per_shape || !label_counts.keys().all(has_equal_width) {
            return Some(outlier.label);
        }
    }
    if convention == Some(LabelConvention::ByDepth) {
        return find_ambiguous_depth_label(&label_counts);
    }
    // `.` is the usual fill value, and five tiles cannot show that it is a label.
    if board.side == FIVE_TILE_SIDE
        && label_counts.contains_key(&DOT_LABEL)
        && !board.is_numeric(DOT_LABEL)
    {
        return Some(DOT_LABEL);
    }
    if has_label_per_shape {
        return None;
    }
    if !has_number_per_tile(board, problem, &label_counts)
        && let Some(label) = find_label_without_shape(&shape_labels)
    {
        return Some(label);
    }
    if let [label] = list_repeated_labels(&label_counts)[..]
        && (board.side > FIVE_TILE_SIDE || convention.is_none())
    {
        return Some(label);
    }
    if convention.is_some() {
        return None;
    }
    find_irregular_label(board, problem, &label_counts)
}

/// Returns whether `convention` determines every label of `board`, so that none is a fill value.
fn excludes_fill_value(convention: LabelConvention, board: &Board, special: Cell) -> bool {
    match convention {
        LabelConvention::Numbered { .. } | LabelConvention::RowMajorOrder => true,
        LabelConvention::Shape { is_built_in } | LabelConvention::Color { is_built_in } => {
            is_built_in
        }
        LabelConvention::Cycling { .. } if convention.is_built_in_cycle() => true,
        // A cycle that includes 0, or the special square's label, may include the fill value.
        LabelConvention::Cycling { min_label, .. } => {
            min_label > 0 && board.find_background_label(special).is_none()
        }
        _ => false,
    }
}

/// Returns the most frequent label in `label_counts`, unless the labels are depths, sides or areas.
fn find_ambiguous_depth_label(label_counts: &LabelCounts) -> Option<i32> {
    let labels: Vec<i64> = label_counts.keys().map(|&label| label.into()).collect();
    let is_consecutive = labels.array_windows().all(|[previous, next]| *next == previous + 1);
    if is_consecutive || is_geometric(&labels) {
        return None;
    }
    label_counts.keys().copied().max_by_key(|label| label_counts[label])
}

/// Returns whether `label_counts` has as many labels as `problem` has tiles, and all are numeric.
fn has_number_per_tile(board: &Board, problem: Problem, label_counts: &LabelCounts) -> bool {
    label_counts.len() as u64 == problem.tiles()
        && label_counts.keys().all(|&label| board.is_numeric(label))
}

/// Returns a label that may be a fill value on a board with no convention: that of the largest
/// region if it has several tiles, or else the only label that is out of call order.
fn find_irregular_label(
    board: &Board,
    problem: Problem,
    label_counts: &LabelCounts,
) -> Option<i32> {
    let regions = find_regions(board, Some(problem.special()));
    let largest_region = regions.into_iter().max_by_key(Vec::len)?;
    if largest_region.len() > TILE_CELL_COUNT {
        return board.get_tile_number(largest_region[0]);
    }
    let lowest_label = *label_counts.keys().next()?;
    let highest_label = *label_counts.keys().next_back()?;
    // Consecutive numbers in another order cannot include a fill value.
    let is_consecutive = highest_label.abs_diff(lowest_label) as usize == label_counts.len() - 1;
    if is_consecutive && has_number_per_tile(board, problem, label_counts) {
        return None;
    }
    numbering::find_only_misnumbered_label(board, problem, lowest_label)
}

/// Returns whether the shapes and labels of the algorithm's tiles correspond one to one.
pub fn is_labeled_by_shape(board: &Board, problem: Problem) -> bool {
    is_one_to_one(&list_shape_labels(board, problem))
}

/// Returns each combination of a shape and a label that occurs among the algorithm's tiles.
fn list_shape_labels(board: &Board, problem: Problem) -> BTreeSet<ShapeLabel> {
    let nodes =
        RecursionNode::new_root(problem, &Program::TEXTBOOK).iter_tile_nodes(&Program::TEXTBOOK);
    let to_shape_label = |node: RecursionNode| {
        let label = board.get_tile_number(node.args.tile_cells()[0])?;
        Some(ShapeLabel { shape: node.args.special_quadrant(), label })
    };
    nodes.filter_map(to_shape_label).collect()
}

fn is_one_to_one(shape_labels: &BTreeSet<ShapeLabel>) -> bool {
    let shapes: BTreeSet<Quadrant> = shape_labels.iter().map(|pair| pair.shape).collect();
    let labels: BTreeSet<i32> = shape_labels.iter().map(|pair| pair.label).collect();
    shapes.len() == shape_labels.len() && labels.len() == shape_labels.len()
}

/// Returns the label without which at least three shapes correspond one to one to labels.
fn find_label_without_shape(shape_labels: &BTreeSet<ShapeLabel>) -> Option<i32> {
    /// Each shape can occur with its own label and with the fill value.
    const MAX_COMBINATION_COUNT: usize = 2 * Quadrant::ALL.len();
    const MIN_LABELED_SHAPE_COUNT: usize = Quadrant::ALL.len() - 1;

    if shape_labels.len() > MAX_COMBINATION_COUNT {
        return None;
    }
    shape_labels.iter().map(|pair| pair.label).rfind(|&candidate| {
        let mut remaining_pairs = shape_labels.clone();
        remaining_pairs.retain(|pair| pair.label != candidate);
        remaining_pairs.len() >= MIN_LABELED_SHAPE_COUNT && is_one_to_one(&remaining_pairs)
    })
}
