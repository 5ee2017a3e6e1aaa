//! The display settings that persist between runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Store;
use super::state::{self, StateFile};
use crate::i18n::{Diagnostic, Message};
use crate::notation::Setting;
use crate::ron_file::RonDocument;

const FILE: StateFile =
    StateFile { file_name: "settings.ron", struct_name: "Settings", version: 1, pretty_depth: 2 };

#[derive(Serialize, Deserialize)]
#[serde(rename = "Settings", deny_unknown_fields)]
struct SettingsFile {
    version: u32,
    /// Each setting's key and value, as the `set` command takes them.
    settings: BTreeMap<String, String>,
}

fn parse_settings(document: RonDocument) -> Result<Vec<Setting>, Diagnostic> {
    let file: SettingsFile = document.parse_fragment(document.text)?;
    file.settings.iter().map(|(key, value)| Setting::from_key_value(key, value)).collect()
}

/// Returns the stored settings. If they cannot be read, adds the error to `warnings`.
pub fn load_settings(store: &dyn Store, warnings: &mut Vec<Message>) -> Vec<Setting> {
    match FILE.read(store, warnings, parse_settings) {
        Ok(settings) => settings,
        Err(error) => {
            warnings.push(error);
            Vec::new()
        }
    }
}

/// Replaces the stored settings with `settings`.
pub fn save_settings(
    store: &dyn Store,
    settings: &[Setting],
    warnings: &mut Vec<Message>,
) -> Result<(), Message> {
    let _lock = state::lock_state_directory(store)?;
    // Reading fails for a newer version's file and renames a corrupt one, so neither is overwritten.
    FILE.read(store, warnings, parse_settings)?;
    let settings =
        settings.iter().map(|setting| (setting.key().to_owned(), setting.format_value())).collect();
    FILE.write(store, &SettingsFile { version: FILE.version, settings })
}
