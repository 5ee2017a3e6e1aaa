//! Builds and formats the boards that the tests check.

use crate::check::output::check_output;
use crate::check::{CheckOptions, CheckReport};
use crate::job;
use crate::tiler::{Args, Cell, LabelScheme, Problem, Program, Quadrant, RecursionNode, Run};

/// The printed text of each cell, by row.
pub type LabelGrid = Vec<Vec<String>>;

/// Returns the grid of `side` with the text that `format_cell` returns for each cell.
pub fn build_grid(side: i64, format_cell: impl Fn(Cell) -> String) -> LabelGrid {
    (0..side).map(|row| (0..side).map(|col| format_cell(Cell::new(row, col))).collect()).collect()
}

/// Returns the final board of `run`, labelled by `scheme`, with `unwritten_text` in each unwritten cell.
pub fn build_final_grid(run: &Run, scheme: LabelScheme, unwritten_text: &str) -> LabelGrid {
    build_grid(run.problem.side(), |cell| match run.find_last_write(cell, u64::MAX) {
        Some(write) => scheme.compute_label(write.tile, write.call_args).to_string(),
        None => unwritten_text.to_owned(),
    })
}

/// Returns the textbook's run on a board of `side` whose special square is at `row` and `col`.
pub fn build_textbook_run(side: i64, row: i64, col: i64) -> Run {
    Run::new_without_bugs(Problem::new(side, row, col).unwrap(), &Program::TEXTBOOK)
}

/// Returns the final board of [`build_textbook_run`], with 0 in the special square.
pub fn build_example_grid(side: i64, row: i64, col: i64) -> LabelGrid {
    build_final_grid(&build_textbook_run(side, row, col), LabelScheme::Number, "0")
}

/// Returns `grid` with `format_label` applied to the number in each cell.
pub fn relabel_grid(grid: &LabelGrid, format_label: impl Fn(u64) -> String) -> LabelGrid {
    let relabel_row =
        |row: &Vec<String>| row.iter().map(|text| format_label(text.parse().unwrap())).collect();
    grid.iter().map(relabel_row).collect()
}

/// Concatenates the cells of `grid`, each passed through `format_cell`, with `row_end` after each row.
pub fn format_rows(
    grid: &LabelGrid,
    format_cell: impl Fn(&str) -> String,
    row_end: &str,
) -> String {
    grid.iter()
        .map(|row| row.iter().map(|text| format_cell(text)).collect::<String>() + row_end)
        .collect()
}

pub fn format_with_spaces(grid: &LabelGrid) -> String {
    format_rows(grid, |text| format!("{text} "), "\n")
}

/// Returns the arguments of each call of `run` that places a tile, in call order.
pub fn list_tile_calls(run: &Run) -> Vec<Args> {
    let root = RecursionNode::new_root(run.problem, &run.program);
    root.iter_tile_nodes(&run.program).map(|node| node.args).collect()
}

/// Returns a line for each tile of `run`, with its 1-based corner and its shape, as in Luogu P1228.
/// `shape_numbers` is indexed by the quadrant that the tile leaves uncovered.
pub fn list_corner_lines(run: &Run, shape_numbers: [u8; 4]) -> Vec<String> {
    let format_line = |args: Args| {
        let quadrant_index = args.special_quadrant() as usize;
        let corner = args.get_center_cell(Quadrant::ALL[3 - quadrant_index]);
        format!("{} {} {}\n", corner.row + 1, corner.col + 1, shape_numbers[quadrant_index])
    };
    list_tile_calls(run).into_iter().map(format_line).collect()
}

/// Checks `text` with the expected `special` square. Panics if it cannot be parsed.
pub fn check_text(text: &str, special: Option<Cell>) -> CheckReport {
    let options = CheckOptions { special, ..CheckOptions::default() };
    job::run_to_completion(check_output(text, &options))
        .unwrap_or_else(|error| panic!("{error:?}\n{text}"))
}
