//! The browser host. The page's scripts send each event to [`engine::Engine`] as JSON, and render
//! the JSON response. [`protocol`] defines both formats.

mod command_spans;
mod completion;
mod engine;
mod events;
mod host;
mod imports;
mod labels;
mod link;
mod panes;
mod protocol;
mod response;
mod state;
mod storage;
mod text;
mod view;
mod visibility;
