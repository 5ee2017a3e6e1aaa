//! Classifies the tile numbers of a correct tiling that no setting of the built-in program reproduces.

use super::board::Board;
use super::convention::LabelConvention;
use crate::check::findings::{LabelGapCause, LabeledCell, NumberingAnomaly};
use crate::tiler::{Args, Cell, Problem, Program, Quadrant, QuadrantOrder, RecursionNode};

/// The number of tiles that are compared to select the closest quadrant order.
const MAX_COMPARED_TILES: usize = 400;

/// The counter's increase over a call of size 2, if its four calls on single cells increment it too.
const LEAF_TILE_COUNTER_INCREASE: i64 = 5;

/// Whether a call takes its tile number before or after its recursive calls.
#[derive(Clone, Copy, PartialEq)]
enum NumberingOrder {
    PreOrder,
    PostOrder,
}

/// A numbering that follows no convention.
pub struct IrregularNumbering {
    pub anomaly: NumberingAnomaly,
    /// The cells of the tiles that `anomaly` refers to.
    pub cells: Vec<Cell>,
}

/// The tile of the call with `args`, and its number on the board.
#[derive(Clone, Copy)]
struct NumberedTile {
    args: Args,
    label: i64,
}

#[derive(Clone, Copy)]
struct MisnumberedTile {
    tile: NumberedTile,
    expected_label: i64,
}

impl NumberedTile {
    fn from_board(board: &Board, args: Args) -> Self {
        Self { args, label: board.get_tile_number(args.tile_cells()[0]).unwrap_or(0).into() }
    }

    fn to_labeled_cell(self, board: &Board) -> LabeledCell {
        let cell = self.args.tile_cells()[0];
        LabeledCell { cell, label: board.format_cell(cell) }
    }
}

impl IrregularNumbering {
    fn new(anomaly: NumberingAnomaly, tiles: &[NumberedTile]) -> Self {
        Self { anomaly, cells: tiles.iter().flat_map(|tile| tile.args.tile_cells()).collect() }
    }
}

/// Returns all tiles in `order`. The quadrants of each call are visited by ascending label.
fn list_tiles(board: &Board, problem: Problem, order: NumberingOrder) -> Vec<NumberedTile> {
    let mut tiles: Vec<NumberedTile> = Vec::new();
    collect_subtree(board, NumberedTile::from_board(board, problem.root_args()), order, &mut tiles);
    tiles
}

/// Appends `root` and the tiles of all calls below it to `tiles`.
fn collect_subtree(
    board: &Board,
    root: NumberedTile,
    order: NumberingOrder,
    tiles: &mut Vec<NumberedTile>,
) {
    if order == NumberingOrder::PreOrder {
        tiles.push(root);
    }
    if root.args.size > 2 {
        let mut children = Quadrant::ALL.map(|quadrant| {
            NumberedTile::from_board(board, root.args.compute_child_args(quadrant))
        });
        children.sort_by_key(|child| child.label);
        for child in children {
            collect_subtree(board, child, order, tiles);
        }
    }
    if order == NumberingOrder::PostOrder {
        tiles.push(root);
    }
}

/// Returns the tiles whose numbers differ from a count from `first_label` in the closest fixed
/// quadrant order.
fn find_misnumbered_tiles(
    board: &Board,
    problem: Problem,
    first_label: i64,
) -> Vec<MisnumberedTile> {
    let compare_tiles = |order: QuadrantOrder, max_tile_count: usize| {
        let program = Program { order, ..Program::TEXTBOOK };
        let nodes = RecursionNode::new_root(problem, &program).iter_tile_nodes(&program);
        let mut misnumbered_tiles: Vec<MisnumberedTile> = Vec::new();
        for (node, expected_label) in nodes.take(max_tile_count).zip(first_label..) {
            let tile = NumberedTile::from_board(board, node.args);
            if tile.label != expected_label {
                misnumbered_tiles.push(MisnumberedTile { tile, expected_label });
            }
        }
        misnumbered_tiles
    };
    let closest_order = QuadrantOrder::iter_permutations()
        .min_by_key(|&order| compare_tiles(order, MAX_COMPARED_TILES).len());
    compare_tiles(closest_order.unwrap_or(QuadrantOrder::TEXTBOOK), usize::MAX)
}

