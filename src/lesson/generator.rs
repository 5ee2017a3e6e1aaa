//! Generates a lesson file from a session and its notes.

use super::format::FORMAT_VERSION;
use super::{Lesson, MAX_LESSON_ITEMS, find_next_question};
use crate::analysis::SourceFile;
use crate::command::{Action, ConfigChange};
use crate::debugger::{Position, RunKey, Session, SessionConfig, sort_by_run_and_step};
use crate::i18n::{Diagnostic, Lang, msg};
use crate::ron_file::{self, RonDocument};

/// The maximum size of a lesson file.
const MAX_LESSON_MIB: usize = 16;
const MAX_LESSON_BYTES: usize = MAX_LESSON_MIB * 1024 * 1024;

/// Returns the text of a lesson named `title`, with a page for each note of `session` in step order,
/// and one for its current position. Fails if that lesson could not be loaded.
pub fn generate_lesson(session: &Session, title: &str) -> Result<String, Diagnostic> {
    let mut writer = ItemWriter::default();
    for note in collect_notes(session) {
        writer.write_setup_items(&note.position);
        writer.write_item(&format_note_item(&note));
        if writer.output.len() > MAX_LESSON_BYTES {
            return Err(msg!("file-too-large", name = title, limit = MAX_LESSON_MIB).into());
        }
    }
    writer.write_setup_items(&session.cursor.to_position());
    let text = format!(
        "Lesson(\n    version: {FORMAT_VERSION},\n    title: {},\n    beats: [\n{}    ],\n)\n",
        quote_string(title),
        writer.output
    );
    // The location of an error is dropped, since the generated text is not saved.
    Lesson::parse(RonDocument { name: title, text: &text })
        .and_then(|lesson| lesson.build_page_states(""))
        .map_err(|diagnostic| diagnostic.message)?;
    Ok(text)
}

/// Accumulates the entries of the `beats` list.
#[derive(Default)]
struct ItemWriter {
    output: String,
    /// The position that the items so far lead to, or `None` before the first one.
    current_position: Option<Position>,
}

impl ItemWriter {
    /// Appends `item_text` as an indented list entry.
    fn write_item(&mut self, item_text: &str) {
        self.output.extend(["        ", item_text, ",\n"]);
    }

    /// Appends the `Run` and `Program` items that lead from the current position to `target`.
    fn write_setup_items(&mut self, target: &Position) {
        let previous_config = match self.current_position.replace(target.clone()) {
            Some(position) if position == *target => return,
            Some(position) => position.config,
            None => SessionConfig::default(),
        };
        // Loading a program needs its own item. Other consecutive actions share a `Run` item.
        let can_share_item = |left: &Action, right: &Action| {
            get_loaded_source(left).is_none() && get_loaded_source(right).is_none()
        };
        for actions in target.build_script_from(&previous_config).chunk_by(can_share_item) {
            let item_text = match get_loaded_source(&actions[0]) {
                Some(source) => format_program_item(source),
                None => format!("Run({})", quote_string(&Action::format_script(actions.to_vec()))),
            };
            self.write_item(&item_text);
        }
    }
}

/// A note of a session, and the position at which it was written.
struct PositionedNote<'a> {
    position: Position,
    text: &'a str,
}

/// Returns the notes of `session`, sorted by run and then by step.
///
/// It stops after [`MAX_LESSON_ITEMS`] + 1 notes, which is enough for the lesson to be rejected.
fn collect_notes(session: &Session) -> Vec<PositionedNote<'_>> {
    let mut notes = Vec::new();
    let mut position = Position::new(session.initial_config.clone(), 0);
    for entry in &session.journal {
        position.replay_entry(entry);
        if let Some(text) = entry.note_text() {
            notes.push(PositionedNote { position: position.clone(), text });
        }
        if notes.len() > MAX_LESSON_ITEMS {
            break;
        }
    }
    sort_by_run_and_step(&mut notes, |note| {
        (RunKey::from_config(&note.position.config), note.position.step)
    });
    notes
}

/// Returns `text` as a RON string literal.
fn quote_string(text: &str) -> String {
    ron_file::serialize_pretty(&text, 0)
}

/// Returns the program that `action` loads, or `None` for any other action.
fn get_loaded_source(action: &Action) -> Option<&SourceFile> {
    match action {
        Action::Change(ConfigChange::Program(source)) => source.as_deref(),
        _ => None,
    }
}

/// Formats the `Program` item that loads `source`.
fn format_program_item(source: &SourceFile) -> String {
    let call_field = match &source.entry_call {
        Some(entry_call) => format!(", call: {}", quote_string(entry_call)),
        None => String::new(),
    };
    format!(
        "Program(name: {}, language: {}{call_field}, text: {})",
        quote_string(&source.name),
        quote_string(source.language.into()),
        quote_string(&format!("\n{}", source.text))
    )
}

/// Formats `note` as an `Ask` item if it is a question, and otherwise as a `Say` item.
fn format_note_item(note: &PositionedNote) -> String {
    format_question_item(note).unwrap_or_else(|| format!("Say({})", quote_string(note.text)))
}

/// Formats an `Ask` item for a `note` that starts with `?`. The query is the one that the note names,
/// as in `? [Depth] How deep?`, or else a prediction of the next event.
///
/// Returns `None` for any other note, or if there is no event to predict.
fn format_question_item(note: &PositionedNote) -> Option<String> {
    let question_text = note.text.strip_prefix(['?', '？'])?.trim();
    if let Some(after_bracket) = question_text.strip_prefix('[')
        && let Some((query, prompt)) = after_bracket.split_once(']')
        && !prompt.trim().is_empty()
    {
        return Some(format!(
            "Ask(text: {}, answer: {})",
            quote_string(prompt.trim()),
            query.trim()
        ));
    }
    let prediction_kind = find_next_question(&note.position.to_cursor())?.kind;
    let text_field = if question_text.is_empty() {
        let prompt = prediction_kind.to_prompt();
        let english_prompt = quote_string(&Lang::En.render_message(&prompt, &[]));
        let chinese_prompt = quote_string(&Lang::Zh.render_message(&prompt, &[]));
        format!("(en: {english_prompt}, zh: {chinese_prompt})")
    } else {
        quote_string(question_text)
    };
    Some(format!("Ask(text: {text_field}, answer: {})", prediction_kind.query_name()))
}
