//! The JSON protocol between the page's scripts and the engine.
//!
//! `web/types.d.ts` declares the same types for the scripts, and must change with them.

mod event;
mod panes;
mod response;
mod view;

pub(super) use event::{StepLink, UiEvent};
pub(super) use panes::{
    BoardCellJson, BoardPaneJson, CodePaneJson, PanesJson, StackPaneJson, StackRowJson,
};
pub(super) use response::{
    CompletionsJson, EngineResponse, ExpectedInputJson, InputRequestJson, SubmissionJson,
};
pub(super) use view::{LineJson, SpanClass, SpanJson, TapAction, TextBlockJson, ViewJson};
