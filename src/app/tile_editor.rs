//! The state of a manual tiling: the placed tiles, the preview tile and the undo stack.

use std::collections::VecDeque;

use super::protocol::TileKey;
use super::sessions::{ModeScope, SessionRevision};
use crate::command::TileCommand;
use crate::i18n::{Message, msg};
use crate::lesson::Puzzle;
use crate::tiler::{Cell, Problem, Quadrant};
use crate::view::{BoardView, MainView};

/// The number of placements and removals that `undo` can revert.
const MAX_UNDO_ENTRIES: usize = 200;

#[derive(Clone)]
pub struct TileEditor {
    pub puzzle: Puzzle,
    undo_stack: VecDeque<TileUndoEntry>,
    /// The top-left cell of the preview tile's 2 × 2 square.
    preview_origin: Cell,
    /// The corner of that square which the preview tile does not cover.
    missing_corner: Quadrant,
    /// Whether the preview is shown. That needs a key press, so Enter never places a hidden tile.
    is_preview_visible: bool,
}

#[derive(Clone)]
struct TileUndoEntry {
    /// The board before the edit.
    puzzle: Puzzle,
    revision: SessionRevision,
}

/// One user action in a manual tiling.
#[derive(Clone, Copy)]
pub enum TileEdit {
    Command(TileCommand),
    Undo,
    Key(TileKey),
}

/// A manual tiling whose mode has closed. `undo` reopens it.
pub struct CompletedTiling {
    pub scope: ModeScope,
    pub editor: TileEditor,
}

impl TileEditor {
    pub fn new(problem: Problem) -> Result<Self, Message> {
        Ok(Self {
            puzzle: Puzzle::new(problem)?,
            undo_stack: VecDeque::new(),
            preview_origin: Cell::new(0, 0),
            missing_corner: Quadrant::TopLeft,
            is_preview_visible: false,
        })
    }

    /// Returns whether a tile edit is the latest change at `current_revision`.
    pub fn can_undo(&self, current_revision: SessionRevision) -> bool {
        let Some(entry) = self.undo_stack.back() else { return false };
        entry.revision.session_id == current_revision.session_id
            && current_revision.journal_length <= entry.revision.journal_length
    }

    /// Returns the cells of the preview tile, if it is shown.
    pub fn get_preview_cells(&self) -> Option<[Cell; 3]> {
        if !self.is_preview_visible || self.puzzle.is_complete() {
            return None;
        }
        Some(Puzzle::compute_tile_cells(self.preview_origin, self.missing_corner))
    }

    /// Moves or rotates the preview tile. Returns false if `edit` changes the board instead.
    pub fn update_preview(&mut self, edit: TileEdit) -> bool {
        let max_origin = self.puzzle.problem.side() - 2;
        match edit {
            TileEdit::Key(TileKey::Move(row_offset, col_offset)) => {
                let Cell { row, col } = self.preview_origin.offset_by(row_offset, col_offset);
                self.preview_origin = Cell::new(row.clamp(0, max_origin), col.clamp(0, max_origin));
                self.auto_rotate_preview();
            }
            TileEdit::Key(TileKey::Rotate) if self.is_preview_visible => {
                self.missing_corner = rotate_corner_clockwise(self.missing_corner)
            }
            TileEdit::Command(TileCommand::Begin) if max_origin > 0 => self.auto_rotate_preview(),
            TileEdit::Key(TileKey::Rotate) | TileEdit::Command(TileCommand::Begin) => {}
            TileEdit::Key(TileKey::RemoveLast) | TileEdit::Command(_) | TileEdit::Undo => {
                return false;
            }
        }
        self.is_preview_visible = true;
        true
    }

    /// Rotates the preview tile if exactly one orientation fits.
    fn auto_rotate_preview(&mut self) {
        if let Some(missing_corner) = self.puzzle.find_unique_gap(self.preview_origin) {
            self.missing_corner = missing_corner;
        }
    }

    /// Applies `edit` to the board, at the session's `revision`.
    ///
    /// The error explains an illegal move. It is feedback, and does not fail the command.
    pub fn apply_edit(&mut self, edit: TileEdit, revision: SessionRevision) -> Result<(), Message> {
        let previous_puzzle = self.puzzle.clone();
        match edit {
            TileEdit::Command(TileCommand::PlaceCells(cells)) => self.puzzle.place_tile(cells)?,
            TileEdit::Command(TileCommand::PlaceInSquare(origin, missing_corner)) => {
                self.puzzle.place_tile_in_square(origin, missing_corner)?
            }
            TileEdit::Command(TileCommand::Remove(cell)) => self.puzzle.remove_tile(cell)?,
            TileEdit::Key(TileKey::RemoveLast) => {
                let last_tile = self.puzzle.tiles.last().ok_or(msg!("puzzle-no-tile"))?;
                self.puzzle.remove_tile(last_tile[0])?
            }
            TileEdit::Key(_) | TileEdit::Command(TileCommand::Begin) => return Ok(()),
            TileEdit::Undo => {
                self.puzzle = self.undo_stack.pop_back().ok_or(msg!("nothing-to-undo"))?.puzzle;
                return Ok(());
            }
        }
        if self.undo_stack.len() == MAX_UNDO_ENTRIES {
            self.undo_stack.pop_front();
        }
        self.undo_stack.push_back(TileUndoEntry { puzzle: previous_puzzle, revision });
        self.is_preview_visible = false;
        Ok(())
    }

    /// Replaces the tiles with `stored_tiles`, which another process may have changed.
    pub fn sync_with_stored_tiles(&mut self, stored_tiles: Option<&str>) {
        if let Some(stored_tiles) = stored_tiles
            && stored_tiles != self.puzzle.serialize_tiles()
        {
            self.puzzle.tiles.clear();
            self.puzzle.restore_tiles(stored_tiles);
            self.undo_stack.clear();
        }
    }

    pub fn build_board_view(&self) -> MainView {
        MainView::Board {
            board_view: Box::new(BoardView::from_puzzle(&self.puzzle, self.get_preview_cells())),
            is_zoomed: true,
            code: None,
        }
    }
}

fn rotate_corner_clockwise(corner: Quadrant) -> Quadrant {
    match corner {
        Quadrant::TopLeft => Quadrant::TopRight,
        Quadrant::TopRight => Quadrant::BottomRight,
        Quadrant::BottomRight => Quadrant::BottomLeft,
        Quadrant::BottomLeft => Quadrant::TopLeft,
    }
}
