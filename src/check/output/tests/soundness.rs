//! A printed board passes only if the program has covered every cell but the special square with
//! L-shaped tiles.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::support::{build_grid, format_with_spaces};
use crate::check::output::parser::parse_board;
use crate::check::tiling::verify_tiling;
use crate::tiler::tests::{build_seeded_config, generate_problems};
use crate::tiler::{Args, Cell, Problem, Quadrant};

/// An error in a call. `index` selects one of its three marks or four recursive calls.
#[derive(Clone, Copy, Debug)]
enum InjectedBugKind {
    MissingCall { index: usize },
    MissingMark { index: usize },
    MissingTile,
    ShiftedMark { index: usize, row_offset: i64, column_offset: i64 },
    ShiftedSpecial { index: usize, row_offset: i64, column_offset: i64 },
}

/// A bug in one branch of a program that marks the three cells of each L-shaped tile together.
#[derive(Clone, Copy, Debug)]
struct InjectedBug {
    /// The bug affects the calls whose special square is in the quadrant with this index.
    quadrant_index: usize,
    /// The size of the calls that it affects, or `None` for all sizes.
    size: Option<i64>,
    kind: InjectedBugKind,
}

/// The last write to a cell.
#[derive(Debug)]
struct SimulatedWrite {
    label: u64,
    call_args: Args,
}

#[derive(Debug)]
struct SimulatedProgram {
    bugs: Vec<InjectedBug>,
    tile_counter: u64,
    /// Whether a call places its tile after its recursive calls.
    is_post_order: bool,
    is_counting_single_cells: bool,
    board: BTreeMap<Cell, SimulatedWrite>,
}

impl InjectedBug {
    fn affects_call(self, args: Args) -> bool {
        self.quadrant_index == args.special_quadrant() as usize
            && self.size.is_none_or(|size| size == args.size)
    }

    /// Changes the `marks` and recursive `calls` of one call. `None` is a step that is omitted.
    fn apply_to(self, marks: &mut [Option<Cell>; 3], calls: &mut [Option<Args>; 4]) {
        match self.kind {
            InjectedBugKind::MissingCall { index } => calls[index] = None,
            InjectedBugKind::MissingMark { index } => marks[index] = None,
            InjectedBugKind::MissingTile => *marks = [None; 3],
            InjectedBugKind::ShiftedMark { index, row_offset, column_offset } => {
                if let Some(cell) = &mut marks[index] {
                    *cell = cell.offset_by(row_offset, column_offset);
                }
            }
            InjectedBugKind::ShiftedSpecial { index, row_offset, column_offset } => {
                if let Some(call) = &mut calls[index] {
                    call.dr += row_offset;
                    call.dc += column_offset;
                }
            }
        }
    }
}

impl SimulatedProgram {
    fn cover_board(&mut self, args: Args) {
        if args.size == 1 {
            self.tile_counter += u64::from(self.is_counting_single_cells);
            return;
        }
        let mut marks = args.tile_cells().map(Some);
        let mut calls = Quadrant::ALL.map(|quadrant| Some(args.compute_child_args(quadrant)));
        for bug in self.bugs.iter().filter(|bug| bug.affects_call(args)) {
            bug.apply_to(&mut marks, &mut calls);
        }
        if !self.is_post_order {
            self.place_tile(marks, args);
        }
        for call in calls.into_iter().flatten() {
            self.cover_board(call);
        }
        if self.is_post_order {
            self.place_tile(marks, args);
        }
    }

    /// Writes the next tile number to `marks`, on behalf of the call with `call_args`.
    fn place_tile(&mut self, marks: [Option<Cell>; 3], call_args: Args) {
        for cell in marks.into_iter().flatten() {
            self.board.insert(cell, SimulatedWrite { label: self.tile_counter, call_args });
        }
        self.tile_counter += 1;
    }

    /// Returns whether every cell but `special` is written, and the cells of each call form an
    /// L-shaped tile.
    fn has_valid_tiling(&self, side: i64, special: Cell) -> bool {
        let mut cells_by_call: HashMap<Args, Vec<Cell>> = HashMap::new();
        for cell in Cell::iter_board(side).filter(|&cell| cell != special) {
            let Some(write) = self.board.get(&cell) else { return false };
            cells_by_call.entry(write.call_args).or_default().push(cell);
        }
        cells_by_call.values().all(|cells| cells[..].try_into().is_ok_and(Cell::is_l_shape))
    }

    fn has_solved(&self, problem: Problem) -> bool {
        self.has_valid_tiling(problem.side(), problem.special())
            && !self.board.contains_key(&problem.special())
    }
}

