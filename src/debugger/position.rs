//! The state of a session as a plain value, without its timeline or its history.

use super::{Cursor, JournalEntry, SessionConfig};
use crate::command::{Action, FrameNumber, Move};
use crate::job;

/// All that is needed to rebuild a [`Cursor`].
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub config: SessionConfig,
    pub step: u64,
    /// The selected frame, where 0 is the top frame.
    pub selected_frame_index: usize,
}

impl Position {
    pub fn new(config: SessionConfig, step: u64) -> Self {
        Self { config, step, selected_frame_index: 0 }
    }

    /// Returns the actions that lead to this position from any step of a session with
    /// `start_config`.
    pub fn build_script_from(&self, start_config: &SessionConfig) -> Vec<Action> {
        let changes = start_config.build_script_to(&self.config);
        let mut script: Vec<Action> = changes.into_iter().map(Action::Change).collect();
        script.push(Action::from_target_step(self.step));
        if self.selected_frame_index > 0 {
            script.push(Move::Frame(FrameNumber(self.selected_frame_index as u64)).into());
        }
        script
    }

    /// Rebuilds the cursor. Panics if the program cannot run, so the position must be one that a
    /// session has reached.
    pub fn to_cursor(&self) -> Cursor {
        let cursor = job::run_to_completion(Cursor::new(self.config.clone(), self.step))
            .expect("a position that a session has reached can be rebuilt");
        Cursor { selected_frame_index: self.selected_frame_index, ..cursor }
    }

    /// Advances this position by `entry`, which must be the next entry of its journal.
    pub fn replay_entry(&mut self, entry: &JournalEntry) {
        if let Action::Change(change) = &entry.action {
            self.config
                .apply_change(change, entry.step)
                .expect("a journal contains only changes that succeeded");
        }
        self.step = entry.step;
        self.selected_frame_index = entry.selected_frame_index.into();
    }
}

impl Cursor {
    pub fn to_position(&self) -> Position {
        Position {
            config: SessionConfig::clone(&self.config),
            step: self.step(),
            selected_frame_index: self.selected_frame_index,
        }
    }
}
