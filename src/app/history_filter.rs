//! Decides which input is excluded from the line history, which all users of the computer share.

use crate::command::{self, Command, CommandLookup};
use crate::i18n::normalize_text;
use crate::lesson::Student;
use crate::notation::CommandContext;

/// Returns whether `line` is private in every mode. `student` is the signed-in student.
pub fn is_private_line(line: &str, student: Option<&Student>) -> bool {
    student.is_some_and(|student| contains_student_identity(line, student))
        || command::split_commands(line).any(is_private_command)
}

/// Returns whether the command `text` is private in homework, where moves and tiles are answers.
pub fn is_private_in_homework(text: &str) -> bool {
    !matches!(command::parse_command(text, &CommandContext::default()), Ok(Command::File(_)))
}

/// Returns whether the command `text` may be a student id, a name or an answer.
fn is_private_command(text: &str) -> bool {
    match CommandLookup::from_text(text) {
        CommandLookup::Found(spec) => ["answer", "rename", "submit"].contains(&spec.name),
        CommandLookup::Misspelled(_) => false,
        CommandLookup::Unknown => true,
    }
}

/// Returns whether `line` contains the id of `student` or a word of their name, as a file name may.
fn contains_student_identity(line: &str, student: &Student) -> bool {
    let line = line.to_lowercase();
    let name = student.name.to_lowercase();
    normalize_text(&line).contains(&normalize_text(&student.id))
        || name.split_whitespace().any(|word| contains_word(&line, word))
}

/// Returns whether `line` contains `word`. An ASCII word must be delimited: `li` is not in `list`.
fn contains_word(line: &str, word: &str) -> bool {
    if !word.is_ascii() {
        return line.contains(word);
    }
    line.split(|character: char| !character.is_ascii_alphabetic()).any(|token| token == word)
}
