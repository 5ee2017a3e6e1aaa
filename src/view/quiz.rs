//! The views of quiz exercises.

use super::{
    BoardCellContent, BoardCellView, BoardView, CellHighlight, CodeView, Localizer, MainView,
    StyledLine, ViewBlock,
};
use crate::i18n::{Message, msg};
use crate::lesson::quiz::{Counterexample, Exercise, TileOrderExercise};
use crate::notation::{QuizTopic, Settings};
use crate::tiler::Cell;

pub fn describe_topic(topic: QuizTopic) -> Message {
    match topic {
        QuizTopic::Board => msg!("quiz-topic-board"),
        QuizTopic::Code => msg!("quiz-topic-code"),
        QuizTopic::Calls => msg!("quiz-topic-calls"),
        QuizTopic::Cost => msg!("quiz-topic-cost"),
    }
}

/// Builds the view that is shown above the prompt of `exercise`. `settings` selects the language
/// and the names of a listing.
pub fn build_exercise_view(
    exercise: &Exercise,
    settings: &Settings,
    localizer: &Localizer,
) -> MainView {
    match exercise {
        Exercise::TileOrder(exercise) => MainView::Board {
            board_view: Box::new(build_numbering_board(exercise)),
            is_zoomed: true,
            code: None,
        },
        Exercise::Code(exercise) => {
            let (listing, blank_line, _) = exercise.build_listing(settings);
            let code_view = CodeView::from_listing(listing, blank_line);
            match &exercise.counterexample {
                Some(counterexample) => MainView::Board {
                    board_view: Box::new(build_counterexample_board(counterexample)),
                    is_zoomed: true,
                    code: Some(Box::new(code_view)),
                },
                None => MainView::Blocks(vec![ViewBlock::Excerpt(code_view)]),
            }
        }
        Exercise::Cost(exercise) => {
            let lines = format_premises(exercise.list_premises(), localizer);
            MainView::Blocks(ViewBlock::from_lines(lines))
        }
    }
}

/// Formats the first of `premises` as an introduction and the rest as an indented list, followed by
/// a blank line.
fn format_premises(premises: Vec<Message>, localizer: &Localizer) -> Vec<StyledLine> {
    let mut premises = premises.into_iter();
    let mut lines = Vec::from_iter(premises.next().map(|premise| localizer.format_plain(premise)));
    lines.extend(premises.map(|premise| localizer.format_strong(premise).with_indent(2)));
    lines.push(StyledLine::default());
    lines
}

/// Builds the board of `exercise`. Tiles that show a letter instead of a number are dimmed.
pub fn build_numbering_board(exercise: &TileOrderExercise) -> BoardView {
    let build_cell = |cell: Cell| match exercise.find_tile(cell) {
        Some((node, label)) => BoardCellView {
            content: BoardCellContent::from_tile(node.tile, node.args),
            label: label.map_or_else(String::from, |number| number.to_string()),
            highlight: None,
        },
        None => BoardCellView::from_content(BoardCellContent::Special),
    };
    let has_letter = |cell: &Cell| matches!(exercise.find_tile(*cell), Some((_, Err(_))));
    let side = exercise.problem.side();
    BoardView::from_cells(side, Cell::iter_board(side).map(build_cell).collect())
        .with_dimmed_cells(Cell::iter_board(side).filter(has_letter).collect())
}

/// Builds the board that a wrong answer produces, with its wrong cells highlighted.
fn build_counterexample_board(counterexample: &Counterexample) -> BoardView {
    let side = counterexample.problem.side();
    let mut cell_views = Vec::new();
    for (cell, &label) in Cell::iter_board(side).zip(&counterexample.board) {
        let content = match label {
            Some(label) => {
                BoardCellContent::Tile { id: label as u64, color: label.rem_euclid(3) as u8 }
            }
            None if cell == counterexample.problem.special() => BoardCellContent::Special,
            None => BoardCellContent::Empty,
        };
        let is_wrong = counterexample.wrong_cells.contains(&cell);
        cell_views.push(BoardCellView {
            content,
            label: label.map_or_default(|label| label.to_string()),
            highlight: if is_wrong { Some(CellHighlight::Error) } else { None },
        });
    }
    BoardView::from_cells(side, cell_views)
}
