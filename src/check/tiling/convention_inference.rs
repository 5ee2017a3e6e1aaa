//! Compares a board with the divide-and-conquer tiling, and infers its label convention.

use std::collections::{HashMap, HashSet};

use super::board::Board;
use super::convention::LabelConvention;
use crate::tiler::{Cell, LabelScheme, Problem, Program, QuadrantOrder, RecursionNode};

/// A wider range of labels is not classified as colours.
const MAX_COLOR_COUNT: u64 = 8;

/// Whether any two adjacent tiles have the same label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AdjacentLabels {
    Distinct,
    Shared,
}

/// Returns whether `predicate` holds for each call that places a tile, visited in `order`.
/// The calls' tile numbers start at 0.
fn all_tiles_satisfy(
    problem: Problem,
    order: QuadrantOrder,
    predicate: impl FnMut(RecursionNode) -> bool,
) -> bool {
    let program = Program { order, first: 0, ..Program::TEXTBOOK };
    RecursionNode::new_root(problem, &program).iter_tile_nodes(&program).all(predicate)
}

/// Returns whether the three cells of each of the algorithm's tiles have one label on `board`.
pub fn has_every_tile(board: &Board, problem: Problem) -> bool {
    all_tiles_satisfy(problem, QuadrantOrder::TEXTBOOK, |node| {
        let [first_label, second_label, third_label] =
            node.args.tile_cells().map(|cell| board.get_tile_number(cell));
        first_label.is_some() && first_label == second_label && first_label == third_label
    })
}

/// Returns the convention of `board`, for which [`has_every_tile`] must hold, or `None` if its
/// labels follow none of those that are tested here.
pub fn infer_convention(
    board: &Board,
    problem: Problem,
    adjacent_labels: AdjacentLabels,
) -> Option<LabelConvention> {
    let labeling = TileLabeling::new(board, problem)?;
    let counter_convention = labeling.find_counter_convention();
    if let Some(convention) = counter_convention
        && (matches!(convention, LabelConvention::Numbered { .. })
            || convention.is_built_in_cycle())
    {
        return Some(convention);
    }
    let range_size = labeling.range_size();
    let has_repeated_labels = range_size < problem.tiles();
    if labeling.matches_scheme(LabelScheme::Color) {
        Some(LabelConvention::Color { is_built_in: true })
    } else if labeling.matches_scheme(LabelScheme::Shape) {
        Some(LabelConvention::Shape { is_built_in: true })
    } else if counter_convention.is_some() {
        counter_convention
    } else if has_repeated_labels
        && labeling.is_determined_by(|node| node.args.special_quadrant() as u64)
    {
        Some(LabelConvention::Shape { is_built_in: false })
    } else if has_repeated_labels
        && adjacent_labels == AdjacentLabels::Distinct
        && range_size <= MAX_COLOR_COUNT
    {
        Some(LabelConvention::Color { is_built_in: false })
    } else if labeling.has_one_label_per_depth() {
        Some(LabelConvention::ByDepth)
    } else if range_size == problem.tiles() && labeling.is_in_row_major_order() {
        Some(LabelConvention::RowMajorOrder)
    } else {
        None
    }
}

/// Returns the label of each covered cell other than `special`, in row-major order.
fn iter_labels(board: &Board, special: Cell) -> impl Iterator<Item = i32> {
    Cell::iter_board(board.side)
        .filter(move |&cell| cell != special)
        .filter_map(|cell| board.get_tile_number(cell))
}

/// The labels that a board gives to the algorithm's tiles.
struct TileLabeling<'a> {
    board: &'a Board,
    problem: Problem,
    min_label: u64,
    max_label: u64,
}

impl<'a> TileLabeling<'a> {
    /// Returns `None` if `board` has no label, or a negative one, which no convention uses.
    fn new(board: &'a Board, problem: Problem) -> Option<Self> {
        let min_label = u64::try_from(iter_labels(board, problem.special()).min()?).ok()?;
        let max_label = iter_labels(board, problem.special()).max()? as u64;
        Some(Self { board, problem, min_label, max_label })
    }

    fn range_size(&self) -> u64 {
        self.max_label - self.min_label + 1
    }

    /// Returns the label of the tile that the call `node` places.
    fn get_label(&self, node: RecursionNode) -> u64 {
        self.board.get_tile_number(node.args.tile_cells()[0]).unwrap_or(0) as u64
    }

    /// Returns `Numbered` or `Cycling` if the labels come from a counter in some quadrant order.
    fn find_counter_convention(&self) -> Option<LabelConvention> {
        let Self { problem, min_label, max_label, .. } = *self;
        let range_size = self.range_size();
        let first_label = self.get_label(RecursionNode::new_root(problem, &Program::TEXTBOOK));
        let is_consecutive = range_size == problem.tiles() && first_label == min_label;
        // A counter is classified as cycling only if a label repeats.
        if !is_consecutive && range_size >= problem.tiles() {
            return None;
        }
        let order = QuadrantOrder::iter_permutations().find(|&order| {
            all_tiles_satisfy(problem, order, |node| {
                self.get_label(node)
                    == min_label + (first_label - min_label + node.tile) % range_size
            })
        })?;
        if is_consecutive {
            Some(LabelConvention::Numbered { order, first_label })
        } else {
            Some(LabelConvention::Cycling { order, first_label, min_label, max_label })
        }
    }

    /// Returns whether the labels are those of `scheme`, which must not depend on tile numbers.
    fn matches_scheme(&self, scheme: LabelScheme) -> bool {
        all_tiles_satisfy(self.problem, QuadrantOrder::TEXTBOOK, |node| {
            self.get_label(node) == scheme.compute_label(0, node.args)
        })
    }

    /// Returns whether all tiles with the same result of `get_key` have the same label.
    fn is_determined_by(&self, get_key: fn(RecursionNode) -> u64) -> bool {
        let mut labels_by_key: HashMap<u64, u64> = HashMap::new();
        all_tiles_satisfy(self.problem, QuadrantOrder::TEXTBOOK, |node| {
            let label = self.get_label(node);
            *labels_by_key.entry(get_key(node)).or_insert(label) == label
        })
    }

    fn has_one_label_per_depth(&self) -> bool {
        if !self.is_determined_by(|node| node.depth.into()) {
            return false;
        }
        let labels: HashSet<i32> = iter_labels(self.board, self.problem.special()).collect();
        labels.len() == self.problem.side_exponent() as usize
    }

    /// Returns whether each new label, in row-major order, is one more than the highest before it.
    fn is_in_row_major_order(&self) -> bool {
        let mut highest_label = self.min_label as i64 - 1;
        for label in iter_labels(self.board, self.problem.special()).map(i64::from) {
            if label > highest_label + 1 {
                return false;
            }
            highest_label = highest_label.max(label);
        }
        true
    }
}
