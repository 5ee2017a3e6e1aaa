//! Parsing the student id and name that are typed before homework.

use super::student::{Student, count_digits, is_field_separator};
use crate::i18n::{normalize_char, normalize_text};

/// Labels that students copy from a form, as in `学号：2026001 姓名：李雷`.
const FIELD_LABELS: [&str; 5] = ["学号:", "姓名:", "student id:", "id:", "name:"];

/// An id with fewer digits cannot be distinguished from a numeric answer.
const MIN_DISTINCTIVE_DIGIT_COUNT: usize = 6;

/// The length of the prefix that the ids of one class share, usually the year of admission.
const SHARED_PREFIX_BYTES: usize = 3;

/// The parsed contents of one line of enrollment input.
#[derive(Debug, PartialEq)]
pub enum EnrollmentInput {
    Complete(Student),
    IdOnly(String),
    /// No word has a digit, so there is no id.
    NameOnly(String),
    /// The name has no letters, as in a row of numbers.
    Invalid,
}

/// Returns whether `character` separates words, including the punctuation of labels and remarks.
fn is_word_separator(character: char) -> bool {
    is_field_separator(character) || matches!(normalize_char(character), ':' | '(' | ')')
}

/// Returns `text` without the labels in [`FIELD_LABELS`], in any letter case or width.
fn remove_field_labels(text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for label in FIELD_LABELS {
        let normalized_text = normalize_text(&String::from_iter(&characters));
        let Some(byte_index) = normalized_text.find(label) else { continue };
        let prefix = &normalized_text[..byte_index];
        // The end of a longer word, as in `David:`, is not a label.
        if label.is_ascii() && prefix.ends_with(|last_char: char| last_char.is_ascii_alphabetic()) {
            continue;
        }
        let start_index = prefix.chars().count();
        characters.splice(start_index..start_index + label.chars().count(), [' ']);
    }
    String::from_iter(characters)
}

/// Splits a word such as `2026001李雷` at the end of its ASCII prefix or the start of its ASCII suffix.
fn split_joined_word(word: &str) -> Vec<&str> {
    let is_name_character = |character: char| !normalize_char(character).is_ascii();
    let without_suffix = word.trim_end_matches(is_name_character);
    let without_prefix = word.trim_start_matches(is_name_character);
    let (id, name) = if without_suffix.len() < word.len() {
        (without_suffix, &word[without_suffix.len()..])
    } else {
        (without_prefix, &word[..word.len() - without_prefix.len()])
    };
    if count_digits(id) > 0 && !name.is_empty() { vec![id, name] } else { vec![word] }
}

/// Returns the index of the first of `words` with the most digits, or `None` if none has a digit.
fn find_id_index(words: &[&str]) -> Option<usize> {
    let max_digit_count = words.iter().map(|word| count_digits(word)).max()?;
    if max_digit_count == 0 {
        return None;
    }
    words.iter().position(|word| count_digits(word) == max_digit_count)
}

impl EnrollmentInput {
    /// Parses `text` as an id and a name in either order. The id is the word with the most digits.
    pub fn parse(text: &str) -> Self {
        let text = remove_field_labels(text);
        let mut words: Vec<&str> =
            text.split(is_word_separator).filter(|word| !word.is_empty()).collect();
        if let [word] = words[..] {
            words = split_joined_word(word);
        }
        let Some(id_index) = find_id_index(&words) else {
            let name = words.join(" ");
            return if is_valid_name(&name) { Self::NameOnly(name) } else { Self::Invalid };
        };
        let id = words.remove(id_index);
        let student = Student::new(id, &words.join(" "));
        if student.name.is_empty() {
            Self::IdOnly(student.id)
        } else if is_valid_name(&student.name) {
            Self::Complete(student)
        } else {
            Self::Invalid
        }
    }
}

/// Returns whether `text` starts with an id of the same form as `id`, as a classmate's would.
pub fn starts_with_similar_id(text: &str, id: &str) -> bool {
    let other_id = Student::new(text.split(is_word_separator).next().unwrap_or_default(), "").id;
    count_digits(id) >= MIN_DISTINCTIVE_DIGIT_COUNT
        && other_id.len() == id.len()
        && other_id.get(..SHARED_PREFIX_BYTES) == id.get(..SHARED_PREFIX_BYTES)
}

/// Returns whether `name` has a letter. A number is more likely an answer or a second id.
pub fn is_valid_name(name: &str) -> bool {
    name.contains(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_accepts_common_id_and_name_formats() {
        for text in [
            "2026001 李雷",
            "李雷 2026001",
            "2026001李雷",
            "李雷2026001",
            "2026001（李雷）",
            "２０２６００１，李雷",
            "学号：2026001 姓名：李雷",
            "Name: 李雷, ID: 2026001",
        ] {
            let expected = EnrollmentInput::Complete(Student::new("2026001", "李雷"));
            assert_eq!(EnrollmentInput::parse(text), expected, "{text}");
        }
    }

    #[test]
    fn parse_distinguishes_class_from_id() {
        let expected = EnrollmentInput::Complete(Student::new("2026007", "计科2班 张三"));
        assert_eq!(EnrollmentInput::parse("计科2班 张三 2026007"), expected);
    }

    #[test]
    fn parse_distinguishes_name_from_id() {
        for name in ["Ann Lee", "李雷", "José"] {
            assert_eq!(EnrollmentInput::parse(name), EnrollmentInput::NameOnly(name.into()));
        }
        assert_eq!(EnrollmentInput::parse("s2026"), EnrollmentInput::IdOnly("S2026".into()));
        assert_eq!(EnrollmentInput::parse("2026 21"), EnrollmentInput::Invalid);
    }
}
