//! The commands that move through the run or change its configuration, and `undo`.
//!
//! An action has two phases. [`start_action`] computes its result without side effects, and the
//! modes may reject that. Only then does [`commit_action`] record it in the session.

use crate::app::context::{AppContext, ModeLevel};
use crate::app::event::{Notification, UserInput};
use crate::app::modes::{PlaybackMode, TilingMode};
use crate::app::protocol::{AppReply, AppResult};
use crate::command::{Action, ConfigChange, Move};
use crate::debugger::ActionResult;
use crate::i18n::{Message, msg};
use crate::notation::Setting;
use crate::view::StyledLine;

/// The speed of `play` when none is given.
const DEFAULT_STEPS_PER_SECOND: f64 = 2.0;

pub fn start_action(action: Action, context: &mut AppContext) {
    let cursor = context.cursor().clone();
    let computation = async move {
        let result = cursor.apply_action(&action).await?;
        Ok(Notification::ActionComputed(action, result))
    };
    context.start_job(computation, |notification, context| {
        context.notify_modes(notification);
        Ok(())
    });
}

/// Records `action` with its `result` in the session, and reports the change.
pub fn commit_action(action: &Action, result: ActionResult, context: &mut AppContext) -> AppResult {
    context.sessions.current.record_action(action, result.cursor)?;
    match action {
        Action::Move(movement) => {
            if movement.is_repeatable() {
                context.repeatable_move = Some(movement.clone());
            }
            context.notify_modes(Notification::PositionChanged(result.notice));
        }
        Action::Change(change) => report_config_change(change, result.notice, context),
    }
    Ok(())
}

fn report_config_change(change: &ConfigChange, notice: Option<Message>, context: &mut AppContext) {
    match change {
        ConfigChange::New { .. } => {
            context.close_modes(ModeLevel::Practice);
            context.notify_modes(Notification::PositionChanged(notice));
        }
        ConfigChange::Program(_) => {
            let summary = context.cursor().timeline.describe_setup().map(|setup| setup.summary);
            context.repeatable_move = None;
            context.notify_modes(Notification::PositionChanged(summary.or(notice)));
        }
        ConfigChange::Note(_) if notice.is_none() => {
            context.show_message(msg!("note-added", step = context.cursor().step()))
        }
        ConfigChange::Note(_) | ConfigChange::Edit(_) | ConfigChange::Bug(_) => {
            context.notify_modes(Notification::PositionChanged(notice))
        }
        ConfigChange::Set(setting) => {
            context.overrides.clear_override(setting);
            // The input origin does not affect the panel, so that is not redrawn.
            let needs_redraw = context.is_interactive() && !matches!(setting, Setting::Origin(_));
            match notice {
                Some(notice) if !needs_redraw => context.show_message(notice),
                notice => context.notify_modes(Notification::SettingsChanged(notice)),
            }
        }
        ConfigChange::AddBreakpoint(_) | ConfigChange::Delete(_) | ConfigChange::Bookmark(_) => {
            if let Some(notice) = notice {
                context.show_message(notice);
            }
        }
    }
}

/// Reverts the latest change: the last tile of a completed tiling, a `load` or an action.
pub fn undo_last_action(context: &mut AppContext) {
    if TilingMode::reopen_for_undo(context) {
        return;
    }
    if context.lesson_state.undo_barrier == Some(context.sessions.current_revision()) {
        return context.show_message(msg!("nothing-to-undo"));
    }
    let notice = if context.sessions.is_just_loaded() {
        context.sessions.restore_previous();
        msg!("undid-load")
    } else if let Some(action) = context.sessions.undo_action() {
        msg!("undid", command = context.config().format_action(&action))
    } else {
        return context.show_message(msg!("nothing-to-undo"));
    };
    context.notify_modes(Notification::PositionChanged(Some(notice)));
}

/// Starts `play` at `speed` steps per second. In a script it is the same as `continue`.
pub fn start_playback(speed: Option<f64>, context: &mut AppContext) {
    if context.cursor().is_at_end() {
        context.show_message(msg!("play-at-end"));
    } else if context.is_interactive() {
        let steps_per_second = speed.unwrap_or(DEFAULT_STEPS_PER_SECOND);
        context.open_mode(PlaybackMode::new(context.cursor(), steps_per_second));
    } else {
        context.send_input(UserInput::from_action(Move::Continue));
    }
}

/// Replaces line `line_number` of the listing with `text`. An empty `text` offers it for editing.
pub fn edit_line(line_number: usize, text: &str, context: &mut AppContext) -> AppResult {
    if context.config().has_user_program() {
        return Err(msg!("source-built-in-only").into());
    }
    let listing = context.cursor().timeline.listing();
    if !text.is_empty() {
        let edit = listing.parse_line(line_number, text)?;
        context.send_input(UserInput::from_action(ConfigChange::Edit(edit)));
        return Ok(());
    }
    let current_text = listing.find_line_text(listing.find_editable_line(line_number)?);
    let command = format!("edit {line_number} {}", current_text.trim_end_matches(';'));
    if context.can_prompt() {
        context.replies.push(AppReply::Prefill(command));
    } else {
        context.show_view(StyledLine::from_plain_text(command));
    }
    Ok(())
}
