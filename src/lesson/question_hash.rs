//! Computes question ids and context hashes.
//!
//! These hashes are stored in users' files, so their inputs must never change.

use super::{
    Lesson, LessonPage, LessonRun, PageState, Query, Question, QuestionId, QuestionKind,
    QuestionRef, compute_stable_hash,
};
use crate::command::{Action, ConfigChange};
use crate::debugger::SessionConfig;
use crate::i18n::Lang;
use crate::notation::KeywordEnum;
use crate::tiler::Quadrant;

impl Lesson {
    /// Returns the id and the page number of each question. They are the same for every student,
    /// regardless of random choices.
    pub fn question_refs(&self) -> &[QuestionRef] {
        self.question_ref_cache.get_or_init(|| compute_question_refs(self))
    }
}

impl LessonRun {
    /// Returns a hash of what the answer at `page_index` depends on beyond its [`QuestionId`]: this
    /// student's board and step, and the wording of the correct options.
    ///
    /// Returns `None` if the page has no question, or if its grading is deferred.
    pub fn compute_context_hash(&self, page_index: usize) -> Option<String> {
        let question = self.pages[page_index].question.as_ref()?;
        if question.kind.has_deferred_grading() {
            return None;
        }
        let PageState { position, reference_attempt, .. } = &self.page_states[page_index];
        let special_cell = position.config.problem.special();
        let mut hash_input = format!("{special_cell}|{}|{reference_attempt}", position.step);
        if let QuestionKind::Query(Query::Choice(options)) = &question.kind {
            for option in options.iter().filter(|option| option.is_correct) {
                hash_input.extend(option.text.raw_text(Lang::En).split_whitespace());
                hash_input.extend(option.text.raw_text(Lang::Zh).split_whitespace());
            }
        }
        Some(format!("{:08x}", compute_stable_hash(&hash_input) as u32))
    }
}

/// Computes the ids of the questions of `lesson`, from the page states of the empty student id.
fn compute_question_refs(lesson: &Lesson) -> Vec<QuestionRef> {
    let page_states = lesson.build_page_states_with_recovery("", &mut Vec::new());
    let mut question_refs: Vec<QuestionRef> = Vec::new();
    for (page_index, question) in lesson.iter_questions() {
        let base_id =
            compute_base_id(&lesson.pages[page_index], question, &page_states[page_index]);
        let duplicate_count = question_refs
            .iter()
            .filter(|earlier_ref| QuestionId { duplicate_index: 0, ..earlier_ref.id } == base_id)
            .count();
        question_refs.push(QuestionRef {
            page_number: page_index + 1,
            id: QuestionId { duplicate_index: duplicate_count as u32, ..base_id },
        });
    }
    question_refs
}

/// Returns the id of `question`, which is on `page`, with a `duplicate_index` of 0.
fn compute_base_id(page: &LessonPage, question: &Question, page_state: &PageState) -> QuestionId {
    let run_signature = format_run_signature(&page_state.position.config);
    let position_hash = if question.kind.has_deferred_grading() {
        0
    } else {
        let step = page_state.position.step;
        hash_without_whitespace(&format!("{run_signature}|{step}{}", page_state.draw_signature))
    };
    QuestionId {
        content_hash: compute_content_hash(question, &run_signature, &page_state.reference_attempt),
        position_hash,
        wording_hash: compute_wording_hash(page, question),
        duplicate_index: 0,
    }
}

/// Formats the text that identifies the board and the program of `config`.
fn format_run_signature(config: &SessionConfig) -> String {
    let SessionConfig { problem, program, source, .. } = config;
    let quadrant_order = program.order.quadrants().map(Quadrant::abbreviation).concat();
    let incorrect_lines = program.find_incorrect_lines();
    let edit_script = Action::format_script(
        incorrect_lines.into_iter().map(|(edit, _)| ConfigChange::Edit(edit).into()),
    );
    // The source text is excluded, so that editing a comment in it does not change every id.
    let source_extension = source.as_ref().map_or("", |source| source.language.extension());
    format!(
        "{}{}{quadrant_order}{}{};{edit_script}{source_extension}",
        problem.side(),
        problem.special(),
        program.marks.keyword(),
        program.first
    )
}

/// Hashes the signature of `question`. `run_signature` and `reference_attempt` are included only
/// if the answer is computed from the run.
fn compute_content_hash(question: &Question, run_signature: &str, reference_attempt: &str) -> u32 {
    let signature = &question.signature;
    match &question.kind {
        // Appending an incorrect option does not invalidate earlier answers.
        QuestionKind::Query(Query::Choice(_)) => {
            hash_without_whitespace(signature.trim_end_matches('n'))
        }
        QuestionKind::Query(Query::Number(_) | Query::Cell(..) | Query::Quadrant(_))
        | QuestionKind::FreeText
        | QuestionKind::ProgramSubmission => hash_without_whitespace(signature),
        QuestionKind::Query(_)
        | QuestionKind::Exercise(_)
        | QuestionKind::Goal(_)
        | QuestionKind::Tiling => {
            hash_without_whitespace(&format!("{signature}|{run_signature}|{reference_attempt}"))
        }
    }
}

/// Hashes the text of `page` and the options of its `question`, in both languages.
fn compute_wording_hash(page: &LessonPage, question: &Question) -> u32 {
    let mut texts = vec![&page.text];
    if let QuestionKind::Query(Query::Choice(options)) = &question.kind {
        texts.extend(options.iter().map(|option| &option.text));
    }
    let mut hash_input = String::new();
    for text in texts {
        hash_input.extend([text.raw_text(Lang::En), "|", text.raw_text(Lang::Zh), "|"]);
    }
    hash_without_whitespace(&hash_input)
}

/// Returns the low 32 bits of the stable hash of `text` with all whitespace removed.
fn hash_without_whitespace(text: &str) -> u32 {
    compute_stable_hash(&text.split_whitespace().collect::<String>()) as u32
}
