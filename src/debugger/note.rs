//! The notes that a user attaches to steps.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::SessionConfig;
use crate::tiler::{Cell, Problem};

/// The text of one `note` command, with the run and the step that it is attached to.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub step: u64,
    pub text: Rc<str>,
    pub run: RunKey,
}

/// The run that a note belongs to. Reloading or checking an edited program does not change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunKey {
    pub problem: Problem,
    pub has_user_program: bool,
}

impl RunKey {
    pub fn from_config(config: &SessionConfig) -> Self {
        Self { problem: config.problem, has_user_program: config.has_user_program() }
    }

    /// Returns the fields as a key with a total order, which [`Problem`] lacks.
    fn to_map_key(self) -> (i64, Cell, bool) {
        (self.problem.side(), self.problem.special(), self.has_user_program)
    }
}

/// Sorts `items` by run, in order of first appearance, and then by step. The sort is stable.
///
/// `get_key` returns the run and the step of an item.
pub fn sort_by_run_and_step<T>(items: &mut [T], get_key: impl Fn(&T) -> (RunKey, u64)) {
    let mut run_indexes = BTreeMap::new();
    for item in items.iter() {
        let (run_key, _) = get_key(item);
        let next_index = run_indexes.len();
        run_indexes.entry(run_key.to_map_key()).or_insert(next_index);
    }
    items.sort_by_cached_key(|item| {
        let (run_key, step) = get_key(item);
        (run_indexes[&run_key.to_map_key()], step)
    });
}
