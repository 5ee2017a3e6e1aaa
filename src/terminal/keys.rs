//! Key bindings that trigger an action instead of editing the line.

use std::sync::{Arc, Mutex};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::app::{Keymap, TileKey};
use crate::tiler::Direction;

/// The key events that rustyline reports for LF: from a terminal, and from the legacy Windows
/// console.
const LINE_FEED_KEYS: [KeyEvent; 2] =
    [KeyEvent(KeyCode::Char('J'), Modifiers::CTRL), KeyEvent(KeyCode::Enter, Modifiers::CTRL)];

const CARRIAGE_RETURN_KEY: KeyEvent = KeyEvent(KeyCode::Enter, Modifiers::NONE);

/// The action of a single key pressed on an empty line.
#[derive(Clone, Copy)]
pub(super) enum KeyAction {
    TurnPage(Direction),
    TileKey(TileKey),
}

/// The state shared by [`KeyHandler`] and the line editor.
#[derive(Default)]
pub(super) struct KeyState {
    /// `None` while reading text that is not a command, where Tab inserts a tab character.
    pub keymap: Option<Keymap>,
    /// The action of the key that ended the current read, if any.
    pub pending_action: Option<KeyAction>,
    last_key: Option<KeyEvent>,
}

/// Receives every key before rustyline's default bindings do.
pub(super) struct KeyHandler(pub Arc<Mutex<KeyState>>);

impl ConditionalEventHandler for KeyHandler {
    fn handle(
        &self,
        event: &Event,
        _: RepeatCount,
        _: bool,
        context: &EventContext,
    ) -> Option<Cmd> {
        let mut state = self.0.lock().ok()?;
        let key = *event.get(0)?;
        let previous_key = state.last_key.replace(key);
        if LINE_FEED_KEYS.contains(&key) {
            // CRLF is one line ending, and its CR has already accepted the line.
            let is_crlf = previous_key == Some(CARRIAGE_RETURN_KEY);
            return Some(if is_crlf { Cmd::Noop } else { Cmd::AcceptLine });
        }
        let KeyEvent(code, Modifiers::NONE) = key else { return None };
        if code == KeyCode::Tab && state.keymap.is_none() {
            return Some(Cmd::Insert(1, "\t".to_owned()));
        }
        state.pending_action = match state.keymap {
            Some(keymap) if context.line().is_empty() => map_action_key(code, keymap),
            _ => None,
        };
        // Accepting the empty line returns control to the editor, which reads `pending_action`.
        if state.pending_action.is_some() { Some(Cmd::AcceptLine) } else { None }
    }
}

/// Returns the action that `keymap` binds to `code`, if any.
fn map_action_key(code: KeyCode, keymap: Keymap) -> Option<KeyAction> {
    match (code, keymap) {
        (KeyCode::PageDown, _) | (KeyCode::Right | KeyCode::Char(' '), Keymap::Paging) => {
            Some(KeyAction::TurnPage(Direction::Forward))
        }
        (KeyCode::PageUp, _) | (KeyCode::Left, Keymap::Paging) => {
            Some(KeyAction::TurnPage(Direction::Backward))
        }
        (_, Keymap::Tiling) => map_tile_key(code).map(KeyAction::TileKey),
        _ => None,
    }
}

fn map_tile_key(code: KeyCode) -> Option<TileKey> {
    match code {
        KeyCode::Up => Some(TileKey::Move(-1, 0)),
        KeyCode::Down => Some(TileKey::Move(1, 0)),
        KeyCode::Left => Some(TileKey::Move(0, -1)),
        KeyCode::Right => Some(TileKey::Move(0, 1)),
        KeyCode::Char(' ') => Some(TileKey::Rotate),
        KeyCode::Backspace => Some(TileKey::RemoveLast),
        _ => None,
    }
}
