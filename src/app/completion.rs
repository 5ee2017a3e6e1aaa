//! Tab completion of commands and file paths, for every host.

use std::path::{Path, is_separator};

use crate::command::{self, COMMANDS, CommandSpec};
use crate::i18n::normalize_text;
use crate::lesson::BUILT_IN_LESSONS;

/// The completion candidates for the last word of a line.
#[derive(Default)]
pub struct Completions<T> {
    /// The byte offset at which the text to replace starts.
    pub start_offset: usize,
    pub candidates: Vec<T>,
}

/// Returns the command that `line` ends in, if its name is complete.
pub fn find_current_command(line: &str) -> Option<&'static CommandSpec> {
    let (complete_words, _) = split_last_word(line);
    command::find_command(complete_words.split_whitespace().next()?)
}

/// Splits the last command of `line` into its complete words, normalized, and its partial word.
fn split_last_word(line: &str) -> (String, &str) {
    let command_text = line.rsplit(';').next().unwrap_or_default();
    let partial_word = command_text.rsplit(' ').next().unwrap_or_default();
    let complete_words = &command_text[..command_text.len() - partial_word.len()];
    (normalize_text(complete_words), partial_word)
}

/// Completes the command name or keyword at the end of `line`.
pub fn complete_command(line: &str) -> Completions<&'static str> {
    let (complete_words, partial_word) = split_last_word(line);
    let words: Vec<&str> = complete_words.split_whitespace().collect();
    let mut candidates: Vec<&str> = match (find_current_command(line), &words[..]) {
        (_, []) => COMMANDS.iter().map(|spec| spec.name).collect(),
        (Some(spec), [_]) if spec.name == "lesson" => BUILT_IN_LESSONS.map(|file| file.name).into(),
        (Some(spec), [_, arguments @ ..]) => spec.list_completions(arguments),
        (None, _) => Vec::new(),
    };
    let prefix = normalize_text(partial_word);
    candidates.retain(|candidate| candidate.starts_with(&prefix));
    Completions { start_offset: line.len() - partial_word.len(), candidates }
}

/// Completes the file path at the end of `line`, quoted as the command parser requires.
///
/// `list_entries` returns the names in a directory, those of directories with a trailing separator.
pub fn complete_file_path(
    line: &str,
    home_directory: Option<&Path>,
    list_entries: impl Fn(&Path) -> Vec<String>,
) -> Option<Completions<String>> {
    let command_text = command::split_commands(line).last()?;
    let name_length = command_text.find(char::is_whitespace).unwrap_or(command_text.len());
    let arguments_offset = line.rfind(command_text)? + name_length;
    let arguments = &line[arguments_offset..];
    // A path may contain spaces, and a keyword such as `board` may precede it.
    for (index, space) in arguments.match_indices(char::is_whitespace) {
        let start_offset = arguments_offset + index + space.len();
        if start_offset == line.len() && arguments.split_whitespace().count() >= 2 {
            continue;
        }
        let candidates = list_path_candidates(&line[start_offset..], home_directory, &list_entries);
        if !candidates.is_empty() {
            return Some(Completions { start_offset, candidates });
        }
    }
    None
}

/// Returns the sorted paths that start with `argument`, which may begin with a quote.
fn list_path_candidates(
    argument: &str,
    home_directory: Option<&Path>,
    list_entries: impl Fn(&Path) -> Vec<String>,
) -> Vec<String> {
    let partial_path = argument.trim_start_matches(['"', '\'']);
    let directory_length = match partial_path.rfind(is_separator) {
        Some(index) => index + 1,
        None if partial_path.starts_with("~\\") => "~\\".len(),
        None => 0,
    };
    let (directory, name_prefix) = partial_path.split_at(directory_length);
    let mut names = list_entries(&command::expand_home_directory(directory, home_directory));
    names.retain(|name| {
        name.to_lowercase().starts_with(&name_prefix.to_lowercase())
            && (name_prefix.starts_with('.') || !name.starts_with('.'))
            && !name.contains(char::is_control)
    });
    names.sort();
    let needs_quotes = partial_path.len() < argument.len()
        || names.iter().any(|name| name.contains([';', '；', '#', '\'', '"']));
    let format_path = |name: &String| {
        if !needs_quotes {
            format!("{directory}{name}")
        } else if name.ends_with(is_separator) {
            format!("\"{directory}{name}")
        } else {
            format!("\"{directory}{name}\"")
        }
    };
    names.iter().map(format_path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list_entries(directory: &Path) -> Vec<String> {
        let names: &[&str] = match directory.to_str() {
            Some("") => &["hw (1).ron", "hw (2).ron", "a;b.ron", "Lab 3/", ".git/"],
            _ if directory == Path::new("me/") => &["mine.c"],
            _ => &[],
        };
        names.iter().map(|name| name.to_string()).collect()
    }

    fn complete_line(line: &str) -> Vec<String> {
        let completions =
            complete_file_path(line, Some(Path::new("me")), list_entries).unwrap_or_default();
        let prefix = &line[..completions.start_offset];
        completions.candidates.iter().map(|path| format!("{prefix}{path}")).collect()
    }

    #[test]
    fn file_completion_yields_parsable_paths() {
        assert_eq!(complete_line("load hw"), ["load hw (1).ron", "load hw (2).ron"]);
        assert_eq!(complete_line("step; load hw (2"), ["step; load hw (2).ron"]);
        assert_eq!(complete_line("export board la"), ["export board Lab 3/"]);
        assert_eq!(complete_line("load a"), ["load \"a;b.ron\""]);
        assert_eq!(complete_line("load \"hw (1"), ["load \"hw (1).ron\""]);
        assert_eq!(complete_line("check ~/m"), ["check ~/mine.c"]);
        assert_eq!(complete_line("check　~\\m"), ["check　~\\mine.c"]);
        assert_eq!(complete_line("load ").len(), 4);
        assert!(complete_line("load none").is_empty());
    }
}