fn generate_bugs() -> impl Strategy<Value = Vec<InjectedBug>> {
    let kinds = prop_oneof![
        (0..4usize).prop_map(|index| InjectedBugKind::MissingCall { index }),
        (0..3usize).prop_map(|index| InjectedBugKind::MissingMark { index }),
        Just(InjectedBugKind::MissingTile),
        (0..3usize, -1..=1i64, -1..=1i64).prop_map(|(index, row_offset, column_offset)| {
            InjectedBugKind::ShiftedMark { index, row_offset, column_offset }
        }),
        (0..4usize, -1..=1i64, -1..=1i64).prop_map(|(index, row_offset, column_offset)| {
            InjectedBugKind::ShiftedSpecial { index, row_offset, column_offset }
        }),
    ];
    let sizes = prop::sample::select(vec![None, None, Some(2), Some(4), Some(8)]);
    let bugs = (0..4usize, sizes, kinds).prop_map(|(quadrant_index, size, kind)| InjectedBug {
        quadrant_index,
        size,
        kind,
    });
    prop::collection::vec(bugs, 0..3)
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 5000, ..build_seeded_config(20_000) })]

    #[test]
    fn verifier_passes_only_valid_tilings(
        problem in generate_problems(1..=3),
        bugs in generate_bugs(),
        tile_counter in 1..=2u64,
        is_post_order: bool,
        is_counting_single_cells: bool,
        special_text in "0|-1|X",
    ) {
        let side = problem.side();
        let special = problem.special();
        let mut program = SimulatedProgram {
            bugs,
            tile_counter,
            is_post_order,
            is_counting_single_cells,
            board: BTreeMap::new(),
        };
        program.cover_board(problem.root_args());
        // A post-order program that omits only the root's tile prints the same board as a correct
        // one that counts from 0.
        let root_cells = problem.root_args().tile_cells();
        let has_root_tile = root_cells.iter().any(|cell| program.board.contains_key(cell));
        prop_assume!(!is_post_order || has_root_tile);

        let grid = build_grid(side, |cell| match program.board.get(&cell) {
            Some(write) => write.label.to_string(),
            None if cell == special => special_text.clone(),
            None => "0".to_owned(),
        });
        let output = format_with_spaces(&grid);
        let Ok(parsed_board) = parse_board(&output, None) else { panic!("{output}") };
        for expected_special in [None, Some(special)] {
            let report = verify_tiling(&parsed_board.board, expected_special);
            if report.verdict().is_pass() {
                let reported_special = report.special.unwrap_or(special);
                prop_assert!(program.has_valid_tiling(side, reported_special), "\n{}", output);
            } else {
                prop_assert!(!program.has_solved(problem), "\n{}", output);
            }
        }
    }
}

proptest! {
    #![proptest_config(build_seeded_config(3_000))]

    #[test]
    fn passing_verdict_requires_every_printed_cell_covered(
        problem in generate_problems(2..=4),
        bugs in generate_bugs(),
        is_post_order: bool,
        fill_text in "99|255|1000|-1|\\.| |None|XX|空白|待定",
        special_text in "0|-1|#| |Gap|特殊",
        label_prefix in "|T|骨牌",
        field_width in prop::sample::select(&[0_usize, 6, 8][..]),
        separator in " |\t|,",
        trims_lines: bool,
    ) {
        let side = problem.side();
        let mut program = SimulatedProgram {
            bugs,
            tile_counter: 1,
            is_post_order,
            is_counting_single_cells: false,
            board: BTreeMap::new(),
        };
        program.cover_board(problem.root_args());
        let grid = build_grid(side, |cell| match program.board.get(&cell) {
            Some(write) => format!("{label_prefix}{}", write.label),
            None if cell == problem.special() => special_text.clone(),
            None => fill_text.clone(),
        });
        let mut output = String::new();
        for row in grid {
            let line: String =
                row.iter().map(|text| format!("{text:>field_width$}{separator}")).collect();
            output += if trims_lines { line.trim_end() } else { &line };
            output.push('\n');
        }

        let report = parse_board(&output, None).map(|parsed| verify_tiling(&parsed.board, None));
        if let Ok(report) = report && report.verdict().is_pass() {
            let has_tiled =
                report.side == side && program.has_valid_tiling(side, report.special.unwrap());
            // Without its trailing blanks, a single quadrant is the same text as a smaller board.
            let word_count =
                output.split([' ', '\t', ',', '\n']).filter(|word| !word.is_empty()).count();
            let is_smaller_board =
                trims_lines && report.side < side && word_count as i64 <= report.side.pow(2);
            prop_assert!(has_tiled || is_smaller_board, "\n{}", output);
        } else {
            prop_assert!(!program.has_solved(problem), "\n{}", output);
        }
    }
}
