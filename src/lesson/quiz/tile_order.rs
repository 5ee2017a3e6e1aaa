//! `quiz board`: list the tiles of a finished board in the order in which the program numbers them.

use std::ops::RangeInclusive;

use super::{AnswerResult, Seed};
use crate::command;
use crate::i18n::{List, Message, msg, normalize_text};
use crate::lesson::compute_stable_hash;
use crate::notation::{CommandContext, TokenStream};
use crate::tiler::{Cell, Problem, Program, RecursionNode};

/// One letter for each tile of an 8 × 8 board. I and O are omitted because they resemble digits.
const TILE_LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVW";

fn get_tile_letter(index: usize) -> char {
    TILE_LETTERS.as_bytes()[index].into()
}

/// The number of tiles that one answer must list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum AnswerMode {
    /// One tile or several, as in a quiz.
    Incremental,
    /// All the tiles, as in a lesson.
    Complete,
}

/// A tile, and the letter that is displayed on it until it is numbered.
#[derive(Clone, Copy, Debug)]
struct LetteredTile {
    /// The call that places the tile.
    node: RecursionNode,
    letter: char,
}

impl LetteredTile {
    /// Returns the tile's first cell in row-major order.
    fn first_cell(&self) -> Cell {
        self.node.args.tile_cells()[0]
    }
}

/// An exercise that asks for the tiles at `start_index..end_index` of the program's order.
#[derive(Clone, Debug)]
pub struct TileOrderExercise {
    pub problem: Problem,
    program: Program,
    /// Every tile of the board, in the program's order.
    tiles: Vec<LetteredTile>,
    start_index: usize,
    /// The index of the tile that must be named next. Earlier tiles show their numbers.
    next_index: usize,
    end_index: usize,
    answer_mode: AnswerMode,
}

impl TileOrderExercise {
    /// Creates an exercise that asks for `max_tile_count` consecutive tiles, or for all of them if
    /// there are no more. `seed` selects the first tile and shuffles the letters.
    pub(super) fn new(
        problem: Problem,
        program: Program,
        max_tile_count: usize,
        answer_mode: AnswerMode,
        seed: &mut Seed,
    ) -> Self {
        let mut letters: Vec<char> = TILE_LETTERS.chars().collect();
        letters.sort_by_cached_key(|letter| compute_stable_hash(&format!("{}\n{letter}", seed.0)));
        let tiles: Vec<LetteredTile> = RecursionNode::new_root(problem, &program)
            .iter_tile_nodes(&program)
            .zip(letters)
            .map(|(node, letter)| LetteredTile { node, letter })
            .collect();
        let start_index =
            seed.draw_integer(tiles.len().saturating_sub(max_tile_count) as u64 + 1) as usize;
        Self {
            problem,
            program,
            start_index,
            next_index: start_index,
            end_index: tiles.len().min(start_index + max_tile_count),
            tiles,
            answer_mode,
        }
    }

    /// Returns this exercise with its tiles lettered in row-major order. Stored attempts and
    /// question ids use these letters, so they must never change.
    pub(super) fn with_canonical_letters(&self) -> Self {
        let mut canonical = self.clone();
        for tile in &mut canonical.tiles {
            let rank =
                self.tiles.iter().filter(|other| other.first_cell() < tile.first_cell()).count();
            tile.letter = get_tile_letter(rank);
        }
        canonical
    }

    /// Rewrites the answer `text` in the letters of `target`, which has the same tiles. A cell, or
    /// a text that names no tiles, is returned unchanged.
    pub(super) fn translate_answer(&self, text: &str, target: &Self) -> String {
        let Some(indexes) = self.parse_letters(text) else {
            return text.to_owned();
        };
        let letters: Vec<String> =
            indexes.into_iter().map(|index| target.tiles[index].letter.to_string()).collect();
        letters.join(" ")
    }

    fn find_tile_index(&self, cell: Cell) -> Option<usize> {
        self.tiles.iter().position(|tile| tile.node.args.tile_cells().contains(&cell))
    }

    /// Returns the call that places the tile on `cell`, with `Ok(number)` if that tile is already
    /// numbered and `Err(letter)` if not. Returns `None` if no tile covers `cell`.
    pub fn find_tile(&self, cell: Cell) -> Option<(RecursionNode, Result<u64, char>)> {
        let index = self.find_tile_index(cell)?;
        let LetteredTile { node, letter } = self.tiles[index];
        Some((node, if index < self.next_index { Ok(node.tile) } else { Err(letter) }))
    }

    /// Returns the numbers of the tiles that remain to be named.
    fn get_remaining_number_range(&self) -> RangeInclusive<u64> {
        let first_tile = self.program.first;
        first_tile + self.next_index as u64..=first_tile + (self.end_index - 1) as u64
    }

