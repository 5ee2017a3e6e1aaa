//! Infers the special square from the program's input, when the board does not identify it.

use crate::check::findings::CheckNote;
use crate::check::options::{CheckOptions, iter_coordinate_bases};
use crate::check::tiling::{Board, CellLabel};
use crate::tiler::Cell;

/// The input consists of a size, a row and a column.
pub const INPUT_NUMBER_COUNT: usize = 3;

/// Characters that join digits into a range, a power or a decimal, such as `0-7` in a prompt.
const NUMBER_JOINERS: &str = "-~^.";

/// One interpretation of the coordinates in the program's input.
pub struct SpecialCandidate {
    /// The square, 0-based.
    pub special: Cell,
    /// The coordinates as they were entered, counted from `coordinate_base`.
    pub entered: Cell,
    pub coordinate_base: i64,
}

/// Returns whether `cell` is uncovered and has a label other than 0, which an unwritten cell may have too.
pub fn has_special_marker(board: &Board, cell: Cell) -> bool {
    board.get_tile_number(cell).is_none() && board.get_label(cell) != Some(CellLabel::Number(0))
}

/// Returns the integers that precede the first row of a board of `side` in `text`, where a terminal
/// echoes the input. Returns none if `text` has no such row.
fn parse_echoed_input(text: &str, side: usize) -> Vec<i64> {
    let is_delimiter =
        |character: char| !character.is_ascii_digit() && !NUMBER_JOINERS.contains(character);
    let mut input_numbers: Vec<i64> = Vec::new();
    for line in text.lines() {
        let numbers: Vec<i64> =
            line.split(is_delimiter).filter_map(|word| word.parse().ok()).collect();
        let has_board_row = numbers.len() >= side && numbers.len() > INPUT_NUMBER_COUNT;
        if has_board_row {
            // The first row may follow the input on the same line.
            input_numbers.extend(&numbers[..numbers.len() - side]);
            return input_numbers;
        }
        input_numbers.extend(numbers);
    }
    Vec::new()
}

/// Returns whether `number` is `side` or its base-2 logarithm, the two ways to enter a board size.
pub fn is_side_or_exponent(number: i64, side: i64) -> bool {
    number == side || number == i64::from(side.ilog2())
}

/// Returns the coordinate pairs that the input echoed in `text` may have.
fn list_echoed_cells(text: &str, side: i64) -> Vec<Cell> {
    match parse_echoed_input(text, side as usize)[..] {
        // The size may have been entered last.
        [.., first_number, second_number, third_number]
            if is_side_or_exponent(third_number, side)
                && !is_side_or_exponent(first_number, side) =>
        {
            vec![Cell::new(first_number, second_number), Cell::new(second_number, third_number)]
        }
        [.., row, col] => vec![Cell::new(row, col)],
        _ => Vec::new(),
    }
}

/// Returns the squares of a board of `side` that the program's input can denote. The input is
/// `options.entered_special`, or else the numbers before the board in `text`.
pub fn list_special_candidates(
    text: &str,
    side: i64,
    options: &CheckOptions,
) -> Vec<SpecialCandidate> {
    let entered_cells = match options.entered_special {
        Some(cell) => vec![cell],
        None => list_echoed_cells(text, side),
    };
    let mut candidates: Vec<SpecialCandidate> = Vec::new();
    for entered in entered_cells {
        for coordinate_base in iter_coordinate_bases(options.coordinate_base) {
            let special = entered.offset_by(-coordinate_base, -coordinate_base);
            if special.to_index(side).is_some() {
                candidates.push(SpecialCandidate { special, entered, coordinate_base });
            }
        }
    }
    candidates
}

/// Returns a note if the numbers before the board in `text` resemble input for another `side` or
/// `special` square. It is not a fault, because those numbers may be unrelated.
pub fn find_input_mismatch(text: &str, side: i64, special: Cell) -> Option<CheckNote> {
    let [.., size, row, col] = parse_echoed_input(text, side as usize)[..] else {
        return None;
    };
    let is_larger_side = size > side && (size as u64).is_power_of_two();
    let candidates = list_special_candidates(text, side, &CheckOptions::default());
    let is_other_square = is_side_or_exponent(size, side)
        && candidates.iter().all(|candidate| candidate.special != special);
    if is_larger_side || is_other_square {
        return Some(CheckNote::InputMismatch { size, row, col });
    }
    None
}
