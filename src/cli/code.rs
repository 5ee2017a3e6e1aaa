//! `tromino code`: prints a complete program in a given language.

use super::arguments::CodeArgs;
use super::conventions::build_program;
use super::exit_code::{EXIT_SUCCESS, ExitResult};
use super::file_io::write_output;
use crate::i18n::msg;
use crate::notation::{self, Listing, ListingLanguage, Setting};
use crate::terminal::TerminalHost;

pub(super) fn run_code(host: &mut TerminalHost, arguments: CodeArgs) -> ExitResult {
    let CodeArgs { language, names, is_iterative, conventions, output } = arguments;
    let mut config = host.app.config().clone();
    if let Some(names) = names {
        config.apply_setting(&Setting::from_key_value("names", &names)?);
    }
    let localizer = host.app.create_localizer();
    let mut header_comment = localizer.format_message(&msg!("code-about"));
    // Before version 18, javac on Chinese Windows decodes source files as GBK by default.
    if language == ListingLanguage::Java && !header_comment.is_ascii() {
        header_comment += "javac -encoding UTF-8 Main.java";
    }
    let prompt = localizer.format_message(&msg!("code-prompt"));
    let program = build_program(conventions)?;
    let listing = if is_iterative {
        Listing::new_iterative(language, &config.settings.names)
    } else {
        Listing::new(&program, language, &config.settings.names)
    };
    let source =
        notation::generate_program(&listing, program.first, language, &header_comment, &prompt);
    write_output(host, &output, &source)?;
    Ok(EXIT_SUCCESS)
}
