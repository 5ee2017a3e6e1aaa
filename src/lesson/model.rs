//! A parsed lesson and its pages.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::draw::RandomStepSpec;
use super::format::HomeworkRules;
use super::{LocalizedText, PanelVisibility, Question, QuestionRef};
use crate::analysis::SourceFile;
use crate::tiler::Quadrant;

/// The byte range of an item in the lesson file.
pub(super) type ItemSpan = Range<usize>;

/// An operation that changes the session before a page is shown.
#[derive(Clone, Debug)]
pub(super) enum SetupCommand {
    /// One command of a `Run` item. It is parsed for each student, since it may be randomized.
    CommandText(String),
    Program(Rc<SourceFile>),
    Draw(RandomStepSpec),
}

/// A setup command with the location of the item that contains it.
#[derive(Clone, Debug)]
pub(super) struct SpannedSetupCommand {
    pub command: SetupCommand,
    pub span: ItemSpan,
}

/// A text or question item, with the setup items that precede it.
#[derive(Clone, Debug, Default)]
pub struct LessonPage {
    pub text: LocalizedText,
    pub question: Option<Question>,
    pub visibility: PanelVisibility,
    pub(super) setup_commands: Vec<SpannedSetupCommand>,
    /// The duration in minutes and the text of each note.
    pub speaker_notes: Vec<(u16, LocalizedText)>,
    /// The location of the page's last item.
    pub(super) span: ItemSpan,
}

impl LessonPage {
    /// Returns a copy of this page in which the random quadrant is replaced by `quadrant`.
    pub(super) fn with_quadrant(&self, quadrant: Quadrant) -> Self {
        Self {
            text: self.text.with_quadrant(quadrant),
            question: self.question.as_ref().map(|question| question.with_quadrant(quadrant)),
            ..self.clone()
        }
    }
}

/// A lesson, independent of any student.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The key under which progress and submissions are stored.
    pub name: String,
    pub title: LocalizedText,
    /// The estimated duration.
    pub minutes: Option<u16>,
    /// `None` if the lesson is not submitted for grading.
    pub homework: Option<HomeworkRules>,
    pub pages: Vec<LessonPage>,
    /// A hash of the commands and the questions, which ignores the wording.
    pub fingerprint: String,
    pub(super) file_name: String,
    /// The text of the lesson file.
    pub(super) source: Rc<str>,
    /// The cache of [`Self::question_refs`], shared by all clones.
    pub(super) question_ref_cache: Rc<OnceCell<Vec<QuestionRef>>>,
}

impl Lesson {
    /// Returns the text of the lesson file.
    #[cfg(target_arch = "wasm32")]
    pub fn source_text(&self) -> &str {
        &self.source
    }

    /// Iterates over the questions, each with the index of its page.
    pub fn iter_questions(&self) -> impl Iterator<Item = (usize, &Question)> {
        self.pages
            .iter()
            .enumerate()
            .filter_map(|(page_index, page)| Some((page_index, page.question.as_ref()?)))
    }
}
