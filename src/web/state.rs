//! The state that the engine retains between events.

use super::host;
use super::visibility::QuestionVisibility;
use crate::app::{App, AppReply, Interactivity, SettingOverrides};
use crate::debugger::SessionConfig;
use crate::i18n::{Lang, Message};

/// The app and the page's own state. `events.rs` applies an event to it, and `response.rs` then
/// builds the response.
pub(super) struct EngineState {
    pub app: App,
    /// The app's replies since the last response.
    pub replies: Vec<AppReply>,
    /// The header for the next view, which makes that view replace the main text.
    pub pending_title: Option<Message>,
    /// The length of the journal, if its last entry came from the slider.
    pub slider_journal_length: Option<usize>,
    /// The line of the last error in a loaded file.
    pub load_error_line: Option<usize>,
    pub visibility: QuestionVisibility,
}

impl EngineState {
    /// Starts the app. `locale`, such as `zh-CN`, selects the default language.
    pub fn new(locale: &str) -> Self {
        let mut config = SessionConfig::default();
        config.settings.lang = Lang::from_locale(locale);
        let overrides = SettingOverrides::default();
        let (mut app, replies) =
            App::new(host::create_host(), config, overrides, Interactivity::Interactive);
        app.pin_language();
        Self {
            app,
            replies,
            pending_title: None,
            slider_journal_length: None,
            load_error_line: None,
            visibility: QuestionVisibility::default(),
        }
    }
}