/// Returns the label that all misnumbered tiles have, or `None` if there is no such label.
///
/// `lowest_label` is the first tile's number, or the second's if the first tile is misnumbered.
pub fn find_only_misnumbered_label(
    board: &Board,
    problem: Problem,
    lowest_label: i32,
) -> Option<i32> {
    let lowest_label = i64::from(lowest_label);
    for first_label in [lowest_label, lowest_label - 1] {
        let misnumbered_tiles = find_misnumbered_tiles(board, problem, first_label);
        if let Some(first_mismatch) = misnumbered_tiles.first()
            && misnumbered_tiles
                .iter()
                .all(|misnumbered| misnumbered.tile.label == first_mismatch.tile.label)
        {
            return Some(first_mismatch.tile.label as i32);
        }
    }
    None
}

/// Returns the first two successive `tiles` whose labels are not consecutive.
fn find_gap(tiles: &[NumberedTile]) -> Option<[NumberedTile; 2]> {
    tiles.array_windows().copied().find(|[previous, next]| next.label != previous.label + 1)
}

/// Returns the cause of the gaps in `tiles`, which are in pre-order and have ascending labels.
fn classify_gaps(tiles: &[NumberedTile]) -> LabelGapCause {
    let counts_single_cells = tiles.array_windows().all(|[previous, next]| {
        let expected_increase =
            if previous.args.size == 2 { LEAF_TILE_COUNTER_INCREASE } else { 1 };
        next.label - previous.label == expected_increase
    });
    if counts_single_cells {
        LabelGapCause::IncrementBeforeBaseCase
    } else {
        LabelGapCause::RepeatedIncrement
    }
}

/// Returns the convention of `board`, which has the algorithm's tiles for `problem`, or the first
/// irregularity of its numbers.
pub fn classify_numbering(
    board: &Board,
    problem: Problem,
) -> Result<LabelConvention, IrregularNumbering> {
    let pre_order = list_tiles(board, problem, NumberingOrder::PreOrder);
    let first_label = pre_order.iter().map(|tile| tile.label).min().unwrap_or(0);
    let misnumbered_tiles = find_misnumbered_tiles(board, problem, first_label);
    if let [first_mismatch, second_mismatch] = misnumbered_tiles[..]
        && second_mismatch.tile.label == first_mismatch.expected_label
    {
        let anomaly = NumberingAnomaly::Swapped(
            first_mismatch.tile.to_labeled_cell(board),
            second_mismatch.tile.to_labeled_cell(board),
        );
        return Err(IrregularNumbering::new(anomaly, &[first_mismatch.tile, second_mismatch.tile]));
    }
    let Some(&MisnumberedTile { tile, expected_label }) = misnumbered_tiles.first() else {
        return Ok(LabelConvention::PerCallOrder);
    };
    let Some([previous, next]) = find_gap(&pre_order) else {
        return Ok(LabelConvention::PerCallOrder);
    };
    if find_gap(&list_tiles(board, problem, NumberingOrder::PostOrder)).is_none() {
        return Ok(LabelConvention::PostOrder);
    }
    let mut level_order = pre_order.clone();
    level_order.sort_by_key(|tile| (-tile.args.size, tile.label));
    if find_gap(&level_order).is_none() {
        return Ok(LabelConvention::LevelOrder);
    }
    if pre_order.is_sorted_by(|left, right| left.label < right.label) {
        let anomaly = NumberingAnomaly::Gap {
            previous_label: previous.to_labeled_cell(board).label,
            next: next.to_labeled_cell(board),
            cause: classify_gaps(&pre_order),
        };
        return Err(IrregularNumbering::new(anomaly, &[next]));
    }
    let anomaly = NumberingAnomaly::OutOfOrder {
        tile: tile.to_labeled_cell(board),
        expected: expected_label,
    };
    Err(IrregularNumbering::new(anomaly, &[tile]))
}
