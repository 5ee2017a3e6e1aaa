//! Converts a session's position to a [`StepLink`], and a link back to commands.

use super::protocol::StepLink;
use crate::command::{self, Action, Command, ConfigChange};
use crate::debugger::{Cursor, SessionConfig};
use crate::i18n::{Diagnostic, msg};
use crate::notation::CommandContext;

/// Returns a link to the step of `cursor`, or `None` for a student's program or a hidden bug.
pub(super) fn create_step_link(cursor: &Cursor) -> Option<StepLink> {
    let config = &cursor.config;
    // The URL would reveal the faulty line of a hidden bug.
    if config.has_user_program() || config.is_bug_hidden {
        return None;
    }
    let mut commands = Vec::new();
    for change in SessionConfig::default().build_script_to(config) {
        if is_linkable_change(&change) {
            commands.push(Action::from(change).to_string());
        }
    }
    let side = config.problem.side();
    let special = config.problem.special();
    Some(StepLink {
        board: format!("{side},{},{}", special.row, special.col),
        step: Some(cursor.step().to_string()),
        config_commands: if commands.is_empty() { None } else { Some(commands.join(";")) },
    })
}

/// Returns the command line that opens `link`.
///
/// A link is untrusted input, so this fails unless its board and step are numeric and each of its
/// commands is a linkable change.
pub(super) fn build_command_line(link: &StepLink) -> Result<String, Diagnostic> {
    let config_commands = link.config_commands.as_deref().unwrap_or("");
    let step = link.step.as_deref().unwrap_or("0");
    let is_valid = is_number_list(&link.board)
        && is_number_list(step)
        && command::split_commands(config_commands).all(is_linkable_command);
    if !is_valid {
        return Err(msg!("web-bad-link").into());
    }
    let board_arguments = link.board.replace(',', " ");
    Ok(format!("new {board_arguments} origin 0; {config_commands}; goto {step}"))
}

/// Returns whether `text` contains only digits and commas.
fn is_number_list(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_digit() || character == ',')
}

fn is_linkable_command(command_text: &str) -> bool {
    match command::parse_command(command_text, &CommandContext::default()) {
        Ok(Command::Action(Action::Change(change))) => is_linkable_change(&change),
        _ => false,
    }
}

fn is_linkable_change(change: &ConfigChange) -> bool {
    matches!(change, ConfigChange::Set(_) | ConfigChange::Bug(_) | ConfigChange::Edit(_))
}
