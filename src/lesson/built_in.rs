//! The lessons that are embedded in the binary, and the copies that teachers start from.

use super::Lesson;
use crate::i18n::{Lang, Message, find_closest_match, msg};
use crate::ron_file::RonDocument;

macro_rules! embed_lessons {
    ($($name:literal: $file_stem:literal,)*) => {
        [$(RonDocument {
            name: $name,
            text: include_str!(concat!("../../lessons/", $file_stem, ".ron")),
        }),*]
    };
}

/// The built-in lessons, starting with the numbered ones in order. Each is parsed on demand.
pub const BUILT_IN_LESSONS: [RonDocument; 17] = embed_lessons![
    "puzzle": "01-puzzle",
    "divide": "02-divide",
    "arguments": "03-arguments",
    "stack": "04-stack",
    "coming-back": "05-coming-back",
    "counting": "06-counting",
    "proof": "07-proof",
    "cost": "08-cost",
    "labels": "09-labels",
    "by-hand": "10-by-hand",
    "no-recursion": "11-no-recursion",
    "bug-hunt": "12-bug-hunt",
    "write-it": "13-write-it",
    "quick": "quick",
    "assignment": "assignment",
    "lecture": "lecture",
    "homework": "homework",
];

/// The number of leading entries of [`BUILT_IN_LESSONS`] that form the numbered course.
pub const NUMBERED_LESSON_COUNT: usize = 13;

/// The name of the lesson that summarizes the numbered course.
pub const QUICK_LESSON_NAME: &str = "quick";

/// The name of the lesson that is omitted from the lesson list, because too many students get
/// identical answers in it. Stored answers refer to its text, so it must not change.
pub const UNLISTED_LESSON_NAME: &str = "homework";

/// The name in the starter templates, which [`copy_lesson`] replaces.
pub const STARTER_NAME: &str = "my-lesson";

/// The maximum length of the part of a copy's name that comes from its file name.
const MAX_NAME_STEM_CHARS: usize = 40;

/// The number of seed bits in a copy's name, which are written as 6 hexadecimal digits.
const NAME_SUFFIX_BITS: u32 = 24;

/// Returns the default template of `tromino lesson new`, written in `lang`.
pub fn get_starter_lesson(lang: Lang) -> RonDocument<'static> {
    let text =
        lang.select_translation(include_str!("starter.en.ron"), include_str!("starter.zh.ron"));
    RonDocument { name: STARTER_NAME, text }
}

/// Returns the text of `template`, a starter or built-in lesson, with a new lesson name.
///
/// The name is `file_stem` with a suffix from `seed`, so that it differs from other lessons' names.
pub fn copy_lesson(template: RonDocument, file_stem: &str, seed: u64) -> String {
    let name_stem: String = file_stem
        .chars()
        .filter(|&character| character.is_alphanumeric() || character == '-')
        .take(MAX_NAME_STEM_CHARS)
        .collect();
    let name_suffix = seed >> (u64::BITS - NAME_SUFFIX_BITS);
    let old_field = format!("name: \"{}\"", template.name);
    let new_field = format!("name: \"{name_stem}-{name_suffix:06x}\"");
    template.text.replacen(&old_field, &new_field, 1)
}

/// Returns the built-in lesson with the name or 1-based number `name_or_number`. The error suggests
/// a similar name if there is one.
pub fn find_built_in_lesson(name_or_number: &str) -> Result<RonDocument<'static>, Message> {
    if let Ok(lesson_number @ 1..=NUMBERED_LESSON_COUNT) = name_or_number.parse::<usize>() {
        return Ok(BUILT_IN_LESSONS[lesson_number - 1]);
    }
    if let Some(document) = BUILT_IN_LESSONS.iter().find(|document| document.name == name_or_number)
    {
        return Ok(*document);
    }
    let names = BUILT_IN_LESSONS.map(|document| document.name);
    Err(match find_closest_match(name_or_number, names) {
        Some(suggestion) => {
            msg!("unknown-token-suggestion", word = name_or_number, suggestion)
        }
        None => msg!("no-such-lesson", word = name_or_number, last = NUMBERED_LESSON_COUNT),
    })
}

/// Returns whether the source text of `lesson` equals that of a built-in lesson.
pub fn is_built_in(lesson: &Lesson) -> bool {
    BUILT_IN_LESSONS.iter().any(|document| *document.text == *lesson.source)
}
