//! The input and output of a manual tiling, shared by lessons and the tiling mode.

use super::context::AppContext;
use super::event::UserInput;
use super::tile_editor::{TileEdit, TileEditor};
use crate::command::{self, Command, LessonCommand, TileCommand};
use crate::i18n::{Message, msg};
use crate::notation::{CommandContext, TokenStream};
use crate::view::{ScreenUpdate, SpanStyle, StyledLine, ViewBlock, ViewOutput};

/// When the status line compares the user's tiles with the algorithm's.
#[derive(Clone, Copy, PartialEq)]
pub enum TileComparison {
    AfterEachEdit,
    /// For homework, where an earlier comparison would be an unpenalized hint.
    WhenComplete,
}

impl TileEditor {
    /// Returns the edit that `input` requests. `undo` is one only if a tile was changed last.
    pub fn parse_edit(&self, input: &UserInput, context: &AppContext) -> Option<TileEdit> {
        match input {
            UserInput::Command(Command::Lesson(LessonCommand::Tile(command))) => {
                Some(TileEdit::Command(*command))
            }
            UserInput::Command(Command::Undo)
                if self.can_undo(context.sessions.current_revision()) =>
            {
                Some(TileEdit::Undo)
            }
            _ if let Some(text) = input.as_unknown_command() => {
                let command = TokenStream::new(text, &CommandContext::default())
                    .parse_all(command::parse_tile_command);
                command.ok().map(TileEdit::Command)
            }
            UserInput::TileKey(key) => Some(TileEdit::Key(*key)),
            UserInput::Enter if context.repeatable_move.is_none() => {
                if let Some(cells) = self.get_preview_cells() {
                    Some(TileEdit::Command(TileCommand::PlaceCells(cells)))
                } else if context.should_redraw() && !context.host.is_web {
                    Some(TileEdit::Command(TileCommand::Begin))
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    /// Formats the state of the board after an edit.
    pub fn format_status(&self, comparison: TileComparison, context: &AppContext) -> StyledLine {
        let is_complete = self.puzzle.is_complete();
        let tile_count = self.puzzle.problem.tiles();
        let status = if is_complete {
            context.localize_line(msg!("puzzle-done"), SpanStyle::Success)
        } else if let Some(cell) = self.puzzle.find_uncoverable_cell() {
            return context
                .localize_line(msg!("puzzle-cell-uncoverable", cell), SpanStyle::Current);
        } else {
            let progress_message =
                msg!("puzzle-count", placed = self.puzzle.tiles.len(), tiles = tile_count);
            context.localize_line(progress_message, SpanStyle::Plain)
        };
        let correct_program = context.config().program.without_bugs();
        if tile_count > 1
            && (is_complete || comparison == TileComparison::AfterEachEdit)
            && let Some(message) = self.puzzle.compare_with_program(&correct_program)
        {
            return status.append_sentence(context.localize_line(message, SpanStyle::Plain));
        }
        status
    }

    pub fn get_input_prompt(context: &AppContext) -> Message {
        if context.should_redraw() { msg!("prompt-tile-keys") } else { msg!("prompt-tile") }
    }

    /// Completes the board, and returns the feedback for `reveal`.
    pub fn reveal_solution(&mut self, context: &AppContext) -> StyledLine {
        self.puzzle.solve();
        context.localize_line(msg!("answer-revealed-tiling"), SpanStyle::Current)
    }

    /// Shows the board between `header` and `feedback`, with the prompt if tiles remain.
    pub fn show_board(
        &self,
        header: StyledLine,
        feedback: Option<StyledLine>,
        context: &mut AppContext,
    ) {
        let mut lines = Vec::from_iter(feedback);
        if !self.puzzle.is_complete() {
            lines.push(context.localize_line(Self::get_input_prompt(context), SpanStyle::Dim));
        }
        self.replace_screen(header, ViewBlock::from_lines(lines), context);
    }

    /// Replaces the previous view with the board between `header` and `footer`.
    pub fn replace_screen(
        &self,
        header: StyledLine,
        footer: Vec<ViewBlock>,
        context: &mut AppContext,
    ) {
        let page = ViewOutput::new_page(header, self.build_board_view(), footer);
        context.repeatable_move = None;
        context.show_view(ViewOutput { update: ScreenUpdate::Replace, ..page });
    }
}
