//! The localized labels of the page's own buttons and notices.

use std::collections::BTreeMap;

use crate::i18n::msg;
use crate::view::Localizer;

/// Expands to an array of each message key with its message.
macro_rules! list_messages {
    ($($key:literal)*) => { [$(($key, msg!($key))),*] };
}

/// Returns the text of each message that `web/page.html` or a script refers to, by message key.
pub(super) fn localize_labels(localizer: &Localizer) -> BTreeMap<&'static str, String> {
    let messages = list_messages![
        // Playback controls and panes.
        "player-controls" "player-start" "player-back" "player-play" "player-pause" "player-step"
        "player-end" "player-position" "player-board" "player-code"
        // The header and its menu.
        "web-home" "web-lessons" "web-program" "web-more" "web-open" "web-save" "web-export"
        "web-replay" "web-share" "player-link" "player-linked" "web-present" "web-help"
        "web-licenses" "web-language" "web-sign-out"
        // The command line and the job status.
        "web-prompt" "web-send" "web-cancel" "web-working"
        // The action bar.
        "web-onward" "web-previous" "web-hint" "web-reveal" "web-skip" "web-leave" "web-submit"
        "web-yes" "web-no" "web-edit" "web-show-lesson" "web-show-question" "web-space" "web-erase"
        "web-tap-cell" "web-tap-quadrant" "web-tap-line" "web-tap-letters"
        "web-tl" "web-tr" "web-bl" "web-br"
        // The editor.
        "web-editor" "web-editor-how" "web-earlier" "web-check" "web-done" "web-close"
        // Notices.
        "web-no-storage" "web-broken" "web-too-large" "web-shared" "web-no-link"
    ];
    let mut labels = BTreeMap::new();
    for (key, message) in messages {
        labels.insert(key, localizer.format_message(&message));
    }
    labels
}
