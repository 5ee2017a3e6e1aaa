//! Assigns a tap action to text in the command style. That style also marks code and option
//! numbers, so text becomes a button only if it starts with a command name.

use super::protocol::{SpanJson, TapAction};
use crate::command::{self, CheckTarget, Command, FileCommand};
use crate::lesson::BUILT_IN_LESSONS;
use crate::notation::CommandContext;

/// Separates the command names in one row of the output of `help`.
const COMMAND_LIST_SEPARATOR: &str = "  ";

/// The purpose for which a message quotes a command.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CommandUsage {
    /// The command can be run as written.
    Suggestion,
    /// The command illustrates the syntax, so its arguments are not the ones that the user needs.
    Example,
}

/// Returns the spans for `styled_text`, which is an option number such as `2)`, a lesson name, a
/// list of command names, a command line, or inline code.
pub(super) fn build_command_spans(styled_text: &str, usage: CommandUsage) -> Vec<SpanJson> {
    let text = styled_text.trim().trim_matches('`');
    if let Some(option_number) = text.strip_suffix(')')
        && option_number.parse::<usize>().is_ok()
    {
        return vec![create_span(styled_text.trim_start(), TapAction::SelectOption, option_number)];
    }
    let is_quoted = styled_text.starts_with('`');
    if !is_quoted && BUILT_IN_LESSONS.iter().any(|lesson_file| lesson_file.name == text) {
        return vec![create_span(text, TapAction::Run, &format!("lesson {text}"))];
    }
    if !is_quoted && is_command_list(text) {
        let create_help_span = |name| create_span(name, TapAction::Run, &format!("help {name}"));
        return text.split(COMMAND_LIST_SEPARATOR).map(create_help_span).collect();
    }
    vec![build_command_line_span(text, usage)]
}

/// Returns the span for `text`, which is a command line or inline code.
fn build_command_line_span(text: &str, usage: CommandUsage) -> SpanJson {
    let name = text.split([' ', ';']).next().unwrap_or_default();
    if !is_command_name(name) {
        return create_span(text, TapAction::None, "");
    }
    let placeholder_offset = text.find(is_placeholder_char);
    match parse_command_line(text).as_deref() {
        Some([Command::File(FileCommand::Check { target: CheckTarget::File(_), .. })]) => {
            create_span(text, TapAction::OpenEditor, "")
        }
        Some([Command::File(FileCommand::Load(_))]) => {
            create_span(text, TapAction::OpenFilePicker, "")
        }
        _ if usage == CommandUsage::Example => {
            create_span(text, TapAction::Prefill, &format!("{name} "))
        }
        Some(_) if placeholder_offset.is_none() => create_span(text, TapAction::Run, text),
        _ => {
            let prefix = text[..placeholder_offset.unwrap_or(text.len())].trim_end();
            create_span(text, TapAction::Prefill, &format!("{prefix} "))
        }
    }
}

fn create_span(text: &str, action: TapAction, argument: &str) -> SpanJson {
    SpanJson::Command(text.to_owned(), action, argument.to_owned())
}

/// Returns the commands of `line`, or `None` if any of them does not parse.
fn parse_command_line(line: &str) -> Option<Vec<Command>> {
    let context = CommandContext::default();
    command::split_commands(line).map(|text| command::parse_command(text, &context).ok()).collect()
}

/// Returns whether `character` starts a placeholder for an argument, as in `FILE`, `文件` or `[N]`.
fn is_placeholder_char(character: char) -> bool {
    character.is_ascii_uppercase() || !character.is_ascii() || character == '['
}

/// Returns whether `text` consists of at least two command names.
fn is_command_list(text: &str) -> bool {
    text.contains(COMMAND_LIST_SEPARATOR) && text.split(COMMAND_LIST_SEPARATOR).all(is_command_name)
}

/// Returns whether `word` is the full name of a command. Abbreviations are excluded, since `n` and
/// `s` are usually variable names.
fn is_command_name(word: &str) -> bool {
    command::find_command(word).is_some_and(|spec| spec.name == word)
}
