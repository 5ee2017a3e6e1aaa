//! The serde types of a lesson file. Their serde names are the format, and may change only with a
//! new version.

use ron::value::RawValue;
use serde::Deserialize;

use super::LocalizedText;
use super::draw::RandomStepSpec;
use super::limits::MAX_LIST_ENTRIES;
use super::visibility::PanelFeature;
use crate::ron_file;

/// The newest format version. Version 2 adds item kinds, queries and fenced code blocks.
pub(super) const FORMAT_VERSION: u32 = 2;

/// The first format version in which a fence in a text delimits a code block.
pub(super) const MIN_CODE_BLOCK_VERSION: u32 = 2;

/// The maximum length of the `beats` list.
pub const MAX_LESSON_ITEMS: usize = 500;

/// The top level of a lesson file.
#[derive(Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
pub(super) struct LessonFile<'a> {
    pub version: u32,
    /// Defaults to the English title.
    pub name: Option<String>,
    pub title: LocalizedText,
    pub minutes: Option<u16>,
    pub homework: Option<HomeworkRules>,
    /// Each is parsed separately as a [`LessonItem`], so that all invalid items can be reported.
    #[serde(
        rename = "beats",
        borrow,
        deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_LESSON_ITEMS>"
    )]
    pub items: Vec<&'a RawValue>,
}

/// The rules of a lesson that is submitted for grading. Costs are percentages of a question's points.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename = "Homework", default, deny_unknown_fields)]
pub struct HomeworkRules {
    /// The penalty for each hint.
    pub hint_cost: u8,
    /// The penalty for revealing the answer.
    pub reveal_cost: u8,
    /// The penalty for each distinct wrong answer.
    pub wrong_cost: u8,
    /// Whether a student may inspect later steps while a question is open.
    pub look_ahead: bool,
}

impl Default for HomeworkRules {
    fn default() -> Self {
        Self { hint_cost: 20, reveal_cost: 100, wrong_cost: 25, look_ahead: true }
    }
}

/// One entry of the `beats` list. `Say` and the questions each end a page.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum LessonItem<'a> {
    /// A page with only text.
    Say(LocalizedText),
    /// A script that runs before the next page.
    Run(String),
    /// The parts of the panel that the following pages show.
    Show(
        #[serde(deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_LIST_ENTRIES>")]
        Vec<PanelFeature>,
    ),
    /// A source file that is loaded before the next page.
    Program { language: String, text: String, name: Option<String>, call: Option<String> },
    /// A query or an exercise.
    #[serde(borrow)]
    Ask(RawQuestion<'a>),
    /// A goal that is reached with commands.
    Task(RawQuestion<'a>),
    /// A board that is tiled manually.
    Tile(RawQuestion<'a>),
    /// A free-text question.
    Write(RawQuestion<'a>),
    /// A program submission.
    HandIn(RawQuestion<'a>),
    /// A jump to a step that is selected at random for each student.
    Draw(RandomStepSpec),
    /// Speaker notes for the next page.
    Notes { minutes: u16, text: LocalizedText },
}

/// The fields of any question item. The raw values are parsed later, with their own diagnostics.
#[derive(Deserialize)]
#[serde(rename = "WorkBeat", deny_unknown_fields)]
pub(super) struct RawQuestion<'a> {
    pub text: LocalizedText,
    /// Required by `Ask`, and an error in any other item.
    #[serde(borrow)]
    pub answer: Option<&'a RawValue>,
    /// Required by `Task`, and an error in any other item.
    #[serde(borrow)]
    pub goal: Option<&'a RawValue>,
    #[serde(
        default,
        deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_LIST_ENTRIES>"
    )]
    pub hints: Vec<LocalizedText>,
    #[serde(
        rename = "wrong",
        default,
        deserialize_with = "ron_file::deserialize_bounded_list::<_, _, MAX_LIST_ENTRIES>"
    )]
    pub wrong_answer_feedback: Vec<WrongAnswerFeedback>,
    #[serde(rename = "then")]
    pub follow_up: Option<LocalizedText>,
    #[serde(borrow)]
    pub points: Option<&'a RawValue>,
}

/// The author's feedback on a wrong answer.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename = "Foreseen", deny_unknown_fields)]
pub(super) struct WrongAnswerFeedback {
    /// The answer as a student would type it. `None` matches any wrong answer that is not listed.
    pub answer: Option<String>,
    #[serde(rename = "why")]
    pub explanation: LocalizedText,
}
