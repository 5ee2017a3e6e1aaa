//! The `--order`, `--marks` and `--first` flags, which `solve` and `code` share.

use super::arguments::ConventionArgs;
use crate::debugger::SessionConfig;
use crate::i18n::Diagnostic;
use crate::notation::Setting;
use crate::tiler::Program;

/// Returns the default program, modified by `conventions`. Stored settings do not apply.
pub(super) fn build_program(conventions: ConventionArgs) -> Result<Program, Diagnostic> {
    let mut config = SessionConfig::default();
    if !conventions.order.is_empty() {
        config.apply_setting(&Setting::from_key_value("order", &conventions.order.join(" "))?);
    }
    if let Some(first_label) = conventions.first {
        config.apply_setting(&Setting::from_key_value("first", &first_label)?);
    }
    if let Some(mark_timing) = conventions.marks {
        config.program.marks = mark_timing;
    }
    Ok(config.program)
}
