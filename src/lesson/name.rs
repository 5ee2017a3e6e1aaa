//! Comparison of personal names, as students type them and as rosters list them.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Student;
use crate::i18n::normalize_char;

/// The accents of Latin, Greek and Cyrillic. The marks of other scripts distinguish letters.
const DIACRITICS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// Letters that Unicode does not decompose, with their spelling on an ASCII keyboard.
const ASCII_TRANSLITERATIONS: [(char, &str); 9] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('þ', "th"),
    ('ı', "i"),
];

impl Student {
    /// Returns whether `name` can be this student's name. An empty name on either side matches.
    ///
    /// Letter case, accents, punctuation and remarks in brackets are ignored, and the family name
    /// may come first or last. The order of the letters within a word is significant.
    pub fn matches_name(&self, name: &str) -> bool {
        let student_words = split_words(&self.name);
        let candidate_words = split_words(name);
        student_words.is_empty()
            || candidate_words.is_empty()
            || can_reorder(&student_words, &candidate_words.concat())
            || can_reorder(&candidate_words, &student_words.concat())
    }

    /// Returns whether the name has a letter. One such as `???` is equivalent to an empty one.
    pub fn has_nonempty_name(&self) -> bool {
        !split_words(&self.name).is_empty()
    }

    /// Returns whether `text` is this student's name, one word of it, or a login such as `alee`.
    pub fn matches_alias(&self, text: &str) -> bool {
        /// A shorter word may be an initial or the label of a section.
        const MIN_ALIAS_BYTES: usize = 3;
        let words = split_words(&self.name);
        let alias = split_words(text).concat();
        let Some(first_word) = words.first() else { return false };
        let last_word = words.last().unwrap_or(first_word);
        let login: String = first_word.chars().take(1).chain(last_word.chars()).collect();
        alias.len() >= MIN_ALIAS_BYTES
            && (self.matches_name(text) || words.contains(&alias) || alias == login)
    }
}

/// Returns a hash key for `name`. Two non-empty names that match have equal keys.
pub fn compute_name_key(name: &str) -> Vec<char> {
    let mut letters: Vec<char> = split_words(name).concat().chars().collect();
    letters.sort_unstable();
    letters
}

/// Returns whether `words` concatenate to `letters` when rotated, or with the first and last word
/// swapped. `words` must not be empty.
fn can_reorder(words: &[String], letters: &str) -> bool {
    let mut reordered = words.to_vec();
    for _ in 0..words.len() {
        reordered.rotate_left(1);
        if reordered.concat() == letters {
            return true;
        }
    }
    reordered.swap(0, words.len() - 1);
    reordered.concat() == letters
}

/// Returns the words of `name` in lower case, without accents and without remarks such as (重修).
fn split_words(name: &str) -> Vec<String> {
    let mut normalized = String::new();
    for character in name.chars().map(normalize_char).nfkd().flat_map(char::to_lowercase) {
        match ASCII_TRANSLITERATIONS.iter().find(|(letter, _)| *letter == character) {
            Some((_, spelling)) => normalized.push_str(spelling),
            None if DIACRITICS.contains(&character) => {}
            None => normalized.push(character),
        }
    }
    let without_remarks = remove_remarks(&normalized);
    // A name that is wholly in brackets is not a remark.
    let text =
        if without_remarks.contains(char::is_alphabetic) { without_remarks } else { normalized };
    text.split(|character: char| !character.is_alphabetic() && !is_combining_mark(character))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Returns `text` with each part in brackets replaced by a space.
fn remove_remarks(text: &str) -> String {
    let mut result = String::new();
    let mut depth = 0_usize;
    for character in text.chars() {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => {
                depth = depth.saturating_sub(1);
                result.push(' ');
            }
            _ if depth == 0 => result.push(character),
            _ => {}
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equivalent_names_match() {
        for (left, right) in [
            ("José García", "Jose Garcia"),
            ("Jose\u{301} Garci\u{301}a", "GARCÍA, JOSÉ"),
            ("Łukasz Sørensen", "lukasz sorensen"),
            ("Işık İnce", "Isik Ince"),
            ("Nguyễn Văn Đức", "Duc Van Nguyen"),
            ("Ann Lee", "Lee Ann"),
            ("Ａｎｎ　Ｌｅｅ", "annlee"),
            ("Han Meimei", "Mei-mei Han"),
            ("Mary Ann O'Neil", "ONeil, Mary Ann"),
            ("Robert (Bob) Smith", "Robert Smith"),
            ("王小明", "小明 王"),
            ("王小明", "王, 小明"),
            ("李雷（重修）", "李　雷"),
            ("【重修】李雷", "李雷"),
        ] {
            assert!(Student::new("1", left).matches_name(right), "{left} / {right}");
            assert!(Student::new("1", right).matches_name(left), "{right} / {left}");
            assert_eq!(compute_name_key(left), compute_name_key(right));
        }
        assert!(Student::new("1", "").matches_name("Ann"));
        assert!(Student::new("1", "Ann").matches_name(""));
    }

    #[test]
    fn different_names_do_not_match() {
        for (left, right) in [
            ("王小明", "王明小"),
            ("王小明", "王 明 小"),
            ("林杨", "杨林"),
            ("王芳", "王方"),
            ("김민수", "김수민"),
            ("かとう", "がとう"),
            ("Amy Lee", "May Lee"),
            ("Wang Xiao Ming", "Wang Ming Xiao"),
            ("(重修)李雷", "韩梅梅"),
            ("(李雷)", "韩梅梅"),
        ] {
            assert!(!Student::new("1", left).matches_name(right), "{left} / {right}");
            assert!(!Student::new("1", right).matches_name(left), "{right} / {left}");
        }
    }
}
