//! `set keep` and `set forget`: the settings that are saved for later runs.

use crate::app::context::AppContext;
use crate::app::protocol::AppResult;
use crate::i18n::msg;
use crate::notation::Setting;
use crate::store;

pub fn save_settings(context: &mut AppContext) -> AppResult {
    let effective_settings = context.overrides.apply_to(&context.config().settings);
    let mut settings = Setting::collect_all(&effective_settings, &context.config().program);
    settings.retain(|setting| setting.spec().is_persistent);
    context
        .with_store(|store, warnings| store::settings::save_settings(store, &settings, warnings))?;
    context.show_message(msg!("settings-saved"));
    Ok(())
}

pub fn clear_saved_settings(context: &mut AppContext) -> AppResult {
    context.with_store(|store, warnings| store::settings::save_settings(store, &[], warnings))?;
    context.show_message(msg!("settings-cleared"));
    Ok(())
}
