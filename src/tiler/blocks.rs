//! Generates the final board four rows at a time, without storing it.
//!
//! A 4 × 4 sub-board has five tiles and one special square, and their layout depends only on the
//! position of the special square. Sixteen patterns therefore describe every board.

use super::{Args, Cell, LabelScheme, Problem, Program, Quadrant, RecursionNode, Run};

const BLOCK_SIDE: i64 = 4;

/// The index of the special square's label in [`BoardBlock::labels`], after the five tile labels.
const SPECIAL_LABEL_INDEX: u8 = 5;

/// One 4 × 4 sub-board.
pub struct BoardBlock<'a> {
    /// The labels of its five tiles, then the label of its special square. The special square of
    /// the whole board has label 0.
    pub labels: [u64; 6],
    /// An index into `labels` for each cell, in row-major order.
    pub pattern: &'a [u8; 16],
}

/// Computes the [`BoardBlock`]s of a final board on demand.
pub struct BlockGenerator {
    root: RecursionNode,
    program: Program,
    label_scheme: LabelScheme,
    /// The pattern of a block, indexed by the row-major index of its special square.
    patterns: [[u8; 16]; 16],
}

impl BlockGenerator {
    /// Creates a generator for `problem`, whose side must be at least 4.
    pub fn new(problem: Problem, program: &Program, label_scheme: LabelScheme) -> Self {
        Self {
            root: RecursionNode::new_root(problem, program),
            program: *program,
            label_scheme,
            patterns: std::array::from_fn(|index| build_pattern(program, get_block_cell(index))),
        }
    }

    /// Calls `visit` with each block of the rows `top_row..top_row + 4`, from left to right.
    pub fn visit_block_row(&self, top_row: i64, visit: &mut impl FnMut(BoardBlock)) {
        self.visit_subtree(&self.root, 0, top_row, visit);
    }

    /// Visits the blocks at `top_row` inside `node`, whose special square has `special_label`.
    fn visit_subtree(
        &self,
        node: &RecursionNode,
        special_label: u64,
        top_row: i64,
        visit: &mut impl FnMut(BoardBlock),
    ) {
        let args = node.args;
        let center_label = self.label_scheme.compute_label(node.tile, args);
        if args.size == BLOCK_SIDE {
            let labels = [
                center_label,
                self.compute_child_label(node, 0),
                self.compute_child_label(node, 1),
                self.compute_child_label(node, 2),
                self.compute_child_label(node, 3),
                special_label,
            ];
            visit(BoardBlock { labels, pattern: self.get_pattern(args) });
            return;
        }
        let is_bottom = top_row >= args.tr + args.half_size();
        for is_right in [false, true] {
            let quadrant = Quadrant::from_halves(is_bottom, is_right);
            let child = node.compute_child(&self.program, quadrant);
            let child_special_label =
                if quadrant == args.special_quadrant() { special_label } else { center_label };
            self.visit_subtree(&child, child_special_label, top_row, visit);
        }
    }

    /// Returns the label of the tile in the quadrant at `slot` of the 4 × 4 call `node`.
    #[inline]
    fn compute_child_label(&self, node: &RecursionNode, slot: u8) -> u64 {
        let tile = node.tile + 1 + u64::from(slot);
        // Fast path: the default scheme does not need the child's arguments.
        if self.label_scheme == LabelScheme::Number {
            return tile;
        }
        let child_args = node.args.compute_child_args(self.program.order.get_quadrant(slot));
        self.label_scheme.compute_label(tile, child_args)
    }

    /// Returns the pattern of the 4 × 4 call `args`.
    #[inline]
    fn get_pattern(&self, args: Args) -> &[u8; 16] {
        let row = args.dr.rem_euclid(BLOCK_SIDE);
        let col = args.dc.rem_euclid(BLOCK_SIDE);
        &self.patterns[(row * BLOCK_SIDE + col) as usize]
    }
}

/// Returns the cell of a block that has the row-major `index`.
fn get_block_cell(index: usize) -> Cell {
    Cell::new(index as i64 / BLOCK_SIDE, index as i64 % BLOCK_SIDE)
}

/// Returns the pattern that `program` produces on a block with its special square at `special`.
fn build_pattern(program: &Program, special: Cell) -> [u8; 16] {
    let problem = Problem::new(BLOCK_SIDE, special.row, special.col).expect("a cell of the block");
    // Tiles are numbered from 0 so that a tile number is an index into the labels.
    let run = Run::new_without_bugs(problem, &Program { first: 0, ..*program });
    std::array::from_fn(|index| match run.iter_writes(get_block_cell(index)).next() {
        Some(write) => write.tile as u8,
        None => SPECIAL_LABEL_INDEX,
    })
}