    pub(super) fn build_prompt(&self) -> Message {
        let (next_tile, last_tile) = self.get_remaining_number_range().into_inner();
        if next_tile >= last_tile {
            return msg!("quiz-board-last", last = last_tile);
        }
        match self.answer_mode {
            AnswerMode::Incremental => msg!("quiz-board", next = next_tile, last = last_tile),
            AnswerMode::Complete => msg!("quiz-board-complete", next = next_tile, last = last_tile),
        }
    }

    pub fn build_worksheet_prompt(&self) -> Message {
        let (next_tile, last_tile) = self.get_remaining_number_range().into_inner();
        msg!("sheet-order", next = next_tile, last = last_tile)
    }

    pub(super) fn build_hints(&self) -> Vec<Message> {
        let mut hints = vec![msg!("quiz-board-rule", order = List(self.program.order.quadrants()))];
        if let Some(tile) = self.tiles.get(self.next_index) {
            let args = tile.node.args;
            hints.push(msg!("quiz-board-next", side = args.size, origin = args.origin()));
        }
        hints
    }

    /// Returns the indexes of the tiles that `text` names, by their letters or by one cell.
    fn parse_answer(&self, text: &str) -> Option<Vec<usize>> {
        if let Ok(cell) =
            TokenStream::new(text, &CommandContext::default()).parse_all(command::parse_cell)
        {
            return Some(vec![self.find_tile_index(cell)?]);
        }
        self.parse_letters(text)
    }

    /// Returns the index of the tile of each letter in `text`, or `None` if `text` has no letter or
    /// an unknown one.
    fn parse_letters(&self, text: &str) -> Option<Vec<usize>> {
        let mut indexes: Vec<usize> = Vec::new();
        for c in normalize_text(text).chars() {
            let is_separator = c.is_whitespace() || ",.->".contains(c);
            if !is_separator {
                indexes
                    .push(self.tiles.iter().position(|tile| tile.letter.eq_ignore_ascii_case(&c))?);
            }
        }
        if indexes.is_empty() { None } else { Some(indexes) }
    }

    /// Returns whether `text` is a cell or separate tile letters. Such input takes precedence over
    /// one-letter commands.
    pub fn is_answer_input(&self, text: &str) -> bool {
        let has_adjacent_letters = normalize_text(text)
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
        !has_adjacent_letters && self.parse_answer(text).is_some()
    }

    /// Grades `text`, and numbers each tile that it names in the correct order.
    pub(super) fn grade_answer(&mut self, text: &str) -> AnswerResult {
        let Some(indexes) = self.parse_answer(text) else {
            return AnswerResult::Malformed(match self.answer_mode {
                AnswerMode::Incremental => msg!("quiz-board-answer-format"),
                AnswerMode::Complete => msg!("quiz-board-answer-format-complete"),
            });
        };
        // After a wrong answer, the user may retype the whole sequence, so tiles that are already numbered
        // are skipped. The last tile is never skipped, so that repeating one gets feedback.
        let repeated_count = indexes.iter().take_while(|&&index| index < self.next_index).count();
        for &index in &indexes[repeated_count.min(indexes.len() - 1)..] {
            if self.is_done() {
                break;
            }
            if index != self.next_index {
                return AnswerResult::Incorrect(vec![self.explain_wrong_order(index)]);
            }
            self.next_index += 1;
        }
        if self.is_done() {
            AnswerResult::Correct(self.reveal_answer())
        } else {
            AnswerResult::Partial
        }
    }

    /// Returns the reason why the tile at `index` is not the next one.
    fn explain_wrong_order(&self, index: usize) -> Message {
        let LetteredTile { node, letter } = self.tiles[index];
        if index < self.next_index {
            return msg!("quiz-board-numbered", letter, number = node.tile);
        }
        let side = node.args.size;
        let origin = node.args.origin();
        let expected_args = self.tiles[self.next_index].node.args;
        // The outermost call that contains the expected tile but not the named one.
        let unfinished_call = self
            .tiles
            .iter()
            .map(|tile| tile.node.args)
            .find(|args| args.contains(expected_args.origin()) && !args.contains(origin));
        if let Some(args) = unfinished_call
            && !expected_args.contains(origin)
        {
            return msg!(
                "quiz-board-later",
                letter,
                side,
                origin,
                other = args.size,
                from = args.origin()
            );
        }
        msg!("quiz-board-inner", letter, side, origin)
    }

    /// Finishes the exercise, and returns the letters of all the tiles that it asked for.
    pub(super) fn reveal_answer(&mut self) -> Message {
        self.next_index = self.end_index;
        let letters: Vec<String> = self.tiles[self.start_index..self.end_index]
            .iter()
            .map(|tile| tile.letter.to_string())
            .collect();
        msg!("verbatim", text = letters.join(" "))
    }

    pub(super) fn is_done(&self) -> bool {
        self.next_index == self.end_index
    }
}
