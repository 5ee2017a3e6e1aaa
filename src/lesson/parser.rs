//! Parses a lesson file and groups its items into pages.

use std::mem;
use std::rc::Rc;

use super::format::{FORMAT_VERSION, LessonFile, LessonItem, MIN_CODE_BLOCK_VERSION, RawQuestion};
use super::model::{ItemSpan, SetupCommand, SpannedSetupCommand};
use super::question_parser::{QuestionItemKind, parse_question};
use super::{Lesson, LessonPage, LocalizedText, PanelVisibility, Question, compute_stable_hash};
use crate::analysis::SourceFile;
use crate::command;
use crate::i18n::{Diagnostic, Lang, msg};
use crate::interpreter::Language;
use crate::ron_file::RonDocument;

/// The maximum number of commands in all `Run` items together.
const MAX_COMMANDS: usize = 2000;

/// A lesson's name is truncated to this length, since it is a key in stored files.
const MAX_LESSON_NAME_CHARS: usize = 100;

impl Lesson {
    /// Parses `document`, or returns the first error.
    pub fn parse(document: RonDocument) -> Result<Self, Diagnostic> {
        let mut diagnostics = Vec::new();
        let lesson = Self::parse_with_recovery(document, &mut diagnostics)?;
        match diagnostics.into_iter().next() {
            Some(diagnostic) => Err(diagnostic),
            None => Ok(lesson),
        }
    }

    /// Parses `document`, skipping each invalid item and appending its error to `diagnostics`.
    /// Fails if the top level is invalid or the lesson is empty.
    pub(super) fn parse_with_recovery(
        document: RonDocument,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let file = document.parse_versioned(FORMAT_VERSION, |file: &LessonFile| file.version)?;
        let mut parser = ItemParser::new(document);
        for raw_item in &file.items {
            if let Err(diagnostic) = parser.parse_item(raw_item.trim().get_ron()) {
                diagnostics.push(diagnostic);
            }
        }
        let fingerprint = format!("{:016x}", compute_stable_hash(&parser.fingerprint_input));
        let mut pages = parser.into_pages();
        if pages.is_empty() && diagnostics.is_empty() {
            return Err(document.build_file_error(msg!("lesson-empty")));
        }
        if file.version >= MIN_CODE_BLOCK_VERSION {
            pages.iter_mut().for_each(enable_code_blocks);
        }
        let name = file.name.as_deref().unwrap_or_else(|| file.title.raw_text(Lang::En));
        Ok(Self {
            name: name.chars().take(MAX_LESSON_NAME_CHARS).collect(),
            title: file.title,
            minutes: file.minutes,
            homework: file.homework,
            pages,
            fingerprint,
            file_name: document.name.to_owned(),
            source: document.text.into(),
            question_ref_cache: Rc::default(),
        })
    }
}

/// Enables code blocks in the texts of `page` that can have several paragraphs.
fn enable_code_blocks(page: &mut LessonPage) {
    page.text.allows_code_blocks = true;
    if let Some(question) = &mut page.question
        && let Some(follow_up) = &mut question.follow_up
    {
        follow_up.allows_code_blocks = true;
    }
    for (_, note_text) in &mut page.speaker_notes {
        note_text.allows_code_blocks = true;
    }
}

/// The state of one pass over the items of a lesson file.
struct ItemParser<'a> {
    document: RonDocument<'a>,
    pages: Vec<LessonPage>,
    /// The setup commands and speaker notes since the last finished page.
    pending_page: LessonPage,
    /// The setting of the most recent `Show` item.
    visibility: PanelVisibility,
    command_count: usize,
    /// The text that is hashed into the fingerprint. Fingerprints are stored, so its format must
    /// never change.
    fingerprint_input: String,
}

impl<'a> ItemParser<'a> {
    fn new(document: RonDocument<'a>) -> Self {
        Self {
            document,
            pages: Vec::new(),
            pending_page: LessonPage::default(),
            visibility: PanelVisibility::default(),
            command_count: 0,
            fingerprint_input: String::new(),
        }
    }

