//! The latest results in each quiz topic, which determine the topic weights of a mixed quiz.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Store;
use super::state::{self, StateFile};
use crate::i18n::{Diagnostic, Message};
use crate::notation::{KeywordEnum, QuizTopic};
use crate::ron_file::RonDocument;

const FILE: StateFile =
    StateFile { file_name: "quiz.ron", struct_name: "Practice", version: 1, pretty_depth: 2 };

/// Older results are discarded, so that the weights reflect the recent error rate.
const MAX_RESULTS_PER_TOPIC: usize = 8;

/// The content of `quiz.ron`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Practice", deny_unknown_fields)]
pub struct QuizHistory {
    version: u32,
    /// For each topic's keyword, whether each first attempt was correct, oldest first.
    #[serde(rename = "tries")]
    first_attempt_results: BTreeMap<String, Vec<bool>>,
}

fn parse_quiz_history(document: RonDocument) -> Result<QuizHistory, Diagnostic> {
    document.parse_fragment(document.text)
}

impl QuizHistory {
    /// Loads the history. A file that is unreadable or from a newer version is treated as empty.
    pub fn load(store: &dyn Store, warnings: &mut Vec<Message>) -> Self {
        FILE.read(store, warnings, parse_quiz_history).unwrap_or_default()
    }

    /// Returns the relative probability of drawing `topic`: 1, plus 1 for each recent wrong answer.
    pub fn compute_topic_weight(&self, topic: QuizTopic) -> u64 {
        let Some(results) = self.first_attempt_results.get(topic.keyword()) else {
            return 1;
        };
        let recent_results = results.iter().rev().take(MAX_RESULTS_PER_TOPIC);
        1 + recent_results.filter(|is_correct| !**is_correct).count() as u64
    }

    /// Stores whether the first attempt at a question on `topic` was correct.
    pub fn record_result(
        store: &dyn Store,
        topic: QuizTopic,
        is_correct: bool,
        warnings: &mut Vec<Message>,
    ) -> Result<(), Message> {
        let _lock = state::lock_state_directory(store)?;
        let mut history = FILE.read(store, warnings, parse_quiz_history)?;
        history.version = FILE.version;
        let results = history.first_attempt_results.entry(topic.keyword().to_owned()).or_default();
        results.push(is_correct);
        results.drain(..results.len().saturating_sub(MAX_RESULTS_PER_TOPIC));
        FILE.write(store, &history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::MemoryStore;

    #[test]
    fn released_file_loads_and_keeps_its_stored_names() {
        let store = MemoryStore::default();
        let topic = QuizTopic::KEYWORDS[0].0;
        let keyword = topic.keyword();
        let text = format!(r#"Practice(version: 1, tries: {{"{keyword}": [false, true]}})"#);
        store.insert_file("home/quiz.ron", text);

        let mut warnings: Vec<Message> = Vec::new();
        let is_correct = false;
        QuizHistory::record_result(&store, topic, is_correct, &mut warnings).unwrap();

        assert_eq!(QuizHistory::load(&store, &mut warnings).compute_topic_weight(topic), 3);
        assert_eq!(warnings, []);
        assert!(store.read_text("home/quiz.ron").starts_with("Practice("));
    }
}
