//! Distinguishes a sentence on a `Write` page from a command.

use std::ffi::OsStr;
use std::path::Path;

use crate::command::{
    self, Action, CheckTarget, Command, ConfigChange, FileCommand, GotoTarget, LessonCommand, Move,
};
use crate::i18n::normalize_text;
use crate::interpreter::Language;
use crate::lesson;
use crate::notation::CommandContext;

/// The extensions, other than those of programs, of the files that commands read or write.
const FILE_EXTENSIONS: [&str; 11] =
    ["ron", "txt", "out", "md", "html", "htm", "png", "svg", "gif", "csv", "jsonl"];

/// Returns the answer in `line`, or `None` if the line consists of commands.
///
/// The semicolons of an answer do not separate commands.
pub(super) fn parse_free_text<'a>(line: &'a str, context: &CommandContext) -> Option<&'a str> {
    let line = line.trim();
    for (index, text) in command::split_commands(line).enumerate() {
        match command::parse_command(text, context) {
            Ok(Command::Lesson(LessonCommand::Answer(_))) if index == 0 => {
                return line.split_once(char::is_whitespace).map(|(_, answer)| answer.trim());
            }
            Ok(Command::Lesson(LessonCommand::Answer(_))) => return None,
            Ok(command) if is_unambiguous_command(&command, text) => {}
            // `submit` without a file name produces the command's own parse error.
            Err(_) if normalize_text(line) == "submit" => return None,
            _ => return Some(line),
        }
    }
    None
}

/// Returns whether `text` would write a file whose name is the rest of a sentence.
pub(super) fn is_accidental_write_command(text: &str, context: &CommandContext) -> bool {
    match command::parse_command(text, context) {
        Ok(Command::File(
            FileCommand::Save(destination)
            | FileCommand::SaveLesson(destination)
            | FileCommand::Submit(destination),
        )) => {
            let path = &destination.path;
            path.to_string_lossy().contains(' ') && path.extension().is_none_or(OsStr::is_empty)
        }
        _ => false,
    }
}

/// Returns false for a `command` whose arguments accept any words, so that `text` may be a sentence.
fn is_unambiguous_command(command: &Command, text: &str) -> bool {
    match command {
        Command::Print(_)
        | Command::Call(Some(_))
        | Command::EditLine(..)
        | Command::Lesson(LessonCommand::Rename(_))
        | Command::Action(Action::Move(Move::Goto(GotoTarget::Bookmark(_))))
        | Command::Action(Action::Change(
            ConfigChange::Note(_) | ConfigChange::Bookmark(_) | ConfigChange::Delete(_),
        )) => false,
        Command::Lesson(LessonCommand::Start { name, .. }) => {
            lesson::find_built_in_lesson(name).is_ok()
        }
        Command::File(FileCommand::Submit(destination)) => {
            let is_one_word = text.starts_with("submit") && text.split_whitespace().count() == 2;
            is_one_word || is_file_name(&destination.path, text)
        }
        Command::File(
            FileCommand::Save(destination)
            | FileCommand::SaveLesson(destination)
            | FileCommand::Export(destination, _),
        ) => is_file_name(&destination.path, text),
        Command::File(
            FileCommand::Load(path)
            | FileCommand::Replay(path)
            | FileCommand::Check { target: CheckTarget::File(path), .. },
        ) => is_file_name(path, text),
        _ => true,
    }
}

/// Returns whether `path`, an argument in `text`, is a file name rather than the rest of a sentence.
fn is_file_name(path: &Path, text: &str) -> bool {
    let name = path.to_string_lossy();
    let extension = normalize_text(&path.extension().unwrap_or_default().to_string_lossy());
    let has_extension =
        FILE_EXTENSIONS.contains(&extension.as_str()) || Language::from_file_name(&name).is_some();
    let is_delimited = !name.contains(char::is_whitespace)
        || name.contains(['/', '\\'])
        || text.contains(&format!("\"{name}\""));
    has_extension && (is_delimited || extension == "ron")
}
