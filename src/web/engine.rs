//! The class that the WebAssembly module exports to the page's scripts.

use serde::Serialize;
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use super::state::EngineState;
use super::storage::BrowserStore;
use super::{completion, labels, link};
use crate::app::AppReply;
use crate::command;
use crate::i18n::LICENSE_NOTICES;
use crate::notation::CommandContext;
use crate::store::{files, trace};

/// The app behind a JSON interface. `Engine` in `web/types.d.ts` declares its methods.
#[wasm_bindgen]
pub struct Engine {
    state: EngineState,
}

#[wasm_bindgen]
impl Engine {
    /// Starts the app. `locale` is the browser's language tag.
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str) -> Self {
        Self { state: EngineState::new(locale) }
    }

    /// Handles one event, and returns the response as JSON. A job runs for one time slice only.
    ///
    /// Fails if `event_json` is not a valid event. Any other error is a view in the response.
    #[wasm_bindgen(js_name = handleEvent)]
    pub fn handle_event(&mut self, event_json: &str) -> Result<String, JsError> {
        let event = serde_json::from_str(event_json)?;
        let state = &mut self.state;
        if let Err(diagnostic) = state.handle_event(event) {
            state.replies.push(AppReply::Error(diagnostic));
        }
        state.replies.extend(state.app.save_chosen_language());
        Ok(serialize_json(&state.build_response()))
    }

    /// Returns the page's labels in the current language, as a JSON object indexed by message key.
    #[wasm_bindgen(js_name = getLabels)]
    pub fn get_labels(&self) -> String {
        serialize_json(&labels::localize_labels(&self.state.app.create_localizer()))
    }

    /// Returns the source of the last loaded program, even if it was rejected.
    #[wasm_bindgen(js_name = getProgramSource)]
    pub fn get_program_source(&self) -> Option<String> {
        self.state.app.get_program_source().map(|source| source.text.to_string())
    }

    /// Returns the completions of the last word of `line`, as JSON.
    #[wasm_bindgen(js_name = completeLine)]
    pub fn complete_line(&self, line: &str) -> String {
        serialize_json(&completion::complete_line(line))
    }

    /// Returns whether every line of `text` parses as commands.
    #[wasm_bindgen(js_name = isScript)]
    pub fn is_script(&self, text: &str) -> bool {
        let context = CommandContext::default();
        let mut command_texts = text.lines().flat_map(command::split_commands);
        command_texts.all(|command_text| command::parse_command(command_text, &context).is_ok())
    }

    /// Returns the parameters of a link to the current step as JSON, or `None` if a student's
    /// program or a hidden bug is loaded.
    #[wasm_bindgen(js_name = getStepLink)]
    pub fn get_step_link(&self) -> Option<String> {
        let step_link = link::create_step_link(&self.state.app.current_session().cursor)?;
        Some(serialize_json(&step_link))
    }

    /// Returns the RON document to embed in a shared copy of the page: the replayed trace, the open
    /// lesson, or else the current session as a trace. Returns `None` if the trace is too large.
    #[wasm_bindgen(js_name = serializeDocument)]
    pub fn serialize_document(&self) -> Option<String> {
        let app = &self.state.app;
        if let Some(path) = app.replay_path() {
            return files::read_text(&BrowserStore, path, trace::MAX_TRACE_BYTES).ok();
        }
        match app.current_lesson() {
            Some(lesson) => Some(lesson.source_text().to_owned()),
            None => trace::serialize_trace(app.current_session()).ok(),
        }
    }

    /// Returns the licence notices of the bundled crates.
    #[wasm_bindgen(js_name = getLicenseNotices)]
    pub fn get_license_notices(&self) -> String {
        LICENSE_NOTICES.to_owned()
    }
}

fn serialize_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("protocol types have only string keys and UTF-8 paths")
}