    /// Parses `item_text`, a slice of the document, and adds the item to the pending page.
    fn parse_item(&mut self, item_text: &'a str) -> Result<(), Diagnostic> {
        match self.document.parse_fragment(item_text)? {
            LessonItem::Say(text) => {
                self.finish_page(text, None, item_text);
                return Ok(());
            }
            LessonItem::Ask(fields) => {
                return self.add_question(QuestionItemKind::Ask, fields, item_text);
            }
            LessonItem::Task(fields) => {
                return self.add_question(QuestionItemKind::Task, fields, item_text);
            }
            LessonItem::Tile(fields) => {
                return self.add_question(QuestionItemKind::Tile, fields, item_text);
            }
            LessonItem::Write(fields) => {
                return self.add_question(QuestionItemKind::Write, fields, item_text);
            }
            LessonItem::HandIn(fields) => {
                return self.add_question(QuestionItemKind::HandIn, fields, item_text);
            }
            LessonItem::Show(features) => {
                self.visibility = PanelVisibility::from_features(&features)
            }
            LessonItem::Notes { minutes, text } => {
                self.pending_page.speaker_notes.push((minutes, text))
            }
            LessonItem::Run(script) => self.add_script(&script, item_text)?,
            LessonItem::Program { language, text, name, call } => {
                let Ok(language) = language.parse::<Language>() else {
                    let message = msg!("source-unknown-language");
                    return Err(self.document.build_fragment_error(item_text, message));
                };
                let text = normalize_program_text(&text);
                self.fingerprint_input += &text;
                self.fingerprint_input += call.as_deref().unwrap_or_default();
                let name = name.unwrap_or_else(|| format!("program.{}", language.extension()));
                let source = SourceFile::new(&name, language, text.as_str().into(), call);
                self.add_setup_command(SetupCommand::Program(source), item_text);
            }
            LessonItem::Draw(spec) => {
                self.fingerprint_input += &spec.format_signature();
                self.add_setup_command(SetupCommand::Draw(spec), item_text);
            }
        }
        self.pending_page.span = self.get_span(item_text);
        Ok(())
    }

    /// Parses the `fields` of the question item `item_text`, and completes the pending page with it.
    fn add_question(
        &mut self,
        item_kind: QuestionItemKind,
        mut fields: RawQuestion<'a>,
        item_text: &str,
    ) -> Result<(), Diagnostic> {
        let text = mem::take(&mut fields.text);
        let question = parse_question(item_kind, fields, self.document, item_text)?;
        self.finish_page(text, Some(question), item_text);
        Ok(())
    }

    /// Returns the byte range of `item_text` in the document.
    fn get_span(&self, item_text: &str) -> ItemSpan {
        let range = self.document.text.substr_range(item_text);
        let range = range.expect("`item_text` must be a slice of the document");
        range.start..range.end
    }

    /// Adds the commands of `script`, from the `Run` item `item_text`, to the pending page.
    fn add_script(&mut self, script: &str, item_text: &str) -> Result<(), Diagnostic> {
        for command_text in script.lines().flat_map(command::split_commands) {
            self.command_count += 1;
            if self.command_count > MAX_COMMANDS {
                let message = msg!("lesson-too-many-commands", limit = MAX_COMMANDS);
                return Err(self.document.build_fragment_error(item_text, message));
            }
            self.fingerprint_input.extend(command_text.split_whitespace());
            self.fingerprint_input.push(';');
            self.add_setup_command(SetupCommand::CommandText(command_text.to_owned()), item_text);
        }
        Ok(())
    }

    /// Adds `command`, from the item `item_text`, to the pending page.
    fn add_setup_command(&mut self, command: SetupCommand, item_text: &str) {
        let span = self.get_span(item_text);
        self.pending_page.setup_commands.push(SpannedSetupCommand { command, span });
    }

    /// Completes the pending page with `text` and `question`, from the item `item_text`.
    fn finish_page(&mut self, text: LocalizedText, question: Option<Question>, item_text: &str) {
        if let Some(question) = &question {
            self.fingerprint_input += &question.signature;
        }
        self.fingerprint_input.push('|');
        let span = self.get_span(item_text);
        let pending_page = mem::take(&mut self.pending_page);
        let visibility = self.visibility;
        self.pages.push(LessonPage { text, question, visibility, span, ..pending_page });
    }

    /// Returns all pages. Trailing setup commands get a page without text, which shows their result.
    fn into_pages(mut self) -> Vec<LessonPage> {
        if !self.pending_page.setup_commands.is_empty() {
            self.pages.push(LessonPage { visibility: self.visibility, ..self.pending_page });
        }
        self.pages
    }
}

/// Returns the `text` of a `Program` item with LF line endings, and without the line break that
/// follows the opening quote of a raw string.
fn normalize_program_text(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    text.strip_prefix('\n').unwrap_or(&text).to_owned()
}
