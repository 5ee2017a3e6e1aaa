//! Input files that several test modules share.

use crate::store::memory::MemoryStore;

/// A homework with a numeric question, a free-text question and a program submission, on pages 1 to 3.
pub const HOMEWORK_SOURCE: &str = r#"Lesson(version: 2, name: "hw", title: "HW", homework: (), beats: [
    Ask(text: "How many tiles?", answer: 21),
    Write(text: "Why is t local?", points: 3),
    HandIn(text: "Hand in your program.", points: 5),
    Say("The end."),
])"#;

pub const CORRECT_PROGRAM: &str = include_str!("../../../tests/fixtures/samples/mine.cpp");

/// The form in which the progress file stores the answer `tl`, in every language.
pub const STORED_TOP_LEFT_ANSWER: &str = "top-left";

/// Returns a store with [`HOMEWORK_SOURCE`] in `hw.ron` and [`CORRECT_PROGRAM`] in `mine.cpp`.
pub fn create_homework_store() -> MemoryStore {
    let store = MemoryStore::default();
    store.insert_file("hw.ron", HOMEWORK_SOURCE);
    store.insert_file("mine.cpp", CORRECT_PROGRAM);
    store
}
