//! A view and its text, as `web/output.js` renders them.

use serde::Serialize;

use super::panes::PanesJson;

/// One update of the screen.
#[derive(Default, Serialize)]
pub struct ViewJson {
    /// With a header, `blocks` replace the main text. Without one, they are a message below it.
    pub header: Option<String>,
    /// `None` leaves the panes unchanged.
    pub panes: Option<PanesJson>,
    pub blocks: Vec<TextBlockJson>,
}

pub type LineJson = Vec<SpanJson>;

#[derive(Serialize)]
pub enum TextBlockJson {
    #[serde(rename = "spans")]
    Paragraph(LineJson),
    /// Lines in a monospace font, which do not wrap.
    #[serde(rename = "lines")]
    Preformatted(Vec<LineJson>),
    #[serde(rename = "rows")]
    Table(Vec<Vec<LineJson>>),
}

/// A run of text, serialized as an array of the variant's fields.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SpanJson {
    /// The text and its CSS class.
    Styled(String, SpanClass),
    /// The text, the action of a tap on it, and the argument of that action.
    Command(String, TapAction, String),
}

/// The CSS class of a span.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SpanClass {
    #[serde(rename = "")]
    Plain,
    Dim,
    Strong,
    Current,
    Success,
    Error,
}

/// The action of a tap on a span.
#[derive(Serialize)]
pub enum TapAction {
    /// Runs the argument as a command line.
    #[serde(rename = "run")]
    Run,
    /// Puts the argument on the command line, for the user to complete.
    #[serde(rename = "type")]
    Prefill,
    /// Answers a multiple-choice question. The argument is the option's number.
    #[serde(rename = "option")]
    SelectOption,
    #[serde(rename = "edit")]
    OpenEditor,
    #[serde(rename = "open")]
    OpenFilePicker,
    /// The span is inline code, and not a button.
    #[serde(rename = "code")]
    None,
}
