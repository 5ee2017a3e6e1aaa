//! A student's id and name.

use crate::i18n::normalize_char;

/// The id and the name are each truncated to this length.
const MAX_STUDENT_FIELD_CHARS: usize = 100;

/// The identity of a student. Both fields are empty for an anonymous user.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    pub id: String,
    pub name: String,
}

impl Student {
    /// Creates a student. `id` is normalized, so that letter case and character width are ignored.
    pub fn new(id: &str, name: &str) -> Self {
        let normalized_id: String = id
            .chars()
            .map(|character| normalize_char(character).to_ascii_uppercase())
            .take(MAX_STUDENT_FIELD_CHARS)
            .collect();
        Self {
            id: normalized_id.trim().to_owned(),
            name: name.trim().chars().take(MAX_STUDENT_FIELD_CHARS).collect(),
        }
    }

    /// Parses a roster line: `ID`, `ID NAME` or, if only the id has digits, `NAME ID`.
    ///
    /// Unlike `EnrollmentInput::parse`, this selects the id by its position, accepts an id without
    /// digits, and preserves the punctuation of the name.
    pub fn parse(line: &str) -> Self {
        if let Some((name, id)) = line.trim().rsplit_once(is_field_separator)
            && count_digits(name) == 0
            && count_digits(id) > 0
        {
            return Self::new(id, name);
        }
        let (id, name) = line.trim().split_once(is_field_separator).unwrap_or((line, ""));
        Self::new(id, name)
    }
}

/// Returns whether `character`, in either width, can separate an id from a name.
pub(super) fn is_field_separator(character: char) -> bool {
    matches!(normalize_char(character), ' ' | '\t' | ',')
}

/// Returns the number of ASCII and full-width digits in `text`.
pub(super) fn count_digits(text: &str) -> usize {
    text.chars().filter(|&character| normalize_char(character).is_ascii_digit()).count()
}
